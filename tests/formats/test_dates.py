from datetime import datetime

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from grader.formats import dates

moments = st.datetimes(datetime(2000, 1, 1), datetime(2099, 1, 1))


@pytest.mark.parametrize("language", dates.LANGUAGES)
@pytest.mark.parametrize("form", ["long", "full"])
def test_each_month_is_read_in_each_language(language, form):
    for month in range(1, 13):
        time = datetime(2027, month, month + 1, 21, 5)
        text = f"{format_date(time, form, language)}, 21:05"
        assert dates.read_time(text) == time.isoformat(), text


@given(moments, st.sampled_from(["%Y-%m-%d %H:%M", "%b %d, %Y %I%M %p", "%d.%m.%Y %H.%M"]))
def test_a_time_reads_back(time, form):
    expected = time.replace(second=0, microsecond=0, fold=0).isoformat()
    assert dates.read_time(time.strftime(form)) == expected


@given(moments)
def test_day_and_month_are_never_guessed(time):
    text = time.strftime("%d/%m/%Y")
    assert dates.read_time(text, "day first") == time.date().isoformat()
    if time.day <= 12 and time.day != time.month:
        with pytest.raises(ValueError, match="ambiguous"):
            dates.read_time(text)


@given(st.lists(st.sampled_from([*"0123456789:-/.+ TZ", "2027", "feb", "pm", "UTC", "é"])))
def test_any_text_gives_a_time_or_a_value_error(parts):
    try:
        time = dates.read_time("".join(parts))
    except ValueError as error:
        assert "2027-02-14 23:59" in str(error)
    else:
        assert 1990 <= dates.moment(time, None).year <= 2201


def test_a_zone_that_is_not_known_is_not_ignored():
    with pytest.raises(ValueError, match="can't be read"):
        dates.read_time("2027-02-14 23:59 EST")
