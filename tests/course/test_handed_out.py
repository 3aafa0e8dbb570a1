"""Students hand in their whole folder, with copies of all that they were given."""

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
