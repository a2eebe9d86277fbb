"""Sends a message's updates in order, one at a time, skipping any that are overtaken."""

import logging
from collections.abc import Awaitable, Callable

from bot.client import GameNight
from cogs.replies import DELIVERY_ERRORS, is_passing

log = logging.getLogger(__name__)

_RETRY_WAITS = (0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300)


class Follower:
    def __init__(
        self, bot: GameNight, name: str, show_latest: Callable[[], Awaitable[None]]
    ) -> None:
        self._bot = bot
        self._name = name
        self._show_latest = show_latest
        self._behind = False
        self._running = False

    def poke(self) -> None:
        """See that `show_latest` runs once more, starting after now."""
        self._behind = True
        if not self._running:
            self._running = True
            self._bot.tasks.owe(self._bot.tasks.spawn(self._catch_up()))

    async def _catch_up(self) -> None:
        waits = iter(_RETRY_WAITS)
        try:
            while self._behind:
                self._behind = False
                try:
                    await self._show_latest()
                    waits = iter(_RETRY_WAITS)
                except DELIVERY_ERRORS as error:
                    if not is_passing(error) or (wait := next(waits, None)) is None:
                        log.error("%s couldn't be updated: %s", self._name, error)
                    else:
                        self._behind = True
                        await self._bot.clock.sleep(wait)
        finally:
            self._running = False
