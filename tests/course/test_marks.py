"""What a person decides is kept, and ends up in the gradebook."""

import openpyxl
import pytest

from tests.course.solutions import ALL, LATE, NONE, RUBRIC, F, G
from tests.support import spec_of

ROSTER = "Naam;Studentnummer\nAnna Peeters;260001\nAnna Maes;260002\nBo Li;260003\n"
CLASS = {"Anna Peeters.py": ALL, "Anna Maes.py": F}


@pytest.fixture
def week(term):
    return term.assign(LATE + RUBRIC).hand_in(CLASS, roster=ROSTER)


def test_marks_outlive_a_regrade_and_a_changed_result_is_flagged(week):
    week.mark("peeters", "--rubric", "Style=2", "--comment", "Good.")
    week.mark("260002", "--score", "4.5")
    assert week.grade().scores == {"Anna Maes": 4.5, "Anna Peeters": 5, "Bo Li": None}
    week.course.write("opgaven/one/tests.yaml", spec_of(("f()", 7)))
    assert week.grade().scores == {"Anna Maes": 4.5, "Anna Peeters": 4, "Bo Li": None}
    assert (week.flags("Anna Maes"), week.flags("Anna Peeters")) == (["changed"], [])
    assert "Grades that moved: 1\n  Anna Peeters: 5 → 4 (-1)" in week.run.out
    assert "Good." in week.page("Anna Peeters")
    week.mark("260002", "--score", "4.5")
    assert week.grade().flags("Anna Maes") == []


def test_a_new_hand_in_under_a_mark_is_flagged(week):
    week.mark("Anna Maes", "--rubric", "style=1")
    assert week.hand_in(CLASS, source="again.zip").flags("Anna Maes") == []
    week.hand_in({"Anna Maes.py": F + G}, source="late.zip")
    assert (week.scores["Anna Maes"], week.flags("Anna Maes")) == (3, ["changed"])


def test_undo_goes_back_a_command_at_a_time_and_the_history_keeps_all(week):
    week.mark("Anna Maes", "--rubric", "style=1", "--by", "teacher")
    week.mark("Anna Maes", "--rubric", "style=2", "--comment", "Fine.", "--by", "assistant")
    week.mark("Anna Peeters", "--score", "0")
    assert "Total: 2 / 5" in week.mark("Anna Maes", "--undo").out
    assert "Total so far: 1 / 5" in week.mark("Anna Maes", "--undo").out
    assert "no mark to undo" in week.mark("Anna Maes", "--undo", status=2).err
    history = week.mark("Anna Maes").out
    assert "teacher: --rubric style=1 (undone)" in history
    assert "assistant: --comment Fine. (undone)" in history
    assert week.grade().scores["Anna Peeters"] == 0


def test_one_exercise_is_overruled_and_the_rest_still_counts(week):
    said = week.mark("Anna Maes", "--points", "two=1.5", "--reason", "Only the name is off.").out
    assert "two: 1.5 / 2 (set by your teacher. Reason: Only the name" in said
    week.mark("Anna Maes", "--rubric", "style=1")
    assert week.grade().scores["Anna Maes"] == 3.5
    assert "Only the name is off." in week.page("Anna Maes")
    sheet = (week.out / "grades.csv").read_text(encoding="utf-8")
    assert "two: Set by hand." in sheet
    assert "--points two=1.5" in week.mark("Anna Maes").out
    week.mark("Anna Maes", "--undo")
    assert "Total so far: 1 / 5" in week.mark("Anna Maes", "--undo").out


def test_an_overruled_exercise_says_what_its_tests_give(week):
    assert "the tests give 1" in week.mark("Anna Maes", "--points", "one=0.5").out
    assert "one: Set by hand; the tests give 1." in week.grade().text("grades.csv")


def test_points_for_work_on_paper_are_in_the_sheets(term):
    term.assign("rubric: [{name: style, points: 2}]")
    term.hand_in({"Bo/one.py": NONE}, roster="Name\nBo\nDina")
    term.mark("Dina", "--points", "two=1")
    (row,) = (each for each in term.grade().text("grades.csv").splitlines() if "Dina" in each)
    assert row.replace(",", ";").startswith("Dina;;1;5;;1;")
    term.mark("--sheet", "marks.csv")
    assert "Dina" in (term.course.folder / "marks.csv").read_text("utf-8-sig")


def test_no_flag_once_the_tests_give_the_points_that_were_set(term):
    term.hand_in({"Bo/one.py": NONE}).mark("Bo", "--points", "one=1")
    term.course.write("opgaven/one/tests.yaml", "groups: [{name: f, cases: [{run: pass}]}]")
    assert "that you set" not in term.grade().notes("Bo")


def test_a_single_exercise_takes_marks_too(term):
    term.hand_in({"bo.py": NONE}, name="one")
    term.mark("bo", "--score", "0.5", "--comment", "Nearly.", name="one")
    assert term.grade("class.zip", name="one").scores == {"bo": 0.5}
    assert (term.records["bo"]["automatic"], "Nearly." in term.page("bo")) == (0, True)


def test_an_extension_may_come_before_the_hand_in(term):
    term.assign(LATE).grade(roster=ROSTER)
    term.mark("Bo Li", "--deadline", "2027-02-20 12:00")
    term.hand_in({"1-2 - Bo Li - Feb 20, 2027 1100 AM/a.py": ALL})
    assert term.scores["Bo Li"] == 3


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("Anna Peters", "--score", "1"), "no student `Anna Peters`; did you mean `Anna Peeters`"),
        (("Anna", "--score", "1"), "ambiguous: it may be Anna Maes; Anna Peeters"),
        (("Bo Li", "--score", "5.01"), "above the maximum of 5"),
        (("Bo Li", "--score", "nan"), "needs a number"),
        (("Bo Li", "--comment", "x", "--rubric", "style=3"), "above the maximum of 2"),
        (("Bo Li", "--rubric", "style=-1"), "below 0"),
        (("Bo Li", "--rubric", "stile=1"), "did you mean `style`"),
        (("Bo Li", "--rubric", "style"), "ITEM=POINTS"),
        (("Bo Li", "--points", "1"), "EXERCISE=POINTS"),
        (("Bo Li", "--points", "style=1"), "use --rubric"),
        (("Bo Li", "--points", "twoo=1"), "did you mean `two`"),
        (("Bo Li", "--points", "two=2.5"), "above the maximum of 2"),
        (("Bo Li", "--reason", "Ill."), "goes with --points or --score"),
        (("Bo Li", "--deadline", "02/03/2027"), "ambiguous"),
        (("Bo Li", "--score", "1", "--excuse"), "not both"),
        (("Bo Li", "--score", "1", "--undo"), "go alone"),
        (("Bo Li", "--hand-in", "nobody"), "no hand-in `nobody`"),
        (("--score", "1"), "name one student"),
    ],
)
def test_bad_input_changes_nothing(week, arguments, error):
    before = week.store.read_bytes()
    assert error in week.mark(*arguments, status=2).err
    assert week.store.read_bytes() == before


def test_an_assistant_fills_in_a_sheet(week):
    week.mark("--sheet", "marks.xlsx")
    book = openpyxl.load_workbook(path := week.course.folder / "marks.xlsx")
    assert [cell.value for cell in book.active["A"]] == ["Student", "Anna Maes", "Anna Peeters"]
    book.active["C2"], book.active["D2"] = 1.5, "+1 for effort\nand a second line"
    book.save(path)
    assert "new mark: 1" in week.mark("--from", "marks.xlsx").out
    assert "new mark: 0" in week.mark("--from", "marks.xlsx").out
    line = week.grade().records["Anna Maes"]
    assert (line["score"], line["comments"]) == (2.5, ["+1 for effort\nand a second line"])
    assert "not overwritten" in week.mark("--sheet", "marks.xlsx", status=2).err


def test_an_old_sheet_puts_no_mark_back(week):
    sheet = week.course.write("m.csv", "Student,style\nAnna Maes,1\n")
    week.mark("--from", sheet)
    week.mark("Anna Maes", "--rubric", "style=2", "--by", "teacher")
    assert "teacher's --rubric style=2 stays" in week.mark("--from", sheet).out
    assert week.gradebook()["Anna Maes"][0] == "3"
    assert week.course.run("gradebook", "--out", sheet).status == 2


def test_a_copy_of_the_grades_sets_no_final_score(week):
    filled = week.text("grades.csv").replace(";1;0;;", ";1;0;2;")
    assert "not read: Score" in week.mark("--from", week.course.write("m.csv", filled)).out
    assert week.grade().scores["Anna Maes"] == 3


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ("Cas Vos;;1", "no student `Cas Vos`"),
        ("Bo;;1", "no student `Bo`"),
        ("Bo Li;260001;1", "260001 is Anna Peeters, and not Bo Li"),
        ("Bo Li;;2,5", "above the maximum"),
        ("Maes, Anna;;2", "on line 2 too"),
        (";;2", "no student"),
        ('Bo Li;;"2\nAnna Peeters;;1', "never closed"),
        ("Bo Li;;1;5", "more cells"),
    ],
)
def test_one_wrong_row_stops_the_whole_sheet(week, row, error):
    sheet = week.course.write("m.csv", f"Naam;Studentnummer;style\nAnna Maes;;1\n{row}\n")
    said = week.mark("--from", sheet, status=2).err
    assert ("m.csv:3: " in said, error in said) == (True, True), said
    assert week.query("SELECT * FROM marks") == []


def test_the_gradebook_weighs_shares_and_leaves_excused_work_out(term):
    term.hand_in(CLASS, roster=ROSTER)
    term.assign("weight: 3", name="week2", exercises="{one: 10}")
    term.hand_in({"Anna Maes.py": F, "Bo Li.py": F}, name="week2")
    term.hand_in(CLASS, name="one")
    term.mark("Bo Li", "--excuse")
    assert term.gradebook() == {
        "Anna Maes": ["1", "10", "83.33", ""],
        "Anna Peeters": ["3", "0", "25", "week2: nothing handed in"],
        "Bo Li": ["excused", "10", "100", ""],
    }
    term.assign("weight: 1", name="week2", exercises="{one: 5}")
    assert term.gradebook()["Anna Maes"][:3] == ["1", "5", "66.66"]
    assert term.gradebook("week2")["Anna Maes"][:2] == ["5", "100"]
    assert term.course.run("gradebook", "--out", "term.xlsx").status == 0
    sheet = openpyxl.load_workbook(term.course.folder / "term.xlsx").active
    assert [cell.value for cell in sheet[2]][:5] == ["Anna Maes", "260002", 1, 5, 66.66]


def test_the_gradebook_says_when_the_hidden_cases_were_left_out(week):
    assert "without the hidden cases" in week.grade("--public").gradebook()["Anna Maes"][-1]
    assert "without the hidden cases" not in week.grade().gradebook()["Anna Maes"][-1]


def test_grades_outlive_the_assignments_file(week):
    (week.course.folder / "opgaven/week1.yaml").unlink()
    assert week.gradebook()["Anna Peeters"] == ["3", "60", "week1: not fully marked"]


def test_a_mark_is_flagged_when_its_maximum_changes(term):
    term.assign(RUBRIC).hand_in(CLASS).mark("Peeters", "--score", "4")
    term.mark("Maes", "--rubric", "style=2")
    term.assign(RUBRIC.replace("2", "10")).grade()
    assert [term.flags(each) for each in ("Anna Peeters", "Anna Maes")] == [["changed"]] * 2
    assert "Your mark of 4 was out of 5." in term.run.out


def test_the_total_is_of_the_exact_scores(term):
    term.course.write("opgaven/all/tests.yaml", spec_of(("f()", 1), ("g()", 2), ("h()", 3)))
    for name, code in (("week10", F + G), ("week2", F)):
        term.assign(name=name, exercises="{all: 1}").hand_in({"bo.py": code}, name=name)
    assert term.gradebook()["bo"][:3] == ["0.33", "0.66", "50"]


def test_a_gradebook_that_was_changed_is_not_overwritten(term):
    assert term.hand_in(CLASS).gradebook() == term.gradebook()
    book = term.course.folder / "term.csv"
    book.write_bytes(changed := book.read_bytes().replace(b"Remarks", b"Remarks,Exam"))
    run = term.course.run("gradebook", "--out", "term.csv")
    assert (run.status, book.read_bytes()) == (2, changed)


def test_a_sheet_says_whom_it_leaves_excused(term):
    term.hand_in(CLASS).mark("Maes", "--excuse")
    sheet = term.course.write("sheet.csv", "Student;Excused\nAnna Maes;no\nAnna Peeters;no\n")
    assert term.mark("--from", sheet).out.count("stays excused") == 1


def test_who_loses_a_teams_hand_in_is_flagged_until_marked_again(term):
    term.assign(RUBRIC).hand_in({"T1.py": ALL}, roster="Name,Team\nAnna,T1\nBo,T1\n")
    term.mark("T1", "--rubric", "style=2")
    term.mark("Bo", "--not-theirs", "T1")
    assert ("changed" in term.grade().flags("Bo"), term.flags("Anna")) == (True, [])
    term.mark("Bo", "--rubric", "style=0")
    assert "changed" not in term.grade().flags("Bo")


def test_an_undo_leaves_a_mark_alone_that_went_to_another_student(week):
    week.mark("Maes", "--score", "4.5")
    week.mark("Bo", "--hand-in", "Anna Maes")
    assert "has no mark to undo" in week.mark("Maes", "--undo", status=2).err
    assert week.grade().scores["Bo Li"] == 4.5


def test_an_old_sheet_does_not_bring_back_what_was_undone(week):
    sheet = week.course.write("marks.csv", "Student,Final score\nAnna Maes,4.5\n")
    week.mark("--from", sheet)
    week.mark("Maes", "--undo")
    run = week.mark("--from", sheet)
    assert "Anna Maes: the sheet has an earlier mark; it was taken back" in run.said
    assert week.grade().scores["Anna Maes"] != 4.5
