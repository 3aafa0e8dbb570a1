"""Read a teacher's notebook, with the markers of nbgrader and otter-grader, into tasks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from grader.core.phrase import Language, Phrase

_BLOCK = re.compile(
    r"(?i)\s*(?:\"{3};?|'{3};?)?\s*(?:#+|=+|<!--)\s*(BEGIN|END) +"
    r"(SOLUTION|HIDDEN TESTS|MARK SCHEME|IGNORE|PROMPT|TEST CONFIG|QUESTION|TESTS)\b( NO PROMPT)?"
)
_AT_THE_END = re.compile(r"\s*#\s?(SOLUTION NO PROMPT|SOLUTION|SEED|IGNORE)\s*$")
_ASSIGNED = re.compile(r"""\s*(?:[\w.]+(?:\[[^=]*\])*(?:, *)?)+ *(?::[^=]+)?=(?!=)""")
_AUTOTEST = re.compile(r"\s*###\s*(?:HASHED )?AUTOTEST (.*)")
_YOUR_CODE = Phrase("# YOUR CODE HERE", "# JOUW CODE HIER")
_YOUR_ANSWER = Phrase("YOUR ANSWER HERE", "JOUW ANTWOORD HIER")


class MarkerError(ValueError):
    pass


class Test(NamedTuple):
    public: str
    hidden: str
    name: str = ""  # if it earns points of its own
    points: float = 1


@dataclass
class Task:
    name: str = ""
    points: float = 1
    is_manual: bool = False
    solution: dict[int, set[int]] = field(default_factory=dict)  # its lines, by cell number
    tests: list[Test] = field(default_factory=list)


class Lab(NamedTuple):
    starter: list[dict[str, Any]]
    tasks: list[Task]


class _Split(NamedTuple):
    """One cell, taken apart."""

    starter: list[str]
    solution: set[int]  # lines, from 1
    public: list[str]  # of a test cell
    hidden: list[str]


def has_markers(cells: Iterable[dict[str, Any]]) -> bool:
    return any(_is_solution_cell(cell) or _marks_a_solution(cell["source"]) for cell in cells)


def read_lab(cells: list[dict[str, Any]], language: Language) -> Lab:
    """Raises MarkerError, rather than leave a solution in the starter."""
    lab, blocks = Lab([], []), list[str]()  # otter's blocks of cells that are open
    for number, cell in enumerate(cells, 1):
        text = re.sub(r"(?s)\A\s*```otter\n(.*)```\s*\Z", r"\1", cell["source"])
        is_config = cell["cell_type"] == "raw" or text != cell["source"]
        if is_config and (block := _BLOCK.match(text)) and len(_BLOCK.findall(text)) == 1:
            _follow(blocks, block[1].upper(), block[2].upper(), f"cell {number}")
            lab.tasks.extend(
                [_question(text)] if blocks[-1:] == ["QUESTION"] == [block[2].upper()] else []
            )
        elif not re.match(r"(?i)\s*(#\s*ASSIGNMENT CONFIG|#+\s*ignore\s*#*\s*(\n|$))", text):
            is_marked = "SOLUTION" in blocks and _block_has_markers(cells, number)
            _add(lab, cell, number, blocks, language, is_marked=is_marked)
    if blocks:
        raise MarkerError(f"BEGIN {blocks[-1]} has no END {blocks[-1]}")
    return lab


def _add(
    lab: Lab,
    cell: dict[str, Any],
    number: int,
    blocks: list[str],
    language: Language,
    *,
    is_marked: bool,
) -> None:
    text, is_code, graded = cell["source"], cell["cell_type"] == "code", _nbgrader(cell)
    is_answer = _is_solution_cell(cell) or ("SOLUTION" in blocks and not (is_code and is_marked))
    is_answer |= not is_code and bool(re.match(r"(?i)\s*\*\*solution:?\*\*", text))
    split = _split(text, number, _stub(language, is_code=is_code))
    if is_answer and not split.solution:
        whole = set(range(1, text.count("\n") + 2))
        split = split._replace(starter=_stub(language, is_code=is_code), solution=whole)
    if split.solution and is_code:
        if "QUESTION" not in blocks or not lab.tasks:
            lab.tasks.append(Task(is_manual=bool(graded.get("grade"))))
        lab.tasks[-1].solution[number] = split.solution
    is_otters = "TESTS" in blocks or re.match(r"\s*#+ *(HIDDEN )?TEST *#* *\n", text)
    is_test = (
        is_otters
        or graded.get("grade")
        or split.hidden
        or re.search(r"(?m)^assert\b|AUTOTEST", text)
    )
    if is_code and is_test and (split.hidden or not split.solution):
        public, hidden = "\n".join([] if split.solution else split.public), "\n".join(split.hidden)
        if is_otters and re.search(r"(?i)\A\s*#.*\bhidden\b|(?m:^hidden: *true)", text):
            public, hidden = "", public
        name = str(graded.get("grade_id") or "") if graded.get("grade") else ""
        lab.tasks.extend([] if lab.tasks else [Task()])
        lab.tasks[-1].tests.append(Test(public, hidden, name, _points(graded.get("points"))))
    if not (is_code and is_otters) and (any(map(str.strip, split.starter)) or not text.strip()):
        lab.starter.append({**cell, "source": "\n".join(split.starter).strip("\n")})


def _split(text: str, number: int, stub: list[str]) -> _Split:
    split, blocks = _Split([], set(), [], []), list[str]()
    for at, line in enumerate(text.split("\n"), 1):
        indent = line[: len(line) - len(line.lstrip())]
        if block := _BLOCK.match(line):
            side, kind = block[1].upper(), block[2].upper()
            _follow(blocks, side, kind, f"cell {number}, line {at}")
            if (side, kind) == ("BEGIN", "SOLUTION") and not block[3]:
                is_otters = line.lstrip().startswith("# ") and len(stub) > 1
                split.starter.extend(indent + each for each in (["..."] if is_otters else stub))
        elif "SOLUTION" in blocks:
            split.solution.add(at)
        elif "HIDDEN TESTS" in blocks:
            split.hidden.extend(_tested(line))
        elif (end := _AT_THE_END.search(line)) and len(stub) > 1:
            split.solution.update([at] * end[1].startswith("SOLUTION"))
            assigned = _ASSIGNED.match(line)
            prompt = f"{assigned[0]} ..." if assigned else f"{indent}..."
            split.starter.extend([prompt] * (end[1] == "SOLUTION"))
        elif blocks in ([], ["PROMPT"]):
            split.starter.extend([] if _AUTOTEST.match(line) else [line])
            split.public.extend([] if blocks else _tested(line))
    if blocks:
        raise MarkerError(f"cell {number}: BEGIN {blocks[-1]} has no END {blocks[-1]}")
    return split


def _follow(blocks: list[str], side: str, kind: str, place: str) -> None:
    if side == "BEGIN" and kind not in blocks:
        blocks.append(kind)
    elif side == "END" and blocks[-1:] == [kind]:
        blocks.pop()
    elif blocks:
        raise MarkerError(f"{place}: {side} {kind} comes before END {blocks[-1]}")
    else:
        raise MarkerError(f"{place}: END {kind} has no BEGIN {kind}")


def _tested(line: str) -> list[str]:
    """nbgrader's AUTOTEST lists expressions whose value must be the solution's."""
    found = _AUTOTEST.match(line)
    return [each.strip() for each in found[1].split(";")] if found else [line]


def _stub(language: Language, *, is_code: bool) -> list[str]:
    if is_code:
        return [_YOUR_CODE().text(language), "raise NotImplementedError()"]
    return [_YOUR_ANSWER().text(language)]


def _question(text: str) -> Task:
    with suppress(yaml.YAMLError):
        if isinstance(config := yaml.safe_load(text), dict):
            points = _points(config.get("points"))
            return Task(str(config.get("name", "")), points, bool(config.get("manual")))
    return Task()


def _points(given: Any) -> float:
    points = given if isinstance(given, list) else [given]
    return float(sum(points)) if all(isinstance(each, int | float) for each in points) else 1


def _nbgrader(cell: dict[str, Any]) -> dict[str, Any]:
    metadata = cell.get("metadata")
    found = metadata.get("nbgrader") if isinstance(metadata, dict) else None
    return found if isinstance(found, dict) else {}


def _is_solution_cell(cell: dict[str, Any]) -> bool:
    return bool(_nbgrader(cell).get("solution"))


def _marks_a_solution(text: str) -> bool:
    return re.search(r"(?i:BEGIN +SOLUTION)|(?m:# ?SOLUTION( NO PROMPT)?\s*$)", text) is not None


def _block_has_markers(cells: list[dict[str, Any]], number: int) -> bool:
    """otter hands out a solution's unmarked cells. If none is marked, that can't be the idea."""
    for side in (reversed(cells[:number]), iter(cells[number:])):
        for cell in side:
            if cell["cell_type"] != "code" and _BLOCK.search(cell["source"]):
                break
            if _marks_a_solution(cell["source"]):
                return True
    return False
