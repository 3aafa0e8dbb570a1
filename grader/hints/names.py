"""A name is used that has no value."""

import ast
import builtins
import re

from grader.hints.code import find, names_in, parameters
from grader.hints.evidence import Suspect
from grader.hints.mistake import Mistake
from grader.model import Diagnosis
from grader.phrase import Phrase
from grader.spelling import nearest

MISSPELT = Mistake(
    "misspelt-name",
    Phrase("Python does not know `{name}`", "Python kent `{name}` niet"),
    Phrase(
        "Line {line} uses `{name}`, which does not exist. Did you mean `{meant}`? Every letter "
        "counts, and so do capitals.",
        "Regel {line} gebruikt `{name}`, maar dat bestaat niet. Bedoelde je `{meant}`? Elke letter "
        "telt, ook hoofdletters.",
    ),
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
    "unassigned-local",
    Phrase("`{name}` has no value yet", "`{name}` heeft nog geen waarde"),
    Phrase(
        "Line {line} uses `{name}`, but in this test no line before it has given it a value. "
        "Which value should it start with?",
        "Regel {line} gebruikt `{name}`, maar in deze test heeft geen enkele regel ervoor die "
        "variabele een waarde gegeven. Met welke waarde moet ze beginnen?",
    ),
)
LOOP_NEVER_RAN = UNASSIGNED.saying(
    "`{name}` gets its value in the loop on line {loop}. In this test that loop has nothing to go "
    "through, so on line {line} there is no `{name}`.",
    "`{name}` krijgt een waarde in de lus op regel {loop}. In deze test heeft die lus niets om te "
    "overlopen, dus op regel {line} bestaat `{name}` niet.",
)
SHADOWED = UNASSIGNED.saying(
    "Because the function assigns to `{name}`, that is a variable of its own, apart from the "
    "`{name}` outside. On line {line} it has no value yet.",
    "Omdat de functie iets aan `{name}` toekent, is dat een eigen variabele, los van de `{name}` "
    "erbuiten. Op regel {line} heeft ze nog geen waarde.",
)
_COMMON_MODULES = (
    "collections",
    "copy",
    "functools",
    "itertools",
    "math",
    "random",
    "re",
    "string",
    "sys",
)
_HOMES = (
    ("collections", "Counter defaultdict deque OrderedDict namedtuple"),
    ("itertools", "combinations permutations groupby"),
    ("math", "sqrt floor ceil pi sin cos factorial gcd"),
    ("functools", "reduce"),
    ("copy", "deepcopy"),
    ("string", "ascii_uppercase ascii_lowercase"),
    ("random", "randint shuffle"),
)


def unknown_name(suspect: Suspect) -> Diagnosis | None:
    name, site = _name_in(suspect, "NameError"), suspect.crash_site
    if not (name and site):
        return None
    code = suspect.evidence.files[site.file]
    is_dotted = any(
        getattr(n.value, "id", "") == name for n in code.on_line(site.line, ast.Attribute)
    )
    function = code.function_at(site.line)
    given = parameters(function) if function else []
    local = {*given, *names_in(function, ast.Store)} if function else set()
    outer = {
        *code.functions,
        *(
            n
            for s in code.tree.body
            if s not in code.functions.values()
            for n in names_in(s, ast.Store)
        ),
    }
    asked = {
        spelling for each in suspect.evidence.exercise.functions for spelling in each.spellings
    }
    if name in local | outer:
        return UNDEFINED.at(site, name=name)  # spelled right, but out of reach or not yet made
    meant = nearest(name, local, cutoff=0.75) or nearest(name, outer - {suspect.name}, cutoff=0.8)
    if meant and (name not in asked or suspect.evidence.spelled(name) == meant):
        return MISSPELT.at(site, name=name, meant=meant)
    homes = [module for module, members in _HOMES if name in members.split()]
    if homes or (is_dotted and name in _COMMON_MODULES):
        return NO_IMPORT.at(site, name=name, module=homes[0] if homes else name)
    # A parameter that is never used is most likely what another name was meant to be.
    unused = [each for each in given if function and each not in names_in(function)]
    is_called = any(getattr(n.func, "id", "") == name for n in code.on_line(site.line, ast.Call))
    meant = nearest(name, vars(builtins), cutoff=0.8 if is_called or name.istitle() else 0.95)
    if meant := meant or (unused[0] if len(unused) == 1 and not is_called else None):
        return MISSPELT.at(site, name=name, meant=meant)
    return UNDEFINED.at(site, name=name)


def unassigned_local(suspect: Suspect) -> Diagnosis | None:
    name, site = _name_in(suspect, "UnboundLocalError"), suspect.crash_site
    if not (name and site):
        return None
    code = suspect.evidence.files[site.file]
    function = code.function_at(site.line)
    for loop in find(function, ast.For) if function and code is suspect.code else ():
        is_before = (loop.end_lineno or 0) < site.line and name in names_in(loop, ast.Store)
        if is_before and loop.lineno in suspect.lines and loop.body[0].lineno not in suspect.lines:
            return LOOP_NEVER_RAN.at(site, name=name, loop=loop.lineno)
    if function:
        # `conter += 1` makes a new variable of a slip of the pen.
        stores = [
            n for n in find(function, ast.Name) if n.id == name and isinstance(n.ctx, ast.Store)
        ]
        meant = nearest(name, names_in(function, ast.Store), cutoff=0.8)
        if meant and all(isinstance(code.parents[each], ast.AugAssign) for each in stores):
            return MISSPELT.at(site, name=name, meant=meant)
    outer = (each for each in code.tree.body if isinstance(each, ast.Assign | ast.AnnAssign))
    is_global = any(name in names_in(each, ast.Store) for each in outer)
    return (SHADOWED if is_global else UNASSIGNED).at(site, name=name)


def _name_in(suspect: Suspect, error: str) -> str | None:
    raised = suspect.raised
    quoted = re.search(r"'(\w+)'", raised.message) if raised and raised.type == error else None
    return quoted[1] if quoted else None


RULES = (unknown_name, unassigned_local)
