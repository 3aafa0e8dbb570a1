"""The words that a teacher reads about a class."""

from types import MappingProxyType

from grader.core.phrase import Phrase

AS_IT_IS = Phrase("{text}", "{text}")
FAULT = Phrase(
    "The grader itself failed, so there is no grade: {cause}",
    "De grader zelf faalde, dus er is geen cijfer: {cause}",
)
STATES = MappingProxyType(
    {
        "graded": Phrase("graded", "beoordeeld"),
        "fault": Phrase("grader fault", "fout van de grader"),
        "unreadable": Phrase("unreadable", "onleesbaar"),
        "unmatched": Phrase("not found on the roster", "niet gevonden op de klaslijst"),
        "missing": Phrase("nothing handed in", "niets ingediend"),
        "empty": Phrase("empty file", "leeg bestand"),
        "loading": Phrase("stopped while loading", "gestopt tijdens het laden"),
        "syntax": Phrase("syntax error", "syntaxfout"),
        "several": Phrase("several solutions, one graded", "meerdere oplossingen, één beoordeeld"),
        "incomplete": Phrase("a file is missing", "er ontbreekt een bestand"),
        "absent": Phrase("imports what is not there", "importeert iets wat er niet is"),
        "checker": Phrase("a checker stopped on the answer", "een checker stopte bij het antwoord"),
        "setup": Phrase("the test's own code failed", "de code van de test zelf faalde"),
        "forbidden": Phrase("uses something forbidden", "gebruikt iets verbodens"),
        "doubt": Phrase("may use something forbidden", "gebruikt misschien iets verbodens"),
    }
)

STUDENT = Phrase("Student", "Student")
NUMBER = Phrase("Student number", "Studentnummer")
SCORE = Phrase("Score", "Score")
MAXIMUM = Phrase("Maximum", "Maximum")
STATE = Phrase("Status", "Status")
MISTAKES = Phrase("Mistakes", "Fouten")
REMARKS = Phrase("Remarks", "Opmerkingen")
GRADES = Phrase("Grades", "Cijfers")

CLASS_RESULTS = Phrase("Class results", "Resultaten van de klas")
GRADED = Phrase("graded", "beoordeeld")
ALL_CORRECT = Phrase("fully correct", "helemaal juist")
MEAN = Phrase("mean, out of {total}", "gemiddeld, op {total}")
MEDIAN = Phrase("median", "mediaan")
SUMMARY = Phrase(
    "{graded} graded, {correct} fully correct, mean {mean}/{total}.",
    "{graded} beoordeeld, {correct} helemaal juist, gemiddeld {mean}/{total}.",
)
ATTENTION = Phrase("Needs your eye", "Vraagt je aandacht")
MAYBE_UNMATCHED = Phrase(
    "Some of these may be among those not found on the roster: a name that fits two is "
    "not guessed.",
    "Misschien staan sommigen bij wie niet op de klaslijst gevonden is: bij twijfel wordt "
    "niet gegokt.",
)
UNUSED = Phrase("files that were not used", "niet gebruikte bestanden")
DISTRIBUTION = Phrase("Scores", "Scores")
BY_PART = Phrase("Share with full marks, by part", "Aandeel met alle punten, per onderdeel")
COMMON_MISTAKES = Phrase("What to explain", "Wat je kunt uitleggen")
NO_MISTAKES = Phrase("No mistakes were recognised.", "Er zijn geen fouten herkend.")
STUDENTS = Phrase("students: {count}", "studenten: {count}")
EXAMPLE = Phrase("Example", "Voorbeeld")
CLUSTERS = Phrase("Students who fail the same tests", "Studenten die op dezelfde tests falen")
FAILING_TESTS = Phrase("failing tests: {count}, in", "falende tests: {count}, in")
CASES = Phrase("Tests, by how many fail them", "Tests, volgens hoeveel studenten erop falen")
CASE = Phrase("Test", "Test")
FAIL = Phrase("Fail", "Faalt")
FLAGGED = Phrase("otherwise perfect: {count}", "verder foutloos: {count}")
FLAG_MEANING = Phrase(
    "⚑ marks a test that students fail who get nearly all else right. Check that the statement "
    "settles it.",
    "⚑ staat bij een test waarop studenten falen die bijna al de rest juist hebben. Ga na of de "
    "opgave er duidelijk over is.",
)
OTHER_CASES = Phrase("The other tests: {count}", "De andere tests: {count}")
HIDDEN_CASE = Phrase("hidden {number}", "verborgen {number}")
ALL_STUDENTS = Phrase("All students", "Alle studenten")
SEARCH = Phrase("Search by name, number or mistake", "Zoek op naam, nummer of fout")
SHOW_MORE = Phrase("Show more", "Toon meer")
FILES = Phrase("Files", "Bestanden")
DASHBOARD = Phrase("Dashboard", "Overzicht")
PARTIAL_ISOLATION = Phrase(
    "Warning: this system has no guard for: {missing}. A submission can get at your files. "
    "See `grader doctor`.",
    "Let op: dit systeem heeft geen afscherming voor: {missing}. Een inzending kan bij je "
    "bestanden. Zie `grader doctor`.",
)
