"""`/privacy`: what is stored, a copy of it, and its erasure."""

import asyncio

from discord import ButtonStyle, app_commands

from bot.client import GameNight
from cogs.desk import Desk, ServedCog, pressed, served
from cogs.replies import Reply
from cogs.screens.layout import Attachment, Button, Screen, control, note
from games.engine import Refused, counted
from rendering import theme
from storage import privacy
from storage.players import ERASED
from storage.retention import KEPT_FOR_DAYS

_WHAT_IS_STORED = f"""\
## Your data
Once you sit at a table, I store:
- your Discord id, display name and account name;
- your seat and cards, until a day after the game ends;
- each finished game: where and when it was, how you placed, and the moves that were public;
- your ratings and best scores.

Members of the same server can see your results. I never read or store chat. \
A server's data is deleted {KEPT_FOR_DAYS} days after I am removed from it. \
For anything else, ask whoever hosts this bot."""

_WARNING = f"""\
## Erase your data?
This covers **every server** and can't be undone.
- Your id, names, ratings, scores, and games with no other person in them are deleted.
- In other people's games you become “{ERASED.name}”, and their ratings stay as they are.
- You leave any table that you are at.

Messages that are already in Discord stay there."""

_OVERVIEW = Screen(
    [
        _WHAT_IS_STORED,
        (
            Button("Export my data", control("export"), ButtonStyle.primary),
            Button("Erase my data", control("erase-ask")),
        ),
    ]
)
_CONFIRM = (
    Button("Erase everything", control("erase"), ButtonStyle.danger),
    Button("Cancel", control("privacy")),
)


class Privacy(ServedCog):
    def __init__(self, bot: GameNight, desk: Desk) -> None:
        super().__init__(bot, desk)
        # Erasures are heavy. Taking turns here means that a move never waits behind more than one.
        self._erasing = asyncio.Lock()

    @app_commands.command(name="privacy", description="See, export or erase your data")
    @served
    async def explain(self, reply: Reply) -> None:
        await reply.send(_OVERVIEW)

    @pressed("privacy")
    async def cancel(self, reply: Reply) -> None:
        await reply.update(_OVERVIEW)

    @pressed("export")
    async def export(self, reply: Reply) -> None:
        file = Attachment(
            "gamenight-data.json", await privacy.export(self.bot.database, reply.user)
        )
        await reply.send(note("This is what I store about you, on every server.", file))

    @pressed("erase-ask")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.update(Screen([_WARNING, _CONFIRM], theme.RED))

    @pressed("erase")
    async def erase(self, reply: Reply) -> None:
        database = self.bot.database
        async with self._erasing:
            await self.bot.hall.erase(reply.user)
            await privacy.erase(database, reply.user)
            overwritten = await database.empty_log()
        if not overwritten:
            raise Refused(
                "Your data is erased, but my database is too busy to overwrite its last traces."
                " Press Erase everything again in a moment."
            )
        done = "Your data is erased. If you play again, you start as a newcomer."
        # Another process holds its tables in memory, and would only write the name back.
        if elsewhere := await privacy.tables_naming(database, reply.user):
            done = (
                f"Your data is erased, except at {counted(len(elsewhere), 'recent table')} that I"
                " can't reach from this server. Use `/privacy` where you played to finish."
            )
        await reply.update(note(done))
