"""Markdown as HTML that can do no harm, with highlighted code, and with formulas as MathML."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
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
_LONGEST_FORMULA = 2000


def parser() -> MarkdownIt:
    made = MarkdownIt("commonmark", {"highlight": _code}).enable(["table", "strikethrough"])
    # A `$` next to a space or a digit is a price, not a formula.
    made.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    for kind in ("math_inline", "math_inline_double", "math_block"):
        made.add_render_rule(kind, _formula)
    return made


def as_html(
    tokens: list[Token],
    using: MarkdownIt,
    without: frozenset[str] = frozenset(),
    attribute_filter: Callable[[str, str, str], str | None] | None = None,
) -> Markup:
    """HTML in it is kept as far as it is harmless, as on GitHub, and `without` these tags."""
    for token in tokens:
        if (token.type, token.info.strip()) == ("fence", "math"):
            token.type = "math_block"
    html = nh3.clean(
        using.renderer.render(tokens, using.options, {}),
        tags=(nh3.ALLOWED_TAGS | set(_MATHML.split())) - without,
        attributes={
            **nh3.ALLOWED_ATTRIBUTES,
            **{f"h{level}": {"id"} for level in range(2, 7)},
            **{cell: {"colspan", "rowspan", "style"} for cell in ("td", "th")},
            **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML.split()},
        },
        attribute_filter=attribute_filter,
        filter_style_properties={"text-align"},
        allowed_classes={"span": {"prompt", *"bcfkns"}, "p": {"heading"}},
    )
    return Markup(html)


@lru_cache(maxsize=1000)  # a class has the same cells over and over
def render_cell(text: str) -> Markup:
    """It must not pass for a part of the report, nor fetch anything."""
    tokens = _shared_parser().parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "p"
            token.attrs = {"class": "heading"} if token.nesting > 0 else {}
        for image in (each for each in token.children or () if each.type == "image"):
            image.type, image.content = "text", f"[{image.content or '…'}]"
    without = {"article", "aside", "footer", "header", "img", "nav", *(f"h{n}" for n in "123456")}
    return as_html(tokens, _shared_parser(), frozenset(without))


@cache
def _shared_parser() -> MarkdownIt:
    return parser()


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
    from latex2mathml.converter import convert

    if len(token.content) > _LONGEST_FORMULA:
        return f"<code>{escape(token.content)}</code>"
    try:
        return convert(token.content.strip().replace("{aligned}", "{align*}"), display=display)
    except Exception:  # the library's errors have no common base
        return f"<code>{escape(token.content)}</code>"
