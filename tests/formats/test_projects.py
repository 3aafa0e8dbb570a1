"""A project is the files that were handed in."""

import pytest

from tests.support import spec_of, zipped

PROGRAM = '{stdin: "1\\n", prints: "2"}'
RUNS = "print(2 * int(input()))\n"
OTHER = "print('something else, and longer than the program is')\n"
CALC = "def twice(n):\n    'Longer than the program that uses it.'\n    return 2 * n\n"
USES_CALC = "import calc\nprint(calc.twice(int(input())))\n"
GUARD = "if __name__ == '__main__':\n    "
DOUBT = "More than one of the files"


def check(course, spec, files):
    course.write("opgaven/ex/tests.yaml", spec)
    course.write("work.zip", zipped(files))
    return course.grade("ex", "work.zip")


@pytest.mark.parametrize(
    "files",
    [
        {"game.py": USES_CALC, "calc.py": CALC},
        {"game.py": USES_CALC, "calc.py": CALC + GUARD + "print(twice(4))"},
        {"game.py": USES_CALC, "calc.py": CALC, "try.py": OTHER},
        {"main.py": RUNS, "notes.py": OTHER},
        {"main.py": "import game", "game.py": USES_CALC, "calc.py": CALC},
        {"ex.py": RUNS, "other.py": GUARD + OTHER},
        {"a.py": GUARD + RUNS, "b.py": RUNS + OTHER},
        {"a.py": RUNS, "a_old.py": OTHER, "calc.py": CALC},
        {"a.py": USES_CALC, "calc.py": CALC, "test_a.py": "import a, calc\n" + GUARD + OTHER},
        {"run.py": "import main\nmain.go()", "main.py": "def go():\n    " + RUNS + GUARD + "1 / 0"},
        {"p/app/cli.py": "from app import calc\n" + USES_CALC[12:], "p/app/calc.py": CALC},
        {"p/app/__main__.py": "from . import calc\n" + USES_CALC[12:], "p/app/calc.py": CALC},
        {"src/a.py": "import sys\nsys.path.append('../lib')\n" + USES_CALC, "lib/calc.py": CALC},
        {"src/a.py": "print(open('data/two.txt').read())", "data/two.txt": "2"},
        {"src/a.py": "print(open('../data/two.txt').read())", "data/two.txt": "2"},
        {"a.py": "print(open('out/log', 'w').write('ab'))", "out/.gitkeep": ""},
        {"a.py": RUNS, "check.py": GUARD + OTHER},
        {"a.py": CALC + GUARD + RUNS, "demo.py": "from a import twice\nprint(twice(4))"},
        {"main.py": "def go():\n    " + RUNS + GUARD + "go()", "look.py": "import main\n" + OTHER},
        {"game-1.py": USES_CALC, "calc-1.py": "", "calc-2.py": CALC},
        {"game.py": USES_CALC, "calc (1).py": CALC},
        {"main.py": "import random\nrandom.random()\n" + RUNS, "random (1).py": ""},
        {"game.py": USES_CALC, "calc.py": "import b\n" + CALC + GUARD + "input()", "b.py": ""},
        {"a.py": "import turtle\n" + RUNS, "grader.py": "", "typing.py": ""},
        {"a/m.py": USES_CALC, "a/calc.py": CALC, "b/m.py": USES_CALC, "b/calc.py": CALC},
        {"old_maid.py": USES_CALC, "calc.py": CALC + "twice(1)"},
        {"typing_test.py": USES_CALC, "calc.py": CALC + GUARD + "print(twice(4))"},
        {"a.py": RUNS, "test_output.py": "import a\n" + OTHER},
        {"report.pdf": "%PDF-", "code/a.py": "print(open('two.txt').read())", "code/two.txt": "2"},
    ],
    ids=" ".join,
)
def test_a_clear_program_is_found_and_not_flagged(course, files):
    run = check(course, spec_of(PROGRAM), files)
    assert (run.status, DOUBT in run.said) == (0, False), run.out


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": RUNS, "b.py": RUNS + OTHER},
        {"main.py": RUNS, "game.py": USES_CALC, "calc.py": CALC},
        {"main.py": OTHER, "shop.py": RUNS},
        {"main.py": RUNS, "main_v2.py": RUNS + "#"},
        {"v1/main.py": RUNS, "v2/main.py": RUNS + OTHER},
        {"v1/m.py": USES_CALC, "v1/calc.py": "", "v2/m.py": USES_CALC, "v2/calc.py": CALC},
        {"game.py": OTHER, "first_draft.py": RUNS},
        {"old_maid.py": "import calc\nprint(2)", "calc.py": CALC + "twice(1)"},
        {"hello.py": RUNS, "hello_v1.py": GUARD + RUNS},
        {"ex.py": CALC + GUARD + RUNS, "bonus.py": "import ex\n" + RUNS},
        {"main.py": GUARD + RUNS, "bonus.py": "import main\n" + RUNS + OTHER},
        {"main.py": "import ui", "ui.py": GUARD + RUNS},
    ],
    ids=" ".join,
)
def test_doubt_about_the_program_is_flagged(course, files):
    assert DOUBT in check(course, spec_of(PROGRAM), files).said


def test_a_main_file_that_forgets_the_call_is_still_the_one_that_is_run(course):
    files = {"main.py": "from ui import go\ngo", "ui.py": f"def go():\n    {RUNS}{GUARD}go()"}
    assert check(course, spec_of(PROGRAM), files).statuses == ["failed"]


def test_functions_are_found_in_any_file_but_not_in_a_spare_one(course):
    spec = spec_of(("f()", 1), ("g()", 2), ("h()", 3))
    files = {
        "one.py": "K = 1\ndef f(): return K\ndef g(): pass",
        "more/two.py": "K = 2\ndef g(): return K",
        "old.py": "def h(): return 3",
    }
    run = check(course, spec, files)
    assert (run.statuses, DOUBT in run.said) == (["passed", "passed", "error"], False)


def test_reading_the_arguments_is_a_sign_of_the_program(course):
    files = {
        "bank.py": f"import sys\n{CALC}{GUARD}print(twice(int(sys.argv[1])))",
        "look.py": "from bank import twice\nprint(twice(1) == 2)",
    }
    run = check(course, spec_of("{stdin: '', arguments: ['4'], prints: '8'}"), files)
    assert (run.status, DOUBT in run.said) == (0, False), run.out


@pytest.mark.parametrize(
    ("main", "status"),
    [
        ("def twice(n): return calc.twice(n) + 1", "passed"),
        ("def twice(n): print(calc.twice(n) + 1)", "failed"),
        ("def twice(): return calc.twice(int(input())) + 1", "failed"),
    ],
)
def test_a_call_goes_to_the_main_files_own_function_if_that_can_take_it(course, main, status):
    spec = spec_of(("twice(4)", 9), submit=["main.py", "calc.py"])
    run = check(course, spec, {"main.py": f"import calc\n{main}", "calc.py": CALC})
    assert (run.statuses, "Got: 8" in run.said) == ([status], "input" in main)


@pytest.mark.parametrize(
    ("user", "call", "is_in_doubt"),
    [
        ("def twice(a, b): return calc.twice(a + b)", "twice(1, 3)", False),
        ("def twice(): return calc.twice(int(input()))", "twice(4)", False),
        ("def twice(n): return calc.twice(n)", "twice(4)", True),
    ],
)
def test_of_two_functions_with_one_name_the_arguments_decide(course, user, call, is_in_doubt):
    files = {
        "user.py": f"import calc\nfrom calc import one\n{user}",
        "calc.py": CALC + "def one(): return 1",
    }
    run = check(course, spec_of((call, 8), ("one()", 1)), files)
    assert (run.status, DOUBT in run.said) == (0, is_in_doubt), run.out


def test_a_stub_reaches_the_file_from_which_the_main_one_imports_the_function(course):
    spec = spec_of(("ask()", 5), submit=["main.py", "game.py"], setup="def input(): return '5'")
    files = {"main.py": "from game import ask", "game.py": "def ask(): return int(input())"}
    assert check(course, spec, files).status == 0


def test_of_two_versions_of_a_module_the_imported_one_counts_and_is_flagged(course):
    files = {"game.py": USES_CALC, "calc.py": CALC, "calc2.py": CALC.replace("2 *", "3 *")}
    run = check(course, spec_of(("twice(4)", 8)), files)
    assert (run.status, DOUBT in run.said) == (0, True), run.out
    files["game.py"] = USES_CALC.replace("calc", "calc2")
    assert DOUBT in check(course, BANK, files).said


BANK = spec_of(PROGRAM, ("twice(4)", 8), submit=["game.py", "calc.py"])


@pytest.mark.parametrize(
    "files",
    [
        {"game.py": USES_CALC, "calc.py": CALC, "main.py": OTHER},
        {"week1/Game (1).py": USES_CALC, "week1/calc-1.py": CALC},
        {"my_game.py": USES_CALC, "calc.py": CALC},
        {
            "game.py": f"K = 2\n{GUARD}import calc; print(calc.twice(int(input())))",
            "calc.py": "from game import K\ndef twice(n): return K * n",
        },
        {"game.py": "import calc\ntwice = calc.twice(int(input()))\nprint(twice)", "calc.py": CALC},
        {"game.py": "import calc\ndef twice(): print(calc.twice(1))\ntwice()", "calc.py": CALC},
        {
            "game.py": "import importlib\ncalc = importlib.import_module('1-a')\n" + USES_CALC[12:],
            "1-a.py": CALC,
        },
        {"src/game.py": "from src import calc\n" + USES_CALC[12:], "src/calc.py": CALC},
        {"src/game.py": "print(open('n/two').read())", "src/calc.py": CALC, "n/two": "2"},
        {
            "game.py": "from a import calc\n" + USES_CALC[12:],
            "a/calc.py": "from .b import *\n" + CALC,
            "a/b.py": "",
        },
    ],
    ids=" ".join,
)
def test_submit_says_what_is_run_and_a_function_does_not_start_the_program(course, files):
    run = check(course, BANK, files)
    assert (run.status, DOUBT in run.said) == (0, False), run.out


@pytest.mark.parametrize(
    ("files", "missing", "score"),
    [({"calc.py": CALC}, "game.py", 1), ({"game.py": USES_CALC}, "calc.py", 0)],
)
def test_a_missing_file_is_named(course, files, missing, score):
    run = check(course, BANK, files)
    assert (f"The file `{missing}` is missing" in run.said, run.record["score"]) == (True, score)


def test_any_file_of_submit_stands_for_the_project_on_disk(course):
    course.write("opgaven/ex/tests.yaml", spec_of(PROGRAM, submit=["src/a.py", "calc.py", "n.txt"]))
    course.write("p/src/a.py", "import calc\nprint(calc.twice(int(open('n.txt').read())))")
    course.write("p/calc.py", CALC)
    course.write("p/n.txt", "1")
    assert [course.grade("ex", path).status for path in ("p/src/a.py", "p/calc.py", "p")] == [0] * 3


def test_a_single_file_does_not_get_what_lies_beside_it(course):
    course.write("secret.txt", "1")
    assert course.check(spec_of(("f()", "1")), "f = lambda: open('secret.txt').read()").status == 1


def test_a_file_that_must_be_written_is_not_there_already(course):
    spec = spec_of("{stdin: '', writes: {out.txt: done}}")
    assert check(course, spec, {"a.py": "print('out.txt')", "out.txt": "done"}).status == 1
    assert (
        check(course, spec, {"a.py": "open('out.txt', 'a').write('done')", "out.txt": "x"}).status
        == 0
    )


def test_only_a_case_that_writes_a_file_starts_without_it(course):
    reading, writing = ("read()", "old"), "{run: pass, writes: {out.txt: old}}"
    files = {"a.py": "def read(): return open('out.txt').read()", "out.txt": "old"}
    run = check(course, spec_of(reading, writing, reading), files)
    assert run.statuses == ["passed", "failed", "passed"]
    run = check(course, spec_of(("1", 1), writing), {"a.py": "", "out.txt": "old"})
    assert run.statuses == ["passed", "failed"]


def test_what_the_students_own_runs_left_behind_does_not_count(course):
    code = "import os\ndef read(): return os.path.exists('out.txt')"
    spec = spec_of(("read()", False), "{run: pass, writes: {out.txt: old}}")
    assert check(course, spec, {"a.py": code, "out.txt": "old"}).statuses == ["passed", "failed"]


@pytest.mark.parametrize("mode", ["w", "x"])
def test_the_folder_of_a_file_that_must_be_written_stays(course, mode):
    spec = spec_of("{stdin: '', writes: {res/out.txt: new}}")
    files = {"a.py": f"open('res/out.txt', {mode!r}).write('new')", "res/out.txt": "old"}
    assert check(course, spec, files).status == 0


def test_an_import_that_fails_in_python_fails_here(course):
    files = {"main.py": "from . import calc\n" + USES_CALC[12:], "calc.py": CALC}
    assert "relative import" in check(course, spec_of(PROGRAM), files).said
    spec = spec_of(("twice(2)", 4), PROGRAM, submit=["main.py", "calc.py"])
    run = check(course, spec, {"main.py": USES_CALC, "lib/calc.py": CALC})
    assert run.statuses == ["passed", "error"]


def test_a_syntax_error_does_not_get_another_file_run(course):
    files = {"game.py": USES_CALC + "print(", "calc.py": CALC + GUARD + "print(twice(1))"}
    (problem,) = check(course, spec_of(("twice(2)", 4), PROGRAM), files).record["problems"]
    assert (problem["kind"], problem["file"]) == ("syntax", "game.py")


def test_the_teachers_file_goes_before_the_students(course):
    course.write("opgaven/ex/calc.py", CALC)
    files = {"a.py": USES_CALC, "calc.py": "twice = abs"}
    assert check(course, spec_of(PROGRAM, files=["calc.py"]), files).status == 0


def test_an_error_in_another_file_is_shown_there(course):
    files = {
        "src/a.py": "from lib.calc import *\nprint(twice(1))",
        "lib/calc.py": "\ntwice = lambda n: n / 0",
    }
    assert (
        "../lib/calc.py, line 2: twice = lambda n: n / 0"
        in check(course, spec_of(PROGRAM), files).said
    )


ABSENT = """
import pytest, absent.sub as sub
from absent import Array, tool
from other_absent import *
def f(x: Array[int] | None = None) -> sub.Thing: return 1
def g(): return tool.pi * 2
import dataclasses, typing
@dataclasses.dataclass
class Table:
    rows: typing.Optional[typing.List[Array]]
@pytest.mark.parametrize("x", [1])
def test_f(x): assert f() == pytest.approx(x)
"""


def test_an_absent_package_costs_only_what_uses_it(course):
    run = course.check(spec_of(("f()", 1), ("g()", 2)), ABSENT)
    assert (run.statuses, run.record["problems"]) == (["passed", "error"], [])
    assert ("No module named 'absent'" in run.said, "You import `pytest`" in run.said) == (
        True,
    ) * 2


@pytest.mark.parametrize(
    "line",
    [
        "import absent",
        "from absent.part import _private, __version__",
        "from asyncio.windows_events import NULL",
        "import asyncio.windows_events",
        "from idlelib.run import flush_stdout",
        "from test.test_math import eps",
    ],
)
def test_a_stray_import_costs_nothing_in_a_function_either(course, line):
    code = f"{line}\ndef one():\n    {line}\n    return 1\n"
    run = course.check(spec_of(("sum(one() for _ in range(20000))", 20000)), code)
    assert run.status == 0, run.said


@pytest.mark.parametrize("line", ["import maths", "import math.sqrt", "from math import root"])
def test_an_import_that_works_nowhere_is_an_error(course, line):
    assert course.check(spec_of(("1", 1)), line).status == 1


@pytest.mark.parametrize(
    "attempt",
    [
        "try: from fast import twice\nexcept Exception: pass",
        "def load(): import fast; return fast.twice\ntry: twice = load()\nexcept ImportError: pass",
    ],
)
def test_code_that_is_ready_for_an_absent_package_falls_back(course, attempt):
    files = {
        "ex.py": f"def twice(n): return 2 * n\n{attempt}\ndef f(): return twice(1)",
        "fast.py": "import absent\ndef twice(n): return absent.multiply(2, n)",
    }
    assert check(course, spec_of(("f()", 2)), files).status == 0


def test_a_syntax_error_in_another_file_is_called_that(course):
    run = check(course, BANK, {"game.py": USES_CALC, "calc.py": CALC.replace(":", "")})
    assert "Start here: Python can't read `calc.py`" in run.said


def test_verify_takes_a_project_and_diffs_against_any_of_its_files(course):
    course.write("opgaven/ex/tests.yaml", BANK)
    for folder in ("", "right/again/", "wrong/same/"):
        course.write(f"referentie/ex/{folder}game.py", USES_CALC)
        course.write(f"referentie/ex/{folder}calc.py", CALC)
    course.write(
        "referentie/ex/wrong/a.diff", "--- calc.py\n+++ a.py\n@@\n-    return 2 * n\n+    return n"
    )
    run = course.run("verify", "ex")
    assert ("1 right and 2 wrong" in run.out, run.out.count("wrong solution passes")) == (
        True,
        1,
    ), run.out


def test_a_project_of_many_files_is_one_students(course):
    course.write("opgaven/ex/tests.yaml", spec_of(PROGRAM))
    for student in ("ann", "bo"):
        course.write(f"class/{student}/game.py", "import one, two\nfrom six import *\n" + RUNS)
        for name, text in (
            ("one", "import ten"),
            ("two", "x = 1"),
            ("six", "x = 1"),
            ("ten", "x = 1"),
        ):
            course.write(f"class/{student}/{name}.py", text)
    run = course.run("grade", "ex", "class", "--no-html")
    assert ("2 graded, 2 fully correct" in run.out, "Needs your eye" in run.out) == (True, False)


def test_an_import_of_what_is_not_there_is_flagged_only_if_points_are_lost(course):
    course.write("opgaven/ex/tests.yaml", spec_of(PROGRAM))
    course.write("class/ann.py", USES_CALC)
    course.write("class/bo.py", "import calc\n" + RUNS)
    run = course.run("grade", "ex", "class", "--no-html")
    assert "1 × imports what is not there: ann" in run.out


def test_a_missing_file_does_not_get_the_program_blamed(course):
    run = check(course, BANK, {"game.py": "from calc import twice\nprint(twice(int(input())))"})
    assert (run.record["problems"], "No module named &#39;calc&#39;" in run.html) == ([], True)
