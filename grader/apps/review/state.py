"""What the app keeps between requests. All of it can be worked out again from the store."""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path

from grader.apps.review import background
from grader.apps.review.background import BackgroundJob, Published, RunOptions
from grader.core.errors import GraderError
from grader.core.phrase import Language
from grader.course.alike.analysis import Analysis, material_of
from grader.course.outputs.mistakes import Occurrence, common_mistakes, stored_occurrences
from grader.course.overview import Overview, overview_of
from grader.course.records import CommonMistake
from grader.course.store import assignments, history
from grader.course.store.database import Store, open_store, transaction
from grader.course.store.runs import Call

_WATCH_SECONDS = 1
_PRESENT_SECONDS = 600  # for so long, a marker is taken to be with the student they last opened


class AppState:
    def __init__(self, path: Path, first: str | None, language: Language) -> None:
        """`first` is the assignment to start with."""
        self.path, self.first, self.language = path.resolve(), first, language
        self.publishing: dict[str, BackgroundJob[Published]] = {}
        self._overviews: dict[str, Overview] = {}
        self._analyses: dict[str, BackgroundJob[Analysis]] = {}
        self._presence: dict[str, tuple[str, int, float]] = {}
        self._lock = threading.Lock()
        self._occurrences = lru_cache(maxsize=4096)(self._read_occurrences)

    @contextmanager
    def store(self, *, writes: bool = False) -> Iterator[Store]:
        with open_store(self.path, is_checked=True) as store, transaction(store, writes=writes):
            # SQLite takes its lock at the first read. Wait for it here, before our own is held.
            history.last_id(store)
            yield store

    def overview(self, store: Store, name: str) -> Overview:
        """Never call it after a write that is not yet committed."""
        with self._lock:
            self._overviews[name] = found = overview_of(store, name, self._overviews.get(name))
        return found

    def prepare(self) -> None:
        """Read the whole term now, so that no page waits for it."""
        self._read_all()
        # Otherwise the garbage collector would go through all that now and then, during a request.
        gc.freeze()
        gc.set_threshold(5_000, 10, 100)

    def watch(self) -> None:
        """For a thread: read the term again when the store has changed and has come to rest."""
        read = seen = self._changed_at()
        while True:
            time.sleep(_WATCH_SECONDS)
            before, seen = seen, self._changed_at()
            if before == seen != read:
                read = seen
                self._read_all()

    def _changed_at(self) -> int:
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return 0

    def _read_all(self) -> None:
        with suppress(GraderError):  # a page will say what is wrong
            with self.store() as store:
                names = list(assignments.stored(store))
            for name in names:
                earlier = self._overviews.get(name)
                with self.store() as store:
                    overview = self.overview(store, name)
                if not earlier or earlier.groundwork is not overview.groundwork:
                    self.mistakes(overview)

    def mistakes(self, overview: Overview) -> list[CommonMistake]:
        return common_mistakes(overview.work, list(overview.rows.values()), self._occurrences)

    def analysis(self, overview: Overview) -> BackgroundJob[Analysis]:
        """It starts anew if the results have changed."""
        name, material = overview.assignment.name, material_of(overview)
        with self._lock:
            if name not in self._analyses or self._analyses[name].task != material:
                self._analyses[name] = BackgroundJob(
                    partial(background.find_alike, self.path), material
                )
            return self._analyses[name]

    def forget_analysis(self, name: str) -> None:
        self._analyses.pop(name, None)

    def publish(self, overview: Overview) -> None:
        name = overview.assignment.name
        with self._lock:
            if name not in self.publishing or not self.publishing[name].is_alive():
                self.publishing[name] = BackgroundJob(
                    background.publish, self.run_options(overview)
                )

    def run_options(self, overview: Overview) -> RunOptions:
        assignment, run = overview.assignment, overview.last_run
        usual = Call(assignment.name, f"feedback/{assignment.name}", str(Path.cwd()))
        return RunOptions(
            self.path, run.call if run else usual, assignment.language, assignment.is_public
        )

    def note_presence(self, marker: str, name: str, student: int) -> None:
        self._presence[marker] = name, student, time.monotonic()

    def others_at(self, marker: str, overview: Overview) -> dict[int, str]:
        """For each student whose work another marker has open, who that is."""
        since = time.monotonic() - _PRESENT_SECONDS
        others = ((who, *at) for who, at in self._presence.copy().items() if who != marker)
        return {
            id: who
            for who, where, student, then in others
            if where == overview.assignment.name and then > since and student in overview.standings
            for id in (student, *(each.who.id for each in overview.team_of(student)))
        }

    def _read_occurrences(self, result: int) -> list[Occurrence]:
        with open_store(self.path, is_checked=True) as store:
            return stored_occurrences(store, result)
