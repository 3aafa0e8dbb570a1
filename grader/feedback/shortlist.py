"""Where dozens of cases fail in the same way, a few can speak for the rest."""

from grader.core.model import CaseKey, Diagnosis, Raised, Returned
from grader.feedback.evidence import Suspect

_MANY = 12


class Sample:
    def __init__(self, failing: list[Suspect]) -> None:
        alike: dict[object, list[CaseKey]] = {}
        for each in failing:
            alike.setdefault(_symptoms(each), []).append(each.key)
        # For each large family: those that are examined, and the others.
        self._families = [
            (chosen := _spread(keys), [key for key in keys if key not in chosen])
            for keys in alike.values()
            if len(keys) > _MANY
        ]
        left_out = {key for _, others in self._families for key in others}
        self.suspects = [each for each in failing if each.key not in left_out]

    def is_unanimous(self, found: list[Diagnosis]) -> bool:
        return all(
            len({key in each.cases for key in chosen}) == 1
            for chosen, _ in self._families
            for each in found
        )

    def extended(self, diagnosis: Diagnosis) -> Diagnosis:
        cases = diagnosis.cases
        others = (key for chosen, rest in self._families if chosen[0] in cases for key in rest)
        return diagnosis._replace(cases=(*cases, *others))


def _spread(keys: list[CaseKey]) -> list[CaseKey]:
    """They come in order of size: the smallest two, the largest, and three between."""
    last = len(keys) - 1
    return [keys[index] for index in (0, 1, last // 4, last // 2, 3 * last // 4, last)]


def _symptoms(suspect: Suspect) -> object:
    failure, outcome = suspect.failure, suspect.failure.seen.outcome
    where = suspect.key[0], suspect.name, len(failure.earlier), len(failure.later)
    if isinstance(outcome, Returned):
        ending: object = type(outcome.value), type(getattr(failure.step.expects, "value", None))
    else:
        ending = (
            outcome.classes if isinstance(outcome, Raised) else outcome.reason,
            outcome.traceback,
        )
    return where, failure.fault, ending, bool(failure.seen.output)
