"""A strategy for a date or a time that a program reads, written as its examples are."""

import re
from collections.abc import Sequence

_DATE = re.compile(r"(\d{1,2}|\d{4})([-/.])(\d{1,2})\2(\d{4}|\d{1,2})", re.ASCII)
_TIME = re.compile(r"(\d{1,2}):[0-5]\d(:[0-5]\d)?", re.ASCII)
_MONTH_FIRST = r"(?i)\bmm?[-/.]dd?\b|\bmonth[-/.]day"
_DAYS = "st.dates(datetime.date(1890, 1, 1), datetime.date(2110, 1, 1))"
# Around the end of February, in each kind of year.
_EDGES = (
    "st.builds(lambda year, day: datetime.date(year, 1, 1) + datetime.timedelta(day), "
    "st.sampled_from([1900, 2000, 2023, 2024]), st.sampled_from([0, 30, 31, 58, 59, 60, 364]))"
)
_MINUTES = "(st.integers(0, 95).map(lambda n: 15 * n) | st.integers(0, 1439))"


def moment_like(examples: Sequence[str], statement: str) -> str:
    """Empty unless they are all dates, or all times."""
    dates, times = ([n for n in map(each.fullmatch, examples) if n] for each in (_DATE, _TIME))
    if times and len(times) == len(examples) and all(int(each[1]) < 24 for each in times):
        is_padded = all(len(each[1]) == 2 for each in times)
        return time_of_day(is_padded=is_padded, has_seconds=bool(times[0][2]))
    has_years = all(4 in (len(each[1]), len(each[4])) for each in dates)
    if not (dates and has_years and len(dates) == len(examples)):
        return ""
    is_month_first = re.search(_MONTH_FIRST, statement) or any(int(n[3]) > 12 for n in dates)
    order = "ymd" if len(dates[0][1]) == 4 else "mdy" if is_month_first else "dmy"
    width = ":02" if all(len(part) > 1 for each in dates for part in each.group(1, 3, 4)) else ""
    fields = {"d": f"{{n.day{width}}}", "m": f"{{n.month{width}}}", "y": "{n.year}"}
    written = dates[0][2].join(fields[each] for each in order)
    return f"({_DAYS} | {_EDGES}).map(lambda n: f'{written}') | st.sampled_from({[*examples]})"


def time_of_day(*, is_padded: bool = True, has_seconds: bool = False) -> str:
    width = ":02" if is_padded else ""
    if has_seconds:
        written = f"{{n // 3600{width}}}:{{n // 60 % 60:02}}:{{n % 60:02}}"
        return f"st.integers(0, 86399).map(lambda n: f'{written}')"
    return f"{_MINUTES}.map(lambda n: f'{{n // 60{width}}}:{{n % 60:02}}')"
