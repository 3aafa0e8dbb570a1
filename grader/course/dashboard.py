"""The class at a glance: index.html, and a few lines for the terminal."""

from collections.abc import Iterator
from pathlib import Path

from grader.course import figures, wording
from grader.course.records import Cohort
from grader.report.display import number, printable
from grader.report.pages import environment
from grader.values import abridge


def render_dashboard(cohort: Cohort) -> str:
    page = environment(cohort.exercise.language).get_template("dashboard.html")
    return page.render(
        cohort=cohort, exercise=cohort.exercise, scored=cohort.scored, find=figures, say=wording
    )


def summary(cohort: Cohort, folder: Path) -> str:
    return "".join(printable(line).replace("\n", " ") + "\n" for line in _lines(cohort, folder))


def _lines(cohort: Cohort, folder: Path) -> Iterator[str]:
    exercise, language = cohort.exercise, cohort.exercise.language
    totals = wording.SUMMARY(
        graded=len(cohort.scored),
        correct=sum(row.correct for row in cohort.rows),
        mean=number(figures.mean(cohort), language),
        total=number(exercise.max_score, language),
    )
    yield f"{exercise.title}: {totals.text(language)}"
    if mistakes := figures.mistakes(cohort):
        yield from ("", f"{wording.COMMON_MISTAKES().text(language)}:")
    for each in mistakes[:3]:
        yield f"{len(each.rows):5} × {each.occurrence.id}: {each.occurrence.title.text(language)}"
    if attention := figures.attention(cohort):
        yield from ("", f"{wording.ATTENTION().text(language)}:")
    for kind, rows in attention.items():
        names = ", ".join(abridge(row.student.label, 60) for row in rows[:8])
        names += ", …" * (len(rows) > 8)
        yield f"{len(rows):5} × {wording.STATES[kind]().text(language)}: {names}"
        for row in rows[:5] if kind in ("fault", "unreadable") else ():
            yield f"        - {row.notes[-1].text(language)}"
    if cohort.unused:
        names = abridge(", ".join(cohort.unused), 200)
        yield f"{len(cohort.unused):5} × {wording.UNUSED().text(language)}: {names}"
    yield from ("", f"{wording.DASHBOARD().text(language)}: {folder / 'index.html'}")
    yield f"{wording.FILES().text(language)}: {', '.join(cohort.files[1:])}"
