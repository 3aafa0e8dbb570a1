"""Edits that take a value from close by: one more, an item of it, its length, a copy of it."""

import ast
from collections.abc import Iterator

from grader.code.edits import Edit, replacing
from grader.code.tree import Code, callee, find, names_in, variables_of

_SEQUENCES = ("list", "tuple", "str")
_COLLECTIONS = (*_SEQUENCES, "set", "dict")
_NUMBERS = ("int", "float")
_VALUES = (ast.Name, ast.Subscript, ast.Call, ast.Attribute, ast.BinOp)
# Each with the types of value that it is tried on.
_PARTS = (
    *(("{}[0]", _SEQUENCES), ("{}[1]", _SEQUENCES), ("{}[-1]", _SEQUENCES)),
    *(("{}[1:]", _SEQUENCES), ("{}[:-1]", _SEQUENCES), ("len({})", _COLLECTIONS)),
)
# Not `sorted`, with which any broken way of sorting would pass.
_CONVERSIONS = (
    *(("{}[::-1]", _SEQUENCES), ("{}.lower()", ("str",)), ("{}.strip()", ("str",))),
    *(("int({})", ("str", "float", "bool")), ("float({})", ("str",)), ("abs({})", _NUMBERS)),
)
_FOR_A_RESULT = ("[{}]", "list({})", "tuple({})", "str({})", "bool({})", "float({})", "-{}")
_FOR_A_LOOP = (
    *(("range({})", ("int",)), ("range(len({}))", _SEQUENCES), ("enumerate({})", _SEQUENCES)),
    *(("{}.items()", ("dict",)), ("{}.values()", ("dict",)), ("{}.split()", ("str",))),
)


def one_more_or_less(code: Code, node: ast.AST) -> Iterator[Edit]:
    if _is_value(code, node) and not _is_term(code, node):
        for sign in "+-":
            yield _wrapped(code, "one more or less", node, f"({{}} {sign} 1)", ("int",))


def part_of(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An item for its list, or a field for its item; and the other way round."""
    if not _is_value(code, node) or isinstance(code.parents[node], ast.Attribute):
        return
    # To cut an item off an answer only makes up for the line that put it in.
    is_answer = isinstance(code.parents[node], ast.Return)
    for form, fits in _PARTS:
        yield _wrapped(code, "part", node, form, ("str",) if is_answer and ":" in form else fits)
    match node:
        case ast.Subscript(value=whole, slice=index):
            yield replacing(code, "part", node, whole)
            if not isinstance(index, ast.Slice | ast.Constant):
                yield replacing(code, "part", node, index)
                yield replacing(code, "part", index, f"{code.text_of(index)}:")
        case ast.Name():
            for name in _indexed(code, node):
                yield _wrapped(code, "part", node, f"{name}[{{}}]", ("int", "str"))


def along_a_chain(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`node` for `node.next`, or the other way round."""
    if not _is_value(code, node) or not isinstance(node, ast.Name | ast.Attribute):
        return
    text = ast.unparse(node)
    for step in find(code.function_at(node.lineno) or code.tree, ast.Assign):
        match step:
            case ast.Assign([ast.Name(id=name)], ast.Attribute(ast.Name(id=same)) as following):
                ends = {name: ast.unparse(following), ast.unparse(following): name}
                if name == same and text in ends and node is not following:
                    yield replacing(code, "part", node, ends[text])


def converted(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not _is_value(code, node):
        return
    match code.parents[node]:
        case ast.For(iter=items) | ast.comprehension(iter=items) if items is node:
            yield from (_wrapped(code, "conversion", node, *each) for each in _FOR_A_LOOP)
        case ast.Return():
            yield from (_wrapped(code, "conversion", node, each) for each in _FOR_A_RESULT)
        case ast.BinOp(op=ast.Add()) | ast.AugAssign(op=ast.Add()):
            yield from (_wrapped(code, "conversion", node, each) for each in ("[{}]", "({},)"))
            yield _wrapped(code, "conversion", node, "str({})", _NUMBERS)
    if not isinstance(code.parents[node], ast.Subscript) and callee(code.parents[node]) != "len":
        yield from (_wrapped(code, "conversion", node, *each) for each in _CONVERSIONS)


def copied(code: Code, node: ast.AST) -> Iterator[Edit]:
    parent = code.parents.get(node)
    is_only_read = isinstance(parent, ast.Subscript | ast.Compare) or callee(parent) == "len"
    is_kept = isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and not is_only_read
    if is_kept and _is_value(code, node) and not isinstance(parent, ast.Attribute):
        yield _wrapped(code, "conversion", node, "{}.copy()", ("list", "dict", "set"))


def best_so_far(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A value that is stored only if it beats the old one, or zero."""
    match code.parents.get(node):
        case ast.Assign(targets=[target], value=value) if value is node and _is_value(code, node):
            old = code.text_of(target)
            for form in (f"max({old}, {{}})", f"min({old}, {{}})", "max(0, {})"):
                yield _wrapped(code, "function", node, form, _NUMBERS)
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
        old, new = ast.unparse(node.target), ast.unparse(node.value)
        yield replacing(code, "function", node, f"{old} = max({old}, {new})")


def guarded(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A condition that first looks whether what it takes an item from has that item."""
    if getattr(code.parents.get(node), "test", None) is not node:
        return
    for lookup in find(node, ast.Subscript):
        owner, index = code.text_of(lookup.value), code.text_of(lookup.slice)
        is_fixed = not find(lookup.slice, ast.Name)
        has_it = f"len({owner})" if is_fixed else f"({index}) < len({owner})"
        for form in (f"{has_it} and {{}}", f"not {has_it} or {{}}"):
            yield _wrapped(code, "condition", node, form)


def any_variable(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Another variable of the function, or another attribute of `self`."""
    if isinstance(node, ast.Attribute | ast.Subscript) and _is_read(node):
        yield from (replacing(code, "variable", node, each) for each in _taken_from(code, node))
    match node:
        case ast.Name(id=name) if name in (names := _variables(code, node)):
            if not isinstance(code.parents[node], ast.For | ast.comprehension) or _is_read(node):
                yield from (replacing(code, "variable", node, n) for n in sorted(names - {name}))
        case ast.Attribute(value=ast.Name(id="self")) if callee(code.parents[node]) != node.attr:
            owner = next((n for n in code.ancestors(node) if isinstance(n, ast.ClassDef)), node)
            stored = {n.attr for n in find(owner, ast.Attribute) if not _is_read(n)}
            for other in sorted(stored - {node.attr}):
                yield replacing(code, "variable", node, f"self.{other}")


def usual_constant(code: Code, node: ast.AST) -> Iterator[Edit]:
    """The values that code tends to start from, or to give for a simplest case."""
    is_whole = isinstance(code.parents.get(node), ast.Assign | ast.Return)
    others: list[str] = []
    match node:
        case _ if node in getattr(code.parents.get(node), "keys", ()):
            pass
        case ast.Constant(value=bool()):
            others = ["None"] if is_whole else []
            if isinstance(code.parents[node], ast.Return):  # only if nothing is left
                others += (f"not {each}" for each in sorted(_variables(code, node))[:8])
        case ast.Constant(value=int() | float()):
            others = ["0", "1", "-1", *sorted(_variables(code, node))[:8]]
        case ast.Constant(value=str(text)) if text.lstrip("-").isdigit() or text in (
            "True",
            "False",
        ):
            others = [text]
        case ast.Constant(value=str()):
            others = ["''", "' '"]
        case ast.Constant(value=None) if is_whole:
            others = ["0", "False", "True", "[]", "''"]
        case ast.List(elts=[]) | ast.Tuple(elts=[]) | ast.Dict(keys=[]) if is_whole:
            others = ["[]", "()", "{}", "set()", "''", "0", "[[]]", *sorted(_variables(code, node))]
    yield from (replacing(code, "constant", node, each) for each in others)


def _taken_from(code: Code, part: ast.expr) -> Iterator[str]:
    """The variables above it that got their value from this attribute or item."""
    for each in find(code.function_at(part.lineno) or code.tree, ast.Assign):
        source = getattr(each.value, "left", each.value)
        if each.lineno < part.lineno and ast.unparse(source) == ast.unparse(part):
            yield from names_in(each, ast.Store)


def _wrapped(code: Code, kind: str, node: ast.AST, form: str, fits: tuple[str, ...] = ()) -> Edit:
    text = code.text_of(node)
    text = form.replace("{}", text if isinstance(node, ast.Name) else f"({text})")
    return Edit(kind, ((node, text),), fits)


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def _is_value(code: Code, node: ast.AST) -> bool:
    parent = code.parents.get(node)
    is_called = isinstance(parent, ast.Call) and parent.func is node
    is_used = not (is_called or isinstance(parent, ast.Expr))
    return isinstance(node, _VALUES) and _is_read(node) and is_used


def _is_term(code: Code, node: ast.AST) -> bool:
    """Of a sum, to which one can be added as a whole."""
    parent = code.parents[node]
    return isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add | ast.Sub)


def _variables(code: Code, node: ast.AST) -> set[str]:
    functions = [each for each in code.ancestors(node) if isinstance(each, ast.FunctionDef)]
    return (
        set[str]().union(*map(variables_of, functions)) - {"self"} if functions else code.variables
    )


def _indexed(code: Code, node: ast.AST) -> list[str]:
    """The variables that the function around a node indexes, measures or goes through."""
    around = next((n for n in code.ancestors(node) if isinstance(n, ast.FunctionDef)), code.tree)
    owners = [each.value for each in find(around, ast.Subscript)]
    owners += (each.iter for each in find(around, ast.For))
    owners += (n for call in find(around, ast.Call) if callee(call) == "len" for n in call.args)
    return sorted({each.id for each in owners if isinstance(each, ast.Name)})
