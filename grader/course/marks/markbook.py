"""The marks of one assignment: make them, undo them, and tell how they stand."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.core.spelling import longest_named_in
from grader.course.identity.ownership import decided_owners
from grader.course.marks import downloads, mark_wording
from grader.course.marks.decisions import Request, code_files, decisions, ownership
from grader.course.marks.lookup import StudentLookup
from grader.course.marks.mark_sheet import read_marks
from grader.course.outputs.class_remarks import ClassRemarks
from grader.course.participants import Participant, class_as_graded, labelled
from grader.course.scoring import is_excused, settled_flags
from grader.course.standings import standings
from grader.course.store import assignments, bank, hand_ins, history, people, runs
from grader.course.store.database import Store, now
from grader.course.store.history import Decision, Mark
from grader.course.wording import NOT_GRADED_YET, STATES
from grader.report import grade_wording

_WITHOUT_OPTION = ("annotation", "seen", "apart", "clear")  # made in the app


class Markbook:
    """As the store stood when it was made. Use it within one transaction."""

    def __init__(self, store: Store, assignment: Assignment, author: str) -> None:
        self._store, self._assignment, self._author = store, assignment, author
        self._at = now()  # the same for all of a team, by which an undo knows them
        present = class_as_graded(store, assignment, runs.last(store, assignment.name))
        self._remarks = ClassRemarks(assignment, present.participants)
        self._history = present.history
        own = {who.id for who in present.participants}
        others = labelled(who for who in everyone(store) if who.id not in own)
        self.lookup = StudentLookup(present.participants, others)
        self.standings = standings(store, assignment, present.participants)
        self._by_id = {
            s.who.id: s for s in (*standings(store, assignment, others), *self.standings)
        }

    def mark(self, who: Participant, asked: Request) -> None:
        self._add(who, decisions(self._store, self._assignment, self._by_id[who.id], asked))

    def mark_from(self, path: Path) -> list[str]:
        """Gives what there is to tell about it."""
        name = self._assignment.name
        if (
            meant := longest_named_in(path.stem, assignments.stored(self._store))
        ) and name not in meant:
            raise UsageError(
                f"this is named after `{meant[0]}`; rename it if it is for `{name}`", path
            )
        filled = read_marks(path, self._assignment)
        lines: dict[int, int] = {}
        changed = final_scores = 0
        remarks: list[str] = []
        undone = _undone_by_student(self._history)
        for line, named, asked in filled.rows:
            try:
                if not (named.name or named.number or named.logins):
                    raise UsageError("this row has marks, but no student")
                for who in self.lookup.of_row(named):
                    if who.id in lines:
                        raise UsageError(f"{who.label} is on line {lines[who.id]} too")
                    lines[who.id] = line
                    made = decisions(self._store, self._assignment, self._by_id[who.id], asked)
                    earlier = [*who.marks, *undone[who.id]]
                    self._add(who, new := [each for each in made if not _is_among(each, earlier)])
                    changed += bool(new)
                    final_scores += any(each.kind == "score" for each in new)
                    remarks += filter(None, (_conflict(n, who, is_new=n in new) for n in made))
                    if asked.excuse is False and is_excused(who):
                        remarks.append(f"  {who.label} stays excused; --undo or --score ends that")
            except UsageError as error:
                raise UsageError(f"{error.cause}. Nothing was changed", path, line) from None
        if final_scores:
            remarks.append(
                f"Final scores, out of {self._assignment.max_score:g}, from the column "
                f"{filled.score_heading}: {final_scores}. For those, the tests, the rubric and the "
                "penalty no longer count."
            )
        if filled.ignored:
            remarks.append(f"Columns that were not read: {', '.join(filled.ignored)}")
        return [f"Students with a new mark: {changed}.", *remarks]

    def give(self, who: Participant, name: str, *, is_theirs: bool) -> None:
        """Say whose a hand-in is, or whose it is not."""
        stored = hand_ins.all_of(self._store, self._assignment.name)
        if not is_theirs:
            stored = list(who.hand_ins)
        self._add(who, [ownership(stored, name, is_theirs=is_theirs)])

    def count_download(self, name: str, *, counts: bool) -> int:
        """Set all its hand-ins aside, or bring them back. Gives how many students that is about."""
        if counts:
            stored = hand_ins.all_of(self._store, self._assignment.name)
            steps = downloads.bringing_back(name, stored, self._history)
        else:
            steps = downloads.setting_aside(name, (each.who for each in self.standings))
        for student, made in steps.items():
            history.add(self._store, self._assignment.name, student, made, self._author)
        return len(steps)

    def undo(self, students: list[Participant]) -> list[tuple[Participant, list[Mark]]]:
        """The last command or row of a sheet. For a team, the last that was for more than one."""
        name = self._assignment.name
        if students[1:]:
            if not (steps := _last_shared_steps(students)):
                raise UsageError(f"this group was given no mark in `{name}`; name one member")
        elif step := last_step(self._history, who := students[0]):
            steps = [(who, step)]
        else:
            raise UsageError(f"{who.label} has no mark to undo in `{name}`")
        for who, step in steps:
            self._add(who, [undoing(step)])
        return steps

    def score_lines(self, id: int) -> Iterator[str]:
        assignment, language = self._assignment, self._assignment.language
        if not (standing := self._by_id.get(id)):
            return
        who, grade = standing.who, standing.grade
        label = who.label if who.number in who.label else f"{who.label} ({who.number})"
        yield f"{label}, {assignment.title}"
        if not standing.is_current:
            yield f"  {NOT_GRADED_YET().text(language)}"
            return
        for line in grade_wording.lines(grade, [e.name for e in assignment.exercises], language):
            remark = f" ({line.remark.text(language)})" if line.remark else ""
            yield f"  {line.name.text(language)}: {line.points}{remark}"
        yield from (f"  {each.text(language)}" for each in grade_wording.footnotes(grade))
        settled = settled_flags(assignment, who, standing.outcomes)
        for kind, note in self._remarks.of(standing):
            if kind not in ("late", "unmarked", "unmatched", *settled):
                yield f"  ! {(note or STATES[kind]()).text(language)}"

    def history_lines(self, who: Participant) -> Iterator[str]:
        for number, stored in enumerate(who.hand_ins, 1):
            files = ", ".join(each.name for each in code_files(self._store, stored)) or "no Python"
            time = f", handed in {stored.time}" if stored.time else ""
            where = f"`{stored.sender.name}` in {Path(stored.source).name}"
            yield f"Attempt {number}, as {where}{time}: {files}"
        for mark, is_undone in history_of(self._history, who):
            line = f"{mark.made_at} {mark.author}: {self.described(mark)}"
            yield f"{line} (undone)" if is_undone else line

    def described(self, mark: Mark) -> str:
        if mark.kind in _WITHOUT_OPTION:
            comments = bank.current(self._store, self._assignment.name)
            return mark_wording.in_words(mark, comments).text("en")
        return _as_option(mark)

    def _add(self, who: Participant, made: list[Decision]) -> None:
        history.add(self._store, self._assignment.name, who.id, made, self._author, self._at)


def history_of(marks: list[Mark], who: Participant) -> list[tuple[Mark, bool]]:
    """Each of their marks, with whether it was undone."""
    followed = {each.id for each in who.marks}
    undone = {int(each.value) for each in marks if each.kind == "undo"}
    own = (each for each in marks if each.student == who.id or each.id in followed)
    return [(each, each.step in undone) for each in own]


def last_step(marks: list[Mark], who: Participant) -> list[Mark]:
    """What an undo would take back. Not what has gone to another student, with the hand-in."""
    standing = (n for n, is_undone in history_of(marks, who) if n.kind != "undo" and not is_undone)
    own = [each for each in standing if each in who.marks or not each.follows]
    return [each for each in own if each.step == own[-1].step]


def step_like(mark: Mark, who: Participant) -> list[Mark]:
    """In which this member of a team got the same mark, at the same time."""
    same = ("slot", "value", "author", "made_at")
    twins = [n for n in who.marks if all(getattr(n, key) == getattr(mark, key) for key in same)]
    return [each for each in who.marks if twins and each.step == twins[-1].step]


def _last_shared_steps(team: list[Participant]) -> list[tuple[Participant, list[Mark]]]:
    for mark in sorted((each for who in team for each in who.marks), reverse=True):
        if len(steps := [(who, step) for who in team if (step := step_like(mark, who))]) > 1:
            return steps
    return []


def undoing(step: list[Mark]) -> Decision:
    return Decision("undo", "", str(step[-1].step), step[-1].hand_in)


def _as_option(mark: Mark) -> str:
    """As the option that made it."""
    option = {"own": "hand-in", "disown": "not-theirs"}.get(mark.kind, mark.kind)
    value = {"undo": "", "file": mark.value.partition(":")[2]}.get(mark.kind, mark.value)
    item = f"{mark.item}=" if mark.kind in ("rubric", "points", "file") else ""
    return f"--{option} {item}{value}".strip()


def everyone(store: Store, *, with_strays: bool = False) -> list[Participant]:
    """All who are on a roster, or have a hand-in. A stray's was given to nobody."""
    stored = hand_ins.all_of(store)
    decided = decided_owners(stored, history.marks(store))
    entries = people.entries(store)
    active = entries.keys() | {id for each in stored for id in decided.get(each.id, each.owners)}
    if with_strays:
        active |= {id for each in stored if decided.get(each.id) == () for id in each.owners}
    persons = people.persons(store)
    return [Participant(id, *persons[id], entries.get(id)) for id in sorted(active)]


def _undone_by_student(marks: list[Mark]) -> defaultdict[int, list[Mark]]:
    found, standing = defaultdict(list), {each.id for each in history.standing(marks)}
    for mark in (each for each in marks if each.id not in standing):
        found[mark.student].append(mark)
    return found


def _is_among(decision: Decision, marks: list[Mark]) -> bool:
    """A sheet may be older than the marks, and reading it again must not put those back."""
    return decision[:3] in ((each.kind, each.item, each.value) for each in marks)


def _conflict(decision: Decision, who: Participant, *, is_new: bool) -> str:
    last = who.marked(decision.kind).get(decision.item)
    if (last and last.value == decision.value) or (is_new and not last):
        return ""
    theirs = f"{last.author}'s {_as_option(last)[:80]}" if last else ""
    if is_new:
        return f"  {who.label}: this replaces {theirs}"
    now = f"{theirs} stays" if last else "it was taken back"
    remedy = "To give it again, mark this student without a sheet"
    return f"  {who.label}: the sheet has an earlier mark; {now}. {remedy}"
