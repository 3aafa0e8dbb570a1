"""The secrets in the links to the marking app. They are kept, so that a link outlives a restart."""

import secrets

from grader.course.store.database import Store


def secret_of(store: Store, name: str) -> str:
    store.execute("INSERT OR IGNORE INTO markers VALUES (?, ?)", (name, secrets.token_urlsafe(24)))
    return str(store.execute("SELECT secret FROM markers WHERE name = ?", (name,)).fetchone()[0])


def forget_all(store: Store) -> None:
    store.execute("DELETE FROM markers")
