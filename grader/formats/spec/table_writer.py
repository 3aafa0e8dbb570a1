"""Write a table that is too large for a spec as a CSV file."""

import csv
import io
import json
from itertools import zip_longest

from grader.formats.spec.writer import Verbatim
from grader.values.table import Array, Series, Table


def as_csv(table: Table, file: str) -> tuple[str, Verbatim]:
    """Its text, and what stands for it in the spec, so that it reads back the same."""
    names = ["value"] if isinstance(table, Series) else list(map(str, table.names))
    columns, options = table.by_column(), dict[str, list[str]]()
    if table.index is not None:
        names, columns = ["index_", *names], [table.index, *columns]
        options = {} if isinstance(table, Series) else {"index": ["index_"]}
    written = []
    for name, cells in zip_longest(names, columns):
        kinds = {type(each).__name__ for each in cells} - {"NoneType"}
        key = name is not None and {"datetime": "dates", "str": "text"}.get(" ".join(kinds))
        if key:
            options.setdefault(key, []).append(name)
        written.append(["NaN" if each is None and not key else each for each in cells])
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows([] if isinstance(table, Array) else [names])
    writer.writerows(zip(*written, strict=True))
    tag = {"ndarray": "!array", "Series": "!series"}.get(table.kind, "!frame")
    source = json.dumps({"file": file, **options}, ensure_ascii=False) if options else file
    return text.getvalue(), Verbatim(f"{tag} {source}")
