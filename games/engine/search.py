"""One search for every game: guess the hidden cards, try each answer, and play on."""

from dataclasses import dataclass
from itertools import count
from math import sqrt
from statistics import fmean, stdev

from games.engine.dice import Dice
from games.engine.match import AnyMatch
from games.engine.playout import Agent, play_out, random_agent
from games.engine.questions import Picks, Question, Timing

_MOST_SEATS = 16
_MOST_CANDIDATES = 8
_LIKELY = 5


@dataclass(frozen=True, slots=True)
class Search:
    """Improves on `instinct`, which also plays every seat in the futures that it tries."""

    instinct: Agent
    budget: int = 4000
    """How many decisions it may play out in order to make one."""
    horizon: int = 16
    """How many decisions ahead it looks before it asks the rules for an outlook."""

    def __call__(self, match: AnyMatch, question: Question, dice: Dice) -> Picks:
        first = self.instinct(match, question, dice)
        if question.timing in (Timing.CALL, Timing.RACE):
            return first
        rivals = self._rivals(match, question, dice, first)
        # Every answer is tried on the same guesses, so that luck cancels out of the differences.
        gains: dict[Picks, list[float]] = {picks: [] for picks in rivals}
        spent = 0
        for trials in count(1):
            if not gains:
                return first
            guess = dice.split()
            base = self._try(match, question, first, guess.copy())
            for picks, gained in gains.items():
                gained.append(self._try(match, question, picks, guess.copy()) - base)
            spent += self.horizon * (len(gains) + 1)
            if trials >= 4:
                gains = {picks: gained for picks, gained in gains.items() if _bound(gained, 1) > 0}
                if spent >= self.budget:
                    break
        best = max(gains, key=lambda picks: _bound(gains[picks], -1), default=first)
        return best if gains and _bound(gains[best], -1) > 0 else first

    def _rivals(self, match: AnyMatch, question: Question, dice: Dice, first: Picks) -> list[Picks]:
        if question.least == question.most == 1:
            # Games list their likeliest options first.
            likely, rest = question.options[:_LIKELY], question.options[_LIKELY:]
            answers: list[Picks] = [(option,) for option in (*likely, *dice.shuffled(rest))]
        else:
            tries = (random_agent(match, question, dice) for _ in range(_MOST_CANDIDATES))
            answers = [tuple(sorted(picks)) for picks in tries]
        others = [picks for picks in dict.fromkeys(answers) if sorted(picks) != sorted(first)]
        return others[:_MOST_CANDIDATES]

    def _try(self, match: AnyMatch, question: Question, picks: Picks, dice: Dice) -> float:
        future = match.sample(question.seat, dice)
        future.answer(question, picks)
        play_out(future, [self.instinct] * _MOST_SEATS, dice, self.horizon)
        if future.result is None:
            return future.rules.outlook(future.state, question.seat)
        leaders = future.result.leaders
        return 1 / len(leaders) if question.seat in leaders else 0


def _bound(gains: list[float], errors: int) -> float:
    """The mean gain, moved by that many standard errors."""
    return fmean(gains) + errors * stdev(gains) / sqrt(len(gains))
