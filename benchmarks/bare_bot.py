"""The baseline of `move_cost`: discord.py making recorded requests, with nothing to work out."""

import json
import os
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import discord

from standin.launcher import point_at

SCRIPT = "script.json"
"""For each press, its requests: where each goes, its components and the size of its picture."""


class ReadyMade(discord.ui.LayoutView):
    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class BareBot(discord.Client):
    def __init__(self) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None
        )
        self._presses = iter(json.loads(Path(SCRIPT).read_text(encoding="utf-8")))
        self._picture = os.urandom(1 << 20)
        self._opened: dict[str, discord.Interaction] = {}

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.message is None:
            place = str(dict(interaction.data or {})["name"])
            self._opened[place] = interaction
            view = ReadyMade([{"type": 10, "content": place}])
            await interaction.response.send_message(view=view, ephemeral=place != "table")
            return
        for place, components, size in next(self._presses):
            files = [discord.File(BytesIO(self._picture[:size]), "picture.jpg")] if size else []
            view = ReadyMade(components)
            if place == "answer":
                await interaction.response.edit_message(view=view, attachments=files)
            elif place == "deferral":
                await interaction.response.defer()
            else:
                await self._opened[place].edit_original_response(view=view, attachments=files)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    BareBot().run(os.environ["DISCORD_TOKEN"], log_handler=None)
