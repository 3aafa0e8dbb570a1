"""The words of the app's frame, and what it says of a change."""

from types import MappingProxyType

from grader.core.phrase import Phrase
from grader.course import wording

# A fault is never stored, so all that the app knows is that results are lacking.
STATES = MappingProxyType({**wording.STATES, "fault": wording.NOT_GRADED_YET})
STUDENTS = Phrase("Students", "Studenten")
QUEUE = Phrase("To decide", "Te beslissen")
CLUSTERS = Phrase("Clusters", "Clusters")
COMMENTS = Phrase("Comments", "Commentaar")
SIMILAR = Phrase("Similar work", "Gelijkend werk")
FIGURES = Phrase("Figures", "Statistiek")
PUBLISH = Phrase("Hand back", "Teruggeven")
GRADEBOOK = Phrase("Gradebook", "Puntenboek")
ASSIGNMENTS = Phrase("Assignments", "Opdrachten")
SECTIONS = Phrase("Sections", "Onderdelen")
SKIP = Phrase("To the content", "Naar de inhoud")
PROGRESS = Phrase("{marked} of {total} marked", "{marked} van {total} beoordeeld")
HIDE_NAMES = Phrase("Hide names", "Verberg namen")
SHOW_NAMES = Phrase("Show names", "Toon namen")
KEYS = Phrase("Keys", "Toetsen")
CLOSE = Phrase("Close", "Sluiten")
SAVE = Phrase("Save", "Bewaren")
CANCEL = Phrase("Cancel", "Annuleren")
REMOVE = Phrase("Remove", "Verwijderen")
SEARCH = Phrase("Search by name or number", "Zoek op naam of nummer")
FIND = Phrase("Search", "Zoeken")
PAGES = Phrase("Pages", "Pagina's")
PREVIOUS = Phrase("Previous", "Vorige")
NEXT = Phrase("Next", "Volgende")
RANGE = Phrase("{first} to {last} of {total}", "{first} tot {last} van {total}")
WORKING = Phrase("Working on it…", "Bezig…")
ANALYSING = Phrase(
    "The class's code is being compared. This takes a few seconds, once.",
    "De code van de klas wordt vergeleken. Dat duurt eenmalig enkele seconden.",
)
WAITING = Phrase(
    "Students without results, since their work or the exercises changed: {count}.",
    "Studenten zonder resultaat, omdat hun werk of de oefeningen gewijzigd zijn: {count}.",
)
OLD_RESULTS = Phrase(
    "These results are from an earlier version of the grader, or from a run that did not end. "
    "Hand back once to get all figures.",
    "Deze resultaten komen van een eerdere versie van de grader, of van een afgebroken run. "
    "Geef één keer terug om alle statistiek te krijgen.",
)
BROKEN_FILE = Phrase(
    "The assignment's file can't be read, so it counts as it was last graded: {cause}",
    "Het bestand van de opdracht is onleesbaar, dus ze telt zoals ze laatst beoordeeld is: {cause}",
)

SAVING = Phrase("Saving…", "Bewaren…")
SAVED = Phrase("Saved", "Bewaard")
SAVED_FOR = Phrase(
    "Saved. Students who get this change: {count}.",
    "Bewaard. Studenten voor wie dit geldt: {count}.",
)
SAVED_BESIDE = Phrase(
    "Saved. Also changed since you opened this: {marks}.",
    "Bewaard. Ook gewijzigd sinds je dit opende: {marks}.",
)
SAVED_NOT_GRADED = Phrase(
    "Saved, but the tests could not run: {cause}",
    "Bewaard, maar de tests konden niet draaien: {cause}",
)
UNDONE = Phrase("Undone: {mark}", "Ongedaan gemaakt: {mark}")
UNDONE_OF = Phrase("Undone: {mark}, which was {name}'s", "Ongedaan gemaakt: {mark}, van {name}")
GRADED_AGAIN = Phrase("Graded again", "Opnieuw beoordeeld")
STARTED = Phrase("Started", "Gestart")
NOT_SAVED = Phrase("Not saved.", "Niet bewaard.")
NOT_DONE = Phrase("That did not work.", "Dat is niet gelukt.")
UNREACHABLE = Phrase(
    "The app does not answer. Is grader review still running?",
    "De app antwoordt niet. Draait grader review nog?",
)
AGAIN = Phrase("Try again", "Opnieuw proberen")
ANYWAY = Phrase("Save mine anyway", "Toch het mijne bewaren")
DISCARD = Phrase("Discard", "Weggooien")
CLASH = Phrase("Changed since you opened this: {marks}.", "Gewijzigd sinds je dit opende: {marks}.")
OTHER_WORK = Phrase(
    "The hand-in, its results or a maximum changed since you opened this. Have another look.",
    "De inzending, het resultaat of een maximum is intussen gewijzigd. Kijk er opnieuw naar.",
)
OTHER_LINES = Phrase(
    "The code or its results changed meanwhile. Click the line again; your text goes along.",
    "De code of het resultaat is intussen gewijzigd. Klik de regel opnieuw aan; je tekst gaat mee.",
)
OTHER_OWNER = Phrase(
    "Someone has just said whose this is.", "Iemand heeft net gezegd van wie dit is."
)
OTHER_MEMBERS = Phrase(
    "The members changed since you opened this. Have another look.",
    "De leden zijn gewijzigd sinds je dit opende. Kijk er opnieuw naar.",
)
OTHER_CLUSTER = Phrase(
    "This cluster's members or comments changed since you opened it. Have another look.",
    "De leden of het commentaar van deze cluster zijn intussen gewijzigd. Kijk er opnieuw naar.",
)
MORE_HOLDERS = Phrase(
    "Since you opened this, {names} gave this comment to more students: {count}.",
    "Sinds je dit opende, gaf {names} dit commentaar aan meer studenten: {count}.",
)
HAS_A_TWIN = Phrase(
    "Another comment has this text and these points, and both would count. Give that one in place "
    "of this, or word this one differently.",
    "Ander commentaar heeft deze tekst en deze punten, en beide zouden tellen. Geef dat in plaats "
    "van dit, of verwoord dit anders.",
)
REWORDED = Phrase(
    "That comment has just been changed. Pick it again.",
    "Dat commentaar is net gewijzigd. Kies het opnieuw.",
)
OTHER_POINTS = Phrase(
    "That comment has its own points: {points}. Empty the box, or write a new comment.",
    "Dat commentaar heeft eigen punten: {points}. Maak het vak leeg, of schrijf nieuw commentaar.",
)
NOT_READY = Phrase(
    "The clusters are being worked out again. Wait a moment.",
    "De clusters worden opnieuw berekend. Wacht even.",
)
NEEDS_POINTS = Phrase("Give a number from 0 to {maximum}.", "Geef een getal van 0 tot {maximum}.")
NEEDS_SIGN = Phrase(
    "Give the points with a sign, such as -0.5 or +1, and at most {maximum}.",
    "Geef de punten met een teken, zoals -0,5 of +1, en hoogstens {maximum}.",
)
NEEDS_TEXT = Phrase("Write a comment, or pick one.", "Schrijf commentaar, of kies er een.")
NEEDS_REASON = Phrase("Give a reason.", "Geef een reden.")
NEEDS_TIME = Phrase(
    "Write it as 2027-02-14 23:59, and add +01:00 or the like in an hour when the clocks change.",
    "Schrijf het als 2027-02-14 23:59, met +01:00 of zo erbij in een uur dat de klok verzet wordt.",
)
NEEDS_STUDENT = Phrase(
    'Not just one student of this assignment is called "{name}".',
    'Er is niet precies één student van deze opdracht die "{name}" heet.',
)
TOO_LONG = Phrase("That is more than {most} characters.", "Dat is meer dan {most} tekens.")
NOTHING_TO_UNDO = Phrase(
    "There is nothing to undo for this student.",
    "Er is bij deze student niets ongedaan te maken.",
)
NOT_FOR_ASSISTANTS = Phrase(
    "This machine's sandbox lacks a guard, so only its owner can run code here.",
    "De sandbox van deze machine mist een afscherming, dus alleen de eigenaar kan hier code "
    "draaien.",
)
NOT_THERE = Phrase("This is not there, or not any more.", "Dit bestaat niet, of niet meer.")
BAD_REQUEST = Phrase("The app can't use this request.", "De app kan dit verzoek niet gebruiken.")
FAILED = Phrase("{cause}", "{cause}")

KEY_NEXT_UNMARKED = Phrase("Next unmarked student", "Volgende onbeoordeelde student")
KEY_WALK = Phrase("Next and previous student, or row", "Volgende en vorige student, of rij")
KEY_EXERCISE = Phrase("An exercise", "Een oefening")
KEY_RUBRIC = Phrase(
    "The rubric; Enter saves and goes on", "De rubric; Enter bewaart en gaat verder"
)
KEY_LINES = Phrase(
    "Into the code; arrows pick a line, Enter comments on it",
    "Naar de code; pijltjes kiezen een regel, Enter geeft commentaar",
)
KEY_COMMENT = Phrase(
    "A comment on the whole; arrows pick from the bank",
    "Commentaar op het geheel; pijltjes kiezen uit de bank",
)
KEY_OVERRIDE = Phrase("Override; extension", "Score vastleggen; uitstel")
KEY_DONE = Phrase("Done, if there is no rubric", "Klaar, als er geen rubric is")
KEY_TRY = Phrase("Try a fix; attempts", "Een verbetering proberen; pogingen")
KEY_UNDO = Phrase("Undo", "Ongedaan maken")
KEY_LIST = Phrase("The students; the queue; search", "De studenten; te beslissen; zoeken")
KEY_NAMES = Phrase("Hide or show names", "Namen verbergen of tonen")
KEY_ESCAPE = Phrase(
    "Leave a box; a comment or a failed change is discarded",
    "Een veld verlaten; commentaar of een mislukte wijziging vervalt",
)
