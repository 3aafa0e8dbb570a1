"""What holds for the rules as a whole."""

import importlib
import pkgutil
import re
from collections import Counter
from collections.abc import Mapping

import pytest

import grader
import grader.feedback.rules
from grader.checks.student_tests import wording as of_own_tests
from grader.checks.suites import prying
from grader.checks.suites import wording as of_tests
from grader.checks.trials import Trials
from grader.core.phrase import Phrase
from grader.core.result import student_view
from grader.core.submission import single_file
from grader.feedback.engine import RULES, Engine
from grader.feedback.replay import trail, values
from grader.feedback.rule import HintRule, Mistake, Stage
from grader.grading import Grader
from grader.report import wording
from tests.support import ROOT, spec_of

FAMILIES = [
    importlib.import_module(f"grader.feedback.rules.{each.name}")
    for each in pkgutil.iter_modules(grader.feedback.rules.__path__)
]


def everything_in(*modules):
    def unpacked(value):
        if isinstance(value, Mistake | Phrase):
            yield value
        if isinstance(value, Mistake):
            yield Phrase(value.title_en, value.title_nl)
        if isinstance(value, tuple | Mapping):
            for each in value.values() if isinstance(value, Mapping) else value:
                yield from unpacked(each)

    named = (value for each in modules for name, value in vars(each).items() if name.isupper())
    return [found for value in named for found in unpacked(value)]


def ids_in_the_manual():
    manual = (ROOT / "docs/reference/feedback.md").read_text("utf-8")
    return set(re.findall(r"`([a-z-]+)`", manual.split("## The ids")[1].split("\n## ")[0]))


def test_both_languages_of_a_phrase_take_the_same_fields():
    phrases = [
        each
        for each in everything_in(*FAMILIES, wording, trail, values, of_tests, of_own_tests, prying)
        if isinstance(each, Phrase)
    ]
    assert len(phrases) > 200
    for phrase in phrases:
        english, dutch = (set(re.findall(r"{(\w+)}", text)) for text in (phrase.en, phrase.nl))
        assert english == dutch, phrase
        assert phrase.en.count("`") % 2 == phrase.nl.count("`") % 2 == 0, phrase


def test_the_manual_lists_exactly_the_ids():
    ids = {each.id for each in everything_in(*FAMILIES) if isinstance(each, Mistake)}
    assert ids == ids_in_the_manual()


def test_every_id_has_a_test():
    files = ("feedback/test_diagnoses.py", "feedback/test_search.py", "formats/test_dodona.py")
    files += ("feedback/test_notebooks.py", "feedback/test_longer_programs.py")
    files += ("checks/test_newer_python.py",)
    tests = "".join((ROOT / "tests" / each).read_text("utf-8") for each in files)
    assert {each for each in ids_in_the_manual() if f'"{each}"' not in tests} == set()


def test_no_two_rules_have_the_same_turn():
    assert set(Counter((each.stage, each.order) for each in RULES).values()) == {1}


@pytest.mark.parametrize("stage", [each for each in Stage if each is not Stage.SYNTAX])
def test_a_rule_that_crashes_costs_only_itself(course, sandbox, monkeypatch, caplog, stage):
    def clumsy(*_):
        raise KeyError("the student's secret")

    monkeypatch.delenv("GRADER_DEBUG")
    spec = spec_of(("f(18)", True), ("f(17)", False), ("g(1)", 1), ("h(1)", 77))
    grading = Grader(grader.load_exercise(course.write("tests.yaml", spec)))
    code = "def f(n): return n > 18\ndef g(n): print(n)\ndef h(n): return 5"
    view = student_view(grading.judge(sandbox, single_file("mine.py", code)))
    without, beside = (
        Engine(grading.exercise, rules).explained(view, view, Trials(grading.cases, sandbox, view))
        for rules in (RULES, (HintRule(stage, 0, clumsy), *RULES))
    )
    assert beside == without
    assert "prints-instead-of-returning" in [each.id for each in beside.diagnoses]
    assert "`clumsy` failed with KeyError" in caplog.text
    assert "secret" not in caplog.text
