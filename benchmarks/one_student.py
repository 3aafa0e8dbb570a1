"""Time one whole command in each tool, interleaved, and print the ratios."""

import statistics
import sys
import tempfile
from pathlib import Path

from workload import GRADER, PYTEST, ROOT, timed, write_suites

ROUNDS = 21
CHECK = [GRADER, "check", "exercise"]
CHECK50 = [str(Path(GRADER).with_name("check50")), "--dev", "--offline", "checks", "-o", "json"]
# Each with the exit status that shows that it did its work.
COMMANDS = {
    "pytest": (PYTEST, 0),
    "pytest, wrong solution": ([*PYTEST[:-1], "test_wrong.py"], 1),
    "doctest": ([sys.executable, "-m", "doctest", "examples.txt"], 0),
    "check50": (CHECK50, 0),
    "check": ([*CHECK, "right.py"], 0),
    "check, wrong solution": ([*CHECK, "wrong.py"], 1),
    "check, the search finds it": ([*CHECK, "searched.py"], 1),
    "check, the search does not": ([*CHECK, "beyond_mending.py"], 1),
    "check --no-html": ([*CHECK, "right.py", "--no-html"], 0),
    "check, 500 cases": ([GRADER, "check", "large/exercise", "right.py"], 0),
    **{
        f"check {name} --public": (
            [GRADER, "check", name, ROOT / "referentie" / name / "solution.py", "--public"],
            0,
        )
        for name in ("scrabble", "fase10")
    },
}


def main():
    times = {name: [] for name in COMMANDS}
    with tempfile.TemporaryDirectory() as folder:
        write_suites(Path(folder))
        write_suites(Path(folder, "large"), cases=500)
        for _ in range(ROUNDS):
            for name, (command, status) in COMMANDS.items():
                done = timed(command, folder, status)
                times[name].append(done.seconds)
                assert name != "check50" or done.output.count(b'"passed": true') == 50, done
    medians = {name: statistics.median(each) for name, each in times.items()}
    others = ("pytest", "doctest", "check50")
    print(f"{'':28}{'ms':>6}" + "".join(f"{'/ ' + other:>11}" for other in others))
    for name, median in medians.items():
        ratios = "".join(f"{median / medians[other]:11.2f}" for other in others)
        print(f"{name:28}{median * 1000:6.0f}{ratios}")


if __name__ == "__main__":
    main()
