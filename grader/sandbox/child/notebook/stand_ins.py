"""Packages that only show things in a notebook. Only the student's own imports get these."""

import os
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from grader.sandbox.child.notebook.colab import data_files
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# For `import *`.
_NAMES = (
    "Audio Code HTML IFrame Image JSON Javascript Latex Markdown Math SVG Video YouTubeVideo "
    "clear_output display display_html display_markdown fixed interact interactive"
)


class StandIn:
    """Takes any use. As a decorator it leaves the function as it is."""

    __all__ = tuple(_NAMES.split())

    def __init__(self, **members: object) -> None:
        vars(self)["_members"] = members

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        members = vars(self)["_members"]
        return members.get(name, self)

    def __call__(self, *arguments: object, **options: object) -> Any:
        return next((each for each in arguments[:1] if type(each) is FunctionType), self)

    def __setattr__(self, name: str, value: object) -> None:
        pass

    __setitem__ = __setattr__

    def __getitem__(self, key: object) -> "StandIn":
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __enter__(self) -> "StandIn":
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def __repr__(self) -> str:
        return ""


def stand_ins(
    get_ipython: Callable[[], object], display: Callable[..., None], folder: str
) -> dict[str, object]:
    """By the name of a module, and good for any module in it."""

    def uploaded(*arguments: object, **options: object) -> dict[str, bytes]:
        """The data that is here stands for what the student would pick."""
        files = {}
        for name, path in data_files(folder).items():
            with open(os.path.join(folder, path), "rb") as file:
                files[name] = file.read()
            if name != path:
                with open(os.path.join(folder, name), "wb") as copy:
                    copy.write(files[name])
        return files

    # `IPython.display` is a module, which has a function of the same name.
    shown = StandIn(get_ipython=get_ipython, display=display)
    return {
        "IPython": StandIn(get_ipython=get_ipython, display=shown),
        **dict.fromkeys(("IPython.display", "IPython.core.display"), shown),
        "google.colab": StandIn(upload=uploaded),
        # The last is this package, with which a student checks the notebook from inside.
        **dict.fromkeys(("ipywidgets", "matplotlib_inline", "otter", "grader"), StandIn()),
    }
