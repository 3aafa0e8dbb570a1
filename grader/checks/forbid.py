"""The check for `forbid`. It goes by what a name refers to, and not by its spelling."""

import ast
import builtins
from collections.abc import Iterator

from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.code.scopes import Scope, scoped_nodes
from grader.code.tree import defined_in
from grader.core.result import Violation
from grader.core.submission import Place, Submission
from grader.sandbox.sandbox import Sandbox

_IMPORTERS = frozenset({"builtins.__import__", "importlib.import_module", "importlib.__import__"})
_EVALUATORS = frozenset({"builtins.eval", "builtins.exec", "builtins.compile"})
_ATTRIBUTE_GETTERS = frozenset({"operator.methodcaller", "operator.attrgetter"})
_DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.Tuple, ast.ListComp, ast.DictComp, ast.SetComp)
_MAX_HOPS = 6


class ForbidCheck:
    def __init__(self, rules: tuple[str, ...]) -> None:
        self._rules = rules

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        return Judgement(violations=find_violations(submission, self._rules))


def find_violations(submission: Submission, rules: tuple[str, ...]) -> tuple[Violation, ...]:
    trees = {source: syntax.parse(source.text) for source in submission.sources}
    own = _OwnCode(submission, [tree for tree in trees.values() if tree])
    found = {
        Violation(rule=rule, place=Place(file=source.file, line=line))
        for source, tree in trees.items()
        if tree
        for line, use in own.uses(tree)
        for rule in rules
        if _breaks(rule, use)
    }
    return tuple(sorted(found, key=lambda each: (each.place.file, each.place.line, each.rule)))


def _breaks(rule: str, use: str) -> bool:
    """A use is a keyword, `.method`, `import module`, or a dotted name not the student's."""
    if rule.startswith("import "):
        return f"{use}.".startswith(f"{rule}.")
    if use == f".{rule}" and not hasattr(builtins, rule):
        return any(hasattr(kind, rule) for kind in (list, dict, set, str))  # `sort` for `.sort`
    if rule.startswith(".") or use.startswith((".", "import ")):
        return use == rule
    return f".{use}".endswith(f".{rule}")


class _OwnCode:
    """Tells what the student defined from what came with Python."""

    def __init__(self, submission: Submission, trees: list[ast.Module]) -> None:
        self.modules = {helper.module for helper in submission.helpers}
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self.top_level = {getattr(node, "name", "") for tree in trees for node in tree.body}
        self.attribute_values: dict[str, list[ast.expr]] = {}
        classes = (node for node in nodes if isinstance(node, ast.ClassDef))
        self.attributes = {name for each in classes for name in defined_in(each)}
        for node in nodes:
            match node:
                case (
                    ast.Assign(targets=[ast.Attribute(attr=name)], value=value)
                    | ast.AnnAssign(target=ast.Attribute(attr=name), value=ast.expr() as value)
                ):
                    self.attributes.add(name)
                    self.attribute_values.setdefault(name, []).append(value)

    def uses(self, tree: ast.Module) -> Iterator[tuple[int, str]]:
        for node, scope in scoped_nodes(tree):
            for use in self._uses_at(node, scope):
                yield getattr(node, "lineno", 1), use

    def _uses_at(self, node: ast.AST, scope: Scope) -> Iterator[str]:
        if not _is_main_guard(node):
            keywords = syntax.STATEMENTS.items()
            yield from (word for word, kinds in keywords if isinstance(node, kinds))
        match node:
            case ast.Import(names=aliases):
                yield from (f"import {alias.name}" for alias in aliases)
            case ast.ImportFrom(module=str(module), names=aliases, level=0):
                yield from (f"import {module}.{alias.name}" for alias in aliases)
            case ast.Name(ctx=ast.Load()):
                yield from self._foreign(node, scope, hops=0)
            case ast.Attribute(value=owner, attr=name, ctx=ast.Load()):
                yield from self._foreign(node, scope)
                if self._is_foreign_method(owner, name, scope):
                    yield f".{name}"
            case ast.Subscript(slice=ast.Constant(value=str())):
                yield from self._foreign(node, scope)
                if "sys.modules" in self._foreign(node.value, scope):
                    yield f"import {_constant_text(node.slice)}"
            case ast.Call(args=[_, *_]):
                yield from self._foreign(node, scope)
                yield from self._uses_by_text(node, scope)

    def _uses_by_text(self, call: ast.Call, scope: Scope) -> Iterator[str]:
        """What is reached through a name or code written as a string."""
        callee = self._foreign(call.func, scope)
        first, *rest = map(_constant_text, call.args)
        if callee & _IMPORTERS:
            yield f"import {first}"
        elif callee & _ATTRIBUTE_GETTERS:
            yield f".{first}"
        elif "builtins.getattr" in callee and rest:
            if self._is_foreign_method(call.args[0], rest[0], scope):
                yield f".{rest[0]}"
        elif callee & _EVALUATORS and (tree := syntax.parse(first.strip())):
            own = {f"builtins.{name}" for name in self.top_level}
            yield from (use for _, use in self.uses(tree) if use not in own)

    def _foreign(self, node: ast.AST, scope: Scope, hops: int = _MAX_HOPS) -> set[str]:
        """The dotted names from outside the submission that this expression may stand for."""
        match node:
            case ast.Name():
                origins = scope.origins(node)
                names = {origin for origin in origins if isinstance(origin, str)}
                if any(self._is_own(name) for name in names):
                    return set()
                for value in origins[:3] if hops else ():
                    if isinstance(value, ast.Name | ast.Attribute | ast.Call):
                        names |= self._foreign(value, scope, hops - 1)
                return {name for name in names if _may_exist(name)}
            case ast.Attribute(value=owner, attr="__dict__") if hops:
                return self._foreign(owner, scope, hops - 1)
            case ast.Attribute(value=owner, attr=name) if hops:
                return {f"{base}.{name}" for base in self._foreign(owner, scope, hops - 1)}
            case ast.Subscript(value=owner, slice=key) if hops and _constant_text(key):
                bases = self._foreign(owner, scope, hops - 1)
                paths = (f"{base}.{_constant_text(key)}" for base in bases)
                return {path.removeprefix("sys.modules.") for path in paths}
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
        return dotted in self.modules or (module in self.modules and name in self.top_level)

    def _is_foreign_method(self, owner: ast.expr, name: str, scope: Scope) -> bool:
        origins = scope.origins(owner) if isinstance(owner, ast.Name) else [owner]
        if any(origin in self.modules for origin in origins):
            return False
        if name not in self.attributes:
            return True
        # The student has a method of this name too. Give no zero unless this is surely another.
        if isinstance(owner, ast.Attribute):
            origins = list(self.attribute_values.get(owner.attr, []))
        return bool(origins) and all(self._is_foreign_object(each, scope) for each in origins)

    def _is_foreign_object(self, origin: str | ast.AST, scope: Scope) -> bool:
        if isinstance(origin, ast.Call):
            return bool(self._foreign(origin.func, scope) - {"builtins.super", "builtins.type"})
        return isinstance(origin, (str, ast.Constant, *_DISPLAYS)) and not (
            isinstance(origin, ast.Constant) and origin.value is None
        )


def _is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
    return False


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
