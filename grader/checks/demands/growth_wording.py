"""What is said of how a call's time grows."""

from grader.core.phrase import Phrase

NOTHING, CODE = Phrase("", ""), Phrase("`{text}`", "`{text}`")
AFTER = Phrase(" The input was made with `{given}`.", " De invoer is gemaakt met `{given}`.")
SLOWEST_LINE = Phrase(
    " This is the line where the time goes:",
    " Naar deze regel gaat de tijd:",
)
ALLOWED = (
    Phrase(
        "The time should hardly change as n grows (the exercise says `{bound}`).",
        "De tijd mag amper veranderen als n groeit (de opgave zegt `{bound}`).",
    ),
    Phrase(
        "With 16 times the input, it should take not much more than 16 times as long (the exercise "
        "says `{bound}`).",
        "Met 16 keer zoveel invoer mag het niet veel meer dan 16 keer zo lang duren (de opgave "
        "zegt `{bound}`).",
    ),
)
_SLOW = Phrase("`{call}` is too slow for a large input", "`{call}` is te traag bij grote invoer")
TOO_FAST = (
    _SLOW,
    Phrase(
        "From n = {small} to n = {size}, which is 16 times as much, it took about {times} times as "
        "long. {allowed}{input}{line}",
        "Van n = {small} naar n = {size}, dus 16 keer zoveel, duurde het ongeveer {times} keer zo "
        "lang. {allowed}{input}{line}",
    ),
)
ENDLESS = (
    _SLOW,
    Phrase(
        "For n = {size} it was not done after {seconds} seconds. {allowed}{input}{line}",
        "Voor n = {size} was het na {seconds} seconden nog niet klaar. {allowed}{input}{line}",
    ),
)
FAILS = (
    Phrase("`{call}` goes wrong while it is timed", "`{call}` loopt fout tijdens de tijdmeting"),
    Phrase("For n = {size}, {what}.{input}", "Voor n = {size} {what}.{input}"),
)
GIVES = Phrase("it gives `{value}`, which is wrong", "geeft het `{value}`, en dat is fout")
RAISES = Phrase("the test ends with `{error}`", "eindigt de test met `{error}`")
TOO_DEEP = Phrase(
    "the calls go thousands deep, which ends with a `RecursionError`",
    "gaan de aanroepen duizenden niveaus diep, en dat eindigt met een `RecursionError`",
)
OUT_OF_MEMORY = Phrase("it uses too much memory", "gebruikt het te veel geheugen")
IS_STOPPED = Phrase("the test does not come to its end", "komt de test niet tot zijn einde")
A_HIDDEN_CASE = Phrase("a hidden test", "een verborgen test")
UNCLEAR = Phrase(
    "For the teacher: the timings of {case} are neither clearly within the bound nor clearly "
    "beyond it. It counts as passed.",
    "Voor de docent: de tijden van {case} liggen niet duidelijk binnen de grens, en ook niet "
    "duidelijk erbuiten. Het telt als geslaagd.",
)
