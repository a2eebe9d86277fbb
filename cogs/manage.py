"""`/settings`, for those who manage the server."""

from discord import app_commands

from cogs.desk import ServedCog, pressed, served
from cogs.replies import Reply
from cogs.screens.layout import ChannelSelect, Option, Screen, Select, control
from cogs.screens.lobby import PACES
from games.catalog import all_games
from games.engine import Refused
from storage.servers import ServerSettings, Threads, change_settings, settings_of

_THREADS = {
    Threads.WHEN_NEEDED: "For slow games, and when a channel already has a table",
    Threads.ALWAYS: "Every table gets a thread of its own",
    Threads.NEVER: "One table in a channel at a time",
}


class Manage(ServedCog):
    @app_commands.command(description="Where and how games are played on this server")
    @app_commands.default_permissions(manage_guild=True)
    @served
    async def settings(self, reply: Reply) -> None:
        require_manager(reply)
        await reply.send(_screen(await settings_of(self.bot.database, reply.guild)))

    @pressed("setting")
    async def change(self, reply: Reply, name: str) -> None:
        require_manager(reply)
        value: object = reply.values
        if name == "disabled_games":
            value = [game for game in all_games() if game not in reply.values]
        elif name != "channels":
            value = reply.values[0]
        await reply.update(
            _screen(await change_settings(self.bot.database, reply.guild, **{name: value}))
        )


def require_manager(reply: Reply) -> None:
    if not reply.interaction.permissions.manage_guild:
        raise Refused("That takes the Manage Server permission.")


def _screen(settings: ServerSettings) -> Screen:
    games = [
        Option(game.title, name, emoji=game.emoji, chosen=name not in settings.disabled_games)
        for name, game in all_games().items()
    ]
    paces = [
        Option(p.capitalize(), p, about, chosen=p is settings.pace) for p, about in PACES.items()
    ]
    threads = [
        Option(when.capitalize(), when, about, chosen=when is settings.threads)
        for when, about in _THREADS.items()
    ]
    return Screen(
        [
            "## Settings\nChanges apply to new tables.\n\n**Channels for games**",
            ChannelSelect("Any channel", control("setting", "channels"), settings.channels),
            "**Games**",
            Select("None", control("setting", "disabled_games"), games, 0, len(games)),
            "**Default pace**",
            Select("Pace", control("setting", "pace"), paces),
            "**Tables in threads**",
            Select("Threads", control("setting", "threads"), threads),
        ]
    )
