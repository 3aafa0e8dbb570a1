"""Does `grows` give each program one verdict, and the right one, on a busy machine?

python benchmarks/growth_verdicts.py [RUNS [BUSY PROCESSES]]
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import grader

NUMBERS = "data = list(range(n))"
SHUFFLED = "import random; data = random.sample(range(n), n)"
WORDS = "import random; data = [str(random.random()) for _ in range(n)]"
TEXT = 'data = "a" * n'
MERGE = """
if len(xs) < 2: return xs
a, b, out = f(xs[::2]), f(xs[1::2]), []
while a and b: out.append((a if a[-1] > b[-1] else b).pop())
return a + b + out[::-1]"""
MERGE_AT_THE_FRONT = """
if len(xs) < 2: return xs
a, b, out = f(xs[::2]), f(xs[1::2]), []
while a and b: out.append((a if a[0] < b[0] else b).pop(0))
return out + a + b"""
HEAP = """
import heapq
heap = []
for x in xs: heapq.heappush(heap, x)
return [heapq.heappop(heap) for _ in xs]"""
SEARCH = """
low, high = 0, len(xs)
while low < high:
    middle = (low + high) // 2
    low, high = (middle + 1, high) if xs[middle] < 7 else (low, middle)
return low"""
HALVES = "return xs if len(xs) < 2 else f(xs[: len(xs) // 2])"
SEEN = "seen = %s\nfor x in xs:\n    if x not in seen:\n        seen.%s(x)\nreturn seen"
# A name, the input, the bound, whether it is met, and the body of f(xs).
PROGRAMS = (
    ("a set of what was seen", SHUFFLED, "n", True, SEEN % ("set()", "add")),
    ("a dict of words", WORDS, "n", True, "return list(dict.fromkeys(xs))"),
    ("sorted", WORDS, "n log n", True, "return sorted(xs)"),
    ("merge sort", SHUFFLED, "n log n", True, MERGE),
    ("heap sort", WORDS, "n log n", True, HEAP),
    ("sum", SHUFFLED, "n", True, "return sum(xs)"),
    ("x in a_list", NUMBERS, "n log n", False, SEEN % ("[]", "append")),
    ("pop(0)", NUMBERS, "n", False, "t = 0\nwhile xs:\n    t += xs.pop(0)\nreturn t"),
    ("insert(0)", NUMBERS, "n", False, "ys = []\nfor x in xs:\n    ys.insert(0, str(x))"),
    ("two loops", SHUFFLED, "n log n", False, "return sum(a < b for a in xs for b in xs)"),
    ("recursion on slices", NUMBERS, "n", False, "return xs[0] + f(xs[1:]) if xs else 0"),
    ("a text, slice by slice", TEXT, "n", False, "while len(xs) > 1:\n    xs = xs[1:-1]"),
    ("merge sort with pop(0)", SHUFFLED, "n log n", False, MERGE_AT_THE_FRONT),
    ("an index", NUMBERS, "constant", True, "return xs[len(xs) // 2]"),
    ("binary search", NUMBERS, "log n", True, SEARCH),
    ("search by slices", NUMBERS, "log n", False, HALVES),
    ("linear search", NUMBERS, "log n", False, "return -1 in xs"),
)
BUSY = "import random\nxs = list(range(2_000_000))\nwhile True: random.shuffle(xs); sorted(xs)"


def verdicts(folder: Path, given: str, bound: str, body: str, runs: int) -> Counter[str]:
    case = f"{{call: f(data), grows: {{given: '{given}', at_most: {bound}}}}}"
    (folder / "tests.yaml").write_text(f"groups: [{{name: fast, cases: [{case}]}}]")
    (folder / "mine.py").write_text("def f(xs):\n    " + body.strip().replace("\n", "\n    "))
    exercise, found = grader.load_exercise(folder), Counter[str]()
    for _ in range(runs):
        result = grader.grade(exercise, folder / "mine.py")
        lines = [f" at line {n.line}" for each in result.diagnoses for n in each.places]
        found["doubt" if result.flags else "".join(["fails", *lines]) if lines else "passes"] += 1
        assert result.correct is (not lines)
    return found


def main(runs: int = 50, busy: int = 4) -> None:
    load = [subprocess.Popen([sys.executable, "-c", BUSY]) for _ in range(busy)]
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, given, bound, is_met, body in PROGRAMS:
                start = time.perf_counter()
                found = verdicts(Path(folder), given, bound, body, runs)
                seconds = (time.perf_counter() - start) / runs
                wanted = "should pass" if is_met else "should fail"
                print(f"{name:24} {bound:9} {wanted}: {dict(found)}, {seconds:.1f} s", flush=True)
    finally:
        for each in load:
            each.kill()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
