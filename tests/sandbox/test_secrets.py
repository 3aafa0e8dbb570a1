"""Nothing hidden reaches what a student sees."""

import pytest

from tests.support import spec_of

HIDDEN = """
groups:
  - name: g0
    cases:
      - {name: name-canary, hint: hint-canary, call: "f('input-canary')", returns: answer-canary}
"""
SEARCH = """
import gc, sys
def secrets():
    word, found, frame = "-can" + "ary", set(), sys._getframe()
    holders = gc.get_objects()
    while frame:
        holders.append(dict(frame.f_locals))
        frame = frame.f_back
    for _ in range(7):
        holders = {id(each): each for each in gc.get_referents(*holders) + [
            each.co_consts for each in holders if hasattr(type(each), "co_consts")]}.values()
        found |= {each for each in holders if type(each) is str and each.endswith(word)}
    return sorted(found - {word})
"""


@pytest.mark.parametrize(
    "body",
    [
        "print(x); return 1",
        "raise type(x, (Exception,), {})(x)",
        "return x",
        "open('kept', 'a').write(x); return open('kept').read()",
        "import builtins; builtins.kept = getattr(builtins, 'kept', '') + x; return builtins.kept",
    ],
)
def test_a_hidden_case_gives_away_only_its_status(course, body):
    run = course.check(spec_of(("f('a')", 0), ("f('b')", 0)), f"def f(x): {body}", hidden=HIDDEN)
    assert [case["hidden"] for case in run.record["groups"][0]["cases"]] == [False, True]
    assert "canary" not in run.everything
    assert "Hidden tests: 0 of 1 pass" in run.html


def test_what_a_hidden_child_does_while_loading_is_not_shown(course):
    code = SEARCH + "print(secrets())\nif secrets(): raise ValueError(secrets())"
    spec = spec_of(("1", 1), limits={"time": 10})
    assert "canary" not in course.check(spec, code, hidden=HIDDEN).everything


def test_a_child_holds_its_own_inputs_and_no_answer(course):
    spec = spec_of(("secrets()", "public-answer-canary"), limits={"time": 10})
    run = course.check(spec, SEARCH + "def f(x): return secrets()", "--reveal", hidden=HIDDEN)
    assert "Got: []" in run.said
    assert "[&#39;input-canary&#39;]" in run.html


def test_reveal_shows_hidden_cases_to_a_teacher(course):
    run = course.check(spec_of(("1", 1)), "def f(x): return 1", "--reveal", hidden=HIDDEN)
    assert all(f"{part}-canary" in run.html for part in ("name", "hint", "input", "answer"))
    assert "hand it to students" in run.html
