"""A notebook's cell stops before it has defined what a test needs, or is not filled in yet."""

import ast
import re
from types import EllipsisType

from grader.code import flow
from grader.code.tree import variables_of
from grader.core.observation import Raised, Returned
from grader.core.phrase import Phrase, Sentence
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.core.submission import Place
from grader.feedback import top_level
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.definitions import MISSING
from grader.feedback.rules.syntax_errors import advice_on
from grader.values.kinds.opaque import Opaque

CELL_STOPS = Mistake(
    "cell-stops", "Cell {cell} does not run to its end", "Cel {cell} wordt niet volledig uitgevoerd"
).saying("{loss}{advice}", "{loss}{advice}")
_LOST_NAME = Phrase(
    "This test depends on `{name}`, and the cell stops before it has set `{name}`.",
    "Deze test hangt af van `{name}`, en de cel stopt voordat `{name}` er een waarde krijgt.",
)
_LOST_FIGURE = Phrase(
    "This test asks for a figure, and the cell stops before it has drawn its own.",
    "Deze test vraagt een figuur, en de cel stopt voordat ze de hare heeft getekend.",
)
_LOST_REST = Phrase(
    "In this test it stops with an error, so the rest of it is not run.",
    "In deze test stopt ze met een fout, dus de rest ervan wordt niet uitgevoerd.",
)
_OWN_CELL = Phrase(
    "Nobody types anything while a notebook is checked. Move this try-out to a cell of its own.",
    "Tijdens het controleren typt niemand iets in. Zet deze proef in een aparte cel.",
)
_IN_PLACE = Phrase(
    "`{name}` is `None` since line {line}: with `inplace=True`, a method gives nothing back.",
    "`{name}` is `None` sinds regel {line}: met `inplace=True` geeft een methode niets terug.",
)
_THEN = Phrase(" {text}", " {text}")
_FURTHER_DOWN = Phrase(
    "`{name}` only gets a value further down, in cell {cell}. The cells are run once, from top to "
    "bottom, as with “Restart and run all”.",
    "`{name}` krijgt pas verderop een waarde, in cel {cell}. De cellen worden één keer uitgevoerd, "
    "van boven naar beneden, zoals bij “Restart and run all”.",
)
_NOWHERE = Phrase(
    "No cell gives `{name}` a value. If this works for you, it is left over from a cell that you "
    "have changed or deleted since: try “Restart and run all”.",
    "Geen enkele cel geeft `{name}` een waarde. Als dit bij jou werkt, is het een overblijfsel van "
    "een cel die je daarna gewijzigd of verwijderd hebt: probeer “Restart and run all”.",
)
_NEARLY = Phrase(
    "No cell gives `{name}` a value. There is a `{written}`.",
    "Geen enkele cel geeft `{name}` een waarde. Er is wel een `{written}`.",
)
_FILES_HERE = Phrase(
    "The exercise's files are in the working folder, so this path will do: `{names}`.",
    "De bestanden van de oefening staan in de werkmap, dus dit pad volstaat: `{names}`.",
)
NOT_FILLED_IN = Mistake(
    "not-filled-in", "`{name}` has not been filled in yet", "`{name}` is nog niet ingevuld"
).saying(
    "Its value is still `...`. Put your own code in the place of those dots.",
    "De waarde is nog `...`. Zet je eigen code op de plaats van die puntjes.",
)
NOT_WRITTEN = NOT_FILLED_IN.titled(
    "Cell {cell} has not been filled in yet", "Cel {cell} is nog niet ingevuld"
).saying(
    "It still stops at `raise NotImplementedError`. Put your own code in the place of that line.",
    "Ze stopt nog bij `raise NotImplementedError`. Zet je eigen code op de plaats van die regel.",
)
NOT_CODE = MISSING.saying(
    "`{name}` is written in cell {cell}, but that is a cell for text. Change its type to Code.",
    "`{name}` staat in cel {cell}, maar dat is een cel voor tekst. Wijzig het type naar Code.",
)
UNDER_A_MAGIC = MISSING.saying(
    "`{name}` stands under `{magic}`, and what is defined there is not kept in the notebook.",
    "`{name}` staat onder `{magic}`, en wat daar gedefinieerd wordt, blijft niet bewaard.",
)
_DOTS = Opaque("ellipsis", "Ellipsis")


@rule(Stage.CASE, 2)
def cell_stops(failed: FailedCase) -> Diagnosis | None:
    has_stops = failed.code.source.cells and failed.evidence.result.stopped_cells
    loss = has_stops and top_level.first_loss(failed)
    if failed.failure.step.kind == "program":
        loss = _in_program(failed)
    if not loss or not (stop := loss.cell.stop) or not stop.traceback:
        return None
    cell = failed.code.source.code_cells[loss.cell.position - 1].number
    if isinstance(stop, Raised) and stop.type == "NotImplementedError" and not stop.traceback[1:]:
        return NOT_WRITTEN.at(stop.traceback[0], cell=cell)
    lost = _LOST_FIGURE() if loss.name == top_level.FIGURE else _LOST_NAME(name=loss.name)
    lost = lost if loss.name else _LOST_REST()
    advice = _advice(stop, failed) if isinstance(stop, Raised) else None
    fields = {"cell": cell, "loss": lost, "advice": _THEN(text=advice) if advice else ""}
    return CELL_STOPS.at(*dict.fromkeys((stop.traceback[-1], stop.traceback[0])), **fields)


def _in_program(failed: FailedCase) -> top_level.Loss | None:
    """A cell that would have printed, in a run that prints too little."""
    expected, output = failed.failure.step.prints or "", failed.failure.seen.output
    for cell in failed.failure.seen.cells if expected.startswith(output) else ():
        if "print" in failed.code.source.code_cells[cell.position - 1].text:
            return top_level.Loss(cell, "")
    return None


def _advice(error: Raised, failed: FailedCase) -> Sentence | None:
    source, place = failed.code.source, error.traceback[-1]
    if "SyntaxError" in error.classes:
        line = failed.evidence.result.submission.line(place)
        return advice_on(f"{error.type}: {error.message}", line)
    if error.type == "EOFError":
        return _OWN_CELL()
    if "'NoneType' object" in error.message and not error.traceback[1:]:
        earlier = [each for each in failed.evidence.top_level if each.line <= place.line]
        for name in sorted(earlier[-1].reads) if earlier else ():
            lines = [each.line for each in earlier[:-1] if name in each.replaces]
            if lines and flow.assigns_in_place(failed.code.statement_at(lines[-1])):
                return _IN_PLACE(name=name, line=lines[-1])
    if error.type == "FileNotFoundError":
        given = [each.name for each in failed.case.working_files]
        names = [name for name in given if name.rpartition("/")[2] in error.message]
        return _FILES_HERE(names=names[0]) if names else None
    if not (name := top_level.unknown_name(error)):
        return None
    statements = failed.evidence.top_level
    lines = [each.line for each in statements if name in each.gives]
    if lines:
        here, there = (source.cell_at(n) for n in (error.traceback[0].line, lines[0]))
        is_below = here and there and there.number > here.number
        return _FURTHER_DOWN(name=name, cell=there and there.number) if is_below else None
    if any(name in variables_of(each) for each in failed.code.functions.values()):
        return None
    known = {each for statement in statements for each in statement.gives}
    written = nearest(name, known, cutoff=0.8)
    return _NEARLY(name=name, written=written) if written else _NOWHERE(name=name)


@rule(Stage.CASE, 3)
def not_run_as_code(failed: FailedCase) -> Diagnosis | None:
    name, source = failed.raised and failed.raised.missing, failed.code.source
    if not name or any(name in each.gives for each in failed.evidence.top_level):
        return None
    for cell in source.cells:
        if name in flow.seemingly_defined(cell.text) and re.search(
            rf"(def|class) {name}\b|%%", cell.text
        ):
            if not cell.start:
                return NOT_CODE.at(name=name, cell=cell.number)
            if magic := re.match(r"\s*(%%\w+)", cell.text):
                place = Place(file=source.file, line=cell.start)
                return UNDER_A_MAGIC.at(place, name=name, magic=magic[1])
    return None


@rule(Stage.CASE, 4)
def not_filled_in(failed: FailedCase) -> Diagnosis | None:
    name = failed.failure.step.text
    if name.isidentifier() and failed.failure.seen.outcome == Returned(value=_DOTS):
        return NOT_FILLED_IN.at(top_level.last_change(failed), name=name)
    for name in sorted(top_level.asked_by(failed)) if failed.code.source.cells else ():
        lines = [each.line for each in failed.evidence.top_level if name in each.gives]
        match lines and failed.code.statement_at(lines[-1]):
            case ast.Assign(targets=[ast.Name()], value=ast.Constant(value=EllipsisType())):
                place = Place(file=failed.code.source.file, line=lines[-1])
                return NOT_FILLED_IN.at(place, name=name)
    return None
