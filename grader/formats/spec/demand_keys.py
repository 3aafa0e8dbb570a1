"""The keys `rules`, `style` and `grows`."""

import builtins
import keyword
import re
from collections.abc import Collection
from types import MappingProxyType
from typing import Any

from grader.code.constructs import CONSTRUCTS
from grader.core.demands import Growth, Rule, Style
from grader.core.spelling import nearest
from grader.formats.spec.fields import (
    DOTTED_NAME,
    SpecSection,
    by_real_name,
    field,
    list_of,
    number,
    python,
    section,
)
from grader.formats.spec.translations import for_students
from grader.formats.yaml_nodes import Node

_SAME_WORD = MappingProxyType(
    {
        **{f"{each}s": each for each in ("loop", "comprehension", "generator", "docstring")},
        **dict.fromkeys(("type hint", "hints", "annotations"), "type hints"),
        "classes": "class",
    }
)
_BOUNDS = MappingProxyType(
    {"1": "constant", "constant": "constant", "logn": "log n", "n": "n", "nlogn": "n log n"}
    | {"logarithmic": "log n", "linear": "n"}
)
_LEAST_SIZE = 64


@field(anyOf=[{"type": "string"}, {"type": "array", "items": {"type": "string"}}])
def _words(node: Node, name: str) -> tuple[Node, ...]:
    nodes = tuple(node.children) if node.kind == "list" or node.is_blank else (node,)
    for each in (each for each in nodes if each.kind != "scalar" or not each.text.strip()):
        raise each.error(f"`{name}` takes words, as in [recursion, docstring, merge()]")
    return nodes


@field(type="string")
def _definition(node: Node, name: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w*(\.[^\W\d]\w*)?", found := node.text.removesuffix("()")):
        raise node.error("`in` names one function, class or method, as in merge or Stack.push")
    return found


rule = section(
    "a rule",
    **{"in": _definition.about("Only this function, class or method, and the helpers it calls")},
    require=_words.about("Such as recursion, loop, comprehension, docstring or merge()"),
    forbid=_words.about("As for require; also a method (.pop) or a module (import math)"),
    max_lines=number(1).about("The most lines of code that a function may have"),
    name=for_students,
    hint=for_students.about("Shown to the student when this fails"),
    weight=number(0).about("Its part of the points under `scoring: share`; 1 by default"),
)


def build_rule(entry: SpecSection, asked: Collection[str]) -> Rule:
    """`asked` are the functions that the spec names, and which so need no brackets."""
    require, forbid = (
        tuple(dict.fromkeys(_word(each, key, asked) for each in entry.values.get(key, ())))
        for key in ("require", "forbid")
    )
    if not (require or forbid or "max_lines" in entry.values):
        raise entry.node.error("a rule needs `require`, `forbid` or `max_lines`")
    for word in sorted({*require} & {*forbid}):
        raise entry.keys["forbid"].error(f"`{word}` is both required and forbidden; remove one")
    return Rule(
        within=entry.values.get("in", ""),
        require=require,
        forbid=forbid,
        max_lines=int(entry.values.get("max_lines", 0)),
        origin=next(iter(entry.keys.values())).origin,
    )


def _word(node: Node, key: str, asked: Collection[str]) -> str:
    written = " ".join(node.text.split())
    plain = re.sub("[_-]", " ", written.lower())
    if (word := _SAME_WORD.get(plain, plain)) in CONSTRUCTS or word.startswith("import "):
        if key == "require" and word.startswith("import"):
            raise node.error("an import does nothing by itself; require a call, as in math.sqrt()")
        if word in CONSTRUCTS or re.fullmatch(f"import {DOTTED_NAME}", written):
            return word if word in CONSTRUCTS else written
    name = re.sub(r"^(list|dict|set|str|tuple)\.", ".", written.removesuffix("()"))
    is_name = re.fullmatch(rf"\.\w+|{DOTTED_NAME}", name) and not keyword.iskeyword(name)
    if is_name and (name != written or "." in name or name in asked or hasattr(builtins, name)):
        if name not in asked and (meant := _misspelt(name)):  # it would quietly allow everything
            raise node.error(f"nothing is called `{name}`; did you mean `{meant}`?")
        return f"{by_real_name(name)}()"
    advice = f"the words are {', '.join(CONSTRUCTS)}"
    advice = f"for a call, write `{name}()`; otherwise {advice}" if is_name else advice
    if meant := nearest(written, (*CONSTRUCTS, *asked, *vars(builtins)), cutoff=0.75):
        advice = f"did you mean `{meant}`?" + (f" For a call, write `{name}()`" if is_name else "")
    raise node.error(f"unknown rule `{written[:60]}`; {advice}")


def _misspelt(name: str) -> str | None:
    """The built-in or the common method that is one slip away."""
    methods = {f".{each}" for kind in (list, dict, set, str) for each in dir(kind)}
    known = methods if name.startswith(".") else {*vars(builtins)}
    is_unknown = name.islower() and len(name) > 4 and known.isdisjoint((name, f"{name}s"))
    return nearest(name, known, cutoff=0.9) if is_unknown else None


@field(anyOf=[{"type": "string"}, {"type": "array", "items": {"type": "string"}}])
def _codes(node: Node, name: str) -> tuple[str, ...]:
    nodes = (node,) if node.kind == "scalar" else list_of(field()(lambda n, _: n))(node, name)
    for each in (n for n in nodes if not re.fullmatch(r"[A-Z]+\d*", n.text.upper())):
        raise each.error(f"`{name}` takes Ruff's codes, as in [F401, E7]")
    return tuple(each.text.upper() for each in nodes)


_selection = section(
    "`style`",
    select=_codes.about("Ruff's rules, in place of the default ones"),
    ignore=_codes.about("Ruff's rules to leave out"),
)


@field(anyOf=[{"const": True}, _selection.schema])
def style(node: Node, name: str) -> Style:
    if node.kind == "mapping":
        entry = _selection(node, name)
        if entry.values.get("select") == ():
            raise entry.keys["select"].error(
                "`select` is empty; leave it out for the default rules"
            )
        return Style(**entry.values, origin=next(iter(entry.keys.values()), node).origin)
    if node.text.lower() not in ("true", "yes"):
        raise node.error("write `style: true`, or a mapping with Ruff's `select` and `ignore`")
    return Style(origin=node.origin)


@field(type=["string", "integer"], examples=["constant", "log n", "n", "n log n"])
def _bound(node: Node, name: str) -> str:
    if found := _BOUNDS.get(re.sub(r"^o\(|[\s()*·]", "", node.text.lower())):
        return found
    cause = "`at_most` must be constant, log n, n or n log n"
    raise node.error(f"{cause}; timing can't tell n² from worse, or anything in between")


grows = section(
    "`grows`",
    "at_most",
    given=python("exec").about("Python that makes the input from `n`. It is not timed"),
    at_most=_bound.about("constant or log n; or else n or n log n"),
    up_to=number(_LEAST_SIZE, 10**7).about("The largest n to try"),
)


def build_growth(entry: SpecSection, key: Node) -> Growth:
    if "at_most" not in entry.values:
        raise key.error("`grows` needs `at_most`, as in `at_most: n log n`")
    at_most: Any = entry.values["at_most"]
    return Growth(at_most=at_most, up_to=int(entry.values.get("up_to", 0)), origin=key.origin)
