"""Wait a moment for the analysis behind the clusters and the similar work."""

from grader.apps.review.saving import Refused
from grader.apps.review.visit import desk
from grader.apps.review.wording import common
from grader.course.alike.analysis import Analysis
from grader.course.overview import Overview

_WAIT_SECONDS = 3  # after that, the page says that it is at work and asks again


def analysis_of(overview: Overview) -> Analysis | None:
    """None while it is not ready."""
    (job := desk().analysis(overview)).join(_WAIT_SECONDS)
    if job.failure:
        desk().forget_analysis(overview.assignment.name)
        raise Refused(common.FAILED(cause=job.failure), 500)
    return job.answer
