"""What `new` takes from the statement of a class, and of a program that keeps asking."""

import pytest

from tests.authoring.drafts import assert_told_apart, new

STAFF = """
class Employee:
    def __init__(self, name, salary):
        self.name, self.salary = name, salary
    def pay(self):
        return self.salary * 1
    def describe(self):
        return f"{self.name}: {self.pay()}"
class Manager(Employee):
    def __init__(self, name, salary, bonus):
        super().__init__(name, salary)
        self.bonus = bonus
    def pay(self):
        return self.salary + self.bonus
"""
ABOUT_STAFF = """`Employee(name, salary)` has the attributes `name` and `salary` (a positive whole
number). `pay()` gives the salary, and `describe()` both.

`Manager(name, salary, bonus)` is a subclass, whose pay has the bonus too."""
COUNTDOWN = """
class Countdown:
    def __init__(self, start, step):
        self.start = self.now = start
        self.step = step
    def __iter__(self):
        return self
    def __next__(self):
        if self.now < 1:
            raise StopIteration
        self.now -= self.step
        return self.now + self.step
"""
ABOUT_COUNTDOWN = """`Countdown(start, step)` is an iterator. `start` is 0 or more, and `step` is
positive.

    >>> list(Countdown(7, 3))
    [7, 4, 1]
"""
SHELF = """
class Shelf:
    def __init__(self):
        self._titles = []
    def add(self, title: str):
        assert title not in self._titles  # pragma: no cover
        self._titles.append(title)
    def take(self, title: str):
        if title not in self._titles:
            raise ValueError("unknown title")
        self._titles.remove(title)
    def __len__(self):
        return len(self._titles)
"""
ABOUT_SHELF = """`Shelf()` has `add(title)`, `take(title)` and a length. You may assume that a title
that is added is new. An unknown title is refused with a `ValueError`{}."""
TANK = """
class Tank:
    def __init__(self, litres):
        self._litres = litres
    def litres(self):
        return self._litres
    def half(self):
        return self._litres / 2
"""
ABOUT_TANK = "`Tank(litres)` has `litres()` and `half()`.\n\n    >>> Tank(5).half()\n    2.5\n"
TODO = """
tasks = []
while True:
    choice = input("Choice: ")
    if choice == "a":
        tasks.append(input("Task: "))
    elif choice == "l":
        for number, task in enumerate(tasks, 1):
            print(number, task)
    elif choice == "d":
        if 1 <= (number := int(input("Number: "))) <= len(tasks):
            print(tasks.pop(number - 1))
    elif choice == "q":
        break
"""
MARKS = """
def ask(prompt, kind, low, high):
    while True:
        try:
            if low <= (value := kind(input(prompt))) <= high:
                return value
        except ValueError:
            pass
        print("Invalid")
count = ask("How many? ", int, 1, 3)
print(max(ask("Mark: ", float, 0, 10) for _ in range(count)))
"""
ABOUT_MARKS = (
    "Ask again until it is valid.\n\n```\nHow many? two\nInvalid\nHow many? 1\nMark: 6.5\n```"
)
PARK = """
class ParkError(Exception): pass
class FullError(ParkError): pass
class Park:
    size = 3
    def __init__(self):
        self._plates = []
    def park(self, plate: str):
        if self.taken() == 3:
            raise FullError
        self._plates.append(plate)
    def taken(self):
        return len(self._plates)
    def plates(self):
        return list(self._plates)
    def __repr__(self):
        return "Park()"
"""
ABOUT_PARK = """`Park()` has the class attribute `size`. When it is full, `park(plate)` raises a
`FullError`, a subclass of `ParkError`. `plates()` gives them in any order. Add a `__repr__` of your
choice."""
EVENS = "def evens(numbers: list[int]):\n    return [n for n in numbers if n % 2 == 0]"
NAME = """
name = input("Name: ")
while not 3 <= len(name) <= 10 or " " in name:
    print("No")
    name = input("Name: ")
while input("Again: ") != name:
    print("Differs")
print("Hello", name)
"""
CHECKED = "        assert type(salary) is int and salary > 0\n        self.name,"

# A solution, its statement, changes that leave it right, and changes that make it wrong.
EXERCISES = {
    "inheritance": (
        STAFF,
        ABOUT_STAFF,
        [("        self.name,", CHECKED), ("self.bonus", "self._extra")],
        [
            ("self.salary", "self._salary"),
            (
                "(Employee):\n    def __init__(self, name, salary, bonus):\n"
                "        super().__init__(",
                ":\n    describe = Employee.describe\n"
                "    def __init__(self, name, salary, bonus):\n        Employee.__init__(self, ",
            ),
        ],
    ),
    "iterator": (
        COUNTDOWN,
        ABOUT_COUNTDOWN,
        [("self.step = step", "self.step = len(range(0, step * step, step))")],
        [
            ("__iter__", "other"),
            ("        return self\n", "        self.now = self.start\n        return self\n"),
        ],
    ),
    "assumption": (
        SHELF,
        ABOUT_SHELF.format(""),
        [
            ("assert title not in self._titles", "if title in self._titles: return"),
            ("unknown title", "no"),
        ],
        [("ValueError", "KeyError")],
    ),
    "message": (
        SHELF,
        ABOUT_SHELF.format(" that says `unknown title`"),
        [],
        [("unknown title", "no")],
    ),
    "number": (TANK, ABOUT_TANK, [("= litres", "= float(litres)")], [("/ 2", "// 2")]),
    "freedom": (
        PARK,
        ABOUT_PARK,
        [("taken", "used"), ("list(self", "sorted(self"), ('"Park()"', '"<park>"')],
        [("FullError(ParkError)", "FullError(Exception)"), ("size = 3", "room = 3")],
    ),
    "order": (
        EVENS,
        "`evens(numbers)` gives the even ones, in any order.",
        [("in numbers", "in numbers[::-1]")],
        [("in numbers", "in set(numbers)")],
    ),
    "input in any order": (
        EVENS.replace("[n for n in numbers if n % 2 == 0]", "sorted(numbers)"),
        "`evens(numbers)` is given numbers in any order, and returns them from low to high.",
        [],
        [("sorted(", "list(")],
    ),
    "length": (
        NAME,
        "Ask until it is valid.\n\n```\nName: joke\nAgain: joke\nHello joke\n```",
        [("Again: ", "")],
        [("<= 10", "< 10"), (' or " " in name', "")],
    ),
    "menu": (
        TODO,
        "Keep a list.\n\n```\nChoice: a\nTask: shop\nChoice: l\n1 shop\nChoice: q\n```",
        [("Choice: ", "> ")],
        [("pop(number - 1)", "pop()"), ("print(number, task)", "print(1, task)")],
    ),
    "validation": (MARKS, ABOUT_MARKS, [("Mark: ", "? ")], [("1, 3", "1, 4"), ("max(", "min(")]),
}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_cases_tell_right_from_wrong(course, name):
    solution, statement, right, wrong = EXERCISES[name]
    new(course, solution, statement)
    assert_told_apart(course, solution, right, wrong)


def test_an_assumption_in_the_statement_is_pointed_out(course):
    assert "lets students assume something" in new(course, SHELF, ABOUT_SHELF.format("")).said


def test_the_file_that_the_statement_reads_comes_along(course):
    course.write("scores.txt", "3\n4\n")
    solution = "print(sum(map(int, open(input('File: ')))))"
    said = new(course, solution, "Add them up.\n\n```\nFile: scores.txt\n7\n```").said
    assert "made up after `scores.txt`" in said
    assert course.grade("ex", course.write("mine.py", solution)).status == 0
    assert course.grade("ex", course.write("mine.py", solution.replace("sum", "max"))).status == 1


def test_a_method_that_the_statement_does_not_name_is_pointed_out(course):
    assert "have no cases: `Park.taken`, `Park.__repr__`" in new(course, PARK, ABOUT_PARK).said
