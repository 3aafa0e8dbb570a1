"""Small exercises, and ways to read the feedback on them."""

import json

import grader


def returns(*pairs):
    return [{"call": call, "returns": value} for call, value in pairs]


def said(result, language="en"):
    """The terminal's text without its line wrapping."""
    return " ".join(grader.render(result, "text", language=language).split())


def shown(result):
    """The id, the role and the lines of each finding."""
    found = json.loads(grader.render(result, "json"))["findings"]
    return [(each["id"], each["role"], each["lines"]) for each in found]


TOTAL = returns(("f([])", 0), ("f([4])", 4), ("f([1, 2])", 3), ("f([5, 1, 5])", 11))
SORT = returns(("f([2, 1])", [1, 2]), ("f([3, 1, 2])", [1, 2, 3]), ("f([])", []))
ADULT = returns(("f(17)", False), ("f(18)", True), ("f(400)", True), ("f(3)", False))
