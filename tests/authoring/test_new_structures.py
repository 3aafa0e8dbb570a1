"""What `new` makes of graphs, nested data and objects that are given to each other."""

import pytest

from tests.authoring.drafts import assert_told_apart, new

PURSE = """
class Purse:
    def __init__(self, coins):
        if coins < 0:
            raise ValueError("negative")
        self.coins = coins
    def give(self, other, count):
        self.coins -= count
        other.coins += count
"""
ABOUT_PURSE = "`Purse(coins)` has the attribute `coins`, and `give(other, count)`."
REACH = """
def two_away(links, start):
    found = set()
    for near in links.get(start, []):
        for far in links.get(near, []):
            found.add(far)
    return sorted(found)
"""
QUEUE = """
def finishing(jobs):
    waiting, clock, done = list(jobs), 0, []
    while waiting:
        name, pages = waiting.pop(0)
        clock += pages
        done.append([name, clock])
    return done
"""
DEEPEST = """
def depth(items):
    deepest = 0
    for item in items:
        if isinstance(item, list):
            deepest = max(deepest, depth(item))
    return deepest + 1
"""
SEARCH = """
def count(folder, wanted):
    found = 0
    for name, entry in folder.items():
        if isinstance(entry, dict):
            found += count(entry, wanted)
        elif name == wanted:
            found += 1
    return found
"""
EVENS = "def evens(xs):\n    out = []\n    out += [x for x in xs if x % 2 == 0]\n    return out\n"

# The solution, a statement, and changes to it that are right and that are wrong.
EXERCISES = {
    "a refusing constructor": (PURSE, ABOUT_PURSE, [], [("self.coins -= count", "pass")]),
    "a graph": (REACH, "", [("sorted(found)", "sorted(list(found))")], [("add(far)", "add(near)")]),
    "pairs": (QUEUE, "", [], [("pop(0)", "pop()")]),
    "nested lists": (DEEPEST, "", [], [("max(deepest, depth(item))", "1")]),
    "nested in the example": (
        DEEPEST.replace("isinstance(item, list)", "item == [] or str(item)[0] == '['"),
        "`depth([1, [2]])` is 2.",
        [],
        [("max(deepest, depth(item))", "1")],
    ),
    "a name in folders": (SEARCH, "", [], [("found += count", "count")]),
    "a second call": (EVENS, "", [], [("xs):\n    out = []", "xs, out=[]):")]),
}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_cases_tell_right_from_wrong(course, name):
    solution, statement, right, wrong = EXERCISES[name]
    new(course, solution, statement or "Write this function.")
    assert_told_apart(course, solution, right, wrong)


def test_a_solution_that_counts_its_calls_gets_no_case_that_it_fails(course):
    solution = "calls = []\ndef f(n: int):\n    calls.append(n)\n    return n + len(calls)"
    new(course, solution, "Write `f`.")
    assert course.grade("ex", course.write("mine.py", solution)).status == 0
