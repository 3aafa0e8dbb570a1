"""A scratch course, and the real command line to use it with."""

import io
import json
import os
import signal
import subprocess
import sys
import textwrap
import time
import warnings
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / "tests" / "programs"
GRADER = (sys.executable, "-m", "grader")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the guards of Linux")
posix_only = pytest.mark.skipif(os.name != "posix", reason="about signals, links or modes")


class Run(NamedTuple):
    status: int
    out: str
    err: str
    record: dict
    html: str

    @property
    def statuses(self):
        return [case["status"] for group in self.record["groups"] for case in group["cases"]]

    @property
    def said(self):
        """The terminal's text without its line wrapping."""
        return " ".join(self.out.split())

    @property
    def everything(self):
        return self.out + self.err + self.html + json.dumps(self.record)


class Course:
    def __init__(self, folder):
        self.folder = folder
        self.temporary = folder / "temporary"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary), "PYTHONUTF8": "1"}
        for name in ("NO_COLOR", "FORCE_COLOR", "GITHUB_ACTIONS", "GITHUB_WORKSPACE"):
            self.environment.pop(name, None)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
        return path

    def run(self, *arguments, prefix=(), **environment):
        outputs = [self.folder / "result.json", self.folder / "report.html"]
        for path in outputs:
            path.unlink(missing_ok=True)
        done = subprocess.run(
            [*prefix, *GRADER, *map(str, arguments)],
            cwd=self.folder,
            env={**self.environment, **environment},
            capture_output=True,
            timeout=200,
        )
        out, err = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
        assert "Traceback" not in err, err
        record, html = (path.read_text("utf-8") if path.exists() else "" for path in outputs)
        return Run(
            done.returncode, out.replace("\r\n", "\n"), err, json.loads(record or "{}"), html
        )

    def grade(self, *arguments, **options):
        outputs = ("--json", "result.json", "--html", "report.html")
        return self.run("check", *arguments, *outputs, **options)

    def check(self, spec, code, *flags, hidden=None, **options):
        self.write("opgaven/ex/tests.yaml", spec)
        if hidden:
            self.write("referentie/ex/hidden.yaml", hidden)
        self.write("mine.py", code)
        return self.grade("ex", "mine.py", *flags, **options)

    def start(self, *arguments, **options):
        if os.name == "posix":  # a suite that runs in the background inherits an ignored Ctrl-C
            options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        return subprocess.Popen(
            [*GRADER, *arguments], cwd=self.folder, env=self.environment, **options
        )


def spec_of(*cases, **top):
    """A spec with a group for each case. A pair is a call and its value as a Python literal."""
    lines = [f"{key}: {json.dumps(value)}" for key, value in top.items()]
    lines.append("groups:")
    for number, case in enumerate(cases):
        if isinstance(case, tuple):
            case = f"{{call: {json.dumps(case[0])}, returns: !py {json.dumps(repr(case[1]))}}}"
        lines.append(f"  - {{name: g{number}, cases: [{case}]}}")
    return "\n".join(lines) + "\n"


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def zipped(files):
    """A zip file's bytes. A name may be a ZipInfo; a list of pairs may hold one name twice."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return data.getvalue()
