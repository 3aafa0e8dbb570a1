"""What a new spec says above its groups."""

import re
import textwrap

from grader.authoring.new.folders import spec_heading
from grader.authoring.new.made import Made
from grader.authoring.new.surroundings import given_for
from grader.authoring.requirements import names_a_type_of_number, speaks_of_end_spaces
from grader.core.exercise import Exercise
from grader.formats.spec.writer import scalar


def head_of(exercise: Exercise, made: Made, statement: str) -> str:
    head = spec_heading(exercise.name, exercise.language)
    files = [each.name for each in made.wanted.blank.files]
    for key, names in ("packages", exercise.packages), ("files", files):
        if names:
            head += f"{key}: [{', '.join(map(scalar, names))}]\n"
    if freedoms := _freedoms(made, statement):
        head += f"compare: {{{', '.join(freedoms)}}}\n"
    if made.tested:
        head += "functions:\n" + "".join(f"  {each}:\n" for each in made.tested)
    code = (*(each.text for each in made.wanted.blank.steps), given_for(made.solution))
    if given := textwrap.indent("\n".join(filter(None, code)), "  "):
        head += f"given: |\n{given}\n"
    return head


def leaves_type_of_number_open(made: Made, statement: str) -> bool:
    """An object that is given 2 may keep it as 2.0, unless the statement says otherwise."""
    has_floats = made.outline.classes and re.search(r"returns: .*\d\.\d", made.cases)
    return bool(has_floats and statement) and not names_a_type_of_number(statement)


def _freedoms(made: Made, statement: str) -> list[str]:
    """No example can show a space at the end of a line."""
    prints = re.search(r"(?m)^ *(- )?prints: ", made.cases)
    options = {
        "printed_prompts: ignore": made.runs_a_program and made.outline.reads,
        "whitespace: trailing": prints and not speaks_of_end_spaces(statement),
        "dtype: ignore": leaves_type_of_number_open(made, statement),
    }
    return [each for each, is_free in options.items() if is_free]
