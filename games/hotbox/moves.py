"""The names of the answers, which saves and buttons keep."""

ROLL = "roll"
ROLL_AND_DEFEND = "roll and defend"
ROLL_AND_REGROUP = "roll and regroup"
DONE = "done"
SUGGEST = "suggest"
KEEP = "keep"
USE = "use"
PUT = "put"

SNAKE_EYES = "snake eyes"
TARGET = "target"
"""These two are the kinds of ask that aren't stages of a round."""


def use(special: str) -> str:
    return f"{USE}::{special}"


def put(card: str, lane: int) -> str:
    return f"{PUT}:{lane}:{card}"


def parse(move: str) -> tuple[str, int, str]:
    """What a move does, with its lane and its card where it has them."""
    action, lane, name = [*move.split(":", 2), "", ""][:3]
    return action, int(lane or 0), name
