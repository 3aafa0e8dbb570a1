"""The `grader` script of an existing installation imports this."""

from grader.apps.cli.main import main

__all__ = ["main"]
