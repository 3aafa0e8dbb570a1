"""The worker of an exported site imports this."""

from grader.apps.site.runtime.session import Session

__all__ = ["Session"]
