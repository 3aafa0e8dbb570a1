"""A notebook leaves what it leaves in IPython itself."""

import ast
import json
import subprocess
import sys
from itertools import pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grader.code import syntax
from grader.formats.submission.notebook import read_notebook
from tests.support import PROGRAMS, spec_of

NOTEBOOKS = yaml.safe_load((PROGRAMS / "notebooks.yaml").read_text("utf-8"))
EXPORTED = ("timed lines", "timed cells", "captured", "shell lines", "help", "display", "settings")


def as_json(cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": each} for each in cells]})


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_and_its_export_run_as_in_ipython(course, name):
    (home := course.folder / "home").mkdir()
    command = [sys.executable, PROGRAMS / "in_ipython.py", "seen.json"]
    options = {"cwd": home, "env": course.environment | {"IPYTHONDIR": str(home)}, "check": True}
    subprocess.run(command, input=json.dumps(NOTEBOOKS[name]).encode(), **options)
    seen = json.loads((home / "seen.json").read_text("utf-8"))
    variables = [(key, ast.literal_eval(value)) for key, value in seen["variables"].items()]
    assert variables
    assert "lost" not in seen["variables"]

    listed = "{run: 'import submission; assert not hasattr(submission, \"lost\")'}"
    course.write("opgaven/ex/tests.yaml", spec_of(*variables, listed))
    run = course.grade("ex", course.write("mine.ipynb", as_json(NOTEBOOKS[name]).encode()))
    assert run.status == 0, run.out
    assert [each["cell"] for each in run.record["stopped_cells"]] == seen["failed"]
    if name in EXPORTED:
        run = course.grade("ex", course.write("mine.py", seen["script"].encode()))
        assert run.status == 0, run.out


PIECES = (
    *("%%time", "%%bash", "%%capture", "%%writefile a.py", "%time ", "%", "!", "?", "x = ", "x"),
    *("'", "'''", '"""', "\\", "(", ")", "#", "# In[1]:", " ", "\t", "\n", "\n", "\r", "\0", "\f"),
    *(">>> ", "In [1]: ", "if x:", "/", ";", "await ", "ls", "\ud800", "é"),
)


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=4))
def test_any_cells_give_valid_python_with_each_cell_in_its_place(cells):
    source = read_notebook("mine.ipynb", as_json(cells))
    assert syntax.parse(source.text)
    lines = source.text.split("\n")
    marks = [number for number, line in enumerate(lines, 1) if line.startswith("# In[")]
    assert len(marks) == len(source.code_cells)
    for cell, (mark, following) in zip(
        source.code_cells, pairwise([*marks, len(lines) + 1]), strict=True
    ):
        assert cell.lines == range(mark + 1, following - 1)
