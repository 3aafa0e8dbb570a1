"""What every kind of check does. It gives verdicts, and leaves the points to `scoring`."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from grader.core.observation import Observation, SyntaxProblem
from grader.core.phrase import Sentence
from grader.core.result import Diagnosis, Flag, Verdict, Violation
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox

ReadReference = Callable[[], Submission | None]  # the teacher's solution, if it is at hand


class Judgement(NamedTuple):
    verdicts: tuple[Verdict, ...] = ()  # each id tells its group
    violations: tuple[Violation, ...] = ()
    loading: Observation | None = None
    syntax_problem: SyntaxProblem | None = None
    flags: tuple[Flag, ...] = ()
    absent: tuple[str, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()  # that only the check itself can give
    notes: tuple[Sentence, ...] = ()

    def joined(self, other: "Judgement") -> "Judgement":
        return Judgement(
            self.verdicts + other.verdicts,
            self.violations + other.violations,
            self.loading or other.loading,
            self.syntax_problem or other.syntax_problem,
            self.flags + other.flags,
            self.absent + other.absent,
            self.diagnoses + other.diagnoses,
            self.notes + other.notes,
        )


class Check(Protocol):
    """It is made once for an exercise, and keeps nothing of the submissions that it judges."""

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement: ...
