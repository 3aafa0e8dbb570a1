"""The older judge's doctest mode. Without a flag, an expectation is a return value."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from grader.code import syntax
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns, Text, Tolerance
from grader.core.script import DataFile
from grader.formats.dodona.pythia_settings import Tab, attributes
from grader.formats.prompts import prompts
from grader.formats.spec.cases import default_name
from grader.formats.spec.paths import inner_path
from grader.formats.yaml_nodes import Node
from grader.values.literal import is_literal, parse_literal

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


def cases(tab: Tab, language: str | None, workdir: tuple[DataFile, ...]) -> tuple[Case, ...]:
    """One case, since the examples share their namespace and their files."""
    steps, files, first_secret = list(_defining(tab.definition)), _Files(workdir), None
    for example, processor in _for_language(tab, language):
        definitions = (body for tag, _, body in example.tags if tag == "DEFINITION")
        steps += (step for body in definitions for step in _defining(body))
        rewrites, texts = files.take(tab, example, language)
        step = _step(tab, example, processor)
        steps += rewrites
        if "NOSHOW" in example.flags and example.expected and first_secret is None:
            first_secret = len(steps)
        steps.append(replace(step, origin=(str(tab.path), example.line), texts=texts))
    parts = [(steps[:first_secret], False), ([] if first_secret is None else steps, True)]
    given = tuple(files.at_start.values())
    kept = ((tuple(p), hidden) for p, hidden in parts if any(s.kind != "setup" for s in p))
    return tuple(Case(name=default_name(p), steps=p, hidden=h, files=given) for p, h in kept)


def _defining(definition: str) -> list[Step]:
    """A teacher's helpers. What builds on the judge's own classes is refused where it is used."""
    code = textwrap.dedent(definition).strip()
    is_plain = code and not re.search(r"class .*(Processor|Checker|Comparator)", code)
    return [Step(kind="setup", text=code)] if is_plain and syntax.parse(code) else []


def _for_language(tab: Tab, language: str | None) -> Iterator[tuple[_Example, str]]:
    """The examples to run, translated, each with the output processor that holds for it."""
    for_whom = sticky_processor = ""
    for example in _examples(tab):
        sticky_processor = "" if "CLEARSTICKY" in example.flags else sticky_processor
        codes, processor = for_whom, "" if "NOSTICKY" in example.flags else sticky_processor
        for tag, given, body in example.tags:
            if tag == "LANGUAGE":
                codes = given.get("code", "")
                for_whom = codes if "sticky" in given else for_whom
            elif tag == "OUTPUTPROCESSOR" and _BUILT_IN_PROCESSOR.fullmatch(body.strip()):
                processor = body
                sticky_processor = body if "sticky" in given else sticky_processor
            elif tag in ("OUTPUTPROCESSOR", "NAMESPACE") and not _FILE_CHECKER.fullmatch(
                body.strip()
            ):
                name = body.strip().partition("(")[0][:40]
                raise tab.error(f"<{tag}> {name} is not supported", example.line)
        is_listed = (language or "notdetected") in codes.lstrip("!").split()
        if "NOEXEC" not in example.flags and (not codes or is_listed != codes.startswith("!")):
            into = None if codes == "!" else language
            source, expected = (tab.translated(x, into) for x in (example.source, example.expected))
            yield example._replace(source=source, expected=expected), processor


class _Files:
    """What the <FILE> tags of one tab provide, and what they expect."""

    def __init__(self, workdir: tuple[DataFile, ...]) -> None:
        self.at_start = {each.name: each for each in workdir}
        self._given: dict[str, str] = {}

    def take(
        self, tab: Tab, example: _Example, language: str | None
    ) -> tuple[list[Step], tuple[Text, ...]]:
        """The steps that give a file a new content first, and the files that must be written."""
        written, rewrites, texts = _written_files(example), [], []
        for given, body in ((given, body) for tag, given, body in example.tags if tag == "FILE"):
            source = self.at_start.get(given.get("src", "").removeprefix("./"))
            if not (body or source):
                continue
            name, text = tab.translated(given.get("name", ""), language), body.removeprefix("\n")
            name = inner_path(Node(name, "scalar", tab.path, example.line))
            if source and not body:
                self.at_start.setdefault(name, replace(source, name=name))
            elif given.get("name") in written:
                texts.append(Text(channel=f"./{name}", text=text))
            elif name not in self._given:
                self._given[name] = text
                self.at_start[name] = DataFile(name=name, content=text.encode())
            elif self._given[name] != text:
                self._given[name] = text
                code = f"with open({name!r}, 'w') as _: _.write({text!r})"
                rewrites.append(Step(kind="run", text=code))
        if len(texts) < len(written):
            raise tab.error("FileContentChecker needs the text in a <FILE>", example.line)
        return rewrites, tuple(texts)


def _written_files(example: _Example) -> list[str]:
    """The files that the example must write. Their <FILE> holds what is expected in them."""
    found = (_FILE_CHECKER.fullmatch(body.strip()) for _, _, body in example.tags)
    return [each[1] for each in found if each]


def _examples(tab: Tab) -> Iterator[_Example]:
    line = 1
    # Each example may have an indentation of its own.
    for chunk in re.split(r"(?m)^(?=[ \t]*>>>)", tab.input):
        start, line = line, line + chunk.count("\n")
        for _, source, rest in prompts(textwrap.dedent(chunk)):
            tags = []
            while tag := _TAG.match(rest):
                tags.append((tag[1], attributes(tag[2]), tag[3] or ""))
                rest = rest[tag.end() :]
            flags = frozenset(re.findall(r"(?<![-\w])\w+", " ".join(_FLAGS.findall(source))))
            for unknown in sorted(flags - _KNOWN_FLAGS):
                raise tab.error(f"the flag +{unknown} is not supported", start)
            # As in doctest, a blank line ends the expectation.
            expected = re.split(r"(?:\A|\n)[ \t]*(?:\n|\Z)", rest)[0].replace("<BLANKLINE>", "")
            yield _Example(start, _FLAGS.sub("", source).strip(), flags, tags, expected)


def _step(tab: Tab, example: _Example, processor: str) -> Step:
    source, expected = example.source, example.expected
    if syntax.parse(source) is None:
        raise tab.error("this example is not valid Python", example.line)
    step = Step(kind="call" if syntax.expression(source) else "run", text=source)
    if found := re.search(r"(?ms)^Traceback \(most recent.*?^(\w[\w.]*)(?:: ?(.*))?\Z", expected):
        return replace(step, expects=Raises(type=found[1], message=found[2] or ""))
    usual = tab.settings.get("used output channel", "return").upper().split()
    channels = example.flags & {"STDOUT", "RETURN"} or set(usual)
    if expected and re.match(r"print\s*\(", source):
        channels = {"STDOUT"}
    if "REPR" in example.flags:
        return _shown_as(source, expected)
    lines = expected and expected + "\n"
    if step.kind == "run":
        return replace(step, prints=lines if lines or "STDOUT" in channels else None)
    if "STDOUT" not in channels:
        return _with_value(step, expected, processor)
    if "RETURN" not in channels:
        return replace(step, expects=Returns(value=None), prints=lines)
    # The judge's manual puts the value last, and the exercises that use this put it first.
    first, _, below = expected.partition("\n")
    above, _, last = expected.rpartition("\n")
    value, printed = (last, above) if is_literal(last) else (first, below)
    return replace(_with_value(step, value, processor), prints=printed)


def _with_value(step: Step, expected: str, processor: str) -> Step:
    if "expected_type=str" in processor or (expected and not syntax.expression(expected.strip())):
        return replace(step, expects=Returns(value=expected))
    if expected and not is_literal(expected):
        return _shown_as(step.text, expected)
    digits = re.search(r"precision=(\d+)", processor)
    margin = Tolerance(absolute=10 ** -int(digits[1] if digits else 2) * (1 - 1e-9))
    return replace(step, expects=Returns(value=parse_literal(expected or "None"), tolerance=margin))


def _shown_as(source: str, expected: str) -> Step:
    past_comment = "\n" if "#" in source else ""
    return Step(kind="call", text=f"repr({source}{past_comment})", expects=Returns(value=expected))
