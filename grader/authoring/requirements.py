"""What a statement seems to ask of a solution, going by its words in English or Dutch."""

import re

from grader.authoring.promises import WHOLE_NUMBER

_AN_ARGUMENT = (
    r"(it|them|either|`\w+`|a or b|the (\w+ )?(list|dict|set|argument|input|original)\w*)"
)
_KEPT = (
    rf"(not|n't|never|without) (chang|modify|alter|mutat)\w* {_AN_ARGUMENT}(?!\w)"
    r"|(list|dict\w*|set|argument|input|`)s? (\w+ )?(may|must|should) not be (changed|modified)"
    r"|neither (\w+ )?(may|must) be (changed|modified)"
    r"|\b(wijzig|verander) (de (\w+ )?(lijst|dictionary|invoer)\w*|`\w+`) (\w+ )?niet"
    r"|(lijst\w*|dictionary|`) (\w+ )?(mag|mogen) niet (worden )?(gewijzigd|verander|wijzigen)"
)
_ANY_ORDER = (
    r"(?i)\b(any|whatever|no particular|arbitrary) order|order (does not|doesn't) matter"
    r"|(willekeurige|eender welke|om het even welke) volgorde"
    r"|volgorde (maakt niet uit|doet er niet toe|is vrij|speelt geen rol)"
)
_END_SPACES = (
    r"trailing (white ?)?space|spaces? (at the end|after the last|to the right)"
    r"|spaties? (op|aan) het ein(d|de)\b|spaties? (achteraan|na (de|het) laatste|rechts)"
)
_GIVES = r"(?i)\b(returns?|gives?|geeft|geef|retourne\w+|levert)\b.*"
_SORTS = r"(?i)sort|ascending|descending|creasing|alphabet|alfabet|lopend|smallest|klein naar"
_FREE_CHOICE = r"(?i)your (own )?choice|you like|optional|naar keuze|kies je zelf|optioneel"
_WRITE = r"(?i)\b(write|define|implement|schrijf|definieer|implementeer)\b"
_MAY = rf"{_FREE_CHOICE}|\b(may|can|could|mag|kunt?|kan|eventueel|such as|zoals)\b"
_ATTRIBUTES = r"(?is)\b(attribu\w+|fields?|veld(en)?|instan\w+ ?variab\w+)\b.*"
_INHERITS = (
    r"(?i)\b(sub[ -]?(class|klasse)|inherit|derive|extends|child class|erf[te]|erven|overerv)"
)


def asks_to_keep_arguments(statement: str) -> bool:
    return re.search(_KEPT, " ".join(statement.lower().replace("*", "").split())) is not None


def attributes_in(statement: str) -> set[str]:
    """The names that a sentence calls attributes, and those that an example looks at."""
    after = (found[0] for each in _sentences(statement) if (found := re.search(_ATTRIBUTES, each)))
    named = {name for each in after for name in re.findall(r"`(?:\w*\.)?(\w+)`", each)}
    return named | set(re.findall(r"(?m)(?:^\s*>>> .*|`)\b\w+\.(\w+)\b(?!\()", statement))


def allows_any_order(name: str, statement: str) -> bool:
    """Of what this function or method gives. Not where it is the input that has no order."""
    own = (each for each in _sentences(statement) if f"{name}(" in each)
    results = (found[0] for each in own if (found := re.search(_GIVES, each)))
    return any(re.search(_ANY_ORDER, n) and not re.search(_SORTS, name + n) for n in results)


def asks_for_function(name: str, statement: str) -> bool:
    own = (each for each in _sentences(statement) if re.search(rf"(?<!\w){name}[(`]", each))
    return any(re.search(_WRITE, each) and not re.search(_MAY, each) for each in own)


def names_an_option(parameter: str, statement: str) -> bool:
    """Whether it may speak of this parameter, which has a default."""
    named = rf"`{parameter}`|\w\([^()]*\b{parameter}\b"
    return re.search(rf"(?i){named}|option[ae]+l|default|standaard", statement) is not None


def asks_for_repr(statement: str) -> bool:
    own = (each for each in _sentences(statement) if re.search(r"(?<![a-z])repr(?![a-z])", each))
    return any(not re.search(_FREE_CHOICE, each) for each in own)


def names_a_type_of_number(statement: str) -> bool:
    return (
        re.search(rf"(?i){WHOLE_NUMBER}|\b(ints?|floats?|kommagetal\w*)\b", statement) is not None
    )


def asks_for_inheritance(statement: str) -> bool:
    return re.search(_INHERITS, statement) is not None


def _sentences(statement: str) -> list[str]:
    parts = re.split(r"[.;](?:\s|$)|\n\s*\n|\n\s*[-*|] ", statement)
    return [" ".join(each.split()) for each in parts]


def speaks_of_end_spaces(statement: str) -> bool:
    """Whether it may ask for spaces at the end of a line, or rule them out."""
    return re.search(_END_SPACES, " ".join(statement.split()), re.IGNORECASE) is not None
