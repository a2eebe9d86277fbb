"""`python -m standin.launcher PORT` is `gamenight run`, with the stand-in in Discord's place."""

import sys

import discord
from yarl import URL


def point_at(port: int) -> None:
    """Replace every address that discord.py has."""
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    from bot.cli import main

    main(["run"])
