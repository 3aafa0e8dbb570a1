"""A test file runs as it does under pytest."""

import subprocess
import sys

import pytest

from tests.support import notebook
from tests.test_files.support import RIGHT, SPEC, THREE, check, names, plus

EVERYTHING = """
import asyncio, io, json, logging, os, sys, unittest, warnings
from pathlib import Path
from unittest import mock
import pytest
import bank
from helpers import twice

@pytest.mark.parametrize("number", [0, 3])
def test_parameters(number, account):
    account.deposit(number)
    assert account.balance == number and bank.double(number) == twice(number)

def test_output(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("Ada\\n"))
    bank.greet()
    assert capsys.readouterr().out == "Name: Hello Ada\\n"

def test_descriptors(capfd):
    os.write(1, b"low")
    print("high")
    assert capfd.readouterr().out == "lowhigh\\n"

def test_files(tmp_path):
    (tmp_path / "a").write_text("x")
    assert json.loads((Path(__file__).parent / "data" / f"{1}.json").read_text()) == [1]
    assert open("words.txt").read() == "one"

def test_logs_and_warnings(caplog):
    logging.warning("careful")
    assert "careful" in caplog.text
    with pytest.warns(UserWarning):
        warnings.warn("old")

def test_approximately(subtests):
    for number in (1, 2):
        with subtests.test(number=number):
            assert bank.half(number / 10) == pytest.approx(number / 20)

class TestMocks(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.made = bank.Account()

    @mock.patch("bank.double", return_value=7)
    def test_patch(self, double):
        self.assertEqual([bank.double(1), 2], [7, mock.ANY])
        double.assert_called_once_with(1)

    def test_subtests(self):
        for number in range(3):
            with self.subTest(number):
                self.assertEqual(bank.double(number), second=2 * number)

class TestWaiting(unittest.IsolatedAsyncioTestCase):
    async def test_async(self):
        await asyncio.sleep(0)
        self.assertTrue(bank.double(2) == 4)
"""
FIXTURE = """
import pytest
from bank import Account

@pytest.fixture
def account():
    return Account()
"""


@pytest.mark.parametrize("hook", ["", "\ndef pytest_configure(config): pass\n"])
def test_what_teachers_use_works(course, hook):
    course.write("opgaven/ex/conftest.py", FIXTURE + hook)
    course.write("opgaven/ex/helpers.py", "def twice(n): return n + n")
    course.write("opgaven/ex/data/1.json", "[1]")
    course.write("opgaven/ex/words.txt", "one")
    code = plus("def greet(): print('Hello', input('Name: '))")
    run = check(course, EVERYTHING, code)
    assert (run.status, run.statuses, run.record["notes"]) == (0, ["passed"] * 10, [])
    run = check(course, EVERYTHING, code.replace("number * 2", "number * number"))
    failed = [
        name for name, status in zip(names(run), run.statuses, strict=True) if status != "passed"
    ]
    assert failed == ["test_parameters[3]", "test_subtests"]
    assert run.record["score"] == 9.6


def test_hooks_and_configuration_are_the_teachers(course):
    course.write(
        "opgaven/ex/pytest.ini", "[pytest]\npython_functions = check_*\naddopts = -x --cov\n"
    )
    hooks = """
    def pytest_addoption(parser):
        parser.addoption("--size", default=2)
    def pytest_generate_tests(metafunc):
        metafunc.parametrize("n", range(metafunc.config.getoption("size")))
    """
    course.write("opgaven/ex/conftest.py", hooks)
    run = check(course, "from bank import *\ndef check_it(n): assert double(n) == 2")
    assert (names(run), run.statuses) == (["check_it[0]", "check_it[1]"], ["failed", "passed"])


def test_tests_share_a_module_and_its_fixtures_even_after_a_hang(course):
    tests = """
    import pytest, bank
    @pytest.fixture(scope="module")
    def account(): return bank.Account()
    def test_one(account): account.deposit(5)
    def test_two(): bank.half(1)
    def test_three(account): assert account.balance == 5
    """
    code = plus("def half(number):\n    while True: pass")
    run = check(course, tests, code, spec=SPEC + "limits: {time: 0.1}")
    assert run.statuses == ["passed", "timeout", "passed"]


def test_groups_choose_files_folders_and_node_ids(course):
    course.write("opgaven/ex/more/__init__.py", "")
    course.write("opgaven/ex/more/values.py", "TWO = 2")
    course.write(
        "opgaven/ex/more/half_test.py",
        "from bank import half\nfrom .values import TWO\ndef test_it(): assert half(4) == TWO",
    )
    spec = """
    groups:
      - {name: a, pytest: [test_bank.py::TestThird, "test_bank.py::test_first"]}
      - {name: b, pytest: more/}
      - {name: c, cases: [{call: double(2), returns: 4}]}
    """
    run = check(course, THREE, spec=spec)
    assert (run.status, names(run)) == (0, ["test_third", "test_first", "test_it", "double(2)"])


PROGRAM_TESTS = """
import importlib, importlib.util, runpy, sys
import pytest

def by_import():
    sys.modules.pop("bank", None)
    importlib.import_module("bank")

def by_spec():
    spec = importlib.util.spec_from_file_location("x", "bank.py")
    spec.loader.exec_module(importlib.util.module_from_spec(spec))

WAYS = [by_import, by_spec, lambda: runpy.run_path("bank.py"), lambda: runpy.run_module("bank")]

@pytest.mark.parametrize("run", WAYS)
def test_program(run, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt="": "4")
    run()
    assert capsys.readouterr().out == "8\\n"
"""


def test_a_program_is_not_run_before_a_test_does_so(course):
    assert check(course, PROGRAM_TESTS, "print(int(input()) * 2)").status == 0
    run = check(course, PROGRAM_TESTS, "number = input()\nprint([][len(number)])")
    assert run.statuses == ["error"] * 4
    assert [each["lines"] for each in run.record["findings"]] == [[2]]


def test_a_project_and_a_notebook_are_imported_by_the_names_in_submit(course):
    tests = "from shop.cart import total\nfrom shop import tax\ndef test_it(): assert total() == tax.RATE"
    course.write("opgaven/ex/test_bank.py", tests)
    course.write(
        "opgaven/ex/tests.yaml", SPEC.replace("bank.py\ng", "[shop/cart.py, shop/tax.py]\ng")
    )
    course.write("mine/shop/cart.py", "from .tax import RATE\ndef total(): return RATE")
    course.write("mine/shop/tax.py", "RATE = 21")
    assert course.grade("ex", "mine").status == 0
    check(course, THREE)
    course.write("Untitled.ipynb", notebook("%matplotlib inline", "1 / 0", RIGHT))
    assert course.grade("ex", "Untitled.ipynb").statuses == ["passed"] * 3
    course.write("lab/Untitled.ipynb", notebook("1 / 0", RIGHT))
    course.write("lab/data.csv", "1,2")
    assert course.grade("ex", "lab").statuses == ["passed"] * 3


def test_a_test_file_may_fall_back_on_another_name(course):
    tests = """
    try:
        from bank import twice
    except ImportError:
        from bank import double as twice
    def test_it(): assert twice(2) == 4
    """
    assert check(course, tests).status == 0


def test_aliases_and_forbid_hold(course):
    spec = SPEC + "functions: {double: {aliases: [twice]}}\nforbid: [sum]"
    assert check(course, THREE, RIGHT.replace("double", "twice"), spec=spec).status == 0
    run = check(course, THREE, RIGHT.replace("number * 2", "sum([number] * 2)"), spec=spec)
    assert (run.statuses, run.record["score"]) == (["passed"] * 3, 0)


def test_aliases_hold_in_a_notebook(course):
    spec = SPEC + "functions: {double: {aliases: [twice]}}"
    course.write("opgaven/ex/test_bank.py", THREE)
    assert course.check_cells(spec, RIGHT.replace("double", "twice")).status == 0


def test_a_tests_subclass_overrides_a_method_under_its_alias(course):
    tests = """
    from bank import Shape
    def test_it():
        class Unit(Shape):
            def area(self): return 1
        assert Unit().twice() == 2
    """
    code = "class Shape:\n  def size(self): return 0\n  def twice(self): return 2 * self.size()"
    spec = SPEC + "functions: {area: {aliases: [size]}}"
    assert check(course, tests, code, spec=spec).status == 0


@pytest.mark.parametrize("after", ["pass", "from bank import *", "%run bank.py"])
def test_the_file_that_a_notebook_writes_is_graded_if_that_is_asked_for(course, after):
    course.write("opgaven/ex/test_bank.py", THREE)
    run = course.check_cells(SPEC, f"%%writefile bank.py{RIGHT}", after)
    assert (run.status, "that your notebook writes was graded" in run.said) == (0, True)
    wrong = course.check_cells(SPEC, "%%writefile bank.py" + RIGHT.replace("/ 2", "/ 3"), after)
    assert wrong.statuses == ["passed", "failed", "passed"]


def test_a_notebook_that_has_more_than_the_file_it_writes_is_graded_itself(course):
    course.write("opgaven/ex/test_bank.py", THREE)
    assert course.check_cells(SPEC, "%%writefile bank.py\ndef half(n): ...", RIGHT).status == 0


def test_a_function_that_another_test_calls_is_no_misspelling(course):
    tests = "from bank import *\ndef test_a(): assert Account()\ndef test_b(): assert count()"
    run = check(course, tests, "def count(): return 1", spec=SPEC + "functions: [Account]")
    assert ("`Account` is missing" in run.said, "It does have" in run.said) == (True, False)


def test_a_student_may_recurse_as_deep_as_at_home(course):
    tests = "from bank import down\ndef test_it(): assert down(900) == 0"
    assert check(course, tests, "def down(n): return n and down(n - 1)").status == 0


@pytest.mark.parametrize("reference", [None, RIGHT])
def test_what_the_teacher_skips_is_no_case(course, reference):
    tests = """
    import unittest, pytest, bank
    def test_it(): assert bank.double(1) == 2
    @pytest.mark.skip
    def test_marked(): assert False
    @pytest.mark.xfail
    def test_known(): assert bank.double(1) == 3
    def test_called():
        bank.double(1)
        pytest.skip("later")
    @pytest.mark.skipif(not hasattr(bank, "half"), reason="not written")
    def test_optional(): assert bank.half(2) == 1
    class T(unittest.TestCase):
        @unittest.skip("extra")
        def test_extra(self): self.fail()
    """
    run = check(course, tests, reference=reference)
    assert (run.status, names(run)) == (0, ["test_it", "test_optional"])
    run = check(course, tests, RIGHT.replace("half", "other"), reference=reference)
    assert (run.statuses, run.record["score"]) == (["passed", "failed"], 6)


GRADESCOPE = """
import unittest
from gradescope_utils.autograder_utils.decorators import *
from gradescope_utils.autograder_utils.files import check_submitted_files
from bank import double, half

class T(unittest.TestCase):
    @weight(3)
    @number("1.10")
    def test_a(self):
        '''Doubles one'''
        self.assertEqual(double(1), 2)

    @number("1.2")
    @partial_credit(4)
    def test_b(self, set_score=None):
        set_score(2 * (half(2) == 1) + 2 * (half(1) == 0.5))

    @weight(2)
    @visibility("after_published")
    def test_secret(self):
        self.assertEqual(half(7777), 3888.5)

    @leaderboard("speed")
    def test_files(self, set_leaderboard_value=None):
        set_leaderboard_value(1)
        self.assertEqual(check_submitted_files(["bank.py", "no.py"]), ["no.py"])
        self.assertIn("double", open("/autograder/submission/bank.py").read())
"""


def test_gradescopes_decorators_give_points_order_and_secrecy(course):
    spec = "groups: [{name: all, pytest: test_bank.py}]"
    run = check(course, GRADESCOPE, spec=spec)
    assert (run.status, run.record["score"]) == (0, 9)
    assert names(run) == ["1.2 test_b", "1.10 Doubles one (test_a)", "test_files", "hidden 1"]
    run = check(course, GRADESCOPE, RIGHT.replace("/ 2", "// 2"), spec=spec)
    assert (run.statuses, run.record["score"]) == (["failed", "passed", "passed", "failed"], 5)
    assert "The test gives 2 of its 4 points." in run.said
    assert "7777" not in run.everything and "test_secret" not in run.everything
    assert check(course, GRADESCOPE, RIGHT, "--public", spec=spec).record["max_score"] == 7
    assert check(course, GRADESCOPE, RIGHT.replace("/ 2", "// 2")).record["score"] == pytest.approx(
        12 * 5 / 9
    )


def test_a_class_gets_a_case_for_each_test(course):
    check(course, THREE)
    course.write("class/ann.py", RIGHT)
    course.write("class/bob.py", RIGHT.replace("/ 2", "/ 3"))
    course.write("class/cas.py", "def double(:")
    assert course.run("grade", "ex", "class", "--out", "out", "--jobs", "2").status == 0
    rows = (course.folder / "out/grades.csv").read_text("utf-8-sig").splitlines()[1:]
    scores = [(row.split(";")[0], row.split(";")[2]) for row in rows]
    assert scores == [("ann", "12"), ("bob", "8"), ("cas", "0")]
    assert "test_second" in (course.folder / "out/index.html").read_text("utf-8")


def test_junit_has_a_case_for_each_test(course):
    check(course, THREE, RIGHT.replace("/ 2", "/ 3"), "--junit", "junit.xml")
    text = (course.folder / "junit.xml").read_text("utf-8")
    assert 'tests="3" failures="1"' in text and "assert half(4) == 2" in text


def test_only_the_students_own_output_is_shown_as_theirs(course):
    tests = "import pytest\nprint('teach' + 'er')\npytestmark = pytest.mark.unknown\n" + THREE
    run = check(course, tests, plus("print('stud' + 'ent')"))
    assert "<pre>student</pre>" in run.html and "teacher" not in run.html


def test_a_test_may_read_the_students_source(course):
    tests = "import bank, inspect\ndef test_it(): assert '*' in inspect.getsource(bank.double)"
    assert check(course, tests).status == 0
    assert check(course, tests, "def double(n): return n + n").statuses == ["failed"]


def test_our_pytest_plugin_runs_the_files_through_the_spec(course):
    course.write("opgaven/ex/conftest.py", FIXTURE)
    course.write("referentie/ex/test_more.py", "import bank\ndef test_more(account): pass")
    course.write("referentie/ex/hidden.yaml", "groups: [{name: all, pytest: test_more.py}]")
    check(course, THREE, reference=RIGHT)
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=course.folder, capture_output=True, text=True)
    assert done.returncode == 0 and "4 passed" in done.stdout, done.stdout


def test_watching_comparisons_keeps_nothing_alive_and_takes_large_values(course):
    tests = """
    import weakref, bank
    def test_gone():
        account = bank.Account()
        seen = weakref.ref(account)
        assert account and account is not None
        del account
        assert seen() is None
    def test_large():
        assert [(n, [bank.double(n)]) for n in range(10**5)] == [(n, [n + n]) for n in range(10**5)]
    """
    assert check(course, tests, spec=SPEC + "limits: {time: 2}").statuses == ["passed"] * 2


AS_A_PROGRAM = """
import runpy
def test_it(capsys):
    runpy.run_module("bank", run_name="__main__")
    assert capsys.readouterr().out == "3\\n"
"""
BY_IMPORTING = AS_A_PROGRAM.replace('runpy.run_module("bank", run_name="__main__")', "import bank")
BY_A_FIXTURE = """
import bank, pytest
@pytest.fixture
def shown(capsys):
    bank.show()
    return capsys.readouterr().out
def test_it(shown): assert shown == "3\\n"
"""


@pytest.mark.parametrize(
    ("tests", "code"),
    [
        (AS_A_PROGRAM, "if __name__ == '__main__':\n  print(sum([1, 2]))"),
        (BY_IMPORTING, "print(sum([1, 2]))"),
        (BY_A_FIXTURE, "def show(): print(sum([1, 2]))\nif __name__ == '__main__':\n  show()"),
    ],
)
def test_forbid_reads_all_the_code_that_a_test_runs(course, tests, code):
    run = check(course, tests, code, spec=f"forbid: [sum]\n{SPEC}")
    assert (run.statuses, run.record["score"]) == (["passed"], 0)


def test_a_rule_sees_the_loop_of_a_program_that_a_test_runs(course):
    code = "def main():\n  for n in [3]: print(n)\nif __name__ == '__main__':\n  main()"
    spec = f"{SPEC}  - {{name: how, rules: [{{require: [loop]}}]}}"
    assert check(course, AS_A_PROGRAM, code, spec=spec).status == 0


def test_a_package_can_not_import_its_own_files_by_their_bare_names(course):
    course.write(
        "opgaven/ex/test_bank.py", "from shop import one\ndef test_it(): assert one() == 1"
    )
    course.write(
        "opgaven/ex/tests.yaml", SPEC.replace("bank.py\ng", "[shop/__init__.py, shop/cart.py]\ng")
    )
    course.write("referentie/ex/shop/__init__.py", "from .cart import one")
    for folder in ("work", "referentie/ex"):
        course.write(f"{folder}/shop/cart.py", "def one(): return 1")
    for module, status in (".cart", 0), ("shop.cart", 0), ("cart", 1):
        course.write("work/shop/__init__.py", f"from {module} import one")
        assert course.grade("ex", "work").status == status


@pytest.mark.parametrize("matcher", ["pytest.approx(0.3)", "ANY"])
def test_a_part_that_matches_is_not_blamed(course, matcher):
    tests = f"""
        import pytest
        from unittest.mock import ANY
        from bank import f
        def test_it(): assert f() == {{"mean": [{matcher}], "count": 2}}
    """
    said = check(course, tests, "def f(): return {'mean': [0.1 + 0.2], 'count': 3}").said
    assert ("result['count']" in said, "result['mean']" in said) == (True, False)


def test_verify_warns_of_parameters_that_come_from_the_submission(course):
    tests = """
        import pytest
        from bank import evens
        @pytest.mark.parametrize("n", evens())
        def test_it(n): assert n % 2 == 0
    """
    check(course, tests, reference="def evens(): return [0, 2]")
    assert "test_bank.py:3: these parameters come from" in course.run("verify", "ex").said


BY_NAME = """
import importlib, pytest, runpy
def run_it(): runpy.run_module("bank", run_name="__main__")
def test_it(capsys):
    main = importlib.import_module("bank")
    main.show("main")
    assert capsys.readouterr().out == "main\\n"
def main(): pytest.main([__file__])
"""


def test_forbid_leaves_try_outs_alone_that_no_test_runs(course):
    code = "def show(x): print(x)\ndef main(): show(sum([1]))\nif __name__ == '__main__':\n  main()"
    assert check(course, BY_NAME, code, spec=f"forbid: [sum]\n{SPEC}").status == 0
