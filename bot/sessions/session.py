"""One live table. Changes take turns, and each is on disk before anyone can see it."""

import asyncio
import base64
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.sessions import moves, pace, timekeeping
from bot.sessions.clock import Clock
from bot.sessions.snapshot import Snapshot
from bot.sessions.table import Action, RuleFailed, Table
from bot.sessions.thinking import Thinkers
from games.engine import AnyGame, AnyMatch, Dice, Match, Picks, Refused, Seat, Timing
from storage import replays, results, saves, tables
from storage.database import Database, StorageError
from storage.records import Phase, TableRecord

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    clock: Clock
    thinkers: Thinkers
    announce: Callable[["Session", Sequence[Seat]], None]
    """Called after each commit, with the seats that are due a reminder."""


class Session:
    def __init__(
        self, services: Services, game: AnyGame, record: TableRecord, save: bytes | None
    ) -> None:
        self._services = services
        self._save = save
        self._lock = asyncio.Lock()
        self._dice = Dice.fresh()
        self._false_calls: dict[int, float] = {}
        self._unwritable_since: float | None = None
        self.game = game
        self._match = self._resumed()
        self.snapshot = Snapshot.of(game, record, self._match)

    @property
    def record(self) -> TableRecord:
        """As last committed, and only to be read."""
        return self.snapshot.record

    @property
    def rules_changed(self) -> bool:
        """Whether the save no longer leads to the questions that were open when it was made."""
        if self._match is None or self.record.phase is not Phase.PLAYING:
            return False
        asked = {question.id for question in self._match.questions}
        return self._match.lost_moves > 0 or asked != set(self.record.waits)

    async def change(self, action: Action, *, by_person: bool = True) -> None:
        """Apply `action` and commit it. If anything raises, the table is as it was."""
        async with self._lock:
            try:
                await self._apply(action, by_person)
            except RuleFailed as failure:
                await self._recover(failure, by_person)

    async def pick(self, user: int, question_id: int, picks: Picks, at: int, held: int) -> None:
        """Answer a question. `at` is when the person pressed, in milliseconds."""
        question = next((q for q in self.snapshot.questions if q.id == question_id), None)
        if question and question.delay and self._now() < self._false_calls.get(user, 0):
            raise self.false_call(user, "You have just made a false call.")
        await self.change(
            partial(moves.pick, user=user, question_id=question_id, picks=picks, at=at, held=held)
        )

    def false_call(self, user: int, why: str) -> Refused:
        """Make hammering a call's button worse than watching the table."""
        self._false_calls[user] = self._now() + pace.FALSE_CALL
        return Refused(f"{why} Wait {pace.FALSE_CALL} seconds before you call again.")

    async def tick(self) -> None:
        """Do whatever has fallen due."""
        save, thought_out = self._save, await self._think()

        def tick(table: Table) -> None:
            timekeeping.tick(table, thought_out if self._save == save else {})

        await self.change(tick, by_person=False)

    async def mark_shown(self, revision: int) -> None:
        """Note that the table's message is up to date, so that a restart needn't edit it."""
        async with self._lock:
            if self.record.revision == revision:
                await tables.mark_shown(self._services.database, self.record.id)

    def _now(self) -> float:
        return self._services.clock.now()

    def _resumed(self) -> AnyMatch | None:
        if self._save is None:
            return None
        return Match.resume(self.game.rules, saves.decode(self.game, self._save))

    async def _think(self) -> dict[int, Picks]:
        """Search for the first answer that a `hard` computer owes, without holding the lock."""
        record, save = self.record, self._save
        for question in self.snapshot.questions:
            seat, due = record.seats[question.seat], record.waits[question.id].due
            searching = seat.level == "hard" and question.timing not in (Timing.CALL, Timing.RACE)
            if save and searching and due is not None and due <= self._now():
                picks = await self._services.thinkers.search(self.game, save, question.id)
                return {} if picks is None else {question.id: picks}
        return {}

    async def _apply(self, action: Action, by_person: bool) -> None:
        table = Table(self.game, self.record.copy(), self._match, self._now(), self._dice)
        if self._unwritable_since is not None:
            table.record.delay_clocks(table.now - self._unwritable_since)
        if by_person and table.record.open:
            table.record.active_at = table.now
        try:
            action(table)
            timekeeping.settle(table)
            await self._commit(table)
        except BaseException as error:
            if table.moved:
                self._match = self._resumed()
            if isinstance(error, StorageError) and self._unwritable_since is None:
                self._unwritable_since = table.now
            raise
        self._unwritable_since = None
        self._services.announce(self, table.reminded)

    async def _commit(self, table: Table) -> None:
        record, match, save = table.record, table.match, self._save
        record.revision += 1
        snapshot = Snapshot.of(self.game, record, match)
        if match and table.moved:
            save = saves.encode(self.game, match.save())
        due = timekeeping.next_due(record)
        async with self._services.database.transaction() as transaction:
            record.id = await tables.write(transaction, record, save, due, table.now)
            if match and table.lines:
                frame = replays.frame(self.game, snapshot.views[None], table.lines)
                await replays.add_frame(transaction, record.id, record.revision, frame)
            if result := table.result:
                record.changes = await results.record_result(transaction, record, result, table.now)
                await tables.write(transaction, record, save, due, table.now)
        self._match, self._save, self.snapshot = match, save, snapshot

    async def _recover(self, failure: RuleFailed, by_person: bool) -> None:
        """A rule raised. A person can try something else; the table tries the default."""
        log.error(
            "table %d: %s failed %s, from the save %s",
            self.record.id,
            self.game.name,
            failure,
            base64.b64encode(self._save or b"").decode(),
            exc_info=failure.__cause__,
        )
        question = next((q for q in self.snapshot.questions if q.id == failure.question.id), None)
        if by_person and (question is None or failure.picks != question.default):
            raise Refused("That move hit a fault in the game, so it wasn't made. Try another.")

        def fall_back(table: Table) -> None:
            if question is None:
                raise failure
            table.answer(question, question.default)

        try:
            await self._apply(fall_back, by_person)
        except RuleFailed:
            why = "A fault in the game's rules stopped it, so it is unrated."
            await self._apply(lambda table: table.close(why), by_person)
