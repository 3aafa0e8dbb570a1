"""Find the submissions that pass the cases, and still differ from the reference."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.generate import require_passing, require_steady, with_inputs
from grader.authoring.reasons import happened
from grader.authoring.reference import Reference
from grader.authoring.search import Effort, Search
from grader.checks.expectations import find_mismatch
from grader.core.assignment import Part, Work
from grader.core.course_folders import HUNTED_SPEC
from grader.core.errors import SandboxError, SpecError, SubmissionError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text, write_text
from grader.core.submission import Submission
from grader.course.identity.roster_index import RosterIndex
from grader.course.intake.download import take_in
from grader.course.participants import Participant, labelled
from grader.course.records import HandIn, Student
from grader.formats.assignments import alone
from grader.formats.spec.writer import case_as_yaml, groups_as_yaml
from grader.formats.submission.choice import choose
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.worker_process import WorkerFailure
from grader.sandbox.workers import in_parallel

FORMAT = 1


class Exposed(NamedTuple):
    student: str
    submission: Submission
    drawn: DrawnCase
    fault: str  # what it gave instead


class Hunt(NamedTuple):
    search: Search
    total: int
    passing: int
    unreadable: list[str]
    exposed: list[Exposed]

    def by_counterexample(self) -> list[list[Exposed]]:
        """The largest group first."""
        groups: dict[str, list[Exposed]] = {}
        for each in self.exposed:
            groups.setdefault(each.drawn.call, []).append(each)
        return sorted(groups.values(), key=lambda group: (-len(group), group[0].drawn.size))


def hunt(
    sandbox: Sandbox,
    reference: Reference,
    sources: Sequence[Path],
    effort: Effort,
    progress: Callable[[int, int], None],
) -> Hunt:
    exercise = reference.exercise
    hand_ins = _last_attempts(sources, exercise)
    require_passing(sandbox, reference)
    search = Search(with_inputs(sandbox, reference), sandbox, effort)
    require_steady(search, reference)
    if not search.drawn_cases:
        cause = "nothing can be tried: on every input, the reference crashes or gives no literal"
        raise SpecError(cause, reference.folder / "inputs.py")
    unreadable: list[str] = []

    def tasks() -> Iterator[tuple[int, Submission]]:
        for position, each in enumerate(hand_ins):
            try:
                yield position, choose(each.files, exercise)
            except SubmissionError:
                unreadable.append(each.student.name)

    passing, exposed = 0, {}
    examine = partial(_examine, reference, search)
    with closing(in_parallel(examine, tasks(), effort.jobs)) as answers:
        for done, ((position, submission), answer) in enumerate(answers, 1):
            if isinstance(answer, WorkerFailure):
                raise SandboxError(answer.cause)
            passes, drawn, fault = answer
            passing += passes
            if drawn:
                name = hand_ins[position].student.name
                exposed[position] = Exposed(name, submission, drawn, fault)
            progress(done, len(hand_ins))
    return Hunt(search, len(hand_ins), passing, unreadable, [exposed[n] for n in sorted(exposed)])


def _last_attempts(sources: Sequence[Path], exercise: Exercise) -> list[HandIn]:
    """In order of name, and with names that tell namesakes apart."""
    work = Work(alone(exercise), (Part(exercise, ""),))
    downloads = take_in(sources, work, (), RosterIndex()).downloads
    found = [("" if h.student.platform else d.source, h) for d in downloads for h in d.hand_ins]
    last = {
        (source, each.student): each for source, each in sorted(found, key=lambda f: f[1].submitted)
    }
    hand_ins = list(last.values())
    students = (
        Participant(n, each.student.name, each.student.platform_id)
        for n, each in enumerate(hand_ins)
    )
    return [hand_ins[who.id]._replace(student=Student(who.label)) for who in labelled(students)]


def _examine(
    reference: Reference, search: Search, sandbox: Sandbox, task: tuple[int, Submission]
) -> tuple[bool, DrawnCase | None, str]:
    passes = reference.grader.judge(sandbox, code := task[1]).correct
    if not (passes and (drawn := search.difference(sandbox, code))):
        return passes, None, ""
    (seen,) = reference.run(sandbox, [drawn.case], code)
    wrong = (n for n in zip(drawn.case.steps, seen or (), strict=False) if find_mismatch(*n))
    return passes, drawn, next((happened(*each) for each in wrong), "it takes long")


def as_json(found: Hunt) -> str:
    exposed = [
        {
            "submission": each.submission.main.file,
            "call": each.drawn.call,
            "student": each.student,
            "group": each.drawn.group,
            "case": case_as_yaml(each.drawn.case),
        }
        for each in found.exposed
    ]
    return json.dumps({"format": FORMAT, "exposed": exposed}, indent=2) + "\n"


def add_cases(sandbox: Sandbox, found: Hunt, reference: Reference, jobs: int) -> tuple[Path, int]:
    """Each hunt appends its groups, so earlier cases and any comments on them stay."""
    path = reference.folder / HUNTED_SPEC
    drawn_cases = found.search.fewest(
        sandbox, [(each.submission, each.drawn) for each in found.exposed], jobs
    )
    start = "# `grader hunt --add` appends to this file. These cases are hidden.\ngroups:"
    text = read_text(path, 2 * MIB, SpecError).rstrip("\n") if path.exists() else start
    cases = [(each.group, each.case) for each in drawn_cases]
    groups = groups_as_yaml(cases, reference.exercise.groups)
    write_text(path, f"{text}\n{groups}")
    return path, len(drawn_cases)
