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
