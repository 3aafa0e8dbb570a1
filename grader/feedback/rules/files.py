"""A file is opened under another name, or in another way, than is meant."""

import ast
import re
from collections.abc import Iterator

from grader.code.tree import Code, callee, calls_in, find, parameters, variables_of
from grader.feedback.rule import Hunch, Mistake, Stage, rule

NAME_IN_QUOTES = Mistake(
    "name-in-quotes", "`{name}` stands between quotes", "`{name}` staat tussen aanhalingstekens"
).saying(
    "So line {line} opens a file that is really called `{name}`. Without the quotes, it opens the "
    "one that your variable names.",
    "Daardoor opent regel {line} een bestand dat echt `{name}` heet. Zonder de aanhalingstekens "
    "opent ze het bestand waarvan de naam in je variabele staat.",
)
FIXED_NAME = Mistake(
    "fixed-file-name", "This always opens the same file", "Dit opent altijd hetzelfde bestand"
).saying(
    "Line {line} opens `{file}`, whatever name is passed as `{name}`.",
    "Regel {line} opent `{file}`, welke naam er ook als `{name}` wordt meegegeven.",
)
KEEPS_CONTENT = Mistake(
    "wrong-file-mode", "The file keeps what was in it", "Het bestand houdt wat erin stond"
).saying(
    "With `'a'`, line {line} opens the file to add to its end. Here it must start empty.",
    "Met `'a'` opent regel {line} het bestand om achteraan bij te schrijven. Hier moet het leeg "
    "beginnen.",
)
LOSES_CONTENT = KEEPS_CONTENT.titled(
    "The file loses what was in it", "Het bestand verliest wat erin stond"
).saying(
    "With `'w'`, line {line} empties the file each time that it opens it.",
    "Met `'w'` maakt regel {line} het bestand leeg, telkens als ze het opent.",
)
ONLY_READS = KEEPS_CONTENT.titled(
    "The file is opened for reading", "Het bestand wordt geopend om te lezen"
).saying(
    "Without a mode such as `'w'`, line {line} opens a file that must exist, and can only be read.",
    "Zonder een modus zoals `'w'` opent regel {line} een bestand dat al moet bestaan, en dat je "
    "alleen kunt lezen.",
)
ONLY_WRITES = KEEPS_CONTENT.titled(
    "The file is opened for writing", "Het bestand wordt geopend om te schrijven"
).saying(
    "With `'w'`, line {line} empties the file, and it can't be read.",
    "Met `'w'` maakt regel {line} het bestand leeg, en kun je het niet lezen.",
)
TO_THE_SCREEN = Mistake(
    "wrong-stream", "This goes to the screen", "Dit gaat naar het scherm"
).saying(
    "Without `file={name}`, the `print` on line {line} puts nothing in the file.",
    "Zonder `file={name}` zet de `print` op regel {line} niets in het bestand.",
)


def _openings(code: Code) -> list[ast.Call]:
    return [each for each in code.find(ast.Call) if callee(each) == "open"]


@rule(Stage.SLIP, 220)
def name_in_quotes(code: Code) -> Iterator[Hunch]:
    for call in _openings(code):
        function = code.function_at(call.lineno)
        match call.args:
            case [ast.Constant(value=str(name)) as text, *_] if function:
                if name in variables_of(function):
                    diagnosis = NAME_IN_QUOTES.at(code.place(call), name=name)
                    yield Hunch(diagnosis, call.lineno, ((text, name),))


@rule(Stage.SLIP, 225)
def fixed_name(code: Code) -> Iterator[Hunch]:
    for call in _openings(code):
        function = code.function_at(call.lineno)
        match call.args:
            case [ast.Constant(value=str(file)) as text, *_] if function and "." in file:
                used = {each.id for each in find(function, ast.Name)}
                for name in (each for each in parameters(function) if each not in {*used, "self"}):
                    diagnosis = FIXED_NAME.at(code.place(call), file=file, name=name)
                    yield Hunch(diagnosis, call.lineno, ((text, name),))


@rule(Stage.SLIP, 230)
def wrong_file_mode(code: Code) -> Iterator[Hunch]:
    for call in _openings(code):
        if len(call.args) == 1 and "mode" not in (each.arg for each in call.keywords):
            edit = (call.args[0], f"{code.text_of(call.args[0])}, 'w'")
            if _writes(code.statement_at(call.lineno)):
                yield Hunch(ONLY_READS.at(code.place(call)), call.lineno, (edit,))
        for mode in (*call.args, *(each.value for each in call.keywords)):
            if isinstance(mode, ast.Constant) and mode.value in ("a", "w"):
                mistake, other = (KEEPS_CONTENT, "w") if mode.value == "a" else (LOSES_CONTENT, "a")
                yield Hunch(mistake.at(code.place(call)), call.lineno, ((mode, repr(other)),))
            if isinstance(mode, ast.Constant) and mode.value == "w":
                yield Hunch(ONLY_WRITES.at(code.place(call)), call.lineno, ((mode, "'r'"),))


@rule(Stage.SLIP, 235)
def printed_beside_the_file(code: Code) -> Iterator[Hunch]:
    for call in _openings(code):
        user = code.parents[call]
        holder = getattr(user, "optional_vars", None) or getattr(user, "targets", [None])[0]
        scope = code.function_at(call.lineno) or code.tree
        prints = (
            n for n in find(scope, ast.Call) if callee(n) == "print" and n.lineno > call.lineno
        )
        for each in prints if holder and re.search("'[wa]'", ast.unparse(call)) else ():
            if "file" not in (given.arg for given in each.keywords):
                sent = ast.Call(each.func, each.args, [*each.keywords, ast.keyword("file", holder)])
                diagnosis = TO_THE_SCREEN.at(code.place(each), name=holder)
                yield Hunch(diagnosis, each.lineno, ((each, ast.unparse(sent)),))


def _writes(statement: ast.stmt | None) -> bool:
    calls = calls_in([statement] if statement else [])
    return any(callee(each).startswith(("write", "dump", "print")) for each in calls)
