"""A student's work on the site: typed, kept, opened, downloaded and brought back."""

import json
import random
import zipfile

from playwright.sync_api import expect

from tests.browser.site import (
    PATIENCE,
    assert_accessible,
    check,
    code_in,
    downloaded,
    enter,
    paste,
    served,
    settle,
)
from tests.browser.site_course import BANK_SOLUTION, SHOP_FILES, STARTER
from tests.support import ROOT, spec_of

TWICE = "opgaven/twice/index.en.html"
RIGHT, WRONG = "def f(n):\n    return 2 * n\n", "def f(n):\n    m = n + 1\n    return 2 * m\n"
TEXT_MODULE = "import(new URL('text.js', document.querySelector('script[type=module]').src))"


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
        script = "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d }"
        dropped = page.evaluate_handle(script, [name, text])
        page.dispatch_event(".cm-content", "drop", {"dataTransfer": dropped})

    drop("work.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": ["def f(n): 7"]}]}))
    page.get_by_text("def f(n): 7").wait_for()
    assert "één" not in code_in(page)
    drop("work.pdf", "%PDF-1.4")
    page.get_by_text("work.pdf: dit is geen Python-bestand").wait_for()


def test_typing_with_a_second_tab_open_loses_nothing(student):
    page, idle = student(TWICE), student(TWICE)
    text = "# " + " ".join(f"word{number}" for number in range(60))
    page.bring_to_front()
    paste(page, "")
    page.keyboard.press("Backspace")
    page.keyboard.type(text)  # while four Pythons start
    for each in (page, idle, student(TWICE)):
        expect(each.locator(".cm-content")).to_have_text(text)


def test_two_tabs_that_overwrite_each_other_keep_the_edits_of_both(student):
    first, second = student(TWICE), student(TWICE)
    paste(first, "a\nb")
    expect(second.locator(".cm-line")).to_have_text(["a", "b"])
    stale = second.evaluate("localStorage['grader:/a/b/:twice']")
    first.keyboard.type("11")
    expect(second.locator(".cm-line")).to_have_text(["a", "b11"])
    # As if the second tab had not heard of that yet.
    late = json.dumps({**json.loads(stale), "code": "a22\nb"})
    second.evaluate("(record) => localStorage['grader:/a/b/:twice'] = record", late)
    for each in (first, second):
        expect(each.locator(".cm-line")).to_have_text(["a22", "b11"])


def test_merging_and_following_lines_hold_for_any_edits(student):
    page, chance = student(), random.Random(7)

    def call(name, cases):
        return page.evaluate(
            f"async (all) => {{ const m = await {TEXT_MODULE}; return all.map((n) => m.{name}(...n)) }}",
            cases,
        )

    def edited(text, letter):
        start = chance.randint(0, len(text))
        return text[:start] + letter * 2 + text[chance.randint(start, min(start + 3, len(text))) :]

    texts = ["".join(chance.choices("ab\n", k=chance.randint(0, 12))) for _ in range(300)]
    merged = call("merged", [(text, edited(text, "X"), edited(text, "Y")) for text in texts])
    assert [each for each in merged if "XX" not in each or "YY" not in each] == []

    before = [f"line {number}" for number in range(12)]
    afters = [[n for n in before if chance.random() < 0.8] for _ in range(100)]
    for after in afters:
        after.insert(chance.randint(0, len(after)), "# new")
    moves = call("movedLines", [("\n".join(before), "\n".join(after)) for after in afters])
    for after, moved in zip(afters, moves, strict=True):
        same = {n: to["line"] for n, to in zip(before, moved, strict=True) if to and to["isSame"]}
        assert same == {line: number for number, line in enumerate(after, 1) if line in before}


def test_the_editor_takes_keys_before_any_library_has_arrived(student):
    held = []
    student.context.route("**/libraries/**", lambda route: held.append(route))
    page = student(TWICE)
    page.fill("#plain", "early = ")
    student.context.unroute("**/libraries/**")
    assert held
    page.wait_for_selector(".cm-focused")
    page.keyboard.type("1")
    assert code_in(page) == "early = 1"


def test_a_reload_shows_the_last_check_before_python_is_there(student):
    page = student(TWICE)
    paste(page, WRONG)
    assert check(page) == "0/2: not correct yet"
    title = page.inner_text(".finding.first h3")
    page.add_init_script("window.Worker = class { postMessage() {} }")
    page.reload()
    expect(page.locator(".finding.first h3")).to_have_text(title)
    assert page.inner_text("#status") == "0/2: not correct yet"
    expect(page.locator(".cm-mistake").first).to_be_visible()


def test_marks_and_links_move_with_the_text(student):
    page = student(TWICE)
    paste(page, "def f(n):\n    m = 2\n    return m * k\n")
    check(page)
    page.keyboard.press("Control+Home")
    page.keyboard.type("# one\n# two\n")
    assert page.inner_text(".cm-mistake").strip() == "return m * k"
    page.get_by_role("link", name="line 3 (now 5)").first.click()
    page.keyboard.type("k")
    assert code_in(page).splitlines()[4] == "    return m * kk"
    assert page.locator(".cm-mistake").count() == 0  # that is no longer the line that was checked
    page.keyboard.press("Control+Shift+k")
    page.get_by_role("link", name="line 3 (removed)").first.wait_for()


def test_a_syntax_error_shows_while_typing_and_is_a_link(student):
    page = student(TWICE)
    paste(page, "x = 1\ndef f(n)\n    return n\n")
    expect(page.locator("#syntax")).to_contain_text("expected ':'", timeout=PATIENCE)
    assert page.inner_text(".cm-syntax") == "def f(n)"
    check(page)
    assert_accessible(page)
    page.locator("#feedback").get_by_role("link", name="line 2").click()
    page.keyboard.type(":")
    assert page.inner_text("#syntax") == ""
    assert code_in(page).splitlines()[1] == "def f(n):"


def test_a_wrapped_line_keeps_its_indentation(student):
    page = student(TWICE)
    page.set_viewport_size({"width": 360, "height": 700})
    paste(page, "if 1:\n    if 2:\n        first = " + "word + " * 12 + "last")
    edges = page.evaluate("""() => {
      const range = new Range(), line = document.querySelectorAll(".cm-line")[2];
      range.selectNodeContents(line);
      range.setStart(line.firstChild, 8);
      return [...range.getClientRects()].map(({ left, top }) => [left, top]);
    }""")
    assert len({top for _, top in edges}) > 2
    assert min(left for left, _ in edges) == edges[0][0]


def test_a_file_comes_back_with_the_meaning_that_it_had(student, tmp_path):
    code = '# -*- coding: latin-1 -*-\nTEXT = """é\n\tx"""\ndef f(n):\n\treturn 2 * n\n'
    (file := tmp_path / "old.py").write_bytes(code.encode("latin-1"))
    page = student(TWICE)
    page.set_input_files("#file", file)
    expect(page.locator("#status")).to_have_text("Opening old.py…")
    page.get_by_text("TEXT").wait_for(timeout=PATIENCE)
    page.locator(".cm-line", has_text="def f").click()
    page.keyboard.press("End")
    page.keyboard.type("\nn += 0")
    assert check(page) == "2/2: correct"
    exec(downloaded(page, "#download").path().read_bytes(), names := {})
    assert (names["TEXT"], names["f"](2)) == ("é\n\tx", 4)

    paste(page, STARTER)
    page.evaluate(
        """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""",
        '\treturn """\n\tx"""',
    )
    assert code_in(page) == STARTER + '    return """\n\tx"""'


def test_a_refusal_goes_once_the_student_types(student, tmp_path):
    page = student(TWICE)
    (file := tmp_path / "photo.png").write_bytes(b"\x89PNG\0\1\2\3" * 9)
    settle(page)
    page.set_input_files("#file", file)
    expect(page.locator("#status")).to_contain_text("photo.png: this is not a Python file")
    paste(page, "x")
    assert page.inner_text("#status") == "Ready to check."


def test_starting_over_ends_a_check_and_any_version_can_be_brought_back(student):
    page = student(TWICE)
    page.on("dialog", lambda dialog: dialog.accept())
    for code in (RIGHT, WRONG):
        paste(page, code)
        check(page)
    paste(page, "while True: pass")
    page.keyboard.press("Control+Enter")
    page.click("#reset")
    assert (settle(page), code_in(page)) == ("Ready to check.", STARTER)
    student("index.en.html").get_by_role("link", name="twice not started").wait_for()
    enter(page, "import time; time.sleep(6)")  # longer than that check would have taken
    assert page.locator("#feedback").is_hidden()

    page.click("#versions")
    outcomes = ["not checked", "0/2: not correct yet", "2/2: correct"]
    expect(page.locator("#earlier summary b")).to_have_text(outcomes)
    page.locator("#earlier summary").first.press("Enter")
    assert_accessible(page)
    page.get_by_role("button", name="Bring back").last.press("Enter")
    expect(page.locator("#status")).to_have_text("2/2: correct", timeout=PATIENCE)
    assert code_in(page) == RIGHT


def test_a_project_has_a_tab_for_each_file(student):
    page = student("opgaven/shop/index.en.html")
    page.on("dialog", lambda dialog: dialog.accept())
    paste(page, SHOP_FILES["main.py"])
    page.get_by_role("tab", name="main.py").press("ArrowRight")
    assert code_in(page) == "def price(item):\n    ...\n"
    paste(page, SHOP_FILES["prices.py"].replace("tea", "coffee"))
    page.get_by_role("tab", name="main.py").click()
    assert check(page) == "0/1: not correct yet"
    assert_accessible(page)
    page.get_by_role("link", name="prices.py, line 2").first.click()
    assert "coffee" in page.inner_text(".cm-mistake")
    paste(page, SHOP_FILES["prices.py"])
    assert check(page) == "1/1: correct"
    assert enter(page, "total(['tea'])").endswith("3\n")

    archive = downloaded(page, "#download")
    page.click("#reset")
    zipped = {"name": "shop.zip", "mimeType": "", "buffer": archive.path().read_bytes()}
    page.set_input_files("#file", zipped)
    expect(page.locator(".cm-content")).to_contain_text("import price")
    assert check(page) == "1/1: correct"


def test_an_assignment_shows_progress_and_its_zip_is_graded_as_it_is(student, site_course):
    work = {"twice": RIGHT, "bank": BANK_SOLUTION, "shop": SHOP_FILES["main.py"]}
    page = student("index.en.html")
    for name, code in work.items():
        page.get_by_role("link", name="Week one").click()
        page.click(f"[data-exercise={name}]")
        paste(page, code)
        if name == "twice":
            check(page)
            page.get_by_role("link", name="All exercises").click()
            page.get_by_role("link", name="Week one").get_by_text("1 / 4").wait_for()
    page.get_by_role("tab", name="prices.py").click()
    paste(page, SHOP_FILES["prices.py"])
    page.get_by_role("link", name="Week one").click()
    states = ["correct", "started", "started", "not started"]
    expect(page.locator("[data-exercise] small")).to_have_text(states)
    page.fill("#name", "Ada Byron")
    download = downloaded(page, "#download")
    download.save_as(archive := site_course.folder / "class" / download.suggested_filename)
    expect(page.locator("#status")).to_contain_text("not in the zip: program")
    assert_accessible(page)

    assert len(zipfile.ZipFile(archive).namelist()) == 4
    for number, source in enumerate(("class", archive)):
        out = site_course.folder / f"graded-{number}"
        site_course.run("grade", "week1", source, "--out", out, "--store", out / "store.sqlite")
        lines = (out / "results.jsonl").read_text("utf-8").splitlines()
        assert [(n["student"], n["score"]) for n in map(json.loads, lines)] == [("Ada Byron", 9)]


def test_what_the_released_site_stored_opens_whole(student):
    stored = json.loads((ROOT / "tests/released/site-storage.json").read_text("utf-8"))
    scrabble, fase10 = (json.loads(stored[f"grader:/a/b/:{n}"]) for n in ("scrabble", "fase10"))
    page = student()
    page.evaluate("(stored) => Object.assign(localStorage, stored) && null", stored)
    page.reload()
    page.get_by_role("link", name="Fase 10 begonnen").wait_for()
    page.get_by_role("link", name="Scrabble nog niet juist 6/10").click()
    expect(page.locator(".finding.first")).to_contain_text("wegnemen", timeout=PATIENCE)
    assert downloaded(page, "#download").path().read_text("utf-8") == scrabble["code"]

    page = student("opgaven/fase10/")
    assert downloaded(page, "#download").path().read_text("utf-8") == fase10["code"]
    paste(page, "nieuw = 1")
    page.click("#versions")
    page.get_by_role("button", name="Zet terug").click()
    expect(page.locator("#status")).to_contain_text(fase10["score"], timeout=PATIENCE)
    assert code_in(page) == fase10["checked"]


def test_work_that_can_not_be_saved_stays_and_is_said_to_be(student):
    page = student(TWICE)
    page.evaluate("""() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage[key] = "x".repeat(size) } catch { size /= 2 }
      }
    }""")
    paste(page, RIGHT)
    assert "can't keep your work" in page.inner_text("#unsaved")
    page.evaluate("localStorage.clear()")
    page.keyboard.type("#")
    assert page.inner_text("#unsaved") == ""
    assert code_in(student(TWICE)) == RIGHT + "#"


def test_a_second_visit_works_offline(browser, site_course):
    context = browser.new_context()
    with served(site_course.folder / "www/a/b") as root:
        page = context.new_page()
        page.goto(root + TWICE)
        paste(page, RIGHT)
        settle(page)
        last = "async () => (await (await caches.open(`grader:${origin}/`)).keys()).some(({ url }) => url.includes('data/index.html'))"
        for _ in range(PATIENCE // 200):
            if page.evaluate(last):
                break
            page.wait_for_timeout(200)
        page.close()
    context.set_offline(True)
    page = context.new_page()
    page.goto(root)
    page.get_by_role("link", name="twice").click()
    assert code_in(page) == RIGHT
    assert check(page) == "2/2: juist"
    assert enter(page, "f(21)").endswith("42\n")
    page.goto(root + "opgaven/bank/")
    paste(page, BANK_SOLUTION)
    assert check(page) == "6/6: juist"
    context.close()


def test_after_a_new_export_the_page_reloads_and_keeps_the_work(browser, course):
    def export(expected):
        course.write("opgaven/ex/tests.yaml", spec_of(("f(2)", expected)))
        assert course.run("export", "site", "--out", "www", "--self-host").status == 0

    export(5)
    context = browser.new_context()
    context.route("**/*.pickle", lambda route: route.abort())
    with served(course.folder / "www") as root:
        page = context.new_page()
        page.goto(root + "opgaven/ex/")
        assert "Try again" in settle(page)
        paste(page, RIGHT)
        export(4)
        context.unroute("**/*.pickle")
        page.keyboard.press("Control+Enter")
        expect(page.locator("#status")).to_have_text("1/1: correct", timeout=PATIENCE)
        assert code_in(page) == RIGHT

        export(6)
        check(page)
        expect(page.locator("#updated")).to_contain_text("newer version")
        page.get_by_role("link", name="All exercises").click()
        page.get_by_role("link", name="the tests have changed").click()
        expect(page.locator("#status")).to_have_text("0/1: not correct yet", timeout=PATIENCE)
    context.close()


def test_work_on_an_exercise_that_was_renamed_can_be_downloaded(browser, course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(2)", 4)))
    export = ("export", "site", "--out", "www", "--self-host")
    course.run(*export)
    context = browser.new_context()
    with served(course.folder / "www") as root:
        page = context.new_page()
        page.goto(root + "opgaven/ex/")
        paste(page, RIGHT)
        page.goto(root)
        expect(page.locator("#left-behind")).to_be_hidden()
        (course.folder / "opgaven/ex").rename(course.folder / "opgaven/twice")
        assert "No longer there: ex." in course.run(*export).out
        page.reload()
        with page.expect_download() as download:
            page.get_by_role("button", name="ex.py").click()
        assert download.value.path().read_text("utf-8") == RIGHT
        assert_accessible(page)
    context.close()
