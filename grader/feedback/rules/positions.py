"""A position is not the one that the student takes it for."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, find
from grader.feedback.rule import Hunch, Mistake, Stage, rule

FIRST_EQUAL = Mistake(
    "index-of-first-equal",
    "`.index` finds the first item that is equal",
    "`.index` vindt het eerste element dat gelijk is",
).saying(
    "`{code}` on line {line} is not where the loop has got to. If the same value occurs twice, it "
    "gives the position of the first both times.",
    "`{code}` op regel {line} is niet de plaats waar de lus gebleven is. Komt dezelfde waarde twee "
    "keer voor, dan geeft het beide keren de positie van de eerste.",
)
FROM_THE_END = Mistake(
    "negative-index",
    "A negative index raises no `IndexError`",
    "Een negatieve index geeft geen `IndexError`",
).saying(
    "In `{code}` on line {line}, an index gets below 0. Python then counts from the end, so there "
    "is no `IndexError` for line {handler} to catch.",
    "In `{code}` op regel {line} zakt een index onder 0. Python telt dan vanaf het einde, dus er "
    "komt geen `IndexError` die regel {handler} kan opvangen.",
)


@rule(Stage.LATE_GUESS, 50)
def index_of_first_equal(code: Code) -> Iterator[Hunch]:
    """Each loop by itself, and then all together, as for the rows and the cells of a grid."""
    hunches = list(_asking_for_index(code))
    yield from hunches
    if hunches[1:]:
        yield hunches[0]._replace(edit=tuple(n for each in hunches for n in each.edit))


def _asking_for_index(code: Code) -> Iterator[Hunch]:
    for loop in code.find(ast.For):
        items, item = ast.unparse(loop.iter), ast.unparse(loop.target)
        asking = [n for n in find(loop, ast.Call) if ast.unparse(n) == f"{items}.index({item})"]
        for first in asking[:1]:
            position = f"_at_{loop.lineno}"
            edit = (
                (loop.target, f"{position}, {item}"),
                (loop.iter, f"enumerate({items})"),
                *((each, position) for each in asking),
            )
            yield Hunch(FIRST_EQUAL.at(code.place(first), code=first), first.lineno, edit)


@rule(Stage.GUESS, 25)
def negative_index(code: Code) -> Iterator[Hunch]:
    for attempt in code.find(ast.Try):
        handler = attempt.handlers[:1]
        if not handler or (handler[0].type and "IndexError" not in ast.unparse(handler[0].type)):
            continue
        lookups = [n for each in attempt.body for n in find(each, ast.Subscript)]
        lookups = [each for each in lookups if isinstance(each.slice, ast.Name | ast.BinOp)]
        if len({each.lineno for each in lookups}) == 1:
            indices = [(each.slice, ast.unparse(each.slice)) for each in lookups]
            edit = tuple((node, f"{at} if {at} >= 0 else 10**9") for node, at in indices)
            place = code.place(lookups[0])
            diagnosis = FROM_THE_END.at(place, code=lookups[0], handler=handler[0].lineno)
            yield Hunch(diagnosis, place.line, edit)
