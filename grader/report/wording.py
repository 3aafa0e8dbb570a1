"""The fixed words of a report. What a diagnosis says stands with its rule, in `feedback`."""

from types import MappingProxyType

from grader.core.phrase import Phrase

PLAIN = Phrase("{text}", "{text}")

# The frame.
BACK_TO_CLASS = Phrase("Back to the class", "Terug naar de klas")
FEEDBACK_ON = Phrase("Feedback on `{file}`", "Feedback op `{file}`")
SCORE = Phrase("Score", "Score")
CORRECT = Phrase("Correct", "Juist")
NOT_CORRECT = Phrase("Not correct yet", "Nog niet juist")
NOT_CHECKED = Phrase("Not checked", "Niet nagekeken")
PARTLY_CHECKED = Phrase("Not checked in full", "Niet volledig nagekeken")
UNDECIDED = Phrase("Right as far as it was checked", "Juist voor zover het nagekeken is")
STEP_STOPS = Phrase(
    "A line of the test stops with an error", "Een regel van de test stopt met een foutmelding"
)
COUNT_UNCHECKED = Phrase("{count} not checked", "{count} niet nagekeken")
UNCHECKED_PARTS = Phrase(
    "Not checked, because that can't be done in a browser: {parts}. `grader check` does check it, "
    "and so does your teacher.",
    "Niet nagekeken, want dat kan niet in een browser: {parts}. `grader check` kijkt het wel na, "
    "en je docent ook.",
)
UNTRANSLATED_HINT = Phrase("Hint (not translated)", "Tip (niet vertaald)")
STOPS_AT = Phrase(
    "All tests pass, but your file stops while it is loaded ({where})",
    "Alle tests slagen, maar je bestand stopt tijdens het laden ({where})",
)
STOPS_SOMEWHERE = Phrase(
    "All tests pass, but your file stops while it is loaded",
    "Alle tests slagen, maar je bestand stopt tijdens het laden",
)
ALL_PASS = Phrase("Every test passes. Well done!", "Alle tests slagen. Goed gedaan!")
TESTS_PASS = Phrase("{passed} of {total} tests pass", "{passed} van {total} tests geslaagd")
NOT_RUN = Phrase("{count} not run", "{count} niet uitgevoerd")
ALL_OR_NOTHING = Phrase(
    "A part earns its points once all of its tests pass.",
    "Een onderdeel levert zijn punten op zodra al zijn tests slagen.",
)
NO_GRADE = Phrase("no grade; see below", "geen cijfer; zie hieronder")
NOT_STARTED = Phrase("not started", "nog niet begonnen")
EXERCISES_CORRECT = Phrase("Correct: {correct} of {total}.", "Juist: {correct} van {total}.")
PARTS = Phrase("Parts", "Onderdelen")
ADVICE = Phrase("Advice", "Advies")
COSTS_NOTHING = Phrase("Advice, which costs no points", "Advies, dat geen punten kost")
SPEED = Phrase("Speed", "Snelheid")
INPUT_SIZE = Phrase("n, the size of the input", "n, de grootte van de invoer")
MEASURED = Phrase("your code", "je code")
MEASURED_AND_STOPPED = Phrase(
    "your code, stopped at the open dot", "je code, gestopt bij het open bolletje"
)
IF_IT_GREW = Phrase("`{bound}`, to compare", "`{bound}`, ter vergelijking")
TIMED = Phrase(
    "The time of your code: {short} for n = {small}, and {long} for n = {large}",
    "De tijd van je code: {short} voor n = {small}, en {long} voor n = {large}",
)
START_HERE = Phrase("Start here", "Begin hier")
AFTER_THAT = Phrase("After that", "Daarna")
MORE_FINDINGS = Phrase(
    "Other things to look at: {count} (add --all to see them)",
    "Andere aandachtspunten: {count} (te zien met --all)",
)
ALL_TESTS = Phrase("All tests", "Alle tests")
YOUR_CODE = Phrase("Your code", "Je code")
REPORT = Phrase("Report", "Rapport")
LINE = Phrase("line {line}", "regel {line}")
OUTPUT_LINE = Phrase("output line {line}", "uitvoerregel {line}")
FILE_LINE = Phrase("its line {line}", "regel {line} ervan")
LINE_OF = Phrase("{file}, line {line}", "{file}, regel {line}")
IN_CELL = Phrase("cell {cell}, line {line}", "cel {cell}, regel {line}")
CELL = Phrase("cell {cell}", "cel {cell}")
YOUR_NOTEBOOK = Phrase("Your notebook", "Je notebook")
YOUR_FIGURE = Phrase("Your figure", "Je figuur")
TABLE = Phrase("Table", "Tabel")
STOPPED_CELLS = Phrase("Cells that did not run to their end", "Cellen die vroegtijdig stopten")
STOPPED_CELLS_TEXT = Phrase(
    "Such a cell costs only what it would have defined. The cells below it were run as usual.",
    "Zo'n cel kost alleen wat ze zou definiëren. De cellen eronder zijn gewoon uitgevoerd.",
)
MARKED_LINE = Phrase("look here", "kijk hier")
LINES_LEFT_OUT = Phrase("lines left out: {count}", "weggelaten regels: {count}")
LEFT_OUT = Phrase("… and {count} more", "… en nog {count}")
SIMILAR = Phrase("More tests that fail here: {count}", "Meer tests die hier falen: {count}")
HIDDEN = Phrase("hidden", "verborgen")
HIDDEN_COUNT = Phrase(
    "Hidden tests: {passed} of {total} pass. They count, but their data is not shown.",
    "Verborgen tests: {passed} van {total} geslaagd. Ze tellen mee, maar hun inhoud blijft geheim.",
)
REVEALED = Phrase(
    "This report shows hidden tests. Don't hand it to students.",
    "Dit rapport toont verborgen tests. Geef het niet aan studenten.",
)
FULL_ISOLATION = Phrase("Run with full isolation.", "Uitgevoerd met volledige afscherming.")
WEAK_ISOLATION = Phrase(
    "Run with partial isolation; `grader doctor` says more.",
    "Uitgevoerd met gedeeltelijke afscherming; `grader doctor` vertelt meer.",
)
IN_BROWSER = Phrase(
    "Checked in your browser, on the public tests. This is not a mark.",
    "Gecontroleerd in je browser, met de openbare tests. Dit is geen officiële score.",
)
WATCHING = Phrase(
    "Waiting for the next save. Stop with Ctrl-C.",
    "Sla je bestand op om opnieuw te controleren. Stop met Ctrl-C.",
)
STATUSES = MappingProxyType(
    {
        "passed": Phrase("passed", "geslaagd"),
        "failed": Phrase("failed", "niet geslaagd"),
        "error": Phrase("error", "foutmelding"),
        "timeout": Phrase("too slow", "te traag"),
        "memory": Phrase("out of memory", "geheugen vol"),
        "crashed": Phrase("crashed", "gecrasht"),
        "skipped": Phrase("skipped", "overgeslagen"),
    }
)

# One failing case.
TRY_THIS = Phrase("Try it", "Probeer zelf")
INPUT = Phrase("Input", "Invoer")
FILE_TO_READ = Phrase("File", "Bestand")
HOLDS = Phrase("`{name}` holds", "`{name}` bevat")
HOLDS_UNENDED = Phrase(
    "`{name}` has no line break at its end, and holds",
    "`{name}` eindigt niet op een regeleinde, en bevat",
)
IS_EMPTY = Phrase("`{name}` is empty", "`{name}` is leeg")
IS_ABSENT = Phrase("`{name}` does not exist", "`{name}` bestaat niet")
ARGUMENTS = Phrase("Arguments", "Argumenten")
REJECTED = Phrase("This answer is not right.", "Dit antwoord is niet juist.")
NOT_JUDGED = Phrase(
    "The exercise's checker can't handle this answer (`{error}`), so it counts as wrong.",
    "De checker van de oefening kan niets met dit antwoord (`{error}`), dus het telt als fout.",
)
TOO_MUCH = Phrase(
    "Your code gave far more than a right answer needs. That can't be checked, so it counts as "
    "wrong.",
    "Je code gaf veel meer dan een juist antwoord nodig heeft. Dat is niet te controleren, dus het "
    "telt als fout.",
)
READS_MORE = Phrase(
    "Your code asks for more input than is typed in this test.",
    "Je code vraagt meer invoer dan er in deze test getypt wordt.",
)
READS_LESS = Phrase(
    "Your code ends here, without reading `{text}`.",
    "Je code stopt hier, zonder `{text}` te lezen.",
)
EXTRA_EMPTY_LINE = Phrase(
    "Your code prints an empty line too many here.", "Je code drukt hier een lege regel te veel af."
)
NO_EMPTY_LINE = Phrase("An empty line is missing here.", "Hier ontbreekt een lege regel.")
READS_EARLY = Phrase(
    "Your code reads `{text}` before it has printed all that comes first.",
    "Je code leest `{text}` voordat alles is afgedrukt wat eerst komt.",
)
TYPED = Phrase(
    "Text in a box is typed by the test.", "Tekst in een kader wordt door de test getypt."
)
DRAWING = Phrase("Your drawing", "Je tekening")
NONZERO = Phrase("anything but 0", "alles behalve 0")
EXIT_STATUS = Phrase("This is the program's exit status.", "Dit is de exitcode van het programma.")
ON_STDERR = Phrase(
    "This is the standard error, `sys.stderr`.", "Dit is de foutuitvoer, `sys.stderr`."
)
IN_FILE = Phrase(
    "This is the content of the file `{name}`.", "Dit is de inhoud van het bestand `{name}`."
)
NO_FILE = Phrase(
    "Your code did not write the file `{name}`.", "Je code schreef het bestand `{name}` niet."
)
FIXED_DRAWS = Phrase(
    "In this test `random` is not left to chance: its draws are the same each time.",
    "In deze test hangt `random` niet van het toeval af: de trekkingen zijn telkens dezelfde.",
)
STRAY_OUTPUT = Phrase("Nothing may be printed here.", "Hier mag niets afgedrukt worden.")
EXPECTED = Phrase("Expected", "Verwacht")
GOT = Phrase("Got", "Gekregen")
ERROR = Phrase("Error", "Fout")
PRINTED = Phrase("Your code printed", "Je code drukte af")
TRACEBACK = Phrase("Where it happened", "Waar het gebeurde")
HINT = Phrase("Hint", "Tip")
NOTHING = Phrase("(nothing)", "(niets)")
TEST = Phrase("Test", "Test")
IN_TEST_FILE = Phrase("{file}, line {line}", "{file}, regel {line}")
NO_MORE_INPUT = Phrase(
    "Your code asks for more input than the test gives.",
    "Je code vraagt meer invoer dan de test geeft.",
)
CHECK_FAILS = Phrase("This check does not hold.", "Aan deze controle is niet voldaan.")
NO_EXCEPTION = Phrase("no exception", "geen exception")
RESULT = Phrase("result", "resultaat")
PREFIX = Phrase("{where}{separator}", "{where}{separator}")
DIFFERENCES = MappingProxyType(
    {
        "value": Phrase(
            "{where}expected `{expected}`, got `{actual}`",
            "{where}`{expected}` verwacht, `{actual}` gekregen",
        ),
        "type": Phrase(
            "{where}expected `{expected}` ({expected_kind}), got `{actual}` ({actual_kind})",
            "{where}`{expected}` ({expected_kind}) verwacht, `{actual}` ({actual_kind}) gekregen",
        ),
        "missing": Phrase("{where}`{expected}` is missing", "{where}`{expected}` ontbreekt"),
        "extra": Phrase(
            "{where}`{actual}` should not be there", "{where}`{actual}` hoort er niet te staan"
        ),
        "missing-key": Phrase(
            "{where} is missing (expected `{expected}`)",
            "{where} ontbreekt (`{expected}` verwacht)",
        ),
        "extra-key": Phrase(
            "{where} should not be there (it holds `{actual}`)",
            "{where} hoort er niet te staan (de waarde is `{actual}`)",
        ),
    }
)

# What the code did.
TRAIL = Phrase("What your code did", "Wat je code deed")
REPLAY = Phrase("Step by step", "Stap voor stap")
STEP = Phrase("Step", "Stap")
CODE_OF_STEP = Phrase("Line", "Regel")
WHAT_HAPPENS = Phrase("What happens", "Wat er gebeurt")
VARIABLES = Phrase("Variables after this line", "Variabelen na deze regel")
CALLS = Phrase("Calls under way", "Lopende aanroepen")
OUTPUT = Phrase("Output", "Uitvoer")
CHANGED = Phrase("changed", "gewijzigd")
BACK = Phrase("Back", "Terug")
FORWARD = Phrase("Forward", "Verder")
AS_A_TABLE = Phrase("All steps as a table", "Alle stappen als tabel")
STEPS = MappingProxyType(
    {
        "call": Phrase("call `{text}`", "aanroep `{text}`"),
        "condition": Phrase("the condition is `{text}`", "de voorwaarde is `{text}`"),
        "return": Phrase("returns `{text}`", "geeft `{text}` terug"),
        "yield": Phrase("yields `{text}`", "levert `{text}` op"),
        "raise": Phrase("raises `{text}`", "werpt `{text}` op"),
        "rounds": Phrase(
            "{text} more rounds of this loop are left out",
            "{text} verdere rondes van deze lus zijn weggelaten",
        ),
        "gap": Phrase("steps are left out here", "hier zijn stappen weggelaten"),
        "unfinished": Phrase(
            "it goes on, for more steps than can be shown",
            "het gaat verder, met meer stappen dan er getoond kunnen worden",
        ),
    }
)
PRINTS = Phrase("prints", "drukt af")

# A browser has no CPU clock, and so has a limit of its own.
TOO_LONG_IN_A_BROWSER = Phrase(
    "Your code was still running or waiting when its time was up, and was stopped.",
    "Je code was nog bezig of aan het wachten toen de tijd om was, en werd gestopt.",
)
# What stopped the code.
STOPS = MappingProxyType(
    {
        "time": Phrase(
            "Your code was still running after {time} s of computing time, and was stopped.",
            "Je code was na {time} s rekentijd nog niet klaar en werd gestopt.",
        ),
        "waiting": Phrase(
            "Your code kept waiting or sleeping, and was stopped.",
            "Je code bleef wachten of slapen en werd gestopt.",
        ),
        "budget": Phrase(
            "The {total} s for all tests together were used up during this test.",
            "De {total} s voor alle tests samen raakten op tijdens deze test.",
        ),
        "memory": Phrase(
            "Your code needed more than {memory} MiB of memory, and was stopped.",
            "Je code had meer dan {memory} MiB geheugen nodig en werd gestopt.",
        ),
        "exit": Phrase(
            "Your code ended Python itself, or closed the files that the grader listens on.",
            "Je code beëindigde Python zelf, of sloot de bestanden waarop de grader luistert.",
        ),
        "signal": Phrase(
            "Python crashed while running your code ({detail}).",
            "Python crashte tijdens het uitvoeren van je code ({detail}).",
        ),
        "garbage": Phrase(
            "Your code wrote to a file descriptor that belongs to the grader.",
            "Je code schreef naar een file descriptor van de grader.",
        ),
    }
)
EXCEPTIONS = MappingProxyType(
    {
        "SystemExit": Phrase(
            "Your code called `exit`, which stops the whole program.",
            "Je code riep `exit` aan, en dat stopt het hele programma.",
        ),
        "EOFError": Phrase(
            "Your code asked for input, but there was none left.",
            "Je code vroeg om invoer, maar er was geen invoer (meer).",
        ),
        "BreakpointReached": Phrase(
            "Your code reached a `breakpoint()`. Remove it: nobody can answer a debugger here.",
            "Je code bereikte een `breakpoint()`. Haal die weg: hier kan niemand debuggen.",
        ),
        "RecursionError": Phrase(
            "The calls went deeper than Python allows.",
            "De aanroepen gingen dieper dan Python toelaat.",
        ),
        "PermissionError": Phrase(
            "During a test, code can't use the network, other programs, or files outside its "
            "own folder.",
            "Tijdens een test kan code niet bij het netwerk, andere programma's, of bestanden "
            "buiten haar eigen map.",
        ),
        "ModuleNotFoundError": Phrase(
            "You can import the standard library, your own files beside this one, and the "
            "packages that the exercise lists.",
            "Je kunt de standaardbibliotheek importeren, je eigen bestanden naast dit bestand, en "
            "de pakketten die de oefening vermeldt.",
        ),
    }
)
NOT_IN_BROWSER = Phrase(
    "In the browser you can import the exercise's files and most of the standard library, and "
    "nothing else.",
    "In de browser kun je de bestanden van de oefening en het meeste van de standaardbibliotheek "
    "importeren, en niets anders.",
)
MISSING_NAME = Phrase("Your file does not define `{name}`.", "Je bestand definieert `{name}` niet.")
SKIPS = MappingProxyType(
    {
        "syntax": Phrase(
            "not run, because of the syntax error", "niet uitgevoerd wegens de syntaxfout"
        ),
        "loading": Phrase(
            "not run, because the file can't be loaded",
            "niet uitgevoerd, want het bestand kan niet geladen worden",
        ),
        "timeouts": Phrase(
            "not run, because two tests of this part already took too long",
            "niet uitgevoerd, want twee tests van dit onderdeel duurden al te lang",
        ),
        "earlier": Phrase(
            "not run, because an earlier test of this part fails",
            "niet uitgevoerd, want een eerdere test van dit onderdeel faalt",
        ),
        "unwritten": Phrase(
            "not checked, because the code that the exercise asks for is not there yet",
            "niet nagekeken, want de code die de opgave vraagt, staat er nog niet",
        ),
        "wrong": Phrase(
            "not timed, because the code does not pass most of its other tests yet",
            "niet gemeten, want de code slaagt nog niet voor de meeste van haar andere tests",
        ),
        "browser": Phrase(
            "not checked, because that can't be done in a browser",
            "niet nagekeken, want dat kan niet in een browser",
        ),
        "budget": Phrase(
            "not run, because the time for all tests together was used up",
            "niet uitgevoerd, want de tijd voor alle tests samen was op",
        ),
    }
)

# Findings that need no diagnosis.
ALSO = Phrase("Also: {text}", "Daarnaast: {text}")
SYNTAX_TITLE = Phrase("Python can't read your file", "Python kan je bestand niet lezen")
UNREADABLE_HELPER = Phrase("Python can't read `{file}`", "Python kan `{file}` niet lezen")
HELPER_TEXT = Phrase(
    "Nothing in that file can be used until this is mended.",
    "Zolang dit niet opgelost is, kan niets uit dat bestand gebruikt worden.",
)
SYNTAX_TEXT = Phrase(
    "No test can run until this is mended.", "Zolang dit niet opgelost is, kan geen test draaien."
)
FORBIDDEN_TITLE = Phrase("{rules} may not be used here", "{rules} mag je hier niet gebruiken")
FORBIDDEN_TEXT = Phrase(
    "The exercise asks you to do without. The score stays 0 as long as your code uses it.",
    "De oefening vraagt om dit niet te gebruiken. De score blijft 0 zolang je code dit gebruikt.",
)
CODE = Phrase("`{text}`", "`{text}`")
LOADING_TITLE = Phrase("Your file stops while it is loaded", "Je bestand stopt tijdens het laden")
LOADING_TEXT = Phrase(
    "Code outside a function runs as soon as the file is loaded, unless it stands under "
    '`if __name__ == "__main__":`. Only what was defined before it stopped has been tested.',
    "Code buiten een functie wordt uitgevoerd zodra het bestand geladen wordt, behalve onder "
    '`if __name__ == "__main__":`. Alleen wat al gedefinieerd was toen het stopte, werd getest.',
)
IMPORT_TEXT = Phrase(
    "Only what was defined before it stopped has been tested.",
    "Alleen wat al gedefinieerd was toen het stopte, werd getest.",
)
LOADING_OUTPUT = Phrase(
    "Your file printed this while it was loaded", "Je bestand drukte dit af tijdens het laden"
)
UNEXPLAINED = MappingProxyType(
    {
        "failed": Phrase(
            "{who} does not do what is expected", "{who} doet niet wat verwacht wordt"
        ),
        "error": Phrase("{who} stops with an error", "{who} stopt met een foutmelding"),
        "timeout": Phrase("{who} takes too long", "{who} duurt te lang"),
        "memory": Phrase("{who} uses too much memory", "{who} gebruikt te veel geheugen"),
        "crashed": Phrase("{who} brings Python down", "{who} laat Python crashen"),
    }
)
SAID_OF = Phrase("As for the test `{name}`:", "Zoals bij de test `{name}`:")
SHOWS_AS = Phrase("The symptom: {text}.", "Het symptoom: {text}.")
SHOWS_AT = Phrase("The symptom, on {where}: {text}.", "Het symptoom, op {where}: {text}.")
SHOWS_IN = Phrase("The symptom, in {where}: {text}.", "Het symptoom, in {where}: {text}.")
SYMPTOM = Phrase(
    "This is a symptom: the mistake may be on another line.",
    "Dit is een symptoom: de fout kan op een andere regel staan.",
)
HIDDEN_TITLE = Phrase(
    "Hidden tests fail in the part “{group}”", "Verborgen tests falen in het onderdeel “{group}”"
)
HIDDEN_TEXT = Phrase(
    "No visible test fails in this part, but hidden ones check more, such as other input. Read the "
    "statement again, and check that your code does all that it asks, for all input that it "
    "allows.",
    "Geen zichtbare test faalt in dit onderdeel, maar verborgen tests controleren meer, zoals "
    "andere invoer. Lees de opgave opnieuw en ga na of je code alles doet wat ze vraagt, voor alle "
    "toegelaten invoer.",
)
SKIPPED_TITLE = Phrase(
    "The part “{group}” was not tested in full", "Het onderdeel “{group}” is niet volledig getest"
)
SKIPPED_TEXT = Phrase("Some tests were {why}.", "Sommige tests zijn {why}.")
