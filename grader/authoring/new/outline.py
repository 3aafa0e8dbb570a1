"""What a solution has that an exercise could ask for."""

import ast
import re
from typing import NamedTuple

from grader.authoring.case_makers.members import ReferenceClass, classes_in
from grader.authoring.case_makers.used_members import members_used_by, mentions
from grader.authoring.proposal.targets import doctests_of
from grader.authoring.requirements import asks_for_function, asks_for_repr, attributes_in
from grader.code import syntax
from grader.code.call_graph import CallGraph
from grader.code.imports import imports_of
from grader.code.names import is_main_guard
from grader.code.prompts import reads_input
from grader.code.tree import defined_in, find, is_definition, is_test, names_in, returns_a_value


class Outline(NamedTuple):
    functions: list[ast.FunctionDef]
    helpers: list[str]  # public functions that are taken to be no part of the exercise
    classes: list[tuple[ReferenceClass, list[str]]]  # each with the members to test
    is_program: bool
    reads: bool  # its input


def outline_of(graph: CallGraph, statement: str = "") -> Outline:
    tree = graph.trees[0]
    defined = {name: node for name, node in defined_in(tree).items() if not is_test(node)}
    own = [n for n in classes_in(graph).values() if n.node in tree.body and n.is_plain]
    own = [each for each in own if not (each.name.startswith("_") or is_test(each.node))]
    users = (*(node for name, node in defined.items() if name != "main"), *(n.node for n in own))
    used = set().union(*(names_in(each) - {vars(each)["name"]} for each in users))
    helpers = [name for name, node in defined.items() if name in used and not _says_anything(node)]
    helpers = [name for name in helpers if not asks_for_function(name, statement)]
    functions = [
        n for name, n in defined.items() if name not in (*helpers, "main") and name[0] != "_"
    ]
    running = [each for each in tree.body if not is_definition(each)]

    def reads(statements: list[ast.stmt]) -> bool:
        found = graph.within(statements)
        return any(
            reads_input(each) for each in found if isinstance(each, ast.Call | ast.Attribute)
        )

    def takes_arguments(statements: list[ast.stmt]) -> bool:
        return any(
            getattr(n, "attr", "") in ("argv", "parse_args") for n in graph.within(statements)
        )

    unguarded = [each for each in running if not is_main_guard(each)]
    is_importable = not (reads(unguarded) or takes_arguments(unguarded))
    if not is_importable or _is_one_drawing(graph, statement):
        return Outline([], [*helpers, *(n.name for n in functions)], [], True, reads(running))
    is_program = reads(running) or takes_arguments(running) or not (functions or own)
    if is_program:  # what asks for input is tested through the program
        functions = [each for each in functions if not reads([each])]
        # A student can't guess a name that the statement does not give.
        unasked = [n.name for n in functions if statement and not mentions(n.name, statement)]
        functions, helpers = [n for n in functions if n.name not in unasked], helpers + unasked
    classes, helpers = [], [each for each in helpers if each[0] != "_"]
    for cls in own:
        attributes = _stated_attributes(cls, own, statement)
        members = _members(cls, attributes)
        classes.append((cls, stated := _as_stated(members, cls, statement, attributes)))
        helpers += (f"{cls.name}.{n}" for n in members if n in cls.methods and n not in stated)
    return Outline(functions, helpers, classes, is_program, reads(running))


def _is_one_drawing(graph: CallGraph, statement: str) -> bool:
    """Whether it draws with functions that the statement does not ask for."""
    tree = graph.trees[0]
    is_asked = any(f"{name}(" in statement or f"`{name}`" in statement for name in defined_in(tree))
    draws = "turtle" in imports_of(graph.source_of[tree].text).absolute
    return bool(statement) and draws and not is_asked


def _says_anything(function: ast.FunctionDef) -> bool:
    return bool(ast.get_docstring(function) or any(n.annotation for n in function.args.args))


def _stated_attributes(
    cls: ReferenceClass, every: list[ReferenceClass], statement: str
) -> set[str]:
    """One that two classes have counts for the class in whose part of the statement it is named."""
    others = [each for each in every if each is not cls and f"{each.name}(" in statement]
    shared = set() if cls.node.bases else {name for each in others for name in each.attributes}
    own_part = statement.partition(f"{cls.name}(")[2]
    for each in others:
        own_part = own_part.partition(f"`{each.name}(")[0]
    return (attributes_in(statement) - shared) | attributes_in(own_part)


def _as_stated(
    members: list[str], cls: ReferenceClass, statement: str, attributes: set[str]
) -> list[str]:
    """Of a class that the statement describes, what it does not name is the teacher's own."""
    named = [each for each in members if each.startswith("__") or mentions(each, statement)]
    is_described = mentions(cls.name, statement) and any(each != "__repr__" for each in named)
    if not is_described:
        return members
    # To name a parameter of the constructor is not to ask for an attribute of that name.
    given = {*cls.member("__init__").parameters} - attributes - {*cls.methods}
    can_be_seen = any(returns_a_value(cls.methods[each]) for each in named if each in cls.methods)
    named = [each for each in named if not (can_be_seen and each in given and not cls.fields)]
    return [each for each in named if each != "__repr__" or asks_for_repr(statement)]


def _members(cls: ReferenceClass, stated: set[str]) -> list[str]:
    """The members to test. Students may name attributes freely, unless no method shows them."""
    methods = [cls.member(each) for each in cls.public if each in cls.methods]
    methods = [n for n in methods if n.node and not syntax.is_empty(n.node)]
    shows = any((n.is_query and n.name != "__abs__") or n.prints for n in methods if not n.needs)
    later = (node for name, node in cls.methods.items() if name != "__init__")
    used = {n.attr for each in later for n in find(each, ast.Attribute) if type(n.ctx) is ast.Load}
    shown = members_used_by(doctests_of(cls.node)) | {ast.unparse(n.target) for n in cls.fields}
    stored = (each for each in cls.public if each not in cls.methods)
    attributes = [
        each for each in stored if each in shown | stated or each not in used or not shows
    ]
    attributes += (each for each in cls.shared if each in stated and each not in attributes)
    is_dataclass = re.search("dataclass", " ".join(map(ast.unparse, cls.node.decorator_list)))
    return [*(each.name for each in methods), *attributes, *(["__eq__"] if is_dataclass else [])]
