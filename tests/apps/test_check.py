import json
from statistics import median

import pytest

from tests.support import ROOT, spec_of, wait_for

FLAWED = ROOT / "docs/examples/mijn.py"


def test_the_default_is_a_summary_and_a_report_in_feedback(course):
    run = course.run("check", "scrabble", FLAWED)
    assert run.status == 1
    assert "Score: 6/10. Nog niet juist." in run.out
    assert "Begin hier" in (course.folder / "feedback/mijn.html").read_text("utf-8")


def test_no_html_writes_nothing_and_flags_may_stand_anywhere(course):
    run = course.run("check", "scrabble", "--no-html", "--lang", "en", FLAWED)
    assert "Start here" in run.out
    assert not (course.folder / "feedback").exists()


def test_json_is_the_same_bytes_each_time(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), ("g()", 1), limits={"time": 0.1}))
    course.write("mine.py", "def f(): return {object(), 'a', 'b'}\ndef g():\n while 1:\n  x = 1")
    first, second = (course.run("check", "ex", "mine.py", "--json", "-").out for _ in range(2))
    assert first == second
    record = json.loads(first)
    assert list(record)[:7] == [
        *("format", "exercise", "submission", "correct", "score", "max_score", "diagnoses")
    ]
    case = {"name": "f()", "status": "failed", "hidden": False}
    assert record["groups"][0] == {"name": "g0", "score": 0, "max_score": 1, "cases": [case]}


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("chek",),
        ("check",),
        ("check", "scrabble", "absent.py"),
        ("check", "scrabble", FLAWED, "--lang", "fr"),
        ("check", "scrabble", FLAWED, "--no-html", "--open"),
    ],
)
def test_a_wrong_call_gives_status_2(course, arguments):
    run = course.run(*arguments)
    assert (run.status, run.out, bool(run.err)) == (2, "", True)


def test_a_report_never_replaces_the_submission(course):
    mine = course.write("mine.txt", "x = 1")
    assert course.run("check", "scrabble", mine, "--html", "mine.txt").status == 2
    assert mine.read_text() == "x = 1"


def test_a_report_that_cannot_be_written_does_not_cost_the_grade(course):
    course.write("feedback", "a file, not a folder")
    run = course.run("check", "scrabble", FLAWED)
    assert (run.status, "6/10" in run.out, "can't write" in run.err) == (2, True, True)


def test_a_narrow_code_page_gets_stand_ins(course):
    run = course.run("check", "scrabble", FLAWED, PYTHONIOENCODING="ascii")
    assert "+ vullen" in run.out


def test_open_hands_the_report_to_the_browser(course):
    course.run("check", "scrabble", FLAWED, "--open", BROWSER=course.browser())
    assert (course.folder / "opened").read_text().endswith("/feedback/mijn.html\n")


def test_watch_grades_again_on_each_save(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    course.write("aid.py", "N = 2")
    course.write("mine.py", "def f(): return 0")
    log = course.folder / "log"
    with (
        log.open("wb") as output,
        course.start("check", "ex", "mine.py", "--watch", stdout=output) as process,
    ):
        try:
            wait_for(lambda: b"Got:      0" in log.read_bytes())
            course.write("draft", "from aid import N\ndef f(): return N").replace(
                course.folder / "mine.py"
            )
            wait_for(lambda: b"Got:      2" in log.read_bytes())
            course.write("aid.py", "N = 1")
            wait_for(lambda: b"Score: 1/1" in log.read_bytes())
        finally:
            process.terminate()


def test_the_untouched_starter_of_a_class_is_not_started(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("Wallet().total()", 0)))
    starter = "class Wallet:\n    def total(self):\n        raise NotImplementedError\n"
    course.write("opgaven/ex/starter.py", starter)
    untouched = course.run("check", ".")
    assert (untouched.status, "ex: not started" in untouched.out) == (0, True)
    course.write("opgaven/ex/starter.py", starter.replace("raise NotImplementedError", "return 0"))
    assert "Correct: 1 of 1" in course.run("check", ".").out


@pytest.mark.parametrize("definition", ["class Wallet: pass", "Wallet = dict"])
def test_a_name_below_where_the_file_stops_is_not_called_absent(course, definition):
    run = course.check(spec_of(("bool(Wallet)", True)), f"input()\n{definition}\n", "--all")
    assert run.record["score"] == 0
    assert "stops while it is loaded" in run.said
    assert "nothing of that name" not in run.everything


def test_a_change_that_mends_the_one_visible_failure_is_doubted_if_hidden_tests_fail(course):
    def cases(*lists):
        listed = (f"{{call: 'f({each})', returns: {float(median(each))}}}" for each in lists)
        return f"groups: [{{name: f, cases: [{', '.join(listed)}]}}]"

    unsorted = """
        def f(s):
            m = len(s) // 2
            if len(s) % 2:
                return float(s[m])
            return (s[m - 1] + s[m]) / 2
    """
    public = cases([3, 1, 2], [0], [1], [8, 5])
    said = course.check(public, unsorted, hidden=cases([9, 1, 5, 3, 4])).said
    assert "makes every visible test pass" in said
    assert "may be chance. It was not tried on the hidden tests that you fail." in said
    without_hidden = course.check(public, unsorted, "--public").said
    assert "It mends only one test, so that may be chance. line 3" in without_hidden
