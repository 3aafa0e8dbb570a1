"""A value as it is right now, in a short text. No code of the student's runs for that."""

from collections.abc import Iterable, Mapping
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any

from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

WIDTH = 80  # characters, roughly
CUT = "…"
_MOST_BITS = 200
_PLAIN = (bool, NoneType, float, complex, range)
_CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
_BRACKETS = ((list, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}"))
_LIKE_A_LIST = ("dict_keys", "dict_values", "dict_items", "deque")
# Modules whose objects hold nothing of the student's, so that their own `repr` is safe.
_SHOW_THEMSELVES = ("datetime", "decimal", "fractions", "numpy", "pandas", "pathlib", "re")
_VARIABLE_ARGUMENTS, _VARIABLE_KEYWORDS = 0x04, 0x08  # as in `inspect`


def is_data(value: object) -> bool:
    return not issubclass(type(value), _CODE)


def data_in(scope: Mapping[str, object]) -> list[tuple[str, object]]:
    """The variables that are worth showing."""
    return [
        (name, value)
        for name, value in list(scope.items())
        if type(name) is str and name.isidentifier() and name[:2] != "__" and is_data(value)
    ]


def package_of(cls: type) -> str:
    return str(type.__dict__["__module__"].__get__(cls)).partition(".")[0]


def snapshot(value: object, width: int = WIDTH) -> str:
    try:
        return _text(value, width, ())[: 3 * width]
    except Exception:  # such as a collection that another thread changes
        return f"<{class_name(type(value))}>"


def call_of(frame: FrameType, width: int = WIDTH) -> str:
    """Such as `largest([1, 2], 2)`, for a frame that has just begun."""
    code, given = frame.f_code, frame.f_locals
    count = code.co_argcount + code.co_kwonlyargcount
    texts = [snapshot(given.get(name), width) for name in code.co_varnames[:count]]
    for flag, sign in ((_VARIABLE_ARGUMENTS, "*"), (_VARIABLE_KEYWORDS, "**")):
        if code.co_flags & flag:
            texts.append(sign + snapshot(given.get(code.co_varnames[count]), width))
            count += 1
    return f"{code.co_name}({', '.join(texts)})"


def _text(value: Any, width: int, around: tuple[int, ...]) -> str:
    cls = type(value)
    if cls is int:
        bits = value.bit_length()
        return repr(value) if bits <= _MOST_BITS else f"{CUT} (int, {bits} bits)"
    if cls is str or cls is bytes:
        width = max(width, 10)
        return repr(value) if len(value) <= width else repr(value[:width]) + CUT
    if cls in _PLAIN:
        return repr(value)
    if id(value) in around or len(around) > 5:
        return CUT
    return _compound(value, width, (*around, id(value)))


def _compound(value: Any, width: int, around: tuple[int, ...]) -> str:
    cls, name = type(value), class_name(type(value))
    if issubclass(cls, dict):
        pairs = ((_text(k, width // 2, around) + ": ", v) for k, v in dict.items(value))
        text = "{" + _listed(pairs, dict.__len__(value), width, around) + "}"
        return text if cls is dict else f"{name}({text})"
    for base, brackets in _BRACKETS:
        if issubclass(cls, base):
            items = (("", each) for each in base.__iter__(value))
            text = _listed(items, size := base.__len__(value), width, around)
            text = brackets[0] + text + ("," if base is tuple and size == 1 else "") + brackets[1]
            text = "" if text == "{}" else text
            return text if text and cls in (list, tuple, set) else f"{name}({text})"
    module = package_of(cls)
    if name in _LIKE_A_LIST and module in ("builtins", "collections"):
        return f"{name}([{_listed((('', each) for each in value), len(value), width, around)}])"
    if issubclass(cls, type):
        return class_name(value)
    if issubclass(cls, _CODE):
        return "<module>" if issubclass(cls, ModuleType) else "<function>"
    if module == "_io":
        return "<file>"
    if module == "pandas" and name in ("DataFrame", "Series"):
        return f"<{name} of shape {value.shape}>"
    if module in _SHOW_THEMSELVES or (module, name) == ("grader", "_Absent"):
        text = " ".join(repr(value).split())
        return text if len(text) <= width else text[:width] + CUT
    if not cls.__dictoffset__ or (module, name) == ("grader", "TurtleScreen"):
        return f"<{name}>"
    fields = object.__getattribute__(value, "__dict__")
    if module == "grader" and "_RawTurtle__at" in fields:
        x, y = (round(each, 1) + 0 for each in value.position())
        return f"<Turtle at ({x:g}, {y:g}), heading {round(value.heading(), 1):g}>"
    named = ((f"{key}=", each) for key, each in fields.items() if type(key) is str)
    return f"<{name} {_listed(named, len(fields), width, around)}>" if fields else f"<{name}>"


def _listed(
    items: Iterable[tuple[str, object]], size: int, width: int, around: tuple[int, ...]
) -> str:
    """Each item after its label, and a count of those that don't fit."""
    texts: list[str] = []
    for label, item in items:
        if width <= 0:
            texts.append(f"{CUT} +{size - len(texts)}")
            break
        texts.append(label + _text(item, width - len(label), around))
        width -= len(texts[-1]) + 2
    return ", ".join(texts)
