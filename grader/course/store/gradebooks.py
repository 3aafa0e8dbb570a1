"""Which files are gradebooks just as they were written."""

import hashlib

from grader.course.store.database import Store


def is_written(store: Store, data: bytes) -> bool:
    query = "SELECT 1 FROM gradebooks WHERE digest = ?"
    return bool(store.execute(query, (_digest(data),)).fetchall())


def add(store: Store, data: bytes) -> None:
    store.execute("INSERT OR IGNORE INTO gradebooks VALUES (?)", (_digest(data),))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
