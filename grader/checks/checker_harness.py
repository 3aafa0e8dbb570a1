"""Calls a teacher's checker. This file is run in the sandbox, in a folder that holds:

given.json          the answer, the expected one, and the checker's arguments
_adapter.py         optional: a module with its own `ask`, as below
evaluation/         the checker's files
run/                the checker's working folder, with the data files and those written
submission/source   the student's code
"""

import json
import os
import sys
from types import ModuleType
from typing import Any

from grader.values import decode
from grader.values.table import Array, Series, Table


def ask(check: Any, actual: Any, expected: Any, arguments: Any, language: str) -> tuple[Any, ...]:
    """Whether it is right, what is wrong, and how to show both answers if not as they are."""
    answer = check(actual, *arguments)
    if not isinstance(answer, bool | str):
        raise TypeError("a checker must return True, False, or a text that says what is wrong")
    return answer is True, answer[:2000] if isinstance(answer, str) else "", None, None


def revived(value: Any) -> Any:
    """With real arrays, Series and frames, made anew from their cells."""
    if type(value) in (list, tuple):
        return type(value)(map(revived, value))
    if type(value) is dict:
        return {key: revived(each) for key, each in value.items()}
    if not isinstance(value, Table):
        return value
    columns = [
        [float("nan") if n is None else revived(n) for n in cells] for cells in value.columns
    ]
    if isinstance(value, Array):
        is_mixed = len(set(map(type, columns[0]))) > 1
        return (
            sys.modules["numpy"]
            .array(columns[0], object if is_mixed else None)
            .reshape(value.shape)
        )
    pandas = sys.modules["pandas"]
    index = None if value.index is None else pandas.Index(value.index)
    if index is not None and index.nlevels == len(value.index_names):
        index.names = value.index_names
    if isinstance(value, Series):
        return pandas.Series(columns[0], index)
    return pandas.DataFrame(dict(enumerate(columns)), index).set_axis(
        pandas.Index(value.names), axis=1
    )


def judge(file: str, function: str, language: str) -> object:
    home = os.getcwd()
    with open("given.json") as given:
        values: Any = decode(json.load(given))
    actual, expected, arguments = revived(values)
    asks = __import__("_adapter").ask if os.path.exists("_adapter.py") else ask
    module = sys.modules["checker"] = ModuleType("checker")
    sys.path.append(evaluation := os.path.join(home, "evaluation"))
    os.makedirs("run", exist_ok=True)
    os.chdir("run")
    try:
        with open(os.path.join(evaluation, file), "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
        return asks(getattr(module, function), actual, expected, arguments, language)
    finally:
        os.chdir(home)
