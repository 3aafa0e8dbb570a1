"""One call leaves something behind that spoils the next."""

import ast
from collections.abc import Iterator

from grader.code.openings import openings_in
from grader.code.tree import (
    Code,
    callee,
    calls_in,
    find,
    is_docstring,
    names_in,
    parameters,
    variables_of,
)
from grader.feedback.rule import Hunch, Mistake, Stage, rule

MUTABLE_DEFAULT = Mistake(
    "state-kept-between-calls",
    "`{function}` remembers earlier calls",
    "`{function}` onthoudt vorige aanroepen",
).saying(
    "The default value of `{name}` on line {line} is made only once, and all calls share it. What "
    "one call puts in it is still there for the next. Make it inside the function.",
    "De standaardwaarde van `{name}` op regel {line} wordt maar één keer gemaakt, en alle "
    "aanroepen delen ze. Wat de ene erin stopt, ziet de volgende nog. Maak ze in de functie.",
)
GLOBAL = MUTABLE_DEFAULT.saying(
    "`{name}` is made on line {line}, outside the function, so all calls share it. What one call "
    "does to it is still there for the next. Make it inside the function.",
    "`{name}` wordt gemaakt op regel {line}, buiten de functie, dus alle aanroepen delen het. Wat "
    "de ene ermee doet, ziet de volgende nog. Maak het in de functie.",
)
CLASS_LEVEL = MUTABLE_DEFAULT.titled(
    "All objects of `{owner}` share `{name}`", "Alle objecten van `{owner}` delen `{name}`"
).saying(
    "`{name}` is made on line {line}, in the class itself, so there is only one. What one object "
    "puts in it, the others see too. Give each object its own, in `__init__`.",
    "`{name}` wordt gemaakt op regel {line}, in de klasse zelf, dus er is er maar één. Wat het ene "
    "object erin stopt, zien de andere ook. Maak er in `__init__` één voor elk object.",
)
CACHED = MUTABLE_DEFAULT.saying(
    "The cache on line {line} hands the very same object to every call with these arguments, so "
    "a change to one result is a change to all.",
    "De cache op regel {line} geeft elke aanroep met deze argumenten hetzelfde object, dus wie één "
    "resultaat aanpast, past ze allemaal aan.",
)
TRY_OUT = MUTABLE_DEFAULT.titled(
    "Your own call changes a file before the test",
    "Je eigen aanroep wijzigt een bestand vóór de test",
).saying(
    "Line {line} runs each time your code is loaded, so the test finds what it wrote. Put it under "
    '`if __name__ == "__main__":`, or take it out.',
    "Regel {line} loopt telkens als je code geladen wordt, dus de test vindt wat die schreef. Zet "
    'ze onder `if __name__ == "__main__":`, of haal ze weg.',
)
_MUTABLE = (ast.List, ast.Dict, ast.Set)
_MAKERS = ("list", "dict", "set", "Counter", "defaultdict", "deque")


@rule(Stage.SLIP, 10)
def mutable_default(code: Code) -> Iterator[Hunch]:
    for function in code.functions.values():
        defaults = function.args.defaults
        for name, default in zip(parameters(function)[::-1], defaults[::-1], strict=False):
            if _is_mutable(default):
                start = _first_statement(function)
                fresh = code.before(start, f"if {name} is None: {name} = {ast.unparse(default)}")
                place = code.place(default)
                diagnosis = MUTABLE_DEFAULT.at(place, function=function.name, name=name)
                yield Hunch(diagnosis, start.lineno, ((default, "None"), fresh))


@rule(Stage.SLIP, 20)
def shared_global(code: Code) -> Iterator[Hunch]:
    for name, value in _assigned_in(code.tree):
        yield from _users_of(code, name, value)


@rule(Stage.SLIP, 30)
def shared_by_class(code: Code) -> Iterator[Hunch]:
    for owner in code.classes.values():
        for name, value in _assigned_in(owner):
            if _is_mutable(value):
                own = f"__import__('functools').cached_property(lambda _: {ast.unparse(value)})"
                diagnosis = CLASS_LEVEL.at(code.place(value), owner=owner.name, name=name)
                uses = (each for each in find(owner, ast.Attribute) if each.attr == name)
                for line in sorted({each.lineno for each in uses}):
                    yield Hunch(diagnosis, line, ((value, own),))


def _assigned_in(owner: ast.Module | ast.ClassDef) -> Iterator[tuple[str, ast.expr]]:
    for statement in owner.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ):
                yield name, value


def _users_of(code: Code, name: str, value: ast.expr) -> Iterator[Hunch]:
    starts_empty = _is_mutable(value) and not find(value, ast.Constant)
    is_changed = starts_empty or any(name in each.names for each in code.find(ast.Global))
    for function in code.functions.values():
        declared = [each.lineno for each in find(function, ast.Global) if name in each.names]
        is_local = name in variables_of(function)
        if declared or (is_changed and not is_local and name in names_in(function)):
            start = _first_statement(function)
            # `globals` works above a declaration too, but costs a process for each trial.
            is_early = any(line >= start.lineno for line in declared)
            target = f"globals()[{name!r}]" if is_early else f"global {name}; {name}"
            fresh = code.before(start, f"{target} = {ast.unparse(value)}")
            diagnosis = GLOBAL.at(code.place(value), function=function.name, name=name)
            yield Hunch(diagnosis, start.lineno, (fresh,))


@rule(Stage.SLIP, 40)
def cached_result(code: Code) -> Iterator[Hunch]:
    for function in filter(_may_share_results, code.functions.values()):
        for decorator in function.decorator_list:
            if "cache" in ast.unparse(decorator):
                diagnosis = CACHED.at(code.place(decorator), function=function.name)
                line = _first_statement(function).lineno
                yield Hunch(diagnosis, line, ((decorator, "(lambda function: function)"),))


@rule(Stage.SLIP, 45)
def try_out_that_writes(code: Code) -> Iterator[Hunch]:
    writers = {name for name, each in code.functions.items() if _opens_to_write(each)}
    writers |= {name for name in code.functions if writers & code.reachable_from(name)}
    statements = (each for each in code.tree.body if isinstance(each, ast.Expr))
    calls: list[ast.stmt] = [
        each for each in statements if writers.intersection(map(callee, calls_in([each])))
    ]
    blocks = (each for each in code.tree.body if isinstance(each, ast.With | ast.Expr))
    calls += [each for each in blocks if _opens_to_write(each) and each not in calls]
    for function in code.functions.values() if calls else ():
        edit = tuple((each, "pass") for each in calls)
        yield Hunch(TRY_OUT.at(*map(code.place, calls)), _first_statement(function).lineno, edit)


def _opens_to_write(node: ast.AST) -> bool:
    return any(each.is_for_writing for each in openings_in(node))


def _may_share_results(function: ast.FunctionDef) -> bool:
    """A cache also makes each recursive call deeper, and then taking it away helps as well."""
    nodes = [each for each in ast.walk(function) if isinstance(each, ast.expr)]
    builds = (
        _is_mutable(n) or isinstance(n, ast.ListComp | ast.SetComp | ast.DictComp) for n in nodes
    )
    return any(builds) or function.name not in map(callee, nodes)


def _is_mutable(value: ast.expr) -> bool:
    return isinstance(value, _MUTABLE) or callee(value) in _MAKERS


def _first_statement(function: ast.FunctionDef) -> ast.stmt:
    """The first that runs: a docstring and a `global` are not lines that a trace sees."""
    running = (n for n in function.body if not (is_docstring(n) or isinstance(n, ast.Global)))
    return next(running, function.body[-1])
