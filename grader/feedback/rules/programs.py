"""A program reads its input, or lays out its output, in another way than is asked."""

import ast
import re
from collections.abc import Iterator, Sequence

from grader.code.prompts import text_lines
from grader.code.tree import Code, callee
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.recording import place_of
from grader.feedback.rule import Hunch, Mistake, Stage, rule, symptom

GUARDED = Mistake(
    "main-guard-not-run", "Your program never starts", "Je programma start nooit"
).saying(
    "These tests import your file, so what stands under the `if` on line {line} does not run. "
    "Remove that `if`, and move the code below it to the left.",
    "Deze tests importeren je bestand, dus wat onder de `if` op regel {line} staat, wordt niet "
    "uitgevoerd. Verwijder die `if` en schuif de code eronder naar links.",
)
LEFTOVER = Mistake(
    "prints-while-loading", "A `print` outside your functions", "Een `print` buiten je functies"
).saying(
    "Line {line} runs as soon as the file is loaded, and what it prints counts as output of the "
    "test. Remove it.",
    "Regel {line} wordt uitgevoerd zodra het bestand geladen wordt, en wat ze afdrukt telt mee als "
    "uitvoer van de test. Verwijder ze.",
)
PROMPT = Mistake(
    "prompt-in-output", "The question counts as output", "De vraag telt mee als uitvoer"
).saying(
    "In this exercise, the text that line {line} gives to `input` is part of the output. Call "
    "`input()` with nothing between the brackets.",
    "In deze oefening hoort de tekst die regel {line} aan `input` meegeeft bij de uitvoer. Roep "
    "`input()` aan met niets tussen de haakjes.",
)
ONLY_A_PROMPT = Mistake(
    "output-in-prompt", "A prompt is no output", "Een vraag is geen uitvoer"
).saying(
    "The test expects `{text}` in the output, but line {line} gives that to `input`, where it does "
    "not count. Show it with `print`.",
    "De test verwacht `{text}` in de uitvoer, maar regel {line} geeft dat aan `input` mee, en daar "
    "telt het niet. Toon het met `print`.",
)
NOT_ON_STDERR = Mistake(
    "wrong-stream",
    "The message goes to the ordinary output",
    "De melding gaat naar de gewone uitvoer",
).saying(
    "Your code prints the right text, but the test expects it on the standard error. `print` sends "
    "it there with `file=sys.stderr`.",
    "Je code drukt de juiste tekst af, maar de test verwacht die op de foutuitvoer. Met "
    "`file=sys.stderr` stuurt `print` ze daarheen.",
)
SILENT = symptom(
    "nothing-printed", "Your program prints nothing", "Je programma drukt niets af"
).saying(
    "For this input, nothing is printed. A result only shows if you print it, and code in a "
    "function only runs if you call that function.",
    "Bij deze invoer wordt er niets afgedrukt. Een resultaat verschijnt pas als je het afdrukt, "
    "en code in een functie wordt pas uitgevoerd als je die functie aanroept.",
)
ONLY_DISPLAYED = SILENT.saying(
    "For this input, nothing is printed. What Jupyter shows of a cell's last line is no output of "
    "the program: use `print`.",
    "Bij deze invoer wordt er niets afgedrukt. Wat Jupyter van de laatste regel van een cel toont, "
    "is geen uitvoer van het programma: gebruik `print`.",
)
EXTRA = symptom(
    "extra-output", "You print more than is asked", "Je drukt meer af dan gevraagd"
).saying(
    "All the expected lines are there, but so are others, such as `{text}`. Those count too.",
    "Alle verwachte regels staan er, maar ook andere, zoals `{text}`. Ook die tellen mee.",
)
DECIMALS = symptom(
    "wrong-decimals", "The right number, written another way", "Het juiste getal, anders geschreven"
).saying(
    "You print `{got}` where `{wanted}` is expected: the number of decimals differs.",
    "Je drukt `{got}` af waar `{wanted}` verwacht wordt: het aantal cijfers na de komma verschilt.",
)
OTHER_WORDS = symptom(
    "other-words", "The right numbers, in other words", "De juiste getallen, met andere woorden"
).saying(
    "In this test your numbers are right. The text around them counts too, and must be just as "
    "the exercise gives it.",
    "In deze test kloppen je getallen. Ook de tekst eromheen telt mee, en moet precies zijn zoals "
    "in de opgave.",
)
UNCONVERTED = Mistake(
    "input-not-converted", "`input` gives text, not a number", "`input` geeft tekst, geen getal"
).saying(
    "What line {line} reads is a `str`, even if it holds digits: `'2' + '3'` is `'23'`. Make a "
    "number of it, with `int` or `float`, before you calculate or compare.",
    "Wat regel {line} inleest is een `str`, ook als er cijfers in staan: `'2' + '3'` is `'23'`. "
    "Maak er met `int` of `float` een getal van voor je rekent of vergelijkt.",
)
_NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)")


def _texts(failed: FailedCase) -> tuple[str, str] | None:
    """What should have been printed and what was, if that is the fault."""
    wanted, got = failed.failure.step.prints, failed.failure.seen.output
    is_wrong = failed.mismatch == "output" and wanted is not None and wanted.strip() != got.strip()
    return (wanted or "", got) if is_wrong else None


@rule(Stage.CASE, 344)
def wrong_stream(failed: FailedCase) -> Diagnosis | None:
    step, seen = failed.failure.step, failed.failure.seen
    wanted = next((each.text.strip() for each in step.texts if each.channel == "stderr"), "")
    is_astray = wanted and wanted in seen.output and wanted not in (step.prints or "")
    if failed.mismatch != "output" or not is_astray or seen.error_output:
        return None
    printing = (n for n in failed.recording.moments if wanted.partition("\n")[0] in n.printed)
    return NOT_ON_STDERR.at(next(map(place_of, printing), None))


@rule(Stage.CASE, 345)
def output_in_prompt(failed: FailedCase) -> Diagnosis | None:
    if failed.failure.step.launch.shows_prompts or not (texts := _texts(failed)):
        return None
    wanted, got = ({line.strip() for line in each.split("\n")} for each in texts)
    for call in _inputs(failed.code):
        lines = ("".join(each.pieces) for each in text_lines(call) if not each.pieces[1:])
        if text := next((each for each in lines if each in wanted - got), ""):
            return ONLY_A_PROMPT.at(failed.code.place(call), text=text)
    return None


@rule(Stage.CASE, 350)
def nothing_printed(failed: FailedCase) -> Diagnosis | None:
    step, texts = failed.failure.step, _texts(failed)
    if step.kind != "program" or not texts or texts[1]:
        return None
    guards = [each for each in failed.code.tree.body if _is_main_guard(each)]
    if guards and not step.launch.as_main:
        return GUARDED.at(failed.code.place(guards[0]))
    # If other input does get an answer, a condition is to blame, and the hunches can say which.
    cases = failed.evidence.groups[failed.group].cases
    is_displayed = failed.code.source.is_notebook and "print" not in failed.code.source.text
    mistake = ONLY_DISPLAYED if is_displayed else SILENT
    return None if any(each.output for each in cases) else mistake.at()


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


@rule(Stage.CASE, 360)
def prints_while_loading(failed: FailedCase) -> Diagnosis | None:
    earlier = [pair for pair in failed.failure.earlier if not pair[0].prepares]
    if not (_texts(failed) and earlier and earlier[0][0].kind == "program"):
        return None
    if any(step.checks_output for step, _ in earlier):
        return None  # what loading prints has been judged already
    statements = (each for each in failed.code.tree.body if isinstance(each, ast.Expr))
    printing = (each for each in statements if callee(each.value) == "print")
    return next((LEFTOVER.at(failed.code.place(each)) for each in printing), None)


@rule(Stage.CASE, 370)
def prompt_in_output(failed: FailedCase) -> Diagnosis | None:
    if not (failed.failure.step.launch.shows_prompts and (texts := _texts(failed))):
        return None
    for call in _inputs(failed.code):
        match call.args:
            case [ast.Constant(value=str(prompt))] if prompt in texts[1] and prompt not in texts[0]:
                return PROMPT.at(failed.code.place(call))
    return None


@rule(Stage.CASE, 380)
def wrong_decimals(failed: FailedCase) -> Diagnosis | None:
    texts = _texts(failed) or ("", "")
    if failed.mismatch == "dialogue":
        turns = failed.failure.step.dialogue, failed.failure.seen.on_screen
        texts = _printed_in(turns[0]), _printed_in(turns[1])
    wanted, got = (_NUMBER.split(each.strip()) for each in texts)
    if wanted[::2] != got[::2]:
        return None
    pairs = [pair for pair in zip(wanted[1::2], got[1::2], strict=True) if pair[0] != pair[1]]
    if pairs and all(_differ_in_decimals(*pair) for pair in pairs):
        return DECIMALS.at(wanted=pairs[0][0], got=pairs[0][1])
    return None


def _printed_in(dialogue: Sequence[str]) -> str:
    return "\n".join(map(str.rstrip, dialogue[::2]))


def _differ_in_decimals(one: str, other: str) -> bool:
    fewest, most = sorted(len(each.partition(".")[2]) for each in (one, other))
    return fewest < most and round(float(one), fewest) == round(float(other), fewest)


@rule(Stage.LAST, 20)
def extra_output(failed: FailedCase) -> Diagnosis | None:
    wanted, got = (each.strip().split("\n") for each in _texts(failed) or ("", ""))
    known, remaining = set(wanted), iter(got)
    extra = [line for line in got if line.strip() and line not in known]
    if any(wanted) and extra and all(line in remaining for line in wanted):
        return EXTRA.at(text=extra[0])
    return None


@rule(Stage.LAST, 25)
def other_words(failed: FailedCase) -> Diagnosis | None:
    """Not where the code has the expected words too: then it has made a wrong choice."""
    wanted, got = (each.strip().split("\n") for each in _texts(failed) or ("", ""))
    numbers = [list(map(_NUMBER.findall, each)) for each in (wanted, got)]
    if numbers[0] != numbers[1] or not any(numbers[0]):
        return None
    own = [each for code in failed.evidence.files.values() for each in text_lines(code.tree)]
    pairs = zip(wanted, got, strict=True)
    differing = [one.strip() for one, other in pairs if one.split() != other.split()]
    words = {word for each in differing for word in re.findall(r"[^\W\d]+", each)}
    is_chosen = any(text.fits(line) for line in differing for text in own)
    is_typed = not words.isdisjoint(failed.failure.step.stdin.split())
    has_number = any(map(_NUMBER.search, differing))
    return OTHER_WORDS.at() if has_number and not (is_chosen or is_typed) else None


def _inputs(code: Code) -> list[ast.Call]:
    return [each for each in code.find(ast.Call) if ast.unparse(each.func) == "input"]


@rule(Stage.SLIP, 140)
def unconverted_input(code: Code) -> Iterator[Hunch]:
    bare = [each for each in _inputs(code) if isinstance(code.parents[each], ast.Assign)]
    singly = [[each] for each in bare[:5]]
    for calls in [*singly, bare] if len(bare) > 1 else singly:
        for kind in ("int", "float"):
            edits = tuple((each, f"{kind}({ast.unparse(each)})") for each in calls)
            diagnosis = UNCONVERTED.at(code.place(calls[0]))
            yield Hunch(diagnosis, calls[0].lineno, edits, must_mend_all=True)
