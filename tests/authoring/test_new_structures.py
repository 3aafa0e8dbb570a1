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
WAYS = """
def ways(amount, coins, memo=None):
    memo = {} if memo is None else memo
    if amount not in memo:
        memo[amount] = sum(ways(amount - each, coins, memo) for each in coins if each <= amount)
    return memo[amount] or int(amount == 0)
"""
ABOUT_WAYS = "`coins` is a list of distinct positive numbers.\n\n    >>> ways(3, [1, 2])\n    3\n"
WITH_A_LOOP = """
def ways(amount, coins):
    counts = [1]
    for n in range(1, amount + 1):
        counts.append(sum(counts[n - each] for each in set(coins) if each <= n))
    return counts[amount]
"""
WALLS = """
def walls(rows):
    return [sum(row[at] == '#' for row in rows) for at in range(len(rows[0]))]
"""
ABOUT_WALLS = "The rows are equally long.\n\n    >>> walls(['#.', '##'])\n    [2, 1]\n"
CROSSES = "def crosses(grid):\n    return sum(cell == 'x' for row in grid for cell in row)\n"
ABOUT_CROSSES = "Count them.\n\n    >>> crosses([['x', '.'], ['.', '.']])\n    1\n"
FRIENDS = (
    "def most(friends):\n    return max([len(friends[each]) for each in friends], default=0)\n"
)
ABOUT_FRIENDS = "    >>> most({'al': ['bo', 'cy'], 'bo': ['al'], 'cy': ['al']})\n    2\n"
BY_OTHERS = (
    "sum(each in friends[n] for n in friends) + sum(0 * len(friends[n]) for n in friends[each])"
)
TANK = """
class Can:
    def __init__(self, size):
        self.size = size
class Tank:
    def __init__(self, size):
        self.size, self.level = size, 0
    def fill(self, litres):
        self.level = min(self.size, self.level + litres)
        return self.level
"""
ABOUT_TANK = """`Can(size)` has the attribute `size`.

`Tank(size)` starts empty. `fill(litres)` gives the new level (`litres >= 0`).
"""
OWN_NAME = TANK.replace("self.size, self.level =", "self.most, self.level =").replace(
    "min(self.size", "min(self.most"
)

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
    "a memo of the solution's own": (
        WAYS,
        ABOUT_WAYS,
        [(WAYS, WITH_A_LOOP)],
        [("memo=None", "memo={}")],
    ),
    "a map": (
        WALLS,
        ABOUT_WALLS,
        [("len(rows[0])", "max(map(len, rows))")],
        [("len(rows[0])", "len(rows)")],
    ),
    "a few signs": (
        CROSSES,
        ABOUT_CROSSES,
        [("cell == 'x'", "cell != '.'")],
        [("in row)", "in row[:2])")],
    ),
    "mutual friends": (
        FRIENDS,
        ABOUT_FRIENDS,
        [("len(friends[each])", BY_OTHERS)],
        [("max(", "min(")],
    ),
    "a parameter is no attribute": (TANK, ABOUT_TANK, [(TANK, OWN_NAME)], [("min(", "max(")]),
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
