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
        ("", "reads: {a.txt: [1]}, call: f()", "put its lines under a `|`"),
        ("", "reads: {a.txt: {en: a}}, call: f()", "`reads` must be text"),
        ("", "reads: {a: x, a/b: y}, call: f()", "both a file and a folder"),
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


SIZES = """
files: [rain.txt]
groups:
  - {name: a, cases: [{reads: {rain.txt: "a\\nb\\nc\\n"}, call: size(), returns: 3}]}
  - {name: b, cases: [{reads: {rain.txt: None}, call: size(), raises: FileNotFoundError}]}
"""
SIZE = "def size(): return len(open('rain.txt').readlines())\n"


@pytest.mark.parametrize(
    "try_out",
    [
        "assert size() == 2",
        "def main():\n  for _ in range(2): print(10 / size())\nmain()",
        "import os\nHERE = os.path.dirname(__file__)\nfound = size()\nassert found == 2",
    ],
)
def test_a_try_out_finds_the_sample_and_spoils_no_case(rain, try_out):
    assert rain.check(SIZES, SIZE + try_out).status == 0


def test_a_try_out_that_writes_spoils_no_case(course):
    case = r'{reads: {a: "1\n"}, call: add(2), writes: {a: "1\n2"}}'
    code = "def add(n): print(n, file=open('a', 'a'), flush=True)\nadd(9)"
    assert course.check(f"groups: [{{name: a, cases: [{case}]}}]", code).status == 0


def test_a_top_level_that_opens_the_file_itself_runs_as_in_python(rain):
    run = rain.check(SIZES, f"{SIZE}open('rain.txt', 'w').close()")
    assert run.statuses == ["failed", "failed"]
    assert "Your own call changes a file before the test" in run.said


@pytest.mark.parametrize(
    "code",
    [
        "LINES = open('rain.txt').readlines()\ndef size(): return len(LINES)",
        f"import functools\n@functools.cache\n{SIZE}size()",
        "seen = []\ndef size():\n  seen[:] = seen or open('rain.txt')\n  return len(seen)\nsize()",
        "n = 0\ndef f():\n global n\n n = len([*open('rain.txt')])\ndef size(): return n\nf()",
        pytest.param(f"{SIZE}N = (0){'.real' * 600}.conjugate()", id="deep"),
        "import shutil\nshutil.copy('rain.txt', 'b')\ndef size(): return len([*open('b')])",
        "import linecache\ndef size(): return len(linecache.getlines('rain.txt'))\nsize()",
        "def size(lines=[*open('rain.txt')]): return len(lines)",
        "class Rain: lines = [*open('rain.txt')]\ndef size(): return len(Rain.lines)",
        "def size(): return size.n\nsize.n = len([*open('rain.txt')])",
    ],
)
def test_code_that_keeps_what_it_reads_while_loading_gets_the_cases_file(rain, code):
    assert rain.check(SIZES, code).statuses[0] == "passed"


def test_a_file_with_windows_line_ends_may_stay_as_it_is(course):
    case = r'{reads: {a: "1\r\n"}, call: f(), writes: {a: "1\r\n"}}'
    assert course.check(f"groups: [{{name: a, cases: [{case}]}}]", "def f(): pass").status == 0


def test_a_long_file_is_cut_short_in_the_report(course):
    text = "".join(f"line{n}\\n" for n in range(50))
    run = course.check(
        f'groups: [{{name: a, cases: [{{reads: {{a: "{text}"}}, prints: x}}]}}]', "1"
    )
    assert "line19\n…</pre>" in run.html


def test_code_that_is_only_timed_is_loaded_beside_its_files(course):
    grows = "{given: d = list(range(n)), at_most: n, up_to: 2000}"
    spec = f"groups: [{{name: a, cases: [{{reads: {{k: '3'}}, call: f(d), grows: {grows}}}]}}]"
    run = course.check(spec, "K = int(open('k').read())\ndef f(d): return sum(d) * K")
    assert (run.record["score"], "stops while" in run.said) == (1, False)
