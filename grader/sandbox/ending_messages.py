"""Read how a test ended, trusting none of it. Anything odd raises ValueError."""

import math

from grader.core.observation import Ending, TestFrame
from grader.core.submission import Place
from grader.sandbox.protocol import MAX_FRAMES, MAX_VARIABLES, OPERAND_SIZE_LIMIT
from grader.values import abridge, decode

_KINDS = (
    *("failed", "skipped", "xfailed", "partial"),
    *("impostor", "tampered", "program", "fixture", "not-collected"),
)
_MAX_NAME, _MAX_TEXT, _MAX_MESSAGE = 200, 300, 1000


def read_ending(message: object) -> Ending:
    match message:
        case [
            _,
            str(kind),
            list(frames),
            str(check),
            list(values),
            list(margins),
            str(said),
            score,
        ]:
            numbers = (*margins, *([] if score is None else [score]))
            if kind in _KINDS and all(type(n) is float and math.isfinite(n) for n in numbers):
                return Ending(
                    kind=kind,
                    frames=tuple(map(_frame, frames[:MAX_FRAMES])),
                    check=check[:_MAX_NAME],
                    operands=tuple(decode(each, OPERAND_SIZE_LIMIT) for each in values[:2]),
                    margins=tuple(map(abs, margins)) if len(margins) == 2 else (),
                    message=abridge(said, _MAX_MESSAGE),
                    score=score if isinstance(score, float) else None,
                )
    raise ValueError("not an ending")


def _frame(data: object) -> TestFrame:
    match data:
        case [str(file), int(line), str(function), dict(variables)] if 0 <= line < 10**9:
            pairs = list(variables.items())[: 2 * MAX_VARIABLES]
            return TestFrame(
                place=Place(
                    file=file[:_MAX_TEXT].removeprefix("./"),
                    line=line,
                    function=function[:_MAX_NAME],
                ),
                variables=tuple((n[:_MAX_NAME], abridge(str(v), _MAX_TEXT)) for n, v in pairs),
            )
    raise ValueError("not a frame")
