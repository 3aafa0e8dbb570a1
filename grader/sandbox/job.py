"""Pack a submission for a child."""

import math
import posixpath
import re
import sys
from collections.abc import Collection, Iterator, Sequence

from grader.core.files import MIB
from grader.core.script import Limits, Lookup, Probe, Script
from grader.core.submission import Submission
from grader.sandbox.protocol import Job

# Not where it only asks for its folder.
_ITS_OWN_PATH = r"(?m)^(?!.*(dirname\(|\.parent|\.with_name)).*(__file__|argv\[0\])"


def job_for(
    code: Submission, limits: Limits, lookup: Lookup, probes: Collection[Probe], stop_at: int | None
) -> Job:
    return Job(
        text=code.main.text,
        sources=tuple(each.file for each in code.sources),
        module=_module(code),
        folder=code.folder,
        working_folder=code.working_folder,
        files=tuple(_files(code)),
        lookup=tuple(lookup),
        scripts=(),
        stop_at=stop_at,
        probes=tuple(probes),
        memory=int(limits.memory * MIB),
        seconds=math.ceil(limits.total) + 10,
    )


def with_scripts(job: Job, scripts: Sequence[Script]) -> Job:
    """They must all read and write the same files. The student's of those names are not used."""
    given = [(_path(job.working_folder, each.name), each.content) for each in scripts[0].files]
    written = {_path(job.working_folder, name) for name in scripts[0].written}
    own = [(f"{posixpath.dirname(f[0]) or '.'}/", b"") if f[0] in written else f for f in job.files]
    files = (*dict(given).items(), *own)
    return job._replace(scripts=tuple(each.packed for each in scripts), files=files)


def _module(code: Submission) -> str:
    if code.main.module != "submission":
        return code.main.module
    stem = code.main.file.removesuffix(".py")
    # A file that happens to be called random.py must still be able to import `random`.
    return stem if stem.isidentifier() and stem not in sys.stdlib_module_names else ""


def _files(code: Submission) -> Iterator[tuple[str, bytes]]:
    texts = {each.file: each.text for each in code.helpers}
    # A file on its own leaves the working folder empty, unless it may look for itself there.
    if texts or code.files or _looks_for_itself(code.main.text):
        module = _module(code)
        texts = {f"{module}.py" if module else code.main.file: code.main.text} | texts
        if code.main.file.removesuffix(".py") in sys.stdlib_module_names and not module:
            del texts[code.main.file]
    for name, text in texts.items():
        yield _path(code.folder, name), text.encode("utf-8", "replace")
    yield from ((_path(code.folder, each.name), each.content) for each in code.files)


def _looks_for_itself(text: str) -> bool:
    return ("__file__" in text or "argv[0]" in text) and bool(re.search(_ITS_OWN_PATH, text))


def _path(folder: str, name: str) -> str:
    """A name that ends in a slash is an empty folder."""
    return posixpath.normpath(posixpath.join(folder, name)) + "/" * name.endswith("/")
