"""How the sandbox's Python is started."""

import os
import sys
from pathlib import Path

from grader.core.errors import SandboxError


def python_command(module: str, *arguments: str) -> list[str]:
    """Run `module.main` in an interpreter that knows only the standard library and this package."""
    home = str(Path(__file__).absolute().parents[3])
    start = (
        "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[1]];"
        f"from grader.sandbox.child.{module} import main; main(*sys.argv[2:])"
    )
    # On Windows a virtual environment's python.exe only starts the real one, in a second process.
    python = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
    # Not -I, which would ignore PYTHONHASHSEED. Without -P, Python 3.13 would run a `linecache.py`
    # from the working folder, which may be a student's, before any guard is up.
    flags = "-SsPc" if sys.version_info >= (3, 11) else "-Ssc"
    return [python or sys.executable, flags, start, home, *arguments]


def clean_environment(seed: int) -> dict[str, str]:
    needed_to_start = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
    return {
        **{name: os.environ[name] for name in needed_to_start if name in os.environ},
        "PYTHONHASHSEED": str(seed),  # the same order in sets on every run; it seeds `random` too
        "PYTHONUTF8": "1",
        "LOGNAME": "student",  # for `getpass.getuser`, which can't read the list of users
        # Each further arena, and each thread of these libraries, reserves tens of MiB.
        "MALLOC_ARENA_MAX": "1",
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "VECLIB_MAXIMUM_THREADS": "1",  # Apple's, whose threads don't survive a fork
    }


def temporary_folder() -> str:
    """Not `tempfile.gettempdir`, which remembers its first answer."""
    for folder in (*map(os.environ.get, ("TMPDIR", "TEMP", "TMP")), "/tmp", "/var/tmp", "."):
        if folder and os.path.isdir(folder) and os.access(folder, os.W_OK):
            return os.path.abspath(folder)
    raise SandboxError("there is no folder for temporary files; set TMPDIR to one")
