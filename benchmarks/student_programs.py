"""Wrong programs with their tests: real students' from two public data sets, and longer ones.

Neither data set is part of this repository; docs/figures.md says where they are.
"""

import ast
import csv
import hashlib
import json
import random
import re
from pathlib import Path
from typing import NamedTuple

import yaml

SEED = 2026
SET_ASIDE = 10  # of the 28 functions in the Dublin file


class Program(NamedTuple):
    exercise: str
    statement: str
    spec: str
    code: str

    @property
    def id(self):
        return f"{self.exercise}-{hashlib.sha256(self.code.encode()).hexdigest()[:8]}"


def dublin(path, *, set_aside):
    """The distinct programs of the exercises that are set aside, or else of the others."""
    csv.field_size_limit(1 << 30)
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    # By function, as some are asked twice: once with a loop, and once with recursion.
    aside = random.Random(SEED).sample(sorted({row["func_name"] for row in rows}), SET_ASIDE)
    chosen = (row for row in rows if (row["func_name"] in aside) == set_aside)
    return sorted(
        {
            Program(row["assignment_id"], row["description"], _of_assert(row), row["func_code"])
            for row in chosen
        }
    )


def _of_assert(row):
    """Its tests are `assert f(1)==2 and f(3)==4`."""
    text = row["test"]
    if row["func_name"] == "weird_case":  # its answers lack their quotes
        text = re.sub(r"==(\S+)", r"=='\1'", text)
    test = ast.parse(text).body[0].test
    checks = test.values if isinstance(test, ast.BoolOp) else [test]
    return _spec({ast.unparse(each.left): ast.unparse(each.comparators[0]) for each in checks})


def longer(path):
    """From a file such as `longer_programs.yaml`. In place of a statement, each has its mistake."""
    exercises = yaml.safe_load(Path(path).read_text("utf-8"))
    return [
        Program(name, f"{each['mistake']} Lines: {each['lines']}", exercise["tests"], each["code"])
        for name, exercise in exercises.items()
        for each in exercise["wrong"]
    ]


def refactory(folder):
    """The wrong programs."""
    programs = set()
    for question in refactory_questions(folder):
        spec, statement = refactory_spec(question), _read(question / "description.txt")
        for path in question.glob("code/wrong/*.py"):
            programs.add(Program(question.name, statement, spec, _read(path)))
    return sorted(programs)


def refactory_questions(folder):
    """Questions 1 to 3, from the unpacked `data` folder."""
    return [Path(folder, f"question_{number}") for number in (1, 2, 3)]


def refactory_spec(question):
    calls = sorted(question.glob("ans/input_*.txt"))
    answers = sorted(question.glob("ans/output_*.txt"))
    cases = {_read(call): _read(answer) for call, answer in zip(calls, answers, strict=True)}
    return _spec(cases, setup="".join(map(_read, question.glob("code/global.py"))))


def _read(path):
    return path.read_text("utf-8").strip()


def _spec(cases, setup=""):
    """With a group for each function, and no hints."""
    groups = {}
    for call, value in cases.items():
        case = f"{{call: {json.dumps(call)}, returns: !py {json.dumps(value)}}}"
        groups.setdefault(call.partition("(")[0], []).append(case)
    lines = ["limits: {time: 0.2}", *[f"setup: {json.dumps(setup)}"] * bool(setup), "groups:"]
    lines += (f"  - {{name: {name}, cases: [{', '.join(each)}]}}" for name, each in groups.items())
    return "\n".join(lines) + "\n"
