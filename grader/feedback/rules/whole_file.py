"""The file as a whole: it is empty, or it stops while it is loaded."""

import ast
import re
from itertools import product

from grader.code.names import bound_by
from grader.code.tree import Code, is_docstring
from grader.core.observation import Raised, Stopped
from grader.core.result import Diagnosis
from grader.core.submission import ONLY_STARTER
from grader.feedback.evidence import Evidence
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.endless import ENDLESS_LOOP

EMPTY_FILE = Mistake("empty-file", "Your file is empty", "Je bestand is leeg").saying(
    "There is nothing in `{file}`.",
    "Er staat niets in `{file}`.",
)
ONLY_COMMENTS = EMPTY_FILE.saying(
    "There is no code in `{file}`, only comments.",
    "Er staat geen code in `{file}`, alleen commentaar.",
)
UNTOUCHED = EMPTY_FILE.titled(
    "You have not changed the starter", "Je hebt het startbestand niet veranderd"
).saying(
    "`{file}` has no code of your own.",
    "In `{file}` staat geen code van jezelf.",
)
LOOP_AT_THE_TOP = ENDLESS_LOOP.saying(
    "It was still going round when loading your file was stopped.",
    "Ze draaide nog toen het laden van je bestand gestopt werd.",
)
CIRCULAR_IMPORT = Mistake(
    "circular-import", "Two files import each other", "Twee bestanden importeren elkaar"
).saying(
    "`{one}` imports `{other}`, which imports `{one}` again before that has defined `{name}`. One "
    "of those two imports must go.",
    "`{one}` importeert `{other}`, dat `{one}` opnieuw importeert voor daar `{name}` gedefinieerd "
    "is. Een van die twee imports moet weg.",
)


@rule(Stage.FILE, 10)
def empty_file(evidence: Evidence) -> Diagnosis | None:
    code, text = evidence.code, evidence.code.source.text
    is_read = bool(code.tree.body) or len(text) < 10_000  # a very long file is not parsed
    if len(evidence.files) > 1 or not is_read or not all(map(is_docstring, code.tree.body)):
        return None
    if ONLY_STARTER() in evidence.result.submission.notes:
        return UNTOUCHED.at(file=code.source.file)
    return (ONLY_COMMENTS if text.strip() else EMPTY_FILE).at(file=code.source.file)


@rule(Stage.FILE, 20)
def loop_while_loading(evidence: Evidence) -> Diagnosis | None:
    match evidence.result.loading and evidence.result.loading.outcome:
        case Stopped(reason="time" | "memory" | "waiting", traceback=traceback):
            # A `for` mostly ends by itself, so it may only be waiting for a `while` further in.
            kinds: tuple[type[ast.stmt], ...] = ast.While, ast.For
            for kind, place in product(kinds, traceback):
                code = evidence.files[place.file]
                for loop in code.around(place.line, kind)[-1:]:
                    return LOOP_AT_THE_TOP.at(code.place(loop))
    return None


@rule(Stage.FILE, 30)
def circular_import(evidence: Evidence) -> Diagnosis | None:
    match evidence.result.loading and evidence.result.loading.outcome:
        case Raised(type="ImportError", message=message, traceback=[*_, site]):
            asked = re.match(r"cannot import name '(\w+)'", message)
            other = evidence.files[site.file]
            wanted = {each.module for each in other.around(site.line, ast.ImportFrom)}
            for one in evidence.files.values():
                back = one is not other and _import_of(other.source.module, one)
                is_defined = asked and asked[1] in dict(bound_by(one.tree.body))
                if asked and back and is_defined and one.source.module in wanted:
                    names = {"one": one.source.file, "other": site.file, "name": asked[1]}
                    return CIRCULAR_IMPORT.at(site, one.place(back), **names)
    return None


def _import_of(module: str, code: Code) -> ast.stmt | None:
    imports = (each for each in code.tree.body if isinstance(each, ast.Import | ast.ImportFrom))
    return next((each for each in imports if ast.unparse(each).split()[1] == module), None)
