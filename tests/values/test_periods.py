import pytest

from grader.values.periods import are_one_time


@pytest.mark.parametrize(
    ("period", "inside", "outside"),
    [
        (2027.0, "2027-12-31", "2028-01-01"),
        ("2027Q1", "2027-03-31", "2027-04-01"),
        ("2027-01", "2027-01-31", "2027-10-01"),
        ("2027-01-04/2027-01-10", "2027-01-10", "2027-01-11"),
        ("2027-01-04 00:00", "2027-01-04", "2027-01-04 01:00:00"),
    ],
)
def test_a_date_is_in_just_one_period(period, inside, outside):
    assert are_one_time(period, inside) and are_one_time(inside, period)
    assert not are_one_time(period, outside)
