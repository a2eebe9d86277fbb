"""Shares of games won, with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev


def margin(scores: Sequence[float]) -> float:
    """Half the width of the interval round the scores' mean, in points."""
    return 196 * stdev(scores) / sqrt(len(scores))


def share(scores: Sequence[float]) -> str:
    return f"{fmean(scores):.1%} ± {margin(scores):.1f}"
