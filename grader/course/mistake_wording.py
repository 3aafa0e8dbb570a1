"""Headings for a mistake that students made in different words or on different lines."""

from types import MappingProxyType

from grader.core.phrase import Phrase

SEVERAL_FORMS = Phrase("Several forms of `{id}`", "Verschillende vormen van `{id}`")
KINDS = MappingProxyType(
    {
        "always-same-result": Phrase(
            "The same result in every test", "Hetzelfde resultaat in elke test"
        ),
        "argument-changed": Phrase("An argument is changed", "Een argument wordt aangepast"),
        "argument-not-changed": Phrase(
            "An argument is not changed", "Een argument wordt niet aangepast"
        ),
        "assignment-in-condition": Phrase("`=` in a condition", "`=` in een voorwaarde"),
        "bug-not-found": Phrase("Their tests let a bug through", "Hun tests laten een fout door"),
        "cannot-be-changed": Phrase(
            "Changes what can't be changed", "Past iets onveranderlijks aan"
        ),
        "newer-python": Phrase("Needs a newer Python", "Vraagt een nieuwere Python"),
        "cell-stops": Phrase("A cell stops", "Een cel stopt"),
        "changed-before-raising": Phrase(
            "A change before the exception", "Een wijziging vóór de exception"
        ),
        "changed-while-looping": Phrase(
            "A change while looping", "Een wijziging tijdens het doorlopen"
        ),
        "forbidden-here": Phrase("Something that is not allowed", "Iets wat niet toegelaten is"),
        "function-too-long": Phrase("A function is too long", "Een functie is te lang"),
        "grows-too-fast": Phrase("Too slow for a large input", "Te traag bij grote invoer"),
        "fails-when-large": Phrase("Could not be timed", "Kon niet gemeten worden"),
        "required-missing": Phrase("Something required is missing", "Iets vereists ontbreekt"),
        "required-not-run": Phrase("Something required is not used", "Iets vereists is ongebruikt"),
        "rule-unwritten": Phrase("Not written yet", "Nog niet geschreven"),
        "defined-twice": Phrase("Defined twice", "Twee keer gedefinieerd"),
        "else-with-condition": Phrase("`else` with a condition", "`else` met een voorwaarde"),
        "empty-entry-left": Phrase("An empty entry is left", "Een leeg item blijft staan"),
        "empty-function": Phrase("Not written yet", "Nog niet geschreven"),
        "empty-of-other-type": Phrase("Only one kind of empty", "Maar één soort leeg"),
        "endless-loop": Phrase("A loop that does not end", "Een lus die niet stopt"),
        "endless-recursion": Phrase("Recursion that does not end", "Recursie die niet stopt"),
        "entry-overwritten": Phrase(
            "A key keeps only one value", "Een sleutel houdt maar één waarde"
        ),
        "extreme-of-empty": Phrase("`min` or `max` of nothing", "`min` of `max` van niets"),
        "field-used-as-item": Phrase(
            "A part of an item for the item", "Een deel voor het hele element"
        ),
        "foreign-operator": Phrase(
            "Another language's operator", "Een operator uit een andere taal"
        ),
        "in-place-gives-none": Phrase("A result is `None`", "Een resultaat is `None`"),
        "index-past-end": Phrase("An index is out of range", "Een index valt buiten het bereik"),
        "index-used-as-item": Phrase("A position as an item", "Een positie als element"),
        "input-instead-of-parameter": Phrase("Asks for input", "Vraagt om invoer"),
        "item-used-as-index": Phrase(
            "An item as a position or key", "Een element als positie of sleutel"
        ),
        "items-left-out": Phrase("A slice that stops too soon", "Een slice die te vroeg stopt"),
        "loop-variable-assigned": Phrase(
            "Only the loop's variable changes", "Alleen de lusvariabele verandert"
        ),
        "method-not-called": Phrase(
            "A method is never called", "Een methode wordt niet aangeroepen"
        ),
        "misplaced-statement": Phrase(
            "A line in the wrong place", "Een regel op de verkeerde plek"
        ),
        "missing-colon": Phrase("A missing colon", "Een ontbrekende dubbelepunt"),
        "missing-comma": Phrase("A missing comma", "Een ontbrekende komma"),
        "missing-function": Phrase(
            "Something that the tests use is missing", "Iets wat de tests gebruiken ontbreekt"
        ),
        "missing-import": Phrase("A missing or wrong import", "Een ontbrekende of foute import"),
        "missing-item": Phrase("An item is not found", "Een element wordt niet gevonden"),
        "missing-key": Phrase("A key is not there", "Een sleutel bestaat niet"),
        "missing-method": Phrase("No such method or attribute", "Onbekende methode of attribuut"),
        "missing-return": Phrase("Gives nothing back", "Geeft niets terug"),
        "misspelt-name": Phrase("A misspelt name", "Een verkeerd gespelde naam"),
        "mixed-types": Phrase("Types that don't go together", "Types die niet samengaan"),
        "needless-return": Phrase("Should give nothing back", "Mag niets teruggeven"),
        "no-exception": Phrase("No exception is raised", "Er wordt geen exception opgeworpen"),
        "none-from-method": Phrase("A method gives `None`", "Een methode geeft `None`"),
        "not-a-collection": Phrase("Something is no collection", "Iets is geen collectie"),
        "not-filled-in": Phrase("Not filled in yet", "Nog niet ingevuld"),
        "not-indexable": Phrase("Something can't be indexed", "Iets heeft geen indexen"),
        "off-by-one": Phrase("A boundary that is just off", "Een grens die net verkeerd ligt"),
        "old-value-lost": Phrase("An old value is lost", "Een oude waarde gaat verloren"),
        "only-fails-for-character": Phrase(
            "Only fails for some character", "Faalt alleen bij een bepaald teken"
        ),
        "only-fails-for-type": Phrase("Only fails for one type", "Faalt alleen bij één type"),
        "only-fails-when-absent": Phrase(
            "Only fails for what is absent", "Faalt alleen als iets niet voorkomt"
        ),
        "only-fails-when-largest": Phrase(
            "Only fails for the largest", "Faalt alleen bij het grootste"
        ),
        "only-fails-when-present": Phrase(
            "Only fails for what is present", "Faalt alleen als iets voorkomt"
        ),
        "or-without-comparison": Phrase(
            "A comparison is not repeated", "Een vergelijking wordt niet herhaald"
        ),
        "overwritten-in-loop": Phrase(
            "Earlier rounds are forgotten", "Vorige rondes worden vergeten"
        ),
        "parameter-overwritten": Phrase(
            "A parameter is overwritten", "Een parameter wordt overschreven"
        ),
        "parent-init-not-called": Phrase(
            "The parent's `__init__` does not run", "Geen `__init__` van de ouder"
        ),
        "pasted-fence": Phrase("Pasted Markdown", "Geplakte Markdown"),
        "pasted-prompt": Phrase("A pasted prompt", "Een geplakte prompt"),
        "print-without-brackets": Phrase("`print` without brackets", "`print` zonder haakjes"),
        "prints-instead-of-returning": Phrase("Prints its answer", "Drukt het antwoord af"),
        "reset-in-loop": Phrase("Starts afresh in every round", "Begint elke ronde opnieuw"),
        "returns-instead-of-printing": Phrase(
            "Should print its answer", "Moet het antwoord afdrukken"
        ),
        "reversed-operator": Phrase("An operator the wrong way round", "Een omgekeerde operator"),
        "self-left-out": Phrase("`self` is left out", "`self` ontbreekt"),
        "shadowed-function": Phrase("A name hides a function", "Een naam verbergt een functie"),
        "small-change": Phrase(
            "Some mistake that one small change mends",
            "Een of andere fout die één kleine wijziging oplost",
        ),
        "smart-quotes": Phrase("Curly quotes", "Gekrulde aanhalingstekens"),
        "state-kept-between-calls": Phrase(
            "State is kept or shared", "Toestand wordt bewaard of gedeeld"
        ),
        "strange-character": Phrase("A strange character", "Een vreemd teken"),
        "syntax-error": Phrase("A syntax error", "Een syntaxfout"),
        "tabs-and-spaces": Phrase("Both tabs and spaces", "Tabs en spaties door elkaar"),
        "unassigned-local": Phrase(
            "A variable has no value yet", "Een variabele heeft nog geen waarde"
        ),
        "unbalanced-brackets": Phrase("Brackets that don't match", "Haakjes die niet kloppen"),
        "unclosed-string": Phrase("A string is not closed", "Een string wordt niet gesloten"),
        "undefined-name": Phrase("An unknown name", "Een onbekende naam"),
        "unexpected-exception": Phrase(
            "An exception that is not expected", "Een onverwachte exception"
        ),
        "unhashable": Phrase("Something can't be a key", "Iets kan geen sleutel zijn"),
        "whitespace-or-case": Phrase(
            "Only spaces or capitals differ", "Alleen witruimte of hoofdletters"
        ),
        "wrong-argument-count": Phrase(
            "A wrong number of arguments", "Een verkeerd aantal argumenten"
        ),
        "wrong-brackets": Phrase("The wrong kind of brackets", "De verkeerde soort haakjes"),
        "wrong-cells": Phrase("Wrong values in a table", "Verkeerde waarden in een tabel"),
        "wrong-columns": Phrase("The wrong columns", "De verkeerde kolommen"),
        "wrong-condition": Phrase("A wrong condition", "Een verkeerde voorwaarde"),
        "wrong-decorator": Phrase(
            "A wrong or missing decorator", "Een foute of ontbrekende decorator"
        ),
        "wrong-division": Phrase("The wrong kind of division", "De verkeerde soort deling"),
        "wrong-exception": Phrase("The wrong exception", "De verkeerde exception"),
        "wrong-field": Phrase("A wrong field in a dataclass", "Een fout veld in een dataclass"),
        "wrong-figure": Phrase("A wrong or missing figure", "Een foute of ontbrekende figuur"),
        "wrong-indentation": Phrase("Wrong indentation", "Verkeerde inspringing"),
        "wrong-index": Phrase("A table's index is wrong", "De index van een tabel klopt niet"),
        "wrong-operator": Phrase("A wrong operator", "Een verkeerde operator"),
        "wrong-order": Phrase("The wrong order", "De verkeerde volgorde"),
        "wrong-parameter-count": Phrase("The wrong parameters", "De verkeerde parameters"),
        "wrong-shape": Phrase("The wrong shape", "De verkeerde vorm"),
        "wrong-starting-value": Phrase("A wrong starting value", "Een verkeerde beginwaarde"),
        "wrong-test": Phrase(
            "A test fails on a right solution", "Een test faalt op een juiste oplossing"
        ),
        "wrong-type": Phrase("A result of the wrong type", "Een resultaat van het verkeerde type"),
        "wrong-variable": Phrase("One variable for another", "De ene variabele voor de andere"),
    }
)
