"""The words of the gradebook."""

from grader.core.phrase import Phrase

TOTAL = Phrase("Total (%)", "Totaal (%)")

# About one student.
MAY_BE = Phrase(
    "may be {name}; if so, mend the roster and grade with it again",
    "is misschien {name}; verbeter dan de klaslijst en beoordeel er opnieuw mee",
)
ON_PLATFORM = Phrase(
    "the platform's list had {given}, which the grader did not upload",
    "de lijst van het platform had {given}, en dat kwam niet van de grader",
)
NOT_LISTED = Phrase("not on its roster, so 0", "niet op de klaslijst ervan, dus 0")
PUBLIC_ONLY = Phrase("graded without the hidden cases", "beoordeeld zonder de verborgen tests")
TESTS_EDITED = Phrase(
    "the tests were edited since, so grade it again",
    "de tests zijn sindsdien bewerkt, dus beoordeel opnieuw",
)
EXTRA_GRADE = Phrase(
    "counts as an extra grade, since `{name}` is no column",
    "telt als extra cijfer, omdat `{name}` geen kolom is",
)
UNMARKED = Phrase("not fully marked", "niet volledig beoordeeld")

# About a column.
GRADED_ALONE = Phrase(
    "`{name}` was also graded by itself. That is left out, with any marks that you gave there, "
    "since it is part of `{other}`.",
    "`{name}` is ook apart beoordeeld. Dat telt niet mee, ook de punten niet die je daar gaf, want "
    "het hoort bij `{other}`.",
)
GRADED_AGAIN = Phrase(
    "`{name}` is left out, with its marks: its file is gone, and `{other}` has its exercises and "
    "all its hand-ins.",
    "`{name}` telt niet mee, ook de punten niet: het bestand is weg, en `{other}` heeft dezelfde "
    "oefeningen en inzendingen.",
)
FILE_GONE = Phrase(
    "The file of `{name}` is gone, so its deadline and weight are those of the last `grader grade` "
    "or `grader mark`.",
    "Het bestand van `{name}` is weg, dus gelden de deadline en het gewicht van de laatste `grader "
    "grade` of `grader mark`.",
)
RESIT = Phrase(
    "`{name}` is a resit of `{other}`, and the better of the two counts.",
    "`{name}` is een herkansing van `{other}`, en de beste van de twee telt.",
)
RESIT_NOT_NAMED = Phrase(
    "`{name}` is a resit of `{other}`, and is left out, since you did not name it.",
    "`{name}` is een herkansing van `{other}`, en telt niet mee, omdat je het niet noemde.",
)
LONE_RESIT = Phrase(
    "`{name}` is a resit of `{other}`, which is no column here. So it counts by itself, for those "
    "who took it.",
    "`{name}` is een herkansing van `{other}`, dat hier geen kolom is. Het telt dus op zichzelf, "
    "voor wie eraan meedeed.",
)
