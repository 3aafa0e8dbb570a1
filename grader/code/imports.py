"""What a file imports, and the texts in it that may name a file or a folder."""

import ast
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.code import syntax

_BY_NAME = re.compile(r"\b(importlib|__import__|runpy|pkgutil|exec)\b")
_ON_PATH = re.compile(r"\bsys\.path\b|\baddsitedir\b|from sys import .*\bpath\b")
_LONGEST_PATH = 200


class Imports(NamedTuple):
    absolute: list[str]  # every dotted name that an import might load, parents first
    relative: list[str]  # the same for relative imports, as paths from the file's folder
    texts: list[str]
    changes_path: bool
    loads_by_name: bool


def imports_of(source: str) -> Imports:
    found = Imports([], [], [], bool(_ON_PATH.search(source)), bool(_BY_NAME.search(source)))
    tree = syntax.parse(source)
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Import(names=aliases):
                found.absolute.extend(name for each in aliases for name in parents(each.name))
            case ast.ImportFrom(module=module, names=aliases, level=level):
                names = [n for each in aliases for n in parents(f"{module or ''}.{each.name}")]
                if level:
                    found.relative.extend("../" * (level - 1) + n.replace(".", "/") for n in names)
                else:
                    found.absolute.extend(names)
            case ast.Constant(value=str(text)) if 0 < len(text) < _LONGEST_PATH:
                found.texts.append(text.replace("\\", "/"))
            case ast.Call() | ast.BinOp(op=ast.Div()):
                found.texts.extend(_joined(node))
    return found


def imported_names(source: str) -> set[str]:
    """The last part of each name that it may import, even if it is not valid Python."""
    found = imports_of(source)
    names = found.absolute + found.relative + found.texts * found.loads_by_name
    if not names and (lines := re.findall(r"(?m)^(?:from|import) +([\w.]+)", source)):
        names = [] if syntax.parse(source) else lines
    return {re.split(r"[./]", name.removesuffix(".py"))[-1] for name in names}


def parents(dotted: str) -> Iterator[str]:
    parts = list(filter(None, dotted.split(".")))
    return (".".join(parts[: end + 1]) for end in range(len(parts)))


def _joined(node: ast.Call | ast.BinOp) -> list[str]:
    """The path in `os.path.join(here, "..", "lib")`, or in `here / "src" / "lib"`."""
    parts: list[ast.expr] = []
    while isinstance(node, ast.BinOp):
        parts.insert(0, node.right)
        if not isinstance(node.left, ast.BinOp):
            break
        node = node.left
    values = (getattr(each, "value", None) for each in parts or getattr(node, "args", []))
    texts = [each for each in values if isinstance(each, str) and len(each) < _LONGEST_PATH]
    return [posixpath.join(*texts)] if len(texts) > 1 else []
