"""`grader check FOLDER`: every exercise of a course in a student's repository."""

import json
from xml.etree import ElementTree

import pytest

from tests.support import ROOT, spec_of

DOUBLE = "print(2 * int(input()))\n"


def test_a_repository_gets_one_summary_and_one_status(course):
    for name, function in (
        ("one", "f"),
        ("two", "f"),
        ("three", "g"),
        ("four", "h"),
        ("five", "i"),
    ):
        course.write(f"opgaven/{name}/tests.yaml", spec_of((f"{function}()", name)))
        course.write(f"opgaven/{name}/starter.py", f"def {function}():\n    pass\n")
    course.write("referentie/four/solution.py", "def h(): return 'four'")
    course.write("four.py", "def h():\n    pass\n")
    assert course.run("check", ".").status == 0

    course.write("one.py", "from aid import WORD\ndef f(): return WORD")
    course.write("aid.py", "WORD = 'one'")
    course.write("week/two/main.py", "def f(): return 'two'")
    course.write("opgaven/five/starter.py", "def i(): return 'five'")
    course.write("anything.py", "def g(): return 'wrong'")
    run = course.run("check", ".", "--json", "all.json", "--junit", "junit.xml")
    record = json.loads((course.folder / "all.json").read_text())
    verdicts = {each["exercise"]: each["correct"] for each in record["results"]}
    assert verdicts == {"one": True, "two": True, "three": False, "five": True}
    assert (run.status, record["not_started"]) == (1, ["four"])
    assert "four: not started" in run.out
    assert ">>> g()" in run.out
    skipped = ElementTree.parse(course.folder / "junit.xml").findall(".//testcase[skipped]")
    assert [each.get("name") for each in skipped] == ["four"]
    assert len(list(course.folder.glob("feedback/*.html"))) == 4

    course.write("anything.py", "def g(): return 'three'")
    assert course.run("check", ".").status == 0


def test_a_folder_outside_a_course_is_held_against_the_bundled_exercises(course):
    course.write("work/mijn.py", (ROOT / "docs/examples/mijn.py").read_bytes())
    run = course.run("check", "work", "--no-html")
    assert (run.status, "scrabble: 6/10" in run.out, "fase10: nog niet" in run.out) == (
        1,
        True,
        True,
    )


@pytest.fixture
def repository(course):
    def program(*pairs):
        return spec_of(*(f"{{stdin: '{typed}', prints: '{shown}'}}" for typed, shown in pairs))

    course.write("opgaven/double/tests.yaml", program((1, 2), (2, 4), (5, 10)))
    course.write("opgaven/square/tests.yaml", program((2, 4), (3, 9), (4, 16)))
    course.write("opgaven/countdown/tests.yaml", program((0, ""), (1, "go")))
    course.write("opgaven/goldbach/tests.yaml", spec_of(("pair(4)", [2, 2])))
    course.write("opgaven/primes/tests.yaml", spec_of(("is_prime(2)", True), ("after(2)", 3)))
    return course


def graded(course, folder="."):
    record = json.loads(course.run("check", folder, "--json", "-", "--no-html").out)
    return {each["exercise"]: (each["submission"], each["score"]) for each in record["results"]}


def test_a_program_is_found_under_the_students_own_name(repository):
    repository.write("week1/oef2.py", DOUBLE)
    assert graded(repository) == {"double": ("oef2.py", 3)}
    repository.write("week1/oef1.py", "n = int(input())\nprint(9 if n == 4 else n * n)")
    assert graded(repository) == {"double": ("oef2.py", 3), "square": ("oef1.py", 2)}


def test_one_file_may_hold_the_whole_week(repository):
    code = f"def pair(n): return [2, 2]\nif __name__ == '__main__':\n    {DOUBLE}"
    repository.write("week1.py", code)
    assert graded(repository) == {"double": ("week1.py", 3), "goldbach": ("week1.py", 1)}


def test_printing_nothing_does_not_start_an_exercise(repository):
    repository.write("goldbach.py", "def pair(n):\n    print(n)\n    return [2, 2]")
    assert graded(repository) == {"goldbach": ("goldbach.py", 1)}


def test_a_helper_does_not_start_a_later_exercise(repository):
    repository.write("goldbach.py", "def is_prime(n): return True\ndef pair(n): return [2, 2]")
    assert graded(repository) == {"goldbach": ("goldbach.py", 1)}
    repository.write("mine.py", "def is_prime(n): return True")
    assert graded(repository)["primes"] == ("mine.py", 1)


def test_a_file_that_fits_no_exercise_is_named_and_fails_nothing(repository):
    repository.write("double.py", "from aid import TWO\nprint(TWO * int(input()))")
    repository.write("aid.py", "TWO = 2")
    repository.write("test_aid.py", "import aid\nassert aid.TWO == 2")
    assert "recognised" not in repository.run("check", ".").out
    repository.write("oef3.py", "print(input() ** 2)")
    run = repository.run("check", ".")
    assert (run.status, "No exercise was recognised in: oef3.py." in run.said) == (0, True)
    repository.write("square.ipynb", "<<<<<<< HEAD")
    assert repository.run("check", ".").said.count("square.ipynb") == 1


def test_a_version_that_was_passed_over_is_named(repository):
    repository.write("goldbach.py", "def pair(n): return []")
    repository.write("sums.py", "def pair(n): return [2]")
    assert "`sums.py` has another version" in repository.run("check", ".").said
    repository.write("sums.py", "def pair(n): return [2, 2]")
    assert "the version in `goldbach.py` does not" in repository.run("check", ".").said


@pytest.mark.parametrize("named", [(), ("week",)])
def test_an_annotation_has_the_whole_path(repository, named):
    repository.write("opgaven/week.yaml", "exercises: [double, goldbach]")
    repository.write("anna/src/goldbach.py", "def pair(n): return 1 / 0")
    run = repository.run("check", *named, "anna", GITHUB_ACTIONS="true")
    assert "::error file=anna/src/goldbach.py,line=1," in run.out


def test_a_notebook_that_can_not_be_read_is_a_failure(course):
    course.write("opgaven/one/tests.yaml", spec_of(("f()", 1)))
    course.write("Untitled.ipynb", "")
    assert course.run("check", ".").status == 0
    course.write("one.ipynb", '<<<<<<< HEAD\n{"cells": []}')
    run = course.run("check", ".", "--json", "result.json", "--junit", "junit.xml")
    assert (run.status, run.record["correct"]) == (1, False)
    failure = ElementTree.parse(course.folder / "junit.xml").find(".//failure")
    assert "one.ipynb is not a readable" in failure.text
