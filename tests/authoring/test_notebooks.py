"""`new`, `verify` and `generate`, for notebooks and for tables."""

import json
import shutil

import nbformat
import pytest

from tests.support import ROOT, needs_quick_children, notebook


def graded(source, **metadata):
    return {"source": source, "metadata": {"nbgrader": metadata}}


def raw(source):
    return {"source": source, "cell_type": "raw"}


NBGRADER = (
    "md:# Squares",
    graded(
        """
        def squares(n):
            ### BEGIN SOLUTION
            return [secret * secret for secret in range(n)]
            ### END SOLUTION
        """,
        solution=True,
    )
    | {"outputs": [{"output_type": "stream", "name": "stdout", "text": "secret"}]},
    graded(
        """
        assert squares(2) == [0, 1]
        ### BEGIN HIDDEN TESTS
        secret = squares(4)
        assert secret[-1] == 9
        ### END HIDDEN TESTS
        """,
        grade=True,
        grade_id="values",
        points=2,
    ),
    graded("def total(n): return sum(squares(n))  # secret", solution=True),
    graded("### AUTOTEST total(3); total(4)", grade=True, grade_id="sums", points=0.5),
    graded("md:Because of the secret.", solution=True, grade=True, points=1),
)
OTTER = (
    raw("# ASSIGNMENT CONFIG\nname: secret"),
    raw("# BEGIN QUESTION\nname: q1\npoints: 3"),
    "md:Write `squares`.",
    raw("# BEGIN SOLUTION"),
    """
    def squares(n):
        # BEGIN SOLUTION NO PROMPT
        secret = range(n)
        # END SOLUTION
        found = [k * k for k in secret] # SOLUTION
        ''' # BEGIN PROMPT
        # and give it back
        '''; # END PROMPT
        return found
    """,
    raw("# END SOLUTION"),
    raw("# BEGIN TESTS"),
    "squares(2)",
    "# HIDDEN\ndef test_secret(f):\n    assert f(4)[-1] == 9\ntest_secret(squares)",
    raw("# END TESTS"),
    raw("# END QUESTION"),
    "## Ignore ##\nsecret = 1",
)
ALMOST = "def squares(n): return list(range(n))\ndef total(n): return [0, 0, 0, 5, 14][n]"


def new(course, *cells):
    course.write("lab.ipynb", notebook(*cells))
    run = course.run("new", "lab", "--from", "lab.ipynb", "--examples", "30")
    assert run.status == 0, run.err
    nbformat.validate(starter := nbformat.read(course.folder / "opgaven/lab/starter.ipynb", 4))
    return run, [cell.source for cell in starter.cells]


def scores(course, *cells):
    run = course.grade("lab", course.write("mine.ipynb", notebook(*cells)))
    return {each["name"]: (each["score"], each["max_score"]) for each in run.record["groups"]}


@pytest.mark.parametrize(
    ("cells", "stub", "points"),
    [
        (
            NBGRADER,
            "def squares(n):\n    # YOUR CODE HERE\n    raise NotImplementedError()",
            {"values": (0, 2), "sums": (0.5, 0.5)},
        ),
        (
            OTTER,
            "def squares(n):\n    found = ...\n    # and give it back\n    return found",
            {"q1": (1.5, 3)},
        ),
    ],
    ids=["nbgrader", "otter"],
)
def test_the_markers_of_others(course, cells, stub, points):
    _, starter = new(course, *cells)
    assert stub in starter
    assert not any(
        "secret" in path.read_text("utf-8") for path in course.folder.glob("opgaven/lab/*")
    )
    assert scores(course, ALMOST) == points
    assert course.grade("lab", "mine.ipynb", "--public").status == 0
    assert course.run("verify", "lab").status == 0


def question(config, solution, *tests):
    blocks = (
        "# BEGIN SOLUTION",
        solution,
        "# END SOLUTION",
        "# BEGIN TESTS",
        *tests,
        "# END TESTS",
    )
    cells = (f"# BEGIN QUESTION\n{config}", *blocks, "# END QUESTION")
    return [raw(each) if each.startswith(("# BEGIN", "# END")) else each for each in cells]


def configured(config, code):
    return f"''' # BEGIN TEST CONFIG\n{config}\n''' # END TEST CONFIG\n{code}"


def test_otters_functions_are_called_and_its_points_are_kept(course):
    of_a = "def test_a(a):\n    assert a == 1\n\ntest_a(a) # IGNORE"
    of_b = "def test_b(env):\n    assert env['b'] == 2\n    return"
    new(
        course,
        *question(
            "name: own\npoints: 4",
            "a, b = 1, 2 # SOLUTION",
            configured("points: 1\nfailure_message: Start at one.", of_a),
            configured("hidden: true", of_b),
        ),
        *question("name: whole\nall_or_nothing: true", "c = 3 # SOLUTION", "c > 0", "c"),
        *question("name: listed\npoints: [0, 2]", "d = 4 # SOLUTION", "d > 0", "# HIDDEN\nd"),
    )
    assert scores(course, "a, b, c, d = 0, 2, 1, 1") == {
        "own": (3, 4),
        "whole": (0, 1),
        "listed": (0, 0),
        "listed, hidden": (0, 2),
    }
    assert "Start at one." in course.grade("lab", "mine.ipynb", "--public").said
    assert scores(course, "a, b = 1.0, 0")["own"] == (1, 4)


@pytest.mark.parametrize("marked", range(3))
def test_a_marker_holds_for_its_whole_statement(course, marked):
    lines = ["total = sum([  ", "    40, 2,", "])"]
    lines[marked] += " # SOLUTION"
    loop = "for n in [7]: # SOLUTION\n    other = n"
    assert new(course, "\n".join(lines), loop)[1][:2] == ["total = ...", "..."]


def test_a_test_needs_nothing_from_a_students_copy_of_the_tests(course):
    hidden = "### BEGIN HIDDEN TESTS\n{}\n### END HIDDEN TESTS".format
    first = "few = [3]\nfew.append(1)\nassert low(few) < 4\n" + hidden("more = few + [77]")
    run, _ = new(
        course,
        graded("def low(xs): return min(xs)", solution=True),
        graded(first, grade=True, grade_id="a"),
        graded("assert low(few) == 1", grade=True, grade_id="b"),
        graded(hidden("assert low(more[2:]) == 77"), grade=True, grade_id="c", points=2),
        graded("md:Why?", grade=True, solution=True, grade_id="essay"),
    )
    assert "essay is marked by hand" in run.said
    assert "77" not in (course.folder / "opgaven/lab/tests.yaml").read_text("utf-8")
    assert scores(course, "low = min") == {"a": (1, 1), "b": (1, 1), "c": (2, 2)}
    assert course.grade("lab", "mine.ipynb", "--public").status == 0


def test_a_lab_may_have_only_hidden_tests(course):
    test = "### BEGIN HIDDEN TESTS\nassert n == 3\n### END HIDDEN TESTS"
    new(course, graded("n = 3", solution=True), graded(test, grade=True, grade_id="n", points=2))
    assert scores(course, "n = 4")["n"] == (0, 2)
    assert course.run("export", "student", "lab", "--out", "one").status == 0


def test_only_what_the_statement_asks_is_asked(course):
    start = "import pandas as pd\ndf = pd.DataFrame({'a': ['x', 'y'], 'n': [1, 2]})"
    new(
        course,
        "md:# Lab",
        start,
        "md:Put twice the sum in `total`.",
        "df['twice'] = 2 * df.n # SOLUTION\ntotal = df.twice.sum() # SOLUTION",
        "md:Add a column `half`.",
        "df['half'] = df.n / 2 # SOLUTION",
        "md:## Bars\nDraw them, with a y label and a legend.",
        "df.plot.bar('a', 'n', ylabel='n') # SOLUTION",
    )
    own = "total = 6\ndf['half'] = [0.5, 1]\ndf['own'] = 1\nfrom pylab import *"
    bars = "bar(['y', 'x'], [2, 1], label='n'); ylabel('count'); legend()"
    assert scores(course, start, own, bars) == dict.fromkeys(
        ("total", "df['half']", "Bars"), (1, 1)
    )
    for left_out in ("; legend()", "; ylabel('count')"):
        assert scores(course, start, own, bars.replace(left_out, ""))["Bars"] == (0, 1)


def test_what_only_the_solutions_way_decides_is_free(course):
    start = "import pandas as pd\nraw = pd.DataFrame({'a': [*'xyzzw'], 'n': [1, 2, 3, 3, None]})"
    answers = {
        "Put the complete rows in `df`.": "df = raw.dropna().copy()",
        "Add a column `half`.": "df['half'] = df.n / 2",
        "Put the sum for each `a` in `sums`.": "sums = df.groupby('a').n.sum()",
        "Count each `a`, from the most to the least common.": "counts = df.a.value_counts()",
        "## Fit\nPlot the points with a line. You need no title.": (
            "df.plot.scatter('n', 'half', title='Fit').plot([0, 2, 4], [0, 1, 2])"
        ),
    }
    cells = [n for task, code in answers.items() for n in (f"md:{task}", f"{code} # SOLUTION")]
    run, _ = new(course, "md:# Lab", start, *cells)
    assert "a line with its slope, a scatter of exactly its 4 values" in run.said
    right = (
        "df = raw.dropna().assign(own=1)",
        "df['half'] = df.n / 2",
        "sums = df.groupby('a').n.sum()[::-1]",
        "counts = pd.Series({'z': 2, 'y': 1, 'x': 1})",
        "df.plot.scatter('n', 'half').plot(df.n, df.half)",
    )
    assert set(scores(course, start, *right).values()) == {(1, 1)}
    wrong = (right[0], "df['half'] = df.n / 3", right[2], f"{right[3]}[::-1]", right[4])
    lost = [name for name, (score, _) in scores(course, start, *wrong).items() if not score]
    assert lost == ["df['half']", "counts", "Fit"]


def test_sort_keys_bins_and_the_layout_of_bars_follow_the_task(course):
    start = (
        "import pandas as pd\ndf = pd.DataFrame({'a': [*'xxxy'], 'n': [1, 2, 2, 3], 'm': range(4)})"
    )
    answers = {
        "Sort by `a` and then by `n`, into `table`.": "table = df.sort_values(['a', 'n'])",
        "## Spread\nDraw a histogram of `n`.": "df.plot.hist(y='n')",
        "## Bars\nDraw `n` and `m` side by side.": "df.plot.bar()",
    }
    cells = [n for task, code in answers.items() for n in (f"md:{task}", f"{code} # SOLUTION")]
    new(course, "md:# Lab", start, *cells)
    right = "table = df.iloc[[0, 2, 1, 3]].assign(own=1)", "df.hist('n', bins=3)", "df.plot.bar()"
    assert set(scores(course, start, *right).values()) == {(1, 1)}
    wrong = "table = df.iloc[[1, 2, 0, 3]]", "df.hist('m')", "df.plot.bar(stacked=True)"
    assert set(scores(course, start, *wrong).values()) == {(0, 1)}


def test_no_case_needs_a_variable_that_only_the_solution_has(course):
    use = "### BEGIN SOLUTION\nown = 4\ntotal = twice(own)\n### END SOLUTION"
    new(course, "def twice(n):\n    return 2 * n # SOLUTION", "twice(3)", "md:Find `total`.", use)
    assert set(scores(course, "def twice(n): return n + n", "total = 8").values()) == {(1, 1)}


def test_no_case_expects_what_a_division_by_zero_gives(course):
    code = "def scaled(xs: np.ndarray):\n    return xs / xs.sum() # SOLUTION"
    new(course, "import numpy as np", code, "scaled(np.array([1.0, 3.0]))")
    assert "nan" not in (course.folder / "opgaven/lab/tests.yaml").read_text()


DATA = (
    "md:# Goals\n\nPut the sum in `total`, and draw `means` with the title “Mean”.",
    "import pandas as pd\ndf = pd.read_csv('goals.csv')\ndf.head()",
    "column = df.Goals\ntotal = column.sum()",
    "means = df.groupby('Team').Goals.mean()\nmeans",
    "many = df.sample(200, replace=True, random_state=0).assign(Day=pd.Timestamp('2027-01-31'))",
    "def best(table, n):\n    return table.nlargest(n, 'Goals')",
    "best(df, 1)",
    "means.plot.bar(title='Mean');",
)


def test_a_data_lab_without_markers(course):
    course.write("goals.csv", "Team,Goals\n007,10\nB,12\nB,1\n")
    run, starter = new(course, *DATA)
    assert "no solution markers" in run.said
    assert starter[1:8] == [
        DATA[1],
        "column = ...\ntotal = ...",
        "means = ...\nmeans",
        "many = ...",
        "def best(table, n):\n    ...",
        "best(df, 1)",
        "...",
    ]
    assert (course.folder / "opgaven/lab/expected/many.csv").exists()
    assert set(scores(course, *DATA).values()) == {(1, 1)}
    wrong = scores(course, *(each.replace(".mean()", ".max()") for each in DATA))
    assert [name for name, (score, _) in wrong.items() if not score] == ["means", "figure"]


def test_a_function_must_use_the_table_that_it_is_given(course):
    start = "import pandas as pd\ndf = pd.DataFrame({'n': range(8)})"
    new(course, start, "def total(table):\n    return table.n.sum() # SOLUTION", "total(df)")
    assert scores(course, start, "def total(t): return sum(t.n)") == {"total": (1, 1)}
    assert scores(course, start, "def total(t): return df.n.sum()") == {"total": (0, 1)}


def test_only_the_variables_that_students_are_told_of_are_asked(course):
    solution = "### BEGIN SOLUTION\nhelper = 20\ntotal = helper + 2\n### END SOLUTION"
    essay = "md:Why?\n### BEGIN SOLUTION\nBecause.\n### END SOLUTION"
    run, _ = new(course, "md:Use a helper, and put it in `total`.", solution, essay)
    assert "cell 3 is marked by hand" in run.said
    assert scores(course, "total = 22") == {"total": (1, 1)}


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["a = 1", "### BEGIN SOLUTION\nb = 2"], "cell 2: BEGIN SOLUTION has no END SOLUTION"),
        (
            ["b = 2\n### END SOLUTION", "c = 1 # SOLUTION"],
            "cell 1, line 2: END SOLUTION has no BEGIN",
        ),
        (["md:Only words."], "there is nothing to test"),
    ],
)
def test_a_notebook_that_gives_no_exercise_leaves_nothing(course, cells, message):
    course.write("lab.ipynb", notebook(*cells))
    run = course.run("new", "lab", "--from", "lab.ipynb")
    assert (run.status, message in run.err) == (2, True), run.err
    assert not list(course.folder.glob("*/lab"))


def test_verify_names_cells_and_mutates_only_solutions(course):
    cells = (
        "given = 5 + 1",
        "%time a = 1",
        "def f(n):\n    return 2 * n or 0  # SOLUTION",
        "x = f(3)",
    )
    course.write("referentie/lab/solution.ipynb", notebook(*cells, "input()"))
    course.write("referentie/lab/wrong/same.ipynb", notebook("x = 6"))
    course.write("opgaven/lab/tests.yaml", "groups: [{name: x, cases: [{call: x, returns: 6}]}]")
    said = course.run("verify", "lab").said
    assert "the reference stops in cell 5, line 1: EOFError" in said
    assert "same.ipynb: this wrong solution passes" in said
    assert "cell 3, line 2: not told apart" in said and "cell 1" not in said
    assert "2 + n" not in said


def test_the_teachers_notebook_is_never_handed_out(course):
    new(course, "total = 3  # SOLUTION")
    assert course.run("export", "student", "lab", "--out", "one").status == 0
    course.write("opgaven/lab/draft.ipynb", notebook("total = 1 + 2  # SOLUTION"))
    run = course.run("export", "student", "lab", "--out", "two")
    assert (run.status, "this is the teacher's" in run.err) == (2, True)


SOLUTION = '''
from fractions import Fraction
import numpy as np
import pandas as pd

def clipped(xs: np.ndarray, top: int):
    return np.where(xs > top, top + 1, xs)

def half(x: Fraction):
    return x / 2

def means(df):
    """
    >>> means(pd.DataFrame({"team": ["a", "b"], "goals": [1, 5]})).shape
    (2,)
    """
    return df[df.goals >= 0].groupby("team").goals.mean()
'''


@needs_quick_children
def test_new_generate_and_verify_with_arrays_and_frames(course):
    course.write("solution.py", SOLUTION)
    run = course.run("new", "lab", "--from", "solution.py", "--examples", "25")
    assert run.status == 0, run.err
    spec = (course.folder / "opgaven/lab/tests.yaml").read_text("utf-8")
    assert all(tag in spec for tag in ("!array [", "!series {", "!fraction ", "packages: [numpy"))
    assert course.run("verify", "lab", "--examples", "25").status == 0
    for right, wrong in (("xs > top", "xs >= top"), (">= 0", "> 0"), ("mean()", "max()")):
        assert course.grade("lab", course.write("m.py", SOLUTION.replace(right, wrong))).status == 1


def test_the_example_lab(course):
    shutil.copytree(ROOT / "docs/examples/lab", course.folder, dirs_exist_ok=True)
    assert course.run("verify", "ijssalon").status == 0
    run = course.grade("ijssalon", "mijn.ipynb")
    assert (run.record["score"], run.html.count("<img")) == (1, 1)
    course.write("class/Bo.ipynb", (course.folder / "mijn.ipynb").read_bytes())
    course.write("class/Cas.ipynb", (course.folder / "opgaven/ijssalon/starter.ipynb").read_bytes())
    for _ in range(2):  # the second time from the store
        shutil.rmtree(course.folder / "out", ignore_errors=True)
        assert course.run("grade", "ijssalon", "class", "--out", "out").status == 0
        rows = map(
            json.loads, (course.folder / "out/results.jsonl").read_text("utf-8").splitlines()
        )
        assert [(row["state"], row["score"]) for row in rows] == [("graded", 1), ("empty", 0)]
        page = next(course.folder.glob("out/reports/*Bo*")).read_text("utf-8")
        assert page.count("<img") == 1 and page.count('class="grid"') == run.html.count(
            'class="grid"'
        )


def test_a_student_may_work_in_the_starter(course):
    new(course, "total = 3  # SOLUTION", "def f():\n    return 1  # SOLUTION", "f()")
    assert "not started" in course.run("check", "opgaven", "--public").said
    starter = course.folder / "opgaven/lab/starter.ipynb"
    starter.write_bytes(notebook({"source": "total = 3", "execution_count": 1}, "def f(): ..."))
    assert "1/2" in course.run("check", "opgaven", "--public").said


def test_new_warns_of_tasks_that_hang_on_another_and_asks_for_no_scratch_variable(course):
    cells = (
        "import matplotlib.pyplot as plt\nnumbers = [3, 1]",
        "numbers.append(2)  # SOLUTION",
        "numbers.sort()  # SOLUTION",
        "%time total = sum([1, 2])  # SOLUTION",
        "md:Plot the squares. Label the x axis.",
        "### BEGIN SOLUTION\nx = [1, 2, 3]\nplt.plot(x, [1, 4, 9])\n### END SOLUTION",
    )
    course.write("lab.ipynb", notebook(*cells))
    said = course.run("new", "ex", "--from", "lab.ipynb").said
    assert ("cell 2 is checked on `numbers`" in said, said.count("is checked on")) == (True, 1)
    assert "call: x" not in (course.folder / "opgaven/ex/tests.yaml").read_text()
    assert "total = ..." in (course.folder / "opgaven/ex/starter.ipynb").read_text()
