"""One game in play: the gate that every answer goes through."""

import zlib
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

from games.engine.dice import Dice
from games.engine.events import Event, Log
from games.engine.questions import Answer, Ask, Picks, Question, Seat, StaleAnswer
from games.engine.rules import GameOver, Result, Rules, S, V


@dataclass(frozen=True, slots=True)
class Move:
    question: int
    picks: Picks
    at: int
    fingerprint: int
    """Of the question and the dice, to notice that the rules have changed since."""


@dataclass(frozen=True, slots=True)
class Save(Generic[S]):
    """The state as a turn began, and the answers given since."""

    state: S
    asked: int = 0
    moves: tuple[Move, ...] = ()


class Match(Generic[S, V]):
    """Drives a game's rules from one pause to the next.

    If the rules raise, the match is spoilt: resume another from the last save.
    """

    def __init__(self, rules: Rules[S, V, Any], state: S, asked: int = 0) -> None:
        self.rules = rules
        self.state = state
        self.questions: list[Question] = []
        self.result: Result | None = None
        self.lost_moves = 0
        """How many saved moves no longer fitted the rules when this match was resumed."""
        self.turns = 0
        """How many turns have begun since it was started or resumed."""
        self._log = Log()
        self._asked = asked
        self._asks: Sequence[Ask] = ()
        self._is_kept = False
        """Whether it has been saved or sampled. A playout never is, and so is spared the copies."""
        self._take_copy()
        self._begin_turn()
        self._run(None)

    @classmethod
    def resume(cls, rules: Rules[S, V, Any], save: Save[S]) -> Self:
        """Replay a save as far as its moves still fit. Their events aren't told again."""
        match = cls(rules, save.state.copy(), save.asked)
        match._is_kept = True
        for done, move in enumerate(save.moves):
            question = match.question(move.question)
            if (
                question is None
                or _fingerprint(question, match.state.dice.state) != move.fingerprint
            ):
                match.lost_moves = len(save.moves) - done
                break
            match.answer(question, move.picks, move.at)
        match.take_events()
        return match

    def save(self) -> Save[S]:
        self._is_kept = True
        moves = tuple(
            Move(question.id, picks, at, _fingerprint(question, dice))
            for question, picks, at, dice in self._answered
        )
        return Save(self._turn_start, self._asked_before_turn, moves)

    def question(self, question_id: int) -> Question | None:
        """The open question with this id, if there is one."""
        return next((question for question in self.questions if question.id == question_id), None)

    def answer(self, question: Question, picks: Picks, at: int = 0) -> None:
        """Play on to the next pause, or raise Refused and change nothing."""
        for index, current in enumerate(self.questions):
            if current.id == question.id:
                current.check(picks)
                self._answered.append((current, picks, at, self.state.dice.state))
                self._run(Answer(self._asks[index], picks, at))
                return
        raise StaleAnswer("That choice has passed.")

    def view(self, seat: Seat | None) -> V:
        return self.rules.view(self.state, seat)

    def take_events(self) -> list[Event]:
        """The events since this was last called."""
        events, self._log.events = self._log.events, []
        return events

    def sample(self, seat: Seat, dice: Dice) -> Self:
        """A match that `seat` couldn't tell from this one, to be played on but never saved."""
        # A paused coroutine can't be copied, so the copy gets here by the same answers. Only then
        # is it re-dealt: the answers needn't be legal with other cards.
        self._is_kept = True
        twin = type(self)(self.rules, self._turn_start.copy(), self._asked_before_turn)
        for question, picks, at, _ in self._answered:
            twin.answer(question, picks, at)
        twin.take_events()
        self.rules.redeal(twin.state, seat, dice)
        twin.state.dice = dice.split()
        twin.questions = [ask.question() for ask in twin._asks]
        return twin

    def _take_copy(self) -> None:
        self._turn_start = self.state.copy()
        self._asked_before_turn = self._asked
        self._answered: list[tuple[Question, Picks, int, int]] = []

    def _begin_turn(self) -> None:
        self.turns += 1
        self._turn: Coroutine[Sequence[Ask], Any, None]
        self._turn = self.rules.play_turn(self.state, self._log)

    def _run(self, answer: Answer | None) -> None:
        while True:
            try:
                asks = tuple(self._turn.send(answer))
                break
            except StopIteration:
                if self._is_kept:
                    self._take_copy()
                self._begin_turn()
                answer = None
            except GameOver as ending:
                self.result = ending.result
                asks = ()
                break
        self._asks, self.questions = asks, []
        for ask in asks:
            if not ask.id:
                ask.id = self._asked = self._asked + 1
            self.questions.append(ask.question())


AnyMatch = Match[Any, Any]


def _fingerprint(question: Question, dice: int) -> int:
    shape = (question.seat, question.kind, sorted(question.options), question.least, question.most)
    return zlib.crc32(ascii((shape, dice)).encode())
