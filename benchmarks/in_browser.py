"""Time the site in Chromium: loading it, and checking each solution in right/ and wrong/."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from workload import GRADER, ROOT

sys.path.append(str(ROOT))
from tests.browser.site import direct_checker, served, settle
from tests.support import solution_text


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        export = [GRADER, "export", "site", "--self-host", "--out", folder]
        subprocess.run(export, cwd=ROOT, check=True, capture_output=True)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        print(f"{'':20}{'median ms':>10}{'slowest':>9}")
        with served(Path(folder)) as address:
            for name in ("scrabble", "fase10"):
                start = time.perf_counter()
                page.unroute_all()
                page.goto(f"{address}opgaven/{name}/")
                settle(page)
                print(f"{name + ', loading':20}{(time.perf_counter() - start) * 1000:10.0f}")
                check = direct_checker(page)
                for kind in ("right", "wrong"):
                    paths = sorted(ROOT.glob(f"referentie/{name}/{kind}/*"))
                    times = [check(solution_text(path))["milliseconds"] for path in paths]
                    print(
                        f"{name + ', ' + kind:20}{statistics.median(times):10.0f}{max(times):9.0f}"
                    )


if __name__ == "__main__":
    main()
