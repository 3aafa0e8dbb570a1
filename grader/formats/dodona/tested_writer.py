"""Write cases as TESTed's YAML, with their code as Python literals."""

import ast
import builtins
from collections.abc import Iterator
from typing import Any

import yaml

from grader.core.exercise import Case, Exercise, Step
from grader.core.expected import Displays, Raises, Returns, Text, Tolerance
from grader.values import in_order


class _Unsupported(Exception):
    """The whole case is left out, since half of one would judge wrongly."""


class _Expression(str):
    """A value in TESTed's own notation."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Expression, lambda to, text: to.represent_scalar("!expression", str(text)))


def suite_as_yaml(exercise: Exercise) -> tuple[str, list[str]]:
    """Returns the YAML, and what could not be exported."""
    tabs = []
    losses: list[str] = []
    functions = {each.name for each in exercise.functions}
    for group in exercise.groups:
        contexts = []
        for case in (each for each in group.cases if not each.hidden):
            try:
                if case.test or group.student_tests:
                    raise _Unsupported("pytest")
                if case.demand:
                    raise _Unsupported("`rules`, `style` or `grows`")
                contexts.append({"testcases": list(_testcases(case, functions))})
                losses += (loss for step in case.steps for loss in _approximations(step))
            except _Unsupported as what:
                losses.append(f"the case `{case.name}` is left out: TESTed has no {what}")
        if any(each.weight != 1 for each in group.cases):
            losses.append("TESTed has no `weight`")
        if contexts:
            tabs.append({"tab": group.name, "contexts": contexts})
    if not tabs:
        losses.append("no case is left, so Dodona will refuse this exercise")
    if exercise.submit[1:]:
        losses.append("Dodona takes one file, and not all those of `submit`")
    suite = {"language": "python", "tabs": tabs}
    return yaml.dump(suite, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000), losses


def _approximations(step: Step) -> Iterator[str]:
    if isinstance(step.expects, Returns) and step.expects.tolerance != Tolerance():
        yield "TESTed compares floats without the spec's tolerance"
    if isinstance(step.expects, Raises) and step.expects.message is not None:
        yield "a subclass of an expected exception is not accepted"
    if step.kind == "program":
        yield "a program's `__name__` is not `__main__`"
    if step.doctest and step.doctest.options:
        yield "TESTed has no doctest directives"
    if step.ignores_prompts:
        yield "a prompt that is printed counts as output"
    for how in (each.matching for each in step.all_texts):
        is_loose = how.whitespace in ("trailing", "collapse", "ignore")
        if is_loose or how.numbers or how.any_line_order or how.skips_blank_lines:
            yield "of `compare`, only the case and the whitespace at the very end are kept"


def _testcases(case: Case, functions: set[str]) -> Iterator[dict[str, Any]]:
    code = [ast.parse(step.text) for step in case.steps if step.kind in ("given", "run", "call")]
    own = {name for tree in code for node in ast.walk(tree) for name in _bound_by(node)}
    for step in case.steps:
        if step.dialogue or step.launch.stdin is not None:
            raise _Unsupported("dialogues, or input for a call")
        if case.reads:
            raise _Unsupported("`reads`")
        if case.draws or step.exit_code == "nonzero":
            raise _Unsupported("`random`" if case.draws else "`exit_code: nonzero`")
        if step.kind == "program" and case.steps[0].prepares:
            raise _Unsupported("code that runs before a program")
        if step.figure:
            raise _Unsupported("figures")
        if step.checkers or step.launch.take is not None:
            raise _Unsupported("such checker" if step.checkers else "generators")
        takes_any_message = isinstance(step.expects, Raises) and step.expects.message is None
        if takes_any_message and step.kind != "call":
            raise _Unsupported("exception without a message")
        if isinstance(step.expects, Displays):
            raise _Unsupported("comparison of what a prompt shows")
        yield _action(step, _Prefixer(own, functions)) | _expectations(step)


def _action(step: Step, prefixer: "_Prefixer") -> dict[str, Any]:
    if step.kind == "program":
        given = {"arguments": list(step.launch.arguments), "stdin": step.text}
        return given | ({"exit_code": step.exit_code} if step.exit_code else {})
    if step.kind == "setup":
        code = f"exec({step.text!r}, vars(submission))"
    else:
        code = "; ".join(map(ast.unparse, prefixer.visit(ast.parse(step.text)).body))
    if "\n" in code:
        raise _Unsupported("statement of several lines")
    if isinstance(step.expects, Raises) and step.expects.message is None:
        # TESTed can't expect a class without its message.
        kind = ast.unparse(prefixer.visit(ast.parse(step.expects.type)))
        code = f"__import__('unittest').TestCase().assertRaises({kind}, lambda: {code})"
    described = {"description": step.text, "format": "python"}
    return {"expression" if step.kind == "call" else "statement": code, "description": described}


def _expectations(step: Step) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    match step.expects:
        case Raises(type=_, message=None):
            keys["return"] = _Expression("None")
        case Raises(type=kind, message=message):
            keys["exception"] = {"message": message}
            keys["exception"] |= {} if kind == "Exception" else {"types": {"python": kind}}
        case Returns(value=value) if (
            step.kind == "call"
        ):  # also None, or TESTed calls it unexpected
            keys["return"] = _Expression(_value(value))
    for each in step.all_texts:
        if each.channel.startswith("./"):
            files = keys.setdefault("output_files", {"data": [], "config": _config(each)})
            files["data"].append({"path": each.channel[2:], "content": each.text})
        elif each.text:
            keys[each.channel] = {"data": each.text, "config": _config(each)}
    return keys


def _config(text: Text) -> dict[str, bool]:
    if text.matching.whitespace == "exact":
        return {"normalizeTrailingNewlines": False, "caseInsensitive": text.matching.any_case}
    return {"ignoreWhitespace": True, "caseInsensitive": text.matching.any_case}


def _value(value: Any) -> str:
    """A bare list would match a tuple too."""
    kind = type(value)
    if kind is dict:
        return "{" + ", ".join(f"{_value(k)}: {_value(v)}" for k, v in value.items()) + "}"
    if kind in (list, tuple, set):
        items = in_order(value) if kind is set else value
        return f"{kind.__name__}([{', '.join(map(_value, items))}])"
    is_scalar = kind in (bool, int, float, str)
    if value is None or (is_scalar and repr(value) not in ("nan", "inf", "-inf")):
        return repr(value)
    raise _Unsupported(f"such {kind.__name__}")


def _bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return [name]
        case (
            ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.ExceptHandler(name=str(name))
        ):
            return [name]
        case ast.alias(name=module, asname=alias):
            return [alias or module.partition(".")[0]]
    return []


class _Prefixer(ast.NodeTransformer):
    """TESTed keeps the student's names in a module called `submission`."""

    def __init__(self, own: set[str], functions: set[str]) -> None:
        self._own = own
        self._functions = functions

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._own or (hasattr(builtins, node.id) and node.id not in self._functions):
            return node
        return ast.Attribute(ast.Name("submission"), node.id)
