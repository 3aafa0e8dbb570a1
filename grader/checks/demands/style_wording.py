"""The default rules of style, by Ruff's code: an id, a title and a text for each."""

from types import MappingProxyType

from grader.core.phrase import Phrase

OTHER = (
    Phrase("Style rule `{code}` is broken", "Stijlregel `{code}` is overtreden"),
    Phrase("Ruff says: {message}", "Ruff zegt, in het Engels: {message}"),
)
UNREAD = Phrase(
    "For the teacher: Ruff could not read `{file}`, so its style costs nothing.",
    "Voor de docent: Ruff kon `{file}` niet lezen, dus de stijl ervan kost niets.",
)
OTHER_RUFF = Phrase(
    "For the teacher: the style was checked with Ruff {found}, and this grader is made for "
    "{wanted}. The points for it may differ.",
    "Voor de docent: de stijl is nagekeken met Ruff {found}, en deze grader is gemaakt voor "
    "{wanted}. De punten ervoor kunnen verschillen.",
)

_HIDES = (
    "hides-built-in",
    Phrase("A name hides one of Python's own", "Een naam verbergt er een van Python zelf"),
    Phrase(
        "Python has a `{text}` already. Where you use that name for something else, `{text}(...)` "
        "no longer works. Choose a name that says what it holds.",
        "Python heeft al een `{text}`. Waar je die naam voor iets anders gebruikt, werkt "
        "`{text}(...)` niet meer. Kies een naam die zegt wat erin zit.",
    ),
)
_LOST = (
    "value-not-used",
    Phrase("A line that has no effect", "Een regel die niets doet"),
    Phrase(
        "`{text}` is worked out, and then nothing is done with it. Store it with `=`, return it, "
        "or remove the line.",
        "`{text}` wordt berekend, en daarna gebeurt er niets mee. Bewaar het met `=`, geef het "
        "terug, of schrap de regel.",
    ),
)
EXPLAINED = MappingProxyType(
    {
        "F401": (
            "unused-import",
            Phrase("An import that is not used", "Een import die niet gebruikt wordt"),
            Phrase(
                "You import `{text}`, but never use it. Remove it, so that a reader sees what your "
                "code really needs.",
                "Je importeert `{text}`, maar gebruikt het nergens. Schrap het, zodat een lezer "
                "ziet wat je code echt nodig heeft.",
            ),
        ),
        "F841": (
            "unused-variable",
            Phrase("A variable that is not used", "Een variabele die niet gebruikt wordt"),
            Phrase(
                "`{text}` gets a value, but nothing reads it. Use it, or else remove it.",
                "`{text}` krijgt een waarde, maar niets leest die. Gebruik ze, of schrap ze.",
            ),
        ),
        "F811": (
            "redefined",
            Phrase("A name that is defined twice", "Een naam die twee keer gedefinieerd is"),
            Phrase(
                "`{text}` is defined again here, before the first one was used. Only the last one "
                "counts, so remove one or give it another name.",
                "`{text}` wordt hier opnieuw gedefinieerd, nog voor de eerste gebruikt is. Alleen "
                "de laatste telt, dus schrap er een of geef er een een andere naam.",
            ),
        ),
        "F601": (
            "key-twice",
            Phrase("A key that is there twice", "Een sleutel die er twee keer staat"),
            Phrase(
                "A dictionary has each key once. It keeps only the last value for `{text}`.",
                "Een dictionary heeft elke sleutel één keer. Voor `{text}` blijft alleen de "
                "laatste waarde over.",
            ),
        ),
        "F632": (
            "is-with-value",
            Phrase("`is` where you mean `==`", "`is` waar je `==` bedoelt"),
            Phrase(
                "`is` asks whether two things are the very same object. For equal numbers or "
                "texts that is only sometimes so. Compare them with `==` or `!=`.",
                "`is` vraagt of twee dingen precies hetzelfde object zijn. Bij gelijke getallen of "
                "teksten is dat maar soms zo. Vergelijk ze met `==` of `!=`.",
            ),
        ),
        "E711": (
            "equals-none",
            Phrase("A comparison with `None`", "Een vergelijking met `None`"),
            Phrase(
                "There is only one `None`, so Python programmers write `x is None` and "
                "`x is not None`, and not `==` or `!=`.",
                "Er is maar één `None`, dus schrijven Python-programmeurs `x is None` en "
                "`x is not None`, en niet `==` of `!=`.",
            ),
        ),
        "E712": (
            "equals-true",
            Phrase("A comparison with `True` or `False`", "Een vergelijking met `True` of `False`"),
            Phrase(
                "A condition is true or false by itself. Write `if done:` for `if done == True:`, "
                "and `if not done:` for `if done == False:`.",
                "Een voorwaarde is zelf al waar of onwaar. Schrijf `if klaar:` voor "
                "`if klaar == True:`, en `if not klaar:` voor `if klaar == False:`.",
            ),
        ),
        "E722": (
            "bare-except",
            Phrase("An `except` that catches everything", "Een `except` die alles opvangt"),
            Phrase(
                "It also hides your own typing mistakes, and even Ctrl-C. Name the error that you "
                "expect, as in `except ValueError:`.",
                "Die verbergt ook je eigen tikfouten, en zelfs Ctrl-C. Noem de fout die je "
                "verwacht, zoals in `except ValueError:`.",
            ),
        ),
        "B006": (
            "shared-default",
            Phrase("A default value that can change", "Een standaardwaarde die kan veranderen"),
            Phrase(
                "`{text}` is made only once, so what one call adds to it is still there in the "
                "next. Use `None` as the default, and make a new one inside the function.",
                "`{text}` wordt maar één keer gemaakt, dus wat een aanroep eraan toevoegt, zit er "
                "bij de volgende nog in. Neem `None` als standaardwaarde, en maak een nieuwe in de "
                "functie.",
            ),
        ),
        "B015": _LOST,
        "B018": _LOST,
        "A001": _HIDES,
        "A002": _HIDES,
    }
)
