"""Read YAML into nodes that know their line, within limits, and with no guesses about types."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.core.errors import SpecError
from grader.core.files import MIB, read_text

MAX_BYTES = 2 * MIB
MAX_DEPTH = 50
MAX_NODES = 200_000
MAX_CHARACTERS = 16 * MIB


class Node(NamedTuple):
    content: "str | list[Node] | list[tuple[Node, Node]]"
    kind: str  # scalar, list or mapping
    path: Path
    line: int
    tag: str | None = None
    style: str = ""  # of a scalar: '' if bare, else its quote or block sign
    rest_of_line: str = ""  # what follows a bare scalar

    def error(self, message: str) -> SpecError:
        return SpecError(message, self.path, self.line)

    @property
    def origin(self) -> tuple[str, int]:
        return os.path.abspath(self.path), self.line

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else ""

    @property
    def children(self) -> list[Any]:
        return [] if isinstance(self.content, str) else self.content

    @property
    def is_bare(self) -> bool:
        return self.kind == "scalar" and not self.style and self.tag is None

    @property
    def is_blank(self) -> bool:
        return self.is_bare and not self.text


class _Measured(NamedTuple):
    """A node with its size once every alias in it is expanded."""

    node: Node
    depth: int
    nodes: int
    characters: int


def read_document(path: Path, needs: str = "groups") -> Node:
    text = _plain_indentation(read_text(path, MAX_BYTES, SpecError))
    lines = text.split("\n")
    # PyYAML's own composer recurses in C without a limit, so the tree is built from events.
    events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    try:
        return _Composer(path, lines, events).document(needs)
    except yaml.MarkedYAMLError as error:
        raise _explain(error, path, lines) from None
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        raise SpecError("this line holds a control character; remove it", path, line) from None


def _plain_indentation(text: str) -> str:
    """Undo what pasting from a web page does to indentation, and tabs on empty lines."""
    if "\xa0" in text:
        text = re.sub(
            r"(?m)^[ \xa0-]*(\w+\xa0?:\xa0?)?", lambda found: found[0].replace("\xa0", " "), text
        )
    return re.sub(r"(?m)^[ \t]+$", "", text) if "\t" in text else text


class _Composer:
    def __init__(self, path: Path, lines: list[str], events: Iterator[Any]) -> None:
        self.path = path
        self.lines = lines
        self.events = events
        self.anchors: dict[str, _Measured] = {}
        self.nodes = 0
        self.characters = 0
        self.deepest = 0

    def document(self, needs: str) -> Node:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.compose(event, 0)
                if found and not node.is_blank:
                    raise node.error("a spec is one YAML document; remove the `---` above")
                found = found or node
        if found is None or found.is_blank:
            raise SpecError(f"the spec is empty; it needs `{needs}:`", self.path, 1)
        return found

    def compose(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line, depth)
        if event.anchor is None:
            return self._node(event, line, depth)
        nodes, characters, deepest = self.nodes, self.characters, self.deepest
        self.deepest = depth
        node = self._node(event, line, depth)
        self.anchors[event.anchor] = _Measured(
            node, self.deepest - depth, self.nodes - nodes, self.characters - characters
        )
        self.deepest = max(self.deepest, deepest)
        return node

    def _alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self.anchors:
            message = f"*{anchor} refers to no finished &{anchor}; if it is text, put it in quotes"
            raise SpecError(message, self.path, line)
        target = self.anchors[anchor]
        self._count(line, depth + target.depth, target.nodes, target.characters)
        return target.node

    def _node(self, event: Any, line: int, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            self._count(line, depth, 1, len(event.value))
            end: Any = event.end_mark
            rest = "".join(self.lines[end.line : end.line + 1])[end.column : end.column + 40]
            return Node(event.value, "scalar", self.path, line, event.tag, event.style or "", rest)
        self._count(line, depth, 1, 0)
        children = []
        for child in self.events:
            if isinstance(child, yaml.CollectionEndEvent):
                break
            children.append(self.compose(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(children, "list", self.path, line, event.tag)
        pairs = _merged(list(zip(children[::2], children[1::2], strict=True)))
        return Node(pairs, "mapping", self.path, line, event.tag)

    def _count(self, line: int, depth: int, nodes: int, characters: int) -> None:
        self.deepest = max(self.deepest, depth)
        self.nodes += nodes
        self.characters += characters
        if depth > MAX_DEPTH:
            message = f"nested deeper than the limit of {MAX_DEPTH} levels"
            raise SpecError(message, self.path, line)
        if self.nodes > MAX_NODES or self.characters > MAX_CHARACTERS:
            message = (
                f"with its aliases expanded, the spec is past the limit of {MAX_NODES:,} values "
                f"or {MAX_CHARACTERS // MIB} MiB of text; split it, or use fewer aliases"
            )
            raise SpecError(message, self.path, line)


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Apply YAML's `<<` keys. A mapping's own keys win."""
    own = [(key, value) for key, value in pairs if not (key.is_bare and key.text == "<<")]
    for key, value in pairs if len(own) < len(pairs) else ():
        if key.is_bare and key.text == "<<":
            for source in value.children if value.kind == "list" else [value]:
                if source.kind != "mapping":
                    raise key.error("`<<` merges a mapping; if it is text, put it in quotes")
                taken = {name.text for name, _ in own}
                own += [pair for pair in source.children if pair[0].text not in taken]
    return own


def _explain(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> SpecError:
    problem, context = error.problem or "", error.context or ""
    # An unclosed quote or bracket is noticed late, and is mended where it was opened.
    opened_earlier = "quoted" in context or "flow" in context or "simple key" in context
    mark = error.context_mark if opened_earlier else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    line = lines[index]
    pair = re.match(r"[\s-]*(\w+):\s+(\S.*)", line)
    if re.match(r"[ -]*\t", line) or "tab" in problem.split():
        advice = "YAML is indented with spaces; replace the tabs"
    elif re.match(r"(\w+:)?\s*>>>", line.lstrip(" -")):
        advice = "write `transcript: |`, with the pasted lines indented below it"
    elif line.startswith("```"):
        advice = "remove the backticks that were pasted with it"
    elif "depth" in problem:
        advice = f"it is nested deeper than the limit of {MAX_DEPTH} levels"
    elif "escape" in problem:
        advice = "between double quotes a backslash is special; double it, or use single quotes"
    elif "quoted" in context:
        advice = "a quote is opened here and never closed"
    elif pair and mark and mark.column >= pair.start(2):
        advice = f"this value needs quotes: {pair[1]}: {_quoted(pair[2].rstrip())[:200]}"
        if "flow" in context:
            advice = "close the bracket, or else " + advice
    else:
        advice = "check the indentation, and that each key has a colon and a space after it"
    return SpecError(f"not valid YAML ({problem}); {advice}", path, index + 1)


def _quoted(text: str) -> str:
    if re.search(r'["\\]', text):
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
