"""The older judge's doctest mode. Without a flag, an expectation is a return value."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from grader import syntax
from grader.model import Case, DataFile, Raises, Returns, Step, Text, Tolerance
from grader.spec.cases import default_name
from grader.spec.channels import inner_path
from grader.spec.document import Node
from grader.spec.dodona.pythia_settings import Tab, attributes
from grader.values.literal import parse_literal

_TAG = re.compile(
    r"(?s)\A\s*<(FILE|LANGUAGE|OUTPUTPROCESSOR|DEFINITION|NAMESPACE)\b"
    r"([^>]*?)(?:/>|>(.*?)</\1>)[ \t]*\n?"
)
_FLAGS = re.compile(r"#\s*doctest\s*:(.*)")
_KNOWN_FLAGS = frozenset(
    {"STDOUT", "RETURN", "REPR", "NOEXEC", "NOSHOW", "NEWCONTEXT", "NOSTICKY", "CLEARSTICKY"}
)
_FILE_CHECKER = re.compile(r"""FileContentChecker\(['"]([^'"]+)['"]\)""")
_BUILT_IN_PROCESSOR = re.compile(
    r"(?:Output|Default)Processor\((?:\s*(?:expected_type=\w+|precision=\d+)\s*,?)*\)"
)


class _Example(NamedTuple):
    line: int
    source: str
    flags: frozenset[str]
    tags: list[tuple[str, dict[str, str], str]]
    expected: str


def cases(tab: Tab, language: str | None) -> list[Case]:
    steps, files, for_whom, sticky_processor = [], [], "", ""
    for example in _examples(tab):
        codes, processor = (
            for_whom,
            "" if example.flags & {"NOSTICKY", "CLEARSTICKY"} else sticky_processor,
        )
        sticky_processor = "" if "CLEARSTICKY" in example.flags else sticky_processor
        written, texts = _written_files(example), []
        for tag, given, body in example.tags:
            if tag == "LANGUAGE":
                codes = given.get("code", "")
                for_whom = codes if "sticky" in given else for_whom
            elif tag == "FILE" and body:
                name = tab.translated(given.get("name", ""), language)
                name = inner_path(Node(name, "scalar", tab.path, example.line))
                if given.get("name") in written:
                    texts.append(Text(f"./{name}", body.removeprefix("\n")))
                else:
                    files.append(DataFile(name, body.removeprefix("\n").encode()))
            elif tag == "OUTPUTPROCESSOR" and _FILE_CHECKER.fullmatch(body.strip()):
                continue
            elif tag == "OUTPUTPROCESSOR" and _BUILT_IN_PROCESSOR.fullmatch(body.strip()):
                processor = body
                sticky_processor = body if "sticky" in given else sticky_processor
            elif tag in ("OUTPUTPROCESSOR", "NAMESPACE"):
                raise tab.error(
                    f"<{tag}> {body.strip().partition('(')[0][:40]} is not supported", example.line
                )
        if len(texts) < len(written):
            raise tab.error("FileContentChecker needs the text in a <FILE>", example.line)
        is_listed = (language or "notdetected") in codes.lstrip("!").split()
        if "NOEXEC" not in example.flags and (not codes or is_listed != codes.startswith("!")):
            into = None if codes == "!" else language
            source, expected = (
                tab.translated(each, into) for each in (example.source, example.expected)
            )
            step = _step(tab, example._replace(source=source, expected=expected), processor)
            steps.append(step._replace(origin=(str(tab.path), example.line), texts=tuple(texts)))
    # One case, since the examples share their namespace and their files.
    return [Case(default_name(steps), tuple(steps), files=tuple(files))] if steps else []


def _written_files(example: _Example) -> list[str]:
    """The files that the example must write. Their <FILE> holds what is expected in them."""
    found = (_FILE_CHECKER.fullmatch(body.strip()) for _, _, body in example.tags)
    return [each[1] for each in found if each]


def _examples(tab: Tab) -> Iterator[_Example]:
    line = 1
    for chunk in re.split(r"(?m)^(?=[ \t]*>>>)", tab.input):
        lines, start, line = textwrap.dedent(chunk).split("\n"), line, line + chunk.count("\n")
        if not lines[0].startswith(">>>"):
            continue
        end = next(
            (n for n, each in enumerate(lines) if n and not re.match(r"\.\.\.( |$)", each)),
            len(lines),
        )
        source, rest, tags = (
            "\n".join(each[3:].removeprefix(" ") for each in lines[:end]),
            "\n".join(lines[end:]),
            [],
        )
        while tag := _TAG.match(rest):
            tags.append((tag[1], attributes(tag[2]), tag[3] or ""))
            rest = rest[tag.end() :]
        flags = frozenset(re.findall(r"\+\s*(\w+)", " ".join(_FLAGS.findall(source))))
        for unknown in sorted(flags - _KNOWN_FLAGS):
            raise tab.error(f"the flag +{unknown} is not supported", start)
        # As in doctest, a blank line ends the expectation.
        expected = re.split(r"(?:\A|\n)[ \t]*(?:\n|\Z)", rest)[0].replace("<BLANKLINE>", "")
        source = _FLAGS.sub("", source).strip()
        if re.sub(r"(?m)^\s*#.*", "", source).strip():
            yield _Example(start, source, flags, tags, expected)


def _step(tab: Tab, example: _Example, processor: str) -> Step:
    source, expected = example.source, example.expected
    if syntax.parse(source) is None:
        raise tab.error("this example is not valid Python", example.line)
    is_call = syntax.parse(f"({source}\n)") is not None
    if found := re.search(r"(?ms)^Traceback \(most recent.*?^(\w[\w.]*)(?:: ?(.*))?\Z", expected):
        return Step("call" if is_call else "run", source, Raises(found[1], found[2] or ""))
    channels = example.flags & {"STDOUT", "RETURN"} or set(
        tab.settings.get("used output channel", "return").upper().split()
    )
    if "REPR" in example.flags:
        return Step("call", f"repr({source})", Returns(expected))
    if not is_call:
        return Step("run", source, prints=expected if expected or "STDOUT" in channels else None)
    if "STDOUT" not in channels:
        return _returning(source, expected, processor)
    if "RETURN" not in channels:
        return Step("call", source, Returns(None), expected)
    # The judge's manual puts the value last, and the exercises that use this put it first.
    first, _, below = expected.partition("\n")
    above, _, last = expected.rpartition("\n")
    value, printed = (first, below) if _is_literal(first) else (last, above)
    return _returning(source, value, processor)._replace(prints=printed)


def _returning(source: str, expected: str, processor: str) -> Step:
    digits = re.search(r"precision=(\d+)", processor)
    if "expected_type=str" in processor or (expected and syntax.parse(expected.strip()) is None):
        return Step("call", source, Returns(expected))
    if expected and not _is_literal(expected):
        return Step("call", f"repr({source})", Returns(expected))
    tolerance = Tolerance(1e-9, 10 ** -int(digits[1] if digits else 2) * (1 - 1e-9))
    return Step("call", source, Returns(parse_literal(expected or "None"), tolerance))


def _is_literal(text: str) -> bool:
    try:
        parse_literal(text)
    except ValueError:
        return False
    return True
