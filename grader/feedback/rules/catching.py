"""An exception is caught by another `except` than is meant, or by none."""

import ast
import builtins
from collections.abc import Iterator
from itertools import combinations

from grader.code.tree import Code, find, names_in
from grader.core.expected import Raises
from grader.core.result import Diagnosis
from grader.core.submission import Place
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.replay.route import catcher
from grader.feedback.rule import Mistake, Stage, rule

CAUGHT_EARLIER = Mistake(
    "except-not-reached",
    "The `except` for `{type}` is not reached",
    "De `except` voor `{type}` wordt niet bereikt",
).saying(
    "Python takes the first `except` that fits. The one on line {earlier} catches `{type}` too, "
    "so line {line} never gets its turn.",
    "Python neemt de eerste `except` die past. Die op regel {earlier} vangt `{type}` ook op, "
    "dus regel {line} komt nooit aan de beurt.",
)
TWO_CLASSES = Mistake(
    "defined-twice", "`{name}` is defined twice", "`{name}` is twee keer gedefinieerd"
).saying(
    "`{raised}` and `{caught}` each have their own class `{name}`. The one of `{raised}` is "
    "raised, and your `except` is for the other. Define it once, and import it.",
    "`{raised}` en `{caught}` hebben elk hun eigen klasse `{name}`. Die van `{raised}` wordt "
    "opgeworpen, en je `except` is voor de andere. Definieer ze één keer, en importeer ze.",
)
ONLY_ONE = CAUGHT_EARLIER.saying(
    "On line {line}, `{word}` makes one class of `{code}`, and only that one is caught. Put the "
    "classes between brackets, with a comma between them.",
    "Op regel {line} maakt `{word}` één klasse van `{code}`, en alleen die wordt opgevangen. Zet "
    "de klassen tussen haakjes, met een komma ertussen.",
)
CAUGHT_ITSELF = Mistake(
    "no-exception", "Your code catches its own `{type}`", "Je code vangt de eigen `{type}` op"
).saying(
    "The `except` on line {line} takes what line {raised} raises. This test asks that the "
    "exception reaches whoever makes the call.",
    "De `except` op regel {line} vangt wat regel {raised} opwerpt. Deze test vraagt dat de "
    "exception terechtkomt bij wie de aanroep doet.",
)


@rule(Stage.CASE, 127)
def caught_by_itself(failed: FailedCase) -> Diagnosis | None:
    expected, files = failed.failure.step.expects, failed.evidence.files.values()
    if not (failed.mismatch == "no-exception" and isinstance(expected, Raises)):
        return None
    if not any(find(each, ast.Raise) for code in files for each in code.find(ast.Try)):
        return None  # so that no recording is made for nothing
    recording, names = failed.recording, {n.rpartition(".")[2] for n in expected.spellings}
    for index, moment in enumerate(recording.moments):
        is_asked = moment.result in names and isinstance(recording.statement(moment), ast.Raise)
        if is_asked and (line := catcher(recording, index)):
            places = (Place(file=moment.file, line=each) for each in (line, moment.line))
            return CAUGHT_ITSELF.at(*places, type=moment.result, raised=moment.line)
    return None


@rule(Stage.CASE, 124)
def except_with_or(failed: FailedCase) -> Diagnosis | None:
    for code, handler in _handlers_passed(failed):
        if failed.raised and isinstance(choice := handler.type, ast.BoolOp):
            name, word = failed.raised.type, "or" if isinstance(choice.op, ast.Or) else "and"
            if name in (ast.unparse(each).rpartition(".")[2] for each in choice.values):
                return ONLY_ONE.at(code.place(handler), type=name, word=word, code=choice)
    return None


def _handlers_passed(failed: FailedCase) -> Iterator[tuple[Code, ast.ExceptHandler]]:
    """Those that let the exception through."""
    for place in failed.raised.traceback if failed.raised else ():
        code = failed.evidence.files[place.file]
        for attempt in code.around(place.line, ast.Try):
            if place.line <= (attempt.body[-1].end_lineno or 0):
                yield from ((code, each) for each in attempt.handlers)


@rule(Stage.CASE, 125)
def class_in_two_files(failed: FailedCase) -> Diagnosis | None:
    if not ((crash := failed.crash()) and crash.type in crash.code.classes):
        return None
    files, name = failed.evidence.files, crash.type
    others = [each for each in files.values() if name in each.classes and each is not crash.code]
    if len(others) == 1 and any(name in _named_by(n) for _, n in _handlers_passed(failed)):
        places = (each.place(each.classes[name]) for each in (crash.code, others[0]))
        fields = {"name": name, "raised": crash.site.file, "caught": others[0].source.file}
        return TWO_CLASSES.at(*places, **fields)
    return None


@rule(Stage.CASE, 126)
def caught_earlier(failed: FailedCase) -> Diagnosis | None:
    attempts = (n for code in failed.evidence.files.values() for n in code.find(ast.Try))
    if not any(_has_base_first(each, failed.evidence) for each in attempts):
        return None  # so that no recording is made for nothing
    recording = failed.recording
    for index, moment in enumerate(recording.moments):
        code, line = recording.files[moment.file], catcher(recording, index)
        for handler in code.on_line(line, ast.ExceptHandler) if line else ():
            handlers: list[ast.ExceptHandler] = getattr(code.parents[handler], "handlers", [])
            for later in handlers[handlers.index(handler) + 1 :]:
                if moment.result in _named_by(later):
                    places = code.place(later), code.place(handler)
                    return CAUGHT_EARLIER.at(*places, type=moment.result, earlier=line)
    return None


def _has_base_first(attempt: ast.Try, evidence: Evidence) -> bool:
    pairs = combinations(map(_named_by, attempt.handlers), 2)
    return any(first & _bases_of(name, evidence) for first, later in pairs for name in later)


def _bases_of(name: str, evidence: Evidence) -> set[str]:
    found = [name]
    for each in found:
        own = evidence.class_called(each)
        inherited = (n.__name__ for n in getattr(getattr(builtins, each, None), "__bases__", ()))
        bases = map(ast.unparse, own[1].bases) if own else inherited
        found += [base for base in bases if base not in found]
    return set(found)


def _named_by(handler: ast.ExceptHandler) -> set[str]:
    return names_in(handler.type) if handler.type else set()
