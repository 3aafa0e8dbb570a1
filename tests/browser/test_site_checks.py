"""Checking on the site, from end to end."""

import json
import re

import pytest

import grader
from grader.apps.site import libraries
from grader.code.syntax import compile_error
from tests.browser.site import (
    PATIENCE,
    assert_accessible,
    check,
    code_in,
    direct_checker,
    paste,
    run,
    settle,
)
from tests.browser.site_course import BANK_SOLUTION
from tests.checks.test_growth import FAST
from tests.checks.test_interaction import PLAYER
from tests.support import ROOT, solution_text

WITH_A_LOOP = "def f(xs):\n    for x in xs:\n        return [x]\n"
SYNTAX = (
    *('f"{d["a"]}"', "f'{d['a']}'", """f"{d['a']}\\n" """, """f"{'\\n'.join(d)}" """),
    *("f'''{d['a']}'''", """f"{f'{1:{2}}'}" """, 'f"{1 +\n1}"', "type Pair = int"),
)
MISHAPS = {
    "while True: pass": "timeout",
    "while True:\n    try: n += 1\n    except BaseException: pass": "timeout",
    "while True: print(n)": "timeout",
    "import time; time.sleep(99)": "timeout",
    "sum(iter(int, 1))": "timeout",  # Python can't interrupt this one
    "kept = []\n  while True: kept.append('x' * 10**6 + str(len(kept)))": "memory",
    "import os; os._exit(3)": "crashed",
    "import os; os.abort()": "crashed",
    "import os; os.closerange(0, 99)": "crashed",
    "f(0)": "error",
    "exit()": "error",
    "return str(type('A', (), {'__str__': lambda self: str(self)})())": "error",
    "for _ in range(50_000): n = [n]\n  return 0": "passed",
    "import functools\n  g = functools.cache(lambda n: n and g(n-1))\n  return g(480)": "passed",
    "class A:\n    x = property(None, lambda a, x: setattr(a, 'x', x))\n  A().x = 1": "error",
    "class A:\n    @property\n    def x(a): 0\n    @x.setter\n    def x(a, x): a.x = x\n  A().x = 1": "error",
    "import js": "error",
    "import builtins; builtins.len = builtins.range = None": "failed",
}


def test_a_student_makes_a_mistake_mends_it_and_comes_back(student):
    page = student()
    page.get_by_role("link", name="Scrabble").click()
    assert settle(page) == "Klaar om te controleren."
    assert "def vullen(" in code_in(page)

    paste(page, (ROOT / "docs/examples/mijn.py").read_text("utf-8"))
    assert check(page) == "6/10: nog niet juist"
    assert "al aan vóór de exception" in page.inner_text(".finding.first")
    page.get_by_role("button", name="Verder").first.click()
    assert "for letter in letters" in page.inner_text(".stepper .marked")
    assert_accessible(page)

    page.get_by_role("link", name="regel 23").first.click()
    at_cursor = page.evaluate("getSelection().anchorNode.parentElement.closest('div').innerText")
    assert at_cursor.strip() == "zak[letter] -= 1"
    page.locator(".cm-line", has_text="def wegnemen").click()
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    page.keyboard.type("assert all(list(letters).count(x) <= zak.get(x, 0) for x in letters), ")
    page.keyboard.type("'niet alle letters zitten in het zakje'")
    assert check(page) == "10/10: juist"

    for button, content in (("code", "assert all(list("), ("rapport", "geen officiële score")):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download {button}").click()
        assert content in download.value.path().read_text("utf-8")
    page.reload()
    page.set_viewport_size({"width": 1300, "height": 1500})
    page.get_by_text("assert all(list(").wait_for()
    page.get_by_role("link", name="Alle oefeningen").click()
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Scrabble correct 10/10").wait_for()
    page.get_by_role("link", name="Phase 10 not started").wait_for()
    assert_accessible(page)


@pytest.mark.parametrize("name", ["scrabble", "fase10"])
def test_every_solution_gets_the_verdict_and_diagnoses_of_the_command_line(student, name):
    paths = sorted(ROOT.glob(f"referentie/{name}/*/*"))
    expected = grader.grade_many(grader.load_exercise(ROOT / "opgaven" / name, public=True), paths)
    in_browser = direct_checker(student(f"opgaven/{name}/"))

    def outcome(path, record):
        scores = [group["score"] for group in record["groups"]]
        return path.stem, record["correct"], scores, record["diagnoses"]

    assert len(paths) > 30
    assert [outcome(path, in_browser(solution_text(path))) for path in paths] == [
        outcome(path, json.loads(grader.render(result, "json")))
        for path, result in zip(paths, expected, strict=True)
    ]


def test_a_mishap_costs_its_own_case(student):
    in_browser = direct_checker(student("opgaven/twice/"))
    for mishap, status in MISHAPS.items():
        record = in_browser(f"def f(n):\n  if n: return 2 * n\n  {mishap}\n")
        assert [group["cases"][0]["status"] for group in record["groups"]] == [status, "passed"], (
            mishap
        )


def test_a_time_out_names_no_cpu_time(student):
    page = student("opgaven/twice/index.en.html")
    settle(page)
    paste(page, "def f(n):\n    while True: pass")
    check(page)
    said = page.text_content("#feedback")
    assert "when its time was up" in said
    assert "CPU" not in said


def test_a_program_with_files_and_a_checker(student):
    in_browser = direct_checker(student("opgaven/program/"))
    code = "open('out.txt', 'w').write(open('in.txt').read())\nprint(int(input('? ')) + {})"
    assert [in_browser(code.format(n))["correct"] for n in (2, 1)] == [True, False]
    assert in_browser("1 / 0")["groups"][0]["cases"][0]["status"] == "error"


def test_a_case_has_its_own_file_and_a_try_out_the_sample(student):
    in_browser = direct_checker(student("opgaven/lines/"))
    code = "def f(): return len(open('a').readlines())\nassert f() == 1"
    assert [in_browser(each)["correct"] for each in (code, "def f(): return 1")] == [True, False]


def test_the_page_answers_during_an_endless_loop_and_can_stop_it(student):
    page = student("opgaven/twice/index.en.html")
    settle(page)
    assert page.locator(".statement math").count() == 2
    paste(page, "while True: pass")
    page.keyboard.press("Control+Enter")
    paste(page, "f = lambda n: 2 * n")
    page.get_by_role("button", name="Stop").click()
    assert page.inner_text("#status") == "Stopped."
    assert check(page) == "2/2: correct"
    page.click(".cm-content")
    page.keyboard.type("#")
    assert page.inner_text("#status") == "Changed since the last check."
    assert_accessible(page)

    page.set_viewport_size({"width": 1300, "height": 900})
    page.click(".cm-content")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "check"


def test_by_default_the_libraries_come_from_their_cdn(browser, site_course, address):
    """The CDN is imitated, with the same packages. This export had no network to compile with."""
    offline = dict.fromkeys(("NPM_CONFIG_REGISTRY", "XDG_CACHE_HOME"), str(site_course.temporary))
    assert "slowly" in site_course.run("export", "site", "twice", "--out", "www/cdn", **offline).out
    context, homes = browser.new_context(), libraries.pinned()

    def answer(route):
        (home,) = (each for each in homes if route.request.url.startswith(each.on_cdn))
        copy = context.request.get(address + home.folder + route.request.url[len(home.on_cdn) :])
        route.fulfill(response=copy, headers={**copy.headers, "Access-Control-Allow-Origin": "*"})

    context.route(re.compile("^https:"), answer)
    page = context.new_page()
    page.goto(address.replace("a/b/", "cdn/opgaven/twice/"))
    settle(page)
    assert check(page) == "0/2: not correct yet"
    assert run(page, "print(6 * 7)").startswith("42")
    context.close()


def test_a_dialogue_with_chance_and_a_turtle_works_as_on_the_command_line(student):
    check_code = direct_checker(student("opgaven/game/index.html"))
    ending = "import atexit, turtle\nturtle.circle(5)\natexit.register(print, 'Just right!')"
    codes = (PLAYER, PLAYER.replace('print("Just right!")', ending), PLAYER.replace("small", "low"))
    assert [check_code(each)["correct"] for each in codes] == [True, True, False]


def test_rules_are_checked_and_style_and_speed_are_said_not_to_be(student):
    page = student("opgaven/beyond/index.en.html")
    paste(page, FAST)
    assert check(page) == "1/2: not correct yet"
    assert "Missing from f: a loop" in page.inner_text("main")
    assert "can't be done in a browser: style, fast." in page.inner_text("#feedback")
    paste(page, WITH_A_LOOP)
    assert check(page) == "2/2: right as far as it was checked"
    parts = [" ".join(each.split()[1:]) for each in page.locator(".parts li").all_inner_texts()]
    assert parts[1:] == ["rules Correct 1/1", "style Not checked ?/1", "fast Not checked ?/1"]
    assert "Well done" not in page.inner_text("#feedback")
    assert_accessible(page)


def test_an_exercise_with_packages_is_there_and_is_not_checked(student):
    page = student("opgaven/data/")
    assert "Deze oefening heeft numpy nodig" in page.inner_text("#work")
    paste(page, "import numpy\nf = lambda: numpy.array([1, 2])")
    assert check(page) == "Niet nagekeken: dat kan niet in een browser."
    paste(page, "import numpy as")
    assert check(page) == "0/1: nog niet juist"


def test_code_that_needs_what_a_browser_lacks_does_not_fail(student):
    page = student("opgaven/twice/index.en.html")
    query = "sqlite3.connect(':memory:').execute('select 2 * ?', [n]).fetchone()[0]"
    paste(page, f"import sqlite3\nf = lambda n: n and {query}")
    assert check(page) == "1/1: right as far as it was checked"
    assert "This needs sqlite3" in page.inner_text("#feedback")
    for unused in ("import sqlite3", "from threading import local"):
        paste(page, f"{unused}\nf = lambda n: n")
        assert check(page) == "1/2: not correct yet"


def test_printing_between_pauses_buys_no_time(student):
    pausing = "for _ in range(3 * n // 2): print('Wait', flush=True); time.sleep(1)"
    code = f"import time\ndef f(n):\n    {pausing}\n    return 2 * n"
    record = direct_checker(student("opgaven/twice/"))(code)
    assert [group["cases"][0]["status"] for group in record["groups"]] == ["passed", "timeout"]


def test_a_students_own_tests_are_not_called_correct(student):
    page = student("opgaven/own/index.en.html")
    assert check(page) == "0/0: not correct yet"
    paste(page, "def test_it():\n    assert False\n")
    assert check(page) == "Not checked: that can't be done in a browser."


def test_syntax_that_the_teachers_python_can_not_read_gets_a_warning(student):
    in_browser = direct_checker(student("opgaven/twice/index.en.html"))
    for line in SYNTAX:
        record = in_browser(code := f"f = lambda n: 2 * n\nd = {{'a': 1}}\n{line}\n")
        is_too_new = compile_error(code) is not None
        assert (record["correct"], len(record["notes"])) == (True, is_too_new), line


def test_pytest_groups_get_the_verdicts_of_the_command_line(student, site_course):
    in_browser = direct_checker(student("opgaven/bank/"))
    exercise = grader.load_exercise(site_course.folder / "opgaven/bank", public=True)
    edits = [
        ("", ""),
        ("/ 2", "// 2"),
        ("negative", "no"),
        ("Hi", "Hey"),
        ("def half", "def halve"),
    ]
    edits += [("n / 2", "n /"), ("    return", "    while n == 3: pass\n    return")]
    edits += [("    return", "    print(n)\n    return"), ("def greet", "1 / 0\ndef greet")]
    scores = []
    for old, new in edits:
        path = site_course.write("bank.py", code := BANK_SOLUTION.replace(old, new))
        expected = json.loads(grader.render(grader.grade(exercise, path), "json"))
        record = in_browser(code)
        assert (record["groups"], record["diagnoses"]) == (
            expected["groups"],
            expected["diagnoses"],
        )
        scores.append(record["score"])
    assert scores[:4] == [6, 5, 5, 5]


def test_the_english_page_is_english_and_a_missing_translation_is_said(student):
    page = student("opgaven/fase10/index.en.html")
    assert page.inner_text("h1") == "Phase 10"
    assert "card" in page.inner_text(".statement")
    assert not re.search("translation|starter.py|grader check", page.inner_text(".statement"))
    paste(page, "def iskaart(kaart):\n    return True")
    check(page)
    assert "This test is about" in page.text_content("#feedback")
    assert "Deze test" not in page.text_content("#feedback")
    page.get_by_role("link", name="Nederlands").click()
    page.wait_for_selector("#feedback .verdict", timeout=PATIENCE)
    assert "Deze test gaat over" in page.text_content("#feedback")
    assert "geen Nederlandse vertaling" in student("opgaven/twice/").inner_text(".statement")
