import textwrap

import pytest
import yaml

import grader
from grader.core.submission import single_file
from grader.grading import Grader


@pytest.fixture
def graded(sandbox, tmp_path):
    def graded(code, **groups):
        spec = {"groups": [{"name": name, "cases": cases} for name, cases in groups.items()]}
        spec["limits"] = {"time": 0.2}
        (tmp_path / "tests.yaml").write_text(yaml.safe_dump(spec))
        submission = single_file("mine.py", textwrap.dedent(code).lstrip("\n"))
        return Grader(grader.load_exercise(tmp_path)).grade(sandbox, submission)

    return graded
