"""Grade a class, from the download to the output folder."""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.errors import CheckerError, GraderError, SandboxError, UsageError
from grader.core.observation import Isolation
from grader.core.phrase import Sentence
from grader.core.points import rounded
from grader.course import wording
from grader.course.identity.admission import Admission, keep_moved_times
from grader.course.identity.enrolment import enrol
from grader.course.identity.roster import Roster, read_roster
from grader.course.identity.roster_index import RosterIndex
from grader.course.intake.download import Intake, take_in
from grader.course.outline import outline_of
from grader.course.outputs import class_files, doubts
from grader.course.outputs.mistakes import common_mistakes, stored_occurrences
from grader.course.outputs.output_folder import Outputs, output_folder
from grader.course.outputs.rows import Rows, columns_of
from grader.course.participants import Class, Participant, class_of
from grader.course.records import Cohort, Row
from grader.course.running import fingerprints
from grader.course.running.regrading import Regrading
from grader.course.spec_edits import spec_digests
from grader.course.standings import Standing, earlier_names, standings
from grader.course.store import assignments, bank, history, people, results, runs
from grader.course.store.database import Store, open_store, own_files, transaction
from grader.course.uploads.platform_grades import UploadSettings
from grader.course.uploads.upload import Uploads

_RESERVED_ON_WINDOWS = r"(?i)(con|prn|aux|nul|com\d|lpt\d)"


class Settings(NamedTuple):
    call: runs.Call
    out: Path
    store: Path
    jobs: int
    isolation: Isolation
    roster: Path | None = None
    html: bool = True
    afresh: bool = False
    out_of: float | None = None
    replaces_grades: bool = False


class Move(NamedTuple):
    label: str
    before: float | None
    after: float | None


class ClassRun(NamedTuple):
    cohort: Cohort
    moves: list[Move] | None  # None the first time
    is_outdated: bool  # a mark was made while it ran


def grade_class(
    work: Work, sources: Sequence[Path], settings: Settings, progress: Callable[[int, int], None]
) -> ClassRun:
    assignment, name = work.assignment, work.assignment.name
    roster = read_roster(settings.roster, assignment) if settings.roster else None
    intake = _take_in(work, sources, roster, settings)
    with (
        output_folder(settings.out, class_files.NAMES) as outputs,
        open_store(settings.store, create=bool(sources or roster)) as store,
    ):
        with transaction(store):
            if not (assignment.is_public or (assignment.is_bare and sources)):
                _require_hidden_cases(work, runs.last(store, name))
            renamed = [wording.RENAMED(old=each) for each in earlier_names(store, assignment)]
            persons = people.persons(store)
            present, stale = _admit(store, work, roster, intake)
            if not (present.participants or present.nobodys):
                advice = renamed[0].text("en") if renamed else "name a download or a folder"
                raise UsageError(f"nothing is stored for `{name}`; {advice}")
            stems = _file_names(present.participants)
            reports = {id: f"reports/{stem}.html" for id, stem in stems.items() if settings.html}
            outputs.reserve(reports.values())
            worksheet = assignments.worksheet(store, name)
            out_of = _out_of(store, name, roster, settings)
            changes, specs = last_changes(store), spec_digests(store, work, settings.call.name)
        prints = fingerprints.of_work(work, settings.isolation)
        regrading = Regrading(store, work, outputs, prints, afresh=settings.afresh)
        graded = regrading.run(present.participants, reports, settings.jobs, progress)
        outline = outline_of(work)
        rows = list(map(Rows(outline, present.participants, stale).of, graded))
        _keep_earlier_grades(settings.out, rows)
        sent = results.uploaded(store, name)
        terms = UploadSettings(assignment, worksheet, out_of, sent, settings.replaces_grades)
        uploads = Uploads(rows, terms, with_feedback=settings.html)
        rows = uploads.flagged(rows)
        cohort = Cohort(
            assignment=assignment,
            columns=columns_of(outline),
            rows=rows,
            mistakes=common_mistakes(work, rows, partial(stored_occurrences, store)),
            unused=[*intake.unused, *_set_aside(present)],
            unguarded=settings.isolation.missing,
            files=(*class_files.NAMES, *uploads.names),
            warnings=(
                *_about_roster(roster, rows),
                *doubts.about(assignment, graded),
                *doubts.about_downloads((each.source for each in intake.downloads), graded),
                *doubts.about_numbers(persons, present.participants if roster else ()),
                *doubts.about_namesakes(persons, present.participants),
                *doubts.about_resit(assignment, assignments.stored(store)),
                *renamed,
            ),
            steps=uploads.steps,
        )
        class_files.write(
            store, work, cohort, uploads, outputs, stems, (prints, settings.call.for_excel)
        )
        with transaction(store):
            regrading.save(graded)
            results.save_uploaded(store, name, uploads.sent)
        outputs.publish()
        with transaction(store):
            earlier = None if sources else runs.last(store, name)
            unused = earlier.unused if earlier else tuple(intake.unused)
            settled = _in_any_order(present.participants, graded)
            run = runs.LastRun(settings.call, outline.parts, unused, settled, changes, specs)
            runs.save(store, name, run)
            return ClassRun(
                cohort, _moves(store, name, rows, persons), last_changes(store) != changes
            )


def grade_what_changed(work: Work, path: Path, isolation: Isolation, jobs: int) -> None:
    """Only those who have no results, as after a word on whose a hand-in is. It writes no file."""
    with open_store(path) as store:
        with transaction(store, writes=False):
            everyone = standings(
                store, work.assignment, class_of(store, work.assignment).participants
            )
        prints = fingerprints.of_work(work, isolation)
        regrading = Regrading(store, work, Outputs(path.parent), prints, afresh=False)
        waiting = [each.who for each in everyone if not each.is_current]
        graded = regrading.run(waiting, {}, jobs, lambda done, total: None)
        with transaction(store):
            regrading.save(graded)
            if last := runs.last(store, work.assignment.name):  # an exercise may have been added
                parts = {n.exercise.name: n for n in (*outline_of(work).parts, *last.outline)}
                runs.save(store, work.assignment.name, last._replace(outline=(*parts.values(),)))
        for each in graded:
            if faults := [own.notes[-1] for own in each.outcomes if own.state == "fault"]:
                raise error_of(faults[0])


def last_changes(store: Store) -> tuple[int, int]:
    return history.last_id(store), bank.last_id(store)


def _require_hidden_cases(work: Work, last: runs.LastRun | None) -> None:
    """A course that was copied without the teacher's half would pass wrong solutions."""
    had = {e.name for e, _ in (last.outline if last else ()) if any(n.hidden for n in e.cases)}
    for each in work.exercises:
        if each.name in had and not each.reference:
            raise UsageError(
                f"`{each.name}` was last graded with hidden cases, and its reference folder is not "
                "there now. Put it back or give --reference; --public grades without them"
            )


def _set_aside(present: Class) -> list[str]:
    """By their names, or by that of their download if nothing in it counts."""
    sources = {each.source for who in present.participants for each in who.hand_ins}
    in_whole = Counter(each.source for each in present.nobodys if each.source not in sources)
    names = (
        Path(n.source).name if in_whole[n.source] > 1 else n.sender.name for n in present.nobodys
    )
    return list(dict.fromkeys(names))


def _in_any_order(participants: list[Participant], graded: list[Standing]) -> tuple[str, ...]:
    pairs = zip(participants, graded, strict=True)
    return tuple(who.inputs for who, now in pairs if now.who.is_order_known > who.is_order_known)


def _take_in(
    work: Work, sources: Sequence[Path], roster: Roster | None, settings: Settings
) -> Intake:
    entries = roster.entries if roster else []
    if sources and not (roster or work.assignment.is_bare) and settings.store.exists():
        with open_store(settings.store) as store:
            entries = list(people.entries(store).values())
    skip = {settings.out.resolve(), *own_files(settings.store)}
    return take_in(sources, work, skip, RosterIndex(entries))


def _admit(
    store: Store, work: Work, roster: Roster | None, intake: Intake
) -> tuple[Class, list[int]]:
    assignment = work.assignment
    assignments.save(store, assignment)
    # For a single exercise, a run with sources holds those and its own roster, and nothing else.
    is_apart = assignment.is_bare and bool(intake.downloads)
    if is_apart:
        assignments.save_worksheet(store, assignment.name, None)
        assignments.save_out_of(store, assignment.name, None)
    if not assignment.is_bare:
        keep_moved_times(store, assignment.name)
    run = assignments.next_run(store, assignment.name)
    entries = enrol(store, assignment, roster, run) if roster else {}
    admission = Admission(store, assignment, run, entries)
    for download in intake.downloads:
        admission.receive(download)
    if not assignment.is_bare:
        # A teacher may correct a time. If Moodle has another, it is that of a later hand-in.
        admission.note_times(may_correct=roster is not None and not roster.worksheet)
    return class_of(store, assignment, run if is_apart else None), admission.stale


def _out_of(store: Store, name: str, roster: Roster | None, settings: Settings) -> float | None:
    """The last word on the scale holds, be it the teacher's or a worksheet's."""
    listed = roster.worksheet.maximum if roster and roster.worksheet else None
    if listed and settings.out_of not in (None, listed):
        cause = f"this is out of {listed:g}, and --out-of says {settings.out_of:g}; give only one"
        raise UsageError(cause, settings.roster)
    if listed or settings.out_of:
        assignments.save_out_of(store, name, settings.out_of)
    return assignments.out_of(store, name)


def _moves(
    store: Store, name: str, rows: list[Row], persons: Mapping[int, people.Person]
) -> list[Move] | None:
    before = results.published(store, name)
    now = {r.id: r.score and rounded(r.score) for r in rows if r.state != "fault"}
    changed = {id: score for id, score in now.items() if id not in before or before[id] != score}
    results.save_published(store, name, changed)
    # A first roster may give a student a new row, in place of that of their hand-in.
    gone = {persons[id].name: before[id] for id in before.keys() & persons.keys() - now.keys()}
    before |= {r.id: gone[r.label] for r in rows if r.id not in before and r.label in gone}
    moved = (row for row in rows if row.id in changed and before.get(row.id) != now[row.id])
    return [Move(row.label, before.get(row.id), now[row.id]) for row in moved] if before else None


def _about_roster(roster: Roster | None, rows: list[Row]) -> list[Sentence]:
    has_strangers = any("unmatched" in row.attention for row in rows)
    return [roster.doubt] if roster and roster.doubt and has_strangers else []


def _keep_earlier_grades(out: Path, rows: list[Row]) -> None:
    """A run in which the grader failed must not put a blank in the place of a grade."""
    faults = {row.label: row for row in rows if row.state == "fault"}
    with suppress(FileNotFoundError, ValueError, KeyError):
        for line in (out / "results.jsonl").read_bytes().splitlines() if faults else ():
            earlier = json.loads(line)
            if earlier["score"] is not None and (row := faults.get(earlier["student"])):
                raise error_of(
                    row.reasons["fault"],
                    f" (for {len(faults)} of the submissions, such as {row.label}). "
                    f"The earlier results in {out} are as they were; to grade the others now, "
                    "choose another --out",
                )


def error_of(fault: Sentence, more: str = "") -> GraderError:
    """Why a row has no grade, as the error that says who must mend it."""
    kind = CheckerError if fault.phrase == wording.CHECKER_FAULT else SandboxError
    return kind(f"{fault.fields['cause']}{more}")


def _file_names(participants: list[Participant]) -> dict[int, str]:
    """Safe and distinct on every system, also where case is ignored."""
    taken: set[str] = set()
    names = {}
    for who in participants:
        safe = re.sub(r"[^\w() -]+", "_", who.label)
        base = safe.encode()[:120].decode(errors="ignore").strip("_ -")
        name = base = f"_{base}" if not base or re.fullmatch(_RESERVED_ON_WINDOWS, base) else base
        while name.casefold() in taken:
            name = f"{base}-{len(taken)}" if name == base else f"{name}_"
        taken.add(name.casefold())
        names[who.id] = name
    return names
