"""Which files are worth trying for an exercise that no name or function points to."""

import re
from collections.abc import Set
from enum import IntEnum

from grader.code.imports import imported_names
from grader.code.names import defined_at_top
from grader.core.assignment import Part
from grader.core.exercise import Exercise
from grader.formats.submission.blank import is_blank
from grader.formats.submission.candidate import is_draft_of, is_side_file
from grader.formats.submission.clues import CodeFile
from grader.formats.submission.items import FileItem
from grader.formats.submission.whole_week import names_needed

_NUMBERED_FILE = r"(?i)(?!week|reeks)\D*0?(\d)(-\d+| ?\(\d+\))?"
_NUMBERED_FOLDER = r"(?i)(?:ex|exercise|oef|oefening|opgave|part|deel|question|vraag)[\W_]?0?(\d)"


class Fit(IntEnum):
    """What a file's name and functions say of its being meant for an exercise."""

    ANOTHERS = 0
    POSSIBLE = 1
    BEGUN = 2  # it has the variables that are asked for, or the words to print
    NUMBERED = 3  # `ex2.py`, for the second
    SURE = 4


def by_elimination(
    files: list[CodeFile], part: Part, number: int | None
) -> list[tuple[Fit, CodeFile]]:
    """The likeliest first. `number` is the exercise's place in its assignment, from 1.

    Raises Refusal if all that is left can't be read.
    """
    exercise = part.exercise
    unnamed = [each for each in files if not each.named]
    imported = set[str]().union(*(imported_names(each.text) for each in files))
    left = [each for each in unnamed if each.text.strip() and each.item.stem not in imported]
    if not left and (refusal := next(filter(None, (each.refusal for each in unnamed)), None)):
        raise refusal
    begun = [each for each in files if not is_blank(each.text, part.starter)]
    fits = [
        (
            by_number(n.item, number)
            if n in begun and _is_free(n, exercise, files)
            else Fit.ANOTHERS,
            n,
        )
        for n in left
    ]
    if not exercise.functions:  # a program may stand at the end of any file
        fits += ((Fit.ANOTHERS, n) for n in begun if n not in left and "print(" in n.text)
    if number and not exercise.functions:
        open_to = (n for n in left if n in begun and by_number(n.item, number) != Fit.ANOTHERS)
        with_work = [each for each in open_to if _has_work_for(each, exercise)]
        fits = [(max(fit, Fit.BEGUN) if n in with_work else fit, n) for fit, n in fits]
    finished = [each.item for _, each in fits if each in begun]
    fits = [(fit, f) for fit, f in fits if not any(is_draft_of(f.item, n) for n in finished)]
    said = _words_in_output(exercise) if fits[1:] else set()
    fits.sort(key=lambda each: (-each[0], -len(said & _words(each[1].text))))
    # A function can be there without a `def`, but hardly in a file that never names it.
    names = [name for function in exercise.functions for name in function.spellings]
    naming = [(fit, f) for fit, f in fits if any(name in f.text for name in names)]
    return (naming or fits[:1]) if names else fits


def by_number(item: FileItem, number: int | None) -> Fit:
    folder = "".join(item.path[-2:-1])
    found = re.fullmatch(_NUMBERED_FILE, item.stem) or re.fullmatch(_NUMBERED_FOLDER, folder)
    if not (found and number):
        return Fit.POSSIBLE
    return Fit.NUMBERED if int(found[1]) == number else Fit.ANOTHERS


def _has_work_for(file: CodeFile, exercise: Exercise) -> bool:
    """One file for a whole assignment may hold a wrong answer, and that is work too."""
    if is_side_file(file.item, exercise):
        return False
    if _has_most(names_needed(exercise.step_code), set(defined_at_top(file.text))):
        return True
    quoted = " ".join(re.findall(r"""["'](.*)["']""", file.text))
    return "input(" in file.text and _has_most(_words_in_output(exercise), _words(quoted))


def _has_most(wanted: Set[str], found: set[str]) -> bool:
    return 2 * len(wanted & found) >= len(wanted) > 0


def _is_free(file: CodeFile, exercise: Exercise, files: list[CodeFile]) -> bool:
    """Neither a test or a draft, nor the solution to another exercise."""
    may_borrow = exercise.runs_a_program and "input(" in file.text
    is_taken = file.is_anothers(exercise, files) if may_borrow else file.defines
    return not (is_taken or is_side_file(file.item, exercise))


def _words_in_output(exercise: Exercise) -> set[str]:
    """Of two programs without points, the one that has more of these is the likelier."""
    steps = (step for case in exercise.cases for step in case.steps if step.kind == "program")
    return _words(" ".join(text for n in steps for text in (n.prints or "", *n.dialogue[::2])))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))
