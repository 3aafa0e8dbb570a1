"""What is said of a rule that is broken. Each has a title, and a text."""

from types import MappingProxyType

from grader.core.phrase import Phrase

NAMED, YOUR_CODE = Phrase("`{name}`", "`{name}`"), Phrase("your code", "je code")
OR_HELPERS = Phrase(", or in a function that it calls", ", of in een hulpfunctie daarvan")
NOTHING = Phrase("", "")
RESULT = Phrase("its result", "het resultaat")
PARAMETER = Phrase("its parameter `{name}`", "de parameter `{name}`")

_LACKS = Phrase("Missing from {who}: {what}", "Ontbreekt in {who}: {what}")
_UNUSED = Phrase("Not really used in {who}: {what}", "Niet echt gebruikt in {who}: {what}")
MISSING = (
    _LACKS,
    Phrase(
        "The exercise asks for {what} in {who}{helpers}. {meaning}",
        "De opgave vraagt {what} in {who}{helpers}. {meaning}",
    ),
)
NOT_RUN = (
    _UNUSED,
    Phrase(
        "The exercise asks for {what}. Your code has it, but it did not run in any test of {who}. "
        "Only what runs counts. If a test ends with an error before this line, mend that first.",
        "De opgave vraagt {what}. Het staat in je code, maar het werd in geen enkele test van "
        "{who} uitgevoerd. Alleen wat uitgevoerd wordt, telt. Stopt een test al vóór deze regel "
        "met een fout, los die dan eerst op.",
    ),
)
IDLE = (
    _UNUSED,
    Phrase(
        "The exercise asks for {what}. Your code has it, but nothing is done with it.",
        "De opgave vraagt {what}. Het staat in je code, maar er wordt niets mee gedaan.",
    ),
)
NO_DOCSTRING = (
    _LACKS,
    Phrase("There is none here. {meaning}", "Hier staat er geen. {meaning}"),
)
NO_HINT = (
    _LACKS,
    Phrase(
        "`{function}` has no type hint for {part}. {meaning}",
        "`{function}` heeft geen type hint voor {part}. {meaning}",
    ),
)
FORBIDDEN = (
    Phrase("Not allowed in {who}: {what}", "Niet toegelaten in {who}: {what}"),
    Phrase(
        "The exercise does not allow {what} in {who}{helpers}. This costs only this part.",
        "Volgens de opgave mag dit niet in {who}{helpers}: {what}. Dat kost alleen dit onderdeel.",
    ),
)
TOO_LONG = (
    Phrase("`{function}` is too long", "`{function}` is te lang"),
    Phrase(
        "It has {length} lines of code, and may have {most}. Empty lines, comments and the "
        "docstring don't count; two statements on one line count as two. Give a part of the work "
        "a function of its own.",
        "Ze telt {length} regels code, en er mogen er {most} zijn. Lege regels, commentaar en de "
        "docstring tellen niet mee; twee opdrachten op één regel tellen voor twee. Geef een deel "
        "van het werk een eigen functie.",
    ),
)
UNWRITTEN = (
    Phrase("{who} is not written yet", "{who} is nog niet geschreven"),
    Phrase(
        "This part is about how it is written.", "Dit onderdeel gaat over hoe het geschreven is."
    ),
)

_CALL = Phrase("a call to `{name}`", "een aanroep van `{name}`")
_CONSTRUCTS = MappingProxyType(
    {
        "recursion": (
            Phrase("recursion", "recursie"),
            Phrase(
                "That is a function that calls itself, for a smaller part of the problem.",
                "Dat is een functie die zichzelf aanroept, voor een kleiner deel van het probleem.",
            ),
        ),
        "loop": (
            Phrase("a loop", "een lus"),
            Phrase(
                "That is a `for` or `while` with a block under it.",
                "Dat is een `for` of `while` met een blok eronder.",
            ),
        ),
        "comprehension": (
            Phrase("a comprehension", "een comprehension"),
            Phrase(
                "It makes a collection in one expression, as in `[2 * x for x in numbers]`.",
                "Die maakt een verzameling in één uitdrukking, zoals `[2 * x for x in getallen]`.",
            ),
        ),
        "generator": (
            Phrase("a generator", "een generator"),
            Phrase(
                "It gives its items one by one: with `yield`, or as `(2 * x for x in numbers)`.",
                "Die geeft waarden één voor één: met `yield`, of als `(2 * x for x in getallen)`.",
            ),
        ),
        "class": (
            Phrase("a class", "een klasse"),
            Phrase(
                "Define one with `class`, and use it.",
                "Definieer er een met `class`, en gebruik ze.",
            ),
        ),
        "with": (
            Phrase("a `with` statement", "een `with`-opdracht"),
            Phrase(
                "After `with open(name) as file:`, Python closes the file for you.",
                "Na `with open(naam) as bestand:` sluit Python het bestand voor jou.",
            ),
        ),
        "docstring": (
            Phrase("a docstring", "een docstring"),
            Phrase(
                'That is a text between `"""` at the very start of the block, that says what it is '
                "for. A comment with `#` is no docstring.",
                'Dat is een tekst tussen `"""` helemaal bovenaan het blok, die zegt waarvoor het '
                "dient. Commentaar met `#` is geen docstring.",
            ),
        ),
        "type hints": (
            Phrase("type hints", "type hints"),
            Phrase(
                "They are written as in `def half(n: int) -> float:`.",
                "Je schrijft ze zoals in `def helft(n: int) -> float:`.",
            ),
        ),
    }
)


def about(word: str) -> dict[str, object]:
    """The fields `what` and `meaning`."""
    what, meaning = _CONSTRUCTS.get(word, (_CALL if word.endswith("()") else NAMED, NOTHING))
    return {"what": what(name=word), "meaning": meaning()}
