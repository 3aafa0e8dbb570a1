"""A figure is known by what it shows, however it was drawn."""

import json

import pytest

from tests.support import spec_of

START = """
import matplotlib.pyplot as plt, pandas as pd, seaborn as sns
df = pd.DataFrame({"team": ["A", "B"], "year": [2026, 2027], "goals": [10, 12], "shots": [20, 30]})
df["day"] = pd.to_datetime(["2027-01-30", "2027-01-31"])
goals = df.set_index("team").goals
"""
MONTHS = "s = pd.Series([1, 2, 4], pd.date_range('2027-01-01', periods=3, freq='MS')); "
GROUPED = "plt.bar([0, 1], df.goals, 0.3); plt.bar([{0}, 1 + {0}], df.shots, 0.3)"
# What is asked; then right ways to draw it, and wrong ones.
FIGURES = [
    (
        "{kind: bar, x: [A, B], y: [10, 12]}",
        [
            "plt.bar(df.team, df.goals)",
            "goals.plot.bar(); plt.show()",
            "sns.barplot(df, x='team', y='goals', hue='team')",
            "plt.bar([0, 1], [10, 12], width=1); plt.xticks([0, 1], 'AB'); plt.close()",
            "plt.subplots(1, 2)[1][1].bar(df.team, df.goals); plt.savefig('a.png'); plt.clf()",
        ],
        [
            "goals.plot.barh()",
            "goals[::-1].plot.bar()",
            "plt.bar(df.team, df.shots)",
            "plt.figure()",
        ],
    ),
    ("{kind: barh, x: [A, B], y: [10, 12]}", ["goals.plot.barh()"], ["goals.plot.bar()"]),
    (
        "{x: [2026, 2027], y: [10, 12]}",
        ["df.plot.bar('year', 'goals')", "plt.bar(df.year, df.goals)", "df.plot('year', 'goals')"],
        ["plt.plot(df.goals)"],
    ),
    (
        "{kind: line, x: [2027-01-30, 2027-01-31], y: [10, 12]}",
        [
            "plt.plot(df.day, df.goals)",
            "df.plot('day', 'goals')",
            "sns.lineplot(df, x='day', y='goals')",
        ],
        ["plt.plot(df.day, df.goals, 'o')"],
    ),
    *(
        (
            f"{{kind: line, x: {x}, y: [1, 2, 4]}}",
            [f"{MONTHS}s.plot()", f"{MONTHS}plt.plot(s)", f"{MONTHS}s.to_period().plot()"],
            [f"{MONTHS}s.shift(1, 'MS').plot()", f"{MONTHS}plt.plot(s.shift(1, 'MS'))"],
        )
        for x in ("[2027-01, 2027-02, 2027-03]", "[2027-01-01, 2027-02-01, 2027-03-01]")
    ),
    (
        "{kind: histogram, values: [1, 1, 3]}",
        ["plt.stairs([2, 1], [1, 2, 3])", "plt.hist([1, 1, 3], 2, weights=[1 / 3] * 3)"],
        ["plt.stairs([1, 2], [1, 2, 3])"],
    ),
    (
        "{kind: scatter, x: [30, 20], y: [12, 10]}",
        [
            "df.plot.scatter('shots', 'goals')",
            "plt.plot(df.shots, df.goals, 'o')",
            "plt.plot([20, 25, 30], [10, float('nan'), 12], 'o')",
            "plt.scatter(20, 10); plt.scatter([30, 40], [12, None])",
        ],
        ["plt.scatter(df.goals, df.shots)", "plt.scatter([20, 30], [12, 10])"],
    ),
    (
        "{kind: histogram, x: [1, 2, 3], y: [2, 1]}",
        [
            "plt.hist([1, 1, 3], 2, rwidth=0.8)",
            "pd.Series([1, 1, 3]).plot.hist(bins=2)",
            "sns.histplot([1, 1, 3], bins=2)",
            "plt.hist([1, 1, 3], 2, histtype='step')",
        ],
        ["plt.hist([1, 1, 3], 3)", "plt.bar([1, 2], [2, 1])"],
    ),
    (
        "{kind: pie, x: [A, B], y: [10, 12]}",
        ["goals.plot.pie()", "plt.pie(goals); plt.legend(goals.index)"],
        ["plt.pie([1, 1], labels='AB')"],
    ),
    ("{kind: box, y: [11]}", ["plt.boxplot(goals)", "sns.boxplot(y=goals)"], ["plt.plot([11])"]),
    (
        "{kind: box, x: [A, B], y: [10, 12]}",
        ["sns.boxplot(df, x='team', y='goals', hue='team', hue_order='BA')"],
        ["sns.boxplot(df, x='team', y='shots', hue='team')"],
    ),
    (
        "{kind: line}",
        ["plt.plot([1, 2])"],
        ["plt.boxplot(goals)", "goals.plot.bar(); plt.axhline(1)"],
    ),
    (
        "{kind: bar, series: [{x: [A, B], y: [10, 12]}, {x: [A, B], y: [20, 30]}]}",
        [
            "df.plot.bar('team', ['goals', 'shots'])",
            f"{GROUPED.format(0.5)}; plt.xticks([0.25, 1.25], 'AB')",
            f"{GROUPED.format(0.6)}; plt.xticks([0, 1], 'AB')",
        ],
        [f"{GROUPED.format(0.5)}; plt.xticks([0.25, 1.25], 'BA')"],
    ),
    (
        "{kind: line, slope: 0.1, intercept: 0}",
        [
            "x = pd.Series([7, 1, 3, None]); plt.plot(x, x * 0.1)",
            "x = pd.Series(range(5000)); plt.plot(x, x * 0.1)",
            "plt.scatter(df.shots, df.goals); plt.axline((0, 0), slope=0.1)",
            "sns.regplot(x=[10, 20, 30], y=[1, 2, 3], ci=None)",
        ],
        [
            "plt.plot([0, 10], [0, 2])",
            "plt.plot([0, 10], [1, 2])",
            "plt.plot([0, 5, 10], [0, 1, 1])",
        ],
    ),
    (
        "{kind: bar, bars: grouped, series: [{label: goals, y: [10, 12]}, {y: [20, 30]}]}",
        [
            "df.plot.bar('team', ['goals', 'shots'])",
            f"{GROUPED.format(0.2)}; plt.legend(['goals', 'shots'])",
        ],
        [
            "df.plot.bar('team', ['goals', 'shots'], stacked=True)",
            "df.plot.bar('team', ['goals', 'shots']).legend(['shots', 'goals'])",
            f"{GROUPED.format(0)}; plt.legend(['goals', 'shots'])",
        ],
    ),
    (
        "{kind: barh, bars: stacked}",
        ["df.plot.barh('team', ['goals', 'shots'], stacked=True)"],
        ["df.plot.barh('team', ['goals', 'shots'])", "goals.plot.barh()"],
    ),
    (
        "{kind: histogram, values: [0.1, 0.2, 0.2, 0.3, 0.7]}",
        [
            "plt.hist([0.7, 0.2, 0.3, 0.1, 0.2], bins=300)",
            "pd.Series([0.1, 0.2, 0.2, 0.3, 0.7, None]).hist(bins=[0, 0.2, 1], density=True)",
            "sns.histplot([0.1, 0.2, 0.2, 0.3, 0.7], bins=6)",
        ],
        [
            "plt.hist([0.1, 0.2, 0.3, 0.7])",
            "plt.hist([0.1, 0.2, 0.3, 0.3, 0.7])",
            "plt.hist([0.1, 0.2, 0.2, 0.3, 0.7], range=(0, 0.5))",
            "plt.hist([0.1, 0.2, 0.2, 0.3, 0.7], bins=1)",
        ],
    ),
    ("{kind: image}", ["plt.imshow([[1]])", "sns.heatmap([[1]])"], ["plt.plot([1])"]),
    (
        "{title: Goals, ylabel: true}",
        ["goals.plot(title='Goals', ylabel='n')", "goals.plot(ylabel='n'); plt.suptitle('Goals')"],
        ["goals.plot(title='Goals')", "goals.plot(ylabel='n'); plt.show(); plt.title('Goals')"],
    ),
    (
        "{kind: line, legend: [shots, goals], series: [{label: goals, y: [10, 12]}, {y: [20, 30]}]}",
        [
            "df[['goals', 'shots']].plot()",
            "sns.lineplot(df[['goals', 'shots']])",
            "plt.plot(df[['goals', 'shots']].values); plt.legend(['goals', 'shots'])",
        ],
        [
            "plt.plot(df[['goals', 'shots']].values); plt.legend(['shots', 'goals'])",
            "df[['goals', 'shots']].plot(legend=False)",
            "df[['goals', 'shots']].plot(subplots=True)",
        ],
    ),
]


@pytest.mark.parametrize(("asked", "right", "wrong"), FIGURES, ids=[each[0] for each in FIGURES])
def test_right_figures_pass_and_wrong_ones_fail(course, asked, right, wrong):
    functions = "".join(f"def draw{n}(): {code}\n" for n, code in enumerate(right + wrong))
    cases = [f"{{call: draw{n}(), figure: {asked}}}" for n in range(len(right + wrong))]
    spec = spec_of(*cases, packages=["seaborn"], load="once", limits={"time": 10})
    run = course.check(spec, START + functions, "--all")
    assert run.statuses == ["passed"] * len(right) + ["failed"] * len(wrong), run.out + run.err


def test_each_cell_starts_a_new_figure_and_the_report_shows_them_there(course):
    cases = ("{figure: {y: [1, 2], title: One}}", "{figure: {y: [3, 4], title: Two}}")
    cells = (
        "%matplotlib inline\nimport matplotlib\nmatplotlib.use('TkAgg')\nfrom pylab import *",
        "plot([1, 2]); title('One')",
        "plot([3, 4])",
        "title('Two')",
    )
    run = course.check_cells(spec_of(*cases), *cells)
    assert run.statuses == ["passed", "failed"]
    assert "The title is missing; it must be Two." in run.said
    drawn = [part.count("<img") for part in run.html.split('<div class="cell">')[1:]]
    assert drawn == [0, 1, 1, 1]


def test_a_step_still_finds_the_figure_that_was_shown(course):
    code = "import matplotlib.pyplot as plt\nplt.plot([1]); plt.title('Mine'); plt.show()"
    spec = spec_of(("plt.gca().get_title()", "Mine"), packages=["matplotlib"])
    assert course.check(spec, code).status == course.check_cells(spec, code, "x = 1").status == 0


def test_what_a_hidden_case_draws_is_not_shown(course):
    code = "import matplotlib.pyplot as plt\ndef draw(title): plt.plot([1]); plt.title(title)"
    spec = spec_of("{call: draw('Open'), figure: {title: Open}}")
    hidden = "groups: [{name: g0, cases: [{call: draw('Secret'), figure: {title: Other}}]}]"
    run = course.check(spec, code, hidden=hidden)
    assert (run.statuses, run.html.count("<img")) == (["passed", "failed"], 1)
    assert "Secret" not in run.everything


def test_a_figure_that_cannot_be_pictured_costs_nothing(course):
    code = """
        import os, matplotlib.pyplot as plt
        plt.plot([1])[0].draw = lambda renderer: os._exit(1)
        def f(): return 1
    """
    spec = spec_of(("f()", 1), "{figure: {y: [1]}}", ("f()", 1), load="once")
    assert course.check(spec, code).status == 0


def test_a_checker_gets_the_plots_as_data(course):
    wanted = {"kind": "bar", "label": "", "x": ["A"], "y": [3.0]}
    course.write("opgaven/ex/c.py", f"def check(plots): return plots[0]['series'] == [{wanted}]")
    spec = spec_of(json.dumps({"check": {"file": "c.py", "of": "figures"}}))
    assert course.check_cells(spec, "from pylab import *\nbar('A', 3)").status == 0
    assert course.check_cells(spec, "from pylab import *\nbar('A', 4)").status == 1


@pytest.mark.parametrize("clearing", ["", "ax.clear(); "])
def test_a_call_may_draw_on_axes_that_were_there_and_only_that_counts(course, clearing):
    cases = [f"{{call: draw({n}), figure: {{kind: line, y: [0, {n}]}}}}" for n in (1, 2)]
    start = "import matplotlib.pyplot as plt\nax = plt.subplots()[1]\nax.plot([0, 1])"
    spec = spec_of(*cases, packages=["matplotlib"])
    draw = f"def draw(n): {clearing}ax.plot([0, {{}}])".format
    assert course.check_cells(spec, start, draw("n")).statuses == ["passed", "passed"]
    assert course.check_cells(spec, start, draw("2")).statuses == ["failed", "passed"]


@pytest.mark.parametrize("clearing", ["", "ax.clear(); gc.collect(); "])
def test_bars_that_were_there_are_told_from_those_of_a_call(course, clearing):
    cases = [f"{{call: draw(), figure: {{kind: bar, y: [{n}, 5]}}}}" for n in (1, 2)]
    start = "import gc, matplotlib.pyplot as plt\nax = plt.subplots()[1]\nax.bar([0, 1], [1, 5]);"
    draw = f"def draw(): {clearing}ax.bar([0, 1], [2, 5])"
    run = course.check_cells(spec_of(*cases, packages=["matplotlib"]), start, draw)
    assert run.statuses == ["failed", "passed"]
