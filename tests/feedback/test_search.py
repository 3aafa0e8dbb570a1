"""The search for a line whose edit makes every test pass."""

import pytest

from tests.feedback.cases import ADULT, SORT, TOTAL, returns, said, shown
from tests.support import spec_of

MERGE = """\
def f(a, b):
    out = []
    i = j = 0
    while i < len(a) and j < len(b):
        if a[i] <= b[j]:
            out.append(a[i])
            i += 1
        else:
            out.append(b[j])
            j += 1
    return out + a[i:] + b[j:]
"""
MERGES = [([], [3]), ([1, 4], [2]), ([2, 7, 8], [1, 3, 9]), ([5], [1, 2, 6]), ([1, 2], [8])]
MERGED = returns(*((f"f({a}, {b})", sorted(a + b)) for a, b in MERGES))


@pytest.mark.parametrize(
    ("right", "wrong", "id", "line"),
    [
        ("a[i] <= b[j]", "a[i] >= b[j]", "wrong-condition", 5),
        (" and ", " or ", "wrong-condition", 4),
        ("append(b[j])", "append(b[i])", "wrong-variable", 9),
        ("j += 1", "j -= 1", "small-change", 10),
        ("i += 1", "i *= 1", "wrong-operator", 7),
        ("j = 0", "j = 1", "small-change", 3),
        ("            j += 1", "        j += 1", "misplaced-statement", 10),
        ("append(a[i])", "append(i)", "small-change", 6),
        ("append(a[i])", "add(a[i])", "small-change", 6),
        ("+ a[i:]", "+ a[i + 1 :]", "off-by-one", 11),
        ("    while", "    if", "wrong-keyword", 4),
    ],
)
def test_one_wrong_line_is_found(graded, right, wrong, id, line):
    result = graded(MERGE.replace(right, wrong), f=MERGED)
    assert shown(result) == [(id, "cause", [line])]
    assert f"A small change on line {line} makes every test pass" in said(result)
    assert right not in said(result).partition(f"line {line}:")[0]


def test_it_outranks_the_crash_and_names_that_as_the_symptom(graded):
    code = "def f(xs, k):\n out = []\n while len(out) <= k:\n  out.append(max(xs))\n"
    code += "  xs.remove(max(xs))\n return out"
    result = graded(code, f=returns(("f([1, 2], 2)", [2, 1]), ("f([5, 1, 7], 1)", [7])))
    assert shown(result) == [("off-by-one", "cause", [3])]
    assert "The symptom, on line 4: `max` of an empty collection." in said(result)


def test_a_line_that_is_missing_is_placed_after_another(graded):
    code = "def f(xs):\n i = t = 0\n while i < len(xs):\n  t += xs[i]\n return t"
    assert "A small change just after line 4 makes" in said(graded(code, f=TOTAL))


def test_two_lines_that_would_both_do_are_both_named(graded):
    result = graded("def f(n):\n m = n * n\n return n", f=returns(("f(3)", 9), ("f(5)", 25)))
    assert shown(result) == [("small-change", "cause", [2, 3])]
    assert "the tests can't tell which is the mistake" in said(result)


def test_few_tests_are_said_to_be_few(graded):
    assert "may be chance" in said(graded("def f(n): return n > 18", f=ADULT))
    assert "chance" not in said(graded(MERGE.replace("<=", ">="), f=MERGED))


def test_tests_that_expect_nothing_prove_nothing(graded):
    result = graded("def f(xs):\n xs[5] = 1", f=returns(("f([1])", None), ("f([])", None)))
    assert shown(result) == [("index-past-end", "symptom", [2])]


def test_a_broken_sort_is_not_mended_by_sorting(graded):
    assert shown(graded("def f(xs):\n return [x for x in xs]", f=SORT))[0][1] == "symptom"


def test_an_edit_must_not_break_another_function(graded):
    code = "def step(): return 2\ndef f(n): return n + step()\ndef g(n): return n * step()"
    adding = returns(("f(10)", 11), ("f(20)", 21), ("f(30)", 31))
    assert shown(graded(code, f=adding))[0][2] == [1]
    assert 1 not in shown(graded(code, f=adding, g=returns(("g(4)", 8))))[0][2]


def test_with_a_second_mistake_it_speaks_of_one_function(graded):
    result = graded("def f(n): return n > 18\ndef g(): pass", f=ADULT, g=returns(("g()", 1)))
    assert "on line 1 makes every test of `f` pass" in said(result)


def test_hidden_cases_have_no_say(course):
    spec, hidden = spec_of(("f(18)", True), ("f(17)", False)), spec_of(("f(424242)", False))
    run = course.check(spec, "def f(n): return n > 18", "--lang", "en", hidden=hidden)
    assert "makes every visible test pass" in run.said
    assert "424242" not in run.everything


def test_the_line_may_be_in_another_file(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f([1, 20])", 21), ("f([30])", 30)))
    course.write("mine/main.py", "import sums\ndef f(xs): return sums.total(xs)")
    course.write("mine/sums.py", "def total(xs):\n t = 1\n for x in xs: t += x\n return t")
    (finding,) = course.grade("ex", "mine").record["findings"]
    assert (finding["id"], finding["file"], finding["lines"]) == ("small-change", "sums.py", [2])


def test_it_works_for_a_program_and_in_a_long_file(graded):
    filler = "".join(f"def unused{n}():\n return {n}\n" for n in range(40))
    code = f"{filler}def main():\n for i in range(int(input())):\n  print(i * i)\n{filler}main()"
    cases = [{"stdin": "3\n", "prints": "1\n4\n9"}, {"stdin": "1\n", "prints": "1"}]
    assert shown(graded(code, f=cases)) == [("off-by-one", "cause", [82])]


def test_code_that_catches_everything_can_still_be_stopped(graded):
    code = """
        def f(xs):
            i = t = 0
            while i < len(xs):
                try:
                    t -= xs[i]
                    i += 1
                except:
                    pass
            return t
    """
    assert shown(graded(code, f=TOTAL))[0][2] == [5]


def test_the_same_file_gets_the_same_feedback(graded):
    code = MERGE.replace("i += 1", "pass").replace("out + ", "")
    first, second = (graded(code, f=MERGED) for _ in "12")
    assert (first.diagnoses, first.replays) == (second.diagnoses, second.replays)
    assert first.replays[0].steps
