"""Open the store, and change it whole or not at all."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timezone
from pathlib import Path

from grader.core.errors import UsageError, raise_if_machines
from grader.course.store.schema import APPLICATION_ID, STEPS

NAME = "grades.sqlite"
_WAIT_SECONDS = 120  # for another run's transaction
_SQLITE = b"SQLite format 3\0"
_DAMAGED = "this store is damaged, and is left as it is; put a backup in its place"

Store = sqlite3.Connection
ERRORS = (sqlite3.Error, zlib.error)  # which `open_store` explains


@contextmanager
def open_store(
    path: Path,
    *,
    create: bool = False,
    is_checked: bool = False,
    steps: Sequence[Sequence[str]] = STEPS,
) -> Iterator[Store]:
    """If this process has opened it before, it `is_checked`, and the checks are left out.

    They read the whole file; and closing it would drop the locks of every other thread.
    """
    if not os.path.lexists(path) and create:
        _create(path)
    if not (is_checked and os.path.isfile(path)):
        _require_ours(path, len(steps))
    try:
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as store:
            store.execute("PRAGMA secure_delete = ON")
            if not is_checked and store.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise UsageError(_DAMAGED, path)
            with _up_to_date(store, steps, path) as current:
                current.execute("PRAGMA foreign_keys = ON")
                yield current
    except sqlite3.OperationalError as error:
        if "no such" in str(error) or "syntax" in str(error):
            raise UsageError(f"{_DAMAGED} ({error})", path) from None
        cause = "another run keeps it busy" if "locked" in str(error) else str(error)
        raise UsageError(f"can't write this store: {cause}; no mark is lost", path) from None
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except (sqlite3.DatabaseError, zlib.error, json.JSONDecodeError):
        raise UsageError(_DAMAGED, path) from None


@contextmanager
def transaction(store: Store, *, writes: bool = True) -> Iterator[None]:
    """One that writes waits for its turn first, so what it reads stays true."""
    store.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
    try:
        yield
        store.execute("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):  # SQLite has then done so itself, or will on the next use
            store.execute("ROLLBACK")
        raise


def is_store(start: bytes) -> bool:
    """By the first bytes of a file."""
    return start.startswith(_SQLITE) and start[68:72] == APPLICATION_ID.to_bytes(4, "big")


def path_of(store: Store) -> Path:
    return Path(store.execute("PRAGMA database_list").fetchall()[0][2])


def own_files(path: Path) -> list[Path]:
    return [(whole := path.resolve()), whole.with_name(f"{whole.name}-journal")]


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


def _create(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _keep_out_of_git(path)
        path.touch(0o600)
    except OSError as error:
        raise_if_machines(error)
        raise UsageError(f"can't write this store: {error.strerror}", path) from None


def _keep_out_of_git(path: Path) -> None:
    ignore = path.with_name(".gitignore")
    escaped = b"".join(
        (b"\\" if c in b"\\*?[ " else b"") + bytes([c]) for c in os.fsencode(path.name)
    )
    present = ignore.read_bytes() if ignore.exists() else b""
    if escaped + b"*" not in (line.strip().lstrip(b"/") for line in present.splitlines()):
        with ignore.open("ab") as file:
            file.write((b"\n" if present[-1:] not in b"\n" else b"") + b"/" + escaped + b"*\n")


def other_stores(path: Path) -> list[Path]:
    """Those in the default output folders beside this one."""
    return sorted(path.parent.glob(f"feedback/*/{NAME}"))


def _require_ours(path: Path, newest: int) -> None:
    """By its header, since SQLite itself may write to a file that it opens."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        others = other_stores(path)
        advice = f"name {others[0]} or another" if others else "grade first, or name it"
        raise UsageError(f"there is no store here; {advice} with --store", path) from None
    except OSError as error:
        raise_if_machines(error)
        raise UsageError(f"can't read this store: {error.strerror}", path) from None
    if header.startswith(_SQLITE):
        _require_known(int.from_bytes(header[60:64], "big"), newest, path)
    is_unfinished = os.path.exists(f"{path}-journal")  # a killed run may have been making it
    if header and not is_store(header) and not is_unfinished:
        cause = "this is no store of the grader's, or it is damaged; it is left as it is"
        raise UsageError(cause, path)


def _require_known(version: int, newest: int, path: Path) -> None:
    if version > newest:
        cause = f"a newer grader wrote this store (version {version}); upgrade to use it"
        raise UsageError(cause, path)


@contextmanager
def _up_to_date(store: Store, steps: Sequence[Sequence[str]], path: Path) -> Iterator[Store]:
    """An older store that can only be read is upgraded in memory, and can still only be read."""
    try:
        _migrate(store, steps, path)
    except sqlite3.OperationalError as error:
        if "readonly" not in str(error):
            raise
    else:
        yield store
        return
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        store.backup(copy)
        _migrate(copy, steps, path)
        copy.execute("PRAGMA query_only = ON")
        yield copy


def _migrate(store: Store, steps: Sequence[Sequence[str]], path: Path) -> None:
    def version() -> int:
        return int(store.execute("PRAGMA user_version").fetchone()[0])

    if version() == len(steps):
        return
    with transaction(store):
        _require_known(version(), len(steps), path)  # another run may have been first
        for step in steps[version() :]:
            for statement in step:
                store.execute(statement)
        store.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        store.execute(f"PRAGMA user_version = {len(steps)}")
