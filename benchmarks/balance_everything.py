"""The figures in the Balance section of docs/everything.md.

python -m benchmarks.balance_everything [difficulty|sets|characters] [--games N] [--seed S]
"""

import argparse
from collections.abc import Callable, Iterator
from math import hypot
from statistics import fmean

from benchmarks.intervals import margin, share
from games.engine import AnyMatch, Dice, Occasion, Picks, Question
from games.engine.levels import agent_for
from games.engine.playout import play_out, random_agent
from games.engine.simulation import simulate
from games.everything import GAME
from games.everything.cards import BUILT_IN
from games.everything.options import RATINGS, EverythingOptions
from games.everything.state import Phase

NORMAL = agent_for(GAME, "normal")


def solitaire(options: EverythingOptions, games: int, seed: int) -> str:
    return share([bool(end.leaders) for end in simulate(GAME, options, [NORMAL], games, seed)])


def difficulty(games: int, seed: int) -> None:
    for preset in ("solo-easy", "solo", "solo-hard"):
        print(f"normal wins {preset}: {solitaire(GAME.preset(preset), games, seed)}")


def sets(games: int, seed: int) -> None:
    for icon, rating in RATINGS.items():
        options = EverythingOptions(mode="solo", sets=(icon,))
        print(
            f"normal wins against {icon} (rated {rating}): {solitaire(options, games // 4, seed)}"
        )


def drafting_at_random(match: AnyMatch, question: Question, dice: Dice) -> Picks:
    return (random_agent if question.kind == "draft" else NORMAL)(match, question, dice)


def random_teams(preset: str, games: int, seed: int) -> Iterator[tuple[list[str], float]]:
    """Each team that played, and its result: 1 for a win, and a half for a draw."""
    seeds, options = Dice(seed), GAME.preset(preset)
    seats = GAME.rules.seats(options)[0]
    for _ in range(games):
        match = GAME.start(options, Occasion(seats), seeds.split())
        agents, dice = [drafting_at_random] * seats, seeds.split()
        while match.state.phase is Phase.DRAFT:
            play_out(match, agents, dice, limit=1)
        teams = [[card.name for card in side.team] for side in match.state.sides[:seats]]
        play_out(match, agents, dice)
        assert match.result
        leaders = match.result.leaders
        for seat, team in enumerate(teams):
            yield team, 1 / len(leaders) if seat in leaders else 0


def characters(games: int, seed: int) -> None:
    for preset, count in (("duel", 2 * games), ("solo", 4 * games)):
        results = list(random_teams(preset, count, seed))
        shifts = []
        for card in BUILT_IN.characters:
            having = [result for team, result in results if card.name in team]
            lacking = [result for team, result in results if card.name not in team]
            shift = 100 * (fmean(having) - fmean(lacking))
            shifts.append((shift, hypot(margin(having), margin(lacking)), card.name))
        print(
            f"Points that a character adds to a random team's win rate, in {count:,} {preset} games"
        )
        for shift, interval, name in sorted(shifts, reverse=True):
            print(f"  {name:<24}{shift:+6.1f} ± {interval:.1f}")


REPORTS: dict[str, Callable[[int, int], None]] = {
    report.__name__: report for report in (difficulty, sets, characters)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="How the built-in cards compare.")
    parser.add_argument("report", nargs="?", choices=REPORTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    for name in [arguments.report] if arguments.report else REPORTS:
        REPORTS[name](arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
