"""Makes `pytest opgaven` run each spec's cases. Every pytest run loads this, so it loads little."""

import os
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
