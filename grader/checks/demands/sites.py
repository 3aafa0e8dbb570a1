"""Where a submission has what a rule names, and whether that is of any use."""

import ast
import builtins
from collections.abc import Collection
from functools import cached_property

from grader.checks.demands.unwritten import has_code
from grader.checks.forbid.finder import Found, Solution
from grader.code.call_graph import CALLABLES, CallGraph
from grader.code.constructs import NODES
from grader.code.effects import only_gives_a_value
from grader.code.names import is_common_method, is_main_guard
from grader.code.syntax import conditions_in
from grader.code.tree import COMPREHENSIONS, FUNCTIONS, find, names_in, nodes_in
from grader.core.exercise import Exercise
from grader.core.script import Lookup
from grader.core.submission import Place

_JUMPS = (ast.Break, ast.Continue)


class Sites:
    def __init__(
        self,
        solution: Solution,
        found: Found,
        exercise: Exercise,
        asked: Collection[str],
        lookup: Lookup,
    ) -> None:
        """`found` has the calls and imports that the rules name. `asked` is what the cases name."""
        self._spellings_of = exercise.spellings_of
        self.graph = CallGraph(solution.trees, lookup.elsewhere)
        self._found = found
        self.asked = asked
        left_out = {node for each in solution.own_tests for node in nodes_in(each)}
        self.nodes = [each for each in self.graph.source_of if each not in left_out]
        self.functions = [each for each in self.nodes if isinstance(each, CALLABLES)]

    def place(self, node: ast.AST) -> Place:
        return Place(file=self.graph.source_of[node].file, line=getattr(node, "lineno", 1))

    def forbidden(self, word: str) -> list[ast.AST]:
        if word == "recursion":
            return list(self._recursive_calls)
        if word == "docstring":
            kinds = (*FUNCTIONS, ast.ClassDef)
            return [n.body[0] for n in self.nodes if isinstance(n, kinds) and ast.get_docstring(n)]
        if word == "type hints":
            hints = (getattr(n, f, None) for n in self.nodes for f in ("annotation", "returns"))
            return list(filter(None, hints))
        if word in NODES and word != "import":
            own = [n for n in self.nodes if isinstance(n, NODES[word]) and not is_main_guard(n)]
            if word == "if":
                own += (each for node in self.nodes for each in conditions_in(node))
            return own
        name = word.removesuffix("()")
        # A student may write a `sqrt` of their own, but not use one that they were asked for.
        own = self._mentions_of_any(name) if name.lstrip(".") in self.asked else []
        return [node for node, each in self._found.certain if each.rule == name] + own

    def indirect(self, word: str) -> list[ast.AST]:
        """The names that lead to it, where it stands outside the function that uses it."""
        if word == "class":
            return self._mentions_of_classes
        direct = set(self.forbidden(word) if word.endswith("()") else ())
        names = (each for each in self.nodes if direct and isinstance(each, ast.Name))
        return [each for each in names if not direct.isdisjoint(self.graph.held_by(each))]

    def required(self, word: str) -> list[ast.AST]:
        """Any of these will do, if it runs."""
        if word == "class":
            return [*self._methods, *self._mentions_of_classes]
        return [each for each in self.written(word) if not self._is_idle(each)]

    def written(self, word: str) -> list[ast.AST]:
        if not word.endswith("()"):
            return self.forbidden(word)
        own = self._mentions_of_any(word.removesuffix("()"))
        return self.forbidden(word) + self.indirect(word) + own

    @cached_property
    def _recursive_calls(self) -> list[ast.Call]:
        kept = set(self.nodes)
        return [each for each in self.graph.recursive_calls() if each in kept]

    @property
    def _methods(self) -> list[ast.AST]:
        return [n for n in self.functions if isinstance(self.graph.parents[n], ast.ClassDef)]

    @property
    def _mentions_of_classes(self) -> list[ast.AST]:
        """One without methods, such as a dataclass, is used where it is named, or tested."""
        classes = [each for each in self.nodes if isinstance(each, ast.ClassDef)]
        named = (node for each in classes for node in self._mentions(each.name))
        used = [n for n in named if not isinstance(self.graph.parents[n], ast.ClassDef)]
        return [n for n in used if not self._is_idle(n)] + [
            each for each in classes if each.name in self.asked and has_code(each)
        ]

    def _mentions_of_any(self, name: str) -> list[ast.AST]:
        return [node for each in self._spellings_of(name) for node in self._mentions(each)]

    def _mentions(self, name: str) -> list[ast.AST]:
        """Of the student's own function, class or method. It can't stand in for one of Python's."""
        own = name.rpartition(".")[2]
        is_pythons = is_common_method(own) if name.startswith(".") else hasattr(builtins, name)
        if (is_pythons and own not in self.asked) or not self.graph.named(name.lstrip(".")):
            return []
        return [
            each
            for each in self.nodes
            if isinstance(each, ast.Name | ast.Attribute) and isinstance(each.ctx, ast.Load)
            if own == (each.id if isinstance(each, ast.Name) else each.attr)
            if self.graph.definitions(each) or (isinstance(each, ast.Attribute) and not is_pythons)
        ]

    def _is_idle(self, node: ast.AST) -> bool:
        """It does nothing, or its value is plainly thrown away."""
        if isinstance(node, ast.For | ast.While | ast.With | ast.If | ast.Try):
            is_empty = all(not has_code(n) or isinstance(n, _JUMPS) for n in node.body)
            # An empty body may go with a head that does the work, as in `while step(): pass`.
            works = isinstance(node, ast.While | ast.If) and find(node.test, ast.Call)
            searches = isinstance(node, ast.For) and self._is_read(node.target)
            return is_empty and not (works or searches or getattr(node, "orelse", None))
        parent = self.graph.parents[node]
        call = parent if isinstance(parent, ast.Call) and parent.func is node else node
        if isinstance(call, ast.Call):
            # In a `try`, it may be there for its error.
            is_tried = isinstance(self.graph.parents.get(self.graph.parents[call]), ast.Try)
            is_unused = self._is_thrown_away(call) and not is_tried
            return is_unused and only_gives_a_value(call, self.graph)
        if isinstance(node, COMPREHENSIONS) and not isinstance(node, ast.GeneratorExp):
            item = (node.value or node.key) if isinstance(node, ast.DictComp) else node.elt
            return not find(item, ast.Call) and self._is_thrown_away(node)
        is_value = isinstance(node, ast.Name | ast.Attribute | ast.Lambda)
        return is_value and self._is_thrown_away(node)

    def _is_thrown_away(self, value: ast.AST) -> bool:
        match self.graph.parents[value]:
            case ast.Expr():
                return True
            case ast.Assign(targets=[ast.Name() as target]):
                return not self._is_read(target)
        return False

    def _is_read(self, target: ast.AST) -> bool:
        names, function = names_in(target, ast.Store), self.graph.function_around(target)
        if function and not find(function, ast.Global) + find(function, ast.Nonlocal):
            return not names.isdisjoint(names_in(function))
        read = (getattr(n, "id", None) or getattr(n, "attr", None) for n in self.nodes if _reads(n))
        return not names.isdisjoint({*read, *self.asked})


def _reads(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)
