"""What the source of a submission says that it uses."""

import ast
import builtins
import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from importlib import import_module
from typing import NamedTuple

from grader.checks.forbid.type_names import is_class, only_names_a_type
from grader.code import syntax
from grader.code.names import is_main_guard
from grader.code.scopes import Scope, scoped_nodes
from grader.code.tree import DEFINITIONS, defined_in

_IMPORTERS = frozenset({"builtins.__import__", "importlib.import_module", "importlib.__import__"})
_EVALUATORS = frozenset({"builtins.eval", "builtins.exec", "builtins.compile"})
_ATTRIBUTE_GETTERS = frozenset({"operator.methodcaller", "operator.attrgetter"})
_DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.Tuple, ast.ListComp, ast.DictComp, ast.SetComp)
# These give no objects whose methods could be taken for those of a list, a text and the like.
_PLAIN_MODULES = frozenset(
    "__future__ abc bisect collections copy dataclasses doctest enum functools heapq itertools "  # noqa: SIM905
    "math operator random string sys typing".split()
)
_WITH_ANSWERS = _PLAIN_MODULES | {"calendar", "cmath", "statistics"}  # and safe to import here
_MAX_HOPS = 6


class Certainty(Enum):
    CERTAIN = auto()
    LIKELY = auto()  # it counts if it is seen to run, and is flagged if it never runs
    POSSIBLE = auto()  # it counts if it is seen to run


class Use(NamedTuple):
    node: ast.AST
    line: int
    # A keyword, `.method`, `import module`, or a dotted name that is not the student's. It is
    # empty for what could be anything, such as a name that is put together at run time.
    what: str
    certainty: Certainty = Certainty.CERTAIN


class Uses:
    def __init__(self, trees: Collection[ast.Module], modules: Collection[str]) -> None:
        """`modules` are the names of the student's own."""
        self._modules = {part for name in modules for part in (name, name.partition(".")[0])}
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._top_level = {getattr(node, "name", "") for tree in trees for node in tree.body}
        self._classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
        self._attribute_values: dict[str, list[ast.expr]] = {}
        self._attributes = {name for each in self._classes.values() for name in defined_in(each)}
        for node in nodes:
            match node:
                case (
                    ast.Assign(targets=[ast.Attribute(attr=name)], value=value)
                    | ast.AnnAssign(target=ast.Attribute(attr=name), value=ast.expr() as value)
                ):
                    self._attributes.add(name)
                    self._attribute_values.setdefault(name, []).append(value)
                case ast.Name(ctx=ast.Store()) if self._is_in_class_body(node):
                    self._attributes.add(node.id)
        imports = (name for node in nodes for name in _imported_by(node))
        tops = {name.partition(".")[0] for name in imports}
        self._has_other_objects = not tops <= _PLAIN_MODULES | self._modules

    def in_file(self, tree: ast.Module, left_out: Collection[ast.AST]) -> Iterator[Use]:
        skipped = {node for each in tree.body if each in left_out for node in ast.walk(each)}
        skipped |= {node for each in tree.body if _is_for_types(each) for node in ast.walk(each)}
        scoped = [pair for pair in scoped_nodes(tree) if pair[0] not in skipped]
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        used = {
            n.id for n, scope in scoped if isinstance(n, ast.Name) and not self._is_type(n, scope)
        }
        hints = (
            getattr(n, field, None) for n in ast.walk(tree) for field in ("annotation", "returns")
        )
        quoted = {word for each in hints if each for word in re.findall(r"\w+", ast.unparse(each))}
        idle = ({name.id for name in names} | quoted) - used  # as in a type hint, or in a test
        for node, scope in scoped:
            line = getattr(node, "lineno", 1)
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from (Use(node, line, what) for what in self._imports(node, idle))
            else:
                yield from _keywords(node)
                yield from (Use(node, line, *found) for found in self._uses_at(node, scope))

    def as_answers(self, tree: ast.Module, asked: Collection[str]) -> Iterator[Use]:
        """After `from math import gcd`, the tests make the call that the student's code lacks."""
        assigned = (n for each in tree.body if isinstance(each, ast.Assign) for n in each.targets)
        lacking = set(asked) - self._top_level - {getattr(each, "id", "") for each in assigned}
        for node in (each for each in tree.body if isinstance(each, ast.ImportFrom)):
            for alias, name in zip(node.names, _imported_by(node), strict=False):
                if alias.name == "*" and node.module in _WITH_ANSWERS:
                    given = lacking.intersection(dir(import_module(node.module)))
                    yield from (Use(node, node.lineno, f"{node.module}.{n}") for n in sorted(given))
                elif (alias.asname or alias.name) in lacking and not self._is_own(name):
                    yield Use(node, node.lineno, name)

    def _imports(self, node: ast.Import | ast.ImportFrom, idle: set[str]) -> Iterator[str]:
        for alias, name in zip(node.names, _imported_by(node), strict=False):
            top = name.partition(".")[0]
            if top != "__future__" and (alias.asname or alias.name.partition(".")[0]) not in idle:
                yield f"import {name}"
                if top not in (*self._modules, "typing"):
                    yield "import"

    def _uses_at(self, node: ast.AST, scope: Scope) -> Iterator[tuple[str, Certainty]]:
        match node:
            case ast.Name(ctx=ast.Load()) if not self._is_type(node, scope):
                names = self._foreign(node, scope, hops=0)
                names |= set(filter(is_class, self._foreign(node, scope)))  # through an alias
                if certainty := self._may_be_built_in(node, scope):
                    names.discard(f"builtins.{node.id}")
                    yield f"builtins.{node.id}", certainty
                yield from ((name, Certainty.CERTAIN) for name in names)
            case ast.Attribute(value=owner, attr=name, ctx=ast.Load()):
                if not self._is_type(node, scope):
                    yield from ((each, Certainty.CERTAIN) for each in self._foreign(node, scope))
                if certainty := self._is_foreign_method(owner, name, scope, self._is_called(node)):
                    yield f".{name}", certainty
            case ast.Subscript(slice=ast.Constant(value=str())):
                yield from ((each, Certainty.CERTAIN) for each in self._foreign(node, scope))
                if "sys.modules" in self._foreign(node.value, scope):
                    yield f"import {_constant_text(node.slice)}", Certainty.CERTAIN
            case ast.Call(args=[_, *_]):
                yield from ((each, Certainty.CERTAIN) for each in self._foreign(node, scope))
                yield from self._uses_by_text(node, scope)

    def _uses_by_text(self, call: ast.Call, scope: Scope) -> Iterator[tuple[str, Certainty]]:
        """What is reached through a name or code written as a string."""
        callee = self._foreign(call.func, scope)
        first, *rest = map(_constant_text, call.args)
        if callee & _IMPORTERS:
            yield from ((each, Certainty.CERTAIN) for each in (f"import {first}", "import"))
        elif callee & _ATTRIBUTE_GETTERS:
            yield f".{first}", Certainty.CERTAIN
        elif "builtins.getattr" in callee and rest:
            if not rest[0]:
                yield "", Certainty.POSSIBLE
            elif certainty := self._is_foreign_method(call.args[0], rest[0], scope, True):
                yield f".{rest[0]}", certainty
        elif callee & _EVALUATORS and not first:
            yield "", Certainty.POSSIBLE
        elif callee & _EVALUATORS and (tree := syntax.parse(first.strip())):
            own = {f"builtins.{name}" for name in self._top_level}
            for use in Uses([tree], self._modules).in_file(tree, ()):
                if use.certainty is Certainty.CERTAIN and use.what not in own:
                    yield use.what, Certainty.CERTAIN

    def _foreign(self, node: ast.AST, scope: Scope, hops: int = _MAX_HOPS) -> set[str]:
        """The dotted names from outside the submission that this expression may stand for."""
        match node:
            case ast.Name():
                origins = scope.origins(node)
                names = {origin for origin in origins if isinstance(origin, str)}
                if any(self._is_own(name) for name in names):
                    return set()
                for value in origins[:3] if hops else ():
                    if isinstance(value, ast.Name | ast.Attribute | ast.Call | ast.Subscript):
                        names |= self._foreign(value, scope.holder(node) or scope, hops - 1)
                return {name for name in names if _may_exist(name)}
            case ast.Attribute(value=owner, attr="__dict__") if hops:
                return self._foreign(owner, scope, hops - 1)
            case ast.Attribute(value=owner, attr=name) if hops:
                return {f"{base}.{name}" for base in self._foreign(owner, scope, hops - 1)}
            case ast.Subscript(value=owner, slice=key) if hops and _constant_text(key):
                bases = self._foreign(owner, scope, hops - 1)
                paths = (f"{base}.{_constant_text(key)}" for base in bases)
                return {path.removeprefix("sys.modules.") for path in paths}
            case ast.Subscript(value=owner) if hops:  # `set[int]` makes a set too
                return set(filter(is_class, self._foreign(owner, scope, hops - 1)))
            case ast.Call(func=function, args=[first, *rest]) if hops:
                callee = self._foreign(function, scope, hops - 1)
                if callee & _IMPORTERS:
                    return {_constant_text(first)}
                if callee & {"builtins.getattr", "builtins.vars"}:
                    suffix = "".join(f".{_constant_text(name)}" for name in rest[:1])
                    return {base + suffix for base in self._foreign(first, scope, hops - 1)}
        return set()

    def _is_own(self, dotted: str) -> bool:
        module, _, name = dotted.rpartition(".")
        is_ours = module in self._modules or module.rpartition(".")[2] in (*self._modules, "None")
        return dotted in self._modules or (is_ours and name in self._top_level)

    def _is_type(self, node: ast.Name | ast.Attribute, scope: Scope) -> bool:
        outer: ast.AST = node
        while isinstance(parent := self._parents.get(outer), ast.Attribute):
            outer = parent
        if not only_names_a_type(outer, self._parents):
            return False
        return any(map(is_class, self._foreign(outer, scope)))

    def _may_be_built_in(self, name: ast.Name, scope: Scope) -> Certainty | None:
        """Until the module's variable of this name is set, if it ever is, Python's own is found."""
        if not (hasattr(builtins, name.id) and name.id in scope.module.bindings):
            return None
        if scope.holder(name) not in (None, scope.module):
            return None
        origins = scope.origins(name)
        parents = (self._parents.get(each) for each in origins if isinstance(each, DEFINITIONS))
        if scope.module.node in parents:
            return None
        has_other = any(
            isinstance(o, str | ast.Lambda) and o != f"builtins.{name.id}" for o in origins
        )
        return Certainty.LIKELY if self._is_called(name) and not has_other else Certainty.POSSIBLE

    def _is_foreign_method(
        self, owner: ast.expr, name: str, scope: Scope, is_called: bool
    ) -> Certainty | None:
        origins = scope.origins(owner) if isinstance(owner, ast.Name) else [owner]
        dotted = self._foreign(owner, scope)
        if any(origin in self._modules for origin in origins):
            return None
        if dotted and all(each.startswith("builtins.") for each in dotted):  # as in `list.pop(x)`
            return Certainty.CERTAIN if all(map(is_class, dotted)) else None
        if dotted and all("." not in each or each == "os.path" for each in dotted):
            return None  # a module's function is no method
        if isinstance(owner, ast.Attribute):
            origins = list(self._attribute_values.get(owner.attr, origins))
        if all(self._is_built_in_object(each, scope) for each in origins):
            return Certainty.CERTAIN
        if not is_called:
            return Certainty.POSSIBLE
        if name not in self._attributes:
            return Certainty.LIKELY if self._has_other_objects else Certainty.CERTAIN
        is_own = getattr(owner, "id", "") == "self" or all(map(self._is_own_object, origins))
        return Certainty.POSSIBLE if is_own else Certainty.LIKELY

    def _is_built_in_object(self, origin: str | ast.AST, scope: Scope) -> bool:
        if isinstance(origin, ast.Call) and getattr(origin.func, "id", "") == "super":
            while scope.parent and not isinstance(scope.node, ast.ClassDef):
                scope = scope.parent
            bases = [self._foreign(each, scope.module) for each in getattr(scope.node, "bases", ())]
            return bool(bases) and all(any(map(is_class, each)) for each in bases)
        if isinstance(origin, ast.Call):
            made_by = self._foreign(origin.func, scope) - {"builtins.type"}
            return any(is_class(each) and not each.startswith("queue.") for each in made_by)
        is_text = isinstance(origin, ast.Constant) and origin.value is not None
        return is_text or isinstance(origin, (ast.JoinedStr, *_DISPLAYS))

    def _is_own_object(self, origin: str | ast.AST) -> bool:
        maker = getattr(origin.func, "id", "") if isinstance(origin, ast.Call) else ""
        return maker in self._classes or maker in ("cls", "super")

    def _is_called(self, node: ast.AST) -> bool:
        return getattr(self._parents.get(node), "func", None) is node

    def _is_in_class_body(self, name: ast.Name) -> bool:
        return isinstance(self._parents.get(self._parents[name]), ast.ClassDef)


def _keywords(node: ast.AST) -> Iterator[Use]:
    for word, kinds in syntax.STATEMENTS.items():
        if isinstance(node, kinds) and not is_main_guard(node):
            yield Use(node, getattr(node, "lineno", 1), word)
    for condition in syntax.conditions_in(node):
        yield Use(condition, condition.lineno, "if")


def _imported_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names=aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module=str(module), names=aliases, level=0):
            return [f"{module}.{alias.name}" for alias in aliases]
    return []


def _is_for_types(statement: ast.stmt) -> bool:
    is_if = isinstance(statement, ast.If) and not statement.orelse
    return is_if and ast.unparse(getattr(statement, "test", statement)) in (
        "TYPE_CHECKING",
        "typing.TYPE_CHECKING",
    )


def _may_exist(dotted: str) -> bool:
    """False for a name that is simply undefined, and so no built-in either."""
    module, _, name = dotted.rpartition(".")
    return module != "builtins" or hasattr(builtins, name)


def _constant_text(node: ast.expr) -> str:
    parts = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        parts.append(node.right)
        node = node.left
    texts = [getattr(part, "value", None) for part in (node, *reversed(parts))]
    return "".join(map(str, texts)) if all(isinstance(text, str) for text in texts) else ""
