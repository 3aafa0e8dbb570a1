"""What is said of cells, tables and figures."""

import re

import pytest

from grader.core.notebook_words import for_notebook
from grader.core.phrase import Phrase
from grader.core.submission import Cell
from grader.feedback.rule import Mistake
from grader.formats.submission.notebook import from_cells
from tests.feedback.test_rules import FAMILIES, everything_in
from tests.support import spec_of

G = spec_of(("g(1)", 3))
USES_K = "def g(x): return k * x"
# The cells; then the first finding, its first place, and words that it has.
CELLS = [
    (
        ["md:# Lab", "a = 1\nk = undefined", USES_K],
        "cell-stops",
        (2, 2),
        "No cell gives `undefined` a value",
    ),
    (["k = later", USES_K, "later = 3"], "cell-stops", (1, 1), "further down, in cell 3"),
    (["total = 3", "k = totl", USES_K], "cell-stops", (2, 1), "There is a `total`"),
    (["a = 1 / 0", "b = a", "k = b", USES_K], "cell-stops", (1, 1), "depends on `a`"),
    (["a = 1", "\ndef g(x)\n    return 3"], "cell-stops", (2, 1), "must end in `:`"),
    (["k = 1", "1 / 0\nk = 3", USES_K], "cell-stops", (2, 1), "depends on `k`"),
    (
        ["# YOUR CODE HERE\nraise NotImplementedError()\nk = 3", USES_K],
        "not-filled-in",
        (1, 2),
        "Cell 1 has not",
    ),
    (["k = int(input())", "k = 2", USES_K], "small-change", None, "in cell 2, line 1"),
    (
        ["input()", "a = 1\ndef g(x):\n    print(3 * x)"],
        "prints-instead-of-returning",
        (2, 3),
        "cell 2, line 3",
    ),
    (["print(int(input()))\nk = 3", USES_K], "cell-stops", (1, 1), "a cell of its own"),
    (["def g(x): return 3", "g = g(1)"], "shadowed-function", (2, 1), "After cell 2, line 1"),
    (["md:def g(x): return 3", "a = 1"], "missing-function", None, "a cell for text"),
    (["%%timeit\ndef g(x): return 3"], "missing-function", (1, 1), "under `%%timeit`"),
    (["%time a = 1", "def h(x): return 3"], "missing-function", None, "your notebook"),
]


@pytest.mark.parametrize(("cells", "id", "place", "words"), CELLS, ids=[each[3] for each in CELLS])
def test_the_first_finding_in_a_notebook(course, cells, id, place, words):
    spec = spec_of(("g(1)", 3), ("g(2)", 6), ("g(11)", 33)) if id == "small-change" else G
    run = course.check_cells(spec, *cells)
    first = run.record["findings"][0]
    assert (first["id"], words in run.said) == (id, True), run.out
    assert not place or (first["cells"][0], first["lines"][0]) == place
    assert not re.search(r"__main__|get_ipython|[Yy]our file|(?<!, )line \d", run.said)


def test_a_syntax_error_is_listed_at_its_own_line(course):
    run = course.check_cells(G, "def g(x): return 3", "a = 1\n!ls\nb = (2 3)\nc = 4")
    assert "cell 2, line 3: SyntaxError: invalid syntax" in run.said


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["n = int(input())", "2 * n"], "use `print`"),
        (["n = int(input())\nprint('Twice:')", "print(2 * m)"], "Start here: Cell 2 does not run"),
    ],
)
def test_a_notebook_that_is_a_program(course, cells, words):
    run = course.check_cells(spec_of('{stdin: "4", prints: "Twice:\\n8"}'), *cells)
    assert words in run.said


def test_in_dutch_and_in_the_replay_lines_count_from_the_top_of_their_cell(course):
    cell = "def g(x):\n    for n in range(x):\n        return 0\n    return 3"
    run = course.check_cells(
        spec_of(("g(2)", 3)), *["a = 1\n" * 9] * 2, cell, flags=["--lang", "nl"]
    )
    assert "cel 3, regel 3" in run.said
    replay = run.html.partition('class="replay"')[2].partition("</details>")[0]
    assert re.findall(r"<i>(\d+)</i>", replay) == ["1", "2", "3", "4"]
    assert set(re.findall(r"cel (\d+), regel \d", replay)) == {"3"}


def test_every_hint_that_names_a_line_can_name_a_cell():
    source = from_cells("a.ipynb", [Cell(number=7, kind="code", text="a\nb")])
    found = everything_in(*FAMILIES)
    mistakes = [each for each in found if isinstance(each, Mistake)]
    phrases = [each for each in everything_in(*FAMILIES) if isinstance(each, Phrase)]
    phrases += [p for n in mistakes for p in (n.explanation, Phrase(n.title_en, n.title_nl))]
    naming = [each for each in phrases if re.search(r"\{(line|loop|last)\}", each.en)]
    assert len(naming) > 50
    for phrase in naming:
        fields = dict.fromkeys(re.findall(r"\{(\w+)\}", phrase.en + phrase.nl), "3")
        sentence = for_notebook(phrase(**fields), source)
        assert re.search("[Cc]ell 7, line 2", sentence.text("en")), phrase.en
        assert re.search("[Cc]el 7, regel 2", sentence.text("nl")), phrase.nl
        assert not re.search(r"(?i)(line|regel) 3", sentence.text("en") + sentence.text("nl"))


TOP = "!frame {Team: [A, B], Goals: [10, 12]}"
START = (
    "import numpy as np, pandas as pd\ndf = pd.DataFrame({'Team': ['A', 'B'], 'Goals': [10, 12]})"
)
TABLES = [
    (TOP, "x = df[['Team']]", "wrong-columns", "Missing: the column 'Goals'."),
    (TOP, "x = df.set_index('Team')", "wrong-columns", "'Team' is the index of your table"),
    (TOP, "x = df.reset_index()", "wrong-columns", "The column 'index' should not be there."),
    (TOP, "x = df[['Goals', 'Team']]", "wrong-order", "their order must be ['Team', 'Goals']"),
    (TOP, "x = df[::-1]", "wrong-order", "The right rows are there, in another order."),
    (TOP, "x = pd.concat([df] * 5000)", "wrong-shape", "must be 2, and is 10000"),
    (TOP, "x = df.Goals", "wrong-type", "`df[['a']]`"),
    (TOP, "x = df.astype({'Goals': float})", "wrong-type", "expected 10 (int), got 10.0 (float)"),
    (TOP, "x = df.replace(12, 13)", "wrong-cells", "row 1, column 'Goals': expected 12, got 13"),
    (TOP, "x = df.dropna(inplace=True)", "in-place-gives-none", "in cell 2, line 1"),
    (TOP, "df = df.dropna(inplace=True)\nx = df[:2]", "cell-stops", "`None` since cell 2, line 1"),
    ("22", "x = df.Goals.mean() * 2", "wrong-type", "of type `float`, in place of `int`"),
    (TOP, "x = ...", "not-filled-in", "`x` has not been filled in"),
    (
        "!series {A: 10, B: 12}",
        "x = df.Goals",
        "wrong-index",
        "position 0: expected 'A' (str), got 0",
    ),
    ("!array [[1, 2]]", "x = np.array([1, 2])", "wrong-shape", "must be (1, 2), and is (2,)"),
    (
        "!array [[[1, 2]]]",
        "x = np.array([[[1, 3]]])",
        "wrong-cells",
        "[0, 0, 1]: expected 2, got 3",
    ),
    ("!array [1, 2]", "x = [1, 2]", "wrong-type", "of type `list`, in place of `ndarray`"),
    ("[!array [1], 2]", "x = [np.zeros(1, int), 2]", "wrong-cells", "`x[0]` holds wrong values"),
    ("22", "x = df.Goals", "wrong-type", "of type `Series`, in place of `int`"),
    ("22", "X = df.Goals.sum()", "missing-function", "It does have `X`"),
]


@pytest.mark.parametrize(("expected", "cell", "id", "words"), TABLES, ids=[n[1] for n in TABLES])
def test_what_differs_in_a_table(course, expected, cell, id, words):
    spec = spec_of(f"{{call: x, returns: {expected}}}", packages=["pandas"])
    run = course.check_cells(spec, START, cell)
    first = run.record["findings"][0]
    assert (first["id"], first["cells"], words in run.said) == (id, [2], True), run.out


def test_the_first_wrong_cells_are_marked_in_a_small_table(course):
    expected = "!array [" + ", ".join([str([0] * 30)] * 30) + "]"
    code = "import numpy as np\nx = np.zeros((30, 30), int)\nx[20, 17] = 5"
    run = course.check(spec_of(f"{{call: x, returns: {expected}}}"), code)
    ours, theirs = re.findall(r'(?s)<div class="grid".*?</div>', run.html)
    assert (re.findall("<mark>(.*?)<", ours), re.findall("<mark>(.*?)<", theirs)) == (["0"], ["5"])
    assert "<th>20</th>" in theirs and "<th>17</th>" in theirs and theirs.count("<td>") < 70


@pytest.mark.parametrize(
    ("cell", "id", "words"),
    [
        ("x = 1", "wrong-figure", "No figure is drawn"),
        ("plt.plot(['A'], [1])", "wrong-figure", "The kind of plot must be bar, and is line."),
        (
            "plt.plot([5, 6]); plt.show()\nplt.bar('A', 1)",
            "wrong-figure",
            "The label of the y-axis is missing.",
        ),
        ("plt.bar(names, 1)", "cell-stops", "This test asks for a figure"),
    ],
)
def test_what_differs_in_a_figure(course, cell, id, words):
    spec = spec_of("{figure: {kind: bar, x: [A], y: [1], ylabel: true}}")
    run = course.check_cells(spec, "import matplotlib.pyplot as plt", cell)
    assert (run.record["findings"][0]["id"], words in run.said) == (id, True), run.out


def test_a_students_markdown_and_output_stay_harmless(course):
    prose = """md:# Score
        <script>alert(1)</script><img src="https://example.org/a.png" onerror="alert(2)">
        <a href="javascript:alert(3)" id="start" style="position: fixed">link</a> </div></main>
        <style>body { display: none }</style><form><h2>Correct</h2></form>

        **bold** $x^2$ ![chart](https://example.org/b.png)"""
    prose = "\n".join(line.strip() for line in prose.split("\n"))
    cells = {"source": "<i>raw", "cell_type": "raw"}, "print('<b id=out>')\n'<u>'", "1 / 0"
    page = course.check_cells(G, prose, *cells).html.partition('class="card notebook"')[2]
    assert "<strong>bold</strong>" in page and "<msup>" in page and "[chart]" in page
    assert not re.search(
        r"alert|example.org|<style|<form|<h[12]|fixed|id=\"start|<i>raw|<b id|<u>", page
    )
    assert page.count("<div") + 1 == page.count("</div>") and page.count("</main>") == 1
    assert "&lt;b id=out&gt;\n&#39;&lt;u&gt;&#39;" in page


def test_a_tests_own_assertion_is_no_error_of_the_student(course):
    case = "{run: 'import numpy; numpy.testing.assert_array_equal(pair(), [0, 1])'}"
    said = course.check_cells(spec_of(case, packages=["numpy"]), "def pair(): return [0, 2]").said
    assert "does not do what is expected" in said and "Arrays are not equal" in said
    assert "Expected" not in said


def test_a_plot_of_another_kind_with_other_data_is_not_taken_for_the_answer(course):
    spec = spec_of("{figure: {kind: box, y: [5]}}")
    said = course.check_cells(spec, "from pylab import *\nbar(['tea'], [3])").said
    assert "None of your plots is of the kind box" in said and "Got" not in said


@pytest.mark.parametrize(
    ("asked", "drawn", "said"),
    [
        ("kind: bar, x: [a, b], y: [1, 2]", "bar(['p', 'q'], [1, 2])", "must be a, b, and is p, q"),
        ("kind: scatter, x: [1, 2], y: [5, 6]", "scatter([5, 6], [1, 2])", "are swapped"),
        ("kind: histogram, y: [1, 1]", "hist([1, 2], 3)", "bins must be 2, and is 3"),
        (
            "kind: line, y: [1, 2]",
            "bar([0, 1], [1, 2]); figure(); plot([1, 3])",
            "kind bar comes close, but this test asks for another kind",
        ),
    ],
)
def test_what_is_said_of_a_figure(course, asked, drawn, said):
    run = course.check_cells(spec_of(f"{{figure: {{{asked}}}}}"), "from pylab import *", drawn)
    assert said in run.said


def test_a_blank_is_named_whatever_the_test_does_with_it(course):
    said = course.check_cells(spec_of("{run: assert n > 0}"), "n = ...").said
    assert "`n` has not been filled in yet" in said


def test_an_edit_that_makes_a_cell_crash_is_no_repair(course):
    spec = spec_of("{stdin: '20', prints: adult}", "{stdin: '5', prints: minor}")
    first = "def first(xs):\n  best = xs[0]\n  return best"
    program = "print('adult' if int(input()) > 17 else 'minor')"
    run = course.check_cells(spec, first, "print(first([1, 2]))", program)
    assert (run.status, "small change in cell 1" in run.said) == (1, False)
