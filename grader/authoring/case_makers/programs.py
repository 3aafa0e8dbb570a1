"""Cases for the program."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.authoring.case_makers.protocol import DrawnCase, distinct, with_draws
from grader.authoring.case_makers.recorder import CaseRecorder, blank_like
from grader.authoring.reference import Reference
from grader.checks.printed_prompts import PrintedPrompts
from grader.core.errors import SpecError
from grader.core.exercise import Step
from grader.core.observation import Observation, Returned
from grader.formats.spec.cases import spelled_out, with_reads
from grader.formats.spec.dialogue import as_written, turns_of
from grader.loading.inputs import STDIN, Input, names_file
from grader.sandbox.sandbox import Sandbox

_FEW_LINES, _FEW_CHARACTERS = 16, 16


class ProgramCaseMaker:
    """Each case is like the teacher's first: a dialogue if that is one, and with its arguments."""

    def __init__(self, recorder: CaseRecorder, *, draws_input: bool = True) -> None:
        """Without `draws_input`, only its files are drawn."""
        self.subject, self.doubts, self._recorder = "", list[str](), recorder
        self._draws_input = draws_input
        self._prompts = PrintedPrompts(recorder.reference.exercise, recorder.reference.solution)
        uses = [
            (group.name, case, step)
            for group in recorder.reference.exercise.behaviour.groups
            for case in group.cases
            for step in case.steps
            if step.kind == "program"
        ]
        path = recorder.reference.folder / "inputs.py"
        if not uses:
            cause = "it has STDIN, but no case runs the program; add one with `stdin` or `dialogue`"
            raise SpecError(cause, path)
        if any(step.checkers or step.figure for _, _, step in uses):
            raise SpecError("the program has a checker or a figure; take STDIN out", path)
        uses.sort(key=lambda n: (n[1].hidden, not n[2].stdin, bool(n[2].exit_code), not n[1].reads))
        self._group, case, self._model = uses[0]
        self._blank = blank_like(replace(case, steps=case.steps[: case.steps.index(self._model)]))
        self._naming = _naming(recorder.reference, self._model, with_input=not draws_input)
        failing = ((group, step) for group, _, step in uses if step.exit_code)
        self._group_of_errors, self._error = next(failing, (self._group, self._model))
        self._takes_any_status = any(step.exit_code == "nonzero" for _, _, step in uses)

    def draw(self, sandbox: Sandbox) -> list[DrawnCase]:
        strategies = self._recorder.strategies
        inputs = strategies.draw(sandbox, STDIN, self._recorder.count, self._naming)
        return self.recorded(sandbox, self._recorder.repeated(inputs))

    def simpler(self, sandbox: Sandbox, than: DrawnCase) -> Iterator[list[DrawnCase]]:
        typed, offered = than.case.steps[-1].text, than.recipe.text
        if typed.count("\n") <= _FEW_LINES < offered.count("\n"):
            return  # it is short enough, and shrinking what was not read takes many seconds
        if len(typed) <= _FEW_CHARACTERS and not than.case.reads:
            return
        strategies = self._recorder.strategies
        inputs = strategies.simpler(sandbox, STDIN, self._recorder.count, than.recipe, self._naming)
        yield self.recorded(sandbox, inputs, than.case.draws)

    def recorded(
        self, sandbox: Sandbox, inputs: Sequence[Input], draws: tuple[float, ...] = ()
    ) -> list[DrawnCase]:
        launch = replace(self._model.launch, echoes="typed")
        if not self._draws_input:
            inputs = [each._replace(text=self._model.text) for each in inputs]
        cases, found = [], []
        for each in inputs:
            steps = (*self._blank.steps, replace(self._model, text=each.text, launch=launch))
            cases.append(replace(self._blank, steps=steps, draws=draws, reads=each.reads))
        for given, (case, seen) in zip(inputs, self._recorder.seen(sandbox, cases), strict=True):
            is_whole = seen and len(seen) == len(case.steps) and not seen[-1].cut
            if seen and is_whole and (step := self._expecting(given.text, seen[-1])):
                name = with_reads(spelled_out(step), case.reads)
                case = replace(case, name=name, steps=(*case.steps[:-1], step))
                group = self._group_of_errors if step.exit_code else self._group
                found.append(DrawnCase("", with_draws(case.name, case), case, group, given))
        return distinct(found)

    def _expecting(self, offered: str, seen: Observation) -> Step | None:
        """Without the input that the reference did not read."""
        if not isinstance(seen.outcome, Returned) or not isinstance(seen.outcome.value, int | None):
            return None
        model, status = self._model, seen.outcome.value or 0
        if status and self._error.prints is None and not self._error.dialogue:
            # The teacher's own case leaves the words of a refusal free.
            model = replace(model, prints=None, dialogue=(), texts=())
        turns, written = tuple(seen.on_screen), [seen.text(n.channel) for n in model.texts]
        typed = "".join(turns[1::2])
        is_free = model.matching.skips_prompts and typed and not model.dialogue
        output = self._prompts.without_questions(seen) if is_free else seen.output
        if None in written or (model.dialogue and turns_of(as_written(turns)) != turns):
            return None
        return replace(
            model,
            text=typed if (typed and offered.startswith(typed)) or model.dialogue else offered,
            expects=None,
            dialogue=turns if model.dialogue else (),
            prints=None if model.prints is None else output,
            texts=tuple(
                replace(n, text=t or "") for n, t in zip(model.texts, written, strict=True)
            ),
            exit_code="nonzero" if status and self._takes_any_status else status,
        )


def program_reads_any(reference: Reference, files: Sequence[str]) -> bool:
    """Whether the cases run a program that opens one of these, and can be drawn for."""
    cases = reference.exercise.behaviour.cases
    runs = [step for case in cases for step in case.steps if step.kind == "program"]
    naming = " ".join(_naming(reference, each, with_input=True) for each in runs)
    is_plain = not any(each.checkers or each.figure for each in runs)
    return is_plain and any(names_file(naming, each) for each in files)


def _naming(reference: Reference, run: Step, *, with_input: bool) -> str:
    """All that may name a file which this run opens."""
    code = (each.text for each in reference.solution.sources)
    return " ".join((*code, *run.launch.arguments, run.text if with_input else ""))
