"""Find out what the names in a module refer to."""

import ast
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# Where a name got its value: the dotted name of an import, or the node that binds it.
Origin = str | ast.AST


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None" = None) -> None:
        self.node = node
        self.parent = parent
        self.module: Scope = parent.module if parent else self
        self.bindings: dict[str, list[tuple[Origin, tuple[int, int]]]] = {}
        self.declared_global: set[str] = set()
        self.star_imports: list[str] = []

    def origins(self, name: ast.Name) -> list[Origin]:
        """All that the name may refer to here. A built-in is `builtins.NAME`."""
        if found := self._find(name):
            return found[1]
        starred = [f"{module}.{name.id}" for module in self.module.star_imports]
        return [*starred, "builtins" if name.id == "__builtins__" else f"builtins.{name.id}"]

    def holder(self, name: ast.Name) -> "Scope | None":
        """The scope that defines the name, as it is seen from here."""
        return found[0] if (found := self._find(name)) else None

    def _find(self, name: ast.Name) -> "tuple[Scope, list[Origin]] | None":
        scope: Scope | None = self
        at_once = True  # whether this code runs as its enclosing scope does, and not later
        while scope:
            is_visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            bindings = scope.bindings.get(name.id, []) if is_visible else []
            if at_once and not isinstance(scope.node, _FUNCTIONS + _COMPREHENSIONS):
                # In `sorted = sorted`, the name on the right is still the built-in.
                bindings = [each for each in bindings if each[1] <= (name.lineno, name.col_offset)]
            if bindings:
                return scope, [origin for origin, _ in bindings]
            at_once = at_once and not isinstance(scope.node, _FUNCTIONS)
            scope = scope.parent
        return None

    def bind(self, name: str, origin: Origin, node: ast.AST) -> None:
        """The binding holds from the end of `node`."""
        end = (getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0))
        if name in self.declared_global:
            self.module.bindings.setdefault(name, []).append((origin, (0, 0)))
        else:
            self.bindings.setdefault(name, []).append((origin, end))


def scoped_nodes(tree: ast.Module) -> list[tuple[ast.AST, Scope]]:
    """Every node but the type hints, with the scope that it is evaluated in."""
    found = []
    unvisited: list[tuple[ast.AST, Scope, ast.AST]] = [(tree, Scope(tree), tree)]
    while unvisited:
        node, scope, parent = unvisited.pop()
        found.append((node, scope))
        _record_binding(node, scope, parent)
        unvisited += reversed([(child, inner, node) for child, inner in _children(node, scope)])
    return found


def _children(node: ast.AST, scope: Scope) -> Iterator[tuple[ast.AST, Scope]]:
    opens_scope = isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef))
    inner = Scope(node, scope) if opens_scope else scope
    if isinstance(node, _FUNCTIONS):
        for parameter in ast.walk(node.args):
            if isinstance(parameter, ast.arg):
                inner.bind(parameter.arg, parameter, parameter)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if not isinstance(child, ast.AST):
                continue
            if field in ("annotation", "returns") and not _runs_code(child):
                continue
            # Defaults, decorators and base classes are evaluated outside what they belong to.
            yield child, inner if field == "body" or isinstance(node, _COMPREHENSIONS) else scope


def _runs_code(annotation: ast.AST) -> bool:
    return any(isinstance(node, ast.Call | ast.NamedExpr) for node in ast.walk(annotation))


def _record_binding(node: ast.AST, scope: Scope, parent: ast.AST) -> None:
    match node:
        case ast.Global(names=names):
            scope.declared_global.update(names)
        case ast.Import(names=aliases):
            for alias in aliases:
                top = alias.name.partition(".")[0]
                scope.bind(alias.asname or top, alias.name if alias.asname else top, node)
        case ast.ImportFrom(module=module, names=[ast.alias(name="*")]):
            scope.module.star_imports.append(module or "")
        case ast.ImportFrom(module=module, names=aliases):
            for alias in aliases:
                scope.bind(alias.asname or alias.name, f"{module}.{alias.name}", node)
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            scope.bind(name, node, node)
        case ast.ExceptHandler(name=str(name)):
            scope.bind(name, node, node.type or node)
        case ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
            scope.bind(name, node, node)
        case ast.Name(id=name, ctx=ast.Store()):
            if isinstance(parent, ast.Assign | ast.AnnAssign | ast.NamedExpr) and parent.value:
                scope.bind(name, parent.value, parent)
            else:
                scope.bind(name, node, node)
