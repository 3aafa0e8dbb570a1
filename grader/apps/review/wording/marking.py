"""The words on the pages about one student."""

from grader.core.phrase import Phrase

NEXT_UNMARKED = Phrase("Next unmarked", "Volgende te doen")
PREVIOUS_STUDENT = Phrase("Previous student", "Vorige student")
NEXT_STUDENT = Phrase("Next student", "Volgende student")
MARKED = Phrase("Marked", "Beoordeeld")
TO_MARK = Phrase("To mark", "Te doen")
ALSO_HERE = Phrase(
    "{name} opened this student a moment ago.", "{name} opende deze student daarnet."
)
FOR_TEAM = Phrase("What you mark also goes to:", "Wat je beoordeelt, geldt ook voor:")
NOT_FOR_TEAM = Phrase("What you mark does not go to:", "Wat je beoordeelt, geldt niet voor:")
ALONE = Phrase("Mark only this student", "Alleen deze student beoordelen")
TOGETHER = Phrase("Mark the whole team", "Het hele team beoordelen")
EXERCISES = Phrase("Exercises", "Oefeningen")
CODE = Phrase("Code", "Code")
RESULTS = Phrase("Results", "Resultaten")
AS_READ = Phrase("Results, as the student reads them", "Resultaten, zoals de student ze leest")
MARKING = Phrase("Marking", "Beoordeling")
RUBRIC = Phrase("Rubric", "Rubric")
GIVE = Phrase("Give {points} for {item}", "Geef {points} voor {item}")
BY = Phrase("by {name}", "door {name}")
DONE = Phrase("Done with this student", "Klaar met deze student")
REOPEN = Phrase("Not done after all", "Toch niet klaar")
NO_CODE = Phrase("There is no code to show.", "Er is geen code om te tonen.")
CLICK_A_LINE = Phrase("Click a line to comment on it.", "Klik op een regel voor commentaar.")
ON_LINE = Phrase("Comment on line", "Commentaar bij regel")
ON_CELL = Phrase("Comment on cell", "Commentaar bij cel")
ON_WHOLE = Phrase("Comment on the whole", "Commentaar op het geheel")
WRITE = Phrase("Write a comment, or pick one", "Schrijf of kies commentaar")
POINTS = Phrase("Points", "Punten")
ADD = Phrase("Add", "Toevoegen")
BANK = Phrase("The bank of comments", "De bank met commentaar")
EDIT = Phrase("Change for all", "Wijzig voor iedereen")
FROM_CLUSTER = Phrase("cluster", "cluster")
SCORE = Phrase("Score", "Score")
OVERRIDE = Phrase("Override", "Score vastleggen")
OVERRIDE_OF = Phrase("Of", "Van")
FINAL_SCORE = Phrase("the final score (/{total})", "de eindscore (/{total})")
FINAL_MEANS = Phrase(
    "A final score replaces the tests, the rubric, comments' points and the penalty.",
    "Een eindscore vervangt de tests, de rubric, punten uit commentaar en de aftrek.",
)
REASON = Phrase("Reason, which the student sees", "Reden, die de student ziet")
EXTENSION = Phrase("Extension and excuse", "Uitstel en vrijstelling")
DEADLINE = Phrase("This student's deadline", "Deadline van deze student")
SUBMITTED = Phrase("Handed in on", "Ingediend op")
TIME_FORM = Phrase("yyyy-mm-dd hh:mm", "jjjj-mm-dd uu:mm")
IN_ZONE = Phrase("Times are in {zone}.", "Tijden zijn in {zone}.")
EXCUSE = Phrase("Excuse", "Vrijstellen")
EXCUSE_ALONE = Phrase("Excuse only this student", "Alleen deze student vrijstellen")
HISTORY = Phrase("History", "Geschiedenis")
NO_HISTORY = Phrase("Nothing has been marked yet.", "Er is nog niets beoordeeld.")
UNDO = Phrase("Undo", "Ongedaan maken")
UNDONE = Phrase("undone", "ongedaan gemaakt")
TRY = Phrase("Try a fix", "Probeer een verbetering")
ATTEMPTS = Phrase("Attempts: {count}", "Pogingen: {count}")
PREVIEW = Phrase("The student's page", "Pagina van de student")
ALIKE = Phrase("In common with others", "Gemeen met anderen")
BACK = Phrase("Back to the marking", "Terug naar de beoordeling")

TRY_MEANS = Phrase(
    "This is a copy. The hand-in and its score stay as they are.",
    "Dit is een kopie. De inzending en haar score blijven zoals ze zijn.",
)
RUN = Phrase("Run the tests", "Draai de tests")
RESET = Phrase("Start again", "Opnieuw beginnen")
AS_HANDED_IN = Phrase("As handed in", "Zoals ingediend")
WITH_FIX = Phrase("With your changes", "Met je wijzigingen")
GIVE_THIS = Phrase("Give these points", "Geef deze punten")

ALL_ATTEMPTS = Phrase("Attempts", "Pogingen")
ATTEMPT = Phrase("Attempt {number}", "Poging {number}")
NO_TIME = Phrase("no time known", "geen tijdstip bekend")
COUNTS = Phrase("counts", "telt")
COUNT_THIS = Phrase("Let attempt {number} count", "Laat poging {number} tellen")
COMPARED = Phrase(
    "Attempt {new}, compared with attempt {old}",
    "Poging {new}, vergeleken met poging {old}",
)
COMPARE_WITH = Phrase("Compare with", "Vergelijk met")
NOTHING = Phrase("nothing", "niets")
NO_CHANGES = Phrase("no changes", "geen wijzigingen")
NOT_IN_IT = Phrase("not in this attempt", "niet in deze poging")
ADDED = Phrase("added", "toegevoegd")
REMOVED = Phrase("removed", "verwijderd")
CUT = Phrase("The rest of this file is not shown.", "De rest van dit bestand wordt niet getoond.")
