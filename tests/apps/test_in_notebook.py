"""`grader.check`, in a real kernel."""

import nbformat
import pytest
from nbclient import NotebookClient

import grader
from tests.support import notebook, spec_of

CHECK = "import grader; grader.check('ex')"
RIGHT, WRONG = "def f(x):\n    return 2 * x", "def f(x):\n    print(2 * x)"
AS_COLAB = """
import json, sys, types
sys.modules["google.colab._message"] = types.SimpleNamespace(
    blocking_request=lambda *_, **options: {"ipynb": json.load(open("live.json"))}
)
"""


def outputs(course, *cells):
    """Of the last cell."""
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 2)))
    book = nbformat.reads(notebook(*cells).decode(), 4)
    NotebookClient(book, resources={"metadata": {"path": str(course.folder)}}).execute()
    return book.cells[-1].outputs


def test_the_saved_notebook_is_checked_and_the_report_is_in_the_cell(course):
    cells = "md:# Lab", "%time a = 1", WRONG, CHECK
    course.write("mine.ipynb", notebook(*cells))
    course.write("other.ipynb", notebook(RIGHT))
    (shown,) = outputs(course, *cells)
    assert "cell 3, line 2" in shown.data["text/plain"]
    assert "No saved notebook" not in shown.data["text/plain"]
    assert '<iframe sandbox="allow-scripts"' in shown.data["text/html"]
    assert "Start here" in shown.data["text/html"]


def test_what_is_not_saved_yet_counts_and_the_report_says_so(course):
    course.write("mine.ipynb", notebook(WRONG, CHECK))
    (shown,) = outputs(course, WRONG, CHECK, RIGHT, CHECK)
    said = " ".join(shown.data["text/plain"].split())
    assert "Score: 1/1" in said and "Save, and check again" in said


def test_a_cell_that_was_run_and_then_deleted_does_not_count(course):
    saved = [{"source": "a = 1", "execution_count": 1}, {"source": CHECK, "execution_count": 3}]
    course.write("mine.ipynb", notebook(*saved))
    (shown,) = outputs(course, "a = 1", RIGHT, CHECK, CHECK)
    assert "Score: 0/1" in shown.data["text/plain"]


def test_on_colab_the_page_gives_the_notebook(course):
    course.write("live.json", notebook("md:# Lab", WRONG, CHECK))
    (shown,) = outputs(course, AS_COLAB, CHECK)
    assert "cell 2, line 2" in shown.data["text/plain"]


def test_a_wrong_name_gets_one_line(course):
    (shown,) = outputs(course, "import grader; grader.check('exx')")
    assert shown.text == "grader: there is no exercise `exx`; did you mean `ex`?\n"


def test_outside_a_notebook_it_says_what_to_use():
    with pytest.raises(grader.UsageError, match="notebook's cell"):
        grader.check("scrabble")
