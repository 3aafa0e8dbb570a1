"""Read what a terminal shows, with `<<...>>` around what is typed."""

import re

from grader.formats.spec.fields import field, text
from grader.formats.yaml_nodes import Node

_TYPED = re.compile(r"<<((?:(?!<<).)*)>>[ \t]*(?:\n|\Z)")


@field(type="string")
def dialogue(node: Node, name: str) -> tuple[str, ...]:
    turns = turns_of(text(node, name))
    if not node.text.strip():
        raise node.error("`dialogue` is empty; write what the terminal shows, with <<input>>")
    if node.style in ("", ">") and re.search(r"<<.*>> .*\S", node.text):
        raise node.error("write `dialogue: |`, so that YAML keeps the lines apart")
    return turns


def turns_of(written: str) -> tuple[str, ...]:
    """What is printed and what is typed, by turns."""
    turns = _TYPED.split(written)
    turns[1::2] = (f"{line}\n" for line in turns[1::2])
    return tuple(turns)


def as_written(turns: tuple[str, ...]) -> str:
    return "".join(f"<<{turn[:-1]}>>\n" if n % 2 else turn for n, turn in enumerate(turns))
