"""A Jupyter notebook, read as the script that Jupyter would export: `# In[1]:` above each cell."""

import json
import re
from collections.abc import Iterable
from typing import Any

from grader.code import ipython
from grader.core.files import MIB
from grader.core.submission import CELL_MARK, Cell, Source

MAX_NOTEBOOK = 32 * MIB
_MOST_PROSE = 300_000  # characters
_EMBEDDED_IMAGE = re.compile(r"data:image/[\w+]+;base64,[\w+/=\s]{100,}")


def raw_cells(notebook: str) -> list[dict[str, Any]]:
    """Each has its `source` as one text. Raises ValueError if this is no notebook."""
    try:
        data = json.loads(notebook)
        # Before 2015, the cells were in worksheets and their code was called input.
        sheets = data.get("worksheets", [data])
        return [
            {**cell, "cell_type": str(cell["cell_type"]), "source": _text_of(cell)}
            for sheet in sheets
            for cell in sheet["cells"]
        ]
    except (KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("not a notebook") from None


def read_notebook(file: str, notebook: str) -> Source:
    """Raises ValueError if this is no notebook."""
    cells = enumerate(raw_cells(notebook), 1)
    return from_cells(
        file, (Cell(number=n, kind=c["cell_type"], text=c["source"]) for n, c in cells)
    )


def from_cells(file: str, cells: Iterable[Cell]) -> Source:
    placed, script = [], list[str]()
    count, size, prose = 0, 0, _MOST_PROSE
    for cell in (each for each in cells if each.text.strip()):
        if cell.kind != "code":
            text = _EMBEDDED_IMAGE.sub("", cell.text)[: max(prose, 0)]
            if text:
                placed.append(Cell(number=cell.number, kind=cell.kind, text=text))
            prose -= len(text)
            continue
        count, size = count + 1, size + len(cell.text)
        script.append(f"{CELL_MARK}{count}]:")
        placed.append(Cell(number=cell.number, kind="code", text=cell.text, start=len(script) + 1))
        # Past the limit it will be refused, and must not take long first.
        python = ipython.as_statements(cell.text) if size <= MIB else cell.text
        script += (*re.sub(r"(?m)^# In\[", "#  In[", python).split("\n"), "")
    return Source(file=file, text="\n".join(script), cells=tuple(placed))


def _text_of(cell: dict[str, Any]) -> str:
    text = "".join(cell.get("source") or cell.get("input") or "")
    return re.sub(r"\r\n?", "\n", text).encode(errors="replace").decode().rstrip("\n")
