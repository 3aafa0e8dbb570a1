"""Run the cells on standard input in IPython. Print its variables, its failures, and its export."""

import contextlib
import io
import json
import sys

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

cells, out = json.load(sys.stdin), open(sys.argv[1], "w", encoding="utf-8")
sys.path.insert(0, "")
shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))


def fails(cell):
    """IPython 8 shows an error under `%%time`, but calls the cell a success."""
    sys.last_value = None
    return not shell.run_cell(cell, True).success or sys.last_value is not None


with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    failed = [number for number, cell in enumerate(cells, 1) if fails(cell)]
data = (bool, int, float, str, list, dict)
variables = {
    name: repr(value)
    for name, value in shell.user_ns.items()
    if type(value) in data and name[0] != "_" and name not in shell.user_ns_hidden
}
script = "".join(f"# In[ ]:\n\n\n{shell.transform_cell(cell)}\n\n" for cell in cells)
with out:
    json.dump({"variables": variables, "failed": failed, "script": script}, out)
