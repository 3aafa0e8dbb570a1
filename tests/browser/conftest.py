import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.site import served
from tests.browser.site_course import write_course
from tests.support import Course


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    assert chromium, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a file. Afterwards, no page may have asked for anything but files."""
    contexts, requests = [], []

    def visit(path, width=1200, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert [url for url in requests if not url.startswith("file:")] == []


@pytest.fixture(scope="session")
def site_course(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"))
    run = course.run("export", "site", *write_course(course), "--out", "www/a/b", "--self-host")
    assert (run.status, "more slowly" in run.out) == (0, False), run.out + run.err
    return course


@pytest.fixture(scope="session")
def address(site_course):
    """Below a sub-path, on a server that sends no special headers."""
    with served(site_course.folder / "www") as root:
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

    visit.context = context
    yield visit
    context.close()
    assert [(m, url) for m, url in requests if m != "GET" or not url.startswith(address)] == []
    assert errors == []
