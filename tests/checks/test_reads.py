"""A case that gives the text of the files that it reads."""

import pytest

SPEC = """
files: [rain.txt]
groups:
  - name: rain
    cases:
      - {stdin: "", prints: "15"}
      - reads:
          rain.txt: |
            4
            9
        prints: "13"
      - {reads: {rain.txt: ""}, prints: "0"}
      - {reads: {rain.txt: None}, prints: no data}
"""
RIGHT = """
try:
    print(sum(map(int, open("rain.txt"))))
except FileNotFoundError:
    print("no data")
"""


@pytest.fixture
def rain(course):
    course.write("opgaven/ex/rain.txt", "3\n12\n")
    return course


def test_each_case_has_its_own_text(rain):
    assert rain.check(SPEC, RIGHT).statuses == ["passed"] * 4
    assert rain.check(SPEC, "print(15)").statuses == ["passed", "failed", "failed", "failed"]


def test_the_students_own_copy_does_not_stand_in(rain):
    rain.write("opgaven/ex/tests.yaml", SPEC)
    rain.write("work/main.py", RIGHT)
    rain.write("work/rain.txt", "100\n")
    assert rain.grade("ex", "work").statuses == ["passed"] * 4


def test_a_file_is_there_while_the_code_loads(course):
    case = "{reads: {data/wörds.txt: é}, call: first(), returns: é}"
    code = "TEXT = open('data/wörds.txt', encoding='utf-8').read()\ndef first(): return TEXT"
    assert course.check(f"groups: [{{name: a, cases: [{case}]}}]", code).status == 0


@pytest.mark.parametrize(
    ("text", "said", "shown"),
    [
        (r'"\n<b>\n"', r"File: a.txt holds '\n<b>\n'", "<pre>\n\n&lt;b&gt;\n</pre>"),
        ('""', "File: a.txt is empty", "is empty"),
        ("None", "File: a.txt does not exist", "does not exist"),
    ],
)
def test_the_feedback_shows_the_file(course, text, said, shown):
    run = course.check(
        f"groups: [{{name: a, cases: [{{reads: {{a.txt: {text}}}, prints: x}}]}}]", "1"
    )
    assert said in run.said
    assert shown in run.html


def test_the_file_of_a_hidden_case_is_not_shown(rain):
    hidden = "groups: [{name: rain, cases: [{reads: {rain.txt: '71717'}, prints: '0'}]}]"
    run = rain.check(SPEC, RIGHT, hidden=hidden)
    assert run.statuses[-1] == "failed"
    assert "71717" not in run.everything


def test_cases_that_differ_only_in_their_files_keep_their_ids_when_moved(rain):
    import grader

    def ids(spec):
        rain.write("opgaven/ex/tests.yaml", spec)
        return {n.name: n.id for n in grader.load_exercise(rain.folder / "opgaven/ex").cases}

    *rest, empty, absent = SPEC.strip().split("\n")
    assert ids(SPEC) == ids("\n".join([*rest, absent, empty]))


@pytest.mark.parametrize(
    ("top", "case", "message"),
    [
        ("", "reads: [a.txt], call: f()", "must map each file's name to its text"),
        ("", "reads: {a.txt: }, call: f()", '"" if it is empty, or None'),
        ("", "reads: {a.txt: [1]}, call: f()", "must be text"),
        ("", "reads: {../a.txt: x}, call: f()", "outside"),
        ("", "reads: {a.txt: x, ./a.txt: y}, call: f()", "a.txt twice"),
        ("", "reads: {a.py: x}, call: f()", "a module goes under `files`"),
        ("", "reads: {a.txt: x}", "`reads` needs `prints`"),
        ("", "files: [a.txt], call: f()", "one case has `reads`"),
        ("load: once", "reads: {a.txt: x}, call: f()", "the calls share their files"),
    ],
)
def test_a_mistake_in_it_is_explained(course, top, case, message):
    run = course.check(f"groups:\n- {{name: a, cases: [{{{case}}}]}}\n{top}", "def f(): pass")
    assert run.status == 2
    assert "tests.yaml:2" in run.err
    assert message in " ".join(run.err.split())
