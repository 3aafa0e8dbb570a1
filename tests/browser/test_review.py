"""The marking app in Chromium."""

from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.course.conftest import term
from tests.course.solutions import LATE, NONE, G, H
from tests.review.conftest import start
from tests.support import ROOT, notebook

__all__ = ["start", "term"]
RUBRIC = "rubric: [{name: style, points: 2}, {name: tests, points: 3}]\n"
EVIL = "<img src=x onerror=alert(1)>"
LONG = (ROOT / "referentie/fase10/right/plain_loops.py").read_text("utf-8")
expect.set_options(timeout=30_000)


@pytest.fixture
def app(term, start):
    cells = notebook(f"md:# Mine\n{EVIL}<script>alert(2)</script> $x^2$", NONE, "print(1)")
    files = {
        "Anna/one.py": f"# {EVIL}\n{NONE}{LONG}",
        "Anna/two.py": G + H,
        "Bo/one.py": f"\n\n{NONE}{LONG}",
        "Cas/one.ipynb": cells,
        f"{EVIL}/one.py": "def f(:\n",
    }
    roster = "Name,Submitted\nAnna,2027-02-15 10:00\nBo,\nCas,\nDirk,\n"
    term.assign(LATE + RUBRIC).hand_in(files, roster=roster)
    return start("week1", "--assistant", "Helper")


@pytest.fixture
def enter(browser, app):
    """As one of the markers. No page may break the policy, fail, or ask for anything elsewhere."""
    contexts, trouble = [], []

    def enter(marker=0, width=1440, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda sent: sent.url.startswith(app.origin) or trouble.append(sent.url))
        page.on(
            "console", lambda said: "Content Security" in said.text and trouble.append(said.text)
        )
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda box: (box.type == "alert" and trouble.append(box), box.accept()))
        page.goto(app.links[marker])
        return page

    yield enter
    for context in contexts:
        context.close()
    assert trouble == []


def opened(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("h1")).to_contain_text(name)
    page.wait_for_load_state()
    return page


def press(page, *keys):
    for key in keys:
        page.keyboard.type(key[1:]) if key.startswith(":") else page.keyboard.press(key)


def go(page, *keys):
    with page.expect_navigation():
        press(page, *keys)


@pytest.mark.parametrize(
    ("scheme", "width", "language"), [("light", 1440, ""), ("dark", 360, "NL")]
)
def test_every_page_is_accessible_and_fits_the_screen(enter, scheme, width, language):
    page = enter(width=width, color_scheme=scheme)
    home, found = page.url, {}

    def look():
        expect(page.locator("[data-waiting]")).to_have_count(0)
        violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        faults = [(each["id"], each["nodes"][0]["html"]) for each in violations]
        faults += ["too wide"] * (page.evaluate("document.documentElement.scrollWidth") > width)
        found.update({page.url: faults} if faults else {})

    if language:
        with page.expect_navigation():
            page.get_by_role("button", name=language).click()
    look()
    anna = opened(page, "Anna").url
    press(page, "l", "Enter", ":Why?", "Tab", ":-1", "Enter")
    expect(page.locator(".listing .said")).to_be_visible()
    page.locator("#line-0-2").click()
    page.locator("#folds details").evaluate_all("all => all.forEach(each => each.open = true)")
    look()
    page.goto(home)
    opened(page, "Cas")
    look()
    paths = ["queue", "figures", "comments", "comments/1", "publish", "../../gradebook"]
    for url in (
        *(home + each for each in (*paths, "../../assignments", "nowhere")),
        f"{anna}/attempts",
        f"{anna}/try",
    ):
        page.goto(url)
        look()
    for path in ("clusters", "clusters?kind=function", "similar"):
        page.goto(home + path)
        expect(page.locator("[data-row]").first).to_be_visible()
        look()
        with page.expect_navigation():
            page.locator("[data-row]").first.click()
        look()
    assert found == {}


def test_a_class_is_marked_and_handed_back_by_keyboard_alone(enter, term):
    page = enter()
    go(page, "/", ":anna", "Enter")
    go(page, "j", "Enter")
    press(
        page,
        "r",
        ":1,5",
        "Enter",
        ":3",
        "Enter",
        "l",
        "ArrowDown",
        "Enter",
        ":Not 0",
        "Tab",
        ":-1",
        "Enter",
    )
    expect(page.locator("#total")).to_have_text("4.95 / 8")
    expect(page.locator("#line-0-2 button")).to_be_focused()
    go(page, "s")
    go(page, "j", "j", "Enter")
    press(page, "c", ":not", "ArrowDown", "Enter")
    expect(page.locator("#comments .said")).to_contain_text("Not 0")
    press(page, "o", ":7", "Tab", "Tab", ":Resit", "Enter")
    expect(page.locator("#total")).to_have_text("7 / 8")
    press(page, "Escape", "u")
    expect(page.locator("#total")).to_have_text("0 / 8")
    go(page, "r", ":2", "Enter", ":2", "Enter", "n")
    expect(page.locator("h1")).to_contain_text("Cas")
    go(page, "h")
    expect(page.locator("h1")).to_contain_text("Student")
    page.goto(page.url.partition("students/")[0] + "publish")
    press(page, "w")
    expect(page.locator("#written")).to_contain_text("Pages for students: 4")
    assert (term.scores["Anna"], term.scores["Bo"]) == (4.95, 3)


def test_a_comment_that_is_refused_can_be_corrected_at_once(enter):
    page = opened(enter(), "Bo")
    press(page, "l", "Enter", ":Too long", "Tab", ":1", "Enter")
    expect(page.locator(".composer .error")).to_contain_text("Not saved")
    press(page, "Home", ":-", "Enter")
    expect(page.locator("#comments .said")).to_contain_text("Too long")
    expect(page.locator(".error")).to_have_count(0)


def test_a_change_that_fails_says_so_and_is_kept_until_the_app_is_back(enter, app):
    page = opened(enter(), "Bo")
    app.stop()
    press(page, "r", ":2", "Enter", "Escape", "c", ":Keep me", "Enter")
    expect(page.locator(".error")).to_have_count(2)
    expect(page.locator("#status")).to_contain_text("Not saved. The app does not answer")
    app.restart()
    for _ in range(2):
        count = page.locator(".error").count()
        page.get_by_role("button", name="Try again").first.click()
        expect(page.locator(".error")).to_have_count(count - 1)
    expect(page.locator("#comments .said")).to_contain_text("Keep me")
    app.restart()
    page.reload()
    expect(page.locator("#total")).to_have_text("2 / 8")


def test_two_markers_do_not_overwrite_each_other_unseen(enter):
    mine, theirs = opened(enter(), "Bo"), opened(enter(1), "Bo")
    expect(theirs.locator("#heading")).to_contain_text("Teacher opened this student")
    theirs.get_by_role("button", name="Give 2 for style").click()
    expect(theirs.locator("#status")).to_have_text("Saved")
    press(mine, "c", ":Half a thought")
    mine.locator("#points-1").fill("1")
    press(mine, "Enter")
    expect(mine.locator(".error")).to_contain_text("Helper (style: 2)")
    expect(mine.locator("#total")).to_have_text("2 / 8")
    mine.get_by_role("button", name="Save mine anyway").click()
    expect(mine.locator("#total")).to_have_text("1 / 8")
    expect(mine.locator("#on-whole textarea")).to_have_value("Half a thought")
    theirs.get_by_role("button", name="Give 0 for style").click()
    theirs.get_by_role("button", name="Discard").click()
    expect(theirs.locator("#points-1")).to_have_value("1")


def test_a_fix_is_tried_and_its_points_are_given(enter):
    page = opened(enter(), "Bo")
    go(page, "f")
    page.locator(".editor textarea").fill("def f():\n    return 1")
    press(page, "Control+Enter")
    expect(page.locator("#would-be")).to_contain_text("1 / 1")
    page.get_by_label("Reason").fill("A typo")
    page.get_by_role("button", name="Give these points").click()
    expect(page.locator("#status")).to_have_text("Saved")
    page.get_by_role("link", name="Back to the marking").click()
    expect(page.locator("#total")).to_have_text("1 / 8")
    expect(page.locator("#line-0-3")).to_contain_text("return 0")
    page.get_by_role("link", name="The student's page").click()
    expect(page.locator(".sum")).to_contain_text("Reason: A typo")


def test_the_queue_shrinks_as_it_is_settled(enter):
    page = enter()
    go(page, "q")
    count = page.locator(".entry").count()
    page.get_by_role("button", name="It is Dirk's").click()
    expect(page.locator(".entry")).to_have_count(count - 2)
    expect(page.locator(".entry", has_text="syntax error").locator("h2")).to_have_text("Dirk")


def test_a_comment_on_code_that_has_changed_goes_along_to_the_line_that_is_clicked(enter, term):
    page = opened(enter(), "Bo")
    page.locator("#line-0-3").click()
    press(page, ":About f")
    term.hand_in({"Bo/one.py": NONE + "x = 1\ny = 2\n"}, source="later.zip")
    press(page, "Enter")
    expect(page.locator("#line-0-3")).to_contain_text("y = 2")
    expect(page.locator(".error button:visible")).to_have_text(["Discard"])
    page.locator("#line-0-1").click()
    press(page, "Enter")
    expect(page.locator("#line-0-1 + .said")).to_contain_text("About f")
    expect(page.locator(".error")).to_have_count(0)


@contextmanager
def slow_network(page):
    """No change is answered until the end of the block."""
    held = []
    page.route("**", lambda route: held.append(route))
    yield
    page.route("**", lambda route: route.continue_())
    for route in held:
        route.continue_()


@pytest.mark.parametrize("is_cluster", [False, True])
def test_comments_typed_before_the_last_is_saved_stay_apart(enter, is_cluster):
    page = enter()
    home = page.url
    if is_cluster:
        page.goto(home + "clusters")
        with page.expect_navigation():
            page.locator("[data-row]").first.click()
    else:
        opened(page, "Bo")
    with slow_network(page):
        press(page, "c", ":One", "Enter", ":but two", "Enter", ":Three", "Enter", "Enter", "s")
    page.wait_for_url(lambda url: url.partition("?")[0] == home)
    page.goto(home + "comments")
    assert sorted(page.locator("[data-row]").all_inner_texts()) == ["One", "Three", "but two"]


def test_comments_on_lines_need_not_wait_for_each_other(enter):
    page = opened(enter(), "Bo")
    with slow_network(page):
        press(page, "l", "Enter", ":One", "Enter", "Enter", ":Two", "Enter")
        press(page, "ArrowDown", "Enter", ":Three", "Enter")
    expect(page.locator("#line-0-2 + .said")).to_contain_text("Three")
    expect(page.locator("#line-0-1 ~ .said")).to_contain_text(["One", "Two", "Three"])


def test_each_comment_that_fails_is_kept_by_itself(enter, app):
    page = opened(enter(), "Bo")
    app.stop()
    press(page, "c", ":One", "Tab", ":+1", "Enter", ":Two", "Enter")
    expect(page.locator(".error")).to_have_count(2)
    app.restart()
    for left in (1, 0):
        page.get_by_role("button", name="Try again").first.click()
        expect(page.locator(".error")).to_have_count(left)
    expect(page.locator("#comments .said")).to_have_count(2)
    expect(page.locator("#total")).to_have_text("1 / 8")


def test_every_undo_counts_while_changes_are_under_way(enter):
    page = opened(enter(), "Bo")
    with slow_network(page):
        press(page, "c", ":Stays", "Enter", "Escape", "r", ":1", "Enter", ":2", "Enter")
        press(page, "u", "u", "a")
    page.wait_for_url("**/attempts*")
    go(page, "b")
    expect(page.locator("#total")).to_have_text("0 / 8")
    expect(page.locator("#comments .said")).to_contain_text("Stays")


def test_a_comment_that_is_typed_without_opening_its_box_undoes_nothing(enter):
    page = opened(enter(), "Bo")
    press(page, "r", ":1", "Enter", ":2", "Enter", "l", "Enter", ":One", "Enter")
    press(page, ":Output is wrong", "Enter")
    page.wait_for_timeout(600)
    press(page, ":use a loop", "Enter")
    comments = page.locator("#line-0-1 ~ .said")
    expect(comments).to_contain_text(["One", "Output is wrong", "use a loop"])
    page.wait_for_timeout(600)
    press(page, "u")
    expect(comments).to_have_count(2)
    expect(page.locator("#total")).to_have_text("3 / 8")
