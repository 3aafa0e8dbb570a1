"""Readers for the plain kinds of value that a key can hold."""

import keyword
import math
import textwrap
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.code import syntax
from grader.core.spelling import suggest
from grader.formats.spec.data import bare_text, read_data
from grader.formats.yaml_nodes import Node

# Keys that exist, and are often put too deep.
_HOMES = MappingProxyType(
    {
        **dict.fromkeys(("functions", "limits", "packages"), "at the top of the spec"),
        "files": "at the top of the spec; one case has `reads`",
        "reads": "in a case; `files`, at the top of the spec, holds for all of them",
        "forbid": "at the top of the spec, or under a group's `rules`",
        "setup": "in the group, or at the top; one case has `given`",
        "points": "in the group; under `scoring: share`, a case has a `weight`",
        "scoring": "in the group",
    }
)
_USUAL_ALIASES = MappingProxyType(
    {"np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "sns": "seaborn"}
)


class Field(NamedTuple):
    """How a key's value is read, and what an editor should know of it."""

    read: Callable[[Node, str], Any]  # takes the value's node and the key's name
    schema: Mapping[str, object]

    def __call__(self, node: Node, name: str) -> Any:
        return self.read(node, name)

    def about(self, description: str) -> "Field":
        return self._replace(schema={"description": description, **self.schema})


def field(**schema: object) -> Callable[[Callable[[Node, str], Any]], Field]:
    return lambda read: Field(read, schema)


DOTTED_NAME = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
# Whatever stands there is taken as typed, so `message: 404` is text too.
_TEXT = ("string", "number", "boolean", "null")
_EXACT_TEXTS = ("message", "prints", "stdin", "stderr", "dialogue", "reads", "writes")


class SpecSection(NamedTuple):
    """A mapping that was read: each key's value, and the key's node for error messages."""

    node: Node
    values: dict[str, Any]
    keys: dict[str, Node]


def section(what: str, *required: str, **readers: Field) -> Field:
    """A mapping with these keys. Whoever uses it checks the `required` ones, and can say more."""
    properties = {key: each.schema for key, each in readers.items()}
    listed = f"its keys are {', '.join(readers)}"

    @field(type="object", properties=properties, additionalProperties=False, required=required)
    def read(node: Node, name: str) -> SpecSection:
        if node.kind != "mapping":
            raise node.error(f"{what} must be a mapping, with a space after each colon; {listed}")
        entry = SpecSection(node, {}, {})
        for key, value in node.children:
            if key.text in entry.keys:
                cause = f"duplicate key `{key.text}` (first on line {entry.keys[key.text].line})"
                raise key.error(f"{cause}; remove one, or start a new item with `- `")
            if key.text not in readers:
                home = _HOMES.get(key.text) if what in ("a group", "a case", "a step") else None
                advice = f"it goes {home}" if home else suggest(key.text, readers) or listed
                raise key.error(f"unknown key `{key.text[:60]}` in {what}; {advice}")
            entry.keys[key.text] = key
            entry.values[key.text] = readers[key.text](value, key.text)
        return entry

    return read


def list_of(read_item: Field) -> Field:
    @field(type=["array", "null"], items=read_item.schema)
    def read(node: Node, name: str) -> tuple[Any, ...]:
        if node.kind != "list" and not node.is_blank:
            raise node.error(f"`{name}` must be a list: write [a, b], or start each item with `- `")
        return tuple(read_item(item, name) for item in node.children)

    return read


def one_of(*choices: str) -> Field:
    @field(enum=choices)
    def read(node: Node, name: str) -> str:
        if node.text.lower() not in choices:
            raise node.error(f"`{name}` must be {' or '.join(choices)}")
        return node.text.lower()

    return read


def number(least: float, most: float = math.inf) -> Field:
    @field(type="number", minimum=least, maximum=min(most, 1e12))
    def read(node: Node, name: str) -> float:
        value = read_data(node._replace(style="") if node.text[:1].isdigit() else node)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise node.error(f"`{name}` must be a number such as 2 or 0.5, without a unit")
        if not least <= value <= min(most, 1e12):
            bounds = f"at least {least:g}" if math.isinf(most) else f"from {least:g} to {most:g}"
            raise node.error(f"`{name}` must be a finite number, {bounds}")
        return value

    return read


@field(type=_TEXT)
def text(node: Node, name: str) -> str:
    if node.kind != "scalar" or node.tag not in (None, "tag:yaml.org,2002:str"):
        raise node.error(f"`{name}` must be text; put the whole value in quotes")
    return bare_text(node) if name in _EXACT_TEXTS else node.text


@field()
def data(node: Node, name: str) -> object:
    return read_data(node)


@field(type="string")
def identifier(node: Node, name: str) -> str:
    if not node.text.isidentifier() or keyword.iskeyword(node.text):
        raise node.error(f"`{name}` needs a Python name here, without brackets or parameters")
    return node.text


def python(mode: str) -> Field:
    @field(type=_TEXT)
    def read(node: Node, name: str) -> str:
        if node.kind != "scalar" or node.tag is not None:
            raise node.error(f"`{name}` must be Python; put the whole value in quotes")
        source = textwrap.dedent(node.text).strip()
        if not source and name not in ("setup", "given"):
            raise node.error(f"`{name}` is empty; it needs Python code")
        if error := syntax.compile_error(source, mode):
            raise _not_python(node, name, source, error)
        return source

    return read


def by_real_name(dotted: str) -> str:
    """As `numpy.mean` for `np.mean`. A rule goes by the module, whatever a student calls it."""
    first, dot, rest = dotted.partition(".")
    return _USUAL_ALIASES.get(first, first) + dot + rest if dot else dotted


def _not_python(node: Node, name: str, source: str, error: Exception) -> Exception:
    if node.style == "|":
        node = node._replace(line=node.line + (getattr(error, "lineno", None) or 1))
    if source.startswith(">>>"):
        advice = "drop the >>>, or use `transcript`"
    elif name == "call" and syntax.parse(source):
        advice = "a `call` is one expression; use `run` for a statement"
    elif node.is_bare and node.rest_of_line.startswith(" #"):
        advice = "YAML takes ` #` for the start of a comment, so put the value in quotes"
    else:
        advice = "mend it as you would in a Python file"
    return node.error(f"`{name}` is not valid Python ({syntax.cause_of(error)}); {advice}")
