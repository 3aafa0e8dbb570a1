import re

import pytest

from grader.report.html import MAX_BYTES
from tests.support import ROOT, spec_of

ECHO = "def f(value): return value"


def text_of(html):
    return re.sub(r"<[^>]+>", "", html).replace("&#39;", "'")


def test_a_difference_is_told_by_its_place(course):
    expected = {"E": 10, "F": [1, {2}], "G": 1}
    run = course.check(spec_of(("f({'E': 11, 'F': [1, {3}], 'H': 1})", expected)), ECHO)
    for sentence in (
        "result['E']: expected 10, got 11",
        "result['F'][1]: 2 is missing",
        "result['F'][1]: 3 should not be there",
        "result['G'] is missing",
        "result['H'] should not be there",
    ):
        assert sentence in text_of(run.html)


@pytest.mark.parametrize(
    ("call", "expected", "shown"),
    [
        ("f('a' * 900 + 'X' + 'b' * 900)", "a" * 900 + "Y" + "b" * 900, "aXb"),
        ("f([*range(500), -7, *range(501, 999)])", list(range(999)), "499, -7, 501"),
        ("f({n: n != 400 for n in range(900)})", dict.fromkeys(range(900), True), "400: False"),
        ("f('done ')", "done", "'done␣'"),
    ],
    ids=["text", "list", "dict", "space"],
)
def test_a_long_value_is_cut_around_the_difference(course, call, expected, shown):
    run = course.check(spec_of((call, expected)), ECHO)
    got = next(line for line in run.out.split("\n") if "Got:" in line)
    assert shown in got
    assert len(got) <= 80
    assert shown in text_of(run.html)


def test_the_smallest_failure_comes_first_with_its_setup_and_hint(course):
    cases = "{call: 'f(start + [1, 2, 3])'}, {call: f(start), hint: Look again.}"
    run = course.check(spec_of(cases, setup="start = [0]"), ECHO)
    assert "  >>> start = [0]\n  >>> f(start)\n" in run.out
    assert "Hint: Look again." in run.out
    assert '<pre class="paste">start = [0]\nf(start)</pre>' in run.html


def test_a_traceback_has_only_the_students_frames_and_output_is_shown(course):
    code = (
        "import json\ndef g():\n  return json.loads('{')\ndef f():\n  print('here')\n  return g()"
    )
    page = text_of(course.check(spec_of(("f()", 1)), code).html)
    assert re.search(r"line 6\s+return g\(\)\s+line 3\s+return json.loads", page)
    assert "Your code printedhere" in page
    assert "decoder.py" not in page


def test_output_of_a_passing_case_is_shown(course):
    run = course.check(
        spec_of(("f()", 1)), "print('a' + 'b')\ndef f():\n print('c' + 'd')\n return 1"
    )
    assert (run.status, "<pre>ab</pre>" in run.html, "<pre>cd</pre>" in run.html) == (0, True, True)


@pytest.mark.parametrize(
    "filler", ["x = '<' + '&' + '>'\n" * 2500, "#" + "<\x01" * 490_000], ids=len
)
def test_a_report_stays_small_whatever_the_submission_does(course, filler):
    code = "def f(n):\n print('<&\\x01' * 9000)\n raise ValueError('<\\x01' * 9000)\n" + filler
    groups = [", ".join(f"{{call: f({n}), hint: h{n}}}" for n in range(12))] * 60
    run = course.check(spec_of(*groups), code)
    assert run.status == 1
    assert len(run.html.encode()) <= MAX_BYTES < 1_000_000


def test_escape_codes_never_reach_the_terminal(course):
    code = "def f(): raise ValueError('\\x1b[2J\\x9b\\u202e\\r')  # \x1b]0;title\x07"
    run = course.check(spec_of(("f()", 1)), code)
    assert not set(run.out + run.html) & set("\x1b\x07\x9b\u202e\r")
    assert "\\x1b[2J" in run.out


def test_colour_follows_the_usual_variables(course):
    def is_coloured(**environment):
        return "\x1b[" in course.check(spec_of(("1", 1)), "", **environment).out

    assert is_coloured(FORCE_COLOR="1")
    assert not is_coloured(FORCE_COLOR="1", NO_COLOR="1")
    assert not is_coloured()


@pytest.mark.parametrize("file", ["docs/examples/mijn.py", "opgaven/fase10/starter.py"])
def test_the_summary_fits_one_screen(course, file):
    lines = course.grade(ROOT / file).out.splitlines()
    assert len(lines) <= 23
    assert max(map(len, lines)) <= 80


def test_all_prints_the_further_findings(course):
    spec, code = spec_of(("f()", 1), ("g()", 1)), "def f(): pass\ndef g(): pass"
    first, every = course.check(spec, code), course.check(spec, code, "--all")
    assert ("Other things to look at: 1 (add --all" in first.out, "`g`" in first.out) == (
        True,
        False,
    )
    assert ("After that: `g`" in every.out, "Other things" in every.out) == (True, False)
    assert every.record["findings"][1] == {
        "id": "empty-function",
        "role": "cause",
        "group": "g1",
        "title": "g has not been written yet",
        "file": "mine.py",
        "lines": [2],
    }


def test_an_example_has_the_students_own_spelling(course):
    spec = spec_of(("is_big('is_big')", True), functions={"is_big": {"aliases": ["isbig"]}})
    run = course.check(spec, "def isbig(text): return text.isupper()")
    assert ">>> isbig('is_big')" in run.out
    assert '<pre class="paste">isbig(' in run.html


def test_an_example_leaves_out_a_setup_that_nothing_uses(course):
    spec = spec_of(("f(1)", "one"), setup="table = [1, 2]")
    assert "table" not in course.check(spec, "def f(n): return n").out
    assert ">>> table = " in course.check(spec, "def f(n): return table").out


def test_a_method_is_one_piece_of_code(course):
    run = course.check(spec_of(("f([1])", [1])), "def f(xs): return xs.sort()")
    assert "<code>.sort()</code>" in run.html


def test_a_traceback_has_a_generators_line_once(course):
    code = "def g(xs):\n return sum(1 // x for x in xs)\ndef f():\n return g([0])"
    page = course.check(spec_of(("f()", "never")), code).html
    traceback = text_of(page.partition("Where it happened")[2].partition("</dd>")[0])
    assert re.findall(r"line (\d)", traceback) == ["4", "2"]


@pytest.mark.own_process
def test_a_process_of_its_own_renders_the_same_report(course, sandbox):
    apart = course.check(spec_of(("f(1)", "one")), "def f(n): return str(n)")
    course.sandbox = sandbox
    assert course.grade("ex", "mine.py").html == apart.html != ""
