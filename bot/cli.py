"""The `gamenight` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.simulate import run_simulation
from games.catalog import all_games
from games.engine import Refused
from games.engine.levels import LEVELS, Level


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        arguments.action(arguments)
    except (Refused, OSError) as problem:
        sys.exit(f"gamenight: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gamenight", description="Tabletop games for Discord.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    simulate = commands.add_parser("simulate", help="play games between computers")
    simulate.set_defaults(action=_simulate)
    simulate.add_argument("game", type=_word, choices=all_games())
    simulate.add_argument("--preset", help="one of the game's presets")
    simulate.add_argument(
        "--agents", type=_levels, metavar="A,B", help=f"one for each seat: {', '.join(LEVELS)}"
    )
    simulate.add_argument("--games", type=_positive, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--json", action="store_true", help="print the totals as one object")
    simulate.add_argument("--pictures", type=Path, metavar="DIR", help="save every turn's board")
    return parser


def _simulate(given: argparse.Namespace) -> None:
    game = all_games()[given.game]
    run_simulation(
        game, given.preset, given.agents, given.games, given.seed, given.pictures, given.json
    )


def _word(text: str) -> str:
    return text.strip().lower()


def _levels(text: str) -> list[Level]:
    known = {str(level): level for level in LEVELS}
    try:
        return [known[name] for name in text.lower().replace(",", " ").split()]
    except KeyError as unknown:
        raise argparse.ArgumentTypeError(f"{unknown} isn't one of {', '.join(LEVELS)}") from None


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} isn't a whole number above 0")
    return int(text)
