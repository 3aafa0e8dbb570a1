"""Hold the growth of a call's time against its bound."""

import re
from collections.abc import Iterable
from dataclasses import replace

from grader.checks.cases import CaseCheck
from grader.checks.demands import growth_wording as words
from grader.checks.demands.measuring import Measurement, Measurer, at_size
from grader.checks.expectations import passing, skipped, status_of
from grader.checks.protocol import Judgement
from grader.core.demands import Growth
from grader.core.exercise import Case, Exercise, Trial
from grader.core.observation import Raised, Returned, Run, Skipped, Stopped
from grader.core.phrase import Sentence
from grader.core.result import Diagnosis, Flag, Timings, Verdict
from grader.core.script import Limits, Probe
from grader.core.submission import Place, Submission
from grader.sandbox.sandbox import Sandbox
from grader.values import abridge, show

_SECONDS = 4  # for one call, at least


class _CannotRun(Exception):
    pass


def judge_growth(
    sandbox: Sandbox,
    submission: Submission,
    exercise: Exercise,
    check: CaseCheck,
    case: Case,
    earlier: Judgement,
) -> Judgement:
    if earlier.loading and isinstance(earlier.loading.outcome, Stopped):
        return Judgement((skipped(case, "loading"),))
    if _is_mostly_wrong(exercise, case, earlier.verdicts):
        return Judgement((skipped(case, "wrong"),))
    try:
        return _Timed(sandbox, submission, exercise, check, case).judgement()
    except _CannotRun:
        return Judgement((skipped(case, "loading"),))


def _is_mostly_wrong(exercise: Exercise, case: Case, verdicts: Iterable[Verdict]) -> bool:
    """Such a function is not timed, or one that does nothing would earn points for its speed."""
    named = set(re.findall(r"\w+", case.steps[-1].text))
    timed = {n for each in exercise.functions if named & {*each.spellings} for n in each.spellings}
    others = {
        each.id
        for each in exercise.behaviour.cases
        if any(timed.intersection(re.findall(r"\w+", step.text)) for step in each.steps)
        or not timed
    }
    passes = [each.status == "passed" for each in verdicts if each.id in others]
    return bool(passes) and 2 * sum(passes) <= len(passes)


class _Timed:
    def __init__(
        self, sandbox: Sandbox, code: Submission, exercise: Exercise, check: CaseCheck, case: Case
    ) -> None:
        assert isinstance(case.demand, Growth)
        self._sandbox, self._code, self._check = sandbox, code, check
        self._exercise, self._case, self._growth = exercise, case, case.demand
        seconds = max(_SECONDS, 2 * exercise.limits.time)
        self._limits = replace(exercise.limits, time=seconds, total=20 * seconds)

    def judgement(self) -> Judgement:
        found = Measurer(self._case, self._growth, self._run).measure()
        verdict = replace(passing(self._case), timings=self._timings(found))
        if found.outcome in ("within", "unclear"):
            name = words.A_HIDDEN_CASE() if self._case.hidden else words.CODE(text=self._case.name)
            doubt = Flag(kind="unsure", text=words.UNCLEAR(case=name))
            return Judgement((verdict,), flags=(doubt,) if found.outcome == "unclear" else ())
        if found.failure:
            outcome = found.failure.seen.outcome
            self._sandbox.rule_out_shortage(self._limits, self._exercise.packages, [outcome])
        status = status_of(found.failure) if found.failure else "failed"
        verdict = replace(verdict, status=status, hint=self._case.hint)
        return Judgement((verdict,), diagnoses=(self._diagnosis(found),))

    def _run(
        self, cases: list[Case], probe: Probe = "time", limits: Limits | None = None
    ) -> list[Run]:
        trials, limits = list(map(Trial, cases)), limits or self._limits
        runs = self._check.trace(self._sandbox, self._code, trials, limits, [probe]).runs
        if isinstance(runs[0], Skipped):
            raise _CannotRun
        return runs

    def _timings(self, found: Measurement) -> Timings | None:
        points = sorted(found.seconds.items())
        if is_cut := found.outcome == "endless":
            points.append((found.size, self._limits.time))
        if found.outcome == "fails" or len(points) < 2:
            return None
        growth = self._growth
        return Timings(
            points=tuple(points), at_most=growth.at_most, exponent=growth.exponent, is_cut=is_cut
        )

    def _diagnosis(self, found: Measurement) -> Diagnosis:
        call, size = abridge(" ".join(self._case.steps[-1].text.split()), 70), found.size
        given = "; ".join(self._case.steps[-2].text.split("\n")) if self._case.steps[1:] else ""
        fields: dict[str, object] = {
            "call": call,
            "size": size,
            "input": words.AFTER(given=abridge(given, 200)) if given else words.NOTHING(),
            "allowed": words.ALLOWED[self._growth.exponent](bound=self._growth.at_most),
        }
        if found.outcome == "fails" and found.failure:
            outcome = found.failure.seen.outcome
            id, phrases, places = "fails-when-large", words.FAILS, getattr(outcome, "traceback", ())
            fields["what"] = _what(outcome)
        else:
            # Following the lines may be too slow to get past making a large input.
            id, places = (
                "grows-too-fast",
                self._slowest_line(size) or self._slowest_line(size // 16),
            )
            phrases = words.ENDLESS if found.outcome == "endless" else words.TOO_FAST
            fields["line"] = words.SLOWEST_LINE() if places else words.NOTHING()
            if found.outcome == "beyond":
                times = found.seconds[size] / found.seconds[size // 16]
                fields |= {"small": size // 16, "times": f"{float(f'{times:.2g}'):.0f}"}
            fields["seconds"] = f"{self._limits.time:.0f}"
        title, text = (each(**fields) for each in phrases)
        cases = (self._case.id,)
        return Diagnosis(id=id, title=title, explanation=text, places=places[-1:], cases=cases)

    def _slowest_line(self, size: int) -> tuple[Place, ...]:
        """Of lines that take about as long, the last: in a loop, that one does the work."""
        (run,) = self._run([at_size(self._case, size)], "profile", replace(self._limits, time=2))
        if not isinstance(run, tuple) or len(run) <= len(self._case.steps):
            return ()
        if not (spent := run[-1].spent):
            return tuple(
                Place(file=n.file, line=n.line) for n in getattr(run[-1].outcome, "traceback", ())
            )
        most = max(seconds for _, seconds in spent)
        slow = [place for place, seconds in spent if seconds >= 0.6 * most]
        return (max(slow, key=lambda each: (each.file, each.line)),) if slow else ()


def _what(outcome: Returned | Raised | Stopped) -> Sentence:
    match outcome:
        case Returned(value=value):
            return words.GIVES(value=abridge(show(value), 70))
        case Raised(type="RecursionError"):
            return words.TOO_DEEP()
        case Raised():
            return words.RAISES(error=abridge(f"{outcome.type}: {outcome.message}", 120))
    return words.OUT_OF_MEMORY() if outcome.reason == "memory" else words.IS_STOPPED()
