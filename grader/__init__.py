"""Grade Python exercises: `load_exercise`, then `grade` or `grade_many`, then `render`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from grader.core.errors import GraderError, InputError, SandboxError
    from grader.core.model import Exercise, Result
    from grader.formats.exercises import load_exercise
    from grader.grading import grade, grade_many
    from grader.report.formats import render

__version__ = "0.1.0"
__all__ = [
    "Exercise",
    "GraderError",
    "InputError",
    "Result",
    "SandboxError",
    "grade",
    "grade_many",
    "load_exercise",
    "render",
]


def __getattr__(name: str) -> object:
    # The fork server and every command import this package, and none may pay for all of it.
    homes = {
        **dict.fromkeys(("GraderError", "InputError", "SandboxError"), "core.errors"),
        **dict.fromkeys(("grade", "grade_many"), "grading"),
        "Exercise": "core.model",
        "Result": "core.model",
        "load_exercise": "formats.exercises",
        "render": "report.formats",
    }
    if name not in homes:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"grader.{homes[name]}"), name)
