"""Every key of the spec, and what it holds."""

import builtins
import keyword
import math
import re

from grader.code.syntax import STATEMENTS
from grader.core.exercise import Function
from grader.core.expected import Raises, Tolerance
from grader.core.phrase import LANGUAGES
from grader.core.spelling import nearest
from grader.formats.spec import channels, demand_keys, fields
from grader.formats.spec.dialogue import dialogue
from grader.formats.spec.fields import (
    DOTTED_NAME,
    field,
    list_of,
    number,
    one_of,
    python,
    section,
    text,
)
from grader.formats.spec.figure import figure
from grader.formats.spec.translations import for_students
from grader.formats.yaml_nodes import Node


@field(type="string")
def exception_class(node: Node, name: str) -> str:
    if not re.fullmatch(DOTTED_NAME, node.text):
        raise node.error("write `raises: ValueError` or `raises: {type: ValueError, message: ...}`")
    classes = ((n, cls) for n, cls in vars(builtins).items() if isinstance(cls, type))
    known = {n: cls.__name__ for n, cls in classes if issubclass(cls, BaseException)}
    # Any other name is a class of the student's, unless it is a built-in one in the wrong case.
    for known_name in known:
        if known_name != node.text and known_name.lower() == node.text.lower():
            raise node.error(f"there is no exception {node.text}; did you mean `{known_name}`?")
    return known.get(node.text, node.text)


_exception = section("`raises`", "type", type=exception_class, message=text)
_margins = section("`tolerance`", relative=number(0), absolute=number(0))
_function = section("a function", aliases=list_of(fields.identifier).about("Other spellings"))


@field(anyOf=[exception_class.schema, _exception.schema])
def _raises(node: Node, name: str) -> Raises:
    if node.kind == "scalar":
        return Raises(type=exception_class(node, name))
    for key, value in node.children if node.kind == "mapping" else ():
        if value.is_blank and not key.rest_of_line.lstrip().startswith(":") and ":" not in key.text:
            raise key.error("between { } a comma ends the text; put the message in quotes")
    entry = _exception(node, name)
    if "type" not in entry.values:
        raise node.error("`raises` needs a `type`, such as ValueError; Exception accepts any")
    return Raises(**entry.values)


@field(anyOf=[number(0).schema, _margins.schema], description="How far a float may be off")
def _tolerance(node: Node, name: str) -> Tolerance:
    if node.kind == "scalar":
        margin = number(0)(node, name)
        return Tolerance(relative=margin, absolute=margin)
    entry = _margins(node, name)
    return Tolerance(**entry.values)


@field(
    type=["object", "array", "null"],
    items=fields.identifier.schema,
    additionalProperties={"anyOf": [{"type": "null"}, _function.schema]},
)
def _functions(node: Node, name: str) -> tuple[Function, ...]:
    if node.kind != "mapping":
        return tuple(Function(name=each) for each in list_of(fields.identifier)(node, name))
    functions: dict[str, Function] = {}
    for key, value in node.children:
        if key.text in functions:
            raise key.error(f"duplicate key `{key.text}`; remove one of the two")
        given = (
            {} if value.is_blank or value.text in ("null", "~") else _function(value, name).values
        )
        functions[key.text] = Function(name=fields.identifier(key, name), **given)
    return tuple(functions.values())


@field(type="string")
def _forbidden(node: Node, name: str) -> str:
    rule = " ".join(text(node, name).split()).removesuffix("()")
    if not re.fullmatch(rf"\.\w+|(import )?{DOTTED_NAME}", rule):
        raise node.error("forbid a name (sorted), a method (.pop) or a module (import collections)")
    owner, _, name = rule.rpartition(".")
    if owner in ("list", "dict", "set", "str", "tuple"):
        return f".{name}"
    # A rule that can never match would quietly allow everything.
    if rule in ("recursion", "recursie") or (keyword.iskeyword(rule) and rule not in STATEMENTS):
        cause = f"`{rule}` can't be forbidden; of the keywords, {', '.join(STATEMENTS)} can"
        raise node.error(f"{cause}. A group with `rules` can forbid recursion and more")
    is_known = rule in STATEMENTS or hasattr(builtins, rule)
    is_unknown = rule.islower() and len(rule) > 4 and not is_known
    if is_unknown and (meant := nearest(rule, vars(builtins), cutoff=0.9)):
        raise node.error(f"nothing is called `{rule}`; did you mean `{meant}`?")
    return fields.by_real_name(rule)


@field(type="string")
def _located_text(node: Node, name: str) -> Node:
    text(node, name)
    return node


@field(anyOf=[{"const": "nonzero"}, number(0, 255).schema])
def _exit_code(node: Node, name: str) -> object:
    if node.text.lower().replace("-", "") == "nonzero":
        return "nonzero"
    if not node.text.lstrip("-+")[:1].isdigit():
        raise node.error("`exit_code` must be a number from 0 to 255, or `nonzero`")
    return number(0, 255)(node, name)


@field(type="number", minimum=0, exclusiveMaximum=1)
def _draw(node: Node, name: str) -> float:
    if not 0 <= (draw := number(-math.inf)(node, name)) < 1:
        cause = "a draw is at least 0, and less than 1"
        raise node.error(f"{cause}: 0.65 makes randint(1, 10) give 7")
    return float(draw)


@field(anyOf=[{"type": "string"}, {"type": "array", "items": {"type": "string"}}])
def _submit(node: Node, name: str) -> tuple[str, ...]:
    nodes = [node] if node.kind == "scalar" else list_of(_located_text)(node, name)
    names = [each.text.replace("\\", "/").removeprefix("./") for each in nodes]
    for each, file in zip(nodes, names, strict=True):
        if not re.fullmatch(r"(\w[\w .-]*/)*\w[\w .-]*", file) or names.count(file) > 1:
            raise each.error("`submit` names each file once, as in [main.py, lib/bank.py]")
    if not names or not names[0].endswith((".py", ".ipynb")):
        raise node.error("the first file of `submit` is the one that is run: a .py or an .ipynb")
    return tuple(names)


@field(anyOf=[{"type": "string"}, {"type": "array", "items": {"type": "string"}}])
def _test_files(node: Node, name: str) -> tuple[Node, ...]:
    nodes = (node,) if node.kind == "scalar" else list_of(_located_text)(node, name)
    return tuple(nodes) or (node,)


@field(type="string")
def _students_file(node: Node, name: str) -> str:
    if not re.fullmatch(r"(\w+/)*\w+\.py", file := node.text.replace("\\", "/").removeprefix("./")):
        raise node.error("`student_tests` names the file that students hand in, as in test_mine.py")
    return file


@field(type="string")
def _package(node: Node, name: str) -> str:
    if not re.fullmatch(DOTTED_NAME, node.text):
        raise node.error(
            "`packages` needs the name that is imported, such as sklearn or scipy.stats"
        )
    return node.text


_setup = python("exec").about(
    "Python that runs before each case, and sets the submission's globals"
)
_given = python("exec").about("Python that runs before each case, among the test's own variables")
_hint = for_students.about("Shown to the student when this fails")
_compare = channels.matching(_tolerance).about("What may differ in a text or a table")
_STEP_KEYS = (
    ("call", python("eval").about("An expression; without returns or raises it must give None")),
    ("run", python("exec").about("Statements")),
    ("transcript", _located_text.about("Steps pasted from a Python prompt, after a |")),
    ("stdin", text.about("The input of a call; on its own, it runs the file as a program")),
    ("dialogue", dialogue.about("What the terminal shows; <<...>> at the end of a line is typed")),
    ("returns", fields.data.about("YAML data; or after !py, !array, !series or !frame")),
    ("raises", _raises.about("The class of the exception, or its type and exact message")),
    ("prints", text.about("The exact standard output")),
    ("tolerance", _tolerance),
    ("arguments", list_of(text).about("Runs the file as a program, with these arguments")),
    ("stderr", text.about("The expected standard error")),
    ("exit_code", _exit_code.about("A program's expected exit status; 0 by default")),
    ("writes", channels.written_files.about("The expected text of each file")),
    ("yields", list_of(fields.data).about("The items of a generator; a last ... allows more")),
    ("check", channels.checker.about("A Python file with a function that judges the result")),
    ("figure", figure.about("What one of the plots must show; on its own, one that loading drew")),
    ("compare", _compare),
)
_step = section("a step", **dict(_STEP_KEYS))
_case = section(
    "a case",
    name=for_students,
    hint=_hint,
    weight=number(0).about("Its part of the points under `scoring: share`; 1 by default"),
    given=_given,
    random=list_of(_draw).about("The draws that `random` works from; seeded ones follow"),
    reads=channels.files_to_read.about("The text of each file for this case, or None for no file"),
    steps=list_of(_step),
    grows=demand_keys.grows.about("How the time of the call may grow with `n`"),
    **dict(_STEP_KEYS),
)
_group = section(
    "a group",
    "name",
    name=for_students,
    points=number(0).about("1 by default"),
    scoring=one_of("all", "share").about("Every case or nothing, or in proportion"),
    hint=_hint,
    given=_given,
    setup=_setup,
    tolerance=_tolerance,
    compare=_compare,
    cases=list_of(_case),
    pytest=_test_files.about("In place of cases: a test file, a folder or a node id, or a list"),
    student_tests=_students_file.about("In place of cases: the student's own test file"),
    rules=list_of(demand_keys.rule).about("In place of cases: how the code must be written"),
    style=demand_keys.style.about("In place of cases: Ruff. With 0 points it is advice"),
)
_limits = section(
    "`limits`",
    time=number(0.05, 600).about("CPU seconds a case"),
    memory=number(8, 65536).about("MiB"),
    total=number(0.1, 86400).about("Seconds a submission"),
    load=number(0.05, 3600).about("CPU seconds to load the file, or to run one cell"),
)
read_spec = section(
    "the spec",
    "groups",
    title=for_students,
    language=one_of(*LANGUAGES).about("Of the feedback, and of the texts in this spec"),
    functions=_functions.about("What the student must write"),
    submit=_submit.about("The files to hand in; the first is the one that is run"),
    load=one_of("each-case", "once").about("Run the file anew for each case, or once for all"),
    limits=_limits,
    given=_given,
    forbid=list_of(_forbidden).about("Such as sorted, .pop, while or import collections"),
    setup=_setup,
    tolerance=_tolerance,
    compare=_compare,
    files=list_of(_located_text).about("Data files beside the spec, for every case"),
    packages=list_of(_package).about("Installed packages that may be imported"),
    groups=list_of(_group).about("The parts that earn points"),
)
