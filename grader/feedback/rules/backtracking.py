"""A search that tries several ways does not get past one that leads nowhere."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, callee, calls_in, find, loops_in, names_in
from grader.feedback.rule import Hunch, Mistake, Stage, rule

FIRST_TRY = Mistake(
    "return-in-loop", "The loop stops at its first try", "De lus stopt bij de eerste poging"
).saying(
    "Line {line} returns what `{function}` gave, whatever that is. The rest of the loop on line "
    "{loop} then never gets its turn.",
    "Regel {line} geeft terug wat `{function}` opleverde, wat dat ook is. De rest van de lus op "
    "regel {loop} komt dan nooit aan de beurt.",
)
NOT_UNDONE = Mistake(
    "step-not-undone", "A step is never taken back", "Een stap wordt nooit ongedaan gemaakt"
).saying(
    "Line {line} changes `{name}` before `{function}` calls itself. When that call is done, the "
    "change is still there for the next try.",
    "Regel {line} past `{name}` aan voordat `{function}` zichzelf aanroept. Als die aanroep klaar "
    "is, staat de wijziging er nog bij de volgende poging.",
)
_TAKING = ("pop", "remove", "discard")


@rule(Stage.GUESS, 15)
def first_try_returned(code: Code) -> Iterator[Hunch]:
    for loop in loops_in(code.tree):
        kept = {ast.unparse(each.targets[0]): each.value for each in find(loop, ast.Assign)}
        for statement in find(loop, ast.Return):
            value = ast.unparse(statement.value) if statement.value else ""
            if (function := callee(kept.get(value, statement.value))) in code.functions:
                diagnosis = FIRST_TRY.at(code.place(statement), function=function, loop=loop.lineno)
                for is_found in (f"(_found := {value}) is not None", f"_found := {value}"):
                    edit = (statement, f"if {is_found}: return _found")
                    yield Hunch(diagnosis, statement.lineno, (edit,))


@rule(Stage.LATE_GUESS, 10)
def step_not_undone(code: Code) -> Iterator[Hunch]:
    for function in code.find(ast.FunctionDef):
        for statement in find(function, ast.stmt) if _calls(function, function.name) else ():
            calling = [each for each in code.below(statement) if _calls(each, function.name)]
            for changed, undoing in _undoing(statement) if calling else ():
                if _takes_out_of(function, changed):
                    continue  # then it is taken back, if not always
                diagnosis = NOT_UNDONE.at(
                    code.place(statement), name=changed, function=function.name
                )
                edit = [code.after(calling[-1], undoing)]
                if isinstance(statement, ast.AugAssign | ast.Assign):
                    edit.append(code.before(statement, f"_before = {ast.unparse(changed)}"))
                yield Hunch(diagnosis, statement.lineno, tuple(edit))


def _calls(statement: ast.stmt, name: str) -> bool:
    return name in map(callee, calls_in([statement]))


def _takes_out_of(function: ast.FunctionDef, collection: ast.expr) -> bool:
    owners = [
        n.func.value
        for n in find(function, ast.Call)
        if callee(n) in _TAKING and isinstance(n.func, ast.Attribute)
    ]
    owners += (n.value for n in find(function, ast.Subscript) if isinstance(n.ctx, ast.Del))
    return ast.unparse(collection) in map(ast.unparse, owners)


def _undoing(statement: ast.stmt) -> Iterator[tuple[ast.expr, str]]:
    """What it changes, with a statement that takes that back."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner, "append"))):
            yield owner, f"{ast.unparse(owner)}.pop()"
        case ast.Expr(ast.Call(ast.Attribute(owner, "add"), [item])):
            yield owner, f"{ast.unparse(owner)}.discard({ast.unparse(item)})"
        case ast.Assign([ast.Subscript(owner) as target], value):
            empty = ("False",) if ast.unparse(value) == "True" else ("0", "None")
            yield from ((owner, f"{ast.unparse(target)} = {each}") for each in empty)
        case ast.AugAssign(ast.Name() as name) | ast.Assign([ast.Name() as name], ast.BinOp()):
            if isinstance(statement, ast.AugAssign) or name.id in names_in(statement):
                yield name, f"{name.id} = _before"
