import json
import re

import pytest

from grader.checks.demands import growth_wording, rule_wording, style_wording
from grader.core.phrase import Phrase
from tests.feedback.test_rules import everything_in

SPEC = """
groups:
  - name: answer
    cases:
      - {call: 'total([1, 2, 3])', returns: 6}
      - {call: 'total([])', returns: 0}
  - name: how
    points: 2
    rules: [%s]
"""
PLAIN = "def total(xs):\n  return sum(xs)\n"
RECURSIVE = "def total(xs):\n  return xs[0] + total(xs[1:]) if xs else 0\n"
LOOP = "def total(xs):\n  t = 0\n  for x in xs:\n    t += x\n  return t\n"
BY_HELPER = "def total(xs):\n  return go(xs)\n"


def before_return(line):
    return f"def total(xs):\n  {line}\n  return sum(xs)\n"


def helper(code):
    return code.replace("total", "go")


# A rule, right code, and the finding with its lines, or None if the rule holds.
RULES = [
    ("{in: total, require: [recursion]}", RECURSIVE, None),
    ("{in: total, require: [recursion]}", BY_HELPER + helper(RECURSIVE), None),
    ("{in: total, require: [recursion]}", "total = lambda xs: xs[0] + total(xs[1:]) if xs else 0", None),
    ("{in: total, require: [recursion]}", "def total(xs):\n  return xs[0] + go(xs) if xs else 0\ndef go(xs):\n  return total(xs[1:])", None),
    ("{in: total, require: [recursion]}", "def total(xs):\n  def go(i):\n    return xs[i] + go(i + 1) if i < len(xs) else 0\n  return go(0)", None),
    ("{in: total, require: [recursion]}", "import functools\n@functools.cache\n" + helper(RECURSIVE) + "def total(xs): return go(tuple(xs))", None),
    ("{in: total, require: [recursion]}", LOOP, ("required-missing", [1])),
    ("{in: total, require: [recursion]}", PLAIN + helper(RECURSIVE) + "print(go([1]))", ("required-missing", [1])),
    ("{require: [recursion]}", PLAIN + helper(RECURSIVE) + "print(go([1]))", ("required-missing", [])),
    ("{require: [recursion]}", PLAIN + helper(RECURSIVE), ("required-not-run", [4])),
    ("{in: total, require: [recursion]}", before_return("if False: total(xs)"), ("required-not-run", [2])),
    ("{in: total, require: [recursion]}", PLAIN + "  total(xs)", ("required-not-run", [3])),
    ("{in: total, require: [recursion]}", RECURSIVE + LOOP, ("required-missing", [3])),
    ("{in: total, forbid: [recursion]}", LOOP, None),
    ("{in: total, forbid: [recursion]}", BY_HELPER + helper(RECURSIVE), ("forbidden-here", [4])),
    ("{forbid: [recursion]}", "def total(xs): return go(go, xs)\ndef go(f, xs): return xs[0] + f(f, xs[1:]) if xs else 0", ("forbidden-here", [2])),
    ("{forbid: [recursion]}", "def log(f):\n  def w(*a): return f(*a)\n  return w\n@log\ndef go(xs): return sum(xs)\n@log\n" + BY_HELPER, None),
    ("{forbid: [recursion]}", "class A:\n  def sum(self, xs): return sum(xs)\ndef total(xs): return A().sum(xs)", None),
    ("{in: total, require: [loop]}", LOOP, None),
    ("{in: total, require: loop}", BY_HELPER + helper(LOOP), None),
    ("{in: total, require: [loop]}", before_return("for x in []: print(x)"), ("required-not-run", [2])),
    ("{in: total, require: [loop]}", before_return("for x in xs: pass"), ("required-not-run", [2])),
    ("{in: total, require: [loop]}", before_return("while True: break"), ("required-not-run", [2])),
    ("{in: total, require: [while]}", LOOP, ("required-missing", [1])),
    ("{require: [loop]}", PLAIN + "for n in range(3):\n  print(total([n]))", ("required-missing", [])),
    ("{in: total, forbid: [loop]}", BY_HELPER + helper(LOOP), ("forbidden-here", [5])),
    ("{in: total, forbid: [loop]}", PLAIN + helper(LOOP), None),
    ("{in: total, forbid: [loop]}", "class A:\n  def __add__(s, xs):\n    while 1: return sum(xs)\ndef total(xs): return A() + xs", ("forbidden-here", [3])),
    ("{require: [comprehension], forbid: [loop]}", "def total(xs): return sum([x for x in xs])", None),
    ("{require: [comprehension]}", before_return("unused = [x for x in xs]"), ("required-not-run", [2])),
    ("{require: [comprehension]}", before_return("[x for x in xs]"), ("required-not-run", [2])),
    ("{require: [generator]}", "def total(xs): return sum(x for x in xs)", None),
    ("{require: [yield]}", "def total(xs): return sum(x for x in xs)", ("required-missing", [])),
    ("{in: total, require: [generator]}", "def each(xs):\n  yield from xs\ndef total(xs): return sum(each(xs))", None),
    ("{in: total, require: [generator]}", "def each(xs):\n  yield from xs\n" + before_return("each(xs)"), ("required-not-run", [2])),
    ("{require: [class]}", "class A:\n  def add(self, xs): return sum(xs)\ndef total(xs): return A().add(xs)", None),
    ("{require: [class]}", "import typing\nclass A(typing.NamedTuple):\n  n: int\ndef total(xs): return A(sum(xs)).n", None),
    ("{require: [class]}", "class A:\n  def add(self): return 1\n" + PLAIN, ("required-not-run", [2])),
    ("{in: total, forbid: [class]}", "import typing\nclass A(typing.NamedTuple):\n  n: int\ndef total(xs): return A(sum(xs)).n", ("forbidden-here", [4])),
    ("{in: total, forbid: [class]}", "class A:\n  n = 1\n" + PLAIN, None),
    ("{in: total, require: [sum]}", "add = sum\ndef total(xs): return add(xs)", None),
    ("{in: total, require: [sum]}", "WAYS = {'+': sum}\ndef total(xs): return WAYS['+'](xs)", None),
    ("{in: total, require: [sum]}", "WAYS = {'+': sum}\n" + LOOP, ("required-missing", [2])),
    ("{in: total, forbid: [sum]}", "WAYS = {'+': sum}\ndef total(xs): return WAYS['+'](xs)", ("forbidden-here", [2])),
    ("{in: total, forbid: [sum]}", "from functools import partial\nadd = partial(sum, start=0)\ndef total(xs): return add(xs)", ("forbidden-here", [3])),
    ("{in: total, forbid: [sum]}", "NONE = sum([])\n" + LOOP.replace("t = 0", "t = NONE"), None),
    ("{in: total, forbid: [loop]}", "total = sum", None),
    ("{in: total, forbid: [sum]}", "total = sum", ("forbidden-here", [1])),
    ("{in: total, require: [if]}", "def total(xs): return sum(x for x in xs if x)", None),
    ("{in: total, forbid: [if]}", "def total(xs): return sum(x for x in xs if x)", ("forbidden-here", [1])),
    ("{require: [with]}", "import io\ndef total(xs):\n  with io.StringIO():\n    return sum(xs)", None),
    ("{require: [with]}", PLAIN + "  with open('f'): print()", ("required-not-run", [3])),
    ("{in: total, require: [docstring]}", 'def total(xs):\n  "Add."\n  return go(xs)\n' + helper(PLAIN), None),
    ("{in: total, require: [docstring]}", before_return("# Add."), ("required-missing", [1])),
    ("{in: total, require: [docstring]}", before_return('" "'), ("required-missing", [1])),
    ("{require: [docstring]}", 'def total(xs):\n  "Add."\n  return go(xs)\n' + helper(PLAIN), ("required-missing", [4])),
    ("{require: [type hints]}", "def total(xs: list[int]) -> int: return sum(xs)", None),
    ("{require: [type_hints]}", "def total(xs: list[int]): return sum(xs)", ("required-missing", [1])),
    ("{require: [sum]}", PLAIN, None),
    ("{require: [sum]}", "def total(xs):\n  add = sum\n  return add(xs)", None),
    ("{require: [sum]}", LOOP.replace("total", "sum") + PLAIN, ("required-missing", [])),
    ("{require: [sorted]}", before_return("sorted(xs)"), ("required-not-run", [2])),
    ("{require: [math.fsum]}", "from math import fsum as f\ndef total(xs): return int(f(xs))", None),
    ("{require: [.sort]}", before_return("xs.sort()"), None),
    ("{in: total, require: [go()]}", BY_HELPER + helper(PLAIN), None),
    ("{in: total, require: [go()]}", PLAIN + helper(PLAIN), ("required-missing", [1])),
    ("{forbid: [sum]}", PLAIN, ("forbidden-here", [2])),
    ("{forbid: [sum]}", LOOP + "assert total([1]) == sum([1])", None),
    ("{in: total, forbid: [sum]}", "add = sum\ndef total(xs): return add(xs)", ("forbidden-here", [1])),
    ("{in: total, forbid: [sum]}", LOOP + helper(PLAIN), None),
    ("{in: total, forbid: [import math]}", "import math\ndef total(xs): return int(math.fsum(xs))", ("forbidden-here", [1])),
    ("{max_lines: 4}", LOOP.replace("  t = 0", '  "Add."\n\n  # Start.\n  t = 0'), None),
    ("{max_lines: 3}", LOOP, ("function-too-long", [1])),
    ("{max_lines: 2}", "def total(xs): a = 0; b = sum(xs); return a + b", ("function-too-long", [1])),
    ("{in: total, max_lines: 3}", BY_HELPER + helper(LOOP), ("function-too-long", [3])),
    ("{in: total, require: [recursion]}", before_return("if xs: total([])"), ("required-not-run", [2])),
    ("{in: total, require: [recursion]}", "def total(xs, t=None):\n  t = t or [0]\n  if xs:\n    t[0] += xs[0]\n    total(xs[1:], t)\n  return t[0]", None),
    ("{in: total, require: [go()]}", before_return("go(xs)") + helper(LOOP), ("required-not-run", [2])),
    ("{in: total, require: [go()]}", before_return("go(xs)") + "def go(xs):\n  assert xs is not None\n  return 1", None),
    ("{require: [math.fsum]}", "import math\n" + before_return("math.fsum(xs)"), ("required-not-run", [3])),
    ("{require: [len]}", before_return("try: len(xs)\n  except TypeError: return None"), None),
    ("{require: [loop]}", before_return("for x in xs: continue"), ("required-not-run", [2])),
    ("{in: Empty, require: [docstring]}", PLAIN + 'class Empty(ValueError):\n  "No items."', None),
    ("{in: other, forbid: [loop]}", PLAIN, ("rule-unwritten", [])),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "code", "finding"), RULES)
def test_a_rule_costs_only_its_own_points(course, rule, code, finding):
    run = course.check(SPEC % rule, code)
    found = [(each["id"], each["lines"]) for each in run.record["findings"]]
    assert found == ([finding] if finding else []), run.out
    assert (run.status, run.record["score"]) == ((1, 1) if finding else (0, 3))


def test_each_rule_counts_as_one_and_speaks_both_languages(course):
    rules = "{in: total, require: [recursion], hint: Think smaller.}, {forbid: [sum]}"
    spec = (SPEC % rules).replace("points: 2", "points: 2\n    scoring: share")
    run = course.check(spec, LOOP, "--junit", "junit.xml")
    assert (run.statuses, run.record["score"]) == (["passed", "passed", "failed", "passed"], 2)
    for text in (run.said, run.html, (course.folder / "junit.xml").read_text("utf-8")):
        assert "calls itself" in text
        assert "Think smaller." in text
    assert "Ontbreekt in `total`: recursie" in course.check(spec, LOOP, "--lang", "nl").said


@pytest.mark.parametrize(
    "code", ["", "def total(xs):\n  pass", "LIMIT = 5\ndef total(xs): ...", "def total(:"]
)
def test_code_that_is_not_there_earns_nothing(course, code):
    run = course.check(SPEC % "{forbid: [sum]}" + "  - {name: style, style: true}", code)
    assert (run.status, run.record["score"]) == (1, 0)


def test_the_starter_earns_nothing(course):
    starter = course.write("opgaven/ex/starter.py", "def total(xs):\n  return -1  # change this")
    course.write("opgaven/ex/tests.yaml", SPEC % "{forbid: [sum]}")
    assert course.grade("ex", starter).record["score"] == 0


def test_what_ran_counts_even_if_it_never_ends(course):
    code = "def total(xs):\n  t = 0\n  while True:\n    t += 1"
    run = course.check("limits: {time: 0.1}" + SPEC % "{require: [while]}", code)
    assert run.statuses == ["timeout", "timeout", "passed"]


def test_a_wrong_answer_comes_first_with_its_usual_feedback(course):
    run = course.check(SPEC % "{require: [recursion]}", "def total(xs):\n  print(sum(xs))")
    ids = [each["id"] for each in run.record["findings"]]
    assert ids == ["prints-instead-of-returning", "required-missing"]


def test_a_spec_with_only_rules(course):
    spec = "groups: [{name: how, rules: [{forbid: [while]}]}]"
    assert course.check(spec, "print(input())").status == 0
    assert course.check(spec, "while input(): pass").status == 1
    assert course.check(spec, "print(").record["problems"][0]["kind"] == "syntax"


def test_a_method_an_alias_and_another_file(course):
    course.write("opgaven/ex/tests.yaml", """
        submit: [main.py, tools.py]
        functions: {total: {aliases: [som]}, Box: }
        groups:
          - {name: a, cases: [{call: 'total([1, 2])', returns: 3}, {call: 'Box().size([1])', returns: 1}]}
          - {name: b, rules: [{in: total, require: [loop]}]}
          - {name: c, rules: [{in: Box.size, forbid: [loop]}]}
    """)  # fmt: skip
    course.write("work/tools.py", helper(LOOP))
    box = "class Box:\n  def size(self, xs): return tools.go(xs)"
    course.write(
        "work/main.py", f"import tools\nfrom tools import go\ndef som(xs): return go(xs)\n{box}"
    )
    run = course.grade("ex", "work")
    assert [each["score"] for each in run.record["groups"]] == [1, 1, 0]
    assert [(n["file"], n["lines"]) for n in run.record["findings"]] == [("tools.py", [3])]


def test_in_a_program_a_notebook_and_under_pytest(course):
    program = "groups: [{name: a, cases: [{stdin: '2', prints: \"0\\n1\"}]}, {name: b, rules: [{require: [for]}]}]"
    assert course.check(program, "for n in range(int(input())): print(n)").status == 0
    assert course.check(program, "print(*range(int(input())), sep='\\n')").statuses == [
        "passed",
        "failed",
    ]
    run = course.check_cells(
        SPEC % "{require: [recursion], forbid: [for]}", "%time 1", RECURSIVE, helper(LOOP)
    )
    assert [(n["id"], n["cells"], n["lines"]) for n in run.record["findings"]] == [
        ("forbidden-here", [3], [3])
    ]
    course.write(
        "opgaven/ex/test_it.py", "from mine import total\ndef test_it(): assert total([1, 2]) == 3"
    )
    tested = "groups: [{name: a, pytest: test_it.py}, {name: b, rules: [{in: total, require: [recursion]}]}]"
    assert [course.check(tested, code).status for code in (RECURSIVE, LOOP)] == [0, 1]


MISTAKES = [
    ("{require: [recursoin]}", "did you mean `recursion`"),
    ("{forbid: [teleporting]}", "unknown rule `teleporting`; for a call, write `teleporting()`"),
    ("{forbid: [.apend]}", "did you mean `.append`"),
    ("{forbid: [sortd()]}", "did you mean `sorted`"),
    ("{forbid: [return()]}", "unknown rule `return()`"),
    ("{require: [import math]}", "require a call"),
    ("{in: total}", "needs `require`, `forbid` or `max_lines`"),
    ("{require: [loop], forbid: [loops]}", "both required and forbidden"),
    ("{in: totaal, require: [loop]}", "your solution has no `totaal`; did you mean `total`"),
    ("{require: [merge()]}", "your solution has no `merge`"),
    ("{require: [loop], weight: 2}", "needs `scoring: share`"),
    ("", "`rules` is empty"),
]


@pytest.mark.parametrize(("rule", "said"), MISTAKES)
def test_a_mistake_in_a_rule_is_the_specs_with_its_line(course, rule, said):
    course.write("referentie/ex/solution.py", LOOP)
    run, verified = course.check(SPEC % rule, LOOP), course.run("verify")
    assert (run.status, verified.status) == (2, 2)
    assert re.search(rf"tests.yaml:8: .*{re.escape(said)}", run.err), run.err


def test_verify_holds_the_reference_to_the_rules(course):
    course.write("opgaven/ex/tests.yaml", SPEC % "{in: total, require: [recursion]}")
    course.write("referentie/ex/solution.py", LOOP)
    run = course.run("verify")
    assert (run.status, "solution.py:1: the reference fails `total: require" in run.out) == (
        1,
        True,
    )


def test_a_class_is_graded_and_stored_with_all_three(course):
    fast = (
        "  - {name: fast, cases: [{call: total(xs), grows: {given: 'xs = [1] * n', at_most: n}}]}\n"
    )
    course.write(
        "opgaven/ex/tests.yaml",
        SPEC % "{require: [loop]}" + "  - {name: style, style: true}\n" + fast,
    )
    for name, code in {
        "ann": LOOP,
        "bo": "import os\n" + PLAIN,
        "cy": "import re\n" + PLAIN,
    }.items():
        course.write(f"class/{name}.py", code)
    for _ in range(2):  # the second time from the store
        assert course.run("grade", "ex", "class").status == 0
        lines = (course.folder / "feedback/ex/results.jsonl").read_text("utf-8").splitlines()
        assert [json.loads(each)["score"] for each in lines] == [5, 2, 2]
    assert "An import that is not used" in (course.folder / "feedback/ex/index.html").read_text(
        "utf-8"
    )


def test_both_languages_take_the_same_fields():
    phrases = [
        n
        for n in everything_in(rule_wording, style_wording, growth_wording)
        if isinstance(n, Phrase)
    ]
    assert len(phrases) > 70
    for phrase in phrases:
        assert {*re.findall(r"{\w+}", phrase.en)} == {*re.findall(r"{\w+}", phrase.nl)}, phrase
        assert phrase.en.count("`") % 2 == phrase.nl.count("`") % 2 == 0, phrase


@pytest.mark.parametrize(("key", "status"), [("require", 0), ("forbid", 1)])
def test_a_rule_knows_a_function_by_its_alias_too(course, key, status):
    spec = "functions: {total: , add: {aliases: [go]}}" + SPEC % f"{{in: total, {key}: [add]}}"
    assert course.check(spec, BY_HELPER + helper(PLAIN)).status == status


def test_an_edit_is_not_said_to_pass_the_rules_on_which_it_was_not_tried(course):
    run = course.check(SPEC % "{forbid: [loop]}", LOOP.replace("t = 0", "t = 1"))
    assert ("makes these tests pass" in run.said, "every test" in run.said) == (True, False)


@pytest.mark.parametrize(("cls", "method"), [("Pile", "take"), ("Stack", "pop"), ("Stack", "take")])
def test_a_rule_knows_a_method_and_its_class_by_their_aliases(course, cls, method):
    spec = """
        functions: {Pile: {aliases: [Stack]}, pop: {aliases: [take]}}
        groups:
          - {name: answer, cases: [{call: Pile().pop(), returns: 1}]}
          - {name: how, rules: [{in: Pile.pop, require: [docstring]}]}
    """
    code = f"class {cls}:\n  def {method}(self):\n    %s\n    return 1"
    assert course.check(spec, code % "'The top.'").status == 0
    bare = course.check(spec, code % "pass")
    assert (bare.statuses, "not written" in bare.said) == (["passed", "failed"], False)


READS = "def read():\n  xs = []\n  for x in input().split():\n    xs.append(int(x))\n  return xs\n"


@pytest.mark.parametrize(
    "main",
    [
        "total = stats.total(stats.read())\nprint(total)",
        "total = 0\nprint(stats.total(stats.read()))",
        "def total():\n  print(stats.total(stats.read()))\ntotal()",
    ],
)
@pytest.mark.parametrize(("total", "status"), [(PLAIN, "passed"), (LOOP, "failed")])
def test_a_rule_is_about_the_function_that_the_cases_call(course, main, total, status):
    spec = "submit: [main.py, stats.py]" + SPEC % "{in: total, forbid: [loop]}"
    program = "  - {name: program, cases: [{stdin: 1 2, prints: '3'}]}"
    course.write("opgaven/ex/tests.yaml", spec + program)
    course.write("mine/main.py", f"import stats\n{main}")
    course.write("mine/stats.py", READS + total)
    assert course.grade("ex", "mine").statuses == ["passed", "passed", status, "passed"]


def test_a_variable_that_takes_the_functions_result_does_not_widen_a_rule(course):
    code = READS + PLAIN + "if __name__ == '__main__':\n  total = total(read())"
    assert course.check(SPEC % "{in: total, forbid: [loop]}", code).status == 0


def test_what_a_notebooks_main_guard_only_calls_is_a_try_out(course):
    main = "def main():\n  for n in range(2): print(total([n]))"
    guard = "if __name__ == '__main__':\n  main()"
    assert course.check_cells(SPEC % "{forbid: [loop]}", PLAIN, main, guard).status == 0


def test_a_rule_on_a_property_is_about_its_getter_too(course):
    code = """
        class Bag:
            @property
            def total(self):
                "The sum."
                return sum([1, 2])
            @total.setter
            def total(self, value): self.items = [value]
    """
    rules = "[{in: Bag.total, require: [docstring, sum]}, {in: Bag.total, forbid: [sum]}]"
    spec = f"groups: [{{name: a, cases: [{{call: Bag().total, returns: 3}}]}}, {{name: b, rules: {rules}}}]"
    assert course.check(spec, code).statuses == ["passed", "passed", "failed"]
