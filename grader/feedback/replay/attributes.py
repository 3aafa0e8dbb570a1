"""Read the attributes back from the text of an object, such as `<Stack items=[1], size=1>`."""

import re

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|, |.""", re.DOTALL)
_MANGLING = re.compile(r"^_[^\W_]+(?=__)")  # Python keeps `self.__size` as `_Stack__size`


def changed_attributes(name: str, before: str, after: str) -> dict[str, str]:
    """By their code, as `self.size`. Empty if that can't be told, as where a text is cut short."""
    old, new = _attributes(before), _attributes(after)
    if not new or "…" in before + after or not old.keys() <= new.keys():
        return {}
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    return {f"{name}.{_MANGLING.sub('', key)}": value for key, value in changed.items()}


def _attributes(text: str) -> dict[str, str]:
    if not (whole := re.fullmatch(r"<\w+ (\w+=.*)>", text, re.DOTALL)):
        return {}
    pairs, depth = [""], 0
    for token in _TOKEN.findall(whole[1]):
        depth += (token in ("(", "[", "{", "<")) - (token in (")", "]", "}", ">"))
        if token == ", " and not depth:
            pairs.append("")
        else:
            pairs[-1] += token
    found = {key: value for key, _, value in (each.partition("=") for each in pairs)}
    return found if not depth and all(map(str.isidentifier, found)) else {}
