"""Time the site in Chromium: a first visit beside the release's, and each check after that.

Usage: in_browser.py [GRADER]      the `grader` command of a release to compare with
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright
from workload import GRADER, ROOT

sys.path.append(str(ROOT))
from tests.browser.site import PATIENCE, direct_checker, served
from tests.support import solution_text

NAMES, RUNS = ("scrabble", "fase10"), 7
# In the page, so that no polling is counted. It checks as soon as it can.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  const $ = (selector) => document.querySelector(selector), now = performance.now();
  if ($(".cm-line, #plain:not([readonly])")) times.typing ??= now;
  if ($("#work[data-state=ready]") && !times.ready) times.ready = now, $("#check").click();
  if ($("#feedback .verdict")) times.feedback ??= now;
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def solutions(name, kind):
    return [solution_text(path) for path in sorted(ROOT.glob(f"referentie/{name}/{kind}/*"))]


def first_visit(chromium, address, site, name):
    """In a new browser, with a wrong solution in the editor."""
    with chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page, work = browser.new_page(), json.dumps({"code": solutions(name, "wrong")[0]})
        page.add_init_script(f"{STOPWATCH} localStorage['grader:/{site}/:{name}'] = {work!r}")
        time.sleep(1.5)  # the browser is still starting
        page.goto(f"{address}{site}/opgaven/{name}/")
        page.wait_for_function("() => times.feedback", polling=500, timeout=PATIENCE)
        return page.evaluate("times")


def compare_first_visits(chromium, address, sites):
    times = defaultdict(list)
    for name, site in [(name, site) for name in NAMES for site in sites] * RUNS:
        for moment, ms in first_visit(chromium, address, site, name).items():
            times[name, moment, site].append(ms)
    print(f"{'median ms until':22}", *(f"{site:>8}" for site in sites), "   ratio")
    for name, moment in dict.fromkeys(key[:2] for key in times):
        medians = [statistics.median(times[name, moment, site]) for site in sites]
        ratio = medians[0] / medians[-1]
        print(f"{name + ', ' + moment:22}", *(f"{ms:8.0f}" for ms in medians), f"{ratio:8.2f}")


def time_checks(chromium, address):
    print(f"\n{'ms a check':22}{'median':>9}{'slowest':>9}")
    with chromium.launch(executable_path=shutil.which("chromium")) as browser:
        for name in NAMES:
            (page := browser.new_page()).goto(f"{address}now/opgaven/{name}/")
            check = direct_checker(page)
            for kind in ("right", "wrong"):
                times = [check(code)["milliseconds"] for code in solutions(name, kind)]
                print(f"{name + ', ' + kind:22}{statistics.median(times):9.0f}{max(times):9.0f}")


def main():
    graders = {"now": GRADER} | ({"release": sys.argv[1]} if sys.argv[1:] else {})
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        for site, grader in graders.items():
            export = [grader, "export", "site", *NAMES, "--self-host", "--out", site]
            subprocess.run(export, cwd=folder, check=True, capture_output=True)
        with served(Path(folder)) as address:
            compare_first_visits(playwright.chromium, address, list(graders))
            time_checks(playwright.chromium, address)


if __name__ == "__main__":
    main()
