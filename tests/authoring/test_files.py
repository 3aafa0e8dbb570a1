"""Cases on files whose text is drawn."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.authoring.constants import Constants
from grader.authoring.file_promises import promises_about_files
from grader.authoring.proposal.file_strategy import FileStrategy
from grader.authoring.proposal.sample_file import read_sample
from grader.code.call_graph import CallGraph

BEST = """
def best(path):
    rows = [line.strip().split(";") for line in open(path)][1:]
    return max(rows, key=lambda row: float(row[1].replace(",", ".")))[0]
"""
LONGEST = """
def longest(path):
    found = ""
    for word in open(path).read().split():
        if len(word) > len(found):
            found = word
    return found
"""
COPY = """
with open("in.txt") as old, open("out.txt", "w") as new:
    count = int(old.readline())
    for _ in range(count):
        new.write(old.readline().upper())
"""
# The solution, its statement, its sample, a right solution that relies on those, and wrong ones.
EXERCISES = {
    "a table": (
        BEST,
        'Marks go from 0 to 20. `best("marks.csv")` is `"Bo"`.',
        ("marks.csv", "name;mark\nAda;11,5\nBo;17,0\nCy;12,5\n"),
        BEST.replace("max(rows,", "max(rows[::-1],") + 'assert best("marks.csv") == "Bo"',
        [BEST.replace("open(path)", "open('marks.csv')"), BEST.replace("float(", "str(")],
    ),
    "a tie that the statement leaves open": (
        LONGEST,
        '`longest("story.txt")` is `"elephant"`.',
        ("story.txt", "the cat sat down\nan elephant came by\nand ate the hat\n"),
        LONGEST.replace(">", ">="),
        [LONGEST.replace("read()", "readlines()[-2:][0]")],
    ),
    "a tie that it settles": (
        LONGEST,
        '`longest("story.txt")` is `"elephant"`. On a tie, give the earlier word.',
        ("story.txt", "the cat sat down\nan elephant came by\nand ate the hat\n"),
        "def longest(path): return max(open(path).read().split(), key=len)",
        [LONGEST.replace(">", ">=")],
    ),
    "a name that is typed": (
        "with open(input('File: ')) as file:\n    print(max(map(int, file)))",
        "Print the largest.\n\n```\nFile: a.txt\n35\n```",
        ("a.txt", "12\n35\n20\n"),
        "print(sorted(map(int, open(input())))[-1])",
        ["print(max(open(input())).strip())", "input(); print(max(map(int, open('a.txt'))))"],
    ),
    "a sample in a folder": (
        "import os\ndef total(n): return sum(map(int, open(n))) if os.path.exists(n) else 0",
        'Write `total`, as in `total("data/rain.txt")`. It is 0 if the file does not exist.',
        ("data/rain.txt", "1\n5\n9\n"),
        "def total(path):\n  try: return sum(map(int, open(path)))\n  except OSError: return 0",
        ["def total(path): return 0", "def total(path): return sum(map(int, open(path)))"],
    ),
    "a name to write to on the command line": (
        "from sys import argv\nopen(argv[2], 'w').write(open(argv[1]).read().upper())",
        "`python shout.py poem.txt out.txt` copies it in capitals.",
        ("poem.txt", "a\nb\nc\n"),
        "from sys import argv\nprint(open(argv[1]).read().upper()[:-1], file=open(argv[2], 'w'))",
        ["from sys import argv\nopen(argv[2], 'w').write('A\\nB\\nC\\n')"],
    ),
    "a program with fixed names": (
        COPY,
        "The first line of in.txt says how many follow. Write those to out.txt, in capitals.",
        ("in.txt", "3\nred\ngreen\nblue\n"),
        "print(*open('in.txt').read().upper().split()[1:], sep='\\n', file=open('out.txt', 'w'))",
        ["new = open('out.txt', 'w'); new.write('RED\\nGREEN\\nBLUE')", COPY.replace('"w"', '"a"')],
    ),
}


@pytest.mark.parametrize("name", EXERCISES)
def test_new_makes_up_files_that_tell_right_from_wrong(course, name):
    solution, statement, sample, right, wrong = EXERCISES[name]
    for file, text in ("solution.py", solution), ("statement.md", statement), sample:
        course.write(file, text)
    made = course.run(
        "new", "ex", "--from", "solution.py", "--statement", "statement.md", "--examples", "60"
    )
    assert f"made up after `{sample[0]}`" in made.said
    statuses = [course.grade("ex", course.write("mine.py", n)).status for n in (right, *wrong)]
    assert statuses == [0] + [1] * len(wrong)


def _rain(course, inputs=""):
    course.write("opgaven/ex/rain.txt", "3\n12\n7\n")
    case = '{stdin: "", prints: "2"}'
    course.write(
        "opgaven/ex/tests.yaml", f"files: [rain.txt]\ngroups: [{{name: a, cases: [{case}]}}]"
    )
    course.write("referentie/ex/solution.py", "print(sum(int(n) > 5 for n in open('rain.txt')))")
    if inputs:
        course.write(
            "referentie/ex/inputs.py", f"from hypothesis import strategies as st\n{inputs}"
        )


def test_verify_gives_the_file_that_shows_a_wrong_version(course):
    _rain(
        course, "FILES = {'rain.txt': st.lists(st.integers(0, 9), max_size=3), 'b.txt': st.none()}"
    )
    run = course.run("verify", "ex", "--examples", "40")
    assert run.status == 1
    assert '- reads: {"rain.txt": "5\\n"}' in run.out


def test_generate_proposes_files_for_a_spec_that_has_only_its_sample(course):
    _rain(course)
    assert course.run("generate", "ex", "--examples", "40").status == 0
    assert course.grade("ex", course.write("mine.py", "print(2)")).status == 1
    assert "Sound" in course.run("verify", "ex", "--examples", "40").out


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ("{'rain.txt': st.just([[1]])}", "FILES['rain.txt'] must give a text, or a list of lines"),
        ("{'../rain.txt': st.none()}", "FILES needs the name of a data file"),
        ("[st.none()]", "it must define"),
    ],
)
def test_a_mistake_in_files_is_explained(course, files, message):
    _rain(course, f"FILES = {files}")
    assert message in course.run("generate", "ex", "--examples", "5").err


CELLS = [
    "0",
    "7",
    "-3",
    "2.50",
    "1,5",
    "007",
    "Ada",
    "J. O'Neil",
    '"a,b"',
    "{x}",
    "\\",
    "#",
    "",
    " ",
]
LINES = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=3), max_size=5)
STATEMENTS = [
    "",
    "At least three lines, from 0 to 9.",
    "An empty file, blank lines, negative, a tie.",
]


@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(LINES, st.sampled_from(",; \t"), st.sampled_from(STATEMENTS), st.booleans(), st.data())
def test_any_sample_gives_a_strategy_for_lines_or_none(rows, separator, statement, skips, data):
    text = "".join(separator.join(row) + "\n" for row in rows)
    sample = read_sample(text, skips_first=skips, signs=("#",))
    writer = FileStrategy(promises_about_files(statement), Constants.of(CallGraph({}), []))
    if source := writer.for_lines(sample, ()):
        lines = data.draw(eval(source, {"st": st}))
        lines = lines.split("\n") if type(lines) is str else lines
        assert all(type(each) is str and "\n" not in each for each in lines)
        assert not sample.first or lines[0] in (sample.first, str(len(lines) - 1))
    if source := writer.for_json(json.dumps(rows)):
        items = json.loads(data.draw(eval(source, {"st": st, "json": json})))
        assert all(each in rows for each in items)


def test_new_says_when_it_can_not_vary_a_file(course):
    course.write("grid.txt", "2 3\nabc\ndef\n")
    course.write("solution.py", "file = open('grid.txt')\nnext(file)\nprint(len(file.read()))")
    assert "only `grid.txt` to read" in course.run("new", "ex", "--from", "solution.py").said


def test_a_program_that_needs_its_arguments_to_load_is_tested_as_a_program(course):
    course.write("a.txt", "one\ntwo\nthree\n")
    course.write("statement.md", "Print the last line of a file such as a.txt.")
    solution = (
        "import sys\ndef last(name): return open(name).read().split()[-1]\nprint(last(sys.argv[1]))"
    )
    course.write("solution.py", solution)
    assert (
        course.run(
            "new", "ex", "--from", "solution.py", "--statement", "statement.md", "--examples", "20"
        ).status
        == 0
    )
    assert course.grade("ex", course.write("mine.py", solution.replace("last", "end"))).status == 0
    assert course.grade("ex", course.write("mine.py", "print('three')")).status == 1


def test_a_command_line_comes_from_the_statement(course):
    course.write("a.txt", "one\ntwo\nthree\n")
    course.write("statement.md", "Print the last lines:\n\n    $ python3 tail.py a.txt 2")
    solution = "from sys import argv\nprint(*open(argv[1]).readlines()[-int(argv[2]) :], sep='')"
    course.write("solution.py", solution)
    assert "`python NAME.py ...`" in course.run("new", "ex", "--from", "solution.py").err
    course.run(
        "new", "ex", "--from", "solution.py", "--statement", "statement.md", "--examples", "20"
    )
    codes = solution, solution.replace("argv[2]", "2"), solution.replace("argv[1]", "'a.txt'")
    assert [course.grade("ex", course.write("mine.py", n)).status for n in codes] == [0, 1, 1]


def test_a_class_that_reads_a_file_gets_the_sample(course):
    course.write("a.txt", "one\ntwo\n")
    course.write("statement.md", '>>> Book("a.txt").size()\n2\n')
    solution = """
        class Book:
            def __init__(self, name): self._words = open(name).read().split()
            def size(self): return len(self._words)
    """
    course.write("solution.py", solution)
    course.run(
        "new", "ex", "--from", "solution.py", "--statement", "statement.md", "--examples", "20"
    )
    codes = solution, solution.replace(".split()", "")
    assert [course.grade("ex", course.write("mine.py", n)).status for n in codes] == [0, 1]


@pytest.mark.parametrize(
    ("statement", "fewest"),
    [
        ("The file may contain empty lines.", 1),
        ("The file may be empty.", 0),
        ("At least 3 marks.", 3),
    ],
)
def test_a_file_is_empty_only_if_the_statement_says_so(statement, fewest):
    assert promises_about_files(statement).fewest_lines == fewest


def test_a_first_line_that_counts_the_rest_is_known_among_numbers():
    assert read_sample("3\n7.5\n8\n6.5\n", skips_first=False, signs=()).starts_with_its_length
