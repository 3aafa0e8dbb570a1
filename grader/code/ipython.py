"""Turn a cell as IPython accepts it into Python, line for line.

What a magic holds in Python stays in sight, so that hints and `forbid` can read it. The rest is
left to the sandbox's `get_ipython()`, or becomes `pass`.
"""

import re
from collections.abc import Iterator

from grader.code import syntax

NOT_PYTHON = "get_ipython().run_cell("
_TIMING = ("time", "prun")
_WITH_AN_EFFECT = ("cd", "env", "mkdir", "run", "set_env")
# In a cell of one line, IPython takes these without their `%` too.
_AUTOMAGIC = re.compile(
    r"(pip|conda|mamba|uv|cd|pwd|ls|cat|cp|mv|rm|mkdir|clear|env|who|whos|history|reset|run|load"
    r"|time|timeit|matplotlib|pylab|load_ext|reload_ext|autoreload|config|precision|lsmagic)"
    r"(?: +(?![=,(\[#]).*)?"
)
_ESCAPED = re.compile(r"""(?:((?:[\w.,()\[\]* ]|'[^']*'|"[^"]*")+?) *= *(?=[%!]))?([%!?].*)""")
_HELP = re.compile(r"""[^#'"]*[\w*\]]\?\??""")
_AUTOCALL = re.compile(r"([/,;])([^\W\d][\w.]*) ?(.*)")
_TOKEN = re.compile(
    r"""(?s)'''(?:\\.|[^\\])*?(?:'''|\Z)|\"\"\"(?:\\.|[^\\])*?(?:\"\"\"|\Z)"""
    r"""|'(?:\\.|[^\\'\n])*'?|"(?:\\.|[^\\"\n])*"?|#[^\n]*|\\\n|[][(){}\n]"""
)
_CELL_MAGIC = re.compile(r"((?:[ \t]*(?:#.*)?\n)*)[ \t]*%%(\w+|!)(.*)\n?")
_PYLAB = "import numpy, numpy as np, matplotlib, matplotlib.pyplot as plt; from pylab import *"


def as_python(cell: str) -> str:
    """With as many lines as the cell. It is not valid Python if IPython refuses the cell too."""
    cell = _as_pasted(cell)
    if magic := _CELL_MAGIC.match(cell):
        return magic[1] + _cell_magic(magic[2], magic[3].strip(), cell[magic.end() :], magic[0])
    if _AUTOMAGIC.fullmatch(line := cell.strip()) and not _is_python(line):
        cell = cell.replace(line, f"%{line}")
    return "".join(_logical_lines(cell)) if re.search(r"[%!?]|(?m:^[/,;])", cell) else cell


def as_statements(cell: str) -> str:
    """As `as_python`, but always valid: a syntax error is raised only once the cell is run."""
    python = as_python(cell)
    return python if syntax.parse(python + "\n") else f"{NOT_PYTHON}{_quoted(python)})"


def run_files(python: str) -> list[str]:
    """The names after `%run`."""
    found = re.findall(r"run_line_magic\('run', '(?:-\w+ +)*(?:\./)?([\w/-]+)(?:\.py)?[ ']", python)
    return [f"{each}.py" for each in found]


def written_file(cell: str) -> tuple[str, str, bool] | None:
    """For `%%writefile`: the file's name, its text, and whether that is added to it."""
    magic = _CELL_MAGIC.match(cell)
    if not magic or magic[2] not in ("writefile", "file"):
        return None
    name = re.sub(r"^(-a|--append) +", "", magic[3].strip())
    text = cell[magic.end() :].removesuffix("\n") + "\n"
    return name.strip("'\"").removeprefix("./"), text, name != magic[3].strip()


def _quoted(text: str) -> str:
    """As a string literal with the same lines."""
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    return "'''" + re.sub("[\0\ud800-\udfff]", lambda each: ascii(each[0])[1:-1], escaped) + "'''"


def _is_python(line: str) -> bool:
    """`ls` and `cd /content` are too, but can hardly be meant so."""
    return syntax.parse(line) is not None and not re.match(
        r"(ls|pwd|whos?|cd)\b( +[-/~].*)?$", line
    )


def _as_pasted(cell: str) -> str:
    """Without the indentation and the prompts that came along."""
    if indent := re.match(r"(?:[ \t]*\n)*([ \t]+)\S", cell):
        unindented = re.sub(rf"(?m)^{indent[1]}", "", cell)
        cell = cell if syntax.parse(cell) else unindented  # only a comment was indented
    if re.match(r"\s*In \[\d+\]:", cell):
        return re.sub(r"(?m)^(In \[\d+\]| *\.{3,}): ?", "", cell)
    has_prompts = re.match(r"\s*(.*\n)?>>>", cell) and not syntax.parse(cell)
    return re.sub(r"(?m)^(>>>|\.\.\.)( |$)", "", cell) if has_prompts else cell


def _cell_magic(name: str, options: str, body: str, head: str) -> str:
    call = f"get_ipython().run_cell_magic({name!r}, {options!r}, "
    end = "\n" if head.endswith("\n") else ""
    if name in _TIMING:
        return f"# %%{name} {options}{end}{as_python(body)}"
    if name == "capture":  # without a body, it holds for the rest of the cell
        return f"{call}''){end}{as_python(body)}"
    return f"{call}{end}{_quoted(body)})"


def _logical_lines(cell: str) -> Iterator[str]:
    """Only where a statement starts is `%` a magic, and not the sign for a remainder."""
    start = 0
    while start < len(cell):
        physical = re.compile(r"([ \t]*)((?:.*\\\n)*.*)").match(cell, start)
        assert physical
        indent, line = physical.groups()
        if (python := _statement(line.replace("\\\n", " ").rstrip())) is None:
            yield cell[start : (start := end_of_statement(cell, start))]
        else:
            start = physical.end() + 1
            yield indent + python + "\n" * (line.count("\n") + (start <= len(cell)))


def end_of_statement(cell: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(cell, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(cell)


def _statement(line: str) -> str | None:
    """None if the line is left as it is."""
    if line.endswith("?") and _HELP.fullmatch(line):
        return f"pass  # {line}"
    if call := _AUTOCALL.fullmatch(line):
        sign, function, rest = call.groups()
        words = [rest] if sign == ";" else rest.split()
        return f"{function}({', '.join(words if sign == '/' else map(repr, words))})"
    if not (re.match(r"[%!?]|[^=]*= *[%!]", line) and (escaped := _ESCAPED.fullmatch(line))):
        return None
    target, command = escaped.groups()
    python = _line_magic(command, is_assigned=bool(target))
    return f"{target} = {python}" if target else python


def _line_magic(command: str, *, is_assigned: bool) -> str:
    name, _, rest = command[1:].partition(" ")
    name, rest = name if command[0] == "%" else "sx", rest.strip()
    if name in _TIMING and rest:
        code = re.sub(r"^(-[lsTD] *\S+ +|-[rq] +)*", "", rest) if name == "prun" else rest
        return _statement(code) or code
    if name == "sx":
        rest = command.lstrip("!")
    if is_assigned or name in _WITH_AN_EFFECT or (name == "sx" and rest.startswith("mkdir ")):
        return f"get_ipython().run_line_magic({name!r}, {rest!r})"
    if name == "aimport" and re.fullmatch(r"\w[\w., ]*", rest):
        return f"import {rest}"
    return _PYLAB if name == "pylab" else f"pass  # {command}"
