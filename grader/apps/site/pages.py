"""The pages of the site, in one language."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from grader.apps.site import libraries, wording
from grader.core.exercise import Exercise
from grader.core.phrase import LANGUAGES, Language
from grader.report.pages import environment


class ExercisePage(NamedTuple):
    exercise: Exercise
    statement: Markup
    starter: str
    files: str  # the address of its spec and data, from its page


class Site(NamedTuple):
    entries: list[ExercisePage]
    language: Language  # of each index.html
    is_self_hosted: bool
    edition: str  # the folder of the scripts, which changes with them: no browser mixes old and new

    def page_name(self, language: Language) -> str:
        return "index.html" if language == self.language else f"index.{language}.html"


def pages(site: Site, language: Language) -> Iterator[tuple[str, str]]:
    base = environment(language)
    assert base.loader
    own = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    templates = base.overlay(loader=jinja2.ChoiceLoader([own, base.loader]))
    (other,) = set(LANGUAGES) - {language}
    name = site.page_name(language)
    said = {key: phrase().text(language) for key, phrase in wording.SAID.items()}
    shared = {"site": site, "say": wording, "other": other}
    yield name, templates.get_template("index.html").render(shared, root="./", data={"said": said})
    root = "../../"
    pinned = libraries.pinned()
    homes = {each: root + each.folder if site.is_self_hosted else each.on_cdn for each in pinned}
    imports = {each.name: home + each.files[0] for each, home in homes.items()}
    pyodide = imports.pop("pyodide").removesuffix("pyodide.js")
    import_map = htmlsafe_json_dumps({"imports": imports})
    import_map_hash = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    for entry in site.entries:
        settings = {
            "exercise": entry.exercise.name,
            "language": language,
            "files": entry.files,
            "bundle": f"{root}assets/{site.edition}/python.zip",
            "pyodide": pyodide,
        }
        page = templates.get_template("exercise.html").render(
            shared,
            root=root,
            entry=entry,
            data={"said": said, "starter": entry.starter, "settings": settings},
            import_map=import_map,
            import_map_hash=import_map_hash,
            cdn="" if site.is_self_hosted else libraries.CDN,
        )
        yield f"opgaven/{entry.exercise.name}/{name}", page
