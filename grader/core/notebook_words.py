"""Have a sentence about a file speak of a notebook: "in cell 4, line 2" for "on line 31".

So a hint is written once. It names a line as `line {field}`, or in Dutch as `regel {field}`.
"""

import re
from functools import cache
from types import MappingProxyType

from grader.core.phrase import Phrase, Sentence
from grader.core.submission import Source

_LINE = re.compile(r"\b(?:([Oo]n|[Oo]p) )?([Ll]ine|[Rr]egel) \{(\w+)\}")
_CELL = MappingProxyType({"line": "cell", "Line": "Cell", "regel": "cel", "Regel": "Cel"})
_FILE = re.compile(r"\b([Yy]our) file\b(?!s)|\b([Jj]e) bestand\b")


def for_notebook(sentence: Sentence, notebook: Source | None) -> Sentence:
    """With None, its lines are those of another file, and stay as they are."""
    fields = {
        name: for_notebook(each, notebook) if isinstance(each, Sentence) else each
        for name, each in sentence.fields.items()
    }
    names = {found[3] for found in _LINE.finditer(sentence.phrase.en)}
    lines = {
        name: each for name in names if isinstance(each := fields[name], str) and each.isdigit()
    }
    places = {name: notebook and notebook.in_cell(int(line)) for name, line in lines.items()}
    for name, place in places.items():
        fields |= {f"{name}_cell": str(place[0]), name: str(place[1])} if place else {}
    placed = frozenset(name for name, place in places.items() if place)
    return Sentence(phrase=_reworded(sentence.phrase, placed), fields=fields)


@cache
def _reworded(phrase: Phrase, placed: frozenset[str]) -> Phrase:
    def with_cell(found: re.Match[str]) -> str:
        preposition, word, name = found.groups()
        if name not in placed:
            return found[0]
        lead = "" if not preposition else "In " if preposition.istitle() else "in "
        return f"{lead}{_CELL[word]} {{{name}_cell}}, {word.lower()} {{{name}}}"

    texts = (_LINE.sub(with_cell, each) for each in (phrase.en, phrase.nl))
    return Phrase(*(_FILE.sub(r"\1\2 notebook", each) for each in texts))
