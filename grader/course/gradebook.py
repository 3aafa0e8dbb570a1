"""The term: a row for each student, a column for each assignment, and a total."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.core.phrase import Language, Phrase, Sentence
from grader.core.spelling import suggest
from grader.course import wording
from grader.course.identity.names import natural, sorted_words
from grader.course.identity.namesakes import pairs_of_namesakes
from grader.course.outputs.remarks import about_marks
from grader.course.participants import Participant, class_of, labelled
from grader.course.standings import Standing, as_it_is_now, standings
from grader.course.store import assignments, people, results
from grader.course.store.database import Store
from grader.course.tables import Cell
from grader.course.uploads.platform_grades import is_anothers
from grader.formats import dates


class Gradebook(NamedTuple):
    assignments: list[Assignment]
    rows: list[Sequence[Cell]]  # under a heading
    remarks: Counter[str]  # how many students each is about


Column = tuple[Assignment, Mapping[int, Standing]]


class GradebookLine(NamedTuple):
    who: Participant
    cells: list[float | Sentence | None]  # for each assignment
    total: float | None
    remarks: list[Sentence]


class Term:
    def __init__(self, store: Store, columns: Sequence[Column]) -> None:
        self.assignments = [each for each, _ in columns]
        self._columns = columns
        persons, self._listed = people.persons(store), people.listed_students(store)
        ids = {id for _, column in columns for id in column}
        self.students = labelled(Participant(id, *persons[id]) for id in ids)
        self._uploaded = {each.name: results.uploaded(store, each.name) for each, _ in columns}
        self._doubles = _possible_doubles(self.students, [column for _, column in columns])

    def line(self, who: Participant) -> GradebookLine:
        own = [(each, column.get(who.id)) for each, column in self._columns]
        said = (
            [wording.STATES["unmatched"]()] if self._listed and who.id not in self._listed else []
        )
        said += [wording.MAY_BE(name=each) for each in self._doubles.get(who.id, ())]
        said += [wording.ABOUT(name=a.name, note=note()) for a, s in own for note in _remarks(a, s)]
        said += [
            wording.ABOUT(name=assignment.name, note=wording.ON_PLATFORM(given=given))
            for assignment, standing in own
            if standing and (given := _given_by_hand(standing, self._uploaded[assignment.name]))
        ]
        cells = [_cell(standing) for _, standing in own]
        return GradebookLine(who, cells, _total(self.assignments, cells), said)

    def as_sheet(self, language: Language) -> Gradebook:
        first = [phrase().text(language) for phrase in (wording.STUDENT, wording.NUMBER)]
        last = [phrase().text(language) for phrase in (wording.TOTAL, wording.REMARKS)]
        rows: list[Sequence[Cell]] = [[*first, *(each.name for each in self.assignments), *last]]
        remarks: Counter[str] = Counter()
        for who, cells, total, said in map(self.line, self.students):
            remarks.update(texts := [each.text(language) for each in said])
            shown = [each.text(language) if isinstance(each, Sentence) else each for each in cells]
            rows.append([who.label, who.number, *shown, total, "; ".join(texts)])
        return Gradebook(self.assignments, rows, remarks)


def gradebook(store: Store, names: Sequence[str], language: Language | None) -> Gradebook:
    stored = assignments.stored(store)
    for name in names:
        if name not in stored:
            advice = suggest(name, stored) or f"it has {', '.join(stored) or 'nothing'}"
            raise UsageError(f"the store has no `{name}`; {advice}")
    current = [as_it_is_now(stored[name]) for name in dict.fromkeys(names or stored)]
    columns: list[Column] = []
    for each in current if names else in_the_term(current):
        own = standings(store, each, class_of(store, each).participants)
        if names or has_begun(own):
            columns.append((each, {s.who.id: s for s in own}))
    if not columns:
        raise UsageError("nothing has been graded yet")
    return Term(store, columns).as_sheet(language or columns[0][0].language)


def in_the_term(current: list[Assignment]) -> list[Assignment]:
    """In order. An exercise that was also tried by itself would count twice, and is left out."""
    within = {worth.name for each in current if not each.is_bare for worth in each.exercises}
    kept = [each for each in current if not (each.is_bare and each.name in within)]
    kept.sort(key=lambda each: natural(each.name))
    if all(each.deadline for each in kept):
        kept.sort(key=lambda each: dates.moment(each.deadline, dates.zone_named(each.timezone)))
    return kept


def _possible_doubles(
    everyone: list[Participant], columns: list[Mapping[int, Standing]]
) -> defaultdict[int, list[str]]:
    """Namesakes who are in no assignment together, as after a mistyped number."""
    found = defaultdict(list)
    for one, other in pairs_of_namesakes(everyone, sorted_words):
        if not any(one.id in column and other.id in column for column in columns):
            found[one.id].append(other.label)
    return found


def has_begun(own: Iterable[Standing]) -> bool:
    """An assignment that only has an extension so far is not part of the term yet."""
    return any(who.hand_ins or who.mark("score") or who.marked("rubric") for who, *_ in own)


def _given_by_hand(standing: Standing, uploaded: Mapping[int, Collection[str]]) -> str:
    """A grade on the platform that the gradebook knows nothing of."""
    who, grade = standing.who, standing.grade
    if not who.entry or grade.override is not None or grade.state == "excused":
        return ""
    return who.entry.given if is_anothers(who.entry.given, uploaded.get(who.id, ())) else ""


def _cell(standing: Standing | None) -> float | Sentence | None:
    if standing and standing.grade.state == "excused":
        return wording.STATES["excused"]()
    if standing and standing.grade.state == "fault":
        return None
    return (standing and standing.grade.score) or 0


def _total(chosen: list[Assignment], cells: list[float | Sentence | None]) -> float | None:
    """The weighted mean of the shares. Excused work is not in it."""
    pairs = zip(chosen, cells, strict=True)
    counting = [
        (a, c) for a, c in pairs if a.weight and a.max_score and not isinstance(c, Sentence)
    ]
    if not counting or any(cell is None for _, cell in counting):
        return None
    earned = sum(each.weight * (cell or 0) / each.max_score for each, cell in counting)
    return 100 * earned / sum(each.weight for each, _ in counting)


def _remarks(assignment: Assignment, standing: Standing | None) -> Iterator[Phrase]:
    if standing is None or standing.grade.state in ("missing", "unreadable"):
        yield wording.STATES[standing.grade.state if standing else "missing"]
    elif not standing.is_current and standing.grade.state != "excused":
        yield wording.NOT_GRADED_YET
    else:
        if assignment.is_public:
            yield wording.PUBLIC_ONLY
        parts = enumerate(standing.outcomes)
        if any("newer" in n.attention and not standing.grade.is_overruled(i) for i, n in parts):
            yield wording.STATES["newer"]
        kinds = (kind for kind, _ in about_marks(assignment, *standing[:3]) if kind != "late")
        for kind in dict.fromkeys(kinds):
            yield wording.UNMARKED if kind == "unmarked" else wording.STATES[kind]
