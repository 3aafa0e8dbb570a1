"""An exported site behind a plain web server, and a student in front of it."""

import threading
from contextlib import contextmanager

from grader.apps.site.preview import open_server

PATIENCE = 180_000  # ms
# As the page itself calls it, without the typing.
_OWN_CHECKER = """async () => {
  const script = document.querySelector("script[type=module]").src;
  const { Checker } = await import(new URL("checker.js", script));
  const { settings } = JSON.parse(document.getElementById("data").textContent);
  window.checker = new Checker(settings, () => {});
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
    page.route("**/exercise.js", lambda route: route.abort())  # it would load two more Pythons
    page.reload()
    page.evaluate(_OWN_CHECKER)
    return lambda code: page.evaluate(_CHECK, code)
