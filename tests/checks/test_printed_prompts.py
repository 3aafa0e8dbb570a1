"""`printed_prompts: ignore` lets a prompt be printed, and nothing else."""

import pytest

from tests.support import spec_of

SUM = """
compare: {printed_prompts: ignore}
groups:
  - name: sum
    cases:
      - {stdin: "2\\n3\\n0\\n", prints: "Total: 5"}
      - {stdin: "0\\n", prints: "Total: 0"}
"""
GAME = """
compare: {printed_prompts: ignore}
groups:
  - name: game
    cases:
      - {stdin: "3\\n4\\n7\\n", prints: "Too low\\nToo low\\nRight"}
"""
ADDING = """
import sys
total = 0
{first}
while number:
    total += number
    {inside}
    number = int(input())
{after}
"""
USUAL = {"first": "number = int(input())", "inside": "pass", "after": "print('Total:', total)"}
GUESSING = """
print("Guess?")
guess = int(input())
while guess != 7:
    print("Too low")
    guess = int(input())
print("Right")
"""


@pytest.mark.parametrize(
    "parts",
    [
        {},
        {"first": "print('Number?')\nnumber = int(input())", "inside": "print('Next?')"},
        {"first": "print('Number: ', end='')\nnumber = int(sys.stdin.readline())"},
        {"first": "print('Type numbers.\\nEnd with 0.\\n')\nnumber = int(input('> '))"},
        {"inside": "print(f'Add what to {total}?')"},
        {"inside": "print('Add what to ' + str(total) + '?')"},
        {"inside": "print('Add what to {}?'.format(total))\n    total += 0"},
        {"first": "print('Welcome')\nprint('Number?')\nnumber = int(input())"},
        {"first": "print('Welcome'.upper().center(20, '*'))\nnumber = int(input())"},
        {"first": "print(f'{\"Welcome\":*^20}')\nnumber = int(input())"},
        {"first": "def ask(text):\n  print(text)\n  return int(input())\nnumber = ask('Total')"},
    ],
)
def test_a_printed_prompt_is_no_output(course, parts):
    assert course.check(SUM, ADDING.format(**USUAL | parts)).status == 0


@pytest.mark.parametrize(
    "parts",
    [
        {"inside": "print('Total:', total)", "after": ""},
        {"inside": "print('Total:', total)", "after": "print('Total:', total + 1)"},
        {"inside": "print(total)"},
        {"inside": "print('Total:', total)"},
        {"inside": "print(f'Total: {total}')\n    print('Next?')"},
        {"first": "print('Total: 0')\nnumber = int(input())"},
        {"after": "print('Total:', total)\nprint('Bye')\nif not total and total: input()"},
    ],
)
def test_other_output_still_counts(course, parts):
    assert course.check(SUM, ADDING.format(**USUAL | parts)).statuses[0] == "failed"


def test_without_the_option_a_printed_prompt_counts(course):
    assert course.check(GAME.replace("ignore", "exact"), GUESSING).status == 1


def test_an_answer_before_the_next_input_is_no_prompt(course):
    assert course.check(GAME, GUESSING).status == 0
    assert course.check(GAME, GUESSING.replace('print("Too low")', "pass")).status == 1
    run = course.check(GAME, GUESSING.replace("Too low", "Lower"))
    assert (run.status, "Got: Lower Lower Right" in run.said) == (1, True)


def test_a_question_is_left_out_of_a_wrong_answer_too(course):
    run = course.check(GAME, GUESSING.replace('print("Too low")', 'print("Guess?")'))
    assert "Got: Right" in run.said


def test_the_feedback_shows_a_print_that_belongs_after_the_loop(course):
    run = course.check(SUM, ADDING.format(**USUAL | {"inside": USUAL["after"], "after": ""}))
    assert "Total: 2" in run.html


def test_a_function_may_print_its_prompt(course):
    spec = SUM.split("cases:")[0] + "cases: [{call: greet(), stdin: Ada, prints: Hi Ada}]"
    code = "def greet():\n    print('Name?')\n    print('Hi', input())"
    assert course.check(spec, code).status == 0


def test_much_input_is_not_taken_for_much_output(course):
    spec = SUM.replace('"2\\n3\\n0\\n"', '"' + "1\\n-1\\n" * 2000 + '5\\n0\\n"')
    assert course.check(spec, ADDING.format(**USUAL | {"inside": "print('Next?')"})).status == 0


MENU_SPEC = """
compare: {printed_prompts: ignore}
groups:
  - name: menu
    cases:
      - {stdin: "add\\nmilk\\nshow\\nquit\\n", prints: "1: milk\\nBye"}
"""
MENU = """
def explain():
    print("Type add, show or quit")

tasks = []
while True:
    {ask}
    if choice == "quit":
        break
    if choice == "add":
        tasks.append(input("Task: "))
    for number, task in enumerate(tasks if choice == "show" else (), 1):
        print(f"{{number}}: {{task}}")
    {after}
print("Bye")
"""


@pytest.mark.parametrize(
    ("ask", "after", "status"),
    [
        ("print('Choice:'); choice = input()", "", "passed"),
        ("print('Your choice: ', end=''); choice = input()", "", "passed"),
        ("print('Type a command'); choice = input('> ')", "", "passed"),
        ("print(); print('Pick one'); choice = input()", "print()", "passed"),
        ("explain(); choice = input()", "", "passed"),
        ("print('DEBUG', tasks); choice = input('Choice: ')", "", "failed"),
        ("choice = input('Choice: ')", "print('You have', len(tasks))", "failed"),
        ("print('Choice:'); choice = input()", "if tasks: print('It is full')", "failed"),
    ],
)
def test_a_remark_in_a_command_loop_is_no_prompt(course, ask, after, status):
    assert course.check(MENU_SPEC, MENU.format(ask=ask, after=after)).statuses == [status]


@pytest.mark.parametrize(
    ("parts", "status"),
    [
        ({"after": "print('Total:', total)\ninput('Press Enter')"}, 0),
        ({"after": "def end():\n  print('Total:', total)\n  print('Enter')\n  input()\nend()"}, 0),
        ({"first": "print('=' * 20)\nprint('Welcome')\nnumber = int(input())"}, 0),
        ({"inside": "text = 'After {}?'; print(text.format(total))"}, 0),
        ({"after": "print('Total:', total + 1)\ninput('Press Enter')"}, 1),
        ({"after": "print('Total:', total)\ninput('Press Enter')\nprint('Oops')"}, 1),
        ({"after": "while True:\n  print('Total:', total)\n  input('Again?')"}, 1),
        ({"inside": "print('So far:', total)"}, 1),
    ],
)
def test_a_closing_pause_a_banner_and_a_running_total(course, parts, status):
    assert course.check(SUM, ADDING.format(**USUAL | parts)).status == status


@pytest.mark.parametrize(
    "last", ["print('Sum:', ask('First?') + ask('Next'))", "print(f'Sum: {ask(A) + ask(\"B\")}')"]
)
def test_a_prompt_may_stand_inside_what_prints_the_answer(course, last):
    spec = spec_of(r'{stdin: "2\n3\n", prints: "Sum: 5"}', compare={"printed_prompts": "ignore"})
    code = f"A = 'A'\ndef ask(text):\n  print(text)\n  return int(input())\n{last}"
    assert course.check(spec, code).status == 0


WITH_A_MENU = """
compare: {printed_prompts: ignore}
groups:
  - name: menu
    cases:
      - {stdin: "1\\n7\\n0\\n", prints: "1 add, 0 quit\\n1 add, 0 quit\\nTotal: 7"}
      - {stdin: "0\\n", prints: "1 add, 0 quit\\nTotal: 0"}
"""
CHOOSING = """\
total = 0
while input("1 add, 0 quit\\nChoice: ") != "0":
    total += int(input("\\nAmount: "))
print("Total:", total)
"""


def test_a_menu_may_be_given_to_input(course):
    assert course.check(WITH_A_MENU, CHOOSING).status == 0
    named = 'MENU = """1 add, 0 quit\n> """\n' + CHOOSING.replace(
        '"1 add, 0 quit\\nChoice: "', "MENU"
    )
    assert course.check(WITH_A_MENU, named).status == 0
    joined = CHOOSING.replace('"1 add, 0 quit\\nChoice: "', '"\\n".join(["1 add, 0 quit", "? "])')
    assert course.check(WITH_A_MENU, joined).status == 0


def test_a_menu_in_a_prompt_must_come_at_the_right_times(course):
    assert (
        course.check(WITH_A_MENU, CHOOSING.replace('"\\nAmount', '"1 add, 0 quit\\nAmount')).status
        == 1
    )
    run = course.check(WITH_A_MENU, CHOOSING.replace("total)", "[total, 'x'])"))
    assert [(each["role"], each["lines"][-1]) for each in run.record["findings"]] == [
        ("symptom", 4)
    ]


def test_the_line_that_is_wrong_is_found_behind_printed_prompts(course):
    spec = WITH_A_MENU.replace("1 add, 0 quit\\n", "")
    code = "print('Please type your choice now:')\ninput()\nprint('Sum', end='')\nprint(': 0')"
    assert course.check(spec, code).record["findings"][0]["lines"] == [3]
