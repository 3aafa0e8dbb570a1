"""Edit a submission so that, when it runs, it tells about some of its parts."""

import ast
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from grader.core.submission import CELL_MARK, Source, Submission

# Gets a copy of a site, and its number. Gives what takes its place: a node, or several statements.
Rewrite = Callable[[Any, int], Any]


def rewritten(
    submission: Submission,
    trees: Mapping[Source, ast.Module],
    sites: Sequence[ast.AST],
    rewrite: Rewrite,
) -> Submission:
    """Raises RecursionError if the code is nested too deeply."""
    numbers = {site: number for number, site in enumerate(sites)}

    def edited(node: Any) -> Any:
        if not isinstance(node, ast.AST) or isinstance(node, ast.pattern):  # it can't hold a call
            return node
        new = copy(node)
        for field, value in ast.iter_fields(node):
            setattr(new, field, all_edited(value) if isinstance(value, list) else edited(value))
        return rewrite(new, numbers[node]) if node in numbers else new

    def all_edited(nodes: list[Any]) -> list[Any]:
        return [n for new in map(edited, nodes) for n in (new if isinstance(new, list) else [new])]

    def text_of(source: Source) -> str:
        """With the marks between a notebook's cells, which are comments."""
        lines = enumerate(source.text.split("\n"), 1)
        parts = [(number, line) for number, line in lines if line.startswith(CELL_MARK)]
        for statement in trees[source].body:
            parts += ((statement.lineno, ast.unparse(n)) for n in all_edited([statement]))
        return "\n".join(text for _, text in sorted(parts, key=lambda each: each[0]))

    main, *helpers = (replace(n, text=text_of(n)) if n in trees else n for n in submission.sources)
    return replace(submission, main=main, helpers=tuple(helpers))


def call_to(function: str, number: int, *values: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), [ast.Constant(number), *values], [])
