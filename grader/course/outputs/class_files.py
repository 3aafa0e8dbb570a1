"""The files that are about the whole class."""

from collections.abc import Mapping

from grader.core.assignment import Work
from grader.course.outputs import results_file, sheets
from grader.course.outputs.output_folder import Outputs
from grader.course.records import Cohort
from grader.course.store.database import Store
from grader.course.uploads import dolos
from grader.course.uploads.upload import Uploads

NAMES = ("index.html", "grades.csv", "grades.xlsx", "results.jsonl", "dolos.zip")


def write(
    store: Store,
    work: Work,
    cohort: Cohort,
    uploads: Uploads,
    outputs: Outputs,
    stems: Mapping[int, str],
    settings: tuple[list[str], bool],
) -> None:
    """Unless they would be as they are."""
    shown = ascii(
        (cohort._replace(columns=(), mistakes=[]), uploads.sent, settings, outputs.recipes)
    )
    outputs.reserve(cohort.files)
    for name in cohort.files:
        outputs.describe(name, shown)
    if all(map(outputs.is_current, cohort.files)):
        for name in cohort.files:
            outputs.keep(name)
        return
    from grader.course.outputs.dashboard import render_dashboard

    draft = outputs.draft
    results_file.write(store, work, cohort.rows, draft / "results.jsonl")
    dolos.write(store, cohort.rows, stems, draft / "dolos.zip")
    sheets.write(cohort, draft, for_excel=settings[1])
    uploads.write(draft, outputs.path_of)
    (draft / "index.html").write_bytes(render_dashboard(cohort).encode())
