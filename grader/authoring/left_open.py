"""The lines of a reference whose behaviour the statement leaves open."""

import ast
import re

from grader.code.tree import Code

_MARK = re.compile(r"#\s*pragma:? no cover")


def is_left_open(code: Code, line: int) -> bool:
    """Whether it has `# pragma: no cover`. That holds for the whole block that its line starts."""
    starts = (line, *(each.lineno for each in code.around(line, ast.stmt)))
    return any(_MARK.search(code.source.line(each)) for each in starts)
