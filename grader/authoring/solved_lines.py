"""The lines of a reference that are worth changing."""

from contextlib import suppress

from grader.authoring.new import markers
from grader.authoring.new.marked_cell import MarkerError
from grader.authoring.new.unmarked import with_markers
from grader.code.tree import Code


def solution_lines(code: Code) -> set[int]:
    """Those of a notebook that students write. The rest is given, or only shows something."""
    if not code.source.is_notebook:
        return set()
    cells = [{"cell_type": "code", "source": each.text} for each in code.source.code_cells]
    with suppress(MarkerError):
        lab = markers.read_lab(cells if markers.has_markers(cells) else with_markers(cells), "en")
        solved = (each for task in lab.tasks for each in task.solution.items())
        starts = [each.start for each in code.source.code_cells]
        return {starts[number - 1] + line - 1 for number, lines in solved for line in lines}
    return set()
