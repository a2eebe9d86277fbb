"""What happened, as data, and who may know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

Facts = Mapping[str, Any]


@dataclass(slots=True)
class Event:
    kind: str
    facts: Facts
    only_for: int | None
    """The one seat that learns of it, or None if the whole table does."""


@dataclass(slots=True)
class Log:
    """Where rules report events. Facts are read later, so pass values that won't change."""

    events: list[Event] = field(default_factory=list)

    def announce(self, kind: str, /, **facts: object) -> None:
        """Tell the whole table, onlookers included."""
        self.events.append(Event(kind, facts, None))

    def whisper(self, to: int, kind: str, /, **facts: object) -> None:
        """Tell one seat."""
        self.events.append(Event(kind, facts, to))
