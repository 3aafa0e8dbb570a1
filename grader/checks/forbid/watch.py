"""Edit a submission so that, when it runs, it says what some of its expressions really are."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from grader.core.submission import CELL_MARK, Source, Submission


def watched(
    submission: Submission, trees: Mapping[Source, ast.Module], sites: Sequence[ast.AST]
) -> Submission:
    """Each site is passed through `__uses__`, with its number. The trees are changed."""
    wrapper = _Wrapper({site: number for number, site in enumerate(sites)})
    main, *helpers = (
        replace(each, text=_unparsed(wrapper.visit(trees[each]), each.text))
        if each in trees
        else each
        for each in submission.sources
    )
    return replace(submission, main=main, helpers=tuple(helpers))


def _unparsed(tree: Any, original: str) -> str:
    """With the marks between a notebook's cells, which are comments."""
    lines = enumerate(original.split("\n"), 1)
    marks = [(number, line) for number, line in lines if line.startswith(CELL_MARK)]
    statements = [(each.lineno, ast.unparse(each)) for each in tree.body]
    return "\n".join(text for _, text in sorted(marks + statements, key=lambda each: each[0]))


class _Wrapper(ast.NodeTransformer):
    def __init__(self, numbers: Mapping[ast.AST, int]) -> None:
        self._numbers = numbers

    def visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.pattern):  # which can't hold a call
            self.generic_visit(node)
        if not (isinstance(node, ast.expr) and node in self._numbers):
            return node
        return ast.Call(
            ast.Name("__uses__", ast.Load()), [ast.Constant(self._numbers[node]), node], []
        )
