"""Every table that this process serves: finding them, opening them and waking them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from bot.sessions import erasure, timekeeping
from bot.sessions.clock import Clock
from bot.sessions.session import Services, Session
from bot.sessions.table import Action, Table
from bot.sessions.tasks import Tasks
from bot.sessions.thinking import Thinkers
from bot.settings import Settings
from games.catalog import all_games
from games.engine import Refused, Seat
from storage import privacy, tables
from storage.database import Database, StorageError
from storage.records import TableRecord
from storage.saves import UnreadableSave
from storage.servers import on_shards
from storage.tables import Listing

log = logging.getLogger(__name__)

_RETRY = 10


class Audience(Protocol):
    def table_changed(self, session: Session, reminded: Sequence[Seat]) -> None: ...

    def table_forgotten(self, table_id: int) -> None: ...


class Hall:
    """Only a table's listing is read at start-up. The rest is loaded when it is wanted."""

    def __init__(self, settings: Settings, database: Database, clock: Clock, tasks: Tasks) -> None:
        self.audience: Audience | None = None
        self.ours = on_shards(settings.shard_count, settings.shards)
        """An SQL condition: that this process serves the row's server."""
        self._settings = settings
        self._tasks = tasks
        self._services = Services(database, clock, Thinkers(settings.search_workers), self._changed)
        self._listings: dict[int, Listing] = {}
        self._by_guild: defaultdict[int, set[int]] = defaultdict(set)
        # A session lasts while anything uses it, so a table never has two and an idle one has none.
        self._sessions: WeakValueDictionary[int, Session] = WeakValueDictionary()
        self._alarms: dict[int, asyncio.Task[None]] = {}
        self._loading = asyncio.Lock()
        self._opening = asyncio.Lock()

    async def resume(self) -> Collection[int]:
        """Restart every clock. Returns the tables whose messages may be behind."""
        services = self._services
        listings, unshown = await tables.resume(services.database, self.ours, services.clock.now())
        for listing in listings:
            self._list(listing)
        return unshown

    def close(self) -> None:
        self._services.thinkers.close()

    def open_in(self, guild: int, wanted: Callable[[Listing], bool]) -> list[Listing]:
        listings = (self._listings[table_id] for table_id in self._by_guild.get(guild, ()))
        return [listing for listing in listings if listing.open and wanted(listing)]

    def is_busy(self, guild: int, channel: int) -> bool:
        return bool(self.open_in(guild, lambda listing: listing.channel == channel))

    async def at(self, guild: int, channel: int, user: int) -> Session:
        """The table in this channel, unless the user's one table is in a thread of it."""
        found = self.open_in(guild, lambda listing: listing.channel == channel)
        if not found or user not in found[0].people:
            own = self.open_in(guild, lambda each: each.parent == channel and user in each.people)
            found = found or own[: len(own) == 1]
        if not found:
            raise Refused("There is no table here. /play opens one.")
        return await self.get(found[0].id, guild)

    async def get(self, table_id: int, guild: int | None = None) -> Session:
        """A table by its id. One server is never given another's."""
        listing = self._listings.get(table_id)
        if listing is None or guild not in (None, listing.guild):
            raise Refused("That table has closed. /play opens another.")
        if session := self._sessions.get(table_id):
            return session
        async with self._loading:
            return self._sessions.get(table_id) or await self._load(table_id)

    def check_room(self, guild: int, users: Collection[int], *, new_table: bool) -> None:
        """Raise Refused if the server, or one of these people, is at a limit."""
        most = self._settings.tables_per_server
        if new_table and len(self.open_in(guild, lambda _: True)) >= most:
            raise Refused(f"This server has {most} tables open, which is the limit.")
        most = self._settings.tables_per_person
        seated = [user for each in self.open_in(guild, lambda _: True) for user in each.people]
        if any(seated.count(user) >= most for user in users):
            raise Refused(f"Nobody can sit at more than {most} of a server's tables at once.")

    async def open(self, record: TableRecord, set_up: Action) -> Session:
        """Open a table and apply `set_up` to it. If that is refused, no table is left behind."""
        async with self._opening:
            self._require_free(record.guild, record.channel)
            self.check_room(record.guild, [record.host], new_table=True)
            session = Session(self._services, all_games()[record.game], record, None)
            await session.change(set_up)
        log.info(
            "table %d opened: %s in channel %d", session.record.id, record.game, record.channel
        )
        return session

    async def move(self, session: Session, thread: int) -> None:
        """Take a table from its channel into a new thread of it."""

        def move(table: Table) -> None:
            record = table.record
            record.parent, record.channel, record.message = record.channel, thread, None

        async with self._opening:
            self._require_free(session.record.guild, thread)
            await session.change(move)

    async def close_all(self, guild: int, wanted: Callable[[Listing], bool], why: str) -> None:
        for listing in self.open_in(guild, wanted):
            session = await self.get(listing.id)
            await session.change(lambda table: table.close(why), by_person=False)

    async def erase(self, user: int) -> None:
        """Take someone's id and name out of every table here, open or ended."""
        database = self._services.database
        # A rematch called in the meantime would seat them again.
        while naming := await privacy.tables_naming(database, user, self.ours):
            for table_id in naming:
                try:
                    session = await self.get(table_id)
                except Refused:
                    # It can't be read, so it can't be corrected either.
                    await tables.delete(database, table_id)
                else:
                    await session.change(partial(erasure.erase, user=user), by_person=False)

    def forget_server(self, guild: int) -> None:
        """Let go of a server's tables, which are about to be deleted."""
        for table_id in list(self._by_guild[guild]):
            self._forget(table_id)
        del self._by_guild[guild]

    def _require_free(self, guild: int, channel: int) -> None:
        if self.is_busy(guild, channel):
            raise Refused("There is already a table here. /join it, or /play in another channel.")

    async def _load(self, table_id: int) -> Session:
        try:
            record, save = await tables.read(self._services.database, table_id)
            session = Session(self._services, all_games()[record.game], record, save)
        except StorageError:
            raise
        except Exception as error:
            log.error(
                "table %d can't be read", table_id, exc_info=not isinstance(error, UnreadableSave)
            )
            await tables.set_aside(self._services.database, table_id)
            self._forget(table_id)
            raise Refused("That game's save can't be read, so it has closed unrated.") from error
        if session.rules_changed:
            await session.change(_tell_of_new_rules, by_person=False)
        self._sessions[table_id] = session
        return session

    def _changed(self, session: Session, reminded: Sequence[Seat]) -> None:
        record = session.record
        self._sessions[record.id] = session
        self._list(tables.listing_of(record, timekeeping.next_due(record)))
        if self.audience:
            self.audience.table_changed(session, reminded)

    def _list(self, listing: Listing) -> None:
        self._listings[listing.id] = listing
        self._by_guild[listing.guild].add(listing.id)
        self._set_alarm(listing.id, listing.due - self._services.clock.now())

    def _forget(self, table_id: int) -> None:
        self._by_guild[self._listings.pop(table_id).guild].discard(table_id)
        self._sessions.pop(table_id, None)
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if self.audience:
            self.audience.table_forgotten(table_id)

    def _set_alarm(self, table_id: int, seconds: float) -> None:
        if earlier := self._alarms.get(table_id):
            earlier.cancel()
        self._alarms[table_id] = self._tasks.spawn(self._ring(table_id, seconds))

    async def _ring(self, table_id: int, seconds: float) -> None:
        await self._services.clock.sleep(max(0.001, seconds))
        # From here on it must not be cancelled, or a commit could land unannounced.
        del self._alarms[table_id]
        try:
            if self._listings[table_id].open:
                await (await self.get(table_id)).tick()
            else:
                await tables.delete(self._services.database, table_id)
                self._forget(table_id)
        except StorageError as error:
            log.warning("table %d is waiting for the database: %s", table_id, error)
        except Exception:
            log.exception("table %d couldn't keep its clock", table_id)
        if table_id in self._listings and table_id not in self._alarms:
            self._set_alarm(table_id, _RETRY)


def _tell_of_new_rules(table: Table) -> None:
    assert table.match is not None
    table.moved, table.match.lost_moves, table.record.waits = True, 0, {}
    table.say("The rules were updated, so play goes on from a little earlier in this turn.")
    if table.match.result:
        table.finish(table.match.result)
