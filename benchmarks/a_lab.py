"""Grade a class of pandas notebooks, against only running each of them in a Python of its own.

Usage: a_lab.py [CHECKOUT...], to time the graders in those folders too.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from workload import GRADER, timed

STUDENTS, ROUNDS = 30, 3
CELLS = (
    "import pandas as pd",
    "df = pd.read_csv('goals.csv')  # {student}\ndf.head()",
    "total = df.Goals.sum(){slip}",
    "means = df.groupby('Team').Goals.mean()\nmeans",
    "def top(table, n):\n    return table.sort_values('Goals', ascending={upward}).head(n)",
)
PLOT = "import matplotlib.pyplot as plt\nmeans.plot.bar(title='Goals')\nplt.show()"
FROM_CHECKOUT = (
    "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
    "runpy.run_module('grader', run_name='__main__')"
)


def groups(*cases):
    listed = (
        {"name": f"g{number}", "cases": [{"call": call, "returns": value}]}
        for number, (call, value) in enumerate(cases)
    )
    return f"groups: {json.dumps(list(listed))}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_lab(folder, plots):
    """Six public cases and three hidden ones. Two in five notebooks are wrong."""
    chance = random.Random(0)
    rows = [(chance.choice("ABCDEF"), chance.randrange(10)) for _ in range(500)]
    data = "Team,Goals\n" + "".join(f"{team},{goals}\n" for team, goals in rows)
    public = groups(
        ("int(total)", sum(goals for _, goals in rows)),
        *(("len(df)", 500), ("len(means)", 6), ("list(df.columns)", ["Team", "Goals"])),
        *(("len(top(df, 3))", 3), ("int(top(df, 1).Goals.sum())", 9)),
    )
    start = f"packages: [pandas{', matplotlib' * plots}]\nfiles: [goals.csv]\nlimits: {{time: 5}}\n"
    for name, load in ("each", ""), ("once", "load: once\n"):
        write(folder / f"opgaven/{name}/goals.csv", data)
        write(folder / f"opgaven/{name}/tests.yaml", start + load + public)
        hidden = groups(*((f"len(top(df, {n}))", n) for n in (0, 7, 500)))
        write(folder / f"referentie/{name}/hidden.yaml", hidden)
    write(folder / "goals.csv", data)
    for n in range(STUDENTS):
        own = {"student": n, "slip": " + 1" * (n % 5 == 1), "upward": n % 5 == 2}
        cells = [each.format(**own) for each in CELLS] + [PLOT] * plots
        notebook = {"cells": [{"cell_type": "code", "source": each} for each in cells]}
        write(folder / f"class/s{n}.ipynb", json.dumps(notebook))
        write(folder / f"scripts/s{n}.py", "\n".join(cells))


def only_run(folder):
    start = time.perf_counter()
    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(lambda n: timed([sys.executable, n], folder), folder.glob("scripts/*")))
    return time.perf_counter() - start


def grade(folder, name, *grader):
    with tempfile.TemporaryDirectory() as out:
        seconds = timed([*grader, "grade", name, "class", "--out", out], folder).seconds
        results = map(json.loads, Path(out, "results.jsonl").read_text().splitlines())
        assert sum(each["correct"] for each in results) == STUDENTS * 3 // 5
    for store in folder.glob("grades.sqlite*"):
        store.unlink()
    return seconds


def a_class(folder, plots, checkouts):
    write_lab(folder, plots)
    runs = {
        "only running them": lambda: only_run(folder),
        "grade": lambda: grade(folder, "each", GRADER),
        "grade, load: once": lambda: grade(folder, "once", GRADER),
    }
    for path in checkouts:
        command = (sys.executable, "-c", FROM_CHECKOUT, Path(path).resolve())
        runs[path] = lambda command=command: grade(folder, "each", *command)
    report(f"{STUDENTS} notebooks{' with a plot' * plots}", runs)


def a_frame(folder):
    """What a frame of 100,000 rows and five columns adds to one of ten rows."""
    columns = "{'a': range(n), 'b': [k / 7 for k in range(n)], 'c': 'x', 'd': True, 'e': 0.5}"
    runs = {}
    for rows, wrong in (10, 0), (100_000, 0), (100_000, 1):
        name = f"rows{rows}-{wrong}"
        cells = "".join(f"{k},{k / 7},x,True,0.5\n" for k in range(rows))
        write(folder / f"opgaven/{name}/df.csv", f"a,b,c,d,e\n{cells}")
        spec = "groups: [{name: df, cases: [{call: df, returns: !frame df.csv}]}]"
        write(folder / f"opgaven/{name}/tests.yaml", spec)
        code = f"import pandas\nn = {rows}\ndf = pandas.DataFrame({columns})\n"
        write(folder / f"{name}.py", code + "df.loc[n - 1, 'a'] = 0\n" * wrong)
        check = ([GRADER, "check", name, f"{name}.py"], folder, wrong)
        runs[f"{rows:,} rows{', one wrong' * wrong}"] = lambda check=check: timed(*check).seconds
    report("check, of a frame", runs)


def report(title, runs):
    rounds = [[run() for run in runs.values()] for _ in range(ROUNDS)]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    print(f"{title:30}{'s':>7}{'x first':>9}")
    for label, seconds in zip(runs, medians, strict=True):
        print(f"  {label:28}{seconds:7.1f}{seconds / medians[0]:9.2f}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        a_frame(Path(temporary, "frame"))
        for with_plots in (False, True):
            a_class(Path(temporary, f"lab{with_plots:d}"), with_plots, sys.argv[1:])
