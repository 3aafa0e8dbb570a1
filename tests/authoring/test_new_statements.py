"""`grader new` on a solution with a statement, judged by students' right and wrong work."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.authoring.statement import example_calls, literals_in
from grader.values.literal import is_literal
from tests.support import notebook

STOCK = """
def merge(a, b):
    result = dict(a)
    for name, amount in b.items():
        result[name] = result.get(name, 0) + amount
    return result
"""
BEST = """
def best(marks):
    name, highest = None, -1
    for each in sorted(marks):
        if marks[each] > highest:
            name, highest = each, marks[each]
    return name
"""
AVERAGE = """
marks = []
line = input("Mark: ")
while line != "done":
    marks.append(int(line))
    line = input("Mark: ")
print(sum(marks) // len(marks) if marks else "No marks")
"""
SAVE = """
def save(names: list[str], path: str):
    with open(path, "w") as file:
        for name in names:
            file.write(name + "\\n")
"""
LOG = """
def log(message: str):
    with open("log.txt", mode="a") as file:
        print(message.upper(), file=file)
    return len(message)
"""
# The solution, its statement, a right solution that relies on that, and a wrong one.
EXERCISES = {
    "shared keys": (
        STOCK,
        "",
        "def merge(a, b): return {k: a.get(k, 0) + b.get(k, 0) for k in {**a, **b}}",
        "def merge(a, b): return {**a, **b}",
    ),
    "a file that is replaced": (
        SAVE,
        "",
        "def save(names, path): print(*names, sep='\\n', file=open(path, 'w'))",
        SAVE.replace('"w"', '"a"'),
    ),
    "a file that is added to": (
        LOG,
        "",
        "def log(m): return open('log.txt', 'a').write(m.upper() + '\\n') - 1",
        LOG.replace('"a"', '"w"'),
    ),
    "a lookup": (
        "def cost(prices, basket): return sum(prices[each] for each in basket)",
        "",
        "def cost(prices, basket): return sum(map(prices.get, basket))",
        "def cost(prices, basket): return sum(v for k, v in prices.items() if k in basket)",
    ),
    "a stop word at once": (
        AVERAGE,
        "",
        AVERAGE.replace("Mark: ", "? "),
        AVERAGE.replace(' if marks else "No marks"', ""),
    ),
    "a length": (
        "def is_long(word: str): return len(word) >= 12",
        "",
        "def is_long(word): return bool(word[11:])",
        "def is_long(word): return len(word) > 12",
    ),
    "a generator that refuses": (
        "def count(n: int):\n  if n < 0: raise ValueError\n  yield from range(n)",
        "",
        "def count(n):\n  if n < 0: raise ValueError\n  return iter(range(n))",
        "def count(n): yield from range(n)",
    ),
    "never empty": (
        BEST,
        "There is at least one student. So `best({'Ann': 7, 'Bo': 9})` is `'Bo'`.",
        "def best(marks): return max(sorted(marks), key=marks.get)",
        "def best(marks): return max(marks)",
    ),
    "bounds": (
        "def letter(n): return chr(97 + n % 26)",
        "Schrijf `letter(n)`, voor `n` van 0 tot en met 25.",
        "def letter(n): return 'abcdefghijklmnopqrstuvwxyz'[n]",
        "def letter(n): return chr(97 + n % 25)",
    ),
    "a table without a call": (
        "def kinds(p): return {g: [n for n in p if p[n] == g] for g in p.values()}",
        'A kind is "A", "B" or "AB".\n\n| p | result |\n|--|--|\n| {"Al": "A"} | {"A": ["Al"]} |',
        "def kinds(p): return {g: n for g in ('A','B','AB') if (n := [k for k in p if p[k] == g])}",
        "def kinds(p): return {g: [n for n in p if g in p[n]] for g in p.values()}",
    ),
    "within the length": (
        "def last(text, count): return text[len(text) - count :]",
        "`count` is from 0 up to the length of the text: `last('hello', 2)` is `'lo'`.",
        "def last(text, count): return text[::-1][:count][::-1]",
        "def last(text, count): return text[-count:]",
    ),
    "a time, and a yes or no": (
        "h, m = input().split(':')\nlate = input()\nprint(int(h) * 60 + int(m) + (late != 'no'))",
        "",
        "t = input()\nprint(int(t[:2]) * 60 + int(t[3:]) + (input() == 'yes'))",
        "t = input()\nprint(int(t[:2]) * 60 + int(t[4:]) + (input() == 'yes'))",
    ),
    "a week's sheet": (
        "def largest(numbers): return max(numbers)",
        "## Exercise 1\nWrite find(numbers, x). The list is already sorted.\n"
        "## Exercise 2\nWrite largest(numbers). You need not handle largest([]).",
        "def largest(numbers): return sorted(numbers)[-1]",
        "def largest(numbers): return numbers[-1]",
    ),
    "pasted from a word processor": (
        "def say(city, t): return city + ('!' if t < -25 else '.')",
        "Write say(city, t), for –30 to 5. So say(“Oslo”, –5) is “Oslo.”",
        "def say(city, t): return city + ('.' if t in range(-25, 6) else '!')",
        "def say(city, t): return city + '.'",
    ),
    "centuries": (
        "def leap(y): return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)",
        "<p>Write <code>leap(y)</code>, for a year from <b>1583</b> to <b>9999</b>.</p>",
        "def leap(y): return y > 1582 and y % (4 if y % 100 else 400) == 0",
        "def leap(y): return y % 4 == 0 and y - 100 != 0",
    ),
    "an argument that must stay": (
        STOCK,
        "Write `merge(a, b)`. Do not change a or b.",
        STOCK.replace("dict(a)", "a.copy()"),
        STOCK.replace("dict(a)", "a"),
    ),
    "all different": (
        "def passed(rows): return sorted(name for name, mark in rows if mark >= 10)",
        "The names are all different.\n\n| Call |\n|--|\n| passed([('Al', 12), ('Bo', 3)]) |",
        "def passed(rows): return sorted(k for k, v in dict(rows).items() if v >= 10)",
        "def passed(rows): return [name for name, mark in rows if mark >= 10]",
    ),
}


def new(course, solution, statement, *flags):
    stated = ("--statement", course.write("s.md", statement)) if statement else ()
    run = course.run("new", "ex", "--from", course.write("s.py", solution), *stated, *flags)
    assert run.status == 0, run.err
    return (course.folder / "opgaven/ex/tests.yaml").read_text("utf-8")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_cases_tell_right_from_wrong(course, name):
    solution, statement, right, wrong = EXERCISES[name]
    new(course, solution, statement, "--examples", "80")
    assert course.grade("ex", course.write("a.py", right)).status == 0
    assert course.grade("ex", course.write("a.py", wrong)).status == 1


def test_the_statement_is_kept_and_its_run_is_a_case(course):
    statement = "# Één gemiddelde\n\n    Mark: 70\n    Mark: 55\n    Mark: done\n    62\n"
    spec = new(course, AVERAGE, statement.replace("\n", "\r\n").encode("utf-16"), "--part-marks")
    assert (course.folder / "opgaven/ex/README.md").read_text("utf-8") == statement
    assert 'stdin: "70\\n55\\ndone\\n"\n        prints: "62\\n"' in spec
    assert spec.count("printed_prompts") == 1
    record = course.grade("ex", course.write("a.py", "print('No marks')")).record
    assert 0 < record["score"] < record["max_score"]


def test_a_contradicted_example_and_another_exercise_are_named(course):
    sheet = "Exercise 1: square(3) = 6\nExercise 2: twice(4) = 8"
    files = course.write("s.py", "def square(n): return n * n"), course.write("s.md", sheet)
    run = course.run("new", "ex", "--from", files[0], "--statement", files[1], "--examples", "20")
    assert "gives 9 for `square(3)`" in run.out
    assert "README.md has your whole sheet" in run.out


def test_a_small_mistake_fails_a_public_case(course):
    new(course, "def fee(total): return 0 if total >= 50 else 5", "")
    assert course.run("verify", "ex", "--public", "--strict").status == 0
    hidden = course.folder / "referentie/ex/generated.yaml"
    before = hidden.read_text("utf-8")
    course.run("generate", "ex")
    assert hidden.read_text("utf-8") == before


@pytest.mark.parametrize(
    ("source", "statement", "words"),
    [
        ("s.py", "none.md", "none.md"),
        ("s.py", "s.pdf", "not a text file"),
        ("s.py", "empty.md", "is empty"),
        ("s.ipynb", "s.md", "not for a notebook"),
    ],
)
def test_a_statement_that_cannot_be_used(course, source, statement, words):
    files = {"s.py": STOCK, "s.md": "Merge.", "s.pdf": b"%PDF-1.7", "empty.md": "\n"}
    for name, content in {**files, "s.ipynb": notebook(STOCK)}.items():
        course.write(name, content)
    run = course.run("new", "ex", "--from", source, "--statement", statement)
    assert (run.status, words in run.err) == (2, True)
    assert not (course.folder / "opgaven/ex").exists()


def test_a_changed_argument_costs_only_the_group_that_asks(course):
    spec = """
    groups:
      - {name: merge, cases: [{call: "merge({'a': 1}, {})", returns: {a: 1}}]}
      - name: unchanged
        cases:
          - steps: [{run: "a = {}"}, {run: "merge(a, {'a': 1})"}, {call: a, returns: {}}]
    """
    course.write("opgaven/ex/tests.yaml", spec)
    course.write("referentie/ex/solution.py", STOCK)
    assert course.run("generate", "ex", "--examples", "60").status == 0
    record = course.grade("ex", course.write("a.py", STOCK.replace("dict(a)", "a"))).record
    assert [each["score"] for each in record["groups"]] == [1, 0]


def test_the_starter_keeps_what_a_class_inherits_from(course):
    classes = "class Pot:\n  def size(self): return 1\nclass Jar(Pot):\n  def lid(self): return 2"
    new(course, classes, "", "--examples", "20")
    assert "class Jar(Pot):" in (course.folder / "opgaven/ex/starter.py").read_text("utf-8")
    assert "inherits from `Pot`" in (course.folder / "opgaven/ex/README.md").read_text("utf-8")


def test_a_program_that_no_input_suits_asks_for_an_example(course):
    program = "import json\nprint(json.loads(input('Data: '))['name'])"
    run = course.run("new", "ex", "--from", course.write("s.py", program), "--examples", "20")
    assert (run.status, "--statement that shows a run" in run.err) == (2, True)
    assert "Ada" in new(course, program, 'Data: {"name": "Ada"}', "--examples", "20")


@given(st.text("f(),[]{}'\"`|-1. \nTrue", max_size=40))
def test_any_text_gives_only_values_that_can_be_read(text):
    arguments = [each for call in example_calls(text) for each in call.args]
    assert all(is_literal(ast.unparse(each)) for each in (*arguments, *literals_in(text)))


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("json.dump(n, open('n.json', 'w'))", "No case looks at the file that `f` writes"),
        ("return open(n).read()", "There was no file to read"),
        ("open('n.txt', 'w').write(str(n + 1))", ""),
    ],
)
def test_a_file_that_no_case_covers_is_named(course, body, advice):
    solution = course.write("s.py", f"import json\ndef f(n): {body}")
    said = course.run("new", "ex", "--from", solution, "--examples", "20").out
    about_files = [line for line in said.splitlines() if " file " in line]
    assert [advice in line for line in about_files] == [True] * bool(advice)


@pytest.mark.parametrize("reading", ["open(name).read()", "Path(name).read_text()"])
def test_one_sample_file_is_used_and_proves_nothing(course, reading):
    course.write("poem.txt", "a b c\n")
    solution = course.write("s.py", f"from pathlib import Path\ndef f(name): return len({reading})")
    statement = course.write("s.md", "`f('poem.txt')` gives 6.")
    run = course.run("new", "ex", "--from", solution, "--statement", statement, "--examples", "20")
    assert "The cases have only `poem.txt` to read" in run.out
    assert course.grade("ex", course.write("a.py", "def f(name): return 5")).status == 1
    assert "a fixed answer may pass" in (said := course.run("verify").out)
    assert "Sound" not in said


@pytest.mark.parametrize(
    ("sentence", "status"), [("Write `double(n)`.", 1), ("You may write `double(n)` first.", 0)]
)
def test_a_helper_is_tested_if_the_statement_asks_for_it(course, sentence, status):
    solution = "def double(n): return 2 * n\ndef f(n): return double(n) + 1"
    new(course, solution, f"{sentence} Write `f(n)`: `f(2)` is 5.", "--examples", "20")
    assert course.grade("ex", course.write("a.py", "def f(n): return 2 * n + 1")).status == status
