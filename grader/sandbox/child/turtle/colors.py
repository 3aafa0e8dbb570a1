"""Colours as `turtle` takes them."""

import re
from typing import Any

# Tk also knows each with spaces, with capitals, with `grey`, and many with a number.
_NAMES = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
    brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
    darkblue darkcyan darkgoldenrod darkgray darkgreen darkkhaki darkmagenta darkolivegreen
    darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray
    darkturquoise darkviolet deeppink deepskyblue dimgray dodgerblue firebrick floralwhite
    forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow honeydew
    hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue
    lightcoral lightcyan lightgoldenrod lightgoldenrodyellow lightgray lightgreen lightpink
    lightsalmon lightseagreen lightskyblue lightslateblue lightslategray lightsteelblue
    lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid
    mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred
    midnightblue mintcream mistyrose moccasin navajowhite navy navyblue oldlace olive olivedrab
    orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip
    peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown
    salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray snow springgreen
    steelblue tan teal thistle tomato turquoise violet violetred wheat white whitesmoke yellow
    yellowgreen
"""


class TurtleGraphicsError(Exception):
    pass


def read_color(given: tuple[Any, ...], mode: float) -> str:
    """From the arguments of a call: a name, or red, green and blue up to `mode`."""
    color = given[0] if len(given) == 1 else given
    if isinstance(color, str):
        name = plain(color).rstrip("0123456789").replace("grey", "gray")
        is_hex = re.fullmatch(r"#([0-9a-fA-F]{3}){1,4}", color)
        if color and not is_hex and name not in _NAMES.split():
            raise TurtleGraphicsError(f"bad color string: {color}")
        return color
    if not hasattr(color, "__len__") or len(color) != 3:
        raise TurtleGraphicsError(f"bad color arguments: {color}")
    parts = [round(255 * each) if mode == 1 else each for each in color]
    if not all(0 <= each <= 255 for each in parts):
        raise TurtleGraphicsError(f"bad color sequence: {color}")
    return "#" + "".join(f"{each:02x}" for each in parts)


def as_given_back(color: str, mode: float) -> Any:
    if len(color) != 7 or not color.startswith("#"):
        return color
    return tuple(part * mode / 255 for part in bytes.fromhex(color[1:]))


def plain(color: str) -> str:
    """A name without spaces and capitals, or `#rrggbb`."""
    if color.startswith("#") and (size := len(color) // 3):
        color = "#" + "".join((color[1 + n * size :][:size] * 2)[:2] for n in range(3))
    return color.replace(" ", "").lower()
