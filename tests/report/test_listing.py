import html
import re

from hypothesis import given
from hypothesis import strategies as st

from grader.report.listing import highlight

PIECES = ["'", '"', "'''", '"""', "\\", "\n", "#", "f", "def", " ", "1", ".", "<b>", "&", "é", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_highlighting_loses_nothing_however_broken_the_code(text):
    lines = [re.sub(r'<span class="\w">|</span>', "", line) for line in highlight(text)]
    assert "<" not in "".join(lines)
    assert html.unescape("\n".join(lines)) == text


def test_each_kind_of_token_gets_its_class():
    code = "def add(x1):  # it's\n    return len(x1.max) + 2.5, r'#', '''a\nif'''"
    marked = re.findall(r'<span class="(\w)">(.*?)</span>', "\n".join(highlight(code)))
    assert [(kind, html.unescape(text)) for kind, text in marked] == [
        *(("k", "def"), ("f", "add"), ("c", "# it's"), ("k", "return"), ("b", "len")),
        *(("n", "2.5"), ("s", "r'#'"), ("s", "'''a"), ("s", "if'''")),
    ]
