"""The steps of a replay are what the code did."""

import ast
import random
from collections import Counter, deque

import pytest

import grader
from grader.formats.stored_result import result_from_json, result_to_json
from grader.sandbox.child.snapshot import snapshot
from tests.feedback.cases import returns
from tests.support import PROGRAMS, spec_of

NEVER = "an answer that no small change can give"


def steps_of(graded, code, call):
    return graded(code, f=returns((call, NEVER))).replays[0].steps


def test_each_step_has_its_line_calls_changes_and_output(graded):
    code = """
        def twice(n):
            return 2 * n
        def f(xs):
            same = xs
            if twice(3) > 5:
                same.append(1)
            print('hi')
            return str(xs)
    """
    steps = steps_of(graded, code, "f([])")
    assert [(n.kind, n.place.line, n.text, n.changed, n.printed) for n in steps] == [
        ("call", 3, "f([])", ("xs",), ""),
        ("line", 4, "", ("same",), ""),
        ("line", 5, "", (), ""),
        ("call", 1, "twice(3)", ("n",), ""),
        ("return", 2, "6", (), ""),
        ("condition", 5, "True", (), ""),
        ("line", 6, "", ("xs", "same"), ""),
        ("line", 7, "", (), "hi\n"),
        ("return", 8, "'[1]'", (), ""),
    ]
    assert steps[4].calls == ("f([])", "twice(3)")
    assert steps[-1].variables == (("xs", "[1]"), ("same", "[1]"))


def test_a_long_loop_folds_and_loses_no_output(graded):
    steps = steps_of(graded, "def f(n):\n for i in range(n):\n  print(i)\n return ''", "f(30)")
    assert [dict(each.variables)["i"] for each in steps if each.place.line == 3] == ["0", "1", "29"]
    assert [each.text for each in steps if each.kind == "rounds"] == ["27"]
    assert "".join(each.printed for each in steps).split() == list(map(str, range(30)))


def test_the_round_that_fails_is_not_folded(graded):
    expected = "\n".join("fifteen" if n == 15 else str(n) for n in range(30))
    result = graded("for i in range(30):\n print(i)", f=[{"stdin": "", "prints": expected}])
    assert "15\n" in [each.printed for each in result.replays[0].steps if each.kind == "line"]


@pytest.mark.parametrize(
    ("code", "last"),
    [
        ("def f(n):\n return f(n - 1) + f(n - 2) if n > 1 else ''", "return"),
        ("def f(n):\n for i in range(n * 200):\n  n += 1\n return ''", "return"),
        ("def f(n):\n while n:\n  n += 1", "unfinished"),
        ("def f(n):\n return f(n + 1)", "unfinished"),
    ],
)
def test_a_long_run_is_cut_in_the_open(graded, code, last):
    kinds = [each.kind for each in steps_of(graded, code, "f(12)")]
    assert (kinds[0], kinds[-1], len(kinds) <= 160) == ("call", last, True)
    assert last == "unfinished" or "gap" in kinds


def test_a_function_that_is_left_by_an_exception_does_not_return(graded):
    code = "def f(n):\n try:\n  return 1 // n\n finally:\n  n = 5"
    assert "return" not in [each.kind for each in steps_of(graded, code, "f(0)")]


def test_watching_changes_nothing_that_the_code_does(graded):
    code = (PROGRAMS / "all_syntax.py").read_text("utf-8")
    # Were the watched run to end otherwise, it would not be shown.
    assert ("return", 1) in [(each.kind, each.depth) for each in steps_of(graded, code, "f(3)")]


def test_a_hidden_case_is_never_replayed(course):
    code = "def f(n):\n seen = n\n return n < 100"
    run = course.check(spec_of(("f(1)", True)), code, hidden=spec_of(("f(424242)", True)))
    assert [each["id"] for each in run.record["findings"]] == ["hidden-tests"]
    assert "424242" not in run.everything
    assert "<script" not in run.html


def test_a_stored_result_keeps_its_replay(graded):
    result = graded("def f(n):\n m = n + 1\n return str(m)", f=returns(("f(1)", NEVER)))
    assert "m = 2" in grader.render(result)
    assert grader.render(result_from_json(result_to_json(result))) == grader.render(result)


def test_a_page_of_large_replays_stays_small(course):
    names = [f"variable_{n}" for n in range(20)]
    body = "".join(f" {name} = ['<&>' * 9 + str(n)] * 30\n" for name in names * 7)
    code = "".join(f"def f{n}(n):\n{body} return str(n)\n" for n in range(4))
    run = course.check(spec_of(*((f"f{n}(1)", NEVER) for n in range(4))), code)
    assert 'class="replay"' in run.html
    assert len(run.html.encode()) < 1_000_000


def some_value(chance, depth=0):
    kind = chance.choice([list, tuple, dict, set] * (depth < 2) + [int, str, float, bool])
    if kind in (list, tuple):
        return kind(some_value(chance, depth + 1) for _ in range(chance.randrange(3)))
    if kind in (dict, set):
        keys = {some_value(chance, 2) for _ in range(chance.randrange(3))}
        return keys if kind is set else {key: some_value(chance, depth + 1) for key in keys}
    return chance.choice([kind(0), kind(-17), kind(1), "it's\n", None])


def test_a_snapshot_of_plain_data_reads_back_as_that_data():
    chance = random.Random(0)
    for value in (some_value(chance) for _ in range(500)):
        assert ast.literal_eval(snapshot(value, 1000)) == value
        assert len(snapshot([value] * 1000)) <= 240


def test_a_snapshot_says_where_it_is_cut():
    (cycle := []).append(cycle)
    values = list(range(100)), cycle, 10**9000, Counter("aa"), deque([1]), iter([1])
    assert [snapshot(each, 10) for each in values] == [
        "[0, 1, 2, 3, … +96]",
        "[…]",
        "… (int, 29898 bits)",
        "Counter({'a': 2})",
        "deque([1])",
        "<list_iterator>",
    ]


def test_a_generator_is_called_once(graded):
    code = "def f(n):\n yield n\n n += 1\n yield n"
    result = graded(code, f=[{"call": "f(1)", "yields": [NEVER]}])
    assert [(each.kind, each.text, each.changed) for each in result.replays[0].steps] == [
        ("call", "f(1)", ("n",)),
        ("yield", "1", ()),
        ("line", "", ("n",)),
        ("yield", "2", ()),
    ]
    assert ">>> list(f(1))" in grader.render(result, "text")


def test_the_screen_has_what_was_typed(graded):
    case = {"dialogue": f"Name: <<Bob>>\n{NEVER}\n"}
    steps = graded("print('Hi', input('Name: '))", f=[case]).replays[0].steps
    assert "".join(each.on_screen for each in steps) == "Name: Bob\nHi Bob\n"
    assert "".join(each.printed for each in steps) == "Name: Hi Bob\n"
