"""Parse Python that someone else wrote, without running it or being hurt by it."""

import ast
import re
import sys
import warnings
from types import EllipsisType, MappingProxyType

# The last three are how the compiler says that code is nested too deeply, or holds a NUL.
COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# The keywords that a spec can forbid, with the nodes that they make.
STATEMENTS = MappingProxyType(
    {
        "for": (ast.For, ast.AsyncFor, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
        "while": (ast.While,),
        "if": (ast.If, ast.IfExp),
        "break": (ast.Break,),
        "continue": (ast.Continue,),
        "try": (ast.Try, getattr(ast, "TryStar", ast.Try)),
        "lambda": (ast.Lambda,),
        "global": (ast.Global,),
        "import": (ast.Import, ast.ImportFrom),
    }
)


def parse(source: str) -> ast.Module | None:
    """The syntax tree, or None if this is not valid Python."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if sys.version_info < (3, 11):
                # On 3.10, `ast.parse` overflows the C stack on a very long expression.
                import symtable

                anywhere = source.replace("from __future__ ", "from future ")  # as in a notebook
                symtable.symtable(anywhere, "<source>", "exec")
            return ast.parse(source)
    except COMPILE_ERRORS:
        return None


def compile_error(source: str, mode: str = "exec") -> Exception | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "<test>", mode, dont_inherit=True)
    except COMPILE_ERRORS as error:
        return error
    return None


def conditions_in(node: ast.AST) -> list[ast.expr]:
    """What stands after the `if` of this comprehension or `case`."""
    return list(filter(None, getattr(node, "ifs", None) or [getattr(node, "guard", None)]))


def cause_of(error: Exception) -> str:
    return getattr(error, "msg", None) or "it is nested too deeply"


def statements(source: str) -> list[ast.stmt]:
    """Empty if this is not valid Python."""
    return tree.body if (tree := parse(source)) else []


def expression(source: str) -> ast.expr | None:
    match statements(source):
        case [ast.Expr(value=value)]:
            return value
    return None


def defined_names(source: str) -> set[str]:
    """By pattern and not by parsing, so that it also works on a file with a syntax error."""
    found = re.findall(r"(?m)^[ \t]*(?:def|class)[ \t]+(\w+)|^(\w+) *= *lambda\b", source)
    return {function or variable for function, variable in found}


def empty_functions(source: str) -> set[str]:
    last = {node.name: node for node in statements(source) if isinstance(node, ast.FunctionDef)}
    return {name for name, node in last.items() if is_empty(node)}


def is_empty(function: ast.FunctionDef) -> bool:
    """Whether the body is still what a starter holds: a docstring, `pass`, or the like."""
    return all(is_filler(statement) for statement in function.body)


def is_filler(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant(value=None | EllipsisType())):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name == "NotImplementedError"
    return False
