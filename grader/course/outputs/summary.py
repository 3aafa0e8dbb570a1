"""What `grader grade` says in the terminal."""

from collections.abc import Iterator

from grader.core.phrase import Language
from grader.core.points import rounded
from grader.course import wording
from grader.course.grade_class import ClassRun, Move, Settings
from grader.course.outputs import figures
from grader.course.records import Cohort, Row
from grader.course.uploads.wording import STEPS
from grader.report.display import number, prose
from grader.values import abridge


def summary(run: ClassRun, settings: Settings) -> str:
    return "".join(prose(line).replace("\n", " ") + "\n" for line in _lines(run, settings))


def _lines(run: ClassRun, settings: Settings) -> Iterator[str]:
    cohort, language = run.cohort, run.cohort.assignment.language
    totals = wording.SUMMARY(
        graded=len(cohort.scored),
        correct=sum(row.correct for row in cohort.rows),
        mean=number(figures.mean(cohort), language),
        total=number(cohort.assignment.max_score, language),
    )
    yield f"{cohort.assignment.title}: {totals.text(language)}"
    if cohort.empty:
        yield wording.NOT_IN_MEAN(count=cohort.empty).text(language)
    if run.moves is not None:
        yield from ("", *_moves(run.moves, language))
    if cohort.mistakes:
        yield from ("", f"{wording.COMMON_MISTAKES().text(language)}:")
    for each in cohort.mistakes[:3]:
        yield f"{len(each.rows):5} × {each.id}: {each.heading.text(language)}"
    if more := len(cohort.mistakes[3:]):
        yield f"        {wording.MORE_MISTAKES(count=more).text(language)}"
    if attention := list(_attention(cohort, language)):
        yield from ("", f"{wording.ATTENTION().text(language)}:", *attention)
    if cohort.steps:
        yield from ("", f"{STEPS().text(language)}:")
        yield from (f"  - {step.text(language)}" for step in cohort.steps)
    yield from ("", f"{wording.DASHBOARD().text(language)}: {settings.out / 'index.html'}")
    yield f"{wording.FILES().text(language)}: {', '.join(cohort.files[1:])}"
    yield f"{wording.STORE().text(language)}: {settings.store}"
    if run.is_outdated:
        yield wording.OUTDATED().text(language)


def _moves(moves: list[Move], language: Language) -> Iterator[str]:
    yield (wording.MOVED(count=len(moves)) if moves else wording.NONE_MOVED()).text(language)
    for label, before, after in moves:
        was, now = ("–" if each is None else number(each, language) for each in (before, after))
        by = (
            ""
            if before is None or after is None
            else number(rounded(abs(after - before)), language)
        )
        sign = "+" if (after or 0) > (before or 0) else "-"
        line = f"  {abridge(label, 60)}: {was} → {now}"
        yield f"{line} ({sign}{by})" if by else line


def _attention(cohort: Cohort, language: Language) -> Iterator[str]:
    remedies = {
        "unmatched": wording.SAY_WHOSE(name=cohort.assignment.name),
        "how-late": wording.SAY_WHEN(name=cohort.assignment.name),
        "nearly": wording.FORGIVE(name=cohort.assignment.name),
        "paused": wording.ALLOW_PAUSES(),
        "newer": wording.GRADE_WITH_NEWER(),
    }
    for kind, rows in figures.attention(cohort.rows).items():
        labels = [*(_with_exercises(row, kind) for row in rows[:8]), *(["…"] if rows[8:] else [])]
        names = ("; " if any("," in each for each in labels) else ", ").join(labels)
        yield f"{len(rows):5} × {wording.STATES[kind]().text(language)}: {names}"
        reasons = (
            row.reasons[kind].text(language) for row in rows[:5] if kind in figures.EXPLAINED
        )
        if kind in remedies:
            yield f"        - {remedies[kind].text(language)}"
        yield from (f"        - {reason}" for reason in dict.fromkeys(reasons))
    if cohort.unused:
        names = abridge(", ".join(cohort.unused), 200)
        yield f"{len(cohort.unused):5} × {wording.UNUSED().text(language)}: {names}"
    yield from (f"  {warning.text(language)}" for warning in cohort.warnings)


def _with_exercises(row: Row, kind: str) -> str:
    exercises = " + ".join(name for flag, name in row.flagged if flag == kind)
    return abridge(row.label, 60) + (f" [{exercises}]" if exercises else "")
