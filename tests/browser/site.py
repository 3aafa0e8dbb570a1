"""An exported site behind a plain web server, and a student in front of it."""

import threading
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

from grader.apps.site.preview import open_server

PATIENCE = 180_000  # ms
# As the page itself calls it, without the typing.
_OWN_CHECKER = """async () => {
  ({ checker: window.checker } = await import(document.querySelector("script[type=module]").src));
  await checker.load();
}"""
_CHECK = """async (code) => {
  const start = performance.now(), { result } = await checker.call("check", code);
  return { ...result, milliseconds: performance.now() - start };
}"""


@contextmanager
def served(folder):
    with open_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def settle(page):
    page.wait_for_selector("#work:is([data-state=ready], [data-state=failed])", timeout=PATIENCE)
    return page.inner_text("#status")


def code_in(page):
    page.wait_for_selector(".cm-line")
    return "\n".join(line.strip("\n") for line in page.locator(".cm-line").all_inner_texts())


def paste(page, code):
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def check(page):
    page.keyboard.press("Control+Enter")
    return settle(page)


def direct_checker(page):
    """A function from code to its JSON result."""
    page.evaluate(_OWN_CHECKER)
    return lambda code: page.evaluate(_CHECK, code)


def screen(page):
    """The console's text, once Python is done or waits for input."""
    page.wait_for_selector("#work:not([data-console=running])", timeout=PATIENCE)
    return page.inner_text("#screen")


def run(page, code):
    paste(page, code)
    page.keyboard.press("Control+Shift+Enter")
    return screen(page)


def enter(page, line):
    page.fill("#command", line)
    page.press("#command", "Enter")
    return screen(page)


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value


def assert_accessible(page):
    before = page.viewport_size
    for scheme, width in (("light", 1300), ("dark", 820), ("light", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 900})
        found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size(before)
