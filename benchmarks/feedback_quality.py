"""How good the first message is, on 100 real students' programs. See docs/figures.md.

    python benchmarks/feedback_quality.py dublin_training_results.csv            the figures
    python benchmarks/feedback_quality.py dublin_training_results.csv --sheet    what to label
    python benchmarks/feedback_quality.py benchmarks/longer_programs.yaml        on longer programs

With --development or --refactory, it takes the programs that the feedback was developed on.
"""

import argparse
import csv
import hashlib
import json
import random
import re
import tempfile
from collections import Counter
from pathlib import Path

from student_programs import SEED, dublin, longer, refactory

import grader

LABELS = Path(__file__).with_name("feedback_labels.csv")


def wrong_ones(programs, count, seed):
    """A random draw, each with its result. One that passes every test here is passed over."""
    with tempfile.TemporaryDirectory() as folder:
        spec, file = Path(folder, "tests.yaml"), Path(folder, "mine.py")
        for program in random.Random(seed).sample(programs, len(programs)):
            spec.write_text(program.spec, "utf-8")
            file.write_text(program.code, "utf-8")
            if not (result := grader.grade(grader.load_exercise(folder), file)).correct:
                yield program, result
                if (count := count - 1) == 0:
                    return


def first_message(result):
    text = grader.render(result, "text", language="en")
    return text[text.index("Start here") : text.rindex("\n\n")]


def digest(message):
    """A label is of one message, and no longer counts if that changes."""
    return hashlib.sha256(re.sub(r" at 0x\w+", "", message).encode()).hexdigest()[:8]


def print_sheet(graded):
    for program, result in graded:
        message = first_message(result)
        print(f"=== {program.id} {digest(message)}: {program.statement.splitlines()[0]}")
        for number, line in enumerate(program.code.rstrip().split("\n"), 1):
            print(f"{number:2} {line}")
        print(message)


def print_figures(graded):
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {row["program"]: row for row in csv.DictReader(file)}
    counts, ids, stale = Counter(), Counter(), []
    for program, result in graded:
        first = json.loads(grader.render(result, "json"))["findings"][0]
        label = labels.get(program.id)
        counts["programs"] += 1
        ids[first["role"], first["id"]] += 1
        if label and label["message"] == digest(first_message(result)):
            counts[f"first line: {label['first_line']}"] += 1
            counts[f"message: {label['verdict']}"] += 1
        else:
            stale.append(program.id)
    for name, count in (
        *sorted(counts.items()),
        *(("  ".join(k), n) for k, n in ids.most_common()),
    ):
        print(f"{count:5}  {name}")
    if stale:
        print(f"{len(stale)} messages have no label, or have changed since; see --sheet")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("path", help="the Dublin file, Refactory's `data` folder, or a YAML file")
    parser.add_argument("--development", action="store_true", help="not the part set aside")
    parser.add_argument("--refactory", action="store_true")
    parser.add_argument("--sheet", action="store_true", help="print each program and its message")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if options.refactory:
        programs = refactory(options.path)
    elif options.path.endswith(".yaml"):
        programs = longer(options.path)
    else:
        programs = dublin(options.path, set_aside=not options.development)
    graded = wrong_ones(programs, options.count, options.seed)
    (print_sheet if options.sheet else print_figures)(graded)


if __name__ == "__main__":
    main()
