"""The bot's CPU for a whole move, against a bare discord.py bot that makes the same requests."""

import argparse
import asyncio
import json
from collections.abc import Sequence
from typing import Any

from benchmarks.bare_bot import SCRIPT
from games.catalog import all_games
from games.engine import AnyGame
from standin.api import Exchange
from standin.party import Party
from standin.process import BotProcess, fresh_bot

Request = tuple[str, list[Any], int]


async def play(bot: BotProcess, game: AnyGame, players: int, moves: int) -> list[Exchange]:
    """Make moves by button, over as many games as it takes, and return the bot's requests."""
    discord, guild = bot.discord, bot.discord.add_server()
    exchanges: list[Exchange] = []
    discord.api.watchers.append(exchanges.append)
    while moves > 0:
        party = Party(discord, guild, game, len(exchanges), players)
        party.typing = 0
        await party.sit_down()
        while party.moves < moves and not party.finished:
            await party.move()
            await discord.quiet()
        moves -= party.moves
    discord.api.watchers.remove(exchanges.append)
    return exchanges


def script_of(exchanges: Sequence[Exchange]) -> list[list[Request]]:
    presses: list[list[Request]] = []
    for exchange in exchanges:
        is_answer, message = exchange.path.endswith("/callback"), exchange.message
        if is_answer:
            presses.append([] if message else [("deferral", [], 0)])
        if message and presses:
            place = "answer" if is_answer else "panel" if exchange.is_private else "table"
            components = exchange.body.get("data", exchange.body)["components"]
            presses[-1].append((place, components, exchange.uploaded))
    return presses


async def replay(real: BotProcess, script: list[list[Request]]) -> float:
    """The CPU seconds that the bare bot takes over the script, the second time through."""
    discord, guild = real.discord, real.discord.add_server()
    user, channel = discord.add_person(guild, "Ann"), discord.add_channel(guild)
    (real.folder / SCRIPT).write_text(json.dumps(script * 2), encoding="utf-8")
    async with BotProcess(discord, real.folder, "benchmarks.bare_bot") as bare:
        await bare.start()
        for place in ("table", "panel", "pressed"):
            pressed = (await discord.command(user, channel, place).outcome()).answer
        assert pressed is not None
        for _ in range(2):
            began = bare.cpu_seconds
            for requests in script:
                goal = discord.api.requests + len(requests)
                discord.press(user, channel, pressed.id, {"type": 2, "custom_id": "move"})
                if not await discord.sees_requests(goal):
                    raise RuntimeError(f"the bare bot stopped:\n{bare.output[-2000:]}")
                # Work done after a pause costs more, so both bots get the same pauses.
                await discord.quiet()
        return bare.cpu_seconds - began


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.move_cost", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(all_games()), metavar="GAME")
    parser.add_argument("--moves", type=int, default=200, help="timed, after as many to warm up")
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    print("game         requests  KB sent  bot ms  bare ms  ratio   (for one move)")
    for name in given.games:
        game, moves = all_games()[name], given.moves
        async with fresh_bot(presses_per_second=1000) as bot:
            await bot.start()
            await play(bot, game, given.players, moves)
            began = bot.cpu_seconds
            script = script_of(await play(bot, game, given.players, moves))
            ours = bot.cpu_seconds - began
            await bot.terminate()
            bare = await replay(bot, script)
        sizes = [size for requests in script for _, _, size in requests]
        print(
            f"{name:<12} {len(sizes) / moves:8.1f} {sum(sizes) / moves / 1000:8.0f}"
            f" {ours / moves * 1000:7.1f} {bare / moves * 1000:8.1f} {ours / bare:5.1f}×",
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(main())
