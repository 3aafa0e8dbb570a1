"""Whether two labels on an axis stand for the same time. pandas plots regular dates as periods."""

import re

_DATE = r"\d{4}-\d\d-\d\d.*"


def are_one_time(one: object, other: object) -> bool:
    return _lies_in(str(one), other) or _lies_in(str(other), one)


def _lies_in(date: str, period: object) -> bool:
    """A period is a year, a quarter, a month, a week, a day, an hour or a minute."""
    if not re.fullmatch(_DATE, date):
        return False
    text = str(period).removesuffix(".0")
    first, is_week, last = text.partition("/")
    if is_week:
        return first <= date[:10] <= last
    quarter = f"{date[:4]}Q{(int(date[5:7]) + 2) // 3}"
    moment = date if " " in date else f"{date} 00:00:00"
    return text == quarter or moment.startswith((f"{text}-", f"{text} ", f"{text}:"))
