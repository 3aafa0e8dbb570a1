"""No case depends on the one before, and ordinary code still works."""

import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from grader.core.script import Action, Limits, Script
from grader.core.submission import single_file
from grader.sandbox.sandbox import Sandbox
from tests.support import posix_only, spec_of

LEFTOVERS = [
    ("", "counter.append(1)", "len(counter)"),
    ("", "__builtins__.seen = 1", "hasattr(__builtins__, 'seen')"),
    ("", "file = open('note', 'a')\n  seen = file.tell() > 0; file.write('x'); file.close()", "0"),
    ("", "open(1, 'w').close()", "open(1, 'w', closefd=False).closed"),
    ("import builtins", "builtins.seen = 1", "hasattr(builtins, 'seen')"),
    ("import math", "math.pi = 3", "math.pi == 3"),
    ("import sys", "sys.setrecursionlimit(50)", "sys.getrecursionlimit() == 50"),
    ("import sys", "sys.modules['kept'] = 1", "'kept' in sys.modules"),
    ("import os", "os.environ['SEEN'] = '1'", "'SEEN' in os.environ"),
    ("import os", "os.makedirs('a/b'); os.chdir('a')", "os.listdir()"),
    ("import os", "open('note', 'w').close()", "os.listdir()"),
    ("import random", "random.random()", "random.random() != random.Random(0).random()"),
    ("import decimal", "decimal.getcontext().prec = 2", "decimal.getcontext().prec == 2"),
    (
        "import threading, time",
        "threading.Thread(target=time.sleep, args=[99]).start()",
        "threading.active_count() > 1",
    ),
]


@pytest.mark.parametrize(("imports", "leave", "notice"), LEFTOVERS)
def test_what_a_case_leaves_behind_is_gone_for_the_next(course, imports, leave, notice):
    code = f"{imports}\ncounter = []\ndef f():\n  seen = bool({notice})\n  {leave}\n  return seen"
    assert course.check(spec_of(*[("f()", False)] * 3), code).statuses == ["passed"] * 3


@posix_only
def test_a_child_that_stops_listening_costs_no_hint(course):
    code = """
        import contextlib, fcntl, os
        def f(xs):
            for number in range(3, 20):
                with contextlib.suppress(OSError):
                    if fcntl.fcntl(number, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
                        os.close(number)
            for x in xs: return x + 0
    """
    run = course.check(spec_of(("f([1, 2])", 3)), code)
    assert (run.statuses, run.record["diagnoses"]) == (["failed"], ["return-in-loop"])


def test_memory_held_by_earlier_cases_does_not_count(course):
    code = """
        from string import Template
        def f(): Template.kept = [b'x' * 60_000_000, vars(Template).get('kept')]
    """
    run = course.check(spec_of(*["{call: f()}"] * 3, limits={"memory": 100}), code)
    assert run.statuses == ["passed"] * 3


ORDINARY = """
import asyncio, bz2, csv, ctypes, datetime, decimal, fractions, hashlib, logging, lzma, os, pathlib
import secrets, shutil, sqlite3, statistics, tempfile, unicodedata, unittest, uuid, zlib
from concurrent.futures import ThreadPoolExecutor

def files():
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "a.txt")
        path.touch()
        path.write_text("é")
        shutil.copy2(path, "b.txt")
    os.mkdir("sub")
    shutil.move("b.txt", "sub")
    return open("sub/b.txt").read()

def database():
    with sqlite3.connect("data.db") as connection:
        connection.execute("create table t (x)")
        return connection.execute("select count(*) from t").fetchone()

def threads():
    with ThreadPoolExecutor(40) as pool:
        return sum(pool.map(abs, range(100)))

def depth(n):
    return n and depth(n - 1) + 1
"""


def test_the_standard_library_works(course):
    cases = [
        ("files()", "é"),
        ("database()", (0,)),
        ("threads()", 4950),
        ("depth(980)", 980),
        ("asyncio.run(asyncio.sleep(0, 5))", 5),
        ("lzma.decompress(lzma.compress(b'a')), zlib.crc32(b'')", (b"a", 0)),
        ("len(hashlib.sha256().hexdigest() + secrets.token_hex(1) + uuid.uuid4().hex)", 98),
        ("datetime.datetime.strptime('2020', '%Y').year, 'é'.encode('cp1252')", (2020, b"\xe9")),
    ]
    run = course.check(spec_of(*cases, limits={"time": 5}), ORDINARY)
    assert run.statuses == ["passed"] * len(cases), run.out


def test_data_files_are_there_anew_for_each_case(course):
    course.write("opgaven/ex/data/words.txt", "public")
    course.write("referentie/ex/secret.txt", "secret")
    code = """
        import os
        def take(name):
            with open(os.path.join(os.path.dirname(__file__), name), "r+") as file:
                text = file.read()
                file.write("more")
            return text
    """
    twice = [("take('data/words.txt')", "public")] * 2
    spec = spec_of(*twice, ("os.listdir()", ["data"]), files=["data/words.txt"])
    hidden = spec_of(("take('secret.txt')", "secret"), files=["secret.txt"])
    assert course.check(spec, code, hidden=hidden).status == 0


def test_only_listed_packages_can_be_imported(course):
    code = """
        import numpy as np
        def f(): return np.linalg.inv(np.eye(2) * 2).tolist()
        def g(): import yaml
    """
    cases = (
        ("f()", [[0.5, 0.0], [0.0, 0.5]]),
        *[("int(np.random.randint(1000))", 684)] * 2,
        "{call: g(), raises: ModuleNotFoundError}",
    )
    assert course.check(spec_of(*cases, packages=["numpy"]), code).status == 0
    assert "No module named 'numpy'" in course.check(spec_of(*cases), code).said
    for name in ("absent_package", "grader"):
        run = course.check(spec_of(*cases, packages=[name]), code)
        assert (run.status, name in run.err) == (2, True)


CHANCE = """
import importlib, random as early, secrets, uuid
class Card:
    def __init__(self, n): self.n = n
def f():
    early.seed()
    drawn = early.random(), importlib.import_module("random").Random().random(), secrets.token_hex()
    return drawn, str(uuid.uuid4()), [card.n for card in {Card(n) for n in range(12)}] * SETS
"""


def test_every_run_gives_the_same(course):
    """The order of a set of objects too, where the system lets addresses be the same."""
    may = ("setarch", "-R", "true")
    is_allowed = sys.platform == "linux" and subprocess.run(may).returncode == 0
    code = f"SETS = {is_allowed}\n{CHANCE}"
    course.write("opgaven/ex/tests.yaml", spec_of("{run: print(f())}"))
    for number in range(20):
        course.write(f"class/student {number}/ex.py", code)
    shown = set()
    for _ in range(2):
        assert course.run("grade", "ex", "class", "--out", "out", "--jobs", "2").status == 0
        pages = (path.read_text("utf-8") for path in course.folder.glob("out/reports/*"))
        shown |= {re.search(r"<pre>(\(\(0\..*)</pre>", page)[1] for page in pages}
    assert len(shown) == 1


def test_code_that_keeps_no_state_shares_a_process_and_other_code_does_not(sandbox):
    def processes(code):
        script = Script(actions=(Action(kind="run", text="pass", size_limit=4096),))
        started = []
        launcher = sandbox._launcher(())
        counting = SimpleNamespace(start=lambda job: started.append(job) or launcher.start(job))
        Sandbox(launch=lambda *_: counting).run(single_file("a.py", code), [script] * 3, Limits())
        return len(started)

    own_class = "class A:\n  def __init__(self): self.n = 1\n"
    try_out = "if __name__ == '__main__':\n  import doctest\n"
    assert processes(f"import collections, math, random, re, sys\n{own_class}{try_out}") == 1
    assert processes("import calendar") == 3
