"""A teacher's texts in two languages."""

import json
import re

import pytest

import grader
from grader.formats.stored_result import result_from_json, result_to_json
from tests.support import ROOT

SPEC = """
    title: {nl: Dubbel, en: Twice}
    language: nl
    groups:
      - name: {nl: getallen, en: numbers}
        hint: {nl: Lees de grenzen na., en: Read the bounds again.}
        cases:
          - {name: {nl: twee, en: two}, call: f(2), returns: 4}
      - name: rest
        cases: [{call: g(), returns: 1, hint: Alleen in het Nederlands.}]
      - name: regels
        rules: [{require: [docstring], hint: {nl: Leg het uit., en: Explain it.}}]
"""
HIDDEN = """
    groups:
      - name: getallen
        cases: [{name: {nl: zebrapad, en: zebra crossing}, call: f(3), returns: 6}]
"""
WRONG = "def f(n): return n\ndef g(): return 0"
DUTCH = ("Dubbel", "getallen", "twee", "Lees de grenzen na.", "Leg het uit.")
ENGLISH = ("Twice", "numbers", "two", "Read the bounds again.", "Explain it.")


def found(texts, page):
    return [each for each in texts if re.search(rf"\b{each}", page.partition("<body>")[2])]


def test_the_report_has_the_texts_of_its_language_and_says_where_there_is_none(course):
    dutch = course.check(SPEC, WRONG, hidden=HIDDEN)
    assert (found(DUTCH, dutch.html), "niet vertaald" in dutch.html) == ([*DUTCH], False)
    english = course.check(SPEC, WRONG, "--lang", "en", "--all", hidden=HIDDEN)
    assert (found(ENGLISH, english.html), found(DUTCH, english.html)) == ([*ENGLISH], [])
    assert "Hint: Read the bounds again." in english.said
    assert "Hint (not translated): Alleen in het Nederlands." in english.said
    assert english.record["score"] == dutch.record["score"]


def test_a_stored_result_can_be_shown_in_either_language_and_hides_what_is_hidden(course):
    course.check(SPEC, WRONG, hidden=HIDDEN)
    result = grader.grade(
        grader.load_exercise(course.folder / "opgaven/ex"), course.folder / "mine.py"
    )
    assert "zebra" not in (stored := result_to_json(result))
    assert found(ENGLISH, grader.render(result_from_json(stored), language="en")) == [*ENGLISH]


def test_a_text_in_one_named_language_is_known_to_be_in_that_one(course):
    spec = "language: nl\ngroups: [{name: g, hint: {en: Look.}, cases: [{call: f(1), returns: 2}]}]"
    hidden = "groups: [{name: g, cases: [{name: {en: zebra}, call: f(2), returns: 4}]}]"
    assert "Tip (niet vertaald): Look." in course.check(spec, WRONG, hidden=hidden).said
    assert "Hint: Look." in course.check(spec, WRONG, "--lang", "en").said
    exercise = grader.load_exercise(course.folder / "opgaven/ex")
    assert "zebra" not in repr(grader.grade(exercise, course.folder / "mine.py"))


def test_a_class_is_graded_in_the_other_language(course):
    course.check(SPEC, WRONG, hidden=HIDDEN)
    course.write("opgaven/week.yaml", "title: {nl: Week een, en: Week one}\nexercises: [ex]")
    course.write("class/Ada/twice.py", WRONG.replace("return n", "return 2 * n"))
    for language, texts in (("en", ("Week one", "numbers")), ("nl", ("Week een", "getallen"))):
        assert course.run("grade", "week", "class", "--out", "out", "--lang", language).status == 0
        (page,) = course.folder.glob("out/*/*.html")
        assert found(texts, page.read_text("utf-8")) == [*texts]
        assert json.loads((course.folder / "out/results.jsonl").read_text("utf-8"))["score"] == 1


@pytest.mark.parametrize(
    ("hint", "cause"),
    [
        ("{fr: Bonjour}", "must be text, in Dutch, English or both"),
        ("{nl: Dag, fr: Bonjour}", "unknown key `fr`"),
        ("{nl: Ja, maar niet altijd, en: Not always}", "a comma ends a text between braces"),
        ("{nl: [Dag]}", "must be text"),
    ],
)
def test_a_translation_that_can_not_be_read_is_refused_with_its_line(course, hint, cause):
    run = course.check(f"groups:\n- name: g\n  hint: {hint}\n  cases: [{{call: f()}}]", "")
    assert (run.status, "tests.yaml:3" in run.err, cause in run.err) == (2, True, True)


@pytest.mark.parametrize("name", ["scrabble", "fase10"])
def test_the_bundled_assignments_are_translated_in_full(name):
    exercise = grader.load_exercise(ROOT / "opgaven" / name, public=True)
    hints = {each.hint for each in (*exercise.groups, *exercise.cases)} - {""}
    assert hints
    assert hints <= {each.nl for each in exercise.translations}
    dutch, english = (
        (ROOT / "opgaven" / name / each).read_text("utf-8")
        for each in ("README.md", "README.en.md")
    )
    assert dutch.split("```")[1::2] == english.split("```")[1::2]
