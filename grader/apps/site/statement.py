"""A statement's Markdown as a part of the exercise's page."""

from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.anchors import anchors_plugin

from grader.report import markdown


def render_statement(text: str) -> Markup:
    parser = markdown.parser().use(anchors_plugin, max_level=6)
    tokens = _below_the_title(parser.parse(text))
    return markdown.as_html(tokens, parser, attribute_filter=_apart_from_the_page)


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
    if attribute == "id":
        return f"statement-{value}"
    return f"#statement-{value[1:]}" if attribute == "href" and value.startswith("#") else value
