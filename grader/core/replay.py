"""What the code did in one failing case, as the feedback shows it."""

from grader.core.observation import Memory
from grader.core.phrase import Sentence
from grader.core.record import Record
from grader.core.submission import Place


class Clue(Record):
    """A line, with the values that it had."""

    place: Place
    text: Sentence | None = None


class ReplayStep(Record):
    """A statement, and how things stood after it. Or else steps that are left out."""

    # `call`, `line`, `condition`, `return`, `yield` or `raise`; `rounds` or `gap` for what is left
    # out, and `unfinished` if that is all the rest.
    kind: str
    place: Place
    text: str = ""  # the call, the value, the type of the exception, or the number of rounds
    depth: int = 1
    calls: tuple[str, ...] = ()  # the innermost of those under way, outermost first
    variables: tuple[tuple[str, str], ...] = ()
    changed: tuple[str, ...] = ()
    printed: str = ""
    on_screen: str = ""  # the same, with what was typed in a dialogue
    memory: Memory | None = None  # only where a student steps through it, so it is never stored


class Replay(Record):
    cases: tuple[str, ...]  # the ids of one finding's cases; the first is the one that is replayed
    function: str = ""  # under test
    places: tuple[Place, ...] = ()  # where the failure shows, after the line that decided it
    clues: tuple[Clue, ...] = ()  # in the order in which they ran
    call: str = ""  # the test's code that the steps are of; empty for a program
    steps: tuple[ReplayStep, ...] = ()
