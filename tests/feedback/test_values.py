"""Every failure has a place, and the values there are those that the code really had."""

import pytest

from tests.feedback.cases import returns, said, shown
from tests.support import spec_of

NEVER = "an answer that no small change can give"


@pytest.mark.parametrize(
    ("call", "code", "lines", "values"),
    [
        (
            "f([('a', 91), ('b', 3)])",
            "def f(people):\n oldest = max(a for _, a in people)\n people.remove(oldest)",
            [3],
            "`people` holds `('a', 91)` and `('b', 3)`; `oldest` is `91`",
        ),
        # As they were when they were used, and not after a later call changed them.
        ("f([1, 2])", "def f(xs):\n return len(xs) * xs.pop()", [2], "`len(xs)` is `2`"),
        # Of the round that crashed, and nothing of an earlier one.
        (
            "f([5, 6], [7, 8, 9])",
            "def f(a, b):\n return [a[i] + b[i] for i in range(3)]",
            [2],
            "range(3)] `a` is `[5, 6]`; `i` is `2` >>>",
        ),
        ("f('x')", "def f(s):\n t = 1\n t += s", [3], "`t` is `1`; `s` is `'x'`"),
        (
            "f([4], 1)",
            "def f(xs, n):\n if n < 0: return xs[1]\n return f(xs, n - 1)",
            [2],
            "in the call `f([4], -1)`: `xs` is `[4]`",
        ),
        (
            "f(7)",
            "def f(n):\n if n % 2 == 0:\n  return 'even'\n return 'odd'",
            [4],
            "line 2: if n % 2 == 0: `n % 2 == 0` is `False`; `n` is `7`; `n % 2` is `1`",
        ),
        (
            "f([1, 2])",
            "def f(xs):\n s = ''\n for x in xs:\n  s += str(x)\n return s",
            [4, 5],
            "`str(x)` is `'1'`; `x` is `1`; `s` becomes `'1'`",
        ),
        (
            "f('1')",
            "def f(s):\n if s == 1:\n  return 'one'\n return 'other'",
            [4],
            "a value of type `str` never equals one of type `int`",
        ),
        (
            "f(3)",
            "def f(n):\n try:\n  return str(m)\n except:\n  return ''",
            [3, 5],
            "this raises `NameError`, and line 4 catches that",
        ),
        ("f(2)", "def f(n):\n return (\n  str(n)\n  + 'x' * n\n )", [4], "`'x' * n` is `'xx'`"),
        ("f(2)", "def f(n):\n return f'{n + 1} left'", [2], "`n + 1` is `3`"),
        ("f(2)", "def g(n):\n return str(n)\ndef f(n):\n return g(n + 1)", [2], "call `g(3)`"),
    ],
)
def test_the_parts_of_the_line_are_shown(graded, call, code, lines, values):
    result = graded(code, f=returns((call, NEVER)))
    assert shown(result)[0][2] == lines
    assert values in said(result)


def test_a_verdict_is_placed_at_the_condition_that_settled_it(graded):
    code = "def f(s):\n if s.isupper():\n  return True\n return False"
    cases = returns(("f('ab')", True), ("f('cd')", False))
    assert shown(graded(code, f=cases)) == [("unexplained-failure", "symptom", [2, 4])]


def test_wrong_output_is_placed_at_its_print(graded):
    code = "print('a')\nfor i in range(3):\n print(i * 7)\nprint('z')"
    result = graded(code, f=[{"stdin": "", "prints": "a\n0\nseven\n14\nz"}])
    assert shown(result)[0][2] == [3]
    assert "`i` is `1`; `i * 7` is `7`; this prints `'7'`" in said(result)


def test_a_wrong_item_is_placed_at_its_yield(graded):
    result = graded(
        "def f():\n yield 1\n yield 2\n yield 3", f=[{"call": "f()", "yields": [1, 80, 3]}]
    )
    assert shown(result)[0][2] == [3]


def test_an_endless_loop_shows_a_round(graded):
    code = "def f(n):\n low = 0\n while low < n:\n  low = (low + n) // 2\n return str(low)"
    text = said(graded(code, f=returns(("f(4)", NEVER))))
    assert "in a later round: `low < n` is `True`; `low` is `3`; `n` is `4`" in text


def test_an_endless_recursion_shows_its_first_calls(graded):
    result = graded(
        "def f(n):\n if n == 0: return ''\n return f(n - 2)", f=returns(("f(3)", NEVER))
    )
    assert "It goes `f(3)`, `f(1)`, `f(-1)`, `f(-3)`, and so on." in said(result)


def test_a_long_run_has_its_last_values(graded):
    code = "def f(n):\n t = 0\n for i in range(n):\n  t += i\n return str(t)"
    assert "`t` is `1999000`" in said(graded(code, f=returns(("f(2000)", NEVER))))


def test_nothing_is_shown_of_a_run_that_goes_another_way_when_repeated(graded):
    code = "import time\ndef f():\n now = time.time_ns()\n return str(now)"
    result = graded(code, f=returns(("f()", NEVER)))
    assert shown(result)[0][2] == [4]
    assert (result.replays[0].clues, result.replays[0].steps) == ((), ())


def test_showing_a_value_runs_none_of_the_students_code(graded):
    code = """
        class Tally:
            def __init__(self): self.count = 0
            def __repr__(self):
                self.count += 1
                return 'tally'
        def f():
            tally = Tally()
            return str(tally.count)
    """
    text = said(graded(code, f=returns(("f()", NEVER))))
    assert ("`tally` becomes `<Tally count=0>`" in text, "`tally.count` is `0`" in text) == (
        True,
        True,
    )


def test_a_helper_is_blamed_only_for_a_call_that_goes_wrong(graded):
    code = (
        "def size(xs):\n return 'few' if xs else 'many'\ndef tell(xs):\n return 'got ' + size(xs)"
    )
    own = returns(("size([])", "nothing at all"), ("size([1])", "few"))
    same, other = (returns((f"tell({xs})", NEVER)) for xs in ([], [1]))
    assert shown(graded(code, size=own, tell=same))[1][:2] == ("broken-helper", "consequence")
    assert "broken-helper" not in [each.id for each in graded(code, size=own, tell=other).diagnoses]


def test_one_mistake_in_many_groups_is_shown_once(course):
    spec = spec_of(("f(1)", "a" * 9), ("f(2)", "b" * 9), ("g(3)", "c" * 9))
    run = course.check(spec, "def f(n): return str(n)\ndef g(n): return f(n)", "--lang", "en")
    assert [each["title"] for each in run.record["findings"]] == ["f does not do what is expected"]


def test_a_changed_attribute_is_traced_past_calls_that_only_look(course):
    steps = ["{run: a = P(1)}", "{run: b = P(2)}", "{run: c = a + b}"]
    steps += ["{call: abs(c), returns: 3}"] * 3 + ["{call: a.x, returns: 1}"]
    code = """
        class P:
            def __init__(self, x):
                self.x = x
            def __add__(self, other):
                self.x += other.x
                return self
            def __abs__(self):
                return abs(self.x)
    """
    run = course.check(spec_of(f"{{steps: [{', '.join(steps)}]}}"), code)
    assert run.record["findings"][0]["lines"] == [5]
    assert ">>> c = a + b >>> # … >>> abs(c) >>> a.x" in run.said
