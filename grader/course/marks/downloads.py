"""Take back a whole download that was graded by mistake, such as another week's."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from grader.core.errors import UsageError
from grader.core.spelling import suggest
from grader.course.participants import Participant
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Decision, Mark, standing

Steps = dict[int, list[Decision]]  # by student


def setting_aside(name: str, participants: Iterable[Participant]) -> Steps:
    """Of what came in under that name, only the last run's: a folder may be filled again."""
    owned = [(who.id, each) for who in participants for each in who.hand_ins]
    meant = _called(name, [each for _, each in owned])
    last = max(meant, key=lambda each: each.run)
    steps = defaultdict(list)
    for student, each in owned:
        if (each.source, each.run) == (last.source, last.run):
            steps[student].append(Decision("disown", f"#{each.id}", _name_of(each), each.id))
    return steps


def bringing_back(name: str, stored: list[Stored], history: list[Mark]) -> Steps:
    names = {each.id: _name_of(each) for each in _called(name, stored)}
    made = (n for n in standing(history) if n.kind == "disown" and n.item == f"#{n.hand_in}")
    own = {n.step: n for n in made if names.get(n.hand_in or 0) == n.value}
    if not own:
        raise UsageError(f"`{name[:80]}` has not been set aside")
    steps = defaultdict(list)
    for step, mark in own.items():
        steps[mark.student].append(Decision("undo", "", str(step), mark.hand_in))
    return steps


def _called(name: str, stored: list[Stored]) -> list[Stored]:
    """By its path, or else by its last part."""
    found = [each for each in stored if each.source == str(Path(name).resolve())]
    if found := found or [each for each in stored if _name_of(each) == Path(name).name]:
        return found
    names = dict.fromkeys(map(_name_of, stored))
    advice = suggest(name, names) or f"there is: {', '.join(names) or 'none'}"
    raise UsageError(f"there is no download `{name[:80]}`, and you named no student; {advice}")


def _name_of(hand_in: Stored) -> str:
    return Path(hand_in.source).name
