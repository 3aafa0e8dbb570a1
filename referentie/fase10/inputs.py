"""Arguments on which the statement settles the answer. It lists what is left open."""

import re
from string import ascii_uppercase

from hypothesis import strategies as st

value = st.integers(1, 12)
colour = st.sampled_from(["Blauw", "Rood", "Groen", "Geel"])
card = st.tuples(value, colour)
# Never True or 5.0 for a value.
odd_value = st.sampled_from([0, 13, -1, 5.5, "5", None])
odd_colour = st.sampled_from(["Oranje", "blauw", "Blau", "Rood ", "", 1, None, ["Rood"]])
non_card = st.one_of(
    st.tuples(odd_value, colour),
    st.tuples(value, odd_colour),
    st.tuples(colour, value),
    st.tuples(value),
    st.tuples(value, colour, colour),
    card.map(list),
    st.sampled_from([(), 5, "5R", None]),
)

same_value = st.integers(1, 9).map("{}A".format)
same_colour = st.integers(1, 9).map("{}K".format)
run = (st.integers(2, 5) | st.integers(2, 26)).map(lambda length: ascii_uppercase[:length])
structure = same_value | same_colour | run
# Never 'A' alone, or a number with a zero in front.
near_miss = st.text("0139AKBCDa. ", max_size=4) | run.map(lambda text: text[1:] + "Z")
text = (structure | near_miss).filter(lambda text: text != "A" and not re.match(r"0\d", text))


def needed(text):
    """How many cards a text asks for, if read kindly."""
    return int(text[0]) if text[:1].isdigit() else len(text)


@st.composite
def alike(draw, count):
    """Cards that share a value or a colour, or form a run, give or take one."""
    start, shared, cards = draw(value), draw(colour), []
    step, is_one_colour = draw(st.integers(0, 1)), draw(st.booleans())
    for index in range(count):
        cards.append(
            ((start + step * index - 1) % 12 + 1, shared if is_one_colour else draw(colour))
        )
    if cards and draw(st.booleans()):
        cards[draw(st.integers(0, count - 1))] = draw(card)
    return draw(st.permutations(cards))


@st.composite
def cards_and_structure(draw, likely):
    """Never more cards than the structure needs."""
    drawn = draw(likely | text)
    return draw(alike(max(min(needed(drawn), 12) - draw(st.integers(0, 1)), 0))), drawn


@st.composite
def possible_cards(draw, sizes):
    cards = draw(st.lists(card, min_size=(size := draw(sizes)), max_size=size))
    if cards and draw(st.booleans()):
        cards[draw(st.integers(0, size - 1))] = draw(non_card)
    return cards


@st.composite
def hand_and_structure(draw):
    drawn = draw(structure)
    fitting = draw(alike(min(needed(drawn), 10)))
    rest = draw(possible_cards(st.just(10 - len(fitting)) | st.integers(0, 11 - len(fitting))))
    return draw(st.permutations(fitting + rest)), drawn


CALLS = {
    "iskaart": st.tuples(card | non_card),
    "iskaarten": st.tuples(possible_cards(st.integers(1, 12))),
    "ishand": st.tuples(possible_cards(st.integers(9, 11) | st.integers(0, 12))),
    "is_structuur1": st.tuples(text),
    "is_structuur2": st.tuples(text),
    "is_structuur3": st.tuples(text),
    "is_structuur": st.tuples(text),
    "volgt_structuur1": cards_and_structure(same_value),
    "volgt_structuur2": cards_and_structure(same_colour),
    "sorteer_op_getalwaarde": st.tuples(st.lists(card, max_size=10)),
    "volgt_structuur3": cards_and_structure(run),
    "volgt_structuur": cards_and_structure(structure),
    "structuur2aantal": st.tuples(structure),
    "afleggen": hand_and_structure(),
}
