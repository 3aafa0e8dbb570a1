"""Find the solution among all that a student handed in."""

import ast
import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from grader.code import syntax
from grader.core.exercise import Exercise
from grader.core.files import MIB, decode_text
from grader.core.phrase import Phrase, Sentence
from grader.core.spelling import squashed
from grader.core.submission import Source, Submission
from grader.formats.submission import archives, notebook
from grader.formats.submission.helpers import MAX_BYTES, with_helpers
from grader.formats.submission.items import Item, Refusal
from grader.values import abridge

MAX_NOTEBOOK = 32 * MIB
_MOST_CANDIDATES = 200

CHOSEN = Phrase(
    "Of your files, `{name}` was graded, and not: {others}.",
    "Van je bestanden is `{name}` beoordeeld, en niet: {others}.",
)
RIVALS = Phrase(
    "More than one of the files looks like a whole solution.",
    "Meer dan één van de bestanden lijkt een volledige oplossing.",
)
FROM_ARCHIVE = Phrase("`{name}` was graded.", "`{name}` is beoordeeld.")
FROM_NOTEBOOK = Phrase(
    "The code cells of the notebook were graded as one file, without Jupyter's own commands.",
    "De codecellen van het notebook zijn als één bestand beoordeeld, zonder Jupyter-commando's.",
)
NO_PYTHON = Phrase(
    "There is no Python file, only: {names}.", "Er is geen Python-bestand, alleen: {names}."
)
NO_FILES = Phrase("No file was handed in.", "Er is geen bestand ingediend.")
NOT_TEXT = Phrase(
    "`{name}` is not a text file. Save it as plain text from an editor.",
    "`{name}` is geen tekstbestand. Sla het in een editor op als gewone tekst.",
)
BAD_NOTEBOOK = Phrase(
    "`{name}` is not a readable Jupyter notebook.", "`{name}` is geen leesbaar Jupyter-notebook."
)


class _Candidate(NamedTuple):
    item: Item
    text: str


def choose(handed_in: list[Item], exercise: Exercise) -> Submission:
    """Raises Refusal if there is nothing to grade."""
    files = [item for item in archives.unpacked(handed_in) if item.path[-1]]
    candidates, refusals = _candidates(files, exercise)
    best = max(candidates, key=partial(_merit, exercise, candidates), default=None)
    if refusals and (best is None or not is_solution(best.text, exercise)):
        raise Refusal(refusals[0])
    if best is None:
        raise Refusal(NO_PYTHON(names=_listed(files)) if files else NO_FILES())
    beside = {
        "/".join(each.item.path[len(best.item.path) - 1 :]): each
        for each in sorted(candidates, key=lambda each: each.item.order)
        if each.item.path[: len(best.item.path) - 1] == best.item.path[:-1]
    }

    def find(file: str) -> str | None:
        if file.endswith("/"):
            return "" if any(name.startswith(file) for name in beside) else None
        return beside[file].text if file in beside else None

    submission = with_helpers(Source(file=best.item.path[-1], text=best.text), find, exercise)
    used = [best, *(beside.get(helper.file) for helper in submission.helpers)]
    unused = [each for each in candidates if each not in used]
    others = [each.item for each in unused]
    notes = [FROM_NOTEBOOK()] * (best.item.suffix == ".ipynb") + refusals[:3]
    if _has_rival(best, unused, exercise):
        notes.insert(0, RIVALS())
    if others or submission.helpers or best.item not in handed_in:
        phrase = CHOSEN if others else FROM_ARCHIVE
        notes.insert(0, phrase(name=best.item.name, others=_listed(others)))
    return replace(submission, notes=tuple(notes), location=best.item.name)


def _has_rival(best: _Candidate, others: list[_Candidate], exercise: Exercise) -> bool:
    written = written_functions(best.text, exercise) if others else set()
    texts = (each.text for each in others if each.text != best.text)
    return bool(written) and any(written <= written_functions(text, exercise) for text in texts)


def code_in(item: Item) -> str | None:
    """None if this is no kind of file that holds Python. Raises Refusal."""
    if item.suffix == ".ipynb":
        try:
            text = notebook.code_of(decode_text(item.content(MAX_NOTEBOOK)))
        except ValueError:
            raise Refusal(BAD_NOTEBOOK(name=item.name)) from None
        as_file = item._replace(read=lambda _: text.encode("utf-8", "replace"))
        return as_file.content(MAX_BYTES).decode()
    if item.suffix in (".py", ".pyw") or item.path[-1].lower().endswith(".py.txt"):
        try:
            return decode_text(item.content(MAX_BYTES))
        except ValueError:
            raise Refusal(NOT_TEXT(name=item.name)) from None
    # Any other file is code only if it looks it. Reading also brings out why an item is refused.
    data = item.read(MAX_BYTES + 1 if item.suffix in ("", ".txt") else 0)
    try:
        text = decode_text(data) if len(data) <= MAX_BYTES else ""
    except ValueError:
        return None
    return text if re.search(r"(?m)^(def \w+\(|.*\b(print|input)\()", text) else None


def text_of(item: Item) -> str:
    """As `code_in`, for when a file that can't be read simply holds no code."""
    try:
        return code_in(item) or ""
    except Refusal:
        return ""


def is_solution(text: str, exercise: Exercise) -> bool:
    return bool(_defined(text, exercise) if exercise.functions else text.strip())


def _candidates(files: list[Item], exercise: Exercise) -> tuple[list[_Candidate], list[Sentence]]:
    candidates, refusals = [], []
    for item in sorted(files, key=lambda f: (not _is_named_after(f, exercise), len(f.path))):
        try:
            if (text := code_in(item)) is not None:
                candidates.append(_Candidate(item, text))
        except Refusal as refusal:
            refusals.append(refusal.reason)
        if len(candidates) == _MOST_CANDIDATES:
            break
    return candidates, refusals


def _merit(
    exercise: Exercise, rivals: list[_Candidate], candidate: _Candidate
) -> tuple[object, ...]:
    if len(rivals) == 1:
        return ()
    item = candidate.item
    written = written_functions(candidate.text, exercise)
    modules = re.findall(r"(?m)^from +(\w+) +import", candidate.text)
    paths = [(*item.path[:-1], f"{module}.py") for module in modules]
    helpers = [each for each in rivals if each.item.path in paths]
    is_spare = re.search(
        r"(?i)(?<![a-z])(tests?|oud|old|kopie|copy|backup|draft|klad|starter)(?![a-z])", item.name
    )
    return (
        len(written.union(*(written_functions(each.text, exercise) for each in helpers))),
        len(written),
        len(_defined(candidate.text, exercise)),
        item.order,
        not is_spare,
        _is_named_after(item, exercise),
        item.suffix == ".py",
        -len(item.path),
        # Of `mine.py`, `mine (1).py` and `mine_v2.py`, the highest number is the latest.
        [int(number) for number in re.findall(r"\d{1,12}", item.stem)],
        len(candidate.text),
    )


def written_functions(text: str, exercise: Exercise) -> set[str]:
    """Next to the solution there is often the untouched starter, with all the same names."""
    defined = _defined(text, exercise)
    statements = syntax.statements(text) if defined else []
    functions = [node for node in statements if isinstance(node, ast.FunctionDef)]
    return defined - {node.name for node in functions if syntax.is_empty(node)}


def _defined(text: str, exercise: Exercise) -> set[str]:
    names = syntax.defined_names(text)
    return {min(found) for each in exercise.functions if (found := names & set(each.spellings))}


def _is_named_after(item: Item, exercise: Exercise) -> bool:
    return squashed(exercise.name) in squashed(item.name)


def _listed(files: list[Item]) -> str:
    return ", ".join(abridge(each.name, 80) for each in files[:6]) + ", …" * (len(files) > 6)
