"""Makes `pytest opgaven` run each spec's cases. Every pytest run loads this, so it loads little."""

import os
import re
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    # Elsewhere, the project may well have a --submission of its own.
    config = pluginmanager.get_plugin("pytestconfig")
    assert isinstance(config, pytest.Config)
    start = config.invocation_params.dir
    named = (start / str(each).partition("::")[0] for each in config.invocation_params.args)
    places = [start, *named]
    if any(os.path.isdir(each / "opgaven") for place in places for each in (place, *place.parents)):
        about = "run the cases against this file, in place of the reference"
        group = parser.getgroup("grader")
        group.addoption("--submission", dest="grader_submission", metavar="FILE", help=about)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.name in ("tests.yaml", "tests.yml") and file_path.parent.parent.name == "opgaven":
        from grader.apps.pytest_items import SpecFile

        return SpecFile.from_parent(parent, path=file_path)
    return None


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Only the spec: a conftest.py beside it needs a submission to import."""
    if (spec := _with_test_files(path)) and not parent.session.isinitpath(path, with_parents=True):
        return pytest_collect_file(spec, parent) if spec.parent == path else None
    return None


def pytest_ignore_collect(collection_path: Path) -> bool | None:
    """The test files that a spec names run through the spec."""
    for folder in (collection_path, *collection_path.parents):
        if spec := _with_test_files(folder):
            return collection_path not in (spec, spec.parent) or None
    return None


def _with_test_files(folder: Path) -> Path | None:
    """The public spec, if this is a folder of an exercise that has some."""
    if folder.parent.name not in ("opgaven", "referentie"):
        return None
    halves = (folder.parents[1] / each / folder.name for each in ("opgaven", "referentie"))
    specs = [path for half in halves for path in half.glob("*.y*ml") if path.is_file()]
    if any(re.search(rb"\b(pytest|student_tests)\s*:", each.read_bytes()) for each in specs):
        return next((each for each in specs if each.stem == "tests"), None)
    return None
