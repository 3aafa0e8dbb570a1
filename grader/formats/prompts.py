"""Split what was pasted from a Python prompt into its examples, with doctest's own parser."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

# Put in where doctest would change or refuse what a spec may hold; from Unicode's private use area.
_TAB, _GUARD = "\U000f0000", "\U000f0001"


class Prompt(NamedTuple):
    line: int  # from 0
    source: str
    below: str  # all that stands between it and the next prompt, blank lines too


def prompts(text: str) -> Iterator[Prompt]:
    """Those at the left margin that hold more than a comment."""
    import doctest

    text = re.sub(r"(?m)^>>>(?=[^ \n])", ">>> ", text).replace("\t", _TAB)
    # The caller reads the directives, and an indented prompt is output.
    text = re.sub(r"(?m)(?<=doctest)(?=:)|^(?= +(>>>|\.\.\.)|\.\.\.[^ \n])", _GUARD, text)
    for example, after in pairwise(doctest.DocTestParser().parse(text)):
        if isinstance(example, doctest.Example):
            parts = example.source, f"{example.want}{after}"
            source, below = (each.replace(_TAB, "\t").replace(_GUARD, "") for each in parts)
            if re.search(r"(?m)^\s*[^#\s]", source):
                yield Prompt(example.lineno, source.strip(), below)
