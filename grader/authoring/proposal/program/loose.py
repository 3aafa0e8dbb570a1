"""A strategy for any lines that may mean something to a program. It asks again where they don't."""

import ast
from collections.abc import Iterator, Sequence

from grader.authoring.constants import Constants
from grader.code.call_graph import CallGraph
from grader.code.prompts import reads_input
from grader.code.tree import find, names_in, parameters, ways_out

_MOST_NUMBERS, _LONGEST = 24, 40
_LETTERS, _DIGITS = "abcdefghij" * 4, "0123456789" * 4


def is_hard_to_satisfy(tree: ast.Module) -> bool:
    """Whether lines that are drawn in the program's own order would seldom get past a loop."""
    return _asks_until_a_length_fits(tree) or _asks_until_an_argument_fits(tree)


def _asks_until_an_argument_fits(tree: ast.Module) -> bool:
    """As in `ask("Mark? ", 0, 10)`."""
    for function in find(tree, ast.FunctionDef):
        loops = filter(reads_input, find(function, ast.While))
        tests = (n for loop in loops for test in ways_out(loop) for n in find(test, ast.Compare))
        sides = (side for each in tests for side in (each.left, *each.comparators))
        if any(ast.unparse(each) in parameters(function)[1:] for each in sides):
            return True
    return False


def _asks_until_a_length_fits(tree: ast.Module) -> bool:
    readings = (each for each in find(tree, ast.Assign) if reads_input(each))
    lengths = {f"len({ast.unparse(each.targets[0])})" for each in readings}
    tests = (test for loop in find(tree, ast.While) for test in ways_out(loop))
    return any(ast.unparse(each) in lengths for test in tests for each in find(test, ast.Call))


def loose_strategy(graph: CallGraph, examples: Sequence[str]) -> str:
    """`examples` is what the spec's own cases and the statement type."""
    tree = graph.trees[0]
    constants = Constants.of(graph, [tree])
    typed = [line for each in examples for line in each.splitlines()]
    lines = dict.fromkeys((*typed, *_texts(tree, constants), *_numbers(tree, constants), "x"))
    return (
        f"line = st.sampled_from({list(lines)})\n"
        "again = st.tuples(line, st.integers(1, 2)).map(lambda pair: [pair[0]] * pair[1])\n"
        "# What is not read is dropped.\n"
        "STDIN = st.lists(again, min_size=20, max_size=20).map(lambda each: sum(each, []))\n"
    )


def _texts(tree: ast.Module, constants: Constants) -> Iterator[str]:
    """Those that it looks for, and one of each length at or beside a bound."""
    words = [each for each in constants.compared if type(each) is str]
    yield from words
    yield from (f"ab{each}cd" for each in words if len(each) == 1 and not each.isalnum())
    tests = (each for each in find(tree, ast.Compare) if "len" in names_in(each))
    bounds = (n.value for each in tests for n in find(each, ast.Constant))
    sizes = {n + step for n in bounds if type(n) is int for step in (-1, 0, 1)}
    for size in sorted(each for each in sizes if 0 < each <= _LONGEST):
        yield _LETTERS[:size]
        if "isdigit" in constants.names:
            yield _DIGITS[:size]


def _numbers(tree: ast.Module, constants: Constants) -> list[str]:
    """At and beside each bound, also one that is given to a function that asks."""
    if names_in(tree).isdisjoint(("int", "float")):
        return []
    given = (getattr(each, "value", None) for call in find(tree, ast.Call) for each in call.args)
    bounds = {each for each in (*constants.compared, *given) if isinstance(each, int | float)}
    near = sorted({each + step for each in bounds for step in (-1, 0, 1)})
    return list(map(str, near[:_MOST_NUMBERS]))
