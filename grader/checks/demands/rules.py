"""Hold a submission against `rules`."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.checks.cases import CaseCheck
from grader.checks.demands import rule_wording as words
from grader.checks.demands.required import Ran, what_ran
from grader.checks.demands.sites import Sites
from grader.checks.demands.unwritten import has_code
from grader.checks.expectations import passing
from grader.checks.forbid.check import doubts
from grader.checks.forbid.finder import Found, UseFinder
from grader.checks.protocol import Judgement
from grader.code import constructs
from grader.code.constructs import CONSTRUCTS, ONLY_READ, Function
from grader.code.tree import FUNCTIONS, is_setter, nodes_in
from grader.core.demands import Rule
from grader.core.exercise import Case, Exercise
from grader.core.phrase import Phrase, Sentence
from grader.core.result import Diagnosis, Violation
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox

_MOST_PLACES = 10
_NAMING = (ast.Name, ast.Attribute, ast.Call)  # what may be a function that is not written here


def judge_rules(
    sandbox: Sandbox,
    submission: Submission,
    exercise: Exercise,
    check: CaseCheck,
    cases: Sequence[Case],
    earlier: Judgement,
) -> Judgement:
    rules = {case.id: case.demand for case in cases if isinstance(case.demand, Rule)}
    required = {word for each in rules.values() for word in each.require}
    forbidden = {word for each in rules.values() for word in each.forbid}
    names = [n.removesuffix("()") for n in required | forbidden if n not in CONSTRUCTS]
    if "import" in forbidden:
        names.append("import")
    finder = UseFinder(exercise, check)
    solution = finder.read(submission)
    found = finder.find(sandbox, solution, sorted(names)) if names else Found([], [])
    lookup = check.lookups.for_submission(submission)
    sites = Sites(solution, found, exercise, finder.asked, lookup)
    ran: Ran | None = {}
    to_run = required.difference(ONLY_READ)
    if to_run or "recursion" in forbidden or any(each.within for each in rules.values()):
        marked = (node for word in sorted(to_run - {"recursion"}) for node in sites.required(word))
        watched = list(dict.fromkeys((*sites.functions, *marked)))
        ran = what_ran(sandbox, solution, watched, check, exercise, earlier.verdicts)
    verdicts, diagnoses, doubtful = [], [], []
    for case in cases:
        scope = _Scope(sites, ran, rules[case.id], exercise)
        said = [replace(each, cases=(case.id,)) for each in scope.objections()]
        verdict = passing(case)
        verdicts.append(replace(verdict, status="failed", hint=case.hint) if said else verdict)
        diagnoses += said
        doubtful += scope.in_doubt(found)
    return Judgement(tuple(verdicts), flags=doubts(doubtful), diagnoses=tuple(diagnoses))


class _Scope:
    """The part of the code that one rule is about."""

    def __init__(self, sites: Sites, ran: Ran | None, rule: Rule, exercise: Exercise) -> None:
        self._sites, self._graph, self._rule = sites, sites.graph, rule
        self._ran, self._was_watched = ran or {}, ran is not None
        spellings = exercise.spellings_of(rule.within) if rule.within else ()
        written = ([n for n in self._graph.named(name) if has_code(n)] for name in spellings)
        values = map(self._graph.value_of, spellings)
        given: list[ast.AST] = [each for each in values if isinstance(each, _NAMING)]
        self._roots = next(filter(None, written), given[:1])
        self._own = {node for each in self._roots for node in nodes_in(each)}
        # What runs under it is a helper too, even if no name leads there, as with an operator.
        called = (each for each in sites.functions if self._runs_here(each))
        self._nodes = self._graph.within([*self._roots, *called]) if spellings else {*sites.nodes}
        name = getattr(self._roots[0], "name", rule.within) if self._roots else rule.within
        method = next(filter(self._graph.named, spellings), rule.within)
        self._name = method if "." in rule.within else name

    def objections(self) -> Iterator[Diagnosis]:
        if self._rule.within and not self._roots:
            yield self._diagnosis("rule-unwritten", words.UNWRITTEN, ())
            return
        for word in self._rule.require:
            check = {"docstring": self._docstrings, "type hints": self._hints}.get(word)
            yield from check() if check else self._required(word)
        for word in self._rule.forbid:
            used = self._here(self._sites.forbidden(word)) or self._here(self._sites.indirect(word))
            if used := used or (self._recursive() if word == "recursion" else []):
                yield self._diagnosis("forbidden-here", words.FORBIDDEN, used, word)
        for function in self._functions(self._nodes) if self._rule.max_lines else ():
            length = constructs.length_of(function, self._graph.source_of[function].text)
            if length > self._rule.max_lines:
                fields = {"function": function.name, "length": length, "most": self._rule.max_lines}
                yield self._diagnosis("function-too-long", words.TOO_LONG, [function], "", **fields)

    def in_doubt(self, found: Found) -> list[tuple[ast.AST, Violation]]:
        forbidden = {each.removesuffix("()") for each in self._rule.forbid}
        return [(n, v) for n, v in found.doubtful if v.rule in forbidden and n in self._nodes]

    def _required(self, word: str) -> Iterator[Diagnosis]:
        candidates, written = self._sites.required(word), self._here(self._sites.written(word))
        if word == "recursion":  # a call that can't be seen in the text may recurse too
            is_met = bool(self._recursive() and (self._here(candidates) or not written))
        else:
            is_met = any(map(self._counts, candidates))
        if is_met:
            return
        if unrun := self._here(candidates):
            if self._was_watched:  # or else the doubt goes to the student
                yield self._diagnosis("required-not-run", words.NOT_RUN, unrun, word)
        elif written:
            yield self._diagnosis("required-not-run", words.IDLE, written, word)
        else:
            yield self._diagnosis("required-missing", words.MISSING, self._roots, word)

    def _counts(self, node: ast.AST) -> bool:
        if not self._rule.within or node in self._own:
            return node in self._ran
        # A generator may well run after the function that made it has returned.
        around = (node, self._graph.function_around(node) or node)
        is_lazy = isinstance(node, ast.GeneratorExp) or any(map(constructs.is_generator, around))
        return self._runs_here(node) or (is_lazy and node in self._ran and node in self._nodes)

    def _runs_here(self, node: ast.AST) -> bool:
        return not self._own.isdisjoint(self._ran.get(node, ()))

    def _recursive(self) -> list[ast.AST]:
        """The functions that were called while they were under way."""
        found = (n for n in self._sites.functions if n in self._ran.get(n, ()) and self._counts(n))
        return [each for each in found if not self._is_wrapper(each)]

    def _is_wrapper(self, function: ast.AST) -> bool:
        """A decorator's wrapper seems to recurse when one decorated function calls another."""
        around = self._graph.function_around(function)
        decorators = (n for each in self._sites.nodes for n in getattr(each, "decorator_list", ()))
        used = (
            n
            for each in decorators
            for node in nodes_in(each)
            for n in self._graph.definitions(node)
        )
        return around is not None and any(function in nodes_in(each) for each in used)

    def _docstrings(self) -> Iterator[Diagnosis]:
        wanted = self._roots or self._public((*FUNCTIONS, ast.ClassDef)) or self._sites.nodes[:1]
        kinds = (*FUNCTIONS, ast.ClassDef, ast.Module)
        bare = [n for n in wanted if not (isinstance(n, kinds) and constructs.has_docstring(n))]
        if bare := [each for each in bare if not is_setter(each)]:
            yield self._diagnosis("required-missing", words.NO_DOCSTRING, bare, "docstring")

    def _hints(self) -> Iterator[Diagnosis]:
        members = (n for each in self._roots for n in (each, *getattr(each, "body", ())) if n)
        is_class = any(isinstance(each, ast.ClassDef) for each in self._roots)
        functions = self._functions(members if is_class else self._roots or self._public(FUNCTIONS))
        lacking = {each: self._without_hint(each) for each in functions}
        if bare := [each for each in functions if lacking[each]]:
            first, *_ = lacking[bare[0]]
            part = words.RESULT() if first == "return" else words.PARAMETER(name=first)
            fields = {"function": bare[0].name, "part": part}
            yield self._diagnosis("required-missing", words.NO_HINT, bare, "type hints", **fields)
        elif not functions and not self._here(self._sites.forbidden("type hints")):
            yield self._diagnosis("required-missing", words.MISSING, self._roots, "type hints")

    def _without_hint(self, function: Function) -> list[str]:
        is_static = "staticmethod" in map(ast.unparse, function.decorator_list)
        is_method = isinstance(self._graph.parents[function], ast.ClassDef)
        return constructs.without_hint(function, takes_self=is_method and not is_static)

    def _public(self, kinds: tuple[type[ast.AST], ...]) -> list[ast.AST]:
        """Not what is inside a function. For a docstring, nothing that starts with `_` either."""
        found = (n for n in self._sites.nodes if isinstance(n, kinds))
        outer = (each for each in found if not self._graph.function_around(each))
        return [n for n in outer if ast.ClassDef not in kinds or vars(n)["name"][0] != "_"]

    def _functions(self, nodes: Iterable[ast.AST]) -> list[Function]:
        return [each for each in self._in_order(nodes) if isinstance(each, FUNCTIONS)]

    def _here(self, nodes: Iterable[ast.AST]) -> list[ast.AST]:
        return [each for each in nodes if each in self._nodes]

    def _in_order(self, nodes: Iterable[ast.AST]) -> list[ast.AST]:
        return sorted(nodes, key=lambda n: (self._sites.place(n).file, self._sites.place(n).line))

    def _diagnosis(
        self,
        id: str,
        phrases: tuple[Phrase, Phrase],
        nodes: Iterable[ast.AST],
        word: str = "",
        **fields: object,
    ) -> Diagnosis:
        who: Sentence = words.NAMED(name=self._name) if self._name else words.YOUR_CODE()
        helpers = words.OR_HELPERS() if self._name else words.NOTHING()
        fields |= {"who": who, "helpers": helpers} | (words.about(word) if word else {})
        title, text = (each(**fields) for each in phrases)
        places = tuple(dict.fromkeys(map(self._sites.place, self._in_order(nodes))))[:_MOST_PLACES]
        function = self._rule.within
        return Diagnosis(id=id, title=title, explanation=text, places=places, function=function)
