"""The words that a teacher reads about a class."""

from types import MappingProxyType

from grader.core.phrase import Phrase

AS_IT_IS = Phrase("{text}", "{text}")
FAULT = Phrase(
    "Grading failed, so there is no grade: {cause}",
    "Het beoordelen is mislukt, dus er is geen cijfer: {cause}",
)
CHECKER_FAULT = Phrase(
    "There is no grade until a checker is mended: {cause}",
    "Er is geen cijfer tot een checker hersteld is: {cause}",
)
STATES = MappingProxyType(
    {
        "graded": Phrase("graded", "beoordeeld"),
        "fault": Phrase("could not be graded", "kon niet beoordeeld worden"),
        "whose": Phrase("may be someone else's", "is misschien van iemand anders"),
        "changed": Phrase("changed since it was marked", "gewijzigd na je beoordeling"),
        "kept": Phrase(
            "has another grade on the platform", "heeft een ander cijfer op het platform"
        ),
        "unreadable": Phrase("unreadable", "onleesbaar"),
        "unmatched": Phrase("not found on the roster", "niet gevonden op de klaslijst"),
        "undownloaded": Phrase(
            "has a time on the platform, but no files here",
            "heeft een tijdstip op het platform, maar hier geen bestanden",
        ),
        "missing": Phrase("nothing handed in", "niets ingediend"),
        "teammate": Phrase("another of the group handed in", "een ander van de groep diende in"),
        "order": Phrase(
            "unclear which attempt is the last", "onduidelijk welke poging de laatste is"
        ),
        "how-late": Phrase("late, but not known by how much", "te laat, maar onbekend hoeveel"),
        "time": Phrase("doubtful time or deadline", "twijfel over tijdstip of deadline"),
        "extension": Phrase(
            "late, but the platform shows an extension", "te laat, maar het platform toont uitstel"
        ),
        "empty": Phrase("empty file", "leeg bestand"),
        "starter": Phrase("untouched starter", "ongewijzigd startbestand"),
        "comments": Phrase("only comments", "alleen commentaar"),
        "foreign": Phrase("another exercise's file", "bestand van een andere oefening"),
        "newer": Phrase("needs a newer Python", "vraagt een nieuwere Python"),
        "loading": Phrase("stopped while loading", "gestopt tijdens het laden"),
        "syntax": Phrase("syntax error", "syntaxfout"),
        "several": Phrase("several solutions, one graded", "meerdere oplossingen, één beoordeeld"),
        "tried": Phrase(
            "a file was picked by trying it", "een bestand is gekozen door te proberen"
        ),
        "incomplete": Phrase("a file is missing", "er ontbreekt een bestand"),
        "absent": Phrase("imports what is not there", "importeert iets wat er niet is"),
        "nearly": Phrase("a name or text is nearly right", "een naam of tekst is bijna juist"),
        "paused": Phrase(
            "ran out of time, and uses `sleep`", "had te weinig tijd, en gebruikt `sleep`"
        ),
        "try-out": Phrase(
            "loses points by a try-out that changes a file",
            "verliest punten door een eigen aanroep die een bestand wijzigt",
        ),
        "checker": Phrase("a checker stopped on the answer", "een checker stopte bij het antwoord"),
        "setup": Phrase("the test's own code failed", "de code van de test zelf faalde"),
        "unsure": Phrase("speed or style in doubt", "twijfel over snelheid of stijl"),
        "framework": Phrase("reaches into the tests", "grijpt in op de tests"),
        "forbidden": Phrase("uses something forbidden", "gebruikt iets verbodens"),
        "doubt": Phrase("may use something forbidden", "gebruikt misschien iets verbodens"),
        "late": Phrase("late", "te laat"),
        "unmarked": Phrase(
            "unmarked, so left out of uploads", "nog te beoordelen, dus niet in de uploads"
        ),
        "excused": Phrase("excused", "vrijgesteld"),
    }
)

# About a hand-in. A student reads these too.
LAST_ATTEMPT = Phrase(
    "Of {count} attempts, the last was graded.", "Van {count} pogingen is de laatste beoordeeld."
)
LAST_WITH_CODE = Phrase(
    "Of {count} attempts, the last one with Python in it was graded.",
    "Van {count} pogingen is de laatste met Python erin beoordeeld.",
)
EARLIER = Phrase(
    "Of {count} attempts, an earlier one counts for: {names}.",
    "Van {count} pogingen telt een eerdere voor: {names}.",
)
SHARED = Phrase("Handed in as {name}.", "Ingediend als {name}.")
LATE = Phrase("Handed in late.", "Te laat ingediend.")
NOTHING_HANDED_IN = Phrase("Nothing was handed in.", "Er is niets ingediend.")
NOTHING_FOUND = Phrase(
    "No solution to this exercise was found among the files.",
    "Bij de bestanden is geen oplossing voor deze oefening gevonden.",
)
TRIED = Phrase(
    "No file is named after this exercise, so the likeliest was graded.",
    "Geen bestand is naar deze oefening genoemd, dus het waarschijnlijkste is beoordeeld.",
)
PASSED_OVER = Phrase(
    "A later attempt has a file that may be meant for this exercise, and earns no points.",
    "Een latere poging heeft een bestand dat hiervoor bedoeld kan zijn, en geen punten haalt.",
)
ONLY_COMMENTS = Phrase("The file holds only comments.", "Het bestand bevat alleen commentaar.")
FOREIGN = Phrase(
    "This looks like a solution to `{name}`.", "Dit lijkt een oplossing voor `{name}`."
)

# For the teacher alone.
ABOUT = Phrase("{name}: {note}", "{name}: {note}")
SENT_AS = Phrase("The hand-in is called `{name}`.", "De inzending heet `{name}`.")
LISTED_AS = Phrase(
    "On this assignment's roster the number is that of {name}. If that is another student, mend "
    "the number in the later roster; if not, mend the name in this one. Then grade with it again.",
    "Op de klaslijst van deze opdracht is het nummer van {name}. Is dat een andere student, "
    "verbeter dan het nummer in de latere klaslijst; zo niet, de naam in deze. Beoordeel er dan "
    "opnieuw mee.",
)
NEW_NAME = Phrase(
    "{number} was {old} and is now {new}, who gets all that was stored for that number. If they "
    "are two students, mend the number and grade again with that roster.",
    "{number} was {old} en is nu {new}, die alles krijgt wat voor dat nummer bewaard is. Zijn het "
    "twee studenten, verbeter dan het nummer en beoordeel opnieuw met die klaslijst.",
)
NUMBERS_MOVED = Phrase(
    "This roster gives students the number that another had: {moves}. It now holds for the whole "
    "term. If that is a slip, mend it and grade again with that roster.",
    "Deze klaslijst geeft studenten het nummer van een ander: {moves}. Dat geldt nu voor alle "
    "opdrachten. Is het een vergissing, verbeter de klaslijst dan en beoordeel er opnieuw mee.",
)
ON_TWO_LISTS = Phrase(
    "{name} was on an earlier roster too, and is taken for another student here: {label}. If they "
    "are one, `grader mark --hand-in` joins the work.",
    "{name} stond ook op een eerdere klaslijst, en geldt hier als een andere student: {label}. Is "
    "het er één, dan voegt `grader mark --hand-in` het werk samen.",
)
UNKNOWN_FIRST_SITTING = Phrase(
    "`resit_of` names `{name}`, and no other assignment of that name has been graded. So this one "
    "counts as an extra grade for those who take it.",
    "`resit_of` noemt `{name}`, en er is geen andere opdracht met die naam beoordeeld. Deze telt "
    "dus als een extra cijfer voor wie eraan meedoet.",
)
NAMESAKES = Phrase(
    "Only the name joins `{one}` and `{other}`, from downloads of mostly other students. A roster "
    "and `grader mark --hand-in` settle whether they are one student's.",
    "Alleen de naam verbindt `{one}` en `{other}`, uit downloads met vooral andere studenten. Een "
    "klaslijst en `grader mark --hand-in` beslissen of ze van één student zijn.",
)
OTHER_MOODLE_ID = Phrase(
    "This may be {name}: Moodle gives a student another id in each of its assignments.",
    "Dit kan {name} zijn: Moodle geeft een student in elke opdracht een ander id.",
)
SEVERAL_ON_MOODLE = Phrase(
    "The hand-ins are from several Moodle assignments, and the upload is for one. Give the "
    "worksheet of that one as --roster.",
    "De inzendingen komen uit meerdere Moodle-opdrachten, en de upload is voor één. Geef het "
    "werkblad daarvan als --roster.",
)
OTHER_WORKSHEET = Phrase(
    "Students with another id on the worksheet than in the download: {count}. Is it that of "
    "another Moodle assignment? The upload is for that one, and its times were not used.",
    "Studenten met een ander id op het werkblad dan in de download: {count}. Hoort het bij een "
    "andere Moodle-opdracht? De upload is voor die opdracht, en de tijdstippen zijn niet gebruikt.",
)
IDLE_DOWNLOAD = Phrase(
    "No solution in `{name}` counts. Is it an older download, or for another assignment?",
    "Geen oplossing in `{name}` telt mee. Is het een oudere download, of van een andere opdracht?",
)
RENAMED = Phrase(
    "`{old}` has the same exercises, and its file is gone. Its hand-ins and marks stay under that "
    "name: to go on with them, call the file `{old}.yaml` again and change only its `title`.",
    "`{old}` heeft dezelfde oefeningen, en het bestand ervan is weg. De inzendingen en punten "
    "blijven onder die naam: noem het bestand weer `{old}.yaml` om ermee verder te gaan, en wijzig "
    "alleen de `title`.",
)
NOT_PYTHON = Phrase(
    "`{file}` seems meant for this exercise, but is no Python file.",
    "`{file}` lijkt voor deze oefening bedoeld, maar is geen Python-bestand.",
)
GRADE_WITH_NEWER = Phrase(
    "To count this work, install the grader on that Python and grade again.",
    "Wil je dit werk laten tellen, installeer de grader dan op die Python en beoordeel opnieuw.",
)
FORGIVE = Phrase(
    "`grader mark {name} STUDENT --points EXERCISE=POINTS` forgives it. To accept another name "
    "or other capitals from everyone, see `aliases` and `compare` in the manual.",
    "Met `grader mark {name} STUDENT --points OEFENING=PUNTEN` zie je het door de vingers. Wil je "
    "van iedereen een andere naam of andere hoofdletters aanvaarden, zie dan `aliases` en "
    "`compare` in de handleiding.",
)
ALLOW_PAUSES = Phrase(
    "To let programs pause, put this in the spec: "
    '`given: "import time; time.sleep = lambda seconds: None"`',
    "Mogen programma's pauzeren, zet dan dit in de spec: "
    '`given: "import time; time.sleep = lambda seconds: None"`',
)
SAY_WHOSE = Phrase(
    "A name that fits no student, or two, is not guessed: `grader mark {name} STUDENT --hand-in "
    "NAME` says whose it is.",
    "Bij een naam die op niemand past, of op twee, wordt niet gegokt: `grader mark {name} STUDENT "
    "--hand-in NAAM` zegt van wie het is.",
)
SAY_WHEN = Phrase(
    '`grader mark {name} STUDENT --submitted "2027-02-15 10:00"` says when it came in.',
    '`grader mark {name} STUDENT --submitted "2027-02-15 10:00"` zegt wanneer het binnenkwam.',
)
HALF_NAMES = Phrase(
    "The roster's names come from the column {used} alone, and these columns were not used: "
    "{unused}. If one holds the rest of the name, call it `First name` or `Last name`, and grade "
    "again with that roster.",
    "De namen van de klaslijst komen alleen uit de kolom {used}, en deze kolommen zijn niet "
    "gebruikt: {unused}. Staat de rest van de naam daarin, noem die kolom dan `Voornaam` of "
    "`Achternaam`, en beoordeel opnieuw met die klaslijst.",
)
ON_ROSTER = Phrase("On the roster: {name}.", "Op de klaslijst: {name}.")
NO_OWN_TIME = Phrase(
    "The last attempt has no time, or that of the one before. Grade it with a new worksheet or "
    "roster, or give `grader mark --submitted`.",
    "De laatste poging heeft geen tijdstip, of dat van de vorige. Geef er een nieuw werkblad of "
    "een nieuwe klaslijst bij, of gebruik `grader mark --submitted`.",
)
TEAMMATE = Phrase(
    "{name} is in the same group. With `teams: true`, that hand-in counts for all.",
    "{name} zit in dezelfde groep. Met `teams: true` telt die inzending voor iedereen.",
)
ORDER_UNKNOWN = Phrase(
    "No time or id tells the order of the attempts; `grader mark --file` chooses one, and "
    "`--not-theirs DOWNLOAD` sets the older download aside.",
    "Geen tijd of id geeft de volgorde van de pogingen; `grader mark --file` kiest er een, en "
    "`--not-theirs DOWNLOAD` zet de oudere download opzij.",
)
LATER_ON_PLATFORM = Phrase(
    "The platform has a hand-in of {time}. What is here is earlier, and keeps its own time. "
    "Download the hand-ins again to grade the later one.",
    "Het platform heeft een inzending van {time}. Wat hier staat is ouder, en houdt zijn tijdstip. "
    "Download de inzendingen opnieuw om de latere te beoordelen.",
)
NOT_DOWNLOADED = Phrase(
    "The platform has a hand-in of {time}, and no download has its files. It may be a draft, "
    "or later than the download.",
    "Het platform heeft een inzending van {time}, en geen download heeft de bestanden ervan. Ze is "
    "misschien een concept, of later dan de download.",
)
LATER_ON_ROSTER = Phrase(
    "The roster has {time}, but no other files came with it. What is here keeps its earlier time.",
    "De klaslijst heeft {time}, maar zonder andere bestanden. Wat hier staat, houdt zijn eerdere "
    "tijdstip.",
)
MARKED_TWICE = Phrase(
    "Two hand-ins were marked apart, and are now one student's. The later mark, {points}, counts; "
    "the other was {other}.",
    "Twee inzendingen zijn apart beoordeeld, en zijn nu van één student. De laatste beoordeling, "
    "{points}, telt; de andere was {other}.",
)
NEW_HAND_IN = Phrase(
    "Something new was handed in after your mark, which still stands.",
    "Na je beoordeling is iets nieuws ingediend; je beoordeling blijft staan.",
)
HAND_IN_GONE = Phrase(
    "Your mark was for a hand-in that no longer counts for this student. The mark still stands.",
    "Je beoordeling ging over werk dat niet meer voor deze student telt; ze blijft staan.",
)
AFTER_EXCUSE = Phrase(
    "Something was handed in after the excuse, which still stands.",
    "Na de vrijstelling is iets ingediend; de vrijstelling blijft staan.",
)
OVERRULED = Phrase(
    "Set by hand; the tests give {points}.", "Met de hand vastgelegd; de tests geven {points}."
)
WITHOUT_TESTS = Phrase("Set by hand.", "Met de hand vastgelegd.")
SET_BY_HAND = Phrase(
    "The {points} that you set counts, and the tests now give {now}.",
    "De {points} die je vastlegde telt, en de tests geven nu {now}.",
)
OTHER_FILE = Phrase(
    "Another file was chosen after your mark, which still stands.",
    "Na je beoordeling is een ander bestand gekozen; je beoordeling blijft staan.",
)
OLD_COMMENTS = Phrase(
    "There is other work or another result, maybe for another exercise, since your feedback, which "
    "still stands: {texts}",
    "Er is ander werk of een ander resultaat, misschien voor een andere oefening, sinds je "
    "commentaar, dat blijft staan: {texts}",
)
NEW_RESULT = Phrase(
    "The tests give another result than when you set the score, which still stands.",
    "De tests geven een ander resultaat dan toen je de score vastlegde; die blijft staan.",
)
ABOVE_MAXIMUM = Phrase(
    "Your mark of {points} is now above the maximum, which counts in its place.",
    "Je {points} ligt nu boven het maximum, dus telt het maximum.",
)
OTHER_MAXIMUM = Phrase(
    "Your mark of {points} was out of {maximum}. The maximum has changed, and the mark has not.",
    "Je {points} was op {maximum}. Het maximum is gewijzigd, en je punten niet.",
)
GONE_ITEM = Phrase(
    "There is a mark for `{name}`, which the rubric no longer has.",
    "Er zijn punten voor `{name}`, maar dat staat niet meer in de rubric.",
)
GONE_EXERCISE = Phrase(
    "You set {points} for `{name}`, which the assignment no longer has. That does not count.",
    "Je legde {points} vast voor `{name}`, maar dat staat niet meer in de opdracht en telt niet.",
)
ON_GONE_EXERCISE = Phrase(
    "The assignment no longer has `{name}`, and the points of this comment on it still count: "
    "{text}",
    "`{name}` hoort niet meer bij de opdracht, en de punten van dit commentaar erop tellen nog: "
    "{text}",
)
DAYS_LATE = Phrase(
    "Handed in on {time}; days late: {days}.", "Ingediend op {time}; dagen te laat: {days}."
)
EARLIER_IN_TIME = Phrase(
    "An earlier attempt came in time; `grader mark --file` makes that count.",
    "Een eerdere poging was op tijd; met `grader mark --file` telt die.",
)
POINTS_FOR_LATE = Phrase(
    "You set points for `{name}`, for which no code counts. If they are for the attempt of {time}, "
    "its penalty is not in the score; `grader mark --score` sets that.",
    "Je legde punten vast voor `{name}`, waarvoor geen code telt. Gaan ze over de poging van "
    "{time}, dan zit de aftrek daarvoor niet in de score; `grader mark --score` legt die vast.",
)
EARLIER_DEADLINE = Phrase(
    "This student's deadline is earlier than everyone else's.",
    "De deadline van deze student is vroeger dan die van de anderen.",
)
NO_TIMES = Phrase(
    "Hand-ins without a time, which count as on time: {count}. Give Moodle's worksheet, or a "
    "roster with a column Submitted, as --roster; or give `grader mark` one time with --submitted.",
    "Inzendingen zonder tijdstip, die als op tijd tellen: {count}. Geef het werkblad van Moodle, "
    "of een klaslijst met een kolom Ingediend, als --roster; of geef `grader mark` één tijdstip "
    "met --submitted.",
)
NO_ZONE = Phrase(
    "The assignment names no `timezone`, so that of this machine was used.",
    "De opdracht noemt geen `timezone`, dus die van deze machine is gebruikt.",
)
MOVED = Phrase("Grades that moved: {count}", "Gewijzigde cijfers: {count}")
NONE_MOVED = Phrase("No grade moved.", "Er is geen cijfer gewijzigd.")
OUTDATED = Phrase(
    "A mark was made during this run. It is stored; grade again to get it into these files.",
    "Tijdens deze run is iets beoordeeld. Dat is bewaard; draai opnieuw om het in deze bestanden "
    "te krijgen.",
)
NOT_GRADED_YET = Phrase("not graded since it changed", "niet beoordeeld sinds de wijziging")
ADJUSTMENT = Phrase("From comments", "Uit commentaar")
PENALTY = Phrase("Penalty", "Aftrek")
KEPT_APART = Phrase(
    "That is not the course's store, so this is not in its gradebook. Give each exercise that is "
    "called `{name}` an --out of its own.",
    "Dat is niet de opslag van de cursus, dus dit staat niet in haar cijferlijst. Geef elke "
    "oefening die `{name}` heet een eigen --out.",
)
TO_MARK = Phrase("To read and mark: `{command}`", "Lezen en beoordelen: `{command}`")
STORE = Phrase("Store", "Opslag")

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
NOT_IN_MEAN = Phrase(
    "Not in the mean or the other figures: {count} with an empty file and no other work, who "
    "score 0.",
    "Niet in het gemiddelde of de andere cijfers: {count} met een leeg bestand en geen ander "
    "werk, die 0 halen.",
)
NOT_ALL_MARKED = Phrase(
    "Students with a rubric item that is not marked yet, and counts as 0 here: {count}.",
    "Studenten met een rubriconderdeel dat nog niet beoordeeld is, en hier als 0 telt: {count}.",
)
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
IN_FUNCTION = Phrase("{mistake} (`{name}`)", "{mistake} (`{name}`)")
COMMON_MISTAKES = Phrase("What to explain", "Wat je kunt uitleggen")
MORE_MISTAKES = Phrase("Others, on the dashboard: {count}", "Andere, in het overzicht: {count}")
NO_MISTAKES = Phrase("No mistakes were recognised.", "Er zijn geen fouten herkend.")
UNDER_NONE = Phrase(
    "not fully correct, and under none of these", "niet helemaal juist, en bij geen van deze"
)
STUDENTS = Phrase("students: {count}", "studenten: {count}")
EXAMPLE = Phrase("Example", "Voorbeeld")
CLUSTERS = Phrase("Students who fail the same tests", "Studenten die op dezelfde tests falen")
FAILING_TESTS = Phrase("failing tests: {count}, in", "falende tests: {count}, in")
CASES = Phrase("Tests, by how many fail them", "Tests, volgens hoeveel studenten erop falen")
CASE = Phrase("Test", "Test")
FAIL = Phrase("Does not pass", "Slaagt niet")
NOT_RUN = Phrase("not run for {count}", "niet uitgevoerd bij {count}")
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
