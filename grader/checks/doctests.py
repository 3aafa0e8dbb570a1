"""Whether doctest would pass a step of a transcript."""

import doctest
import re

from grader.core.exercise import Step
from grader.core.expected import Raises
from grader.core.observation import Observation, Raised, Returned


def passes_doctest(step: Step, seen: Observation) -> bool:
    assert step.doctest
    want, flags = step.doctest.text, 0
    for option in step.doctest.options:
        flags |= doctest.OPTIONFLAGS_BY_NAME[option]
    match step.expects, seen.outcome:
        case Raises() as expected, Raised() as raised:
            name = expected.type.rpartition(".")[2]  # the student's module has another name
            name = raised.type if raised.type in expected.aliases else name
            if flags & doctest.IGNORE_EXCEPTION_DETAIL:
                return name == raised.type
            # A traceback gives the place of a SyntaxError on a line of its own.
            place = r" \(.*, line \d+\)$" if "SyntaxError" in raised.classes else "$^"
            said = re.sub(place, "", raised.message)
            want, got = _last_line(name, expected.message), _last_line(raised.type, said)
        case Raises(), _ if want.startswith("Traceback"):  # further down, it is output to doctest
            return False
        case _, Returned(value=value) if "stdout" not in seen.cut:
            if step.doctest.must_return and value is None:
                return False
            got = "".join(seen.on_screen)
            if got and not got.endswith("\n"):
                got += "\n"
        case _:
            return False
    # A class shows the name of its module, which was another where the transcript was made.
    modules = set(re.findall(r"(\w+)\.[^\W\d]", want)) if "submission." in got else ()
    versions = (got, *(got.replace("submission.", f"{each}.") for each in modules))
    longer = step.doctest.longer if isinstance(seen.outcome, Returned) else None
    check = doctest.OutputChecker().check_output
    return any(check(text, each, flags) for each in versions for text in {want, longer or want})


def _last_line(name: str, message: str | None) -> str:
    return f"{name}: {message.rstrip()}\n" if message else f"{name}\n"
