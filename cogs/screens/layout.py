"""A message as data that can be compared, and the one place where it becomes discord.py's."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ui
from PIL.Image import Image

from games.engine import clipped
from rendering import canvas, theme
from rendering.theme import Colour

MOST_OPTIONS = 25

_PAINTER = ThreadPoolExecutor(1, "painter")
"""More threads would only fight over the interpreter, and each would hoard memory."""


def control(verb: str, *arguments: object) -> str:
    """A custom id, which `cogs.desk` routes to the handler of that verb."""
    return ":".join(map(str, (verb, *arguments)))


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str = ""
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    detail: str = ""
    emoji: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    placeholder: str
    id: str
    options: Sequence[Option]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelSelect:
    placeholder: str
    id: str
    chosen: Sequence[int]


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if it is sent: a state that is overtaken first costs nothing."""

    alt: str
    draw: Callable[..., Image]
    arguments: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that is already made: a picture if it has alt text, or else a download."""

    name: str
    content: bytes
    alt: str = ""


Block = str | Picture | Attachment | Select | ChannelSelect | tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Screen:
    blocks: Sequence[Block]
    """Markdown, at most one picture, files, menus and rows of buttons. Empty ones are left out."""
    accent: Colour | None = theme.PURPLE
    """The colour of the frame round all that follows the picture. Without one it has no frame."""
    mentions: Sequence[int] = ()
    """The only people whom it may notify."""


def note(*blocks: Block) -> Screen:
    return Screen(blocks, accent=None)


def rows(buttons: Iterable[Button]) -> Iterator[tuple[Button, ...]]:
    listed = tuple(buttons)
    return (listed[start : start + 5] for start in range(0, len(listed), 5))


@dataclass(frozen=True, slots=True)
class Rendered:
    """A screen with its picture drawn. discord.py uses up its arguments, so each try gets new."""

    screen: Screen
    picture: bytes | None

    @classmethod
    async def of(cls, screen: Screen) -> "Rendered":
        for block in screen.blocks:
            if isinstance(block, Picture):
                loop = asyncio.get_running_loop()
                return cls(screen, await loop.run_in_executor(_PAINTER, _develop, block))
        return cls(screen, None)

    def to_send(self) -> dict[str, Any]:
        return {**self._common(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {**self._common(), "attachments": self._files()}

    def _files(self) -> list[discord.File]:
        files = [
            Attachment(_FILE_NAME, self.picture or b"", block.alt)
            if isinstance(block, Picture)
            else block
            for block in self.screen.blocks
            if isinstance(block, Picture | Attachment)
        ]
        return [discord.File(BytesIO(f.content), f.name, description=_alt(f)) for f in files]

    def _common(self) -> dict[str, Any]:
        blocks = [block for block in self.screen.blocks if block]
        items, view = [_item(block) for block in blocks], ui.LayoutView(timeout=None)
        # A frame's padding would take a sixth of a picture's width on a phone.
        bare = next((i + 1 for i, block in enumerate(blocks) if isinstance(block, Picture)), 0)
        if (accent := self.screen.accent) and items[bare:]:
            colour = discord.Colour.from_rgb(*accent)
            items[bare:] = [ui.Container(*items[bare:], accent_colour=colour)]
        for item in items:
            view.add_item(item)
        # A stopped view is never stored: presses are routed by custom id, even after a restart.
        view.stop()
        users = [discord.Object(user) for user in self.screen.mentions]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=users or False)
        return {"view": view, "allowed_mentions": mentions}


_FILE_NAME = f"picture.{canvas.SUFFIX}"


def _develop(picture: Picture) -> bytes:
    return canvas.encode(picture.draw(*picture.arguments))


def _alt(block: Picture | Attachment) -> str | None:
    return clipped(block.alt, 1024) or None


def _gallery(name: str, alt: str | None) -> ui.MediaGallery[Any]:
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Picture():
            return _gallery(_FILE_NAME, _alt(block))
        case Attachment(alt=""):
            return ui.File(f"attachment://{block.name}")
        case Attachment():
            return _gallery(block.name, _alt(block))
        case Select():
            return ui.ActionRow(_select(block))
        case ChannelSelect():
            return ui.ActionRow(_channel_select(block))
        case _:
            return ui.ActionRow(*map(_button, block))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=clipped(button.label, 80),
        custom_id=button.id,
        style=button.style,
        emoji=button.emoji or None,
        disabled=not button.enabled,
    )


def _select(select: Select) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, 100),
            value=option.value,
            description=clipped(option.detail, 100) or None,
            emoji=option.emoji or None,
            default=option.chosen,
        )
        for option in select.options
    ]
    return ui.Select(
        custom_id=select.id,
        placeholder=clipped(select.placeholder, 150),
        options=options,
        min_values=select.least,
        max_values=min(select.most, len(options)),
    )


def _channel_select(select: ChannelSelect) -> ui.ChannelSelect[Any]:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        custom_id=select.id,
        placeholder=select.placeholder,
        channel_types=[kinds.text, kinds.news, kinds.voice, kinds.forum],
        default_values=[discord.Object(channel) for channel in select.chosen],
        min_values=0,
        max_values=MOST_OPTIONS,
    )
