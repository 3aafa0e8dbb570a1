"""The mistakes of a class, by kind and function, each under a heading that is true for all."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.phrase import Sentence, Span
from grader.core.result import View
from grader.course import mistake_wording, wording
from grader.course.records import CommonMistake, Row
from grader.course.store import results
from grader.course.store.database import Store
from grader.values import abridge


class Occurrence(NamedTuple):
    """One student's instance of a mistake."""

    id: str
    function: str
    title: Sentence
    explanation: Sentence
    line: str

    @property
    def summary(self) -> tuple[str, str, int]:
        """Small enough to keep for a whole class. The number tells whether titles are the same."""
        return self.id, self.function, zlib.crc32(self.title.text("en").encode(errors="replace"))


def occurrences(result: View) -> Iterator[Occurrence]:
    as_asked = {own: asked for asked, own in result.spellings}
    for each in result.diagnoses:
        if each.role not in ("consequence", "advice"):
            line = result.submission.line(each.places[0]).strip() if each.places else ""
            function = as_asked.get(each.function, each.function)
            yield Occurrence(each.id, function, each.title, each.explanation, abridge(line, 160))


def stored_occurrences(store: Store, result: int) -> list[Occurrence]:
    return list(occurrences(view)) if (view := results.view(store, result)) else []


def common_mistakes(
    work: Work, rows: list[Row], read: Callable[[int], Sequence[Occurrence]]
) -> list[CommonMistake]:
    """The most common first, but those that have only their size in common last.

    `read` gives those of a stored result.
    """
    makers: dict[tuple[str, str], dict[int, Row]] = defaultdict(dict)
    titles = defaultdict(set)
    for row in rows:
        for id, function, title in row.diagnosed:
            makers[id, function][row.id] = row
            titles[id, function].add(title)
    names, found = [each.name for each in work.exercises], []
    for (id, function), own in sorted(makers.items()):
        exercise, _, kind = id.rpartition("/")
        # The best example is a student who made few other mistakes.
        example = min(own.values(), key=lambda each: len(each.diagnosed))
        made = read(example.results[names.index(exercise) if exercise else 0])
        shown = next(each for each in made if (each.id, each.function) == (kind, function))
        heading = _heading(shown, is_shared=titles[id, function] == {shown.summary[2]})
        found.append(
            CommonMistake(id, function, heading, [*own.values()], example, *shown[3:]),
        )
    return sorted(found, key=lambda each: (each.id.endswith("small-change"), -len(each.rows)))


def _heading(example: Occurrence, *, is_shared: bool) -> Sentence:
    names_a_line = any(f"{{{each}}}" in example.title.phrase.en for each in ("line", "where"))
    heading = example.title
    if names_a_line or not is_shared:
        kind = mistake_wording.KINDS.get(example.id)
        heading = kind() if kind else mistake_wording.SEVERAL_FORMS(id=example.id)
    if not example.function or Span(example.function, is_code=True) in heading.runs("en"):
        return heading
    return wording.IN_FUNCTION(name=example.function, mistake=heading)
