"""An error's class says who is to mend it."""

import pytest

import grader
from tests.support import spec_of, zipped

SPEC = spec_of(("f()", 1))


@pytest.mark.parametrize(
    ("blame", "spec", "name", "content"),
    [
        (grader.SpecError, "groups: 3", "mine.py", "f = int"),
        (grader.SpecError, b"groups: [\x00", "mine.py", "f = int"),
        (grader.SubmissionError, SPEC, "mine.zip", zipped({"notes.txt": "hello"})),
        (grader.SubmissionError, SPEC, "mine.zip", b"PK\x03\x04 and no more"),
        (grader.SubmissionError, SPEC, "mine.ipynb", "{"),
        (grader.SubmissionError, SPEC, "mine.py", b"#" * 3_000_000),
        (grader.UsageError, SPEC, "elsewhere.py", "f = int"),
    ],
    ids=range(7),
)
def test_each_fault_is_an_input_error_of_its_own_class(course, blame, spec, name, content):
    course.write(name, content)
    handed_in = course.folder / name.replace("elsewhere", "mine")
    with pytest.raises(grader.InputError) as caught:
        grader.grade(grader.load_exercise(course.write("tests.yaml", spec)), handed_in)
    assert type(caught.value) is blame


def test_an_exercise_that_is_not_there_is_the_callers_fault(tmp_path):
    with pytest.raises(grader.UsageError):
        grader.load_exercise(tmp_path / "nowhere")
