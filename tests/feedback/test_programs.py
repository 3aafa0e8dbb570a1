"""Where the feedback on a program's output points, and how it shows that output."""

import pytest

import grader
from tests.feedback.cases import said, shown

PRIME = [{"stdin": "1\n", "prints": "not prime"}, {"stdin": "4\n", "prints": "not prime"}]
# The cases, a program that no small change mends, and the lines that it is shown.
PLACES = {
    "a wrong number": (
        [{"stdin": "3725\n", "prints": "1:02:05"}],
        "t = int(input())\nh = t // 3600\nm = t // 60\ns = t % 60\nprint(f'{h}:{m:02}:{s:02}')",
        [3, 5],
    ),
    "a number that is only written wrongly": (
        [{"stdin": "5\n", "prints": "Half: 2.50"}],
        "t = int(input())\nhalf = t / 2\nprint(f'It is {half:.0f}')",
        [3],
    ),
    "a number that the print works out": (
        [{"stdin": "1\n", "prints": "pots: 77"}],
        "area = int(input())\narea = area / 4\nprint('pots:', round(area / 6))",
        [3],
    ),
    "the other branch": (
        [
            {"stdin": n, "prints": "no" if n == "ab" else "yes"}
            for n in ("aba", "ab a", "ab", "a ba")
        ],
        "text = input()\nif text == text[::-1]:\n print('yes')\nelse:\n print('no')",
        [2, 5],
    ),
    "a flag": (
        [*PRIME, {"stdin": "7\n", "prints": "prime"}, {"stdin": "2\n", "prints": "prime"}],
        "n = int(input())\nprime = True\nfor d in range(2, n):\n if n % d == 0:\n  prime = False\n"
        "if prime:\n print('prime')\nelse:\n print('not prime')",
        [2, 7],
    ),
}


@pytest.mark.parametrize("name", PLACES)
def test_the_line_that_settled_the_output_comes_first(graded, name):
    cases, code, lines = PLACES[name]
    assert shown(graded(code, f=cases)) == [("unexplained-failure", "symptom", lines)]


def test_a_pattern_keeps_its_lines_in_the_terminal(graded):
    cases = [{"stdin": "2\n#\n", "prints": " #\n###\n #"}]
    text = grader.render(graded("print(' #', '#', ' #', sep='\\n')", f=cases), "text")
    assert "  Input:    2↵#↵\n  Expected:  #\n            ###\n             #\n" in text
    assert "  Got:       #\n            #\n             #\n" in text


def test_long_output_is_cut_to_the_lines_around_the_first_wrong_one(graded):
    cases = [{"stdin": "", "prints": "\n".join(f"line {n}" for n in range(50))}]
    text = said(graded("for n in range(50): print('line', n if n < 20 else 'x')", f=cases))
    assert "Got: … line 18 line 19 line x line x line x …" in text


def test_spaces_at_the_ends_of_input_show(graded):
    assert "Input: ' a\\n'" in said(graded("print(input())", f=[{"stdin": " a\n", "prints": "b"}]))


def test_a_student_is_told_that_chance_is_fixed(graded):
    code, case = "import random\nprint(random.random() > 2)", {"stdin": "", "prints": "six"}
    assert "not left to chance" in said(graded(code, f=[case | {"random": [0.9]}]))
    assert "not left to chance" not in said(graded(code, f=[case]))


def test_a_turtle_is_shown_by_where_it_is(graded):
    code = "import turtle\nt = turtle.Turtle()\nt.forward(30)\nt.left(90)\nprint(t + 1)"
    assert "<Turtle at (30, 0), heading 90>" in said(graded(code, f=PRIME))


def test_braces_that_are_replaced_lack_no_f(graded):
    code = "n = int(input())\ntwice = 2 * n\nprint('It is {twice}'.replace('{twice}', str(n)))"
    assert "missing-f" not in str(shown(graded(code, f=[{"stdin": "2\n", "prints": "It is 4"}])))


def test_turning_pauses_off_is_nothing_for_a_student_to_type(graded):
    case = {"given": "import time; time.sleep = lambda seconds: None", "stdin": "", "prints": "a"}
    assert "import time" not in said(graded("print('b')", f=[case]))


def test_code_is_quoted_with_its_own_spaces(graded):
    code = "n = 16\nprint('#' + ('   ' + str(n)))"
    text = grader.render(graded(code, f=[{"stdin": "", "prints": "sixteen"}]), "text")
    assert "`'   ' + str(n)`" in text
