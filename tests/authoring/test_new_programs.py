"""`grader new` on the console programs and drawings of a course's first weeks."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.proposal.program.stated_ranges import ranges_in
from tests.authoring.drafts import assert_told_apart, new

PRIME = """
n = int(input())
prime = n > 1
for d in range(2, n):
    if n % d == 0:
        prime = False
print("prime" if prime else "not prime")
"""
ANGLE = "n = int(input('Corners: '))\nfor i in range(n):\n    print(i * 360 // n)"
BMI = """
weight = float(input("Weight: "))
height = float(input("Height: "))
bmi = weight / height ** 2
print("fine" if bmi < 25 else "heavy")
"""
TILL = """
total = 0
price = float(input("Price: "))
while price != 0:
    total += price
    price = float(input("Price: "))
print(f"{total:.2f}")
"""
QUEUE = """
queue = []
choice = input("Choice: ")
while choice != "s":
    if choice == "n":
        queue.append(input("Name: "))
    elif queue:
        print(queue.pop(0))
    choice = input("Choice: ")
print(len(queue))
"""
AGE = """
text = input("Age: ")
while not text.isdigit():
    print("Again")
    text = input("Age: ")
print(int(text) + 1)
"""
CHANGE = "cents = int(input())\nprint(cents // 20, cents % 20 // 5)"
STEPS = "for row in range(int(input())):\n    print('*' * (row + 1))"
SQUARE = "import turtle\nside = int(input())\nfor _ in range(4):\n turtle.fd(side); turtle.lt(90)"
STAR = "from turtle import *\ndef star(size):\n for _ in range(5):\n  fd(size); rt(144)\n"
GUARDED = """
def word(share):
    return "pass" if share >= 55 else "fail"
def main():
    most = int(input("Maximum: "))
    got = int(input("Score: "))
    print(word(got * 100 / most))
if __name__ == "__main__":
    main()
"""
DAY = "d, m, y = map(int, input('Date: ').split('-'))\nprint(d + 31 * (m > 1) + (y % 4 == 0))"
STAY = """
def minutes(text):
    hours, rest = text.split(":")
    return int(hours) * 60 + int(rest)
start = minutes(input("In: "))
end = minutes(input("Out: "))
print((end - start) // 60)
"""
ROW = "n = int(input())\nrow = [int(each) for each in input().split()]\nprint(sum(row) // len(row))"
STOCK = """
while (choice := input("Choice: ")) != "3":
    if choice == "1":
        print("one")
    elif choice == "2":
        print("two")
"""
DASH = "def dash(pen, size):\n pen.forward(size)\n pen.dot()\n pen.forward(size)"
NUMBERED_MENU = """
choice = int(input())
while choice != 3:
    if choice == 1:
        print("one")
    elif choice == 2:
        print("two")
    choice = int(input())
"""
HEADED = 'print("List:")\nitem = input("Item: ")\nprint(item.upper())'
ASKING = """
print("How many?")
total = 0
for day in range(int(input())):
    print("Day", day, end=": ")
    total += int(input())
print("Total:", total)
"""
# The solution, its statement, and the changes that give right and wrong solutions.
EXERCISES = {
    "a loop that only calculates": (
        PRIME,
        "Read a positive number.",
        [("range(2, n)", "range(2, n // 2 + 1)")],
        [("n % d == 0", "n % d == 0 and d < 4")],
    ),
    "a stated range for a count": (
        ANGLE,
        "Ask for the number of corners (from 3 to 12).",
        [("for i", "assert 3 <= n <= 12\nfor i")],
        [("range(n)", "range(min(n, 11))")],
    ),
    "a bound on a worked-out value": (
        BMI,
        "From 25 it is heavy.\n\n    Weight: 70\n    Height: 1.75\n    fine",
        [("height ** 2", "height / height")],
        [("< 25", "<= 25"), ("< 25", "< 24")],
    ),
    "that bound in a function": (
        "def is_heavy(weight: float, height: float):\n    return weight / height ** 2 >= 27.5",
        "For example, `is_heavy(70.0, 1.75)`.",
        [("height ** 2", "(height * height)")],
        [(">= 27.5", "> 27.5")],
    ),
    "a stop that is typed as stated": (
        TILL,
        "Type 0 to stop.",
        [('float(input("Price: "))', 'float(x) if (x := input()) != "0.0" else 1')],
        [("total += price", "total = price")],
    ),
    "a menu whose last option is its else": (
        QUEUE,
        "```\nChoice: n\nName: Ada\nChoice: v\nAda\nChoice: s\n0\n```",
        [("elif queue", "elif queue and choice == 'v'")],
        [("pop(0)", "pop()")],
    ),
    "what is no number": (
        AGE,
        "Ask until it is a whole number of 0 or more.",
        [("isdigit", "isdecimal")],
        [("text.isdigit", "text.lstrip('-').isdigit")],
    ),
    "a multiple": (
        CHANGE,
        "Het bedrag is een veelvoud van 5, minstens 5 en hoogstens 500.",
        [("20 // 5", "20 // 5 + cents % 5")],
        [("cents // 20,", "min(cents // 20, 9),")],
    ),
    "a helper, and one number under another": (
        GUARDED,
        "The maximum is between 10 and 100. The score is never more than the maximum.\n\n"
        "```\nMaximum: 40\nScore: 25\npass\n```",
        [("word", "other"), ("    print(", "    assert got <= most >= 10\n    print(")],
        [(">= 55", "> 55")],
    ),
    "a date": (
        DAY,
        "Read a valid date.\n\n    Date: 05-02-2023\n    36",
        [("print(", "__import__('datetime').date(y, m, d)\nprint(")],
        [("y % 4 == 0", "0")],
    ),
    "two times": (
        STAY,
        "The time out is later than the time in.\n\n    In: 08:30\n    Out: 10:45\n    2",
        [("print(", "assert start < end < 24 * 60\nprint(")],
        [("(end - start) // 60", "end // 60 - start // 60")],
    ),
    "a count and its row": (
        ROW,
        "Input\n```\n3\n3 -1 8\n```\nOutput\n```\n3\n```",
        [("len(row)", "n")],
        [("len(row)", "3")],
    ),
    "a numbered menu with one": (
        STOCK + "    else:\n        print('no')",
        "Any other number is refused.",
        [('input("Choice: ")', "str(int(input()))")],
        [("print('no')", "pass")],
    ),
    "a menu without a last resort": (
        STOCK,
        "The choice is 1, 2 or 3.",
        [('elif choice == "2"', "else")],
        [('"two"', '"one"')],
    ),
    "a function that gets a turtle": (
        "import turtle\n" + DASH,
        "Write `dash(pen, size)`.",
        [("import turtle\n", "")],
        [("pen.dot()", "pass"), ("forward(size)", "forward(9)")],
    ),
    "questions that are printed": (
        ASKING,
        "Add them.",
        [('print("Day", day, end=": ")', "pass"), ("int(input())", "int(input('? '))")],
        [("total +=", "total =")],
    ),
    "a heading above a prompt": (HEADED, "Print it.", [("Item", "What")], [('print("List:")', "")]),
    "a heading above a printed question": (
        HEADED.replace('input("Item: ")', "input()").replace("item =", "print('Item?')\nitem ="),
        "Print it.",
        [("Item", "What")],
        [('print("List:")', "")],
    ),
    "a count inside a comprehension": (
        "row = [int(input()) for _ in range(int(input()))]\nprint(sum(row))",
        "Add them.",
        [],
        [("sum(row)", "sum(row[:2])")],
    ),
    "a game with pauses": (
        "import random, time\ntime.sleep(3)\nprint(int(input()) + random.randint(1, 6))",
        "Add a roll.",
        [("sleep(3)", "sleep(9)")],
        [("1, 6", "1, 5")],
    ),
    "a float that is only ever whole": (
        "print(round(float(input('Side: ')) * 4))",
        "    Side: 80\n    320",
        [("float", "int")],
        [("* 4", "+ 240")],
    ),
    "fields by their position": (
        "sides = input().split()\nprint(int(sides[0]) * int(sides[1]))",
        "Multiply them.",
        [("\nprint", "\na, b = sides\nprint")],
        [("sides[1]", "sides[0]")],
    ),
    "a row of a stated length": (
        "sides = [int(each) for each in input().split()]\nprint(sum(sides))",
        "Read three whole numbers. For `2 3 4` print `9`.",
        [("\nprint", "\na, b, c = sides\nprint")],
        [("sum(sides)", "sides[0] + sides[1] + 4")],
    ),
    "a numbered menu": (
        NUMBERED_MENU,
        "The choice is 1, 2 or 3.",
        [("elif choice == 2", "else")],
        [('"two"', '"one"')],
    ),
    "a half in a percent format": (
        "print('%.1f' % (int(input()) * 1.05))",
        "From 0 to 60.",
        [("* 1.05", "* 105 / 100"), ("* 1.05", "* 1.05 + 1e-9")],
        [("1.05", "1.5")],
    ),
    "spaces at the ends of lines": (STEPS, "Draw steps.", [("1))", "1), '')")], [("+ 1", "+ 2")]),
    "those spaces ruled out": (STEPS, "No trailing spaces.", [], [("1))", "1), '')")]),
    "a drawing": (
        SQUARE,
        "Draw a square.",
        [("lt(90)", "rt(90)"), ("lt(90)", "lt(90)\ninput('Press Enter')")],
        [("range(4)", "range(3)"), ("fd(side)", "fd(20)"), ("turtle.fd(side); ", "")],
    ),
    "a drawing in its place": (SQUARE, "Start in the centre.", [], [("lt(90)", "rt(90)")]),
    "a function that draws": (
        STAR,
        "Write `star(size)`, and try `star(100)`.",
        [("rt(144)\n", "lt(216)\nlt(20); star(50)")],
        [("144", "145"), ("fd(size)", "pass")],
    ),
}
SUM = "a = int(input())\nb = int(input())\nprint('Sum:', a + b)"
NUMBERED = "a, b = (int(input(f'Number {n}: ')) for n in (1, 2))\nprint('Sum:', a + b)"
RUNS = [
    (SUM, "| In | Out |\n|--|--|\n| 317<br>41 | Sum: 358 |"),
    (SUM, "| a | b | Out |\n|--|--|--|\n| 317 | 41 | `Sum: 358` |"),
    (SUM, "**Invoer:**\n\n    317\n    41\n\n**Uitvoer:**\n\n    Sum: 358\n"),
    (SUM, "Sample input\n```\n317\n41\n```\nSample output\n```\nSum: 358\n```"),
    (SUM, "```\nInput:\n317\n41\nOutput:\nSum: 358\n```"),
    (SUM, "With 0 to 9 or more. For 317 and 41 it prints `Sum: 358`."),
    (SUM.replace("input()", "input('Sums\\n> ')"), "    Sums\n    > 317\n    Sums\n    > 41"),
    (
        SUM.replace("a = ", "print('A?')\na = ").replace("b = ", "print('B?')\nb = "),
        "A?\n317\nB?\n41",
    ),
    (NUMBERED, "> Number 1: **317**\n> Number 2: **41**\n> Sum: 358"),
    (NUMBERED, "<pre>\nNumber 1: <u>317</u>\nNumber 2: <u>41</u>\nSum: 358\n</pre>"),
]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_cases_tell_right_from_wrong(course, name):
    solution, statement, right, wrong = EXERCISES[name]
    new(course, solution, statement, examples=100)
    assert_told_apart(course, solution, right, wrong)


@pytest.mark.parametrize(("solution", "statement"), RUNS)
def test_the_run_in_a_statement_is_the_first_case(course, solution, statement):
    assert "No run was found" not in new(course, solution, statement).said
    spec = yaml.safe_load((course.folder / "opgaven/ex/tests.yaml").read_text("utf-8"))
    assert spec["groups"][0]["cases"][0] == {"stdin": "317\n41\n", "prints": "Sum: 358\n"}


def test_numbers_on_which_the_solution_prints_something_else_are_no_run(course):
    assert "No run was found" in new(course, SUM, "For 317 and 41 it prints `Sum: 5`.").said


@pytest.mark.parametrize(
    ("solution", "words"),
    [
        ("print('Type a number')\nprint(int(input()) + 1)", "prints 'Type a number'"),
        ("print(int(input('1. Go on\\nChoice: ')) + 1)", "gives '1. Go on' to `input`"),
    ],
)
def test_a_prompt_that_students_may_show_in_another_way_gets_a_warning(course, solution, words):
    assert words in new(course, solution, "Add one.").said


def test_questions_that_are_free_are_no_gap_in_the_cases(course):
    new(course, "print('Width?')\nprint(2 * int(input()))", "Double it.")
    assert course.run("verify", "ex", "--strict").status == 0


def test_a_drawing_that_gives_no_case_is_said_to_go_unchecked(course):
    solution = "import turtle\nturtle.write('hello')\nprint('done')"
    assert "No case looks at the drawing" in new(course, solution, "Greet.").said


def test_verify_does_not_advise_to_draw_input_for_a_checker(course):
    new(course, SQUARE, "Draw a square.")
    said = course.run("verify", "ex").said
    assert ("only your own cases try this" in said, "add STDIN" in said) == (True, False)
    assert "inputs.py has no strategy" in course.run("generate", "ex").said


WORDS = "from to 1 -3 2.5 12 between and at least most multiple of 0 ( ) - ≤ n . positive van tot"


@given(st.lists(st.sampled_from(WORDS.split())).map(" ".join))
def test_any_words_give_ranges_that_hold_something(statement):
    for stated in ranges_in(statement, []):
        least, most = stated.range.least, stated.range.most
        assert stated.range.step > 0 and (None in (least, most) or least <= most)
