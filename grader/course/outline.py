"""As much of the exercises as it takes to show their results. It holds no hidden case."""

from collections import Counter
from collections.abc import Iterator

from grader.core.assignment import Part, Work
from grader.core.exercise import Case, Exercise, Group
from grader.formats.spec.cases import spelled_out
from grader.values import abridge

_LONGEST_NAME = 2000


def outline_of(work: Work) -> Work:
    return work._replace(parts=tuple(Part(_outline(e), starter) for e, starter in work.parts))


def _outline(exercise: Exercise) -> Exercise:
    groups = (Group(name=g.name, points=g.points, cases=tuple(_cases(g))) for g in exercise.groups)
    return Exercise(name=exercise.name, title=exercise.title, groups=tuple(groups))


def _cases(group: Group) -> Iterator[Case]:
    """Each public one with a name that tells it from the others."""
    short_names = Counter(case.name for case in group.cases if not case.hidden)
    taken: Counter[str] = Counter()
    for case in group.cases:
        if case.hidden:
            yield Case(hidden=True)
            continue
        is_enough = short_names[case.name] == 1 and not case.name.endswith("...")
        name = case.name if is_enough else _whole_name(case)
        taken[name] += 1
        yield Case(name=f"{name} ({taken[name]})" if taken[name] > 1 else name)


def _whole_name(case: Case) -> str:
    if case.test:
        return case.test.item.node
    steps = "; ".join(spelled_out(each) for each in case.steps if not each.prepares)
    is_default = case.name.removesuffix("...") in steps
    return abridge(steps if is_default else f"{case.name}: {steps}", _LONGEST_NAME)
