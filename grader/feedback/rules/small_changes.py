"""The single edits that the search tries, and what may be said of one that passes the tests.

The edit is never shown. Its kind is named only where that is reliable: another constant, or a
deletion, often passes on the right line for the wrong reason.
"""

from typing import NamedTuple

from grader.code.edits import (
    CatalogueEntry,
    additions,
    calls,
    layout,
    operands,
    operators,
    statements,
    values,
)
from grader.core.phrase import Phrase
from grader.feedback.rule import Mistake

SMALL_CHANGE = Mistake(
    "small-change",
    "A small change {where} makes {tests} pass",
    "Met een kleine wijziging {where} {tests}",
).saying(
    "This was found by trying small changes on a copy of your code.",
    "Dat blijkt uit het uitproberen van kleine wijzigingen op een kopie van je code.",
)
ON_LINE = Phrase("on line {line}", "op regel {line}")
AFTER_LINE = Phrase("just after line {line}", "net na regel {line}")
IN_FILE = Phrase("{where} of `{file}`", "{where} van `{file}`")
EVERY_TEST = Phrase("every test", "slaagt elke test")
EVERY_VISIBLE_TEST = Phrase("every visible test", "slaagt elke zichtbare test")
EVERY_TEST_OF = Phrase("{tests} of `{name}`", "{tests} van `{name}`")
THESE_TESTS = Phrase("these tests", "slagen deze tests")
ELSEWHERE = Phrase(
    "{text} One {where} does so too: the tests can't tell which is the mistake.",
    "{text} Met een wijziging {where} lukt dat ook: uit de tests blijkt niet op welke regel de "
    "fout zit.",
)
FEW_TESTS = Phrase(
    "{text} With so few tests, that may be chance.",
    "{text} Met zo weinig tests kan dat toeval zijn.",
)
ONE_FAILURE = Phrase(
    "{text} It mends only one test, so that may be chance.",
    "{text} Ze herstelt maar één test, dus dat kan toeval zijn.",
)
ONE_VISIBLE_FAILURE = Phrase(
    "{text} It mends only one test that you can see, so that may be chance. It was not tried on "
    "the hidden tests that you fail.",
    "{text} Ze herstelt maar één test die je kunt zien, dus dat kan toeval zijn. Op de verborgen "
    "tests die falen is ze niet geprobeerd.",
)


def _kind(id: str, en: str, nl: str) -> Mistake:
    found = SMALL_CHANGE.explanation
    return SMALL_CHANGE._replace(id=id).saying(f"{found.en} {en}", f"{found.nl} {nl}")


BOUNDARY = _kind(
    "off-by-one",
    "The change that worked is at the boundary of `{code}`, where both sides are equal.",
    "De wijziging die werkte, zit op de grens van `{code}`, waar beide kanten gelijk zijn.",
)
BOUNDS = _kind(
    "off-by-one",
    "The change that worked is in the start or the end of `{code}`.",
    "De wijziging die werkte, zit in het begin of het einde van `{code}`.",
)
LEFT_OUT = _kind(
    "items-left-out",
    "The change that worked is in the end of `{code}`, which is now a fixed position.",
    "De wijziging die werkte, zit in het einde van `{code}`, en dat is nu een vaste positie.",
)
CONDITION = _kind(
    "wrong-condition",
    "The change that worked is in the condition `{code}`.",
    "De wijziging die werkte, zit in de voorwaarde `{code}`.",
)
DIVISION = _kind(
    "wrong-division",
    "The change that worked is in the division `{code}`: `/` keeps the fraction, and `//` "
    "rounds down.",
    "De wijziging die werkte, zit in de deling `{code}`: `/` houdt de cijfers na de komma, en "
    "`//` rondt naar beneden af.",
)
OPERATOR = _kind(
    "wrong-operator",
    "The change that worked is in an operator of `{code}`.",
    "De wijziging die werkte, zit in een operator van `{code}`.",
)
VARIABLE = _kind(
    "wrong-variable",
    "The change that worked has another variable in place of `{code}`.",
    "De wijziging die werkte, heeft een andere variabele op de plaats van `{code}`.",
)
NO_COPY = _kind(
    "missing-copy",
    "The change that worked takes a copy. As it is, `{code}` is the very same object as elsewhere, "
    "so a change to it shows in both places.",
    "De wijziging die werkte, maakt een kopie. Nu is `{code}` precies hetzelfde object als elders, "
    "dus een wijziging eraan zie je op beide plaatsen.",
)
INDENTATION = _kind(
    "misplaced-statement",
    "The change that worked is in the indentation, which sets the block that the line is part of.",
    "De wijziging die werkte, verandert het inspringen, en dus het blok waar de regel bij hoort.",
)
ORDER = _kind(
    "misplaced-statement",
    "The change that worked is in the order of the lines.",
    "De wijziging die werkte, zit in de volgorde van de regels.",
)
SKIPPED = _kind(
    "wrong-keyword",
    "The change that worked is in the keyword: an `elif` is skipped if a condition above it holds.",
    "De wijziging die werkte, zit in het sleutelwoord: een `elif` wordt overgeslagen als een "
    "voorwaarde erboven waar is.",
)
ALSO_TESTED = _kind(
    "wrong-keyword",
    "The change that worked is in the keyword: an `if` starts a new choice, which is also made if "
    "a condition above it holds.",
    "De wijziging die werkte, zit in het sleutelwoord: een `if` begint een nieuwe keuze, die ook "
    "gemaakt wordt als een voorwaarde erboven waar is.",
)
ONLY_ONCE = _kind(
    "wrong-keyword",
    "The change that worked is in the keyword: an `if` runs its block at most once.",
    "De wijziging die werkte, zit in het sleutelwoord: een `if` voert zijn blok hoogstens één keer "
    "uit.",
)


class Family(NamedTuple):
    """Edits of one kind. The lower its rank, the likelier one that passes is the real mend."""

    rank: int
    entry: CatalogueEntry
    mistake: Mistake = SMALL_CHANGE


FAMILIES = (
    Family(0, operators.boundary, BOUNDARY),
    Family(0, operators.division, DIVISION),
    Family(0, operands.open_slice, LEFT_OUT),
    Family(0, operands.range_bound, BOUNDS),
    Family(0, operands.other_bound, BOUNDS),
    Family(0, operators.any_ordering, CONDITION),
    Family(0, operators.negation, CONDITION),
    Family(0, operators.connective, CONDITION),
    Family(0, operators.none_for_falsy, CONDITION),
    Family(0, layout.dedented, INDENTATION),
    Family(0, layout.indented, INDENTATION),
    Family(0, layout.other_else, INDENTATION),
    Family(0, operands.constant),
    Family(0, calls.related_function),
    Family(1, values.any_variable, VARIABLE),
    Family(1, operators.any_operator, OPERATOR),
    Family(1, operators.set_operator, OPERATOR),
    Family(1, values.copied, NO_COPY),
    Family(1, calls.swapped_parts),
    Family(1, layout.swapped, ORDER),
    Family(1, layout.across_loop, ORDER),
    Family(1, statements.other_way_out),
    Family(1, statements.if_for_elif, SKIPPED),
    Family(1, statements.elif_for_if, ALSO_TESTED),
    Family(1, statements.while_for_if, ONLY_ONCE),
    Family(1, layout.swapped_checks, ORDER),
    Family(1, values.one_more_or_less),
    Family(1, values.usual_constant),
    Family(1, values.along_a_chain),
    Family(1, calls.further_argument),
    Family(1, additions.new_record),
    Family(1, additions.keeping_up),
    Family(1, additions.fresh_start),
    Family(1, additions.from_other_branch),
    Family(1, additions.loop_control),
    Family(1, statements.dropped_statement),
    Family(2, values.part_of),
    Family(2, values.converted),
    Family(2, values.best_so_far),
    Family(2, values.guarded),
    Family(2, calls.without_call),
    Family(2, operators.dropped_operand),
)
