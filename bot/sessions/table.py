"""A table in the middle of a change. Nothing done to it counts until its session commits it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from games.engine import (
    AnyGame,
    AnyMatch,
    Dice,
    Options,
    Picks,
    Question,
    Refused,
    Result,
    Seat,
    Timing,
    places_by,
)
from storage.records import Phase, TableRecord

log = logging.getLogger(__name__)

_RECENT = 8
_WHISPERS = 3


class RuleFailed(Exception):
    """A game's code raised while applying an answer."""

    def __init__(self, question: Question, picks: Picks) -> None:
        super().__init__(f"answering question {question.id} ({question.kind}) with {picks!r}")
        self.question = question
        self.picks = picks


@dataclass(slots=True)
class Table:
    game: AnyGame
    record: TableRecord
    match: AnyMatch | None
    now: float
    dice: Dice
    """For the computers' whims. The game has its own."""
    moved: bool = False
    """Whether the match has changed."""
    last_mover: Seat | None = None
    lines: list[str] = field(default_factory=list)
    """What has been said in public."""
    reminded: list[Seat] = field(default_factory=list)
    result: Result | None = None
    """Set if this change ends the game."""

    @property
    def options(self) -> Options:
        return options_of(self.game, self.record)

    @property
    def questions(self) -> list[Question]:
        return self.match.questions if self.match and self.record.phase is Phase.PLAYING else []

    def say(self, line: str) -> None:
        self.lines.append(line)
        self.record.recent = (*self.record.recent, line)[-_RECENT:]

    def begin(self, match: AnyMatch) -> None:
        self.match, self.moved, self.record.phase = match, True, Phase.PLAYING
        self.record.recent = ()
        self._take_news(match)

    def answer(self, question: Question, picks: Picks, at: int | None = None) -> None:
        assert self.match is not None
        question.check(picks)
        seat = self.record.seats[question.seat]
        if question.timing is Timing.TURN:
            seat.turns += 1
            seat.turns_away += seat.away
            seat.whispers = ()
        self.moved, self.last_mover = True, question.seat
        self.record.waits.pop(question.id, None)
        try:
            self.match.answer(question, picks, round(self.now * 1000) if at is None else at)
            self._take_news(self.match)
        except Exception as error:
            raise RuleFailed(question, picks) from error

    def finish(self, result: Result, notice: str = "") -> None:
        """End with a result, in which those who were away for too long come last."""
        seats = self.record.seats
        absent = [seat.away or seat.turns_away * 3 > seat.turns for seat in seats]
        if any(absent):
            last = len(seats) + 1
            places = [last if gone else p for gone, p in zip(absent, result.places, strict=True)]
            result = Result(places_by(places))
            notice = notice or "Those who were away rank last."
        self.result, self.record.places = result, result.places
        self._end(Phase.FINISHED, notice)

    def close(self, why: str) -> None:
        """End with no result."""
        if self.record.open:
            self._end(Phase.CLOSED, why)

    def _end(self, phase: Phase, notice: str) -> None:
        record = self.record
        record.phase, record.notice, record.active_at = phase, notice, self.now
        record.paused_at, record.waits = None, {}
        log.info("table %d %s", record.id, phase)

    def _take_news(self, match: AnyMatch) -> None:
        for event in match.take_events():
            line = self.game.wording.event(event)
            if event.only_for is None:
                self.say(line)
            elif (seat := self.record.seats[event.only_for]).person:
                seat.whispers = (*seat.whispers, line)[-_WHISPERS:]
        if match.result:
            self.finish(match.result)


Action = Callable[[Table], None]


def options_of(game: AnyGame, record: TableRecord) -> Options:
    options: Options = game.options.model_validate(record.options)
    return options


def require(record: TableRecord, phase: Phase) -> None:
    if record.phase is not phase:
        raise Refused(_WRONG_PHASE[record.phase])


def require_seat(record: TableRecord, user: int) -> Seat:
    if (seat := record.seat_of(user)) is None:
        advice = (
            "Press Join or use /join." if record.phase is Phase.LOBBY else "/play opens your own."
        )
        raise Refused(f"You aren't playing at this table. {advice}")
    return seat


def require_playing(record: TableRecord, user: int) -> Seat:
    """The user's seat in a game that is under way."""
    require(record, Phase.PLAYING)
    return require_seat(record, user)


_WRONG_PHASE = {
    Phase.LOBBY: "The game hasn't started yet. The host starts it with /start.",
    Phase.PLAYING: "The game has already started.",
    Phase.FINISHED: "That game is over. /play starts another.",
    Phase.CLOSED: "That table has closed. /play opens another.",
}
