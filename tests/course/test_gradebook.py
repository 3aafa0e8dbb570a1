"""What the gradebook counts, and what it says of all that it does not know."""

import pytest

from tests.course.solutions import ALL, LATE, RUBRIC, SCORING, F, G
from tests.support import spec_of

ROSTER = "Name,Student number\nAnna Peeters,260001\nBo Li,260002\nCas Maes,260003\n"
CLASS = {"Anna Peeters.py": ALL, "Bo Li.py": F, "Cas Maes.py": F + G}


def said(term):
    return term.course.run("gradebook", "--out", "said.csv").out


def test_the_better_of_a_resit_and_the_first_sitting_counts(term):
    term.assign("weight: 3").hand_in(CLASS, roster=ROSTER)
    term.assign(name="week2").hand_in(dict.fromkeys(CLASS, SCORING[0]), name="week2")
    term.assign("resit_of: week1", name="week3", exercises="{one: 10, two: 20}")
    term.hand_in({"Bo Li.py": ALL, "Cas Maes.py": F}, name="week3", roster=ROSTER)
    assert term.gradebook() == {
        "Anna Peeters": ["3", "0", "", "75", ""],
        "Bo Li": ["1", "0", "30", "75", ""],
        "Cas Maes": ["2", "0", "10", "50", ""],
    }
    assert "week3 is a resit of week1, and the better" in said(term)
    term.mark("Cas Maes", "--excuse")
    assert term.gradebook()["Cas Maes"] == ["excused", "0", "10", "25", ""]


@pytest.mark.parametrize("first", ["wek1", "resit"])
def test_a_resit_of_nothing_gives_nobody_a_zero(term, first):
    term.hand_in(CLASS, roster=ROSTER)
    term.assign(f"resit_of: {first}", name="resit").hand_in({"Bo Li.py": ALL}, name="resit")
    totals = {name: row[2] for name, row in term.gradebook().items()}
    assert totals == {"Anna Peeters": "100", "Bo Li": "66.66", "Cas Maes": "66.66"}
    assert "counts by itself" in said(term)


@pytest.mark.parametrize("more", ["resit_of: two", "weight: 0"])
def test_an_exercise_that_was_graded_alone_stays_beside_its_resit(term, more):
    term.hand_in(CLASS, name="two", roster=ROSTER)
    term.assign(more, name="zit2", exercises="[two]").hand_in({"Bo Li.py": F}, name="zit2")
    assert term.gradebook()["Cas Maes"][::2] == ["1", "50"]


def test_work_that_is_left_out_is_named(term):
    term.hand_in(CLASS, roster=ROSTER).hand_in(CLASS, name="one")
    assert term.gradebook()["Bo Li"] == ["1", "33.33", ""]
    assert "one was also graded by itself. That is left out" in said(term)


def test_a_renamed_assignment_counts_once(term):
    term.hand_in(CLASS, roster=ROSTER)
    (term.course.folder / "opgaven/week1.yaml").rename(term.course.folder / "opgaven/x.yaml")
    term.hand_in(dict.fromkeys(CLASS, ""), name="x")
    assert term.gradebook()["Anna Peeters"][:2] == ["3", "0"]
    assert "The file of week1 is gone" in said(term)
    term.hand_in(CLASS, name="x", source="all.zip")
    assert term.gradebook()["Anna Peeters"] == ["3", "100", ""]
    assert "week1 is left out" in said(term)


@pytest.mark.parametrize(
    ("file", "text", "is_edit"),
    [
        ("opgaven/one/tests.yaml", spec_of(("f()", 0)), True),
        ("referentie/one/hidden.yaml", spec_of(("f() + 1", 2)), True),
        ("opgaven/two/data.txt", "other", True),
        ("opgaven/one/README.md", "A better statement.", False),
    ],
)
def test_scores_from_before_the_tests_were_edited_get_a_remark(term, file, text, is_edit):
    term.course.write("referentie/one/solution.py", F)
    term.course.write("opgaven/two/data.txt", "some")
    term.course.write("opgaven/two/tests.yaml", "files: [data.txt]\n" + spec_of(("g()", 2)))
    term.hand_in(CLASS, roster=ROSTER).mark("Cas Maes", "--score", "1")
    term.course.write(file, text)
    remarks = [row[-1] for row in term.gradebook().values()]
    assert remarks == ["week1: the tests were edited since, so grade it again" * is_edit] * 2 + [""]
    assert term.grade().gradebook()["Bo Li"][-1] == ""


def test_doubts_about_whose_and_which_work_it_is_reach_the_gradebook(term):
    roster = "Name,Team\nAnna Peeters,Team 1\nBo Li,Team 1\nCas Maes,\n"
    term.course.write("a/Cas Maes.py", F)
    term.course.write("b/Cas Maes.py", ALL)
    term.course.write("b/Anna Peeters.py", ALL)
    assert {n: row[-1] for n, row in term.grade("a", "b", roster=roster).gradebook().items()} == {
        "Anna Peeters": "",
        "Bo Li": "week1: nothing handed in; week1: another of the group handed in",
        "Cas Maes": "week1: unclear which attempt is the last",
    }
    assert "--not-theirs DOWNLOAD" in term.run.out
    assert "! No time or id tells the order" in term.mark("Cas Maes").out


def test_a_student_who_joined_later_is_not_said_to_have_handed_nothing_in(term):
    term.assign(LATE + RUBRIC).hand_in({"Bo Li.py": F}, roster="Name\nBo Li\n")
    term.assign(name="week2").hand_in(CLASS, name="week2", roster=ROSTER)
    assert term.gradebook()["Cas Maes"] == ["0", "2", "33.33", "week1: not on its roster, so 0"]


def test_a_resit_that_joins_no_column_is_named_where_the_teacher_looks(term):
    term.hand_in(CLASS, roster=ROSTER).assign("resit_of: one", name="resit")
    term.hand_in({"Bo Li.py": ALL}, name="resit", roster=ROSTER)
    assert "resit_of names one, and no other assignment" in term.run.out
    assert "nothing handed in" not in term.run.out
    remarks = [row[-1] for row in term.gradebook().values()]
    assert remarks == ["", "resit: counts as an extra grade, since one is no column", ""]
    term.assign("resit_of: week1", name="resit").grade(name="resit")
    assert (
        "since you did not name it" in term.course.run("gradebook", "week1", "--out", "a.csv").out
    )


def test_hidden_cases_that_came_later_and_an_empty_file_get_a_remark(term):
    term.hand_in({"Anna Peeters.py": ALL, "Bo Li.py": ""})
    term.course.write("referentie/one/hidden.yaml", spec_of(("f() + 1", 2)))
    assert [row[-1] for row in term.gradebook().values()] == [
        "week1: the tests were edited since, so grade it again",
        "week1: empty file",
    ]


def test_a_machines_own_time_zone_is_said_to_count(term):
    term.assign("deadline: 2027-02-14 23:59")
    term.hand_in({"Bo Li.py": F}, roster="Name,Submitted\nBo Li,2027-02-14 23:30+01:00\n")
    assert "week1: The assignment names no timezone" in said(term)
