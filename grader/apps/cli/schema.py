"""`grader schema`: the JSON Schema of a spec."""

from argparse import ArgumentParser, Namespace

from grader.apps.cli import console
from grader.formats.spec.schema import SCHEMA_FILE, schema_text
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (f"grader schema > opgaven/{SCHEMA_FILE}",)


def describe(parser: ArgumentParser) -> None:
    """It takes no arguments."""


def run(options: Namespace, sandbox: Sandbox) -> int:
    console.write(schema_text())
    return 0
