"""Names that only a newer Python has, as far as a student is likely to use them."""

import ast
import re
import sys
from types import MappingProxyType

from grader.code import syntax
from grader.core.phrase import Phrase, Sentence
from grader.core.result import TooNew
from grader.core.submission import Place, Source

_MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
# By the number after `3.`.
ADDED_IN = MappingProxyType(
    {
        11: "tomllib ExceptionGroup BaseExceptionGroup contextlib.chdir datetime.UTC enum.EnumType "
        "enum.ReprEnum enum.StrEnum enum.UNIQUE enum.member enum.nonmember enum.verify math.cbrt "
        "math.exp2 operator.call re.NOFLAG typing.LiteralString typing.Never typing.NotRequired "
        "typing.Required typing.Self typing.TypeVarTuple typing.Unpack typing.assert_never "
        "typing.assert_type typing.reveal_type",
        12: "".join(f"calendar.{each} " for each in ("Day", "Month", *_MONTHS.split()))
        + "csv.QUOTE_NOTNULL csv.QUOTE_STRINGS fractions.Fraction.is_integer int.is_integer "
        "itertools.batched math.sumprod pathlib.Path.walk random.binomialvariate typing.override",
        13: "copy.replace math.fma pathlib.Path.full_match re.PatternError statistics.kde "
        "statistics.kde_random typing.ReadOnly typing.TypeIs warnings.deprecated",
        14: "annotationlib concurrent.interpreters string.templatelib datetime.date.strptime "
        "datetime.time.strptime functools.Placeholder heapq.heapify_max heapq.heappop_max "
        "heapq.heappush_max heapq.heappushpop_max heapq.heapreplace_max operator.is_none "
        "operator.is_not_none pathlib.Path.copy pathlib.Path.copy_into pathlib.Path.move "
        "pathlib.Path.move_into",
        15: "frozendict math.fmax math.fmin math.integer math.signbit re.prefixmatch",
    }
)
# How Python says that a name is missing, and the whole name.
_MESSAGES = (
    ("ModuleNotFoundError", r"No module named '(\w+\.\w+|tomllib|annotationlib)'", r"\1"),
    ("ImportError", r"cannot import name '(\w+)' from '(\w+)'", r"\2.\1"),
    ("AttributeError", r"module '(\w+)' has no attribute '(\w+)'", r"\1.\2"),
    ("AttributeError", r"'(int)' object has no attribute '(\w+)'", r"\1.\2"),
    ("AttributeError", r"'Fraction' object has no attribute '(\w+)'", r"fractions.Fraction.\1"),
    ("AttributeError", r"'\w+Path' object has no attribute '(\w+)'", r"pathlib.Path.\1"),
    ("AttributeError", r"type object '(datetime\.\w+)' has no attribute '(\w+)'", r"\1.\2"),
    ("NameError", r"name '(\w*ExceptionGroup|frozendict)' is not defined", r"\1"),
)
_DAY = r"\d{4}-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])"
_ISO_FORM = Phrase("`fromisoformat` on a date in this form", "`fromisoformat` op zo'n datum")
# What an older function has learned to take: since when, and how it was refused before.
_LEARNED = (
    (11, rf"Invalid isoformat string: '((?=\d{{8}}'){_DAY}|{_DAY}[T ][\d:.]{{5,}}Z)'", _ISO_FORM),
    (
        11,
        r"fmean\(\) (takes 1 positional argument but 2 |got an .* 'weights')",
        Phrase("`fmean` with weights", "`fmean` met gewichten"),
    ),
    (
        11,
        r"(to|from)_bytes\(\) missing required argument 'byteorder'",
        Phrase("the default `byteorder`", "de standaardwaarde van `byteorder`"),
    ),
    (
        12,
        r"unsupported format string passed to Fraction\.",
        Phrase("a format for a `Fraction`", "een opmaak voor een `Fraction`"),
    ),
)
_NAME = Phrase("`{name}`", "`{name}`")
_LATER_CLASS = Phrase(
    "`{name}` in a type hint before that class is complete",
    "`{name}` in een typehint voordat die klasse af is",
)
_LAZY_HINTS = 14


def too_new_in(source: Source, stop: Place, error: str, message: str) -> list[TooNew]:
    found: list[tuple[int, Sentence]] = []
    for kind, pattern, whole in _MESSAGES:
        if kind == error and (said := re.match(pattern, message)):
            name = said.expand(whole)
            found += ((n, _NAME(name=name)) for n, new in ADDED_IN.items() if name in new.split())
    found += ((minor, what()) for minor, pattern, what in _LEARNED if re.match(pattern, message))
    unknown = error == "NameError" and re.match(r"name '(\w+)' is not defined", message)
    if unknown and _is_hint_of_later_class(source, stop.line, unknown[1]):
        found.append((_LAZY_HINTS, _LATER_CLASS(name=unknown[1])))
    place = Place(file=stop.file, line=stop.line)
    newer = ((minor, what) for minor, what in found if minor > sys.version_info.minor)
    return [TooNew(place=place, what=what, minor=minor, stop=stop) for minor, what in newer]


def _is_hint_of_later_class(source: Source, line: int, name: str) -> bool:
    """Such as `def copy(self) -> Node` in `class Node`."""
    tree = syntax.parse(source.text) if re.search(rf"\bclass\s+{name}\b", source.text) else None
    nodes = list(ast.walk(tree)) if tree else []
    hints = (getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes)
    in_hints = {part for hint in hints if hint for part in ast.walk(hint)}
    uses = {n for n in nodes if isinstance(n, ast.Name) and (n.id, n.lineno) == (name, line)}
    return bool(uses) and uses <= in_hints
