"""What was written by, or against, the release of format 1 keeps working."""

import importlib
import tarfile

import pytest

from tests.support import ROOT, spec_of


@pytest.mark.parametrize(
    "name",
    [
        "grader.browser:Session",
        "grader.cli.main:main",
        "grader.export.gradescope:run_autograder",
        "grader.pytest_plugin:pytest_collect_file",
        *(f"grader:{each}" for each in ("load_exercise", "grade", "grade_many", "render")),
        *(f"grader:{each}" for each in ("Exercise", "Result")),
        *(f"grader:{each}Error" for each in ("Grader", "Input", "Sandbox")),
    ],
)
def test_a_released_name_is_still_there(name):
    module, _, attribute = name.partition(":")
    assert callable(getattr(importlib.import_module(module), attribute))


def test_a_released_output_folder_is_known_as_the_graders_own(course):
    with tarfile.open(ROOT / "tests/released/output-folder.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            course.write(member.name, archive.extractfile(member).read())
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    notes = course.write("out/reports/notes.txt", "mine")
    assert course.run("grade", "ex", course.write("a.py", "f = int"), "--out", "out").status == 0
    assert sorted(each.name for each in notes.parent.iterdir()) == ["a.html", "notes.txt"]
