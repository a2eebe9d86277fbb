"""One player's private panel, which refreshes itself for as long as its token lives."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.client import GameNight
from bot.sessions.session import Session
from bot.sessions.snapshot import Snapshot
from cogs.display.follower import Follower
from cogs.replies import DELIVERY_ERRORS, Handle, Reply, is_passing
from cogs.screens.layout import Rendered, Screen
from cogs.screens.panel import Sheet, Showing, awaited, panel_screen


class Panel:
    def __init__(self, bot: GameNight, session: Session, user: int, easel: asyncio.Lock) -> None:
        self.handle: Handle | None = None
        self._bot = bot
        self._session = session
        self._user = user
        self._easel = easel
        self._shown: Screen | None = None
        self._made_from: Snapshot | None = None
        self._showing = Showing()
        self._showing_for: int | None = None
        self._answers_due = 0
        self._answers_given = 0
        self._sending = asyncio.Lock()
        self._follower = Follower(bot, f"table {session.record.id}: a panel", self._refresh)

    def poke(self) -> None:
        is_current = self._shown is not None and self._made_from is self._session.snapshot
        if self.handle and not self._answers_due and not is_current:
            self._follower.poke()

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Hold back refreshes while a reply that will show the same thing is on its way."""
        self._answers_due += 1
        try:
            yield
        finally:
            self._answers_due -= 1
            self.poke()

    async def answer(self, reply: Reply, showing: Showing) -> None:
        """Reply with the panel: in place if a private message was pressed, or else afresh."""
        async with self._sending:
            self._showing, self._showing_for = showing, self._awaited()
            self._answers_given += 1
            screen, self._shown = self._screen(), None
            if not (handle := await reply.update(screen)):
                return
            old, self.handle, self._shown = self.handle, handle, screen
        if old and old.message != handle.message and old.expires > self._bot.clock.now():
            with suppress(*DELIVERY_ERRORS):
                await old.delete()

    def _screen(self) -> Screen:
        self._made_from = self._session.snapshot
        packs = self._bot.shelf.of(self._session.game)
        return panel_screen(self._made_from, self._user, self._showing, packs)

    def _awaited(self) -> int | None:
        snapshot = self._session.snapshot
        seat = snapshot.record.seat_of(self._user)
        question = None if seat is None else awaited(snapshot, seat)
        return question.id if question else None

    async def _refresh(self) -> None:
        async with self._easel:
            if self.handle and self.handle.expires <= self._bot.clock.now():
                self.handle = None
            if self.handle is None or self._answers_due:
                return
            # A new question turns the panel back to the hand; reading cards needn't stop otherwise.
            question = self._awaited()
            if question != self._showing_for and (question or self._showing.sheet is Sheet.HAND):
                self._showing = Showing()
            self._showing_for = question
            screen, answers = self._screen(), self._answers_given
            if screen == self._shown:
                return
            rendered = await Rendered.of(screen)
        async with self._sending:
            if answers != self._answers_given:
                return
            self._shown = None
            try:
                await self.handle.edit(rendered)
                self._shown = screen
            except discord.HTTPException as error:
                if is_passing(error) or error.status == 400:
                    raise
                self.handle = None
