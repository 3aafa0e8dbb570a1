"""A teacher's slip, and mending it, moves no grade unnoticed."""

import pytest

from tests.course.solutions import ALL, LATE, RUBRIC, F, moodle
from tests.support import spec_of

LISTED = (
    "Naam;Studentnummer;Ingediend\n"
    "Anna Peeters;{};2027-02-16 10:00\nBo Li;{};2027-02-16 10:00\nCas Maes;260003;\n"
)
MIXED_UP, MENDED = LISTED.format(260002, 260001), LISTED.format(260001, 260002)


def worksheet(first_id):
    heading = "Identifier,Full name,Email address,Status,Grade,Maximum Grade"
    rows = (
        f"Participant {first_id + n},{name},s{n}@example.org,Submitted,,3.00,2027-02-14 21:40,-\n"
        for n, name in enumerate(("Anna Peeters", "Bo Li"))
    )
    return f"{heading},Last modified (submission),Last modified (grade)\n{''.join(rows)}"


def download(first_id, code):
    return {moodle("Anna Peeters", first_id): code, moodle("Bo Li", first_id + 1): code}


@pytest.mark.parametrize("mended_for", ["week1", "week2"])
def test_an_extension_stays_with_the_name_when_numbers_are_mended(term, mended_for):
    term.assign(LATE).assign(name="week2")
    term.hand_in({"Anna Peeters.py": ALL, "Bo Li.py": ALL}, roster=MIXED_UP)
    term.mark("Anna Peeters", "--deadline", "2027-02-17")
    term.grade(name=mended_for, roster=MENDED)
    assert term.grade().scores == {"Anna Peeters": 3, "Bo Li": 2.4, "Cas Maes": None}
    assert "Anna Peeters (260001)" in term.mark("260001").out


def test_work_under_a_number_goes_with_its_marks_to_the_one_who_has_that_number_now(term):
    term.assign(RUBRIC).hand_in({"260001.py": ALL, "260002.py": F}, roster=MIXED_UP)
    term.mark("260001", "--rubric", "style=2")
    assert term.grade(roster=MENDED).scores == {"Anna Peeters": 5, "Bo Li": 1, "Cas Maes": None}


def test_a_number_that_was_a_newcomers_does_not_bring_them_an_excuse(term):
    term.grade(roster="Naam;Studentnummer\nAnna Peeters;260002\nCas Maes;260003\n")
    term.mark("Anna Peeters", "--excuse")
    states = {name: each["state"] for name, each in term.grade(roster=MENDED).records.items()}
    assert states == {"Anna Peeters": "excused", "Bo Li": "missing", "Cas Maes": "missing"}


@pytest.mark.parametrize(
    ("stated", "score", "flags"),
    [("2027-02-14 23:00", 3, []), ("2027-02-14 20:00", 1, []), (None, 1, ["order"])],
)
def test_a_mail_that_was_graded_before_the_download_keeps_its_place(term, stated, score, flags):
    term.assign(LATE).hand_in({"Anna Peeters.py": ALL}, source="mail.zip")
    if stated:
        term.mark("Anna Peeters", "--submitted", stated)
    term.hand_in(download(100, F + "def g(): return 0"), roster=worksheet(100))
    assert (term.scores["Anna Peeters"], term.flags("Anna Peeters")) == (score, flags)


def test_an_early_time_for_the_last_attempt_does_not_bring_back_the_one_before(term):
    term.assign(LATE).hand_in(download(100, F + "def g(): return 0"), roster=worksheet(100))
    term.hand_in({"Anna Peeters.py": ALL}, source="mail.zip")
    term.mark("Anna Peeters", "--submitted", "2027-02-14 12:00")
    assert (term.grade().scores["Anna Peeters"], term.flags("Anna Peeters")) == (3, [])


def test_a_mail_does_not_get_the_time_of_an_upload(term):
    term.assign(LATE).hand_in(download(100, F), roster=worksheet(100))
    term.hand_in({"Anna Peeters.py": ALL}, source="mail.zip", roster=worksheet(100))
    assert term.flags("Anna Peeters") == ["time"]
    assert term.grade(roster=worksheet(100)).flags("Anna Peeters") == ["time"]


def test_another_weeks_download_and_worksheet_are_noticed(term):
    term.course.write("opgaven/three/tests.yaml", spec_of(("k()", 4)))
    term.hand_in(download(100, ALL), roster=worksheet(100))
    assert "No solution in" not in term.run.out
    term.hand_in(download(200, "def k(): return 4"), roster=worksheet(200), source="w2.zip")
    assert "No solution in w2.zip counts" in term.run.out
    assert "another Moodle assignment?" in term.grade().run.out
    assert "another Moodle assignment?" not in term.grade(roster=worksheet(100)).run.out
    assert term.scores == {"Anna Peeters": 3, "Bo Li": 3}


def test_a_renamed_assignment_is_told_where_its_marks_are(term):
    term.hand_in({"bo.py": ALL})
    term.assign(name="resit").hand_in({"bo.py": F}, name="resit")
    assert "its file is gone" not in term.run.out
    (term.course.folder / "opgaven/week1.yaml").rename(term.course.folder / "opgaven/intro.yaml")
    assert "call the file week1.yaml again" in term.grade(name="intro").run.err
    assert "its file is gone" in term.hand_in({"bo.py": ALL}, name="intro").run.out


def with_fourth(name, number):
    return f"Name,Student number\nAnna Peeters,260001\nBo Li,260002\n{name},{number}\n"


def fourth_rows(term):
    return {n: row[:2] + row[3:] for n, row in term.gradebook().items() if n[0] in "DE"}


@pytest.fixture
def newcomer(term):
    """Eva is typed with the number of Daan, who has left."""
    term.hand_in({"Daan Berg.py": F}, roster=with_fourth("Daan Berg", 260004))
    term.assign(RUBRIC, name="week2")
    term.hand_in({"Eva Nieuw.py": ALL}, name="week2", roster=with_fourth("Eva Nieuw", 260004))
    term.mark("Eva Nieuw", "--rubric", "style=2", name="week2")
    return term


def test_a_newcomer_with_the_number_of_one_who_left_is_noticed_and_can_be_split_off(newcomer):
    assert "260004 was Daan Berg and is now Eva Nieuw" in newcomer.run.out
    assert fourth_rows(newcomer) == {"Eva Nieuw": ["1", "5", "week1: may be someone else's"]}
    newcomer.grade(name="week2", roster=with_fourth("Eva Nieuw", 260005))
    assert "is now" not in newcomer.run.out
    assert fourth_rows(newcomer) == {
        "Daan Berg": ["1", "0", "week2: not on its roster, so 0"],
        "Eva Nieuw": ["0", "5", "week1: not on its roster, so 0"],
    }


def test_a_student_with_a_whole_new_name_stays_one(newcomer):
    assert "the number is that of Daan Berg" in newcomer.grade().run.out
    newcomer.grade(roster=with_fourth("Eva Nieuw", 260004))
    assert fourth_rows(newcomer) == {"Eva Nieuw": ["1", "5", ""]}


def test_work_is_flagged_when_its_row_in_the_roster_gets_another_name(term):
    term.hand_in({"Daan Berg.py": F}, roster=with_fourth("Daan Berg", 260004))
    assert term.grade(roster=with_fourth("Eva Nieuw", 260004)).flags("Eva Nieuw") == ["whose"]


def test_a_misspelt_name_leaves_no_row_once_its_work_is_given_away(term):
    term.hand_in({"Bo Lie.py": ALL}, roster="Name\nAnna Peeters\nBo Lie\n")
    term.grade(roster="Name\nAnna Peeters\nBo Li\n").mark("Bo Li", "--hand-in", "Bo Lie")
    assert term.grade(roster="Name\nAnna Peeters\nBo Li\n").scores == {
        "Anna Peeters": None,
        "Bo Li": 3,
    }


IN_TIME, TOO_LATE = (f"11-77 - Bo Li - Feb {day}, 2027 900 PM" for day in (14, 16))


def test_one_attempt_can_be_set_aside_by_its_name_in_the_download(term):
    term.assign(LATE).hand_in({f"{IN_TIME}/a.py": ALL, f"{TOO_LATE}/a.py": ALL + "# again"})
    assert term.scores == {"Bo Li": 2.4}
    assert "An earlier attempt came in time" in term.notes("Bo Li")
    term.mark("Bo Li", "--not-theirs", TOO_LATE)
    assert term.grade().scores == {"Bo Li": 3}


def test_points_that_may_be_for_a_late_document_are_flagged(term):
    term.assign(LATE).hand_in({f"{IN_TIME}/one.py": F, f"{TOO_LATE}/two.docx": "x"})
    assert "its penalty is not in the score" in term.mark("Bo Li", "--points", "two=2").out
    assert (term.grade().scores, term.flags("Bo Li")) == ({"Bo Li": 3}, ["time"])


def test_a_date_alone_does_not_put_an_attempt_before_one_of_that_day(term):
    roster = "Name,Submitted\nBo Li,{}\n".format
    term.assign(LATE).hand_in({"Bo Li.py": F}, roster=roster("2027-02-14 20:00"))
    term.hand_in({"Bo Li.py": ALL}, source="again.zip", roster=roster("2027-02-14"))
    assert term.scores == {"Bo Li": 3}


def test_an_undo_for_a_team_leaves_a_members_own_mark(term):
    term.hand_in({"Team 2.py": F}, roster="Name,Team\nBo Li,Team 2\nCas Maes,Team 2\n")
    term.mark("Team 2", "--score", "2")
    term.mark("Cas Maes", "--score", "3")
    assert "Undone for Bo Li: --score 2" in term.mark("Team 2", "--undo").out
    assert term.grade().scores == {"Bo Li": 1, "Cas Maes": 3}
    assert "name one member" in term.mark("Team 2", "--undo", status=2).err


def test_a_sheet_says_when_it_sets_final_scores(term):
    sheet = term.course.write("marks.csv", "Naam;style;Cijfer\nBo Li;2;4\n")
    run = term.assign(RUBRIC).hand_in({"Bo Li.py": ALL}).mark("--from", sheet)
    assert "Final scores, out of 5, from the column Cijfer: 1." in run.out


def test_a_hand_in_that_is_moved_twice_was_not_marked_twice(term):
    term.assign(RUBRIC).hand_in({"gamer.py": ALL}, roster="Name\nAnna Peeters\nBo Li\n")
    term.mark("gamer", "--rubric", "style=1")
    term.mark("Anna Peeters", "--hand-in", "gamer")
    term.mark("Anna Peeters", "--rubric", "style=2")
    term.mark("Bo Li", "--hand-in", "gamer")
    assert (term.grade().scores["Bo Li"], term.flags("Bo Li")) == (5, [])
