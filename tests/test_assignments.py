import re
from functools import cache

import pytest

import grader
from grader.core.submission import single_file
from grader.formats.submission.reader import read_submission
from grader.grading import Grader
from tests.support import ROOT

NAMES = ("scrabble", "fase10")


@cache
def exercise(name, public=False):
    return grader.load_exercise(ROOT / "opgaven" / name, public=public)


def solutions(pattern):
    paths = sorted(ROOT.glob(f"referentie/*/{pattern}"))
    names = [path.relative_to(ROOT).parts[1] for path in paths]
    return [pytest.param(n, p, id=f"{n}-{p.stem}") for n, p in zip(names, paths, strict=True)]


@pytest.mark.parametrize(("name", "path"), solutions("right/*.py") + solutions("solution.py"))
def test_a_right_solution_gets_full_marks_and_no_diagnosis(sandbox, name, path):
    result = Grader(exercise(name)).grade(sandbox, read_submission(path, exercise(name)))
    assert (result.correct, result.score, result.diagnoses) == (True, result.max_score, ())


@pytest.mark.parametrize(("name", "path"), solutions("wrong/*.py"))
def test_the_public_cases_alone_reject_a_wrong_solution(sandbox, name, path):
    public = exercise(name, public=True)
    result = Grader(public).grade(sandbox, read_submission(path, public))
    assert not (result.syntax_problem or result.stopped_loading)
    assert result.score < result.max_score
    for language in ("en", "nl"):
        assert path.name in grader.render(result, "html", language=language)


@pytest.mark.parametrize("name", NAMES)
def test_there_are_enough_solutions_and_hidden_cases(name):
    assert len(list(ROOT.glob(f"referentie/{name}/wrong/*.py"))) >= 25
    assert len(list(ROOT.glob(f"referentie/{name}/right/*.py"))) >= 5
    assert all(any(case.hidden for case in group.cases) for group in exercise(name).groups)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("answer", [None, True, False])
def test_the_starter_and_constant_answers_score_nothing(sandbox, name, answer):
    public = exercise(name, public=True)
    code = (ROOT / "opgaven" / name / "starter.py").read_text("utf-8")
    if answer is not None:
        code = "".join(f"def {each.name}(*_): return {answer}\n" for each in public.functions)
    assert Grader(public).grade(sandbox, single_file("mine.py", code)).score == 0


@pytest.mark.parametrize("name", NAMES)
def test_the_statements_example_passes_as_pasted(course, name):
    statement = (ROOT / "opgaven" / name / "README.md").read_text("utf-8")
    example = "".join(re.findall(r"(?s)```pycon\n(.*?)```", statement))
    pasted = "".join(f"          {line}\n" for line in example.split("\n"))
    spec = f"groups:\n  - name: example\n    cases:\n      - transcript: |\n{pasted}"
    if name == "fase10":
        spec += "functions:\n" + "".join(
            f"  is_structuur{n}: {{aliases: [isstructuur{n}]}}\n" for n in ("", 1, 2, 3)
        )
    assert example.count(">>>") > 5
    solution = (ROOT / "referentie" / name / "solution.py").read_bytes()
    assert course.check(spec, solution).status == 0


def test_a_wrong_vullen_costs_only_its_own_points(course):
    mine = (ROOT / "referentie/scrabble/wrong/fill_skips_blanks.py").read_text("utf-8")
    run = course.grade(ROOT / "opgaven/scrabble", course.write("mine.py", mine))
    assert [group["score"] for group in run.record["groups"]] == [0, 3, 4]
