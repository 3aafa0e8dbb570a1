"""Start pytest, up to where it would collect. That takes longer than most tests: it is shared."""

import os
import sys
import tempfile
from functools import cache
from typing import Any

import pytest
from _pytest.config import _prepareconfig
from _pytest.nodes import Node

from grader.sandbox.child.suite import gradescope
from grader.sandbox.protocol import Tests

# They report, keep things between runs, or do what the sandbox does itself.
_LEFT_OUT = (
    "cacheprovider doctest faulthandler junitxml pastebin setuponly setupplan stepwise terminal "
    "terminalprogress threadexception unraisableexception"
)
_NOTHING = ".nothing"
_WARM_UP = """
import unittest, pytest
@pytest.mark.parametrize("number", [1])
def test_function(number, capsys, monkeypatch): assert not number
class TestClass(unittest.TestCase):
    def test_method(self): self.assertEqual([1], [2])
"""


class Listener:
    """The plugin. It keeps the exceptions, of which pytest would keep only a text."""

    def __init__(self) -> None:
        self.errors: list[BaseException] = []
        self.was_expected_to_fail = False

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Any:
        report = yield
        self.was_expected_to_fail |= hasattr(report, "wasxfail")
        if not report.passed:
            self.errors.append(
                call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            )
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_make_collect_report(self) -> Any:
        report = yield
        if (call := getattr(report, "call", None)) and call.excinfo:
            self.errors.append(call.excinfo.value)
        return report


def prepare() -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    gradescope.provide()
    # Describing a failure takes pytest a tenth of a second, and nobody reads it.
    Node._repr_failure_py = lambda *_, **__: ""  # type: ignore[method-assign, assignment]
    if sys.platform != "win32":  # where each child starts afresh
        __import__("unittest.mock")
        _warm_up()
        _shared(os.getcwd())


def session_for(tests: Tests, folder: str) -> tuple[pytest.Session, Listener]:
    if tests.configuration or tests.plugins or tests.needs_own_start:
        plugins = (f"-p{each}" for each in tests.plugins)
        return _started(folder, tests.configuration, *plugins, *tests.paths)
    return _shared(folder)


@cache
def _shared(folder: str) -> tuple[pytest.Session, Listener]:
    """Given no path, pytest would look for conftest.py in the folder now, and never again."""
    return _started(
        folder, "", "-pno:logging", os.path.join(folder, _NOTHING)
    )  # it takes a fifth of each test


def _started(folder: str, configuration: str, *more: str) -> tuple[pytest.Session, Listener]:
    """As `pytest.main` begins. Without a file to name, pytest would search for one."""
    arguments = [f"-pno:{name}" for name in _LEFT_OUT.split()]
    arguments += ["--capture=no", "--assert=plain", "--override-ini=addopts="]
    arguments += [f"--rootdir={folder}", f"--confcutdir={folder}"]
    arguments += [f"--basetemp={os.path.join(folder, '.tmp')}"]
    os.mkdir(nothing := os.path.join(folder, _NOTHING))
    with open(empty := os.path.join(nothing, "pytest.ini"), "w"):
        pass
    try:
        arguments += ["-c", configuration or empty, *more]
        config = _prepareconfig(arguments, [listener := Listener()])
    finally:
        os.remove(empty)
        os.rmdir(nothing)
    session = pytest.Session.from_config(config)
    config._do_configure()
    config.hook.pytest_sessionstart(session=session)
    return session, listener


def _warm_up() -> None:
    """The first run imports modules and compiles patterns."""
    path = list(sys.path)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(os.getcwd())) as folder:
        with open(file := os.path.join(folder, "test_warm_up.py"), "w") as written:
            written.write(_WARM_UP)
        session, _ = _started(folder, "", file)
        for item in session.perform_collect():
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        session.config._ensure_unconfigure()
    sys.path[:] = path
    del sys.modules["test_warm_up"]
