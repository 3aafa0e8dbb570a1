"""What may be handed out: the public half of the exercises, and the means to check them."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from grader.errors import InputError
from grader.export import wheel
from grader.files import MIB, read_bytes, require_empty, write_bytes
from grader.model import Exercise
from grader.spec.course import HIDDEN_SPECS, load_exercise
from grader.submission.items import is_clutter

TEMPLATES = Path(__file__).with_name("templates")
_MAX_FILE = 64 * MIB


def export_student(folders: list[Path], out: Path) -> None:
    require_empty(out)
    exercises = [load_exercise(folder, public=True) for folder in folders]
    files = {
        name: data
        for pair in zip(exercises, folders, strict=True)
        for name, data in public_files(*pair)
    }
    listed = "".join(f"- [{each.name}](opgaven/{each.name}/)\n" for each in exercises)
    readme = (TEMPLATES / f"README.{exercises[0].language}.md").read_text("utf-8")
    packages = wheel.pinned(tuple(name for each in exercises for name in each.packages))
    files |= {
        "README.md": readme.format(exercises=listed, example=exercises[0].name).encode(),
        ".gitignore": b"feedback/\n__pycache__/\n.venv/\n",
        ".github/workflows/check.yml": (TEMPLATES / "check.yml").read_bytes(),
        f".grader/{wheel.NAME}": wheel.build(),
        "requirements.txt": "\n".join([f"./.grader/{wheel.NAME}", *packages, ""]).encode(),
    }
    try:
        for name, data in files.items():
            write_bytes(out / name, data)
    except BaseException:
        for top in {name.partition("/")[0] for name in files}:
            shutil.rmtree(out / top) if (out / top).is_dir() else (out / top).unlink(
                missing_ok=True
            )
        raise


def public_files(exercise: Exercise, folder: Path) -> Iterator[tuple[str, bytes]]:
    """Refuses whatever of the teacher's has strayed into the public folder."""
    needed = {
        file.name for _, case in exercise.numbered_cases() if not case.hidden for file in case.files
    }
    teachers = Path(exercise.reference or os.devnull)
    secret = {
        read_bytes(path, _MAX_FILE)
        for path in teachers.rglob("*")
        if path.suffix in (".py", ".yaml", ".yml") and path.parent.name != "wrong"
    }
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if name not in needed and any(map(is_clutter, name.split("/"))):
            continue
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError("this link leads out of the exercise; replace it by a copy", path)
        if path.is_file():
            data = read_bytes(path, _MAX_FILE)
            is_copy = data.strip() and data in secret and name not in needed
            if is_copy or path.name in (*HIDDEN_SPECS, "solution.py"):
                raise InputError("this is the teacher's, and would be handed out; remove it", path)
            yield f"opgaven/{exercise.name}/{name}", data
