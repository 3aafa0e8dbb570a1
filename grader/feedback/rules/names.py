"""A name is used that has no value."""

import ast
import builtins
import re
import sys
from collections.abc import Collection

from grader.code.tree import Code, find, names_in, variables_of
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.core.submission import Place
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule, symptom

MISSPELT = Mistake(
    "misspelt-name", "Python does not know `{name}`", "Python kent `{name}` niet"
).saying(
    "Line {line} uses `{name}`, which does not exist. Did you mean `{meant}`?",
    "Regel {line} gebruikt `{name}`, maar dat bestaat niet. Bedoelde je `{meant}`?",
)
UNDEFINED = MISSPELT._replace(id="undefined-name").saying(
    "Line {line} uses `{name}`, but nothing has that name there. A function knows its parameters, "
    "its own variables, and what is defined outside all functions.",
    "Regel {line} gebruikt `{name}`, maar daar bestaat niets met die naam. Een functie kent haar "
    "parameters, haar eigen variabelen, en wat buiten alle functies gedefinieerd is.",
)
UNDEFINED_AT_TOP = UNDEFINED.saying(
    "Line {line} uses `{name}`, but nothing has that name there.",
    "Regel {line} gebruikt `{name}`, maar daar bestaat niets met die naam.",
)
IN_OTHER_FILE = MISSPELT._replace(id="missing-import").saying(
    "Line {line} uses `{name}`, which is in `{file}`. That name on its own has not been imported "
    "here: `import {module}` only gives you `{module}.{name}`.",
    "Regel {line} gebruikt `{name}`, en dat staat in `{file}`. Die losse naam is hier niet "
    "geïmporteerd: met `import {module}` krijg je alleen `{module}.{name}`.",
)
WITH_EXTENSION = Mistake(
    "missing-import", "A module is imported without `.py`", "Een module importeer je zonder `.py`"
).saying(
    "Line {line} asks for something called `py` inside the module `{module}`.",
    "Regel {line} vraagt iets met de naam `py` binnen de module `{module}`.",
)
NO_IMPORT = MISSPELT._replace(id="missing-import").saying(
    "Line {line} uses `{name}`, but nothing has that name there. The module `{module}` has one, "
    "but you have not imported that.",
    "Regel {line} gebruikt `{name}`, maar daar bestaat niets met die naam. De module `{module}` "
    "heeft dat wel, maar je hebt het niet geïmporteerd.",
)
NO_MODULE = NO_IMPORT.saying(
    "Line {line} uses the module `{name}`, which has not been imported.",
    "Regel {line} gebruikt de module `{name}`, maar die is niet geïmporteerd.",
)
UNASSIGNED = symptom(
    "unassigned-local", "`{name}` has no value yet", "`{name}` heeft nog geen waarde"
).saying(
    "Line {line} uses `{name}`, but in this test no line before it has given it a value.",
    "Regel {line} gebruikt `{name}`, maar in deze test heeft geen enkele regel ervoor die "
    "variabele een waarde gegeven.",
)
LOOP_NEVER_RAN = UNASSIGNED.saying(
    "`{name}` gets its value in the loop on line {loop}. In this test that loop has nothing to go "
    "through, so on line {line} there is no `{name}`.",
    "`{name}` krijgt een waarde in de lus op regel {loop}. In deze test heeft die lus niets om te "
    "doorlopen, dus op regel {line} bestaat `{name}` niet.",
)
SHADOWED = UNASSIGNED.as_a("cause").saying(
    "Because the function assigns to `{name}`, that is a variable of its own, apart from the "
    "`{name}` outside. On line {line} it has no value yet.",
    "Omdat de functie iets aan `{name}` toekent, is dat een eigen variabele, los van de `{name}` "
    "erbuiten. Op regel {line} heeft ze nog geen waarde.",
)
HIDES_MODULE = SHADOWED.titled(
    "A variable hides the module `{name}`", "Een variabele verbergt de module `{name}`"
).saying(
    "This function has a variable `{name}` of its own. So in all of it, that name no longer means "
    "the module, also on line {line}. Give the variable another name.",
    "Deze functie heeft een eigen variabele `{name}`. Daardoor is die naam in de hele functie "
    "niet meer de module, ook op regel {line}. Geef de variabele een andere naam.",
)
HIDES_FUNCTION = Mistake(
    "shadowed-function",
    "A variable hides the function `{name}`",
    "Een variabele verbergt de functie `{name}`",
).saying(
    "You have a variable called `{name}`, which hides the function that line {line} wants to call. "
    "Give the variable another name.",
    "Je hebt een variabele met de naam `{name}`, en die verbergt de functie die regel {line} wil "
    "aanroepen. Geef de variabele een andere naam.",
)
# Modules whose name is far likelier to be a variable that was forgotten.
_ALSO_WORDS = "array code numbers queue stat this token types warnings wave"
_HOMES = (
    ("collections", "Counter defaultdict deque OrderedDict namedtuple"),
    ("itertools", "combinations permutations groupby"),
    ("math", "sqrt floor ceil pi sin cos factorial gcd"),
    ("functools", "reduce"),
    ("copy", "deepcopy"),
    ("string", "ascii_uppercase ascii_lowercase"),
    ("random", "randint shuffle"),
)


@rule(Stage.CASE, 70)
def unknown_name(failed: FailedCase) -> Diagnosis | None:
    name, site = _name_in(failed, "NameError"), failed.crash_site
    if not (name and site):
        return None
    code = failed.evidence.files[site.file]
    local, outer = _locals_at(code, site), {*code.functions, *code.variables}
    if name in local | outer:
        return UNASSIGNED.at(site, name=name)  # spelled right, but not yet made
    if (module := _module_of(name, code, site)) == name:
        return NO_MODULE.at(site, name=name)
    for file, other in failed.evidence.files.items():
        if (
            other is not code
            and name in {*other.functions, *other.classes}
            and other is not failed.code
        ):
            module = file.removesuffix(".py").replace("/", ".")
            return IN_OTHER_FILE.at(site, name=name, file=file, module=module)
    # What is called can only have been meant as a function, and what is not, hardly ever.
    is_called = name in code.called_on(site.line)
    known = [code.functions.keys(), local] if is_called else [local, outer - {failed.name}]
    meant = next(filter(None, (_spelled_like(name, each) for each in known)), None)
    # A function that the exercise asks for is not misspelt, but yet to be written.
    is_asked = any(name in each.spellings for each in failed.evidence.functions)
    if meant and (not is_asked or failed.evidence.spelled(name) == meant):
        return MISSPELT.at(site, name=name, meant=meant)
    if module:
        return NO_IMPORT.at(site, name=name, module=module)
    meant = nearest(name, vars(builtins), cutoff=0.8 if is_called or name.istitle() else 0.95)
    undefined = UNDEFINED if code.function_at(site.line) else UNDEFINED_AT_TOP
    return (MISSPELT if meant else undefined).at(site, name=name, meant=meant)


@rule(Stage.CASE, 75)
def imported_with_extension(failed: FailedCase) -> Diagnosis | None:
    found = re.match(r"No module named '([\w.]+)\.py'", failed.message_of("ModuleNotFoundError"))
    return WITH_EXTENSION.at(failed.crash_site, module=found[1]) if found else None


def _spelled_like(name: str, known: Collection[str]) -> str | None:
    """In a name of three letters, one wrong letter is as much as a slip can be."""
    slips = [n for n in known if len(n) == len(name) == 3 and sum(map(str.__ne__, n, name)) == 1]
    return nearest(name, known, cutoff=0.75) or (slips[0] if len(slips) == 1 else None)


def _locals_at(code: Code, site: Place) -> set[str]:
    function = code.function_at(site.line)
    return variables_of(function) if function else set()


def _module_of(name: str, code: Code, site: Place) -> str | None:
    owners = (ast.unparse(each.value) for each in code.on_line(site.line, ast.Attribute))
    if name in sys.stdlib_module_names and name in owners and name not in _ALSO_WORDS.split():
        return name
    return next((module for module, members in _HOMES if name in members.split()), None)


@rule(Stage.CASE, 80)
def hidden_function(failed: FailedCase) -> Diagnosis | None:
    site, unbound = failed.crash_site, _name_in(failed, "UnboundLocalError")
    if not (site and (unbound or "not callable" in failed.message_of("TypeError"))):
        return None
    code = failed.evidence.files[site.file]
    variables = {unbound} if unbound else _locals_at(code, site) | code.variables
    for name in sorted(code.called_on(site.line) & variables):
        if hasattr(builtins, name) or name in code.functions:
            return HIDES_FUNCTION.at(site, name=name)
    return None


@rule(Stage.CASE, 90)
def unassigned_local(failed: FailedCase) -> Diagnosis | None:
    name, site = _name_in(failed, "UnboundLocalError"), failed.crash_site
    if not (name and site):
        return None
    code = failed.evidence.files[site.file]
    function = code.function_at(site.line)
    for loop in find(function, ast.For) if function and code is failed.code else ():
        is_before = (loop.end_lineno or 0) < site.line and name in names_in(loop, ast.Store)
        if is_before and loop.lineno in failed.lines and loop.body[0].lineno not in failed.lines:
            return LOOP_NEVER_RAN.at(site, name=name, loop=loop.lineno)
    if function:
        # `conter += 1` makes a new variable out of a typo.
        mentions = (each for each in find(function, ast.Name) if each.id == name)
        stores = [each for each in mentions if isinstance(each.ctx, ast.Store)]
        meant = nearest(name, names_in(function, ast.Store), cutoff=0.8)
        if meant and all(isinstance(code.parents[each], ast.AugAssign) for each in stores):
            return MISSPELT.at(site, name=name, meant=meant)
    imports = (each for each in code.tree.body if isinstance(each, ast.Import))
    is_imported_again = function and find(function, ast.Import)
    if (
        name in (n.asname or n.name for each in imports for n in each.names)
        and not is_imported_again
    ):
        return HIDES_MODULE.at(site, name=name)
    return (SHADOWED if name in code.variables else UNASSIGNED).at(site, name=name)


def _name_in(failed: FailedCase, error: str) -> str | None:
    quoted = re.search(r"'(\w+)'", failed.message_of(error))
    return quoted[1] if quoted else None
