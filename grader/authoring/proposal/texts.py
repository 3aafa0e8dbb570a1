"""A strategy for a text: a name, a sentence, or letters that matter to the function."""

from collections.abc import Iterator, Sequence

from grader.authoring.proposal.values import Values, sampled

_NAMES = ("Ada", "Bo", "Cy", "Dee")
_LETTERS = "ABCD"
_WORDS = ("a", "be", "sea", "sun", "tree", "apple")
_CHANGING_CASE = frozenset({"lower", "upper", "casefold"})
_MINDING_CASE = _CHANGING_CASE | {"isupper", "islower", "capitalize", "title", "swapcase"}
_MINDING_SIGNS = frozenset(
    "isalpha isalnum isdigit isdecimal isnumeric isupper islower findall sub match fullmatch "  # noqa: SIM905
    "search translate".split()
)
_MOST_WORDS = 8


class Texts:
    def __init__(self, values: Values) -> None:
        self._values, self._constants = values, values.constants

    def strategy(self) -> str:
        shown = [each for each in self._values.examples if type(each) is str]
        known = [each for each in self._constants.compared if type(each) is str]
        for choices in self._values.promises.choices:
            is_meant = shown and {*shown} <= {*choices}
            if is_meant and not self._constants.names & _CHANGING_CASE:
                return sampled({*choices})[0]
        if self._constants.names & _CHANGING_CASE:  # so a solution may mind only some capitals
            known += map(str.swapcase, known[:])
        if not self._values.is_taken_apart:
            alike = {*shown}.union(*(n for n in self._values.vocabularies if n & {*shown}))
            return sampled({*known, *alike, *self._more_like(alike, known)})[0]
        listed = {*shown, *(each for each in known if each[1:])}
        words = [each for each in known if each != self._constants.separator]
        if self._constants.separator and all(each[1:] and each.isalnum() for each in words):
            return " | ".join([self._sentences(shown, words), *sampled(set(shown))])
        listed |= {*self._few_texts()} if self._values.may_be_a_key and not shown else set()
        parts = [*self._free_texts(shown, known), *sampled(listed)]
        if self._constants.names & _MINDING_SIGNS:  # it checks a form, which chance seldom meets
            near = {each for text in sorted(shown)[:2] for each in _near(text)}
            has_capitals = self._constants.names & _MINDING_CASE or not "".join(shown).islower()
            parts += sampled({each for each in near if has_capitals or each == each.lower()})
        return " | ".join(parts)

    def _more_like(self, shown: set[str], known: list[str]) -> Sequence[str]:
        """None beside signs such as `#` and `.`, which are all that there are."""
        if shown and shown <= {*_LETTERS} and not known:
            return _LETTERS
        are_signs = shown and all(len(each) <= 1 for each in shown) and len({*known, *shown}) > 1
        return () if are_signs else self._few_texts()[len(shown) :]

    def _few_texts(self) -> Sequence[str]:
        """The same for each parameter, so that a key of one is found in another."""
        if self._constants.separator:
            return self._words()
        shown = "".join(each for each in self._values.examples if type(each) is str)
        is_lower = shown.islower() and self._constants.names.isdisjoint(_MINDING_CASE)
        return [each.lower() for each in _NAMES] if is_lower else _NAMES

    def _words(self) -> list[str]:
        further = ["Sea", "BE"] if self._constants.names & _MINDING_CASE else []
        further += ["tree.", "12"] if self._constants.names & {*_MINDING_SIGNS, "strip"} else []
        return [*_WORDS, *further]

    def _sentences(self, shown: list[str], known: Sequence[str] = ()) -> str:
        separator = self._constants.separator
        rows = [each.split(separator.strip() or None) for each in shown]
        own = sorted({word.strip() for row in rows for word in row})[:_MOST_WORDS]
        words = list(dict.fromkeys((*own, *known[:_MOST_WORDS], *self._words())))
        if self._constants.names & {"int", "float"}:
            words = own or ["0", "1", "7", "12"]
        fields = self._constants.fields
        sizes = f"min_size={fields}, max_size={fields}" if fields else self._values.sizes()
        return f"st.lists(st.sampled_from({words}), {sizes}).map({separator!r}.join)"

    def _free_texts(self, shown: list[str], known: list[str]) -> Iterator[str]:
        letters, names = self._letters(shown, known), self._constants.names
        least = "min_size=1, " if self._values.promises.is_never_empty else ""
        yield f"st.text({letters!r}, {least}max_size={min(max([6, *map(len, shown)]), 20)})"
        for length in self._constants.lengths[:2]:
            yield f"st.text({letters!r}, min_size={length - 1}, max_size={length + 1})"
        if special := "".join(sorted({*"".join(known)}))[:64].strip():
            yield f"st.text({special!r}, {least}max_size=6)"
        if not names.isdisjoint(("isdigit", "isdecimal", "isnumeric", "int")):
            yield "st.text('0123456789', min_size=1, max_size=10)"
        if "splitlines" in names:
            line = f"st.text({special + '.' if special else letters!r}, min_size=n, max_size=n)"
            lines = f"st.lists({line}, min_size=1, max_size=4)"
            yield f"st.integers(1, 4).flatmap(lambda n: {lines}).map('\\n'.join)"
        if self._constants.separator:
            yield self._sentences(shown)

    def _letters(self, shown: list[str], known: list[str]) -> str:
        names, letters = self._constants.names, {*"".join(shown)}
        if not shown:
            letters = {*"abe "} if "ord" in names else {*"abeAE "}
        if "ord" in names and any(map(str.islower, letters)):
            letters |= {"z"}
        if names & _MINDING_CASE:
            letters |= {*"".join(sorted(letters)[-2:]).swapcase()}
        if names & _MINDING_SIGNS or (not shown and any(each[1:] for each in known)):
            letters |= {*"1."}
        return "".join(sorted(letters))[:40] or "abe"

    def rows(self) -> str:
        """For a map: texts of one length, with the signs that the examples and the code have."""
        known = (n for n in self._constants.compared if type(n) is str and len(n) == 1)
        others = (each for each in known if not each.isalpha())  # a letter may be a move
        signs = "".join(sorted({*"".join(self._values.examples), *others}))
        row = f"st.text({signs!r}, min_size=n, max_size=n)"
        return f"st.integers(1, 5).flatmap(lambda n: st.lists({row}, min_size=1, max_size=5))"

    def characters(self) -> str:
        found = (n for n in (*self._values.examples, *self._constants.compared) if type(n) is str)
        return f"st.sampled_from({''.join(sorted({*''.join(found), *'abE'}))[:40]!r})"


def _near(text: str) -> Iterator[str]:
    """With one character left out, doubled, in the other case, or like its neighbour."""
    for at, letter in enumerate(text[:20]):
        others = ("", 2 * letter, letter.swapcase(), text[at - 1])
        yield from (text[:at] + each + text[at + 1 :] for each in others)
