"""A turtle: where it goes, and what that draws."""

import math
from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any

from grader.sandbox.child.turtle.colors import TurtleGraphicsError, as_given_back, read_color
from grader.sandbox.child.turtle.screen import Mark, Terminator, TurtleScreen, ignore
from grader.sandbox.child.turtle.vector import Vec2D

# These are about how the turtle itself looks, or about events that never come.
_IGNORED = (
    "begin_poly clearstamp clearstamps end_poly get_poly get_shapepoly onclick ondrag onrelease "
    "resizemode settiltangle setundobuffer shapesize shapetransform shearfactor tilt tiltangle "
    "turtlesize"
)
_SPEEDS = (("fastest", 0), ("fast", 10), ("normal", 6), ("slow", 3), ("slowest", 1))
_PEN = (("pendown", True), ("pencolor", "black"), ("fillcolor", "black"), ("pensize", 1))


def _command(method: Callable[..., Any]) -> Any:
    """One thing that `undo` takes back."""

    @wraps(method)
    def command(self: "RawTurtle", *arguments: Any, **options: Any) -> Any:
        before = self._at, self._facing, self._pen, len(self.screen._marks)
        answer = method(self, *arguments, **options)
        if answer is None:  # or it was only a question
            self._history.append(before)
        return answer

    return command


class RawTurtle:
    def __init__(
        self,
        canvas: TurtleScreen,
        shape: str = "classic",
        undobuffersize: int = 1000,
        visible: bool = True,
    ) -> None:
        self.screen = canvas
        self.screen._turtles.append(self)
        self._history: deque[Any] = deque(maxlen=undobuffersize)
        self._whole_turn = 360.0
        self._pen: dict[str, Any] = {"speed": 3, "shown": visible}
        RawTurtle.shape(self, shape)
        RawTurtle.reset(self)  # a student's subclass may have its own

    def reset(self) -> None:
        self._at = Vec2D(0.0, 0.0)
        self._facing = Vec2D(0.0, 1.0) if self._is_logo else Vec2D(1.0, 0.0)
        self._pen = self._pen | dict(_PEN)
        RawTurtle.clear(self)

    def clear(self) -> None:
        self.screen._marks[:] = [mark for mark in self.screen._marks if mark.owner is not self]
        self._outline: list[Vec2D] | None = None
        self._history.clear()

    def undo(self) -> None:
        if self._history:
            self._at, self._facing, self._pen, count = self._history.pop()
            marks = self.screen._marks
            marks[count:] = [mark for mark in marks[count:] if mark.owner is not self]

    def undobufferentries(self) -> int:
        return len(self._history)

    def clone(self) -> "RawTurtle":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _history=deque(maxlen=self._history.maxlen), _outline=None)
        self.screen._turtles.append(twin)
        return twin

    def getscreen(self) -> TurtleScreen:
        return self.screen

    def getturtle(self) -> "RawTurtle":
        return self

    # Moving.

    @_command
    def forward(self, distance: float) -> None:
        self._move(self._at + self._facing * distance)

    @_command
    def back(self, distance: float) -> None:
        self._move(self._at - self._facing * distance)

    @_command
    def goto(self, x: Any, y: float | None = None) -> None:
        self._move(Vec2D(*x) if y is None else Vec2D(x, y))

    @_command
    def setx(self, x: float) -> None:
        self._move(Vec2D(x, self._at[1]))

    @_command
    def sety(self, y: float) -> None:
        self._move(Vec2D(self._at[0], y))

    @_command
    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        self._at = Vec2D(self._at[0] if x is None else x, self._at[1] if y is None else y)

    @_command
    def home(self) -> None:
        self._move(Vec2D(0, 0))
        self._face(0)

    @_command
    def left(self, angle: float) -> None:
        self._turn(angle)

    @_command
    def right(self, angle: float) -> None:
        self._turn(-angle)

    @_command
    def setheading(self, to_angle: float) -> None:
        self._face(to_angle)

    @_command
    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """A polygon, with as many sides as Python's turtle gives it."""
        extent = self._whole_turn if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / self._whole_turn))
        half = (extent if radius >= 0 else -extent) / steps / 2
        side = 2 * radius * math.sin(math.tau * half / self._whole_turn)
        for _ in range(steps):
            self._turn(half)
            self._move(self._at + self._facing * side)
            self._turn(half)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._whole_turn = fullcircle

    def radians(self) -> None:
        self._whole_turn = math.tau

    def position(self) -> Vec2D:
        return self._at

    def xcor(self) -> float:
        return self._at[0]

    def ycor(self) -> float:
        return self._at[1]

    def heading(self) -> float:
        return self._angle_of(self._facing)

    def towards(self, x: Any, y: float | None = None) -> float:
        return self._angle_of(_point(x, y) - self._at)

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(_point(x, y) - self._at)

    # The pen.

    @_command
    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> Any:
        if not (pen or pendict):
            return dict(self._pen)
        self._pen = self._pen | (pen or {}) | pendict
        return None

    def pendown(self) -> None:
        self._set("pendown", True)

    def penup(self) -> None:
        self._set("pendown", False)

    def isdown(self) -> Any:
        return self._pen["pendown"]

    def showturtle(self) -> None:
        self._set("shown", True)

    def hideturtle(self) -> None:
        self._set("shown", False)

    def isvisible(self) -> Any:
        return self._pen["shown"]

    def pensize(self, width: float | None = None) -> Any:
        return self._set("pensize", width)

    def speed(self, speed: Any = None) -> Any:
        if speed is not None:
            speed = dict(_SPEEDS).get(speed, speed)
            speed = round(speed) if 0.5 < speed < 10.5 else 0
        return self._set("speed", speed)

    def shape(self, name: str | None = None) -> Any:
        if name is not None and name not in self.screen._shapes:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self._pen = self._pen if name is None else self._pen | {"shape": name}
        return None if name else self._pen["shape"]

    def pencolor(self, *color: Any) -> Any:
        return self._color("pencolor", color)

    def fillcolor(self, *color: Any) -> Any:
        return self._color("fillcolor", color)

    def color(self, *colors: Any) -> Any:
        pen, fill = (colors[:1], colors[1:]) if len(colors) == 2 else (colors, colors)
        both = self._color("pencolor", pen), self._color("fillcolor", fill)
        return None if colors else both

    # Drawing.

    def begin_fill(self) -> None:
        self._outline, self._fill_at = [self._at], len(self.screen._marks)

    @_command
    def end_fill(self) -> None:
        if self._outline and len(self._outline) > 2:
            fill = Mark(self, "fill", self._pen["fillcolor"], 0, tuple(self._outline))
            self.screen._marks.insert(self._fill_at, fill)  # under its own outline
        self._outline = None

    def filling(self) -> bool:
        return self._outline is not None

    @_command
    def dot(self, size: Any = None, *color: Any) -> None:
        if isinstance(size, str | tuple):
            size, color = None, (size,)
        size = size or self._pen["pensize"] + max(self._pen["pensize"], 4)
        ink = read_color(color, self.screen.colormode()) if color else self._pen["pencolor"]
        self._mark(Mark(self, "dot", ink, size, (self._at,)))

    def stamp(self) -> int:
        self._mark(Mark(self, "dot", self._pen["fillcolor"], 10, (self._at,)))
        return len(self.screen._marks)

    @_command
    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8)
    ) -> None:
        parts = font if isinstance(font, tuple | list) else [font]
        size = next((each for each in parts if isinstance(each, int | float)), 8)
        self._mark(Mark(self, "text", self._pen["pencolor"], size, (self._at,), str(arg)))

    @property
    def _is_logo(self) -> bool:
        """North is 0 then, and angles go clockwise."""
        return bool(self.screen.mode() == "logo")

    def _move(self, to: Vec2D) -> None:
        abs(to)  # which fails for what is no number
        if self._pen["pendown"]:
            pen = self._pen
            self._mark(Mark(self, "line", pen["pencolor"], pen["pensize"], (self._at, to)))
        if self._outline is not None:
            self._outline.append(to)
        self._at = to

    def _turn(self, angle: float) -> None:
        self._facing = self._facing.rotate(angle * (360 / self._whole_turn))

    def _face(self, angle: float) -> None:
        turn = (angle - self._angle_of(self._facing)) * (-1 if self._is_logo else 1)
        half = self._whole_turn / 2
        self._turn((turn + half) % self._whole_turn - half)

    def _angle_of(self, direction: Vec2D) -> float:
        degrees = round(math.degrees(math.atan2(direction[1], direction[0])), 10)
        return (90 - degrees if self._is_logo else degrees) % 360 / (360 / self._whole_turn)

    def _set(self, name: str, value: object) -> Any:
        return self._pen[name] if value is None else RawTurtle.pen(self, {name: value})

    def _color(self, name: str, color: tuple[Any, ...]) -> Any:
        mode = self.screen.colormode()
        if color:
            return self._set(name, read_color(color, mode))
        return as_given_back(self._pen[name], mode)

    def _mark(self, mark: Mark) -> None:
        if self.screen._is_closed:
            raise Terminator("the window was closed by done(), mainloop() or exitonclick()")
        self.screen._marks.append(mark._replace(size=float(mark.size)))

    fd, bk, backward, lt, rt, seth = forward, back, back, left, right, setheading
    setpos, setposition, pos, getpen = goto, goto, position, getturtle
    pd, down, pu, up, width = pendown, pendown, penup, penup, pensize
    st, ht = showturtle, hideturtle


def _point(x: Any, y: float | None) -> Vec2D:
    return x._at if isinstance(x, RawTurtle) else Vec2D(*x) if y is None else Vec2D(x, y)


for _name in _IGNORED.split():
    setattr(RawTurtle, _name, ignore)
