"""An exercise whose cases are the tests of one file."""

import textwrap

SPEC = """
submit: bank.py
groups:
  - {name: all, scoring: share, points: 12, pytest: test_bank.py}
"""
RIGHT = """
class Account:
    def __init__(self):
        self.balance = 0

    def deposit(self, amount):
        if amount < 0:
            raise ValueError("negative")
        self.balance += amount


def double(number):
    return number * 2


def half(number):
    return number / 2
"""
THREE = """
import unittest
from bank import double, half

def test_first():
    assert double(1) == 2

def test_second():
    assert half(4) == 2

class TestThird(unittest.TestCase):
    def test_third(self):
        self.assertEqual(double(4), 8)
"""


def check(course, tests, code=RIGHT, *flags, spec=SPEC, reference=None):
    course.write("opgaven/ex/test_bank.py", tests)
    if reference:
        course.write("referentie/ex/solution.py", reference)
    return course.check(spec, code, *flags)


def plus(code):
    return RIGHT + textwrap.dedent(code)


def names(run):
    return [case["name"] for group in run.record["groups"] for case in group["cases"]]


def ids(run):
    return [each["id"] for each in run.record["findings"]]
