"""The steps for uploading, and what the teacher must know before taking them."""

from grader.core.phrase import Phrase

STEPS = Phrase("To upload", "Uploaden")
MOODLE_GRADES = Phrase(
    'In the Moodle assignment, choose "Upload grading worksheet" and give {file}. '
    "Number of grades: {count}; maximum: {maximum}.",
    'Kies in de Moodle-opdracht "Upload grading worksheet" (beoordelingswerkblad uploaden) en geef '
    "{file}. Aantal cijfers: {count}; maximum: {maximum}.",
)
MOODLE_SCALE = Phrase(
    "The scale is a guess: this is right only if the maximum grade in Moodle is {maximum} too. "
    "Give Moodle's grading worksheet as --roster, or the maximum as --out-of.",
    "De schaal is een gok: dit klopt alleen als het maximum in Moodle ook {maximum} is. Geef het "
    "beoordelingswerkblad van Moodle als --roster, of het maximum als --out-of.",
)
MOODLE_REPLACES = Phrase(
    "This overwrites any grade that was given in Moodle after you downloaded the worksheet. If "
    "there are such grades, download it again and give it as --roster. If Moodle finds "
    'nothing to import, tick "Allow updating records that have been modified more recently".',
    "Dit overschrijft elk cijfer dat in Moodle is gegeven nadat je het werkblad downloadde. Zijn "
    "die er, download het dan opnieuw en geef het als --roster. Vindt Moodle niets om te "
    'importeren, vink dan "Allow updating records that have been modified more recently" aan.',
)
MOODLE_SKIPS = Phrase(
    "Moodle reads this only in an English account, and skips who has a grade or feedback already. "
    'After a regrade, tick "Allow updating records that have been modified more recently", which '
    "also overwrites grades that you gave by hand.",
    "Moodle leest dit alleen in een Engelstalig account, en slaat over wie al een cijfer of "
    'feedback heeft. Vink na een herbeoordeling "Allow updating records that have been modified '
    'more recently" aan; dat overschrijft ook cijfers die je zelf gaf.',
)
MOODLE_FEEDBACK = Phrase(
    'Then choose "Upload multiple feedback files in a zip" and give {file}.',
    'Kies daarna "Upload multiple feedback files in a zip" (feedbackbestanden) en geef {file}.',
)
CANVAS_GRADES = Phrase(
    'In the Canvas gradebook, choose "Import" and give {file}. Number of grades: {count}; '
    'maximum: {maximum}; column: "{column}".',
    'Kies in de cijferlijst van Canvas "Import" en geef {file}. Aantal cijfers: {count}; '
    'maximum: {maximum}; kolom: "{column}".',
)
CANVAS_NO_COLUMN = Phrase(
    "No column for this assignment was found when the export was read, or more than one. Make the "
    "`title` here that of just one column in Canvas, and give the export as --roster again.",
    "Bij het lezen van de export is geen kolom voor deze opdracht gevonden, of meer dan één. Maak "
    "de `title` hier die van precies één kolom in Canvas, en geef de export opnieuw als --roster.",
)
ELSEWHERE = Phrase(
    "Left out, because they are on another export: {count}. Give that as --roster for their "
    "upload.",
    "Weggelaten, omdat ze in een andere export staan: {count}. Geef die als --roster voor hun "
    "upload.",
)
CANVAS_SCALE = Phrase(
    "The scale is a guess: an assignment that exists takes the numbers as they are, so it must be "
    "out of {maximum} points too. Give the gradebook's export as --roster, or the points as "
    "--out-of.",
    "De schaal is een gok: een bestaande opdracht neemt de getallen zoals ze zijn, en moet dus ook "
    "op {maximum} punten staan. Geef de export van de cijferlijst als --roster, of de punten als "
    "--out-of.",
)
CANVAS_REPLACES = Phrase(
    "Canvas shows each grade that this overwrites before you save.",
    "Canvas toont elk cijfer dat dit overschrijft voordat je opslaat.",
)
CANVAS_FEEDBACK = Phrase(
    'Then choose "Re-Upload Submissions" in the assignment and give {file}. Canvas may attach the '
    "page under the name of the student's own file; it opens once that name ends in .html.",
    'Kies daarna in de opdracht "Re-Upload Submissions" en geef {file}. Canvas kan de pagina de '
    "naam van het bestand van de student geven; ze opent zodra die naam op .html eindigt.",
)
OTHER_MAXIMUM = Phrase(
    "--out-of made these grades out of {maximum}, but the platform had {listed}. If it still has, "
    "give its list as --roster again before you upload.",
    "Door --out-of staan deze cijfers op {maximum}, maar het platform had {listed}. Is dat nog zo, "
    "geef de lijst van het platform dan opnieuw als --roster voor je uploadt.",
)
KEPT = Phrase(
    "Left out, because the platform has another grade for them that is not from here: {count}. "
    "--replace-grades sends ours.",
    "Weggelaten, omdat het platform voor hen al een ander cijfer heeft dat niet van hier komt: "
    "{count}. --replace-grades stuurt het onze.",
)
REPLACING = Phrase(
    "This overwrites a grade on the platform that is not from here: {names}.",
    "Dit overschrijft een cijfer op het platform dat niet van hier komt: {names}.",
)
HAS_GRADE = Phrase(
    "The platform has {given}; the upload would have had {grade}.",
    "Het platform heeft {given}; in de upload zou {grade} staan.",
)
STRAYS = Phrase(
    "Enter these by hand. Their account is not known or not in the platform's list, or they are in "
    "a group whose grades differ: {names}.",
    "Voer deze zelf in. Hun account is niet bekend of staat niet in de lijst van het platform, of "
    "ze zitten in een groep met verschillende cijfers: {names}.",
)
WITHDRAWN = Phrase(
    "An earlier upload had a grade for these, and they have none now. If it is on the platform, "
    "clear it by hand: {names}.",
    "Een eerdere upload had een cijfer voor deze studenten, en nu hebben ze er geen. Staat het op "
    "het platform, wis het dan zelf: {names}.",
)
NO_NUMBERS = Phrase(
    "The worksheet has no maximum grade, as with a scale of words, so it holds no grades. Enter "
    "them by hand, or give the maximum as --out-of.",
    "Het werkblad heeft geen maximum, zoals bij een schaal met woorden, en bevat dus geen cijfers. "
    "Voer ze zelf in, of geef het maximum als --out-of.",
)
