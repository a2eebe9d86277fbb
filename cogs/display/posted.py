"""A public message, reached through a token while there is one and through its channel after."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import discord

from bot.client import GameNight
from cogs.replies import Handle, is_passing
from cogs.screens.layout import Rendered

_DEAD_TOKEN = {10015, 50027}


@dataclass(slots=True)
class Posted:
    bot: GameNight
    channel: int
    message: int
    handle: Handle | None = None

    @classmethod
    async def send(
        cls, bot: GameNight, channel: int, rendered: Rendered, via: Handle | None
    ) -> Self:
        if via:
            with _unless_token_is_dead():
                handle = await via.post_beside(rendered)
                return cls(bot, channel, handle.message, handle)
        sent = await bot.get_partial_messageable(channel).send(**rendered.to_send())
        return cls(bot, channel, sent.id)

    @property
    def live_handle(self) -> Handle | None:
        return self.handle if self.handle and self.handle.expires > self.bot.clock.now() else None

    async def edit(self, rendered: Rendered) -> None:
        if handle := self.live_handle:
            with _unless_token_is_dead():
                return await handle.edit(rendered)
        self.handle = None
        await self._in_channel().edit(**rendered.to_edit())
        return None

    async def discard(self) -> None:
        """Delete it, if that is allowed. Raises only what is worth another try."""
        try:
            await (self.live_handle or self._in_channel()).delete()
        except discord.HTTPException as error:
            if is_passing(error):
                raise

    def _in_channel(self) -> discord.PartialMessage:
        return self.bot.get_partial_messageable(self.channel).get_partial_message(self.message)


@contextmanager
def _unless_token_is_dead() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code not in _DEAD_TOKEN:
            raise
