"""Hotbox's balance: who wins by level, by initiative, and by the cards that they are dealt."""

import argparse
from collections import Counter
from math import sqrt
from pathlib import Path

from tqdm import tqdm

from games.engine import Dice, Occasion, Pack, PackError, Refused, load_pack
from games.engine.levels import agent_for
from games.engine.playout import play_out
from games.engine.simulation import simulate
from games.hotbox import GAME
from games.hotbox.cards import Character
from games.hotbox.pack import BUILT_IN, HotboxPack


def rate(wins: float, games: int) -> str:
    """A share of wins, with its 95% interval."""
    share = wins / games
    return f"{share:.1%} ± {196 * sqrt(share * (1 - share) / games):.1f}"


def report_levels(games: int, seed: int) -> None:
    agents = [agent_for(GAME, "normal"), agent_for(GAME, "easy")]
    outcomes = simulate(GAME, GAME.options, agents, games, seed)
    wins = sum(outcome.leaders == (0,) for outcome in outcomes)
    print(f"normal beats easy: {rate(wins, games)} of {games:,} games")


def report_cards(games: int, seed: int, packs: tuple[Pack, ...]) -> None:
    agents, dice = [agent_for(GAME, "normal")] * 2, Dice(seed)
    dealt, won, first_wins, rounds = Counter[Character](), Counter[Character](), 0, 0
    for _ in tqdm(range(games), unit="game", leave=False, disable=None):
        match = GAME.start(GAME.options, Occasion(2, packs), dice.split())
        teams, first_attacker = list(match.state.teams), 1 - match.state.current
        play_out(match, agents, dice)
        winners = match.result.leaders if match.result else ()
        for seat, team in enumerate(teams):
            dealt.update(team)
            won.update(team if winners == (seat,) else ())
        first_wins += winners == (first_attacker,)
        rounds += match.state.round
    print(f"the first attacker wins: {rate(first_wins, games)} of {games:,} games")
    print(f"rounds in a game: {rounds / games:.1f}")
    print("whoever is dealt each card wins:")
    for card in sorted(dealt, key=lambda card: -won[card] / dealt[card]):
        print(f"  {card.name:<21}{card.attack:>2}/{card.defence:<3}{rate(won[card], dealt[card])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--pack", type=Path, help="a pack to shuffle in with the built-in one")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games should be 1 or more")
    try:
        added = [load_pack(args.pack, {GAME.name: HotboxPack})] if args.pack else []
        report_cards(args.games, args.seed, (BUILT_IN, *added))
    except (PackError, Refused) as error:
        parser.exit(1, f"{error}\n")
    report_levels(max(2, args.games // 10), args.seed)


if __name__ == "__main__":
    main()
