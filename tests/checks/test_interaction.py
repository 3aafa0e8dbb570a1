"""Dialogues, input for a call, chance, exit statuses, weights and drawings."""

import json

import pytest

from tests.support import spec_of

GAME = """
groups:
  - name: game
    cases:
      - random: [0.65]
        dialogue: |
          Level: <<10>>
          Guess: <<3>>
          Too small!
          Guess: <<7>>
          Just right!
"""
PLAYER = """
import random, sys
def ask(prompt): return int(input(prompt + " "))
secret = random.randint(1, ask("Level:"))
while (guess := ask("Guess:")) != secret:
    print("Too small!" if guess < secret else "Too large!")
print("Just right!")
"""
ASKING = 'return int(input(prompt + " "))'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ASKING, "print(prompt); return int(input())"),
        (ASKING, "from getpass import getpass; return int(getpass(prompt))"),
        (ASKING, "print(prompt, end=''); return int(sys.stdin.readline())"),
        (ASKING, "sys.stdout.write(prompt + '\\n'); return int(next(sys.stdin))"),
        ('randint(1, ask("Level:"))', 'randrange(1, ask("Level:") + 1)'),
        ('randint(1, ask("Level:"))', 'choice(range(1, ask("Level:") + 1))'),
        ('random.randint(1, ask("Level:"))', 'int(random.random() * ask("Level:")) + 1'),
        ("random.randint", "random.seed() or random.Random().randint"),
        ("random.randint", "random.SystemRandom().randint"),
    ],
)
def test_any_way_to_ask_or_to_draw_will_do(course, old, new):
    assert old in PLAYER
    assert course.check(GAME, PLAYER.replace(old, new)).status == 0


@pytest.mark.parametrize(
    ("old", "new", "said", "marked"),
    [
        (
            "Too small",
            "Too low",
            "│ Guess: <<3>> Expected: Too small! Got: Too low!",
            "<mark>low</mark>",
        ),
        ('input(prompt + " ")', "input(print(prompt + ' '))", "Got: None<<10>>", "<mark>None"),
        ("!= secret", "> secret", "Expected: Too small! Got: Just right!", "<kbd>3</kbd>"),
        (
            'print("Just right!")',
            "print('Just right!'); input()",
            "asks for more input",
            "<kbd>7</kbd>",
        ),
        ("while (", "if (", "Expected: Guess: <<7>> Got: Just right!", "<mark>"),
        (
            'print("Too small!" if',
            'input(); print("" if',
            "reads 7 before it has printed",
            "<kbd>7</kbd>",
        ),
        ("right!", "right!\\n", "an empty line too many", "an empty line too many"),
        (PLAYER, "print('Level:')", "without reading 10", "<kbd>10</kbd>"),
        (
            PLAYER,
            f"print({GAME.partition('|')[2].replace(' ' * 10, '').strip()!r})",
            "Got:",
            "&lt;&lt;",
        ),
    ],
)
def test_the_first_difference_in_a_dialogue_is_shown(course, old, new, said, marked):
    run = course.check(GAME, PLAYER.replace(old, new))
    assert (run.statuses, said in run.said, marked in run.html) == (["failed"], True, True), run.out


def test_a_crash_in_a_dialogue_shows_how_far_it_got(course):
    run = course.check(GAME, PLAYER.replace("guess < secret", "guess < 'secret'"))
    assert (run.statuses, "TypeError" in run.said, "<<3>>" in run.said) == (["error"], True, True)


def test_a_loop_that_only_lacks_more_input_is_not_called_endless(course):
    code = "while True:\n  try:\n    if input('Level: ') == '1': break\n  except: pass"
    run = course.check(GAME, code)
    assert (run.status, "does not end" in run.said, "<<10>>" in run.said) == (1, False, True)


def test_a_try_out_does_not_use_up_the_draws_of_a_call(course):
    spec = spec_of("{random: [0.65], call: '(SECRET, roll())', returns: !py '(7, 4)'}")
    code = "from random import *\nSECRET = randint(1, 10)\nroll = lambda: randint(1, 6)\nroll()"
    assert course.check(spec, code).status == 0


def test_a_call_can_read_input_and_hold_a_dialogue(course):
    spec = spec_of(
        '{call: ask_age(), stdin: "12\\n99\\n", returns: 12}',
        '{steps: [{call: ask_age(), stdin: "1\\n2", returns: 1}, {call: ask_age(), returns: 2}]}',
        '{steps: [{run: ask_age(), stdin: "1\\n2"}, {call: ask_age(), stdin: "3", returns: 3}]}',
        '{call: ask_age(), dialogue: "Age? <<4>>\\n", returns: 4}',
        '{call: ask_age(), dialogue: "Name? <<4>>\\n", returns: 4}',
        "{call: ask_age(), returns: 99}",
    )
    code = "def ask_age(): return int(input('Age? '))"
    assert course.check(spec, code).statuses == ["passed"] * 4 + ["failed", "error"]


def test_seeded_numbers_follow_the_draws_and_draws_stay_in_their_case(course):
    first = 0.8444218515250481
    drawn = f"{{call: two(), random: [0.5], returns: [0.5, {first}]}}"
    spec = spec_of(drawn, ("two()[0]", first))
    assert (
        course.check(spec, "from random import random\ntwo = lambda: [random(), random()]").status
        == 0
    )


@pytest.mark.parametrize(
    ("code", "statuses"),
    [
        ("import sys; sys.exit(2)", ["passed", "passed"]),
        ("exit('no such file')", ["passed", "failed"]),
        ("open('missing.csv')", ["passed", "error"]),
        ("print('no such file')", ["failed", "failed"]),
    ],
)
def test_any_failing_status_is_nonzero_and_stderr_can_rule_out_a_crash(course, code, statuses):
    case = "{arguments: [missing.csv], stdin: '', exit_code: nonzero%s}"
    assert course.check(spec_of(case % "", case % ", stderr: ''"), code).statuses == statuses


def test_a_weight_is_a_cases_part_of_the_points(course):
    cases = [{"call": "f(1)", "returns": 1, "weight": 3}, {"call": "f(2)", "returns": 2}]
    spec = json.dumps({"groups": [{"name": "f", "points": 8, "scoring": "share", "cases": cases}]})
    assert [course.check(spec, f"f = lambda x: {n}").record["score"] for n in (1, 2)] == [6, 2]
    run = course.check(spec.replace("share", "all"), "")
    assert (run.status, "needs `scoring: share`" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{call: f(), random: [7]}", "less than 1"),
        ("{dialogue: 'a <<1>>', prints: a}", "remove `prints`"),
        ("{stdin: '', exit_code: fail}", "or `nonzero`"),
        ("{call: f(), arguments: [a]}", "can't go together"),
        ("{transcript: '>>> 1  # doctest: +ELIPSIS'}", "no directive `+ELIPSIS`"),
    ],
)
def test_a_mistake_in_the_new_keys_is_explained(course, case, cause):
    run = course.check(spec_of(case), "")
    assert (run.status, "tests.yaml:2" in run.err, cause in run.err) == (2, True, True), run.err


SQUARE = """
import turtle
screen = turtle.Screen()
screen.bgcolor("light blue")
pen = turtle.Turtle()
pen.color("red", "gray50")
pen.begin_fill()
for _ in range(4):
    pen.forward(100)
    pen.left(90)
pen.end_fill()
pen.write("<b>")
screen.exitonclick()
"""
IS_SQUARE = """
def check(shapes):
    corners = {point for each in shapes if each["kind"] == "line" for point in each["points"]}
    return corners == {(0, 0), (100, 0), (100, 100), (0, 100)} or "That is no square."
"""


def test_what_a_turtle_draws_goes_to_the_checker_and_into_the_report(course):
    course.write("opgaven/ex/c.py", IS_SQUARE)
    spec = spec_of("{stdin: '', check: {file: c.py, of: drawing}}")
    right, wrong = (course.check(spec, each) for each in (SQUARE, SQUARE.replace("90", "80")))
    assert (right.status, wrong.status, "That is no square." in wrong.said) == (0, 1, True)
    assert '<path d="M0,0 100,0 100,-100 0,-100 0,0" stroke="red"' in right.html
    assert ("<svg" in wrong.html, "<b>&" in right.html, "&lt;b&gt;</text>" in right.html) == (
        True,
        False,
        True,
    )
    assert course.check(spec, SQUARE.replace("pen.begin", "pen.home(); pen.begin")).status == 0
    assert "bad color string: purpel" in course.check(spec, SQUARE.replace("red", "purpel")).said
    assert (
        "Terminator"
        in course.check(spec, SQUARE.replace("pen.begin", "turtle.done(); pen.begin")).said
    )
    longer = "for _ in range(60_000): pen.goto(0, 0)"
    endless = course.check(spec, SQUARE.replace("screen.exitonclick()", longer))
    assert (endless.status, len(endless.html) < 10**6) == (1, True)


def test_a_drawing_is_as_secret_as_its_case(course):
    hidden = spec_of("{run: turtle.write('secret')}")
    assert "secret" not in course.check(spec_of(("1", 1)), "import turtle", hidden=hidden).html
