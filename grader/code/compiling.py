"""Compile a step. It stands apart from `syntax`, so that most checks never import `ast`."""

import warnings
from types import CodeType


def compile_step(source: str, mode: str) -> CodeType:
    """Compile a teacher's code, to run in the sandbox. Raises one of COMPILE_ERRORS."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(source, "<test>", mode, dont_inherit=True, optimize=0)
