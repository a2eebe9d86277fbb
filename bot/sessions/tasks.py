"""Background work that ends with the bot."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """Unlike a TaskGroup's, one of these failing doesn't take the others with it."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._owed: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Spawn work that nobody will wait for."""
        _ = self.spawn(work)

    def owe(self, task: asyncio.Task[Any]) -> None:
        """Have `finish` wait for a task, because someone is waiting to see what it sends."""
        self._owed.add(task)
        task.add_done_callback(self._owed.discard)

    async def finish(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._owed:
                    await asyncio.wait(self._owed)

    async def close(self) -> None:
        while unfinished := self._running | self._owed:
            for task in unfinished:
                task.cancel()
            await asyncio.wait(unfinished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)
