"""The files in a student's editor. They are read from disk, just as `grader check` would."""

import posixpath
from collections.abc import Mapping
from pathlib import Path

from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.files import decode_text, write_bytes, write_text
from grader.core.phrase import Phrase
from grader.core.submission import Submission
from grader.formats.submission.reader import read_source, read_submission
from grader.sandbox.child import scratch

_FOLDER = Path("/tmp/work")
_NO_CODE = Phrase(
    "this is not a Python file of at most 1 MiB.", "dit is geen Python-bestand van hoogstens 1 MiB."
)
_SEVERAL = Phrase(
    "here, all of your code must be in one file.", "hier moet al je code in één bestand staan."
)
_NO_PLACE = Phrase(
    "this exercise has no file `{name}`; its files are {listed}.",
    "deze oefening heeft geen bestand `{name}`; haar bestanden zijn {listed}.",
)


def names_of(exercise: Exercise) -> list[str]:
    """Of the editor's tabs. It has a notebook as a script."""
    listed = exercise.submit or (f"{exercise.name}.py",)
    return [f"{n.removesuffix('.ipynb')}.py" if n.endswith(".ipynb") else n for n in listed]


def submission_of(files: Mapping[str, str], exercise: Exercise) -> Submission:
    _empty_folder()
    for name, text in files.items():
        write_text(_FOLDER / name, text)
    return read_submission(_FOLDER / names_of(exercise)[0], exercise)


def tabs_of(submission: Submission, exercise: Exercise) -> list[str]:
    """For each of its sources."""
    return [_tab(each.file, exercise) for each in submission.sources]


def refusal(error: SubmissionError, exercise: Exercise) -> str:
    return f"{Path(error.path or '').name}: {_NO_CODE().text(exercise.language)}"


def opened(name: str, content: bytes, exercise: Exercise) -> dict[str, object]:
    """The `code` of a single file. A zip also gives the `files` of a project, by their tabs."""
    _empty_folder()
    write_bytes(path := _FOLDER / f"upload{Path(name).suffix[:10]}", content)
    language, kind = exercise.language, path.suffix.lower()
    try:
        if kind != ".zip":
            return {"code": read_source(path, SubmissionError, language).text}
        submission = read_submission(path, exercise)
    except SubmissionError as error:
        is_worded = kind in (".zip", ".ipynb")
        cause = error.cause.replace(path.name, name) if is_worded else _NO_CODE().text(language)
        return {"refusal": cause if cause.startswith(name) else f"{name}: {cause}"}
    main, *others = tabs = names_of(exercise)
    files = {_tab(each.file, exercise): each.text for each in submission.helpers}
    for unknown in sorted(files.keys() - others):
        why = _NO_PLACE(name=unknown, listed=", ".join(tabs)) if others else _SEVERAL()
        return {"refusal": f"{name}: {why.text(language)}"}
    data = {_tab(each.name, exercise): each.content for each in submission.files}
    files |= {tab: decode_text(data[tab]) for tab in others if b"\0" not in data.get(tab, b"\0")}
    return {"code": submission.main.text, "files": files | {main: submission.main.text}}


def _tab(name: str, exercise: Exercise) -> str:
    """A submission's names are relative to its main file."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(names_of(exercise)[0]), name))


def _empty_folder() -> None:
    _FOLDER.mkdir(exist_ok=True)
    scratch.clear(str(_FOLDER))
