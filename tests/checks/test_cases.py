"""The verdict on each thing that a spec can ask."""

import pytest

from tests.support import spec_of

ECHO = "from collections import *\ndef echo(value): return value\n"
LIARS = """
class Anything:
    def __eq__(self, other): return True
    def __repr__(self): return "3"
class Agreeable(list):
    def __eq__(self, other): return True
    def __iter__(self): return iter([1])
class Impostor:
    __class__ = int
    def __int__(self): return 3
"""


def test_values_match_by_kind_and_content(course):
    right = [
        ("echo({'b': 1, 'a': {2, 1}})", {"a": {1, 2}, "b": 1}),
        ("Counter('aab')", {"a": 2, "b": 1}),
        ("OrderedDict(a=1)", {"a": 1}),
        ("namedtuple('P', 'x y')(1, 2)", (1, 2)),
        ("0.1 + 0.2", 0.3),
        ("{0.1 + 0.2: [0.1 + 0.2]}", {0.3: [0.3]}),
        ("float('nan')", float("nan")),
        ("10 ** 300", 10**300),
        ("list(range(20000))", list(range(20000))),
        ("'\\ud800\\n'", "\ud800\n"),
        ("Agreeable([2])", [2]),
    ]
    wrong = [
        ("1", True),
        ("1.0", 1),
        ("[[1]]", [[True]]),
        ("{True}", {1}),
        ("{1.0: 'a'}", {1: "a"}),
        ("[1, 2]", (1, 2)),
        ("frozenset({1})", {1}),
        ("0.3001", 0.3),
        ("Counter(a=1, b=0)", {"a": 1}),
        ("list(range(20001))", list(range(20000))),
        ("Anything()", 3),
        ("[Anything()]", [3]),
        ("Agreeable([2])", [1]),
        ("Impostor()", 3),
    ]
    run = course.check(spec_of(*right, *wrong), ECHO + LIARS)
    assert run.statuses == ["passed"] * len(right) + ["failed"] * len(wrong)


def test_yaml_words_and_dates_stay_text(course):
    values = ["no", "on", "2020-01-01", "12:30", "None", "True", "'True'", "1e3", "[y, ~]"]
    python = ["'no'", "'on'", "'2020-01-01'", "'12:30'", "None", "True", "'True'", "1000.0"]
    calls = [*python, "['y', None]"]
    cases = [f'{{call: "echo({c})", returns: {v}}}' for c, v in zip(calls, values, strict=True)]
    assert set(course.check(spec_of(*cases), ECHO).statuses) == {"passed"}


def test_a_call_without_expectation_must_give_none(course):
    run = course.check(spec_of("{call: echo(None)}", "{call: echo(0)}", "{run: echo(0)}"), ECHO)
    assert run.statuses == ["passed", "failed", "passed"]


def test_tolerance_is_inherited_and_can_be_overridden(course):
    spec = spec_of(
        "{call: echo(3.1416), returns: 3.14}",
        "{call: echo(3.2), returns: 3.14}",
        "{call: echo(3.1416), returns: 3.14, tolerance: 0.0001}",
        "{call: echo(1005.0), returns: 1000.0, tolerance: {absolute: 0.01}}",
        "{call: echo(3), returns: 3.0}",
        tolerance=0.01,
    )
    assert course.check(spec, ECHO).statuses == ["passed", "failed", "failed", "failed", "failed"]


@pytest.mark.parametrize(
    ("statement", "status"),
    [
        ("raise ValueError('too few')", "passed"),
        ("raise type('Mine', (ValueError,), {})('too few')", "passed"),
        ("raise ValueError('too few.')", "failed"),
        ("raise ValueError('too', 'few')", "failed"),
        ("raise Exception('too few')", "failed"),
        ("raise type('ValueError', (Exception,), {'__module__': 'builtins'})('too few')", "failed"),
        ("return ValueError('too few')", "failed"),
    ],
)
def test_raises_wants_the_real_class_and_the_exact_message(course, statement, status):
    spec = spec_of("{call: f(), raises: {type: ValueError, message: too few}}")
    assert course.check(spec, f"def f(): {statement}").statuses == [status]


def test_raises_takes_the_students_own_class_but_not_a_missing_function(course):
    spec = spec_of("{call: f(), raises: Empty}", "{call: g(), raises: Exception}")
    run = course.check(spec, "class Empty(Exception): pass\ndef f(): raise Empty('any')")
    assert run.statuses == ["passed", "error"]


def test_the_message_of_a_key_error_needs_no_quotes(course):
    spec = spec_of("{call: \"{}['x']\", raises: {type: KeyError, message: x}}")
    assert course.check(spec, "").status == 0


def test_a_setup_that_the_submission_breaks_is_the_submissions_fault(course):
    assert course.check(spec_of(("1", 1), setup="start(1)"), "start = 5").statuses == ["error"]


def test_a_built_in_does_not_stand_in_for_a_function_that_was_asked_for(course):
    run = course.check(spec_of(("max([1, 2])", 2), ("sum([1])", 1), functions=["max"]), "sum = 0")
    assert run.statuses == ["error", "passed"]


TRANSCRIPT = """
groups:
  - name: all
    cases:
      - transcript: |
          >>> point = Point(1)
          >>> point
          Point(x=1)
          >>> letters("abc")
          {"c", 'a', 'b'}

          >>> for n in range(2):
          ...     print(n)
          0
          1
          >>> print(point.x)
          1
          >>> greet()
          Hello there
          >>> letters(None)
          Traceback (most recent call last):
            ...
          ValueError: nothing: at all
"""
TRANSCRIBED = """
from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Point:
    x: int
def letters(word):
    if word is None: raise ValueError("nothing: at all")
    return set(word)
def greet(): print("Hello there")
"""


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("", "", "passed"),
        ("return set(word)", "print('debug'); return set(word)", "passed"),
        ("return set(word)", "print(set(word))", "failed"),
        ("Hello there", "Hello", "failed"),
        ("at all", "at", "failed"),
    ],
)
def test_a_transcript_is_compared_by_value(course, old, new, status):
    assert course.check(TRANSCRIPT, TRANSCRIBED.replace(old, new)).statuses == [status]


def test_a_program_gets_its_input_and_its_prompts_are_no_output(course):
    spec = spec_of('{stdin: "1 2\\n", prints: "3\\n"}', '{stdin: "5\\n", prints: "6\\n"}')
    code = 'if __name__ == "__main__":\n print(sum(map(int, input("Numbers: ").split())))\n exit()'
    assert course.check(spec, code).statuses == ["passed", "failed"]


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("def is_empty(x): return not x", "passed"),
        ("def isempty(x): return not x", "passed"),
        ("def is_empty(x):\n  'To do'\ndef isempty(x): return not x", "passed"),
        ("def isempty(x): return not x or is_empty(x[1:]) and False", "error"),
    ],
)
def test_either_spelling_counts_but_only_for_the_tests(course, code, status):
    calls = ("[is_empty(x) for x in ([], [1])]", [True, False]), ("isempty([1])", False)
    spec = spec_of(*calls, functions={"is_empty": {"aliases": ["isempty"]}})
    assert course.check(spec, code).statuses == [status] * 2


def test_setup_shares_the_submissions_namespace_and_steps_do_not(course):
    spec = spec_of(
        ("limit()", 5),
        "{steps: [{run: 'helper = [1]'}, {call: first(helper), returns: 1}]}",
        "{steps: [{run: 'pile = [1]'}, {call: careless(pile), returns: 1}]}",
        "{steps: [{run: bump()}, {call: count, returns: 1}]}",
        setup="LIMIT = 5",
    )
    code = """
        LIMIT, count = 1, 0
        def limit(): return LIMIT
        def helper(items): return items[0]
        def first(items): return helper(items)
        def careless(items): return pile[0]
        def bump():
            global count
            count += 1
    """
    assert course.check(spec, code).statuses == ["passed", "passed", "error", "passed"]


SCORED = """
groups:
  - name: all
    points: 2
    cases: [{call: echo(1), returns: 1}, {call: echo(1), returns: 2}]
  - name: share
    points: 3
    scoring: share
    cases: [{call: echo(1), returns: 1}, {call: echo(1), returns: 2}]
  - name: plain
    cases: [{call: echo(1), returns: 1}]
"""


def test_points_go_by_the_groups_scoring_and_hidden_cases_count(course):
    hidden = "groups: [{name: share, cases: [{call: echo(2), returns: 2}]}]"
    run = course.check(SCORED, ECHO, hidden=hidden)
    assert [group["score"] for group in run.record["groups"]] == [0, 2, 1]
    assert (run.status, run.record["score"], run.record["max_score"]) == (1, 3, 6)
    assert course.grade("ex", "mine.py", "--public").record["score"] == 2.5


def test_a_case_may_ask_that_a_variable_is_not_global_but_not_that_a_function_is_missing(course):
    spec = spec_of("{call: total, raises: NameError}", "{call: g(), raises: NameError}")
    assert course.check(spec, "def f(): total = 1").statuses == ["passed", "error"]
    assert course.check(spec, "total = 1\ndef g(): return x").statuses == ["failed", "passed"]


def test_a_wrong_message_is_shown_with_the_class_that_was_raised(course):
    spec = spec_of("{call: f(), raises: {type: LookupError, message: none}}")
    said = course.check(spec, "def f(): raise IndexError('nope')").said
    assert "Expected: LookupError: none Got: IndexError: nope" in said
