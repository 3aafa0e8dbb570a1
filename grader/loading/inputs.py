"""Valid input for functions, methods and programs, drawn in the sandbox by `strategy_harness`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.observation import Returned, Skipped
from grader.core.script import Action, Limits, Reads, Script
from grader.core.submission import Source, Submission
from grader.formats.submission.reader import read_teachers
from grader.sandbox.sandbox import Sandbox
from grader.values import show
from grader.values.kinds.opaque import Opaque
from grader.values.literal import is_writable
from grader.values.table import Table

Key = tuple[str, ...]  # see `strategy_harness`
STDIN = ("STDIN",)
EXPECTED = (
    'it must define CALLS = {"function": st.tuples(...)}, '
    'CLASSES = {"Class": {"method": st.tuples(...)}}, STDIN, or FILES = {"name": st.lists(...)}'
)

_LIMITS = Limits(time=120, memory=1024, total=120)
_DATA_FILE = r"(\w[\w .-]*/)*\w[\w .-]*(?<!\.py)"
_SIZE_LIMIT = 16 * 1024 * 1024


class AsSource(Opaque):
    """An argument that is no literal, but whose `text` makes it: `Point(1, 2)`, or a variable."""


class Input(NamedTuple):
    value: Any  # a tuple of arguments, or a program's input
    text: str  # as it is written between brackets, or typed
    path: tuple[str, ...] = ()  # how it was drawn and then shrunk
    reads: Reads = ()

    @property
    def size(self) -> tuple[int, str]:
        whole = self.text + (repr(self.reads) if self.reads else "")
        return len(whole), whole


class Contents(NamedTuple):
    functions: dict[str, str]  # each with the first that has the same strategy
    classes: dict[str, dict[str, bool]]  # False for a member that is to be left out
    has_stdin: bool
    files: list[str]
    samples: int  # drawn cases to add for each, beyond those that kill a mutant


def arguments(*values: object) -> Input:
    return Input(values, ", ".join(map(show, values)))


def names_file(code: str, name: str) -> bool:
    return re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w.-])", code) is not None


class Strategies:
    def __init__(self, path: Path, sources: Sequence[Source], packages: tuple[str, ...]) -> None:
        """The sources are `inputs.py`, and what it imports."""
        self.path, self.text = path, sources[0].text
        self._packages = (*packages, "hypothesis")
        own = [each.file.removesuffix(".py").replace("/", ".") for each in sources[1:]]
        text = Path(__file__).with_name("strategy_harness.py").read_text("utf-8")
        harness = Source(file="<harness>", text=f"{text}\nHARNESS = Harness({own!r})\n")
        self._drawn: tuple[object, list[Any]] = None, []  # functions may share a strategy
        self._code = Submission(main=harness, helpers=tuple(sources))

    def warm_up(self, sandbox: Sandbox) -> None:
        sandbox.warm_up(self._packages)

    def contents(self, sandbox: Sandbox) -> Contents:
        found = self._ask(sandbox, "contents()")
        if found:
            functions, classes, _, files, samples = contents = Contents(**found)
            if type(samples) is not int or samples < 0:
                raise SpecError("SAMPLES must be a whole number, such as 10", self.path)
            for name in (each for each in files if not re.fullmatch(_DATA_FILE, str(each))):
                raise SpecError(f"FILES needs the name of a data file, not {name!r}", self.path)
            names = (*functions, *classes, *files, *(n for each in classes.values() for n in each))
            if all(type(each) is str for each in names):
                return contents
        raise SpecError(EXPECTED, self.path, 1)

    def draw(self, sandbox: Sandbox, key: Key, count: int, code: str = "") -> list[Input]:
        """Distinct inputs, the smallest first. They are the same on every run.

        Each has those of FILES that it names, or that the `code` which it is for does.
        """
        if self._drawn[0] != (key, count):
            self._drawn = (key, count), self._ask(sandbox, f"draw({key!r}, {count})")
        return self._distinct(key, self._drawn[1], (), code)

    def simpler(
        self, sandbox: Sandbox, key: Key, count: int, than: Input, code: str = ""
    ) -> list[Input]:
        """They come from the strategy too, so they are as valid as the one that was drawn."""
        near = self._ask(sandbox, f"near({key!r}, {count}, {list(than.path)!r})")
        return [
            each for each in self._distinct(key, near, than.path, code) if each.size < than.size
        ]

    def _distinct(
        self, key: Key, drawn: list[Any], path: tuple[str, ...], code: str
    ) -> list[Input]:
        read, found = self._typed if key == STDIN else self._arguments, []
        for mark, (value, files) in {mark: both for both, mark in drawn}.items():
            if given := read(key, value):
                named = (each for each in files if names_file(f"{given.text} {code}", each))
                reads = tuple((name, self._file(name, files[name])) for name in named)
                found.append(given._replace(path=(*path, mark), reads=reads))
        return sorted({each.size: each for each in reversed(found)}.values(), key=lambda n: n.size)

    def _arguments(self, key: Key, value: object) -> Input | None:
        if type(value) is not tuple or _holds(value, lambda each: type(each) is Opaque):
            raise SpecError(
                f"the strategy for `{'.'.join(key[1:])}` must give a tuple of arguments that can "
                f"be written as literals, as st.tuples(...) does; it gave {show(value)[:100]}",
                self.path,
            )
        return None if _holds(value, _is_unwritable) else arguments(*_with_sources(value))

    def _typed(self, key: Key, value: Any) -> Input:
        text = "" if value is None else self._lines("STDIN", value)
        return Input(text, text)

    def _file(self, name: str, value: Any) -> str | None:
        """A text is taken as it is, so that it may lack its last line break."""
        return value if type(value) in (str, type(None)) else self._lines(f"FILES[{name!r}]", value)

    def _lines(self, strategy: str, value: Any) -> str:
        lines = value if type(value) in (list, tuple) else [value]
        if not all(type(each) in (str, int, float) for each in lines):
            cause = f"must give a text, or a list of lines; it gave {show(value)[:100]}"
            raise SpecError(f"{strategy} {cause}", self.path)
        return "".join(str(each).removesuffix("\n") + "\n" for each in lines)

    def _ask(self, sandbox: Sandbox, call: str) -> Any:
        action = Action(kind="call", text=f"HARNESS.{call}", size_limit=_SIZE_LIMIT)
        seen = sandbox.run(
            self._code, [Script(actions=(action,))], _LIMITS, packages=self._packages
        )
        (run,) = seen.runs
        for each in filter(None, (seen.loading, None if isinstance(run, Skipped) else run[0])):
            if not isinstance(outcome := each.outcome, Returned):
                lines = [place.line for place in outcome.traceback if place.file == self.path.name]
                cause = getattr(outcome, "reason", "") or f"{outcome.type}: {outcome.message}"  # type: ignore[union-attr]
                raise SpecError(f"can't draw inputs: {cause[:300]}", self.path, (lines or [0])[-1])
        assert isinstance(outcome, Returned)
        return outcome.value


def read_strategies(folder: Path, exercise: Exercise) -> Strategies | None:
    path = folder / "inputs.py"
    if not path.is_file():
        return None
    packages = (*exercise.packages, "hypothesis")
    inputs = read_teachers(path, replace(exercise, packages=packages, submit=()))
    return Strategies(path, inputs.sources, exercise.packages)


def _with_sources(value: Any) -> Any:
    match value:
        case ("\0source", str(name)):
            return AsSource(name, name)
        case ("\0source", str(name), given, named):
            parts = [*map(show, _with_sources(given))]
            parts += (f"{key}={show(each)}" for key, each in _with_sources(named))
            return AsSource(name, f"{name}({', '.join(parts)})")
    if type(value) is dict:
        return dict(_with_sources(list(value.items())))
    is_collection = type(value) in (list, tuple, set, frozenset)
    return type(value)(map(_with_sources, value)) if is_collection else value


def _is_unwritable(value: Any) -> bool:
    """`nan`, `inf` and a very long number can't be written as literals, nor a large table."""
    if isinstance(value, Table):
        return not is_writable(value)
    is_odd = type(value) in (float, complex) or (type(value) is int and abs(value) > 10**100)
    return is_odd and bool(re.search("[n<]", show(value)))


def _holds(value: Any, test: Callable[[Any], bool]) -> bool:
    if type(value) is dict:
        value = list(value.items())
    if type(value) in (list, tuple, set, frozenset):
        return any(_holds(each, test) for each in value)
    return test(value)
