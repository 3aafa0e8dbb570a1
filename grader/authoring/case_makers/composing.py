"""Put drawn arguments together into sequences of calls on an object, and make those simpler."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from grader.authoring.case_makers.members import Member, ReferenceClass
from grader.loading.inputs import AsSource, Input, arguments
from grader.values import show

OTHER, RESULT = "other", "result"
_LENGTHS = ((1, 3), (1, 3), (2, 6), (2, 6), (4, 10), (6, 16), (12, 45))  # one is picked
_SIMPLER_ARGUMENTS = 8


class SequenceLine(NamedTuple):
    """One line of a sequence, such as `stack.push(3)`."""

    member: Member
    owner: str  # a variable, or the class
    given: Input = arguments()
    target: str = ""  # the variable that gets the result
    shown: str = "{}"  # how the result is looked at; empty if it is not
    goes_on: bool = False  # if the result is of the same class, later lines use it instead

    @property
    def text(self) -> str:
        use = self.member.written(self.owner, list(map(show, self.given.value)))
        return f"{self.target} = {use}" if self.target else (self.shown or "{}").format(use)


class Composer:
    def __init__(
        self,
        cls: ReferenceClass,
        pools: Mapping[Member, list[Input]],
        queries: Mapping[str, tuple[str, Sequence[Member]]],
    ) -> None:
        """`pools` has the arguments for each member, the smallest first.

        `queries` has for each class a variable's name, and the members that show an object.
        """
        self._class, self._pools, self._queries = cls, pools, queries
        self.constructor = next(each for each in pools if each.name == "__init__")
        self.members = [each for each in pools if each is not self.constructor]
        self._commands = [each for each in self.members if each.may_change]
        self._atoms = {n.text: set(_atoms(n.value)) for pool in pools.values() for n in pool}

    def sequence(self, number: int) -> list[SequenceLine]:
        """A random sequence. The same number always gives the same one."""
        chance = Random(number)
        # Each sequence has its own favourites, so that some fill a container and others drain it.
        weights = [chance.choice((0.02, 1, 1, 4)) for _ in self.members]
        length = chance.randint(*chance.choice(_LENGTHS))
        chosen = chance.choices(self.members, weights, k=length) if self.members else []
        lines = self._using(chance, chosen, is_varied=True)
        second = self._second(chance)
        return self._with_queries(lines + second if chance.random() < 0.15 else lines)

    def leading_up_to(self, member: Member, number: int) -> list[SequenceLine]:
        """A short sequence that ends in this member.

        For `__init__`, a second object shows whether the two share anything.
        """
        chance, is_constructor = Random(number), member is self.constructor
        chosen = (
            chance.choices(self._commands, k=chance.randint(is_constructor, 2))
            if self._commands
            else []
        )
        lines = self._using(
            chance, chosen if is_constructor else [*chosen, member], is_varied=False
        )
        if member.gives_a_value and not (
            member.may_change or member.makes_another or is_constructor
        ):
            return lines
        # Use few queries, so that a mistake in one member does not cost the others' points.
        queries = self._queries[self._class.name][1]
        plain = [each for each in queries if not each.node or each.name in ("__str__", "__repr__")]
        unneeded = {each for each in queries if plain and each not in (*plain, member)}
        whole = self._with_queries(lines + self._second(chance) if is_constructor else lines)
        return [each for each in whole if each.member not in unneeded]

    def queries_of(self, cls: str, variable: str) -> list[SequenceLine]:
        return [SequenceLine(each, variable) for each in self._queries[cls][1]]

    def _using(
        self, chance: Random, members: list[Member], *, is_varied: bool
    ) -> list[SequenceLine]:
        few, main = chance.choice((1, 2, 4, 0, 0, 0)), self._class.variable
        pools = {n: chance.choices(p, k=few) if few else p for n, p in self._pools.items()}
        lines = [self._made(chance, main)]
        queries = self.queries_of(self._class.name, main)
        for member in members:
            values = [
                self._named(n, lines) for n in self._picked(chance, pools[member], lines).value
            ]
            if (missing := member.needs - len(values)) > 0:
                lines += self._another(chance, lines)
                values += [AsSource(self._class.name, OTHER)] * missing
            goes_on = is_varied and chance.random() < 0.5
            lines.append(self._use(member, main, arguments(*values), goes_on=goes_on))
            if queries and is_varied and chance.random() < 0.2:
                lines.append(chance.choice(queries))
        return lines

    def _made(self, chance: Random, variable: str) -> SequenceLine:
        given = self._picked(chance, self._pools[self.constructor], [])
        return SequenceLine(self.constructor, self._class.name, given, variable)

    def _second(self, chance: Random) -> list[SequenceLine]:
        """Makes a second object, and may change it. Neither object may affect the other."""
        lines = [self._made(chance, OTHER)]
        for member in chance.sample(self._commands, min(len(self._commands), chance.randint(0, 1))):
            given = self._picked(chance, self._pools[member], [])
            if len(given.value) >= member.needs:
                lines.append(self._use(member, OTHER, given))
        return lines

    def _named(self, value: object, lines: list[SequenceLine]) -> object:
        """An object gets a variable, so that it can be used again, and looked at afterwards."""
        if not (isinstance(value, AsSource) and value.kind in self._queries and "(" in value.text):
            return value
        inner = value.text.partition("(")[2][:-1]
        alike = [n for n in lines[1:] if n.member.name == "__init__" and n.owner == value.kind]
        if not (name := next((n.target for n in alike if n.given.text == inner), "")):
            name = OTHER if value.kind == self._class.name else self._queries[value.kind][0]
            if alike:
                name += str(len(alike) + 1)
            lines.append(
                SequenceLine(
                    Member("__init__", None), value.kind, arguments(AsSource("", inner)), name
                )
            )
        return AsSource(value.kind, name)

    def _with_queries(self, lines: list[SequenceLine]) -> list[SequenceLine]:
        """Adds the lines that show the state of each object at the end."""
        objects = {each.target: each.owner for each in lines if each.member.name == "__init__"}
        queries = (n for variable, cls in objects.items() for n in self.queries_of(cls, variable))
        return [*lines, *(each for each in queries if each.text != lines[-1].text)]

    def shorter(self, lines: Sequence[SequenceLine]) -> Iterator[list[SequenceLine]]:
        """Versions with fewer lines."""
        for end in range(1, len(lines)):
            yield list(lines[:end])
        first, *middle, last = lines if lines[1:] else (*lines, *lines)
        for member in dict.fromkeys(each.member for each in middle):
            yield [first, *(each for each in middle if each.member != member), last]
        for length in (16, 8, 4, 2, 1):
            for start in range(0, len(middle) - length + 1, max(length // 2, 1)):
                yield [first, *middle[:start], *middle[start + length :], last]

    def plainer(self, lines: Sequence[SequenceLine]) -> Iterator[list[SequenceLine]]:
        """Versions with smaller arguments."""
        for at, line in enumerate(lines):
            pool = self._pools.get(line.member, ())
            smaller = [each for each in pool if each.size < line.given.size]
            for each in smaller[:3] + smaller[3 :: len(smaller) // _SIMPLER_ARGUMENTS + 1]:
                others = line.given.value[len(each.value) : line.member.needs]
                given = arguments(*each.value, *others)
                yield [
                    n._replace(given=given) if index == at else n for index, n in enumerate(lines)
                ]
                # A failure often needs two values to stay equal.
                yield [
                    n._replace(given=given) if n.given.text == line.given.text else n for n in lines
                ]

    def _use(
        self, member: Member, owner: str, given: Input, *, goes_on: bool = False
    ) -> SequenceLine:
        """If the member returns `self`, go on with its result: a student's may be a new object."""
        owner = self._class.name if member.is_static else owner
        is_statement = member.is_statement(given.value)
        if member.returns_self and not is_statement:
            return SequenceLine(member, owner, given, target=owner)
        shown = "{}" if (member.gives_a_value or member.is_attribute) and not is_statement else ""
        return SequenceLine(member, owner, given, shown=shown, goes_on=goes_on)

    def _another(self, chance: Random, lines: list[SequenceLine]) -> list[SequenceLine]:
        """A second object: often equal to the first, or nearly so."""
        own = [n for n in lines[1:] if n.owner == lines[0].target and n.member in self._commands]
        own = [each for each in own if OTHER not in each.given.text][-6:]
        is_alike, made = chance.random() < 0.5, lines[0].given
        if not is_alike or chance.random() < 0.3:
            made = self._picked(chance, self._pools[self.constructor], lines)
        if not is_alike:
            own = chance.sample(own, chance.randint(0, len(own)))
        again = (n._replace(owner=OTHER, target=n.target and OTHER, shown="") for n in own)
        return [SequenceLine(self.constructor, self._class.name, made, OTHER), *again]

    def _picked(self, chance: Random, pool: list[Input], lines: list[SequenceLine]) -> Input:
        """Often with a value that has been used before, since most mistakes show with those."""
        if lines and chance.random() < 0.5:
            used = set().union(*(self._atoms.get(each.given.text, ()) for each in lines))
            tried = chance.choices(pool, k=30)
            for each in (n for n in tried if not used.isdisjoint(self._atoms[n.text])):
                return each
        return pool[int(len(pool) * chance.random() ** chance.choice((1, 3)))]


def _atoms(value: Any) -> Iterator[str]:
    if type(value) in (list, tuple, set, frozenset, dict):
        yield from (atom for each in value for atom in _atoms(each))
    else:
        yield show(value)
