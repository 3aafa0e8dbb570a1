"""The one rounding, for reports, sheets and uploads."""

import math


def rounded(points: float) -> float:
    """Down to two decimals, so that nearly all of the points never looks like all of them."""
    hundredths = math.floor(points * 100 + 1e-6)
    return hundredths / 100 if hundredths % 100 else hundredths // 100
