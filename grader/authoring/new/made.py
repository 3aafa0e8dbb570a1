"""What has been made of a solution so far."""

from typing import NamedTuple

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.new.outline import Outline
from grader.authoring.proposal.proposer import Proposal, Wanted
from grader.core.submission import Submission


class Made(NamedTuple):
    solution: Submission
    outline: Outline
    proposal: Proposal
    wanted: Wanted
    tested: list[str]  # the functions and classes that have cases
    untested: list[str]
    cases: str  # the public ones, as YAML
    stated: list[DrawnCase]  # the calls that were found in the statement
    runs: list[str]  # what is typed in its examples of the program
    runs_a_program: bool  # in one of the cases

    @property
    def checks_a_drawing(self) -> bool:
        return "  of: drawing\n" in self.cases
