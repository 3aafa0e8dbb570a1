"""Find the solution among all that a student handed in."""

import posixpath
from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from grader.core.exercise import Exercise
from grader.core.phrase import Phrase, Sentence
from grader.core.spelling import squashed
from grader.core.submission import Source, Submission
from grader.formats.submission import archives
from grader.formats.submission.candidate import CandidateFile, defined_functions, is_named_after
from grader.formats.submission.code_text import code_in, notebook_in, text_of
from grader.formats.submission.handed_in import HandedIn, is_called, with_original_names
from grader.formats.submission.handed_out import handed_out, without_unused
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.project import MISSING, as_main, gather
from grader.formats.submission.ranking import Ranking
from grader.values import abridge

_MOST_CANDIDATES = 200

CHOSEN = Phrase(
    "Of your files, `{name}` was graded, and not: {others}.",
    "Van je bestanden is `{name}` beoordeeld, en niet: {others}.",
)
RIVALS = Phrase(
    "More than one of the files looks like a whole solution.",
    "Meer dan één van de bestanden lijkt een volledige oplossing.",
)
FROM_ARCHIVE = Phrase("`{name}` was graded.", "`{name}` is beoordeeld.")
NO_PYTHON = Phrase(
    "There is no Python file, only: {names}.", "Er is geen Python-bestand, alleen: {names}."
)
NO_FILES = Phrase("No file was handed in.", "Er is geen bestand ingediend.")
ONLY_GIVEN = Phrase(
    "The only Python files are those that came with the exercise.",
    "De enige Python-bestanden zijn die van de oefening zelf.",
)
TAKEN_FOR = Phrase("`{name}` was taken for `{listed}`.", "`{name}` is als `{listed}` gebruikt.")
COMBINED = Phrase("Functions were also taken from: {names}.", "Functies komen ook uit: {names}.")


def choose(
    handed_in: list[FileItem], exercise: Exercise, among: Collection[FileItem] = ()
) -> Submission:
    """With `among`, the other files count only if they are imported or read.

    Raises Refusal if there is nothing to grade.
    """
    unpacked = archives.unpacked(handed_in)
    given = set() if among else handed_out(unpacked, [exercise])
    unpacked = without_unused(unpacked, given)
    everything, restored = with_original_names(unpacked, exercise, text_of)
    files = [item for item in everything if item.path[-1]]  # the others are empty folders
    meant = {each for each in files if not among or restored.get(each.name, each) in among}
    meant -= given
    candidates, refusals = _candidates(files, meant, exercise)
    ranking = Ranking(candidates, exercise)
    own = [each for each in candidates if each.item in meant]
    eligible = _eligible(own, exercise)
    best = ranking.best(eligible)
    if refusals and not any(is_solution(each.text, exercise) for each in own):
        raise Refusal(refusals[0])
    if given and not own:
        main = Source(file=posixpath.basename(next(iter(exercise.submit), "main.py")), text="")
        return Submission(main=main, notes=(ONLY_GIVEN(),), location=main.file)
    if not own:
        raise Refusal(NO_PYTHON(names=names_of(files)) if files else NO_FILES())
    notes = []
    if best is None:  # the other files of `submit` can still earn their points
        notes.append(MISSING(name=exercise.submit[0]))
        best = CandidateFile(_in_place_of_main(own[0].item, exercise), "", exercise)
    folder = HandedIn(
        best.item, everything, {each.item: each.text for each in candidates}, exercise
    )
    companions = ranking.companions(best, own) if own[1:] and not exercise.submit else []
    is_notebook = best.item.suffix == ".ipynb" and best.text
    read = (
        notebook_in(best.item) if is_notebook else Source(file=best.item.path[-1], text=best.text)
    )
    main = as_main(read, exercise)
    submission = gather(main, folder, exercise, [folder.name_of(each.item) for each in companions])
    used = {best.item, *(folder.item(helper.file) for helper in submission.helpers)}
    others = [each.item for each in own if each.item not in used and each.text.strip()]
    rivals = [each for each in eligible if each.item not in used]
    is_unpacked = any(part.lower().endswith(".zip") for part in best.item.path[:-1])
    has_helpers = any(folder.item(each.file) for each in submission.helpers)
    if (others or has_helpers or is_unpacked or best.item not in handed_in) and not notes:
        phrase = CHOSEN if others else FROM_ARCHIVE
        notes.append(phrase(name=best.item.name, others=names_of(others)))
    overlaps = any(
        one.written & other.written for one, other in combinations([best, *companions], 2)
    )
    helpers = [each for each in candidates if each.item in used and each is not best]
    overlaps |= ranking.has_double(best, helpers)
    if overlaps or folder.is_in_doubt or ranking.has_rival(best, rivals):
        notes.append(RIVALS())
    if companions:
        notes.append(COMBINED(names=names_of([each.item for each in companions])))
    renamed = (restored | folder.renamed).items()
    notes += [TAKEN_FOR(name=item.name, listed=name) for name, item in renamed]
    notes += [*submission.notes, *refusals[:3]]
    return replace(submission, notes=tuple(notes), location=best.item.name)


def _eligible(candidates: list[CandidateFile], exercise: Exercise) -> list[CandidateFile]:
    """Those that may be the first file of `submit`: by their name, or else by not being another."""
    if not exercise.submit:
        return candidates
    first, *rest = exercise.submit
    listed = [each for each in candidates if any(is_called(each.item, name) for name in rest)]
    if named := [each for each in candidates if is_called(each.item, first)]:
        in_place = [n for n in named if f"/{n.item.name}".endswith(f"/{first}") and "/" in first]
        unlisted = [n for n in candidates if not (n in named or n in listed or n.is_side_file)]
        return _in_their_place(named, unlisted, listed, exercise) or in_place or named
    others = [
        each
        for each in candidates
        if each not in listed and (each.is_worked_in_starter or not (listed and each.is_side_file))
    ]
    # The student's tests import the solution by the name that the student gave it.
    parts = [each for each in listed if any(is_called(each.item, n) for n in exercise.tested)]
    return [each for each in others if not any(part.imports(each) for part in parts)]


def _in_their_place(
    named: list[CandidateFile],
    others: list[CandidateFile],
    listed: list[CandidateFile],
    exercise: Exercise,
) -> list[CandidateFile]:
    """What has the name may be the untouched starter, a draft, or an editor's own `main.py`."""
    is_begun = any(each.written and not each.is_side_file for each in named)
    if not is_begun and all(defined_functions(each.text, exercise) for each in named):
        return [each for each in others if each.written]
    if is_begun or any(each.imports(other) for each in named for other in (*listed, *others)):
        return []
    own = (each for each in others if squashed(exercise.name) in squashed(each.item.stem))
    return [each for each in own if any(map(each.imports, listed))]


def _in_place_of_main(other: FileItem, exercise: Exercise) -> FileItem:
    listed = next((name for name in exercise.submit if is_called(other, name)), "")
    top = other.path[: -1 - listed.count("/")]
    return FileItem((*top, *exercise.submit[0].split("/")), lambda limit: b"")


def is_solution(text: str, exercise: Exercise) -> bool:
    return bool(defined_functions(text, exercise) if exercise.functions else text.strip())


def _candidates(
    files: list[FileItem], meant: set[FileItem], exercise: Exercise
) -> tuple[list[CandidateFile], list[Sentence]]:
    def distance(item: FileItem) -> tuple[int, ...]:
        return item not in meant, not is_named_after(item, exercise), len(item.path)

    candidates, refusals = [], []
    for item in sorted(files, key=distance):
        try:
            if (text := code_in(item)) is not None:
                candidates.append(CandidateFile(item, text, exercise))
        except Refusal as refusal:
            if item in meant:
                refusals.append(refusal.reason)
        if len(candidates) == _MOST_CANDIDATES:
            break
    return candidates, refusals


def names_of(files: list[FileItem]) -> str:
    names = ", ".join(abridge(each.name, 80) for each in files[:6])
    return f"{names}, …" if len(files) > 6 else names
