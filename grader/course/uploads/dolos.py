"""The submissions with an info.csv, as the similarity checker Dolos reads them."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from grader.course.records import Row
from grader.course.store import results
from grader.course.store.database import Store
from grader.course.tables import as_csv


def write(store: Store, rows: list[Row], stems: Mapping[int, str], path: Path) -> None:
    listed, seen = [("filename", "full_name", "id")], set()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for row in rows:
            # One file may hold several exercises, and a group has one hand-in.
            codes = (results.detail(store, each, "code") for each in row.results if each)
            text = "\n\n".join(dict.fromkeys(map(results.unpacked, codes)))
            if text.strip() and row.results not in seen:
                seen.add(row.results)
                archive.writestr(name := f"submissions/{stems[row.id]}.py", text)
                listed.append((name, row.label, row.number or row.platform_id))
        archive.writestr("info.csv", as_csv(listed, for_excel=False))
