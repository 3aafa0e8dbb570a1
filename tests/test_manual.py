"""The manual's examples work."""

import json
import random
import re
import shlex
import shutil
import subprocess
import sys

import openpyxl
import pytest

import grader
from grader.apps.cli.commands import COMMANDS, parse
from tests.support import ROOT, notebook, spec_of, zipped
from tests.walkthrough import follow, lines_not_printed

PAGES = [ROOT / "README.md", ROOT / "docs/figures.md", *sorted(ROOT.glob("docs/*/*.md"))]
INPUTS = "from hypothesis import strategies as st\nCALLS = {'twice': st.tuples(st.integers(0, 9))}"


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))


def test_the_readmes_spec(course):
    code = "def double(n):\n  if type(n) is str: raise TypeError('not a number')\n  return 2 * n"
    assert course.check(blocks("README.md", "yaml")[0], code).status == 0


def test_the_spec_references_example(course):
    code = """
        def isempty(stack): return not stack
        def take(stack, n):
            assert n <= len(stack), "too few cards"
            return tuple(stack[::-1][:n])
    """
    assert (
        course.check(blocks("docs/reference/spec.md", "yaml")[0], code).statuses == ["passed"] * 4
    )


WORKED = (ROOT / "docs/teachers/worked-examples.md").read_text("utf-8").split("\n## ")[1:]


def write_files_of(course, section):
    files = dict(re.findall(r"(?s)`([\w./]+)`:\n\n```\w+\n(.*?)```", section))
    for name, text in files.items():
        course.write(name, text)
    return files


@pytest.mark.parametrize("section", WORKED, ids=lambda each: each.partition("\n")[0])
def test_a_worked_example(course, section):
    files = write_files_of(course, section)
    exercise, handed_in = next(iter(files)).split("/")[1], list(files)[-1].split("/")[0]
    run = course.grade(exercise, handed_in)
    assert run.status == 0, run.out + run.err
    assert course.grade(exercise, course.write("empty.py", "")).record["score"] == 0


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ("for _ in range(8): backward(50); backward(50); right(90)", "passed"),
        ("for _ in range(4): forward(0); forward(100); left(90)", "passed"),
        ("up(); goto(-50, -50); down()\nfor _ in range(4): forward(100); left(90)", "passed"),
        ("for _ in range(3): forward(100); left(90)", "failed"),
        ("for _ in range(4): forward(99); left(90)", "failed"),
        ("for _ in range(4): forward(100); left(90)\ngoto(100, 100)", "failed"),
        ("goto(100, 100); goto(100, 0); goto(0, 100); home()", "failed"),
    ],
)
def test_the_checker_of_the_square(course, moves, status):
    write_files_of(course, next(each for each in WORKED if each.startswith("A drawing")))
    drawing = course.write("a.py", f"from turtle import *\n{moves}")
    assert course.grade("square", drawing).statuses == [status]


def test_the_example_of_a_test_file(course):
    course.write("opgaven/ex/test_bank.py", blocks("docs/teachers/test-files.md", "python")[0])
    run = course.check(
        blocks("docs/teachers/test-files.md", "yaml")[0], "def fee(amount): return 1"
    )
    assert (run.statuses, run.record["score"]) == (["passed", "failed"], 2)


def test_the_python_examples():
    examples = blocks("docs/reference/results.md", "python")
    assert examples
    for example in examples:
        subprocess.run([sys.executable, "-c", example], cwd=ROOT, check=True)


def test_a_name_in_place_of_a_loaded_exercise_is_explained():
    for grade, handed_in in (grader.grade, "a.py"), (grader.grade_many, ["a.py"]):
        with pytest.raises(TypeError, match=r"`load_exercise` gives, and not 'scrabble'"):
            grade("scrabble", handed_in)


def commands_in_the_manual():
    """The README's are followed as a whole, in a test of their own."""
    pages = PAGES[1:]
    lines = (line for page in pages for block in blocks(page, "sh") for line in block.split("\n"))
    return [line for line in lines if line.startswith("grader ")]


def examples_in_help(course):
    for command in ("", *COMMANDS):
        examples = course.run(*command.split(), "--help").out.partition("examples:\n")[2]
        assert f"grader {command}" in examples
        yield from examples.splitlines()


@pytest.mark.parametrize("source", ["manual", "help"])
def test_every_example_command_runs(course, source):
    """In a course whose exercises have the examples' names, but are small."""
    lines = commands_in_the_manual() if source == "manual" else list(examples_in_help(course))
    solution = "def twice(n: int) -> int:\n    return 2 * n\n"
    for name in ("solution.py", "oplossing.py", "mijn.py", "anna.py", "inzendingen/bo.py"):
        course.write(f"home/{name}", solution)
    for name in ("scrabble", "fase10"):
        course.write(f"home/opgaven/{name}/tests.yaml", spec_of(("twice(3)", 6), ("twice(1)", 2)))
        course.write(f"home/referentie/{name}/solution.py", solution)
        course.write(f"home/referentie/{name}/inputs.py", INPUTS)
    course.write(
        "home/opgaven/fase10/tests.yaml", spec_of(("twice(3)", 6), functions=["twice", "b"])
    )
    course.write("home/old/bank/bank.py", solution)
    course.write(
        "home/old/bank/test_bank.py", "import bank\ndef test_it(): assert bank.twice(3) == 6"
    )
    course.write("home/attempt.py", solution)
    course.write("home/opgave.md", "`twice(2)` geeft 4.")
    course.write("home/download.zip", zipped({"Student 01.py": solution}))
    course.write("home/lab.ipynb", notebook("total = 1 + 2  # SOLUTION"))
    course.write("home/klas.zip", zipped({"Anna Peeters.py": solution, "Bo Li.py": solution}))
    week = "exercises: [scrabble]\nrubric: [{name: readability, points: 2}]"
    course.write("home/opgaven/week1.yaml", week)
    (book := openpyxl.Workbook()).active.append(["Naam"])
    book.save(course.folder / "home/klaslijst.xlsx")
    for name in ("exercise", "repository/one"):
        for file, text in (("config.json", "{}"), ("evaluation/0.in", ">>> twice(1)\n2")):
            course.write(f"home/path/to/{name}/{file}", text)

    course.folder /= "home"
    course.run("grade", "week1", "klas.zip")
    assert len(lines) > 10
    for line in dict.fromkeys(line.partition("#")[0].strip() for line in lines):
        # These would wait for a person, or need the network; other tests have them.
        words = shlex.split(re.sub(r"--(watch|open|serve|self-host)|> .*", "", line))[1:]
        if words[0] == "review":
            parse(words)
            continue
        if words[0] == "new" and (course.folder / "opgaven" / words[1]).exists():
            continue
        few = ["--examples", "20"] * (words[0] in ("new", "verify", "generate", "hunt"))
        run = course.run(*words, *few)
        assert run.status == 0 or words == ["doctor"], (line, run.out, run.err)


def anchors(page):
    """As GitHub makes them of the headings."""
    text = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_somewhere():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert {each.resolve() for each in PAGES[1:]} <= {target for target, _ in links(PAGES[0])}
    linked = {target for page in PAGES for target, _ in links(page)}
    assert {each.resolve() for each in ROOT.glob("docs/images/*")} <= linked


def test_the_figures_name_every_script_that_they_come_from():
    named = set(re.findall(r"`(?:python benchmarks/)?(\w+_\w+\.py)", PAGES[1].read_text("utf-8")))
    assert len(named) > 10
    assert named <= {each.name for each in ROOT.glob("benchmarks/*.py")}


def assert_it_goes_as_shown(course, page):
    steps = list(follow(course, (ROOT / "docs" / page).read_text("utf-8")))
    assert steps
    for command, shown, real in steps:
        assert not lines_not_printed(command, shown, real), f"$ {command}\n{real}"


@pytest.mark.parametrize(
    "guide", ["exercises", "proving-tests", "rules-style-speed", "test-files", "ci", "gradescope"]
)
def test_a_guide_from_an_empty_folder(course, guide):
    assert_it_goes_as_shown(course, f"teachers/{guide}.md")


@pytest.mark.parametrize(
    ("guide", "example"), [("grading", "week"), ("assignments", "week"), ("notebooks", "lab")]
)
def test_a_guide_from_its_example(course, guide, example):
    # Someone may have followed the guide in the repository itself.
    left_behind = shutil.ignore_patterns("grades.sqlite*", "feedback", "later", "term.csv")
    source = ROOT / "docs/examples" / example
    shutil.copytree(source, course.folder, dirs_exist_ok=True, ignore=left_behind)
    assert_it_goes_as_shown(course, f"teachers/{guide}.md")


def test_the_quick_start_leads_to_a_verified_exercise_and_a_graded_week(course):
    assert_it_goes_as_shown(course, "teachers/quick-start.md")
    assert course.grade("leap", course.write("a.py", "is_leap = lambda y: y % 4 == 0")).status == 1


def test_the_guides_diff_is_a_wrong_solution(course):
    page = "docs/teachers/proving-tests.md"
    course.write("reference/shipping/solution.py", blocks(page, "python")[0])
    course.write("exercises/shipping/tests.yaml", blocks(page, "yaml")[0])
    diff = course.write("reference/shipping/wrong/says_free.diff", blocks(page, "diff")[0])
    assert course.grade(diff).statuses == ["passed", "failed"]


@pytest.mark.parametrize(("page", "language"), [("guide.md", "en"), ("guide.nl.md", "nl")])
def test_the_student_guide_in_the_folder_that_a_student_gets(course, page, language):
    course.run("init", "teacher", "--lang", language)
    course.folder /= "teacher"
    course.run("export", "student", "--out", "../student")
    course.folder = course.folder.parent / "student"
    assert_it_goes_as_shown(course, f"students/{page}")


def test_the_student_guides_are_built_alike():
    def outline(name):
        text = (ROOT / "docs/students" / name).read_text("utf-8")
        return re.findall(r"(?m)^(?:#+ |\| |\d\. |```|!|$)", text)

    assert outline("guide.md") == outline("guide.nl.md")


def test_the_readmes_first_screen(course):
    teacher, student, *_ = blocks("README.md", "sh")
    course.folder = course.write("clone/README.md", "").parent
    lines = [line.partition("#")[0] for line in teacher.splitlines()[1:]]
    session = "```console\n" + "".join(f"$ {line}\n" for line in lines) + "```"
    *_, (_, _, summary) = follow(course, session)
    assert "3 graded" in summary
    course.write("vowels.py", blocks("docs/students/guide.md", "python")[0])
    run = course.run(*student.splitlines()[1].removesuffix("--open").split()[1:])
    assert not lines_not_printed("", blocks("README.md", "text")[0], run.out)


def files_in(tree):
    """Of a tree as the manual draws it, without its top."""
    above = []
    for indent, name in re.findall(r"(?m)^([│ ]*)[├└]── (.+?)(?:  .*)?$", tree):
        above[len(indent) // 4 :] = [name]
        if not name.endswith("/"):
            yield "".join(above)


def test_the_quick_starts_tree_is_what_init_writes(course):
    course.run("init")
    files = list(files_in(blocks("docs/teachers/quick-start.md", "text")[0]))
    assert files
    assert [name for name in files if not (course.folder / name).is_file()] == []


@pytest.mark.parametrize(
    ("page", "number", "students"),
    [
        ("teachers/grading.md", 0, ["Student 01", "Student 02"]),
        ("teachers/grading.md", 1, ["260002", "Student 01", "Student 03", "Student 04"]),
        (
            "reference/hand-ins.md",
            0,
            ["260003", "260004", "Firstname Lastname", "Othername Surname", "Student 01"],
        ),
        ("reference/hand-ins.md", 1, ["260001", "260002"]),
    ],
)
def test_a_download_is_read_as_its_tree_says(course, page, number, students):
    code = "def twice(n): return 2 * n"
    contents = {"py": code, "md": "Hello", "ipynb": notebook(code), "zip": zipped({"a.py": code})}
    for name in files_in(blocks(f"docs/{page}", "text")[number]):
        course.write(f"download/{name}", contents[name.rpartition(".")[2]])
    course.write("exercises/leap/tests.yaml", spec_of(("twice(3)", 6)))
    course.run("grade", "leap", "download", "--no-html")
    lines = (course.folder / "feedback/leap/results.jsonl").read_text("utf-8").splitlines()
    scores = {row["student"]: row["score"] for row in map(json.loads, lines)}
    assert scores == dict.fromkeys(students, 1)


def test_the_teachers_guide_has_the_demos_assignment():
    demo = (ROOT / "docs/examples/week/exercises/week1.yaml").read_text("utf-8")
    assert blocks("docs/teachers/assignments.md", "yaml") == [demo]


def test_what_the_reference_says_of_seeds_transcripts_and_setup(course):
    """Each of these is easily taken to be otherwise."""
    first = ("draw()", random.Random(0).random())
    code = "from random import random as draw"
    assert course.check(spec_of(first, first), code).statuses == ["passed", "passed"]
    assert course.check(spec_of(first, first, load="once"), code).statuses == ["passed", "failed"]
    transcript = spec_of(r'{transcript: ">>> f()\n1"}')
    assert course.check(transcript, "def f(): return True").statuses == ["passed"]
    run = course.check(spec_of(("f()", 3), setup="N = 3"), "def f(): return N\nprint(N)")
    assert run.statuses == ["passed"]
    assert [each["kind"] for each in run.record["problems"]] == ["loading"]


def test_a_week_of_ones_own_is_graded_as_the_quick_start_says(course):
    leap = "def is_leap(year):\n    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)"
    files = {
        "path/to/leap.py": leap,
        "path/to/leap.md": "`is_leap(1900)` is `False`.",
        "exercises/week1.yaml": "exercises: {leap: 5}",
        "hand-ins/download.zip": zipped({"Student 01.py": leap, "Student 02.py": "def is_leap():"}),
        "hand-ins/roster.csv": "Name\nStudent 01\nStudent 02",
    }
    page = "".join(blocks("docs/teachers/quick-start.md", "shell"))
    for program, *arguments in map(shlex.split, page.splitlines()):
        if program == "cd":
            course.folder /= arguments[0]
            for name, content in files.items():
                course.write(name, content)
        else:
            assert (run := course.run(*arguments)).status == 0, run.err
    assert "Student 02: 0 → 4" in run.out
    assert (course.folder / "feedback/week1/grades.xlsx").is_file()
