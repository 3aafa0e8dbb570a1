"""Which guards this system gives, and which it lacks."""

from grader.core.errors import InputError
from grader.core.model import Isolation
from grader.sandbox.platforms.interface import Launcher
from grader.sandbox.sandbox import Sandbox

GUARDS = ("read", "write", "network", "programs", "signals", "memory")


def isolation(launcher: Launcher) -> Isolation:
    held = launcher.guards()
    return Isolation(
        guards=tuple(name for name in GUARDS if name in held),
        missing=tuple(name for name in GUARDS if name not in held),
    )


def require_isolation(sandbox: Sandbox) -> None:
    if missing := isolation(sandbox.launcher(())).missing:
        raise InputError(
            f"--require-isolation: this system has no guard for: {', '.join(missing)}. "
            "Nothing was run; `grader doctor` says more."
        )
