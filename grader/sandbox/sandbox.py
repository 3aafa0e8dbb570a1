"""The way into the sandbox."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grader.core.errors import SandboxError

TYPE_CHECKING = False  # `typing` itself would hold the server's start up
if TYPE_CHECKING:
    from grader.core.model import Case
    from grader.sandbox.jobs import PackedCase
    from grader.sandbox.platforms.interface import Launcher

if sys.platform == "win32":
    from grader.sandbox.platforms.windows import Spawner as NativeLauncher
else:
    from grader.sandbox.platforms.posix import ForkServer as NativeLauncher


class Sandbox:
    """Keeps launchers warm. Open it early: the server starts while the caller loads the rest."""

    def __init__(
        self, seed: int = 0, launch: Callable[[str, int], Launcher] = NativeLauncher
    ) -> None:
        self._launch = launch
        self._seed = seed
        self._launchers: dict[tuple[str, ...], Launcher] = {}
        self.packed: dict[int, tuple[Case, PackedCase]] = {}  # for `jobs.pack`

    def __enter__(self) -> Sandbox:
        self.launcher(())
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        while self._launchers:
            self._launchers.popitem()[1].close()

    def launcher(self, packages: tuple[str, ...]) -> Launcher:
        """One whose children can import these installed packages, and no others."""
        if packages not in self._launchers:
            description = ""
            if packages:
                from grader.sandbox.packages import describe_packages

                description = describe_packages(packages)
            with as_sandbox_error():
                self._launchers[packages] = self._launch(description, self._seed)
        return self._launchers[packages]


@contextmanager
def as_sandbox_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SandboxError(f"can't run the submission: {error}") from error
