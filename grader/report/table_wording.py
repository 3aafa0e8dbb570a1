"""The words for how tables and figures differ."""

from types import MappingProxyType

from grader.core.phrase import Phrase

MISSING_COLUMNS = Phrase("Missing: the column `{names}`.", "De kolom `{names}` ontbreekt.")
IN_THE_INDEX = Phrase(
    "`{names}` is the index of your table, and must be a column.",
    "`{names}` is de index van je tabel, en moet een kolom zijn.",
)
EXTRA_COLUMNS = Phrase(
    "The column `{names}` should not be there.", "De kolom `{names}` hoort er niet te staan."
)
ROWS = Phrase(
    "The number of rows must be {expected}, and is {actual}.",
    "Het aantal rijen moet {expected} zijn, en is {actual}.",
)
SHAPE = Phrase(
    "The shape must be `{expected}`, and is `{actual}`.",
    "De vorm (`shape`) moet `{expected}` zijn, en is `{actual}`.",
)
COLUMN_ORDER = Phrase(
    "The columns are all there, but their order must be `{names}`.",
    "Alle kolommen zijn er, maar de volgorde moet `{names}` zijn.",
)
ROW_ORDER = Phrase(
    "The right rows are there, in another order.",
    "De juiste rijen zijn er, in een andere volgorde.",
)
ITEM_ORDER = Phrase(
    "The right values are there, in another order.",
    "De juiste waarden zijn er, in een andere volgorde.",
)
KIND = Phrase(
    "Expected a value of type `{expected}`, got one of type `{actual}`.",
    "Een waarde van type `{expected}` verwacht, een van type `{actual}` gekregen.",
)
IN_CELL = Phrase("row `{row}`, column `{column}`", "rij `{row}`, kolom `{column}`")
IN_ROW = Phrase("row `{row}`", "rij `{row}`")
IN_INDEX = Phrase("the index, at position {row}", "de index, op positie {row}")
WRONG_CELLS = Phrase("Values that differ: {count}.", "Waarden die verschillen: {count}.")
ANY_ORDER = Phrase(
    "The order of the rows is free, so these are the ones without a match.",
    "De volgorde van de rijen is vrij, dus dit zijn de rijen zonder tegenhanger.",
)

NOTHING_DRAWN = Phrase("Your code drew no figure.", "Je code tekende geen figuur.")
NO_SUCH_PLOT = Phrase(
    "None of your plots is of the kind `{kind}`.", "Geen van je grafieken is van de soort `{kind}`."
)
OF_A_PLOT = MappingProxyType(
    {
        "other-kind": Phrase(
            "Your plot of the kind `{actual}` comes close, but this test asks for another kind. Of "
            "that kind, the closest differs as follows.",
            "Je grafiek van de soort `{actual}` komt in de buurt, maar deze test vraagt een andere "
            "soort. Van die soort wijkt de meest gelijkende als volgt af.",
        ),
        "swapped": Phrase("The x and the y are swapped.", "De x en de y zijn verwisseld."),
        "bent": Phrase(
            "This test asks for a straight line, and the plot has none.",
            "Deze test vraagt een rechte lijn, en de grafiek heeft er geen.",
        ),
        "counted": Phrase(
            "The bins are free, but they do not count the {expected} values that are asked.",
            "De klassen zijn vrij, maar ze tellen niet de {expected} waarden die gevraagd zijn.",
        ),
        "absent": Phrase(
            "This test asks for more series of data in one plot than yours has.",
            "Deze test vraagt meer gegevensreeksen in één grafiek dan de jouwe heeft.",
        ),
    }
)
BARS = MappingProxyType(
    {
        "grouped": Phrase(
            "The bars of the series must stand side by side.",
            "De staven van de reeksen moeten naast elkaar staan.",
        ),
        "stacked": Phrase(
            "The bars of the series must be stacked.",
            "De staven van de reeksen moeten gestapeld zijn.",
        ),
    }
)
PARTS = MappingProxyType(
    {
        "title": Phrase("The title", "De titel"),
        "xlabel": Phrase("The label of the x-axis", "Het label van de x-as"),
        "ylabel": Phrase("The label of the y-axis", "Het label van de y-as"),
        "legend": Phrase("The legend", "De legende"),
        "label": Phrase("The label of the series", "Het label van de reeks"),
        "kind": Phrase("The kind of plot", "De soort grafiek"),
        "names": Phrase("The list of categories", "De lijst van categorieën"),
        "bins": Phrase("The number of bins", "Het aantal klassen (`bins`)"),
        "size": Phrase("The number of values that are plotted", "Het aantal getekende waarden"),
        "slope": Phrase("The slope of the line", "De helling van de lijn"),
        "intercept": Phrase("The height of the line at x = 0", "De hoogte van de lijn bij x = 0"),
    }
)
PART_MISSING = Phrase("{part} is missing.", "{part} ontbreekt.")
PART_EMPTY = Phrase(
    "{part} is missing; it must be `{expected}`.", "{part} ontbreekt; verwacht is `{expected}`."
)
PART_DIFFERS = Phrase(
    "{part} must be `{expected}`, and is `{actual}`.",
    "{part} moet `{expected}` zijn, en is `{actual}`.",
)
OTHER_DATA = Phrase("The plot shows other data.", "De grafiek toont andere gegevens.")
AS_SHARES = Phrase(
    "The pie shows other data. Each slice is given as its share of the whole.",
    "De taart toont andere gegevens. Elk stuk staat er als zijn deel van het geheel.",
)
