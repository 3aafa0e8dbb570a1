"""A loop ends too soon, forgets its earlier rounds, or changes the list that it goes through."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, callee, find, loops_in, names_in, parameters
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule

RETURN_IN_LOOP = Mistake(
    "return-in-loop", "The loop stops in its first round", "De lus stopt al in de eerste ronde"
).saying(
    "Every way through the loop on line {loop} ends in `{word}`, as on line {line}, so it never "
    "gets to a second round.",
    "Elke weg door de lus op regel {loop} eindigt in een `{word}`, zoals op regel {line}, dus er "
    "komt nooit een tweede ronde.",
)
CHANGED_WHILE_LOOPING = Mistake(
    "changed-while-looping",
    "`{name}` changes while you loop over it",
    "`{name}` verandert terwijl je het doorloopt",
).saying(
    "The loop on line {line} goes through `{name}`, and inside it items are added or removed. The "
    "loop then loses its place.",
    "De lus op regel {line} doorloopt `{name}`, en binnenin komen er elementen bij of gaan er "
    "weg. De lus raakt dan de tel kwijt.",
)
SHRINKS_UNDER_RANGE = CHANGED_WHILE_LOOPING.saying(
    "The `range` on line {line} is fixed when the loop starts, but inside it items are removed "
    "from `{name}`. The last indices then no longer exist.",
    "De `range` op regel {line} ligt vast bij de start van de lus, maar binnenin verdwijnen er "
    "elementen uit `{name}`. De laatste indices bestaan dan niet meer.",
)
RESET_IN_LOOP = Mistake(
    "reset-in-loop", "`{name}` starts afresh in every round", "`{name}` begint elke ronde opnieuw"
).saying(
    "Line {line} is inside the loop, so what earlier rounds put in `{name}` is lost each time.",
    "Regel {line} staat in de lus, dus wat eerdere rondes in `{name}` zetten gaat telkens "
    "verloren.",
)
OVERWRITTEN = Mistake(
    "overwritten-in-loop",
    "`{name}` forgets the earlier rounds",
    "`{name}` vergeet de vorige rondes",
).saying(
    "Each time line {line} runs, it replaces `{name}`, so what earlier rounds put there is lost.",
    "Telkens als regel {line} wordt uitgevoerd, vervangt die `{name}`, dus wat eerdere rondes "
    "erin zetten gaat verloren.",
)
FLAG_OVERWRITTEN = OVERWRITTEN.saying(
    "Line {line} sets `{name}` whatever earlier rounds found, so a later item undoes their answer.",
    "Regel {line} geeft `{name}` een waarde, wat eerdere rondes ook vonden, dus een later element "
    "maakt hun antwoord ongedaan.",
)
_SHRINKING = ("remove", "pop", "discard", "clear", "popitem")
_GROWING = ("append", "insert", "extend", "add")


@rule(Stage.CASE, 210)
def return_in_first_round(failed: FailedCase) -> Diagnosis | None:
    if failed.mismatch != "value" or failed.failure.step.launch.take is not None:
        return None  # in a generator, it is `yield` that is missing
    code = failed.code
    for loop in loops_in(code.tree):
        if (
            not (exits := _exits(loop.body))
            or _takes_first_item(loop)
            or _has_one_item(failed, loop)
        ):
            continue
        if any(_is_live(code, n) for n in find(loop, ast.Continue)):
            continue
        if any(each.lineno in failed.lines for each in exits):
            word = "break" if isinstance(exits[-1], ast.Break) else "return"
            return RETURN_IN_LOOP.at(code.place(exits[-1]), loop=loop.lineno, word=word)
    return None


def _takes_first_item(loop: ast.For | ast.While) -> bool:
    """As `for x in xs: return x` does, on purpose."""
    first = ast.unparse(loop.body[0])
    return isinstance(loop, ast.For) and first == f"return {ast.unparse(loop.target)}"


def _has_one_item(failed: FailedCase, loop: ast.For | ast.While) -> bool:
    """Then this case has no second round to miss, and fails for another reason."""
    if not (isinstance(loop, ast.For) and failed.call and failed.function):
        return False
    given = dict(zip(parameters(failed.function), failed.call.args, strict=False))
    match given.get(ast.unparse(loop.iter)):
        case ast.Constant(value=str(items)) | ast.List(elts=items) | ast.Tuple(elts=items):
            return len(items) == 1
    return False


def _is_live(code: Code, statement: ast.stmt) -> bool:
    """False right after a `return`."""
    block = list(ast.iter_child_nodes(code.parents[statement]))
    follows_a_return = isinstance(block[block.index(statement) - 1], ast.Return)
    return not follows_a_return or statement in getattr(code.parents[statement], "orelse", [])[:1]


def _exits(block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that leave a block, if every way through it meets one."""
    for statement in block:
        if isinstance(statement, ast.Return | ast.Break):
            return [*_leaving(block[: block.index(statement)]), statement]
        if isinstance(statement, ast.If) and _exits(statement.body) and _exits(statement.orelse):
            before = _leaving(block[: block.index(statement)])
            return before + _exits(statement.body) + _exits(statement.orelse)
    return []


def _leaving(block: list[ast.stmt]) -> list[ast.stmt]:
    return [node for statement in block for node in find(statement, ast.Return)]


@rule(Stage.CASE, 220)
def crash_from_changing(failed: FailedCase) -> Diagnosis | None:
    if not (crash := failed.crash()):
        return None
    for loop in crash.code.around(crash.site.line, ast.For):
        if crash.type == "RuntimeError" and "during iteration" in crash.message:
            return CHANGED_WHILE_LOOPING.at(crash.code.place(loop), name=_looped_over(loop))
        if crash.type == "IndexError" and callee(loop.iter) == "range":
            kept = find(crash.code.function_at(loop.lineno) or crash.code.tree, ast.Assign)
            bounds = [n.value for n in kept if names_in(n, ast.Store) & names_in(loop.iter)]
            for length in (n for each in (loop.iter, *bounds) for n in find(each, ast.Call)):
                name = ast.unparse(length.args[0]) if callee(length) == "len" else ""
                if any(each.lineno in failed.lines for each in _changes(loop, name, _SHRINKING)):
                    return SHRINKS_UNDER_RANGE.at(crash.code.place(loop), name=name)
    return None


@rule(Stage.SLIP, 50)
def changed_while_looping(code: Code) -> Iterator[Hunch]:
    for loop in code.find(ast.For):
        name = _looped_over(loop)
        if changes := _changes(loop, name, _SHRINKING + _GROWING):
            places = code.place(loop), code.place(changes[0])
            diagnosis = CHANGED_WHILE_LOOPING.at(*places, name=name)
            edit = (loop.iter, f"[*{ast.unparse(loop.iter)}]")
            yield Hunch(diagnosis, changes[0].lineno, (edit,), is_certain=True)


def _looped_over(loop: ast.For) -> str:
    match loop.iter:
        case ast.Call(func=ast.Attribute(value=inner, attr="items" | "keys" | "values")):
            return ast.unparse(inner)
        case ast.Call(func=ast.Name(id="enumerate"), args=[inner, *_]):
            return ast.unparse(inner)
    return ast.unparse(loop.iter)


def _changes(loop: ast.For, name: str, methods: tuple[str, ...]) -> list[ast.expr]:
    def is_change(node: ast.expr) -> bool:
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr=method)):
                return method in methods and ast.unparse(owner) == name
            case ast.Subscript(value=owner, ctx=ast.Del()):
                return ast.unparse(owner) == name
        return False

    return list(filter(is_change, find(loop, ast.expr)))


@rule(Stage.SLIP, 60)
def reset_in_loop(code: Code) -> Iterator[Hunch]:
    for loop in loops_in(code.tree):
        for statement in loop.body:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if not any(
                    each.id not in ("set", "list", "dict") for each in find(value, ast.Name)
                ) and not _is_for_one_round(code, loop, name):
                    edits = (code.before(loop, ast.unparse(statement)), (statement, "pass"))
                    diagnosis = RESET_IN_LOOP.at(code.place(statement), name=name)
                    yield Hunch(diagnosis, statement.lineno, edits, must_mend_all=True)


def _is_for_one_round(code: Code, loop: ast.For | ast.While, name: str) -> bool:
    """An inner loop works on it and nothing after the loop does, as with the sum of a row."""
    inner = (each for part in loop.body for each in loops_in(part))
    functions = code.around(loop.lineno, ast.FunctionDef)
    scope = functions[-1] if functions else code.tree
    uses = (each for each in find(scope, ast.Name) if each.id == name)
    is_used_after = any(each.lineno > (loop.end_lineno or 0) for each in uses)
    return not is_used_after and any(each.id == name for n in inner for each in find(n, ast.Name))


@rule(Stage.GUESS, 10)
def overwritten_in_loop(code: Code) -> Iterator[Hunch]:
    for loop in loops_in(code.tree):
        # A variable that the loop also reads is an intermediate value, not its result.
        read = names_in(loop)
        for statement in (n for part in loop.body for n in find(part, ast.Assign)):
            match statement.targets:
                case [ast.Name(id=name)] if name not in read:
                    for mistake, start, text in _ways_to_keep(name, statement.value):
                        diagnosis = mistake.at(code.place(statement), name=name)
                        edits = (code.before(loop, start), (statement, text))
                        yield Hunch(diagnosis, statement.lineno, edits)


def _ways_to_keep(name: str, value: ast.expr) -> Iterator[tuple[Mistake, str, str]]:
    """Each with a statement for before the loop, and one in place of the assignment."""
    new = ast.unparse(value)
    if new in ("True", "False"):
        yield FLAG_OVERWRITTEN, f"{name} = {new}", "pass"
        return
    if isinstance(value, ast.Compare | ast.BoolOp | ast.UnaryOp | ast.Call):
        yield FLAG_OVERWRITTEN, f"{name} = True", f"{name} = {name} and ({new})"
        yield FLAG_OVERWRITTEN, f"{name} = False", f"{name} = {name} or ({new})"
    for sign in "+*":
        yield OVERWRITTEN, "pass", f"{name} {sign}= {new}"
