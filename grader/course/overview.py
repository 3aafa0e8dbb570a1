"""An assignment as the store has it, for a page. After a mark, only that student is redone."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from grader.core.assignment import Assignment, Part, Work
from grader.core.errors import InputError, UsageError
from grader.core.exercise import Exercise
from grader.core.record import Record
from grader.course.identity.ownership import by_sender, marks_by_student
from grader.course.outputs.rows import Rows
from grader.course.participants import class_as_graded
from grader.course.records import Row
from grader.course.standings import Standing, as_it_is_now, standings
from grader.course.store import assignments, bank, history, results, runs
from grader.course.store.bank import Wording
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Mark
from grader.course.uploads.platform_grades import UploadSettings
from grader.course.uploads.upload import Uploads

DONE = "done"  # as the item of a `seen` mark: without a rubric, it is what makes a student marked


class UnknownAssignment(UsageError):
    pass


class Progress(NamedTuple):
    marked: int
    total: int  # who handed in
    flags: int
    waiting: int  # students who have no results for their work as it is now


class _Groundwork(NamedTuple):
    """What no mark changes, unless it says whose a hand-in is."""

    stamp: object
    rows: Rows
    settings: UploadSettings
    owners: Mapping[int, tuple[int, ...]]  # of each hand-in
    heirs: Mapping[int, tuple[int, ...]]  # of the marks for each


class Overview(Record):
    work: Work  # its outline
    last_run: runs.LastRun | None
    problem: str  # why the assignment's file can't be read now
    standings: Mapping[int, Standing]  # by student, in order of name
    rows: Mapping[int, Row]
    nobodys: list[Stored]
    history: list[Mark]
    bank: Mapping[int, Wording]
    groundwork: _Groundwork

    @property
    def assignment(self) -> Assignment:
        return self.work.assignment

    @property
    def last_mark(self) -> int:
        return self.history[-1].id if self.history else 0

    @cached_property
    def last_wording(self) -> int:
        return max((each.id for each in self.bank.values()), default=0)

    @cached_property
    def progress(self) -> Progress:
        ids = list(filter(self.is_to_be_marked, self.rows))
        flags = sum(map(len, map(self.flags_of, self.rows)))
        waiting = sum(not each.is_current for each in self.standings.values())
        return Progress(sum(map(self.is_marked, ids)), len(ids), flags, waiting)

    def flags_of(self, id: int) -> list[str]:
        """What needs an eye, apart from the marking itself."""
        flags = [each for each in self.rows[id].open_flags if each != "unmarked"]
        return ["fault"] if "fault" in flags else flags  # without results, the rest is not known

    def is_to_be_marked(self, id: int) -> bool:
        return bool(self.standings[id].who.hand_ins)

    def is_marked(self, id: int) -> bool:
        grade = (row := self.rows[id]).grade
        if grade.override is not None or grade.state == "excused":
            return True
        if grade.rubric:
            return all(points is not None for _, points in grade.rubric)
        return DONE in row.settled

    def holders_of(self, hand_in: int) -> tuple[int, ...]:
        return self.groundwork.owners.get(hand_in, ())

    @cached_property
    def by_sender(self) -> Mapping[int, list[Stored]]:
        students = (each.who for each in self.standings.values())
        held = (each for who in students for each in (*who.superseded, *who.hand_ins))
        return by_sender({each.id: each for each in (*held, *self.nobodys)}.values())

    def held_with(self, hand_in: int) -> list[Stored]:
        """The sender's attempts that are with the same students as this one, itself too."""
        holders = self.holders_of(hand_in)
        return [n for n in self.by_sender.get(hand_in, ()) if self.holders_of(n.id) == holders]

    def team_of(self, id: int) -> list[Standing]:
        """The others who have just the same hand-ins."""
        counted = self.standings[id].counted
        sharing = self.by_result[counted[0].result] if counted else ()
        return [
            self.standings[n] for n in sharing if n != id and self.standings[n].counted == counted
        ]

    @cached_property
    def by_result(self) -> Mapping[int, list[int]]:
        """The students who have each result: a team has one between them."""
        found = defaultdict(list)
        for id, standing in self.standings.items():
            for each in standing.counted:
                found[each.result].append(id)
        return dict(found)


def overview_of(store: Store, name: str, earlier: Overview | None = None) -> Overview:
    """Use it within a transaction."""
    if not (assignment := assignments.stored(store, name).get(name)):
        raise UnknownAssignment(f"the store has no `{name}`")
    problem = ""
    try:
        assignment = as_it_is_now(assignment)
    except InputError as error:
        problem = str(error)
    stamp = assignment, problem, _fingerprint(store, name)
    if earlier and earlier.groundwork.stamp == stamp and (updated := _updated(store, earlier)):
        return updated
    last_run = runs.last(store, name)
    present = class_as_graded(store, assignment, last_run)
    outlines = {each.exercise.name: each for each in last_run.outline} if last_run else {}
    bare = {e.name: Part(Exercise(name=e.name, title=e.name), "") for e in assignment.exercises}
    work = Work(assignment, tuple(outlines.get(name, part) for name, part in bare.items()))
    platform = assignments.worksheet(store, name), assignments.out_of(store, name)
    settings = UploadSettings(
        assignment, *platform, results.uploaded(store, name), replaces_grades=False
    )
    groundwork = _Groundwork(
        stamp, Rows(work, present.participants), settings, present.owners, present.heirs
    )
    found = {each.who.id: each for each in standings(store, assignment, present.participants)}
    return Overview(
        work=work,
        last_run=last_run,
        problem=problem,
        standings=found,
        rows=_rows(found, groundwork),
        nobodys=present.nobodys,
        history=present.history,
        bank=bank.current(store, name),
        groundwork=groundwork,
    )


def _updated(store: Store, earlier: Overview) -> Overview | None:
    """None if that takes more than new marks for the same students on the same results."""
    name = earlier.assignment.name
    if history.last_id(store) < earlier.last_mark:  # this transaction began before that one's
        return None
    new, comments = history.marks(store, name, after=earlier.last_mark), bank.current(store, name)
    reworded = {id for id, each in earlier.bank.items() if comments.get(id) != each}
    if not (new or comments != earlier.bank):
        return earlier
    undone = {int(each.value) for each in new if each.kind == "undo"}
    touched = new + [each for each in earlier.history if each.step in undone] if undone else new
    if any(each.kind in ("own", "disown", "file") for each in touched):
        return None
    added = defaultdict(list, marks_by_student(touched, earlier.groundwork.heirs))
    if not added.keys() <= earlier.standings.keys():
        return None
    holders = (
        id
        for id, each in earlier.standings.items()
        if reworded and any(given.comment in reworded for given in each.who.annotations)
    )
    changed = {}
    for id in {*added, *holders}:
        standing = earlier.standings[id]
        marks = sorted({*standing.who.marks, *added[id]})
        kept = (each for each in marks if each.kind != "undo" and each.step not in undone)
        who = standing.who.with_marks(kept, comments)
        if not (who.marks or who.hand_ins or who.entry):  # they are no part of it any more
            return None
        changed[id] = standing.with_marks_of(who, earlier.assignment)
    return replace(
        earlier,
        standings={**earlier.standings, **changed},
        rows={**earlier.rows, **_rows(changed, earlier.groundwork)},
        history=earlier.history + new,
        bank=comments,
    )


def _rows(found: Mapping[int, Standing], groundwork: _Groundwork) -> dict[int, Row]:
    rows = list(map(groundwork.rows.of, found.values()))
    return {
        row.id: row for row in Uploads(rows, groundwork.settings, with_feedback=False).flagged(rows)
    }


def _fingerprint(store: Store, name: str) -> bytes:
    """Of all but the marks. A run, a regrade, a new name and an erasure each change it."""
    queries = (
        "SELECT * FROM assignments WHERE name = :name",
        "SELECT count(*), max(rowid) FROM gradings WHERE assignment = :name",
        "SELECT count(*) FROM uploaded WHERE assignment = :name",
        "SELECT group_concat(id || name || number) FROM students",
    )
    answers = [store.execute(each, {"name": name}).fetchone() for each in queries]
    return hashlib.sha256(ascii(answers).encode()).digest()
