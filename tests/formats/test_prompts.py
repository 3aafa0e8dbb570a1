"""Examples pasted from a Python prompt."""

from hypothesis import given
from hypothesis import strategies as st

from grader.formats.prompts import prompts

SOURCES = ["f(1)", "x = '\t'", "f()  # doctest: +UNKNOWN", "if x:\n    f()", "[1,\n2]"]
BELOW = ["1", "", "\t", "a\tb", "  >>> 1", "...more", "  ... 2", "<BLANKLINE>", "# doctest: x"]
EXAMPLES = st.tuples(
    st.sampled_from([">>> ", ">>>"]), st.sampled_from(SOURCES), st.lists(st.sampled_from(BELOW))
)


@given(st.lists(EXAMPLES, max_size=4))
def test_each_example_comes_back_as_it_was_typed(examples):
    text, expected = "", []
    for prompt, source, lines in examples:
        below = "".join(f"{line}\n" for line in lines)
        expected.append((text.count("\n"), source, below))
        text += prompt + source.replace("\n", "\n... ") + "\n" + below
    assert list(prompts(text)) == expected
