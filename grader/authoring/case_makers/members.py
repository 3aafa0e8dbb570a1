"""What a class of the reference offers, and how a test writes the use of each part."""

import ast
import builtins
import keyword
import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from grader.code.call_graph import CallGraph
from grader.code.flow import given_a_value
from grader.code.tree import callee, find, names_in, parameters, returns_a_value

_ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"} | {
    "pow": "**",
    "matmul": "@",
    "and": "&",
    "or": "|",
    "xor": "^",
    "lshift": "<<",
    "rshift": ">>",
}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_BY_FUNCTION = ("str", "repr", "len", "bool", "abs", "int", "float", "complex", "next", "round")
# `{0}` is the object, and `{1}` and `{2}` are arguments. `{rest}` is any that there are.
FORMS = MappingProxyType(
    {
        **{f"__{name}__": f"{{0}} {sign} {{1}}" for name, sign in _ARITHMETIC.items()},
        **{f"__{name}__": f"{{0}} {sign} {{1}}" for name, sign in _COMPARISONS.items()},
        **{f"__r{name}__": f"{{1}} {sign} {{0}}" for name, sign in _ARITHMETIC.items()},
        **{f"__i{name}__": f"{{0}} {sign}= {{1}}" for name, sign in _ARITHMETIC.items()},
        **{f"__{name}__": f"{name}({{0}}{{rest}})" for name in (*_BY_FUNCTION, "format", "divmod")},
        "__neg__": "-{0}",
        "__pos__": "+{0}",
        "__invert__": "~{0}",
        "__contains__": "{1} in {0}",
        "__getitem__": "{0}[{1}]",
        "__setitem__": "{0}[{1}] = {2}",
        "__delitem__": "del {0}[{1}]",
        "__iter__": "list({0})",
        "__reversed__": "list(reversed({0}))",
        "__call__": "{0}({all})",
        "__hash__": "len({{{0}, {1}}})",  # all that a hash must do is agree with `==`
    }
)
ALWAYS_ASKED = ("__str__", "__eq__")  # nobody writes these but for the class's users
ARITHMETIC = frozenset(f"__{name}__" for name in _ARITHMETIC)
REFLECTED = frozenset(f"__r{name}__" for name in _ARITHMETIC)
COMPARING = frozenset({"__hash__", *(f"__{name}__" for name in _COMPARISONS)})


class Member(NamedTuple):
    name: str
    node: ast.FunctionDef | None  # None for an attribute, and for what Python or a decorator makes
    is_attribute: bool = False  # or a property
    is_static: bool = False  # or a class method
    returns_self: bool = False
    makes_another: bool = False  # object of its class
    uses_up: bool = False  # as going over an iterator does

    @property
    def needs(self) -> int:
        """How many arguments, at least."""
        if self.name in COMPARING or not self.node:
            return FORMS.get(self.name, "").count("{1}") + FORMS.get(self.name, "").count("{2}")
        if self.is_attribute:
            return 0
        return max(len(self.parameters) - len(self.node.args.defaults), 0)

    @property
    def parameters(self) -> list[str]:
        """Without `self` or `cls`."""
        if not self.node:
            return []
        return parameters(self.node)["staticmethod" not in _decorators(self.node) :]

    @property
    def gives_a_value(self) -> bool:
        if not self.node:
            return self.name != "__init__"
        is_generator = bool(find(self.node, ast.Yield) or find(self.node, ast.YieldFrom))
        return is_generator or returns_a_value(self.node)

    @property
    def may_change(self) -> bool:
        """Whether it may be there to change the object, and not just to tell about it."""
        if not self.node or self.is_static or self.name in COMPARING:
            return False
        is_command = self.returns_self or self.uses_up or not (self.gives_a_value or self.prints)
        return is_command or any("self" in given_a_value(each) for each in self.node.body)

    @property
    def is_query(self) -> bool:
        """Whether it tells something about an object, and takes no arguments."""
        is_usable = self.name in FORMS or not self.name.startswith("_")
        is_other = self.needs or self.is_static or self.returns_self or self.makes_another
        is_other = is_other or self.uses_up
        return is_usable and (self.gives_a_value or self.is_attribute) and not is_other

    @property
    def prints(self) -> bool:
        return self.node is not None and "print" in names_in(self.node)

    def is_statement(self, arguments: Sequence[object]) -> bool:
        form = FORMS.get(self.name, "")
        is_assignment = "= {" in form and self.name not in COMPARING
        return is_assignment or form.startswith("del ") or (self.is_attribute and bool(arguments))

    def written(self, owner: str, texts: Sequence[str]) -> str:
        """For `__init__` and a static method, the owner is the class."""
        listed = ", ".join(texts)
        if self.name == "__init__":
            return f"{owner}({listed})"
        if form := FORMS.get(self.name):
            is_first = form.startswith("{1} **")
            operands = (f"({n})" if is_first and n.startswith("-") else n for n in texts)
            return form.format(owner, *operands, all=listed, rest=f", {listed}" if texts else "")
        if self.is_attribute:
            return f"{owner}.{self.name}" + (f" = {listed}" if texts else "")
        return f"{owner}.{self.name}({listed})"


class ReferenceClass:
    def __init__(self, graph: CallGraph, node: ast.ClassDef) -> None:
        self.name, self.node = node.name, node
        methods = graph.methods_of(node)
        self.methods = {n: each for n, each in methods.items() if isinstance(each, ast.FunctionDef)}
        self.fields = [
            each
            for owner in reversed(graph.lineage(node))
            for each in owner.body
            if isinstance(each, ast.AnnAssign) and "ClassVar" not in ast.unparse(each.annotation)
        ]
        stored = (n for owner in graph.lineage(node) for n in find(owner, ast.Attribute))
        own = (
            n.attr for n in stored if type(n.ctx) is ast.Store and ast.unparse(n.value) == "self"
        )
        self.attributes = list(dict.fromkeys((*(ast.unparse(n.target) for n in self.fields), *own)))
        assignments = (n for n in node.body if isinstance(n, ast.Assign))
        self.shared = [ast.unparse(each.targets[0]) for each in assignments]  # class attributes

    @property
    def variable(self) -> str:
        name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", self.name).lower()
        is_taken = keyword.iskeyword(name) or hasattr(builtins, name) or name == self.name
        return f"a_{name}" if is_taken or name in ("other", "result") else name

    @property
    def public(self) -> list[str]:
        """The members that a test could use. An iterator's items may never end."""
        found = dict.fromkeys((*self.methods, *self.attributes))
        kept = [each for each in found if each in FORMS or not each.startswith("_")]
        step = self.methods.get("__next__")
        may_end = not step or not names_in(step).isdisjoint(("StopIteration", "next"))
        return [each for each in kept if each != "__iter__" or may_end]

    @property
    def is_plain(self) -> bool:
        """No exception, enumeration or test."""
        bases = " ".join(map(ast.unparse, self.node.bases))
        return not re.search(r"Error|Exception|Enum|Warning|TestCase|Protocol", bases)

    def member(self, name: str) -> Member:
        if not (node := self.methods.get(name)):
            is_called = name.startswith("__") or (
                self.node.bases and name not in (*self.attributes, *self.shared)
            )
            return Member(name, None, is_attribute=not is_called)
        if name == "__iter__" and "__next__" in self.methods:
            return Member(name, node, uses_up=True)
        decorators = " ".join(_decorators(node))
        return Member(
            name,
            node,
            is_attribute=bool(re.search(r"property\b|\.(setter|deleter)", decorators)),
            is_static=bool(re.search("(static|class)method", decorators)),
            returns_self=self._returns_self(node, {name}),
            makes_another=any(callee(n.value) == self.name for n in find(node, ast.Return)),
        )

    def _returns_self(self, method: ast.FunctionDef, seen: set[str]) -> bool:
        for each in find(method, ast.Return):
            match each.value:
                case ast.Name(id="self"):
                    return True
                case ast.Call(func=ast.Attribute(value=ast.Name(id="self"), attr=name)):
                    inner = self.methods.get(name) if name not in seen else None
                    if inner and self._returns_self(inner, seen | {name}):
                        return True
        return False


def classes_in(graph: CallGraph) -> dict[str, ReferenceClass]:
    nodes = (each for each in graph.source_of if isinstance(each, ast.ClassDef))
    outer = [each for each in nodes if isinstance(graph.parents[each], ast.Module)]
    return {each.name: ReferenceClass(graph, each) for each in outer}


def _decorators(function: ast.FunctionDef) -> list[str]:
    return list(map(ast.unparse, function.decorator_list))
