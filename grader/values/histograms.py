"""Whether a histogram counts certain values, in whichever bins."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import isclose
from typing import Any

from grader.core.observation import Curve


def counts_these(curve: Curve, values: Sequence[float]) -> bool:
    """All of them, as numbers, shares or a density. One on an edge may be on either side."""
    edges: Any = curve.x
    heights: Any = curve.y
    is_whole = len(edges) == len(heights) + 1 > 2
    if not (is_whole and all(type(each) in (int, float) for each in (*edges, *heights))):
        return False
    areas = [(end - start) * n for (start, end), n in zip(pairwise(edges), heights, strict=True)]
    is_density = isclose(sum(areas), 1) and not isclose(sum(heights), len(values))
    counts = [each * len(values) for each in areas] if is_density else heights
    if not is_density and isclose(sum(heights), 1):
        counts = [each * len(values) for each in heights]
    ordered, margin = sorted(values), 1e-9 * abs(edges[-1] - edges[0])
    return isclose(sum(counts), len(values)) and all(
        bisect_left(ordered, edge - margin) - 0.01
        < below
        < bisect_right(ordered, edge + margin) + 0.01
        for edge, below in zip(edges, accumulate(counts, initial=0), strict=True)
    )
