"""The course that the site's tests share: an exercise of each kind."""

from tests.checks.test_growth import ALL_FOUR
from tests.checks.test_interaction import GAME
from tests.support import ROOT, spec_of

STATEMENT = "# Twice\n\n#### Task\nGive $2n$, as in\n\n$$\\frac{4n}{2}$$\n\n```python\nf(1)\n```\n"
STARTER = "def f(n):\n    pass\n"
SHOP = """
    title: {en: Shop, nl: Winkel}
    submit: [main.py, prices.py]
    groups:
      - name: total
        cases: [{call: "total(['tea', 'tea'])", returns: 6}]
"""
SHOP_FILES = {
    "main.py": "from prices import price\n\ndef total(items):\n    return sum(map(price, items))\n",
    "prices.py": "def price(item):\n    return {'tea': 3}[item]\n",
}
BANK = """
    submit: [bank.py]
    groups: [{name: account, points: 6, scoring: share, pytest: test_bank.py}]
"""
BANK_TESTS = """
    import unittest
    from unittest import mock

    import pytest
    from bank import half, greet

    @pytest.mark.parametrize("n, expected", [(4, 2), (3, 1.5)])
    def test_half(n, expected):
        assert half(n) == pytest.approx(expected)

    def test_refuses():
        with pytest.raises(ValueError, match="negative"):
            half(-1)

    def test_greets(capsys, monkeypatch):
        monkeypatch.setattr("builtins.input", lambda *_: "Ada")
        greet()
        assert capsys.readouterr().out == "Hi Ada\\n"

    def test_writes(tmp_path):
        (tmp_path / "n.txt").write_text(str(half(8)))
        assert float((tmp_path / "n.txt").read_text()) == 4

    class TestOld(unittest.TestCase):
        def test_zero(self):
            with mock.patch("builtins.print") as printed:
                self.assertEqual(half(0), 0)
            printed.assert_not_called()
"""
BANK_SOLUTION = """\
def half(n):
    if n < 0:
        raise ValueError("negative")
    return n / 2

def greet():
    print("Hi", input())
"""
WEEK = """
    title: {en: Week one, nl: Week een}
    exercises: [twice, shop, bank, program]
    deadline: 2027-02-14 23:59
    timezone: Europe/Brussels
"""


def write_course(course):
    """Gives what to export."""
    twice = spec_of(("f(0)", 0), ("f(2)", 4), limits={"time": 0.1})
    program = "{stdin: '2', check: even.py, writes: {out.txt: given}}"
    files = {
        "twice/tests.yaml": twice,
        "twice/README.md": STATEMENT,
        "twice/starter.py": STARTER,
        "program/tests.yaml": spec_of(program, files=["in.txt"]),
        "program/even.py": "check = lambda text: int(text) % 2 == 0",
        "program/in.txt": "given",
        "game/tests.yaml": GAME,
        "beyond/tests.yaml": ALL_FOUR,
        "data/tests.yaml": spec_of("{call: f(), returns: !array [1, 2]}"),
        "shop/tests.yaml": SHOP,
        "shop/prices.py": "def price(item):\n    ...\n",
        "bank/tests.yaml": BANK,
        "bank/test_bank.py": BANK_TESTS,
        "own/tests.yaml": "submit: [own.py]\ngroups: [{name: mine, student_tests: test_own.py}]",
        "lines/tests.yaml": spec_of('{reads: {a: "1\\n2"}, call: f(), returns: 2}', files=["a"]),
        "lines/a": "1",
        "echo/tests.yaml": spec_of("{arguments: [a], prints: a}"),
        "week1.yaml": WEEK,
    }
    for name, text in files.items():
        course.write(f"opgaven/{name}", text)
    course.write("referentie/bank/solution.py", BANK_SOLUTION)
    bundled = ROOT / "opgaven/scrabble", ROOT / "opgaven/fase10"
    return *bundled, "week1", "game", "beyond", "own", "echo", "data", "lines"
