"""`turtle` without a screen: it keeps a list of what is drawn.

Python's own needs Tk and a display, and is missing in a browser and on some systems.
"""

import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.sandbox.child.turtle.module import Drawing


class TurtleFinder:
    """The rest of this package is loaded only for a job that may draw, before it is confined."""

    def __init__(self, *, may_draw: bool) -> None:
        self.drawing: Drawing | None = None
        self._working_folder = ""
        self._start_drawing = None
        if may_draw:
            from grader.sandbox.child.turtle import module

            self._start_drawing = module.Drawing

    def install(self, working_folder: str) -> None:
        self._working_folder = working_folder
        if self._start_drawing:
            sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "turtle" or os.path.exists(os.path.join(self._working_folder, "turtle.py")):
            return None
        loader: Any = self
        return ModuleSpec(name, loader)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert self._start_drawing
        self.drawing = self._start_drawing(module)
