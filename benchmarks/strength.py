"""How often one level of computer beats another in a duel, on paired deals."""

import argparse
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from games.catalog import all_games
from games.engine.levels import LEVELS, agent_for
from games.engine.simulation import simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", choices=LEVELS)
    parser.add_argument("second", choices=LEVELS)
    parser.add_argument("--game", action="append", choices=all_games(), help="default: all")
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played from both seats")
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()

    for game in (all_games()[name] for name in given.game or all_games()):
        agents = [agent_for(game, given.first), agent_for(game, given.second)]
        started = process_time()
        outcomes = list(simulate(game, game.options, agents, 2 * given.pairs, given.seed))
        seconds = process_time() - started
        # A draw is half a win. The two games of a deal aren't independent, so they count as one.
        shares = [(0 in outcome.leaders) / len(outcome.leaders) for outcome in outcomes]
        pairs = [fmean(shares[start : start + 2]) for start in range(0, len(shares), 2)]
        margin = 1.96 * stdev(pairs) / sqrt(len(pairs))
        each = 2000 * seconds / sum(outcome.decisions for outcome in outcomes)
        print(
            f"{game.name}: {given.first} beats {given.second} {fmean(pairs):.1%} ± {margin:.1%}"
            f" in {len(shares):,} games ({each:.2f} ms for a decision by each)",
            flush=True,
        )


if __name__ == "__main__":
    main()
