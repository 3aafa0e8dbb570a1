"""A name is used that has no value."""

import ast
import builtins
import re

from grader.code.tree import Code, find, names_in, parameters, variables_of
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.core.submission import Place
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Mistake, Stage, rule

MISSPELT = Mistake(
    "misspelt-name", "Python does not know `{name}`", "Python kent `{name}` niet"
).saying(
    "Line {line} uses `{name}`, which does not exist. Did you mean `{meant}`? Every letter counts, "
    "and so do capitals.",
    "Regel {line} gebruikt `{name}`, maar dat bestaat niet. Bedoelde je `{meant}`? Elke letter "
    "telt, ook hoofdletters.",
)
UNDEFINED = MISSPELT._replace(id="undefined-name").saying(
    "Line {line} uses `{name}`, but nothing has that name there. A function knows its parameters, "
    "its own variables, and what is defined outside all functions.",
    "Regel {line} gebruikt `{name}`, maar daar bestaat niets met die naam. Een functie kent haar "
    "parameters, haar eigen variabelen, en wat buiten alle functies gedefinieerd is.",
)
NO_IMPORT = MISSPELT._replace(id="missing-import").saying(
    "`{name}` comes from the module `{module}`, and has to be imported before line {line} can "
    "use it.",
    "`{name}` komt uit de module `{module}`, en moet geïmporteerd worden voor regel {line} het "
    "kan gebruiken.",
)
UNASSIGNED = Mistake(
    "unassigned-local", "`{name}` has no value yet", "`{name}` heeft nog geen waarde"
).saying(
    "Line {line} uses `{name}`, but in this test no line before it has given it a value. Which "
    "value should it start with?",
    "Regel {line} gebruikt `{name}`, maar in deze test heeft geen enkele regel ervoor die "
    "variabele een waarde gegeven. Met welke waarde moet ze beginnen?",
)
LOOP_NEVER_RAN = UNASSIGNED.saying(
    "`{name}` gets its value in the loop on line {loop}. In this test that loop has nothing to go "
    "through, so on line {line} there is no `{name}`.",
    "`{name}` krijgt een waarde in de lus op regel {loop}. In deze test heeft die lus niets om te "
    "doorlopen, dus op regel {line} bestaat `{name}` niet.",
)
SHADOWED = UNASSIGNED.saying(
    "Because the function assigns to `{name}`, that is a variable of its own, apart from the "
    "`{name}` outside. On line {line} it has no value yet.",
    "Omdat de functie iets aan `{name}` toekent, is dat een eigen variabele, los van de `{name}` "
    "erbuiten. Op regel {line} heeft ze nog geen waarde.",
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
_COMMON_MODULES = "collections copy functools itertools math random re string sys"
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
        return UNDEFINED.at(site, name=name)  # spelled right, but out of reach or not yet made
    meant = nearest(name, local, cutoff=0.75) or nearest(name, outer - {failed.name}, cutoff=0.8)
    # A function that the exercise asks for is not misspelt, but yet to be written.
    is_asked = any(name in each.spellings for each in failed.evidence.functions)
    if meant and (not is_asked or failed.evidence.spelled(name) == meant):
        return MISSPELT.at(site, name=name, meant=meant)
    if module := _module_of(name, code, site):
        return NO_IMPORT.at(site, name=name, module=module)
    is_called = name in code.called_on(site.line)
    meant = nearest(name, vars(builtins), cutoff=0.8 if is_called or name.istitle() else 0.95)
    if not (meant or is_called):
        meant = _only_unused_parameter(code, site)
    return (MISSPELT if meant else UNDEFINED).at(site, name=name, meant=meant)


def _locals_at(code: Code, site: Place) -> set[str]:
    function = code.function_at(site.line)
    return variables_of(function) if function else set()


def _module_of(name: str, code: Code, site: Place) -> str | None:
    owners = (ast.unparse(each.value) for each in code.on_line(site.line, ast.Attribute))
    if name in _COMMON_MODULES.split() and name in owners:
        return name
    return next((module for module, members in _HOMES if name in members.split()), None)


def _only_unused_parameter(code: Code, site: Place) -> str | None:
    """That is most likely what an unknown name was meant to be."""
    function = code.function_at(site.line)
    unused = set(parameters(function)) - names_in(function) - {"self"} if function else set()
    return unused.pop() if len(unused) == 1 else None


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
    return (SHADOWED if name in code.variables else UNASSIGNED).at(site, name=name)


def _name_in(failed: FailedCase, error: str) -> str | None:
    quoted = re.search(r"'(\w+)'", failed.message_of(error))
    return quoted[1] if quoted else None
