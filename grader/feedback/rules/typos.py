"""Code that is valid Python, but does not mean what it seems to say."""

import ast
import re
from collections.abc import Iterator

from grader.code.tree import Code, callee, returns_a_value
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule

DISCARDED = Mistake(
    "discarded-result", "A result is thrown away", "Een resultaat gaat verloren"
).saying(
    "`{code}` on line {line} makes a new value and leaves `{name}` as it was. Nothing is done with "
    "that new value: keep it in a variable.",
    "`{code}` op regel {line} maakt een nieuwe waarde en laat `{name}` zoals het was. Met die "
    "nieuwe waarde gebeurt niets: bewaar ze in een variabele.",
)
COMPARES = Mistake(
    "comparison-for-assignment",
    "`==` compares, and stores nothing",
    "`==` vergelijkt, en bewaart niets",
).saying(
    "Line {line} asks whether `{name}` equals something, and ignores the answer. To give it a "
    "value, use a single `=`.",
    "Regel {line} vraagt of `{name}` aan iets gelijk is, en negeert het antwoord. Een waarde "
    "toekennen doe je met één `=`.",
)
REVERSED_SIGN = Mistake(
    "reversed-operator", "`={sign}` is not `{sign}=`", "`={sign}` is niet `{sign}=`"
).saying(
    "Line {line} gives `{name}` a new value with a sign in front, so its old value is lost.",
    "Regel {line} geeft `{name}` een nieuwe waarde met een teken ervoor, dus de oude waarde gaat "
    "verloren.",
)
NOT_CALLED = Mistake(
    "method-not-called", "`.{method}` is not called here", "`.{method}` wordt hier niet aangeroepen"
).saying(
    "On line {line}, `.{method}` has no `()` after it. That names the method without running it.",
    "Op regel {line} staat er geen `()` achter `.{method}`. Zo noem je de methode zonder ze uit te "
    "voeren.",
)
FUNCTION_NOT_CALLED = NOT_CALLED.titled(
    "`{name}` is not called here", "`{name}` wordt hier niet aangeroepen"
).saying(
    "On line {line}, `{name}` has no `()` after it. That names it without running it.",
    "Op regel {line} staat er geen `()` achter `{name}`. Zo noem je het zonder het uit te voeren.",
)
NO_OBJECT = FUNCTION_NOT_CALLED.saying(
    "On line {line}, `{name}` has no `()` after it. So `{variable}` is the class itself, and no "
    "object is made.",
    "Op regel {line} staat er geen `()` achter `{name}`. Daardoor is `{variable}` de klasse zelf, "
    "en wordt er geen object gemaakt.",
)
IDENTITY = Mistake(
    "is-for-equality", "`is` does not compare values", "`is` vergelijkt geen waarden"
).saying(
    "On line {line}, `is` asks whether two things are the very same object. Equal numbers, texts "
    "or lists need not be. Values are compared with `==`.",
    "Op regel {line} vraagt `is` of twee dingen één en hetzelfde object zijn. Bij gelijke "
    "getallen, teksten of lijsten hoeft dat niet. Waarden vergelijk je met `==`.",
)
ONE_SPACE = Mistake(
    "split-on-one-space",
    "`.split(' ')` cuts at single spaces only",
    "`.split(' ')` knipt alleen bij losse spaties",
).saying(
    "On line {line}, it gives an empty piece for an empty text, for two spaces in a row, and for a "
    "space at either end. It does not cut at a tab or a line break.",
    "Op regel {line} levert het een leeg stuk op bij een lege tekst, bij twee spaties na elkaar en "
    "bij een spatie voor- of achteraan. Bij een tab of regeleinde knipt het niet.",
)
_PURE_METHODS = "upper lower strip lstrip rstrip replace title capitalize split union difference"
_PURE_FUNCTIONS = "sorted reversed list tuple set int str float abs round"
_EXITS = ("exit", "quit", "sys.exit")
_TAKE_DATA = "len list set sorted sum tuple print"
_PLAIN_METHODS = (
    "isdigit isalpha isupper islower isalnum isspace upper lower strip sort reverse clear pop copy "
    "items keys values split title capitalize read readline readlines close "
    "penup pendown begin_fill end_fill"
)


@rule(Stage.SLIP, 80)
def useless_statement(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Expr):
        place, value = code.place(statement), statement.value
        match value:
            case ast.Compare(left=target, ops=[ast.Eq()], comparators=[new]):
                diagnosis, value = COMPARES.at(place, name=target), new
            case ast.BinOp(left=target):
                diagnosis = DISCARDED.at(place, code=value, name=target)
            case ast.Call(func=ast.Attribute(value=target)) if (
                callee(value) in _PURE_METHODS.split()
            ):
                diagnosis = DISCARDED.at(place, code=value, name=target)
            case ast.Call(func=ast.Name(id=name), args=[target, *_]) if (
                name in _PURE_FUNCTIONS.split() or _gives_value(code, name)
            ):
                diagnosis = DISCARDED.at(place, code=value, name=target)
            case _:
                continue
        if isinstance(target, ast.Name | ast.Subscript | ast.Attribute):
            edit = (statement, f"{ast.unparse(target)} = {ast.unparse(value)}")
            # `int(x)` alone is a way to check x, and a helper may be called for its effect.
            is_certain = callee(value) not in ("int", "float", *code.functions)
            yield Hunch(diagnosis, statement.lineno, (edit,), is_certain)


def _gives_value(code: Code, name: str) -> bool:
    return name in code.functions and returns_a_value(code.functions[name])


@rule(Stage.SLIP, 90)
def reversed_operator(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.Assign):
        match node:
            case ast.Assign([target], ast.UnaryOp(ast.UAdd() | ast.USub() as op, operand)):
                sign = "+" if isinstance(op, ast.UAdd) else "-"
                if f"={sign}" in code.source.line(node.lineno):
                    text = f"{ast.unparse(target)} {sign}= {ast.unparse(operand)}"
                    diagnosis = REVERSED_SIGN.at(code.place(node), sign=sign, name=target)
                    yield Hunch(diagnosis, node.lineno, ((node, text),), is_certain=sign == "+")


@rule(Stage.SLIP, 100)
def method_not_called(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.Attribute):
        user = code.parents[node]
        is_passed_on = isinstance(user, ast.keyword) or (
            isinstance(user, ast.Call)
            and (user.func is node or callee(user) not in _TAKE_DATA.split())
        )
        is_read = isinstance(node.ctx, ast.Load) and ast.unparse(node.value) != "self"
        if node.attr in _PLAIN_METHODS.split() and is_read and not is_passed_on:
            diagnosis = NOT_CALLED.at(code.place(node), method=node.attr)
            yield Hunch(diagnosis, node.lineno, ((node, f"{ast.unparse(node)}()"),))


@rule(Stage.SLIP, 102)
def function_not_called(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Expr):
        is_name = isinstance(statement.value, ast.Name | ast.Attribute)
        name = ast.unparse(statement.value) if is_name else ""
        if name in _EXITS or (name in code.functions and not code.source.is_notebook):
            diagnosis = FUNCTION_NOT_CALLED.at(code.place(statement), name=name)
            yield Hunch(diagnosis, statement.lineno, ((statement, f"{name}()"),), is_certain=True)


@rule(Stage.CASE, 9)
def class_not_called(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("TypeError")
    lacking = crash and re.match(r"(\w+)\.(\w+)\(\) missing 1 required", crash.message)
    if not (crash and lacking):
        return None
    calls = (each.func for each in crash.on_line(ast.Call) if callee(each) == lacking[2])
    variables = {ast.unparse(each.value) for each in calls if isinstance(each, ast.Attribute)}
    for each in crash.code.find(ast.Assign):
        variable, name = ast.unparse(each.targets[0]), ast.unparse(each.value)
        if variable in variables and name.rpartition(".")[2] == lacking[1]:
            return NO_OBJECT.at(crash.code.place(each), name=name, variable=variable)
    return None


@rule(Stage.CASE, 250)
def crash_on_uncalled_method(failed: FailedCase) -> Diagnosis | None:
    raised, site = failed.raised, failed.crash_site
    if not (raised and site and "'builtin_function_or_method'" in raised.message):
        return None
    hunches = () if "subscript" in raised.message else method_not_called.look(failed.code)
    return next((each.diagnosis for each in hunches if each.line in failed.lines), None)


@rule(Stage.SLIP, 105)
def split_on_one_space(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.Call):
        match node:
            case ast.Call(ast.Attribute(attr="split"), [ast.Constant(" ") as space]):
                yield Hunch(ONE_SPACE.at(code.place(node)), node.lineno, ((space, "None"),))


@rule(Stage.SLIP, 110)
def is_for_equality(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.Compare):
        match node:
            case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot() as sign], comparators=[right]):
                if ast.unparse(right) not in ("None", "True", "False") and callee(left) != "type":
                    equality = ast.Eq() if isinstance(sign, ast.Is) else ast.NotEq()
                    edit = (node, ast.unparse(ast.Compare(left, [equality], [right])))
                    yield Hunch(IDENTITY.at(code.place(node)), node.lineno, (edit,))
