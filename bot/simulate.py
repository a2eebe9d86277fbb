"""`gamenight simulate`: games between computer players, without Discord."""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from tqdm import tqdm

from games.engine import AnyGame, AnyMatch, counted
from games.engine.levels import Level, agent_for
from games.engine.simulation import simulate
from rendering import canvas
from rendering.catalog import renderer_for
from rendering.scene import AVATARS, Player, Scene


def run_simulation(
    game: AnyGame,
    preset: str | None,
    levels: Sequence[Level],
    games: int,
    seed: int,
    pictures: Path | None,
    as_json: bool,
) -> None:
    options = game.preset(preset)
    levels = levels or ["normal"] * game.rules.seats(options)[0]
    game.check_seats(options, len(levels))
    agents = [agent_for(game, level) for level in levels]
    watch = _photographer(game, len(agents), pictures) if pictures else None

    wins, draws, decisions = Counter[int](), 0, 0
    started = time.process_time()
    outcomes = simulate(game, options, agents, games, seed, watch)
    for outcome in tqdm(outcomes, total=games, unit="game", leave=False, disable=None):
        decisions += outcome.decisions
        if len(outcome.leaders) > 1:
            draws += 1
        else:
            wins.update(outcome.leaders)
    seconds = time.process_time() - started

    if as_json:
        totals = {"games": games, "decisions": decisions, "cpu_seconds": round(seconds, 3)}
        print(json.dumps({**totals, "draws": draws, "wins": [wins[i] for i in range(len(agents))]}))
        return
    print(
        f"{game.title}: {counted(games, 'game')}, {decisions:,} decisions, {seconds:.1f} s of CPU"
    )
    for name, total in [*((level, wins[i]) for i, level in enumerate(levels)), ("draws", draws)]:
        print(f"  {name:<8}{total:>7,}  {total / games:6.1%}")


def _photographer(game: AnyGame, seats: int, folder: Path) -> Callable[[int, AnyMatch], None]:
    folder.mkdir(parents=True, exist_ok=True)
    renderer, taken = renderer_for(game), count(1)
    players = tuple(Player(f"Seat {seat + 1}", AVATARS[seat]) for seat in range(seats))

    def save_board(number: int, match: AnyMatch) -> None:
        picture = renderer.board(match.view(None), Scene(players, match.result))
        name = f"game{number + 1:03}-{next(taken):05}.{canvas.SUFFIX}"
        (folder / name).write_bytes(canvas.encode(picture))

    return save_board
