"""What goes wrong outside a submission. A student's failure is data, never an exception."""

from os import PathLike


class GraderError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(GraderError):
    """A spec, file or argument can't be used. The message says where, why and how to mend it."""

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        place = f"{path}:{line}: " if line else f"{path}: "
        super().__init__(message if path is None else place + message)
        self.cause = message
        self.path = path
        self.line = line


class SandboxError(GraderError):
    """The grader could not run a submission. This says nothing about the submission."""


class CheckerError(InputError):
    """A teacher's checker failed on one submission, which then has no grade."""
