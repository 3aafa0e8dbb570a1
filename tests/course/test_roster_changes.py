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


OTHER_CLASS = "Name,Student number\nDi Vos,260004\nEva Smet,260005\nFinn Bos,260006\n"


@pytest.fixture
def classes(term):
    term.assign(LATE).hand_in(FILES, roster=ROSTER)
    return term.hand_in({"Di Vos.py": ALL}, source="other.zip", roster=OTHER_CLASS)


def test_a_number_is_mended_on_the_list_of_one_of_two_classes(classes):
    classes.mark("Bo Li", "--deadline", "2027-02-17")
    scores = classes.grade(roster=ROSTER.replace("260002", "260020")).scores
    assert (len(scores), scores["Bo Li"]) == (6, 3)


@pytest.mark.parametrize(
    "roster", [ROSTER + "Di Vos,260004,\n", "Name,Student number\nDi Vos,260004\n"]
)
def test_a_list_with_one_of_a_class_drops_none_of_its_others(classes, roster):
    assert len(classes.grade(roster=roster).scores) == 6
    assert len(classes.grade(roster=ROSTER).scores) == 6


def test_a_twins_number_on_the_list_of_another_class_moves_no_grade(classes):
    twin = "Name,Student number\nCas Li,{}\nGus Aerts,260008\nHana Claes,260009\n".format
    classes.hand_in({"Cas Li.py": F}, source="third.zip", roster=twin(260002))
    scores = classes.grade(roster=twin(260007)).scores
    assert (len(scores), scores["Bo Li"], scores["Cas Li"]) == (9, 2.4, 1)


def test_an_excuse_stays_with_the_name_when_two_classes_swap_a_number(classes):
    classes.assign(name="week2")
    swapped = ROSTER.replace("260002", "260004"), OTHER_CLASS.replace("260004", "260002")
    for roster in swapped:
        classes.grade(name="week2", roster=roster)
    classes.mark("Bo Li", "--excuse", name="week2")
    for roster in (ROSTER, OTHER_CLASS):
        records = classes.grade(name="week2", roster=roster).records
    assert [name for name, each in records.items() if each["state"] == "excused"] == ["Bo Li"]


def test_a_renamed_students_work_does_not_go_to_a_namesake(term):
    grade_classes(term, "week1", has_numbers=True)
    renamed = "Name,Student number\nAnna Bos,260004\nDi Vos,260005\nEva Smet,260006\n"
    scores = term.grade(roster=renamed).scores
    assert (scores["Anna Peeters"], scores["Anna Bos"]) == (1, 3)


def test_a_mark_goes_along_when_a_misspelt_name_is_mended(term):
    listed = "Name\nAnna {}\nBo Li\nCas Maes\n".format
    term.hand_in(FILES, roster=listed("Peetres")).mark("Anna Peetres", "--score", "2")
    assert term.grade(roster=listed("Peeters")).scores == {
        "Anna Peeters": 2,
        "Bo Li": 3,
        "Cas Maes": None,
    }


def test_namesakes_are_followed_from_week_to_week_by_their_class(term):
    term.assign(name="week2")
    for name in ("week1", "week2"):
        for (place, students), code in zip(CLASSES.items(), (F, ALL), strict=True):
            roster = "Name,Class\n" + "".join(f"{each},5{place}\n" for each in students)
            files = {f"5{place}/{each}.py": code for each in students}
            term.hand_in(files, name=name, source=f"{name}{place}.zip", roster=roster)
    assert [row for name, row in columns(term).items() if "Anna" in name] == [["1"] * 2, ["3"] * 2]


def test_one_class_may_stay_blind_while_another_shows_its_names(term):
    term.assign(LATE).hand_in({moodle("Participant", 300): ALL}, roster=worksheet(300, ""))
    term.mark("Participant (300)", "--deadline", "2027-02-17")
    term.hand_in({moodle("Anna Peeters", 100): F}, source="a.zip", roster=worksheet(100, ANNA))
    assert term.grade(roster=worksheet(300, BO)).scores == {"Anna Peeters": 0.8, "Bo Li": 3}


def test_a_new_user_name_on_blackboard_is_known_from_the_roster(term):
    term.assign(name="week2")
    for name, user in (("week1", "bo.li"), ("week2", "bli")):
        files = {f"Week_{user}_attempt_2027-02-14-21-40-00_a.py": ALL}
        term.hand_in(files, name=name, roster=f"Name,Student number,Username\nBo Li,260002,{user}")
    assert columns(term) == {"Bo Li": ["3", "3"]}
