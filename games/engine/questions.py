"""How rules stop for a decision: they await asks, and players see those as questions."""

import types
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from games.engine.events import Facts

Seat = int
Picks = tuple[str, ...]
"""The options chosen, by name and in no particular order."""


class Refused(Exception):
    """Something a player asked for can't be done. Nothing has changed; the message says why."""


class StaleAnswer(Refused):
    """The question is no longer open."""


class IllegalAnswer(Refused):
    """The question is open, but that is no answer to it."""


class Timing(Enum):
    """What sort of wait an ask is. The rules name the sort; the table keeps the clock."""

    TURN = auto()
    """A decision on the normal clock."""
    SETUP = auto()
    """A decision with a lot to read, on a longer clock."""
    REACTION = auto()
    """A single target's chance to respond. It is asked even if it can only pass."""
    BRIEF = auto()
    """A short afterthought to the seat's own move. It is asked even if there is no choice."""
    WINDOW = auto()
    """One of several seats' chances to respond. Slow tables answer from standing orders."""
    RACE = auto()
    """A button on the table for a few seconds. `Answer.at` orders the presses."""
    CALL = auto()
    """An optional button on the table. Nobody waits for it, so it is never asked alone."""


@dataclass(slots=True, eq=False)
class Ask:
    """A decision that the rules need from one seat.

    Everyone learns its `seat`, `kind` and `timing`, so those, and whether it is asked at all,
    must follow from public facts. Awaiting the same Ask again keeps its id, and its buttons.
    """

    seat: Seat
    kind: str
    options: Sequence[str] | Callable[[], Sequence[str]]
    """Stable names, repeated for identical cards. Where they depend on anything hidden, give a
    function: it is called again after every answer, and after a search re-deals the cards."""
    timing: Timing = Timing.TURN
    default: str | None = None
    """The answer when time runs out. Without one, the first `least` options are."""
    least: int = 1
    most: int = 1
    about: Facts | None = None
    """Whatever else the seat needs to know in order to decide."""
    delay: float = 0
    """Seconds before an answer is accepted, which gives other seats a head start."""
    id: int = 0

    def question(self) -> "Question":
        options = tuple(self.options() if callable(self.options) else self.options)
        default = options[: self.least] if self.default is None else (self.default,)
        return Question(
            self.id, self.seat, self.kind, options, self.timing, default,
            self.least, self.most, self.about or {}, self.delay,
        )  # fmt: skip


@dataclass(slots=True)
class Question:
    """An ask as its seat sees it: plain data, with no way back to the true state."""

    id: int
    seat: Seat
    kind: str
    options: tuple[str, ...]
    timing: Timing
    default: Picks
    least: int
    most: int
    about: Facts
    delay: float

    def check(self, picks: Picks) -> None:
        """Raise IllegalAnswer unless `picks` answers this question."""
        if not self.least <= len(picks) <= self.most:
            wanted = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise IllegalAnswer(f"Pick {wanted} here, not {len(picks)}.")
        offered = (
            picks[0] in self.options if len(picks) == 1 else Counter(picks) <= Counter(self.options)
        )
        if not offered:
            raise IllegalAnswer("That isn't one of your choices.")


@dataclass(slots=True)
class Answer:
    ask: Ask
    picks: Picks
    at: int
    """When it was given, in milliseconds. Only the order means anything."""

    @property
    def seat(self) -> Seat:
        return self.ask.seat

    @property
    def pick(self) -> str:
        return self.picks[0]


@types.coroutine
def first_answer(asks: Sequence[Ask]) -> Generator[Sequence[Ask], Answer, Answer]:
    """Pause until any one of `asks` is answered. The rest close, unless awaited again."""
    return (yield asks)


@types.coroutine
def choose(ask: Ask) -> Generator[Sequence[Ask], Answer, str]:
    return (yield (ask,)).picks[0]


async def choose_many(ask: Ask) -> Picks:
    return (await first_answer((ask,))).picks


async def each_answer(asks: Iterable[Ask], then: Callable[[Answer], None]) -> None:
    """Ask several seats at once, and hand each answer to `then` as it arrives.

    A sealed answer belongs in the state, where a search can re-deal it, and not in a local.
    """
    waiting = list(asks)
    while waiting:
        answer = await first_answer(waiting)
        waiting.remove(answer.ask)
        then(answer)
