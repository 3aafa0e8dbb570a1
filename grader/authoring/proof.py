"""What the mutants show of the cases, and what they leave unproven."""

import ast
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from grader.authoring.left_open import is_left_open
from grader.authoring.reasons import note_at, unsteady_for
from grader.authoring.reference import Reference
from grader.authoring.search import Effort, Search
from grader.authoring.solved_lines import solution_lines
from grader.authoring.survivors import MutationTester, Survivor
from grader.code.prompts import reads_input
from grader.code.tree import Code, find, is_definition, is_docstring, line_span
from grader.core.exercise import Case
from grader.formats.spec.writer import case_as_yaml
from grader.report.verification import Note, Verification, doubt
from grader.sandbox.sandbox import Sandbox

_OR_MARK = "if the statement leaves it open, mark the line with `# pragma: no cover`"
_UNSEEN = "no change to this line shows; add a case that depends on it, or widen inputs.py"
_READ_THEM = "If one that is not told apart is wrong by your statement, add a case that it fails."
_MOST_DOUBTS, _MOST_LISTED, _FEWEST_CHANGES = 10, 20, 3


def proof(sandbox: Sandbox, reference: Reference, effort: Effort) -> Iterator[Verification]:
    if reference.strategies:
        reference.strategies.warm_up(sandbox)
    tester = MutationTester(reference, sandbox)
    yield _unreached(tester)
    search = Search(tester.reference, sandbox, effort) if reference.strategies else None
    if search:
        yield _inputs(search, reference)
    survivors = tester.survivors(sandbox, search, effort.jobs)
    wrong, rest = [n for n in survivors if n.drawn], [n for n in survivors if not n.drawn]
    summary = f"{len(tester.mutants) - len(survivors)} of {len(tester.mutants)} killed"
    if wrong:
        summary += f", {len(wrong)} wrong ones pass"
    if rest:
        summary += f", {len(rest)} not told apart"
    # Where there are many, the doubts below speak for those that no input reached.
    listed = [n for n in rest if n.is_tried] if search and len(rest) > _MOST_LISTED else rest
    notes = [_survivor(each, reference) for each in (*wrong, *listed)]
    open_ones = [each for each in rest if not is_left_open(tester.code, each.mutant.line)]
    if len(survivors) == len(tester.mutants) and not wrong and (open_ones or not survivors):
        notes.append(doubt("no mutant is killed, so nothing shows that a wrong solution fails"))
    if search and any(each.is_tried for each in open_ones):
        notes.append(Note(_READ_THEM, is_failure=False))
    if search:
        notes += list(_untried(tester, search, open_ones))[:_MOST_DOUBTS]
    elif open_ones:
        summary += " for want of inputs.py"
        notes.append(_without_inputs(sandbox, reference))
    yield Verification("mutants", summary, tuple(notes))


def _without_inputs(sandbox: Sandbox, reference: Reference) -> Note:
    from grader.authoring.proposal.proposer import propose, wanted_by

    wanted, path = wanted_by(reference), reference.folder / "inputs.py"
    proposal, cause = propose(sandbox, reference, wanted), "these mutants may well be wrong"
    if not proposal.draws_any(wanted):
        return doubt(f"{cause}, and no input can be drawn; add cases that kill them, or {_OR_MARK}")
    remedy = f"`grader generate {reference.exercise.name}` writes this one, and adds cases from it"
    detail = textwrap.indent(proposal.text.rstrip(), "    ")
    return doubt(f"there is no such file, so {cause}; {remedy}:", path, detail=detail)


def _untried(tester: MutationTester, search: Search, untold: list[Survivor]) -> Iterator[Note]:
    """Where the drawn inputs give too little evidence about the surviving mutants."""
    code, reference = tester.code, tester.reference
    ran = frozenset().union(*filter(None, search.coverage))
    by_function: dict[ast.FunctionDef | None, list[Survivor]] = {}
    for each in untold:
        by_function.setdefault(code.function_at(each.mutant.line), []).append(each)
    for function, own in by_function.items():
        lines = line_span(function) if function else range(0)
        untried = _starts(code, (each.mutant.line for each in own if not each.is_tried))
        said = dict.fromkeys(
            untried, "no drawn input reaches this line; add a case, or widen inputs.py"
        )
        if untried and _has_a_checker(reference, function):  # for which nothing can be drawn
            said = {untried[0]: "only your own cases try this; add one if a mutant is wrong"}
        elif function and untried and ran.isdisjoint(lines):
            where = "CLASSES" if isinstance(code.parents[function], ast.ClassDef) else "CALLS"
            said = {function.lineno: f"no drawn input runs `{function.name}`; add it to {where}"}
        elif (
            untried
            and not function
            and reference.exercise.runs_a_program
            and "" not in search.pools
        ):
            remedy = "add STDIN to inputs.py" if reads_input(code.tree) else "add a case for this"
            said = {untried[0]: f"no drawn input runs the program; {remedy}"}
        elif (
            function
            and not untried
            and 1 < len(own) == sum(n.line in lines for n in tester.mutants)
        ):
            said = {
                function.lineno: f"nothing sees what `{function.name}` does; add a case that does"
            }
        said = said or dict.fromkeys(_starts(code, _unseen(tester, own)), _UNSEEN)
        for line, message in said.items():
            place = reference.path, reference.solution, line
            yield note_at(f"{message}; {_OR_MARK}", *place, is_failure=False, is_doubt=True)


def _has_a_checker(reference: Reference, function: ast.FunctionDef | None) -> bool:
    steps = (step for case in reference.exercise.cases for step in case.steps if step.checkers)
    called = f"{function.name}(" if function else None
    return any(each.kind == "program" or (called and called in each.text) for each in steps)


def _starts(code: Code, lines: Iterable[int]) -> list[int]:
    """One line for each statement, such as a long table."""
    first = {tuple(code.around(n, ast.stmt)[:1]): n for n in sorted(lines, reverse=True)}
    return sorted(first.values())


def _unseen(tester: MutationTester, untold: list[Survivor]) -> list[int]:
    """The lines that can be changed in every way, and nothing shows."""
    alive = Counter(each.mutant.line for each in untold)
    made = Counter(each.line for each in tester.mutants)
    return [line for line, count in alive.items() if _FEWEST_CHANGES <= count == made[line]]


def _inputs(search: Search, reference: Reference) -> Verification:
    calls = (each.call for each in search.unsteady[:3])
    notes = [Note(unsteady_for(call, reference.exercise), str(reference.path)) for call in calls]
    path = reference.folder / "inputs.py"
    for subject, pool in search.pools.items():
        name = f"`{subject}`" if subject else "the program"
        if not pool.cases + pool.unsteady:
            message = f"on every input for {name}, the reference crashes or gives no literal"
            notes.append(doubt(message, path) if search.drawn_cases else Note(message, str(path)))
        elif len(pool.cases) == 1 and _names_a_file(pool.cases[0].case):
            cause = f"{name} has one input, so a fixed answer may pass"
            notes.append(doubt(f"{cause}; draw the text of its file with FILES", path))
        elif pool.is_constant and pool.cases[1:]:
            notes.append(
                doubt(f"every input for {name} gives the same result; widen its strategy", path)
            )
        notes += (doubt(each, reference.path) for each in pool.maker.doubts)
    return Verification("inputs", f"{len(search.drawn_cases)} drawn", tuple(notes))


def _names_a_file(case: Case) -> bool:
    return any(each.name in case.name for each in case.files)


def _survivor(survivor: Survivor, reference: Reference) -> Note:
    mutant, drawn = survivor.mutant, survivor.drawn
    diff, place = (
        mutant.diff(reference.solution.main.text),
        (reference.path, reference.solution, mutant.line),
    )
    if drawn is None:
        return note_at(f"not told apart: {mutant.kind}", *place, detail=diff, is_failure=False)
    paste = textwrap.indent(case_as_yaml(drawn.case), "      ")
    detail = f"{diff}\nThis case, in group `{drawn.group}`, would catch it:\n{paste}"
    return note_at(f"a wrong version passes ({mutant.kind})", *place, detail=detail)


def _unreached(tester: MutationTester) -> Verification:
    if None in tester.coverage:
        return Verification("lines", "not followed: some cases run too many")
    code = tester.code
    ran = frozenset().union(*filter(None, tester.coverage))
    functions = (n for n in code.find(ast.FunctionDef) if n.name not in tester.run_by_loading)
    functions = (each for each in functions if each not in tester.try_outs)
    inside = [node for each in functions for node in find(each, ast.stmt)[1:]]
    if tester.reference.exercise.runs_a_program and not code.source.cells:
        tops = (n for n in code.tree.body if not is_definition(n) and n not in tester.try_outs)
        inside += (node for each in tops for node in find(each, ast.stmt)[1:])
    solved = solution_lines(code)
    traced = (n for n in inside if not _is_silent(n) and (not solved or n.lineno in solved))
    missed = [n for n in traced if ran.isdisjoint(line_span(n))]
    # Report only the outermost statement that is not reached.
    lines = sorted({node.lineno for node in missed if code.parents[node] not in missed})
    path, solution = tester.reference.path, tester.reference.solution
    texts = {n: f"no case reaches `{code.source.line(n).strip()}`" for n in lines}
    notes = (note_at(text, path, solution, line, is_failure=False) for line, text in texts.items())
    summary = f"{len(lines)} not reached" if lines else "all reached"
    return Verification("lines", summary, tuple(notes))


def _is_silent(node: ast.stmt) -> bool:
    """Whether the tracer misses this statement, even when it runs."""
    is_bare_hint = isinstance(node, ast.AnnAssign) and node.value is None
    return is_bare_hint or is_docstring(node) or isinstance(node, ast.Global | ast.Nonlocal)
