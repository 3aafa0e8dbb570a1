"""Each mistake is named, at its line, on an exercise that the rules know nothing about."""

import json

import pytest

import grader
from grader.report.findings import findings
from tests.feedback.cases import ADULT, SORT, TOTAL, returns, said, shown
from tests.support import spec_of


def on_pile(start, call, end, **expected):
    look = {"call": "pile", "returns": end}
    return {"steps": [{"run": f"pile = {start}"}, {"call": call, **expected}, look]}


def wrong_for(wrong, right):
    """Cases, and code that fails on some of their arguments in a way that no edit can mend."""
    given = f"{wrong} | {right}".split(" | ")
    names = "x, xs" if ", [" in wrong else "x"
    answers = {repr(eval(each)): f"fine {n}" for n, each in enumerate(given)}
    known = {key: answers[key] for key in map(repr, map(eval, right.split(" | ")))}
    code = f"def f({names}): return {known}.get(repr(({names})), 'odd')"
    return returns(*((f"f({each})", answers[repr(eval(each))]) for each in given)), code


ADD = [{"stdin": "2\n3\n", "prints": "5"}, {"stdin": "10\n1\n", "prints": "11"}]
READ = [{"reads": {"a.txt": "hi"}, "call": "f('a.txt')", "returns": "hi"}]
SAVE = [{"steps": [{"run": "f('a.txt', 'old')"}, {"run": "f('a.txt', 'new')", "writes": {"a.txt": "new"}}]}]  # fmt: skip
TOO_FEW = {"type": "ValueError", "message": "too few cards"}
COUNT = returns(("f('')", {}), ("f('aba')", {"a": 2, "b": 1}), ("f('c')", {"c": 1}))
VOWEL = returns(("f('a')", True), ("f('e')", True), ("f('b')", False), ("f('E')", True))
SIZE = returns(("f('ab')", 2), ("f([1])", 1), ("f((1, 2))", 2), ("f({1})", 1), ("f({1, 2})", 2))
BY_LENGTH = returns(("f(['a', 'b', 'cd'])", {1: ["a", "b"], 2: ["cd"]}))
POINT = "class P:\n def __init__(self, x):\n  self.x = x\n"
DATACLASS = "from dataclasses import dataclass\n@dataclass\nclass P:\n x: int\n"
PROPERTY = (
    POINT + " @property\n def x(self): return self._x\n @x.setter\n def x(self, new): self._x = new"
)
FLAT = returns(("list(f([1, [2]]))", [1, 2]))
FLATTEN = "def f(xs):\n for x in xs:\n  if type(x) is list: {}\n  else: yield x"
GREET = returns(("f('Ann')", "Hello Ann"))
TWICE = [{"steps": returns(("f(1)", [1]), ("f(2)", [2]))}]
KEEP = [on_pile([2, 1], "f(pile)", [2, 1], returns=1)]
TAKE = [on_pile([1, 2, 3], "f(pile, 2)", [1]), on_pile([7], "f(pile, 2)", [7], raises=TOO_FEW)]
CHECK = "def f(pile, n):\n if n > len(pile): raise ValueError('too few cards')\n"
DROP = "\n del pile[-n:]"
PRIME = returns(("f(2)", True), ("f(3)", True), ("f(4)", False), ("f(9)", False))
FIRST_DIVISOR = (
    "def f(n):\n for d in range(2, n):\n  if n % d == 0: return False\n  else: return True"
)
POSITIVE = returns(
    ("f([1])", True), ("f([0, 1])", False), ("f([1, 1, 0])", False), ("f([2, 1])", True)
)
MEAN = returns(("f([1, 2])", 1.5), ("f([1, 2, 6, 2])", 2.75))
SPEND = [on_pile({"a": 1, "b": 2}, "f(pile, 'a')", {"b": 2})]
LARGEST = returns(("f([3, 9])", 9), ("f([-8, -1, -5])", -1))
SMALLEST = returns(("f([3, 9])", 3), ("f([-8, -1])", -8))
PRESENT = "1, [1, 2] | 4, [3, 4] | 6, [6, 7]"
ABSENT = "1, [3, 4] | 2, [1, 5] | 3, [7, 8]"
LARGER = "5, [1, 2] | 9, [3, 4] | 8, [6, 7]"
JAR = """class Jar:
 def __init__(self, size):
  self.size, self.log = size, []
 def put(self, n):
  if n < 0: raise ValueError
  self.size += n
  self.log.append(n)
 def __str__(self):
  return f'{self.size} left'
"""
CHILD = JAR.replace("Jar", "Pot") + "class Jar(Pot):\n"


def on_jar(*steps):
    return [{"steps": [{"run": "jar = Jar(1)"}, *steps]}]


PUT = on_jar(
    {"run": "jar.put(2)"}, *returns(("jar.log", [2]), ("Jar(5).log", []), ("str(jar)", "3 left"))
)
REFUSE = on_jar(
    {"call": "jar.put(-1)", "raises": {"type": "ValueError"}}, *returns(("jar.size", 1))
)

# The id, the cases, the code, the line that is pointed at, and words of the English explanation.
PRICE = [{"stdin": "3\n", "prints": "It is 4.50."}, {"stdin": "8\n", "prints": "It is 12.00."}]
COSTS = "n = int(input())\np = n * 1.5\n"
ROW = [{"stdin": "2\n", "prints": "**"}, {"stdin": "3\n", "prints": "***"}]
MENU = [{"stdin": "1\n", "prints": "one"}, {"stdin": "q\n", "prints": "bye"}]
CHOOSES = "c = input()\nif c == 'q': print('bye')\nelif c == 1: print('one')"
SQUARED = returns(("f(1.5)", 3.25), ("f(3)", 10))
MISTAKES = [
    ("endless-loop", ADD, "s, xs = input(), []\nwhile s != 'q':\n xs.append(float(s))", 2, "no line that"),
    ("missing-f", PRICE, COSTS + "print('It is {p:.2f}.')", 3, "no `f`"),
    ("missing-f", PRICE, COSTS + "print('It was {p:.2f}')", 3, "no `f`"),
    ("caret-for-power", SQUARED, "def f(x):\n return x^2 + 1", 2, "`**`"),
    ("decimal-comma", PRICE, COSTS.replace(".", ",") + "print(f'It is {p:.2f}.')", 2, "a point"),
    ("wrong-format", PRICE, COSTS + "print(f'It is {p:2f}.')", 3, "no point"),
    ("method-not-called", [{"call": "f()", "returns": False}], "import turtle\ndef f():\n turtle.penup\n return turtle.isdown()", 3, "no `()`"),
    ("wrong-format", PRICE, COSTS + "print(f'It is {p:.2}.')", 3, "before the point"),
    ("caret-for-power", SQUARED, "def f(x):\n return 2.0 ^ x ^ x", 2, "whole numbers"),
    ("comma-adds-space", PRICE, COSTS + "print('It is', f'{p:.2f}', '.')", 3, "puts a space"),
    ("print-ends-line", ROW, "for _ in range(int(input())):\n print('*')", 2, "`end=`"),
    ("text-compared-with-number", MENU, CHOOSES, 3, "never equals"),
    ("input-not-converted", ADD, "a = input()\nb = input()\nprint(a + b)", 1, "`int`"),
    ("input-not-converted", ADD, "a = int(input())\nb = input()\nprint(a + b)", 2, "`int`"),
    ("wrong-type", [{"call": "f()", "yields": [1]}], "def f(): return [1]", 1, "`yield`"),
    ("prints-instead-of-returning", TOTAL, "def f(xs):\n print(sum(xs))", 2, "`print`"),
    ("missing-return", TOTAL, "def f(xs):\n t = sum(xs)", 2, "no `return`"),
    ("missing-return", TOTAL, "def f(xs):\n for x in xs:\n  if 1:\n   return sum(xs)", 2, "nothing to go"),
    ("missing-return", TOTAL, "def g(xs):\n sum(xs)\ndef f(xs):\n return g(xs) + 0", 2, "no `return`"),
    ("missing-return", TOTAL, "def f(xs, t=0):\n if not xs: return t\n f(xs[1:], t + xs[0])", 3, "pass its result"),
    ("wrong-type", ADULT, "def f(n): return int(n >= 18)", 1, "`bool`"),
    ("wrong-type", ADULT, "def f(n): return str(n >= 18)", 1, "`'False'`"),
    ("wrong-type", COUNT, "def f(s): return {c: float(s.count(c)) for c in s}", 1, "Inside"),
    ("wrong-type", BY_LENGTH, "def f(s): return {'1': s[:2], '2': s[2:]}", 1, "`str`"),
    ("wrong-order", SORT, "def f(xs): return sorted(xs)[::-1]", 1, "order"),
    ("whitespace-or-case", GREET, "def f(n): return 'Hello' + n", 1, "spaces"),
    ("punctuation", [{"call": "f()", "prints": "It is 5.5"}], "def f(): print('it is 5.5!')", 1, "full stop"),
    ("no-exception", TAKE, "def f(pile, n):\n if n <= len(pile): del pile[-n:]", 2, "without raising"),
    ("no-exception", TAKE, CHECK.replace("raise ValueError", "return print") + DROP, 2, "prints"),
    ("no-exception", TAKE, CHECK.replace("raise ", "") + DROP, 2, "without `raise`"),
    ("no-exception", TAKE, "def f(pile, n):\n assert (n <= len(pile), 'x')" + DROP, 2, "tuple"),
    ("wrong-exception", TAKE, CHECK.replace("Value", "Key") + DROP, 2, "asks for `ValueError`"),
    ("wrong-exception", TAKE, "def f(pile, n):\n for _ in range(n): pile.pop()", 2, "runs into"),
    ("wrong-message", TAKE, CHECK.replace("too", "Too") + DROP, 2, "a capital `T` at the start"),
    ("wrong-message", TAKE, CHECK.replace("cards", "cards.") + DROP, 2, "a full stop"),
    ("wrong-message", TAKE, CHECK.replace("cards", "cards ") + DROP, 2, "a space too many at the end"),
    ("changed-before-raising", TAKE, "def f(pile, n):\n for _ in range(n):\n  if not pile: raise ValueError('too few cards')\n  pile.pop()", 4, "by then"),
    ("argument-not-changed", TAKE, CHECK + " pile = pile[:-n]", 3, "`pile = ...`"),
    ("argument-changed", KEEP, "def f(xs):\n xs.sort()\n return xs[0]", 2, "not a copy"),
    ("needless-return", TAKE, CHECK + DROP + "\n return pile", 5, "must be `None`"),
    ("unexpected-exception", TOTAL, "def f(xs):\n assert xs\n return sum(xs)", 2, "expects no exception"),
    ("state-kept-between-calls", TWICE, "def f(x, xs=[]):\n xs.append(x)\n return xs[:]", 1, "default"),
    ("state-kept-between-calls", TWICE, "xs = []\ndef f(x):\n xs.append(x)\n return xs[:]", 1, "outside"),
    ("missing-function", [{"call": "is_empty([])"}], "def isEmpty(xs): pass", 1, "does have `isEmpty`"),
    ("missing-function", TOTAL, "def g():\n def f(xs): return 0", 2, "left margin"),
    ("wrong-parameter-count", TOTAL, "def f(): return 0", 1, "passes 1"),
    ("empty-function", TOTAL, "def f(xs):\n 'To do'\n pass", 1, "does nothing"),
    ("defined-twice", TOTAL, "def f(xs): return sum(xs)\ndef f(xs): pass", 2, "last definition"),
    ("return-in-loop", TOTAL, "def f(xs):\n t = 0\n for x in xs:\n  t += x\n  return t\n return t", 5, "second round"),
    ("reset-in-loop", TOTAL, "def f(xs):\n t = 0\n for x in xs:\n  t = 0\n  t += x\n return t", 4, "lost"),
    ("off-by-one", ADULT, "def f(n):\n return n > 18", 2, "`n > 18`"),
    ("off-by-one", TOTAL, "def f(xs):\n return sum(xs[i] for i in range(1, len(xs)))", 2, "range"),
    ("wrong-condition", ADULT, "def f(n):\n return n == 18", 2, "the condition `n == 18`"),
    ("wrong-division", returns(("f(3)", 1.5), ("f(5)", 2.5)), "def f(n):\n return float(n // 2)", 2, "rounds down"),
    ("wrong-variable", returns(("f(3, 4)", 9), ("f(5, 2)", 25)), "def f(n, m):\n return n * m", 2, "another"),
    ("index-past-end", TOTAL[1:], "def f(xs):\n n = len(xs)\n return xs[n]", 3, "index 1"),
    ("index-past-end", TOTAL, "def f(xs):\n return xs[0] + sum(xs[1:])", 2, "`xs` is empty"),
    ("missing-key", COUNT, "def f(s):\n d = {}\n for c in s: d[c] += 1\n return d", 3, "`'c'`"),
    ("missing-item", TOTAL, "def f(xs):\n return xs.index(9)", 2, "not there"),
    ("extreme-of-empty", TOTAL, "def f(xs):\n return max(xs) * 0 + sum(xs)", 2, "`max`"),
    ("division-by-zero", TOTAL, "def f(xs):\n return sum(xs) * len(xs) // len(xs)", 2, "divides"),
    ("text-is-no-number", VOWEL, "def f(c):\n return int(c) > 0", 2, "`'a'`"),
    ("unpacking-mismatch", TOTAL, "def f(xs):\n a, b = xs\n return a + b", 2, "parts"),
    ("misspelt-name", TOTAL, "def f(xs):\n total = sum(xs)\n return totl", 3, "`total`"),
    ("misspelt-name", ADULT, "def f(n):\n return true if n > 17 else False", 2, "`True`"),
    ("undefined-name", TOTAL, "def f(xs):\n return sum(xs) + extra", 2, "nothing has that name"),
    ("missing-import", COUNT, "def f(s):\n return Counter(s)", 2, "`collections`"),
    ("unassigned-local", TOTAL, "def f(xs):\n for x in xs:\n  t = sum(xs)\n return t", 4, "loop"),
    ("unassigned-local", TOTAL[1:], "t = 0\ndef f(xs):\n t += sum(xs)\n return t", 3, "outside"),
    ("none-from-method", SORT, "def f(xs):\n ys = xs.sort()\n return ys", 2, "`.sort()`"),
    ("discarded-result", VOWEL, "def f(c):\n c.lower()\n return c in 'ae'", 2, "leaves `c`"),
    ("changed-while-looping", returns(("f([0, 0, 1])", [1])), "def f(xs):\n for x in xs:\n  if not x: xs.remove(x)\n return xs", 2, "loses its place"),
    ("or-without-comparison", VOWEL[:3], "def f(c):\n if c == 'a' or 'e': return True\n return False", 2, "`'e'`"),
    ("comparison-for-assignment", ADULT, "def f(n):\n ok = False\n if n > 17: ok == True\n return ok", 3, "single `=`"),
    ("reversed-operator", TOTAL, "def f(xs):\n t = 0\n for x in xs: t =+ x\n return t", 3, "old value"),
    ("method-not-called", VOWEL, "def f(c):\n return c.lower in ['a', 'e']", 2, "`()`"),
    ("is-for-equality", returns(("f([1], [1])", True)), "def f(a, b):\n return a is b", 2, "`==`"),
    ("mixed-types", GREET, "def f(n):\n return n + 1", 2, "`str`"),
    ("missing-method", SIZE, "def f(xs):\n return sum(xs.count(x) for x in xs)", 2, "`set`"),
    ("not-a-collection", TOTAL, "def f(xs):\n for i in len(xs): pass", 2, "`range`"),
    ("not-indexable", SIZE, "def f(xs):\n xs[0]\n return len(xs)", 2, "`set`"),
    ("wrong-brackets", TOTAL, "def f(xs):\n return xs(0)", 2, "mean a call"),
    ("shadowed-function", TOTAL, "def f(xs):\n sum = 0\n return sum(xs)", 3, "another name"),
    ("needs-integer", TOTAL, "def f(xs):\n return range(xs)", 2, "`list`"),
    ("cannot-be-changed", GREET, "def f(n):\n n[0] = 'a'", 2, "does not allow"),
    ("unhashable", TOTAL, "def f(xs):\n return {xs}", 2, "`list`"),
    ("wrong-argument-count", TOTAL, "def g(): pass\ndef f(xs):\n return g(xs)", 3, "`g`"),
    ("endless-loop", TOTAL, "def f(xs):\n i = t = 0\n while i < len(xs):\n  t += xs[i]\n return t", 3, "changes a variable"),
    ("endless-recursion", TOTAL, "def f(xs):\n return f(xs[1:])", 2, "no condition"),
    ("input-instead-of-parameter", ADULT, "def f(n):\n return int(input()) > 17", 2, "parameters"),
    ("empty-entry-left", COUNT, "def f(s): return {c: s.count(c) for c in 'abc'}", 1, "`0`"),
    ("entry-overwritten", BY_LENGTH, "def f(ws):\n d = {}\n for w in ws: d[len(w)] = [w]\n return d", 3, "throws away"),
    ("one-object-shared", returns(("f(2)", [[1], []])), "def f(n):\n g = [[]] * n\n g[0].append(1)\n return g", 2, "no copies"),
    ("return-in-loop", PRIME, FIRST_DIVISOR, 4, "second round"),
    ("wrong-exception", TAKE, CHECK.replace("ValueError", "") + DROP, 2, "A text can't be raised"),
    ("none-from-method", SORT, "def f(xs):\n return list(xs).sort()", 2, "in a variable"),
    ("items-left-out", POSITIVE, "def f(xs):\n return all(x > 0 for x in xs[:2])", 2, "fixed position"),
    ("shadowed-function", TOTAL, "def f(xs):\n sum = sum(xs)\n return sum", 2, "another name"),
    ("wrong-division", MEAN, "def f(xs):\n return sum(xs) // len(xs)", 2, "rounds down"),
    ("wrong-division", MEAN, "def f(xs):\n t = sum(xs)\n t //= len(xs)\n return t", 3, "rounds down"),
    ("overwritten-in-loop", TOTAL, "def f(xs):\n t = 0\n for x in xs:\n  t = x\n return t", 4, "is lost"),
    ("overwritten-in-loop", POSITIVE, "def f(xs):\n for x in xs:\n  if x < 1: ok = False\n  else: ok = True\n return ok", 4, "undoes"),
    ("overwritten-in-loop", POSITIVE, "def f(xs):\n for x in xs:\n  ok = x > 0\n return ok", 3, "undoes"),
    ("prints-instead-of-returning", SORT, "def f(xs):\n for x in sorted(xs):\n  print(x)", 3, "`print`"),
    ("missing-return", TOTAL, "def f(xs):\n t = 0\n for x in xs:\n  t += x\n  print('round')", 5, "no `return`"),
    ("argument-not-changed", SPEND, "def f(d, k):\n d[k] -= 1\n d = {k: v for k, v in d.items() if v}", 3, "`d = ...`"),
    ("wrong-parameter-count", PUT, JAR.replace("self, n", "n"), 4, "`self`"),
    ("wrong-parameter-count", PUT, JAR.replace("self, size", "size"), 2, "`self`"),
    ("changed-before-raising", REFUSE, JAR.replace("  if n", "  self.size += n\n  if n"), 5, "`jar`"),
    ("state-kept-between-calls", PUT, JAR.replace(", self.log = size, []", " = size\n log = []"), 4, "in the class"),
    ("none-from-method", PUT, JAR.replace("self.log.", "self.log = self.log."), 7, "use `self.log`"),
    ("missing-function", returns(("str(P(1))", "1")), POINT, 1, "no method `__str__`"),
    ("missing-function", returns(("repr(P(1))", "1")), POINT + " def __str__(self): return '1'", 1, "no method `__repr__`"),
    ("missing-function", returns(("str(P(1))", "1")), POINT + " def str(self): return '1'", 4, "you wrote `str`"),
    ("missing-function", [{"steps": [{"run": "p = P(1)"}, *returns(("p == P(1)", True))]}], POINT, 1, "equal only to itself"),
    ("missing-function", returns(("P(1).size()", 1)), POINT + "def size(self): return self.x", 4, "no method of `P`"),
    ("missing-function", returns(("P(1).x", 1)), POINT.replace("class P", "def P()"), 1, "makes a function"),
    ("wrong-parameter-count", returns(("P().x", 0)), POINT, 2, "passes 0, and your `def` asks for 1"),
    ("missing-function", PUT, JAR.replace("put", "putt"), 4, "does have `putt`"),
    ("missing-function", PUT, JAR.replace("__init__", "_init_"), 2, "you wrote `_init_`"),
    ("missing-function", PUT, JAR.replace("__str__", "_str_"), 8, "you wrote `_str_`"),
    ("prints-instead-of-returning", PUT, JAR.replace("return f'{self.size} left'", "print(self.size, 'left')"), 9, "`print`"),
    ("returns-instead-of-printing", [{"call": "f('Ann')", "prints": "Hi Ann", "returns": None}], "def f(n): return 'Hi ' + n", 1, "`print`"),
    ("returns-instead-of-printing", [{"steps": [{"run": "p = P(1)"}, {"run": "p.show()", "prints": "x is 1"}]}], POINT + " def show(self): return f'x is {self.x}'", 4, "`print`"),
    ("wrong-starting-value", LARGEST, "def f(xs):\n best = 0\n for x in xs:\n  if x > best: best = x\n return best", 2, "not above `0`"),
    ("wrong-starting-value", SMALLEST, "def f(xs):\n low = 0\n for x in xs:\n  low = min(low, x)\n return low", 2, "not below `0`"),
    ("wrong-starting-value", returns(("f([2, 3])", 6)), "def f(xs):\n p = 0\n for x in xs: p *= x\n return p", 2, "stays 0"),
    ("entry-overwritten", COUNT, "def f(s):\n d = {}\n for c in s: d[c] = 1\n return d", 3, "added to"),
    ("old-value-lost", returns(("f([1, 2])", [2, 1])), "def f(a):\n a[0] = a[1]\n a[1] = a[0]\n return a", 2, "Line 3 then reads"),
    ("old-value-lost", returns(("f(6)", 8), ("f(1)", 1)), "def f(n):\n a, b = 0, 1\n for _ in range(n):\n  a = b\n  b = a + b\n return a", 4, "had before"),
    ("discarded-result", returns(("f([1, [2]])", [1, 2])), "def f(xs):\n out = []\n for x in xs:\n  if type(x) is list: f(x)\n  else: out.append(x)\n return out", 4, "of its own"),
    ("parameter-overwritten", TOTAL, "def f(xs):\n xs = [1, 2]\n return sum(xs)", 2, "fixed value"),
    ("missing-return", returns(("f([2, 1])", "low")), "def turn(a):\n a[:] = a[::-1]\ndef f(xs):\n return turn(xs)[0]", 4, "uses the result"),
    ("endless-recursion", returns(("f(2)", "two")), "def f(n):\n if n: return f(n)", 2, "very same"),
    ("changed-while-looping", returns(("f([0, 1])", [1])), "def f(xs):\n n = len(xs)\n for i in range(n):\n  if not xs[i]: del xs[i]\n return xs", 3, "is fixed"),
    ("self-left-out", PUT, JAR.replace("self.size += n", "size = self.size + n"), 6, "gone when `put` ends"),
    ("self-left-out", PUT, JAR.replace("self.log.append", "log.append"), 7, "on its own"),
    ("shadowed-function", PUT, JAR.replace("size, []", "size, []; self.put = 0"), 3, "tries to call"),
    ("method-not-called", PUT, JAR.replace("{self.size} left'", "{self.left} left'\n def left(self): return self.size"), 9, "no `()`"),
    ("loop-variable-assigned", [on_pile([1, 2], "f(pile)", [3, 6])], "def f(xs):\n for x in xs:\n  x *= 3", 3, "stays as it was"),
    ("return-in-generator", [{"call": "f()", "yields": [1, 2]}], "def f():\n yield 1\n return 2", 3, "only ends"),
    ("wrong-type", [{"call": "f()", "yields": [1, "..."]}], "def f():\n while True:\n  return 1", 3, "with `yield`"),
    ("wrong-message", [{"call": "f('a')", "raises": TOO_FEW}], "def f(s):\n return int(s)", 2, "Python itself"),
    ("missing-import", TOTAL, "def f(xs):\n import math.py", 2, "inside the module"),
    ("missing-base-class", PUT, CHILD.replace("(Pot)", "") + " def __init__(self, size): super().__init__(size)", 10, "between brackets"),
    ("missing-base-class", returns(("issubclass(B, A)", True)), "class A(Exception): pass\nclass B(Exception): pass", 2, "asks that it does"),
    ("missing-function", returns(("len(P(1))", 1)), POINT, 1, "its method `__len__`"),
    ("missing-function", returns(("(2 * P(1)).x", 2)), POINT, 1, "`__rmul__`"),
    ("missing-function", returns(("len({P(1)})", 1)), POINT + " def __eq__(self, o): return True", 1, "also needs `__hash__`"),
    ("missing-function", returns(("P(1) < P(2)", True)), DATACLASS, 3, "`order=True`"),
    ("missing-function", returns(("P(1).x", 1)), DATACLASS.replace("@dataclass", ""), 3, "lists its fields"),
    ("missing-function", returns(("P(1).x", 2)), DATACLASS + " def __postinit__(self): self.x *= 2", 5, "exactly `__post_init__`"),
    ("missing-function", [{"transcript": ">>> P(1)\nP(1)"}], POINT + " def __str__(self): return 'P(1)'", 1, "only serves for `print`"),
    ("wrong-decorator", returns(("P(1).x", 1)), PROPERTY.replace("def x(self, ", "def set_x(self, "), 7, "must be called `x` too"),
    ("wrong-decorator", returns(("P.of(1).x", 1)), POINT + " def of(cls, x): return cls(x)", 4, "`@classmethod`"),
    ("endless-recursion", returns(("P(1).x", 1)), PROPERTY.replace("return self._x", "return self.x"), 5, "this very property"),
    ("endless-recursion", returns(("P(1).x", 1)), PROPERTY.replace("self._x =", "self.x ="), 7, "this very property"),
    ("no-exception", [{"call": "P(1)", "raises": "ValueError"}], PROPERTY.replace("self._x = new", "return ValueError()"), 7, "with `return`"),
    ("items-not-passed-on", FLAT, FLATTEN.format("f(x)"), 3, "does nothing with that"),
    ("items-not-passed-on", FLAT, FLATTEN.format("yield f(x)"), 3, "as one item"),
    ("wrong-iterator", returns(("next(P(1))", 1)), POINT + " def __next__(self): yield self.x", 4, "a new generator"),
    ("wrong-iterator", returns(("next(P(0), 5)", 5)), POINT + " def __next__(self): return StopIteration", 4, "one more item"),
    ("except-not-reached", returns(("f({})", "no such key")), "def f(d):\n try:\n  d[0]\n except LookupError:\n  return 1\n except KeyError: return 'no such key'", 6, "line 4 catches"),
    ("missing-return", returns(("g(f(1))", "one")), "def g(x): return str(x)\ndef f(n):\n if n > 5: return n\n n += 1", 4, "`None`"),
    ("wrong-stream", [{"stdin": "", "stderr": "No."}], "x = 1\nprint('No.')", 2, "`file=sys.stderr`"),
    ("wrong-file-mode", SAVE, "def f(path, text):\n with open(path) as file:\n  file.write(text)", 2, "only be read"),
    ("output-in-prompt", [{"stdin": "1\n", "prints": "1. Stop\nBye"}], "input('1. Stop\\nChoice: ')\nprint('Bye')", 1, "with `print`"),
    ("fixed-file-name", READ, "def f(path):\n return open('C:/me/a.txt').read()", 2, "whatever name is passed as"),
    ("wrong-file-mode", READ, "def f(path):\n return open(path, 'w').read()", 2, "can't be read"),
    ("name-in-quotes", SAVE, "def f(path, text):\n with open('path', 'w') as file:\n  file.write(text)", 2, "really called"),
    ("wrong-file-mode", SAVE, "def f(path, text):\n with open(path, 'a') as file:\n  file.write(text)", 2, "must start empty"),
    ("wrong-file-mode", SAVE, "def f(path, text):\n open(path, 'w').close()\n for x in text:\n  with open(path, 'w') as file: file.write(x)", 4, "each time"),
    ("parent-init-not-called", PUT, CHILD + " def __init__(self, size): self.full = False", 11, "takes its place"),
    ("missing-function", PUT, CHILD.replace("size):", "):", 1) + " def __int__(self, size): pass", 11, "two underscores"),
    ("endless-recursion", PUT, CHILD + " def put(self, n): self.put(n + 0)", 11, "one of `Pot`"),
    ("index-past-end", returns(("f([1])", "one")), "def f(xs):\n return xs[-2]", 2, "counts back"),
    ("index-used-as-item", returns(("f([3, 4])", 25)), "def f(xs):\n t = 0\n for x in range(len(xs)):\n  t += x * x\n return t", 3, "Line 4 uses"),
    ("wrong-condition", returns(("f(0)", "0 set"), ("f(None)", "unset"), ("f(2)", "2 set")), "def f(n=None):\n if not n: return 'unset'\n return f'{n} set'", 2, "`not n`"),
    ("missing-return", GREET, "def f(n):\n def g(): return 1\n g", 3, "no `return` with a value"),
    ("split-on-one-space", returns(("f('a  b')", 2), ("f('a')", 1)), "def f(s):\n return len(s.split(' '))", 2, "two spaces"),
    ("item-used-as-index", TOTAL, "def f(xs):\n t = 0\n for x in xs:\n  t += xs[x]\n return t", 4, "not its position"),
    ("item-used-as-index", returns(("f([1, 1, 0])", 2), ("f([0, 0])", 0), ("f([2, 0, 0])", 2)), "def f(xs):\n t = 0\n for x in xs:\n  t += xs[x]\n return t", 4, "not its position"),
    ("item-used-as-index", returns(("f({'a': 2})", 2)), "def f(d):\n return sum(d[v] for v in d.values())", 2, "not from the keys"),
    ("index-used-as-item", GREET, "def f(s):\n for i in range(len(s)):\n  print(i.upper())", 3, "`i.upper`"),
    ("index-used-as-item", TOTAL, "def f(xs):\n t = 0\n for i in range(len(xs)):\n  t += i\n return t", 4, "need the item"),
    ("field-used-as-item", returns(("f([('a', 9)])", [])), "def f(ps):\n ps.remove(ps[0][1])\n return ps", 2, "`('a', 9)`"),
    ("wrong-division", TOTAL[1:], "def f(xs):\n mid = len(xs) / 2\n return xs[mid]", 2, "Line 3 uses that"),
    ("empty-of-other-type", TOTAL, "def f(xs):\n if xs == (): return 0\n return xs[0] + sum(xs[1:])", 2, "all differ"),
    ("wrong-order", returns(("f([3, 1, 3])", [3, 1])), "def f(xs):\n return list(set(xs))", 2, "`set`"),
    ("index-past-end", SORT[:1], "def f(xs):\n while 1: xs.pop()", 2, "empty at that moment"),
    ("misspelt-name", TOTAL, "def f(xs): return total(xs)\ndef total(xs): return xs[0] + totl(xs[1:])", 2, "`total`"),
    ("missing-import", TOTAL, "def f(xs):\n return statistics.mean(xs)", 2, "the module `statistics`"),
    ("method-not-called", returns(("f({1: 2})", 2)), "def f(d):\n for k, v in d.items: return v", 2, "`.items`"),
    ("method-not-called", [{"stdin": "", "prints": "", "exit_code": 0}], "import sys\nsys.exit\nprint(1)", 2, "`sys.exit`"),
    ("method-not-called", returns(("f()", 1)), "class P:\n def one(self): return 1\ndef f():\n p = P\n return p.one()", 4, "the class itself"),
    ("check-too-late", returns(("f([1, 0])", 1), ("f([1])", 1)), "def f(xs):\n i = 0\n while xs[i] and i < len(xs):\n  i += 1\n return i", 3, "`i < len(xs)`"),
    ("except-not-reached", returns(("f('a')", 0)), "def f(s):\n try: return int(s)\n except TypeError or ValueError: return 0", 3, "between brackets"),
    ("wrong-decorator", returns(("P(1).twice", 2)), POINT + " def twice(self): return self.x * 2", 4, "`@property`"),
    ("missing-return", returns(("f([])", None), ("f([[], 1])", "1!")), "def f(xs):\n for x in xs:\n  return f(x) + '?' if x == [] else '7'\n return None", 3, "this time that is `None`"),
    ("wrong-field", returns(("P(1).x", 1)), DATACLASS.replace("x: int", "x = int"), 4, "colon"),
    ("wrong-field", returns(("P(1).x", 1)), DATACLASS.replace("import", "import field,") + " ys: list = field(default_factory=list())", 5, "`list()`"),
    ("no-exception", [{"run": "P(1).x = 2", "raises": "FrozenInstanceError"}], DATACLASS, 2, "`frozen=True`"),
    ("missing-base-class", [{"call": "f()", "raises": "No"}], "class No: pass\ndef f(): raise No()", 1, "`Exception`"),
    ("missing-function", returns(("Q().describe()", "q")), "class P:\n def describe(self): return 'p'\nclass Q(P):\n def discribe(self): return 'q'", 4, "`discribe`"),
    ("wrong-stream", [{"run": "f()", "writes": {"a.txt": "new"}}], "def f():\n with open('a.txt', 'w') as out:\n  print('new')", 3, "`file=out`"),
    ("discarded-result", [{"stdin": "a\nq\n", "prints": "a"}], "c = input()\nwhile c != 'q':\n print(c)\n input()", 4, "`c` stays"),
    ("discarded-result", [{"stdin": "", "exit_code": 3}], "def main(): return 3\nmain()", 2, "exit status"),
    ("variable-for-attribute", returns(("f(P(1)).x", 2)), POINT + "def f(p):\n q = p\n q = q.x + 1\n return p", 6, "stood for"),
    ("unassigned-local", returns(("f()", 2.0)), "import math\ndef f():\n math = math.sqrt(4)\n return math", 3, "no longer means"),
    ("private-name", returns(("Q().get()", 1)), "class P:\n def __init__(self): self.__n = 1\nclass Q(P):\n def get(self): return self.__n", 4, "two underscores"),
    ("wrong-message", [{"call": "f()", "raises": {"type": "No", "message": "a: 2"}}], "class No(Exception):\n def __init__(self, a, b): self.text = f'{a}: {b}'\ndef f(): raise No('a', 2)", 2, "`super().__init__`"),
    ("always-same-result", TOTAL, "def f(xs): return 99", 1, "`99`"),
    ("only-fails-for-type", *wrong_for("(4, 5) | (1, 2, 3) | (7, 8)", right="[4, 5] | [1, 2] | [3, 4, 5] | [6, 7] | [9, 8] | [2, 5]"), 1, "for a `tuple`"),
    ("only-fails-for-empty", *wrong_for("[] | '' | ()", right="[1] | 'a' | (2,) | [3, 4] | 'bc' | [5]"), 1, "for empty input"),
    ("only-fails-for-zero", *wrong_for("0 | 0.0", right="3 | 5 | -2 | 1.5 | 7 | 8 | 9 | 2.5 | 4"), 1, "for zero"),
    ("only-fails-for-negative", *wrong_for("-3 | -8 | -1", right="3 | 5 | 0 | 1 | 2 | 9"), 1, "negative"),
    ("only-fails-for-one-item", *wrong_for("[4] | [7] | [8]", right="[] | [1, 2] | [3, 4, 5] | [2, 1] | [6, 7] | [8, 9]"), 1, "one item"),
    ("only-fails-for-repeats", *wrong_for("[4, 4] | [1, 2, 1] | [3, 3]", right="[4] | [1, 2] | [5] | [2, 1] | [6, 7] | [8]"), 1, "more than once"),
    ("only-fails-for-capitals", *wrong_for("'Ab' | 'cdE' | 'Fg'", right="'ab' | 'cde' | 'fg' | 'hi' | 'jk' | 'lm'"), 1, "a capital"),
    ("only-fails-for-character", *wrong_for("'a-b' | 'cd-' | '-e'", right="'a b' | 'cd' | 'fg' | 'hi' | 'jk' | 'lm'"), 1, "`'-'`"),
    ("only-fails-when-present", *wrong_for(PRESENT, right=f"{ABSENT} | {LARGER}"), 1, "`x` occurs in `xs`"),
    ("only-fails-when-absent", *wrong_for(f"{ABSENT} | {LARGER}", right=PRESENT), 1, "does not occur"),
    ("only-fails-when-largest", *wrong_for(LARGER, right=f"{PRESENT} | {ABSENT}"), 1, "larger than all"),
]  # fmt: skip
PROGRAMS = [
    ("nothing-printed", "def main(): print(int(input()) + int(input()))"),
    ("extra-output", "print('Sum:'); print(int(input()) + int(input()))"),
    ("other-words", "print('That makes', int(input()) + int(input()))"),
    ("wrong-decimals", "print(float(input()) + float(input()))"),
]
SYNTAX = [
    ("smart-quotes", "x = “a”"),
    ("pasted-prompt", ">>> x = 1"),
    ("pasted-fence", "```python"),
    ("strange-character", "x\xa0= 1"),
    ("tabs-and-spaces", "if 1:\n\tx = 1\n        y = 2"),
    ("wrong-indentation", "def f():\nreturn 1"),
    ("wrong-indentation", "return 1"),
    ("unclosed-string", "x = 'a"),
    ("unbalanced-brackets", "x = (1\ny = 2"),
    ("else-with-condition", "if 1: pass\nelse if 2: pass"),
    ("foreign-operator", "if 1 && 2: pass"),
    ("assignment-in-condition", "if len(x) = 1: pass"),
    ("missing-colon", "for x in y[1:]  # why: so\n  pass"),
    ("missing-colon", "def f(x)\n  pass"),
    ("print-without-brackets", "print 'a'"),
    ("missing-comma", "x = [a b]"),
    ("decimal-comma", "if x < 18,5:\n  pass"),
    ("decimal-comma", "rate = 0,05"),
    ("syntax-error", "x = '=>' $"),
]
# Code that looks suspect but does no harm, beside a mistake on the last line.
RED_HERRINGS = [
    "def f(xs, seen=[]):\n return sum(xs) * 7",
    "def f(xs):\n sorted(xs)\n return sum(xs) * 7",
    "def f(xs):\n print(xs)\n return sum(xs) * 7",
    "def g(xs):\n for x in xs: return x\ndef f(xs):\n return sum(xs) * 7",
    "def f(xs):\n if xs == [] or (): return 0\n return sum(xs) * 7",
    "def f(xs):\n ys = list(xs)\n for x in ys:\n  ys.remove(x)\n return sum(xs) * 7",
    "def f(xs):\n def first():\n  for x in xs: return x\n first()\n return sum(xs) * 7",
]


@pytest.mark.parametrize(
    ("id", "cases", "code", "line", "words"), MISTAKES, ids=[m[0] for m in MISTAKES]
)
def test_a_mistake_is_named_at_its_line(graded, id, cases, code, line, words):
    result = graded(code, f=cases)
    named = next(each for each in result.diagnoses if each.id == id)
    assert named.places[0].line == line
    assert words in "".join(f"`{t}`" if code else t for t, code in named.explanation.runs("en"))
    assert id in json.loads(grader.render(result, "json"))["diagnoses"]
    # Only a cause may come before it, and then only if it is no cause itself.
    first = findings(result)[0]
    assert first.id == id or (first.role == "cause" and named.role != "cause")
    assert named.title.text("nl") in said(result, "nl").replace("`", "")
    assert ("This is a symptom" in said(result)) == (first.role != "cause")


@pytest.mark.parametrize(("id", "code"), PROGRAMS)
def test_a_programs_output_is_explained(graded, id, code):
    assert [each.id for each in graded(code, f=ADD).diagnoses if each.role == "symptom"] == [id]


@pytest.mark.parametrize(("id", "code"), SYNTAX)
def test_a_syntax_error_is_explained(graded, id, code):
    assert [each.id for each in graded(code, f=TOTAL).diagnoses] == [id]


@pytest.mark.parametrize("code", RED_HERRINGS)
def test_suspect_code_that_does_no_harm_is_not_blamed(graded, code):
    assert shown(graded(code, f=TOTAL)) == [("small-change", "cause", [code.count("\n") + 1])]
    assert graded(code.replace(" * 7", ""), f=TOTAL).correct


def test_a_sum_for_each_row_is_not_blamed_for_starting_afresh(graded):
    cases = returns(("f([[1, 2]])", 1), ("f([[0], [5]])", 1), ("f([[3], [0]])", 2))
    code = "def f(rows):\n n = 0\n for row in rows:\n  t = 0\n  for x in row: t += x\n"
    for_each_row = graded(code + "  n += t > 0\n return n", f=cases)
    assert (
        for_each_row.correct,
        [n.id for n in for_each_row.diagnoses].count("reset-in-loop"),
    ) == (False, 0)
    for_all_rows = graded(code + " return t", f=returns(("f([[1], [2]])", 3)))
    assert "reset-in-loop" in [each.id for each in for_all_rows.diagnoses]


def test_a_second_mistake_behind_the_first_is_found(graded):
    result = graded("def f(pile, n):\n for _ in range(n): pile.pop()", f=TAKE)
    assert [each.id for each in result.diagnoses] == ["changed-before-raising", "wrong-exception"]


def test_dozens_of_cases_that_fail_alike_are_one_finding(graded):
    cases = returns(*((f"f([1, {n}])", 1 + n) for n in range(1, 41)))
    result = graded("def f(xs):\n for x in xs:\n  return x + 0", f=cases)
    assert [(each.id, len(each.cases)) for each in result.diagnoses] == [("return-in-loop", 40)]


def test_dozens_of_cases_that_only_look_alike_are_told_apart(graded):
    cases = returns(*((f"f([{n}, 0])", 1) for n in range(2, 42)))
    code = "def f(xs):\n if xs[0] < 12:\n  for x in xs:\n   return x + 0\n return 0"
    first = graded(code, f=cases).diagnoses[0]
    assert (first.id, len(first.cases)) == ("return-in-loop", 10)


def test_a_symptom_follows_its_cause(graded):
    divided = graded("def f(xs): return sum(xs) // len(xs)", f=MEAN)
    assert [each.id for each in divided.diagnoses] == ["wrong-division", "wrong-type"]
    assert [each.title.text("en") for each in findings(graded(FIRST_DIVISOR, f=PRIME))] == [
        "The loop stops in its first round",
        "f does not always give something back",
    ]


def test_a_chance_pattern_is_not_added_to_a_cause(graded):
    cases = returns(("f([1])", 1), ("f([2])", 2), ("f([1, 1])", 2), ("f([3, 3])", 6))
    result = graded("def f(xs):\n for x in xs:\n  return x + 0", f=cases)
    assert [each.id for each in result.diagnoses] == ["return-in-loop"]


@pytest.mark.parametrize(
    ("body", "hint"), [("return 7", "About zero."), ("return Counter", ""), ("import nowhere", "")]
)
def test_a_teachers_hint_is_dropped_for_an_unknown_name_or_module(graded, body, hint):
    result = graded(f"def f(n): {body}", f=[{"call": "f(0)", "returns": 0, "hint": "About zero."}])
    assert findings(result)[0].cases[0].hint == hint


def test_a_helper_is_blamed_before_its_caller_wherever_it_stands(graded):
    code = "def all_adult(ns): return all(map(f, ns))\ndef f(n): return n > 18"
    caller = returns(("all_adult([18, 20])", True), ("all_adult([3])", False))
    result = graded(code, all_adult=caller, f=ADULT)
    assert [each.id for each in result.diagnoses] == ["off-by-one", "broken-helper"]
    assert ">>> f(18)" in grader.render(result, "text")


def test_a_crash_in_a_helper_is_shown_on_the_helpers_own_case(graded):
    code = "def g(n): return f(n)\ndef f(n): return nn"
    assert ">>> f(3)" in grader.render(graded(code, g=returns(("g(1)", False)), f=ADULT), "text")


@pytest.mark.parametrize(
    ("cases", "code", "false"),
    [
        (
            returns(("f({})", {}), ("f({1: 2})", {2: 1})),
            "def f(d):\n print([])",
            "prints its answer",
        ),
        (
            returns(("f(2)", 2)),
            "def f(n, i=0):\n print(i)\n if i == n: return i\n f(n, i + 1)",
            "prints its answer",
        ),
        (returns(("f([1], [2])", [1, 2])), "def f(a, b):\n return seen + a", "Did you mean"),
        (returns(("f({'a': 2})", 20)), "def f(d):\n for k in d: return d[k] + ''", "position"),
        (TOTAL, "def f(xs): return sum(xs) if xs else len('wrong') ** 3", "only fails"),
        (ADULT[:3], "def f(n): return 'no'", "in every test"),
        (returns(("f([1])", "one")), "def f(xs):\n for x in xs:\n  return 'no'", "first round"),
    ],
)
def test_what_nothing_supports_is_not_said(graded, cases, code, false):
    assert false not in said(graded(code, f=cases))


@pytest.mark.parametrize(("code", "words"), [("", "nothing in"), ("# to do", "only comments")])
def test_an_empty_file_is_called_empty(graded, code, words):
    result = graded(code, f=TOTAL, g=returns(("g()", 1)))
    assert shown(result) == [("empty-file", "cause", [])]
    assert words in said(result)


def test_an_endless_loop_at_the_top_level_is_called_a_loop(graded):
    result = graded("def f(xs): return sum(xs)\nn = 1\nwhile n:\n n += 1", f=TOTAL)
    assert shown(result) == [("endless-loop", "symptom", [3])]


def test_a_cache_that_only_deepens_a_recursion_is_not_said_to_share_results(course):
    code = "import functools\n@functools.cache\ndef f(t):\n    return t[0] + f(t[1:]) if t else 0"
    run = course.check(spec_of(("f((1,) * 800)", 800)), code)
    assert "state-kept-between-calls" not in run.record["diagnoses"]


def test_a_crash_in_the_tests_own_line_is_not_shown_at_the_end_of_init(graded):
    (first, *_) = findings(graded(POINT, f=returns(("len(P(1))", 1))))
    assert [each.line for each in first.places] == [1]


def test_decimals_are_named_in_a_dialogue_too(graded):
    result = graded(
        "print('Price:', float(input('N? ')))", f=[{"dialogue": "N? <<5>>\nPrice: 5.00"}]
    )
    assert [each.id for each in result.diagnoses] == ["wrong-decimals"]


def test_an_import_that_fails_is_not_sent_under_the_main_guard(graded):
    text = said(graded("import maths\ndef f(xs): return sum(xs)", f=TOTAL))
    assert ("No module named" in text, "__main__" in text) == (True, False)


def test_two_files_that_import_each_other(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("g()", 1), submit=["main.py", "lib.py"]))
    course.write("work/main.py", "from lib import g\nsize = 1")
    course.write("work/lib.py", "from main import size\ndef g(): return 1")
    first, *_ = course.grade("ex", "work").record["findings"]
    assert (first["id"], first["lines"]) == ("circular-import", [1])


def test_an_exception_class_in_two_files(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), submit=["main.py", "lib.py"]))
    error = "class No(Exception): pass\n"
    course.write("work/lib.py", f"{error}def g(): raise No")
    course.write(
        "work/main.py", f"import lib\n{error}def f():\n try: lib.g()\n except No: return 1"
    )
    first, *_ = course.grade("ex", "work").record["findings"]
    assert (first["id"], first["file"]) == ("defined-twice", "lib.py")


def test_a_crash_is_shown_though_its_exit_status_is_the_one_that_is_asked(graded):
    cases = [{"stdin": "", "prints": "Sorry", "exit_code": 1}]
    text = said(graded("print(sorry)", f=cases))
    assert ("NameError" in text, "prints nothing" in text) == (True, False)


def test_the_folder_that_it_ran_in_is_not_shown(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("g()", 1), submit=["main.py", "lib.py"]))
    course.write("work/main.py", "from lib import g")
    course.write("work/lib.py", "h = 1")
    assert "from 'lib' (lib.py)" in course.grade("ex", "work").said


def test_a_function_that_gave_an_object_is_not_told_to_give_it_a_length(graded):
    assert "__len__" not in said(graded(POINT + "def f(): return P(1)", f=returns(("len(f())", 1))))


def test_the_place_is_where_an_object_changed_if_it_is_shown_right_elsewhere(graded):
    code = POINT + " def __str__(self): return f'{self.x}'\n def grow(self):\n  self.x = 7 ** 3"
    steps = [{"run": "p = P(1)"}, {"run": "p.grow()"}, *returns(("str(p)", "2"))]
    result = graded(code, shown=returns(("str(P(1))", "1")), grown=[{"steps": steps}])
    assert shown(result)[0][2] == [6]


def test_of_two_nested_calls_the_group_tells_which_is_tested(graded):
    code = "def size(xs):\n return len(xs)\ndef more(xs):\n return xs * 50"
    result = graded(code, size=returns(("size([])", 0)), more=returns(("size(more([1]))", 7)))
    assert shown(result)[0][2] == [4]


def test_a_modules_function_is_not_taken_for_the_students(graded):
    steps = [{"run": "import json"}, {"call": "json.loads(text())", "returns": 1}]
    result = graded("def loads(): return 1\ndef text(): return 'null'", f=[{"steps": steps}])
    assert shown(result)[0][2] == [2]


def test_the_values_are_shown_beside_a_module_that_the_exercise_gives(course):
    course.write("opgaven/ex/given.py", "def twice(n): return 2 * n")
    code = "from given import twice\ndef f(n):\n return str(twice(n))"
    assert (
        "`twice(n)` is `4`"
        in course.check(spec_of(("f(2)", "four"), files=["given.py"]), code).said
    )


def test_a_program_that_prints_too_little_is_shown_inside_its_main(graded):
    code = "def main():\n if input() == 'secret':\n  print(len('other'))\nmain()"
    assert shown(graded(code, f=ADD))[0][2] == [2]


def test_an_error_is_seen_to_be_caught_outside_a_with_block(graded):
    code = (
        "import io\ndef f():\n try:\n  with io.StringIO('x') as file:\n   return int(file.read())"
    )
    result = graded(f"{code}\n except ValueError:\n  return ''", f=returns(("f()", "unheard of")))
    assert "this raises `ValueError`, and line 6 catches that" in said(result)


def test_a_method_that_only_copies_the_items_is_not_the_place(graded):
    code = POINT + " def items(self): return [self.x]\n def grow(self):\n  self.x = 7 ** 3"
    steps = [{"run": "p = P(1)"}, {"run": "p.grow()"}, *returns(("p.items()", [2]))]
    result = graded(code, shown=returns(("P(1).items()", [1])), grown=[{"steps": steps}])
    assert shown(result)[0][2] == [6]


def test_an_edit_that_mends_everything_replaces_one_that_makes_up_for_it(graded):
    code = "class P:\n def __init__(self):\n  self.done = [False, False]\n def tick(self, n):\n"
    code += "  self.done[n] = True\n def marks(self):\n"
    code += "  return ['done' if each else 'open' for each in self.done]"
    first, second = ({"run": f"p = P(); p.tick({n})"} for n in (1, 2))
    marks = [{"steps": [first, *returns(("p.marks()", ["done", "open"]))]}]
    ticks = [{"steps": [second, *returns(("p.done", [False, True]))]}]
    assert [lines for *_, lines in shown(graded(code, marks=marks, ticks=ticks))] == [[5]]


def test_a_value_is_shown_without_the_folder_that_it_ran_in(graded):
    code = "import os\ndef f():\n path = os.path.abspath('a.txt')\n return len([path])"
    text = said(graded(code, f=returns(("f()", 777))))
    assert ("a.txt'`" in text, "scratch" in text) == (True, False)


def test_an_earlier_call_that_changes_nothing_is_not_the_place(graded):
    code = POINT + " def __str__(self): return f'{self.x % 7}'\n def twice(self): return 2 * self.x"
    steps = [{"run": "p = P(9)"}, *returns(("p.twice()", 18), ("str(p)", "many"))]
    result = graded(code, shown=returns(("str(P(1))", "1")), large=[{"steps": steps}])
    assert shown(result)[0][2] == [4]


def test_a_loop_whose_range_crashes_is_not_said_to_have_no_rounds(graded):
    code = "def g(n): return range(n)\ndef f(n):\n for i in g(n):\n  return i"
    assert "no rounds" not in said(graded(code, f=returns(("f('2')", 0))))


REFUSES = [{"call": "f()", "raises": "Empty"}]
EMPTY = "class Empty(Exception): pass\n"


@pytest.mark.parametrize(
    ("cases", "code", "line", "words"),
    [
        (returns(("len(P(1))", 1)), POINT + " def len(self): return 1", 4, "Python looks for `__len__`"),
        (returns(("Q(1).x", 1)), POINT + "class Q(P):\n def __init__(self, x):\n  P.__init__(x)", 6, "not give it `self`"),
        (returns(("Q(1).x", 1)), POINT + "class Q(P):\n def __init__(self, x):\n  P.__init__(x, 0)", 6, "not give it `self`"),
        (returns(("Q(1).f()", 1)), POINT + "class Q(P):\n def f(self): return x", 5, "is `self.x`"),
        (returns(("Q().f()", 1)), "class P:\n def g(self): return 1\nclass Q(P):\n def f(self): return g()", 4, "is `self.g`"),
        (returns(("Point().x", 1)), "class point:\n x = 1", 1, "It does have `point`"),
        (REFUSES, "def Empty(Exception): pass\ndef f(): raise Empty('no')", 1, "`Empty` is no class"),
        (REFUSES, EMPTY + "def f():\n try: \n  raise Empty\n except Empty:\n  print('no')", 5, "catches its own `Empty`"),
    ],
)  # fmt: skip
def test_a_slip_with_classes_is_named_at_its_own_line(graded, cases, code, line, words):
    result = graded(code, f=cases)
    _, role, lines = shown(result)[0]
    assert (role, lines[0], words in said(result)) == ("cause", line, True)


def test_a_missing_class_is_given_no_line_of_another(graded):
    assert shown(graded(POINT, f=returns(("P(1).x + Q(1).x", 2)))) == [
        ("missing-function", "cause", [])
    ]


def test_an_attribute_that_is_set_is_no_misspelt_method(graded):
    assert "Did you mean" not in said(
        graded("def f(text):\n text.owner = 1", f=returns(("f('a')", 1)))
    )
