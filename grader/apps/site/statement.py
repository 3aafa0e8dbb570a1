"""A statement's Markdown as HTML, with highlighted code, and with formulas as MathML."""

from typing import Any

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.report.listing import highlight

_MATHML = (
    "math mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace msqrt "
    "mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"
)
_MATHML_ATTRIBUTES = (
    "accent columnalign display displaystyle fence form linethickness mathvariant maxsize minsize "
    "scriptlevel stretchy width"
)


def render_statement(markdown: str) -> Markup:
    """HTML in it is kept as far as it is harmless, as on GitHub."""
    parser = MarkdownIt("commonmark", {"highlight": _code}).enable(["table", "strikethrough"])
    # A `$` next to a space or a digit is a price, not a formula.
    parser.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    parser.use(anchors_plugin, max_level=6)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _formula)
    tokens = _below_the_title(parser.parse(markdown))
    for token in tokens:
        if (token.type, token.info.strip()) == ("fence", "math"):
            token.type = "math_block"
    return Markup(_harmless(parser.renderer.render(tokens, parser.options, {})))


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


def _code(text: str, language: str, attributes: str) -> str:
    """The highlighted HTML, or nothing for code that stays plain."""
    text = text.removesuffix("\n")
    if text.startswith(">>>"):
        return "\n".join(map(_at_a_prompt, text.split("\n")))
    return _python(text) if language.lower() in ("python", "python3", "py") else ""


def _python(text: str) -> str:
    """A report cuts a very long line short; a statement shows it whole, and plain."""
    lines = zip(text.split("\n"), highlight(text), strict=True)
    return "\n".join(html if not html.endswith("…") else escape(line) for line, html in lines)


def _at_a_prompt(line: str) -> str:
    if line.startswith((">>> ", "... ")):
        return f'<span class="prompt">{escape(line[:4])}</span>{_python(line[4:])}'
    return escape(line)


def _formula(renderer: object, tokens: list[Token], index: int, *context: Any) -> str:
    token = tokens[index]
    display = "block" if token.type == "math_block" else "inline"
    try:
        return convert(token.content.strip().replace("{aligned}", "{align*}"), display=display)
    except Exception:  # the library's errors have no common base
        return f"<code>{escape(token.content)}</code>"


def _apart_from_the_page(tag: str, attribute: str, value: str) -> str:
    """A heading called "Feedback" must not take the id of the page's own feedback."""
    if attribute == "id":
        return f"statement-{value}"
    return f"#statement-{value[1:]}" if attribute == "href" and value.startswith("#") else value


def _harmless(html: str) -> str:
    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | set(_MATHML.split()),
        attributes={
            **nh3.ALLOWED_ATTRIBUTES,
            **{f"h{level}": {"id"} for level in range(2, 7)},
            **{cell: {"colspan", "rowspan", "style"} for cell in ("td", "th")},
            **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
        },
        attribute_filter=_apart_from_the_page,
        filter_style_properties={"text-align"},
        allowed_classes={"span": {"prompt", *"bcfkns"}},
    )
