"""A student's page for an assignment: how the score came about, then each exercise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.grade import Grade
from grader.core.phrase import Sentence
from grader.core.result import View
from grader.report import grade_wording, html
from grader.report.annotations import at_cells, at_lines, placed
from grader.report.display import verdict_of
from grader.report.pages import environment


class Section(NamedTuple):
    title: str
    result: View | None
    notes: tuple[Sentence, ...] = ()  # why there is no result


def render_grade_page(
    assignment: Assignment,
    grade: Grade,
    sections: Sequence[Section],
    student: str = "",
    notes: Sequence[Sentence] = (),
) -> str:
    results = [each.result for each in sections if each.result]
    size_limit = html.MAX_BYTES // max(len(results), 1)
    page = environment(assignment.language).get_template("grade.html")
    titles = [each.title for each in sections]
    comments = list(placed(grade.annotations, assignment, [each.result for each in sections]))

    def feedback(result: View, prefix: str, exercise: int) -> str:
        if grade.is_overruled(exercise):  # a doubt says that it costs nothing, and now it may
            result = replace(result, flags=tuple(n for n in result.flags if n.kind != "doubt"))
        own = at_lines(comments, exercise), at_cells(comments, exercise)
        return html.render_feedback(result, prefix, size_limit, *own)

    return page.render(
        comments=comments,
        assignment=assignment,
        grade=grade,
        student=student,
        notes=notes,
        sections=sections,
        lines=list(grade_wording.lines(grade, titles, assignment.language)),
        footnotes=list(grade_wording.footnotes(grade)),
        feedback=feedback,
        verdict_of=verdict_of,
        isolation=html.isolation_of(results[0]) if results else "",
        say=grade_wording,
        **html.script_for(results),
    )
