import pytest

SOLUTION = """\
def take(pile, count):
    if count > len(pile):
        raise ValueError("too few")
    for _ in range(count):
        pile.pop()


def is_adult(age):
    return age >= 18
"""
WEAK_SPEC = """\
# The teacher's own words.
groups:
  - name: take
    cases:
      - steps:
          - run: pile = [1, 2, 3]
          - call: take(pile, 1)
          - call: pile
            returns: [1, 2]
  - name: is_adult
    cases:
      - call: is_adult(30)
        returns: True
      - call: is_adult(5)
        returns: False
"""
INPUTS = """\
from hypothesis import strategies as st
CALLS = {
    "take": st.tuples(st.lists(st.integers(0, 9), max_size=8), st.integers(1, 8)),
    "is_adult": st.tuples(st.integers(0, 40)),
}
"""


@pytest.fixture
def weak(course):
    """A course whose one exercise has too few cases."""
    course.write("opgaven/ex/tests.yaml", WEAK_SPEC)
    course.write("referentie/ex/solution.py", SOLUTION)
    course.write("referentie/ex/inputs.py", INPUTS)
    course.solution = SOLUTION
    return course
