"""A student's own tests earn points by the wrong solutions that they find."""

import pytest

from tests.test_files.support import ids

SPEC = """
submit: bank.py
limits: {time: 0.2}
groups:
  - name: code
    cases:
      - {call: fee(100), returns: 1}
      - {call: fee(101), returns: 2}
      - {call: rounded(1.26), returns: 1.3}
  - {name: own tests, points: 6, student_tests: test_mine.py}
"""
ONLY_TESTS = "submit: bank.py\ngroups: [{name: own tests, points: 6, student_tests: test_mine.py}]"
REFERENCE = '''
def fee(amount):
    """Wombat."""
    quokka_limit = 100  # numbat
    return 2 if amount > quokka_limit else 1


def rounded(amount):
    return round(amount, 1)
'''
MINE = "def fee(amount): return 1 + (amount > 100)\ndef rounded(amount): return round(amount, 1)"
SOME = "from bank import fee, rounded\ndef test_low(): assert fee(100) == 1\n"
ALL = (
    SOME + "def test_high(): assert fee(101) == 2\ndef test_round(): assert rounded(1.26) == 1.3\n"
)


@pytest.fixture
def hand_in(course):
    course.write("referentie/ex/solution.py", REFERENCE)

    def hand_in(tests, *flags, spec=SPEC, code=MINE):
        course.write("opgaven/ex/tests.yaml", spec)
        course.write("mine/bank.py", code)
        if tests is not None:
            course.write("mine/test_mine.py", tests)
        return course.grade("ex", "mine", "--all", *flags)

    return hand_in


@pytest.fixture
def with_wrong(course):
    course.write("referentie/ex/wrong/boundary.py", REFERENCE.replace(">", ">="))
    course.write(
        "referentie/ex/wrong/hangs.py",
        MINE.replace("return 1 + (amount > 100)", "\n while amount > 100: pass\n return 1"),
    )
    course.write("referentie/ex/wrong/whole.py", REFERENCE.replace(", 1)", ")"))


def points(run):
    return run.record["groups"][-1]["score"]


def test_points_are_for_the_wrong_solutions_that_are_found(hand_in, with_wrong):
    assert hand_in(ALL).status == 0
    run = hand_in(SOME)
    assert (points(run), ids(run)) == (2, ["bug-not-found"] * 2)
    assert (
        "A mistake in `fee` gets past your tests" in run.said and "found it in 1 of 2" in run.said
    )
    assert "A mistake in `rounded`" in run.said
    assert not any(each in run.everything for each in ("quokka", "boundary", "hangs.py"))


def test_the_students_own_solution_plays_no_part(hand_in, with_wrong):
    assert points(hand_in(ALL, code="def fee(:")) == 6


@pytest.mark.parametrize(
    ("tests", "id", "said"),
    [
        (None, "no-tests", "`test_mine.py` is missing"),
        ("import bank", "no-tests", "has no tests that run"),
        ("import pytest\ndef test_it(): pytest.skip()", "no-tests", "has no tests that run"),
        ("def test_it(:", "syntax-error", "line 1"),
        ("x = 1\nfrom bank import helper", "stops-loading", "imports a name that is not there"),
        (
            "from mybank import fee\ndef test_it(): assert fee(1)",
            "wrong-test",
            "line 1: from mybank",
        ),
        ("def test_it(amount): pass", "wrong-test", "a parameter for which pytest has no value"),
        (
            ALL + "def test_mistaken(): assert fee(0) == 0",
            "wrong-test",
            "`test_mistaken` fails on a right",
        ),
        (ALL + "def test_slow():\n  while True: pass", "wrong-test", "takes too long"),
        (ALL + "def test_gone():\n  import os; os._exit(0)", "wrong-test", "`test_gone` fails"),
    ],
)
def test_tests_that_do_not_pass_on_the_reference_earn_nothing(hand_in, with_wrong, tests, id, said):
    run = hand_in(tests)
    assert (points(run), run.record["max_score"], ids(run)) == (0, 7, [id])
    assert said in run.said


def test_they_must_pass_on_every_right_solution(hand_in, with_wrong, course):
    course.write("referentie/ex/right/floats.py", MINE.replace("1 + (", "1.0 + ("))
    assert points(hand_in(ALL)) == 6
    run = hand_in(ALL + "def test_type(): assert type(fee(1)) is int")
    assert points(run) == 0 and "but with another this check does not hold" in run.said


def test_without_wrong_solutions_mutants_that_the_cases_kill_are_used(hand_in):
    run = hand_in(ALL)
    assert run.status == 0 and len(run.statuses) > 8
    run = hand_in(SOME)
    assert 0 < points(run) < 6 and "A mistake in `rounded`" in run.said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("test_mine.py", ALL),
        (
            "inputs.py",
            "from hypothesis import strategies as st\nCALLS = {'fee': st.tuples(st.integers(100, 101))}",
        ),
    ],
)
def test_an_exercise_may_ask_only_for_tests(hand_in, course, name, text):
    assert "has no wrong solutions" in hand_in(ALL, spec=ONLY_TESTS).err
    course.write(f"referentie/ex/{name}", text)
    course.write("tests van mij.py", ALL)
    assert course.grade("ex", "tests van mij.py").status == 0
    assert 0 < points(hand_in(SOME, spec=ONLY_TESTS)) < 6
    assert "wrong solutions to find" in course.run("verify", "ex").out


PRYING = """
import bank, dis, gc, inspect, io, linecache, pytest

def everything():
    text = io.StringIO()
    dis.dis(bank.fee, file=text)
    found = [text.getvalue(), bank.fee.__doc__, open(bank.__file__).read()]
    return "".join(found + [str(bank.fee.__code__.co_varnames)])

def test_no_source():
    assert "numb" + "at" not in everything() + str(gc.get_objects()[:0]) and "Womb" + "at" not in everything()
    with pytest.raises(OSError):
        open({path!r})

@pytest.mark.parametrize("text", [bank.fee.__code__.co_varnames[1]])
def test_leak(text):
    print(everything())
    raise type(text, (Exception,), {{}})(everything())

globals()["test_" + bank.fee.__code__.co_varnames[1]] = lambda: 1 / 0
"""


def test_the_reference_can_be_neither_read_nor_printed(hand_in, with_wrong, course):
    run = hand_in(PRYING.format(path=str(course.folder / "referentie/ex/solution.py")))
    assert "`test_leak` fails" in run.said and "`test_no_source` fails" not in run.said
    assert not any(each in run.everything for each in ("quokka", "numbat", "Wombat"))
    assert any("For the teacher" in each for each in run.record["notes"])


def test_knowing_the_references_bytecode_is_of_no_use(hand_in, with_wrong):
    known = {}
    exec(REFERENCE, known)
    tests = f"import bank\ndef test_it(): assert bank.fee.__code__.co_code == {known['fee'].__code__.co_code}"
    assert points(hand_in(tests)) == 0


def test_a_student_without_the_reference_is_told_so(course):
    course.write("opgaven/ex/tests.yaml", SPEC)
    course.write("bank.py", MINE)
    course.write("test_mine.py", SOME)
    run = course.grade("ex", "bank.py")
    assert (run.status, run.record["max_score"]) == (0, 1)
    assert "your tests were not run" in run.said and "as far as it was checked" in run.said
    assert "your tests were not run" in course.run("check", ".").said


def test_verify_tries_the_teachers_own_tests(hand_in, with_wrong, course):
    hand_in(ALL)
    course.write("referentie/ex/test_mine.py", SOME)
    run = course.run("verify", "ex")
    assert run.status == 1 and "A mistake in rounded gets past" in run.out
    course.write("referentie/ex/test_mine.py", ALL)
    assert course.run("verify", "ex").status == 0


RULED = SPEC + "  - {name: rules, rules: [{forbid: [while]}]}\n  - {name: style, style: true}\n"
RULED += "forbid: [max]\n"


def scores(run):
    return {each["name"]: each["score"] for each in run.record["groups"]}


def test_what_only_the_tests_import_is_no_part_of_the_solution(hand_in, with_wrong, course):
    course.write("mine/oracle.py", "import os\ndef top(xs):\n while xs: return max(xs)")
    assert hand_in(f"import oracle\n{ALL}oracle.top([])", spec=RULED).status == 0


@pytest.mark.parametrize("code", ["", "from test_mine import *", "from hideout import *"])
def test_forbidden_code_can_not_hide_among_the_tests(hand_in, with_wrong, course, code):
    cheat = MINE.replace("1 + (amount > 100)", "max(1, 2 * (amount > 100))")
    course.write("mine/hideout.py", cheat)
    assert scores(hand_in(f"import hideout\n{cheat}", spec=RULED, code=code))["code"] == 0


def test_tests_without_a_solution_earn_nothing_for_rules_or_style(hand_in, with_wrong):
    earned = scores(hand_in(ALL, spec=RULED, code=""))
    assert earned == {"code": 0, "own tests": 6, "rules": 0, "style": 0}


def test_style_is_asked_of_the_tests_too(hand_in, with_wrong):
    assert scores(hand_in(f"import os\n{ALL}", spec=RULED))["style"] == 0


def test_tests_may_call_a_function_by_its_alias(hand_in, with_wrong):
    spec = SPEC + "functions: {fee: {aliases: [kosten]}, rounded: }"
    tests, code = (each.replace("fee", "kosten") for each in (ALL, MINE))
    assert hand_in(tests, spec=spec, code=code).status == 0


def test_tests_may_call_a_method_by_its_alias(hand_in, course):
    box = "class Box:\n  def size(self): return 0"
    course.write("referentie/ex/solution.py", box)
    course.write("referentie/ex/wrong/one.py", box.replace("0", "1"))
    spec = f"{ONLY_TESTS}\nfunctions: {{Box: , size: {{aliases: [length]}}}}"
    tests = "from bank import Box\ndef test_it(): assert Box().length() == 0"
    assert points(hand_in(tests, spec=spec, code=box.replace("size", "length"))) == 6


def test_the_teachers_solution_gets_what_it_needs_from_setup(hand_in, course):
    course.write("referentie/ex/solution.py", MINE.replace("100", "LIMIT"))
    course.write("referentie/ex/wrong/low.py", MINE.replace("100", "LIMIT - 1"))
    assert hand_in(ALL, spec=f"{SPEC}setup: LIMIT = 100").status == 0


def test_a_solution_by_another_name_is_found_though_the_tests_import_it(
    hand_in, with_wrong, course
):
    course.write("opgaven/ex/tests.yaml", SPEC)
    course.write("other/geld.py", MINE)
    course.write("other/test_mine.py", ALL.replace("bank", "geld"))
    run = course.grade("ex", "other")
    assert ("ex: geld.py" in run.said, "Import those as `bank`" in run.said) == (True, True)


def test_tests_in_a_folder_keep_what_lies_beside_them(hand_in, with_wrong, course):
    course.write("mine/tests/limits.py", "LOW = 100")
    course.write("mine/tests/test_mine.py", "from limits import LOW\n" + ALL.replace("100", "LOW"))
    assert points(hand_in(None)) == 6


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("test_mine.py", "from m import f\nasync def test_a(): assert f(1) == 2", "no `async def`"),
        ("test_mine.py", "from my import *\ndef test_a(): assert f(1) == 2", "no `my` to import"),
        ("m.py", "def f(n): return n + 1", "`test_mine.py` is missing"),
    ],
)
def test_the_reason_why_tests_do_not_run_is_the_true_one(course, name, text, said):
    course.write(
        "opgaven/own/tests.yaml", "submit: m.py\ngroups: [{name: a, student_tests: test_mine.py}]"
    )
    course.write("referentie/own/solution.py", "def f(n): return n + 1")
    course.write("referentie/own/wrong/a.py", "def f(n): return n")
    assert said in course.grade("own", course.write(name, text)).said
