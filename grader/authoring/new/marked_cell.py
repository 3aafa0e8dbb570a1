"""Take one cell of a teacher's notebook apart, by the markers of nbgrader and otter-grader."""

import ast
import re
from typing import NamedTuple

from grader.code import ipython, syntax
from grader.code.tree import find, line_span

BLOCK = re.compile(
    r"(?i)\s*(?:\"{3};?|'{3};?)?\s*(?:#+|=+|<!--)\s*(BEGIN|END) +"
    r"(SOLUTION|HIDDEN TESTS|MARK SCHEME|IGNORE|PROMPT|TEST CONFIG|QUESTION|TESTS)\b( NO PROMPT)?"
)
_AT_THE_END = re.compile(r"\s*#\s?(SOLUTION NO PROMPT|SOLUTION|SEED|IGNORE)\s*$")
_ASSIGNED = re.compile(r"""\s*(?:%time +)?(?:[\w.]+(?:\[.*?\])*(?:, *)?)+ *(?::[^=]+)?=(?!=)""")
_AUTOTEST = re.compile(r"\s*###\s*(?:HASHED )?AUTOTEST (.*)")


class MarkerError(ValueError):
    pass


class Split(NamedTuple):
    starter: list[str]
    solution: set[int]  # lines, from 1
    public: list[str]  # of a test cell
    hidden: list[str]
    config: list[str]  # of a test of otter's


def split_cell(text: str, number: int, stub: list[str], *, is_code: bool) -> Split:
    """`stub` takes the place of a solution."""
    split, blocks = Split([], set(), [], [], []), list[str]()
    endings = _endings(text) if is_code else {}
    for at, line in enumerate(text.split("\n"), 1):
        indent = line[: len(line) - len(line.lstrip())]
        if block := BLOCK.match(line):
            side, kind = block[1].upper(), block[2].upper()
            open_or_close(blocks, side, kind, f"cell {number}, line {at}")
            if (side, kind) == ("BEGIN", "SOLUTION") and not block[3]:
                is_otters = line.lstrip().startswith("# ") and is_code
                split.starter.extend(indent + each for each in (["..."] if is_otters else stub))
        elif "SOLUTION" in blocks:
            split.solution.add(at)
        elif "HIDDEN TESTS" in blocks:
            split.hidden.extend(_tested(line))
        elif "TEST CONFIG" in blocks:
            split.config.append(line)
        elif at in endings:
            if endings[at].startswith("SOLUTION"):
                split.solution.add(at)
            if endings[at] == "SOLUTION":
                assigned = _ASSIGNED.match(line)
                split.starter.append(f"{assigned[0]} ..." if assigned else f"{indent}...")
        elif blocks in ([], ["PROMPT"]):
            split.starter.extend([] if _AUTOTEST.match(line) else [line])
            split.public.extend([] if blocks else _tested(line))
    if blocks:
        raise MarkerError(f"cell {number}: BEGIN {blocks[-1]} has no END {blocks[-1]}")
    return split


def open_or_close(blocks: list[str], side: str, kind: str, place: str) -> None:
    """Updates the list of open blocks for a BEGIN or an END."""
    if side == "BEGIN" and kind not in blocks:
        blocks.append(kind)
    elif side == "END" and blocks[-1:] == [kind]:
        blocks.pop()
    elif blocks:
        raise MarkerError(f"{place}: {side} {kind} comes before END {blocks[-1]}")
    else:
        raise MarkerError(f"{place}: END {kind} has no BEGIN {kind}")


def _endings(text: str) -> dict[int, str]:
    """The marker of each line. One on any line of a statement holds for all of it."""
    tree = syntax.parse(ipython.as_python(text))
    spans = [line_span(n) for n in find(tree, ast.stmt)] if tree else []
    endings: dict[int, str] = {}
    for at, line in enumerate(text.split("\n"), 1):
        if at not in endings and (found := _AT_THE_END.search(line)):
            has_code = not line.lstrip().startswith("#")
            around = [each for each in spans if at in each and has_code]
            first, *others = min(around, key=len, default=range(at, at + 1))
            endings |= dict.fromkeys(others, re.sub("N$", "N NO PROMPT", found[1]))
            endings.setdefault(first, found[1])
    return endings


def _tested(line: str) -> list[str]:
    """nbgrader's AUTOTEST lists expressions whose value must be the solution's."""
    found = _AUTOTEST.match(line)
    return [each.strip() for each in found[1].split(";")] if found else [line]
