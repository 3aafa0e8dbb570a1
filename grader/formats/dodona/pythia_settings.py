"""The block of parameters at the end of an N.out, with its translations."""

import html
import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import SpecError

_TAGS = "DEFINITION|LANGUAGE|NAMESPACE|OUTPUTPROCESSOR"
_KNOWN_KEY = re.compile(
    r"(?im)^\s*(#|(tab name|time limit|continue upon .*|python input .*|.*block.*|comparison"
    r"|ignore fp rounding|.* sensitive|field separator|show line numbers|used output channel"
    r"|independent examples)\s*:)"
)


class Substitution(NamedTuple):
    pattern: str
    replacement: str
    sign: str  # a pattern that shows that a submission is in this language


class Tab(NamedTuple):
    path: Path  # of the input
    input: str
    output: str
    settings: dict[str, str]
    translations: dict[str, list[Substitution]]
    definition: str

    def translated(self, text: str, language: str | None) -> str:
        for each in self.translations.get(language or "", ()):
            try:
                text = re.sub(each.pattern, each.replacement, text) if each.pattern else text
            except re.error as error:
                raise self.error(f"a translation's pattern is not valid: {error}") from None
        return text

    def is_on(self, setting: str, *, default: bool) -> bool:
        given = self.settings.get(setting, str(default)).lower()
        if given not in ("true", "yes", "1", "false", "no", "0"):
            raise self.error(f"`{setting}` must be true or false")
        return given in ("true", "yes", "1")

    def error(self, message: str, line: int | None = None) -> SpecError:
        return SpecError(message, self.path, line)


def read_tab(path: Path, given: str, expected: str) -> Tab:
    output, block = expected, ""
    # The output may hold a rule of hyphens too. The block is what follows the last, or two.
    for rule in reversed(list(re.finditer(r"(?m)^-{3,}[ \t]*$\n?", expected))):
        rest = re.sub(rf"(?s)<({_TAGS})\b.*?</\1>", "", expected[rule.end() : len(output)])
        lines = [line for line in rest.split("\n") if line.strip()]
        is_block = all(re.match(r"\s*([\w -]+:|#)", line) for line in lines)
        if not is_block or ((block or lines) and not _KNOWN_KEY.search(rest)):
            break
        output, block = expected[: rule.start()], expected[rule.end() : len(output)] + block + "\n"
    definitions = re.findall(r"(?s)<DEFINITION>(.*?)</DEFINITION>", block)
    definition = "\n".join(map(textwrap.dedent, definitions))
    block = re.sub(r"(?s)<DEFINITION>.*?</DEFINITION>", "", block)
    if tag := re.search("<(NAMESPACE|OUTPUTPROCESSOR)", block):
        raise SpecError(f"{tag[0]}> is not supported here", path.with_suffix(".out"))
    pairs = re.findall(r"(?m)^([A-Za-z ]+):(.*)$", block)
    settings = {key.strip().lower(): value.strip() for key, value in pairs}
    translations: dict[str, list[Substitution]] = {}
    for opening, body in re.findall(r"(?s)<LANGUAGE\b([^>]*)>(.*?)</LANGUAGE>", block):
        elements = re.findall(r"""<(\w+)((?:\s+\w+\s*=\s*(?:"[^"]*"|'[^']*'))*)""", body)
        listed = translations.setdefault(attributes(opening).get("code", ""), [])
        listed += (_substitution(kind.lower(), attributes(rest)) for kind, rest in elements)
    return Tab(path, given, output, settings, translations, definition)


def attributes(text: str) -> dict[str, str]:
    pairs = re.findall(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')""", text)
    return {name: html.unescape(double or single) for name, double, single in pairs}


def _substitution(kind: str, given: dict[str, str]) -> Substitution:
    old, new = given.get("from", ""), given.get("to", given.get("token", ""))
    edge = "" if kind in ("fixed", "regex") else r"\b"
    sign = edge + re.escape(new) + edge if new and given.get("detect") != "false" else ""
    if kind == "regex" or not old:
        return Substitution(old, new, sign)
    edges = {"method": (r"(?<=\.)", edge), "kwarg": (edge, r"(?=\s*=(?!=))")}
    before, after = edges.get(kind, (edge, edge))
    if kind == "function":
        before, after = r"(?<![\w.])", r"(?=\s*\(|\Z)"
    return Substitution(before + re.escape(old) + after, new.replace("\\", r"\\"), sign)
