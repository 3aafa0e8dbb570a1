"""A test's failure is told as any other: the values, the line, and the replay."""

import html
import re

import pytest

from tests.test_files.support import RIGHT, THREE, check, ids, plus

HEAD = "import unittest, pytest, bank\nfrom bank import Account, double, half\n"
WRONG = RIGHT.replace("number * 2", "number + 2")


def in_method(*lines):
    return HEAD + "class T(unittest.TestCase):\n  def test_it(self):\n    " + "\n    ".join(lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["assert double(3) == 6"],
        ["assert 6 == bank.double(3)"],
        ["self.assertEqual(6, double(3))"],
        ["self.assertTrue(double(3) == 6)"],
        ["assert double(3) == pytest.approx(6)"],
        ["self.assertAlmostEqual(double(3), 6, places=2)"],
        ["assert double(2) == 4", "got = double(3)", "note = f'{got}'", "assert 6 == got"],
        ["for n in (2, 3, 4):", "  with self.subTest():", "    self.assertEqual(2 * n, double(n))"],
    ],
)
def test_expected_and_actual_are_on_the_right_sides(course, lines):
    run = check(course, in_method(*lines), WRONG)
    assert ">>> double(3) Expected: 6 Got: 5" in run.said
    assert lines[-1].strip() in run.said and f"test_bank.py, line {4 + len(lines)}" in run.said
    assert run.record["findings"][0]["lines"] == [12]
    assert "`number` is `3`" in run.said and "`number` is `2`" not in run.said


def test_the_report_has_the_test_the_diff_and_a_replay_but_no_dump(course):
    tests = '''
    from bank import squares
    def test_three():
        """The first three <b>squares</b>"""
        wanted = [1, 4, 9]
        assert squares(3) == wanted, "count from one"
    '''
    run = check(course, tests, "def squares(n):\n    return [k * k for k in range(1, n)]")
    text = html.unescape(re.sub("<[^>]+>", "", run.html))
    assert (
        "The first three <b>squares</b> (test_three)" in text and "<b>squares</b>" not in run.html
    )
    assert "wanted = [1, 4, 9]" in text and "9 is missing" in text and "count from one" in text
    assert ids(run) == ["off-by-one"] and 'class="replay' in run.html
    assert not re.search("_pytest|site-packages|AssertionError|__suite__", run.everything)


def test_a_crash_has_only_the_students_frames(course):
    run = check(
        course, THREE, plus("def half(n):\n    return inner(n)\ndef inner(n):\n    return [][n]")
    )
    assert run.record["findings"][0]["lines"] == [20]
    assert "IndexError" in run.said and "`n` is `4`" in run.said


@pytest.mark.parametrize(
    ("lines", "change", "id", "said"),
    [
        (["assert double(3) == 6"], ("return number * 2", "print(number * 2)"), "prints-instead-of-returning", "Got: None"),
        (["with self.assertRaises(ValueError):", "  Account().deposit(-1)"], ("< 0", "< -5"), "", "Expected: ValueError Got: no exception"),
        (["with pytest.raises(ValueError):", "  Account().deposit(-1)"], ("ValueError", "KeyError"), "wrong-exception", "Got: KeyError"),
        (["with pytest.raises(ValueError, match='neg'):", "  Account().deposit(-1)"], ('"negative"', '"no"'), "", "does not hold"),
        (["a = Account()", "a.deposit(4)", "a.deposit(3)", "assert a.balance == 7"], ("+= amount", "= amount"), "", "line 8: self.balance = amount"),
        (["assert half(1) < half(3)"], ("/ 2", "* 0"), "", "`half(1)` is `0` `half(3)` is `0`"),
        (["self.assertIn(double(1), [2, 4])"], ("* 2", "* 3"), "", "`double(1)` is `3`"),
        (["assert double(1) == half(4)"], ("* 2", "* 3"), "", "`double(1)` is `3` `half(4)` is `2.0`"),
        (["self.assertEqual(bank.triple(1), 3)"], ("", ""), "missing-function", "`triple` is missing"),
    ],
)  # fmt: skip
def test_what_is_said(course, lines, change, id, said):
    run = check(course, in_method(*lines), RIGHT.replace(*change))
    assert said in run.said and (not id or ids(run) == [id])


def test_an_assertion_in_a_helper_shows_the_test_and_the_helper(course):
    tests = HEAD + "def same(a, b):\n    assert a == b\ndef test_it():\n    same(double(3), 6)"
    run = check(course, tests, WRONG)
    assert "line 6: same(double(3), 6)" in run.said and "It fails in `same`" in run.said
    assert "`a` is `5`" in run.said and "Expected" not in run.said


def test_no_edit_is_credited_for_a_test_that_would_pass_alone(course):
    tests = "from bank import Bag\n" + "".join(
        f"def test_{n}():\n    bag = Bag()\n    bag.add({n})\n    assert bag.size() == 1\n"
        for n in range(4)
    )
    code = """
    ALL = []
    class Bag:
        def add(self, item):
            ALL.append(item + 0)
        def size(self):
            return len(ALL) + len(ALL) - len(ALL)
    """
    run = check(course, tests, code)
    assert run.statuses == ["passed", "failed", "failed", "failed"]
    assert all(each["lines"] != [4] for each in run.record["findings"] if each["role"] == "cause")


def test_feedback_is_in_dutch_too(course):
    run = check(course, in_method("assert half(1) > 1, 'te klein'"), RIGHT, "--lang", "nl")
    assert "test_bank.py, regel 5" in run.said and "De test zegt: te klein" in run.said


@pytest.mark.parametrize(
    "lines",
    [
        "bank.main()\n    out = capsys.readouterr().out",
        "with redirect_stdout(io.StringIO()) as kept: bank.main()\n    out = kept.getvalue()",
    ],
)
def test_captured_output_leads_to_the_print_that_is_wrong(course, lines):
    tests = "import io, bank\nfrom contextlib import redirect_stdout\ndef test_it(capsys):\n    "
    tests += lines + "\n    assert out == 'Start\\nHello\\nDone\\n'"
    run = check(
        course, tests, "def main():\n    print('Start')\n    print('Bye')\n    print('Done')"
    )
    assert run.record["findings"][0]["lines"] == [3] and "this prints `'Bye'`" in run.said


def test_a_mock_that_runs_out_of_input_is_explained(course):
    tests = (
        "import bank\nfrom unittest.mock import patch\n@patch('builtins.input', side_effect='3')\n"
    )
    run = check(course, tests + "def test_it(_): bank.main()", "def main():\n  input()\n  input()")
    assert "asks for more input than the test gives" in run.said


def test_failures_of_different_methods_are_different_findings(course):
    tests = in_method("a = Account()", "a.deposit(3)", "assert a.balance == 3")
    tests += "\n  def test_new(self):\n    a = Account()\n    assert a.balance == 0"
    code = RIGHT.replace("= 0", "= [7]").replace("+= amount", "= 'many'")
    assert len(ids(check(course, tests, code))) == 2


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["self.assertAlmostEqual(half(1), 0.5)"], "`half` prints its answer"),
        (["assert half(1) > 0"], "`half(1)` is `None`"),
        (["assert len(half(1)) == 1"], "This error arises in the test itself"),
        (["assert Account() == Account()"], "Their class has no `__eq__`"),
    ],
)
def test_an_error_of_the_test_is_not_laid_on_the_call(course, lines, said):
    run = check(course, in_method(*lines), RIGHT.replace("return number / 2", "print(number / 2)"))
    assert said in run.said and "stops with an error" not in run.said


def test_members_of_an_enum_are_values(course):
    tests = (
        "from bank import Suit, best\ndef test_it(): assert best() == EXPECTED\nEXPECTED = Suit.B"
    )
    code = "import enum\nSuit = enum.Enum('Suit', 'A B')\ndef best(): return Suit.A"
    run = check(course, tests, code)
    assert "Expected: <Suit.B: 2> Got: <Suit.A: 1>" in run.said


def test_an_error_that_the_test_file_catches_is_still_shown(course):
    tests = "try:\n    import bank\nexcept ImportError:\n    bank = None\n"
    run = check(
        course, tests + "def test_it(): assert bank.double(1) == 2", "import maths\n" + RIGHT
    )
    assert run.record["findings"][0]["lines"] == [1] and "maths" in run.said
