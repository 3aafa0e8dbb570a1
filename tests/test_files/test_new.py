"""`grader new --from` takes a folder with tests as it is, and the exports take the result."""

import json
import zipfile

import pytest

from grader.export.gradescope import run_autograder
from tests.test_files.support import RIGHT, THREE, check, names
from tests.test_files.test_running import GRADESCOPE
from tests.test_files.test_spec_errors import STARTS

WRONG = RIGHT.replace("/ 2", "// 2")


def made(course, files):
    for name, text in files.items():
        course.write(f"old/{name}", text)
    run = course.run("new", "ex", "--from", "old")
    assert run.status == 0, run.err
    return run


def public(course):
    folder = course.folder / "opgaven/ex"
    return {
        n.relative_to(folder).as_posix(): n.read_text("utf-8")
        for n in folder.rglob("*")
        if n.is_file()
    }


def score(course, code):
    course.write("mine.py", code)
    record = course.grade("ex", "mine.py").record
    return record["score"], record["max_score"]


def test_a_folder_with_a_solution_and_its_tests(course):
    hidden = "from bank import half\ndef test_odd(): assert half(1) == 0.5"
    files = {"src/bank.py": RIGHT, "tests/test_bank.py": THREE, "tests/test_hidden.py": hidden}
    run = made(course, files | {"tests/data/rates.csv": "1,2", "README.md": "# Bank"})
    assert "students are taken to hand in bank.py" in run.out
    assert set(public(course)) == {
        *("README.md", "starter.py", "tests.yaml", "tests/test_bank.py", "tests/data/rates.csv")
    }
    assert "number * 2" not in "".join(public(course).values())
    assert (score(course, RIGHT), score(course, WRONG)) == ((4, 4), (3, 4))
    assert score(course, public(course)["starter.py"]) == (0, 4)


def test_verify_tells_what_the_old_tests_miss(course):
    code = "def grade(points):\n    return 'pass' if points >= 10 else 'fail'\n"
    tests = (
        "from marks import grade\ndef test_it(): assert (grade(3), grade(15)) == ('fail', 'pass')"
    )
    made(
        course, {"solution.py": code, "marks.py": "def grade(points): pass", "marks_test.py": tests}
    )
    run = course.run("verify", "ex")
    assert run.status == 0 and "+    return 'pass' if points > 10 else 'fail'" in run.out
    inputs = (
        "from hypothesis import strategies as st\nCALLS = {'grade': st.tuples(st.integers(0, 20))}"
    )
    course.write("referentie/ex/inputs.py", inputs)
    run = course.run("verify", "ex")
    assert run.status == 1 and "call: grade(10)" in run.out
    assert course.run("generate", "ex").status == 0
    assert course.run("verify", "ex").status == 0


def test_an_exercism_exercise(course):
    named = {"solution": ["bank.py"], "test": ["bank_test.py"], "example": [".meta/example.py"]}
    files = {".meta/config.json": json.dumps({"files": named}), ".meta/example.py": RIGHT}
    files |= {".docs/instructions.md": "# Do this", "bank.py": "def double(n):\n    pass\n"}
    made(course, files | {"bank_test.py": "import test_utils\n" + THREE, "test_utils.py": "X = 1"})
    assert public(course)["README.md"] == "# Do this"
    assert public(course)["starter.py"] == files["bank.py"]
    assert score(course, RIGHT) == (3, 3)


def test_wrong_solutions_in_folders_of_the_same_name_are_all_kept(course):
    files = {"solution/bank.py": RIGHT, "test_bank.py": THREE}
    wrong = {"ann/src/bank.py": RIGHT.replace("/ 2", "/ 3"), "bo/src/bank.py": "x = 1"}
    made(course, files | wrong)
    kept = {each.name for each in (course.folder / "referentie/ex/wrong").iterdir()}
    assert kept == {"ann_src_bank.py", "bo_src_bank.py"}


def test_a_gradescope_autograder(course):
    files = {"run_autograder": "cp /autograder/submission/bank.py /autograder/source/bank.py"}
    files |= {"solution/bank.py": RIGHT, "attempt/bank.py": WRONG, "tests/__init__.py": ""}
    weighed = "from gradescope_utils.autograder_utils.decorators import weight\n@weight(1)\n"
    programs = f"{STARTS}\n{weighed}def test_other(): assert bank.double(1) == 2"
    run = made(course, files | {"tests/test_a.py": GRADESCOPE, "tests/test_b.py": programs})
    assert "test_b.py::test_program is left out: it starts a program" in run.out
    assert (score(course, RIGHT), score(course, WRONG)) == ((10, 10), (6, 10))
    assert "0 right and 1 wrong" in course.run("verify", "ex").out


def test_a_slow_solution_gets_more_time(course):
    busy = "end = time.process_time() + 0.6\n    while time.process_time() < end: pass"
    code = f"import time\ndef f():\n    {busy}\n    return 1"
    made(course, {"slow.py": code, "test_slow.py": "import slow\ndef test_it(): assert slow.f()"})
    assert "limits: {time: " in public(course)["tests.yaml"]


def test_a_broken_test_file_is_named_where_it_is_and_nothing_is_left(course):
    course.write("old/bank.py", RIGHT)
    course.write("old/test_bank.py", THREE + "\n1 / 0")
    run = course.run("new", "ex", "--from", "old")
    assert run.status == 2 and "old/test_bank.py:14: " in run.err.replace("\\", "/")
    assert not (course.folder / "opgaven/ex").exists()


LISTED_BY_REFERENCE = """
import pytest, bank
@pytest.mark.parametrize("n", range(bank.double(1)))
def test_each(n): assert bank.double(n) == n + n
"""


def test_students_get_the_same_public_tests_and_no_hidden_one(course):
    check(course, GRADESCOPE + LISTED_BY_REFERENCE, reference=RIGHT)
    expected = names(course.grade("ex", "mine.py", "--public"))
    assert course.run("export", "student", "ex", "--out", "repo").status == 0
    texts = (
        n.read_text("utf-8") for n in (course.folder / "repo/opgaven").rglob("*") if n.is_file()
    )
    assert not any("7777" in text or "test_secret" in text for text in texts)
    run = course.grade("repo/opgaven/ex", "mine.py")
    assert (run.status, names(run)) == (0, expected) and len(expected) == 5


def test_a_file_with_only_hidden_tests_is_not_handed_out_whole(course):
    tests = (
        "import bank\nfrom gradescope_utils.autograder_utils.decorators import visibility\n"
        "@visibility('hidden')\ndef test_secret(): assert bank.half(7777) == 3888.5\n"
    )
    spec = """groups:
  - {name: open, cases: [{call: half(1), returns: 0.5}]}
  - {name: closed, pytest: test_bank.py}
"""
    check(course, tests, reference=RIGHT, spec=spec)
    assert course.run("export", "student", "ex", "--out", "repo").status == 0
    files = [each for each in (course.folder / "repo/opgaven").rglob("*") if each.is_file()]
    assert not any(b"7777" in each.read_bytes() for each in files)
    run = course.grade("repo/opgaven/ex", "mine.py")
    assert (run.status, len(names(run))) == (0, 1)
    assert course.run("export", "site", "ex", "--out", "site").status == 0
    assert b"7777" not in b"".join(n.read_bytes() for n in course.folder.glob("site/opgaven/ex/*"))


def test_gradescope_gets_a_test_for_each_item(course):
    course.write(
        "referentie/ex/test_more.py",
        "import bank\ndef test_riddle(): assert bank.half(8881) == 4440.5",
    )
    course.write("referentie/ex/hidden.yaml", "groups: [{name: all, pytest: test_more.py}]")
    check(
        course,
        GRADESCOPE + LISTED_BY_REFERENCE,
        reference=RIGHT,
        spec="groups: [{name: all, pytest: test_bank.py}]",
    )
    assert course.run("export", "gradescope", "ex", "--out", "it.zip").status == 0
    with zipfile.ZipFile(course.folder / "it.zip") as archive:
        archive.extractall(course.folder / "root/source")
        assert "referentie/ex/solution.py" not in archive.namelist()
    course.write("root/submission/bank.py", WRONG)
    run_autograder(course.folder / "root")
    text = (course.folder / "root/results/results.json").read_text("utf-8")
    tests = json.loads(text)["tests"]
    assert json.loads(text)["score"] == sum(each["score"] for each in tests) == 5
    assert [(n.get("number"), n["score"], n["max_score"]) for n in tests[:2]] == [
        ("1.2", 2, 4),
        ("1.10", 3, 3),
    ]
    held_back = [each for each in tests if each["visibility"] == "after_published"]
    assert [each["name"] for each in held_back] == ["test_secret"] and "7777" in held_back[0][
        "output"
    ]
    assert (
        text.count("7777") == str(held_back).count("7777")
        and "8881" not in text
        and "riddle" not in text
    )


def test_dodona_says_what_it_leaves_out(course):
    check(course, THREE)
    run = course.run("export", "dodona", "ex", "--out", "dodona")
    assert "TESTed has no pytest" in run.out + run.err


@pytest.mark.parametrize(
    ("files", "submit"),
    [
        ({"src/bank.py": RIGHT, "tests/TestBank.py": "import sys\nsys.path.insert(0, 'src')" + THREE}, "bank.py"),
        ({"__init__.py": "", "bank.py": RIGHT, "test_it.py": THREE.replace("from bank", "from .bank")}, "bank.py"),
        ({"bank.py": "", "bank_answers.py": RIGHT, "test_it.py": THREE}, "bank.py"),
        ({"bank/__init__.py": "from .sums import *", "bank/sums.py": RIGHT, "test_it.py": THREE}, "bank/sums.py, bank/__init__.py"),
        ({"solution.py": RIGHT, "bank.py": "", "test_it.py": "import solution" + THREE}, "bank.py"),
    ],
)  # fmt: skip
def test_other_layouts(course, files, submit):
    made(course, files)
    assert f"submit: [{submit}]" in public(course)["tests.yaml"]
    assert "number * 2" not in "".join(public(course).values())
    for name, text in files.items():
        if name.startswith("bank/"):
            course.write(f"mine/{name}", text)
    main = f"mine/{submit.partition(',')[0]}"
    for code, points in (RIGHT, 3), (RIGHT.replace("/ 2", "/ 3"), 2):
        course.write(main, code)
        assert course.grade("ex", "mine").record["score"] == points


def test_what_no_test_names_is_not_published_and_the_teacher_is_told(course):
    files = {
        "bank.py": "import rates\nopen('b.txt')\n" + RIGHT,
        "rates.py": "",
        "test_bank.py": THREE + "open('a.txt')",
    }
    run = made(course, files | {"a.txt": "", "b.txt": "", "grades.csv": "Ann,3"})
    assert set(public(course)) == {
        "README.md",
        "starter.py",
        "tests.yaml",
        "test_bank.py",
        "a.txt",
        "b.txt",
    }
    assert "left out: grades.csv" in run.out and "rates.py is kept with your solution" in run.out


def test_verify_lists_the_tests_that_do_not_run(course):
    course.write("referentie/ex/test_forgotten.py", "def test_it(): pass")
    check(course, THREE + "def test_first(): pytest.skip()\nimport pytest", reference=RIGHT)
    out = course.run("verify", "ex").out
    assert "test_forgotten.py: no group names this file" in out
    assert (
        "test_bank.py:4: `test_first` is defined again" in out and "::test_first is skipped" in out
    )


def test_data_that_only_a_hidden_test_names_is_not_handed_out(course):
    hidden = """
        from pathlib import Path
        from m import f
        def test_h():
            for each in (Path(__file__).parent / "cases").iterdir():
                assert f(5) == int(each.read_text())
    """
    course.write("old/m.py", "def f(n): return n + 1")
    course.write("old/tests/test_a.py", "from m import f\ndef test_a(): assert f(1) == 2")
    course.write("old/tests/test_hidden.py", hidden)
    course.write("old/tests/cases/1.txt", "6")
    assert course.run("new", "made", "--from", "old").status == 0
    assert [each.parts[-5] for each in course.folder.glob("*/made/**/1.txt")] == ["referentie"]
