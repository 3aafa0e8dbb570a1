"""Arrays, tables and the standard library's own values, from the spec to the verdict."""

import json
import sys

import pytest

from tests.support import spec_of

IMPORTS = """
import numpy as np, pandas as pd, datetime as dt
from fractions import Fraction
from decimal import Decimal
from pandas import DataFrame as F, Series as S
"""
# What is expected, with further keys; then right answers, and wrong ones.
VALUES = [
    ("76", ["np.int64(76)", "np.uint8(76)", "np.array(76)"], ["np.float64(76)", "np.array([76])"]),
    ("[2, 1.0], compare: {dtype: ignore}", ["[2.0, 1]"], ["[2, True]", "[2.5, 1]"]),
    ("True", ["np.bool_(1)"], ["np.int8(1)"]),
    ("[0.1, a]", ["[np.float32(0.1), np.str_('a')]"], ["np.array([0.1])"]),
    ("{1: 2}", ["{np.int64(1): np.int32(2)}"], ["{np.float64(1): 2}"]),
    (
        "!array [[1, 2], [3, 4]]",
        [
            "np.arange(1, 5).reshape(2, 2)",
            "np.array([[1, 3], [2, 4]], 'i1').T",
            "np.matrix('1 2; 3 4')",
        ],
        [
            "[[1, 2], [3, 4]]",
            "np.arange(1, 5)",
            "np.arange(1., 5).reshape(2, 2)",
            "np.ones((999, 999))",
        ],
    ),
    ("!array [1, 2], compare: {dtype: ignore}", ["np.array([1., 2])"], ["np.array([True, True])"]),
    (
        "!array [1, nan]",
        ["np.array([1, np.nan])", "np.ma.array([1., 2], mask=[0, 1])"],
        ["np.ones(2)"],
    ),
    (
        "!array [0.33], tolerance: 0.01",
        ["np.array([1 / 3])"],
        ["np.array([0.35])", "np.array([np.nan])"],
    ),
    (
        "!array [a, b]",
        ["S(['a', 'b', 'a']).unique()", "F({'a': [], 'b': []}).columns"],
        ["S(['a', 'b'])"],
    ),
    ("!array []", ["np.array([])"], ["np.zeros((0, 2))"]),
    (
        "!series {mint: 4.5, peer: 2}",
        [
            "S({'mint': 4.5, 'peer': 2}, name='x')",
            "S([4.5, 2], pd.CategoricalIndex(['mint', 'peer']))",
        ],
        ["S([4.5, 2])", "S({'peer': 2, 'mint': 4.5})", "F({'x': {'mint': 4.5, 'peer': 2}})"],
    ),
    (
        "!series {a: 1, b: 2}, compare: {row_order: ignore}",
        ["S({'b': 2, 'a': 1})"],
        ["S({'a': 2, 'b': 1})"],
    ),
    ("!series [1, null]", ["S([1, None], dtype='Int64')", "S([1, None], [7, 8])"], ["S([1, 0])"]),
    (
        "!series {index: [[a, 1], [a, 2]], values: [1, 1]}",
        ["F({'k': 'a', 'n': [1, 2]}).groupby(['k', 'n']).size()"],
        ["S([1, 1])"],
    ),
    (
        "!frame {T: [A, B], G: [10, 12]}",
        ["F({'T': ['A', 'B'], 'G': [10, 12]}, ['long label' * 900, 2]).astype({'T': 'category'})"],
        [
            "F({'G': [10, 12], 'T': ['A', 'B']})",
            "F({'T': ['B', 'A'], 'G': [12, 10]})",
            "F({'T': ['A', 'B'], 'G': ['10', '12']})",
            "F({'T': ['A', 'B' * 9999], 'G': [10, 12]})",
            "F({'T': ['A', 'B'] * 9999, 'G': [10, 12] * 9999})",
            "F(np.ones((2, 5000)))",
        ],
    ),
    (
        "!frame [{T: A, G: 0.1}, {T: A, G: 0.3}, {T: B, G: 0.3}], "
        "compare: {row_order: ignore, column_order: ignore}",
        ["F({'G': [0.1 + 0.2, 0.3, 0.1], 'T': ['A', 'B', 'A']})"],
        [
            "F({'G': [0.3, 0.1, 0.3], 'T': ['A', 'B', 'A']})",
            "F({'G': [0.1, 0.1, 0.3], 'T': [*'AAB']})",
        ],
    ),
    (
        "!frame {T: [A, B, C, D], G: [3, 2, 2, null]}, compare: {sorted_by: G}",
        ["F({'T': [*'ACBD'], 'G': [3, 2, 2, None]})"],
        [
            "F({'T': [*'BACD'], 'G': [3, 2, 2, None]})",
            "F({'T': [*'BCAD'], 'G': [2, 2, 3, None]})",
        ],
    ),
    (
        "!series {a: 2, b: 1, c: 1}, compare: {sorted_by: values}",
        ["S({'a': 2, 'c': 1, 'b': 1})"],
        ["S({'b': 1, 'c': 1, 'a': 2})"],
    ),
    ("!series [1, 3, 2], compare: {sorted_by: G}", ["S([1, 3, 2])"], ["S([1, 2, 3])"]),
    (
        "!frame {T: [A, A, A, B], G: [3, 2, 2, 5], N: [a, b, c, d]}, compare: {sorted_by: [T, G]}",
        ["F({'T': [*'AAAB'], 'G': [3, 2, 2, 5], 'N': [*'acbd']})"],
        ["F({'T': [*'AAAB'], 'G': [2, 2, 3, 5], 'N': [*'bcad']})"],
    ),
    (
        "!frame {T: [A], G: [1]}, compare: {extra_columns: ignore}",
        ["F({'own': [0], 'T': ['A'], 'more': [[]], 'G': [1]})"],
        ["F({'T': ['A'], 'g': [1]})", "F({'G': [1], 'T': ['A']})", "F({'T': ['A'], 'G': 2, 1: 1})"],
    ),
    ("!frame {G: {A: 1}}", ["F({'G': [1]}, ['A'])"], ["F({'G': [1]})"]),
    (
        "!frame {day: !date [2027-01-31, null], month: [2027-01, 2027-02]}",
        [
            "F({'day': pd.to_datetime(['2027-01-31', None]), 'month': pd.period_range('2027', periods=2, freq='M')})"
        ],
        ["F({'day': ['2027-01-31', None], 'month': ['2027-01', '2027-02']})"],
    ),
    (
        '!py "(np.array([1]), pd.Series([2.5]))"',
        ["(np.array([1]), S([2.5]))"],
        ["(np.array([1]), [2.5])"],
    ),
    ("!fraction 1/3", ["Fraction(2, 6)"], ["1 / 3", "Fraction(1, 4)"]),
    ("!decimal 0.10", ["Decimal('0.1')"], ["0.1", "Decimal(0.1)", "Decimal('sNaN')"]),
    (
        "!date 2027-01-31",
        ["dt.date(2027, 1, 31)", "np.datetime64('2027-01-31')"],
        ["dt.datetime(2027, 1, 31)", "'2027-01-31'"],
    ),
    (
        "!datetime 2027-01-31 09:30",
        ["pd.Timestamp('2027-01-31 09:30')", "np.datetime64('2027-01-31T09:30', 'ns')"],
        ["pd.NaT", "pd.Timestamp('2027-01-31 09:30', tz='UTC')"],
    ),
    (
        '!py "{timedelta(days=1): time(9, 30)}"',
        ["{pd.Timedelta('1D'): dt.time(9, 30)}"],
        ["{1: 2}"],
    ),
]


def verdicts(course, expected, answers, **top):
    cases = [f"{{call: {json.dumps(each)}, returns: {expected}}}" for each in answers]
    run = course.check(spec_of(*cases, packages=["pandas"], load="once", **top), IMPORTS, "--all")
    assert run.statuses, run.err
    return run.statuses


@pytest.mark.parametrize(("expected", "right", "wrong"), VALUES, ids=[each[0] for each in VALUES])
def test_right_answers_pass_and_wrong_ones_fail(course, expected, right, wrong):
    statuses = verdicts(course, expected, right + wrong)
    assert statuses == ["passed"] * len(right) + ["failed"] * len(wrong)


FRAME = "F({'zip': ['007', '1'], 'ok': [True, False], 'mean': [1.5, None]}, ['a', 'b'])"


@pytest.mark.parametrize(
    ("expected", "text", "answer"),
    [
        ("!frame t.csv", ",zip,ok,mean\na,007,True,1.5\nb,1,False,\n", FRAME),
        ("!frame t.csv", "\ufeffzip;ok;mean\r\n007;TRUE;1,5\r\n\r\n1;FALSE;\r\n", FRAME),
        ("!frame t.csv", "zip,ok,mean,\n007,True,1.5,\n  \n1,False,n/a,\n,,,\n", FRAME),
        ("!frame {file: t.csv, index: k, text: n}", "k,n\na,1\n", "F({'n': ['1']}, ['a'])"),
        (
            "!frame {file: t.csv, dates: [d]}",
            "d\n2027-01-31\n",
            "F({'d': [pd.Timestamp('2027-01-31')]})",
        ),
        ("!series t.csv", "k,n\na,1\nb,2\n", "S({'a': 1, 'b': 2})"),
        ("!series t.csv", 'n\n1\n""\n2\n', "S([1, None, 2])"),
        ("!array t.csv", "1.0e+00,2\n3,4\n", "np.array([[1., 2], [3, 4]])"),
    ],
)
def test_an_expected_table_from_a_file(course, expected, text, answer):
    course.write("opgaven/ex/t.csv", text.encode())
    assert verdicts(course, expected, [answer, f"{answer}[::-1][1:]"]) == ["passed", "failed"]


def test_a_hundred_thousand_rows(course):
    rows = "".join(f"{n},{n / 7!r},name {n}\n" for n in range(100_000))
    course.write("opgaven/ex/t.csv", "n,x,name\n" + rows)
    code = (
        IMPORTS
        + "n = np.arange(100_000)\nbig = F({'n': n, 'x': n * (1 / 7), 'name': [f'name {k}' for k in n]})"
    )
    cases = [
        "{call: big, returns: &big !frame t.csv}",
        "{call: 'big[::-1]', returns: *big, compare: {row_order: ignore}}",
        "{call: \"big.replace('name 77777', '')\", returns: *big}",
    ]
    run = course.check(spec_of(*cases, limits={"time": 10}), code)
    assert run.statuses == ["passed", "passed", "failed"]
    assert "row 77777, column 'name': expected 'name 77777', got ''" in run.said
    assert len(run.html) < 100_000


@pytest.mark.parametrize(
    ("expected", "text", "message"),
    [
        (
            "!array [[1], [2, 3]]",
            "",
            "tests.yaml:2: !array: the rows of an array must be equally long",
        ),
        ("!frame {a: [1], b: [1, 2]}", "", "column 'b' has 2 values, and the first has 1"),
        ("!frame {a: 1}", "", "a list for each column"),
        ("!dataframe {a: [1]}", "", "did you mean `!frame`?"),
        ("!date 31/01/2027", "", "write this as in !date 2027-01-31"),
        ("!fraction 1/0", "", "write this as in !fraction 1/3"),
        ("!frame t.csv", "a;b\n1.300;2,5\n", "is the point in `1.300` for thousands?"),
        ("!frame other.csv", "", "there is no file other.csv"),
        ("!frame ../t.csv", "", "outside the spec's folder"),
        ("!frame t.csv", "a,b\n1,2\n3\n", "t.csv:3: this row has 1 values, and the first has 2"),
        ("!frame {file: t.csv, index: c}", "a,b\n", "`index` names `c`, but the columns are a, b"),
        ("!array t.csv", ("0," * 999 + "0\n") * 2002, "at most 2,000,000 cells"),
    ],
    ids=lambda each: each[:30],
)
def test_a_mistake_in_an_expected_value(course, expected, text, message):
    course.write("opgaven/ex/t.csv", text)
    run = course.check(spec_of(f"{{call: x, returns: {expected}}}"), "")
    assert (run.status, message in " ".join(run.err.split())) == (2, True), run.err


@pytest.mark.parametrize(
    ("case", "package"),
    [
        ("{call: x, returns: [!array [1]]}", "numpy"),
        ("{call: x, returns: !series [1]}", "pandas"),
        ("{figure: {kind: bar}}", "matplotlib"),
    ],
)
def test_a_spec_says_what_to_install(course, monkeypatch, case, package):
    monkeypatch.setitem(sys.modules, package, None)  # which is how Python marks one as absent
    run = course.check(spec_of(case), "")
    assert (run.status, f"pip install {package}" in run.err) == (2, True)


def test_a_checker_gets_real_tables_and_no_code_of_the_students(course):
    checker = """
        def check(answer):
            frame, array, price = answer
            is_plain = type(frame).__name__ == "DataFrame" and frame.index.name == "k"
            return is_plain and bool(frame.loc["a", "n"] + array.sum() + price * 2 == 8)
    """
    course.write("opgaven/ex/checks.py", checker)
    code = IMPORTS + "class Own(F):\n    def __reduce__(self): return print, ('pickled',)\n"
    code += "x = Own({'k': ['a'], 'n': [1]}).set_index('k'), np.ones((2, 2), int), Decimal('1.5')"
    run = course.check(spec_of("{call: x, check: checks.py}", packages=["pandas"]), code)
    assert run.status == 0, run.out + run.err


def test_a_transcript_still_goes_by_what_the_prompt_shows(course):
    shown = ">>> n\n76\n>>> xs\narray([1, 2])\n>>> half\nFraction(1, 2)\n>>> price\nDecimal('1.0')"
    spec = spec_of(f"{{transcript: {json.dumps(shown)}}}", packages=["numpy"])
    code = "import numpy, decimal\nn, xs = numpy.int64(76), numpy.array([1, 2])\n"
    code += "class Fraction:\n    def __repr__(self): return 'Fraction(1, 2)'\nhalf = Fraction()\n"
    assert course.check(spec, code + "price = decimal.Decimal('1.0')").status == 0
    assert course.check(spec, code + "price = decimal.Decimal('1.00')").status == 1


@pytest.mark.parametrize(
    ("columns", "id"), [("{'a': [1], 'b': [3]}", "wrong-cells"), ("{'a': [2]}", "wrong-columns")]
)
def test_a_column_that_is_allowed_gets_no_blame(course, columns, id):
    case = "{call: df, returns: !frame {b: [2]}, compare: {extra_columns: ignore}}"
    code = f"import pandas\ndf = pandas.DataFrame({columns})"
    run = course.check(spec_of(case, packages=["pandas"]), code)
    assert (run.record["findings"][0]["id"], "exactly the columns" in run.said) == (id, False)
