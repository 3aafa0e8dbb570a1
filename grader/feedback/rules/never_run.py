"""A line that is right in itself does not run when it is needed."""

import ast
from collections.abc import Iterator

from grader.code.changes import changed_by
from grader.code.tree import Code, find, is_docstring, loops_in, names_in
from grader.feedback.rule import Hunch, Mistake, Stage, rule

AFTER_RETURN = Mistake(
    "line-after-return", "Line {line} never runs", "Regel {line} wordt nooit uitgevoerd"
).saying(
    "The `return` on line {end} ends the function at once, so the code below it is not reached.",
    "De `return` op regel {end} beëindigt de functie meteen, dus wat eronder staat wordt niet "
    "bereikt.",
)
SKIPPED = Mistake(
    "skipped-by-continue", "`continue` skips line {last}", "`continue` slaat regel {last} over"
).saying(
    "The `continue` on line {line} goes straight to the next round, so `{code}` is skipped. These "
    "tests need it to run in such a round too.",
    "De `continue` op regel {line} gaat meteen naar de volgende ronde, dus `{code}` wordt "
    "overgeslagen. Voor deze tests moet dat ook in zo'n ronde gebeuren.",
)
LAST_PART = Mistake(
    "last-part-lost", "The last part is lost", "Het laatste stuk gaat verloren"
).saying(
    "`{name}` is only used up inside the loop, on line {inside}. When the loop ends it still holds "
    "something, and these tests need that too.",
    "`{name}` wordt alleen in de lus verwerkt, op regel {inside}. Als de lus eindigt, zit er nog "
    "iets in, en dat hebben deze tests ook nodig.",
)


@rule(Stage.SLIP, 85)
def line_after_return(code: Code) -> Iterator[Hunch]:
    for end in code.find(ast.Return):
        below = [each for each in code.below(end) if not is_docstring(each)]
        if below and not any(find(each, ast.Return) for each in below):
            kept = f"_result = {ast.unparse(end.value) if end.value else None}"
            edit = ((end, kept), code.after(below[-1], "return _result"))
            diagnosis = AFTER_RETURN.at(code.place(below[0]), code.place(end), end=end.lineno)
            yield Hunch(diagnosis, end.lineno, edit)


@rule(Stage.SLIP, 65)
def skipped_by_continue(code: Code) -> Iterator[Hunch]:
    for loop in loops_in(code.tree):
        if isinstance(last := loop.body[-1], ast.Assign | ast.AugAssign) and _is_a_step(last, loop):
            inner = {n for each in loops_in(loop)[1:] for n in find(each, ast.Continue)}
            for skip in (each for each in find(loop, ast.Continue) if each not in inner):
                places = code.place(skip), code.place(last)
                diagnosis = SKIPPED.at(*places, last=last.lineno, code=last)
                yield Hunch(diagnosis, skip.lineno, ((skip, f"{ast.unparse(last)}; continue"),))


def _is_a_step(last: ast.Assign | ast.AugAssign, loop: ast.stmt) -> bool:
    """It sets a variable for the next round. To skip the work itself is what `continue` is for."""
    read = (names_in(each) for each in ast.iter_child_nodes(loop) if each is not last)
    return not names_in(last, ast.Store).isdisjoint(set[str]().union(*read))


@rule(Stage.LATE_GUESS, 20)
def last_part_lost(code: Code) -> Iterator[Hunch]:
    for loop in loops_in(code.tree):
        following = code.below(loop)
        branches = (n for each in find(loop, ast.If) for n in (each.body, each.orelse))
        for name, handling in (each for branch in branches for each in _before_a_reset(branch)):
            end = following[0] if following else find(loop, ast.stmt)[-1]
            inside = code.place(next(each for each in handling if name in names_in(each)))
            diagnosis = LAST_PART.at(code.place(end), inside, inside=inside.line, name=name)
            for is_left in (name, "True"):
                again = ast.If(ast.Name(is_left), handling, [])
                yield Hunch(diagnosis, loop.lineno, (code.after(loop, ast.unparse(again)),))


def _before_a_reset(branch: list[ast.stmt]) -> Iterator[tuple[str, list[ast.stmt]]]:
    """A variable that the branch starts anew, with the lines above that which put it away."""
    for index, statement in enumerate(branch):
        match statement:
            case ast.Assign([ast.Name(id=name)], value) if name not in names_in(value):
                above = branch[:index]
                if any(name in names_in(n) for n in above) and any(map(_puts_away, above)):
                    yield name, above
                    return


def _puts_away(statement: ast.stmt) -> bool:
    keeping = (ast.AugAssign, ast.Yield, ast.Expr, ast.BinOp)
    return any(isinstance(each, keeping) or changed_by(each) for each in ast.walk(statement))
