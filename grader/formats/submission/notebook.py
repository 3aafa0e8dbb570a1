"""The Python in a Jupyter notebook."""

import json
import re

from grader.code import syntax

# Cell magics whose body is still Python.
_PYTHON_MAGICS = ("time", "timeit", "capture", "prun", "writefile", "file")
_IPYTHON_LINE = re.compile(r"(?m)^([ \t]*)((?:\w+\s*=\s*)?[%!](?![=\s]).*|!\s.*|\?.*|[\w.]+\?\??)$")


def code_of(notebook: str) -> str:
    """Raises ValueError if this is no notebook."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        written = re.findall(r"%%(?:write)?file +(?:-a +)?(\w+)\.py", json.dumps(cells))
        code = [_cell(cell, written) for cell in cells]
        return "\n\n".join(filter(None, _without_abandoned(code))) + "\n"
    except (KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("not a notebook") from None


def _without_abandoned(cells: list[str]) -> list[str]:
    """A cell that is not valid Python does no harm if a later one defines the same names."""
    kept: list[str] = []
    later: set[str] = set()
    for text in reversed(cells):
        names = set(re.findall(r"(?m)^(?:def|class) +(\w+)", text))
        is_abandoned = names and names <= later and syntax.parse(text) is None
        kept.append(_as_comment(text) if is_abandoned else text)
        later |= names
    return kept[::-1]


def _cell(cell: dict[str, list[str]], written: list[str]) -> str:
    """`written` are the modules that the notebook saves, whose code is in this file already."""
    text = "".join(cell["source"]).replace("\r\n", "\n").strip("\n")
    if magic := re.match(r"\s*%%(\w+)", text):
        if magic[1] not in _PYTHON_MAGICS:
            return _as_comment(text)
        text = "# " + text.lstrip()
    # Only where it is not Python as it stands: a line may also start with the % of a remainder.
    if syntax.parse(text) is None:
        text = _IPYTHON_LINE.sub(r"\1pass  # \2", text)
    # In a notebook, a try-out that fails does not stop the cells below it.
    outputs = map(json.dumps, cell.get("outputs", ()))
    fails_here = any('"output_type": "error"' in each for each in outputs)
    is_try_out = not re.search(r"(?m)^\s*(def|class)\s", text)
    for module in written:
        text = re.sub(rf"(?m)^from +{module} +import [^(\n]*$", r"# \g<0>", text)
        fails_here |= re.search(rf"(?m)^[^#\n]*\b(import +{module}\b|{module}\.)", text) is not None
    if not is_try_out:
        return text
    if fails_here or syntax.parse(text) is None:
        return _as_comment(text)
    return re.sub(r"(?m)^([ \t]*)display\(", r"\1print(", text)


def _as_comment(text: str) -> str:
    return re.sub(r"(?m)^", "# ", text)
