"""A number or a text is written as on paper, and Python reads it in another way."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, product

from grader.code.tree import Code, callee, find, is_docstring, loops_in, names_in, nodes_in
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule

MISSING_F = Mistake(
    "missing-f", "`{field}` is not filled in", "`{field}` wordt niet ingevuld"
).saying(
    "The text on line {line} has no `f` before its opening quote, so the braces are ordinary "
    "characters.",
    "De tekst op regel {line} heeft geen `f` voor het eerste aanhalingsteken, dus de accolades "
    "zijn gewone tekens.",
)
CARET = Mistake("caret-for-power", "`^` is no power", "`^` is geen macht").saying(
    "On line {line}, `^` combines the bits of two whole numbers. A power is written with `**`.",
    "Op regel {line} combineert `^` de bits van twee gehele getallen. Een macht schrijf je met "
    "`**`.",
)
CARET_ON_A_FLOAT = CARET.titled("`^` does not work on a `float`", "`^` werkt niet op een `float`")
DECIMAL_COMMA = Mistake(
    "decimal-comma", "`{number}` is not one number", "`{number}` is niet één getal"
).saying(
    "On line {line}, the comma separates two values. Python writes decimals after a point.",
    "Op regel {line} scheidt de komma twee waarden. Python schrijft decimalen na een punt.",
)
WIDTH_FOR_DECIMALS = Mistake(
    "wrong-format", "`:{format}` sets a width", "`:{format}` stelt een breedte in"
).saying(
    "On line {line}, the format has no point. Only a number after a point counts decimals.",
    "Op regel {line} heeft de opmaak geen punt. Alleen een getal na een punt telt decimalen.",
)
DIGITS_FOR_DECIMALS = WIDTH_FOR_DECIMALS.titled(
    "`:{format}` counts all digits", "`:{format}` telt alle cijfers"
).saying(
    "On line {line}, the format does not end in `f`, so the digits before the point count too.",
    "Op regel {line} eindigt de opmaak niet op `f`, dus ze telt ook de cijfers voor de punt.",
)
SPACE_FROM_COMMA = Mistake(
    "comma-adds-space", "A comma in `print` adds a space", "Een komma in `print` geeft een spatie"
).saying(
    "On line {line}, `print` puts a space between the values that it is given. In an f-string you "
    "place each space yourself.",
    "Op regel {line} zet `print` een spatie tussen de waarden die het krijgt. In een f-string "
    "plaats je elke spatie zelf.",
)
ENDS_THE_LINE = Mistake(
    "print-ends-line", "Each `print` ends the line", "Elke `print` sluit de regel af"
).saying(
    "After line {line}, the output goes on below, and not beside it. `end=` sets what `print` "
    "writes last.",
    "Na regel {line} gaat de uitvoer eronder verder, en niet ernaast. Met `end=` kies je wat "
    "`print` als laatste schrijft.",
)
TEXT_IS_NO_NUMBER = Mistake(
    "text-compared-with-number",
    "`{name}` is a text, and `{number}` a number",
    "`{name}` is een tekst, en `{number}` een getal",
).saying(
    "`{name}` comes from `input`. A text never equals a number, so on line {line} it makes no "
    "difference what was typed.",
    "`{name}` komt van `input`. Een tekst is nooit gelijk aan een getal, dus op regel {line} maakt "
    "het niet uit wat er getypt is.",
)
_FIELD = re.compile(r"(?<!\{)\{([^\W\d]\w*)[^{}\n]*\}")
_WITH_A_COMMA = re.compile(r"(?<![\w.,])(\d+),(\d+)(?![\w.]|,\d)")
_FILLING = ("format", "format_map", "substitute")
_OF_BITS = (ast.BitAnd, ast.BitOr, ast.LShift, ast.RShift, ast.Invert)


@rule(Stage.SLIP, 240)
def missing_f(code: Code) -> Iterator[Hunch]:
    known = names_in(code.tree, ast.expr_context) | {each.arg for each in code.find(ast.arg)}
    is_filled_later = any(callee(each) in _FILLING for each in code.nodes)
    replacing = (each for each in code.find(ast.Call) if callee(each) == "replace")
    replaced = "".join(ast.unparse(each) for call in replacing for each in call.args[:1])
    for node in () if is_filled_later else code.find(ast.Constant):
        user = code.parents[node]
        is_plain = type(node.value) is str and not isinstance(user, ast.JoinedStr)
        fields = _FIELD.finditer(str(node.value)) if is_plain and not is_docstring(user) else ()
        if field := next((n[0] for n in fields if n[1] in known and n[0] not in replaced), ""):
            diagnosis = MISSING_F.at(code.place(node), field=field)
            yield Hunch(diagnosis, _start(code, node), ((node, f"f{node.value!r}"),), True)


@rule(Stage.SLIP, 245)
def caret_for_power(code: Code) -> Iterator[Hunch]:
    carets = [each for each in code.find(ast.BinOp) if isinstance(each.op, ast.BitXor)]
    minds_bits = any(isinstance(each, _OF_BITS) for each in code.nodes)
    for node in (each for each in carets if not {*code.ancestors(each)} & {*carets}):
        text = code.text_of(node)
        is_certain = not minds_bits and re.search(r"\^ *(2|3|0?\.5)\b", text) is not None
        edit = node, text.replace("^", "**")
        yield Hunch(CARET.at(code.place(node)), _start(code, node), (edit,), is_certain)


@rule(Stage.CASE, 258)
def caret_on_a_float(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("TypeError")
    is_about_it = crash and re.search(r"for \^=?: .*'float'", crash.message)
    return CARET_ON_A_FLOAT.at(crash.site) if crash and is_about_it else None


@rule(Stage.SLIP, 250)
def decimal_comma(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.expr):
        user = code.parents[node]
        is_unpacked = isinstance(user, ast.Assign) and isinstance(user.targets[0], ast.Tuple)
        is_bare = isinstance(node, ast.Tuple) and code.text_of(node)[0] != "(" and not is_unpacked
        is_bracketed = isinstance(node, ast.Tuple) and isinstance(user, ast.BinOp | ast.Compare)
        if not (is_bare or is_bracketed or callee(node) == "print"):
            continue
        text = code.text_of(node)
        if not re.search("['\"]", text) and (first := _WITH_A_COMMA.search(text)):
            diagnosis = DECIMAL_COMMA.at(code.place(node), number=first[0])
            yield Hunch(diagnosis, _start(code, node), ((node, _WITH_A_COMMA.sub(r"\1.\2", text)),))


@rule(Stage.SLIP, 255)
def wrong_format(code: Code) -> Iterator[Hunch]:
    slips = (WIDTH_FOR_DECIMALS, r":(([1-4])f)\}"), (DIGITS_FOR_DECIMALS, r":(\.([1-4]))\}")
    for node, (mistake, pattern) in product(code.find(ast.JoinedStr), slips):
        is_whole = not isinstance(code.parents[node], ast.FormattedValue)
        if is_whole and (found := re.search(pattern, text := code.text_of(node))):
            edit = node, re.sub(pattern, r":.\2f}", text)
            yield Hunch(mistake.at(code.place(node), format=found[1]), _start(code, node), (edit,))


@rule(Stage.SLIP, 260)
def text_compared_with_number(code: Code) -> Iterator[Hunch]:
    """Where it is compared with a text as well, so that converting it is not the remedy."""
    tests = [each for each in code.find(ast.Compare) if isinstance(each.ops[0], ast.Eq | ast.NotEq)]
    for test in tests:
        match test:
            case ast.Compare(ast.Name(id=name), _, [ast.Constant(value=int(value)) as number]):
                others = (n.comparators[0] for n in tests if ast.unparse(n.left) == name)
                is_text_too = any(type(getattr(each, "value", 0)) is str for each in others)
                if is_text_too and _is_only_typed(code, name):
                    diagnosis = TEXT_IS_NO_NUMBER.at(code.place(test), name=name, number=value)
                    yield Hunch(diagnosis, _start(code, test), ((number, repr(str(value))),), True)


def _is_only_typed(code: Code, name: str) -> bool:
    stores = [n for n in code.find(ast.Name) if n.id == name and isinstance(n.ctx, ast.Store)]
    given = [getattr(code.parents[each], "value", None) for each in stores]
    is_parameter = any(each.arg == name for each in code.find(ast.arg))
    return bool(given) and not is_parameter and all(callee(each) == "input" for each in given)


@rule(Stage.GUESS, 50)
def comma_adds_space(code: Code) -> Iterator[Hunch]:
    calls = [each for each in _plain_prints(code) if any(map(_touch, pairwise(each.args)))]
    for chosen in [*([each] for each in calls), *([calls] if calls[1:] else [])]:
        edits = tuple((each, _without_those_spaces(each)) for each in chosen)
        yield Hunch(SPACE_FROM_COMMA.at(code.place(chosen[0])), chosen[0].lineno, edits)


def _touch(pair: tuple[ast.expr, ast.expr]) -> bool:
    """Whether these two seem meant to be printed without a space between them."""
    left, right = (str(each.value) if isinstance(each, ast.Constant) else "a" for each in pair)
    is_row = any(type(getattr(n, "op", None)) is ast.Mult and _has_text(n) for n in pair)
    return is_row or left.endswith((*" $€£#(",)) or right.startswith((*" .,:;!?%)°",))


def _has_text(node: ast.AST) -> bool:
    return any(type(each.value) is str for each in find(node, ast.Constant))


def _without_those_spaces(call: ast.Call) -> str:
    gaps = ["", *("" if _touch(each) else " " for each in pairwise(call.args))]
    parts = (f"{gap!r}, {ast.unparse(each)}" for gap, each in zip(gaps, call.args, strict=True))
    return f"print({', '.join(parts)}, sep='')"


@rule(Stage.GUESS, 60)
def print_ends_line(code: Code) -> Iterator[Hunch]:
    inside = {each for loop in loops_in(code.tree) for each in nodes_in(loop)}
    for call in (each for each in _plain_prints(code) if each in inside and each.args):
        for end in ("", " "):
            edit = call, f"print({', '.join(map(ast.unparse, call.args))}, end={end!r})"
            yield Hunch(ENDS_THE_LINE.at(code.place(call)), call.lineno, (edit,))


def _plain_prints(code: Code) -> list[ast.Call]:
    calls = (each for each in code.find(ast.Call) if callee(each) == "print")
    return [n for n in calls if not (n.keywords or any(type(a) is ast.Starred for a in n.args))]


def _start(code: Code, node: ast.expr) -> int:
    """The line that a trace has for it, also if it is a constant on a later line."""
    return next(each.lineno for each in code.ancestors(node) if isinstance(each, ast.stmt))
