"""Load the listed packages before any submission runs, so that no student pays for that."""

import gc
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO, StringIO
from types import MappingProxyType

from grader.sandbox.child.packages import PackageFinder
from grader.sandbox.protocol import WITH_PYTEST

# What these packages load only when it is first used, and nearly everyone uses.
_PARTS = MappingProxyType(
    {
        "numpy": ("numpy.fft", "numpy.linalg", "numpy.ma", "numpy.random", "array", "binascii"),
        "pandas": (
            "pandas.core.reshape.reshape",
            "pandas.io.formats.string",
            "encodings.utf_8_sig",
        ),
        "matplotlib": ("matplotlib.pyplot", "grader.sandbox.child.figures.tracking"),
    }
)
_NO_LIBRARY = ("__main__", "conftest", "setup", "tests")


def preload(listed: list[str], private_folder: str) -> None:
    os.environ.update(
        MPLBACKEND="agg",
        MPLCONFIGDIR=os.path.join(private_folder, "matplotlib"),
        MPL_IGNORE_SYSTEM_FONTS="1",  # a submission may not read those
    )
    gc.disable()  # it would find no garbage, in a fifth of the time
    for name in listed:
        __import__(name)
    for package, parts in _PARTS.items():
        for name in parts if package in sys.modules else ():
            with suppress(ImportError):  # it is in another place in this version
                __import__(name)
    if "matplotlib" in sys.modules:
        sys.modules["matplotlib.pyplot"].switch_backend("agg")
        if sys.platform != "win32":  # where each child does all this for itself
            _draw_once()
    if WITH_PYTEST in listed:
        from grader.sandbox.child.suite import runner

        runner.prepare()
    gc.enable()


def preload_parts(names: Iterable[str]) -> None:
    """Those of the listed packages that a submission will import, such as `scipy.stats`."""
    finders = [each for each in sys.meta_path if isinstance(each, PackageFinder)]
    for name in names:
        is_listed = any(each.find_spec(name.partition(".")[0]) for each in finders)
        if is_listed and name not in sys.modules and set(name.split(".")).isdisjoint(_NO_LIBRARY):
            with suppress(BaseException):  # the submission will meet that error itself
                __import__(name)


def _draw_once() -> None:
    """The first figure takes several times as long as any other."""
    pyplot = sys.modules["matplotlib.pyplot"]
    with suppress(Exception):
        figure, axes = pyplot.subplots(figsize=(1, 1))
        if pandas := sys.modules.get("pandas"):
            pandas.read_csv(StringIO("a,b\nx,1")).groupby("a").b.mean().plot.bar(ax=axes)
        figure.savefig(BytesIO(), format="png")
    pyplot.close("all")
