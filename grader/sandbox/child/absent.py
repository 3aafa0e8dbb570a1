"""What stands in for a package that is not there, so that importing it costs nothing."""

import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Any of these is a use. What `typing` does with a type hint is not, such as `==` and `repr`.
_USES = (
    "abs add bool complex contains delitem enter exit float floordiv format ge gt index int "
    "iter le len lt matmul mod mro_entries mul neg pow radd rfloordiv rmatmul rmod rmul "
    "round rpow rsub rtruediv setitem str sub truediv"
)

# Editors add imports from these unasked. They come with Python, but need a screen or other files.
_OF_PYTHON_ITSELF = ("idlelib", "test")


def is_unavailable(name: str, error: Exception) -> bool:
    """Whether an import that failed here could work on the student's own computer."""
    top = name.partition(".")[0]
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        # `Random` and `maths` are no packages that the student has at home.
        meant = {error.name.lower(), error.name.removesuffix("s"), f"{error.name}s"} - {error.name}
        return meant.isdisjoint(sys.stdlib_module_names)
    # This is how a part such as `asyncio.windows_events` refuses another system.
    is_refusal = type(error) is ImportError and error.name is None
    return top in _OF_PYTHON_ITSELF or (is_refusal and top in sys.stdlib_module_names)


def stand_in(name: str, members: Sequence[str] | None, error: Exception) -> object:
    """What `__import__` gives in place of the error."""
    top = name.partition(".")[0]
    if not members and top in sys.modules:  # only a part of it is missing
        return sys.modules[top]
    is_missing = isinstance(error, ModuleNotFoundError)
    cause = (str(error) if is_missing else f"No module named {name!r}"), name
    absent = _Absent(name if members else top, *cause)
    vars(absent).update({each: _Absent(f"{name}.{each}", *cause) for each in members or ()})
    return absent


class _Absent:
    def __init__(self, path: str, message: str, module: str) -> None:
        self.__dict__.update(_absent=(path, message, module), __all__=())

    def __getattr__(self, name: str) -> "_Absent":
        if name.startswith("_"):
            raise AttributeError(name)
        path, message, module = self.__dict__["_absent"]
        return _Absent(f"{path}.{name}", message, module)

    def __call__(self, *arguments: object, **options: object) -> "_Absent":
        # A student's own tests are decorated while the file loads.
        if not self.__dict__["_absent"][0].startswith(
            ("pytest.mark.", "pytest.fixture", "pytest.param")
        ):
            _fail(self)
        return self

    def __repr__(self) -> str:
        return f"<{self.__dict__['_absent'][1]}>"

    def __getitem__(self, key: object) -> "_Absent":
        return self

    def __or__(self, other: object) -> "_Absent":
        return self

    __ror__ = __or__


def _fail(absent: _Absent, *arguments: Any) -> NoReturn:
    _, message, module = absent.__dict__["_absent"]
    raise ModuleNotFoundError(message, name=module)


for _use in _USES.split():
    setattr(_Absent, f"__{_use}__", _fail)
