"""Python runs this as it starts, from the top of the bundle.

Pyodide's standard library is a zip of source code, and `zipimport` compiles each module twice. With
this it takes the compiled one from the bundle, or else compiles once.
"""

import gc
import marshal
import sys
import zipimport

TYPE_CHECKING = False  # whatever is imported here is still slow
if TYPE_CHECKING:
    from typing import Any

_PYC_HEADER = 16  # bytes
_from_source = zipimport.zipimporter.get_code


def _file_name(importer: "Any", name: str) -> str:
    stem = f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}"
    return f"{stem}/__init__.py" if importer.is_package(name) else f"{stem}.py"


def _code(importer: "Any", name: str) -> "Any":
    path = _file_name(importer, name).replace(importer.archive, "/bundle/standard")
    try:
        with open(f"{path}c", "rb") as file:
            return marshal.loads(file.read()[_PYC_HEADER:])
    except OSError:
        return _from_source(importer, name)


if sys.platform == "emscripten":
    zipimport.zipimporter.get_filename = _file_name
    zipimport.zipimporter.get_code = _code
    gc.disable()  # until all is loaded: it would find next to no garbage
