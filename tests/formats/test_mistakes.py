"""Each mistake in a spec gives exit status 2, the line, and how to mend it."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from tests.support import ROOT

HEAD = "groups:\n  - name: g\n    cases:\n"
GOOD = HEAD + "      - call: f()\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def case(*lines):
    return HEAD + "      - " + "\n        ".join(lines) + "\n"


MISTAKES = [
    (case("call: f()", "return: 1"), 5, "did you mean `returns`?"),
    (case("call: f()", "setup: x = 1"), 5, "it goes in the group, or at the top; one case has"),
    ("titel: x\n" + GOOD, 1, "did you mean `title`?"),
    (case("call: f({'a': 1})"), 4, "needs quotes: call: \"f({'a': 1})\""),
    (case("call: 'a'.upper()"), 4, "needs quotes"),
    (case("call: [f(1)]"), 4, "in quotes"),
    (case("call: f('a #b')"), 4, "start of a comment"),
    (case("call: f(1"), 4, "not valid Python"),
    (case("call: x = 1"), 4, "use `run`"),
    (case("call: f()", "returns: {A, B}"), 5, "not as a set"),
    (case("call: f()", "returns: {1: {'A'}}"), 5, "not as a set"),
    (case("call: f()", "returns: {A:1}"), 5, "space after its colon"),
    (case("call: f()", "returns: (1, 2)"), 5, "!py"),
    (case("call: f()", "returns: [(1, 2)]"), 5, "!py"),
    (case("call: f()", "returns: 007"), 5, "ambiguous"),
    (case("call: f()", 'returns: !py "f(1)"'), 5, "Python literal"),
    (case("call: f()", "returns: !!python/object/apply:os.getcwd []"), 5, "unknown tag"),
    (case("call: f()", "returns: {a: 1, a: 2}"), 5, "duplicate key 'a'"),
    (case("call: f()", "returns: 1", "returns: 2"), 6, "duplicate key `returns`"),
    (case("call: f()", "returns: 1", "raises: KeyError"), 6, "either"),
    (case("call: f()", "raises: valueError"), 5, "did you mean `ValueError`?"),
    (case("call: f()", "raises: {type: KeyError, message: a, b}"), 5, "in quotes"),
    (case("call: f()", "raises:", "  type: KeyError", "  message: no #1"), 7, "in quotes"),
    (case("run: f()", "returns: 1"), 5, "use `call`"),
    (case("returns: 1"), 4, "needs `call`"),
    (case("transcript: |", "  >>> f()", "  1", "  >>> f(", "  2"), 7, "not valid Python"),
    (case("transcript:", "  >>> f()", "  1"), 5, "transcript: |"),
    (case('call: "f()'), 4, "never closed"),
    ("setup: |\n  a = 1\n  b = (\n" + GOOD, 3, "not valid Python"),
    ("groups:\n\t- name: g\n", 2, "tabs"),
    (GOOD + "    points: -1\n", 5, "at least 0"),
    (GOOD + "    points: 1,5\n", 5, "a number such as"),
    (GOOD + "    scoring: half\n", 5, "all or share"),
    (GOOD + "  - name: g\n", 5, "duplicate group"),
    ("groups:\n  - name: g\n", 2, "needs `cases:`"),
    ("forbid: sorted\n" + GOOD, 1, "must be a list"),
    ("forbid: [sortd]\n" + GOOD, 1, "did you mean `sorted`?"),
    ("forbid: [return]\n" + GOOD, 1, "can't be forbidden"),
    ("title: x\nsetup: x = 1 / 0\n" + GOOD, 2, "`setup` fails with ZeroDivisionError"),
    (case("call: f()", "returns: a #b"), 5, "put the text in quotes"),
    ("files: [../../mine.py]\n" + GOOD, 1, "outside the spec's folder"),
    ("files: [absent.txt]\n" + GOOD, 1, "no file absent.txt"),
    ("# nothing yet\n", 1, "empty"),
    (GOOD + "\x07", 5, "control character"),
    ("a: &a [*a]\n", 1, "no finished"),
    (BOMB, 16, "limit of 200,000 values"),
    ("a: " + "[" * 200_000, 1, "limit of 50 levels"),
]


@pytest.mark.parametrize(("spec", "line", "advice"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_mistake_is_named(course, spec, line, advice):
    run = course.check(spec, "def f(): pass")
    assert run.status == 2
    assert f"tests.yaml:{line}: " in run.err
    assert advice in run.err


def test_a_spec_past_the_size_limit_is_refused(course):
    run = course.check(GOOD + "#" * 3_000_000, "")
    assert (run.status, "limit of 2 MiB" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("hidden", "advice"),
    [
        ("groups: [{name: gg, cases: [{call: f()}]}]", "did you mean `g`?"),
        ("groups: [{name: g, points: 5, cases: [{call: f()}]}]", "`points` differs"),
        ("forbid: [len]\n" + GOOD, "`forbid` differs"),
    ],
)
def test_hidden_cases_cannot_quietly_change_the_exercise(course, hidden, advice):
    run = course.check(GOOD, "", hidden=hidden)
    assert run.status == 2
    assert "hidden.yaml:1: " in run.err
    assert advice in run.err


SAMPLE = (ROOT / "opgaven/scrabble/tests.yaml").read_text("utf-8")[:1500]
DAMAGE = st.text("-:[]{}&*!|>'\"#,? \n\ta1<%@`\\é\x85\u2028", max_size=4)


@given(st.lists(st.tuples(st.integers(0, 1500), st.integers(0, 9), DAMAGE), max_size=3))
def test_a_damaged_spec_loads_or_gives_a_clear_error(tmp_path_factory, edits):
    text = SAMPLE.rpartition("      - ")[0]
    for start, length, damage in edits:
        text = text[:start] + damage + text[start + length :]
    folder = tmp_path_factory.mktemp("spec")
    (folder / "tests.yaml").write_text(text, "utf-8")
    with suppress(grader.InputError):
        assert grader.load_exercise(folder).groups
