"""The words of the site."""

from types import MappingProxyType

from grader.core.phrase import Phrase

EXERCISES = Phrase("Exercises", "Oefeningen")
ALL_EXERCISES = Phrase("All exercises", "Alle oefeningen")
OTHER_LANGUAGE = Phrase("Nederlands", "English")
ABOUT = Phrase(
    "Write your solution and check it right here. Your code stays in this browser, and nobody "
    "else sees it or your score. To hand it in, download it.",
    "Schrijf je oplossing en controleer ze meteen hier. Je code blijft in deze browser, en niemand "
    "anders ziet ze of je score. Download ze om ze in te dienen.",
)
ASSIGNMENTS = Phrase("Assignments", "Opdrachten")
DEADLINE = Phrase("Deadline", "Deadline")
YOUR_NAME = Phrase("Your name, for the file", "Je naam, voor het bestand")
DOWNLOAD_ALL = Phrase("Download all as a zip", "Download alles als zip")
LEFT_BEHIND = Phrase("Your earlier work", "Je eerdere werk")
LEFT_BEHIND_MEANS = Phrase(
    "These exercises are no longer here, or have another name. You can download what you wrote, "
    "and open it in an exercise.",
    "Deze oefeningen staan hier niet meer, of hebben een andere naam. Je kunt downloaden wat je "
    "schreef, en het in een oefening openen.",
)
NO_TRANSLATION = Phrase(
    "This statement has no English translation, so it is shown as it was written.",
    "Deze opgave heeft geen Nederlandse vertaling, dus ze staat hier zoals ze geschreven is.",
)
LACKS_PACKAGES = Phrase(
    "This exercise needs `{names}`, which a browser does not have. You can write your code here, "
    "but it is not checked: download it, and use `grader check`.",
    "Deze oefening heeft `{names}` nodig, en dat heeft een browser niet. Je kunt je code hier "
    "schrijven, maar ze wordt niet nagekeken: download ze en gebruik `grader check`.",
)
STATEMENT = Phrase("Statement", "Opgave")
SOLUTION = Phrase("Your solution", "Je oplossing")
FEEDBACK = Phrase("Feedback", "Feedback")
CHECK = Phrase("Check", "Controleer")
RUN = Phrase("Run", "Voer uit")
STOP = Phrase("Stop", "Stop")
OPEN = Phrase("Open a file", "Open een bestand")
DOWNLOAD = Phrase("Download code", "Download code")
DOWNLOAD_REPORT = Phrase("Download report", "Download rapport")
START_OVER = Phrase("Start over", "Begin opnieuw")
VERSIONS = Phrase("Earlier versions", "Eerdere versies")
FILES = Phrase("Files", "Bestanden")
CLOSE = Phrase("Close", "Sluit")
CONSOLE = Phrase("Try your code", "Probeer je code")
ENTER = Phrase("Enter", "Enter")
ARGUMENTS = Phrase("Arguments for Run", "Argumenten voor Voer uit")
END_INPUT = Phrase("End of input", "Einde van de invoer")
STEP_THROUGH = Phrase("Step through", "Doorloop stap voor stap")
OUTDATED = Phrase(
    "These steps are of your code before your last changes.",
    "Deze stappen horen bij je code van voor je laatste wijzigingen.",
)
WAITS_FOR_INPUT = Phrase("Your code waits for input here:", "Je code wacht hier op invoer:")
KEYS = Phrase(
    "Ctrl+Enter checks, and Ctrl+Shift+Enter runs. To leave the editor: Esc, then Tab.",
    "Ctrl+Enter controleert, Ctrl+Shift+Enter voert uit. Verlaat de editor met Esc en dan Tab.",
)
NOT_RUNNING = Phrase(
    "Loading… If this stays here: the page needs JavaScript, and must come from a web server.",
    "Laden… Blijft dit staan? De pagina heeft JavaScript nodig, en moet van een webserver komen.",
)

# What the scripts say.
SAID = MappingProxyType(
    {
        "loading": Phrase(
            "Loading Python… You can start typing.", "Python wordt geladen… Je kunt al typen."
        ),
        "ready": Phrase("Ready to check.", "Klaar om te controleren."),
        "checking": Phrase("Checking…", "Bezig met controleren…"),
        "changed": Phrase("Changed since the last check.", "Gewijzigd sinds de laatste controle."),
        "stopped": Phrase("Stopped.", "Gestopt."),
        "failed": Phrase(
            "The checker could not do its work, which says nothing about your code. Try again.",
            "De controle kon haar werk niet doen, en dat zegt niets over je code. Probeer opnieuw.",
        ),
        "replace": Phrase(
            "This replaces the code that you have written here. Go ahead?",
            "Dit vervangt de code die je hier geschreven hebt. Doorgaan?",
        ),
        "unsaved": Phrase(
            "This browser can't keep your work. Download your code before you leave.",
            "Deze browser kan je werk niet bewaren. Download je code voor je weggaat.",
        ),
        "started": Phrase("started", "begonnen"),
        "correct": Phrase("correct", "juist"),
        "incorrect": Phrase("not correct yet", "nog niet juist"),
        "undecided": Phrase("right as far as it was checked", "juist voor zover het nagekeken is"),
        "unchecked": Phrase("not checked", "niet nagekeken"),
        "outdated": Phrase(
            "the tests have changed: check again", "de tests zijn gewijzigd: controleer opnieuw"
        ),
        "updated": Phrase(
            "There is a newer version of this page. Reload it; your work stays.",
            "Er is een nieuwere versie van deze pagina. Herlaad ze; je werk blijft bewaard.",
        ),
        "lines": Phrase("lines: {count}", "regels: {count}"),
        "notStarted": Phrase("not started", "nog niet begonnen"),
        "nothingChecked": Phrase(
            "Not checked: that can't be done in a browser.",
            "Niet nagekeken: dat kan niet in een browser.",
        ),
        # Files and versions
        "opening": Phrase("Opening {name}…", "{name} wordt geopend…"),
        "noSuchTab": Phrase(
            "{name} is no file of this exercise; those are {listed}.",
            "{name} is geen bestand van deze oefening; dat zijn {listed}.",
        ),
        "bringBack": Phrase("Bring back", "Zet terug"),
        "current": Phrase("in the editor now", "nu in de editor"),
        "noVersions": Phrase(
            "None yet. Each version that you check is kept here.",
            "Nog geen. Elke versie die je controleert, wordt hier bewaard.",
        ),
        "zipped": Phrase(
            "The zip holds every exercise. Hand it in as it is.",
            "De zip bevat elke oefening. Dien hem in zoals hij is.",
        ),
        "zippedWithout": Phrase(
            "Not started, and so not in the zip: {listed}.",
            "Nog niet begonnen, en dus niet in de zip: {listed}.",
        ),
        "nothingYet": Phrase("You have not written anything yet.", "Je hebt nog niets geschreven."),
        "notZipped": Phrase(
            "The zip could not be made. Reload the page; your work stays.",
            "De zip kon niet gemaakt worden. Herlaad de pagina; je werk blijft bewaard.",
        ),
        # Lines
        "line": Phrase("line {line}", "regel {line}"),
        "lineOf": Phrase("{file}, line {line}", "{file}, regel {line}"),
        "nowAt": Phrase("now {line}", "nu {line}"),
        "gone": Phrase("removed", "verwijderd"),
        # The console
        "prompt": Phrase("Python prompt", "Python-prompt"),
        "input": Phrase("Input for your program", "Invoer voor je programma"),
        "typeCall": Phrase("Call a function…", "Roep een functie aan…"),
        "typeInput": Phrase("Type your input…", "Typ je invoer…"),
        "running": Phrase("Running…", "Bezig…"),
        "ended": Phrase("The program has ended.", "Het programma is afgelopen."),
        "endedSilently": Phrase(
            "The program has ended, and printed nothing. Call a function below.",
            "Het programma is afgelopen en drukte niets af. Roep hieronder een functie aan.",
        ),
        "loadsFirst": Phrase("Your code is loaded first.", "Je code wordt eerst geladen."),
        "afresh": Phrase(
            "Your code has changed, so Python starts afresh, without earlier variables.",
            "Je code is gewijzigd, dus Python begint opnieuw, zonder de vorige variabelen.",
        ),
        "exited": Phrase("Exit status {status}.", "Exitstatus {status}."),
        "crashed": Phrase("Python has crashed.", "Python is gecrasht."),
        "cannotAsk": Phrase(
            "This browser can only wait for input on a site with https, outside a private window.",
            "Deze browser wacht alleen op invoer op een site met https, buiten een privévenster.",
        ),
        # Stepping
        "stepThrough": Phrase("Step through in the editor", "Doorloop in de editor"),
        "recording": Phrase("Recording the steps…", "De stappen worden opgenomen…"),
        "program": Phrase("Your program", "Je programma"),
        "ofTest": Phrase("Where it is called", "Waar de aanroep staat"),
        "ofFile": Phrase("Outside the functions", "Buiten de functies"),
        "altered": Phrase("changed", "gewijzigd"),
        "more": Phrase("… and {count} more", "… en nog {count}"),
        "empty": Phrase("empty", "leeg"),
    }
)
