"""The statement and the starter of an exercise that is made from a solution."""

import ast
import re
import textwrap
from collections.abc import Collection, Iterator

from grader.authoring.case_makers.members import ReferenceClass
from grader.authoring.new.outline import Outline
from grader.authoring.new.starter import starter_of
from grader.code.tree import find
from grader.core.exercise import Step
from grader.core.phrase import LANGUAGES, Language, Phrase

_FUNCTIONS = Phrase("Write these functions.", "Schrijf deze functies.")
_CLASS = Phrase("Write the class {name}.", "Schrijf de klasse {name}.")
_INHERITS = Phrase("It inherits from {name}.", "Ze erft van {name}.")
_PROGRAM = Phrase("Write a program that ...", "Schrijf een programma dat ...")
_PROMPTS = Phrase(
    "A prompt that you give to `input` is not checked, so word it as you like.",
    "Een vraag die je aan `input` meegeeft wordt niet nagekeken, dus de tekst kies je zelf.",
)
_RAISES = Phrase("It may raise {errors}.", "Dit kan {errors} opwerpen.")
_EXAMPLE = Phrase("Example", "Voorbeeld")
_INPUT, _OUTPUT = Phrase("Input", "Invoer"), Phrase("Output", "Uitvoer")
_HERE = Phrase("Write your code here.", "Schrijf hier je code.")


def statement_for(
    name: str, outline: Outline, transcript: str, run: Step | None, language: Language
) -> str:
    parts = [f"# {name}\n"]
    if outline.functions:
        listed = "".join(_item(each, language) for each in outline.functions)
        parts.append(f"{_FUNCTIONS().text(language)}\n\n{listed}")
    for cls, members in outline.classes:
        task = _CLASS(name=f"`{cls.name}`").text(language)
        asked = {each.name for each, _ in outline.classes}
        for base in asked & set(map(ast.unparse, cls.node.bases[:1])):
            task += " " + _INHERITS(name=f"`{base}`").text(language)
        parts.append(
            f"{task} {_summary(cls.node)}".strip()
            + f"\n\n{''.join(_items(cls, members, language))}"
        )
    if outline.is_program:
        parts.append(f"{_PROGRAM().text(language)}\n")
    if outline.is_program and outline.reads:
        parts.append(f"{_PROMPTS().text(language)}\n")
    if transcript or run:
        parts.append(f"## {_EXAMPLE().text(language)}\n")
    if transcript:
        parts.append(f"```pycon\n{transcript}```\n")
    for label, text in ((_INPUT, run.text), (_OUTPUT, run.prints)) if run else ():
        parts += [f"{label().text(language)}:\n\n```text\n{text.rstrip()}\n```\n"] if text else []
    return "\n".join(parts)


def has_blanks(statement: str) -> bool:
    """Whether it still has the dots that were left for the teacher to replace."""
    lines = statement.splitlines()
    is_blank = re.compile(r"- `.*`: \.\.\.").fullmatch
    return any(map(is_blank, lines)) or any(_PROGRAM().text(n) in lines for n in LANGUAGES)


def starter_for(
    outline: Outline, solution: str, tested: Collection[str], language: Language
) -> str:
    """Only what has cases of its own, or merely defining it would earn points."""
    parts = [_emptied(each) for each in outline.functions if each.name in tested]
    named = {
        n for cls, members in outline.classes if cls.name in tested for n in (cls.name, *members)
    }
    classes = [each for each in ast.parse(solution).body if isinstance(each, ast.ClassDef)]
    exceptions = (
        n for n in classes if any(re.search("Error|Exception", ast.unparse(b)) for b in n.bases)
    )
    named |= {each.name for each in exceptions if tested}
    whole = "\n".join(ast.unparse(_without_examples(each)) for each in classes)
    parts += filter(None, [starter_of(whole, named)])
    if outline.is_program or not parts:
        parts.append(f"# {_HERE().text(language)}\n")
    return "\n\n".join(parts)


def _without_examples(cls: ast.ClassDef) -> ast.ClassDef:
    for node in (n for n in cls.body if isinstance(n, ast.FunctionDef) and ast.get_docstring(n)):
        node.body[:1] = [ast.Expr(ast.Constant(_summary(node)))] if _summary(node) else [ast.Pass()]
    return cls


def _items(cls: ReferenceClass, members: list[str], language: Language) -> Iterator[str]:
    for name in dict.fromkeys(("__init__", *members)):
        method = cls.methods.get(name)
        if method and not cls.member(name).is_attribute:
            yield _item(method, language)
        elif name == "__init__":
            fields = (ast.unparse(n.target) + ("=..." if n.value else "") for n in cls.fields)
            yield f"- `{cls.name}({', '.join(fields)})`: ...\n"
        else:
            yield f"- `{name}`: {(method and _summary(method)) or '...'}\n"


def _item(function: ast.FunctionDef, language: Language) -> str:
    """With its exceptions, since the cases ask for their exact messages."""
    raised = (each.exc for each in find(function, ast.Raise) if isinstance(each.exc, ast.Call))
    errors = ", ".join(dict.fromkeys(f"`{ast.unparse(each)}`" for each in raised))
    item = f"- `{_signature(function)}`: {_summary(function) or '...'}\n"
    return item + (f"  {_RAISES(errors=errors).text(language)}\n" if errors else "")


def _signature(function: ast.FunctionDef) -> str:
    """Without type hints, which might need the solution's imports."""
    arguments = ast.parse(f"def f({ast.unparse(function.args)}): pass").body[0]
    assert isinstance(arguments, ast.FunctionDef)
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return f"{function.name}({ast.unparse(arguments.args)})"


def _summary(function: ast.FunctionDef | ast.ClassDef) -> str:
    return " ".join((ast.get_docstring(function) or "").partition(">>>")[0].split())


def _emptied(function: ast.FunctionDef) -> str:
    comment = "".join(f"    # {line}\n" for line in textwrap.wrap(_summary(function), 80))
    return f"def {_signature(function)}:\n{comment}    raise NotImplementedError\n"
