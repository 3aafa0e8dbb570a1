"""Cases for a class."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from grader.authoring.case_makers.composing import RESULT, Composer, SequenceLine
from grader.authoring.case_makers.members import (
    ALWAYS_ASKED,
    COMPARING,
    Member,
    ReferenceClass,
    classes_in,
)
from grader.authoring.case_makers.protocol import DrawnCase, distinct, with_draws
from grader.authoring.case_makers.recorder import CaseRecorder, Conventions, as_expected, blank_like
from grader.authoring.case_makers.used_members import members_used_by, mentions
from grader.authoring.reference import Steps
from grader.authoring.requirements import allows_any_order
from grader.core.errors import SpecError
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns
from grader.core.observation import Observation, Raised, Returned
from grader.core.spelling import suggest
from grader.loading.inputs import AsSource, Input, arguments
from grader.sandbox.sandbox import Sandbox
from grader.values import abridge
from grader.values.kinds.opaque import Opaque
from grader.values.literal import is_writable

_ROUNDS = 4  # of mending a sequence, by what the reference does with it
_SHORT_TRIES = 60
_ITERABLE = re.compile(r"generator|.*iterator|map|filter|zip|range|reversed|deque|dict_\w+|chain")


class ClassCaseMaker:
    def __init__(
        self,
        recorder: CaseRecorder,
        name: str,
        listed: Mapping[str, bool],
        blank: Case | None = None,
    ) -> None:
        """`listed` has the members in CLASSES, with False for one that is to be left out.

        `blank` has the files, for a spec that has no cases yet.
        """
        self.subject, self.doubts, self._recorder = name, list[str](), recorder
        reference = recorder.reference
        self._path, self._classes = reference.folder / "inputs.py", classes_in(reference.graph)
        if name not in self._classes:
            advice = suggest(name, self._classes) or "take it out"
            raise SpecError(
                f"CLASSES has `{name}`, which your solution lacks; {advice}", self._path
            )
        self._class, self._listed = self._classes[name], listed
        said = reference.statement
        self._unordered = {each for each in self._class.public if allows_any_order(each, said)}
        own = [each.name for each in reference.graph.lineage(self._class.node)]
        unrelated = [n for n, cls in self._classes.items() if n not in own and not cls.node.bases]
        self._asked = members_used_by(reference.asking_code, unrelated)
        self._require_known(each for each, is_drawn in listed.items() if is_drawn)
        groups = [each for each in reference.exercise.behaviour.groups if each.cases]
        texts = {n.name: [reference.code_of(case) for case in n.cases] for n in groups}
        groups = [n for n in groups if mentions(name, "\n".join(texts[n.name]))] or groups
        self._groups = {each.name: self._tested_by(each.name, texts[each.name]) for each in groups}
        self._blank = blank_like(groups[0].cases[0] if groups else blank or Case())
        steps = [step for each in groups for case in each.cases for step in case.steps]
        self._conventions = Conventions.of(steps)

    def draw(self, sandbox: Sandbox) -> list[DrawnCase]:
        self._composer = self._new_composer(sandbox)
        sequences = map(self._composer.sequence, range(self._recorder.count))
        found = self._recorded(sandbox, list(sequences), _ROUNDS)
        working = {line.member for each in found for line in each.recipe}
        self.doubts = [
            f"on every input for `{self.subject}.{each.name}`, the reference crashes"
            for each in self._composer.members
            if found and each.needs and each not in working and self._recorder.count >= _SHORT_TRIES
        ]
        return found

    def leading_up_to_each(self, sandbox: Sandbox) -> Iterator[tuple[Member, list[DrawnCase]]]:
        """Short sequences for each member, which use it last."""
        self._composer = self._new_composer(sandbox)
        for member in (self._composer.constructor, *self._composer.members):
            sequences = [self._composer.leading_up_to(member, n) for n in range(_SHORT_TRIES)]
            found = self._recorded(sandbox, sequences, _ROUNDS)
            yield member, [n for n in found if any(line.member == member for line in n.recipe)]

    def simpler(self, sandbox: Sandbox, than: DrawnCase) -> Iterator[list[DrawnCase]]:
        for way in (self._composer.shorter, self._composer.plainer):
            sequences = {_text_of(each): each for each in way(than.recipe)}
            found = self._recorded(sandbox, list(sequences.values()), 1, than.case.draws)
            yield [each for each in found if each.size < than.size]

    def _tested_by(self, group: str, texts: list[str]) -> set[str]:
        """A group with the name of a member is about that one, whatever else its cases use."""
        name = group.removeprefix(f"{self.subject}.").strip("_")
        return {
            n for n in ("__init__", *self._class.public) if n.strip("_") == name
        } or members_used_by(texts)

    def _require_known(self, members: Iterable[str]) -> None:
        cls = self._class
        known = {*cls.methods, *cls.attributes, "__init__"}
        is_open = cls.node.bases or cls.node.decorator_list  # those may give it more
        for name in (n for n in members if n not in known and not (is_open or n in COMPARING)):
            if not mentions(name, self._recorder.code.text_of(cls.node)):
                advice = suggest(name, known) or "take it out"
                cause = f"CLASSES has `{cls.name}.{name}`, which your solution lacks; {advice}"
                raise SpecError(cause, self._path)

    def _new_composer(self, sandbox: Sandbox) -> Composer:
        cls, strategies = self._class, self._recorder.strategies
        pools = {cls.member("__init__"): [arguments()]}
        pools |= {
            each: [arguments()] for each in self._unlisted(cls) if each.name not in self._listed
        }
        for member in (cls.member(name) for name, is_drawn in self._listed.items() if is_drawn):
            key = "CLASSES", cls.name, member.name
            drawn = strategies.draw(sandbox, key, self._recorder.count)
            pools[member] = [self._fitted(member, each) for each in drawn]
        constructor = cls.member("__init__")
        if not pools[constructor] or len(pools[constructor][0].value) < constructor.needs:
            wanted = f"({', '.join(constructor.parameters)})"
            raise SpecError(
                f"CLASSES needs `__init__` for `{cls.name}`, giving {wanted}", self._path
            )
        pools = {member: pool for member, pool in pools.items() if pool}
        queries = [n for n, pool in pools.items() if n.is_query and not pool[0].value]
        shown = {
            n: (c.variable, [each for each in self._unlisted(c) if each.is_query])
            for n, c in self._classes.items()
        }
        return Composer(cls, pools, shown | {cls.name: (cls.variable, queries)})

    def _fitted(self, member: Member, given: Input) -> Input:
        """A comparison may be given the arguments that make the other object."""
        if member.name in COMPARING and len(given.value) > 1:
            return arguments(AsSource(self.subject, f"{self.subject}({given.text})"))
        return given

    def _unlisted(self, cls: ReferenceClass) -> list[Member]:
        """What needs no strategy, and is asked for by the teacher's own cases or starter."""
        found = (cls.member(name) for name in cls.public)
        asked = (n for n in found if n.name in ALWAYS_ASKED or n.name in self._asked)
        kept = [
            n
            for n in asked
            if n.is_query or n.uses_up or n.name in COMPARING or _only_makes_another(n)
        ]
        is_dataclass = cls.fields and "__eq__" in self._asked and "__eq__" not in cls.methods
        return [*kept, cls.member("__eq__")] if is_dataclass and cls.node.decorator_list else kept

    def _recorded(
        self,
        sandbox: Sandbox,
        sequences: list[list[SequenceLine]],
        rounds: int,
        draws: tuple[float, ...] = (),
    ) -> list[DrawnCase]:
        """A sequence that is not yet fit for a case is mended, and run again."""
        found = []
        for _ in range(rounds):
            runs = self._recorder.seen(sandbox, [self._asking(each, draws) for each in sequences])
            unfit = []
            for lines, (case, seen) in zip(sequences, runs, strict=True):
                mended = self._mended(lines, seen[len(case.steps) - len(lines) :] if seen else ())
                if mended == lines and seen:
                    found.append(self._expecting(lines, case, seen))
                elif mended:
                    unfit.append(mended)
            sequences = unfit
        return distinct(found)

    def _asking(self, lines: list[SequenceLine], draws: tuple[float, ...]) -> Case:
        steps = [
            Step(kind="call" if n.shown and not n.target else "run", text=n.text) for n in lines
        ]
        imports = self._recorder.imports_for(each.text for each in steps)
        return replace(self._blank, steps=(*self._blank.steps, *imports, *steps), draws=draws)

    def _mended(self, lines: list[SequenceLine], seen: Steps) -> list[SequenceLine]:
        """Without what crashes, and with another way to look at what gives no literal."""
        mended: list[SequenceLine] = []
        for line, each in zip(lines, seen, strict=False):
            if isinstance(each.outcome, Returned) and not each.cut:
                is_fit = is_writable(value := each.outcome.value)
                mended += (
                    [self._in_any_order(line, value)]
                    if is_fit
                    else self._looking_closer(line, value)
                )
            elif isinstance(each.outcome, Raised) and self._exception(each.outcome):
                mended.append(line._replace(target="", shown="{}") if line.target else line)
                if line.member.name == "__init__":
                    break
            elif line.member.name == "__init__":
                break
        return mended

    def _in_any_order(self, line: SequenceLine, value: object) -> SequenceLine:
        is_free = line.shown == "{}" and type(value) is list and line.member.name in self._unordered
        return line._replace(shown="sorted({})") if is_free else line

    def _looking_closer(self, line: SequenceLine, value: object) -> list[SequenceLine]:
        """For a result that is no literal: lines that show it through its members or its items."""
        if line.shown == "{}" and isinstance(value, Opaque):
            if value.kind == self.subject and line.goes_on and not line.member.is_static:
                return [
                    line._replace(target=line.owner),
                    *self._composer.queries_of(self.subject, line.owner),
                ]
            if value.kind in self._classes and line.owner != RESULT:
                return [
                    line._replace(target=RESULT),
                    *self._composer.queries_of(value.kind, RESULT),
                ]
            if _ITERABLE.fullmatch(value.kind):
                return [line._replace(shown="list({})")]
        if isinstance(value, list | tuple) and line.shown in ("{}", "list({})"):
            kinds = {getattr(each, "kind", "") for each in value}
            if len(kinds) == 1 and kinds <= self._classes.keys():
                queries = ", ".join(
                    each.text for each in self._composer.queries_of(kinds.pop(), "each")[:3]
                )
                items = f"({queries})" if ", " in queries else queries
                return [
                    line._replace(shown=f"[{items} for each in {{}}]" if queries else "len({})")
                ]
        # At a prompt, a bare call would show the value that nobody can write down.
        is_idle = line.member.is_query and not line.member.may_change
        return [] if is_idle else [line._replace(target="_")]

    def _exception(self, raised: Raised) -> Raises | None:
        return self._recorder.exception(raised, self._conventions)

    def _expecting(self, lines: list[SequenceLine], case: Case, seen: Steps) -> DrawnCase:
        start, call = len(case.steps) - len(lines), _text_of(lines)
        steps = map(self._checked, lines, case.steps[start:], seen[start:])
        name = abridge(_text_of([n for n in lines[1:] if not n.member.is_query] or lines), 70)
        case = replace(case, name=name, steps=(*case.steps[:start], *steps))
        group = self._group_for(refusing(lines, case) or [each.member for each in lines])
        return DrawnCase(self.subject, with_draws(call, case), case, group, lines)

    def _checked(self, line: SequenceLine, step: Step, seen: Observation) -> Step:
        """The step, expecting what the reference did."""
        conventions = self._conventions
        if isinstance(seen.outcome, Raised):
            return replace(step, expects=self._exception(seen.outcome))
        if isinstance(seen.outcome, Returned) and step.kind == "call":
            value = as_expected(seen.outcome.value)
            step = replace(step, expects=Returns(value=value, tolerance=conventions.tolerance))
        if conventions.checks_output or (not self._groups and line.member.prints):
            is_telling = seen.output or line.member.prints
            prints = seen.output if is_telling else None
            return replace(step, prints=prints, matching=conventions.matching)
        return step

    def _group_for(self, members: Sequence[Member]) -> str:
        """The group to add a sequence to: one that tests the most rarely tested of these."""
        doing_last = sorted(members, key=lambda each: not each.is_query)
        names = dict.fromkeys(each.name for each in reversed(doing_last))
        used = [name for name in names if name != "__init__"] or names
        testing = ([n for n, members in self._groups.items() if name in members] for name in used)
        groups = min(filter(None, testing), key=len, default=list(self._groups) or [self.subject])
        return min(groups, key=lambda each: len(self._groups.get(each, ())))


def refusing(lines: Sequence[SequenceLine], case: Case) -> list[Member]:
    """The member of each line that is expected to raise."""
    pairs = zip(lines, case.steps[len(case.steps) - len(lines) :], strict=True)
    return [line.member for line, step in pairs if isinstance(step.expects, Raises)]


def _only_makes_another(member: Member) -> bool:
    return member.makes_another and not member.needs


def _text_of(lines: Iterable[SequenceLine]) -> str:
    return "; ".join(each.text for each in lines)
