"""A roster that is mended, or that shows the names at last, loses no mark and leaves no row."""

import pytest

from tests.course.solutions import ALL, LATE, RUBRIC, F, moodle

ROSTER = (
    "Name,Student number,Submitted\n"
    "Anna Peeters,260001,2027-02-14 10:00\nBo Li,260002,2027-02-16 10:00\nCas Maes,260003,\n"
)
FILES = {"Anna Peeters.py": F, "Bo Li.py": ALL}


def columns(term):
    return {name: row[:2] for name, row in term.gradebook().items()}


@pytest.mark.parametrize("mistyped", ["260020", "260001"])
@pytest.mark.parametrize("order", [("week1", "week2"), ("week2", "week1")])
def test_an_extension_goes_along_when_a_mistyped_number_is_mended(term, mistyped, order):
    rosters = {"week1": ROSTER.replace("260002", mistyped), "week2": ROSTER}
    term.assign(LATE + RUBRIC).assign(name="week2")
    for name in order:
        term.hand_in(FILES, name=name, roster=rosters[name])
    term.mark("Bo Li", "--deadline", "2027-02-17", "--rubric", "style=1")
    term.mark("Bo Li", "--rubric", "style=2")
    term.grade(roster=ROSTER)
    assert columns(term) == {"Anna Peeters": ["1", "1"], "Bo Li": ["5", "3"], "Cas Maes": ["0"] * 2}
    term.mark("Bo Li", "--undo")
    assert term.grade().scores["Bo Li"] == 4


def test_a_list_of_one_can_be_mended_too(term):
    term.hand_in(FILES, roster=ROSTER).assign("resit_of: week1", name="resit")
    listed = "Name,Student number\nAnna Peeters,{}\n".format
    term.hand_in({"Anna Peeters.py": ALL}, name="resit", roster=listed(260010))
    term.grade(name="resit", roster=listed(260001))
    assert columns(term) == {"Anna Peeters": ["1", "3"], "Bo Li": ["3", ""], "Cas Maes": ["0", ""]}


def worksheet(first_id, *students):
    heading = "Identifier,Full name,Email address" if any(students) else "Identifier"
    rows = (
        f"Participant {first_id + at}{each and ',' + each},,3.00,2027-02-16 10:00,-\n"
        for at, each in enumerate(students)
    )
    more = "Grade,Maximum Grade,Last modified (submission),Last modified (grade)"
    return f"{heading},{more}\n{''.join(rows)}"


ANNA, BO = "Anna Peeters,anna@example.org", "Bo Li,bo@example.org"


@pytest.fixture
def on_moodle(term):
    files = {moodle("Anna Peeters", 100): F, moodle("Bo Li", 101): F}
    return term.assign(LATE, name="week2").hand_in(files, roster=worksheet(100, ANNA, BO))


def test_an_extension_and_an_excuse_from_blind_marking_go_to_the_names(on_moodle):
    files = {moodle("Participant", 200): ALL, moodle("Participant", 201): ALL}
    on_moodle.hand_in(files, name="week2", roster=worksheet(200, "", ""))
    on_moodle.mark("Participant (200)", "--deadline", "2027-02-17", name="week2")
    on_moodle.mark("Participant (201)", "--excuse", name="week2")
    on_moodle.grade(name="week2", roster=worksheet(200, ANNA, BO))
    assert columns(on_moodle) == {"Anna Peeters": ["1", "3"], "Bo Li": ["1", "excused"]}


def test_a_changed_address_is_mended_in_the_earlier_worksheet(on_moodle):
    moved = BO.replace("bo@", "bo.li@")
    files = {moodle("Anna Peeters", 200): ALL, moodle("Bo Li", 201): ALL}
    on_moodle.hand_in(files, name="week2", roster=worksheet(200, ANNA, moved))
    assert len(columns(on_moodle)) == 3
    on_moodle.grade(roster=worksheet(100, ANNA, moved))
    assert columns(on_moodle) == {"Anna Peeters": ["1", "2.4"], "Bo Li": ["1", "2.4"]}
    assert "Participant 101,Bo Li,1," in on_moodle.text("moodle-grades.csv")


@pytest.mark.parametrize(
    ("later", "warning"),
    [
        ("Anna Peeters,260002\nBo Li,260001", "Anna Peeters 260001 → 260002, Bo Li 260002 →"),
        ("Anna Vos,260001\nBo Li,260002", "260001 was Anna Peeters and is now Anna Vos"),
        ("An Peeters,260001\nLi Bo,260002\nCas Maes-Vos,260003", ""),
    ],
)
def test_names_and_numbers_that_are_paired_anew_are_named(term, later, warning):
    term.hand_in(FILES, roster=ROSTER).assign(name="week2")
    said = term.grade(name="week2", roster=f"Name,Student number\n{later}\n").run.out
    assert (warning in said, "grade again" in said) == (True, bool(warning))


CLASSES = {"a": ("Anna Peeters", "Bo Li", "Cas Maes"), "b": ("Anna Peeters", "Di Vos", "Eva Smet")}


def grade_classes(term, name, *, has_numbers):
    for (place, students), code, first in zip(CLASSES.items(), (F, ALL), (1, 4), strict=True):
        rows = (f"{n},{260000 + at if has_numbers else ''}" for at, n in enumerate(students, first))
        roster = "\n".join(("Name,Student number", *rows))
        files = {f"{each}.py": code for each in students}
        term.hand_in(files, name=name, source=f"{name}{place}.zip", roster=roster)


def test_namesakes_on_two_lists_of_names_each_keep_their_grade(term):
    grade_classes(term, "week1", has_numbers=False)
    assert "is taken for another student here: Anna Peeters (2)" in term.run.out
    grade_classes(term, "week1", has_numbers=False)
    assert {n: s for n, s in term.scores.items() if "Anna" in n} == {
        "Anna Peeters": 1,
        "Anna Peeters (2)": 3,
    }


def test_namesakes_find_their_rows_again_once_the_lists_have_numbers(term):
    grade_classes(term.assign(name="week2"), "week1", has_numbers=True)
    for has_numbers in (False, True):
        grade_classes(term, "week2", has_numbers=has_numbers)
    assert {n: row for n, row in columns(term).items() if "Anna" in n} == {
        "Anna Peeters (260001)": ["1", "1"],
        "Anna Peeters (260004)": ["3", "3"],
    }


def test_erasing_a_hand_ins_first_holder_leaves_its_grade(term):
    term.hand_in({"Bo Li.py": ALL}, roster=ROSTER).mark("Cas Maes", "--hand-in", "Bo Li")
    assert term.course.run("erase", "Bo Li").status == 0
    assert term.gradebook()["Cas Maes"][0] == "3"
