"""What it takes to settle a flag, for the queue and for a student's page."""

import hashlib
from collections.abc import Iterator, Set
from types import MappingProxyType
from typing import NamedTuple

from grader.core.phrase import Sentence
from grader.core.result import View
from grader.core.submission import Place
from grader.course.identity.names import words
from grader.course.marks.decisions import code_files
from grader.course.outputs.remarks import about_marks
from grader.course.overview import Overview
from grader.course.standings import Standing
from grader.course.store import results
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored

# For each flag, the form that settles it. All but `fault` can also be left as they are.
REMEDIES = MappingProxyType(
    {
        **dict.fromkeys(("unmatched", "whose"), "owner"),
        **dict.fromkeys(("several", "tried", "order", "foreign", "incomplete"), "file"),
        **dict.fromkeys(("doubt", "forbidden"), "forbid"),
        **dict.fromkeys(("how-late", "time"), "time"),
        **dict.fromkeys(("late", "extension"), "deadline"),
        **dict.fromkeys(("missing", "teammate"), "excuse"),
        **dict.fromkeys(("syntax", "loading", "absent", "newer"), "fix"),
        **dict.fromkeys(("nearly", "paused", "try-out"), "fix"),
        "changed": "attempts",
        "kept": "replace",
        "fault": "regrade",
    }
)
_MOST_FILES = 40


class File(NamedTuple):
    attempt: int
    name: str
    is_graded: bool

    @property
    def key(self) -> str:
        """Stands for it in a form. Its name might give away whose it is while names are hidden."""
        return hashlib.sha256(ascii(self[:2]).encode()).hexdigest()[:12]


class Choice(NamedTuple):
    """The file to grade for one exercise."""

    exercise: str
    files: list[File]

    def in_attempt(self, number: int | None) -> File | None:
        """The one that is called as the graded one is."""
        graded = [each.name for each in self.files if each.is_graded]
        return next((n for n in self.files if n.attempt == number and n.name in graded), None)


class FlaggedLine(NamedTuple):
    exercise: int
    what: str  # the rule, or Python's message
    place: Place
    code: str


class OwnerQuestion(NamedTuple):
    """A hand-in of which to say whose it is."""

    hand_in: Stored
    others: int  # attempts of the same sender, with the same holder
    is_for_all: bool = False  # unless the marker says otherwise


class OpenFlag(NamedTuple):
    """One flag of one student."""

    kind: str
    standing: Standing
    notes: list[Sentence]
    exercises: list[int]  # that it is about, if it is about code
    remedy: str = ""
    claims: tuple[OwnerQuestion, ...] = ()
    likely: tuple[int, ...] = ()  # students whose it may be
    choices: tuple[Choice, ...] = ()
    flagged_lines: tuple[FlaggedLine, ...] = ()


def open_flag(store: Store, overview: Overview, student: int, kind: str) -> OpenFlag:
    standing, row = overview.standings[student], overview.rows[student]
    about = [n for n, each in enumerate(standing.outcomes) if kind in (each.state, *each.attention)]
    notes = [row.reasons[kind]] if kind in row.reasons else []
    if kind == "changed":
        notes = [n for k, n in about_marks(overview.assignment, *standing[:3]) if k == kind and n]
    notes = notes or [note for n in about for note in standing.outcomes[n].notes]
    flag = OpenFlag(kind, standing, notes, about, REMEDIES.get(kind, ""))
    if flag.remedy == "owner":
        hand_ins = tuple({each.origin: each for each in standing.who.hand_ins}.values())
        unsure = {n.id for n in standing.who.hand_ins if kind == "unmatched" or n.is_doubtful}
        claims = tuple(owner_question(overview, n, unsure - standing.who.decided) for n in hand_ins)
        return flag._replace(claims=claims, likely=likely_owners(overview, hand_ins, student))
    if flag.remedy == "file":
        return flag._replace(choices=tuple(choices_of(store, overview, standing, about)))
    if flag.remedy == "forbid" or kind == "syntax":
        return flag._replace(
            notes=[], flagged_lines=tuple(_flagged_lines(store, standing, about, kind))
        )
    return flag


def owner_question(
    overview: Overview, hand_in: Stored, unsure: Set[int] = frozenset()
) -> OwnerQuestion:
    """The sender's other attempts go along only if they are in the same doubt."""
    attempts = overview.held_with(hand_in.id)
    return OwnerQuestion(hand_in, len(attempts) - 1, all(each.id in unsure for each in attempts))


def likely_owners(
    overview: Overview, hand_ins: tuple[Stored, ...], but: int = 0
) -> tuple[int, ...]:
    """Those without a hand-in; first those whose name begins like a word of its name."""
    sent = {word[:3] for each in hand_ins for word in words(each.sender.name)}
    missing = [id for id, each in overview.standings.items() if not each.who.hand_ins and id != but]
    alike = {
        id: len(sent & {word[:3] for word in words(overview.rows[id].label)}) for id in missing
    }
    ranked = sorted(missing, key=lambda id: -alike[id])
    return tuple([id for id in ranked[:4] if alike[id]] or (missing if len(missing) <= 4 else ()))


def choices_of(
    store: Store, overview: Overview, standing: Standing, exercises: list[int]
) -> Iterator[Choice]:
    attempts = list(enumerate(standing.who.hand_ins, 1))[::-1][:10]
    files = [(n, each, item.name) for n, each in attempts for item in code_files(store, each)]
    for position in exercises or range(len(overview.work.parts)) if files else ():
        counted = standing.counted[position] if standing.counted else None
        view = counted and results.view(store, counted.result)
        used = counted and view and (counted.hand_in, view.submission.location)
        listed = [File(n, name, (each.id, name) == used) for n, each, name in files[:_MOST_FILES]]
        yield Choice(overview.assignment.exercises[position].name, listed)


def _flagged_lines(
    store: Store, standing: Standing, exercises: list[int], kind: str
) -> Iterator[FlaggedLine]:
    for position in exercises:
        if view := results.view(store, standing.counted[position].result):
            for what, place in _lines_behind(kind, view):
                yield FlaggedLine(position, what, place, view.submission.line(place).strip()[:300])


def _lines_behind(kind: str, view: View) -> list[tuple[str, Place]]:
    if kind == "syntax" and (problem := view.syntax_problem):
        return [(problem.message, problem.place)]
    if kind == "forbidden":
        return [(each.rule, each.place) for each in view.violations[:5]]
    doubts = (each.text.fields for each in view.flags if each.kind == "doubt")
    return [(str(n["rule"]), Place(file=str(n["file"]), line=int(str(n["line"])))) for n in doubts]
