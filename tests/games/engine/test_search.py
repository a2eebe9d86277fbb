"""The search, on a game of one bet."""

from dataclasses import dataclass, replace

import pytest

from games.engine import Ask, Dice, GameOver, Match, Result, choose
from games.engine.playout import random_agent
from games.engine.search import Search


@dataclass
class State:
    dice: Dice

    def copy(self):
        return replace(self, dice=self.dice.copy())


class Betting:
    """Each option is the percentage of the time that it wins."""

    def __init__(self, *odds):
        self.odds, self.played = odds, 0

    async def play_turn(self, state, log):
        bet = await choose(Ask(0, "bet", self.odds))
        self.played += 1
        raise GameOver(Result((1, 2) if state.dice.chance(int(bet)) else (2, 1)))

    def redeal(self, state, seat, dice):
        pass


def searched(rules, instinct, seed=1, playouts=600):
    match = Match(rules, State(Dice(seed)))
    search = Search(lambda *_: (instinct,), random_agent, turns=1, playouts=playouts, proof=1)
    (bet,) = search(match, match.questions[0], Dice(seed))
    return bet


@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_best_bet(seed):
    assert searched(Betting("10", "30", "45", "70", "20"), "30", seed) == "70"


def test_the_instinct_stands_against_an_equal():
    assert searched(Betting("50", "050"), "050") == "050"


def test_it_keeps_to_its_budget_and_stops_early_when_the_answer_is_plain():
    close, plain = Betting("40", "60", "80"), Betting("0", "100")
    searched(close, "40", playouts=100)
    searched(plain, "100", playouts=100)
    assert 100 <= close.played <= 103
    assert plain.played < 20
