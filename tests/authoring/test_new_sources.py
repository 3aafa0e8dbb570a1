"""`grader new --from` on sources as teachers have them."""

import re

import pytest

ACCOUNT = """\
class Account:
    def __init__(self, owner, balance=0):
        self.owner = owner
        self._balance = balance

    def withdraw(self, amount):
        if amount > self._balance:
            raise ValueError("too little")
        self._balance -= amount

    def __str__(self):
        return f"{self.owner}: {self._balance}"
"""
VECTOR = """\
class Vector:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __rmul__(self, factor):
        return Vector(factor * self.x, factor * self.y)

    def turned(self):
        return Vector(-self.y, self.x)
"""
FLAGS = """\
class Flags:
    NAMES = ["red", "green", "blue", "cyan", "pink", "grey"]

    def __init__(self, bits):
        self._bits = bits
        self.count = bin(bits).count("1")

    def has(self, item):
        return bool(self._bits >> self.NAMES.index(item) & 1)
"""
POINT = """\
from dataclasses import dataclass

@dataclass
class Point:
    x: int
    y: int

def distance(one: Point, two: Point) -> int:
    return abs(one.x - two.x) + abs(one.y - two.y)
"""
FRACTION = """\
class Fraction:
    def __init__(self, top, bottom):
        self._top, self._bottom = top, bottom

    def __mul__(self, other):
        return Fraction(self._top * other._top, self._bottom * other._bottom)

    def __str__(self):
        return f"{self._top}/{self._bottom}"
"""
IN_PLACE = (
    "return Fraction(self._top * other._top, self._bottom * other._bottom)",
    "self._top *= other._top; self._bottom *= other._bottom; return self",
)
QUEUE = """\
class Queue:
    def __init__(self):
        self._items = []

    def put(self, item):
        self._items.append(item)

    def least(self):
        return min(self._items)
"""
DICE = """\
import random

def rolls(count, seed):
    random.seed(seed)
    return [random.randint(1, 6) for _ in range(count)]

def coin():
    return random.choice(["heads", "tails"])
"""
SCORES = """\
total = 0
while (text := input("Score? ")).lower() != "stop":
    try:
        total += int(text)
    except ValueError:
        print("That is no number.")
print(total)
"""
GREETING = """\
name = input("Name? ")
age = int(input("Age? "))
print(f"{name} may vote" if age >= 18 else f"{name} must wait")
"""
VOWELS = """\
def vowels(text):
    return sum(letter in "aeiou" for letter in text.lower())

def mean(numbers):
    return sum(numbers) / len(numbers)
"""


@pytest.mark.parametrize(
    ("solution", "same", "mistakes"),
    [
        (ACCOUNT, ("_balance", "_money"), [("amount >", "amount >="), ("-=", "+=")]),
        (VECTOR, ("other", "that"), [("+ other.y", "+ other.x"), ("factor * self.y", "self.y")]),
        (FLAGS, ("NAMES", "ALL"), [("grey", "gray"), ('"1"', '"0"')]),
        (POINT, ("one", "first"), [("abs(one.y", "(one.y")]),
        (FRACTION, ("_top", "_over"), [("* other._top", "+ other._top"), IN_PLACE]),
        (QUEUE, ("_items", "_held"), [("def __init__(self):\n        self.", "")]),
        (DICE, ('choice(["heads", "tails"])', 'choices(["heads", "tails"])[0]'), [("6", "5")]),
        (SCORES, ("Score", "Next"), [(".lower()", ""), ("ValueError", "KeyError")]),
        (GREETING, (">= 18", "> 17"), [(">= 18", "> 18")]),
        (VOWELS, ("letter", "each"), [(".lower()", ""), (" / ", " // ")]),
    ],
    ids=lambda each: re.findall(r"\w+", each)[1] if isinstance(each, str) else "",
)
def test_the_new_exercise_is_sound_and_tells_right_from_wrong(course, solution, same, mistakes):
    run = course.run("new", "ex", "--from", course.write("s.py", solution), "--examples", "100")
    assert (run.status, "To finish:" in run.out) == (0, True), run.err
    run = course.run("verify", "--strict", "--examples", "100")
    assert run.status == 0, run.out
    changed = (course.write("a.py", solution.replace(*each)) for each in (same, *mistakes))
    assert [course.grade("ex", each).status for each in changed] == [0] + [1] * len(mistakes)


def test_a_guess_is_called_a_guess(course):
    run = course.run("new", "ex", "--from", course.write("s.py", VOWELS), "--examples", "20")
    assert "These types are a guess: `vowels(text: str)`, `mean(numbers: list[int])`" in run.said


def test_what_takes_no_input_that_can_be_guessed_still_gives_an_exercise(course):
    source = course.write("s.py", "def f(db): return db.cursor().fetchone()")
    run = course.run("new", "ex", "--from", source)
    assert (run.status, "Write cases for `f`" in run.said) == (0, True)
    assert course.grade("ex", source).status == 0
    assert "Not proven" in course.run("verify").out


def test_a_mistake_in_one_method_leaves_the_points_of_most_others(course):
    solution = f"{ACCOUNT}\n    def is_rich(self):\n        return self._balance > 10\n"
    course.run("new", "ex", "--from", course.write("s.py", solution), "--examples", "60")
    groups = course.grade("ex", course.write("a.py", solution.replace("> 10", "< 10"))).record
    lost = [each["name"] for each in groups["groups"] if not each["score"]]
    assert ("is_rich" in lost, len(lost) <= 2, len(groups["groups"])) == (True, True, 4)


def test_a_program_with_a_mean(course):
    solution = (
        'marks = [int(input("Mark: ")) for _ in range(2)]\n'
        "mean = sum(marks) / 2\n"
        'if mean >= 50:\n    print("Pass")\nelse:\n    print("Fail")\n'
    )
    course.run("new", "ex", "--from", course.write("s.py", solution))
    printed = 'print("Two marks?")\n' + solution.replace('"Mark: "', "")
    assert course.grade("ex", course.write("a.py", printed)).status == 0
    assert course.grade("ex", course.write("a.py", solution.replace(">= 50", "> 49"))).status == 1
    never = course.write("a.py", solution.replace('"Pass"', '"Fail"'))
    assert course.grade("ex", never, "--public").status == 1


def test_a_question_that_the_solution_prints_is_free(course):
    solution = course.write("s.py", "print('Number?')\nprint(int(input()) + 1)")
    assert "Your solution prints" not in course.run("new", "ex", "--from", solution).said
    assert course.grade("ex", course.write("m.py", "print(int(input('n: ')) + 1)")).status == 0


def test_a_measure_is_a_float_unless_it_is_used_as_an_integer(course):
    solution = (
        "def bmi(weight, height):\n    return weight / height ** 2\n"
        "def tower(height):\n    return ['#' * (height - n) for n in range(height)]\n"
    )
    run = course.run("new", "ex", "--from", course.write("s.py", solution), "--examples", "30")
    assert "`bmi(weight: float, height: float)`, `tower(height: int)`" in run.said
    cut_off = solution.replace("return weight", "return int(weight)")
    assert course.grade("ex", course.write("a.py", cut_off)).status == 1


@pytest.mark.parametrize("shown", ["return round({}, 2)", "return f'{{{}:.2f}}'"])
def test_no_case_depends_on_how_a_half_is_rounded(course, shown):
    solution = "def total(bill, percent):\n    " + shown.format("bill + bill * percent / 100")
    assert course.run("new", "ex", "--from", course.write("s.py", solution)).status == 0
    for hair in ("+ 1e-13", "- 1e-13 * (bill > 0)"):
        same = solution.replace("/ 100", f"/ 100 {hair}")
        assert course.grade("ex", course.write("a.py", same)).status == 0
    assert course.grade("ex", course.write("a.py", solution.replace("2", "3"))).status == 1
