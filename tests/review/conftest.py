import pytest

from tests.course.conftest import classroom, term
from tests.review.support import App, Marker

__all__ = ["classroom", "term"]


@pytest.fixture
def start(course):
    """Starts the app, and stops it afterwards."""
    apps = []

    def start(*arguments):
        apps.append(App(course, *arguments))
        return apps[-1]

    yield start
    for app in apps:
        app.stop()


@pytest.fixture
def review(start):
    return lambda name="week1", *more: Marker(start(name, *more))
