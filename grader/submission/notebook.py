"""The Python in a Jupyter notebook."""

import json
import re

from grader import syntax

# Cell magics whose body is still Python.
_PYTHON_MAGICS = ("time", "timeit", "capture", "prun", "writefile", "file")
_IPYTHON_LINE = re.compile(r"(?m)^([ \t]*)((?:\w+\s*=\s*)?[%!](?![=\s]).*|!\s.*|\?.*|[\w.]+\?\??)$")


def code_of(notebook: str) -> str:
    """Raises ValueError if this is no notebook."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        return "\n\n".join(filter(None, map(_cell, cells))) + "\n"
    except (KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("not a notebook") from None


def _cell(cell: dict[str, list[str]]) -> str:
    text = "".join(cell["source"]).replace("\r\n", "\n").strip("\n")
    if magic := re.match(r"\s*%%(\w+)", text):
        if magic[1] not in _PYTHON_MAGICS:
            return _as_comment(text)
        text = "# " + text.lstrip()
    # Only where it is not Python as it stands: a line may also start with the % of a remainder.
    if syntax.parse(text) is None:
        text = _IPYTHON_LINE.sub(r"\1pass  # \2", text)
    # In a notebook, a try-out that fails does not stop the cells below it.
    has_failed = any(
        '"output_type": "error"' in json.dumps(each) for each in cell.get("outputs", ())
    )
    is_try_out = not re.search(r"(?m)^\s*(def|class)\s", text)
    return _as_comment(text) if is_try_out and (has_failed or syntax.parse(text) is None) else text


def _as_comment(text: str) -> str:
    return re.sub(r"(?m)^", "# ", text)
