"""The `replay` probe: say what each statement did, and what the parts of its expressions were."""

import builtins
from _thread import get_ident
from collections.abc import Callable
from sys import settrace
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, TypeVar

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.snapshot import CUT, call_of, data_in, is_data, snapshot
from grader.sandbox.child.tracer import GiveUp, stack_of
from grader.sandbox.child.watched_code import WatchedCode
from grader.sandbox.protocol import MAX_CALLS, MAX_PARTS, MAX_VARIABLES, StepLimit
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

if TYPE_CHECKING:
    from grader.sandbox.child.objects import Objects

__builtins__ = ORIGINAL_BUILTINS

Value = TypeVar("Value")

_IS_FUNCTION, _CAN_PAUSE = 0x01, 0x20 | 0x80 | 0x200  # flags of a code object, as in `inspect`
# RETURN_VALUE and RETURN_CONST. A frame that is left at anything else yields or raises.
_RETURNING = frozenset(each.__code__.co_code[-2] for each in (lambda x: x, lambda: None))


class _Call:
    def __init__(self, frame: FrameType, number: int, text: str) -> None:
        self.frame = frame
        self.file = frame.f_code.co_filename
        self.number = number
        self.text = text
        self.line = 0  # of the statement that is under way
        self.parts: dict[int, tuple[int, str, str]] = {}  # of that statement, oldest first
        self.is_told = True  # whether all that the statement has done so far was sent
        self.is_raising = False


class Recorder:
    def __init__(
        self, channel: Channel, files: tuple[str, ...], flush: Callable[[], None], give_up: GiveUp
    ) -> None:
        self._channel = channel
        self._files = files
        self._flush = flush
        self._give_up = give_up
        self._thread = get_ident()
        self._watched: dict[str, WatchedCode] = {}
        self._calls: list[_Call] = []
        self._paused: dict[FrameType, _Call] = {}  # generators, between two items
        self._limit: StepLimit = (0, 0, 0)
        self._steps = self._calls_made = 0
        self.objects: Objects | None = None  # if those are asked for
        vars(builtins)["__part__"] = self._note_part

    def compile(self, text: str, file: str, stop_at: int | None) -> CodeType:
        self._watched[file] = WatchedCode(text, file)
        return self._watched[file].compiled(stop_at)

    def parse(self, text: str, file: str) -> Any:
        self._watched[file] = WatchedCode(text, file)
        return self._watched[file].tree

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return step()

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        self._limit, self._steps = limit, 0
        settrace(self._enter)
        try:
            return step()
        finally:
            settrace(None)
            self._calls.clear()

    def report(self) -> None:
        self._channel.send("trace", [], [], [], [], self._steps, [])

    @property
    def _is_recording(self) -> bool:
        return not self._limit[1] <= self._steps < self._limit[2]

    def _note_part(self, file: str, number: int, value: Value) -> Value:
        if self._calls and get_ident() == self._thread:
            call = self._calls[-1]
            self._count(call)
            if self._is_recording and file == call.file:
                # In a comprehension's next round, what came after this part is out of date.
                while number in call.parts:
                    call.parts.popitem()
                kind = class_name(type(value)) if is_data(value) else ""
                call.parts[number] = number, kind, snapshot(value)
        return value

    def _count(self, call: _Call) -> None:
        self._steps += 1
        if self._steps == self._limit[0]:
            self._give_up(stack_of(call.frame, self._files))
        if self._steps == self._limit[1]:
            self._channel.send("moment", "gap", call.file, call.line, 0, 0, [], [], [], "")
            for each in self._calls:
                each.parts.clear()

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        is_program = code.co_name == "<module>"
        is_function = code.co_flags & _IS_FUNCTION and code.co_name[0] != "<"
        # A module that the exercise gives is compiled in the same way, and is not the student's.
        is_own = code.co_filename in self._watched and code.co_filename in self._files
        if not is_own or not (is_program or is_function):
            return None  # a lambda or a comprehension counts as a part of its statement
        if self._calls:
            self._tell(self._calls[-1], "line")
        if frame in self._paused:
            self._calls.append(self._paused.pop(frame))
            return self._follow
        self._calls_made += 1
        has_arguments = self._is_recording and frame.f_lineno == code.co_firstlineno
        text = "" if is_program else call_of(frame) if has_arguments else f"{code.co_name}({CUT})"
        self._calls.append(call := _Call(frame, self._calls_made, text))
        if is_function:
            call.line, call.is_told = frame.f_lineno, False
            self._tell(call, "call")
            call.line = 0
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        call = self._calls[-1]
        if event == "line":
            self._go_on(call, frame.f_lineno)
        elif event == "return":
            self._leave(call, argument)
        elif argument[0] not in (StopIteration, GeneratorExit):  # a loop ends that way too
            call.is_raising = True
            self._tell(call, "raise", class_name(argument[0]))
        return self._follow

    def _go_on(self, call: _Call, line: int) -> None:
        code = self._watched[call.file]
        line = code.statement_at.get(line, line)
        if line != call.line or line in code.loops_on_one_line:
            self._tell(call, "line")
            self._count(call)
            call.line, call.parts, call.is_told, call.is_raising = line, {}, False, False

    def _leave(self, call: _Call, value: object) -> None:
        code = call.frame.f_code
        if call.text and code.co_code[call.frame.f_lasti] in _RETURNING:
            self._tell(call, "return", snapshot(value) if self._is_recording else "", value)
        elif code.co_flags & _CAN_PAUSE and not call.is_raising:
            self._tell(call, "yield", snapshot(value) if self._is_recording else "", value)
            self._paused[call.frame] = call
        else:
            self._tell(call, "line")
        self._calls.pop()
        if self._calls:
            self._calls[-1].is_told = False

    def _tell(self, call: _Call, kind: str, result: str = "", value: object = None) -> None:
        if not call.is_told and call.line and self._is_recording:
            self._flush()  # so that the parent knows what was printed by now
            if self.objects:
                frames = [(each.number, each.frame) for each in self._calls[-MAX_CALLS:]]
                given = [(kind, value)] if value is not None else []
                described = self.objects.described(frames, self._calls[0].frame, given)
                self._channel.send("objects", *described)
            calls = [each.text for each in self._calls[-MAX_CALLS:]]
            parts = list(call.parts.values())[-MAX_PARTS:]
            where = call.file, call.line, call.number, len(self._calls)
            self._channel.send("moment", kind, *where, calls, _variables(call.frame), parts, result)
        call.is_told = True


def _variables(frame: FrameType) -> list[tuple[str, str]]:
    """Its own, and those outside the function that it uses."""
    variables, outside = dict(frame.f_locals), frame.f_globals
    for name in filter(outside.__contains__, frame.f_code.co_names):
        variables.setdefault(name, outside[name])
    return [(name, snapshot(value)) for name, value in data_in(variables)[:MAX_VARIABLES]]
