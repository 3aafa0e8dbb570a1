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


def many(course, files, groups=3):
    cases = ((f"f({n})", n) for n in range(1, groups + 1))
    spec = spec_of(*cases).replace("name: g", "name: is_a_long_name_")
    course.write("opgaven/ex/tests.yaml", spec)
    course.run("grade", "ex", course.write("class.zip", zipped(files)), "--out", "out")
    return course.folder / "out/index.html"


def test_the_table_is_as_it_was_left_after_a_look_at_a_report(course, visit):
    files = {
        f"{name}.py": f"def f(n): return min(n, {n})" for n, name in enumerate(("ab", "ac", "b"))
    }
    page = visit(many(course, files))
    for _ in range(2):
        page.get_by_role("button", name="Score").click()
    page.get_by_role("searchbox").fill("ac")
    for way_back in (page.go_back, page.get_by_role("link", name="Back to the class").click):
        page.locator("#students tbody a:visible").click()
        page.locator(".parts a").first.click()
        if way_back == page.go_back:
            page.go_back()
        way_back()
        page.wait_for_selector("#students")
        assert (names(page), page.get_by_role("searchbox").input_value()) == (["ac"], "ac")
    page.get_by_role("searchbox").fill("")
    assert names(page) == ["b", "ac", "ab"]
    assert not visit(course.folder / "out/reports/ab.html").locator(".back a").is_visible()


def test_a_search_finds_names_as_they_are_typed_and_the_words_on_the_page(course, visit):
    people = ("Ali Yılmaz", "Émile Zola", "Fay O’Brien", "Zoë\xa0Maes")
    files = {f"{name}.py": "def f(n): return n" for name in people}
    page = visit(many(course, files | {"Bo.py": "def f(n): print(n)"}))
    assert names(page) == ["Ali Yılmaz", "Bo", "Émile Zola", "Fay O’Brien", "Zoë Maes"]
    queries = {"Yilmaz": 0, "prints its answer": 1, "Zola, Emile": 2, "o'brien": 3, "zoe maes": 4}
    everyone = names(page)
    for query, position in queries.items():
        page.get_by_role("searchbox").fill(query)
        assert names(page) == [everyone[position]]


def test_a_search_takes_any_part_of_a_name_and_the_start_of_other_words(course, visit):
    people = {
        "thora": "Þóra",
        "mueller": "Bo Müller",
        "vanderberg": "Cas van der Berg",
        "smet": "Desmet",
    }
    files = {f"{name}.py": "def f(n): print(n)" for name in people.values()}
    page = visit(many(course, files))
    for query, found in (*((query, [name]) for query, name in people.items()), ("rints", [])):
        page.get_by_role("searchbox").fill(query)
        assert names(page) == found


def test_a_wide_and_long_table_keeps_its_heading_and_prints_whole(course, visit):
    files = {f"s{n}.py": "def f(n): print(n)" for n in range(230)}
    page = visit(many(course, files, groups=14), 1280)
    sheet = page.locator(".sheet")
    assert sheet.evaluate("each => each.scrollWidth - each.clientWidth") == 0
    sheet.evaluate("each => each.scrollTop = 3000")
    assert (
        abs(page.locator("#students thead th").last.bounding_box()["y"] - sheet.bounding_box()["y"])
        < 3
    )
    page.locator("#mistakes + div .rest summary").first.click()
    assert (
        page.locator("#mistakes + div details").first.get_by_role("link", name="s229").is_visible()
    )
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 700, "height": 900})
    assert len(names(page)) == 230
    assert page.locator("#students").evaluate("each => each.offsetWidth") <= 700
