"""Make an exercise with `grader new`, and hold its cases against changed solutions."""


def new(course, solution, statement, examples=150):
    files = course.write("s.py", solution), course.write("s.md", statement)
    run = course.run(
        "new", "ex", "--from", files[0], "--statement", files[1], "--examples", examples
    )
    assert run.status == 0, run.err
    return run


def assert_told_apart(course, solution, right, wrong):
    """Each change is a text in the solution, and what takes its place."""
    for changes, status in ((right, 0), (wrong, 1)):
        for old, changed in changes:
            assert old in solution
            course.write("mine.py", solution.replace(old, changed))
            run = course.run("check", "ex", "mine.py", "--no-html", "--reveal")
            assert run.status == status, (changed, run.out)
    assert course.grade("ex", "opgaven/ex/starter.py").record["score"] == 0
