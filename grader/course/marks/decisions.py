"""Check what a teacher decides, and put it in the form in which it is stored."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Assignment, Worth
from grader.core.errors import UsageError
from grader.core.spelling import squashed, suggest
from grader.course.intake import platforms
from grader.course.participants import Participant
from grader.course.scoring import basis_of
from grader.course.standings import Standing
from grader.course.store import bank, hand_ins
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Decision, Kind
from grader.course.tables import read_number
from grader.formats import dates
from grader.formats.submission.code_text import code_in
from grader.formats.submission.items import FileItem, Refusal

MAX_COMMENT = 20_000  # characters
FROM_A_SHEET = "sheet"  # the item of such a comment, so that the next sheet's replaces it


class Request(NamedTuple):
    """As it was typed."""

    rubric: Sequence[tuple[str, str]] = ()
    points: Sequence[tuple[str, str]] = ()  # for an exercise
    score: str | None = None
    reason: str | None = None
    comments: Sequence[str] = ()
    deadline: str | None = None
    submitted: str | None = None
    excuse: bool | None = None
    files: Sequence[str] = ()
    is_from_sheet: bool = False


def decisions(
    store: Store, assignment: Assignment, standing: Standing, asked: Request
) -> list[Decision]:
    """Raises UsageError."""
    who = standing.who
    overrides = list(_overrides(assignment, asked))
    made = [*_rubric_marks(assignment, asked), *overrides, *_times(assignment, asked)]
    if asked.reason is not None:
        if not overrides:
            raise UsageError("--reason goes with --points or --score; for the rest, use --comment")
        made += (Decision("reason", each.item, clean_comment(asked.reason)) for each in overrides)
    for text in map(clean_comment, asked.comments):
        made.append(Decision("comment", FROM_A_SHEET if asked.is_from_sheet else f":{text}", text))
    if asked.excuse:
        made.append(Decision("excuse"))
    made += (_chosen_file(store, assignment, who.hand_ins, each) for each in asked.files)
    if asked.submitted and not who.hand_ins:
        raise UsageError(f"{who.label} has handed nothing in, so there is nothing to give a time")
    return stamped(assignment, standing, made)


def stamped(assignment: Assignment, standing: Standing, made: Iterable[Decision]) -> list[Decision]:
    """The decisions with the hand-in and results that they rest on, to notice a later change."""
    who = standing.who
    last = who.hand_ins[-1].id if who.hand_ins else None
    return [
        each._replace(
            hand_in=last, basis=_basis(each, assignment, standing), follows=_follows(each, who)
        )
        if each.kind not in ("own", "disown", "undo")  # these name their own hand-in
        else each
        for each in made
    ]


def _basis(decision: Decision, assignment: Assignment, standing: Standing) -> str:
    if decision.kind == "deadline":
        return assignment.deadline
    if decision.kind == "rubric":
        return f"/{rubric_item(assignment, decision.item).points:g}"
    if decision.kind == "points":
        at = [each.name for each in assignment.exercises].index(decision.item)
        return f"{basis_of(standing.outcomes[at : at + 1])}/{assignment.exercises[at].points:g}"
    if decision.kind == "annotation" and (anchor := bank.anchor_in(decision.value)):
        pairs = zip(assignment.exercises, standing.outcomes, strict=False)
        return basis_of([outcome for each, outcome in pairs if each.name == anchor.exercise])
    if decision.kind == "annotation":
        return basis_of(standing.outcomes)
    if decision.kind in ("score", "seen"):
        return f"{basis_of(standing.outcomes)}/{assignment.max_score:g}"
    return ""


def _follows(decision: Decision, who: Participant) -> bool:
    """Whether the mark moves with the hand-in, if that is later given to another student.

    It does if that was all they had, and theirs alone. An extension or an excuse stays with a
    student who is on the roster.
    """
    is_sole = all(each.owners == (who.id,) or each.id in who.decided for each in who.hand_ins)
    kind = decision.item.partition(":")[0] if decision.kind == "clear" else decision.kind
    is_personal = kind in ("deadline", "excuse") and who.entry is not None
    return is_sole and len({each.origin for each in who.hand_ins}) == 1 and not is_personal


def rubric_item(assignment: Assignment, name: str, path: Path | None = None) -> Worth:
    if item := next((e for e in assignment.rubric if squashed(e.name) == squashed(name)), None):
        return item
    names = [each.name for each in assignment.rubric]
    advice = suggest(name, names) or (f"it has {', '.join(names)}" if names else "it has no rubric")
    raise UsageError(f"`{assignment.name}` has no rubric item `{name[:60]}`; {advice}", path)


def _exercise(assignment: Assignment, name: str) -> Worth:
    if found := next((each for each in assignment.exercises if each.name == name.strip()), None):
        return found
    names = [each.name for each in assignment.exercises]
    advice = suggest(name, names) or f"it has {', '.join(names)}"
    if name.strip() in (each.name for each in assignment.rubric):
        advice = "that is a rubric item, so use --rubric"
    raise UsageError(f"`{assignment.name}` has no exercise `{name[:60]}`; {advice}")


def ownership(stored: list[Stored], text: str, *, is_theirs: bool) -> Decision:
    """`5B.zip/Jan Smit` is about that download only, since another may hold a namesake."""
    kind: Kind = "own" if is_theirs else "disown"
    claimed = platforms.claim(text.strip("/").split("/")[0])
    in_short = f"{claimed.student.name} ({claimed.student.platform_id})" if claimed else text
    meant = _hand_in_called(stored, in_short)
    attempts = [each for each in stored if each.origin == meant.origin]
    named = [each for each in attempts if claimed and each.label == claimed.attempt != ""]
    if not is_theirs and len(named) == 1 < len(attempts):
        return ownership_of_one(named[0], is_theirs=False)
    if squashed(text) == squashed(meant.full_name):
        return Decision(kind, meant.source, meant.full_name, meant.id)
    return Decision(kind, "", meant.sender.name, meant.id)


def ownership_of_one(attempt: Stored, *, is_theirs: bool) -> Decision:
    """The sender's other attempts stay where they are."""
    kind: Kind = "own" if is_theirs else "disown"
    return Decision(kind, f"#{attempt.id}", attempt.full_name, attempt.id)


def _hand_in_called(stored: list[Stored], text: str) -> Stored:
    """By its name in the download, with its folder or its id where two have that name."""
    fitting = (
        e for e in stored if text == f"#{e.id}" or squashed(text) in map(squashed, _names_for(e))
    )
    found = {(each.origin, each.owners): each for each in fitting}
    if len(found) > 1:
        listed = "; ".join(
            f"#{each.id} for {_names_for(each)[0]} in {each.source}" for each in found.values()
        )
        raise UsageError(f"`{text}` is ambiguous: write {listed}")
    if not found:
        advice = (
            suggest(text, (each.sender.name for each in stored)) or "give its name in the download"
        )
        raise UsageError(f"there is no hand-in `{text[:80]}`; {advice}")
    return next(iter(found.values()))


def code_files(store: Store, stored: Stored) -> list[FileItem]:
    def is_code(item: FileItem) -> bool:
        try:
            return code_in(item) is not None
        except Refusal:
            return False

    return list(filter(is_code, hand_ins.files_of(store, stored.id, with_replaced=True)))


def _names_for(stored: Stored) -> list[str]:
    """All that a teacher may call this hand-in."""
    who = stored.sender
    named = [f"{who.place}/{who.name}".lstrip("/"), who.name, f"{who.name} ({who.platform_id})"]
    files = (f"{who.name}.{suffix}" for suffix in ("py", "zip", "ipynb"))
    return [*named, stored.full_name, *files]


def _rubric_marks(assignment: Assignment, asked: Request) -> Iterator[Decision]:
    return _points("rubric", [(rubric_item(assignment, name), n) for name, n in asked.rubric])


def _points(kind: Kind, given: list[tuple[Worth, str]]) -> Iterator[Decision]:
    for item, text in given:
        if sum(other is item for other, _ in given) > 1:
            raise UsageError(f"`{item.name}` is given twice")
        yield Decision(kind, item.name, within(text, item.points, f"`{item.name}`"))


def _overrides(assignment: Assignment, asked: Request) -> Iterator[Decision]:
    yield from _points("points", [(_exercise(assignment, name), n) for name, n in asked.points])
    if asked.score is not None:
        if asked.excuse:
            raise UsageError("a student is either excused or given a score, not both")
        yield Decision("score", "", within(asked.score, assignment.max_score, "the score"))


def within(text: str, maximum: float, what: str) -> str:
    """The points as they are stored. Raises UsageError unless they are from 0 to the maximum."""
    given, _, out_of = text.partition("/")
    if (points := read_number(given)) is None or (out_of and read_number(out_of) != maximum):
        raise UsageError(f"{what} needs a number from 0 to {maximum:g}, and `{text[:40]}` is none")
    if not 0 <= points <= maximum:
        where = "above the maximum of" if points > 0 else "below 0; the maximum is"
        raise UsageError(f"{text} for {what} is {where} {maximum:g}")
    return f"{abs(points):.10g}"


def _times(assignment: Assignment, asked: Request) -> Iterator[Decision]:
    try:
        if asked.deadline is not None:
            zone = dates.zone_named(assignment.timezone)
            yield Decision("deadline", "", dates.read_deadline(asked.deadline, zone))
        if asked.submitted is not None:
            yield Decision("submitted", "", dates.read_time(asked.submitted))
    except ValueError as error:
        raise UsageError(str(error)) from None


def clean_comment(text: str) -> str:
    if not text.strip() or len(text) > MAX_COMMENT:
        raise UsageError(f"a comment needs from 1 to {MAX_COMMENT:,} characters")
    return re.sub(r"\r\n?", "\n", text.strip()).encode(errors="replace").decode()


def _chosen_file(
    store: Store, assignment: Assignment, own: Sequence[Stored], text: str
) -> Decision:
    """`EXERCISE=FILE`, or just the file. `2:FILE` takes it from the second attempt."""
    names = [each.name for each in assignment.exercises]
    exercise, _, file = text.partition("=")
    if exercise not in names:
        if names[1:]:
            raise UsageError(f"write --file EXERCISE=FILE, with one of {', '.join(names)}")
        exercise, file = names[0], text
    attempts = list(enumerate(own, 1))
    if numbered := re.fullmatch(r"(\d+):(.+)", file):
        attempts, file = [each for each in attempts if each[0] == int(numbered[1])], numbered[2]
    file, listed = file.replace("\\", "/"), []
    for number, stored in reversed(attempts):
        files = [each.name for each in code_files(store, stored)]
        listed += [f"{number}:{name}" if own[1:] else name for name in files]
        fitting = [n for n in files if n == file] or [n for n in files if n.endswith(f"/{file}")]
        if fitting[1:]:
            raise UsageError(f"`{file}` is ambiguous: it may be {'; '.join(fitting)}")
        if fitting:
            return Decision("file", exercise, f"{stored.id}:{fitting[0]}")
    raise UsageError(
        f"no Python file `{text[:80]}` was handed in; there is: {', '.join(listed[:20]) or 'none'}"
    )
