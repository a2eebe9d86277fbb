"""Answering an interaction, and reaching its messages for as long as its token lives."""

import asyncio
import logging
from dataclasses import dataclass

import aiohttp
import discord

from cogs.screens.layout import Rendered, Screen, note
from cogs.screens.text import tidy_name
from storage.records import Person

log = logging.getLogger(__name__)

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_TOKEN_LIFE = 14 * 60
_ALREADY_ACKNOWLEDGED = 40060
_TRIES = 5


def is_passing(error: BaseException) -> bool:
    """Whether the same request might work later."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


@dataclass(frozen=True, slots=True)
class Handle:
    """A message reached through an interaction's token, outside the bot's request limit."""

    interaction: discord.Interaction
    message: int
    is_original: bool

    @property
    def expires(self) -> float:
        return self.interaction.created_at.timestamp() + _TOKEN_LIFE

    async def edit(self, rendered: Rendered) -> None:
        if self.is_original:
            await self.interaction.edit_original_response(**rendered.to_edit())
        else:
            await self.interaction.followup.edit_message(self.message, **rendered.to_edit())

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message)

    async def post_beside(self, rendered: Rendered) -> "Handle":
        """Post a public message in the same channel."""
        return await _follow_up(self.interaction, rendered, public=True)


class Reply:
    """One interaction's answers. Each method returns None if Discord wouldn't take it."""

    def __init__(self, interaction: discord.Interaction) -> None:
        assert interaction.guild_id is not None
        assert interaction.channel_id is not None
        self.interaction = interaction
        self.guild = interaction.guild_id
        self.channel = interaction.channel_id
        self.user = interaction.user.id
        self.acknowledged = False
        self._thinking = False
        self._reaches_pressed = True
        """False once a new message may have become the one that this token edits."""
        self._response_lost = False
        """Whether Discord has an answer from us that we never heard back about."""
        self._lock = asyncio.Lock()

    @property
    def person(self) -> Person:
        user = self.interaction.user
        account = tidy_name(user.name) or "Player"
        return Person(user.id, tidy_name(user.display_name) or account, account)

    @property
    def pressed_at(self) -> int:
        """In milliseconds, by Discord's clock, so that delay in reaching us loses no race."""
        return round(self.interaction.created_at.timestamp() * 1000)

    @property
    def values(self) -> list[str]:
        """What was picked from a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @property
    def from_private(self) -> bool:
        """Whether this is a press on a private message."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def send(self, screen: Screen, *, public: bool = False) -> Handle | None:
        return await self._deliver(await Rendered.of(screen), public=public)

    async def update(self, screen: Screen) -> Handle | None:
        """Redraw the private message that was pressed, or else send a new one."""
        return await self._deliver(
            await Rendered.of(screen), in_place=self.from_private and self._reaches_pressed
        )

    async def acknowledge(self) -> Handle | None:
        """Tell Discord that an answer is coming. For a press, returns the pressed message."""
        message = self.interaction.message
        async with self._lock:
            if self.acknowledged:
                return None
            for _ in range(_TRIES):
                try:
                    await self.interaction.response.defer(ephemeral=True, thinking=message is None)
                except DELIVERY_ERRORS as error:
                    if is_passing(error):
                        continue
                    if getattr(error, "code", 0) != _ALREADY_ACKNOWLEDGED:
                        return None
                    self._response_lost = True
                self.acknowledged, self._thinking = True, message is None
                return Handle(self.interaction, message.id, is_original=True) if message else None
        return None

    async def _deliver(
        self, rendered: Rendered, *, public: bool = False, in_place: bool = False
    ) -> Handle | None:
        async with self._lock:
            for _ in range(_TRIES):
                try:
                    return await (
                        self._update(rendered) if in_place else self._send(rendered, public)
                    )
                except DELIVERY_ERRORS as error:
                    if getattr(error, "code", 0) == _ALREADY_ACKNOWLEDGED:
                        self.acknowledged = self._response_lost = True
                    elif not is_passing(error):
                        # A malformed message is our fault; a dead token is just bad luck.
                        ours = getattr(error, "status", 0) == 400
                        log.log(logging.ERROR if ours else logging.INFO, "Reply refused: %s", error)
                        break
        return None

    async def _send(self, rendered: Rendered, public: bool) -> Handle:
        interaction = self.interaction
        if not self.acknowledged:
            self._reaches_pressed = False
            sent = await interaction.response.send_message(
                ephemeral=not public, **rendered.to_send()
            )
            self.acknowledged = True
            return Handle(interaction, sent.message_id or 0, is_original=True)
        if self._response_lost:
            # If it was this very message, don't send it twice. If it was public, don't fill it.
            original = await interaction.original_response()
            self._response_lost, self._thinking = False, original.flags.loading
            pressed = interaction.message and interaction.message.id
            is_new = original.id != pressed and not self._thinking
            if is_new and original.flags.ephemeral != public:
                return Handle(interaction, original.id, is_original=True)
        if self._thinking:
            # The placeholder is private for good, so a public answer has to follow it.
            filling = Rendered(note("-# Here it is."), None) if public else rendered
            message = await interaction.edit_original_response(**filling.to_edit())
            self._thinking = False
            if not public:
                return Handle(interaction, message.id, is_original=True)
        return await _follow_up(interaction, rendered, public)

    async def _update(self, rendered: Rendered) -> Handle:
        assert self.interaction.message is not None
        handle = Handle(self.interaction, self.interaction.message.id, is_original=True)
        if self.acknowledged:
            self._response_lost = False
            await handle.edit(rendered)
        else:
            await self.interaction.response.edit_message(**rendered.to_edit())
            self.acknowledged = True
        return handle


async def _follow_up(interaction: discord.Interaction, rendered: Rendered, public: bool) -> Handle:
    sent = await interaction.followup.send(ephemeral=not public, wait=True, **rendered.to_send())
    return Handle(interaction, sent.id, is_original=False)
