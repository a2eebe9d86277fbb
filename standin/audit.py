"""Holds what players were shown and what they pressed against what the bot committed.

A trigger copies every commit to a journal in the same transaction, so the bot needs no change.
"""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from bot.sessions.offers import Key
from bot.sessions.snapshot import Snapshot
from cogs.screens.layout import Rendered, Screen
from cogs.screens.table import table_screen
from games.catalog import all_games
from games.engine import Match
from standin.api import Exchange
from standin.party import Party
from standin.process import BotProcess
from standin.seen import Seen
from standin.server import PATIENCE, until
from storage import saves
from storage.database import Database
from storage.records import Phase, TableRecord

_RECORDS = TypeAdapter(TableRecord)
_COPY = "INSERT INTO journal VALUES (new.channel, new.id, new.counted_to, new.record, new.save)"
_JOURNAL = f"""
    CREATE TABLE journal (channel, id, at, record, save);
    CREATE INDEX journal_by_channel ON journal (channel);
    CREATE TRIGGER opened AFTER INSERT ON tables BEGIN {_COPY}; END;
    CREATE TRIGGER changed AFTER UPDATE OF record ON tables BEGIN {_COPY}; END;
"""


def query(database: Path, sql: str, *parameters: object) -> list[sqlite3.Row]:
    with closing(sqlite3.connect(database, timeout=PATIENCE)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


@dataclass(frozen=True)
class Commit:
    at: float
    record: TableRecord
    save: bytes | None

    @cached_property
    def screen(self) -> Screen:
        game = all_games()[self.record.game]
        match = Match.resume(game.rules, saves.decode(game, self.save)) if self.save else None
        return table_screen(Snapshot.of(game, self.record, match))

    @cached_property
    def gist(self) -> str:
        return Seen(0, Rendered(self.screen, b"").to_send()["view"].to_components()).gist

    @property
    def steps(self) -> set[tuple[int, int]]:
        """Each open question, with how many picks have been made towards it."""
        return {(question, len(wait.picked)) for question, wait in self.record.waits.items()}


class Audit:
    def __init__(self, bot: BotProcess) -> None:
        self._bot = bot
        self._boards: defaultdict[int, list[tuple[float, str]]] = defaultdict(list)
        self._offers: defaultdict[int, list[tuple[float, set[tuple[int, int]]]]] = defaultdict(list)
        bot.discord.api.watchers.append(self._note)

    @classmethod
    async def of(cls, bot: BotProcess) -> Self:
        """Begin to audit a bot that has never been started."""
        async with Database.open(bot.database):
            with closing(sqlite3.connect(bot.database)) as connection:
                connection.executescript(_JOURNAL)
        return cls(bot)

    def commits(self, party: Party, last: int = -1) -> list[Commit]:
        sql = (
            "SELECT id, at, record, save FROM journal WHERE channel = ? ORDER BY rowid DESC LIMIT ?"
        )
        commits: list[Commit] = []
        for table, at, stored, save in reversed(
            query(self._bot.database, sql, party.channel, last)
        ):
            record = _RECORDS.validate_json(stored)
            record.id = table
            # A game's last change is written again with its ratings.
            if commits and commits[-1].at == at and record.phase is Phase.FINISHED:
                commits.pop()
            commits.append(Commit(at, record, save))
        return commits

    async def faults(self, party: Party) -> list[str]:
        """All that went wrong at a table, once its people have stopped pressing."""
        stale = [] if await self.is_current(party) else ["its message isn't its true state"]
        commits = self.commits(party)
        found = [
            *stale,
            *_repeats(commits, party),
            *self._losses(commits, party.channel),
            *self._results(commits[-1].record),
        ]
        return [f"table {commits[-1].record.id} ({party.game.name}): {fault}" for fault in found]

    async def is_current(self, party: Party, seconds: float = PATIENCE) -> bool:
        """Whether the table's message comes to show the last commit, in words and in picture."""
        matched: list[tuple[Commit, Seen]] = []

        def matches() -> bool:
            for commit in self.commits(party, last=1):
                recorded = [seen for seen in party.tables if seen.id == commit.record.message]
                matched.extend((commit, seen) for seen in recorded if seen.gist == commit.gist)
            return bool(matched)

        if not await until(matches, seconds):
            return False
        commit, seen = matched[0]
        picture = (await Rendered.of(commit.screen)).picture
        drawn = [hashlib.sha256(picture).digest()] if picture else []
        return [party.discord.digest_of(shown) for shown in seen.pictures] == drawn

    def _note(self, exchange: Exchange) -> None:
        if not (message := exchange.message):
            return
        seen, channel = Seen(int(message["id"]), message["components"]), int(message["channel_id"])
        if exchange.is_private:
            self._offers[channel].append((exchange.at, _steps(seen.keys)))
        elif seen.is_table:
            self._boards[channel].append((exchange.at, seen.gist))

    def _losses(self, commits: Sequence[Commit], channel: int) -> Iterator[str]:
        """Each board must be of a commit made by then, and no older than the board before it."""
        reached = 0
        for at, gist in self._boards[channel]:
            made = (n for n in range(reached, len(commits)) if commits[n].at <= at)
            if (found := next((n for n in made if commits[n].gist == gist), None)) is None:
                yield f"a board was lost or out of order, after revision {reached + 1}"
            reached = found or reached
        first_open = {step: commit.at for commit in reversed(commits) for step in commit.steps}
        for at, steps in self._offers[channel]:
            if any(first_open.get(step, at + 1) > at for step in steps):
                yield f"a panel offered a choice that was lost: {steps}"

    def _results(self, record: TableRecord) -> Iterator[str]:
        sql = """
            SELECT place FROM placings JOIN results ON id = result WHERE table_id = ? ORDER BY seat
        """
        places = tuple(place for (place,) in query(self._bot.database, sql, record.id))
        if places != record.places:
            yield f"its result is {record.places}, but {places} was recorded"


def _steps(keys: Sequence[str]) -> set[tuple[int, int]]:
    return {(key.question, key.held) for text in keys if (key := Key.parse(text))}


def _repeats(commits: Sequence[Commit], party: Party) -> Iterator[str]:
    """Time must run forwards, and each person's move must use up a step that someone pressed."""
    unused, closed = _steps(list(party.sent)), set[int]()
    for before, after in pairwise(commits):
        revision = after.record.revision
        if revision != before.record.revision + 1:
            yield f"revision {revision} follows {before.record.revision}"
        if closed & set(after.record.waits):
            yield f"revision {revision} asks a question again"
        closed |= set(before.record.waits) - set(after.record.waits)
        by_person = after.record.active_at == after.at and after.record.open
        if by_person and (taken := before.steps - after.steps):
            if not taken & unused:
                yield f"revision {revision} makes a move that nobody pressed, or makes one twice"
            unused -= taken
