"""What goes back to Moodle and Canvas."""

import zipfile

import pytest

from tests.course.solutions import ALL, LATE, RUBRIC, F, G, moodle

WORKSHEETS = {
    "nl": (
        "Identificatie,Volledige naam,Status,Cijfer,Maximum cijfer,Laatst gewijzigd (inzending),"
        "Laatst gewijzigd (cijfer),Feedbackopmerkingen\n"
        'Deelnemer 5,Bo Li,Ingediend,,"20,00","maandag, 15 februari 2027, 10:00",-,+1 voor inzet\n'
        'Deelnemer 6,Cas Vos,Niets,,"20,00",-,-,\n',
        "Identificatie,Volledige naam,Cijfer,Maximum cijfer,Laatst gewijzigd (cijfer)",
        "Deelnemer 5,Bo Li,12,20,2099-12-31 23:59",
    ),
    "de": (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),"
        "Zuletzt geändert (Bewertung)\n"
        'Teilnehmer/in5,Bo Li,Abgegeben,,"20,00","Montag, 15. Februar 2027, 10:00",-\n',
        "ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)",
        "Teilnehmer/in5,Bo Li,12,20,2099-12-31 23:59",
    ),
    "by its shape alone": (
        "Tunniste,Koko nimi,Tila,Arvosana,Enintään,Muokattu (palautus),Muokattu (arvosana)\n"
        'Osallistuja 5,Bo Li,Palautettu,,"20,00","maanantai, 15. helmikuuta 2027, 10.00",-\n',
        "Tunniste,Koko nimi,Arvosana,Enintään,Muokattu (arvosana)",
        "Osallistuja 5,Bo Li,12,20,2099-12-31 23:59",
    ),
    "blind": (
        "Identifier,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n"
        'Participant 5,Submitted,,20.00,"Monday, 15 February 2027, 10:00 AM",-\n',
        "Identifier,Grade,Maximum grade,Last modified (grade)",
        "Participant 5,12,20,2099-12-31 23:59",
    ),
}
GRADEBOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),Week 1 (77),Current Score\n"
    "    Points Possible,,,,,5.00,100.00,(read only)\n"
    '"Li, Bo",5,,bo,A,1,,\n"Vos, Cas",6,,cas,A,,,\n"Student, Test",9,,x,A,,,\n'
)


@pytest.mark.parametrize("language", WORKSHEETS)
def test_moodles_worksheet_gives_the_language_the_scale_and_the_time(term, language):
    worksheet, *expected = WORKSHEETS[language]
    name = "Participant" if language == "blind" else "Bo Li"
    term.assign(LATE).hand_in({moodle(name, 5): F + G}, roster=worksheet)
    assert term.grade().text("moodle-grades.csv").splitlines() == expected
    names = zipfile.ZipFile(term.out / "moodle-feedback.zip").namelist()
    assert names == [moodle(name, 5, "feedback.html")]
    assert "a guess" not in term.run.out
    assert "Upload grading worksheet" in term.text("upload.txt")


def test_blind_marks_go_to_the_student_once_the_names_are_shown(term):
    term.assign(RUBRIC).hand_in({moodle("Participant", 5): F}, roster=WORKSHEETS["blind"][0])
    term.mark("Participant (5)", "--rubric", "style=2")
    assert term.grade(roster=WORKSHEETS["nl"][0]).scores == {"Bo Li": 3, "Cas Vos": None}


def test_a_grade_that_was_given_by_hand_is_not_overwritten_without_a_word(term):
    heading = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
    rows = "Participant 5,Bo Li,{},3.00,-\nParticipant 6,Cas Vos,{},3.00,-\n"
    files = {moodle("Bo Li", 5): F, moodle("Cas Vos", 6): F}
    term.hand_in(files, roster=heading + rows.format("", ""))
    term.hand_in(dict.fromkeys(files, ALL), roster=heading + rows.format("1.00", "2.50"))
    assert (term.flags("Bo Li"), term.flags("Cas Vos")) == ([], ["kept"])
    assert "Cas Vos" not in term.text("moodle-grades.csv")
    assert "Participant 5,Bo Li,3," in term.text("moodle-grades.csv")
    remarks = {name: row[-1] for name, row in term.gradebook().items()}
    assert (remarks["Bo Li"], "list had 2.50" in remarks["Cas Vos"]) == ("", True)
    assert "Cas Vos,3," in term.grade("--replace-grades").text("moodle-grades.csv")
    assert "not from here: Cas Vos (2.50 → 3)" in term.run.out


def test_canvas_gets_its_own_column_and_scale_and_the_feedback(term):
    term.assign("title: Week 1").hand_in({"libo_5_901_a.py": F + G}, roster=GRADEBOOK)
    term.mark("Cas Vos", "--excuse")
    assert term.grade().text("canvas-grades.csv").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (77)",
        "Points Possible,,,,,100",
        '"Li, Bo",5,,,,66.66',
        '"Vos, Cas",6,,,,EX',
    ]
    assert list(term.records) == ["Li, Bo", "Vos, Cas"]
    feedback = zipfile.ZipFile(term.out / "canvas-feedback.zip")
    page = (term.out / term.records["Li, Bo"]["report"]).read_bytes()
    assert {n: feedback.read(n) for n in feedback.namelist()} == {"libo_5_901_feedback.html": page}


@pytest.mark.parametrize(
    ("name", "file"), [(moodle("Bo", 5), "moodle"), ("bo_5_901_a.py", "canvas")]
)
def test_a_guessed_scale_is_said_to_be_one(term, name, file):
    assert "The scale is a guess" in term.hand_in({name: F}).run.out
    assert "The scale is a guess" in term.text("upload.txt")
    assert "a guess" not in term.grade("--out-of", "20").run.out
    assert ",6.66" in term.text(f"{file}-grades.csv")


def test_anonymous_ids_are_not_sent_to_canvas(term):
    term.hand_in({"anon_4Fx9k_901_a.py": F})
    assert (len(term.text("canvas-grades.csv").splitlines()), "by hand" in term.run.out) == (
        2,
        True,
    )


def test_who_is_not_fully_marked_is_left_out_and_counted(term):
    term.assign(RUBRIC).hand_in({moodle("Anna", 4): F, moodle("Bo", 5): F, moodle("Cas", 6): F})
    term.mark("Bo", "--rubric", "style=0")
    term.mark("Cas", "--score", "4")
    assert "1 × unmarked, so left out of uploads: Anna" in term.grade().run.out
    assert [row[:18] for row in term.text("moodle-grades.csv").splitlines()[1:]] == [
        "Participant 5,Bo,1",
        "Participant 6,Cas,",
    ]
    assert len(zipfile.ZipFile(term.out / "moodle-feedback.zip").namelist()) == 2


def test_one_rounding_for_the_page_the_sheets_and_the_upload(term):
    term.assign(exercises="{two: 1.3333}").hand_in({moodle("Bo", 5): G}, "--csv", "commas")
    assert "Total 0.66 / 1.33" in term.page("Bo")
    assert (term.scores, term.gradebook()["Bo"][0]) == ({"Bo": 0.66}, "0.66")
    assert "Bo,,0.66,1.33," in term.text("grades.csv")
    assert "Bo,0.66,1.33," in term.text("moodle-grades.csv")


def test_a_grade_never_goes_to_the_account_of_who_sent_it_for_another(term):
    files = {moodle("Anna Peeters", 1): F, moodle("Casje", 3): ALL}
    term.hand_in(files, roster="Naam\nAnna Peeters\nBo Li\nCas Vos\nDirk Aa\n")
    term.mark("Bo Li", "--hand-in", "Anna Peeters")
    term.mark("Cas Vos", "--hand-in", "Casje")
    term.mark("Dirk Aa", "--score", "2")
    assert term.grade().text("moodle-grades.csv").splitlines()[1:] == ["Participant 3,Casje,3,3,-"]
    assert "grades differ: Bo Li; Dirk Aa." in term.text("upload.txt")


def test_the_last_word_on_the_scale_holds(term):
    def row():
        return term.text("moodle-grades.csv").splitlines()[1]

    term.hand_in({moodle("Bo Li", 5): ALL}, "--out-of", "10").grade()
    assert ",10,10," in row()
    term.grade(roster=WORKSHEETS["de"][0])
    assert ",20,20," in row()
    assert term.grade("--out-of", "10", roster=WORKSHEETS["de"][0]).run.status == 2
    term.grade("--out-of", "10")
    assert ",10,10," in row()


def test_a_grade_that_was_sent_and_is_gone_is_named(term):
    term.hand_in({moodle("Bo Li", 5): ALL, moodle("Cas Vos", 6): F}).mark("Bo Li", "--excuse")
    assert "clear it by hand: Bo Li." in term.grade().text("upload.txt")


SHEET = "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\n"


def test_each_class_keeps_the_scale_of_its_own_worksheet(term):
    term.hand_in({moodle("Bo Li", 5): ALL}, roster=SHEET + "Participant 5,Bo Li,,100.00,-\n")
    sheet = SHEET + "Participant 9,Cas Vos,,20.00,-\n"
    term.hand_in({moodle("Cas Vos", 9): ALL}, roster=sheet, source="b.zip")
    rows = term.text("moodle-grades.csv")
    assert ("Bo Li,100,100" in rows, "Cas Vos,20,20" in rows) == (True, True)


def test_canvas_gets_the_course_whose_export_came_last(term):
    export = "Student,ID,SIS Login ID,week1 ({})\nPoints Possible,,,{}\n{},\n"
    term.hand_in({"libo_101_9001_a.py": ALL}, roster=export.format(7, 10, '"Li, Bo",101,bo'))
    other = export.format(8, 20, '"Vos, Cas",102,cas')
    term.hand_in({"voscas_102_9002_a.py": ALL}, roster=other, source="b.zip")
    assert term.text("canvas-grades.csv").splitlines()[2:] == ['"Vos, Cas",102,,,,20']
    assert "on another export: 1." in term.run.out


def test_another_assignments_worksheet_is_noticed_and_gives_no_times(term):
    def sheet(first, day):
        rows = enumerate(("Bo Li", "Cas Vos"), first)
        return SHEET + "".join(
            f"Participant {n},{who},,3.00,2027-02-{day} 10:00\n" for n, who in rows
        )

    files = {moodle("Bo Li", 5): ALL, moodle("Cas Vos", 6): ALL}
    term.assign(LATE).hand_in(files, roster=sheet(21, 20))
    assert (term.scores["Bo Li"], "another Moodle assignment?" in term.run.out) == (3, True)
    term.hand_in(files, roster=sheet(5, 15))
    assert (term.scores["Bo Li"], "another Moodle assignment?" in term.run.out) == (2.7, False)
    assert "Participant 5,Bo Li" in term.text("moodle-grades.csv")


def test_a_later_scale_that_differs_from_the_worksheets_is_pointed_out(term):
    term.hand_in({moodle("Bo Li", 5): ALL}, roster=WORKSHEETS["nl"][0])
    assert "out of 10, but the platform had 20" in term.grade("--out-of", "10").text("upload.txt")
    assert "but the platform" not in term.grade("--out-of", "20").text("upload.txt")


def test_work_that_the_worksheet_has_and_the_download_lacks_is_flagged(term):
    term.hand_in({moodle("Cas Vos", 6): ALL}, roster=WORKSHEETS["nl"][0])
    assert (term.flags("Bo Li"), term.flags("Cas Vos")) == (["undownloaded"], [])
    assert "but no files here" in term.gradebook()["Bo Li"][-1]
    assert term.hand_in({moodle("Bo Li", 5): ALL}, source="later.zip").flags("Bo Li") == []


def test_canvas_may_have_the_other_title_and_a_thousand_points(term):
    term.assign("title: {en: First week, nl: Week 1}")
    term.hand_in({"libo_5_901_a.py": ALL}, roster=GRADEBOOK.replace("100.00", '"1,000.00"'))
    assert 'maximum: 1000; column: "Week 1 (77)"' in term.text("upload.txt")


def test_a_worksheet_that_comes_later_moves_no_grade(term):
    term.hand_in({moodle("Bo Li", 5): ALL})
    roster = "Identifier,Full name,Email address,Grade,Maximum grade,Last modified (grade)\n"
    assert (
        "No grade moved" in term.grade(roster=f"{roster}Participant 5,Bo Li,b@x.org,,3,-").run.out
    )
