import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support import ROOT, spec_of, zipped

EXAMPLE = (
    "scrabble",
    ROOT / "docs/examples/klas",
    "--roster",
    ROOT / "docs/examples/klaslijst.csv",
)


def names(page):
    return page.locator("#students tbody tr:visible th").all_inner_texts()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_the_dashboard_is_accessible_and_fits_the_screen(course, visit, scheme, width):
    course.run("grade", *EXAMPLE, "--out", "out")
    page = visit(course.folder / "out/index.html", width, color_scheme=scheme)
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_dashboard_says_what_to_explain_and_whom_to_look_at(course, visit):
    course.run("grade", *EXAMPLE, "--out", "out", "--lang", "en")
    page = visit(course.folder / "out/index.html", java_script_enabled=False)
    assert page.locator("#mistakes + div summary").first.inner_text().startswith("3 wegnemen")
    attention = " ".join(page.locator(".attention").inner_text().split())
    assert "nothing handed in Student 11" in attention
    assert "stopped while loading student09" in attention
    assert "student03, student09" in page.locator(".clusters").inner_text()
    assert (
        sum(
            map(
                int,
                page.locator(".histogram li > :last-child").evaluate_all(
                    "all => all.map(each => each.lastChild.textContent)"
                ),
            )
        )
        == 9
    )
    page.locator("#students").get_by_role("link", name="student02").click()
    assert "student02 · Feedback" in page.locator("header").inner_text()


def test_a_large_grid_is_paged_sorted_and_searched(course, visit):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1), ("f(2)", 2), ("f(3)", 3)))
    files = {f"s{n}.py": "def f(n): return n" for n in range(250)}
    files |= dict.fromkeys(["Zoë <img src=x>#.py", "Yan.py"], "def f(n): return min(n, 2)")
    course.run("grade", "ex", course.write("class.zip", zipped(files)), "--out", "out")
    page = visit(course.folder / "out/index.html")
    assert (len(names(page)), page.locator("img").count()) == (200, 0)
    assert "f(3) ⚑ otherwise perfect: 2" in page.locator(".rates").inner_text()
    page.get_by_role("button", name="Score").click()
    assert names(page)[:3] == ["Yan", "Zoë <img src=x>#", "s0"]
    page.get_by_role("button", name="Show more").click()
    assert len(names(page)) == 252
    page.get_by_role("searchbox").fill("zoe")
    assert names(page) == ["Zoë <img src=x>#"]
    page.locator("#students tbody a:visible").click()
    assert "Zoë" in page.locator("header").inner_text()
