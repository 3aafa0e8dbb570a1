"""How often the exercise that `grader new` writes, unedited, tells right from wrong.

python benchmarks/new_exercises.py [EXERCISES.yaml]
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from workload import GRADER

import grader

EXERCISES = Path(__file__).with_name("first_year_exercises.yaml")


def misjudged(course, files, flags):
    """The solutions that get the wrong verdict. None if there is no exercise with cases."""
    for name, text in files.items():
        (course / name).write_text(text, "utf-8")
    command = [GRADER, "new", "ex", "--from", "solution.py", *flags]
    if subprocess.run(command, cwd=course, capture_output=True).returncode:
        return None
    if "name: to do" in (course / "opgaven/ex/tests.yaml").read_text("utf-8"):
        return None
    names = [each for each in files if each.startswith(("right", "wrong"))]
    exercise = grader.load_exercise(course / "opgaven/ex")
    results = grader.grade_many(exercise, [course / each for each in names])
    pairs = zip(names, results, strict=True)
    return [name for name, result in pairs if result.correct != name.startswith("right")]


def main():
    exercises = yaml.safe_load(Path((*sys.argv[1:], EXERCISES)[0]).read_text("utf-8"))
    for flags in (["--statement", "statement.md"], []):
        counts = Counter()
        for name, files in exercises.items():
            with tempfile.TemporaryDirectory() as course:
                found = misjudged(Path(course), files, flags)
            if found is None:
                counts["no cases"] += 1
                continue
            counts["all verdicts right"] += not found
            counts.update(f"{each[:5]} solutions misjudged" for each in found)
            if found:
                print(f"  {name}: {', '.join(found)}", flush=True)
        print(f"{' '.join(flags) or 'The solution alone'}, of {len(exercises)}: {dict(counts)}")


if __name__ == "__main__":
    main()
