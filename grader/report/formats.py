"""Every form that a result can take. Each is imported only when it is asked for."""

from typing import Literal

from grader.model import Result
from grader.phrase import LANGUAGES, Language


def render(
    result: Result,
    format: Literal["html", "json", "junit", "text"] = "html",
    *,
    language: Language | None = None,
) -> str:
    """The result as text, in the exercise's language unless another is given."""
    if language not in (None, *LANGUAGES):
        raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
    result = result._replace(language=language or result.language)
    match format:
        case "html":
            from grader.report.html import render_html

            return render_html(result)
        case "json":
            from grader.report.record import render_json

            return render_json(result)
        case "junit":
            from grader.report.junit import of_result, render_junit

            return render_junit(of_result(result))
        case "text":
            from grader.report.terminal import Screen, render_terminal

            return render_terminal(result, Screen())
    raise ValueError(f"format must be 'html', 'json', 'junit' or 'text', not {format!r}")
