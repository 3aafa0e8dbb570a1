"""Read the results of a class once, for its clusters and its similar work."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.code.syntax import defined_names
from grader.core.assignment import Part
from grader.course.alike.clusters import Cluster, Clustering
from grader.course.alike.similarity import MOST_PAIRS, Pair, compare
from grader.course.overview import Overview
from grader.course.store import results
from grader.course.store.database import open_store


class Material(NamedTuple):
    """All that an analysis depends on."""

    parts: tuple[Part, ...]
    results: tuple[frozenset[int], ...]  # for each exercise


class Analysis(NamedTuple):
    clusters: dict[str, Cluster]  # the largest first
    pairs: list[tuple[int, Pair]]  # of results, each with its exercise; the most similar first
    common: list[frozenset[int]]  # for each exercise, the fragments that do not count
    is_cut: bool  # there are more pairs than these


def material_of(overview: Overview) -> Material:
    found: list[set[int]] = [set() for _ in overview.work.parts]
    for standing in overview.standings.values():
        for own, counted, outcome in zip(found, standing.counted, standing.outcomes, strict=False):
            if outcome.state == "graded":
                own.add(counted.result)
    return Material(overview.work.parts, tuple(map(frozenset, found)))


def analyse(path: Path, material: Material) -> Analysis:
    own_names = list(map(_names_in, material.parts))
    asked, starters = set[str]().union(*own_names), [each.starter for each in material.parts]
    clusters: list[Cluster] = []
    programs: list[dict[int, Sequence[str]]] = []
    with open_store(path, is_checked=True) as store:
        for position, (part, ids) in enumerate(zip(material.parts, material.results, strict=True)):
            clustering = Clustering(part.exercise.name, position, asked, part.starter)
            programs.append({})
            for id in sorted(ids):
                if view := results.view(store, id):
                    clustering.add(id, view, without=asked - own_names[position])
                    programs[-1][id] = tuple(each.text for each in view.submission.sources)
            clusters += clustering.clusters()
    clusters.sort(key=lambda each: (-len(each.members), each.exercise, each.subjects))
    comparisons = [compare(each, starters) for each in programs]
    common = [each.common for each in comparisons]
    pairs = [(position, pair) for position, each in enumerate(comparisons) for pair in each.pairs]
    pairs.sort(key=lambda each: -each[1].strength)
    by_id = {each.id: each for each in clusters}
    return Analysis(by_id, pairs[:MOST_PAIRS], common, len(pairs) >= MOST_PAIRS)


def _names_in(part: Part) -> set[str]:
    """The functions that the starter has or the public cases call."""
    groups = part.exercise.groups
    called = (name for g in groups for c in g.cases for name in re.findall(r"(\w+)\(", c.name))
    return {*defined_names(part.starter), *called, *(each.name for each in groups)}
