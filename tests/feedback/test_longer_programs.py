"""Mistakes with objects, copies, recursion and loops that gather their answer in parts."""

import pytest

from tests.feedback.cases import returns, said, shown


def after(start, *looks):
    return {"steps": [{"run": start}, *returns(*looks)]}


PURSE = """\
class Purse:
    def __init__(self, coins):
        if coins < 0:
            raise ValueError("negative")
        self.coins = coins
    def put(self, more):
        self.coins = self.coins + more
    def with_bonus(self):
        return self.coins + 10
    def empty(self):
        had = self.coins
        self.coins = 0
        return had
    def __eq__(self, other):
        return self.with_bonus() == other.with_bonus()
"""
PURSES = [
    after("p = Purse(3); p.put(4)", ("p.coins", 7)),
    after("p = Purse(5)", ("p.with_bonus()", 15), ("p.with_bonus()", 15)),
    after("p = Purse(8)", ("p.empty()", 8), ("p.empty()", 0)),
    *returns(("Purse(1) == Purse(1)", True), ("Purse(1) == Purse(2)", False)),
    {"call": "Purse(-1)", "raises": {"type": "ValueError", "message": "negative"}},
]
MARK = """\
def f(grid, row):
    new = [list(each) for each in grid]
    new[row][0] = "x"
    return new
"""
MARKED = [after("g = [['a'], ['b']]", ("f(g, 1)", [["a"], ["x"]]), ("g", [["a"], ["b"]]))]
PATH = """\
def f(tree, goal, trail=None):
    trail = [] if trail is None else trail
    for name, below in tree.items():
        trail.append(name)
        found = list(trail) if name == goal else f(below, goal, trail)
        if found:
            return found
        trail.pop()
"""
FIND = """\
def f(tree, goal):
    if goal in tree:
        return tree[goal]
    for below in tree.values():
        if f(below, goal): return f(below, goal)
"""
TREE = {"a": {"b": {}}, "c": {"d": {"e": {}}}}
PATHS = returns((f"f({TREE}, 'b')", ["a", "b"]), (f"f({TREE}, 'e')", ["c", "d", "e"]))
FOUND = returns((f"f({TREE}, 'a')", {"b": {}}), (f"f({TREE}, 'd')", {"e": {}}))
WORDS = """\
def f(text):
    words, word = [], ""
    for letter in text:
        if letter == " ":
            words.append(word)
            word = ""
        else:
            word += letter
    words.append(word)
    return words
"""
SPLIT = returns(("f('ab c')", ["ab", "c"]), ("f('x')", ["x"]), ("f('p q rs')", ["p", "q", "rs"]))
NUMBERED = """\
def f(lines):
    out, number = [], 1
    for line in lines:
        if not line:
            number += 1; continue
        out.append(f"{number} {line}")
        number += 1
    return out
"""
NUMBERS = returns(("f(['a', 'b'])", ["1 a", "2 b"]), ("f(['', 'a', '', 'b'])", ["2 a", "4 b"]))
PLACES = """\
def f(marks):
    out = []
    for at, mark in enumerate(marks):
        out.append(f"{at}:{mark}")
    return out
"""
PLACED = returns(("f([7, 8])", ["0:7", "1:8"]), ("f([7, 7])", ["0:7", "1:7"]))
BESIDE = """\
def f(xs, at):
    out = []
    for near in (at - 1, at + 1):
        try:
            out.append(xs[near if near >= 0 else 99])
        except IndexError:
            pass
    return out
"""
NEIGHBOURS = returns(("f([4, 5, 6], 0)", [5]), ("f([4, 5, 6], 1)", [4, 6]), ("f([4, 5], 1)", [4]))
MOVE = """\
def f(places, name, steps):
    place = places[name]
    places[name] = place + steps
    return places
"""
MOVED = returns(
    ("f({'a': 1}, 'a', 3)", {"a": 4}), ("f({'a': 0, 'b': 2}, 'b', 5)", {"a": 0, "b": 7})
)
BOTH = "def f(a, b, seen):\n    return a in seen and b in seen\n"
SEEN = returns(*((f"f({a}, {b}, [1, 2])", a + b == 3) for a, b in ((1, 2), (5, 2), (1, 7), (9, 9))))
EITHER = "def f(a, one, two):\n    return bool(a in one or a in two)\n"
IN_EITHER = returns(("f(1, [1], [2])", True), ("f(2, [1], [2])", True), ("f(3, [1], [2])", False))
HALVES = """\
def twice(xs):
    return [2 * x for x in xs]
def f(left, right):
    left = twice(left)
    right = twice(right)
    return left + right
"""
DOUBLED = returns(("f([1], [2])", [2, 4]), ("f([3, 4], [5])", [6, 8, 10]))
SKIP = """\
def f(text):
    out, i = "", 0
    while i < len(text):
        out += text[i]
        if text[i] == "#": i += 1
        i += 1
    return out
"""
SKIPPING = "def f(text):\n out = ''\n for i in range(len(text)):\n  out += text[i]\n  if text[i] == '#':\n   i += 1\n return out"  # fmt: skip
SKIPPED = returns(("f('a#bc')", "a#c"), ("f('xy')", "xy"), ("f('#p#q')", "##"))
ONLY = "def f(word, others):\n    return sorted(set(others) | {word})\n"
WITH_WORD = returns(("f('ab', ['c'])", ["ab", "c"]), ("f('z', [])", ["z"]))
NAMES = """\
def f(tree, path=""):
    out = []
    for name, below in tree.items():
        out += [path + name, *f(below, path + name + "/")]
    return out
"""
GROWING = 'out.append(path + name)\n        path += name + "/"\n        out += f(below, path)'
NAMED = returns((f"f({TREE})", ["a", "a/b", "c", "c/d", "c/d/e"]), ("f({'x': {}})", ["x"]))
PARTS = """\
def f(xs):
    even, odd = [], []
    for x in xs:
        (odd if x % 2 else even).append(x)
    return even, odd
"""
PARTED = returns(("list(f([1, 2]))", [[2], [1]]), ("list(f([4]))", [[4], []]))
GROWN = """\
def f(xs):
    so_far, out = [], []
    for x in xs:
        so_far.append(x)
        out.append(list(so_far))
    return out
"""
STAGES = returns(("f([1, 2])", [[1], [1, 2]]), ("f([5, 6, 7])", [[5], [5, 6], [5, 6, 7]]))
COMMON = "def f(one, other):\n    return sorted(set(one) & set(other))\n"
SHARED = returns(
    ("f([1, 2], [2, 3])", [2]), ("f([7], [8])", []), ("f([4, 5, 6], [6, 4, 9])", [4, 6])
)
SIGNS = """\
def f(n):
    out = ""
    if n % 2 == 0: out += "two "
    if n % 3 == 0: out += "three "
    if n % 5 == 0: out += "five "
    return out
"""
SIGNED = returns(("f(30)", "two three five "), ("f(15)", "three five "), ("f(4)", "two "))


@pytest.mark.parametrize(
    ("code", "cases", "right", "wrong", "id", "line", "words"),
    [
        (PURSE, PURSES, "self.coins = self.coins + more", "coins = self.coins + more; print(coins)", "not-stored-back", 7, "`self.coins`, where its old value came from, stays"),
        (MOVE, MOVED, "places[name] = place + steps", "place += steps", "not-stored-back", 3, "`places[name]`, where"),
        (PURSE, PURSES, "return self.coins + 10", "self.coins += 10; return self.coins", "object-changed", 9, "writes to `self.coins`"),
        (PURSE, PURSES, "self.coins = 0\n        return had", "return had\n        self.coins = 0", "line-after-return", 13, "The `return` on line 12"),
        (PURSE, PURSES, "with_bonus() == other.with_bonus()", "with_bonus == other.with_bonus", "method-not-called", 15, "`.with_bonus` has no `()`"),
        (PURSE, PURSES, "raise", "return", "no-exception", 4, "back with `return`"),
        (MARK, MARKED, "[list(each) for each in grid]", "grid[:]", "shallow-copy", 2, "The symptom, on line"),
        (PATH, PATHS, "        trail.pop()\n", "", "step-not-undone", 4, "changes `trail` before `f` calls itself"),
        (FIND, FOUND, "if f(below, goal): ", "", "return-in-loop", 5, "whatever that is"),
        (WORDS, SPLIT, "    words.append(word)\n    return", "    return", "last-part-lost", 9, "inside the loop, on line 5"),
        (NUMBERED, NUMBERS, "number += 1; continue", "continue", "skipped-by-continue", 5, "`number += 1` is skipped"),
        (PLACES, PLACED, 'at, mark in enumerate(marks):\n        out.append(f"{at}', 'mark in marks:\n        at = marks.index(mark); out.append(f"{at}', "index-of-first-equal", 4, "occurs twice"),
        (BESIDE, NEIGHBOURS, " if near >= 0 else 99", "", "negative-index", 5, "`near` is `-1`"),
        (BOTH, SEEN, "a in seen and", "a and", "or-without-comparison", 2, "reads `a` as a condition of its own"),
        (EITHER, IN_EITHER, "or a in two", "or two", "or-without-comparison", 2, "reads `two` as a condition of its own"),
        (HALVES, DOUBLED, "left = twice(left)\n    right = twice(right)", "twice(left)\n    twice(right)", "discarded-result", 4, "Line 5 has the same mistake."),
        (SKIP, SKIPPED, SKIP, SKIPPING, "loop-variable-assigned", 6, "the next number of the `range`"),
        (ONLY, WITH_WORD, "{word}", "set(word)", "taken-apart", 2, "does not store `word` itself"),
        (WORDS, SPLIT, "    words.append(word)\n    return", "    words.extend(word)\n    return", "taken-apart", 9, "`words.extend(word)` on line 9"),
        (NAMES, NAMED, 'out += [path + name, *f(below, path + name + "/")]', GROWING, "step-not-undone", 5, "changes `path`"),
        (PARTS, PARTED, "even, odd = [], []", "even = odd = []", "one-object-shared", 2, "gives it both names"),
        (GROWN, STAGES, "list(so_far)", "so_far", "missing-copy", 5, "`so_far` is the very same object"),
        (COMMON, SHARED, "&", "and", "wrong-operator", 2, "an operator of"),
        (SIGNS, SIGNED, 'if n % 3 == 0: out += "three "\n    if', 'elif n % 3 == 0: out += "three "\n    elif', "wrong-keyword", 4, "an `elif` is skipped"),
    ],
    ids=lambda each: each if isinstance(each, str) and "-" in each and " " not in each else "",
)  # fmt: skip
def test_a_mistake_is_named_at_its_line(graded, code, cases, right, wrong, id, line, words):
    assert graded(code, f=cases).correct
    result = graded(code.replace(right, wrong), f=cases)
    first_id, role, lines = shown(result)[0]
    assert (first_id, role, lines[0]) == (id, "cause", line)
    assert words in said(result)
    assert "Also:" not in said(result)


CHAIN = """\
class Node:
    def __init__(self, value, after):
        self.value, self.after = value, after
class Chain:
    def __init__(self, *values):
        self.head = None
        for value in reversed(values):
            self.head = Node(value, self.head)
    def items(self):
        out, node = [], self.head
        while node is not None:
            out += [node.value]
            node = node.after
        return out
    def drop(self, value):
        behind = self.head
        node = behind.after
        while node.value != value:
            behind = node
            node = node.after
        behind.after = node.after
"""
CHAINS = [
    *returns(("Chain(1, 2, 3).items()", [1, 2, 3]), ("Chain(9).items()", [9])),
    after("c = Chain(1, 2, 3); c.drop(2)", ("c.items()", [1, 3])),
    after("c = Chain(5, 6, 7, 8); c.drop(8)", ("c.items()", [5, 6, 7])),
]
BEST = """\
def f(xs):
    best, where = xs[0], 0
    for at, x in enumerate(xs):
        if x > best:
            best = x
            where = at
    return where
"""
WHERE = returns(*((f"f({xs})", xs.index(max(xs))) for xs in ([1, 9, 4], [7, 2], [1, 2, 8, 3, 5], [3, 6, 7])))  # fmt: skip
RUN = """\
def f(text):
    run = 0
    runs = []
    for letter in text:
        if letter == "x":
            run += 1
        else:
            run = 0
        runs.append(run)
    return runs
"""
RUNS = returns(("f('xx.x')", [1, 2, 0, 1]), ("f('x..')", [1, 0, 0]), ("f('xxx')", [1, 2, 3]))
SIZE = """\
def f(n):
    if n > 100:
        return "huge"
    elif n > 10:
        return "large"
    return "small"
"""
SIZES = returns(("f(500)", "huge"), ("f(50)", "large"), ("f(5)", "small"), ("f(101)", "huge"))
DEEP = """\
def f(tree, key, default=None):
    if not isinstance(tree, dict):
        return default
    return tree[key] if key in tree else f(tree.get("up"), key, default)
"""
DEEPEST = returns(("f({'up': {'a': 1}}, 'a')", 1), ("f({}, 'a', 'none')", "none"), ("f({'up': {}}, 'b', 70)", 70))  # fmt: skip
LONGEST = "def f(words):\n    return max(words, key=len)\n"
LONGEST_OF = returns(("f(['zz', 'abc', 'y'])", "abc"), ("f(['b', 'aaaa', 'c'])", "aaaa"))
DEPTH = "def f(xs):\n most = 0\n for each in xs:\n  most = max(most, f(each))\n return most + 1\n"
DEPTHS = returns(("f([[], []])", 2), ("f([[[]], []])", 3), ("f([])", 1), ("f([[[], []], []])", 3))
SETTING = "def f(d):\n if d.get('x') is not None:\n  return d['x']\n return 'none'\n"
SETTINGS = returns(("f({'x': 0})", 0), ("f({'x': 5})", 5), ("f({})", "none"))


@pytest.mark.parametrize(
    ("code", "cases", "right", "wrong", "words"),
    [
        (CHAIN, CHAINS, "while node is not", "while node.after is not", "on line 11"),
        (CHAIN, CHAINS, "            behind = node\n", "", "on line 19"),
        (BEST, WHERE, "            best = x\n", "", "just after line 5"),
        (RUN, RUNS, "        else:\n            run = 0\n", "", "just after line 6"),
        (SIZE, SIZES, '100:\n        return "huge"\n    elif n > 10:\n        return "large"', '10:\n        return "large"\n    elif n > 100:\n        return "huge"', "on line 2"),
        (DEEP, DEEPEST, "key, default)", "key)", "on line 4"),
        (LONGEST, LONGEST_OF, ", key=len", "", "on line 2"),
        (DEPTH, DEPTHS, "most = max(most, f(each))", "most += f(each)", "on line 4"),
        (SETTING, SETTINGS, " is not None", "", "on line 2"),
    ],
    ids=["one too far", "left behind", "old record", "no else", "order of checks", "not passed on", "by length", "a sum for the most", "0 for missing"],
)  # fmt: skip
def test_the_search_finds_what_was_forgotten(graded, code, cases, right, wrong, words):
    assert graded(code, f=cases).correct
    assert f"A small change {words} makes" in said(graded(code.replace(right, wrong), f=cases))


def test_an_edit_that_mends_one_test_is_doubted(graded):
    result = graded(CHAIN.replace("            behind = node\n", ""), f=CHAINS)
    assert "It mends only one test, so that may be chance." in said(result)


def test_a_number_in_a_helper_that_passes_its_tests_is_not_blamed(graded):
    code = "def size(xs):\n return len(xs) if xs else 0\ndef f(xs):\n return ['n', size(xs)]"
    cases = returns(("f([])", ["n", -1]), ("f([4, 4])", ["n", 2]), ("f([4])", ["n", 1]))
    assert "change on line 2" in said(graded(code, f=cases))
    assert "change on line 2" not in said(graded(code, f=cases, size=returns(("size([7])", 1))))


def test_a_cause_in_an_earlier_step_is_shown_with_its_values(graded):
    code = PURSE.replace("self.coins = self.coins + more", "coins = self.coins + more")
    result = graded(code, f=[after("p = Purse(3); p.put(4)", ("p.empty()", 7)), *PURSES[1:]])
    assert "line 7: coins = self.coins + more `self.coins` is `3`; `more` is `4`" in said(result)


def test_only_the_attribute_that_changed_is_told(graded):
    code = "class P:\n def __init__(self):\n  self.a, self.b = 'x, y=<', [1]\n"
    code += " def grow(self, n):\n  self.b.append(n ** 3)"
    text = said(graded(code, f=[after("p = P(); p.grow(2)", ("p.b", [1, 987]))]))
    assert "`self.b` becomes `[1, 8]`" in text
    assert "x, y" not in text


def test_a_look_that_works_elsewhere_is_not_the_place(graded):
    code = CHAIN.replace("behind.after = node.after", "self.head = Node(len('no'), None)")
    assert shown(graded(code, f=CHAINS))[0][2] == [21]


def test_a_look_that_only_works_for_nothing_may_be_the_place(graded):
    code = CHAIN.replace("out += [node.value]", "out += [len(out)]")
    assert shown(graded(code, f=[*returns(("Chain().items()", [])), CHAINS[2]]))[0][2][0] == 12


def test_an_argument_is_not_blamed_for_what_changed_beside_it(graded):
    code = "class Box:\n n = 0\ndef f(one, other):\n other.n = len('changed')"
    steps = [{"run": "a, b = Box(), Box()"}, {"run": "f(a, b)"}, *returns(("[a.n, b.n]", [0, 0]))]
    text = said(graded(code, f=[{"steps": steps}]))
    assert ("`b` should be as it was" in text, "`a` should" in text) == (True, False)


CHECKED = """\
def f(low, high):
    if str(low) > str(high):
        raise ValueError("wrong way round")
    if low % 7 == 6:
        return "odd one"
    return "fine"
"""
REFUSED = {"type": "ValueError", "message": "wrong way round"}


@pytest.mark.parametrize(
    ("failing", "id", "lines"),
    [
        ({"call": "f(8, 11)", "returns": "so so"}, "unexpected-exception", [2, 3]),
        ({"call": "f(10, 9)", "raises": REFUSED}, "no-exception", [2, 6]),
    ],
)
def test_the_condition_of_a_raise_comes_first(graded, failing, id, lines):
    others = returns(("f(1, 2)", "fine"), ("f(2, 2)", "fine"))
    others += [{"call": "f(2, 1)", "raises": REFUSED}]
    assert shown(graded(CHECKED, f=[failing, *others]))[0] == (id, "symptom", lines)


def test_an_answer_that_is_right_elsewhere_points_at_the_way_to_it(graded):
    cases = returns(("f(6, 7)", "odd one"), ("f(13, 15)", "thirteen"), ("f(1, 2)", "fine"))
    assert shown(graded(CHECKED, f=cases))[0][2] == [4, 5]


def test_an_item_is_followed_into_the_helper_that_put_it_in(graded):
    code = "def note(xs, x):\n xs.append(x * 7)\ndef f(x):\n out = []\n note(out, x)\n return out"
    assert shown(graded(code, f=returns(("f(2)", [987]))))[0][2] == [2, 6]


def test_a_return_that_only_rounds_points_at_the_sum(graded):
    code = "def f(a, b):\n total = a * b\n return round(total, 2)"
    assert shown(graded(code, f=returns(("f(1.5, 2)", 987.25))))[0][2] == [2, 3]


@pytest.mark.parametrize(
    ("end", "expected"),
    [("'-'.join(out)", "'14-other-42'"), ("len(out), out", "(3, ['14', 'other', '42'])")],
)
def test_a_wrong_piece_is_followed_to_where_it_was_put_in(course, end, expected):
    code = "def f(x):\n out = [str(x * 7)]\n out.append(str(x * 9))\n out.append(str(x * 21))\n"
    spec = f'groups: [{{name: f, cases: [{{call: f(2), returns: !py "{expected}"}}]}}]'
    assert course.check(spec, f"{code} return {end}").record["findings"][0]["lines"] == [3, 5]


def test_a_changed_argument_is_shown_where_it_got_another_name(graded):
    code = "def f(xs):\n left = xs\n while left:\n  left.pop()"
    cases = [{"steps": [{"run": "xs = [1]"}, {"run": "f(xs)"}, *returns(("xs", [1]))]}]
    assert shown(graded(code, f=cases))[0] == ("argument-changed", "cause", [2])


RESTARTS = "def f(xs):\n n = t = 0\n t = 0\n for x in xs:\n  t += x\n  if t > 10:\n   n += 1\n   t = 0\n return n"
SALES = (
    "class Till:\n def __init__(self): self.n = 1\n def sell(self):\n  self.n += 1\n  return 'ok'"
)
TAKING = "class Box:\n n = 10\n def take(self, x):\n  self.n -= x\n  return self.n"
CHEAPER = "def f(prices, k):\n price = prices[k]\n price -= 3\n return prices[k]"
CHUNKS = "def f(xs):\n out, part = [], []\n for x in xs:\n  part.append(x)\n  if len(part) > 2:\n   out.append(part)\n   part = []\n return out"
RANKS = "def f(xs):\n out = []\n for x in xs:\n  out.append(xs.index(x))\n return out[1:]"


@pytest.mark.parametrize(
    ("code", "cases", "id"),
    [
        (RESTARTS, returns(("f([10])", 0), ("f([3])", 0), ("f([11])", 0)), "wrong-starting-value"),
        (SALES, [after("t = Till(); t.sell()", ("t.n", 1))], "object-changed"),
        (TAKING, [after("b = Box(); b.take(20)", ("b.n", 10))], "object-changed"),
        (CHEAPER, returns(("f({'a': 20}, 'a')", 17), ("f({'b': 5}, 'b')", 2)), "not-stored-back"),
        (CHUNKS, returns(("f([1, 2])", [[1, 2]]), ("f([])", [])), "last-part-lost"),
        (RANKS, returns(("f([5, 5])", [1]), ("f([7, 7])", [1])), "index-of-first-equal"),
        ("def f(banned, a, xs): return banned or a in xs", returns(("f(True, 5, [2])", False), ("f(False, 2, [2])", True)), "or-without-comparison"),
    ],
    ids=lambda each: each if isinstance(each, str) and " " not in each else "",
)  # fmt: skip
def test_a_mistake_that_only_looks_like_another_is_not_called_that(graded, code, cases, id):
    result = graded(code, f=cases)
    assert not result.correct
    assert id not in [each.id for each in result.diagnoses]


def test_a_guess_on_few_tests_says_so(graded):
    wrong = WORDS.replace("    words.append(word)\n    return", "    return")
    assert "with so few of them that may be chance" in said(graded(wrong, f=SPLIT[:1]))
    many = [*SPLIT, *returns(("f('so to say')", ["so", "to", "say"]), ("f('uv')", ["uv"]))]
    assert "chance" not in said(graded(wrong, f=many))


def test_the_round_on_the_boundary_is_the_one_that_is_shown(graded):
    code = "def f(xs):\n out = []\n for x in xs:\n  if x > 0:\n   out.append(x)\n return out"
    text = said(graded(code, f=returns(("f([0, 4])", [0, 4]), ("f([-1, 2])", [2]))))
    assert "`x > 0` is `False`; `x` is `0`" in text


def test_an_iterator_is_not_said_to_have_no_items(graded):
    text = said(graded("def f(xs): return len(xs)", f=returns(("f(iter([4, 4]))", "two"))))
    assert "Start here: An iterator has no length" in text


def test_a_function_that_refuses_too_late_is_not_told_to_copy(graded):
    code = "def f(stock, n):\n stock.append(-n)\n return sum(stock) >= 0"
    text = said(graded(code, f=[after("stock = [1]", ("f(stock, 5)", False), ("stock", [1]))]))
    assert ("before it gives `False`" in text, "copy" in text) == (True, False)


def test_the_attribute_that_is_named_is_the_one_that_is_written_to(graded):
    code = "class Bag:\n def __init__(self, xs): self.xs = xs\n def __add__(self, other):\n"
    code += "  self.xs.extend(other.xs)\n  return Bag(self.xs)"
    case = after("a = Bag([1]); b = a + Bag([2])", ("b.xs", [1, 2]), ("a.xs", [1]))
    assert "Line 4 writes to `self.xs`" in said(graded(code, f=[case]))
