"""From what a teacher downloaded to a list of students with their files."""

import io
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.course import platforms
from grader.course.layout import Layout
from grader.course.records import HandIn, Student
from grader.formats.submission import archives, items
from grader.formats.submission.choice import is_solution, text_of
from grader.formats.submission.items import Item, Refusal


class Intake(NamedTuple):
    hand_ins: list[HandIn]
    unused: list[str]  # files that are nobody's work


def take_in(sources: Sequence[Path], exercise: Exercise, skip: Collection[Path]) -> Intake:
    layout, claimed = Layout(exercise), []
    found: list[HandIn] = []
    for source in dict.fromkeys(sources):
        files, name = _list(source, skip, is_alone=len(sources) == 1)
        named, rest = platforms.claim_by_dodona_info(files)
        named, rest = (named, rest) if named else platforms.claim_files(files)
        claimed += named
        if rest:
            found += layout.hand_ins(rest, name)
    uploaded = (_without_replaced_uploads(each, exercise) for each in platforms.hand_ins(claimed))
    found = [*uploaded, *map(_with_attempts_in_order, found)]
    if not found:
        raise UsageError("there are no submissions here", sources[0])
    return Intake(_labelled(found), layout.unused)


def _list(source: Path, skip: Collection[Path], *, is_alone: bool) -> tuple[list[Item], str]:
    """The files of one source, and whose they are if they are all one student's."""
    folder = source.resolve() if source.is_dir() else source.resolve().parent
    if source.is_dir():
        files = list(items.list_folder(source, skip))
    elif not source.exists():
        raise UsageError("there is no such file or folder", source)
    elif source.suffix.lower() != ".zip" or platforms.claim(source.name):
        files = [items.on_disk(source)]
    else:
        return _list_zip(source, is_alone=is_alone), items.on_disk(source).stem
    return _unwrapped(files), items.on_disk(folder).path[0]


def _list_zip(source: Path, *, is_alone: bool) -> list[Item]:
    try:
        return _unwrapped(archives.list_download(source, source.name))
    except Refusal as refusal:
        if is_alone:
            raise UsageError(refusal.cause) from None
        return [items.refused((source.name,), refusal.reason)]


def _unwrapped(files: list[Item]) -> list[Item]:
    """Open a platform's download that lies in a folder, or in another zip."""
    found = []
    few = sum(item.suffix == ".zip" for item in files) <= 10
    for item in files:
        inside: list[Item] = []
        if few and item.suffix == ".zip" and not any(map(platforms.claim, item.path)):
            with suppress(Refusal):  # it is then one student's, and will be refused as such
                data = io.BytesIO(item.content(archives.MAX_STUDENT_ZIP))
                inside = archives.list_download(data, item.name)
        found += inside if platforms.claim_files(inside)[0] else [item]
    return found


def _without_replaced_uploads(hand_in: HandIn, exercise: Exercise) -> HandIn:
    """Canvas calls a file that is handed in again `mine-1.py`, but so might a student."""
    if hand_in.student.platform != "canvas" or len(hand_in.files) < 2:
        return hand_in
    versions: dict[str, list[Item]] = {}
    for item in sorted(hand_in.files, key=lambda each: each.order):
        if is_solution(text_of(item), exercise):
            versions.setdefault(re.sub(r"-\d+(\.\w+)$", r"\1", item.name), []).append(item)
    earlier = [item for each in versions.values() for item in each[:-1]]
    return hand_in._replace(
        files=[item for item in hand_in.files if item not in earlier],
        notes=(*hand_in.notes, *[platforms.LAST_ATTEMPT(count=len(earlier) + 1)] * bool(earlier)),
    )


def _with_attempts_in_order(hand_in: HandIn) -> HandIn:
    """Dodona calls attempts `1234.py`, in a folder for each student and exercise."""
    attempts = [item for item in hand_in.files if item.stem.isdecimal() and item.suffix == ".py"]
    if len(attempts) < 2:
        return hand_in
    latest = {item.path[:-1]: item for item in sorted(attempts, key=lambda each: int(each.stem))}
    earlier = {item.path for item in attempts} - {item.path for item in latest.values()}
    most = max(Counter(item.path[:-1] for item in attempts).values())
    return hand_in._replace(
        files=[item for item in hand_in.files if item.path not in earlier],
        notes=(*hand_in.notes, *[platforms.LAST_ATTEMPT(count=most)] * (most > 1)),
    )


def _labelled(found: list[HandIn]) -> list[HandIn]:
    """In order of name, and so that two students with one name stay two students."""
    found = sorted(found, key=lambda each: _natural(each.student))
    namesakes = Counter(each.student.name.casefold() for each in found)
    taken = {name for name, count in namesakes.items() if count == 1}
    labelled = []
    for each in found:
        label, number = each.student.name, 0
        if namesakes[label.casefold()] > 1:
            label = f"{label} ({each.student.platform_id})" if each.student.platform_id else label
            while label.casefold() in taken:
                number += 1
                label = f"{each.student.name} ({number + 1})"
            taken.add(label.casefold())
        labelled.append(each._replace(student=each.student._replace(label=label)))
    return labelled


def _natural(student: Student) -> tuple[str, str]:
    return re.sub(r"\d+", lambda n: n[0].zfill(12), student.name.casefold()), student.platform_id
