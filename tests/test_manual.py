"""The manual's examples work."""

import re
import subprocess
import sys

from tests.support import ROOT


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))


def test_the_readmes_spec(course):
    code = "def double(n):\n  if type(n) is str: raise TypeError('not a number')\n  return 2 * n"
    assert course.check(blocks("README.md", "yaml")[0], code).status == 0


def test_the_spec_references_example(course):
    code = """
        def isleeg(stapel): return not stapel
        def neem(stapel, n):
            assert n <= len(stapel), "te weinig kaarten"
            return tuple(stapel[::-1][:n])
    """
    assert course.check(blocks("docs/spec.md", "yaml")[0], code).statuses == ["passed"] * 4


def test_the_python_examples():
    examples = blocks("docs/commands.md", "python")
    assert examples
    for example in examples:
        subprocess.run([sys.executable, "-c", example], cwd=ROOT, check=True)


def test_every_link_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page, link)


def test_the_teachers_guide_leads_to_a_verified_exercise(course):
    solution, inputs = blocks("docs/teacher.md", "python")
    start, finish = blocks("docs/teacher.md", "sh")
    course.write("solution.py", solution)
    assert course.run(*start.split()[1:]).status == 0
    course.write("referentie/leap/inputs.py", inputs)
    assert [course.run(*line.split()[1:]).status for line in finish.splitlines()] == [0, 0]
    assert course.grade("leap", course.write("a.py", "is_leap = lambda y: y % 4 == 0")).status == 1
