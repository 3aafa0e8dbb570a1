"""Each export is used as its platform would, in a scratch folder."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml
from packaging.requirements import Requirement

from tests.support import PROGRAMS, ROOT, needs_shell, notebook, spec_of, zipped

FLAWED = (ROOT / "docs/examples/mijn.py").read_bytes()


def unpacked(folder):
    for path in filter(os.path.isfile, folder.rglob("*")):
        if path.suffix == ".whl":
            archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
            yield from map(archive.read, archive.namelist())
        else:
            yield path.read_bytes()


def test_nothing_of_the_teachers_is_in_the_student_export(course):
    public = [ROOT / "opgaven" / name for name in ("scrabble", "fase10")]
    assert course.run("export", "student", *public, "--out", "out").status == 0
    handed_out = b"\n".join(unpacked(course.folder / "out"))
    allowed = b"\n".join(
        [*unpacked(ROOT / "opgaven"), *map(type(ROOT).read_bytes, ROOT.glob("grader/**/*.py"))]
    )
    secrets = {
        line.strip()
        for path in ROOT.glob("referentie/**/*.*")
        for line in path.read_bytes().splitlines()
        if path.suffix in (".py", ".diff", ".yaml") and len(line.strip()) > 30
    }
    leaked = [line for line in secrets if line in handed_out and line not in allowed]
    assert (len(secrets) > 500, leaked) == (True, [])
    assert not list(course.folder.glob("out/referentie"))
    assert course.run("export", "student", *public, "--out", "out").status == 2


@pytest.mark.parametrize("stray", ["answers.py", "hidden.yaml"])
def test_a_teachers_file_among_the_public_ones_stops_the_export(course, stray):
    course.write("opgaven/ex/tests.yaml", spec_of(("1", 1)))
    course.write("referentie/ex/solution.py", "secret = 1")
    course.write(f"opgaven/ex/{stray}", "secret = 1")
    run = course.run("export", "student", "--out", "out")
    assert (run.status, stray in run.err, (course.folder / "out").exists()) == (2, True, False)


@pytest.mark.parametrize("kind", ["student", "gradescope"])
def test_any_python_may_install_a_version_of_a_package_that_suits_it(course, kind):
    course.write("opgaven/ex/tests.yaml", spec_of(("1", 1), packages=["yaml"]))
    out = course.folder / {"student": "out", "gradescope": "out.zip"}[kind]
    assert course.run("export", kind, "ex", "--out", out).status == 0
    folder = zipfile.Path(out) if out.is_file() else out
    listed = list(map(Requirement, (folder / "requirements.txt").read_text().splitlines()[1:]))

    def allowed(minor):
        python = {"python_version": f"3.{sys.version_info.minor + minor}"}
        (requirement,) = (each for each in listed if each.marker.evaluate(python))
        assert requirement.name == "PyYAML"
        return list(requirement.specifier.filter(["1", yaml.__version__, "999"]))

    assert allowed(-1) == allowed(0) == ["1", yaml.__version__]
    assert "999" in allowed(+1)


def run_steps(steps, folder, **variables):
    """The shell steps, with a new Python as `setup-python` would give. The last status."""
    venv = folder.parent / "runner-python"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    environment = {**os.environ, "PATH": f"{venv}/bin:{os.environ['PATH']}", **variables}
    environment |= {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(folder.parent / "summary")}
    options = {"cwd": folder, "env": environment, "capture_output": True, "text": True}
    *before, last = (
        subprocess.run(["bash", "-eo", "pipefail", "-c", each], **options) for each in steps
    )
    assert [each.returncode for each in before] == [0] * len(before), before
    return last


@needs_shell
@pytest.mark.installs
def test_the_students_workflow_installs_the_grader_and_checks(course):
    course.run(
        "export", "student", ROOT / "opgaven/scrabble", ROOT / "opgaven/fase10", "--out", "repo"
    )
    course.write("repo/scrabble.py", FLAWED)
    workflow = yaml.safe_load((course.folder / "repo/.github/workflows/check.yml").read_text())
    steps = [each["run"] for each in workflow["jobs"]["check"]["steps"] if "run" in each]
    gitlab = yaml.safe_load((ROOT / "docs/examples/ci/gitlab-ci.yml").read_text())
    assert gitlab["check"]["script"] == steps
    done = run_steps(steps, course.folder / "repo")
    assert (done.returncode, "::error file=scrabble.py,line=23," in done.stdout) == (1, True)
    assert sorted(os.listdir(course.folder / "repo/feedback")) == ["junit.xml", "scrabble.html"]


@needs_shell
@pytest.mark.installs
def test_the_action_and_the_hook_verify_a_course(course):
    course.write("repo/opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    course.write("repo/referentie/ex/solution.py", "def f(): return 1")
    action = ROOT / ".github/actions/grader"
    steps = yaml.safe_load((action / "action.yml").read_text())["runs"]["steps"]
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    scripts = [*(each["run"] for each in steps if "run" in each), hook["entry"]]
    inputs = {"COMMAND": "verify", "FOLDER": ".", "PACKAGES": "", "GITHUB_ACTION_PATH": str(action)}
    assert run_steps(scripts, course.folder / "repo", **inputs).stdout.endswith("Sound.\n")
    assert "✅ ex" in (course.folder / "summary").read_text("utf-8")
    assert (course.folder / "repo/feedback/junit.xml").exists()


@needs_shell
@pytest.mark.installs
def test_the_gradescope_autograder_builds_and_always_gives_results(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1), ("f(2)", 2), limits={"time": 0.2}))
    course.write("referentie/ex/hidden.yaml", spec_of(("f('canary')", "canary")))
    course.write("referentie/ex/solution.py", "def f(n): return n")
    assert course.run("export", "gradescope", "ex", "--out", "ex.zip").status == 0
    root, archive = course.folder / "autograder", zipfile.ZipFile(course.folder / "ex.zip")
    assert not [name for name in archive.namelist() if "solution" in name]
    assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    archive.extractall(root / "source")
    subprocess.run(["bash", root / "source/setup.sh"], check=True)
    shutil.copy(root / "source/run_autograder", root)

    def results(name, content):
        shutil.rmtree(root / "submission", ignore_errors=True)
        course.write(f"autograder/submission/{name}", content)
        subprocess.run(["bash", "run_autograder"], cwd=root, capture_output=True)
        text = (root / "results/results.json").read_text()
        assert "canary" not in text
        return json.loads(text)

    memorised = results("mine.py", "def f(n):\n  if n in (1, 2): return n\n  raise ValueError(n)")
    assert memorised["score"] == 1
    assert [(t["name"], t["score"], t["max_score"], t["status"]) for t in memorised["tests"]] == [
        ("g0", 0, 1, "failed"),
        ("g1", 1, 1, "passed"),
    ]
    assert results("x/Mine (1).PY", "def f(n): return n")["score"] == 2
    faults = (PROGRAMS / "faults.py").read_text()
    assert results("mine.py", faults + "f = lambda n: loop() if n == 1 else abort()")["score"] == 0
    assert "no Python file" in results("mine.pdf", "%PDF-")["output"]
    (root / "source/opgaven/ex/tests.yaml").write_text(spec_of(("f(1)", 1), packages=["not_here"]))
    assert "score" not in results("mine.py", "")
    (root / "source/opgaven/ex/tests.yaml").write_text("broken")
    assert "score" not in results("mine.py", "")


def test_gradescope_gets_the_checker_of_a_hidden_case(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    course.write("referentie/ex/hidden.yaml", spec_of("{call: f(), check: odd.py}"))
    course.write("referentie/ex/odd.py", "check = lambda n: n % 2 == 1")
    assert course.run("export", "gradescope", "ex", "--out", "ex.zip").status == 0
    assert "referentie/ex/odd.py" in zipfile.ZipFile(course.folder / "ex.zip").namelist()


def test_the_hidden_cases_of_another_exercise_stop_the_export_too(course):
    for name in ("one", "two"):
        course.write(f"opgaven/{name}/tests.yaml", spec_of(("1", 1)))
        course.write(f"referentie/{name}/solution.py", f"{name} = 1")
    for path in ("referentie/one/hidden.yaml", "opgaven/two/old.yaml"):
        course.write(path, spec_of(("2", 2)))
    run = course.run("export", "student", "--out", "out")
    assert (run.status, "old.yaml" in run.err) == (2, True)


def test_a_starter_that_the_student_makes_is_their_own_work(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)) + "  - {name: tidy, style: true}")
    assert course.run("export", "student", "--out", "out").status == 0
    mine = course.write("out/opgaven/ex/starter.py", "def f():\n    return 1\n")
    assert course.grade("out/opgaven/ex", mine).record["score"] == 2


@pytest.mark.parametrize(
    ("solution", "top", "said"),
    [
        ("print(input())", {}, ""),
        ("if __name__ == '__main__':\n  print(input())", {}, "your own solution would fail"),
        ("import random\nprint(input())", {}, "`random` is not seeded"),
        ("print(input())", {"compare": {"printed_prompts": "ignore"}}, "a prompt that is printed"),
    ],
)
def test_the_export_for_dodona_says_what_a_right_solution_would_miss(course, solution, top, said):
    course.write("opgaven/ex/tests.yaml", spec_of("{stdin: a, prints: a}", **top))
    course.write("referentie/ex/solution.py", solution)
    out = course.run("export", "dodona", "--out", "out").out
    warnings = (
        "your own solution would fail",
        "`random` is not seeded",
        "a prompt that is printed",
    )
    assert "".join(each for each in warnings if each in out) == said


def test_the_student_export_drops_backups_and_warns_of_a_solution_among_other_text(course):
    solution = "def f(n):\n    return n + 7171\n"
    course.write("referentie/ex/solution.py", solution)
    course.write("opgaven/ex/tests.yaml", "submit: ex.py\ngroups: [{name: a, pytest: test_ex.py}]")
    course.write("opgaven/ex/test_ex.py", "from ex import f\ndef test_f(): assert f(0) > 0")
    course.write("opgaven/ex/test_ex.py~", "an earlier version")
    course.write("opgaven/ex/starter.py", "def f(n):\n    pass")
    course.write("opgaven/ex/notes.md", f"Mine:\n\n{solution.replace(' + ', '+')}")
    course.write("opgaven/ex/try.ipynb", notebook("md: A try", solution))
    course.write("opgaven/ex/all.zip", zipped({"ex/hidden.yaml": ""}))
    run = course.run("export", "student", "--out", "out")
    named = [line.split()[0] for line in run.out.splitlines() if "students get it" in line]
    assert named == [f"opgaven/ex/{each}" for each in ("all.zip", "notes.md", "try.ipynb")]
    assert not (course.folder / "out/opgaven/ex/test_ex.py~").exists()


def test_an_exercise_whose_spec_is_misnamed_is_not_left_out_in_silence(course):
    course.write("opgaven/one/tests.yaml", spec_of(("f()", 1)))
    course.write("referentie/one/solution.py", "def f(): return 1")
    course.write("opgaven/two/test.yaml", spec_of(("f()", 1)))
    course.write("opgaven/images/a.txt", "")
    run = course.run("export", "student", "--out", "out")
    assert ("two has no tests.yaml" in run.out, "images" in run.out) == (True, False)
    run = course.run("verify", "--strict")
    assert (run.status, "Not proven: two." in run.out) == (1, True)
