"""Students hand in their whole folder, with copies of all that they were given."""

import json

import pytest

from tests.support import spec_of

UI = "import os\ndef shout(text): return max([text]).upper()\nif __name__ == '__main__': input()\n"
GREET = "files: [ui.py]\nforbid: [max]\ngroups: [{name: g, cases: [{stdin: bo, prints: BO}]}]"
ONE = "def f(): return 1\n"
PROGRAM = "from ui import shout\nprint(shout(input()))\n"
GIVEN = {"tests.yaml": GREET, "ui.py": UI}


@pytest.fixture
def week(term):
    for name, text in GIVEN.items():
        term.course.write(f"opgaven/greet/{name}", text)
    return term.assign(exercises="[one, greet]")


def inside(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def test_a_program_that_borrows_a_function_is_not_passed_over_for_a_given_module(week):
    own = {"main.py": ONE + PROGRAM, "scratch.py": "x = 1"}
    week.hand_in({"Bo/one.py": ONE, **inside("Bo/greet", GIVEN | own), "Al/one.py": ONE})
    assert week.scores == {"Al": 1, "Bo": 2}


@pytest.mark.parametrize("copy", [UI, UI.replace("'", '"'), f"{UI}OLD = 1"])
def test_only_what_was_given_counts_as_empty(week, copy):
    files = inside("Bo", GIVEN | {"ui.py": copy}) | {"Al/mine.py": PROGRAM}
    records = week.hand_in(files, name="greet").records
    assert (records["Bo"]["state"], records["Al"]["score"]) == ("empty", 1)


def test_a_given_module_shows_which_program_is_meant(week):
    files = GIVEN | {"mine.py": PROGRAM, "leap.py": "if __name__ == '__main__': input()"}
    assert week.hand_in(inside("Bo", files) | {"Al/a.py": ""}, name="greet").scores["Bo"] == 1


def test_a_given_module_may_be_imported_from_another_folder(week):
    files = {"mine.py": PROGRAM.replace("ui", "given.ui"), "given/ui.py": UI}
    assert week.hand_in(inside("Bo", files) | {"Al/a.py": ""}, name="greet").scores["Bo"] == 1


def test_a_model_that_one_exercise_gives_earns_nothing_in_another(term):
    term.course.write("opgaven/two/tests.yaml", spec_of(("g()", 1), files=["one.py"]))
    term.course.write("opgaven/two/one.py", ONE)
    two = {"two/one.py": ONE, "two/two.py": "from one import f as g"}
    files = inside("Bo", two) | inside("Al", two | {"one/one.py": ONE})
    assert term.hand_in(files).scores == {"Al": 2, "Bo": 1}


def test_a_module_with_the_name_of_a_hidden_file_is_flagged(term):
    term.course.write("referentie/one/hidden.yaml", spec_of(("f()", 1), files=["lib.py"]))
    term.course.write("referentie/one/lib.py", "other = 2")
    files = {
        "Bo/one.py": "import lib\ndef f(): return lib.n",
        "Bo/lib.py": "n = 1",
        "Al/one.py": ONE,
    }
    record = term.hand_in(files, name="one").records["Bo"]
    assert ("several" in record["flags"], "Rename yours" in term.notes("Bo")) == (True, True)


@pytest.mark.parametrize("names", [("ex1.py", "ex2.py"), ("Part A/a.py", "Part B/a.py")])
def test_files_are_tried_where_two_exercises_ask_for_one_function(term, names):
    term.course.write("opgaven/two/tests.yaml", spec_of(("f()", 2)))
    own = dict(zip(names, (ONE, "def f(): return 2"), strict=True))
    term.hand_in(inside("Ann Smith", own) | inside("Bob Jones", own))
    assert term.scores == {"Ann Smith": 2, "Bob Jones": 2}


def test_a_file_with_the_variables_goes_before_the_helper_that_it_imports(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), ("top", 2)))
    course.write("work/lab.py", "from mine import f\ntop = f() + 1")
    course.write("work/mine.py", ONE)
    assert course.grade("ex", "work").status == 0


def test_work_in_the_starter_is_taken_for_the_first_file(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), submit=["bank.py", "lib.py"]))
    course.write("work/starter.py", ONE)
    course.write("work/lib.py", "x = 1")
    assert course.grade("ex", "work").status == 0


@pytest.mark.parametrize("starter", [{}, {"Bo/greet/starter.py": "# Write it here\n"}])
def test_a_program_is_found_at_the_end_of_an_earlier_weeks_file(week, starter):
    own = {"Bo/one.py": ONE, "Bo/two.py": f"def g(): return 2\n{PROGRAM}", **starter}
    assert week.hand_in(own | {"Al/one.py": ONE}).scores["Bo"] == 2


def test_earlier_work_beside_a_skipped_exercise_is_not_flagged(week):
    own = {"Bo/one.py": ONE, "Bo/two.py": "def g(): return 2", "Al/two.py": "def g(): return 2"}
    flags = {name: each["flags"] for name, each in week.hand_in(own).records.items()}
    assert flags == {"Al": ["foreign"], "Bo": []}


def test_another_version_is_flagged_if_the_one_that_is_graded_loses_points(week):
    wrong = ONE.replace("1", "77")
    files = {"Al/one.py": wrong, "Al/mine.py": ONE, "Bo/one.py": ONE, "Bo/mine.py": wrong}
    files |= {"Cy/one.py": wrong, "Cy/greet.py": wrong + PROGRAM}
    flagged = [name for name, n in week.hand_in(files).records.items() if "several" in n["flags"]]
    assert flagged == ["Al"]


def test_of_programs_without_points_the_one_with_the_right_words_is_shown(week):
    files = {"Bo/a.py": "print('Price')", "Bo/b.py": "print('bo?')", "Al/one.py": ONE}
    assert week.hand_in(files).records["Bo"]["results"][1]["submission"] == "b.py"


@pytest.mark.parametrize(
    "files",
    [
        {"one.py": ONE, "greet.py": ONE + PROGRAM},
        {"one.py": ONE, "opgaven/greet/starter.py": f"# Your code here\n{PROGRAM}"},
        {"w1/one.py": ONE, "w2/greet.py": f"from w1.one import f\nf()\n{PROGRAM}"},
    ],
)
def test_students_find_in_their_repository_what_the_teacher_will(week, files):
    for name, text in files.items():
        week.course.write(name, text)
    for named in ((), ("week1",)):
        record = json.loads(week.course.run("check", *named, ".", "--json", "-").out)
        assert {n["exercise"] for n in record["results"] if n["correct"]} == {"one", "greet"}


def test_a_program_is_known_by_its_name_whatever_functions_it_borrows(week):
    assert (
        "greet: greet.py"
        in week.course.run("check", week.course.write("greet.py", ONE + PROGRAM)).said
    )


def test_a_solution_that_equals_a_hidden_file_is_the_students_own(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1)))
    course.write("referentie/ex/hidden.yaml", spec_of(("f()", 1), files=["model.py"]))
    course.write("referentie/ex/model.py", ONE)
    course.write("work/model.py", ONE)
    assert course.grade("ex", "work").status == 0


def test_of_two_versions_the_one_that_passes_the_public_cases_counts(term):
    term.course.write("referentie/one/hidden.yaml", spec_of(("f(1)", 1)))
    wrong, public, right = (f"def f({n}): return {m}" for n, m in (("", 7), ("", 1), ("*n", 1)))
    files = {"Al/one.py": wrong, "Al/mine.py": right}
    files |= {"Bo/one.py": public, "Bo/mine.py": right}  # a hidden case does not decide
    files |= {"Cy/one.py": right, "Cy/one_v2.py": wrong}  # their names tell their order
    files |= {"Di/one.py": wrong, "Di/mine_old.py": right}
    files |= {"Ed/one.py": wrong, "Ed/later.py": f"{right}\ndef g(): pass"}
    scores = term.assign(exercises="{one: 1}").hand_in(files).scores
    assert scores == {"Al": 1, "Bo": 0, "Cy": 0, "Di": 0, "Ed": 0}
    assert [name for name in scores if "several" in term.flags(name)] == ["Al", "Bo", "Cy", "Ed"]
    assert "mine.py was graded. It passes the public tests" in term.page("Al")
    alone = term.hand_in(files, name="one")
    assert (alone.scores["Al"], alone.flags("Al")) == (0, ["several"])


def test_a_version_may_borrow_from_an_earlier_exercise(term):
    own = {"Al/one.py": ONE, "Al/two.py": "def g(): return 0", "Bo/one.py": ONE}
    mine = "from one import f\ndef g(): return f() + 1\ndef h(): return 3"
    assert term.hand_in(own | {"Al/mine.py": mine}).scores["Al"] == 3


def test_a_program_that_was_begun_in_its_starter_and_finished_elsewhere(week):
    files = {"Al/opgaven/greet/starter.py": "name = input()\nprint(name)", "Al/hello.py": PROGRAM}
    scores = week.hand_in(files | {"Bo/one.py": ONE}).scores
    assert (scores["Al"], "several" in week.flags("Al")) == (1, True)
