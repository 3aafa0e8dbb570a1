"""The words that tell a student how a score came about."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

from grader.core.grade import Grade
from grader.core.phrase import Language, Phrase, Sentence
from grader.core.points import rounded
from grader.report.display import number, signed

AS_IT_IS = Phrase("{text}", "{text}")
HOW = Phrase("How your score came about", "Hoe je score tot stand kwam")
COMMENTS = Phrase("From your teacher", "Van je docent")
TOTAL = Phrase("Total", "Totaal")
SO_FAR = Phrase("Total so far", "Voorlopig totaal")
SCALED = Phrase("the tests give {score}/{total}", "de tests geven {score}/{total}")
BY_TEACHER = Phrase("marked by your teacher", "beoordeeld door je docent")
UNMARKED = Phrase("not marked yet", "nog niet beoordeeld")
OVERRIDE = Phrase("Set by your teacher", "Vastgesteld door je docent")
IN_PLACE = Phrase("in place of the points above", "in plaats van de punten hierboven")
SET = Phrase(
    "set by your teacher; the tests give {points}",
    "vastgesteld door je docent; de tests geven {points}",
)
SET_ALONE = Phrase("set by your teacher", "vastgesteld door je docent")
OVERRULED = Phrase(
    "Your teacher gave {points} of {total} for this, whatever the tests below say:",
    "Je docent gaf hiervoor {points} op {total}, los van de tests hieronder:",
)
BECAUSE = Phrase("{remark}. Reason: {reason}", "{remark}. Reden: {reason}")
FROM_COMMENTS = Phrase("Points from comments", "Punten uit commentaar")
WITHIN_BOUNDS = Phrase(
    "they add up to {points}, but a score stays between 0 and the maximum",
    "samen is dat {points}, maar een score blijft tussen 0 en het maximum",
)
COUNTS_ONCE = Phrase("counted once", "telt één keer")
EARLIER_LINE = Phrase("About a line in another version", "Over een regel in een andere versie")
EARLIER_CELL = Phrase("About a text in another version", "Over een tekst in een andere versie")
LATE = Phrase("Late", "Te laat")
PENALTY = Phrase(
    "on day {days} after the deadline; at {rate}% a day, that costs {percent}% of {earned}",
    "op dag {days} na de deadline; met {rate}% per dag kost dat {percent}% van {earned}",
)
MOST_PENALTY = Phrase(
    "on day {days} after the deadline; that costs the most that it can, {percent}% of {earned}",
    "op dag {days} na de deadline; dat kost het maximum, {percent}% van {earned}",
)
DEADLINE = Phrase("The deadline was {time}.", "De deadline was {time}.")
EXTENDED = Phrase(
    "With your extension, the deadline was {time}.", "Met je uitstel was de deadline {time}."
)
SUBMITTED = Phrase("Handed in on {time}.", "Ingediend op {time}.")
NOT_BEFORE = Phrase("Handed in on {time} or later.", "Ingediend op {time} of later.")
IN_GRACE = Phrase("That is close enough to count as on time.", "Dat telt nog als op tijd.")
HOW_LATE = Phrase(
    "It is not known how late this is. Your teacher may still change the score for that.",
    "Het is niet bekend hoeveel dit te laat is. Je docent kan de score daarvoor nog aanpassen.",
)
ROUNDING = Phrase(
    "Points are shown rounded down; the total is worked out from the exact ones.",
    "Punten zijn naar beneden afgerond; het totaal is met de exacte punten berekend.",
)
STATES = MappingProxyType(
    {
        "missing": Phrase("no solution found", "geen oplossing gevonden"),
        "empty": Phrase("no work of your own found", "geen eigen werk gevonden"),
        "unreadable": Phrase("could not be read", "kon niet gelezen worden"),
        "fault": Phrase("could not be graded", "kon niet beoordeeld worden"),
    }
)
EXCUSED = Phrase("Excused", "Vrijgesteld")


class SumLine(NamedTuple):
    """Of the sum that leads to the score."""

    name: Sentence
    remark: Sentence | None
    points: str


def lines(grade: Grade, titles: list[str], language: Language) -> Iterator[SumLine]:
    def out_of(points: float | None, total: float) -> str:
        return f"{'–' if points is None else number(points, language)} / {number(total, language)}"

    for title, part in zip(titles, grade.parts, strict=True):
        remark = STATES[part.state]() if part.state in STATES else None
        if not remark and part.max_score not in (part.worth.points, 1):  # 1 is no scale to show
            own, total = (number(each, language) for each in (part.score, part.max_score))
            remark = SCALED(score=own, total=total)
        if part.override is not None:
            tested = SET(points=number(part.automatic, language))
            remark = _because(SET_ALONE() if part.state == "missing" else tested, part.reason)
        yield SumLine(AS_IT_IS(text=title), remark, out_of(part.points, part.worth.points))
    for item, points in grade.rubric:
        if points is not None or grade.unmarked:
            remark = UNMARKED() if points is None else BY_TEACHER()
            yield SumLine(AS_IT_IS(text=item.name), remark, out_of(points, item.points))
    if grade.of_comments:
        is_whole = grade.adjustment == grade.of_comments
        remark = None if is_whole else WITHIN_BOUNDS(points=signed(grade.of_comments, language))
        yield SumLine(FROM_COMMENTS(), remark, signed(grade.adjustment, language))
    if (late := grade.lateness) and grade.penalty:
        figures = (100 * late.per_day, 100 * late.share, grade.earned)
        rate, percent, earned = (number(each, language) for each in figures)
        phrase = MOST_PENALTY if late.share < late.days * late.per_day else PENALTY
        remark = phrase(days=late.days, rate=rate, percent=percent, earned=earned)
        yield SumLine(LATE(), remark, f"−{number(shown_penalty(grade), language)}")
    total = out_of(grade.score, grade.max_score)
    if grade.state == "excused":
        yield SumLine(EXCUSED(), None, "–")
    elif grade.override is not None:
        yield SumLine(OVERRIDE(), _because(IN_PLACE(), grade.reason), total)
    else:
        yield SumLine(SO_FAR() if grade.unmarked else TOTAL(), None, total)


def _because(remark: Sentence, reason: str) -> Sentence:
    return BECAUSE(remark=remark, reason=reason) if reason else remark


def footnotes(grade: Grade) -> Iterator[Sentence]:
    if late := grade.lateness:
        yield (EXTENDED if late.is_extended else DEADLINE)(time=late.deadline)
        if late.submitted:
            yield (NOT_BEFORE if late.is_in_doubt else SUBMITTED)(time=late.submitted)
        if late.is_in_doubt and grade.override is None:
            yield HOW_LATE()
        elif late.submitted > late.deadline and not late.days:
            yield IN_GRACE()
    shown = sum(rounded(part.points) for part in grade.parts)
    if (
        rounded(shown) != rounded(sum(part.points for part in grade.parts))
        and grade.override is None
    ):
        yield ROUNDING()


def shown_penalty(grade: Grade) -> float:
    """So that it is the difference between the points as they are shown."""
    return rounded(rounded(grade.earned) - rounded(grade.score or 0)) if grade.penalty else 0
