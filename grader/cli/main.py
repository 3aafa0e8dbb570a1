"""Pick the command, and turn whatever happens into an exit status."""

import argparse
import gc
import os
import sys
from importlib import import_module
from types import MappingProxyType
from typing import NoReturn

from grader import __version__
from grader.cli import console
from grader.errors import GraderError, InputError

COMMANDS = MappingProxyType(
    {
        "check": "grade one submission and write a feedback report",
        "grade": "grade a class, from a platform's download, folders or files",
        "verify": "prove that the exercises' tests are good enough",
        "generate": "write the cases that the tests lack, from inputs.py and the reference",
        "hunt": "find submissions that pass and are still wrong",
        "new": "write a working exercise to start from",
        "export": "write a repository or site for students, or an upload for Gradescope or Dodona",
        "schema": "print the JSON Schema of a spec, for editors",
        "doctor": "try each guard of the sandbox on this machine",
    }
)
WRONG_CALL, GRADER_FAULT, INTERRUPTED = 2, 3, 130


def main() -> NoReturn:
    # Nearly all that a short run allocates is modules, which live to its end. Looking through
    # them for garbage, and taking them apart afterwards, would be a fifth of a check's time.
    gc.set_threshold(200_000)
    console.prepare()
    status = _run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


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
    name = arguments[0] if arguments and arguments[0] in COMMANDS else _overview(arguments)
    command = import_module(f"grader.cli.{name}")
    parser = _parser(
        f"grader {name}", f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}.", command.EXAMPLES
    )
    command.describe(parser)
    return int(command.run(parser.parse_intermixed_args(arguments[1:])))


def _overview(arguments: list[str]) -> str:
    """Answers --help, --version and an unknown command, and exits."""
    listed = "".join(f"\n  {name:10}{summary}" for name, summary in COMMANDS.items())
    description = f"Grade Python exercises.\n\ncommands:{listed}"
    parser = _parser("grader", description, ("grader check scrabble mijn.py",))
    parser.add_argument("--version", action="version", version=f"grader {__version__}")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    return str(parser.parse_args(arguments[:1]).command)


def _parser(name: str, description: str, examples: tuple[str, ...]) -> argparse.ArgumentParser:
    def formatter(prog: str) -> argparse.HelpFormatter:
        # With a width given, argparse does not import shutil and all that it drags in.
        return argparse.RawDescriptionHelpFormatter(prog, width=min(console.width(), 100) - 2)

    return argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog="examples:" + "".join(f"\n  {example}" for example in examples),
        formatter_class=formatter,
        # An abbreviation that works today would break when an option is added.
        allow_abbrev=False,
    )
