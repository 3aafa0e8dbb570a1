"""Sort all that is wrong into findings, one for each mistake, the one to start with first."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from grader.core.ids import group_of
from grader.core.observation import Observation, Raised, Returned, SyntaxProblem
from grader.core.phrase import Sentence
from grader.core.replay import Clue, Replay
from grader.core.result import Diagnosis, GroupResult, Role, Verdict, View
from grader.core.submission import Place
from grader.report import wording
from grader.report.display import where


class Finding(NamedTuple):
    id: str  # of its diagnosis, or else of how the failure shows
    role: Role
    title: Sentence
    paragraphs: tuple[Sentence, ...]
    places: tuple[Place, ...] = ()
    groups: tuple[GroupResult, ...] = ()
    cases: tuple[Verdict, ...] = ()  # the smallest first
    replay: Replay | None = None  # of the first case
    syntax_problem: SyntaxProblem | None = None
    loading: Observation | None = None
    verdict: Verdict | None = None  # if it is about a case that has no failure to show

    @property
    def hint(self) -> str:
        """The teacher's, apart from those that go with its examples."""
        return (self.verdict and self.verdict.hint) or "".join(n.hint for n in self.groups[:1])

    def values_at(self, place: Place) -> Sentence | None:
        clues = self.replay.clues if self.replay else ()
        return next((each.text for each in clues if _has_line([place], each.place)), None)

    def trail(self, shown: Collection[Place]) -> list[Clue]:
        """The lines that led to the failure, apart from those that are shown already."""
        return (
            [n for n in self.replay.clues if not _has_line(shown, n.place)] if self.replay else []
        )

    def for_case(self, case: Verdict) -> "Finding":
        """The finding as it is told beside one of its cases. Only the first has its values."""
        if case is self.cases[0]:
            return self._replace(cases=(case,))
        if self.role == "symptom":
            title = _how_it_fails(case, wording.YOUR_CODE())
            places = getattr(case.failure and case.failure.seen.outcome, "traceback", ())[-1:]
            return Finding(self.id, self.role, title, (), places, self.groups, (case,))
        said_of = wording.SAID_OF(name=self.cases[0].name)
        return self._replace(cases=(case,), replay=None, paragraphs=(said_of, *self.paragraphs))


def _how_it_fails(case: Verdict, who: Sentence) -> Sentence:
    failure = case.failure
    if failure and failure.is_own_assertion:
        return wording.UNEXPLAINED["failed"](who=who)
    if failure and not failure.test and case.status == "error":
        error = failure.seen.outcome
        if isinstance(error, Raised) and not error.traceback:  # no line of the student's raised it
            return wording.STEP_STOPS()
    return wording.UNEXPLAINED[case.status](who=who)


def _has_line(places: Collection[Place], place: Place) -> bool:
    return any((each.file, each.line) == (place.file, place.line) for each in places)


def findings(result: View) -> list[Finding]:
    about_file = [each for each in result.diagnoses if not each.cases]
    if problem := result.syntax_problem:
        bare = Finding("syntax-error", "cause", wording.SYNTAX_TITLE(), ())
        bare = _of(about_file[0]) if about_file else bare
        text = (*bare.paragraphs, wording.SYNTAX_TEXT())
        return [bare._replace(paragraphs=text, places=(problem.place,), syntax_problem=problem)]
    if about_file and not result.stopped_loading:  # it is empty, and all else follows from that
        failing = tuple(group for group in result.groups if not group.correct)
        cases = [case for case in result.cases if case.failure]
        return [_with_cases(_of(about_file[0]), cases, result)._replace(groups=failing)]
    about_cases = [_with_cell(each, result) for each in _about_cases(result)]
    if place := unreadable_helper(result):
        about_cases = [each for each in about_cases if not _follows_from(place, each)]
    return [*_about_file(result, about_file), *about_cases]


def _follows_from(unreadable: Place, finding: Finding) -> bool:
    """It only says again that this file can't be used."""
    is_not_reached = (finding.id, finding.role) == ("missing-function", "consequence")
    return is_not_reached or (finding.role == "symptom" and _has_line(finding.places, unreadable))


def _with_cell(finding: Finding, result: View) -> Finding:
    """What stopped the cell is the mistake to show."""
    in_program = [n for case in finding.cases[:1] if case.failure for n in case.failure.seen.cells]
    for cell in in_program + result.stopped_cells if finding.id == "cell-stops" else ():
        if cell.stop and _has_line(cell.stop.traceback[:1], finding.places[-1]):
            return finding._replace(loading=replace(cell.seen, output="", error_output=""))
    return finding


def _of(diagnosis: Diagnosis) -> Finding:
    text = (diagnosis.explanation,)
    return Finding(diagnosis.id, diagnosis.role, diagnosis.title, text, diagnosis.places)


def _about_file(result: View, diagnoses: list[Diagnosis]) -> Iterator[Finding]:
    if result.violations:
        rules = ", ".join(dict.fromkeys(each.rule for each in result.violations))
        title = wording.FORBIDDEN_TITLE(rules=wording.CODE(text=rules))
        places = tuple(dict.fromkeys(each.place for each in result.violations))
        yield Finding("forbidden", "cause", title, (wording.FORBIDDEN_TEXT(),), places)
    if not result.loading or isinstance(result.loading.outcome, Returned):
        return
    if place := unreadable_helper(result):
        title = wording.UNREADABLE_HELPER(file=place.file)
        found = Finding("syntax-error", "cause", title, (wording.HELPER_TEXT(),), (place,))
        if diagnoses and result.too_new:
            found = _of(diagnoses[0])._replace(
                paragraphs=(diagnoses[0].explanation, *found.paragraphs)
            )
    else:
        places = result.loading.outcome.traceback[:1]
        found = Finding("stops-loading", "symptom", wording.LOADING_TITLE(), (), places)
        found = _of(diagnoses[0]) if diagnoses else found
        is_import = "ImportError" in getattr(result.loading.outcome, "classes", ())
        # A main guard is no cure for either.
        is_definition = any(result.submission.line(n).startswith(("@", "class ")) for n in places)
        about = wording.IMPORT_TEXT() if is_import or is_definition else wording.LOADING_TEXT()
        found = found._replace(paragraphs=(*found.paragraphs, about))
    yield found._replace(loading=result.loading)


def unreadable_helper(result: View) -> Place | None:
    """Where another file than the main one has a syntax error."""
    match result.loading and result.loading.outcome:
        case Raised(classes=classes, traceback=[*_, last]) if "SyntaxError" in classes:
            return last if last.file != result.submission.main.file else None
    return None


def _about_cases(result: View) -> list[Finding]:
    unclaimed = {case.id: _without_unrelated_hint(case) for case in result.cases if case.failure}

    def claim(ids: Collection[str]) -> list[Verdict]:
        return [unclaimed.pop(id) for id in ids if id in unclaimed]

    found: list[Finding] = []
    for diagnosis in (each for each in result.diagnoses if each.role != "pattern"):
        if cases := claim(diagnosis.cases):
            found.append(_with_cases(_of(diagnosis), cases, result, diagnosis.cases[:1]))
        elif diagnosis.cases:
            found = [_with_related(each, diagnosis, result) for each in found]
    rest = [each.cases for each in result.replays]
    rest += (tuple(case.id for case in group.cases) for group in result.groups)
    found += (_unexplained(cases, result) for cases in map(claim, rest) if cases)

    def rank(finding: Finding) -> tuple[bool, int]:
        position = result.replays.index(finding.replay) if finding.replay else len(result.replays)
        return finding.role == "consequence", position

    others = [each for group in result.groups for each in _without_example(group, result)]
    others.sort(key=lambda each: (each.role == "advice", each.role == "consequence"))
    return [*_joined(sorted(found, key=rank)), *others]


def _joined(found: list[Finding]) -> list[Finding]:
    """Merges each finding that repeats an earlier one into that."""
    kept: list[Finding] = []
    for finding in found:
        at = next((at for at, each in enumerate(kept) if _repeats(finding, each)), None)
        if at is None:
            kept.append(finding)
        else:
            groups = {each.id: each for each in kept[at].groups + finding.groups}.values()
            kept[at] = kept[at]._replace(cases=kept[at].cases + finding.cases, groups=(*groups,))
    return kept


def _repeats(later: Finding, earlier: Finding) -> bool:
    """A symptom on a line that is shown already, or one that its function has had already."""
    if later.role == "cause" or not later.places:
        return False
    one, other = (each.replay and each.replay.function for each in (later, earlier))
    is_alike = (
        bool(one) and (one, later.id) == (other, earlier.id) and "unexplained" not in later.id
    )
    return is_alike or _has_line(earlier.places, later.places[0])


def _without_unrelated_hint(verdict: Verdict) -> Verdict:
    """Drops the teacher's hint after a NameError or ImportError, which it is not about."""
    assert verdict.failure
    outcome, expected = verdict.failure.seen.outcome, verdict.failure.step.expects
    classes = set(outcome.classes) if isinstance(outcome, Raised) else set()
    if classes & {"NameError", "ImportError"} and getattr(expected, "type", None) not in classes:
        return replace(verdict, hint="")
    return verdict


def _with_cases(
    finding: Finding, cases: list[Verdict], result: View, example: tuple[str, ...] = ()
) -> Finding:
    """The one that is replayed comes first, or else the `example` that the words are about."""
    ids = {case.id for case in cases}
    replay = next((each for each in result.replays if each.cases[0] in ids), None)
    position = {id: index for index, id in enumerate(replay.cases if replay else example)}

    def rank(case: Verdict) -> tuple[int, bool, int]:
        size = case.failure.size if case.failure else 0
        return position.get(case.id, len(position)), case.hidden, size

    cases = sorted(cases, key=rank)
    by_id = {group.id: group for group in result.groups}
    text = (*finding.paragraphs, *(each.explanation for each in _patterns(cases, result)))
    return finding._replace(
        paragraphs=(*text, wording.SYMPTOM()) if finding.role == "symptom" else text,
        groups=tuple(by_id[id] for id in dict.fromkeys(group_of(case.id) for case in cases)),
        cases=tuple(cases),
        replay=replay,
    )


def _patterns(cases: list[Verdict], result: View) -> list[Diagnosis]:
    ids = {case.id for case in cases}
    return [each for each in result.diagnoses if each.role == "pattern" and set(each.cases) == ids]


def _with_related(finding: Finding, diagnosis: Diagnosis, result: View) -> Finding:
    """More about the same cases: how the mistake shows, or a second one on another line."""
    if finding.role != "cause":
        return finding
    if diagnosis.role == "symptom" and finding.cases[0].id in diagnosis.cases:
        shows = wording.SHOWS_AS(text=diagnosis.title)
        for place in diagnosis.places[:1]:
            if not _has_line(finding.places[:1], place):
                phrase = wording.SHOWS_IN if result.submission.in_cell(place) else wording.SHOWS_AT
                shows = phrase(text=diagnosis.title, where=where(place, result))
        return finding._replace(paragraphs=(*finding.paragraphs, shows))
    is_second = diagnosis.role == "cause" and set(diagnosis.places[:1]).isdisjoint(finding.places)
    if not (is_second and any(case.id == diagnosis.cases[0] for case in finding.cases)):
        return finding
    return finding._replace(
        paragraphs=(*finding.paragraphs, wording.ALSO(text=diagnosis.explanation)),
        places=tuple(dict.fromkeys(finding.places + diagnosis.places)),
    )


def _unexplained(cases: list[Verdict], result: View) -> Finding:
    finding = _with_cases(Finding("", "symptom", wording.YOUR_CODE(), ()), cases, result)
    smallest, replay = finding.cases[0], finding.replay
    who = wording.CODE(text=replay.function) if replay and replay.function else wording.YOUR_CODE()
    places = getattr(smallest.failure and smallest.failure.seen.outcome, "traceback", ())[-1:]
    finding = finding._replace(
        id=f"unexplained-{'failure' if smallest.status == 'failed' else smallest.status}",
        title=_how_it_fails(smallest, who),
        places=(replay and replay.places) or places,
    )
    for pattern in _patterns(cases, result):
        return finding._replace(id=pattern.id, role="pattern", title=pattern.title)
    return finding


def _without_example(group: GroupResult, result: View) -> Iterator[Finding]:
    """What a check said itself. Or else why a group is not right, though no case can be shown."""
    bare = {case.id: case for case in group.cases if not case.failure}
    own = [each for each in result.diagnoses if each.cases and each.cases[0] in bare]
    yield from (_of(each)._replace(groups=(group,), verdict=bare[each.cases[0]]) for each in own)
    if group.correct or group.is_undecided or len(bare) < len(group.cases):
        return
    skips = [case.skipped.reason for case in group.cases if case.skipped and not case.is_unchecked]
    explained = {id for each in own for id in each.cases}
    if any(n.status not in ("passed", "skipped") for n in group.cases if n.id not in explained):
        title = wording.HIDDEN_TITLE(group=group.name)
        yield Finding("hidden-tests", "symptom", title, (wording.HIDDEN_TEXT(),), groups=(group,))
    elif not (own or (skips[0] == "loading" and result.stopped_loading)):
        title = wording.SKIPPED_TITLE(group=group.name)
        text = wording.SKIPPED_TEXT(why=wording.SKIPS[skips[0]]())
        yield Finding("not-tested", "consequence", title, (text,), groups=(group,))
