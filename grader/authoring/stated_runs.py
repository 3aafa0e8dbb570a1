"""The runs of a program that a statement gives as examples."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.authoring.reference import Reference
from grader.code.prompts import TextLine, reads_input, text_lines
from grader.code.tree import callee
from grader.core.exercise import Case, Step
from grader.core.observation import Returned
from grader.core.script import Launch
from grader.sandbox.sandbox import Sandbox

_MOST_RUNS, _MOST_LINES, _MOST_SHOWN = 12, 6, 80
_EMPHASIS = r"</?(?:b|u|i|em|strong|kbd|ins)>|(?<![\w*])(\*\*|__)(?=[\w-])([^\n*]*?)\1(?![\w*])"
_CUT = "\1"  # stands for a label
_LABEL = (
    r"(?im)^[ \t#>]*(?:(?:sample|example|expected|voorbeeld|verwachte) ?)?"
    r"(?:input|output|invoer|uitvoer)(?: \d)?[ \t]*(?::|$)"
)
_SHOWN = re.compile(
    r"(?:```|~~~)[^\n]*\n((?s:.*?))(?:```|~~~)"  # a block of code
    r"|(?<=\|)([^|\n]+)(?=\|)"  # a cell of a table
    r"|`([^`\n]+)`"
    rf"|{_CUT}\s*([^\s`~{_CUT}](?s:.*?))(?=\n\s*\n|{_CUT}|\Z)"
    rf"|(?m:^((?:(?: {{4}}|\t)[^\n{_CUT}]*\n)+))"
    r"|(?<![\w.])(-?\d+(?:\.\d+)?)\b"
)


def stated_runs(sandbox: Sandbox, reference: Reference, blank: Case) -> list[str]:
    """What is typed in each: behind the program's prompts, or else just before its output."""
    text = re.sub(_EMPHASIS, r"\2", reference.said_of_program)
    found = list(_behind_prompts(text, _prompts_of(reference)))
    return (found or _before_output(sandbox, reference, blank, text))[:_MOST_RUNS]


def _prompts_of(reference: Reference) -> list[re.Pattern[str]]:
    """The longest first."""
    nodes = reference.graph.source_of
    asking = {n.name for n in nodes if isinstance(n, ast.FunctionDef) and reads_input(n)}
    calls = (each for each in nodes if callee(each) in ("input", *asking))
    prompts = {line for call in calls for line in text_lines(call)}
    printed = (line for each in nodes if callee(each) == "print" for line in text_lines(each))
    prompts = prompts or {each for each in printed if each.asks}
    return list(map(_as_pattern, sorted(prompts, key=lambda each: (-each.size, each))))


def _as_pattern(prompt: TextLine) -> re.Pattern[str]:
    *first, last = map(re.escape, prompt.pieces)
    before = "".join(rf"{each}\s*\S.*?\s*" for each in first)
    return re.compile(before + last if last else before + r"(?<=\s)")


def _behind_prompts(text: str, prompts: Sequence[re.Pattern[str]]) -> Iterator[str]:
    for block in re.split(r"```|~~~|\n[\s>]*\n|\|\s*\n|\n\s*\$ ", text):
        lines = [each.strip() for each in re.split(r"\n|<br ?/?>|(?:^|\s)\|\s|`", block)]
        asked = {at: found for at, line in enumerate(lines) if (found := _asked(line, prompts))}
        answers = [(each.re, each.string[each.end() :].strip()) for each in asked.values()]
        # One that never has an answer is a heading, or a line of a menu.
        answered = {prompt for prompt, answer in answers if answer}
        typed = [answer for prompt, answer in answers if prompt in answered]
        if not typed and "`" not in block:  # each is on the line below its question
            typed = [lines[at + 1] for at in asked if lines[at + 1 :] and at + 1 not in asked]
        if any(typed):
            yield "".join(f"{each}\n" for each in typed)


def _asked(line: str, prompts: Sequence[re.Pattern[str]]) -> re.Match[str] | None:
    ways = line, line.removeprefix(">").strip()  # it may be quoted
    return next(filter(None, (prompt.match(each) for each in ways for prompt in prompts)), None)


def _before_output(sandbox: Sandbox, reference: Reference, blank: Case, text: str) -> list[str]:
    """Texts in a row, on which the reference prints the text that comes next."""
    shown = _shown_in(text)
    tries = [(typed, at) for at in range(1, len(shown)) for typed in _ways_to_type(shown[:at])]
    inputs = list(dict.fromkeys(typed for typed, _ in tries))
    steps = (Step(kind="program", text=n, prints="", launch=Launch(echoes="typed")) for n in inputs)
    runs = reference.run(sandbox, [replace(blank, steps=(*blank.steps, each)) for each in steps])
    printed = {
        typed: seen[-1].output.split()
        for typed, seen in zip(inputs, runs, strict=True)
        if seen and isinstance(seen[-1].outcome, Returned)
        if "".join(seen[-1].on_screen[1::2]) == typed  # it read all of it
    }
    found = (typed for typed, at in tries if printed.get(typed) == shown[at].split())
    return list(dict.fromkeys(found))


def _shown_in(text: str) -> list[str]:
    """What stands apart as code, in a table or under "Input:", and the numbers in between."""
    found = (each[each.lastindex or 0] for each in _SHOWN.finditer(re.sub(_LABEL, _CUT, text)))
    parts = (part for each in found for part in each.split(_CUT))
    plain = (re.sub(r"<br ?/?>", "\n", each).replace("`", "").strip() for each in parts)
    return list(filter(None, plain))[-_MOST_SHOWN:]


def _ways_to_type(shown: list[str]) -> Iterator[str]:
    """The last few texts, or the parts of the last one."""
    ways = ["\n".join(shown[-count:]) for count in range(1, _MOST_LINES + 1)]
    for way in (*ways, re.sub(r",? +", "\n", shown[-1])):
        yield "".join(f"{each.strip()}\n" for each in way.split("\n"))
