"""A change goes to a copy where the original was meant, or the other way round."""

import ast
import re
from collections.abc import Iterator

from grader.code.changes import changed_by, changes_in
from grader.code.tree import Code, callee, find, is_docstring, parameters
from grader.feedback.rule import Hunch, Mistake, Stage, rule

SHALLOW = Mistake(
    "shallow-copy", "Only the outside is copied", "Alleen de buitenkant wordt gekopieerd"
).saying(
    "`{code}` on line {line} copies only the outer collection. What is inside it is shared with "
    "the original, so a change to that shows in both.",
    "`{code}` op regel {line} kopieert alleen de buitenste collectie. Wat erin zit, wordt gedeeld "
    "met het origineel, dus een wijziging daaraan zie je in allebei.",
)
OBJECT_CHANGED = Mistake(
    "object-changed", "`{method}` changes its own object", "`{method}` past het eigen object aan"
).saying(
    "Line {line} writes to `{attribute}`, and that lasts after the call. In these tests, the "
    "object must still be the same once `{method}` has given its answer.",
    "Regel {line} schrijft naar `{attribute}`, en dat blijft na de aanroep zo. In deze tests moet "
    "het object nog hetzelfde zijn nadat `{method}` een antwoord heeft gegeven.",
)
NOT_STORED = Mistake(
    "not-stored-back",
    "Changing `{name}` does not change `{source}`",
    "`{name}` aanpassen verandert `{source}` niet",
).saying(
    "Line {line} only gives the variable `{name}` a new value. `{source}`, where its old value "
    "came from, stays as it was.",
    "Regel {line} geeft alleen de variabele `{name}` een nieuwe waarde. `{source}`, waar de oude "
    "waarde vandaan kwam, blijft zoals het was.",
)
_DEEP_COPY = "__import__('copy').deepcopy({})"


@rule(Stage.SLIP, 125)
def shallow_copy(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Assign):
        name, value = ast.unparse(statement.targets[0]), statement.value
        if _is_a_copy(value) and _may_change_inside(code, statement, name):
            edit = (value, _DEEP_COPY.format(ast.unparse(value)))
            yield Hunch(SHALLOW.at(code.place(statement), code=value), statement.lineno, (edit,))


def _is_a_copy(value: ast.expr) -> bool:
    match value:
        case ast.Call(ast.Name(id="list" | "dict"), [ast.Name() | ast.Attribute()]):
            return True
        case ast.Subscript(slice=ast.Slice(None, None, None)):
            return True
    return callee(value) == "copy"


def _may_change_inside(code: Code, copying: ast.Assign, name: str) -> bool:
    """The code goes on to change a part of it, or hands it to a function that may."""
    scope = code.around(copying.lineno, ast.ClassDef) or code.around(copying.lineno, ast.stmt)[-1:]
    calls = (each for each in find(scope[0], ast.Call) if callee(each) in code.functions)
    if any(name in map(ast.unparse, each.args) for each in calls):
        return True
    loops = (each for each in find(scope[0], ast.For) if name in ast.unparse(each.iter))
    items = {n.id for each in loops for n in find(each.target, ast.Name)}
    owners = map(ast.unparse, filter(None, map(changed_by, find(scope[0], ast.expr))))
    return any(each.startswith((f"{name}[", f"{name}.")) or each in items for each in owners)


@rule(Stage.LATE_GUESS, 40)
def object_changed(code: Code) -> Iterator[Hunch]:
    for method in filter(_may_only_answer, code.methods):
        for change in changes_in(method, "self")[:1]:
            # The `self.rows` of `self.rows[0].append(other.row)`.
            attribute = re.match(r"self(\.\w+\b(?!\())?", ast.unparse(change))
            fields = {"method": method.name, "attribute": attribute[0] if attribute else "self"}
            start = next(each for each in method.body if not is_docstring(each))
            edit = code.before(start, f"self = {_DEEP_COPY.format('self')}")
            yield Hunch(OBJECT_CHANGED.at(code.place(change), **fields), change.lineno, (edit,))


def _may_only_answer(method: ast.FunctionDef) -> bool:
    """Not one that is given something to do, or that says whether it worked."""
    is_operator = method.name.startswith("__") and not re.match("__(i|set|del|next)", method.name)
    results = (each.value for each in find(method, ast.Return))
    has_answer = any(not isinstance(each, ast.Constant | None) for each in results)
    return has_answer and (is_operator or len(parameters(method)) == 1)


@rule(Stage.LATE_GUESS, 30)
def not_stored_back(code: Code) -> Iterator[Hunch]:
    for function in code.find(ast.FunctionDef):
        for statement, name, source in _changes_to_copies(function):
            diagnosis = NOT_STORED.at(code.place(statement), name=name, source=source)
            text = f"{ast.unparse(statement)}; {ast.unparse(source)} = {name}"
            yield Hunch(diagnosis, statement.lineno, ((statement, text),))


def _changes_to_copies(function: ast.FunctionDef) -> Iterator[tuple[ast.stmt, str, ast.expr]]:
    """Each with the variable that it changes, and the item or attribute which that came from."""
    sources: dict[str, ast.expr] = {}
    for statement in find(function, ast.stmt):
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AugAssign(ast.Name(name), _, value):
                if name in sources:
                    yield statement, name, sources[name]
                elif isinstance(statement, ast.AugAssign):
                    continue  # its old value came from elsewhere
                elif _is_a_part(value):
                    sources[name] = value
                elif isinstance(value, ast.BinOp) and _is_a_part(value.left):
                    yield statement, name, value.left


def _is_a_part(value: ast.expr) -> bool:
    is_item = isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice)
    return is_item or isinstance(value, ast.Attribute)
