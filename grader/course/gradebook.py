"""The term: a row for each student, a column for each assignment, and a total."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.core.phrase import Language, Sentence
from grader.core.spelling import suggest
from grader.course import gradebook_wording as own_wording
from grader.course import wording
from grader.course.identity.names import sorted_words
from grader.course.identity.namesakes import pairs_of_namesakes
from grader.course.outputs.class_remarks import ClassRemarks
from grader.course.outputs.doubts import lacks_a_zone
from grader.course.participants import Participant, class_as_graded, labelled
from grader.course.scoring import settled_flags
from grader.course.spec_edits import are_specs_edited
from grader.course.standings import Standing, as_it_is_now, has_lost_its_file, standings
from grader.course.store import assignments, people, results, runs
from grader.course.store.database import Store
from grader.course.tables import Cell
from grader.course.term_columns import Column, in_the_term
from grader.course.uploads.platform_grades import is_anothers

Score = float | Sentence | None  # words if it does not count, and None if it is not known


class Gradebook(NamedTuple):
    assignments: list[Assignment]
    rows: list[Sequence[Cell]]  # under a heading
    remarks: Counter[str]  # how many students each is about
    notes: list[str]  # about the columns


class GradebookLine(NamedTuple):
    who: Participant
    cells: list[Score]  # for each assignment
    total: float | None
    remarks: list[Sentence]


class Term:
    def __init__(
        self, store: Store, columns: Sequence[Column], left_out: Sequence[Sentence] = ()
    ) -> None:
        self.assignments = [each.assignment for each in columns]
        self._columns = [_ColumnReader(store, each, self.assignments) for each in columns]
        self.notes = [*(note for each in self._columns for note in each.notes()), *left_out]
        persons, self._listed = people.persons(store), people.listed_students(store)
        ids = {id for each in columns for id in each.standings}
        self.students = labelled(Participant(id, *persons[id]) for id in ids)
        self._doubles = _possible_doubles(self.students, [each.standings for each in columns])

    def line(self, who: Participant) -> GradebookLine:
        is_unlisted = self._listed and who.id not in self._listed
        said = [wording.STATES["unmatched"]()] if is_unlisted else []
        said += [own_wording.MAY_BE(name=each) for each in self._doubles.get(who.id, ())]
        for each in self._columns:
            name = each.assignment.name
            said += (wording.ABOUT(name=name, note=note) for note in each.remarks(who.id))
        cells = [each.score(who.id) for each in self._columns]
        return GradebookLine(who, cells, _total(self._columns, cells), said)

    def as_sheet(self, language: Language) -> Gradebook:
        first = [phrase().text(language) for phrase in (wording.STUDENT, wording.NUMBER)]
        last = [phrase().text(language) for phrase in (own_wording.TOTAL, wording.REMARKS)]
        rows: list[Sequence[Cell]] = [[*first, *(each.name for each in self.assignments), *last]]
        remarks: Counter[str] = Counter()
        for who, cells, total, said in map(self.line, self.students):
            remarks.update(texts := [each.text(language) for each in said])
            shown = [each.text(language) if isinstance(each, Sentence) else each for each in cells]
            rows.append([who.label, who.number, *shown, total, "; ".join(texts)])
        return Gradebook(self.assignments, rows, remarks, [n.text(language) for n in self.notes])


def gradebook(store: Store, names: Sequence[str], language: Language | None) -> Gradebook:
    stored = assignments.stored(store)
    for name in names:
        if name not in stored:
            advice = suggest(name, stored) or f"it has {', '.join(stored) or 'nothing'}"
            raise UsageError(f"the store has no `{name}`; {advice}")
    named = [_column(store, as_it_is_now(stored[name])) for name in dict.fromkeys(names or stored)]
    resits = (each for each in stored.values() if each.resit_of in names and each.name not in names)
    unnamed = [own_wording.RESIT_NOT_NAMED(name=n.name, other=n.resit_of) for n in resits]
    columns, left_out = (named, unnamed) if names else in_the_term(named)
    if not columns:
        raise UsageError("nothing has been graded yet")
    return Term(store, columns, left_out).as_sheet(language or columns[0].assignment.language)


def _column(store: Store, assignment: Assignment) -> Column:
    run = runs.last(store, assignment.name)
    found = standings(store, assignment, class_as_graded(store, assignment, run).participants)
    return Column(assignment, {each.who.id: each for each in found}, run)


class _ColumnReader:
    """What one assignment has to say of each student of the term."""

    def __init__(self, store: Store, column: Column, chosen: list[Assignment]) -> None:
        self.assignment, self._standings, last_run = column
        self.first_sitting = _first_sitting(self.assignment, chosen)
        self._students = [each.who for each in self._standings.values()]
        self._remarks = ClassRemarks(self.assignment, self._students)
        self._uploaded = results.uploaded(store, self.assignment.name)
        self._is_edited = are_specs_edited(store, last_run)

    @property
    def _is_lone_resit(self) -> bool:
        return bool(self.assignment.resit_of) and self.first_sitting is self.assignment

    def notes(self) -> Iterator[Sentence]:
        """About the column as a whole."""
        own = self.assignment
        if own.resit_of:
            phrase = own_wording.LONE_RESIT if self._is_lone_resit else own_wording.RESIT
            yield phrase(name=own.name, other=own.resit_of)
        if lacks_a_zone(own, self._students):
            yield wording.ABOUT(name=own.name, note=wording.NO_ZONE())
        if has_lost_its_file(own):
            yield own_wording.FILE_GONE(name=own.name)

    def score(self, student: int) -> Score:
        standing = self._standings.get(student)
        state = standing.grade.state if standing else "missing"
        if state == "excused":
            return wording.STATES["excused"]()
        if state == "missing" and self.assignment.resit_of:
            return wording.AS_IT_IS(text="")
        return None if state == "fault" else (standing and standing.grade.score) or 0

    def remarks(self, student: int) -> Iterator[Sentence]:
        if standing := self._standings.get(student):
            yield from self._about_work(standing)
            yield from self._doubts(standing)
            if given := self._given_by_hand(standing):
                yield own_wording.ON_PLATFORM(given=given)
        elif not self.assignment.resit_of:
            yield (
                own_wording.NOT_LISTED()
                if self._remarks.has_roster
                else wording.STATES["missing"]()
            )

    def _about_work(self, standing: Standing) -> Iterator[Sentence]:
        grade = standing.grade
        if grade.state == "missing" and self.assignment.resit_of:
            return
        if self._is_lone_resit and grade.state != "excused":
            yield own_wording.EXTRA_GRADE(name=self.assignment.resit_of)
        if grade.state in ("missing", "unreadable", "empty"):
            yield wording.STATES[grade.state]()
        elif not standing.is_current and grade.state != "excused":
            yield wording.NOT_GRADED_YET()
        else:
            if self.assignment.is_public:
                yield own_wording.PUBLIC_ONLY()
            tested = [n for at, n in enumerate(standing.outcomes) if not grade.is_overruled(at)]
            if self._is_edited and tested and grade.state != "excused":
                yield own_wording.TESTS_EDITED()
            if any("newer" in each.attention for each in tested):
                yield wording.STATES["newer"]()

    def _doubts(self, standing: Standing) -> Iterator[Sentence]:
        """That a student is on no roster at all is said once, and not for each assignment."""
        if not standing.is_current and standing.grade.state != "excused":
            return
        kinds = dict.fromkeys(kind for kind, _ in self._remarks.of(standing))
        settled = settled_flags(self.assignment, standing.who, standing.outcomes) if kinds else ()
        for kind in kinds:
            is_idle = standing.grade.state == "excused" and kind != "changed"
            if not (is_idle or kind in ("late", "unmatched", *settled)):
                yield own_wording.UNMARKED() if kind == "unmarked" else wording.STATES[kind]()

    def _given_by_hand(self, standing: Standing) -> str:
        """A grade on the platform that the gradebook knows nothing of."""
        who, grade = standing.who, standing.grade
        if not who.entry or grade.override is not None or grade.state == "excused":
            return ""
        sent = self._uploaded.get(who.id, ())
        return who.entry.given if is_anothers(who.entry.given, sent) else ""


def _possible_doubles(
    everyone: list[Participant], columns: list[Mapping[int, Standing]]
) -> defaultdict[int, list[str]]:
    """Namesakes who are in no assignment together, as after a mistyped number."""
    found = defaultdict(list)
    for one, other in pairs_of_namesakes(everyone, sorted_words):
        if not any(one.id in column and other.id in column for column in columns):
            found[one.id].append(other.label)
    return found


def _total(columns: list[_ColumnReader], scores: list[Score]) -> float | None:
    """The weighted mean of the shares. Of an assignment and its resits, the best is in it."""
    shares, weights = defaultdict(list), {}
    for column, score in zip(columns, scores, strict=True):
        first, most = column.first_sitting, column.assignment.max_score
        if first.weight and most and not isinstance(score, Sentence):
            if score is None:
                return None
            shares[first.name].append(score / most)
            weights[first.name] = first.weight
    earned = sum(weight * max(shares[name]) for name, weight in weights.items())
    return 100 * earned / sum(weights.values()) if weights else None


def _first_sitting(assignment: Assignment, chosen: list[Assignment]) -> Assignment:
    """The one among these that it is a resit of, maybe through others. Or else itself."""
    sittings = [assignment]
    while earlier := next((each for each in chosen if each.name == sittings[-1].resit_of), None):
        if earlier in sittings:
            return assignment
        sittings.append(earlier)
    return sittings[-1]
