"""What is said of a student's own tests. Each has a title, and a text."""

from types import MappingProxyType

from grader.core.phrase import Phrase

PASS_ON_RIGHT = Phrase(
    "your tests pass on right solutions", "je tests slagen bij juiste oplossingen"
)
FIND_MISTAKE = Phrase("they find mistake {number}", "ze vinden fout {number}")
FIND_MISTAKE_IN = Phrase(
    "they find mistake {number}, in {where}", "ze vinden fout {number}, in {where}"
)
ARE_THERE = Phrase("your file has tests", "je bestand bevat tests")
NAME, EITHER = Phrase("`{name}`", "`{name}`"), Phrase("{one} or {two}", "{one} of {two}")

MISSING = (
    Phrase("`{file}` is missing or empty", "`{file}` ontbreekt of is leeg"),
    Phrase("Hand in your own tests under that name.", "Lever je eigen tests in onder die naam."),
)
INVALID = (
    Phrase("Python can't read `{file}`", "Python kan `{file}` niet lezen"),
    Phrase("`{error}`", "`{error}`"),
)
NOT_LOADED = (
    Phrase("`{file}` stops before any test runs", "`{file}` stopt voor er een test loopt"),
    Phrase("With the teacher's solution, {what}.", "Met de oplossing van de docent {what}."),
)
UNKNOWN_IMPORT = (
    Phrase("There is no `{name}` to import", "Er is geen `{name}` om te importeren"),
    Phrase(
        "Your tests are tried on the teacher's solutions. Import those as `{module}`.",
        "Je tests worden op de oplossingen van de docent geprobeerd. Importeer die als `{module}`.",
    ),
)
NO_TESTS = (
    Phrase("`{file}` has no tests that run", "`{file}` bevat geen tests die lopen"),
    Phrase(
        "pytest runs the functions whose name starts with `test`. One that is skipped does not "
        "count.",
        "pytest voert de functies uit waarvan de naam met `test` begint. Een overgeslagen test "
        "telt niet mee.",
    ),
)
TOO_MANY = (
    Phrase("`{file}` has too many tests", "`{file}` bevat te veel tests"),
    Phrase("There may be {most} at most.", "Er mogen er hoogstens {most} zijn."),
)
_FAILS = Phrase("`{name}` fails on a right solution", "`{name}` faalt bij een juiste oplossing")
FAILS_ON_REFERENCE = (
    _FAILS,
    Phrase(
        "With the teacher's solution, {what}. Your tests earn points only once they all pass on "
        "it.",
        "Met de oplossing van de docent {what}. Je tests leveren pas punten op als ze daar "
        "allemaal slagen.",
    ),
)
FAILS_ON_ANOTHER = (
    _FAILS,
    Phrase(
        "It passes on one right solution, but with another {what}. Your tests earn points only "
        "once they pass on every right solution.",
        "Hij slaagt bij één juiste oplossing, maar bij een andere {what}. Je tests leveren pas "
        "punten op als ze bij elke juiste oplossing slagen.",
    ),
)
_THROUGH = Phrase(
    "They were tried on solutions with a mistake there, and found it in {found} of {total}.",
    "Ze zijn geprobeerd op oplossingen met daar een fout, en vonden die bij {found} van de "
    "{total}.",
)
GETS_THROUGH = (
    Phrase("A mistake in {where} gets past your tests", "Een fout in {where} ontgaat je tests"),
    _THROUGH,
)
GETS_THROUGH_SOMEWHERE = (
    Phrase("A wrong solution passes your tests", "Een foute oplossing slaagt voor je tests"),
    Phrase(
        "Its mistake is not in one function. Of {total} such solutions, your tests found {found}.",
        "De fout zit niet in één functie. Van {total} zulke oplossingen vonden je tests er "
        "{found}.",
    ),
)

RAISES = Phrase("it raises `{cause}`", "werpt hij een `{cause}` op")
IS_ASYNC = Phrase(
    "it is not run, as pytest runs no `async def`; call `asyncio.run` in a plain test",
    "loopt hij niet, want pytest voert geen `async def` uit; roep `asyncio.run` op in een gewone "
    "test",
)
_TOO_LONG = Phrase("it takes too long", "duurt het te lang")
_ENDS = Phrase("it ends Python", "stopt Python")
CAUSES = MappingProxyType(
    {
        "AssertionError": Phrase("this check does not hold", "klopt deze controle niet"),
        "NameError": Phrase(
            "it uses a name that your file neither defines nor imports",
            "gebruikt hij een naam die je bestand niet definieert en niet importeert",
        ),
        "ImportError": Phrase(
            "it imports a name that is not there", "importeert hij een naam die er niet is"
        ),
        "SystemExit": Phrase(
            "it ends the program, as `exit()` and a bare `unittest.main()` do",
            "stopt hij het programma, zoals `exit()` en een losse `unittest.main()` doen",
        ),
        "fixture": Phrase(
            "it has a parameter for which pytest has no value (a `conftest.py` is not used)",
            "heeft hij een parameter waarvoor pytest geen waarde heeft (een `conftest.py` wordt "
            "niet gebruikt)",
        ),
        "memory": Phrase("it uses too much memory", "gebruikt hij te veel geheugen"),
        **dict.fromkeys(("time", "waiting", "budget", "unrun"), _TOO_LONG),
        **dict.fromkeys(("exit", "signal", "garbage"), _ENDS),
        "skipped": Phrase("it is skipped", "wordt hij overgeslagen"),
    }
)
