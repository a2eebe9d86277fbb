"""Runs `hard` computers' searches in other processes, so that the bot stays responsive."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from games.catalog import all_games
from games.engine import AnyGame, Dice, Match, Picks
from games.engine.levels import agent_for
from storage import saves

log = logging.getLogger(__name__)

_PATIENCE = 10


class Thinkers:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._busy = 0
        self._pool: ProcessPoolExecutor | None = None

    async def search(self, game: AnyGame, save: bytes, question_id: int) -> Picks | None:
        """A searched answer, or None if the workers are busy or have failed."""
        if self._busy >= self._workers:
            return None
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, initializer=_follow_parent)
        self._busy += 1
        try:
            async with asyncio.timeout(_PATIENCE):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._pool, _search, game.name, save, question_id)
        except (BrokenExecutor, TimeoutError, OSError):
            log.warning("a search worker died or hung; the next search starts new ones")
            self.close()
        except Exception:
            log.exception("a search of %s failed", game.name)
        finally:
            self._busy -= 1
        return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _follow_parent() -> None:
    """Leave Ctrl-C to the bot, and don't outlive it even if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _search(game_name: str, save: bytes, question_id: int) -> Picks | None:
    game = all_games()[game_name]
    match = Match.resume(game.rules, saves.decode(game, save))
    question = match.question(question_id)
    return agent_for(game, "hard")(match, question, Dice.fresh()) if question else None
