import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.checks.test_growth import ALL_FOUR, UNTIDY
from tests.support import ROOT, spec_of

MARKUP = "</pre><script>window.hit=1</script><img src=//127.0.0.1:1/x onerror=window.hit=1>"
SUBMISSIONS = {
    "right": (ROOT / "referentie/scrabble/solution.py").read_text("utf-8"),
    "flawed": (ROOT / "docs/examples/mijn.py").read_text("utf-8"),
    "messy": "def vullen(x):\n  print('x' * 500)\n  return {c: 1 for c in x}\nvullen(5)  # oops",
    "unreadable": "def vullen(x)\n",
}


@pytest.mark.parametrize("kind", SUBMISSIONS)
@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_a_report_is_accessible_and_fits_the_screen(course, visit, kind, scheme, width):
    course.grade("scrabble", course.write("mine.py", SUBMISSIONS[kind]))
    assert_accessible(visit(course.folder / "report.html", width, color_scheme=scheme), width)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_so_are_a_dialogue_and_a_drawing(course, visit, scheme, width):
    spec = spec_of('{dialogue: "Size? <<50>>\\nDone"}', '{dialogue: "Size? <<90>>\\nOk"}')
    course.check(spec, "import turtle\nturtle.circle(int(input('Size? ')))\nprint('Ok')")
    page = visit(course.folder / "report.html", width, color_scheme=scheme)
    assert page.locator(".screen").all_inner_texts() == ["Size? 50\nDone\n", "Size? 50\nOk\n"]
    assert [each.bounding_box()["width"] > 100 for each in page.locator("svg path").all()] == [
        True
    ] * 2
    assert_accessible(page, width)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_so_is_a_notebook_with_tables_and_a_figure(course, visit, scheme, width):
    lab = ROOT / "docs/examples/lab"
    course.grade(lab / "opgaven/ijssalon", lab / "mijn.ipynb")
    page = visit(course.folder / "report.html", width, color_scheme=scheme)
    assert page.locator(".cell img").evaluate("each => each.naturalWidth") > 300
    assert page.locator(".first .actual mark").all_inner_texts() == ["14.0", "12.0"]
    page.locator(".first").get_by_role("link", name="cel 6, regel 1").click()
    assert "median()" in page.locator(":target").inner_text()
    assert_accessible(page, width)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_so_are_style_and_the_curve_of_the_time(course, visit, scheme, width):
    course.check(ALL_FOUR, UNTIDY)
    page = visit(course.folder / "report.html", width, color_scheme=scheme)
    assert_accessible(page, width)
    assert page.locator("polyline.measured").first.bounding_box()["width"] > 100


def assert_accessible(page, width):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_report_leads_to_the_mistake_without_scripts(course, visit):
    course.grade("scrabble", ROOT / "docs/examples/mijn.py", "--lang", "en")
    page = visit(course.folder / "report.html", java_script_enabled=False)
    assert "6" in page.locator(".score").inner_text()
    start = page.locator(".finding.first")
    assert "before it raises" in start.inner_text()
    assert start.locator(".paste").first.inner_text().startswith("zak = {")
    start.get_by_role("link").first.click()
    assert "zak[letter] -= 1" in page.locator(":target").inner_text()
    passed = page.locator("#group-1 li").first
    assert not passed.is_visible()
    page.locator("#group-1 summary").click()
    assert passed.is_visible()


def test_a_students_markup_stays_text(course, visit):
    code = f"""
        # {MARKUP}
        def f(): print({MARKUP!r}); return {{{MARKUP!r}: 1}}
        def g(): raise type({MARKUP!r}, (Exception,), {{}})({MARKUP!r})
        def h(): return {{}}[{MARKUP!r}]
    """
    course.write(
        "opgaven/ex/tests.yaml", spec_of(("f()", {}), ("g()", 1), ("h()", 1), title=MARKUP)
    )
    course.grade("ex", course.write("<img src=x>.py", code))
    page = visit(course.folder / "report.html")
    assert page.locator("body script, img").count() == 0
    for slider in page.locator(".replay[open] [type=range]").all():
        slider.press("End")
    assert page.evaluate("window.hit") is None
    assert page.locator("main").inner_text().count(MARKUP) >= 5


STEPPED = """
    def twice(n):
        return 2 * n
    def f(n):
        print('start')
        total = twice(n)
        return str(total)
"""


def test_a_replay_is_stepped_through(course, visit):
    course.check(spec_of(("f(4)", "never this")), STEPPED)
    replay = visit(course.folder / "report.html").locator(".replay")
    assert not replay.locator("table").is_visible()
    for _ in range(4):
        replay.get_by_role("button", name="Forward").click()
    assert "return 2 * n" in replay.locator(".marked").inner_text()
    assert replay.locator("ol li").all_inner_texts() == ["f(4)", "twice(4)"]
    assert replay.locator(".state pre").inner_text() == "start\n"
    replay.get_by_role("slider").press("ArrowRight")
    assert replay.locator(".state ul li").all_inner_texts() == ["n = 4", "total = 8 changed"]
    replay.get_by_role("button", name="Forward").press("Home")
    assert not replay.locator(".state pre").is_visible()
    replay.get_by_role("checkbox").check()
    assert replay.locator("table").is_visible()


def test_without_scripts_a_replay_is_a_table(course, visit):
    course.check(spec_of(("f(4)", "never this")), STEPPED)
    page = visit(course.folder / "report.html", java_script_enabled=False)
    assert not page.locator(".stepper").is_visible()
    rows = [" ".join(each.split()) for each in page.locator(".replay tbody tr").all_inner_texts()]
    assert rows[1] == "2 line 4 print('start') prints start"
    assert rows[5] == "6 line 5 total = twice(n) total = 8"


def test_a_syntax_errors_mark_is_on_a_phones_screen(course, visit):
    course.check(spec_of(("f()", 1)), f"result = {'long_name + ' * 6}one two")
    mark = visit(course.folder / "report.html", 360).locator(".caret b")
    assert mark.inner_text() == "two"
    assert mark.bounding_box()["x"] + mark.bounding_box()["width"] <= 360
