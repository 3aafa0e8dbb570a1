"""Start the sandbox, run the command, and turn whatever happens into an exit status."""

import atexit
import gc
import os
import sys
from contextlib import closing, suppress

from grader.apps.cli import console
from grader.core.errors import GraderError, InputError
from grader.sandbox.sandbox import Sandbox

_WITH_SANDBOX = ("check", "grade", "verify", "generate", "hunt", "new")
WRONG_CALL, GRADER_FAULT, INTERRUPTED = 2, 3, 130


def main() -> None:
    # Nearly all that a short run allocates is modules, which live to its end. Looking through
    # them for garbage, and taking them apart afterwards, would be a fifth of a check's time.
    gc.set_threshold(200_000)
    console.prepare()
    status = _run(sys.argv[1:])
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError):  # it is closed, or nobody reads it
            stream.flush()
    os._exit(status)


def _run(arguments: list[str]) -> int:
    try:
        return _dispatch(arguments)
    except InputError as error:
        console.complain(str(error))
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("GRADER_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        cause = (
            error if isinstance(error, GraderError) else f"{error!r} (GRADER_DEBUG=1 shows more)"
        )
        console.complain(f"the grader itself failed, so there is no grade: {cause}")
        return GRADER_FAULT


def _dispatch(arguments: list[str]) -> int:
    with closing(Sandbox()) as sandbox:
        if arguments and arguments[0] in _WITH_SANDBOX:
            sandbox.launcher(())  # the fork server starts now, while this process imports the rest
        from grader.apps.cli.commands import parse

        command, options = parse(arguments)
        return int(command.run(options, sandbox))
