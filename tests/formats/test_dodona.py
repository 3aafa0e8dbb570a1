"""Dodona's exercises as they are, converted, and exported."""

import json
import shutil
from typing import NamedTuple

import pytest

from tests.support import ROOT, needs_links, spec_of

ORACLE = """
from evaluation_utils import EvaluationResult, Message

def evaluate(context, word):
    is_fine = context.actual % 2 == 0 and word not in open("../submission/source").read()
    return EvaluationResult(is_fine, messages=[Message("Give an even number.")])
"""


class Example(NamedTuple):
    files: dict
    right: str
    wrong: tuple


def suite(*testcases):
    return {"suite.yaml": f"- tab: t\n  contexts:\n  - testcases: [{', '.join(testcases)}]"}


EXAMPLES = {
    "a list or a tuple": Example(
        suite("{expression: f(), return: [1, no]}"),
        "def f(): return 1, False",
        ("def f(): return [1, 'no']", "def f(): print(); return [1, False]"),
    ),
    "a context": Example(
        suite("{statement: s = Stack()}", "{expression: s.top(), exception: empty}"),
        "class Stack:\n  def top(self): raise IndexError('empty')",
        ("class Stack:\n  def top(self): raise IndexError('Empty')",),
    ),
    "a program": Example(
        suite("{stdin: 2, stdout: 4}"),
        "print(2 * int(input('? ')))",
        ("print(4, end='')", "print(4); print()"),
    ),
    "an oracle": Example(
        suite(
            "{expression: f(), return: !oracle "
            "{value: 2, oracle: custom_check, file: o.py, arguments: [lambda]}}"
        )
        | {"o.py": ORACLE},
        "def f(): return 8",
        ("def f(): return 3", "f = lambda: 2"),
    ),
    "doctests": Example(
        {"0.in": ">>> f(1)\n0.333\n>>> f(1)\n0.667\n>>> g() # doctest: +STDOUT\nhi\n", "0.out": ""},
        "n = []\ndef f(x): n.append(x); return len(n) / 3\ndef g(): print('hi')",
        ("def f(x): return 1 / 3\ndef g(): print('hi')",),
    ),
    "a written file": Example(
        {
            "0.in": '>>> f()\n<FILE name="o.txt" src="memory">\nhi\n</FILE>\n'
            "<OUTPUTPROCESSOR>\nFileContentChecker('o.txt')\n</OUTPUTPROCESSOR>\n"
        },
        "def f(): print('hi', file=open('o.txt', 'w'))",
        ("def f(): pass",),
    ),
    "blocks": Example(
        {
            "0.in": "1\n2\n",
            "0.out": "a\n1\n\na\n2\n-----\nblock count: multi\ninput block size: 1\n"
            "output block size: ends with\ncomparison: exact match\n",
        },
        "print('\\na'); print(input())",
        ("print('a'); print(1)", "print('a', input())"),
    ),
}


def write_exercise(course, files, solution=""):
    evaluation = {"handler": "tested", "test_suite": "suite.yaml"} if "suite.yaml" in files else {}
    course.write("repo/dirconfig.json", json.dumps({"evaluation": evaluation}))
    course.write("repo/ex/config.json", "{}")
    course.write("repo/ex/solution/solution.py", solution)
    for name, text in files.items():
        course.write(f"repo/ex/evaluation/{name}", text)


def statuses(course, exercise, example):
    codes = (example.right, *example.wrong)
    return [course.grade(exercise, course.write("mine.py", code)).status for code in codes]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_exercise_runs_unchanged(course, name):
    example = EXAMPLES[name]
    write_exercise(course, example.files, example.right)
    assert statuses(course, "repo/ex", example) == [0] + [1] * len(example.wrong)
    assert course.run("verify", "repo").status == 0


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_converted_exercise_stands_alone(course, name):
    example = EXAMPLES[name]
    write_exercise(course, example.files, example.right)
    run = course.run("new", "ours", "--from", "repo/ex")
    assert run.status == 0, run.err
    shutil.rmtree(course.folder / "repo")
    assert statuses(course, "ours", example._replace(wrong=example.wrong[-1:])) == [0, 1]


BY_LINE = "{mode: line, ignoreWhitespace: true}"
SEES_FILE = """
from os.path import exists
from evaluation_utils import EvaluationResult
def evaluate(context):
    return EvaluationResult(exists(context.execution_directory + "/u.txt"), "a file", "none")
"""
DETAILS = {
    "a module in the working folder": Example(
        suite("{expression: f(), return: 1}") | {"../workdir/given.py": "X = 1"},
        "from given import X\ndef f(): return X",
        ("from given import X\ndef f(): return X + 1",),
    ),
    "a variable named like a function": Example(
        suite("{statement: up = 'a'}", "{expression: up(up), return: A}"),
        "def up(x): return x.upper()",
        ("def up(x): return x",),
    ),
    "exactly Exception": Example(
        suite("{expression: f(), exception: {message: x, types: {python: Exception}}}"),
        "def f(): raise Exception('x') if 1 is 1 else 0",
        (
            "def f(): raise ValueError('x')",
            "import sys\ndef f(): sys.stderr.write('!'); raise Exception('x')",
        ),
    ),
    "a file line by line": Example(
        suite(f'{{output_files: {{data: [{{path: o, content: "a\\nb"}}], config: {BY_LINE}}}}}'),
        "open('o', 'w').write('a  \\nb')",
        ("open('o', 'w').write('a\\nb\\n\\n')",),
    ),
    "an oracle that looks for a file": Example(
        suite("{stdout: {data: a, oracle: custom_check, file: o.py}}") | {"o.py": SEES_FILE},
        "open('u.txt', 'w').write('x')",
        ("print('a')",),
    ),
    "hyphens in the output": Example(
        {"0.in": "", "0.out": "Bill\n-----\nTotal: 5\n"},
        "print('Bill\\n-----\\nTotal: 5')",
        ("print('Bill')",),
    ),
    "flags and comments": Example(
        {"0.in": ">>> f() #doctest: STDOUT, +RETURN\n1\n2\n>>> P() # a point\nP()\n"},
        "def f(): print(1); return 2\nclass P:\n  def __repr__(self): return 'P()'",
        ("def f(): print(2); return 1\nclass P:\n  def __repr__(self): return 'P()'",),
    ),
    "a definition, and a file that changes": Example(
        {
            "0.in": "".join(
                f">>> up(f())\n<FILE name='a'>{x}</FILE>\n'{x.upper()}'\n" for x in "xy"
            ),
            "0.out": "---\n<DEFINITION>\ndef up(text): return text.upper()\n</DEFINITION>",
        },
        "def f(): return open('a').read()",
        ("def f(): return 'y'",),
    ),
    "the working folder's name": Example(
        {"0.in": "", "0.out": "/home/runner/workdir\n"},
        "import os\nprint(os.getcwd())",
        ("print('/')",),
    ),
}


@pytest.mark.parametrize("name", DETAILS)
def test_a_judges_finer_rules_hold(course, name):
    example = DETAILS[name]
    write_exercise(course, example.files)
    assert statuses(course, "repo/ex", example) == [0] + [1] * len(example.wrong)


def test_an_example_that_is_not_to_be_shown_counts_and_stays_hidden(course):
    write_exercise(course, {"0.in": ">>> f(1)\n1\n>>> f('secret') # doctest: +NOSHOW\n2\n"})
    run = course.grade("repo/ex", course.write("mine.py", "def f(x): return 1"))
    assert (run.statuses, "secret" in run.everything) == (["passed", "failed"], False)


@pytest.mark.parametrize(
    ("files", "code", "id"),
    [
        (suite("{stdout: a}"), "if __name__ == '__main__': print('a')", "main-guard-not-run"),
        (
            suite("{expression: f(), return: 1}"),
            "f = lambda: 1\nprint(f())",
            "prints-while-loading",
        ),
        ({"0.in": "1", "0.out": "1"}, "print(input('Number? '))", "prompt-in-output"),
    ],
)
def test_a_judges_strictness_is_explained(course, files, code, id):
    write_exercise(course, files)
    assert course.grade("repo/ex", course.write("mine.py", code)).record["diagnoses"] == [id]


def test_a_class_is_graded(course):
    example = EXAMPLES["an oracle"]
    write_exercise(course, example.files)
    files = [course.write("anna.py", example.right), course.write("bo.py", example.wrong[0])]
    assert course.run("grade", "repo/ex", *files, "--out", "out").status == 0
    lines = (course.folder / "out/results.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["score"] for line in lines] == [1, 0]


def test_the_language_follows_the_submission(course):
    block = '---\n<LANGUAGE code="nl">\n<function from="two" to="twee" />\n</LANGUAGE>\n'
    write_exercise(course, {"0.in": ">>> two()\n2\n", "0.out": block})
    example = Example({}, "def twee(): return 2", ("def two(): return 2", "def twee(): return 3"))
    assert statuses(course, "repo/ex", example) == [0, 0, 1]


@pytest.mark.parametrize(
    ("files", "named"),
    [
        (suite("{expression: f(), colour: red}"), "`colour`"),
        ({"0.in": ">>> f()\n<OUTPUTPROCESSOR>Own()</OUTPUTPROCESSOR>\n"}, "Own"),
        ({"0.in": "1", "0.out": "1\n---\ncomparison: fuzzy"}, "fuzzy"),
        ({"0.in": "1", "0.out": "1\n---\ncase sensitive: maybe"}, "case sensitive"),
        ({"0.in": ">>> 1", "0.out": "---\n<NAMESPACE>\n</NAMESPACE>"}, "NAMESPACE"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(course, files, named):
    write_exercise(course, files)
    run = course.grade("repo/ex", course.write("mine.py", "x = 1"))
    assert (run.status, named in run.err) == (2, True)


@needs_links
def test_a_link_out_of_the_exercise_is_not_followed(course):
    write_exercise(course, suite("{expression: f(), return: false}"))
    (course.folder / "repo/ex/workdir").mkdir()
    (course.folder / "repo/ex/workdir/s").symlink_to(course.write("private", "text"))
    mine = course.write("mine.py", "import os\ndef f(): return os.path.exists('s')")
    assert course.grade("repo/ex", mine).status == 0


def test_an_export_accepts_the_reference_and_rejects_the_starter(course):
    run = course.run("export", "dodona", ROOT / "opgaven/scrabble", "--out", "out")
    assert (run.status, "hidden cases are left out" in run.out) == (0, True)
    assert course.run("verify", "out").status == 0
    assert course.grade("out/scrabble", ROOT / "opgaven/scrabble/starter.py").status == 1


def test_an_export_holds_no_hidden_data_and_names_what_it_drops(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), "{call: g(), yields: [1]}"))
    course.write("referentie/ex/hidden.yaml", spec_of(("f('secret')", 1)))
    assert "`g()` is left out" in course.run("export", "dodona", "--out", "out").out
    assert "secret" not in (course.folder / "out/ex/evaluation/suite.yaml").read_text("utf-8")
    assert course.run("export", "dodona", "--out", "out").status == 2


def test_an_export_has_the_solution_by_its_name_in_submit(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), submit=["bank.py", "lib.py"]))
    course.write("referentie/ex/bank.py", "def f(): return 1")
    assert "not also lib.py" in course.run("export", "dodona", "ex", "--out", "out").said
    assert "return 1" in (course.folder / "out/ex/solution/solution.py").read_text("utf-8")


def _dodona(course, folder, files, handler="tested", solution=""):
    evaluation = {"handler": handler, "test_suite": "suite.yaml", "pythia_judge": "output"}
    config = {"programming_language": "python", "evaluation": evaluation}
    course.write(f"{folder}/config.json", json.dumps(config))
    course.write(f"{folder}/solution/solution.py", solution)
    for name, text in files.items():
        course.write(f"{folder}/evaluation/{name}", text)


def test_the_bound_of_rounding_is_exclusive(course):
    _dodona(course, "ex", {"0.in": "", "0.out": "3\n---\nignore fp rounding: 0\n"}, "python")
    answers = (course.grade("ex", course.write("a.py", f"print({n})")) for n in (3.9, 4, 2))
    assert [each.status for each in answers] == [0, 1, 1]


def test_a_conversion_still_asks_for_a_function_with_a_name_of_pythons(course):
    _dodona(
        course, "ex", suite("{expression: abs(-2), return: 2}"), solution="def abs(n): return -n"
    )
    assert course.run("new", "own", "--from", "ex").status == 0
    assert course.grade("own", course.write("a.py", "def absolute(n): pass")).status == 1


def test_a_conversion_lists_what_changes_for_a_program_and_for_another_language(course):
    _dodona(course, "a", suite("{stdin: 2, stdout: 4}"), solution="print(4)")
    said = course.run("new", "one", "--from", "a").said
    assert ("__main__" in said, "another status than 0" in said) == (True, True)
    language = '<LANGUAGE code="nl"><fixed from="yes" to="ja" /></LANGUAGE>'
    _dodona(course, "b", {"0.in": "", "0.out": f"yes\n---\n{language}\n"}, "python", "print('yes')")
    assert "only the language of" in course.run("new", "two", "--from", "b").said


def test_two_exercises_of_one_name_do_not_share_their_marks(course):
    def score(*arguments):
        assert course.run("grade", *arguments, "--out", "two").status == 0
        return json.loads((course.folder / "two/results.jsonl").read_text())["score"]

    course.write("opgaven/other/tests.yaml", spec_of(("f()", 1)))
    course.write("class/bo.py", "def f(n): return 0")
    for chapter in "123":
        _dodona(course, f"ch{chapter}/ex", suite(f"{{expression: f({chapter}), return: 1}}"))
    course.run("grade", "ch1/ex", "class", "--out", "one")
    assert "grader grade ch1/ex" in course.run("mark", "ch1/ex", "bo", "--score", "1").out
    assert "not in its gradebook" in course.run("grade", "ch2/ex", "class", "--out", "two").said
    assert course.run("mark", "ch2/ex", "bo", "--score", "0").status == 2
    course.run("mark", "ch2/ex", "bo", "--score", "0.5", "--store", "two")
    (course.folder / "ch2").rename(course.folder / "second")
    assert score("second/ex") == 0.5
    assert "another exercise" in course.run("grade", "ch3/ex", "class", "--out", "two").err
    (course.folder / "ch1").rename(course.folder / "first")
    assert score("first/ex") == 1


def test_marks_stay_where_they_are_when_a_course_comes_later(course):
    _dodona(course, "ex", suite("{expression: f(), return: 1}"))
    course.run("grade", "ex", course.write("class/bo.py", "def f(): return 1").parent)
    course.run("mark", "ex", "bo", "--score", "0.5")
    course.write("opgaven/other/tests.yaml", spec_of(("f()", 1)))
    course.run("grade", "ex", "class")
    assert json.loads((course.folder / "feedback/ex/results.jsonl").read_text())["score"] == 0.5
