"""Deletes a table's old public messages, and copies that the bot didn't know it had posted.

A post whose response is lost gets sent again. The first copy would show that board for ever.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator

import discord

from bot.client import GameNight
from cogs.display.follower import Follower
from cogs.display.posted import Posted

_TABLE_VERBS = ("join", "hand", "rematch")
"""Every lobby, board and reminder has one of these buttons."""


class Leftovers:
    def __init__(
        self, bot: GameNight, table: int, in_use: Callable[[], Awaitable[Collection[int]]]
    ) -> None:
        self._in_use = in_use
        self._doubtful: dict[int, Posted] = {}
        self._follower = Follower(bot, f"table {table}: an old message", self._sweep)

    def add(self, posted: Posted) -> None:
        """Delete this, unless it proves to be in use."""
        self._doubtful[posted.message] = posted
        self._follower.poke()

    async def _sweep(self) -> None:
        for posted in list(self._doubtful.values()):
            if posted.message not in await self._in_use():
                await posted.discard()
            del self._doubtful[posted.message]


def table_of(message: discord.Message) -> int | None:
    """The table whose lobby, board or reminder this is."""
    for custom_id in _custom_ids(message.components):
        verb, _, table = custom_id.partition(":")
        if verb in _TABLE_VERBS and table.isdecimal() and not message.flags.ephemeral:
            return int(table)
    return None


def _custom_ids(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.Button) and component.custom_id:
            yield component.custom_id
        yield from _custom_ids(getattr(component, "children", ()))
