"""For the exercises of the `term` fixture."""

F, G, H = "def f(): return 1\n", "def g(): return 2\n", "def h(): return 3\n"
NONE = "def f(): return 0\n"
SCORING = {0: NONE, 1: F, 2: F + G, 3: F + G + H}
ALL = SCORING[3]
RUBRIC = "rubric: [{name: style, points: 2}]\n"
DEADLINE = "deadline: 2027-02-14 23:59\ntimezone: Europe/Brussels\n"
LATE = DEADLINE + "late: {per_day: 10%, grace: 15 minutes, at_most: 50%}\n"


def moodle(name, id, file="a.py"):
    return f"{name}_{id}_assignsubmission_file_/{file}"
