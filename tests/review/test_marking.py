"""What a marker gives is saved, counts everywhere alike, and can be taken back."""

import csv
import html
import lzma
import re

import pytest

from tests.course.solutions import ALL, LATE, NONE, RUBRIC, F, G, H, moodle
from tests.review.support import Marker
from tests.support import ROOT, notebook, spec_of

CLASS = {"Anna/one.py": "# mine\n" + F, "Anna/two.py": G + H, "Bo/one.py": NONE, "Bo/two.py": G}


def hand_back(marker):
    return marker.open("publish").save("write")


def test_marks_count_alike_in_the_app_the_pages_the_sheets_and_the_gradebook(term, review):
    roster = "Name,Submitted\nAnna,2027-02-15 10:00\nBo,2027-02-14 10:00\n"
    term.assign(LATE + RUBRIC).hand_in(CLASS, roster=roster)
    anna = (marker := review()).student("Anna").save("rubric-1", points="1,5")
    anna = anna.save("on-line", line="0-2", text="Say <why>.", points="-0.5")
    assert anna.save("on-whole", text="Tidy.").score == "3.6"  # (3 + 1.5 - 0.5) * 0.9
    assert "Pages for students: 2" in hand_back(marker).text
    record = term.records["Anna"]
    assert (record["score"], record["automatic"], record["adjustment"]) == (3.6, 3, -0.5)
    assert record["comments"] == ["Say <why>.", "Tidy."]
    assert "Points from comments −0.5" in term.page("Anna")
    assert "return 1 Say <why>. −0.5" in term.page("Anna")
    row = next(csv.DictReader(term.text("grades.csv").splitlines(), delimiter=";"))
    assert (row["Score"], row["From comments"]) == ("3,6", "-0,5")
    assert term.gradebook()["Anna"][:2] == ["3.6", "72"]
    assert "Anna 3.6 72" in marker.open("../../gradebook").text


def test_changing_a_comment_changes_it_for_all_who_have_it(term, review):
    term.hand_in(CLASS)
    marker = review()
    marker.student("Anna").save("on-whole", text="No docstring", points="-1")
    bo = marker.student("Bo")
    picked = re.search(r'name="wording" value="(\d+)"', bo.html)[1]
    bo = bo.save("on-line", line="0-1", wording=picked).save("on-whole", wording=picked)
    assert (bo.score, "counted once" in bo.text) == ("0", True)
    comment = marker.open("comments").follow("No docstring")
    assert "have it: 2" in comment.text
    comment.save("reword", text="Add a docstring", points="-0,25")
    assert [marker.student(each).score for each in ("Anna", "Bo")] == ["2.75", "0.75"]
    assert bo.post("on-whole", wording=picked)[0] == 409
    assert comment.post("reword", text="Mine", points="")[0] == 409
    assert term.grade().records["Bo"]["comments"] == ["Add a docstring"] * 2


def test_comments_keep_a_score_between_zero_and_the_maximum(term, review):
    term.hand_in(CLASS)
    marker = review()
    assert marker.student("Anna").save("on-whole", text="Wow", points="+2").score == "3"
    assert marker.student("Bo").save("on-whole", text="Oh", points="-2").score == "0"
    assert "they add up to −2, but a score stays between 0" in term.grade().page("Bo")


def test_what_cannot_be_used_is_refused_in_the_markers_language(term, review):
    term.assign(RUBRIC).hand_in(CLASS)
    anna = review("week1", "--lang", "nl").student("Anna")
    assert anna.post("rubric-1", points="3") == (400, "Geef een getal van 0 tot 2.")
    assert "met een teken" in anna.post("on-whole", text="Hm", points="0.5")[1]
    assert anna.post("override", points="1", reason=" ") == (400, "Geef een reden.")
    assert anna.post("deadline", time="03/04/2027")[0] == 400
    assert anna.post("on-whole", text="x" * 20_001)[0] == 400
    assert anna.post("on-line", line="0-99", text="Where?")[0] == 409
    assert term.query("SELECT count(*) FROM marks UNION SELECT count(*) FROM wordings") == [(0,)]


def test_an_override_has_a_reason_and_can_be_taken_back(term, review):
    term.assign(RUBRIC).hand_in(CLASS)
    bo = review().student("Bo").save("override", exercise="one", points="0.75", reason="A typo")
    assert bo.save("rubric-1", points="2").score == "3.75"
    assert "set by your teacher; the tests give 0. Reason: A typo 0.75" in term.grade().page("Bo")
    assert (term.records["Bo"]["automatic"], term.records["Bo"]["overrides"]) == (1, {"one": 0.75})
    bo = bo.marker.student("Bo").save("override", exercise="", points="5", reason="Resit")
    assert "Reason: Resit 5 / 5" in term.grade().page("Bo")
    term.mark("Bo", "--score", "4")
    assert "Resit" not in term.grade().page("Bo")
    bo = bo.marker.student("Bo").save(r"remove-\d+")
    undone = bo.save("undo")
    assert (bo.score, undone.score, undone.save("undo").score) == ("3.75", "4", "5")
    assert "--reason A typo" in term.mark("Bo").out


def test_an_extension_and_an_excuse_are_given_and_taken_back(term, review):
    term.assign(LATE).hand_in(CLASS, roster="Name,Submitted\nAnna,2027-02-16 10:00\nBo,\n")
    anna = review().student("Anna")
    extended = anna.save("deadline", time="2027-02-16")
    excused = extended.save("no-extension").save("excuse")
    scores = [each.score for each in (anna, extended, excused, excused.save("no-excuse"))]
    assert scores == ["2.4", "3", "–", "2.4"]


def test_a_comment_follows_its_line_into_a_new_attempt_or_says_that_it_cannot(term, review):
    term.hand_in(CLASS)
    anna = (marker := review()).student("Anna").save("on-line", line="0-1", text="On mine")
    anna = anna.save("on-line", line="0-2", text="On f")
    term.hand_in({"Anna/one.py": "\n\n" + "x = 1\n" + F}, source="later.zip")
    assert "return 1 On f" in term.page("Anna")
    assert "About a line in another version: # mine On mine" in term.page("Anna")
    assert term.flags("Anna") == ["changed"]
    assert "changed since you opened this" in anna.post("on-whole", text="Late")[1]
    assert "Click the line again" in anna.post("on-line", line="0-1", text="Late")[1]
    diff = marker.student("Anna").follow("Attempts: 2").text
    assert "removed− # mine" in diff
    assert "added+ 3 x = 1" in diff
    marker.open("queue").save(r"changed-\d+-seen")
    assert term.grade().flags("Anna") == []


def test_a_single_exercise_shows_the_attempts_of_earlier_runs(classroom, review):
    classroom.grade_zip({"Anna.py": NONE}).grade_zip({"Anna.py": F})
    anna = (marker := review("ex")).student("Anna")
    assert "Attempt 2, compared with attempt 1" in anna.follow("Attempts: 2").text
    anna.save("on-line", line="0-1", text="Short", points="+0.5").save("done")
    assert "Everyone is marked" in marker.open().text
    hand_back(marker)
    assert (classroom.records["Anna"]["score"], classroom.records["Anna"]["automatic"]) == (1.5, 1)


def test_a_notebook_is_shown_commented_on_and_tried_by_its_cells(classroom, review):
    cells = notebook(
        "md:# Sums\n<script>alert(1)</script>", "%time x = 1", "def f():\n    return 0"
    )
    classroom.grade_zip({"Anna.ipynb": cells})
    anna = (marker := review("ex")).student("Anna")
    line = re.findall(r'id="line-(0-\d+)"', anna.html)[-1]
    anna = anna.save("on-line", line=line, text="Not x?")
    assert "cell 3, line 2 : Not x?" in anna.text
    assert "<script>alert" not in anna.html
    status, page = anna.follow("Try a fix").post("copy", **{"code-0-3": "def f():\r\n    return x"})
    assert (status, '"would-be"><b>1 / 2' in page) == (200, True)
    hand_back(marker)
    assert re.search(r"return.*\s*<p class=\"said\">Not x", classroom.text("reports/Anna.html"))


def test_a_comment_on_a_written_answer_follows_its_cell_or_says_that_it_cannot(term, review):
    def handed_back(*cells):
        term.hand_in({"Anna/one.ipynb": notebook(*cells, F)})
        return term.text("reports/Anna.html")

    handed_back("md:It is *fast*.", "md:It is short.")
    anna = review().student("Anna").save("on-line", line="0-cell-1", text="Why?", points="-0.5")
    anna = anna.save("on-line", line="0-cell-2", text="Why?", points="-0.5")
    assert ("cell 1 : Why?" in anna.text, "cell 2 : Why?" in anna.text) == (True, True)
    assert anna.post("on-line", line="0-cell-3", text="That one is code")[0] == 409
    page = handed_back("md:# New", "md:It is long.", "md:It is *fast*.")
    assert re.search(r'fast</em>[^"]*"of-text" id="exercise-1-line-0-cell-3">[^/]*Why', page)
    assert 'href="#exercise-1-line-0-cell-3">' in page
    assert "About a text in another version: <code>It is short." in page


@pytest.mark.parametrize(("cell", "spot"), [("md:To do", "cell-1"), ("print()", "2")])
def test_a_comment_does_not_move_to_a_twin_of_what_it_was_on(term, review, cell, spot):
    term.hand_in({"Anna/one.ipynb": notebook(cell, F, cell)})
    review().student("Anna").save("on-line", line=f"0-{spot}", text="Unanswered")
    term.hand_in({"Anna/one.ipynb": notebook(f"{cell}  # done", F, cell)})
    assert "in another version" in term.page("Anna")
    assert term.page("Anna").count("Unanswered") == 1


def test_a_comment_that_is_given_again_on_its_moved_line_is_there_once(term, review):
    term.hand_in({"Anna/one.py": F})
    (marker := review()).student("Anna").save("on-line", line="0-1", text="Hm", points="-1")
    term.hand_in({"Anna/one.py": "\n\n" + F})
    anna = marker.student("Anna").save("on-line", line="0-3", text="Hm", points="-1")
    assert anna.text.count("line 3 : Hm") == 1
    picked = re.search(r'name="wording" value="(\d+)"', anna.html)[1]
    status, message = anna.post("on-whole", wording=picked, points="+1")
    assert (status, "its own points" in message) == (400, True)


def test_trying_a_fix_runs_the_hidden_cases_in_the_sandbox_and_stores_nothing(term, review):
    term.course.write("referentie/one/hidden.yaml", spec_of(("f() + 76542", 76543)))
    term.assign(exercises="{one: 10, two: 2}").hand_in(CLASS)
    trial = review().student("Bo").follow("Try a fix")
    before, loot = term.store.read_bytes(), term.course.folder / "loot"
    assert '"would-be"><b>10 / 10' in trial.post("copy", **{"code-0": F})[1]
    page = trial.post("copy", **{"code-0": f"def f(): open({str(loot)!r}, 'w')"})[1]
    assert ('"would-be"><b>0 / 10' in page, "76542" in page, loot.exists()) == (True, False, False)
    assert term.store.read_bytes() == before


def test_a_team_is_marked_together_unless_one_is_singled_out(term, review):
    term.assign(RUBRIC).hand_in({"T1.py": ALL}, roster="Name,Team\nAnna,T1\nBo,T1\n")
    anna = (marker := review()).student("Anna").save("rubric-1", points="2")
    anna = anna.save("on-whole", text="Long", points="-1")
    assert marker.student("Bo").score == "4"
    anna.save("undo").follow("only this student").save("rubric-1", points="0")
    assert term.grade().scores == {"Anna": 3, "Bo": 5}


def test_the_next_unmarked_student_respects_filters_and_other_markers(term, start):
    files = {f"{name}.py": ALL for name in ("Anna", "Bo", "Émile", "Zoë")} | {"Cas.py": NONE}
    term.assign(RUBRIC).hand_in(files)
    app = start("week1", "--assistant", "Helper")
    teacher, helper = Marker(app), Marker(app, 1)
    anna = teacher.open("next").save("rubric-1", points="1")
    assert helper.open("next").text.startswith("Bo")
    assert anna.follow("Next unmarked").text.startswith("Cas")
    assert teacher.student("Anna", "?show=correct").follow("Next unmarked").text.startswith("Émile")
    assert "1 of 5 marked" in (found := teacher.open("?q=zoe").text)
    assert ("Zoë" in found, "Anna" in found) == (True, False)


def test_hidden_names_are_on_no_page_about_the_work(term, review):
    code = "# By Max Peeters, 260001\nprint(max(1, 2))  # max wrote this\n" + NONE
    files = {"Max Peeters/one_peeters.py": code, "Bo Li/Bo - week 1 one.py": NONE}
    term.hand_in(files, roster="Name,Student ID\nMax Peeters,260001\nBo Li,260002\n")
    marker = review()
    address, other = marker.student("Max").url, marker.student("Bo").url
    marker.open().save("prefer-names")
    assert "… - week 1 one.py" in marker.open(other).text
    paths = ("", "queue", "figures", "clusters", "../../gradebook", address, f"{address}/page")
    pages = [
        *map(marker.open, (*paths, f"{address}/attempts", f"{address}/try")),
        marker.open("clusters").follow("f "),
    ]
    assert [
        n.url for n in pages if re.search("(?i)peeters|26000[12]|Bo Li|max wrote", n.html)
    ] == []
    assert "print(max(1, 2))" in marker.open(address).text


@pytest.mark.parametrize(
    "name", ["Daan de Vries", "Gus O'Brien", "Anne-Marie van der Berg", "Del Berg"]
)
def test_a_name_of_several_words_is_hidden_in_a_notebooks_text(term, review, name):
    term.hand_in({f"{name}/one.ipynb": notebook(f"md:Name: {name}.", F)})
    address = (marker := review()).student(name).url
    marker.open().save("prefer-names")
    for path in ("", "/page", "/attempts"):
        page = marker.open(address + path).html
        assert ("Name" in page, re.findall("Daan|Vries|Gus|Brien|Marie|Berg", page)) == (True, [])


def test_a_fix_is_tried_on_the_real_code_also_where_names_are_hidden(term, review):
    code = "NAME = 'Max Peeters'\nmax = max(0, 11)\ndef f():\n    return len(NAME) - max\n"
    term.hand_in({"Max Peeters/one.py": code})
    address = (marker := review()).student("Max").url
    marker.open().save("prefer-names")
    trial = marker.open(f"{address}/try")
    shown = html.unescape(re.search(r"<textarea[^>]*>\n([^<]*)", trial.html)[1])
    assert shown.startswith("NAME = '… …'")
    page = trial.post("copy", **{"code-0": "# Mended\n" + shown.replace("11", "10")})[1]
    assert ('"would-be"><b>1 / 1' in page, "Peeters" in page) == (True, False)


def test_handing_back_grades_as_the_last_run_did_also_after_the_course_moved(term, review):
    course = term.course
    course.write("secret/hidden.yaml", spec_of(("f() * 2", 3)))
    files = {moodle("Anna Peeters", 7): F}
    term.hand_in(files, "--reference", "secret", "--csv", "commas", "--lang", "nl", name="one")
    assert term.run.status == 0, term.run.err
    old, course.folder = course.folder, course.folder / "moved"
    course.folder.mkdir()
    for each in ("opgaven", "secret", "out", "grades.sqlite"):
        (old / each).rename(course.folder / each)
    (marker := review("one")).student("Anna").save("on-whole", text="Mooi", points="+0,5")
    sheet = marker.send(hand_back(marker).link("grades.csv")).read().decode()
    assert "Anna Peeters,,0.5,1" in sheet
    assert "Participant 7,Anna Peeters,0.5" in (course.folder / "out/moodle-grades.csv").read_text()
    assert (marker.open("publish/grades.sqlite").status, (old / "out").exists()) == (404, False)


def test_the_app_works_on_when_the_assignments_file_is_broken(term, review):
    term.assign(RUBRIC).hand_in(CLASS)
    marker = review()
    term.assign("rubric: [")
    assert "week1.yaml" in marker.student("Anna").save("rubric-1", points="2").text
    assert "Nothing was written" in hand_back(marker).text
    assert term.assign(RUBRIC).grade().scores["Anna"] == 5


def test_a_store_of_the_first_version_can_be_reviewed(term, review):
    term.assign(LATE + RUBRIC)
    term.store.write_bytes(
        lzma.decompress((ROOT / "tests/released/store-1.sqlite.xz").read_bytes())
    )
    marker = review()
    assert {marker.open(each).status for each in ("queue", "figures", "clusters", "similar")} == {
        200
    }
    anna = marker.student("Anna")
    assert (anna.score, "Clear names." in anna.text, "earlier version" in anna.text) == (
        "4.5",
        True,
        True,
    )
    assert "No grade moved" in hand_back(marker).text


def test_erasing_a_student_takes_the_comments_that_only_they_had(term, review):
    term.hand_in(CLASS)
    marker = review()
    marker.student("Anna").save("on-whole", text="canary").save("on-whole", text="For both")
    marker.student("Bo").save("on-whole", text="For both")
    assert term.course.run("erase", "Anna").status == 0
    assert b"canary" not in term.store.read_bytes()
    assert ("For both" in marker.student("Bo").text, "Anna" in marker.open().text) == (True, False)


def test_a_name_that_is_not_in_the_store_is_refused(term):
    assert "there is no store" in term.course.run("review", "week1", "--no-open").err
    run = term.hand_in(CLASS).course.run("review", "week2", "--no-open")
    assert (run.status, "did you mean `week1`" in run.err) == (2, True)


def test_an_undo_is_for_all_of_a_team_who_were_given_that_mark(term, review):
    term.assign(RUBRIC).hand_in({"T1.py": ALL}, roster="Name,Team\nAnna,T1\nBo,T1\n")
    anna = (marker := review()).student("Anna").save("rubric-1", points="2")
    alone = anna.follow("only this student").save("on-whole", text="Late to class", points="-1")
    assert "does not go to: Bo" in alone.follow("Try a fix").text
    assert marker.student("Bo").post("undo") == (200, "Undone: style: 2")
    assert term.grade().scores == {"Anna": 2, "Bo": 3}


def test_an_earlier_attempt_can_count_in_place_of_a_late_one(term, review):
    term.assign(LATE).hand_in(CLASS, roster="Name,Submitted\nAnna,2027-02-14 10:00\nBo,\n")
    later = {"Anna/one.py": F, "Anna/two.py": G + H}
    term.hand_in(later, source="late.zip", roster="Name,Submitted\nAnna,2027-02-16 10:00\nBo,\n")
    anna = (marker := review()).student("Anna")
    anna.follow("Attempts").follow("Attempt 1").save("count-this")
    assert (anna.score, marker.student("Anna").score) == ("2.4", "3")


def test_a_comment_with_points_is_flagged_until_it_is_settled(term, review):
    term.assign(RUBRIC).hand_in(CLASS)
    marker = review()
    for name, points in (("Anna", ""), ("Bo", "-1")):
        marker.student(name).save("on-line", line="0-1", text=f"For {name}", points=points)
    term.hand_in({"Anna/one.py": F, "Bo/one.py": F}, source="later.zip")
    for name in ("Anna", "Bo"):
        marker.student(name).save("rubric-1", points="1")
    assert (term.grade().flags("Anna"), term.flags("Bo")) == ([], ["changed"])
    assert "which still stands: For Bo" in marker.open("queue").text


def test_points_in_a_comment_on_a_dropped_exercise_are_flagged(term, review):
    term.hand_in(CLASS)
    review().student("Anna").save("on-line", line="0-1", text="Hm", points="-1")
    assert term.assign(exercises="[two]").grade().flags("Anna") == ["changed"]
    assert "no longer has one, and the points of this comment" in term.run.said


def test_a_student_is_found_by_the_name_as_it_is_typed(term, review):
    people = {"kjaergaard": "Kjærgaard", "thora": "Þóra", "mueller": "Müller", "muller": "Müller"}
    term.hand_in({f"{name}.py": ALL for name in people.values()})
    marker = review()
    for query, name in people.items():
        page = marker.open(f"?q={query}").text
        assert {each for each in people.values() if each in page} == {name}


def test_a_teams_final_score_leaves_a_members_excuse(term, review):
    term.hand_in({"T1.py": F}, roster="Name,Team\nAnna,T1\nBo,T1\n").mark("Bo", "--excuse")
    review().student("Anna").save("override", points="2", reason="Explained well")
    assert {name: row[0] for name, row in term.gradebook().items()} == {
        "Anna": "2",
        "Bo": "excused",
    }


def test_two_markers_are_not_sent_to_one_team(term, start):
    roster = "Name,Team\nAnna,T1\nBo,T1\nCas,\n"
    term.assign(RUBRIC).hand_in({"T1.py": ALL, "Cas.py": F}, roster=roster)
    app = start("week1", "--assistant", "Helper")
    first, second = (Marker(app, each).open("next").text.split()[0] for each in (0, 1))
    assert (first, second) == ("Anna", "Cas")


def test_a_comment_follows_its_line_into_a_file_of_another_name(term, review):
    term.hand_in({"Anna/one.py": F})
    (marker := review()).student("Anna").save("on-line", line="0-1", text="Hm")
    term.hand_in({"Anna/one_v2.py": F + "# mended"}, source="later.zip")
    assert "return 1 Hm" in term.page("Anna")
    assert marker.student("Anna").save("on-line", line="0-1", text="Hm").text.count("1 : Hm") == 1


@pytest.mark.parametrize("place", [{"line": "0-1"}, {}])
def test_points_in_a_comment_are_flagged_when_a_mended_test_gives_another_result(
    term, review, place
):
    term.hand_in(CLASS)
    form = "on-line" if place else "on-whole"
    review().student("Bo").save(form, text="That test is unfair", points="+1", **place)
    assert term.grade().flags("Bo") == []
    term.course.write("opgaven/one/tests.yaml", spec_of(("f()", 0)))
    assert (term.grade().flags("Bo"), term.flags("Anna")) == (["changed"], [])


def test_a_comment_is_not_reworded_into_the_twin_of_another(term, review):
    term.hand_in(CLASS)
    anna = (marker := review()).student("Anna").save("on-whole", text="No docstring", points="-1")
    anna.save("on-whole", text="Docstring?", points="-1")
    comment = marker.open("comments").follow("Docstring?")
    status, said = comment.post("reword", text="No docstring", points="-1")
    assert (status, "both would count" in said) == (400, True)


def test_a_mark_on_a_scale_that_has_changed_meanwhile_is_refused(term, review):
    term.assign(RUBRIC).hand_in(CLASS)
    anna = (marker := review()).student("Anna")
    term.assign(RUBRIC.replace("2", "10"))
    assert anna.post("rubric-1", points="2")[0] == 409
    assert marker.student("Anna").save("rubric-1", points="10").score == "13"
