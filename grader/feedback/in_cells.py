"""Put finished feedback in the words of a notebook."""

from dataclasses import replace

from grader.core.notebook_words import for_notebook
from grader.core.replay import Replay
from grader.core.result import Diagnosis
from grader.core.submission import Source


def diagnosis_in_cells(diagnosis: Diagnosis, notebook: Source) -> Diagnosis:
    is_own = all(each.file == notebook.file for each in diagnosis.places)
    title, text = (
        for_notebook(each, notebook if is_own else None)
        for each in (diagnosis.title, diagnosis.explanation)
    )
    return replace(diagnosis, title=title, explanation=text)


def replay_in_cells(replay: Replay, notebook: Source) -> Replay:
    clues = (
        replace(each, text=for_notebook(each.text, notebook))
        if each.text and each.place.file == notebook.file
        else each
        for each in replay.clues
    )
    return replace(replay, clues=tuple(clues))
