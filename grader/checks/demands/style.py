"""Hold a submission against Ruff's rules."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from grader.checks.demands import style_wording as words
from grader.checks.expectations import passing
from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.code.tree import find
from grader.core.demands import Style
from grader.core.exercise import Exercise, Group
from grader.core.result import Diagnosis, Flag, Role
from grader.core.submission import Place, Source, Submission
from grader.sandbox import ruff
from grader.values import abridge

# As in pyproject.toml. Another may find more or less, and so flags each grade that it decides.
RUFF_VERSION = "0.17.8"
_RULES_FOR_NOTHING = 5  # under `scoring: share`, breaking this many costs every point
_MOST_PLACES = 20
# In a notebook, a cell ends with what it shows, and may import or define something again.
_USUAL_IN_CELLS = ("B015", "B018", "E402", "F811")
# Hiding `id` or `license` harms no beginner.
_NEEDED_BUILTINS = frozenset(
    "abs all any bool dict float input int len list max min open print range round set sorted "  # noqa: SIM905
    "str sum tuple zip".split()
)

_Found = list[tuple[Source, ruff.Remark]]


def rules_of(style: Style) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What to select, and what to ignore. Ruff would let a selected `F401` win from `F`."""
    kept = (n for n in words.EXPLAINED if not any(_covers(each, n) for each in style.ignore))
    return style.select or tuple(kept), style.ignore


def _covers(prefix: str, code: str) -> bool:
    return re.match(prefix + r"\d*$", code) is not None


def judge_style(
    submission: Submission, exercise: Exercise, group: Group, style: Style
) -> Judgement:
    (case,), by_code, flags = group.cases, dict[str, _Found](), []
    asked = _asked(exercise)
    for source in (*submission.sources, *submission.own_tests):
        report = ruff.check(source.text, *rules_of(style))
        if report.complaint:
            flags.append(words.UNREAD(file=source.file))
        for remark in report.remarks:
            is_own = _is_the_students(remark, source, exercise.starter, asked)
            if is_own and not _nags(remark, source, style):
                by_code.setdefault(remark.code, []).append((source, remark))
    if (version := ruff.ruff_version()) != RUFF_VERSION:
        flags.append(words.OTHER_RUFF(found=version, wanted=RUFF_VERSION))
    verdict, counts = passing(case), bool(group.points)
    if by_code and counts:
        credit = max(1 - len(by_code) / _RULES_FOR_NOTHING, 0)
        verdict = replace(verdict, status="failed", credit=credit)
    return Judgement(
        (verdict,),
        flags=tuple(Flag(kind="unsure", text=each) for each in flags if counts),
        diagnoses=tuple(_diagnoses(by_code, case.id, "cause" if counts else "advice")),
    )


def _is_the_students(remark: ruff.Remark, source: Source, starter: str, asked: set[str]) -> bool:
    """Not of the starter, a name that the exercise asks for, or what a notebook's magic became."""
    line = source.line(remark.line).strip()
    given = [each.strip() for each in starter.split("\n")]
    code = _without_comment(line)
    is_in_code = bool(code) and remark.text in code
    is_given = bool(line) and (
        line in given or (is_in_code and code in map(_without_comment, given))
    )
    is_asked = remark.code.startswith(("A0", "N80", "F401")) and remark.text in asked
    is_typed = line == source.typed_line(remark.line).strip()
    return is_typed and not (is_given or is_asked)


def _without_comment(line: str) -> str:
    return re.sub(r"""\s*#[^'"]*$|\s+# .*""", "", line)


def _asked(exercise: Exercise) -> set[str]:
    """The functions, and the parameters that the starter has or that a case gives by name."""
    statements = (each for code in exercise.step_code for each in syntax.statements(code))
    keywords = {n.arg for each in statements for n in find(each, ast.keyword) if n.arg}
    keywords |= {n.arg for each in syntax.statements(exercise.starter) for n in find(each, ast.arg)}
    return keywords.union(exercise.own_builtins, *(each.spellings for each in exercise.functions))


def _nags(remark: ruff.Remark, source: Source, style: Style) -> bool:
    if source.cells and (remark.code in _USUAL_IN_CELLS or not source.cell_at(remark.line)):
        return True
    if remark.code == "F401" and _is_under_timeit(remark.text.partition(".")[0], source):
        return True
    return not style.select and remark.code[0] == "A" and remark.text not in _NEEDED_BUILTINS


def _is_under_timeit(name: str, source: Source) -> bool:
    """Ruff does not see the code after `%timeit`, since that is not run."""
    cells = (cell.text for cell in source.code_cells)
    magics = (n for text in cells for n in re.findall(r"(?ms)^\s*%%timeit.*|%timeit[^\n]*", text))
    return any(name in re.findall(r"\w+", each) for each in magics)


def _diagnoses(by_code: dict[str, _Found], case: str, role: Role) -> Iterator[Diagnosis]:
    for code, found in by_code.items():
        first = found[0][1]
        id, *phrases = words.EXPLAINED.get(code, (f"ruff-{code}", *words.OTHER))
        fields = {"code": code, "text": abridge(first.text, 60)}
        title, text = (each(**fields, message=abridge(first.message, 200)) for each in phrases)
        places = dict.fromkeys(Place(file=source.file, line=each.line) for source, each in found)
        yield Diagnosis(
            id=id,
            title=title,
            explanation=text,
            places=tuple(places)[:_MOST_PLACES],
            cases=(case,),
            role=role,
        )
