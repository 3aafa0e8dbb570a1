"""A mark in words, for the history."""

from collections.abc import Mapping
from types import MappingProxyType

from grader.core.phrase import Phrase, Sentence
from grader.course import wording
from grader.course.store.bank import Wording, comment_of
from grader.course.store.history import Mark
from grader.values import abridge

_MADE = MappingProxyType(
    {
        "rubric": Phrase("{item}: {value}", "{item}: {value}"),
        "score": Phrase("final score: {value}", "eindscore: {value}"),
        "points": Phrase("points for {item}: {value}", "punten voor {item}: {value}"),
        "reason": Phrase("reason: {value}", "reden: {value}"),
        "comment": Phrase("comment: {value}", "commentaar: {value}"),
        "annotation": Phrase("comment: {value}", "commentaar: {value}"),
        "submitted": Phrase("handed in on {value}", "ingediend op {value}"),
        "file": Phrase("file for {item}: {value}", "bestand voor {item}: {value}"),
        "deadline": Phrase("deadline: {value}", "deadline: {value}"),
        "excuse": Phrase("excused", "vrijgesteld"),
        "own": Phrase("the hand-in {value} is theirs", "de inzending {value} is van deze student"),
        "disown": Phrase(
            "the hand-in {value} is not theirs", "de inzending {value} is niet van deze student"
        ),
        "seen": Phrase("looked at: {value}", "bekeken: {value}"),
        "apart": Phrase("taken out of a cluster", "uit een cluster gehaald"),
        "undo": Phrase("undo", "ongedaan maken"),
    }
)
_CLEARED = MappingProxyType(
    {
        "rubric": Phrase("{item}: no mark", "{item}: geen punten"),
        "score": Phrase("no final score", "geen eindscore"),
        "points": Phrase("{item}: as the tests give", "{item}: zoals de tests geven"),
        "comment": Phrase("comment removed", "commentaar verwijderd"),
        "annotation": Phrase("comment removed: {value}", "commentaar verwijderd: {value}"),
        "deadline": Phrase("no extension", "geen uitstel"),
        "excuse": Phrase("not excused", "niet vrijgesteld"),
        "seen": Phrase("open again: {value}", "weer open: {value}"),
        "apart": Phrase("put back in a cluster", "terug in een cluster gezet"),
    }
)
_REWORDED = Phrase(
    "{text} (as {name} changed it later)", "{text} (zoals {name} het later wijzigde)"
)
_ONE_ATTEMPT = Phrase("{name} (one attempt)", "{name} (één poging)")
_WHOLE = Phrase("the whole", "het geheel")
_NUMBER = Phrase("{point}", "{comma}")


def in_words(mark: Mark, bank: Mapping[int, Wording]) -> Sentence:
    kind, _, item = mark.slot.partition(":")
    value: str | Sentence = abridge(mark.value, 120)
    if kind == "annotation":
        now = bank[comment_of(mark)]
        value = abridge(now.text, 120)
        if now.is_rewording and now.made_at >= mark.made_at:
            value = _REWORDED(text=value, name=now.author)
    elif kind == "seen":
        value = wording.STATES.get(item, _WHOLE)()
    elif kind in ("rubric", "score", "points"):
        value = _NUMBER(point=mark.value, comma=mark.value.replace(".", ","))
    elif kind in ("submitted", "deadline"):
        value = mark.value.replace("T", " ")
    elif kind in ("own", "disown") and mark.item.startswith("#"):
        value = _ONE_ATTEMPT(name=value)
    elif kind == "file":
        value = mark.value.partition(":")[2]
    return (_CLEARED if mark.kind == "clear" else _MADE)[kind](item=item, value=value)
