"""A repository for students: the public half of the exercises, and the means to check them."""

import shutil
from pathlib import Path

from grader.apps.exports import wheel
from grader.apps.exports.leaks import likely_leaks
from grader.apps.exports.public import assignment_file, public_files
from grader.apps.exports.requirements import python_version, requirements
from grader.core.assignment import Assignment
from grader.core.files import require_empty, write_bytes
from grader.formats.starters import ORIGINAL, starter_in
from grader.loading import load_exercise

TEMPLATES = Path(__file__).with_name("templates")


def export_student(assignments: list[Assignment], folders: list[Path], out: Path) -> list[str]:
    """Returns what the teacher should know."""
    require_empty(out)
    exercises = [load_exercise(folder, public=True) for folder in folders]
    # Students get one folder, with the name that the teacher uses.
    is_english = all(each.resolve().parent.name == "exercises" for each in folders)
    home = "exercises" if is_english else "opgaven"
    files, remarks = dict[str, bytes](), list[str]()
    for exercise, folder in zip(exercises, folders, strict=True):
        files |= (own := dict(public_files(exercise, folder, home)))
        remarks += likely_leaks(exercise, own)
        # Also an empty one, or a starter.py that a student makes would pass for the teacher's.
        files[f"{home}/{exercise.name}/{ORIGINAL}"] = starter_in(folder).encode(errors="replace")
    files |= (assignment_file(each, home) for each in assignments)
    listed = "".join(f"- [{each.name}]({home}/{each.name}/)\n" for each in exercises)
    readme = (TEMPLATES / f"README.{exercises[0].language}.md").read_text("utf-8")
    # On the teacher's Python, a push is judged as the teacher would.
    workflow = (TEMPLATES / "check.yml").read_text("utf-8").replace("PYTHON", python_version())
    readme = readme.format(exercises=listed, example=exercises[0].name, python=python_version())
    files |= {
        "README.md": readme.encode(),
        ".gitignore": b"/feedback/\n__pycache__/\n.venv/\n",
        ".github/workflows/check.yml": workflow.encode(),
        f".grader/{wheel.NAME}": wheel.build(),
        "requirements.txt": requirements(f"./.grader/{wheel.NAME}", exercises),
    }
    try:
        for name, data in files.items():
            write_bytes(out / name, data)
    except BaseException:
        for top in {name.partition("/")[0] for name in files}:
            if (out / top).is_dir():
                shutil.rmtree(out / top)
            (out / top).unlink(missing_ok=True)
        raise
    return remarks
