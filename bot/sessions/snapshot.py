"""A table as it was last committed. This is all that messages and pictures are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from games.engine import AnyGame, AnyMatch, Question, Result, Score, Seat, Timing, named
from games.engine.spelling import squash
from rendering.scene import AVATARS, COMPUTER_AVATAR, Player, Scene, legible
from storage.records import Phase, TableRecord


@dataclass(frozen=True)
class Snapshot:
    game: AnyGame
    record: TableRecord
    views: Mapping[Seat | None, Any]
    """The public view and each person's own. There are none before the game starts."""
    questions: Sequence[Question]
    score: Score | None

    @classmethod
    def of(cls, game: AnyGame, record: TableRecord, match: AnyMatch | None) -> "Snapshot":
        if match is None:
            return cls(game, record, {}, (), None)
        people = [index for index, seat in enumerate(record.seats) if seat.person]
        views = {seat: match.view(seat) for seat in (None, *people)}
        questions = match.questions if record.phase is Phase.PLAYING else ()
        return cls(game, record, views, questions, match.result.score if match.result else None)

    def questions_for(self, seat: Seat) -> list[Question]:
        """The seat's open questions: the one that play waits for, then any calls."""
        if not self.record.seats[seat].present:
            return []
        own = [question for question in self.questions if question.seat == seat]
        return sorted(own, key=lambda question: question.timing is Timing.CALL)

    @cached_property
    def names(self) -> list[str]:
        """Each seat's name. Namesakes get a letter: a number would run into their card count."""
        bases = [seat.person.name if seat.person else "Computer" for seat in self.record.seats]
        likeness = [squash(base) or base for base in bases]
        names: list[str] = []
        for base, like in zip(bases, likeness, strict=True):
            lettered = (f"{base[:18]} {letter}" for letter in ascii_uppercase)
            taken = {*likeness, *map(squash, names)}
            unused = (name for name in lettered if squash(name) not in taken)
            names.append(base if likeness.count(like) == 1 else next(unused))
        return names

    def named(self, text: str) -> str:
        return named(text, self.names)

    @cached_property
    def scene(self) -> Scene:
        players = []
        for index, (seat, name) in enumerate(zip(self.record.seats, self.names, strict=True)):
            account = seat.person.account if seat.person else name
            player = Player(legible(name, account), AVATARS[index])
            players.append(player if seat.present else replace(player, avatar=COMPUTER_AVATAR))
        places = self.record.places
        return Scene(tuple(players), Result(places, self.score) if places else None)
