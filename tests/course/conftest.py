import json

import pytest

from tests.support import spec_of, zipped


class Classroom:
    """An exercise of two points, for `f` and `g`."""

    def __init__(self, course):
        self.course = course
        self.out = course.folder / "out"
        course.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), ("g()", 2)))

    def grade(self, *arguments, **options):
        self.run = self.course.run("grade", "ex", *arguments, "--out", "out", **options)
        return self

    def grade_zip(self, files, *flags):
        return self.grade(self.course.write("class.zip", zipped(files)), *flags)

    def grade_folder(self, files, *flags):
        for name, content in files.items():
            self.course.write(f"class/{name}", content)
        return self.grade("class", *flags)

    def text(self, name):
        return (self.out / name).read_text("utf-8-sig")

    @property
    def records(self):
        lines = map(json.loads, self.text("results.jsonl").splitlines())
        return {record["student"]: record for record in lines}

    @property
    def scores(self):
        assert self.run.status == 0, self.run.err
        return {student: record["score"] for student, record in self.records.items()}

    def notes(self, student):
        return " ".join(self.records[student]["notes"])


@pytest.fixture
def classroom(course):
    return Classroom(course)
