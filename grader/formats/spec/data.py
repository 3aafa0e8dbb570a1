"""Turn a YAML node into the Python value that a teacher means by it."""

import re
from types import MappingProxyType

from grader.core.spelling import suggest
from grader.formats.yaml_nodes import MAX_DEPTH, Node
from grader.values.literal import parse_literal

NONE = ("", "~", "null", "Null", "NULL", "None")
_TRUE, _FALSE = ("True", "true", "TRUE"), ("False", "false", "FALSE")
_INTEGER = re.compile(r"[-+]?[0-9]+(_[0-9]+)*")
_FLOAT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_STANDARD = "tag:yaml.org,2002:"
_TABLES = ("!array", "!series", "!frame")
_EXAMPLES = MappingProxyType(
    {"!fraction": "1/3", "!decimal": "0.10", "!date": "2027-01-31", "!datetime": "2027-01-31 09:30"}
)


def read_data(node: Node) -> object:
    if node.tag == "!py":
        return _python(node)
    if node.tag in _TABLES:
        from grader.formats.spec.tables import read_table

        return read_table(node, read_data(_with_nan(node._replace(tag=None))))
    if node.tag in _EXAMPLES:
        return _of_a_library(node)
    if node.tag == _STANDARD + "set" and node.kind == "mapping":
        return {_key(key) for key, _ in node.children}
    if node.tag == _STANDARD + "str" and node.kind == "scalar":
        return node.text
    if node.tag is not None:
        tag = node.tag.replace(_STANDARD, "!!")
        advice = suggest(tag.lower(), (*_TABLES, *_EXAMPLES))
        advice = advice or 'write a Python literal as !py "...", text in quotes'
        raise node.error(f"unknown tag {tag}; {advice}")
    if node.kind == "list":
        return [read_data(item) for item in node.children]
    if node.kind == "mapping":
        return _mapping(node)
    return _bare(node) if node.is_bare else node.text


def _python(node: Node) -> object:
    if node.kind != "scalar":
        raise node.error('the literal after !py needs quotes, as in !py "{1, 2}"')
    try:
        value = parse_literal(node.text, libraries=True)
    except ValueError as error:
        raise node.error(f"!py needs a Python literal such as (1, 'a'): {error}") from None
    if _depth(value) > MAX_DEPTH:
        raise node.error(f"nested deeper than the limit of {MAX_DEPTH} levels")
    return value


def _with_nan(node: Node) -> Node:
    """In a table, `nan` is what pandas shows, and not a word."""
    if node.is_bare and node.text in ("nan", "NaN"):
        return node._replace(content=".nan")
    if node.kind == "mapping":
        return node._replace(content=[(key, _with_nan(value)) for key, value in node.children])
    return node._replace(content=list(map(_with_nan, node.children))) if node.children else node


def _of_a_library(node: Node) -> object:
    """On a list, the tag holds for each item."""
    from grader.values.library_literal import from_text

    if node.kind == "list":
        return [read_data(each._replace(tag=each.tag or node.tag)) for each in node.children]
    if node.kind == "scalar" and node.text in (*NONE[1:], ".nan"):
        return None
    try:
        return from_text(str(node.tag)[1:], node.text)
    except ValueError:
        raise node.error(f"write this as in {node.tag} {_EXAMPLES[str(node.tag)]}") from None


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset):
        return 1 + max(map(_depth, value), default=0)
    return 0


def _bare(node: Node) -> object:
    text = node.text
    if text in NONE + _TRUE + _FALSE:
        return None if text in NONE else text in _TRUE
    if _INTEGER.fullmatch(text):
        return _integer(node)
    if _FLOAT.fullmatch(text):
        return float(text)
    if re.fullmatch(r"[-+]?\.(inf|nan)", text.lower()):
        return float(text.replace(".", ""))
    if re.fullmatch(r"[-+]?0(x[0-9a-fA-F]+|o[0-7]+)", text):
        return int(text, 0)
    if re.match(r"\(|(frozen)?set\(", text) or text.count(")") > text.count("("):
        cause = f"YAML reads {text[:40]} as text"
        remedy = 'for a tuple or set write the whole value as !py "..."'
        raise node.error(f"{cause}; {remedy}, and for text put it in quotes")
    if text[0] in "“‘„":
        raise node.error('these are curly quotes; use straight ones: "..."')
    return bare_text(node)


def bare_text(node: Node) -> str:
    """A scalar as it was typed, unless YAML has quietly dropped the end of it."""
    if node.is_bare and re.match(r" #[^\s#]", node.rest_of_line):
        raise node.error("YAML takes ` #` for the start of a comment; put the text in quotes")
    return node.text


def _integer(node: Node) -> int:
    if re.match(r"[-+]?0[0-9]", node.text):
        raise node.error(f"{node.text} is ambiguous; put text in quotes, or drop the leading zero")
    try:
        return int(node.text)
    except ValueError:
        raise node.error("more digits than Python reads; write it as 0x...") from None


def _mapping(node: Node) -> dict[object, object]:
    result = {}
    for key, value in node.children:
        if value.is_blank and key.is_bare and ":" in key.text:
            raise key.error(f"{key.text} needs a space after its colon")
        if value.is_blank and not key.rest_of_line.lstrip().startswith(":"):
            remedy = "write the whole value as !py \"{'a', 'b'}\""
            raise key.error(f"YAML reads {{a, b}} as a mapping, not as a set; {remedy}")
        name = _key(key)
        if name in result:
            raise key.error(f"duplicate key {name!r}; remove one of the two")
        result[name] = read_data(value)
    return result


def _key(node: Node) -> object:
    key = read_data(node)
    try:
        hash(key)
    except TypeError:
        raise node.error('this can\'t be a key; for a tuple write !py "(1, 2)"') from None
    return key
