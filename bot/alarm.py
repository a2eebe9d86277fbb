"""A timer that is worked out from storage, so that it outlives the process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.client import GameNight
from bot.sessions.pace import MINUTE
from storage.database import StorageError

log = logging.getLogger(__name__)


class Alarm:
    def __init__(
        self, bot: GameNight, name: str, catch_up: Callable[[], Awaitable[float | None]]
    ) -> None:
        """`catch_up` does all that is due, and returns when more will be, if ever."""
        self._bot = bot
        self._name = name
        self._catch_up = catch_up
        self._ringing = asyncio.Lock()
        self._sleeper: asyncio.Task[None] | None = None

    async def ring(self) -> None:
        """Catch up now, then sleep until the next thing is due."""
        async with self._ringing:
            due: float | None = self._bot.clock.now() + MINUTE
            try:
                due = await self._catch_up()
            except StorageError as error:
                log.warning("%s is waiting for the database: %s", self._name, error)
            except Exception:
                log.exception("%s failed", self._name)
            if self._sleeper:
                self._sleeper.cancel()
            self._sleeper = None if due is None else self._bot.tasks.spawn(self._sleep_until(due))

    async def _sleep_until(self, due: float) -> None:
        await self._bot.clock.sleep(max(0.001, due - self._bot.clock.now()))
        # From here on it must not be cancelled, or work could be left half done.
        self._sleeper = None
        await self.ring()
