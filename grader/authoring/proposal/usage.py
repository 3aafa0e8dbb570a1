"""What a value may be, going by its name and by what the code does with it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from grader.authoring.case_makers.members import ReferenceClass
from grader.authoring.proposal.strategies import nested
from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, names_in, nodes_in, parameters

Votes = Counter[str]  # for a type as a hint writes it, or `char`, `number`, or `items` of any kind

_ANYTHING = ("int", "list[int]", "str", "list[str]", "list[list[int]]", "dict[str, int]")
_STRUCTURES = (
    *("list[str]", "list[tuple[str, int]]", "list[tuple[str, str]]", "list[list[str]]"),
    *("dict[str, list[str]]", "dict[str, set[str]]", "dict[str, dict[str, int]]"),
    *("dict[str, list[int]]", "dict[str, list[tuple[str, int]]]", "list[tuple[str, str, int]]"),
)
_MEASURES = (
    "(.*_)?(price|prijs|rate|temp.*|celsius|fahrenheit|kelvin|weight|gewicht|mass|massa|radius"
    "|straal|diameter|bmi|height|hoogte|distance|afstand|speed|snelheid|cost|kosten|salary|loon"
    "|bill|rekening|fee|wage|budget|euros?|dollars?"
    "|bedrag|interest|rente|discount|korting|kg|km|cm|miles|meters?|liters?|litres?)(_.*)?"
)
_BY_NAME = MappingProxyType(
    {
        "float": _MEASURES,
        "str": "s|t|.*(text|tekst|word|woord|name|naam|string|sentence|zin|title|titel|line)\\d?"
        "|key|owner|eigenaar|author|label|message|password|phrase|student|colou?r|kleur|suit"
        "|pattern|patroon|prefix|suffix|sep|separator|dna|rna|email|product|city|stad|team|player",
        "char": "c|ch|char|letter|symbol|teken",
        "bool": "(is|has)_.*|flag|reverse",
        "list[str]": ".*(words|woorden|names|namen|lines|strings)",
        "list[list[int]]": "matrix|grid|board|rows|rooster",
        "items": "lst|lijst|arr|array|data|seq|l|.*list|.*[^s]s|getallen",
    }
)
_OF_FUNCTIONS = MappingProxyType(
    {
        **dict.fromkeys(("range", "divmod", "bin", "chr", "gcd", "isqrt", "randint"), "int"),
        **dict.fromkeys(("sqrt", "round", "floor", "ceil", "sin", "cos", "log"), "float"),
        **dict.fromkeys(("len", "sorted", "set", "list", "tuple", "reversed", "Counter"), "items"),
        "ord": "char",
        "abs": "number",
        "sum": "list[int]",
        "dict": "dict[str, int]",
        "join": "list[str]",
        **dict.fromkeys(("match", "search", "findall", "fullmatch", "sub"), "str"),
        **dict.fromkeys(("open", "Path"), "path"),
    }
)
_OF_INTEGERS = (ast.FloorDiv, ast.Mod, ast.LShift, ast.RShift, ast.BitAnd, ast.BitOr, ast.BitXor)
_ON_TEXTS = frozenset(dir(str)) - {*dir(list), "join", "format", "split"}
_INDEX = "[ijkmnrcxy]|.*(index|idx|pos|position|positie)|row|col|column|rij|kolom"
_ASKS_FOR_A_COLLECTION = r"(?:isinstance\(.+?, |type\(.+?\) (?:[=!]=|is|is not) )(list|dict)\b"
_DEEPEST = 3


def other_structures(hint: str) -> list[str]:
    """What else to try, where a guess gets the reference nowhere. A key is mostly a text."""
    return list(dict.fromkeys((hint, *(_STRUCTURES if "[" in hint else ["str"]))))


class NameUsage:
    def __init__(self, graph: CallGraph, classes: Mapping[str, ReferenceClass]) -> None:
        self._graph, self._classes = graph, classes
        assignments = (n for n in graph.source_of if isinstance(n, ast.Assign))
        outer = (each for each in assignments if not graph.function_around(each))
        self._constants = {ast.unparse(each.targets[0]): each.value for each in outer}

    def guesses(
        self, name: str, function: ast.AST, cls: ReferenceClass | None, depth: int = 0
    ) -> list[str]:
        """Type hints, the likeliest first."""
        votes = self._votes(name, function, cls, depth)
        if "path" in votes:  # a number would be opened too, as a file descriptor
            return ["path"]
        votes.update(kind for kind, pattern in _BY_NAME.items() if re.fullmatch(pattern, name))
        if numbers := votes.pop("number", 0):  # arithmetic, which an int and a float both can do
            is_measure = "int" not in votes and re.fullmatch(_MEASURES, name)
            votes["float" if is_measure else "int"] += numbers
        votes.update([cls.name] * 3 if cls and name in ("other", "ander", "andere") else [])
        if loose := votes.pop("items", 0):  # it backs any collection that has other votes
            fitting = [n for n in votes if n == "str" or "[" in n] or ["list[int]"]
            votes.update(dict.fromkeys(fitting, loose))
        voted = [kind for kind, _ in votes.most_common()]
        if not depth and (kind := _nests(name, function)):
            voted.insert(0, nested(kind, "int"))
        return list(dict.fromkeys((*voted, *_ANYTHING)))

    def is_taken_apart(self, name: str, function: ast.AST, cls: ReferenceClass | None) -> bool:
        """Whether the code looks inside the value, and does more than keep or compare it."""
        votes = self._votes(name, function, cls, 0, with_constants=False)
        return bool(votes)

    def has_texts_taken_apart(
        self, name: str, hint: str, function: ast.AST, cls: ReferenceClass | None
    ) -> bool:
        """The texts in a collection are mostly names, which are only kept and compared."""
        if not self.is_taken_apart(name, function, cls):
            return False
        nodes = self._graph.within([function])
        if "[" not in hint or any(callee(each) in _ON_TEXTS for each in nodes):
            return True
        loops = (n for n in nodes if isinstance(n, ast.For | ast.comprehension))
        items = (n.target for n in loops if name in names_in(n.iter))
        names = (each.id for each in items if isinstance(each, ast.Name))
        return hint.lower().endswith("[str]") and any(
            self.is_taken_apart(each, function, cls) for each in names
        )

    def _votes(
        self,
        name: str,
        body: ast.AST,
        cls: ReferenceClass | None,
        depth: int,
        with_constants: bool = True,
    ) -> Votes:
        votes, uses = Votes(), self._uses(name, body)
        for use in uses if depth < _DEEPEST else ():
            parent = self._graph.parents[use]
            if copy := self._copy_of(use, parent):
                scope = cls.node if cls and copy.startswith("self.") else body
                uses += (each for each in self._uses(copy, scope) if each not in uses)
            if with_constants or not _takes_it_whole(parent, use):
                for kind in self._told_by(use, parent, body, cls, depth + 1):
                    votes[kind] += 2
        return votes

    def _uses(self, name: str, body: ast.AST) -> list[ast.expr]:
        found = (n for n in find(body, ast.expr) if isinstance(n, ast.Name | ast.Attribute))
        return [each for each in found if ast.unparse(each) == name]

    def _copy_of(self, use: ast.expr, parent: ast.AST) -> str:
        """As `self.items` after `self.items = list(items)`."""
        while _hands_on(parent):
            use, parent = parent, self._graph.parents[parent]  # type: ignore[assignment]
        is_copy = isinstance(parent, ast.Assign) and parent.value is use
        return ast.unparse(vars(parent)["targets"][0]) if is_copy else ""

    def _told_by(
        self, use: ast.expr, parent: ast.AST, body: ast.AST, cls: ReferenceClass | None, depth: int
    ) -> Iterator[str]:
        match parent:
            case ast.Attribute(attr=name):
                yield from self._having(name)
            case ast.BinOp(left=one, right=two) | ast.AugAssign(target=one, value=two):
                other = _kind_of(two if one is use else one)
                is_sequence = other not in ("", "int", "float")
                if is_sequence and isinstance(parent.op, ast.Add):
                    yield other
                else:
                    is_whole = isinstance(parent.op, _OF_INTEGERS)
                    is_whole |= is_sequence and isinstance(parent.op, ast.Mult)
                    yield "int" if is_whole else "number"
                if other == "float":
                    yield from ["float"] * 2
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[container]):
                yield "items" if container is use else self._item_of(container)
            case ast.Compare(left=left, comparators=others):
                kinds = filter(None, (_kind_of(self._value_of(n)) for n in (left, *others)))
                yield from ("number" if each == "int" else each for each in kinds)
                for whole in filter(None, map(_sliced, (left, *others))) if depth < 2 else ():
                    yield from self.guesses(whole, body, cls, depth)[:1]
                if depth < 2 and isinstance(parent.ops[0], ast.Eq | ast.NotEq):
                    yield from self._like(others[0] if left is use else left, body, cls)
            case ast.Subscript(value=container, slice=key):
                if key is use:
                    is_index = self._is_index(use, body, container)
                    yield self._item_of(container, is_key=True) if is_index else "str"
                elif _kind_of(key) in ("str", "char"):
                    yield "dict[str, int]"
                elif not self._is_index(key, body, container):
                    held = self._told_by(parent, self._graph.parents[parent], body, cls, depth)
                    yield from [_dictionary_of(next(held, "int"))] * 3
                else:
                    outer = self._graph.parents[parent]
                    inner = (
                        ()
                        if type(key) is ast.Slice
                        else self._told_by(parent, outer, body, cls, depth)
                    )
                    yield from ("items", *map(_collection_of, inner))
            case ast.For(target=target) | ast.comprehension(target=target) if parent.iter is use:
                yield from self._iterated(target, body, cls, depth)
            case ast.Assign(targets=[ast.Tuple(elts=parts)]):
                yield f"tuple[{', '.join(['int'] * len(parts))}]"
            case ast.Slice():
                yield "int"
            case ast.Call(func=function) if function is use:
                yield "Callable"
            case ast.Call():
                yield from self._passed(use, parent, body, cls, depth)

    def _like(self, other: ast.expr, body: ast.AST, cls: ReferenceClass | None) -> Iterator[str]:
        """What is held against a text is one too."""
        name = getattr(other, "attr", "") or getattr(other, "id", "")
        scope = cls.member("__init__").node if cls and isinstance(other, ast.Attribute) else body
        is_used_as_one = name and scope and self.guesses(name, scope, cls, depth=1)[0] == "str"
        if is_used_as_one or re.fullmatch(_BY_NAME["str"], name):
            yield "str"

    def _is_index(self, key: ast.expr, body: ast.AST, container: ast.expr) -> bool:
        """Not if it is looked for in the container, or is an item of what a loop goes over."""
        if not isinstance(key, ast.Name) or re.fullmatch(_INDEX, key.id):
            return True
        tests = (ast.unparse(each).replace(" not ", " ") for each in find(body, ast.Compare))
        loops = (n for n in nodes_in(body) if isinstance(n, ast.For | ast.comprehension))
        sources = [n.iter for n in loops if key.id in names_in(n.target, ast.Store)]
        is_item = any(callee(each) not in ("range", "enumerate") for each in sources)
        is_named = re.fullmatch(_BY_NAME["str"], key.id)
        return not (is_item or is_named or f"{key.id} in {ast.unparse(container)}" in tests)

    def _iterated(
        self, target: ast.expr, body: ast.AST, cls: ReferenceClass | None, depth: int
    ) -> Iterator[str]:
        yield "items"
        if isinstance(target, ast.Name):
            inner = self._votes(target.id, body, cls, depth)
            if re.fullmatch(_BY_NAME["char"], target.id):
                inner["char"] += 1
            yield from map(_collection_of, inner.elements())
        elif isinstance(target, ast.Tuple):
            kinds = (self.guesses(ast.unparse(each), body, None)[0] for each in target.elts)
            yield f"list[tuple[{', '.join(kinds)}]]" if depth < 2 else "items"

    def _passed(
        self, use: ast.expr, call: ast.Call, body: ast.AST, cls: ReferenceClass | None, depth: int
    ) -> Iterator[str]:
        name, outer = callee(call), self._graph.parents[call]
        own = [
            *self._graph.definitions(call.func),
            *([cls.methods[name]] if cls and name in cls.methods else []),
        ]
        if own and isinstance(function := own[-1], ast.FunctionDef) and use in call.args:
            is_static = "staticmethod" in map(ast.unparse, function.decorator_list)
            names = parameters(function)[isinstance(call.func, ast.Attribute) and not is_static :]
            for each in names[call.args.index(use) :][:1]:
                yield from self._votes(each, function, cls, depth).elements()
        elif name in ("enumerate", "zip") and isinstance(outer, ast.For | ast.comprehension):
            at = 1 if name == "enumerate" else call.args.index(use) if use in call.args else 0
            for each in getattr(outer.target, "elts", [])[at : at + 1]:
                yield from self._iterated(each, body, cls, depth)
        elif name in ("index", "get") and isinstance(call.func, ast.Attribute):
            if use in call.args[:1]:
                yield self._item_of(call.func.value)
        elif name in ("min", "max"):
            yield "number" if call.args[1:] else "items"
        elif name == "isinstance" and call.args[0] is use:
            kinds = (each.id for each in find(call.args[1], ast.Name))
            yield from (each for each in kinds if each in (*self._classes, "int", "str", "float"))
        elif name in _OF_FUNCTIONS and (name != "round" or call.args[0] is use):
            yield _OF_FUNCTIONS[name]

    def _having(self, attribute: str) -> Iterator[str]:
        own = (n for n in self._classes.values() if attribute in (*n.methods, *n.attributes))
        yield from [each.name for each in own] * 2
        kinds = {"str": str, "list[int]": list, "dict[str, int]": dict, "set[int]": set}
        owners = [name for name, kind in kinds.items() if hasattr(kind, attribute)]
        if attribute in ("forward", "fd", "circle", "penup"):
            yield from ["Turtle"] * 3
        if re.fullmatch("is(alpha|digit|upper|lower|alnum|space)", attribute):
            yield "char"
        if owners:
            yield owners[0] if len(owners) == 1 else "items"

    def _item_of(self, container: ast.expr, *, is_key: bool = False) -> str:
        """By what it is, or by what is given to its name anywhere."""
        assignments = (n for n in self._graph.source_of if isinstance(n, ast.Assign))
        given = (
            n.value for n in assignments if ast.unparse(n.targets[0]) == ast.unparse(container)
        )
        for value in (self._value_of(container), *given):
            if isinstance(value, ast.Dict) or callee(value) in ("dict", "defaultdict"):
                return _kinds_of(getattr(value, "keys", ())) or "str"
            if not is_key and _kind_of(value) == "str":
                return "char"
            items = [self._value_of(each) for each in getattr(value, "elts", ())]
            if not is_key and (kind := _kinds_of(items)):
                return kind
        return "int"

    def _value_of(self, node: ast.expr) -> ast.expr:
        """That of a constant of the file or of a class, or else the node itself."""
        name = getattr(node, "attr", "") or getattr(node, "id", "")
        return self._constants.get(name, node)


def _nests(name: str, function: ast.AST) -> str:
    """`list` or `dict`, if the function goes through this and asks whether an item is one too."""
    loops = (n for n in nodes_in(function) if isinstance(n, ast.For | ast.comprehension))
    sources = {ast.unparse(each.iter).partition(".")[0] for each in loops}
    asked = re.findall(_ASKS_FOR_A_COLLECTION, ast.unparse(function))
    return asked[0] if asked and name in sources else ""


def _takes_it_whole(parent: ast.AST, use: ast.expr) -> bool:
    """It compares the value, adds it to something, or looks it up."""
    is_key = getattr(parent, "slice", None) is use or callee(parent) in ("get", "index")
    return is_key or isinstance(parent, ast.Compare | ast.BinOp | ast.AugAssign)


def _hands_on(node: ast.AST) -> bool:
    is_copy = callee(node) in ("list", "sorted", "dict", "copy", "deepcopy")
    is_choice = isinstance(node, ast.IfExp | ast.BoolOp)
    return is_copy or is_choice or (isinstance(node, ast.Attribute) and node.attr == "copy")


def _sliced(node: ast.expr) -> str:
    """The variable that this is a slice of."""
    is_slice = isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)
    return getattr(vars(node)["value"], "id", "") if is_slice else ""


def _kinds_of(nodes: Sequence[ast.expr | None]) -> str:
    kinds = {_kind_of(each) for each in nodes if each}
    return "str" if "str" in kinds else min(kinds, default="")


def _kind_of(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return "char" if len(text) == 1 else "str"
        case ast.Constant(value=value) if type(value) in (int, float):
            return type(value).__name__
        case ast.JoinedStr():
            return "str"
        case ast.Call(ast.Name(id="len")):
            return "int"
        case ast.List() | ast.ListComp():
            return "list[int]"
    return ""


def _collection_of(kind: str) -> str:
    special = {"char": "str", "items": "list[list[int]]", "number": "list[int]"}
    return special.get(kind, f"list[{kind}]")


def _dictionary_of(kind: str) -> str:
    special = {"char": "str", "items": "list[int]", "number": "int"}
    return f"dict[str, {special.get(kind, kind)}]"
