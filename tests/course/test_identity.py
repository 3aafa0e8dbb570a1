"""A grade goes to a student only on evidence, and a teacher can overrule it."""

import random
import re

import openpyxl
import pytest

from tests.course.solutions import ALL, RUBRIC, SCORING, F, G, H, moodle
from tests.support import spec_of, zipped

NUMBERED = "Naam;Studentnummer\nAnna Peeters;260001\nBo Li;260002\n"
WORKSHEET = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\n"


def by_number(term):
    return {each["student_number"]: each["score"] for each in term.records.values()}


MATCHES = {
    "a word of the title is part of a name": (
        {"Anna van Dam.py": F, "Anna Dam wet van ohm.py": ALL},
        "Naam;Studentnummer\nAnna van Dam;101\nAnna Dam;102\n",
        {"101": 1, "102": 3},
    ),
    "nor is it dropped from a stranger's": (
        {"Anna van Dam.py": F, "Bo Li.py": ALL},
        "Naam;Studentnummer\nAnna Dam;101\nBo Li;102\n",
        {None: 1, "101": None, "102": 3},
    ),
    "years and dates": (
        {"Anna Peeters 2026.py": F, "Bo Li 2026-02-14.py": ALL},
        "Naam;Studentnummer\nAnna Peeters;2025\nBo Li;2024\nCas Vos;2026\n",
        {"2025": 1, "2024": 3, "2026": None},
    ),
    "a number that looks like a year": (
        {"2026.py": F, "2025_week1.py": ALL},
        "Naam;Studentnummer\nAnna Peeters;2025\nBo Li;2026\n",
        {"2025": 3, "2026": 1},
    ),
    "a number beats a name": (
        {"260001.py": F, "Anna Peeters.py": ALL},
        NUMBERED,
        {"260001": 1, None: 3, "260002": None},
    ),
    "another number is another student": (
        {"Anna Peeters 260009.py": F, "Bo Li 260002.py": ALL},
        NUMBERED,
        {"260001": None, None: 1, "260002": 3},
    ),
    "a mistyped number takes nobody's place": (
        {"Anna Peeters 260002.py": F, "Bo Li.py": ALL},
        NUMBERED,
        {"260001": None, None: 1, "260002": 3},
    ),
    "namesakes by their class": (
        {"1A/Bo Li.py": F, "1B/Bo Li.py": ALL, "1B/Cas Vos.py": F + G},
        "Naam;Studentnummer;Klas\nBo Li;101;1A\nBo Li;102;1B\nCas Vos;103;1B\n",
        {"101": 1, "102": 3, "103": 2},
    ),
    "a namesake in a class that is not listed": (
        {"1A/Bo Li.py": F, "1B/Bo Li.py": ALL},
        "Naam;Studentnummer;Klas\nBo Li;101;1A\n",
        {"101": 1, None: 3},
    ),
    "an address does not choose between namesakes": (
        {"Bo Li.py": F, "Cas Vos.py": ALL},
        "Naam;Nummer;Email\nBo Li;101;bo.li@x.be\nBo Li;102;bo.li2@x.be\nCas Vos;103;c@x.be\n",
        {None: 1, "101": None, "102": None, "103": 3},
    ),
    "a folder on the roster is a student": (
        {"Anna Peeters/Eerste Deel.py": F, "Anna Peeters/Tweede Deel.py": G, "Bo Li/a.py": ALL},
        NUMBERED,
        {"260001": 2, "260002": 3},
    ),
    "a folder of those on it is none": (
        {"monday/260001.py": F, "tuesday/260002.py": ALL},
        NUMBERED,
        {"260001": 1, "260002": 3},
    ),
    "a file for each exercise": (
        {"peeters_anna_one.py": F, "peeters_anna_two.py": G, "260002 one.py": F},
        NUMBERED,
        {"260001": 2, "260002": 1},
    ),
    "a counter or a class beside a name": (
        {"anna_peeters_1.py": F, "anna_peeters_2.py": G, "5A_bo_li.py": ALL},
        NUMBERED,
        {"260001": 2, "260002": 3},
    ),
    "accents spelled out or dropped": (
        {"juergen_gross.py": F, "jos_garca.py": ALL},
        "Naam;Studentnummer\nJürgen Groß;101\nJosé García;102\n",
        {"101": 1, "102": 3},
    ),
    "Moodle puts the group before the name": (
        {moodle("Team 1-Anna Peeters", 1): F, moodle("Team 2-Bo Li", 2): ALL},
        NUMBERED,
        {"260001": 1, "260002": 3},
    ),
    "two on one file": ({"Anna Peeters & Bo Li.py": ALL}, NUMBERED, {"260001": 3, "260002": 3}),
}


@pytest.mark.parametrize("name", MATCHES)
def test_evidence_has_an_order(term, name):
    files, roster, expected = MATCHES[name]
    term.assign("title: Wet van Ohm").hand_in(files, roster=roster)
    assert (by_number(term), len(term.records)) == (expected, len(expected))


def test_a_number_beside_anothers_name_is_flagged(term):
    term.hand_in({"Anna Peeters 260002.py": F}, roster=NUMBERED)
    assert (term.scores, term.flags("Bo Li")) == ({"Anna Peeters": None, "Bo Li": 1}, ["whose"])


def test_the_platforms_id_beats_a_name(term):
    rows = "Participant 1,Anna Maes,,,3.00,-\nParticipant 2,Anna Peeters,,,3.00,-\n"
    files = {moodle("Anna Peeters", 1): F, moodle("Anna Peeters", 7): ALL}
    term.hand_in(files, roster=WORKSHEET + rows)
    assert (term.scores["Anna Maes"], term.flags("Anna Maes")) == (1, ["whose"])
    assert term.text("moodle-grades.csv").count("Participant") == 1
    assert "Enter these by hand" in term.run.out


NAMES = ["Anna Peeters", "Anna van Peeters", "Bo Li", "Cas de Vos", "Zoë Müller", "Lars Two"]
NAMES += ["Jan Oud", "Jan Nieuw", "Els Week", "Sven O'Neill", "Marie-Lou Test", "Li Na"]
INSIDE = [
    lambda code: {"a.py": code},
    lambda code: {"week1.py": code, "Verslag Taak.pdf": "%PDF-", ".DS_Store": ""},
    lambda code: {"work/mine.py": code, "pyvenv.cfg": "", "lib/site.py": ALL, "bin/x": ""},
    lambda code: {"mine.py": code, **{f"oef{n}.py": f"print({n})" for n in range(6)}},
    lambda code: {".mine.py": code},
]


def generated_class(chance, with_roster):
    """Files, a roster, the score for each name, and the entries that are nobody's."""
    style = chance.choice(["moodle", "brightspace", "folders", "files", "classes"])
    files, scores, rows = {}, {}, []
    for index, name in enumerate(chance.sample(NAMES, chance.randint(3, 8))):
        rows.append(f"{name};{260000 + index}\n")
        if with_roster and index > 1 and chance.random() < 0.2:
            scores[name] = None
            continue
        scores[name] = chance.randrange(4)
        called = [name, " ".join(name.split()[::-1]), f"{name} 2026", str(260000 + index)]
        called = chance.choice(called) if with_roster else name
        if style in ("files", "classes"):
            above = f"1{'AB'[index % 2]}/" if style == "classes" and with_roster else ""
            files[f"{above}{called}.py"] = SCORING[scores[name]]
            continue
        folder = {
            "moodle": f"{name}_{index + 10}_assignsubmission_file_",
            "brightspace": f"{index + 10}-5 - {name} - 14 februari 2027 2126",
        }.get(style, called)
        inside = chance.choice(INSIDE)(SCORING[scores[name]])
        scores[name] = None if ".mine.py" in inside else scores[name]
        files |= {f"{folder}/{path}": content for path, content in inside.items()}
    strays = chance.sample(["README.md", ".git/config", "punten.xlsx"], chance.randint(0, 2))
    roster = "Naam;Studentnummer\n" + "".join(rows) if with_roster else None
    return files | dict.fromkeys(strays, ""), roster, scores, strays


@pytest.mark.parametrize("seed", range(24))
def test_nobody_is_lost_invented_or_swapped(term, seed):
    files, roster, scores, strays = generated_class(random.Random(seed), seed % 3)
    if seed % 2:
        term.hand_in(files, "--no-html", roster=roster)
    else:
        for name, content in files.items():
            term.course.write(f"class/{name}", content)
        term.grade("class", "--no-html", roster=roster)
    assert term.scores == scores, files
    unused = term.run.out.partition("not used: ")[2].partition("\n")[0]
    assert sorted(filter(None, unused.split(", "))) == sorted(s.split("/")[0] for s in strays)


@pytest.mark.parametrize(
    "files",
    [
        {"Anna Peeters/one.py": F, "Anna Peeters/two.py": G},
        {"late/Anna Peeters/mine.py": F + G},
        {"one/Anna Peeters.py": F, "two/Anna Peeters.py": G},
        {"Anna Peeters_one.py": F, "Anna Peeters_two.py": G},
    ],
)
def test_a_download_may_hold_one_student(term, files):
    assert term.hand_in(files).scores == {"Anna Peeters": 2}


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("30 janvier 2027 0900", "1 février 2027 0800"),
        ("28. Februar 2027 2300", "1. März 2027 0100"),
        ("31 de diciembre de 2026 1159 p. m.", "1 de enero de 2027 1205 a. m."),
        ("9 października 2026 1000", "2 listopada 2026 1000"),
        ("2027年1月30日 下午100", "2027年2月1日 上午900"),
    ],
)
def test_the_last_attempt_is_found_in_any_language(term, earlier, later):
    files = {f"1-2 - Bo Li - {later}/a.py": F + G, f"1-2 - Bo Li - {earlier}/a.py": ALL}
    assert (term.hand_in(files).scores, term.flags("Bo Li")) == ({"Bo Li": 2}, [])


def test_attempts_in_no_known_order_are_flagged_until_one_is_chosen(term):
    files = {"1-2 - Bo Li - 1 xx 2027 0900/a.py": ALL, "1-2 - Bo Li - 2 yy 2027 0900/a.py": F + G}
    assert term.hand_in(files).flags("Bo Li") == ["order"]
    term.mark("Bo Li", "--file", "two=1:a.py")
    assert (term.grade().scores, term.flags("Bo Li")) == ({"Bo Li": 3}, [])


def test_dodonas_attempts_go_by_their_id(term):
    info = "filename,id,full_name,submission_id,created_at\n"
    files = {"one/Bo Li/9.py": "def f(): 0", "one/Bo Li/10.py": F, "two/Bo Li/11.py": G}
    files["other/Bo Li/12.py"] = "print()"
    for name in files:
        info += f"{name},7,Bo Li,{name.split('/')[-1][:-3]},2027-02-14 10:00:00 +0100\n"
    assert term.hand_in({**files, "info.csv": info}).scores == {"Bo Li": 2}
    assert "not used: other/Bo Li/12.py" in term.run.out


def test_a_file_without_work_counts_as_an_empty_one(classroom):
    course = classroom.course
    course.write("opgaven/ex/starter.py", "def f():\n    '''To do.'''\n    return 1\n")
    course.write("opgaven/other/tests.yaml", spec_of(("z()", 1)))
    files = {"a.py": "# Anna\ndef f():\n  return 1", "b.py": "# later\n'''sorry'''"}
    classroom.grade_zip({**files, "c.py": "def z(): return 1", "d.py": F + G})
    found = {n: (r["state"], r["score"], r["flags"]) for n, r in classroom.records.items()}
    assert found == {
        "a": ("empty", 0, ["starter"]),
        "b": ("empty", 0, ["comments"]),
        "c": ("empty", 0, ["foreign"]),
        "d": ("graded", 2, []),
    }
    assert "1 graded, 1 fully correct, mean 2/2" in classroom.run.out


def test_the_teacher_says_whose_it_is_and_that_is_remembered(term):
    term.assign(RUBRIC).hand_in({"bobby.py": F, "Anna Peeters.py": ALL}, roster=NUMBERED)
    term.mark("bobby", "--rubric", "style=2")
    term.mark("260002", "--hand-in", "bobby")
    assert term.gradebook()["Bo Li"][0] == "3"
    assert term.grade().scores == {"Anna Peeters": 3, "Bo Li": 3}
    assert term.hand_in({"bobby.py": ALL}).scores == {"Anna Peeters": 3, "Bo Li": 5}
    term.assign(name="week2").hand_in({"bobby.py": F}, name="week2", roster=NUMBERED)
    assert (term.scores["Bo Li"], term.flags("Bo Li")) == (1, ["whose"])
    term.mark("Bo Li", "--undo")
    assert term.grade().scores == {"Anna Peeters": 3, "Bo Li": None, "bobby": 5}


def test_the_teacher_says_whose_it_is_not(term):
    term.hand_in({"Bo Li.py": ALL, "Anna Peeters.py": F}, roster=NUMBERED)
    term.mark("Bo Li", "--not-theirs", "Bo Li")
    assert term.grade("class.zip").scores == {"Anna Peeters": 1, "Bo Li": None}
    assert "not used: Bo Li" in term.run.out


def test_the_teacher_says_which_file_counts(term):
    files = {"bo/one.py": "def f(): return 0", "bo/old.py": F, "anna/one.py": F}
    assert term.hand_in(files).scores["bo"] == 0
    term.mark("bo", "--file", "one=old.py")
    assert term.gradebook()["bo"] == ["", "", "week1: not graded since it changed"]
    assert term.grade("class.zip").scores["bo"] == 1
    assert "old.py, one.py" in term.mark("bo", "--file", "one=new.py", status=2).err.replace(
        "one.py, old.py", "old.py, one.py"
    )


def test_a_student_is_the_same_from_week_to_week(term):
    term.assign(name="week2").assign(name="week3")
    term.hand_in({"260001.py": F, "li_bo.py": ALL})
    term.mark("260001", "--score", "2")
    files = {moodle("Anna Peeters", 5): ALL, moodle("Bo Li", 6): F}
    term.hand_in(files, name="week2", roster=NUMBERED)
    term.hand_in({moodle("Anna Peeters", 6): F, moodle("Bo Li", 5): F + G}, name="week3")
    book = {name: row[:3] for name, row in term.gradebook().items()}
    assert book == {"Anna Peeters": ["2", "3", "1"], "Bo Li": ["3", "1", "2"]}


def test_a_place_in_a_list_is_no_student_number(term):
    term.assign(name="week2")
    term.hand_in({"Jan Maes.py": F, "Jan Vos.py": ALL}, roster="Nr;Naam\n1;Jan Maes\n2;Jan Vos\n")
    term.hand_in({"Jan Vos.py": F + G}, name="week2", roster="Nr;Naam\n1;Jan Vos\n")
    assert {n: row[:2] for n, row in term.gradebook().items()} == {
        "Jan Maes": ["1", "0"],
        "Jan Vos": ["3", "2"],
    }


def test_namesakes_in_two_classes_keep_their_own_grades(term):
    for source, number, code in (("a.zip", 260001, F), ("b.zip", 260002, ALL)):
        term.hand_in({"Bo Li.py": code}, source=source, roster=f"Naam;Nummer\nBo Li;{number}\n")
    assert term.scores == {"Bo Li (260001)": 1, "Bo Li (260002)": 3}
    assert "ambiguous" in term.mark("Bo Li", "--score", "1", status=2).err


@pytest.mark.parametrize("roster", [None, "Naam;Klas\nBo Li;5A\nBo Li;5B\n"])
def test_namesakes_in_two_class_folders_stay_two_over_runs(term, roster):
    term.hand_in({"5A/Bo Li.py": F}, roster=roster).hand_in({"Bo Li.py": ALL}, source="5B.zip")
    assert term.scores == {"Bo Li": 1, "Bo Li (2)": 3}


def test_a_name_in_two_classes_is_flagged_and_can_be_split(term):
    term.hand_in({"Jan Smit.py": F, "Bo Li.py": F, "Cas Vos.py": F}, source="a.zip")
    term.hand_in({"Jan Smit.py": ALL, "Dirk Aa.py": F, "Eva Bos.py": F}, source="b.zip")
    assert term.flags("Jan Smit") == ["whose"]
    assert "a.zip/Jan Smit and b.zip/Jan Smit" in term.notes("Jan Smit")
    term.mark("Jan Smit", "--hand-in", "b.zip/Jan Smit")
    assert term.grade().flags("Jan Smit") == []
    term.mark("Jan Smit", "--undo")
    term.grade(roster="Naam;Nummer\nJan Smit;260001\nJan Smit;260002\n")
    term.mark("260001", "--hand-in", "a.zip/Jan Smit")
    term.mark("260002", "--hand-in", "b.zip/Jan Smit")
    scores = {name: score for name, score in term.grade().scores.items() if "Jan" in name}
    assert scores == {"Jan Smit (260001)": 1, "Jan Smit (260002)": 3}


def test_a_mended_number_is_still_the_same_student(term):
    term.hand_in({"Bo Li.py": F, "Anna Peeters.py": ALL}, roster=NUMBERED.replace("002", "020"))
    assert by_number(term.grade(roster=NUMBERED)) == {"260001": 3, "260002": 1}


def test_a_zip_is_called_after_its_student_and_not_after_the_project_in_it(term):
    for name, code in (("Anna Peeters", F), ("Bo Li", ALL)):
        term.hand_in({"pythonProject/main.py": code}, source=f"{name}.zip")
    assert term.scores == {"Anna Peeters": 1, "Bo Li": 3}


def test_a_programs_starter_does_not_hide_the_work_beside_it(classroom):
    classroom.course.write("opgaven/ex/tests.yaml", spec_of("{stdin: '1', prints: '2'}"))
    classroom.course.write("opgaven/ex/starter.py", starter := "n = int(input())\n")
    files = {"a/ex.py": starter, "a/work.py": starter + "print(n + 1)", "b/ex.py": starter}
    assert classroom.grade_zip(files).scores == {"a": 1, "b": 0}


def test_a_corrected_roster_puts_a_guess_right(term):
    files = {"260001.py": F, "260002.py": ALL}
    term.hand_in(files, roster="Naam;Nummer\nAnna Peeters;260002\nBo Li;260001\n")
    assert term.grade(roster=NUMBERED).scores == {"Anna Peeters": 1, "Bo Li": 3}


def test_a_later_file_of_a_name_that_was_given_to_someone_is_flagged(term):
    term.hand_in({"annie.py": ALL, "Bo Li.py": F}, roster=NUMBERED)
    term.mark("260001", "--hand-in", "annie")
    assert term.grade().flags("Anna Peeters") == []
    assert term.hand_in({"annie.py": F}, source="late.zip").flags("Anna Peeters") == ["whose"]
    term.mark("260001", "--hand-in", "annie")
    assert term.grade().flags("Anna Peeters") == []


FIRST = {moodle("Anna Peeters", 11): F, moodle("Bo Li", 12): F}
SECOND = {moodle("Anna Peeters", 21): G, moodle("Bo Li", 22): G + H}


@pytest.mark.parametrize("roster", [None, NUMBERED])
@pytest.mark.parametrize("is_one_source", [False, True])
def test_an_assignment_may_be_several_on_moodle(term, roster, is_one_source):
    if is_one_source:
        term.hand_in({"a.zip": zipped(FIRST), "b.zip": zipped(SECOND)}, roster=roster)
    else:
        term.hand_in(FIRST, roster=roster).hand_in(SECOND, source="b.zip")
    assert term.scores == {"Anna Peeters": 2, "Bo Li": 3}
    assert term.flags("Bo Li") == []
    assert "several Moodle assignments" in term.run.out


def test_work_that_another_moodle_assignment_replaces_is_flagged(term):
    again = dict.fromkeys(SECOND, ALL)
    assert term.hand_in(FIRST).hand_in(again, source="b.zip").flags("Bo Li") == ["order"]


def test_one_name_under_two_moodle_ids_stays_two_and_is_flagged(term):
    term.hand_in(FIRST).hand_in({moodle("Bo Li", 22): ALL}, source="b.zip")
    assert term.scores == {"Anna Peeters": 1, "Bo Li (12)": 1, "Bo Li (22)": 3}
    assert term.flags("Bo Li (22)") == ["whose"]


def test_a_roster_may_have_a_tab_for_each_class(term):
    book = openpyxl.Workbook()
    tabs = {"1A": ("Bo Li", "Cas Vos", "Di Aa"), "1B": ("Bo Li", "Eva Bos", "Fay Os")}
    for title, names in (*tabs.items(), ("copy", tabs["1A"])):
        sheet = book.create_sheet(title)
        for name in ("Naam", *names):
            sheet.append([name])
    book.save(term.course.folder / "roster.xlsx")
    term.hand_in({"1A/Bo Li.py": F, "1B/Bo Li.py": ALL}, "--roster", "roster.xlsx")
    assert list(term.scores.values()) == [1, 3, None, None, None, None]
    assert not any(map(term.flags, term.scores))


def test_a_single_exercise_says_who_on_the_roster_a_file_is(term):
    term.hand_in({"260001.py": F, "Bo Li.py": F}, name="one", roster=NUMBERED)
    assert re.findall(r"On the roster: (.*)\.", term.text("grades.csv")) == ["Anna Peeters"]


def test_a_report_sent_after_the_code_does_not_replace_it(term):
    folder = "1-9 - Bo Li - Feb 14, 2027"
    files = {f"{folder} 905 PM/a.py": F, f"{folder} 910 PM/a.pdf": ""}
    assert term.hand_in(files, name="one").scores == {"Bo Li": 1}
    assert "the last one with Python in it" in term.notes("Bo Li")


def test_a_later_attempt_that_cannot_be_read_is_flagged(term):
    term.hand_in({"Bo Li.py": ALL}).hand_in({"Bo Li.zip": "PK broken"}, source="late.zip")
    assert (term.scores, term.flags("Bo Li")) == ({"Bo Li": 3}, ["tried"])


@pytest.mark.parametrize("name", ["Anna Peeters", "anna"])
def test_one_students_files_under_other_names_are_no_students(term, name):
    assert term.hand_in({f"{name}/eerste.py": F, f"{name}/afstand.py": G + H}).scores == {name: 3}


def test_a_mistyped_number_is_noticed_in_the_gradebook_and_can_be_mended(term):
    files = {"Anna Peeters.py": ALL, "Bo Li.py": F}
    term.hand_in(files, roster=NUMBERED.replace("260001", "260091")).assign(name="week2")
    term.hand_in(files, roster=NUMBERED, name="week2")
    assert "may be Anna Peeters (260001)" in term.gradebook()["Anna Peeters (260091)"][-1]
    term.grade(roster=NUMBERED)
    assert {n: row[:2] for n, row in term.gradebook().items()} == {
        "Anna Peeters": ["3", "3"],
        "Bo Li": ["1", "1"],
    }


def test_a_roster_that_fitted_nobody_goes_when_the_right_one_comes(term):
    term.hand_in({"Anna Peeters.py": ALL, "Bo Li.py": F}, roster="Naam\nCas Vos\nDi Aa\n")
    assert term.grade(roster=NUMBERED).scores == {"Anna Peeters": 3, "Bo Li": 1}
    assert len(term.grade(roster="Naam\nCas Vos\nDi Aa\n").scores) == 4


def test_a_github_name_is_a_user_name(term):
    roster = "name,Studentnummer,github_username\nAnna Peeters,101,pixie\nBo Li,102,b0b0\n"
    term.hand_in({"week1-pixie/a.py": F, "week1-b0b0/a.py": ALL}, roster=roster)
    assert by_number(term) == {"101": 1, "102": 3}
