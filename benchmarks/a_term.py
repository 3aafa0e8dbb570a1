"""A term from Moodle: each step against the time of the first run of a week.

Usage: a_term.py [STUDENTS [WEEKS]]
"""

import sys
import tempfile
import zipfile
from pathlib import Path

from workload import GRADER, RIGHT, WRONG, timed, write_suites

HEADING = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,"
HEADING += "Last modified (submission),Last modified (grade)\n"


def name_of(number):
    letters = "".join("aeioulmnrs"[int(digit)] for digit in f"{number:05}")
    return f"St{letters} Ud{letters[::-1]}"


def write_week(folder, week, students):
    (folder / f"opgaven/week{week}.yaml").write_text(
        "exercises: [exercise]\ndeadline: 2027-02-14 23:59\ntimezone: Europe/Brussels\n"
        "late: {per_day: 10%}\nrubric: [{name: style, points: 2}]\n"
    )
    rows, marks = HEADING, "Name,style\n"
    with zipfile.ZipFile(folder / "class.zip", "w") as download:
        for number in range(students):
            id, name = week * students + number, name_of(number)
            code = RIGHT if number % 3 else WRONG[number // 3 % len(WRONG)]
            download.writestr(f"{name}_{id}_assignsubmission_file_/a.py", f"{code}\nID = {id}\n")
            time_text = f"{13 + number % 3} February 2027, 9:{number % 60:02} PM"
            rows += f'Participant {id},{name},s{number}@example.org,,,20.00,"{time_text}",-\n'
            marks += f"{name},{number % 3}\n"
    (folder / "worksheet.csv").write_text(rows)
    (folder / "marks.csv").write_text(marks)


def seconds(folder, *arguments):
    return timed([GRADER, *arguments], folder).seconds


def main(students=1000, weeks=12):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_suites(folder / "opgaven")
        for week in range(1, weeks + 1):
            write_week(folder, week, students)
            work = f"week{week}"
            grade = ("grade", work, "class.zip", "--roster", "worksheet.csv")
            steps = {
                "the first run": grade,
                "the same again": grade,
                "again, without a source": grade[:2],
                "a sheet of marks": ("mark", work, "--from", "marks.csv"),
                "the pages with those": grade[:2],
                "one mark": ("mark", work, name_of(1), "--comment", "Good."),
                "the pages with that": grade[:2],
                "the gradebook": ("gradebook", "--out", "term.xlsx"),
            }
            is_shown = week in (1, weeks)
            wanted = steps if is_shown else ("the first run", "a sheet of marks")
            times = {label: seconds(folder, *steps[label]) for label in wanted}
            if is_shown:
                size = (folder / "grades.sqlite").stat().st_size
                print(f"Week {week}, with a store of {size >> 20} MiB")
                for label, taken in times.items():
                    print(
                        f"  {label:26}{taken:6.2f} s{taken / times['the first run']:7.3f}",
                        flush=True,
                    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
