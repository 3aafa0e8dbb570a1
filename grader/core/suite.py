"""A teacher's pytest and unittest files, and the tests in them."""

import posixpath
import re
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256

from grader.core.record import Record
from grader.core.script import DataFile


class Suite(Record):
    """What one run of pytest gets. A name is a path from the spec's folder."""

    tests: tuple[str, ...]  # the files to collect
    code: tuple[DataFile, ...]  # those, each conftest.py, and what they import; in UTF-8
    data: tuple[DataFile, ...] = ()
    configuration: str = ""  # one of the data files

    @cached_property
    def digest(self) -> str:
        """Of its code."""
        files = sorted((each.name, each.content) for each in self.code)
        return sha256(ascii(files).encode()).hexdigest()[:32]

    @cached_property
    def fingerprint(self) -> str:
        """Of all of it. Each of its cases holds it, and must not have it read again."""
        data = [(each.name, sha256(each.content).digest()) for each in self.data]
        return sha256(
            ascii((self.digest, self.tests, self.configuration, data)).encode()
        ).hexdigest()

    def __repr__(self) -> str:
        return f"Suite({self.fingerprint})"

    def may_use(self, submit: Sequence[str]) -> bool:
        """Whether its code names any of these files, or Python files in general."""
        names = {re.escape(part) for each in modules_of(submit, "") for part in each.split(".")}
        sign = re.compile(r"""[*'"]\.py\b|""" + rf"\b({'|'.join(names)})\b")
        return any(sign.search(each.text) for each in self.code)

    def text_of(self, name: str) -> str:
        return next((each.text for each in self.code if each.name == name), "")


class Selection(Record):
    """One entry under `pytest:`. Only pytest can tell which tests that are."""

    suite: Suite
    files: tuple[str, ...]
    within: str = ""  # the rest of a node id, after the file
    hidden: bool = False
    folders: tuple[str, ...] = ()  # the spec's; and for a hidden one, then the public one
    origin: tuple[str, int] = ("", 0)


class Item(Record):
    """One test, as pytest collects it."""

    node: str  # its node id
    variant: int = 0  # which of its function's parameter sets it has
    position: int = 0  # in the order in which they run
    file: str = ""  # this and the line are those of its function
    line: int = 0
    title: str = ""  # the first line of its docstring
    # The rest is set by the decorators of gradescope-utils.
    weight: float | None = None
    number: str = ""
    visibility: str = "visible"

    @property
    def is_hidden(self) -> bool:
        return self.visibility != "visible"


class Test(Record):
    suite: Suite
    item: Item
    allowed: tuple[str, ...] = ()  # of `tampered` and `impostor`, what the teacher's own code does


class Version(Record):
    """A solution that a student's tests are tried on."""

    compiled: tuple[tuple[str, bytes], ...]  # by path
    functions: tuple[str, ...] = ()  # if it is wrong: one of these has the mistake


def modules_of(files: Sequence[str], main: str) -> tuple[str, ...]:
    """By which tests may import files of `submit`: from the top, or from beside the main one."""
    stems = [posixpath.splitext(name)[0] for name in files if name.endswith((".py", ".ipynb"))]
    stems += [stem.removeprefix(posixpath.dirname(main) + "/") for stem in stems]
    return tuple({stem.removesuffix("/__init__").replace("/", "."): None for stem in stems})
