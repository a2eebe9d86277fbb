"""Decisions a CPU second in random play, against RLCard's UNO (`pip install '.[bench]'`)."""

import random
from collections.abc import Callable
from functools import partial
from importlib import import_module
from statistics import median
from time import process_time

from games.catalog import all_games
from games.engine import AnyGame, Options
from games.engine.playout import random_agent
from games.engine.simulation import simulate

_ROUNDS = 5
_SECONDS = 0.6


def main() -> None:
    players: dict[str, Callable[[int], int]] = {"RLCard UnoGame, 2p": _uno}
    for game in all_games().values():
        presets = list(game.presets)
        for preset, end in dict.fromkeys([(presets[0], 0), (presets[-1], -1)]):
            options = game.preset(preset)
            seats = game.rules.seats(options)[end]
            players[f"{game.name} {preset}, {seats}p"] = partial(_ours, game, options, seats)

    # Taking turns spreads any slow spell of the machine over all of them.
    rounds = [{name: _rate(play) for name, play in players.items()} for _ in range(_ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in players}
    for name in sorted(rates, key=rates.__getitem__):
        print(f"{name:<32}{rates[name]:10,.0f}{rates[name] / rates['RLCard UnoGame, 2p']:7.2f}×")


def _rate(play: Callable[[int], int]) -> float:
    started, decisions, seed = process_time(), 0, 0
    while (spent := process_time() - started) < _SECONDS:
        seed += 1
        decisions += play(seed)
    return decisions / spent


def _ours(game: AnyGame, options: Options, seats: int, seed: int) -> int:
    return next(simulate(game, options, [random_agent] * seats, 1, seed)).decisions


def _uno(seed: int, games: int = 20) -> int:
    game, chance, decisions = import_module("rlcard.games.uno").Game(), random.Random(seed), 0
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(chance.choice(state["legal_actions"]))
            decisions += 1
    return decisions


if __name__ == "__main__":
    main()
