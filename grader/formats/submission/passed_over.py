"""A file that was not chosen may be the student's real solution."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from grader.code.names import defined_at_top
from grader.core.exercise import Exercise
from grader.core.submission import ANOTHER_VERSION, PASSES_INSTEAD, Submission
from grader.formats.submission.candidate import are_versions, is_draft, written_functions
from grader.formats.submission.choice import FROM_ARCHIVE, RIVALS
from grader.formats.submission.clues import CodeFile
from grader.formats.submission.items import FileItem


def other_versions(
    chosen: Submission, others: Iterable[CodeFile], exercise: Exercise
) -> list[CodeFile]:
    """Neither a draft, by its name, nor a pasted copy of the same functions."""
    texts = [each.text for each in chosen.sources]
    final = {each.item: each for each in others if not is_draft(each.item, exercise)}
    different = (each for each in final.values() if each.text not in texts)
    return [each for each in different if not _adds_nothing(each.text, texts, exercise)]


def may_be_later(
    versions: list[CodeFile], chosen: Submission, items: list[FileItem], exercise: Exercise
) -> list[CodeFile]:
    """Not those whose name or time tells their order, as for `leap.py` and `leap_v2.py`."""
    if not (main := next((each for each in items if each.name == chosen.location), None)):
        return []
    own = (each for each in versions if set(each.named) <= {exercise.name})
    return [n for n in own if n.item.order >= main.order and not are_versions(n.item, main)]


def with_other_version(chosen: Submission, other: FileItem) -> Submission:
    if RIVALS() in chosen.notes:  # that is said already
        return chosen
    note = ANOTHER_VERSION(name=chosen.location, other=other.name)
    return replace(chosen, notes=(*chosen.notes, note))


def in_place_of(version: Submission, chosen: Submission) -> Submission:
    """As it is graded if it turns out to pass where the chosen one fails."""
    note = PASSES_INSTEAD(name=version.location, other=chosen.location)
    kept = (each for each in version.notes if each.phrase != FROM_ARCHIVE)
    return replace(version, notes=(note, *kept))


def _adds_nothing(text: str, originals: list[str], exercise: Exercise) -> bool:
    """Each function that they both have is the same."""
    own = {each for original in originals for each in _definitions(original, exercise)}
    names = {name for name, _ in own}
    shared = {each for each in _definitions(text, exercise) if each[0] in names or not own}
    return bool(exercise.functions) and shared <= own


def _definitions(text: str, exercise: Exercise) -> set[tuple[str, str]]:
    """Each with its name."""
    defined = defined_at_top(text)
    nodes = ((name, defined.get(name)) for name in written_functions(text, exercise))
    pieces = ((name, ast.get_source_segment(text, node) or "") for name, node in nodes if node)
    return {(name, " ".join(code.split())) for name, code in pieces}
