"""The `gamenight` command."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from bot.logs import start_logging
from bot.serve import serve, until_terminated
from bot.settings import PREFIX, Settings
from bot.simulate import run_simulation
from games.catalog import all_games
from games.engine import Refused
from games.engine.levels import LEVELS, level_named
from storage.backup import back_up
from storage.database import StorageError


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        arguments.action(arguments)
    except (Refused, StorageError, OSError) as problem:
        sys.exit(f"gamenight: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gamenight",
        description="Tabletop games for Discord.",
        epilog="With no command: `run` if DISCORD_TOKEN is set, and `demo` if it isn't.",
    )
    parser.set_defaults(action=_run_or_demo, port=0, browser=True, database=Path("demo.db"))
    commands = parser.add_subparsers(metavar="COMMAND")

    commands.add_parser("run", help="connect to Discord").set_defaults(action=_run)

    demo = commands.add_parser("demo", help="play in a browser, with no Discord")
    demo.set_defaults(action=_demo)
    demo.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: any free one)")
    demo.add_argument("--database", type=Path, default=Path("demo.db"), metavar="FILE")
    demo.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )

    simulate = commands.add_parser("simulate", help="play games between computers")
    simulate.set_defaults(action=_simulate)
    simulate.add_argument("game", type=lambda text: text.strip().lower(), choices=all_games())
    simulate.add_argument("--preset", help="one of the game's presets")
    simulate.add_argument("--agents", default="", help=f"one for each seat: {','.join(LEVELS)}")
    simulate.add_argument("--games", type=_positive, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--json", action="store_true", help="print the totals as one object")
    simulate.add_argument("--pictures", type=Path, metavar="DIR", help="save every turn's board")

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.set_defaults(action=_backup)
    backup.add_argument("file", type=Path)
    return parser


def _run_or_demo(given: argparse.Namespace) -> None:
    if _settings().token:
        _run(given)
    else:
        print("There is no DISCORD_TOKEN in .env, so this is the demo, which needs no Discord.")
        _demo(given)


def _run(given: argparse.Namespace) -> None:
    asyncio.run(serve(_settings()))


def _demo(given: argparse.Namespace) -> None:
    # Only the demo needs the simulated Discord, which is slow to import.
    from bot.demo import run_demo

    own = {"database": given.database, "shard_count": 1, "shard_ids": ()}
    settings = _settings().model_copy(update=own)
    start_logging("WARNING")

    async def demo() -> None:
        await until_terminated(asyncio.create_task(run_demo(settings, given.port, given.browser)))

    asyncio.run(demo())


def _simulate(given: argparse.Namespace) -> None:
    levels = [level_named(name) for name in given.agents.replace(",", " ").split()]
    game = all_games()[given.game]
    run_simulation(game, given.preset, levels, given.games, given.seed, given.pictures, given.json)


def _backup(given: argparse.Namespace) -> None:
    database = _settings().database
    back_up(database, given.file)
    print(f"Copied {database} to {given.file}")


def _settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError as error:
        raise Refused(".env can't be read: save it as UTF-8") from error
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        where = (
            f"{PREFIX}{fault['loc'][0]}".upper() + f"={fault['input']}: " if fault["loc"] else ""
        )
        raise Refused(where + cause) from error


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} isn't a whole number above 0")
    return int(text)


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} isn't a port number")
    return int(text)
