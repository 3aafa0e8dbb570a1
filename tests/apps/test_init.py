"""`grader init`, and the steps that it prints."""

import shlex
import subprocess
import zipfile

import pytest
import yaml

from grader.apps.cli.commands import parse
from tests.apps.test_exports import run_steps
from tests.support import needs_git, needs_shell, spec_of


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def follow_the_steps(course, language):
    lines = course.run("init", "my course", "--lang", language).out.splitlines()
    assert '  cd "my course"' in lines
    course.folder /= "my course"
    steps = {each.split()[1]: shlex.split(each)[1:] for each in lines if each[:9] == "  grader "}
    assert course.run(*steps["verify"], "--strict").status == 0
    assert "3/5" in course.run(*(each for each in steps["check"] if each != "--open")).out
    assert course.run(*steps["grade"]).status == 0
    assert (course.folder / parse(steps["review"])[1].store).exists()
    assert not (course.folder / "grades.sqlite").exists()


def test_the_printed_steps_work(course):
    follow_the_steps(course, "en")


@needs_git
@pytest.mark.parametrize(
    ("language", "halves"), [("en", {"exercises", "reference"}), ("nl", {"opgaven", "referentie"})]
)
def test_the_printed_steps_leave_no_student_in_git(course, language, halves):
    follow_the_steps(course, language)
    for name in ("grades.sqlite", "download.zip", "roster.csv", "gradebook.xlsx"):
        course.write(name, "Student 01")
    git = ("git", "-C", course.folder)
    subprocess.run([*git, "init", "--quiet"], check=True)
    seen = subprocess.check_output([*git, "ls-files", "--others", "--exclude-standard"], text=True)
    tops = {each.partition("/")[0] for each in seen.splitlines()}
    assert tops == {".github", ".gitignore", ".grader", *halves}


def test_nothing_is_overwritten(course):
    course.write(".gitignore", b"mine\r\n/feedback/")
    workflow = course.write(".github/workflows/verify.yml", "mine")
    course.write(".grader/opgaven_grader-0.0.1-py3-none-any.whl", "older")
    assert "Left as it was: .github/workflows/verify.yml" in course.run("init").out
    ignored = (course.folder / ".gitignore").read_bytes()
    assert ignored.startswith(b"mine\r\n/feedback/\r\n")
    assert (ignored.count(b"/feedback/"), b"\ngrades.sqlite*\r\n" in ignored) == (1, True)
    assert (workflow.read_text(), len(files_of(course.folder / ".grader"))) == ("mine", 1)
    course.write("exercises/vowels/README.md", "changed")
    before = files_of(course.folder)
    assert course.run("init").status == 0
    assert files_of(course.folder) == before


@pytest.mark.parametrize("own", ["opgaven/ex/tests.yaml", "reference/vowels/solution.py"])
def test_no_example_comes_among_a_teachers_own(course, own):
    course.write(own, spec_of(("f()", 1)))
    assert "No example was written" in course.run("init").out
    assert not (course.folder / "exercises").exists()
    assert (course.folder / ".github/workflows/verify.yml").exists()


def test_a_workflow_below_the_top_of_a_repository_is_pointed_out(course):
    course.write(".git/HEAD", "")
    assert "GitHub only runs" in course.run("init", "below").out
    assert "GitHub only runs" not in course.run("init").out


def test_a_file_is_no_folder(course):
    run = course.run("init", course.write("notes.txt", "mine"))
    assert (run.status, "not a folder" in run.err) == (2, True)


def test_the_examples_answers_are_not_in_the_students_copy_of_the_grader(course):
    course.run("init")
    assert course.run("export", "student", "--out", "out").status == 0
    answer = (course.folder / "reference/vowels/solution.py").read_bytes().splitlines()[-1].strip()
    archive = zipfile.ZipFile(next(course.folder.glob("out/.grader/*.whl")))
    assert not [name for name in archive.namelist() if answer in archive.read(name)]


@needs_shell
@pytest.mark.installs
def test_the_workflow_installs_the_grader_and_verifies(course):
    course.run("init", "repo")
    workflow = yaml.safe_load((course.folder / "repo/.github/workflows/verify.yml").read_text())
    steps = [each["run"] for each in workflow["jobs"]["verify"]["steps"] if "run" in each]
    done = run_steps(steps, course.folder / "repo")
    assert (done.returncode, done.stdout.endswith("Sound.\n")) == (0, True)
    assert (course.folder / "repo/feedback/junit.xml").exists()


def test_an_empty_course_keeps_its_folder_names(course):
    assert "No example" not in course.run("init", "--empty").out
    assert (course.folder / "hand-ins").is_dir()
    assert "no exercises yet" in course.run("verify").err
    assert course.run("new", "mine", "--examples", "20").status == 0
    assert {each.parent.name for each in course.folder.glob("*/mine")} == {"exercises", "reference"}
    assert not list(course.folder.glob("*/vowels"))
