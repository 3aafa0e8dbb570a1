"""A statement's Markdown as a part of the exercise's page."""

import re
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.anchors import anchors_plugin

from grader.report import markdown

_OTHER_STATEMENT = r"(?i)(\.\./[^/]+/)readme(\.\w\w)?\.md"


class Statement(NamedTuple):
    title: str  # its first heading, if it starts with one
    html: Markup  # the rest


def render_statement(text: str) -> Statement:
    parser = markdown.parser().use(anchors_plugin, max_level=6)
    tokens = parser.parse(text)
    words = tokens[1].children or () if tokens and tokens[0].tag == "h1" else ()
    html = markdown.as_html(_below_the_title(tokens), parser, attribute_filter=_apart_from_the_page)
    return Statement("".join(each.content for each in words), html)


def _below_the_title(tokens: list[Token]) -> list[Token]:
    """The page has the title already. A screen reader needs headings that skip no level."""
    tokens = tokens[3:] if tokens and tokens[0].tag == "h1" else tokens
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(len(above) + 1, 6)}"
    return tokens


def _apart_from_the_page(tag: str, attribute: str, value: str) -> str:
    """A heading called "Feedback" must not take the id of the page's own feedback."""
    if attribute == "href" and (other := re.fullmatch(_OTHER_STATEMENT, value)):
        return other[1]  # its page, and not its Markdown
    if attribute == "id":
        return f"statement-{value}"
    return f"#statement-{value[1:]}" if attribute == "href" and value.startswith("#") else value
