"""One mistake is shown once, and a finding's words are about the case that stands beside them."""

import pytest

import grader
from tests.feedback.cases import returns, said, shown
from tests.support import spec_of

FIELD = "def p(l):\n return l[9] + l[8]\ndef a(l):\n return p(l) + 1"


def test_the_words_are_those_of_the_case_that_is_shown(graded):
    result = graded(FIELD, a=returns(("a([1, 2, 3, 4, 5, 6])", 50)), p=returns(("p([1, 2])", 40)))
    assert "has length 2 there" in said(result)
    assert ">>> p([1, 2])" in said(result)


def test_another_case_does_not_get_those_words(graded):
    result = graded(FIELD, p=returns(("p([1, 2])", 40), ("p([1, 2, 3])", 50)))
    first, second = grader.render(result, "junit", language="en").split("<testcase")[1:]
    assert "length 2" in first
    assert "length 2" not in second
    assert "IndexError" in second


def test_one_mistake_on_two_lines_is_one_finding(graded):
    code = "def f(n):\n if n < 0:\n  print('low')\n else:\n  print('high')"
    result = graded(code, f=returns(("f(1)", "high"), ("f(-1)", "low")))
    assert shown(result) == [("prints-instead-of-returning", "cause", [5, 3])]


def test_two_symptoms_on_one_line_are_one_finding(graded):
    cases = returns(("f([], 0)", "none"), ("f([1], 0)", "zero"))
    assert len(shown(graded("def f(xs, n):\n return xs[0] / n", f=cases))) == 1


def test_a_helper_is_blamed_once(graded):
    code = """
        def p(n):
            for d in range(2, n):
                if n % d == 0:
                    return False
                return True
        def a(*ns):
            return [n for n in ns if p(n)]
    """
    own = returns(("p(2)", True), ("p(9)", False), ("p(4)", False))
    result = graded(code, p=own, a=returns(("a(2)", [2]), ("a(3, 9)", [3])))
    assert [id for id, _, _ in shown(result)].count("broken-helper") == 1


def test_the_round_is_shown_that_put_the_first_wrong_item_in(graded):
    code = """
        def f(words):
            out = []
            for word in words:
                if len(word) > 2:
                    out.append(word.upper())
                else:
                    out.append(word * 2)
            return out
    """
    result = graded(code, f=returns(("f(['ab', 'abc', 'defg'])", ["?", "ABC", "DEFG"])))
    assert shown(result)[0][2] == [7, 8]
    assert "`len(word) > 2` is `False`" in said(result)
    assert "'defg'`" not in said(result)


def test_a_helper_that_passes_its_own_tests_is_not_pointed_at(graded):
    code = "def square(x):\n return x * x\ndef f(a, b):\n return square(a + b)"
    result = graded(code, square=returns(("square(2)", 4)), f=returns(("f(3, 4)", 250)))
    assert shown(result)[0][2] == [4]


def test_a_misplaced_else_is_one_line(graded):
    code = """
        def f(xs, k):
            if xs:
                if k in xs:
                    return 'found'
                else:
                    return 'absent'
    """
    cases = returns(("f([], 1)", "absent"), ("f([1], 1)", "found"), ("f([1], 2)", "absent"))
    assert shown(graded(code, f=cases)) == [("misplaced-statement", "cause", [5])]


def test_a_base_case_that_was_only_handed_up_is_pointed_at(graded):
    code = "def f(xs):\n if not xs:\n  return 0\n low = f(xs[1:])\n return min(xs[0], low)"
    assert shown(graded(code, f=returns(("f([4, 7])", 40))))[0][2] == [3, 5]


def test_a_flag_is_settled_by_its_condition(graded):
    code = "def f(n):\n big = False\n if n > 1:\n  big = True\n return big"
    cases = returns(("f(5)", False), ("f(500)", True), ("f(50000)", False), ("f(900)", True))
    assert shown(graded(code, f=cases))[0][2] == [3, 5]


def test_a_way_around_a_line_that_still_crashes_is_no_mend(graded):
    code = "def size(xs):\n return len(xs.items)\ndef f(n, xs):\n return size(xs) + n"
    pairs = (("f(100, [])", 100), ("f(2000, [])", 2000), ("f(300, [])", 300))
    cases = {"f": returns(*pairs), "g": returns(("g([1])", "one"))}
    result = graded(f"{code}\ndef g(xs):\n return size(xs)", **cases)
    assert "small change on line 4" not in said(result)
    assert "small change" in said(graded(code, f=cases["f"]))


def test_no_method_is_blamed_for_what_several_did(graded):
    code = "class Jar:\n def put(self, n): self.n = 7\n def size(self): return self.n"
    steps = [{"run": "jar = Jar()"}, {"run": "jar.put(2)"}, *returns(("jar.size()", 12345))]
    assert "Start here: Your code does not do" in said(graded(code, f=[{"steps": steps}]))


def test_a_wrong_file_points_at_what_writes_it(graded):
    code = "def f():\n with open('out.txt', 'w') as out:\n  out.write('a')\n done = True"
    result = graded(code, f=[{"call": "f()", "writes": {"out.txt": "something else"}}])
    assert shown(result)[0][2] == [3]


def test_one_symptom_on_several_lines_of_a_function_is_one_finding(graded):
    code = "def f(xs):\n first = xs[0]\n return [first, xs[5]]"
    assert len(shown(graded(code, f=returns(("f([])", "none"), ("f([1])", "one"))))) == 1


def test_a_symptom_beside_a_cause_has_its_own_line(graded):
    code = "def f(key):\n book = []\n book[key] = 1\n return book"
    cases = returns(("f('abc')", {"abc": 1}), ("f('de')", {"de": 1}))
    assert "The symptom, on line 3: A whole number is needed here." in said(graded(code, f=cases))


def test_no_line_break_hides_a_space_of_a_value(graded):
    for length in range(1, 60, 3):
        name = "t" * length
        result = graded(f"{name} = 'a  b'\nprint({name})", f=[{"stdin": "", "prints": "other"}])
        assert "this prints `'a  b'`" in grader.render(result, "text").replace("\n    ", " ")


def test_tests_that_were_not_run_are_counted_apart(graded):
    cases = returns(*((f"f({n})", "done") for n in range(5)))
    assert "0 of 5 tests pass, 3 not run" in said(graded("def f(n):\n while 1: pass", f=cases))


def test_a_wrong_item_is_followed_through_another_name(graded):
    code = "def f(xs):\n new = []\n for x in xs:\n  new.append(0)\n xs = new\n return xs"
    assert shown(graded(code, f=returns(("f([1, 2])", [100, 200]))))[0][2] == [4, 6]


@pytest.mark.parametrize("error", ["ValueError", "AssertionError"])
def test_assert_is_offered_only_where_it_would_do(graded, error):
    cases = [{"call": "f()", "raises": {"type": error, "message": "negative"}}]
    text = said(graded("def f():\n print('negative')", f=cases))
    assert ("use `raise`" in text, "`assert`" in text) == (True, error == "AssertionError")


ADDS = "def add(n):\n with open('s.txt', 'a') as file:\n  print(n, file=file)\n"
BEST = [{"steps": [{"run": "add(9)"}, {"run": "add(10)"}, {"call": "best()", "returns": 10}]}]
TWO_LINES = [{"steps": [{"run": "add(1)"}, {"call": "add(2)", "writes": {"s.txt": "1\n2\n"}}]}]


def test_no_edit_is_advised_that_fails_the_edited_functions_own_test(graded):
    code = ADDS + "def best():\n return int(max(open('s.txt')))"
    assert shown(graded(code, best=BEST, add=TWO_LINES)) == [("small-change", "cause", [5])]


def test_a_try_out_that_writes_to_the_tests_file_is_named(graded):
    code = ADDS + "def best():\n return max(map(int, open('s.txt')))\nadd(99)"
    result = graded(code, best=BEST, add=TWO_LINES)
    assert shown(result) == [("state-kept-between-calls", "cause", [6])]
    assert "Your own call changes a file before the test" in said(result)


def test_a_function_that_gives_a_checker_nothing_is_told_so(course):
    course.write("opgaven/ex/checks.py", "def check(answer): return answer in (2, 3)")
    spec = spec_of("{call: f(6), check: checks.py}")
    assert "`f` gives nothing back" in course.check(spec, "def f(n):\n print(2)").said


def test_a_syntax_error_in_another_file_is_one_finding(course):
    spec = spec_of(("f()", 1), "{stdin: '', prints: '1'}", submit=["main.py", "other.py"])
    course.write("opgaven/ex/tests.yaml", spec)
    course.write("mine/main.py", "from other import f\nprint(f())")
    course.write("mine/other.py", "def f()\n return 1")
    assert [each["id"] for each in course.grade("ex", "mine").record["findings"]] == [
        "syntax-error"
    ]


def test_the_answer_to_another_question_is_no_misspelling(graded):
    groups = {"one": returns(("answer1", 1)), "two": returns(("answer2", 2))}
    assert "It does have" not in said(graded("answer1 = 1", **groups))
    assert "It does have `anwser2`" in said(graded("answer1 = 1\nanwser2 = 2", **groups))
