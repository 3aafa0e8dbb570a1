"""JUnit and GitHub Actions."""

import re
from xml.etree import ElementTree

from tests.support import ROOT, spec_of

NASTY = "%0A```\x00\x1b\ud800\uffff]]><a>\n::set-output name=x::y\n  ::stop-commands::z ##[error]w"
RAISER = f"def f():\n    print({NASTY!a})\n    raise ValueError({NASTY!a})  # ##[warning]v\n"


def junit(course):
    root = ElementTree.parse(course.folder / "junit.xml").getroot()
    cases = root.findall("testsuite/testcase")
    found = {f"{c.get('classname')} {c.get('name')}": next((e.tag for e in c), None) for c in cases}
    assert int(root.get("tests")) == len(cases) == len(found)
    return found


def test_junit_is_valid_whatever_a_student_raises(course):
    spec = spec_of(("f()", 1), ("1", 1), ("1", 2), forbid=["print"])
    course.check(spec, RAISER, "--junit", "junit.xml", hidden=spec_of(("'canary'", 1)))
    assert junit(course) == {
        "ex mine.py": "failure",
        "ex.g0 f()": "error",
        "ex.g0 hidden 1": "failure",
        "ex.g1 1": None,
        "ex.g2 1": "failure",
    }
    assert "canary" not in (course.folder / "junit.xml").read_text("utf-8")


def test_junit_from_grade_and_verify(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    for name, code in {"a.py": "f = lambda: 1", "b.py": RAISER, "c.pdf": ""}.items():
        course.write(f"class/{name}", code)
    course.run("grade", "ex", "class", "--junit", "junit.xml")
    assert junit(course) == {"a g0": None, "b g0": "failure", "c submission": "error"}
    course.write("referentie/ex/solution.py", RAISER)
    course.run("verify", "--junit", "junit.xml")
    assert junit(course).items() >= {"ex spec": None, "ex reference": "failure"}.items()


def test_every_case_of_phase_10_has_a_name_of_its_own(course):
    solution = ROOT / "referentie/fase10/solution.py"
    run = course.grade(ROOT / "opgaven/fase10", solution, "--junit", "junit.xml")
    assert len(junit(course)) == len(run.statuses) > 100


def test_cases_with_one_name_keep_theirs_when_they_move_or_fail(course):
    def outcomes(code, *numbers):
        cases = ", ".join(f"{{name: same, call: f({n}), returns: {n}}}" for n in numbers)
        course.check(spec_of(cases), code, "--junit", "junit.xml")
        return junit(course)

    before = outcomes("f = lambda n: n", 1, 2, 2)
    after = outcomes("f = lambda n: 2", 3, 2, 2, 1)
    assert [after[name] for name in before] == ["failure", None, None]


def test_a_group_may_have_the_name_of_a_remark_about_the_submission(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)).replace("g0", "submission"))
    course.run("grade", "ex", course.write("a.py", "def f(:"), "--junit", "junit.xml")
    assert list(junit(course)) == ["a submission", "a submission (2)"]


def on_github(course, *arguments):
    summary = course.write("summary.md", "earlier\n")
    variables = {"GITHUB_STEP_SUMMARY": str(summary), "GITHUB_WORKSPACE": str(course.folder)}
    run = course.run(*arguments, GITHUB_ACTIONS="true", **variables)
    commands = [line for line in (run.out + run.err).splitlines() if line.lstrip().startswith("::")]
    assert "##[" not in run.out + run.err
    return commands, summary.read_text("utf-8")


def test_github_gets_annotations_and_a_summary_but_no_commands_from_a_student(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), title="<b>[x](y)"))
    commands, summary = on_github(course, "check", "ex", course.write("work/a,b.py", RAISER))
    assert [re.match(r"::error file=[^,]*,line=\d+", each)[0] for each in commands] == [
        "::error file=work/a%2Cb.py,line=3"
    ]
    assert "%250A" in commands[0]
    assert summary.startswith("earlier\n## ❌ &#60;b&#62;&#91;x&#93;(y): 0/1")
    assert "\n````text\n" in summary


def test_verify_annotates_the_spec(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("1", 1), ("1", 2)))
    course.write("referentie/ex/solution.py", "")
    commands, summary = on_github(course, "verify")
    assert commands[0].startswith("::error file=opgaven/ex/tests.yaml,line=3,title=reference::")
    assert "❌ reference" in summary


def test_the_hook_says_how_it_gets_a_package(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("1", 1), packages=["not_here"]))
    course.write("referentie/ex/solution.py", "")
    run = course.run("verify", PRE_COMMIT="1")
    assert (run.status, "`additional_dependencies`" in run.out + run.err) == (2, True)


def test_the_summary_says_that_a_students_own_tests_were_not_run(course):
    spec = spec_of(("f()", 1), submit="ex.py") + "  - {name: own, student_tests: test_mine.py}"
    course.write("opgaven/ex/tests.yaml", spec)
    course.write("test_mine.py", "def test_it(): assert False")
    _, summary = on_github(course, "check", "ex", course.write("ex.py", "def f(): return 1"))
    assert "your tests were not run" in summary
