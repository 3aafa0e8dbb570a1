"""Running, the prompt, and stepping through."""

from playwright.sync_api import expect

from tests.browser.site import PATIENCE, assert_accessible, check, enter, paste, run, screen, settle
from tests.browser.site_course import BANK_SOLUTION
from tests.support import ROOT

TWICE = "opgaven/twice/index.en.html"
ENDLESS = (
    "while True: print('more')",
    "print('before')\nsum(iter(int, 1))",  # Python can't interrupt this one
    "import time\nprint('before')\ntime.sleep(999)",
    "print('before')\nwhile True:\n    try: input()\n    except BaseException: pass",
)
SHARING = """\
def add(row, item):
    same = row
    same.append(item)
    return len(row)
"""


def step(page, *keys):
    page.wait_for_selector("#steps button:focus", timeout=PATIENCE)
    for key in keys:
        page.keyboard.press(key)
    return " ".join(page.inner_text("#steps .happens").split())


def test_a_program_takes_input_live_and_draws(student):
    page = student(TWICE)
    paste(page, "f = lambda n: 2 * n")
    assert check(page) == "2/2: correct"
    stored = page.evaluate("localStorage['grader-score:/a/b/:twice']")
    code = (
        "import sys, turtle\nsides = int(input('Sides? '))\n"
        "for _ in range(sides): turtle.forward(50); turtle.left(360 / sides)\n"
        "turtle.write('<b>')\nprint('<i>', sys.stdin.read().split())\nsides / 0"
    )
    assert run(page, code) == "Sides? "
    page.keyboard.type("5\néén twee\ndrie\n")  # ahead of the questions
    page.wait_for_selector("#drawing text")
    expect(page.locator("#screen")).to_contain_text("drie")
    screen(page)
    assert_accessible(page)
    page.keyboard.press("Control+d")
    assert screen(page).splitlines()[3:] == [
        "<i> ['één', 'twee', 'drie']",
        "line 6: sides / 0",
        "ZeroDivisionError: division by zero",
        "The program has ended.",
    ]
    assert page.locator("#console :is(b, i)").count() == 0
    assert enter(page, "sides + 1").endswith(">>> sides + 1\n6\n")
    assert page.evaluate("localStorage['grader-score:/a/b/:twice']") == stored


def test_the_prompt_calls_the_students_functions_as_they_are_now(student):
    page = student("opgaven/program/index.en.html")
    paste(page, "def f(n):\n    return n * 2\nif __name__ == '__main__':\n    input()")
    enter(page, "x = f(open('in.txt').read())")
    assert enter(page, ">>> x\n'anything'").endswith(">>> x\n'givengiven'\n")
    page.keyboard.type("for n in (1, 2):\nprint(f(n))\n\n")
    assert screen(page).endswith("...     print(f(n))\n2\n4\n")
    paste(page, "def f(n):\n    return n * 3")
    page.press("#command", "ArrowUp")
    page.keyboard.press("Enter")
    assert "starts afresh" in screen(page)
    assert screen(page).endswith("3\n6\n")


def test_a_program_gets_its_arguments(student):
    page = student("opgaven/echo/index.en.html")
    page.fill("#arguments", 'one "two words"')
    assert run(page, "import sys\nprint(sys.argv[1:])").startswith("['one', 'two words']")
    assert_accessible(page)
    page.click("#step")
    assert "prints ['one', 'two words']" in step(page, "End")


def test_stop_ends_anything_and_the_console_goes_on(student):
    page = student(TWICE)
    for code in ENDLESS:
        paste(page, code)
        page.click("#run")
        expect(page.locator("#screen")).to_contain_text(code.split("'")[1], timeout=PATIENCE)
        page.click("#stop")
        assert screen(page).endswith("\nStopped.\n")
    assert run(page, "import os; os._exit(3)") == "Exit status 3.\n"
    assert run(page, "def f(): f()\nf()").splitlines()[2].startswith("RecursionError")
    assert run(page, "for n in range(1500): print(n)").splitlines()[:-1] == [*map(str, range(1500))]


def test_an_example_is_stepped_through_in_the_editor(student):
    page = student("opgaven/scrabble/index.en.html")
    paste(page, (ROOT / "docs/examples/mijn.py").read_text("utf-8"))
    check(page)
    page.locator(".step-through").first.press("Enter")
    assert step(page, *["ArrowRight"] * 3) == "Step 4/8 line 23: zak = {'A': 0, '_': 2}"
    assert page.inner_text(".cm-step").strip() == "zak[letter] -= 1"
    assert page.inner_text("#memory .object .change").split()[:2] == ["'A'", "0"]
    assert_accessible(page)
    assert step(page, "ArrowLeft", "ArrowLeft") == "Step 2/8 line 21: letter = 'A'"
    assert page.inner_text(".cm-step").strip() == "for letter in letters:"
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")  # on the slider
    assert page.inner_text("#steps .happens").startswith("Step 3/8")
    page.keyboard.press("Escape")
    assert page.locator(".cm-step").count() == 0
    assert page.evaluate("document.activeElement.className") == "step-through"

    page.click("#group-1 summary")  # a test that passes
    page.locator("#group-1 .step-through").nth(1).click()
    assert "call vullen(" in step(page)


def test_two_names_for_one_list_are_two_arrows_to_one_box(student):
    page = student(TWICE)
    paste(page, SHARING)
    enter(page, "mine = [1]; copy = list(mine)")
    page.fill("#command", "add(mine, {'k': copy})")
    page.click("#step")
    assert step(page, "End") == "Step 4/4 line 4: returns 2"
    targets = page.eval_on_selector_all(
        ".scopes li",
        "(all) => all.map((n) => [n.firstChild.textContent, n.querySelector('code').textContent])",
    )
    shared = {name for name, target in targets if target == dict(targets)["mine"]}
    assert shared == {"mine", "row", "same"}
    assert (page.locator("#memory .object").count(), page.locator("#memory path").count()) == (3, 5)


def test_a_program_is_stepped_through_with_input_and_an_endless_one_for_a_while(student):
    page = student(TWICE)
    paste(page, "n = int(input('n? '))\nwhile n:\n    n -= 2\n")
    page.click("#step")
    assert step(page, "End") == "Step 1/1 line 1: prints n?"
    page.fill("#more-input input", "3")
    page.keyboard.press("Enter")
    settle(page)
    assert step(page, "Home") == "Step 1/1001 line 1: prints n? n = 3"
    assert "more steps than can be shown" in step(page, "End")
    assert page.inner_text("#steps .state pre") == "n? 3\n"


def test_a_failing_pytest_test_is_stepped_through(student):
    page = student("opgaven/bank/index.en.html")
    paste(page, BANK_SOLUTION.replace("/ 2", "// 2"))
    check(page)
    page.locator(".step-through").first.click()
    assert step(page, "End") == "Step 3/3 line 4: returns 1"
