"""What is said of a test that fails."""

from types import MappingProxyType

from grader.core.phrase import Phrase

_SKIPPED = Phrase(
    "The test was broken off or skipped on your code. That counts as a failure.",
    "De test werd bij jouw code afgebroken of overgeslagen. Dat telt als fout.",
)
ENDINGS = MappingProxyType(
    {
        "skipped": _SKIPPED,
        "xfailed": _SKIPPED,
        "partial": Phrase(
            "The test gives {score} of its {weight} points.",
            "De test geeft {score} van zijn {weight} punten.",
        ),
        "impostor": Phrase(
            "An object of the class `{name}` is also equal to values that differ from the expected "
            "one. So its being equal does not count.",
            "Een object van de klasse `{name}` is ook gelijk aan waarden die van de verwachte "
            "verschillen. Dat het gelijk is, telt daarom niet.",
        ),
        "tampered": Phrase(
            "`{name}` was replaced while the tests ran. So the test does not count.",
            "`{name}` werd vervangen terwijl de tests liepen. De test telt daarom niet.",
        ),
        "not-collected": Phrase(
            "With your code, pytest does not come to this test.",
            "Met jouw code komt pytest niet aan deze test toe.",
        ),
    }
)
DOES_NOT_HOLD = Phrase("This check does not hold.", "Aan deze controle is niet voldaan.")
IS = Phrase("`{code}` is `{value}`", "`{code}` is `{value}`")
SAYS = Phrase("The test says: {text}", "De test zegt: {text}")
IN_HELPER = Phrase(
    "It fails in `{function}`, at `{code}`.", "Het gaat mis in `{function}`, bij `{code}`."
)
RESULT_OF = Phrase("That is the result of `{code}`.", "Dat is het resultaat van `{code}`.")
MESSAGE = Phrase("Its message: `{text}`", "De melding: `{text}`")
IN_TEST = Phrase(
    "This error arises in the test itself, as it works with your code or its result.",
    "Deze fout ontstaat in de test zelf, terwijl die met je code of het resultaat ervan werkt.",
)
NO_EQUALITY = Phrase(
    "Their class has no `__eq__`, so an object of it is only equal to itself.",
    "Hun klasse heeft geen `__eq__`, dus een object ervan is alleen gelijk aan zichzelf.",
)
