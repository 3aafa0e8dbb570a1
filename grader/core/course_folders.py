"""How a course's folders are known."""

import os
from pathlib import Path

# The two halves of a course, in Dutch and in English. Either name goes with either.
EXERCISE_FOLDERS = ("opgaven", "exercises")
REFERENCE_FOLDERS = ("referentie", "reference")

PUBLIC_SPEC = "tests.yaml"
GENERATED_SPEC = "generated.yaml"
HUNTED_SPEC = "hunted.yaml"
HIDDEN_SPECS = ("hidden.yaml", HUNTED_SPEC, GENERATED_SPEC)


def spec_names(name: str = PUBLIC_SPEC) -> tuple[str, str]:
    """Ignoring a hidden.yml would silently grade without its cases."""
    return name, name.replace(".yaml", ".yml")


def spec_in(folder: Path, name: str = PUBLIC_SPEC) -> Path | None:
    return next((folder / each for each in spec_names(name) if os.path.isfile(folder / each)), None)
