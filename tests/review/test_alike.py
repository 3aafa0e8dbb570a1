"""Clusters and similar work."""

import ast
import random
import re

import pytest

from grader.code.tokens import pieces
from grader.course.alike.similarity import compare, shared_lines
from tests.support import PROGRAMS, ROOT, spec_of

SPEC = spec_of(("total([1, 2])", 3), ("total([])", 0), ("total([5])", 5))
SUMS = {
    "Anna": "def total(xs):\n    s = 1\n    for x in xs:\n        s += x\n    return s\n",
    "Bo": '# mine\ndef total(ns: list):\n  "Adds."\n  t = 1\n\n  for n in ns: t += n\n  return (t)\n',
    "Cas": "def total(xs):\n    return sum(xs) + 1\n",
    "Dirk": "def total(xs):\n    return sum(xs) + 2\n",
    "Eva": "def total(xs):\n    s = 1\n    for x in xs:\n        x += s\n    return s\n",
}


@pytest.fixture
def sums(classroom):
    classroom.course.write("opgaven/ex/tests.yaml", SPEC.replace("cases:", "points: 2, cases:"))
    return classroom.grade_zip({f"{name}.py": code for name, code in SUMS.items()})


def members(page):
    return [name for name in SUMS if name in page.text.partition("Who gets it")[2]]


def test_the_same_failures_are_one_cluster_and_anyone_can_be_taken_out(sums, review):
    cluster = review("ex").open("clusters").follow("total fails in the same way")
    assert members(cluster) == ["Anna", "Bo", "Cas"]
    stale, cluster = cluster, cluster.save("for-all", text="Start at 0", points="+1")
    cluster = cluster.save(cluster.form_ids(r"membership-\d+")[2])
    assert stale.post("for-all", text="Also this")[0] == 409
    assert sums.grade().scores == {"Anna": 1, "Bo": 1, "Cas": 0, "Dirk": 0, "Eva": 0}
    cluster = cluster.save(cluster.form_ids(r"membership-\d+")[2])
    assert (sums.grade().scores["Cas"], "3 of 3 have it" in cluster.text) == (1, True)
    cluster.save(r"all-\d+")
    assert set(sums.grade().scores.values()) == {0}


def test_a_comment_on_the_same_function_lands_on_each_ones_own_line(sums, review):
    marker = review("ex")
    cluster = marker.open("clusters?kind=function").follow("total is the same")
    assert members(cluster) == ["Anna", "Bo"]
    cluster.save("for-all", text="Why 1?", at="1")
    assert [
        "line 2 : Why 1?" in marker.student("Anna").text,
        "line 4 : Why 1?" in marker.student("Bo").text,
    ] == [True] * 2


def test_a_later_member_gets_a_comment_only_on_request(term, review):
    wrong = "def f(): return 0\n"
    term.hand_in({"Anna/one.py": wrong, "Bo/one.py": wrong + "#"})
    cluster = review().open("clusters").follow("f fails").save("for-all", text="Not 0")
    assert (
        term.hand_in({"Cas/one.py": wrong + "##"}, source="more.zip").records["Cas"]["comments"]
        == []
    )
    assert "3 of 3 have it" in cluster.marker.open(cluster.url).save(r"all-\d+").text


def test_who_has_a_comment_on_a_line_that_moved_does_not_get_it_twice(term, review):
    wrong = "def f():\n    x = 0\n    return x\n"
    term.hand_in({"Anna/one.py": wrong, "Bo/one.py": wrong + "#"})
    cluster = (marker := review()).open("clusters?kind=function").follow("f is the same")
    cluster.save("for-all", text="Not 0", at="1")
    term.hand_in({"Anna/one.py": "\n" + wrong, "Cas/one.py": wrong + "##"}, source="more.zip")
    marker.open(cluster.url).save(r"all-\d+").save("for-all", text="Not 0", at="1")
    lines = [re.findall(r"line (\d) : Not 0", marker.student(n).text) for n in ("Anna", "Cas")]
    assert lines == [["3"], ["2"]]


def test_a_team_is_taken_out_together(term, review):
    files = {"T1/one.py": "def f(): return 0\n", "T2/one.py": "def f(): return 0  # ours\n"}
    term.hand_in(files, roster="Name,Team\nAnna,T1\nBo,T1\nCas,T2\n")
    cluster = review().open("clusters").follow("f fails").save("for-all", text="Ok", points="+1")
    assert "Together with Bo" in cluster.save(r"membership-\d+").text
    assert term.grade().scores == {"Anna": 0, "Bo": 0, "Cas": 1}


def test_a_cluster_shows_the_screen_that_its_dialogues_have_in_common(classroom, review):
    case = '{dialogue: "Cents: <<5>>\\nOne coin\\n"}'
    classroom.course.write("opgaven/ex/tests.yaml", f"groups: [{{name: coins, cases: [{case}]}}]")
    code = "input('Cents: ')\nprint('Five' + ' coins')\n"
    classroom.grade_zip({"Anna.py": code, "Bo.py": code + "#"})
    page = review("ex").open("clusters").follow("fails in the same way").html
    screens = [re.sub("<.*?>", "", n) for n in re.findall(r'(?s)"screen">(.*?)</pre', page)]
    assert screens == ["Cents: 5\nOne coin\n", "Cents: 5\nFive coins\n"]


def test_the_starters_functions_are_no_cluster(classroom, review):
    given = "def show(xs):\n    print(*xs)\n"
    classroom.course.write("opgaven/ex/starter.py", given + "def f(): pass\ndef g(): pass\n")
    classroom.grade_zip({f"s{n}.py": f"{given}def f(): return {n}\ndef g(): pass" for n in (1, 2)})
    assert "No two students" in review("ex").open("clusters?kind=function").text


RIGHT = sorted((ROOT / "referentie/fase10/right").glob("*.py"))


def disguised(text):
    tree = ast.parse(text)
    own = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}
    own |= {
        n.id
        for n in ast.walk(tree)
        if isinstance(getattr(n, "ctx", 0), ast.Store) and hasattr(n, "id")
    }
    for node in ast.walk(tree):
        for field in {"id", "arg"} & {*node._fields}:
            if getattr(node, field) in own and not isinstance(node, ast.keyword):
                setattr(node, field, f"my_{getattr(node, field)}")
    tree.body.sort(key=lambda each: -each.lineno if isinstance(each, ast.FunctionDef) else -9999)
    return "# All my own work.\n" + ast.unparse(tree).replace("\n\n", "\n\n# next\n")


def test_a_disguised_copy_is_the_first_pair_and_no_score_changes(term, review):
    files = {f"s{n}.py": path.read_text("utf-8") for n, path in enumerate(RIGHT)}
    files["copier.py"] = disguised(files["s0.py"])
    before = term.hand_in(files, "--lang", "en", name="fase10").scores
    listed = review("fase10").open("similar")
    assert re.search(r"How much code (copier · s0|s0 · copier) 100%", listed.text)
    pair = listed.follow("copier")
    assert (pair.html.count('class="shared"') > 40, "no proof" in pair.text) == (True, True)
    assert not re.search(r'"shared"[^\n]*All my own', pair.html)
    assert term.grade(name="fase10").scores == before


def test_the_starter_and_what_many_have_do_not_count():
    first, second, third = (each.read_text("utf-8") for each in RIGHT[:3])
    twins = {1: (first,), 2: (disguised(first),), 3: (second,), 4: (third,)}
    assert [each[:2] for each in compare(twins, ()).pairs][:1] == [(1, 2)]
    assert (1, 2) not in [each[:2] for each in compare(twins, [first]).pairs]
    assert compare(dict.fromkeys(range(6), (first,)) | {9: (second,)}, ()).pairs == []


def test_a_short_exercise_accuses_nobody():
    ways = (
        "def leap(y):\n    return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)",
        "def leap(y):\n  if y % 400 == 0: return True\n  if y % 100 == 0: return False\n  return y % 4 == 0",
        "def leap(y):\n if y % 4 == 0:\n  if y % 100 == 0:\n   if y % 400 == 0:\n    return True\n"
        "   else:\n    return False\n  else:\n   return True\n else:\n  return False",
        "def leap(y):\n    return y % 400 == 0 or (y % 4 == 0 and not y % 100 == 0)",
    )
    chosen = [0] * 20 + [1] * 4 + [2] * 2 + [3] * 2
    assert compare({n: (ways[way],) for n, way in enumerate(chosen)}, ()).pairs == []


def test_a_syntax_error_hides_only_the_function_that_it_is_in():
    first, second = (each.read_text("utf-8") for each in RIGHT[:2])
    broken = disguised(first).replace("):\n", ")\n", 1)
    assert compare({1: (first,), 2: (broken,), 3: (second,)}, ()).pairs[0][:2] == (1, 2)


def test_any_text_gives_tokens_on_its_own_lines():
    chance, whole = random.Random(0), (PROGRAMS / "all_syntax.py").read_text("utf-8")
    texts = [whole, "", "x = " + "1 + " * 3000 + "1", "\0", "x = 0x" + "f" * 9000]
    texts += (whole[: chance.randrange(len(whole))] + chance.choice("(':\t\n") for _ in range(100))
    for text in texts:
        lines = {token.line for piece in pieces(text) for token in piece}
        assert lines <= set(range(1, text.count("\n") + 2))
    assert pieces(whole)[0]


def test_who_mends_the_mistake_is_flagged_and_can_be_freed_of_its_comment(term, review):
    term.hand_in(
        {f"{name}/one.py": f"def f(): return 0 # {name}" for name in ("Anna", "Bo", "Cas")}
    )
    cluster = review().open("clusters").follow("f fails").save("for-all", text="Not 0", points="-1")
    assert term.hand_in({"Cas/one.py": "def f(): return 1"}, source="more.zip").scores["Cas"] == 0
    cluster = cluster.marker.open(cluster.url)
    assert ("still have a comment of it: Cas" in cluster.text, term.flags("Cas")) == (
        True,
        ["changed"],
    )
    assert cluster.post("former") == (200, "Saved. Students who get this change: 1.")
    assert (term.grade().scores["Cas"], term.records["Bo"]["comments"]) == (1, ["Not 0"])
    term.hand_in({"Bo/one.py": "def f(): return 1"}, source="last.zip")
    cluster.marker.open(cluster.url).save(r"withdraw-2")
    assert term.grade().scores["Bo"] == 1


def test_odd_answers_are_clustered_too(term, review):
    answers = ("10 ** 5000", "float('nan')", "{1, 'a'}", "object", "'\\ud800'")
    files = {
        f"s{n}x{k}/one.py": f"def f(): return {each}"
        for n, each in enumerate(answers)
        for k in "ab"
    }
    term.hand_in(files)
    assert "The same failures 5" in review().open("clusters").text


def test_a_clusters_comments_are_not_given_or_taken_on_an_outdated_page(sums, review):
    empty = (marker := review("ex")).open("clusters").follow("total fails in the same way")
    given = empty.save("for-all", text="Start at 0", points="+1")
    assert empty.post("for-all", text="Begin with 0", points="+1")[0] == 409
    holders = given.follow("Change for all").save(r"withdraw-\d+")
    one_without = marker.open(given.url)
    holders.save(r"withdraw-\d+")
    assert one_without.post(r"all-\d+")[0] == 409
    before_rewording = marker.open(given.url)
    holders.save("reword", text="Start at zero", points="+0.5")
    assert before_rewording.post(r"all-\d+")[0] == 409
    assert sorted(sums.grade().scores.values()) == [0, 0, 0, 0, 0.5]


def test_who_is_put_back_gets_no_comment_that_the_page_did_not_show(sums, review):
    cluster = review("ex").open("clusters").follow("total fails in the same way")
    cluster = cluster.save(r"membership-\d+")
    fresh = cluster.save("for-all", text="Start at 0", points="+1")
    assert cluster.post(r"membership-\d+")[0] == 409
    assert "3 of 3 have it" in fresh.save(r"membership-\d+").text


def test_a_shared_line_leads_to_its_twin_in_the_function_that_is_the_same():
    start = "(xs):\n    t = 0\n    for x in xs:\n        if x > 0 and x % 2 == 1:\n"
    odd, squares = f"def f{start}            t += 1\n", f"def g{start}            t = t * x ** 2\n"
    lines, _ = shared_lines([squares], [odd + squares], ())
    assert lines[0, 4] == (0, 9)


def test_a_comment_that_was_given_by_hand_stays_when_the_clusters_is_taken_back(sums, review):
    (marker := review("ex")).student("Anna").save("on-line", line="0-2", text="Hm", points="+1")
    cluster = marker.open("clusters?kind=function").follow("total is the same")
    cluster = cluster.save("for-all", text="Hm", points="+1", at="1")
    assert "2 of 2 have it" in cluster.text
    cluster.save(r"all-\d+")
    assert (sums.grade().scores["Anna"], sums.scores["Bo"]) == (1, 0)
