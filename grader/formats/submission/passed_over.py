"""Say so when a file that was not graded may be the student's real solution."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from grader.code.names import defined_at_top
from grader.core.exercise import Exercise
from grader.core.phrase import Phrase
from grader.core.submission import Submission
from grader.formats.starters import STARTERS
from grader.formats.submission.candidate import is_side_file, written_functions
from grader.formats.submission.items import FileItem

ANOTHER_VERSION = Phrase(
    "`{name}` was graded. `{other}` has another version, which was not.",
    "`{name}` is beoordeeld. In `{other}` staat een andere versie, en die niet.",
)


def with_other_version(
    chosen: Submission, others: Iterable[tuple[FileItem, str]], exercise: Exercise
) -> Submission:
    """A pasted copy of the same functions is no other version."""
    texts = [each.text for each in chosen.sources]
    for item, text in others:
        is_final = item.path[-1] in STARTERS or not is_side_file(item, exercise)
        if is_final and text not in texts and not _is_pasted(text, texts, exercise):
            note = ANOTHER_VERSION(name=chosen.location, other=item.name)
            return replace(chosen, notes=(*chosen.notes, note))
    return chosen


def _is_pasted(text: str, originals: list[str], exercise: Exercise) -> bool:
    own = (each for original in originals for each in _definitions(original, exercise))
    return bool(exercise.functions) and _definitions(text, exercise) <= set(own)


def _definitions(text: str, exercise: Exercise) -> set[str]:
    defined = defined_at_top(text)
    nodes = (defined.get(name) for name in written_functions(text, exercise))
    pieces = (ast.get_source_segment(text, each) or "" for each in nodes if each)
    return {" ".join(each.split()) for each in pieces}
