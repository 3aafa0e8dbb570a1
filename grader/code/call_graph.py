"""Which of a project's own functions each of them may call."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from grader.code.names import bound_by, is_common_method
from grader.code.scopes import Origin, Scope, scoped_nodes
from grader.code.tree import FUNCTIONS, callee, is_setter, nodes_in
from grader.core.submission import Source

CALLABLES = (*FUNCTIONS, ast.Lambda)
_MAKING = ("__new__", "__init__", "__post_init__")


class CallGraph:
    def __init__(
        self, trees: Mapping[Source, ast.Module], homes: Iterable[tuple[str, str]] = ()
    ) -> None:
        """The main file comes first, unless `homes` has a name with another file."""
        self._homes = dict(homes)
        self.trees = list(trees.values())
        self.source_of = {node: file for file, tree in trees.items() for node in nodes_in(tree)}
        self.parents = {kid: node for node in self.source_of for kid in ast.iter_child_nodes(node)}
        self._scopes = {node: at for tree in trees.values() for node, at in scoped_nodes(tree)}
        self._tops = [dict(bound_by(tree.body)) for tree in trees.values()]
        self._modules = {each.module.rpartition(".")[2] for each in trees}
        self._methods: dict[str, list[ast.AST]] = {}
        for node in self.source_of:
            if isinstance(node, FUNCTIONS) and isinstance(self.parents[node], ast.ClassDef):
                self._methods.setdefault(node.name, []).append(node)

    def named(self, name: str) -> list[ast.AST]:
        """The function or class that a test would get; else the methods of that name."""
        owner, _, own = name.rpartition(".")
        if owner:
            classes = [each for each in self.named(owner) if isinstance(each, ast.ClassDef)]
            methods = (n for each in classes if (n := self.methods_of(each).get(own)))
            return [each for method in methods for each in self._with_getter(method)]
        for bound in self._bindings(name):
            if isinstance(bound, (*CALLABLES, ast.ClassDef)):
                return [bound]
            if value := self._value_given_to(bound):  # as in `fib = cache(_fib)`
                used = [n for each in nodes_in(value) for n in self.definitions(each)]
                # After `total = total(read())`, `read` is no part of `total`.
                return [each for each in used if getattr(each, "name", "") == name] or used
        return self._methods.get(name, [])

    def _with_getter(self, method: ast.AST) -> list[ast.AST]:
        """A property is all its functions, the getter first."""
        beside = vars(self.parents[method])["body"] if is_setter(method) else [method]
        return [each for each in beside if getattr(each, "name", "") == vars(method)["name"]]

    def value_of(self, name: str) -> ast.expr | None:
        """What a variable at the top of a file is given, as in `total = sum`."""
        return next(map(self._value_given_to, self._bindings(name)), None)

    def held_by(self, name: ast.Name) -> list[ast.AST]:
        """What a variable from outside the functions holds: itself, in a table, or in a partial."""
        values = (each for each in self._origins(name) if isinstance(each, ast.expr))
        found: list[ast.AST] = [each for each in values if not self.function_around(each)]
        for each in found:
            if isinstance(each, ast.Dict | ast.List | ast.Tuple) or callee(each) == "partial":
                found += ast.iter_child_nodes(each)
        return found

    def lineage(self, cls: ast.ClassDef) -> list[ast.ClassDef]:
        """The class, and then those of its bases that are the project's own."""
        found = [cls]
        for each in found:
            bases = (node for base in each.bases for node in self.definitions(base))
            found += [n for n in bases if isinstance(n, ast.ClassDef) and n not in found]
        return found

    def methods_of(self, cls: ast.ClassDef) -> dict[str, ast.AST]:
        """With those that it inherits."""
        members = (node for each in reversed(self.lineage(cls)) for node in each.body)
        return {node.name: node for node in members if isinstance(node, FUNCTIONS)}

    def within(self, roots: Iterable[ast.AST]) -> set[ast.AST]:
        """Every node of these, and of the helpers that they mention."""
        found: set[ast.AST] = set()
        unread = list(roots)
        while unread:
            if (root := unread.pop()) not in found:
                found.update(nodes := nodes_in(root))
                unread += (each for node in nodes for each in self._brought_in_by(node))
        return found

    def function_around(self, node: ast.AST) -> ast.AST | None:
        while node in self.parents:
            if isinstance(node := self.parents[node], CALLABLES):
                return node
        return None

    def recursive_calls(self) -> list[ast.Call]:
        """Those that certainly lead back to the function that they are in."""
        calls = [
            (call, self.function_around(call), target)
            for call in self.source_of
            if isinstance(call, ast.Call)
            for target in self._certainly_called_by(call)
        ]
        callees: dict[ast.AST | None, set[ast.AST]] = {}
        for _, caller, target in calls:
            callees.setdefault(caller, set()).add(target)

        def reached_from(start: ast.AST) -> set[ast.AST]:
            found, unread = {start}, [start]
            while unread:
                found |= (new := callees.get(unread.pop(), set()) - found)
                unread += new
            return found

        reached = {target: reached_from(target) for target in {each[2] for each in calls}}
        return [call for call, caller, target in calls if caller in reached[target]]

    def _bindings(self, name: str) -> list[ast.AST]:
        """In the order that a test tries them: a variable goes after a definition."""
        found = (top[name] for top in self._tops if name in top)
        home = self._homes.get(name)
        return sorted(found, key=lambda n: (self.source_of[n].file != home, type(n) is ast.Name))

    def _value_given_to(self, bound: ast.AST) -> ast.expr | None:
        value = getattr(self.parents[bound], "value", None)
        return value if isinstance(value, ast.expr) else None

    def _certainly_called_by(self, call: ast.Call) -> list[ast.AST]:
        match call.func:
            case ast.Name():  # of two definitions, the last counts
                return [n for n in self.definitions(call.func)[-1:] if type(n) is not ast.ClassDef]
            case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name):
                owner = self.parents.get(self.function_around(call) or call)
                return [n for n in self._methods.get(name, ()) if self.parents[n] is owner][-1:]
        return []

    def _brought_in_by(self, node: ast.AST) -> Iterator[ast.AST]:
        for each in self.definitions(node)[-1:]:
            if isinstance(each, ast.ClassDef):
                yield from (n for name, n in self.methods_of(each).items() if name in _MAKING)
            else:
                yield each
        if isinstance(node, ast.Name):  # another name for something, as after `order = sorted`
            yield from (n for n in self._origins(node) if isinstance(n, ast.Name | ast.Attribute))
            imports = (top.get(node.id) for top in self._tops)
            if any(isinstance(each, str) for each in self._origins(node)):
                yield from (n for n in imports if isinstance(n, ast.Import | ast.ImportFrom))
        elif isinstance(node, ast.Attribute):
            is_own = getattr(node.value, "id", "") in ("self", "cls")
            if is_own or not is_common_method(node.attr):
                yield from self._methods.get(node.attr, ())

    def definitions(self, node: ast.AST) -> list[ast.AST]:
        """The functions and classes that this name may stand for."""
        origins: list[Origin] = []
        if isinstance(node, ast.Name):
            origins = self._origins(node)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            origins = [f"{n}.{node.attr}" for n in self._origins(node.value) if isinstance(n, str)]
        found = (self._imported(each) if isinstance(each, str) else each for each in origins)
        return [each for each in found if isinstance(each, (*CALLABLES, ast.ClassDef))]

    def _origins(self, name: ast.Name) -> list[Origin]:
        scope: Scope | None = self._scopes.get(name)
        return scope.origins(name) if scope and isinstance(name.ctx, ast.Load) else []

    def _imported(self, dotted: str) -> ast.AST | None:
        module, _, name = dotted.rpartition(".")
        found = (top.get(name) for top in self._tops if module.rpartition(".")[2] in self._modules)
        return next((each for each in found if isinstance(each, (*CALLABLES, ast.ClassDef))), None)
