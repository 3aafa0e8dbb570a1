"""An assignment gives each student one score and one page."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.course.solutions import ALL, LATE, NONE, RUBRIC, F, G, H, moodle
from tests.support import ROOT, spec_of, zipped

PROGRAMS = {"twice": "print(2 * int(input()))", "square": "print(int(input()) ** 2)"}


@pytest.mark.parametrize(
    ("files", "score"),
    [
        ({"one.py": F, "two.py": G + H}, 3),
        ({"all.py": ALL}, 3),
        ({"one.py": G + H, "two.py": F}, 3),
        ({"one/main.py": F, "two/main.py": "from aid import h\n" + G, "two/aid.py": H}, 3),
        ({"one.py": F, "two.py": "from one import f\ndef g(): return f() + 1"}, 2),
        ({"one.py": "def f(:", "two.py": G + H}, 2),
        ({"one.py": b"%PDF-1.7", "two.py": G + H}, 2),
        ({"work.zip": zipped({"a.py": F, "b.py": G})}, 2),
        ({"one.py": F}, 1),
    ],
)
def test_each_exercises_solution_is_found_by_grade_and_check(term, files, score):
    for name, content in files.items():
        term.course.write(f"class/bo/{name}", content)
    term.course.write("class/anna/all.py", NONE)
    assert term.grade("class").scores == {"anna": 0, "bo": score}
    run = term.course.grade("week1", "class/bo")
    assert (run.record["score"], run.status) == (score, int(score < 3))
    scores = [[r["score"] for r in each["results"]] for each in (run.record, term.records["bo"])]
    assert scores[0] == scores[1]


def test_programs_are_told_apart_by_name_or_else_by_trying(term):
    for name, answer in (("twice", 6), ("square", 9)):
        cases = (f"{{stdin: '3', prints: '{answer}'}}", "{stdin: '2', prints: '4'}")
        term.course.write(f"opgaven/{name}/tests.yaml", spec_of(*cases))
    twice, square = PROGRAMS.values()
    files = {"a/twice.py": twice, "a/square.py": square, "b/oef1.py": square, "b/oef2.py": twice}
    files |= {"c/twice.py": twice, "d/oef1.py": twice, "e/oef1.py": twice, "e/mine.py": "print(0)"}
    term.assign(exercises="[twice, square]").hand_in(files)
    assert term.scores == {"a": 4, "b": 4, "c": 2, "d": 2, "e": 2}
    assert [term.flags(each) for each in "abcde"] == [[], [], [], [], ["tried"]]
    assert "Feedback on mine.py" in term.page("e")
    term.hand_in(
        {"a/notes.py": "print(0)", "b/oef2.py": "print(0)", "c/oef1.py": "print(0)"},
        source="late.zip",
    )
    assert (term.scores["a"], term.flags("a"), term.scores["c"]) == (4, ["tried"], 0)


def test_a_starter_or_another_weeks_file_is_no_work(term):
    term.course.write("opgaven/one/starter.py", F)
    term.course.write("opgaven/three/tests.yaml", spec_of(("z()", 1)))
    files = {
        "a/one.py": F,
        "b/one.py": F,
        "b/mine.py": "def f(): return 2 - 1",
        "c/x.py": "def z(): 1",
    }
    found = {
        n: (r["state"], r["score"], r["flags"]) for n, r in term.hand_in(files).records.items()
    }
    assert found == {
        "a": ("empty", 0, ["starter"]),
        "b": ("graded", 1, []),
        "c": ("empty", 0, ["foreign"]),
    }


def test_a_student_may_work_in_the_starter_of_their_repository(term):
    term.course.write("opgaven/one/starter.py", F)
    term.course.write("opgaven/two/starter.py", "def g(): pass")
    record = term.course.grade("week1", ".").record
    assert (record["score"], record["not_started"]) == (1, ["two"])


def test_the_line_and_the_page_say_how_the_score_came_about(term):
    term.assign(LATE + RUBRIC, exercises="{one: 2, two: 6}")
    term.hand_in({"bo.py": F + G}, roster="Naam;Ingediend\nbo;2027-02-16 10:00\nanna;\n")
    assert (term.records["bo"]["unmarked"], term.scores) == (["style"], {"anna": None, "bo": 4})
    assert "style not marked yet – / 2" in term.page("bo")
    term.mark("bo", "--rubric", "style=1,5", "--comment", "<b>Nice</b>")
    line = term.grade().records["bo"]
    keys = ("state", "score", "max_score", "automatic", "penalty", "unmarked", "days_late")
    assert [line[key] for key in keys] == ["graded", 5.2, 10, 5, 1.3, [], 2]
    assert [(each["exercise"], each["score"]) for each in line["results"]] == [
        ("one", 1),
        ("two", 1),
    ]
    for text in ("the tests give 1/2 3 / 6", "20% of 6.5 −1.3", "Total 5.2 / 10", "<b>Nice</b>"):
        assert text in term.page("bo")
    assert "bo;;5,2;10;2;3;1,5;1,3;graded, late" in term.text("grades.csv")
    assert term.records["anna"]["state"] == "missing"


def test_hand_ins_add_up_over_runs(term):
    term.hand_in({moodle("Anna", 1): F + G, moodle("Bo", 2): F})
    term.hand_in({moodle("Bo", 2, "two.py"): G + H, moodle("Cas", 3): F}, source="late.zip")
    assert term.scores == {"Anna": 2, "Bo": 3, "Cas": 1}
    assert "an earlier one counts for: one" in term.page("Bo")
    assert "Bo: 1 → 3 (+2)" in term.run.out


def test_an_old_download_does_not_replace_a_newer_one_but_a_changed_source_does(term):
    term.hand_in({"bo.py": NONE}).hand_in({"bo.py": F}, source="late.zip")
    assert term.grade("class.zip").scores == {"bo": 1}
    assert term.hand_in({"bo.py": NONE}, source="late.zip").scores == {"bo": 0}


def test_a_run_of_a_single_exercise_holds_only_its_sources(term):
    term.hand_in({"anna.py": F}, name="one", roster="Naam\nanna\ncas\n")
    assert term.hand_in({"bo.py": F}, name="one").scores == {"bo": 1}
    assert "cas" not in term.text("grades.csv")
    assert term.grade(name="one").scores == {"anna": 1, "bo": 1}


TIMES = {
    "2027-02-14 23:59:59": 0,
    "2027-02-15 00:14": 0,
    "2027-02-15 00:16": 1,
    "2027-02-15 23:59": 1,
    "2027-02-16 00:05": 2,
    "2027-02-14T23:30Z": 1,
    "2027-02-15 07:00 +09:00": 0,
    "maandag 15 februari 2027, 10:00": 1,
    "15/02/2027 10:00": 1,
    "01/03/2027 10:00": 15,
    "2027-02-14": 0,
}


def test_each_day_begun_costs_its_share_up_to_the_most(term):
    roster = "Naam;Submitted\n" + "".join(f"s{n};{time}\n" for n, time in enumerate(TIMES))
    term.assign(LATE, exercises="{one: 10}")
    term.hand_in({f"s{n}.py": F for n in range(len(TIMES))}, roster=roster)
    assert [each["days_late"] for each in term.records.values()] == list(TIMES.values())
    assert list(term.scores.values()) == [10 - min(days, 5) for days in TIMES.values()]


@pytest.mark.parametrize(
    ("deadline", "time", "days"),
    [
        ("2027-07-01 23:59", "2027-07-01 22:30 UTC", 1),
        ("2027-01-01 23:59", "2027-01-01 22:30 UTC", 0),
        ("2027-03-27 23:59", "2027-03-29 00:30", 1),
        ("2027-10-30 23:59", "2027-10-31 23:30", 1),
        ("2027-10-30 23:59", "2027-11-01 00:30", 2),
    ],
)
def test_summer_time_is_minded(term, deadline, time, days):
    term.assign(f"deadline: {deadline}\ntimezone: Europe/Brussels\nlate: {{per_day: 10%}}")
    term.hand_in({"bo.py": F}, roster=f"Naam;Submitted\nbo;{time}\n")
    assert term.records["bo"]["days_late"] == days


def test_the_time_comes_from_the_platform_and_an_extension_moves_the_deadline(term):
    name = "Week 1_bo_attempt_2027-02-17-10-00-00_a.py"
    assert term.assign(LATE).hand_in({name: ALL}).scores == {"bo": 2.1}
    term.mark("bo", "--deadline", "2027-02-16")
    assert term.grade().scores == {"bo": 2.7}
    assert "With your extension, the deadline was 2027-02-16 23:59" in term.page("bo")


def test_handing_the_same_in_again_does_not_make_it_late(term):
    files = {f"1-2 - Bo Li - {day} februari 2027 1000/a.py": ALL for day in (14, 18)}
    assert term.assign(LATE).hand_in(files).scores == {"Bo Li": 3}


def test_the_same_files_in_a_new_download_keep_their_time_unless_the_teacher_corrects_it(term):
    roster = "Naam;Ingediend\nbo;2027-02-{} 10:00\n"
    term.assign(LATE).hand_in({"bo.py": ALL}, roster=roster.format(14))
    term.hand_in({"bo.py": ALL}, roster=roster.format(16), source="later.zip")
    assert (term.scores, term.grade().scores, term.flags("bo")) == ({"bo": 3}, {"bo": 3}, ["time"])
    assert "The roster has 2027-02-16 10:00" in term.notes("bo")
    assert (term.grade(roster=roster.format(16)).scores, term.flags("bo")) == (
        {"bo": 2.4},
        ["late"],
    )


def test_a_newer_worksheet_does_not_make_an_earlier_hand_in_late(term):
    sheet = "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\n"
    sheet += "Participant 5,Bo Li,,3.00,2027-02-{} 10:00\n"
    term.assign(LATE).hand_in({moodle("Bo Li", 5): F}, roster=sheet.format(14))
    assert (term.grade(roster=sheet.format(15)).scores, term.flags("Bo Li")) == (
        {"Bo Li": 1},
        ["order"],
    )
    term.hand_in({moodle("Bo Li", 5): ALL}, source="late.zip")
    assert (term.scores, term.flags("Bo Li")) == ({"Bo Li": 2.7}, ["late"])


def test_a_files_date_is_never_its_time(term):
    os.utime(term.assign(LATE).course.write("class/bo.py", ALL), (2**31 - 1,) * 2)
    assert term.grade("class").scores == {"bo": 3}
    assert "Hand-ins without a time, which count as on time: 1" in term.run.out


def test_late_without_a_time_is_flagged_and_not_guessed(term):
    term.assign(LATE).hand_in({"libo_LATE_7_901_a.py": ALL})
    assert (term.scores, term.flags("libo")) == ({"libo": 3}, ["how-late"])
    term.mark("libo", "--submitted", "2027-02-15 12:00")
    assert (term.grade().scores, term.flags("libo")) == ({"libo": 2.7}, ["late"])


@pytest.mark.parametrize("time", ["03/04/2027 10:00", "31 foo 2027"])
def test_a_time_that_is_unclear_stops_the_run(term, time):
    run = term.assign(LATE).hand_in({"bo.py": F}, roster=f"Naam;Submitted\nbo;{time}\n").run
    assert (run.status, "roster.csv:2" in run.err, time in run.err) == (2, True, True)
    assert not (term.store.exists() or term.out.exists())


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("title: x", "1: an assignment needs `exercises:`"),
        ("exercises: [one, tow]", "1: there is no exercise `tow`; did you mean `two`?"),
        ("exercises: [one, one]", "1: `one` is listed twice"),
        ("exercises: {one: -1}", "1: `one` must be a finite number"),
        ("exercises: [one]\ndeadline: 01/02/2027 10:00", "2: `01/02/2027 10:00` is ambiguous"),
        ("exercises: [one]\ntimezone: Europe/Brussel", "2: there is no time zone"),
        ("exercises: [one]\ntimezone: CET\ndeadline: 2027-10-31 02:30", "the clocks change"),
        ("exercises: [one]\nlate: {per_day: 10%}", "2: `late` needs a `deadline`"),
        ("exercises: [one]\nlate: {per_day: 10}", "2: `per_day` must be a share"),
        ("exercises: [one]\nlate: {grace: 15}", "2: `grace` must be a time with its unit"),
        ("exercises: [one]\nrubric: [{name: a}]", "2: a rubric item needs"),
        ("exercises: [one]\nrubric: {a: 2}", "2: `rubric` must be a list, such as [{name"),
        ("exercises: {one: 2,5}", "1: write a decimal point"),
        ("exercises: [one]\ndedline: 2027-02-14", "did you mean `deadline`?"),
    ],
)
def test_a_mistake_in_an_assignment_is_named_with_its_line(term, text, error):
    term.course.write("opgaven/week1.yaml", text)
    run = term.hand_in({"bo.py": F}).run
    assert (run.status, "week1.yaml:" in run.err, error in run.err) == (2, True, True), run.err


def test_verify_and_the_exports_take_an_assignment(term):
    course = term.course
    course.write("opgaven/three/tests.yaml", "broken")
    course.write("referentie/two/solution.py", G)
    run = course.run("verify", "week1")
    conclusion = "Not sound: two. Not proven: one. See the lines with a ?."
    assert (run.status, run.out.splitlines()[-1]) == (1, conclusion)
    for kind, folder in (("student", "opgaven"), ("dodona", "."), ("site", "opgaven")):
        assert course.run("export", kind, "week1", "--out", kind).status == 0
        assert {"one", "two", "three"} & set(os.listdir(course.folder / kind / folder)) == {
            "one",
            "two",
        }
    assert (course.folder / "student/opgaven/week1.yaml").exists()


def test_gradescope_grades_an_assignment(term):
    course = term.assign(LATE, exercises="{one: 2, two: 1}").course
    assert "deadline" in course.run("export", "gradescope", "week1", "--out", "w.zip").out
    zipfile.ZipFile(course.folder / "w.zip").extractall(course.folder / "auto/source")
    course.write("auto/submission/mine.py", F + G)
    command = [sys.executable, "-m", "grader.export.gradescope", course.folder / "auto"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    results = json.loads((course.folder / "auto/results/results.json").read_text("utf-8"))
    tests = [(each["name"], each["score"], each["max_score"]) for each in results["tests"]]
    groups = [("one: g0", 2, 2), ("two: g0", 0.5, 0.5), ("two: g1", 0, 0.5)]
    assert (results["score"], tests) == (2.5, groups)


def on_moodle(term, code, day):
    heading = "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\n"
    row = f'Participant 1,Bo Li,,3.00,"{day} February 2027, 9:00 AM"\n'
    term.hand_in({moodle("Bo Li", 1): code}, roster=day and heading + row)
    return term.scores["Bo Li"], term.flags("Bo Li")


def test_going_back_to_an_earlier_file_is_a_new_attempt(term):
    term.assign(LATE)
    attempts = [on_moodle(term, code, day) for code, day in ((ALL, 12), (NONE, 13), (ALL, 14))]
    assert attempts == [(3, []), (2, []), (3, [])]


@pytest.mark.parametrize("old", [12, None])
def test_a_new_attempt_without_a_new_worksheet_is_flagged_until_it_has_one(term, old):
    on_moodle(term.assign(LATE), F, 12)
    assert on_moodle(term, ALL, old) == (3, ["time"])
    assert on_moodle(term, ALL, 16) == (2.4, ["late"])


def test_an_attempt_is_at_least_as_late_as_the_one_before(term):
    on_moodle(term.assign(LATE), F, 16)
    assert on_moodle(term, ALL, None) == (2.4, ["how-late"])
    assert "Handed in on 2027-02-16 09:00 or later." in term.page("Bo Li")


def test_an_extension_never_falls_behind_a_deadline_that_moved(term):
    on_moodle(term.assign(LATE), ALL, 20)
    term.mark("Bo Li", "--deadline", "2027-02-16")
    assert term.assign(LATE.replace("02-14", "02-21")).grade().scores == {"Bo Li": 3}


def test_a_day_of_grace_lasts_a_day_by_the_clock(term):
    term.assign(
        "deadline: 2027-10-30\ntimezone: Europe/Brussels\nlate: {per_day: 10%, grace: 1 day}"
    )
    assert term.hand_in({"bo.py": F}, roster="Naam;Ingediend\nbo;2027-10-31 23:30\n").scores == {
        "bo": 1
    }


def test_a_time_that_the_teacher_gave_bounds_a_later_attempt(term):
    term.assign(LATE).hand_in({"libo_LATE_101_9001_a.py": F})
    term.mark("libo", "--submitted", "2027-02-16 10:00")
    term.hand_in({"libo_LATE_101_9002_a-1.py": ALL})
    assert (term.scores, term.flags("libo")) == ({"libo": 2.4}, ["how-late"])


def test_a_deadline_before_everyones_is_flagged(term):
    on_moodle(term.assign(LATE), ALL, 12)
    assert "earlier than everyone" in term.mark("Bo Li", "--deadline", "2026-02-16").out
    assert "time" in term.grade().flags("Bo Li")


def test_a_right_program_for_another_exercise_replaces_no_work(term):
    for name, output in (("twice", 6), ("square", 9)):
        spec = f'groups: [{{name: a, cases: [{{stdin: "3\\n", prints: "{output}\\n"}}]}}]'
        term.course.write(f"opgaven/{name}/tests.yaml", spec)
    term.assign(exercises="[twice]").hand_in({"Bo Li/main.py": PROGRAMS["twice"]})
    wrong_week = {f"{name}/main.py": PROGRAMS["square"] for name in ("Bo Li", "Cas Vos")}
    term.hand_in(wrong_week, source="b.zip")
    assert term.scores == {"Bo Li": 1, "Cas Vos": 0}
    assert (term.flags("Bo Li"), term.flags("Cas Vos")) == (["tried"], ["foreign"])


def test_a_near_miss_is_flagged_until_the_spec_accepts_it(course):
    spec = spec_of(("say_hi()", "Hi"))
    course.write("opgaven/ex/tests.yaml", spec)
    for name, function, text in ("a", "sayHi", "Hi"), ("b", "say_hi", "hi"), ("c", "say_hi", "No"):
        course.write(f"class/{name}.py", f"def {function}(): return {text!r}")
    said = "a name or text is nearly right: "
    assert f"2 × {said}a, b\n" in course.run("grade", "ex", "class", "--lang", "en").out
    course.write("opgaven/ex/tests.yaml", "functions: {say_hi: {aliases: [sayHi]}}\n" + spec)
    assert f"1 × {said}b\n" in course.run("grade", "ex", "class", "--lang", "en").out


def test_a_document_in_place_of_one_exercise_is_flagged(term):
    term.assign().hand_in({"Bo Li/one.py": F, "Bo Li/two.docx": b"PK\3\4", "Cas Vos/one.py": F})
    assert term.scores == {"Bo Li": 1, "Cas Vos": 1}
    assert (term.flags("Bo Li"), term.flags("Cas Vos")) == (["incomplete"], [])


def test_the_only_student_may_hand_in_all_that_was_handed_out(term):
    given = {f"exercises/{name}/tests.yaml": "groups: []" for name in ("one", "two")}
    given |= {
        "exercises/one/starter.py": "def f(): ...",
        "exercises/two/starter.py": "def g(): ...",
    }
    files = {**given, "README.md": "", "requirements.txt": "", "one.py": F}
    term.assign().hand_in({f"Student 01/{name}": text for name, text in files.items()})
    assert term.scores == {"Student 01": 1}


def test_the_exercises_own_code_in_a_handed_out_copy_is_nobodys_solution(term):
    checker = "def check(answer): return answer == 1"
    given = {
        "opgaven/one/tests.yaml": spec_of("{call: f(), check: {file: checks.py}}"),
        "opgaven/one/checks.py": checker,
        "opgaven/two/tests.yaml": "submit: [two.py]\ngroups: [{name: t, pytest: test_two.py}]",
        "opgaven/two/test_two.py": "from two import g\ndef test_g(): assert g() == 2",
    }
    for name, text in given.items():
        term.course.write(name, text)
    term.course.write("referentie/two/two.py", G)
    assert term.hand_in({"Bo/one.py": F, "Bo/two.py": G}).scores == {"Bo": 2}
    again = {f"Bo/{name}": text for name, text in given.items()}
    assert term.hand_in(again | {"Bo/notes.txt": ""}, source="again.zip").scores == {"Bo": 2}
    assert term.course.run("export", "student", "week1", "--out", "home").status == 0
    term.course.folder /= "home"
    run = term.course.run("check", ".")
    assert (run.status, run.out.count("not started")) == (0, 2)


@pytest.mark.parametrize(("resent", "score"), [(F, 3), (F + "# mended", 1.8)])
def test_handing_one_file_in_again_is_late_only_if_it_changed(term, resent, score):
    day = "1-2 - Bo Li - {} februari 2027 1000".format
    files = {f"{day(13)}/one.py": F, f"{day(14)}/two.py": G + H, f"{day(18)}/one.py": resent}
    assert term.assign(LATE).hand_in(files).scores == {"Bo Li": score}


def test_a_mended_time_holds_also_beside_a_download_of_others(term):
    roster = "Naam;Ingediend\nbo;2027-02-{} 10:00\ncas;2027-02-14 10:00\n"
    assert term.assign(LATE).hand_in({"bo.py": ALL}, roster=roster.format(16)).scores["bo"] == 2.4
    term.hand_in({"cas.py": ALL}, roster=roster.format(14), source="later.zip")
    assert term.scores == {"bo": 3, "cas": 3}


def test_a_program_that_pauses_too_long_is_flagged_with_a_remedy_that_works(term):
    term.hand_in({"bo.py": ALL + "from time import sleep\ndef f():\n    sleep(9)\n    return 1"})
    assert (term.scores, term.flags("bo")) == ({"bo": 2}, ["paused"])
    given = term.run.out.partition("in the spec: ")[2].partition("\n")[0]
    term.course.write("opgaven/one/tests.yaml", f"{given}\n{spec_of(('f()', 1))}")
    assert (term.grade().scores, term.flags("bo")) == ({"bo": 3}, [])


def test_points_that_only_a_try_out_or_a_full_stop_costs_are_flagged(term):
    term.course.write("opgaven/one/tests.yaml", spec_of("{call: f(), writes: {log.txt: x}}"))
    term.course.write("opgaven/two/tests.yaml", spec_of("{call: g(), prints: It costs 5.5 euros}"))
    logs = "def f():\n    with open('log.txt', 'a') as file:\n        file.write('x')\n"
    files = {
        "anna/one.py": f"{logs}f()",
        "bo/two.py": "def g(): print('it costs 5.5 Euros.')",
        "cas/two.py": "def g(): print('It costs 55 euros.')",
        "dex/two.py": "def g(): print('The price:', 11 / 2)",
    }
    term.hand_in(files)
    assert [term.flags(each) for each in ("anna", "bo", "cas")] == [["try-out"], ["nearly"], []]
    assert term.flags("dex") == ["nearly"]
    assert term.records["bo"]["results"][1]["findings"][0]["id"] == "punctuation"


def test_a_function_under_a_shortened_name_is_flagged_with_a_remedy(term):
    term.course.write("opgaven/one/tests.yaml", spec_of(("average()", 1)))
    term.hand_in({"anna/one.py": "def avg(): return 1", "bo/one.py": "def add(): return 1"})
    assert (term.flags("anna"), term.flags("bo")) == (["nearly"], [])
    assert "It does have avg" in term.page("anna")
    assert "--points EXERCISE=POINTS forgives it" in term.run.out
