"""An exception is absent, is not the one asked for, or should not have come."""

import ast
import re
import unicodedata
from difflib import SequenceMatcher
from types import MappingProxyType

from grader.code.tree import callee, calls_in, defined_in
from grader.core.expected import Raises
from grader.core.observation import Returned
from grader.core.phrase import Phrase, Sentence
from grader.core.result import Diagnosis
from grader.feedback.failed_case import Crash, FailedCase
from grader.feedback.rule import Mistake, Stage, rule, symptom
from grader.values import abridge, kind_of

NO_EXCEPTION = symptom(
    "no-exception",
    "`{name}` should raise `{type}` here",
    "`{name}` moet hier een `{type}` opwerpen",
).saying(
    "In this test the function ends without raising anything.",
    "In deze test eindigt de functie zonder iets op te werpen.",
)
PRINTED = NO_EXCEPTION.as_a("cause").saying(
    "Your code prints the message. That is not the same as an exception: use `raise`.",
    "Je code drukt de boodschap af. Dat is niet hetzelfde als een exception: gebruik `raise`.",
)
PRINTED_FOR_ASSERT = PRINTED.saying(
    "Your code prints the message. That is not the same as an exception: use `raise` or `assert`.",
    "Je code drukt de boodschap af. Dat is niet hetzelfde als een exception: gebruik `raise` of "
    "`assert`.",
)
RETURNED = NO_EXCEPTION.as_a("cause").saying(
    "Your code gives the error back with `return`. An exception has to be raised, with `raise`.",
    "Je code geeft de fout terug met `return`. Een exception moet je opwerpen, met `raise`.",
)
NOT_RAISED = NO_EXCEPTION.as_a("cause").saying(
    "Line {line} makes an exception, but without `raise` in front of it nothing happens.",
    "Regel {line} maakt een exception, maar zonder `raise` ervoor gebeurt er niets mee.",
)
ASSERTS_TUPLE = NO_EXCEPTION.as_a("cause").saying(
    "The brackets on line {line} make one tuple of the condition and the message, and such a "
    "tuple always counts as true. `assert` is not a function: leave the brackets out.",
    "De haakjes op regel {line} maken één tuple van de voorwaarde en de boodschap, en zo'n tuple "
    "telt altijd als waar. `assert` is geen functie: laat de haakjes weg.",
)
WRONG_EXCEPTION = Mistake(
    "wrong-exception",
    "`{name}` raises the wrong exception",
    "`{name}` werpt de verkeerde exception op",
).saying(
    "Line {line} raises `{got}`, but this test asks for `{type}`.",
    "Regel {line} werpt een `{got}` op, maar deze test vraagt een `{type}`.",
)
CRASHES_FIRST = WRONG_EXCEPTION.as_a("symptom").saying(
    "On this input, line {line} runs into `{got}`. This test asks for `{type}` instead.",
    "Bij deze invoer loopt regel {line} vast op een `{got}`. Deze test vraagt in plaats "
    "daarvan een `{type}`.",
)
NOT_AN_EXCEPTION = WRONG_EXCEPTION.titled(
    "Only an exception can be raised", "Je kunt alleen een exception opwerpen"
).saying(
    "A text can't be raised, nor can any other plain value, and line {line} tries to. Make an "
    "exception of type `{type}`, and give the message to that.",
    "Een tekst of een andere gewone waarde kun je niet opwerpen, en dat probeert regel {line}. "
    "Maak een exception van type `{type}`, en geef de boodschap daaraan mee.",
)
WRONG_MESSAGE = Mistake(
    "wrong-message",
    "The exception's message is not exact",
    "De boodschap van de exception klopt niet",
).saying(
    "The exception has the right type, but its message must match to the letter. {difference}",
    "De exception heeft het juiste type, maar de boodschap moet letterlijk kloppen. {difference}",
)
PYTHONS_MESSAGE = WRONG_MESSAGE.as_a("symptom").saying(
    "This `{type}` comes from Python itself, on line {line}, and nothing catches it. So it has "
    "Python's message, and not the one that is asked for.",
    "Deze `{type}` komt van Python zelf, op regel {line}, en niets vangt die op. Daardoor heeft ze "
    "de boodschap van Python, en niet de gevraagde.",
)
MESSAGE_NOT_PASSED_ON = WRONG_MESSAGE.saying(
    "The `__init__` of `{type}` gives no message to `super().__init__`. So Python makes one of the "
    "arguments that the exception was made with.",
    "De `__init__` van `{type}` geeft geen boodschap door aan `super().__init__`. Daardoor maakt "
    "Python er een van de argumenten waarmee de exception gemaakt is.",
)
UNEXPECTED = symptom(
    "unexpected-exception",
    "`{name}` raises an exception that is not expected",
    "`{name}` werpt een exception op die niet verwacht wordt",
).saying(
    "Line {line} raises `{got}`, but this test expects no exception.",
    "Regel {line} werpt een `{got}` op, maar deze test verwacht geen exception.",
)
_NO_MESSAGE = Phrase("Yours has no message at all.", "De jouwe heeft helemaal geen boodschap.")
_OTHER_TEXT = Phrase("Yours has another text.", "De jouwe heeft een andere tekst.")
_EDITS = MappingProxyType(
    {
        "insert": Phrase(
            "Yours has {got} too many {where}.", "Bij jou staat er {where} {got} te veel."
        ),
        "delete": Phrase("Yours lacks {wanted} {where}.", "Bij jou ontbreekt {where} {wanted}."),
        "replace": Phrase(
            "Yours has {got} {where}, in place of {wanted}.",
            "Bij jou staat er {where} {got} in plaats van {wanted}.",
        ),
    }
)
_AT_START, _AT_END = Phrase("at the start", "vooraan"), Phrase("at the end", "achteraan")
_AFTER = Phrase("after `{text}`", "na `{text}`")
_BOTH = Phrase("{one} {two}", "{one} {two}")
_TEXT = Phrase("`{text}`", "`{text}`")
_CAPITAL = Phrase("a capital `{text}`", "een hoofdletter `{text}`")
_SMALL = Phrase("a small `{text}`", "een kleine letter `{text}`")
_CHARACTERS = MappingProxyType(
    {
        " ": Phrase("a space", "een spatie"),
        "\n": Phrase("a line break", "een regeleinde"),
        ".": Phrase("a full stop (`.`)", "een punt (`.`)"),
        ",": Phrase("a comma (`,`)", "een komma (`,`)"),
        "!": Phrase("an exclamation mark (`!`)", "een uitroepteken (`!`)"),
    }
)


@rule(Stage.CASE, 130)
def no_exception(failed: FailedCase) -> Diagnosis | None:
    expected, seen = failed.failure.step.expects, failed.failure.seen
    if not (failed.mismatch == "no-exception" and isinstance(expected, Raises)):
        return None
    assert isinstance(seen.outcome, Returned)
    fields = {"name": failed.name or failed.failure.step.text, "type": _as_spelled(expected)}
    value = seen.outcome.value
    if kind_of(value).endswith(("Error", "Exception")) or (value and value == expected.message):
        return RETURNED.at(**fields)
    if expected.message and expected.message in seen.output:
        return (PRINTED_FOR_ASSERT if expected.type == "AssertionError" else PRINTED).at(**fields)
    for code in failed.evidence.files.values():
        for node in code.find(ast.stmt):
            mistake = _in_place_of_raise(node, fields["type"])
            if mistake and failed.has_run(code.place(node)):
                return mistake.at(code.place(node), **fields)
    return NO_EXCEPTION.at(**fields)


def _as_spelled(expected: Raises) -> str:
    return expected.type.removeprefix("__main__.")


def _in_place_of_raise(statement: ast.stmt, error: str) -> Mistake | None:
    match statement:
        case ast.Assert(test=ast.Tuple(elts=[_, _])):
            return ASSERTS_TUPLE
        case ast.Expr(value=call) | ast.Return(value=call) if callee(call) == error:
            return NOT_RAISED if isinstance(statement, ast.Expr) else RETURNED
    return None


@rule(Stage.CASE, 135)
def returned_by_init(failed: FailedCase) -> Diagnosis | None:
    """Python then raises an error of its own, which says nothing of `raise`."""
    expected, message = failed.failure.step.expects, failed.message_of("TypeError")
    if not (isinstance(expected, Raises) and message.startswith("__init__() should return None")):
        return None
    for end in failed.code.find(ast.Return):
        is_the_error = callee(end.value) == expected.type or repr(expected.message) in ast.unparse(
            end
        )
        if is_the_error and end.lineno in failed.lines:
            return RETURNED.at(failed.code.place(end), name=failed.name, type=_as_spelled(expected))
    return None


@rule(Stage.CASE, 140)
def not_an_exception(failed: FailedCase) -> Diagnosis | None:
    expected = failed.failure.step.expects
    if isinstance(expected, Raises) and "must derive from" in failed.message_of("TypeError"):
        return NOT_AN_EXCEPTION.at(failed.crash_site, type=expected.type)
    return None


@rule(Stage.CASE, 150)
def wrong_exception(failed: FailedCase) -> Diagnosis | None:
    expected, crash = failed.failure.step.expects, failed.crash()
    if not (failed.mismatch == "exception" and isinstance(expected, Raises) and crash):
        return None
    # If valid input crashes on the same line, the crash is the mistake and this its effect.
    alike = (peer for peer in failed.peers if peer.crash(crash.type))
    if any(peer.mismatch == "raised" and peer.crash_site == crash.site for peer in alike):
        return None
    mistake = WRONG_EXCEPTION if _is_deliberate(crash) else CRASHES_FIRST
    if any(each.type == crash.type for each in _expected_elsewhere(failed)):
        mistake = mistake.as_a("symptom")
    name = failed.name or crash.site.function
    return mistake.at(crash.site, name=name, type=_as_spelled(expected), got=crash.type)


@rule(Stage.CASE, 160)
def wrong_message(failed: FailedCase) -> Diagnosis | None:
    expected, raised = failed.failure.step.expects, failed.raised
    if not (failed.mismatch == "message" and isinstance(expected, Raises) and raised):
        return None
    for code, cls in filter(None, [failed.evidence.class_called(raised.type)]):
        init = None if "__str__" in defined_in(cls) else defined_in(cls).get("__init__")
        if init and raised.message[:1] == "(" and "__init__" not in map(callee, calls_in([init])):
            return MESSAGE_NOT_PASSED_ON.at(code.place(init), type=cls.name)
    difference = _difference(expected.message or "", raised.message)
    is_anothers = any(each.message == raised.message for each in _expected_elsewhere(failed))
    # For a text that is not even close, it may be the way to this line that is wrong.
    is_far = is_anothers or difference == _OTHER_TEXT() or _has_other_number(failed, expected)
    mistake = WRONG_MESSAGE.as_a("symptom") if is_far else WRONG_MESSAGE
    if (crash := failed.crash()) and not _is_deliberate(crash):
        return PYTHONS_MESSAGE.at(crash.site, type=crash.type)
    return mistake.at(failed.crash_site, difference=difference)


def _has_other_number(failed: FailedCase, expected: Raises) -> bool:
    """The words are right, and the line does not spell that number out."""
    crash = failed.crash()
    if not crash or crash.message in crash.code.source.line(crash.site.line):
        return False
    return re.split(r"-?\d+", crash.message) == re.split(r"-?\d+", expected.message or "")


def _expected_elsewhere(failed: FailedCase) -> list[Raises]:
    """A `raise` that passing tests need is right in itself: the way to it is what is wrong."""
    steps = (step for case in failed.evidence.visible_cases("passed") for step in case.steps)
    return [step.expects for step in steps if isinstance(step.expects, Raises)]


def _difference(wanted: str, got: str) -> Sentence:
    if not got:
        return _NO_MESSAGE()
    matcher = SequenceMatcher(None, wanted[:500], got[:500], autojunk=False)
    edits = [edit for edit in matcher.get_opcodes() if edit[0] != "equal"]
    if not 0 < len(edits) <= 2 or matcher.ratio() < 0.6:
        return _OTHER_TEXT()
    sentences = []
    for kind, start, end, got_start, got_end in edits:
        where = _AFTER(text=" ".join(wanted[:start].split(" ")[-2:]).rstrip())
        where = _AT_START() if start == 0 else _AT_END() if end == len(wanted) else where
        parts = {"wanted": _named(wanted[start:end]), "got": _named(got[got_start:got_end])}
        sentences.append(_EDITS[kind](where=where, **parts))
    return sentences[0] if len(sentences) == 1 else _BOTH(one=sentences[0], two=sentences[1])


def _named(text: str) -> Sentence:
    if text in _CHARACTERS:
        return _CHARACTERS[text]()
    if len(text) == 1 and unicodedata.category(text) in ("Lu", "Ll"):
        return (_CAPITAL if text.isupper() else _SMALL)(text=text)
    return _TEXT(text=abridge(text if text.strip() else repr(text), 40))


@rule(Stage.LAST, 10)
def unexpected_exception(failed: FailedCase) -> Diagnosis | None:
    if failed.failure.step.exit_code:  # it is meant to refuse, only not with a traceback
        return None
    if failed.mismatch == "raised" and (crash := failed.crash()) and _is_deliberate(crash):
        name = failed.name or crash.site.function
        return UNEXPECTED.at(line=crash.site.line, name=name, got=crash.type)
    return None


def _is_deliberate(crash: Crash) -> bool:
    match crash.code.around(crash.site.line, ast.stmt):
        case [ast.Assert(), *_]:
            return crash.type == "AssertionError"
        case [ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))), *_]:
            return crash.type == name != "NotImplementedError"
    return False
