"""How often one level of computer beats another in a duel, on paired deals."""

import argparse
from statistics import fmean, quantiles
from time import process_time

from benchmarks.intervals import share
from games.catalog import all_games
from games.engine import AnyGame, AnyMatch, Dice, Picks, Question
from games.engine.levels import LEVELS, Level, agent_for
from games.engine.simulation import simulate


def report(game: AnyGame, first: Level, second: Level, pairs: int, seed: int) -> str:
    agent, spent = agent_for(game, first), []

    def timed(match: AnyMatch, question: Question, dice: Dice) -> Picks:
        started = process_time()
        picks = agent(match, question, dice)
        if len(set(question.options)) > 1:
            spent.append(1000 * (process_time() - started))
        return picks

    outcomes = simulate(game, game.options, [timed, agent_for(game, second)], 2 * pairs, seed)
    # A draw is half a win. The two games of a deal aren't independent, so they count as one.
    scores = [(0 in outcome.leaders) / len(outcome.leaders) for outcome in outcomes]
    deals = [fmean(scores[start : start + 2]) for start in range(0, len(scores), 2)]
    return (
        f"{game.name}: {first} beats {second} {share(deals)} in {len(scores):,} games;"
        f" {fmean(spent):.2f} ms a decision, and {quantiles(spent, n=10)[-1]:.2f} at the 90th"
        " percentile"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", choices=LEVELS)
    parser.add_argument("second", choices=LEVELS)
    parser.add_argument("--game", action="append", choices=all_games(), help="default: all")
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played from both seats")
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()
    for game in (all_games()[name] for name in given.game or all_games()):
        print(report(game, given.first, given.second, given.pairs, given.seed), flush=True)


if __name__ == "__main__":
    main()
