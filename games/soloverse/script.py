"""Where each part of the rules says how its asks and events are worded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.engine import Choice, Strategy
from games.soloverse.view import View

PASS = "pass"
NOTHING = "nothing"
DONE = "done"


@dataclass(frozen=True, slots=True)
class Prompt:
    """One kind of ask. Cards, colours, seats and powers among its options label themselves."""

    activity: str
    """What the table is told."""
    text: str
    """What the seat is asked, filled in from the ask's `about`."""
    instinct: Strategy[View]
    """How the computer answers."""
    words: Mapping[str, Choice] = field(default_factory=dict)
    label: Callable[[View, str], Choice] | None = None
    """Labels options that are made up of several parts."""
    card_detail: str = ""
    """What picking a card does, where `{text}` is the card's own."""
    from_hand: bool = False
    """Whether its cards are the seat's own, to be lit in the picture of the hand."""
    obvious: bool = False
    """Whether even a beginner answers it as the computer's instinct does."""


PROMPTS: dict[str, Prompt] = {}
"""By the kind of ask."""

PHRASES: dict[str, str] = {}
"""The sentence for each kind of event."""
