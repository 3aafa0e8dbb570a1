"""The site from end to end, below a sub-path, on a server that sends no special headers."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe

import grader
from grader.apps.site import libraries
from tests.browser.site import check, code_in, direct_checker, paste, served, settle
from tests.checks.test_growth import ALL_FOUR, FAST
from tests.checks.test_interaction import GAME, PLAYER
from tests.support import ROOT, Course, solution_text, spec_of

STATEMENT = "# Twice\n\n#### Task\nGive $2n$, as in\n\n$$\\frac{4n}{2}$$\n\n```python\nf(1)\n```\n"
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
    "import js": "error",
    "import builtins; builtins.len = builtins.range = None": "failed",
}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"))
    course.write(
        "opgaven/twice/tests.yaml", spec_of(("f(0)", 0), ("f(2)", 4), limits={"time": 0.1})
    )
    course.write("opgaven/twice/README.md", STATEMENT)
    course.write("opgaven/twice/starter.py", "def f(n):\n    pass\n")
    spec = "{stdin: '2', check: even.py, writes: {out.txt: given}}"
    course.write("opgaven/program/tests.yaml", spec_of(spec, files=["in.txt"]))
    course.write("opgaven/program/even.py", "check = lambda text: int(text) % 2 == 0")
    course.write("opgaven/program/in.txt", "given")
    course.write("opgaven/game/tests.yaml", GAME)
    course.write("opgaven/beyond/tests.yaml", ALL_FOUR)
    bundled = ROOT / "opgaven/scrabble", ROOT / "opgaven/fase10"
    names = (*bundled, "twice", "program", "game", "beyond")
    assert course.run("export", "site", *names, "--out", "www/a/b", "--self-host").status == 0
    assert course.run("export", "site", "twice", "--out", "www/cdn").status == 0
    with served(course.folder / "www") as root:
        yield root + "a/b/"


@pytest.fixture
def student(browser, address):
    """Afterwards, nothing may have been asked of another host, or sent to any."""
    context, requests, errors = browser.new_context(), [], []
    context.on("request", lambda request: requests.append((request.method, request.url)))
    context.on("weberror", lambda error: errors.append(error.error))

    def visit(path=""):
        page = context.new_page()
        page.goto(address + path)
        return page

    yield visit
    context.close()
    assert [(m, url) for m, url in requests if m != "GET" or not url.startswith(address)] == []
    assert errors == []


def assert_accessible(page):
    for scheme, width in (("light", 1300), ("dark", 820), ("light", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 900})
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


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
    page.get_by_role("link", name="Fase 10 not started").wait_for()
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


def test_a_program_with_files_and_a_checker(student):
    in_browser = direct_checker(student("opgaven/program/"))
    code = "open('out.txt', 'w').write(open('in.txt').read())\nprint(int(input('? ')) + {})"
    assert [in_browser(code.format(n))["correct"] for n in (2, 1)] == [True, False]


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


def test_work_is_not_overwritten_without_asking(student, tmp_path):
    page, other_tab = student("opgaven/twice/"), student("opgaven/twice/")
    paste(page, "mine = 1")
    other_tab.get_by_text("mine = 1").wait_for()
    other_tab.close()
    (file := tmp_path / "saved.py").write_text("één = 1\r\n", "utf-16")
    settle(page)

    for act in (lambda: page.set_input_files("#file", file), lambda: page.click("#reset")):
        page.once("dialog", lambda dialog: dialog.dismiss())
        with page.expect_event("dialog"):
            act()
        assert code_in(page) == "mine = 1"
    page.on("dialog", lambda dialog: dialog.accept())
    page.set_input_files("#file", file)
    page.get_by_text("één = 1").wait_for()

    def drop(name, text):
        script = "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d }"  # noqa: E501
        dropped = page.evaluate_handle(script, [name, text])
        page.dispatch_event(".cm-content", "drop", {"dataTransfer": dropped})

    drop("work.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": ["def f(n): 7"]}]}))
    page.get_by_text("def f(n): 7").wait_for()
    assert "één" not in code_in(page)
    drop("work.pdf", "%PDF-1.4")
    page.get_by_text("work.pdf: dit is geen Python-bestand").wait_for()


def test_by_default_the_libraries_come_from_their_cdn(browser, address):
    """The CDN is imitated, with the same packages."""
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
    context.close()


def test_a_dialogue_with_chance_and_a_turtle_works_as_on_the_command_line(student):
    check_code = direct_checker(student("opgaven/game/index.html"))
    ending = "import atexit, turtle\nturtle.circle(5)\natexit.register(print, 'Just right!')"
    codes = (PLAYER, PLAYER.replace('print("Just right!")', ending), PLAYER.replace("small", "low"))
    assert [check_code(each)["correct"] for each in codes] == [True, True, False]


def test_rules_are_checked_and_style_and_speed_are_said_not_to_be(student):
    page = student("opgaven/beyond/index.en.html")
    settle(page)
    paste(page, FAST)
    assert check(page) == "3/4: not correct yet"
    assert "Missing from f: a loop" in page.inner_text("main")
    assert page.inner_text("main").count("can't be checked in a browser") == 2
