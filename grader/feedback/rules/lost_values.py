"""A value is replaced or ignored while it is still needed."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from grader.code.tree import Code, callee, find, names_in, parameters, returns_a_value
from grader.feedback.rule import Hunch, Mistake, Stage, rule

READ_TOO_LATE = Mistake(
    "old-value-lost",
    "The old value of `{name}` is gone when it is needed",
    "De oude waarde van `{name}` is al weg als ze nodig is",
).saying(
    "Line {line} gives `{name}` a new value. Line {use} then reads that new value, where the tests "
    "need the one that it had before.",
    "Regel {line} geeft `{name}` een nieuwe waarde. Regel {use} leest daarna die nieuwe waarde, "
    "waar de tests de vorige nodig hebben.",
)
PARAMETER_REPLACED = Mistake(
    "parameter-overwritten",
    "`{name}` loses what the caller gave it",
    "`{name}` verliest wat de aanroep meegaf",
).saying(
    "Line {line} gives the parameter `{name}` a fixed value before it has been used, so the value "
    "that the test passes is lost.",
    "Regel {line} geeft de parameter `{name}` een vaste waarde voordat die gebruikt is, dus de "
    "waarde die de test meegeeft, gaat verloren.",
)
LOOP_VARIABLE = Mistake(
    "loop-variable-assigned",
    "Changing `{name}` does not change `{owner}`",
    "`{name}` aanpassen verandert `{owner}` niet",
).saying(
    "Line {line} only gives the variable `{name}` a new value. The item in `{owner}` that it came "
    "from stays as it was.",
    "Regel {line} geeft alleen de variabele `{name}` een nieuwe waarde. Het element in `{owner}` "
    "waar die vandaan kwam, blijft zoals het was.",
)
NOT_MOVED = LOOP_VARIABLE.titled(
    "Changing `{name}` does not move the loop on", "`{name}` aanpassen laat de lus niets overslaan"
).saying(
    "Line {line} changes `{name}`, but in the next round `for` gives it the next number of the "
    "`range` all the same.",
    "Regel {line} past `{name}` aan, maar in de volgende ronde krijgt `{name}` toch gewoon het "
    "volgende getal van de `range`.",
)
IGNORED = Mistake(
    "discarded-result", "A result is thrown away", "Een resultaat gaat verloren"
).saying(
    "`{code}` on line {line} gives a value back, and nothing is done with it. Each call has "
    "variables of its own, so `{name}` here stays as it was.",
    "`{code}` op regel {line} geeft een waarde terug, en daar gebeurt niets mee. Elke aanroep "
    "heeft eigen variabelen, dus `{name}` blijft hier zoals het was.",
)
ANSWER_IGNORED = IGNORED.saying(
    "`{code}` on line {line} gives a value back, and nothing is done with it. So `{name}` stays as "
    "it was.",
    "`{code}` op regel {line} geeft een waarde terug, en daar gebeurt niets mee. Daardoor blijft "
    "`{name}` zoals het was.",
)
STATUS_IGNORED = IGNORED.saying(
    "What `{code}` gives back on line {line} is not the program's exit status. Only `sys.exit` "
    "sets that.",
    "Wat `{code}` op regel {line} teruggeeft, is niet de exitstatus van het programma. Die zet "
    "alleen `sys.exit`.",
)
ONLY_THE_VARIABLE = Mistake(
    "variable-for-attribute",
    "Changing `{name}` changes no object",
    "`{name}` aanpassen verandert geen object",
).saying(
    "Line {line} only gives the variable `{name}` a new value, which is not used after that. The "
    "object that `{name}` stood for stays as it was.",
    "Regel {line} geeft alleen de variabele `{name}` een nieuwe waarde, die daarna niet gebruikt "
    "wordt. Het object waar `{name}` voor stond, blijft zoals het was.",
)


@rule(Stage.SLIP, 190)
def parameter_replaced(code: Code) -> Iterator[Hunch]:
    for function in code.functions.values():
        unused, found = set(parameters(function)), []
        for statement in function.body:
            match statement:
                case ast.Assign([ast.Name(id=name)], value) if name in unused and not names_in(
                    value
                ):
                    found.append((statement, name))
            unused -= names_in(statement) | names_in(statement, ast.Store)
        for first, name in found[:1]:
            diagnosis = PARAMETER_REPLACED.at(code.place(first), name=name)
            edit = tuple((statement, "pass") for statement, _ in found)
            yield Hunch(diagnosis, first.lineno, edit, is_certain=True)


@rule(Stage.SLIP, 195)
def loop_variable_assigned(code: Code) -> Iterator[Hunch]:
    for loop in code.find(ast.For):
        name, own = ast.unparse(loop.target), _stores_to_its_variable(loop)
        if own and not isinstance(loop.iter, ast.Call):
            owner, start = _before_slicing(loop.iter)
            edit = (
                (loop.target, f"_at, {name}"),
                (loop.iter, f"enumerate({ast.unparse(loop.iter)}, {start})"),
                *((each, f"{ast.unparse(each)}; {owner}[_at] = {name}") for each in own),
            )
            diagnosis = LOOP_VARIABLE.at(code.place(own[0]), name=name, owner=owner)
            yield Hunch(diagnosis, own[0].lineno, edit)


def _stores_to_its_variable(loop: ast.For) -> list[ast.stmt]:
    stores = (n for n in find(loop, ast.stmt) if isinstance(n, ast.Assign | ast.AugAssign))
    return [each for each in stores if ast.unparse(loop.target) in names_in(each, ast.Store)]


def _before_slicing(items: ast.expr) -> tuple[str, str]:
    """The whole that they are a part of, and the index of the first in that."""
    match items:
        case ast.Subscript(whole, ast.Slice(start, step=None)):
            return ast.unparse(whole), ast.unparse(start) if start else "0"
    return ast.unparse(items), "0"


@rule(Stage.LATE_GUESS, 60)
def loop_not_moved(code: Code) -> Iterator[Hunch]:
    for loop in (each for each in code.find(ast.For) if callee(each.iter) == "range"):
        for store in _stores_to_its_variable(loop)[:1]:
            # A lone `i += 1` is a harmless habit from `while`.
            if store not in loop.body or not ast.unparse(store).endswith("+= 1"):
                yield from _moving_on(code, loop, store)


def _moving_on(code: Code, loop: ast.For, store: ast.stmt) -> Iterator[Hunch]:
    """The student may mean the new value for this round, or for the next."""
    name = ast.unparse(loop.target)
    for sign in ("<", "<="):
        edit = (
            code.before(loop, "_skip = float('-inf')"),
            (loop.iter, f"filter(lambda _at: not _at {sign} _skip, {ast.unparse(loop.iter)})"),
            (store, f"{ast.unparse(store)}; _skip = {name}"),
        )
        yield Hunch(NOT_MOVED.at(code.place(store), name=name), store.lineno, edit)


@rule(Stage.SLIP, 196)
def answer_ignored(code: Code) -> Iterator[Hunch]:
    """A loop asks again, as was done before it, but now keeps nothing."""
    for loop in code.find(ast.While):
        kept = {
            callee(each.value): ast.unparse(each.targets[0])
            for each in code.block_of(loop)
            if isinstance(each, ast.Assign) and names_in(each, ast.Store) & names_in(loop.test)
        }
        for each in find(loop, ast.Expr):
            if callee(each.value) and (name := kept.get(callee(each.value))):
                diagnosis = ANSWER_IGNORED.at(code.place(each), code=each.value, name=name)
                yield Hunch(diagnosis, each.lineno, ((each, f"{name} = {ast.unparse(each)}"),))


@rule(Stage.SLIP, 197)
def status_ignored(code: Code) -> Iterator[Hunch]:
    main = code.functions.get("main")
    for each in code.find(ast.Expr) if main and returns_a_value(main) else ():
        if callee(each.value) == "main" and not code.function_at(each.lineno):
            edit = (each, f"raise SystemExit({ast.unparse(each)})")
            yield Hunch(STATUS_IGNORED.at(code.place(each), code=each), each.lineno, (edit,))


@rule(Stage.SLIP, 198)
def variable_for_attribute(code: Code) -> Iterator[Hunch]:
    """As `node = new`, where `node.next = new` would link it."""
    for function in code.find(ast.FunctionDef) if code.classes else ():
        attributes = [(ast.unparse(n.value), n.attr) for n in find(function, ast.Attribute)]
        reads = [each for each in find(function, ast.Name) if isinstance(each.ctx, ast.Load)]
        for each in find(function, ast.Assign):
            name = ast.unparse(target := each.targets[0])
            is_read = not name.isidentifier() or any(
                n.id == name and n.lineno > each.lineno for n in reads
            )
            if not (
                is_read or any(isinstance(n, ast.For | ast.While) for n in code.ancestors(each))
            ):
                for attribute in dict.fromkeys(n for owner, n in attributes if owner == name):
                    diagnosis = ONLY_THE_VARIABLE.at(code.place(each), name=name)
                    yield Hunch(diagnosis, each.lineno, ((target, f"{name}.{attribute}"),))


@rule(Stage.GUESS, 30)
def read_too_late(code: Code) -> Iterator[Hunch]:
    """As in a swap without a third variable."""
    for one, other in pairwise(sorted(code.find(ast.Assign), key=lambda each: each.lineno)):
        name, kept = one.targets[0], other.targets[0]
        is_next = other in code.below(one)[:1]
        is_read = ast.unparse(name) in map(ast.unparse, find(other.value, ast.expr))
        if is_next and is_read and ast.unparse(name) != ast.unparse(kept):
            sides = ([name, kept], [one.value, other.value])
            at_once = " = ".join(ast.unparse(ast.Tuple(each, ast.Load())) for each in sides)
            places = code.place(one), code.place(other)
            diagnosis = READ_TOO_LATE.at(*places, name=name, use=other.lineno)
            yield Hunch(diagnosis, other.lineno, ((one, at_once), (other, "pass")))


@rule(Stage.GUESS, 40)
def ignored_call(code: Code) -> Iterator[Hunch]:
    """Its result belongs with what the function is collecting."""
    for function in code.functions.values():
        results = (each.value for each in find(function, ast.Return))
        names = dict.fromkeys(each.id for each in results if isinstance(each, ast.Name))
        for statement in find(function, ast.Expr):
            called = code.functions.get(callee(call := statement.value))
            for name in names if called and returns_a_value(called) else ():
                diagnosis = IGNORED.at(code.place(statement), code=call, name=name)
                for text in ("{} += {}", "{}.append({})", "{}.update({})", "{} = {}"):
                    edit = (statement, text.format(name, ast.unparse(call)))
                    yield Hunch(diagnosis, statement.lineno, (edit,))
