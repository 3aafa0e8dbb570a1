"""A folder or a file holds the work of a whole week, under the student's own names."""

import json

import pytest

from tests.course.solutions import F, G, H
from tests.support import notebook, spec_of

TICKET, OTHER = "print(2 * int(input()))", "from money import change\nprint(change(input()))"
MONEY = "def change(cents): return 1"


@pytest.fixture
def week(term):
    cases = (f"{{stdin: '{n}', prints: '{2 * n}'}}" for n in (1, 2))
    term.course.write("opgaven/ticket/tests.yaml", spec_of(*cases))
    cases = ("change(3)", 1), "{stdin: '3', prints: '1'}"
    term.course.write("opgaven/till/tests.yaml", spec_of(*cases, submit=["main.py", "money.py"]))
    return term.assign(exercises="[one, ticket, two, till]")


def scores(week, files, name="week1"):
    """By `check` and by `grade`, which must agree."""
    for file, code in files.items():
        week.course.write(f"class/Ann Smith/{file}", code)
    week.course.write("class/Bob Jones/one.py", F)
    checked = week.course.grade(name, "class/Ann Smith").record
    graded = week.grade("class", name=name).records["Ann Smith"]
    assert checked["score"] == graded["score"]
    return [each["score"] for each in graded.get("results", [graded])]


@pytest.mark.parametrize("name", ["ticket.py", "ticket/main.py"])
def test_a_program_with_the_exercises_name_goes_before_another_main(week, name):
    assert scores(week, {name: TICKET, "main.py": OTHER, "money.py": MONEY}, "ticket") == [2]


def test_a_program_without_points_is_flagged_if_another_lies_beside_it(week):
    assert scores(week, {"q2.py": TICKET, "main.py": OTHER, "money.py": MONEY}, "ticket") == [0]
    assert "several" in week.flags("Ann Smith")


@pytest.mark.parametrize("name", ["week1", "till"])
@pytest.mark.parametrize("files", [{"q4.py": OTHER}, {"till.py": OTHER, "main.py": "print('Hi')"}])
def test_a_projects_first_file_is_known_by_what_it_imports(week, files, name):
    assert scores(week, files | {"money.py": MONEY}, name)[-1] == 2


def test_the_teacher_is_not_told_which_file_it_was_if_that_is_right(week):
    assert scores(week, {"main.py": OTHER, "money.py": MONEY, "one.py": F}) == [1, 0, 0, 2]
    assert "was graded" not in week.notes("Ann Smith")
    assert "main.py was graded" in week.page("Ann Smith")


def test_a_program_in_its_starter_has_no_rival_in_another_exercise(week):
    files = {"opgaven/ticket/starter.py": TICKET, "main.py": OTHER, "money.py": MONEY}
    assert (scores(week, files), week.flags("Ann Smith")) == ([0, 2, 0, 2], [])


def test_files_with_only_a_number_are_no_attempts_at_one_exercise(week):
    files = {"week1/1.py": F, "week1/2.py": TICKET, "week1/3.py": G + H}
    files["opgaven/one/starter.py"] = "def f(): pass"
    assert scores(week, files) == [1, 2, 2, 0]


@pytest.mark.parametrize("name", ["mine.py", "ticket_nieuw.py", "ticket_anders.py"])
def test_a_second_version_of_a_program_counts_if_only_that_works(week, name):
    files = {"ticket.py": "print(2 + 0 * int(input()))", name: TICKET}
    assert (scores(week, files)[1], "several" in week.flags("Ann Smith")) == (2, True)


def test_any_main_file_does_not_start_a_project(week):
    week.course.write("main.py", TICKET)
    run = week.course.run("check", ".")
    assert (run.status, "ticket: 2/2" in run.out, "till: not started" in run.out) == (0, True, True)


def test_a_draft_does_not_pass_for_the_work_that_came_after_it(week):
    week.course.write("opgaven/two/tests.yaml", spec_of(("g()", 2), ("h()", 3), submit="two.py"))
    files = {"ex2.py": "input()\nprint(2)", "ex2_old.py": TICKET}
    files |= {"ex3.py": G + "def h(): return 0", "old/two.py": G + H}
    assert scores(week, files) == [0, 1, 1, 0]
    assert scores(week, files, "two") == [1]
    assert scores(week, {"draft.py": TICKET})[1] == 1


def test_a_program_that_is_called_a_test_counts_if_there_is_no_other(week):
    assert scores(week, {"test.py": TICKET, "one.py": F}) == [1, 2, 0, 0]


def test_an_untouched_copy_of_the_starter_does_not_count_for_its_name(week):
    week.course.write("opgaven/one/tests.yaml", spec_of(("f()", 1), submit="one.py"))
    assert scores(week, {"one.py": "def f(): pass", "one_final.py": F}, "one") == [1]


@pytest.mark.parametrize(("body", "score"), [("1", 1), ("g() - 1", 0), ("sum([1])", 0)])
def test_what_is_forbidden_may_stand_in_another_exercises_function(week, body, score):
    week.course.write("opgaven/one/tests.yaml", spec_of(("f()", 1), forbid=["sum", "import math"]))
    others = "import math\ndef aid(): return sum([math.floor(2)])\ndef g(): return aid()\n"
    assert scores(week, {"week.py": f"{others}def f(): return {body}"})[::2] == [score, 1]


def test_a_file_with_the_other_function_is_no_other_version(week):
    week.course.write("opgaven/two/tests.yaml", spec_of(("g()", 2), ("h()", 3), submit="two.py"))
    scores(week, {"a.py": G, "b.py": H})
    assert "another version" not in week.notes("Ann Smith")


@pytest.fixture
def home(term):
    """A student's export, whose starter has some of the code already."""
    rule = "  - {name: loop, rules: [{in: g, require: [loop]}]}\n"
    term.course.write("opgaven/two/tests.yaml", spec_of(("g()", 2), ("h()", 3)) + rule)
    term.course.write("opgaven/two/starter.py", f"def g(): pass\n{H}")
    assert term.course.run("export", "student", "week1", "--out", "home").status == 0
    return term.course


def test_a_starter_with_some_of_the_code_is_not_started_until_it_changes(home):
    def at_home():
        record = json.loads(home.run("check", "home", "--json", "-").out)
        return [each["score"] for each in record["results"]]

    assert at_home() == []
    assert home.grade("week1", "home").record["score"] == 0
    home.write("home/opgaven/two/starter.py", f"def g():\n    for n in [2]: return n\n{H}")
    assert (at_home(), home.grade("week1", "home").record["score"]) == ([3], 3)


def test_a_class_with_only_pass_is_not_started(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("Cart().total()", 0)))
    course.write("opgaven/ex/starter.py", "class Cart:\n    pass\n")
    assert "ex: not started" in course.run("check", ".").out


def test_a_missing_file_is_named_where_all_exercises_are_checked(week):
    week.course.write("money.py", MONEY)
    assert "The file `main.py` is missing" in week.course.run("check", ".").said


@pytest.mark.parametrize("name", ["week1", "one"])
@pytest.mark.parametrize("first", ["one_v1.py", "one_poging1.py", "one attempt 1.py"])
def test_a_file_that_is_called_the_first_try_is_the_earlier(week, name, first):
    assert scores(week, {first: "def f(): return 'not yet'", "one.py": F}, name)[0] == 1


BY_HAND = "def total(xs):\n  return xs[0] + total(xs[1:]) if xs else 0\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (BY_HAND + "n = sum([1, 3])\ndef mean(): return 2", [1, 2]),
        (
            BY_HAND
            + "import statistics\nm = statistics.mean([4])\nn = 4\ndef mean(): return sum([2])",
            [1, 2],
        ),
        ("n = sum([1, 3])\ndef mean(): return 2\ndef total(xs): return n - 1", [0, 2]),
    ],
)
def test_forbid_leaves_another_exercises_answers_alone(term, code, expected):
    term.course.write("opgaven/adding/tests.yaml", spec_of(("total([1, 2])", 3), forbid=["sum"]))
    term.course.write("opgaven/means/tests.yaml", spec_of(("n", 4), ("mean()", 2)))
    assert scores(term.assign(exercises="[adding, means]"), {"week.py": code}) == expected


def test_one_file_for_the_week_may_read_each_exercises_data(term):
    for name in "ab":
        term.course.write(f"opgaven/read_{name}/{name}.txt", name)
        spec = spec_of((name, name), files=[f"{name}.txt"])
        term.course.write(f"opgaven/read_{name}/tests.yaml", spec)
    code = "a, b = open('a.txt').read(), open('b.txt').read()"
    assert scores(term.assign(exercises="[read_a, read_b]"), {"week.py": code}) == [1, 1]


LOOPS = "def g():\n  for n in [2]: return n\ndef h(): return 3\n"
MARKED = "# In[1]:\n\n%s\n\n# In[2]:\n\n%s"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (BY_HAND + LOOPS + "g()", 2),
        (BY_HAND + LOOPS + "result = g()", 2),
        (MARKED % (BY_HAND + LOOPS, "total([1]) == sum([1])"), 2),
        (LOOPS + "two = g()\ndef total(xs): return two + 1", 1),
    ],
)
def test_a_try_out_brings_no_other_exercise_under_a_rule(term, code, expected):
    spec = (
        spec_of(("total([1, 2])", 3), forbid=["sum"]) + "  - {name: how, rules: [{forbid: [loop]}]}"
    )
    term.course.write("opgaven/adding/tests.yaml", spec)
    assert scores(term.assign(exercises="[adding, two]"), {"week.py": code})[0] == expected


@pytest.fixture
def mixed(term):
    cases = "{stdin: '20', prints: adult}", "{stdin: '5', prints: minor}"
    term.course.write("opgaven/age/tests.yaml", spec_of(*cases))
    term.course.write(
        "opgaven/stats/tests.yaml",
        "groups: [{name: a, cases: [{call: low, returns: 1}, {call: high, returns: 9}]}]",
    )
    return term.assign(exercises="[one, age, stats]")


AGE = "print('adult' if int(input()) > 17 else 'minor')"


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        (AGE.replace("adult", "Adult").replace("minor", "Minor"), "age"),
        ("low, high = 1, 8", "stats"),
    ],
)
def test_a_wrong_answer_in_the_weeks_file_is_not_called_missing(mixed, cell, name):
    assert scores(mixed, {"week.ipynb": notebook(F, cell)}) == [1, 0, 0]
    assert "tried" in mixed.flags("Ann Smith")
    said = mixed.course.grade("week1", "class/Ann Smith").said
    assert (f"{name}: not started" in said, said.count("not started")) == (False, 1)


@pytest.mark.parametrize("functions", [F, "pass"])
def test_right_variables_do_not_hide_a_wrong_program_beside_them(mixed, functions):
    cells = functions, "low, high = 1, 9\nprint(low)", AGE
    assert scores(mixed, {"week.ipynb": notebook(*cells)})[1:] == [0, 1]
    assert "You print more than is asked" in mixed.course.grade("week1", "class/Ann Smith").said


def test_a_notebook_may_write_each_exercises_own_file(mixed):
    cells = f"%%writefile one.py\n{F}", f"%%writefile age.py\n{AGE}", "low, high = 1, 9"
    assert scores(mixed, {"week.ipynb": notebook(*cells)}) == [1, 2, 1]
