"""Hold the grader's verdicts against pytest's own, test by test, on Exercism exercises.

Usage: same_as_pytest.py FOLDER...      each is one exercise of a checkout of exercism/python
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from workload import GRADER

import grader

# A failed subtest is a report of its own, and fails its test.
PLUGIN = """
import json
outcomes = {}
def pytest_runtest_logreport(report):
    if not report.passed or report.nodeid not in outcomes:
        outcomes[report.nodeid] = report.outcome
def pytest_sessionfinish():
    json.dump(outcomes, open("outcomes.json", "w"))
"""


def by_pytest(exercise, files, solution, folder):
    shutil.copytree(exercise, folder)
    shutil.copy(solution, folder / files["solution"][0])
    (folder / "outcomes_plugin.py").write_text(PLUGIN)
    command = [sys.executable, "-m", "pytest", "-p", "outcomes_plugin", "--tb=no", *files["test"]]
    subprocess.run(command, cwd=folder, capture_output=True, timeout=600)
    return json.loads((folder / "outcomes.json").read_text())


def compare(exercise):
    files, counts = json.loads((exercise / ".meta/config.json").read_text())["files"], Counter()
    example = (files.get("example") or files["exemplar"])[0]
    with tempfile.TemporaryDirectory() as course:
        command = [GRADER, "new", "ex", "--from", exercise]
        if (made := subprocess.run(command, cwd=course, capture_output=True, text=True)).returncode:
            print(f"{exercise.name}: {made.stderr}")
            return Counter(refused=1)
        loaded = grader.load_exercise(Path(course, "opgaven/ex"))
        for kind, name in ("example", example), ("stub", files["solution"][0]):
            theirs = by_pytest(exercise, files, exercise / name, Path(course, kind))
            verdicts = grader.grade(loaded, exercise / name).cases
            ours = {n.test.item.node: v.status for n, v in zip(loaded.cases, verdicts, strict=True)}
            # pytest lists no test of a file that it can't import.
            for node in ours.keys() | {n for n, outcome in theirs.items() if outcome != "skipped"}:
                is_same = node in ours and (ours[node] == "passed") == (
                    theirs.get(node) == "passed"
                )
                counts[f"{kind}, {'same' if is_same else 'DIFFERENT'}"] += 1
                if not is_same:
                    print(f"{exercise.name} {kind} {node}: {ours.get(node)}, {theirs.get(node)}")
    return counts + Counter(exercises=1)


if __name__ == "__main__":
    with ThreadPoolExecutor(cpu_count()) as pool:
        found = pool.map(compare, (Path(each).absolute() for each in sys.argv[1:]))
        print(dict(sorted(sum(found, Counter()).items())))
