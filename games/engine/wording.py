"""The interface through which a game puts its events, views and choices into words.

Games write plain text, with no Markdown, and never learn a player's name: they write `who(seat)`,
and the name is put in last of all, escaped for wherever the text is going.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from string import Formatter
from typing import Any, Generic

from games.engine.events import Event, Facts
from games.engine.packs import Pack
from games.engine.questions import Question, Seat
from games.engine.rules import V

# Unicode sets these noncharacters aside for a program's own use.
_FIRST_SEAT_MARK = 0xFDD0


def who(seat: Seat) -> str:
    """A mark that stands for the seat's name."""
    return chr(_FIRST_SEAT_MARK + seat)


def named(text: str, names: Sequence[str]) -> str:
    """`text` with each seat's mark replaced by its name."""
    for mark, name in enumerate(names, _FIRST_SEAT_MARK):
        text = text.replace(chr(mark), name)
    return text


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count} {plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *head, tail = list(items) or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


class _Phrases(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple | list):
            return listed(self.format_field(item, format_spec) for item in value)
        if format_spec == "who":
            return who(value)
        if format_spec.isalpha():
            return counted(value, format_spec)
        return format(value, format_spec)


def fill(template: str, facts: Facts) -> str:
    """`str.format`, where `{seat:who}` names a seat, `{n:card}` counts, and tuples are listed."""
    return _Phrases().vformat(template, (), facts)


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    """What most players will want."""
    RISKY = auto()


@dataclass(frozen=True, slots=True)
class Choice:
    """How one option is shown and typed."""

    label: str
    """Different for each option of a question. A phone's button shows about 34 characters."""
    detail: str = ""
    """What it would do now, in 100 characters at most."""
    emoji: str = ""
    aliases: tuple[str, ...] = ()
    """Other ways to type it."""
    group: str = ""
    """When there are too many choices for buttons, those with a group go into its menu."""
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class CardEntry:
    """A card as `/card` explains it."""

    name: str
    kind: str
    """What sort of card it is, in a line."""
    text: str
    face: object
    """Whatever the game's renderer needs in order to draw it."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    """One screen of `/rules`: short paragraphs, each under a word or two of heading."""

    title: str
    sections: Mapping[str, str]


class Wording(ABC, Generic[V]):
    pages: Sequence[Page]
    """The rules. The first page is enough to start playing."""
    most_buttons = 20
    """With more choices than this, which can be 20 at most, those with a group go into menus."""
    calls: Mapping[str, str] = {}
    """Options of calls whose buttons stay on a live table even while the call would be false,
    with their labels."""
    orders: Mapping[str, str] = {}
    """Options of windows that a player at a slow table can take by standing order, with the
    order's wording."""

    @abstractmethod
    def event(self, event: Event) -> str:
        """One short sentence."""

    @abstractmethod
    def activity(self, kind: str) -> str:
        """What the table is told a seat must do, to follow its name: "to pick a colour"."""

    @abstractmethod
    def prompt(self, view: V, question: Question) -> str:
        """The question, as its seat is asked it."""

    @abstractmethod
    def choice(self, view: V, question: Question, option: str) -> Choice:
        """An option of the question. Those of races and calls are shown to the whole table."""

    @abstractmethod
    def facts(self, view: V) -> list[str]:
        """The few lines that a player needs beside their picture in order to move."""

    @abstractmethod
    def describe(self, view: V) -> str:
        """Alt text, in 1,024 characters with names of 20: the board, or a seat's own picture."""

    @abstractmethod
    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        """Every card of the game, given its packs."""

    @abstractmethod
    def cards_in_sight(self, view: V) -> Sequence[CardEntry]:
        """The cards that a player may want explained just now."""

    def objection(self, view: V, question: Question, text: str) -> str | None:
        """Why a move that was typed in full isn't among the options, if the game can tell."""
        return None
