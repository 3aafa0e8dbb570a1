"""`turtle` without a screen: it keeps a list of what is drawn.

Python's own needs Tk and a display, and is missing in a browser and on some systems. A submission
may read this folder, so that the rest of it is loaded only for those who draw.
"""

import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.sandbox.child.turtle.module import Drawing

FOLDER = os.path.dirname(__file__)


class TurtleFinder:
    def __init__(self, working_folder: str) -> None:
        self.drawing: Drawing | None = None
        self._working_folder = working_folder
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "turtle" or os.path.exists(os.path.join(self._working_folder, "turtle.py")):
            return None
        loader: Any = self
        return ModuleSpec(name, loader)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from grader.sandbox.child.turtle.module import Drawing

        self.drawing = Drawing(module)
