"""What is late, and what a mark is worth, once the hand-ins or the assignment have changed."""

import shutil

import pytest

from tests.course.solutions import ALL, LATE, NONE, RUBRIC, F, G, H
from tests.support import spec_of

ON_TIME = {"Al/one.py": F, "Al/two.py": G + H, "Bo/one.py": F}


def times(day):
    return f"Name,Submitted\nAl,2027-02-{day} 10:00\nBo,2027-02-14 10:00\n"


@pytest.fixture
def week(term):
    return term.assign(LATE).hand_in(ON_TIME, roster=times(14))


@pytest.mark.parametrize(
    ("late", "score"),
    [
        ({"Al/notes.txt": "Sorry"}, 3),
        ({"Al/next_week.py": "def k(): pass"}, 3),
        ({"Al/week2/main.py": "print(input())", "Al/copy/two.py": G + H}, 3),
        ({"Al/one.py": F + "# mended"}, 1.5),
    ],
)
def test_only_a_file_that_earns_points_makes_work_late(week, late, score):
    assert week.hand_in(ON_TIME | late, source="later.zip", roster=times(19)).scores["Al"] == score


def test_work_that_is_moved_or_renamed_keeps_its_time(week):
    moved = {"Al/week1/ex1.py": F, "Al/week1/ex2.py": G + H, "Al/week2/ex1.py": "k = 1"}
    later = week.hand_in(moved | {"Bo/one.py": F}, source="later.zip", roster=times(19))
    assert later.scores["Al"] == 3


def test_a_late_file_that_is_only_tried_for_a_skipped_exercise_costs_nothing(term):
    term.assign(LATE).hand_in({"Al/one.py": F, "Bo/one.py": F}, roster=times(14))
    late = {"Al/one.py": F, "Al/mine.py": "print('g')", "Bo/one.py": F}
    term.hand_in(late, source="later.zip", roster=times(19))
    assert (term.scores["Al"], term.flags("Al")) == (1, ["tried"])


@pytest.mark.parametrize(
    ("code", "name"),
    [("from aid import f", "aid.py"), ("def f(): return len(open('aid.txt').read())", "aid.txt")],
)
def test_a_late_file_that_the_solution_uses_is_late(term, code, name):
    first = ON_TIME | {"Al/one.py": code}
    term.assign(LATE).hand_in(first, roster=times(14))
    mended = first | {f"Al/{name}": F if name == "aid.py" else "x"}
    assert term.hand_in(mended, source="later.zip", roster=times(19)).scores["Al"] == 1.5


def test_a_late_document_is_late_if_a_rubric_may_be_about_it(week):
    late = ON_TIME | {"Al/report.pdf": "%PDF"}
    week.assign(LATE + RUBRIC).hand_in(late, source="later.zip", roster=times(19))
    assert week.scores["Al"] == 1.5


def test_a_stated_time_costs_nothing_once_that_attempt_does_not_count(week):
    week.hand_in({"Al/two.py": G, "Bo/one.py": F}, source="mail.zip")
    week.mark("Al", "--submitted", "2027-02-19 10:00")
    assert week.grade().scores["Al"] == 1
    assert week.assign(LATE, exercises="[one]").grade().scores["Al"] == 1
    week.assign(LATE).mark("Al", "--file", "two=1:two.py")
    assert week.grade().scores["Al"] == 3


def test_points_for_an_exercise_that_is_gone_are_flagged_until_they_are_given_again(week):
    week.mark("Bo", "--points", "two=2")
    (week.course.folder / "opgaven/two").rename(week.course.folder / "opgaven/second")
    week.assign(LATE, exercises="[one, second]").grade()
    assert (week.scores["Bo"], "changed" in week.flags("Bo")) == (1, True)
    assert "You set 2 for two, which the assignment no longer has" in week.run.said
    week.mark("Bo", "--points", "second=2")
    assert (week.grade().scores["Bo"], "changed" in week.flags("Bo")) == (3, False)


def test_a_mark_above_a_lowered_maximum_is_not_said_to_count(week):
    week.mark("Bo", "--score", "2.5")
    week.assign(LATE, exercises="[one]").grade()
    assert ("now above the maximum" in week.run.said, week.scores["Bo"]) == (True, 1)
    assert "that you set counts" not in week.notes("Bo")


def test_a_course_without_its_reference_folder_is_not_graded_more_mildly(term):
    term.course.write("referentie/one/hidden.yaml", spec_of(("f(1)", 1)))
    assert term.hand_in(ON_TIME).scores["Bo"] == 0
    shutil.rmtree(term.course.folder / "referentie")
    run = term.grade().run
    assert (run.status, "`one` was last graded with hidden cases" in run.err) == (2, True)
    assert term.records["Bo"]["score"] == 0
    assert term.grade("--public").scores["Bo"] == term.grade().scores["Bo"] == 1


def test_a_whole_download_is_set_aside_and_brought_back(term):
    term.assign(RUBRIC).hand_in(ON_TIME)
    term.hand_in({"Al/one.py": NONE, "Bo/all.py": ALL, "Cy/one.py": F}, source="week2.zip")
    term.mark("Al", "--rubric", "style=1")
    wrong = term.grade().scores
    assert "set aside: 3." in term.mark("--not-theirs", "week2.zip").out
    assert (term.grade().scores, "changed" in term.flags("Al")) == ({"Al": 4, "Bo": 1}, True)
    assert "not used: week2.zip" in term.run.said
    assert "--not-theirs week2.zip" in term.mark("Bo").out
    assert "counts again: 3." in term.mark("--hand-in", "week2.zip").out
    assert term.grade().scores == wrong == {"Al": 3, "Bo": 3, "Cy": 1}
    assert "has not been set aside" in term.mark("--hand-in", "week2.zip", status=2).err
    assert "did you mean `week2.zip`" in term.mark("--not-theirs", "week.zip", status=2).err


def test_a_download_that_was_set_aside_counts_for_its_own_week(week):
    week.hand_in({"Al/one.py": NONE, "Bo/one.py": F}, source="week2.zip")
    week.mark("--not-theirs", "week2.zip")
    week.assign(name="week2").grade("week2.zip", name="week2", roster=times(19))
    assert week.scores == {"Al": 0, "Bo": 1}


def test_a_chosen_file_does_not_count_once_its_download_is_set_aside(week):
    week.hand_in(ON_TIME | {"Al/one.py": NONE}, source="later.zip")
    week.mark("Al", "--file", "one=1:one.py")
    week.mark("--not-theirs", "class.zip")
    assert week.grade().scores["Al"] == 2


def test_of_a_download_that_came_twice_only_the_last_is_set_aside(term):
    term.hand_in(ON_TIME).hand_in({"Al/one.py": NONE, "Bo/one.py": NONE})
    term.mark("--not-theirs", "class.zip")
    assert term.grade().scores == {"Al": 3, "Bo": 1}


def test_a_teams_score_leaves_an_excuse_standing(term):
    roster = "Name,Team\nAl,Team 1\nBo,Team 1\nCy,Team 2\n"
    term.hand_in({"Team 1/one.py": F, "Team 2/one.py": F}, roster=roster)
    term.mark("Bo", "--excuse")
    assert "Bo stays excused" in term.mark("Team 1", "--score", "3").out
    assert term.grade().scores == {"Al": 3, "Bo": None, "Cy": 1}


def test_a_sheet_that_is_named_after_another_assignment_is_refused(term):
    term.hand_in(ON_TIME).assign(name="week2").hand_in(ON_TIME, name="week2")
    term.course.write("week1-marks.csv", "Student,Score\nAl,2\n")
    assert (
        "named after `week1`" in term.mark("--from", "week1-marks.csv", name="week2", status=2).err
    )
    assert "a new mark: 1" in term.mark("--from", "week1-marks.csv").out
