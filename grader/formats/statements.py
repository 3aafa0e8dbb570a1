"""An exercise's statement, and its translation."""

from pathlib import Path

from grader.core.phrase import LANGUAGES, Language


def statements_in(folder: Path, written_in: Language) -> dict[Language, Path]:
    """`README.md` is in the spec's language, unless a `README.nl.md` or `README.en.md` is."""
    files = {path.name.lower(): path for path in sorted(folder.glob("*")) if path.is_file()}
    found = {each: files[name] for each in LANGUAGES if (name := f"readme.{each}.md") in files}
    free = [each for each in (written_in, *LANGUAGES) if each not in found]
    return {free[0]: files["readme.md"], **found} if free and "readme.md" in files else found
