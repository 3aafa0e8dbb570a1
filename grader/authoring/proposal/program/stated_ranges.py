"""Which of a program's numbers a statement gives which range, going by its words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.authoring.promises import BOUNDS, NEVER_NEGATIVE, NUMBER, POSITIVE
from grader.authoring.proposal.program.readings import Reading, row_length

_PHRASES = re.compile(
    rf"(?P<both>{'|'.join(BOUNDS)}|\b(?:van|from) {NUMBER} (?:tot|to|through|up to) {NUMBER})"
    rf"|(?P<least>(?:at least|minstens|minimaal|ten ?minste|>=|≥) {NUMBER}"
    rf"|{NUMBER} (?:or more|of meer))"
    rf"|(?P<most>(?:at most|no more than|hoogstens|maximaal|ten hoogste) {NUMBER})"
    rf"|(?P<step>(?:multiple of|veelvoud van) {NUMBER})"
    r"|(?P<whole>\b(?:whole|integer|geheel|gehele)\b)"
    rf"|(?P<zero>{NEVER_NEGATIVE}|\bnatuurlijk)"
    rf"|(?P<positive>{POSITIVE}|\b(?:at least one|minstens (?:een|één))\b)"
)
_OF_A_SIZE = r" (whole |gehele )?(integers|numbers|getallen|digits|cijfers|letters|decima|char|tek)"
_COUNTS = ("two|twee", "three|drie", "four|vier", "five|vijf")
_NUMBERS = "(integers|numbers|getallen)"
_OF_SEVERAL = r"\b(both|each|all|are|lie|beide|allebei|elk|zijn|liggen)\b"
_FILLERS = frozenset("a i o an of to the and for you een het de en van voor je".split())  # noqa: SIM905
_STEM = 5


class Range(NamedTuple):
    least: float | None = None
    most: float | None = None
    is_positive: bool = False
    step: int = 1
    is_whole: bool = False

    def allows(self, number: float) -> bool:
        is_above = self.least is None or number >= self.least
        is_below = self.most is None or number <= self.most
        is_on_step = (self.step == 1 and not self.is_whole) or not number % self.step
        return is_above and is_below and is_on_step and (number > 0 or not self.is_positive)

    def with_rest_of(self, other: "Range") -> "Range":
        pairs = zip(self, other, Range(), strict=True)
        return Range(*(theirs if own == unset else own for own, theirs, unset in pairs))  # type: ignore[arg-type]


class StatedRange(NamedTuple):
    range: Range
    owners: list[Reading]  # empty if its sentence names none


def ranges_in(statement: str, readings: Sequence[Reading]) -> list[StatedRange]:
    """Those in the prompts come first. `readings` are those of numbers."""
    found = [
        StatedRange(_range_of(phrase), [each])
        for each in readings
        for phrase in _PHRASES.finditer(each.prompt.lower())
    ]
    return found + [
        each for text in sentences_of(statement) for each in _in_sentence(text, readings)
    ]


def stated_length(statement: str, reading: Reading) -> int:
    """Of a row, as in "three numbers", if each example has that many. Or else 0."""
    lengths = {*map(row_length, reading.examples)}
    for length, words in enumerate(_COUNTS, 2):
        said = rf"(?i)(?<!least )(?<!minstens )\b({words}) (?!or |of )(\w+ ){{0,2}}{_NUMBERS}"
        if lengths == {length} and re.search(said, statement):
            return length
    return 0


def sentences_of(statement: str) -> list[str]:
    """In lower case, and without its blocks of code."""
    prose = re.sub(r"(?s)```.*?```|[*`]", "", statement.lower())
    return [" ".join(each.split()) for each in re.split(r"[.?!;](?:\s|$)|\n\s*[\n|-]", prose)]


def _in_sentence(sentence: str, readings: Sequence[Reading]) -> Iterator[StatedRange]:
    start, owners = 0, list[Reading]()
    for phrase in _PHRASES.finditer(sentence):
        before, after = sentence[start : phrase.start()], sentence[phrase.end() :]
        start, is_sign = phrase.end(), phrase.lastgroup in ("zero", "positive", "whole")
        if is_sign or re.search(_OF_SEVERAL, before):
            near = stems_in(f"{before} {' '.join(after.split()[:2])}")
            named = [each for each in readings if _words_for(each) & {*near}]
        else:
            named = named_last(stems_in(f"{before} {phrase[0]}"), readings)
        owners = named or owners
        is_idle = phrase.lastgroup == "whole" and not named  # it may be about any other number
        if not is_idle and (is_sign or not re.match(_OF_A_SIZE, after)):
            yield StatedRange(_range_of(phrase), owners)


def named_last(stems: list[str], readings: Sequence[Reading]) -> list[Reading]:
    """Where the last word fits several, as "students" does, the words before it decide."""
    named: list[Reading] = []
    for stem in reversed(stems):
        named = [each for each in named or readings if stem in _words_for(each)] or named
    return named


def _range_of(phrase: re.Match[str]) -> Range:
    numbers = [float(each) for each in re.findall(rf"(?<!\d){NUMBER}", phrase[0])]
    match phrase.lastgroup:
        case "both":
            return Range(least=min(numbers), most=max(numbers))
        case "least":
            return Range(least=numbers[0])
        case "most":
            return Range(most=numbers[0])
        case "whole":
            return Range(is_whole=True)
        case "step":
            return Range(step=max(int(numbers[0]), 1))
    return Range(least=0) if phrase.lastgroup == "zero" else Range(is_positive=True)


def _words_for(reading: Reading) -> set[str]:
    return {*stems_in(f"{reading.name} {reading.prompt}".lower())}


def stems_in(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", text)
    return [(each[:_STEM].removesuffix("s") or each) for each in words if each not in _FILLERS]
