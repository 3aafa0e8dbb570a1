"""Code that is not there breaks no rule and has no flaw of style. It must earn nothing for that."""

import ast
from collections.abc import Iterable

from grader.code import syntax
from grader.code.names import defined_at_top, is_main_guard
from grader.code.tree import callee
from grader.core.exercise import Exercise
from grader.core.submission import Submission


def is_unwritten(submission: Submission, exercise: Exercise) -> bool:
    statements = [each for source in submission.sources for each in syntax.statements(source.text)]
    empty = {n.name for n in statements if isinstance(n, ast.FunctionDef) and not has_code(n)}
    written = (each for each in statements if has_code(each) and not _only_calls(each, empty))
    if not any(written) or _same(statements, syntax.statements(exercise.starter)):
        return True
    if exercise.runs_a_program or not exercise.functions:
        return False
    defined = [defined_at_top(each.text) for each in submission.sources]
    asked = (name for each in exercise.functions for name in each.spellings)
    found = (each[name] for name in asked for each in defined if name in each)
    return not any(not isinstance(n, ast.ClassDef) or has_code(n) for n in found)


def has_code(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef():
            return not syntax.is_empty(node)
        case ast.ClassDef():
            return bool(node.bases) or any(map(has_code, node.body))
        case ast.Pass() | ast.Import() | ast.ImportFrom() | ast.Expr(value=ast.Constant()):
            return False
    return True


def _only_calls(statement: ast.stmt, functions: set[str]) -> bool:
    if isinstance(statement, ast.If) and is_main_guard(statement):
        return all(_only_calls(each, functions) or not has_code(each) for each in statement.body)
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and callee(call) in functions and not call.args


def _same(own: list[ast.stmt], given: list[ast.stmt]) -> bool:
    def shape(statements: Iterable[ast.stmt]) -> list[str]:
        return list(map(ast.dump, statements))

    try:
        return len(own) == len(given) and shape(own) == shape(given)
    except RecursionError:
        return False
