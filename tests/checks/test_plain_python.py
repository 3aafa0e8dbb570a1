"""The rule: a case's verdict is what a fresh Python would give, in the student's folder."""

import ast
import doctest
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from tests.support import PROGRAMS, spec_of

SAMPLES = yaml.safe_load((PROGRAMS / "plain_python.yaml").read_text("utf-8"))
INPUTS = ("3\n5\n", "0\n1\n")


def handed_in(course, sample):
    for name, text in (sample if isinstance(sample, dict) else {"main.py": sample}).items():
        course.write(f"work/{name}", text)


def fresh_python(course, *arguments, stdin=""):
    """In a copy of the folder, so that this run leaves nothing for the next either."""
    folder = course.folder / f"copy-{os.urandom(4).hex()}"
    shutil.copytree(course.folder / "work", folder, copy_function=shutil.copy)
    command = [sys.executable, "-E", "-Xutf8", *arguments]
    done = subprocess.run(command, cwd=folder, input=stdin.encode(), capture_output=True)
    return done.stdout.decode().replace("\r\n", "\n"), done.returncode


def statuses(course, cases):
    course.write("opgaven/ex/tests.yaml", spec_of(*cases, limits={"time": 10}))
    run = course.run("check", "ex", "work", "--no-html", "--json", "result.json")
    return run.statuses, run.out


@pytest.mark.parametrize("name", SAMPLES["programs"])
def test_a_program_prints_and_exits_as_in_python(course, name):
    handed_in(course, SAMPLES["programs"][name])
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda stdin: fresh_python(course, "main.py", stdin=stdin), INPUTS))
    if name == "uses what is absent":  # the one difference: it gets as far as the use
        runs = [(stdin[:2], status) for stdin, (_, status) in zip(INPUTS, runs, strict=True)]
    right = [
        {"stdin": stdin, "prints": out, "exit_code": status, "compare": {"whitespace": "exact"}}
        for stdin, (out, status) in zip(INPUTS, runs, strict=True)
    ]
    wrong = [right[0] | {"prints": right[0]["prints"] + "?"}, right[1] | {"exit_code": 77}]
    found, said = statuses(course, map(json.dumps, right + wrong))
    assert [each == "passed" for each in found] == [True, True, False, False], said


@pytest.mark.parametrize("name", SAMPLES["modules"])
def test_no_case_sees_another(course, name):
    handed_in(course, SAMPLES["modules"][name])
    out, status = fresh_python(
        course, "-c", "import main, os; os.write(1, repr(main.f()).encode())"
    )
    assert status == 0
    found, said = statuses(course, [("f()", ast.literal_eval(out))] * 3)
    assert found == ["passed"] * 3, said


MODULE = """
from collections import Counter, OrderedDict, defaultdict, namedtuple
from enum import IntEnum
Point = namedtuple("Point", "x y")
Size = IntEnum("Size", "SMALL")
class Row(list):
    def __repr__(self): return "|".join(map(str, self))
class Empty(Exception): pass
class Plain: pass
class Loud:
    times = 0
    def __repr__(self): print("asked"); self.times += 1; return f"Loud({self.times})"
class Mute:
    def __repr__(self): print("Mute()")
def show(value): print(value)
def both(): print("working"); return 2
def fail(message): print("about to"); raise Empty(message)
"""
RAISES = "Traceback (most recent call last):\n"
TRANSCRIPTS = [
    ">>> Point(1, 2)\nPoint(x=1, y=2)",
    ">>> [Point(1, 2), Size.SMALL]\n[Point(x=1, y=2), <Size.SMALL: 1>]",
    ">>> Row([1, 2])\n1|2\n>>> Row([5])\n5",
    ">>> defaultdict(int, a=1)\ndefaultdict(<class 'int'>, {'a': 1})",
    ">>> list(range(20000))  # doctest: +ELLIPSIS\n[0, 1, ..., 19999]",
    ">>> list(range(4))  # doctest: +NORMALIZE_WHITESPACE\n[0,   1,\n 2, 3]",
    ">>> 1 / 3  # doctest: +ELLIPSIS, +NORMALIZE_WHITESPACE\n0.33...",
    ">>> Plain()  # doctest: +ELLIPSIS\n<__main__.Plain object at 0x...>",
    ">>> 1 / 0  # doctest: +SKIP\n5\n>>> 1\n1",
    ">>> show(3)\n3",
    ">>> both()\nworking\n2",
    ">>> show('a\\n\\nb')\na\n<BLANKLINE>\nb",
    ">>> 2 + 2\n4\n>>> _ * 2\n8",
    ">>> x = 4; x\n4\n>>> for n in range(2):\n...     print('is'); n\nis\n0\nis\n1",
    ">>> 1 < 2\n1",
    "Some words first.\n\n    >>> 1\n    1\n\nAnd then the next:\n\n    >>> show('a')\n    a",
    ">>> x = 1\n\nNow show it:\n\n>>> show('one')\none\n\nThat is all there is.",
    ">>> fail('no')\nTraceback (most recent call last):\n  ...\n__main__.Empty: no",
    f">>> int('x')  # doctest: +ELLIPSIS\n{RAISES}ValueError: invalid ...",
    f">>> eval('1 1 1')  # doctest: +ELLIPSIS\n{RAISES}SyntaxError: invalid syntax...",
    f">>> nothing\n{RAISES}NameError: name 'nothing' is not defined",
    f">>> raise MemoryError('full')\n{RAISES}MemoryError: full",
    ">>> x = Plain()\n\nA heading\n\n>>> 1\n1",
    ">>> print('a')\na\n\nthe next one\n\n>>> 1\n1",
    ">>> show('a')\na\n\n# the next\n>>> show('b')\nb\n\nTest 3\n>>> show('c')\nc",
    ">>> show('a')\na\n\nAnd 0?\n\n>>> Point(0, 0)\nPoint(x=0, y=0)\n\n- Zero.\n>>> 1\n1",
    ">>> x = Loud()\n>>> x\nasked\nLoud(1)\n>>> x\nasked\nLoud(2)",
    f">>> Mute()  # doctest: +IGNORE_EXCEPTION_DETAIL\n{RAISES}TypeError: no text",
    f">>> 1 +\n{RAISES}SyntaxError: invalid syntax",
    f">>> show({'a' + chr(10) + RAISES + 'KeyError'!r})\na\n{RAISES}KeyError",
    ">>> fail('a')  # doctest: +IGNORE_EXCEPTION_DETAIL\nTraceback (innermost last):\nEmpty: b",
]
FAILING = [
    ">>> Point(1, 2)\nPoint(x=1, y=3)",
    ">>> list(range(20))\n[0, 1, ..., 19]",
    ">>> list(range(20))  # doctest: +ELLIPSIS\n[0, 1, ..., 18]",
    f">>> int('x')  # doctest: +IGNORE_EXCEPTION_DETAIL\n{RAISES}KeyError: b",
    ">>> show('silent')",
    ">>> Mute()\nMute()",
    ">>> show('a')\na\n<BLANKLINE>\nb",
]


def passes_doctest(transcript):
    exec(MODULE, names := {"__name__": "__main__"})
    test = doctest.DocTestParser().get_doctest(transcript, names, "transcript", None, 0)
    text = test.examples[-1].exc_msg or ""
    test.examples[-1].exc_msg = text.removeprefix("__main__.") or None  # as a traceback has it
    return not doctest.DocTestRunner(verbose=False).run(test, out=lambda text: None).failed


def test_a_transcript_that_passes_under_doctest_passes_here(course):
    everything = TRANSCRIPTS + FAILING
    by_doctest = list(map(passes_doctest, everything))
    assert by_doctest == [True] * len(TRANSCRIPTS) + [False] * len(FAILING)
    run = course.check(spec_of(*(json.dumps({"transcript": each}) for each in everything)), MODULE)
    here = [status == "passed" for status in run.statuses]
    assert dict(zip(everything, here, strict=True)) == dict(
        zip(everything, by_doctest, strict=True)
    )


def test_printing_will_not_do_where_another_case_shows_that_a_value_is_wanted(course):
    spec = spec_of('{transcript: ">>> show(3)\\n3"}', ("show(4)", 4))
    assert course.check(spec, MODULE).statuses == ["failed", "failed"]


def test_output_after_a_blank_line_is_not_taken_for_prose(course):
    spec = spec_of('{transcript: ">>> menu()\\nMenu\\n\\n1. Play"}')
    assert course.check(spec, "def menu(): print('Menu\\n\\n1. Play')").status == 0
    assert course.check(spec, "def menu(): print('Menu')").status == 1


def test_what_was_taken_for_prose_may_be_output_after_all(course):
    spec = spec_of('{transcript: ">>> story()\\nOnce\\n\\nThat was the end."}')
    assert course.check(spec, "def story(): print('Once\\n\\nThat was the end.')").status == 0
    assert course.check(spec, "def story(): print('Once\\n\\nThat was it.')").status == 1
    spec = spec_of('{transcript: ">>> story()\\n\\nThat was the end."}')
    assert course.check(spec, "def story(): print('\\nThat was the end.')").status == 0
    assert course.check(spec, "def story(): print('\\nThat was it.')").status == 1
