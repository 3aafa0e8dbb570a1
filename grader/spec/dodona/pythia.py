"""The older Python judge: each pair N.in and N.out is a tab, and so a group."""

import re
from pathlib import Path

from grader.errors import InputError
from grader.files import MIB, read_text
from grader.model import DataFile, Group, Variant
from grader.spec.dodona import pythia_doctest, pythia_output
from grader.spec.dodona.pythia_settings import Tab, read_tab

_MAX_BYTES = 16 * MIB


def read_tests(
    folder: Path, workdir: tuple[DataFile, ...]
) -> tuple[tuple[Group, ...], tuple[Variant, ...]]:
    inputs = sorted(
        folder.glob("*.in"), key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name)
    )
    if not inputs:
        raise InputError("there are no tests here: neither N.in files nor a TESTed suite", folder)
    tabs = []
    for path in inputs:
        expected = path.with_suffix(".out")
        if any(
            each.resolve().parent != folder.parent.resolve() / folder.name
            for each in (path, expected)
        ):
            raise InputError("this link leads out of the exercise", path)
        text = read_text(expected, _MAX_BYTES) if expected.exists() else ""
        tabs.append(read_tab(path, read_text(path, _MAX_BYTES), text))

    def groups(language: str | None) -> tuple[Group, ...]:
        return tuple(_group(tab, language, workdir) for tab in tabs)

    if not any(group.cases for group in groups(None)):
        raise InputError("there are no tests in these files", folder)
    languages = sorted({code for tab in tabs for code in tab.translations})
    signs = {
        code: {
            sign for tab in tabs for each in tab.translations.get(code, ()) if (sign := each.sign)
        }
        for code in languages
    }
    return groups(None), tuple(
        Variant(tuple(sorted(signs[code])), groups(code)) for code in languages
    )


def _group(tab: Tab, language: str | None, workdir: tuple[DataFile, ...]) -> Group:
    reader = pythia_doctest if re.search(r"(?m)^\s*>>>", tab.input) else pythia_output
    cases = tuple(case._replace(files=workdir + case.files) for case in reader.cases(tab, language))
    name = tab.translated(tab.settings.get("tab name", tab.path.stem), language)
    return Group(name, cases, points=1 if cases else 0)
