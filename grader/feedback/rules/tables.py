"""An array, a Series, a frame or a figure is wrong. The example below says exactly how."""

from types import MappingProxyType

from grader.code import flow
from grader.core.expected import Returns
from grader.core.observation import Returned
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule, symptom
from grader.feedback.top_level import last_change
from grader.values import comparison, differences, kind_of
from grader.values.table import Array, Frame, Series, Table

WRONG_KIND = symptom(
    "wrong-type",
    "`{name}` is of type `{got}`, in place of `{wanted}`",
    "`{name}` is van type `{got}`, in plaats van `{wanted}`",
)
_ONE_COLUMN = WRONG_KIND.saying(
    "One pair of brackets, as in `df['a']`, gives a Series. Two, as in `df[['a']]`, give a frame.",
    "Eén paar haken, zoals in `df['a']`, geeft een Series. Twee, zoals in `df[['a']]`, geven een "
    "DataFrame.",
)
_OTHER_KIND = WRONG_KIND.saying(
    "Values of different types never count as the same, however alike they look.",
    "Waarden van een verschillend type tellen nooit als gelijk, hoezeer ze ook op elkaar lijken.",
)
IN_PLACE = Mistake("in-place-gives-none", "`{name}` is `None`", "`{name}` is `None`")
IN_PLACE = IN_PLACE.saying(
    "With `inplace=True`, the method on line {line} changes the table itself and gives `None`.",
    "Met `inplace=True` wijzigt de methode op regel {line} de tabel zelf, en geeft ze `None`.",
)
_COLUMNS = symptom(
    "wrong-columns", "`{name}` has the wrong columns", "`{name}` heeft de verkeerde kolommen"
).saying(
    "A table must have exactly the columns that are asked for, under exactly those names.",
    "Een tabel moet precies de gevraagde kolommen hebben, met precies die namen.",
)
_LACKS_COLUMNS = _COLUMNS.saying(
    "Each column that is asked for must be there, under exactly that name.",
    "Elke gevraagde kolom moet er zijn, met precies die naam.",
)
_ORDER = symptom(
    "wrong-order", "`{name}` is in the wrong order", "`{name}` staat in de verkeerde volgorde"
).saying("In this test the order counts too.", "In deze test telt ook de volgorde.")
_SHAPE = symptom(
    "wrong-shape", "`{name}` has the wrong shape", "`{name}` heeft de verkeerde vorm"
).saying(
    "The values are only compared once the size is right.",
    "De waarden worden pas vergeleken als de afmetingen kloppen.",
)
_CELLS = symptom(
    "wrong-cells", "`{name}` holds wrong values", "`{name}` bevat verkeerde waarden"
).saying("Its shape is right.", "De vorm klopt wel.")
_BY_KIND = MappingProxyType(
    {
        **dict.fromkeys(("missing-columns", "extra-columns"), _COLUMNS),
        **dict.fromkeys(("column-order", "row-order"), _ORDER),
        "shape": _SHAPE,
        "labels": _CELLS._replace(id="wrong-index")
        .titled("`{name}` has the wrong index", "`{name}` heeft de verkeerde index")
        .saying("In this test the labels count too.", "In deze test tellen ook de labels."),
        "types": _OTHER_KIND.titled(
            "`{name}` holds values of the wrong type",
            "`{name}` bevat waarden van een verkeerd type",
        ),
    }
)
WRONG_FIGURE = symptom(
    "wrong-figure", "The figure is not as it should be", "De figuur is niet zoals gevraagd"
).saying(
    "This test looks at all the plots that your code draws, and none has all that is asked.",
    "Deze test bekijkt alle grafieken die je code tekent, en geen ervan heeft al het gevraagde.",
)
NO_FIGURE = WRONG_FIGURE.titled("No figure is drawn", "Er wordt geen figuur getekend").saying(
    "This test looks at what is drawn with matplotlib, also by way of pandas or seaborn.",
    "Deze test kijkt naar wat er met matplotlib getekend wordt, ook via pandas of seaborn.",
)


@rule(Stage.CASE, 285)
def wrong_table(failed: FailedCase) -> Diagnosis | None:
    step = failed.failure.step
    match failed.mismatch, step.expects, failed.failure.seen.outcome:
        case "value", Returns() as expected, Returned(value=value):
            first = next(differences(expected.value, value, expected.tolerance))
        case _:
            return None
    wanted, got = first.expected, first.actual
    has_table = isinstance(wanted, Table) or isinstance(got, Table)
    # What a function gives has rules of its own.
    is_variable = (
        first.kind == "type" and not (failed.call or first.path) and step.text.isidentifier()
    )
    if first.kind not in ("type", "value") or not (has_table or is_variable) or not kind_of(got):
        return None
    name = step.text + "".join(f"[{key!r}]" for _, key in first.path)
    if got is None:
        return _in_place(failed, name)
    if first.kind == "type":
        if kind_of(got) == kind_of(wanted):  # it was cut, or is a class of the student's own
            return None
        mistake = _ONE_COLUMN if {type(wanted), type(got)} == {Series, Frame} else _OTHER_KIND
        return mistake.at(name=name, got=kind_of(got), wanted=kind_of(wanted))
    from grader.values.table_differences import as_compared, table_difference

    assert isinstance(wanted, Table) and isinstance(got, Array | Series | Frame)
    how = comparison(expected.tolerance)
    kind = table_difference(wanted, as_compared(wanted, got, how), how).kind
    if kind == "missing-columns" and expected.tolerance.any_extra_columns:
        return _LACKS_COLUMNS.at(name=name)
    return _BY_KIND.get(kind, _CELLS).at(name=name)


def _in_place(failed: FailedCase, name: str) -> Diagnosis | None:
    place = last_change(failed) if name.isidentifier() else None
    is_in_place = place and flow.assigns_in_place(failed.code.statement_at(place.line))
    return IN_PLACE.at(place, name=name) if is_in_place else None


@rule(Stage.CASE, 286)
def wrong_figure(failed: FailedCase) -> Diagnosis | None:
    if failed.mismatch != "figure":
        return None
    is_drawn = any(plot.curves for plot in failed.failure.seen.plots)
    return (WRONG_FIGURE if is_drawn else NO_FIGURE).at()
