"""The words on the pages about a class or a term."""

from types import MappingProxyType

from grader.core.phrase import Phrase

START = Phrase("Start marking", "Begin te beoordelen")
GO_ON = Phrase("Go on marking", "Verder beoordelen")
ALL_MARKED = Phrase("Everyone is marked.", "Iedereen is beoordeeld.")
NOBODY = Phrase("No student fits.", "Geen student voldoet.")
SHOW = Phrase("Show", "Toon")
ALL_GROUPS = Phrase("All classes and groups", "Alle klassen en groepen")
GROUP = Phrase("Class or group", "Klas of groep")
CLEAR_FILTER = Phrase("Show all", "Toon iedereen")
WITH = Phrase("open at {name}", "open bij {name}")
THESE_STUDENTS = Phrase("Show these students", "Toon deze studenten")
OUT_OF = Phrase("out of {total}, weight {weight}", "op {total}, gewicht {weight}")
TO_DECIDE = Phrase("{count} to decide", "{count} te beslissen")
TOTAL_MEANS = Phrase(
    "The total is the mean of each score's share, by weight. Missing work counts as 0, and "
    "excused work does not count.",
    "Het totaal is het gewogen gemiddelde van de aandelen. Ontbrekend werk telt als 0, en "
    "vrijgesteld werk telt niet.",
)
DOWNLOAD = Phrase("Download {name}", "Download {name}")

BANK_MEANS = Phrase(
    "Each comment that is written joins the bank. Change one here, and it changes for everyone "
    "who has it. Its points count once for a student.",
    "Elk commentaar komt in de bank. Wijzig je het hier, dan wijzigt het voor iedereen die het "
    "heeft. De punten tellen één keer per student.",
)
BANK_EMPTY = Phrase("No comment has been written yet.", "Er is nog geen commentaar geschreven.")
COMMENT = Phrase("Comment", "Commentaar")
WHO_HAS_IT = Phrase("Students who have it: {count}", "Studenten die het hebben: {count}")
RESTORE = Phrase("Go back to this", "Zet dit terug")
SAVE_FOR_ALL = Phrase("Save for all of them", "Bewaar voor hen allemaal")

CLUSTERS_MEAN = Phrase(
    "Mark a mistake once: a comment on a cluster goes to everyone in it.",
    "Beoordeel een fout één keer: commentaar op een cluster gaat naar iedereen erin.",
)
SAME_FAILURES = Phrase("The same failures", "Dezelfde fouten")
SAME_CODE = Phrase("The same code but for names", "Dezelfde code, op namen na")
NO_CLUSTERS = Phrase(
    "No two students have this in common.", "Geen twee studenten hebben dit gemeen."
)
THE_PROGRAM = Phrase("The same program but for names", "Hetzelfde programma, op namen na")
MEMBERS = Phrase("Students: {count}", "Studenten: {count}")
ALL_RIGHT = Phrase("pass every test: {count}", "slagen voor elke test: {count}")
FAILING = Phrase("failing tests: {count}", "falende tests: {count}")
SHARED = Phrase("What they have in common", "Wat ze gemeen hebben")
SAME_ANSWERS = Phrase(
    "Failing tests: {count}. Their code may differ, and so may the cause.",
    "Falende tests: {count}. Hun code kan verschillen, en de oorzaak ook.",
)
OF_HIDDEN = Phrase(
    "Hidden among those: {count}. Of these, only whether they fail is known.",
    "Daarvan verborgen: {count}. Van die tests is alleen bekend of ze falen.",
)
COMMENT_ON_ALL = Phrase("Comment for all {count}", "Commentaar voor alle {count}")
WHERE = Phrase("Where it goes", "Waar het komt")
ON_EXERCISE = Phrase("On the exercise as a whole", "Bij de oefening als geheel")
HAVE_IT = Phrase("{count} of {total} have it", "{count} van {total} hebben het")
GIVE_TO_REST = Phrase("Give it to the rest", "Geef het aan de rest")
WITHDRAW = Phrase("Take it from all", "Bij allen weghalen")
WHO_GETS_IT = Phrase("Who gets it", "Wie het krijgt")
FORMER = Phrase(
    "No longer in this cluster, but they still have a comment of it:",
    "Niet meer in deze cluster, maar nog met commentaar ervan:",
)
TAKE_FROM_FORMER = Phrase("Take it from them", "Bij hen weghalen")
WITH_TEAM = Phrase("Together with", "Samen met")
TAKE_OUT = Phrase("Take out", "Eruit halen")
PUT_BACK = Phrase("Put back", "Terugzetten")
TAKEN_OUT = Phrase("taken out", "eruit gehaald")

NO_PROOF = Phrase(
    "Similarity is no proof: students can arrive at the same code by themselves. It never "
    "changes a score.",
    "Gelijkenis is geen bewijs: studenten kunnen zelf tot dezelfde code komen. Ze wijzigt nooit "
    "een score.",
)
WHAT_COUNTS = Phrase(
    "Names, comments, layout and the order of functions make no difference. The starter, and "
    "what over a fifth of the class has, do not count.",
    "Namen, commentaar, opmaak en de volgorde van functies maken niets uit. Het startbestand, "
    "en wat meer dan een vijfde van de klas heeft, tellen niet mee.",
)
NO_PAIRS = Phrase(
    "No two students share enough uncommon code to stand out.",
    "Geen twee studenten delen genoeg ongewone code om op te vallen.",
)
MOST_SIMILAR = Phrase(
    "Only the {count} most similar pairs are kept.",
    "Alleen de {count} meest gelijkende paren worden bijgehouden.",
)
PAIR = Phrase("Pair", "Paar")
EXERCISE = Phrase("Exercise", "Oefening")
SHARE = Phrase("Of their uncommon code, shared", "Van hun ongewone code gedeeld")
AMOUNT = Phrase("How much code", "Hoeveel code")
LITTLE = Phrase("little: may well be chance", "weinig: kan goed toeval zijn")
SOME = Phrase("a fair amount", "redelijk wat")
MUCH = Phrase("much", "veel")
SHARED_LINES = Phrase(
    "Marked lines are shared, and uncommon in this class. A number leads to the same line on "
    "the other side.",
    "Gemarkeerde regels zijn gedeeld, en ongewoon in deze klas. Een nummer leidt naar dezelfde "
    "regel aan de andere kant.",
)
SAME_AS = Phrase("also on the other side", "ook aan de andere kant")

PUBLISH_MEANS = Phrase(
    "This writes each student's page with your comments at their lines, the sheets and the "
    "uploads. Nothing is sent anywhere.",
    "Dit schrijft de pagina van elke student met je commentaar bij de regels, de rekenbladen en "
    "de uploads. Er wordt niets verstuurd.",
)
WRITE = Phrase("Write the pages and uploads", "Schrijf de pagina's en uploads")
GOES_TO = Phrase("They go to `{folder}`.", "Ze komen in `{folder}`.")
OUTDATED = Phrase(
    "Marks or scores have changed since they were last written.",
    "Beoordelingen of scores zijn gewijzigd sinds ze laatst geschreven zijn.",
)
UP_TO_DATE = Phrase(
    "No mark or score has changed since they were last written.",
    "Geen beoordeling of score is gewijzigd sinds ze laatst geschreven zijn.",
)
HELD_BACK = Phrase(
    "Students with an unmarked rubric item, who are left out of uploads: {count}",
    "Studenten met een onbeoordeeld rubric-item, die niet in de uploads komen: {count}",
)
STILL_OPEN = Phrase("Still to decide: {count}", "Nog te beslissen: {count}")
WRITTEN = Phrase(
    "Written. Pages for students: {count}.",
    "Geschreven. Pagina's voor studenten: {count}.",
)
NOT_WRITTEN = Phrase("Nothing was written: {cause}", "Er is niets geschreven: {cause}")
FAULTS = Phrase(
    "The grader failed on hand-ins, which have no grade: {count}.",
    "De grader faalde bij inzendingen, die geen cijfer hebben: {count}.",
)

FILTERS = MappingProxyType(
    {
        "": Phrase("All", "Alle"),
        "unmarked": Phrase("To mark", "Te doen"),
        "marked": Phrase("Marked", "Beoordeeld"),
        "flagged": Phrase("To decide", "Te beslissen"),
        "wrong": Phrase("Not fully correct", "Niet helemaal juist"),
        "correct": Phrase("Correct", "Juist"),
        "late": Phrase("Late", "Te laat"),
        "untimed": Phrase("Without a time", "Zonder tijdstip"),
        "missing": Phrase("Nothing handed in", "Niets ingediend"),
    }
)
CLUSTER_KINDS = MappingProxyType(
    {
        "failure": Phrase("`{name}` fails in the same way", "`{name}` faalt op dezelfde manier"),
        "function": Phrase("`{name}` is the same but for names", "`{name}` is gelijk, op namen na"),
        "syntax": Phrase("A syntax error: `{name}`", "Een syntaxfout: `{name}`"),
        "forbidden": Phrase("Uses the forbidden `{name}`", "Gebruikt het verboden `{name}`"),
    }
)
