"""Every hand-in, with its files."""

import hashlib
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.core.files import MIB
from grader.core.phrase import Sentence
from grader.course.identity.names import numbers_in
from grader.course.records import HandIn, Student
from grader.course.store.database import Store, now
from grader.course.store.people import student_from_json, student_to_json
from grader.formats.stored_result import as_data, from_data
from grader.formats.submission import archives, items
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.notebook import MAX_NOTEBOOK
from grader.formats.submission.project import MAX_DATA_BYTES

MAX_BYTES = 64 * MIB  # of one hand-in


class FileSign(NamedTuple):
    """Equal in two hand-ins only if the file is the same."""

    path: tuple[str, ...]
    content: object


class Stored(NamedTuple):
    id: int
    assignment: str
    sender: Student
    source: str
    label: str
    digest: str
    run: int  # that last read it as new
    upload: int  # Canvas's id for its last file
    submitted: str
    listed: str
    is_late: bool
    is_doubtful: bool  # whose it is
    notes: tuple[Sentence, ...]
    read_at: str
    owners: tuple[int, ...]
    files: frozenset[FileSign] = frozenset()  # only from `with_files`

    @property
    def time(self) -> str:
        return self.submitted or self.listed

    @property
    def full_name(self) -> str:
        """With that of its download."""
        return "/".join(filter(None, (Path(self.source).name, self.sender.place, self.sender.name)))

    @property
    def is_by_name_alone(self) -> bool:
        return not (self.sender.platform or numbers_in(self.sender.name))

    def is_elsewhere_than(self, listed: Student) -> bool:
        """Whether it came in another Moodle assignment than that row. A group has its own id."""
        is_comparable = self.sender.platform == listed.platform == "moodle" and not self.owners[1:]
        return is_comparable and self.sender.platform_id != listed.platform_id

    @property
    def origin(self) -> tuple[object, ...]:
        """The same for all attempts that come from one sender."""
        return self.assignment, self.sender.name, self.sender.platform_id, self.sender.place


class _File(NamedTuple):
    item: FileItem
    is_replaced: bool
    data: bytes | None = None
    refusal: Sentence | None = None

    @property
    def digest(self) -> str:
        return "" if self.data is None else hashlib.sha256(self.data).hexdigest()


def all_of(store: Store, assignment: str | None = None) -> list[Stored]:
    where = "WHERE assignment = coalesce(?, assignment)"
    owners = defaultdict(list)
    joined = f"SELECT hand_in, student FROM owners JOIN hand_ins ON id = hand_in {where}"
    for hand_in, student in store.execute(joined, (assignment,)):
        owners[hand_in].append(student)
    rows = store.execute(f"SELECT * FROM hand_ins {where} ORDER BY id", (assignment,))
    found = (
        (id, name, student_from_json(who), *rest, _notes(notes), at, (*owners[id],))
        for id, name, who, *rest, notes, at in rows
    )
    return [Stored._make((*each, frozenset())) for each in found]


def with_files(store: Store, hand_in: Stored) -> Stored:
    query = "SELECT path, content FROM files WHERE hand_in = ? AND NOT is_replaced"
    rows = store.execute(query, (hand_in.id,))
    signs = (FileSign(tuple(json.loads(path)), kept or hand_in.digest) for path, kept in rows)
    return hand_in._replace(files=frozenset(signs))


def digest_of(hand_in: HandIn) -> str:
    return _digest(_read(hand_in))


def add(store: Store, assignment: str, source: str, run: int, hand_in: HandIn) -> int:
    files = list(_read(hand_in))
    upload = max((each.order for each in hand_in.files), default=0)
    id = store.execute(
        "INSERT INTO hand_ins (assignment, sender, source, label, digest, run, upload, submitted, "
        "is_late, notes, read_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(assignment, student_to_json(hand_in.student), source, hand_in.label, _digest(files)),
            *(run, upload, hand_in.submitted, hand_in.is_late, json.dumps(as_data(hand_in.notes))),
            now(),
        ),
    ).lastrowid
    for file in files:
        if file.data is not None:
            insert = "INSERT OR IGNORE INTO contents (digest, data) VALUES (?, ?)"
            store.execute(insert, (file.digest, zlib.compress(file.data, 1)))
        refusal = file.refusal and json.dumps(as_data(file.refusal))
        store.execute(
            "INSERT INTO files VALUES (?, ?, ?, ?, (SELECT id FROM contents WHERE digest = ?), ?)",
            (
                id,
                json.dumps(file.item.path),
                file.item.order,
                file.is_replaced,
                file.digest,
                refusal,
            ),
        )
    return id or 0


def update(store: Store, id: int, **columns: object) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    store.execute(f"UPDATE hand_ins SET {changes} WHERE id = ?", (*columns.values(), id))


def set_listed(store: Store, times: Mapping[int, str]) -> None:
    for id, time in times.items():
        update(store, id, listed=time)


def set_owners(store: Store, id: int, students: Iterable[int], *, is_doubtful: bool) -> None:
    store.execute("DELETE FROM owners WHERE hand_in = ?", (id,))
    store.executemany("INSERT INTO owners VALUES (?, ?)", ((id, each) for each in students))
    update(store, id, is_doubtful=is_doubtful)


def files_of(store: Store, id: int, *, with_replaced: bool = False) -> list[FileItem]:
    query = (
        "SELECT path, upload, data, refusal FROM files LEFT JOIN contents ON content = id "
        "WHERE hand_in = ? AND is_replaced <= ? ORDER BY files.rowid"
    )
    found = []
    for path, upload, data, refusal in store.execute(query, (id, with_replaced)).fetchall():
        place = tuple(json.loads(path))
        if refusal:
            found.append(items.refused(place, from_data(json.loads(refusal))))
        else:
            found.append(
                FileItem(place, partial(_start_of, data and zlib.decompress(data)), upload)
            )
    return found


def _start_of(data: bytes | None, limit: int) -> bytes:
    """A file that was too large to keep is past any limit that its reader has."""
    return bytes(limit) if data is None else data[:limit]


def _read(hand_in: HandIn) -> Iterator[_File]:
    """Code first, so that it is never what does not fit."""
    files = [(item, False) for item in archives.unpacked(hand_in.files)]
    files += [(item, True) for item in hand_in.replaced]
    left = MAX_BYTES
    for item, is_replaced in sorted(
        files, key=lambda each: each[0].suffix not in (".py", ".ipynb")
    ):
        limit = min(MAX_NOTEBOOK if item.suffix == ".ipynb" else MAX_DATA_BYTES, left)
        try:
            data = item.read(limit + 1)
        except Refusal as refusal:
            yield _File(item, is_replaced, refusal=refusal.reason)
        else:
            if fits := len(data) <= limit:
                left -= len(data)
            yield _File(item, is_replaced, data if fits else None)


def _digest(files: Iterable[_File]) -> str:
    listed = sorted((f.item.path, f.item.order, f.is_replaced, f.digest) for f in files)
    return hashlib.sha256(ascii(listed).encode()).hexdigest()[:32]


def _notes(text: str) -> tuple[Sentence, ...]:
    return () if text == "[]" else tuple(from_data(json.loads(text)))
