import csv
import io
import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.support import (
    PROGRAMS,
    ROOT,
    kill,
    linux_only,
    needs_proc,
    needs_quota,
    needs_signals,
    solution_text,
    spec_of,
    unusual,
    wait_for,
)

HALF = "def f(): return 1\n"
FULL = HALF + "def g(): return 2\n"
BUSY = "def f():\n  open('started', 'w').close()\n  while True: pass"


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_the_gradebook_is_for_a_dutch_excel_and_holds_no_formula(classroom):
    spec = spec_of(("f()", 1), ("g()", 2)).replace("g0,", "'=A1', points: 0.5,")
    classroom.course.write("opgaven/ex/tests.yaml", spec)
    classroom.grade_zip({"=1+1.py": FULL, "Zoë\x07.py": HALF}, "--lang", "nl")
    assert (classroom.out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfStudent;")
    assert classroom.text("grades.csv").splitlines() == [
        "Student;Studentnummer;Score;Maximum;'=A1;g1;Status;Fouten;Opmerkingen",
        "'=1+1;;1,5;1,5;0,5;1;beoordeeld;;",
        "Zoë\\x07;;0,5;1,5;0,5;0;beoordeeld;missing-function;",
    ]
    sheet = openpyxl.load_workbook(classroom.out / "grades.xlsx").active
    assert [cell.value for cell in sheet[2]][:6] == ["=1+1", None, 1.5, 1.5, 0.5, 1]
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_the_forms_for_moodle_canvas_and_dolos(classroom):
    files = {"Zoë Li_5_assignsubmission_file/a.py": FULL, "libo_6_70_a.py": HALF}
    classroom.grade_zip({**files, "voscas_7_71_a.pdf": ""})
    feedback = zipfile.ZipFile(classroom.out / "moodle-feedback.zip")
    page = feedback.read("Zoë Li_5_assignsubmission_file_/feedback.html")
    assert page == (classroom.out / classroom.records["Zoë Li"]["report"]).read_bytes()
    assert classroom.text("moodle-grades.csv").splitlines()[1:] == ["Participant 5,Zoë Li,2,2,-"]
    assert classroom.text("canvas-grades.csv").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,ex",
        "Points Possible,,,,,2",
        "libo,6,,,,1",
    ]
    dolos = zipfile.ZipFile(classroom.out / "dolos.zip")
    info = csv.DictReader(io.StringIO(dolos.read("info.csv").decode()))
    code = {row["full_name"]: dolos.read(row["filename"]).decode() for row in info}
    assert code == {"libo": HALF, "Zoë Li": FULL}


def test_names_that_would_clash_on_disk_get_reports_of_their_own(classroom):
    classroom.grade_zip(
        dict.fromkeys(["a?.py", "a*.py", "A.py", "con.py", "x" * 300 + ".py"], FULL)
    )
    reports = {record["report"].lower() for record in classroom.records.values()}
    assert len(reports) == len(list(classroom.out.glob("reports/*"))) == 5
    assert "reports/con.html" not in reports


def test_results_are_the_same_whatever_the_jobs_and_the_neighbours(course):
    for name in ("fill_skips_blanks", "leaves_zero", "rebinds_the_bag", "returns_the_bag"):
        code = solution_text(ROOT / f"referentie/scrabble/wrong/{name}.diff")
        course.write(f"class/{name}.py", code)
    course.write("class/a_vandal.py", (PROGRAMS / "faults.py").read_bytes() + b"patch_builtins()")
    for jobs in (1, 3):
        assert course.run("grade", "scrabble", "class", "--out", jobs, "--jobs", jobs).status == 0
    one, three = (contents(course.folder / name) for name in "13")
    same = [name for name in one if name.suffix in (".html", ".csv", ".jsonl")]
    assert len(same) == 8
    assert [one[name] for name in same] == [three[name] for name in same]
    in_class = json.loads(one[Path("results.jsonl")].splitlines()[2])
    alone = course.grade("scrabble", "class/leaves_zero.py").record
    assert alone.items() <= in_class.items()


def test_hidden_data_is_in_no_output(classroom):
    classroom.course.write("referentie/ex/hidden.yaml", spec_of(("f('canary')", "canary")))
    classroom.grade_folder({"a.py": "def f(x=''): print(x); raise ValueError(x)"})
    assert not [name for name, data in contents(classroom.out).items() if b"canary" in data]


def test_a_second_run_replaces_only_what_is_ours(classroom):
    classroom.grade_zip({"a.py": FULL, "b.py": FULL})
    theirs = [classroom.course.write(f"out/{name}", "mine") for name in ("n.txt", "reports/n.html")]
    assert classroom.grade_zip({"a.py": HALF, "c.py": FULL}).scores == {"a": 1, "c": 2}
    assert sorted(os.listdir(classroom.out / "reports")) == ["a.html", "c.html", "n.html"]
    classroom.grade_zip({"a.py": HALF}, "--no-html")
    assert os.listdir(classroom.out / "reports") == ["n.html"]
    assert [each.read_text() for each in theirs] == ["mine", "mine"]


@pytest.mark.parametrize("name", ["index.html", "reports/a.html", "grades.csv"])
def test_someone_elses_file_is_never_overwritten(classroom, name):
    if name == "grades.csv":
        classroom.grade_zip({"a.py": FULL})  # ours at first, and then corrected by hand
    classroom.course.write(f"out/{name}", "mine")
    before = contents(classroom.out)
    run = classroom.grade_zip({"a.py": HALF}).run
    assert (run.status, Path(name).name in run.err) == (2, True)
    assert contents(classroom.out) == before


@needs_quota
@pytest.mark.parametrize("limit", [2000, 17_000])
def test_a_full_disk_leaves_the_previous_run(classroom, limit):
    before = contents(classroom.grade_zip({"a.py": FULL}).out)
    # Under this limit Python would leave half a .pyc file, which no later run can import.
    prefix = ("prlimit", f"--fsize={limit}")
    run = classroom.grade("class.zip", prefix=prefix, PYTHONDONTWRITEBYTECODE="1").run
    assert (run.status, "can't write" in run.err) == (2, True)
    assert contents(classroom.out) == before


def start_busy_run(classroom):
    course = classroom.course
    course.write("opgaven/ex/tests.yaml", spec_of("{call: f()}", limits={"time": 300}))
    course.write("busy/a.py", BUSY)
    course.write("busy/b.py", "def f(): pass")
    arguments = ("grade", "ex", "busy", "--out", "out", "--jobs", "1")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = course.start(*arguments, start_new_session=True, **pipes)
    wait_for(lambda: list(course.temporary.glob("*/*/started")))
    return process


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.parametrize("stop", [pytest.param(press_ctrl_c, marks=needs_signals), kill])
def test_an_interrupted_run_leaves_the_previous_one(classroom, stop):
    before = contents(classroom.grade_zip({"a.py": FULL}).out)
    process = start_busy_run(classroom)
    assert "another run" in classroom.grade("class.zip").run.err
    stop(process)
    assert unusual(process.communicate()[1]) == b""
    assert before.items() <= contents(classroom.out).items()
    wait_for(lambda: not list(classroom.course.temporary.iterdir()))
    assert classroom.grade("class.zip", "--no-html").run.status == 0
    assert not [
        each for each in os.listdir(classroom.out) if each in (".grader-work", ".grader-lock")
    ]


def test_a_run_killed_among_its_moves_is_finished_by_the_next(classroom):
    classroom.grade_zip({"a.py": FULL})
    work, theirs = classroom.out / ".grader-work", "reports/notes.txt"
    classroom.course.write(f"out/.grader-work/new/{theirs}", "mine")
    (work / "moves").write_text(json.dumps([[f".grader-work/new/{theirs}", theirs]]))
    assert classroom.grade("class.zip").scores == {"a": 2}
    assert classroom.text(theirs) == "mine"


@needs_proc
def test_a_fault_of_the_grader_is_listed_apart_and_is_no_zero(classroom):
    process = start_busy_run(classroom)
    for _ in range(2):  # it is tried twice
        (started,) = wait_for(lambda: list(classroom.course.temporary.glob("*/*/started")))
        # All are listed before one is killed, or its replacement would be found too.
        lists = [each.read_text() for each in Path(f"/proc/{process.pid}").glob("task/*/children")]
        for child in " ".join(lists).split():
            os.kill(int(child), signal.SIGKILL)
        wait_for(lambda started=started: not started.exists())
    assert b"could not be graded: a" in process.communicate()[0]
    assert process.returncode == 3
    states = {name: (each["state"], each["score"]) for name, each in classroom.records.items()}
    assert states == {"a": ("fault", None), "b": ("graded", 1)}


@linux_only
def test_weak_isolation_warns_or_refuses(classroom):
    kernel = (sys.executable, str(PROGRAMS / "old_kernel.py"), "landlock")
    classroom.course.write("a.py", FULL)
    assert classroom.grade("a.py", "--require-isolation", prefix=kernel).run.status == 2
    assert "no guard for: read, write" in classroom.grade("a.py", prefix=kernel).run.err
    assert "no guard for: read, write" in classroom.text("index.html")


def test_a_mistake_of_the_class_is_not_titled_with_one_students_line(classroom):
    ages = (("f(17)", False), ("f(18)", True), ("f(40)", True))
    classroom.course.write("opgaven/ex/tests.yaml", spec_of(*ages))
    code = "def f(age): return age > 18"
    classroom.grade_folder({"ann.py": code, "bob.py": f"\n\n{code}"}, "--lang", "en")
    assert "2 × off-by-one: A boundary that is just off" in classroom.run.out


def test_mistakes_are_grouped_by_function_under_a_heading_that_is_true_for_all(classroom):
    classroom.course.write("opgaven/ex/tests.yaml", spec_of(("f()", True), ("g()", True)))
    right = "def f(): return True\ndef g(): return True\n"
    files = {"a.py": right.replace("True", "'True'", 1), "b.py": right.replace("True", "1", 1)}
    files |= {"d.py": "f = g = bool", "e.py": right}
    files["c.py"] = "def f(): return True\ndef g(): return 1"
    classroom.grade_zip(files)
    assert "2 × wrong-type: A result of the wrong type (f)" in classroom.run.out
    assert "1 × wrong-type: g gives int in place of bool" in classroom.run.out
    assert "<b>1</b> not fully correct, and under none" in classroom.text("index.html")


def test_a_test_that_could_not_run_has_not_passed_and_the_mean_says_whom_it_leaves_out(classroom):
    files = {f"s{n}.py": "def f(:" for n in range(8)} | {"empty.py": ""}
    classroom.grade_zip(files | dict.fromkeys(("a.py", "b.py"), "f, g = lambda: 1, lambda: 2"))
    page = classroom.text("index.html")
    assert page.count("80%</span><small>not run for 8") == 2
    assert all("1 with an empty file" in each for each in (page, classroom.run.out))


def test_long_tests_that_begin_alike_are_told_apart(classroom):
    calls = ", ".join(f"{{call: \"f('{'x' * 300}', {n})\", returns: 1}}" for n in range(5))
    classroom.course.write("opgaven/ex/tests.yaml", f"groups: [{{name: f, cases: [{calls}]}}]")
    page = classroom.grade_zip({"a.py": "def f(*a): return 0"}).text("index.html")
    assert [f"x&#39;, {n})</code>" in page for n in range(5)] == [True] * 5


def test_a_no_break_space_is_a_space_and_names_sort_without_their_accents(classroom):
    roster = classroom.course.write("roster.csv", "Name\nZoë\xa0Maes\nÉmile\xa0Zola\nFay Vos\n")
    classroom.grade_zip(
        {"Zoë\xa0Maes.py": "f = int", "Émile\xa0Zola.py": "f = int", "Fay Vos.py": "f = int"},
        "--roster",
        roster,
    )
    rows = classroom.text("grades.csv").splitlines()[1:]
    assert [row.partition(";")[0] for row in rows] == ["Émile Zola", "Fay Vos", "Zoë Maes"]
    assert "xa0" not in classroom.text("index.html") + classroom.run.out


def test_the_summary_says_which_exercise_needs_a_look(term):
    term.hand_in({"Anna/one.py": "def f(:", "Anna/two.py": "def g(): return 2"})
    assert "1 × syntax error: Anna [one]" in term.run.out
