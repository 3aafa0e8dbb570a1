"""A group's hand-in counts for its members, and for nobody else."""

import pytest

from tests.course.solutions import ALL, RUBRIC, F, G, moodle

GROUPS = "Naam;Groep\nAnna Peeters;Team 1\nBo Li;Team 1\nCas Vos;Team 2\nDirk Maes;Team 2\n"


@pytest.mark.parametrize("name", ["team1/a.py", "team_1_103_9003_a.py", moodle("Team 1", 2)])
def test_a_groups_hand_in_counts_for_each_member(term, name):
    term.assign(RUBRIC).hand_in({name: ALL}, roster=GROUPS)
    term.mark("Team 1", "--rubric", "style=1")
    assert list(term.grade().scores.values()) == [4, 4, None, None]


def test_one_members_hand_in_counts_for_all_only_if_the_assignment_says_so(term):
    term.hand_in({"Cas Vos.py": ALL}, roster=GROUPS)
    assert (term.scores["Dirk Maes"], term.flags("Dirk Maes")) == (None, ["teammate"])
    assert list(term.assign("teams: true").grade().scores.values()) == [None, None, 3, 3]
    term.hand_in({"Anna Peeters.py": F, "Bo Li.py": G}, source="late.zip")
    assert list(term.scores.values()) == [2, 2, 3, 3]


def test_a_members_own_mark_never_goes_to_the_others(term):
    term.assign("teams: true").hand_in({"Cas Vos.py": ALL, "Team 1.py": ALL}, roster=GROUPS)
    term.mark("Dirk Maes", "--score", "1")
    term.mark("Bo Li", "--score", "2")
    assert list(term.grade().scores.values()) == [3, 2, 3, 1]
    term.assign().grade(roster=GROUPS.replace("Bo Li;Team 1", "Bo Li;Team 3"))
    assert list(term.scores.values()) == [3, 2, 3, 1]


def test_files_under_their_own_names_in_a_groups_folder_stay_their_own(term):
    term.hand_in({"Team 1/Anna Peeters.py": F, "Team 1/Bo Li.py": ALL}, roster=GROUPS)
    assert list(term.scores.values()) == [1, 3, None, None]


def test_each_roster_may_have_its_own_team_1(term):
    term.hand_in({"Team 1.py": ALL}, roster="Naam;Team\nAnna;Team 1\nBo;Team 1\n")
    term.hand_in({"Team 1.py": F}, roster="Naam;Team\nCas;Team 1\nDi;Team 1\n", source="b.zip")
    assert term.scores == {"Anna": 3, "Bo": 3, "Cas": 1, "Di": 1}
    assert "2 groups are called so" in term.mark("Team 1", "--score", "1", status=2).err
    assert "whose" in term.hand_in({"Team 1.py": G}, source="late.zip").flags("Anna")


TWO_CLASSES = "Naam;Klas;Team\nAnna;5A;1\nBo;5A;1\nCas;5B;1\nDi;5B;1\n"


@pytest.mark.parametrize("names", [("5A/Team 1.py", "5B/Team 1.py"), ("Anna.py", "Di.py")])
def test_each_class_may_have_its_own_team_1(term, names):
    term.assign("teams: true").hand_in(dict(zip(names, (ALL, F), strict=True)), roster=TWO_CLASSES)
    assert term.scores == {"Anna": 3, "Bo": 3, "Cas": 1, "Di": 1}
    term.mark("5B/Team 1", "--score", "2")
    assert term.grade().scores == {"Anna": 3, "Bo": 3, "Cas": 2, "Di": 2}


def test_a_group_may_span_classes_and_outlives_a_partial_roster(term):
    term.assign("teams: true").hand_in(
        {"Anna.py": ALL}, roster="Naam;Klas;Team\nAnna;5A;1\nBo;5B;1\nCas;5B;1\n"
    )
    assert term.grade(roster="Naam;Klas\nAnna;5A\n").scores == {"Anna": 3, "Bo": 3, "Cas": 3}


@pytest.mark.parametrize("none", ["n.v.t.", "N/A", "No group", "-", "individueel"])
def test_having_no_group_is_no_group(term, none):
    term.assign("teams: true").hand_in(
        {"Anna.py": F}, roster=f"Naam;Team\nAnna;{none}\nBo;{none}\n"
    )
    assert term.scores == {"Anna": 1, "Bo": None}
