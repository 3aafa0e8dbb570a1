"""The words of the queue."""

from grader.core.phrase import Phrase

INTRO = Phrase(
    "The grader does not guess. What you decide here is a mark, with a history and undo.",
    "De grader gokt niet. Wat je hier beslist, staat in de geschiedenis en kun je ongedaan maken.",
)
EMPTY = Phrase("Nothing needs your eye.", "Niets vraagt je aandacht.")
ALL = Phrase("All", "Alles")
KINDS = Phrase("Kinds", "Soorten")
LEAVE = Phrase("Leave it as it is", "Zo laten")
LEAVE_ALL = Phrase("Leave all {count} as they are", "Alle {count} zo laten")
STANDS = Phrase("My marks stand", "Mijn beoordeling blijft")
SEE_CHANGES = Phrase("See what changed", "Bekijk wat wijzigde")
NEEDS_NAMES = Phrase(
    "Show names to decide whose this is.", "Toon de namen om te beslissen van wie dit is."
)
CALLED = Phrase("`{name}` in {source}", "`{name}` in {source}")
ALSO_OTHERS = Phrase(
    "Also the other attempts of this name ({count})",
    "Ook de andere pogingen met deze naam ({count})",
)
WHOSE = Phrase("Whose is it?", "Van wie is het?")
SOMEONE_ELSE = Phrase("Name or number", "Naam of nummer")
GIVE = Phrase("Give it to them", "Toewijzen")
CONFIRM = Phrase("It is {name}'s", "Het is van {name}")
NOBODY = Phrase("It is nobody's", "Het is van niemand")
DECIDED = Phrase("Just decided", "Net beslist")
NOBODYS = Phrase("Hand-ins that are nobody's", "Inzendingen van niemand")
WHICH_FILE = Phrase("The file for {exercise}", "Het bestand voor {exercise}")
WHICH_COUNTS = Phrase("Which file counts", "Welk bestand telt")
CHOOSE = Phrase("Choose…", "Kies…")
GRADE_IT = Phrase("Grade this file", "Beoordeel dit bestand")
USES = Phrase("`{rule}` on line {line}:", "`{rule}` op regel {line}:")
EXTENDED = Phrase(
    "With the extension, the deadline was {time}.", "Met het uitstel was de deadline {time}."
)
ALLOWED = Phrase("It is allowed", "Het is toegestaan")
COUNT_FORBIDDEN = Phrase("It is forbidden: 0 for {exercise}", "Het is verboden: 0 voor {exercise}")
FORBIDDEN_REASON = Phrase(
    "Line {line} uses {rule}, which is forbidden.",
    "Regel {line} gebruikt {rule}, en dat is verboden.",
)
REPLACE = Phrase("Send {score} in its place", "Stuur {score} in de plaats")
REPLACE_REASON = Phrase(
    "This replaces the grade on the platform.", "Dit vervangt het cijfer op het platform."
)
REGRADE = Phrase("Run the tests again", "Draai de tests opnieuw")
