"""A file that was not chosen may be the student's real solution."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from grader.code.names import defined_at_top
from grader.core.exercise import Exercise
from grader.core.submission import ANOTHER_VERSION, PASSES_INSTEAD, Submission
from grader.formats.starters import STARTERS
from grader.formats.submission.candidate import are_versions, is_side_file, written_functions
from grader.formats.submission.choice import FROM_ARCHIVE
from grader.formats.submission.items import FileItem


def other_versions(
    chosen: Submission, others: Iterable[tuple[FileItem, str]], exercise: Exercise
) -> list[FileItem]:
    """Neither a draft, by its name, nor a pasted copy of the same functions."""
    texts = [each.text for each in chosen.sources]
    found = (
        item
        for item, text in others
        if item.path[-1] in STARTERS or not is_side_file(item, exercise)
        if text not in texts and not _is_pasted(text, texts, exercise)
    )
    return list(dict.fromkeys(found))


def with_other_version(chosen: Submission, other: FileItem) -> Submission:
    note = ANOTHER_VERSION(name=chosen.location, other=other.name)
    return replace(chosen, notes=(*chosen.notes, note))


def in_place_of(version: Submission, chosen: Submission) -> Submission:
    """As it is graded if it turns out to pass where the chosen one fails."""
    note = PASSES_INSTEAD(name=version.location, other=chosen.location)
    kept = (each for each in version.notes if each.phrase != FROM_ARCHIVE)
    return replace(version, notes=(note, *kept))


def may_be_later(other: FileItem, chosen: FileItem) -> bool:
    """False if their names or times tell their order, as for `leap.py` and `leap_v2.py`."""
    return other.order >= chosen.order and not are_versions(other, chosen)


def _is_pasted(text: str, originals: list[str], exercise: Exercise) -> bool:
    own = (each for original in originals for each in _definitions(original, exercise))
    return bool(exercise.functions) and _definitions(text, exercise) <= set(own)


def _definitions(text: str, exercise: Exercise) -> set[str]:
    defined = defined_at_top(text)
    nodes = (defined.get(name) for name in written_functions(text, exercise))
    pieces = (ast.get_source_segment(text, each) or "" for each in nodes if each)
    return {" ".join(each.split()) for each in pieces}
