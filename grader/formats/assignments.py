"""Find and read an assignment: a file `NAME.yaml` beside a course's exercises."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.core.assignment import Assignment, LatePolicy, Part, Work, Worth
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.phrase import Language
from grader.core.spelling import squashed, suggest
from grader.formats import dates
from grader.formats.course_layout import (
    assignment_files,
    find_assignment,
    is_assignment,
    known_exercises,
)
from grader.formats.exercises import exercises_in, find_exercise
from grader.formats.spec.fields import SpecSection, field, list_of, number, one_of, section, text
from grader.formats.spec.translations import for_students, take_translations
from grader.formats.starters import starter_in
from grader.formats.yaml_nodes import Node, read_document

_SECONDS = (
    (r"s|secs?|second(s|en?)?", 1),
    (r"m|mins?|minutes?|minuut|minuten", 60),
    (r"h|u|hrs?|hours?|uur|uren", 3600),
    (r"d|days?|dag|dagen", 86400),
)
_NUMBER = r"\d{1,6}(?:[.,]\d+)?"
_points = number(0)


@field(type="string")
def _share(node: Node, name: str) -> float:
    found = re.fullmatch(rf"({_NUMBER})\s*%|0", node.text.strip())
    if not found or (percent := float((found[1] or "0").replace(",", "."))) > 100:
        raise node.error(f"`{name}` must be a share from 0% to 100%, with the sign, such as 10%")
    return percent / 100


@field(type="string")
def _duration(node: Node, name: str) -> float:
    given = node.text.strip().lower()
    amounts = re.findall(piece := rf"({_NUMBER})\s*([a-z]+)\s*", given)
    units = [next((n for p, n in _SECONDS if re.fullmatch(p, unit)), 0) for _, unit in amounts]
    if given != "0" and not (re.fullmatch(f"(?:{piece})+", given) and all(units)):
        raise node.error(f"`{name}` must be a time with its unit, such as 15 minutes or 2 hours")
    pairs = zip(amounts, units, strict=True)
    return sum(float(amount.replace(",", ".")) * unit for (amount, _), unit in pairs)


@field(type=["array", "object"])
def _exercises(node: Node, name: str) -> list[tuple[Node, Worth]]:
    if node.kind == "mapping":
        for key, value in node.children:
            if key.text.isdecimal() and value.is_blank:
                raise key.error("write a decimal point here, since a comma starts the next item")
        return [
            (k, Worth(name=k.text, points=_points(v, k.text), is_scaled=True))
            for k, v in node.children
        ]
    listed: list[tuple[Node, Worth]] = []
    for item in node.children if node.kind == "list" else [node][: not node.is_blank]:
        is_mapping = item.kind == "mapping"
        listed += _exercises(item, name) if is_mapping else [(item, Worth(name=text(item, name)))]
    return listed


_items = list_of(section("a rubric item", "name", "points", name=text, points=_points))


@field(**_items.schema)
def _rubric_items(node: Node, name: str) -> object:
    if node.kind == "mapping":
        raise node.error(f"`{name}` must be a list, such as [{{name: readability, points: 2}}]")
    return _items(node, name)


_read = section(
    "an assignment",
    "exercises",
    title=for_students,
    exercises=_exercises,
    deadline=text,
    timezone=text,
    late=section("`late`", "per_day", per_day=_share, grace=_duration, at_most=_share),
    rubric=_rubric_items,
    weight=_points,
    resit_of=text,
    teams=one_of("true", "false"),
)


def read_assignment(file: Path) -> Assignment:
    """The points of an exercise that is not scaled are only known once it is loaded."""
    spec = _read(read_document(file, needs="exercises"), "")
    # Sheets and uploads know it by one title, whatever the language of the feedback.
    translations, values = tuple(take_translations(spec, "en")), spec.values
    late = values["late"].values if "late" in values else {}
    if late and not values.get("deadline"):
        raise spec.keys["late"].error("`late` needs a `deadline`")
    return Assignment(
        name=file.stem,
        title=values.get("title", "").strip() or file.stem,
        translations=translations,
        file=str(file.resolve()),
        exercises=tuple(_listed_exercises(spec, file)),
        deadline=_deadline(spec),
        timezone=values.get("timezone", ""),
        late=LatePolicy(**late),
        rubric=tuple(_rubric(spec)),
        weight=values.get("weight", 1),
        resit_of=values.get("resit_of", "").strip().removesuffix(".yaml"),
        teams=values.get("teams") == "true",
    )


def exercise_folders(assignment: Assignment) -> list[Path]:
    known = known_exercises(Path(assignment.file).parent, with_dodona=True)
    return [known[each.name] for each in assignment.exercises]


def assignments_and_exercises(names: Sequence[str]) -> tuple[list[Assignment], list[Path]]:
    """Those that are named, with each assignment's exercises among the folders."""
    assignments, folders = [], []
    for name in names:
        if file := find_assignment(name):
            assignments.append(read_assignment(file))
        folders += exercise_folders(assignments[-1]) if file else exercises_in(name)
    return assignments, list({folder.resolve(): folder for folder in folders}.values())


def course_assignments(start: Path) -> list[Assignment]:
    return [read_assignment(file) for file in assignment_files(start) if is_assignment(file)]


def read_work(
    name: str,
    load_exercise: Callable[..., Exercise],
    *,
    reference: Path | None,
    public: bool,
    language: Language | None,
) -> Work:
    assignment = read_assignment(file) if (file := find_assignment(name)) else None
    folders = exercise_folders(assignment) if assignment else [find_exercise(name)]
    if reference and folders[1:]:
        raise UsageError("--reference is for one exercise, and this is an assignment", file)
    loaded = [load_exercise(folder, reference=reference, public=public) for folder in folders]
    assignment, language = assignment or alone(loaded[0]), language or loaded[0].language
    worths = zip(assignment.exercises, loaded, strict=True)
    exercises = tuple(w if w.is_scaled else replace(w, points=e.max_score) for w, e in worths)
    parts = zip(loaded, map(starter_in, folders), strict=True)
    return Work(
        replace(assignment, exercises=exercises, language=language, is_public=public),
        tuple(Part(replace(each, language=language), starter) for each, starter in parts),
    )


def alone(exercise: Exercise) -> Assignment:
    worth = Worth(name=exercise.name, points=exercise.max_score)
    of_title = tuple(n for n in exercise.translations if exercise.title in (n.en, n.nl))
    return Assignment(
        name=exercise.name, title=exercise.title, exercises=(worth,), translations=of_title
    )


def _listed_exercises(spec: SpecSection, file: Path) -> Iterator[Worth]:
    if not (listed := spec.values.get("exercises")):
        raise spec.node.error("an assignment needs `exercises:`, such as [leap, hamming]")
    known, seen = known_exercises(file.resolve().parent, with_dodona=True), set()
    for node, worth in listed:
        if worth.name not in known:
            advice = suggest(worth.name, known) or f"choose from {', '.join(known)}"
            raise node.error(f"there is no exercise `{worth.name[:60]}`; {advice}")
        if worth.name in seen:
            raise node.error(f"`{worth.name}` is listed twice; remove one")
        seen.add(worth.name)
        yield worth


def _deadline(spec: SpecSection) -> str:
    name, deadline = (spec.values.get(key, "") for key in ("timezone", "deadline"))
    try:
        zone = dates.zone_named(name)
    except ValueError:
        from zoneinfo import available_timezones

        advice = (
            suggest(name, (each for each in available_timezones() if "/" in each))
            or "name one such as Europe/Brussels"
        )
        raise spec.keys["timezone"].error(
            f"there is no time zone `{name[:60]}`; {advice}"
        ) from None
    try:
        return dates.read_deadline(deadline, zone) if deadline else ""
    except ValueError as error:
        raise spec.keys["deadline"].error(str(error)) from None


def _rubric(spec: SpecSection) -> Iterator[Worth]:
    seen = set()
    for item in spec.values.get("rubric", ()):
        name = item.values.get("name", "").strip()
        if not squashed(name) or "points" not in item.values:
            raise item.node.error("a rubric item needs a `name` and its `points`")
        if squashed(name) in seen:
            raise item.node.error(f"the rubric has `{name}` twice; rename one")
        seen.add(squashed(name))
        yield Worth(name=name, points=item.values["points"])
