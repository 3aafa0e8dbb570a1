"""A solution that is written as a unified diff against another one.

A hunk is found by its lines, and not by the numbers above it: the libraries insist on those, and
they are off once a teacher has edited the diff or the solution.
"""

import re
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import SpecError
from grader.core.files import MIB, read_text


class _Hunk(NamedTuple):
    line: int  # in the diff
    start: int  # in the base, as it was when the diff was made; from 0
    lines: list[str]


def apply_diff(path: Path, folder: Path) -> tuple[Path, str]:
    """The file in the folder that the diff is against, and its text with the changes made."""
    text = re.sub(r"\x1b\[[\d;]*m", "", read_text(path, MIB, SpecError))  # without git's colours
    if (header := re.search(r"(?m)^--- ([^\t\n]+).*\n\+\+\+ .*", text)) is None:
        message = "a diff needs `--- solution.py` and `+++ NAME`, as `diff -u` writes"
        raise SpecError(message, path, 1)
    first = text.count("\n", 0, header.start()) + 1
    if re.search(r"(?m)^--- .*\.py.*\n\+\+\+ .*\n@@", text[header.end() :]):
        raise SpecError("this diff changes several files; keep one", path, first)
    # Whichever folder the diff was made from, its path ends in the file's name.
    *_, parent, name = "", *re.split(r"[/\\]+", _unquoted(header[1].strip()))
    beside, in_right = folder / name, folder / "right" / name
    places = (in_right, beside) if parent == "right" else (beside, in_right)
    base = next(filter(Path.is_file, places), None)
    if base is None or base.suffix != ".py":
        message = f"there is no {name}; the first file must be solution.py or one in right/"
        raise SpecError(message, path, first)
    lines = read_text(base, MIB, SpecError).removesuffix("\n").split("\n")
    changed: list[str] = []
    done = 0
    for hunk in _hunks(text[header.end() :], path, first + 1):
        old = [line[1:].rstrip() for line in hunk.lines if line[0] != "+"]
        starts = range(done, len(lines) + 1)
        fits = [n for n in starts if [*map(str.rstrip, lines[n : n + len(old)])] == old]
        fits = [hunk.start] if hunk.start in fits else fits
        if len(fits) != 1:
            cause = "fit in several places of" if fits else "are not in"
            message = f"these lines {cause} {base.name}; make the diff again"
            raise SpecError(message, path, hunk.line)
        changed += lines[done : fits[0]] + [line[1:] for line in hunk.lines if line[0] != "-"]
        done = fits[0] + len(old)
    return base, "\n".join([*changed, *lines[done:], ""])


def _unquoted(name: str) -> str:
    """diff and git write an unusual name as a string in C, with its bytes in octal."""
    if not name.startswith('"'):
        return name
    spelled = name.strip('"').encode()
    raw = re.sub(rb"\\([0-3][0-7]{2})", lambda n: bytes([int(n[1], 8)]), spelled)
    return raw.decode(errors="replace")


def _hunks(text: str, path: Path, first: int) -> list[_Hunk]:
    hunks: list[_Hunk] = []
    for number, line in enumerate(text.rstrip().split("\n"), first):
        if found := re.match(r"@@(?: -(\d{1,9})(,0\b)?)?", line):
            hunks.append(_Hunk(number, int(found[1] or 0) - (not found[2]), []))
        elif hunks and line[:1] in ("", " ", "-", "+"):
            hunks[-1].lines.append(line or " ")  # editors strip the space off a blank line
        elif line.strip() and not line.startswith("\\"):  # "\ No newline at end of file"
            message = (
                "a change starts with a line `@@`, and each line below it with a space, - or +"
            )
            raise SpecError(message, path, number)
    if not any(line[0] != " " for hunk in hunks for line in hunk.lines):
        raise SpecError("this diff changes nothing", path, first)
    return hunks
