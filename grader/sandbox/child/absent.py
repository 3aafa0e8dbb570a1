"""What stands in for a package that is not there, so that importing it costs nothing."""

from typing import Any, NoReturn

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Any of these is a use. What `typing` does with a type hint is not, such as `==` and `repr`.
_USES = (
    "abs add bool complex contains delitem enter exit float floordiv format ge gt index int "
    "iter le len lt matmul mod mro_entries mul neg pow radd rfloordiv rmatmul rmod rmul "
    "round rpow rsub rtruediv setitem str sub truediv"
)


class Absent:
    def __init__(self, path: str, message: str, module: str | None) -> None:
        self.__dict__.update(_absent=(path, message, module), __all__=())

    def __getattr__(self, name: str) -> "Absent":
        if name.startswith("_"):
            raise AttributeError(name)
        path, message, module = self.__dict__["_absent"]
        return Absent(f"{path}.{name}", message, module)

    def __call__(self, *arguments: object, **options: object) -> "Absent":
        # A student's own tests are decorated while the file loads.
        if not self.__dict__["_absent"][0].startswith(
            ("pytest.mark.", "pytest.fixture", "pytest.param")
        ):
            _fail(self)
        return self

    def __repr__(self) -> str:
        return f"<{self.__dict__['_absent'][1]}>"

    def __getitem__(self, key: object) -> "Absent":
        return self

    def __or__(self, other: object) -> "Absent":
        return self

    __ror__ = __or__


def _fail(absent: Absent, *arguments: Any) -> NoReturn:
    _, message, module = absent.__dict__["_absent"]
    raise ModuleNotFoundError(message, name=module)


for _use in _USES.split():
    setattr(Absent, f"__{_use}__", _fail)
