"""What is wrong as plain text, piece by piece, for tools that have a place for each piece."""

from grader.core.result import Verdict, View
from grader.report import wording
from grader.report.findings import Finding, findings
from grader.report.terminal import Summary
from grader.report.terminal_text import Screen


class Explanations:
    def __init__(self, result: View) -> None:
        self._summary = Summary(result, Screen(width=100))
        self.findings = findings(result)
        self._diagnoses = result.diagnoses
        self._finding_of = {
            case.id: each.for_case(case) for each in self.findings for case in each.cases
        }

    def title(self, finding: Finding) -> str:
        return self._summary.pen.say(finding.title)

    def finding(self, finding: Finding) -> str:
        return "\n".join((self._summary.pen.quote(finding.title), *self._summary.story(finding)))

    def file(self) -> str:
        """What is wrong apart from the cases, if anything."""
        return "\n\n".join(self.finding(each) for each in self.findings if not each.groups)

    def case(self, verdict: Verdict) -> str:
        if finding := self._finding_of.get(verdict.id):
            return self.finding(finding)
        if own := [each for each in self.findings if each.verdict == verdict]:
            return "\n\n".join(map(self.finding, own))
        if diagnosis := next((n for n in self._diagnoses if verdict.id in n.cases), None):
            return "\n".join(map(self._summary.pen.quote, (diagnosis.title, diagnosis.explanation)))
        if verdict.skipped:
            return self._summary.pen.say(wording.SKIPS[verdict.skipped.reason]())
        return self._summary.pen.say(wording.STATUSES[verdict.status]())
