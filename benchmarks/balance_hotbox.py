"""Hotbox's balance: who wins by initiative, and by the cards that they are dealt."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.intervals import share
from games.engine import Dice, Occasion, Pack, PackError, Refused, load_pack
from games.engine.levels import agent_for
from games.engine.playout import play_out
from games.hotbox import GAME
from games.hotbox.cards import Character
from games.hotbox.pack import BUILT_IN, HotboxPack


def report_cards(games: int, seed: int, packs: tuple[Pack, ...]) -> None:
    agents, dice = [agent_for(GAME, "normal")] * 2, Dice(seed)
    won, first_won, rounds = defaultdict[Character, list[bool]](list), [], 0
    for _ in tqdm(range(games), unit="game", leave=False, disable=None):
        match = GAME.start(GAME.options, Occasion(2, packs), dice.split())
        teams, first_attacker = list(match.state.teams), 1 - match.state.current
        play_out(match, agents, dice)
        winners = match.result.leaders if match.result else ()
        for seat, team in enumerate(teams):
            for card in team:
                won[card].append(winners == (seat,))
        first_won.append(winners == (first_attacker,))
        rounds += match.state.round
    print(f"the first attacker wins: {share(first_won)} of {games:,} games")
    print(f"rounds in a game: {rounds / games:.1f}")
    print("whoever is dealt each card wins:")
    for card in sorted(won, key=lambda card: -fmean(won[card])):
        print(f"  {card.name:<21}{card.attack:>2}/{card.defence:<3}{share(won[card])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--pack", type=Path, help="a pack to shuffle in with the built-in one")
    args = parser.parse_args()
    if args.games < 100:
        parser.error("--games should be 100 or more")
    try:
        added = [load_pack(args.pack, {GAME.name: HotboxPack})] if args.pack else []
        report_cards(args.games, args.seed, (BUILT_IN, *added))
    except (PackError, Refused) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
