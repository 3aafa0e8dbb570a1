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
STATEMENT = Phrase("Statement", "Opgave")
SOLUTION = Phrase("Your solution", "Je oplossing")
FEEDBACK = Phrase("Feedback", "Feedback")
CHECK = Phrase("Check", "Controleer")
STOP = Phrase("Stop", "Stop")
OPEN = Phrase("Open a file", "Open een bestand")
DOWNLOAD = Phrase("Download code", "Download code")
DOWNLOAD_REPORT = Phrase("Download report", "Download rapport")
START_OVER = Phrase("Start over", "Begin opnieuw")
KEYS = Phrase(
    "Ctrl+Enter checks. Tab indents; to leave the editor, press Esc and then Tab.",
    "Ctrl+Enter controleert. Tab springt in; verlaat de editor met Esc en dan Tab.",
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
    }
)
