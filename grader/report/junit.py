"""JUnit XML, as CI systems read it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from grader.core.result import View
from grader.report.display import printable
from grader.report.explanations import Explanations
from grader.report.verification import Verification, note_text


class TestCase(NamedTuple):
    suite: str
    name: str
    outcome: Literal["passed", "failure", "error", "skipped"] = "passed"
    text: str = ""


def render_junit(cases: Iterable[TestCase]) -> str:
    root, everything = ElementTree.Element("testsuites"), list(cases)
    for suite, members in groupby(everything, lambda case: case.suite):
        listed = list(members)
        element = ElementTree.SubElement(root, "testsuite", _counts(listed), name=printable(suite))
        for case in listed:
            # XML has no way at all to write most control characters.
            name, text = printable(case.name), printable(case.text)
            attributes = {"classname": printable(suite), "name": name}
            test = ElementTree.SubElement(element, "testcase", attributes)
            if case.outcome != "passed":
                first_line = text.partition("\n")[0]
                ElementTree.SubElement(test, case.outcome, message=first_line).text = text
    root.attrib.update(_counts(everything))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def render_result(result: View) -> str:
    return render_junit(of_result(result))


def _counts(cases: list[TestCase]) -> dict[str, str]:
    outcomes: list[str] = [case.outcome for case in cases]
    kinds = (("failures", "failure"), ("errors", "error"), ("skipped", "skipped"))
    return {"tests": str(len(cases)), **{name: str(outcomes.count(kind)) for name, kind in kinds}}


def of_result(result: View) -> Iterator[TestCase]:
    explain = Explanations(result)
    if problem := explain.file():
        yield TestCase(result.exercise, result.submission.main.file, "failure", problem)
    for group in result.groups:
        for case in group.cases:
            test = TestCase(f"{result.exercise}.{group.name}", case.name, text=explain.case(case))
            if case.status in ("passed", "skipped"):
                yield test._replace(outcome="passed" if case.status == "passed" else "skipped")
            else:
                yield test._replace(outcome="failure" if case.status == "failed" else "error")


def of_check(exercise: str, check: Verification) -> TestCase:
    text = "\n".join(note_text(each) for each in check.notes if each.is_failure or each.is_doubt)
    test = TestCase(exercise, check.name, "passed" if check.holds else "failure", text)
    return test._replace(outcome="skipped") if check.holds and not check.is_proven else test
