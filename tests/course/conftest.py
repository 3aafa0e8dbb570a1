import csv
import html
import json
import re
import sqlite3
from contextlib import closing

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


class Term(Classroom):
    """`week1` holds `one` (`f`, 1 point) and `two` (`g` and `h`, 2 points)."""

    def __init__(self, course):
        self.course = course
        self.out = course.folder / "out"
        course.write("opgaven/one/tests.yaml", spec_of(("f()", 1)))
        course.write("opgaven/two/tests.yaml", spec_of(("g()", 2), ("h()", 3)))
        self.assign()

    def assign(self, more="", name="week1", exercises="[one, two]"):
        self.course.write(f"opgaven/{name}.yaml", f"exercises: {exercises}\n{more}")
        return self

    def grade(self, *arguments, name="week1", roster=None, **options):
        flags = ("--roster", self.course.write("roster.csv", roster)) if roster else ()
        self.run = self.course.run("grade", name, *arguments, *flags, "--out", "out", **options)
        return self

    def hand_in(self, files, *flags, source="class.zip", **options):
        return self.grade(self.course.write(source, zipped(files)), *flags, **options)

    def mark(self, *arguments, name="week1", status=0):
        run = self.course.run("mark", name, *arguments)
        assert run.status == status, run.err
        return run

    def flags(self, student):
        return self.records[student]["flags"]

    def page(self, student):
        """Its text, without the markup."""
        page = self.text(self.records[student]["report"]).partition("<body>")[2]
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())

    def gradebook(self, *names):
        run = self.course.run("gradebook", *names, "--out", "term.csv", "--csv", "commas")
        assert run.status == 0, run.err
        with (self.course.folder / "term.csv").open(encoding="utf-8") as file:
            return {row[0]: row[2:] for row in list(csv.reader(file))[1:]}

    @property
    def store(self):
        return self.course.folder / "grades.sqlite"

    def query(self, sql):
        with closing(sqlite3.connect(self.store)) as store, store:
            return store.execute(sql).fetchall()


@pytest.fixture
def classroom(course):
    return Classroom(course)


@pytest.fixture
def term(course):
    return Term(course)
