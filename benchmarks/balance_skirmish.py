"""How evenly Skirmish's heroes are matched, and how long a duel lasts."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median, quantiles

from benchmarks.intervals import share
from games.engine import Dice, Occasion
from games.engine.levels import agent_for
from games.engine.playout import next_move
from games.skirmish import GAME
from games.skirmish.pack import BUILT_IN

HEROES = [hero.name for hero in BUILT_IN.heroes]


@dataclass(frozen=True, slots=True)
class Duel:
    score: float
    """The first seat's: 1 for a win, and a half for a draw."""
    starter_score: float
    rounds: int
    decks_ran_out: bool
    """Whether anyone took damage from an empty deck, decisive or not."""


def duel(heroes: Sequence[str], starter: int, dice: Dice) -> Duel:
    match = GAME.start(GAME.options, Occasion(2, last_winner=starter), dice.split())
    agents = [agent_for(GAME, "normal")] * 2
    while match.result is None:
        question, picks = next_move(match, agents, dice)
        match.answer(question, (heroes[question.seat],) if question.kind == "hero" else picks)
    leaders = match.result.leaders
    scores = [(seat in leaders) / len(leaders) for seat in range(2)]
    ran_out = any(cards.dry_turns for cards in match.state.cards)
    return Duel(scores[0], scores[starter], match.state.board.round, ran_out)


def report(games: int, dice: Dice) -> None:
    scores: dict[str, list[float]] = {hero: [] for hero in HEROES}
    played: list[Duel] = []
    for pair in combinations(HEROES, 2):
        duels = [duel(pair, game % 2, dice) for game in range(games)]
        scores[pair[0]] += [each.score for each in duels]
        scores[pair[1]] += [1 - each.score for each in duels]
        played += duels
        print(f"{pair[0]} beats {pair[1]}: {share([each.score for each in duels])}")
    for hero, results in scores.items():
        print(f"{hero} overall: {share(results)}")
    rounds = [each.rounds for each in played]
    low, *_, high = quantiles(rounds, n=20)
    print(f"Turns each: median {median(rounds):g}, and nine duels in ten take {low:g} to {high:g}")
    print(f"An empty deck does damage in: {share([each.decks_ran_out for each in played])}")
    print(f"Whoever starts wins: {share([each.starter_score for each in played])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="duels for each pair of heroes")
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    report(arguments.games, Dice(arguments.seed))
