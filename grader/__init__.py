"""Grade Python exercises: `load_exercise`, then `grade` or `grade_many`, then `render`."""

from importlib import import_module

TYPE_CHECKING = False  # every pytest run imports this package, so it imports next to nothing
if TYPE_CHECKING:
    from grader.apps.in_notebook import check
    from grader.core.errors import (
        GraderError,
        InputError,
        SandboxError,
        SpecError,
        SubmissionError,
        UsageError,
    )
    from grader.core.exercise import Exercise
    from grader.core.result import Result
    from grader.grading import grade, grade_many
    from grader.loading import load_exercise
    from grader.report.formats import render

__version__ = "0.1.0"
__all__ = [
    "Exercise",
    "GraderError",
    "InputError",
    "Result",
    "SandboxError",
    "SpecError",
    "SubmissionError",
    "UsageError",
    "check",
    "grade",
    "grade_many",
    "load_exercise",
    "render",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    homes = {"Exercise": "core.exercise", "Result": "core.result", "render": "report.formats"}
    homes |= {"grade": "grading", "grade_many": "grading", "load_exercise": "loading"}
    homes |= {"check": "apps.in_notebook"}
    return getattr(import_module(f"grader.{homes.get(name, 'core.errors')}"), name)
