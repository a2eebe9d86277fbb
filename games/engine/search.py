"""One search for every game: guess the hidden cards, try each answer, and play on."""

from dataclasses import dataclass
from math import inf, log2, sqrt

from games.engine.dice import Dice
from games.engine.match import AnyMatch
from games.engine.playout import Agent, next_move, random_agent
from games.engine.questions import Picks, Question, Timing

_MOST_SEATS = 16
_MOST_RIVALS = 15
_LIKELY = 8
_FEWEST_TRIALS = 6
_HOPELESS = 2
"""How many standard errors behind an answer must be, to be dropped at once."""


@dataclass(slots=True)
class _Gain:
    """How much better an answer has done than the instinct's, over the trials so far."""

    trials: int = 0
    total: float = 0
    squares: float = 0

    def add(self, gain: float) -> None:
        self.trials += 1
        self.total += gain
        self.squares += gain * gain

    def bound(self, errors: float) -> float:
        """The mean, moved by that many standard errors."""
        mean = self.total / self.trials
        variance = max(0, self.squares / self.trials - mean * mean)
        return mean + errors * sqrt(variance / max(1, self.trials - 1))


@dataclass(frozen=True, slots=True)
class Search:
    """Improves on `instinct`. `Foresight` explains its settings."""

    instinct: Agent
    everyone: Agent
    """Plays every seat in the futures that it tries."""
    turns: int
    playouts: int
    proof: float

    def __call__(self, match: AnyMatch, question: Question, dice: Dice) -> Picks:
        first = self.instinct(match, question, dice)
        if question.timing in (Timing.CALL, Timing.RACE):
            return first
        gains = {picks: _Gain() for picks in _rivals(match, question, dice, first)}
        most, spent = len(gains), 0
        while gains and spent < self.playouts:
            # Every answer is tried on the same guess, so that luck cancels out of the differences.
            guess = dice.split()
            base = self._try(match, question, first, guess.copy())
            for picks, gain in gains.items():
                gain.add(self._try(match, question, picks, guess.copy()) - base)
            spent += len(gains) + 1
            gains = _survivors(gains, room=most >> int(log2(most + 1) * spent / self.playouts))
        best = max(gains, key=lambda picks: gains[picks].bound(-self.proof), default=first)
        return best if gains and gains[best].bound(-self.proof) > 0 else first

    def _try(self, match: AnyMatch, question: Question, picks: Picks, dice: Dice) -> float:
        future, agents = match.sample(question.seat, dice), [self.everyone] * _MOST_SEATS
        # Stopping at a turn's start compares like with like, however many presses each way takes.
        last_turn = future.turns + self.turns
        future.answer(question, picks)
        while future.result is None and future.turns < last_turn:
            future.answer(*next_move(future, agents, dice))
        if future.result is None:
            return future.rules.outlook(future.state, question.seat)
        leaders = future.result.leaders
        return 1 / len(leaders) if question.seat in leaders else 0


def _rivals(match: AnyMatch, question: Question, dice: Dice, first: Picks) -> list[Picks]:
    """The answers to try besides `first`."""
    if question.least == question.most == 1:
        # Games list their likeliest options first.
        likely, rest = question.options[:_LIKELY], question.options[_LIKELY:]
        answers: list[Picks] = [(option,) for option in (*likely, *dice.shuffled(rest))]
    else:
        tries = (random_agent(match, question, dice) for _ in range(_MOST_RIVALS))
        answers = [tuple(sorted(picks)) for picks in tries]
    others = [picks for picks in dict.fromkeys(answers) if sorted(picks) != sorted(first)]
    return others[:_MOST_RIVALS]


def _survivors(gains: dict[Picks, _Gain], room: int) -> dict[Picks, _Gain]:
    """Those that may yet prove better. The field halves as the playouts are used up."""

    def hope(picks: Picks) -> float:
        return gains[picks].bound(_HOPELESS) if gains[picks].trials >= _FEWEST_TRIALS else inf

    hopeful = [picks for picks in gains if hope(picks) > 0]
    hopeful.sort(key=lambda picks: -gains[picks].bound(0))
    return {picks: gains[picks] for picks in hopeful[: max(1, room)]}
