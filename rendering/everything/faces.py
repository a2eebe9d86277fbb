"""Whole cards, with their text: for the draft and for `/card`."""

from collections.abc import Sequence

from PIL import Image

from games.everything import cardtext
from games.everything.cards import Ability, Character, DirectorCard, Order
from games.everything.hitpoints import in_order
from rendering import lettering, parts, theme
from rendering.canvas import Box, Canvas
from rendering.everything import symbols
from rendering.everything.symbols import EDGE, INSIDE, column
from rendering.lettering import Face

_STUB = 150
_HEADING = 32


def full_card(card: Character, height: int, for_director: bool) -> Image.Image:
    """Its picture, name, type and dice on the left; its abilities on the right."""
    canvas, fill, middle = Canvas.sprite(INSIDE, height), symbols.paint(card), _STUB // 2
    canvas.box(Box(0, 0, INSIDE, height), theme.PANEL, 18)
    canvas.box(Box(0, 0, _STUB, height), fill, 18)
    canvas.box(Box(_STUB - 18, 0, 18, height), fill, 0)
    face = min(height - 96, 124)
    top = (height - face - 84) // 2
    parts.portrait(canvas, (middle, top + face // 2), symbols.art_of(card), face)
    canvas.text((middle, top + face + 16), card.short, 27, within=_STUB - 10)
    about = f"{card.type} · {card.hp} HP"
    canvas.text((middle, top + face + 41), about, 19, face=Face.TEXT, within=_STUB - 8)
    symbols.draw_dice(canvas, Box(6, top + face + 55, _STUB - 12, 32), in_order(card.dice))

    room = Box(_STUB + 14, 6, INSIDE - _STUB - 26, height - 12)
    texts = [cardtext.ability_text(ability, for_director) for ability in card.abilities]
    size, heights = _layout(texts, room, 32 if height > 300 else 25)
    gap = max(0, room.height - sum(heights)) // (len(texts) + 1)
    y = room.y + gap
    for ability, text, needed in zip(card.abilities, texts, heights, strict=True):
        _draw_ability(canvas, Box(room.x, y, room.width, needed), ability, text, size)
        y += needed + gap
    if not card.can_sub:
        parts.pill(canvas, (INSIDE - 8, 22), "Can't sub", theme.RAISED, 19, "r")
    return canvas.image


def character_sheet(card: Character) -> Image.Image:
    canvas = Canvas.picture(parts.HEADER + 380 + EDGE)
    canvas.text((theme.MARGIN, 40), card.name, 44, theme.GOLD, "l", within=INSIDE - 20)
    canvas.paste(full_card(card, 380, True), (EDGE, parts.HEADER))
    return canvas.image


def director_sheet(card: DirectorCard) -> Image.Image:
    canvas = Canvas.picture(500 if card.discard else 460)
    canvas.text((theme.MARGIN, 40), card.name, 44, theme.GOLD, "l", within=480)
    kind = f"{symbols.icon_word(card.set)} set" + " · uber" * card.uber
    canvas.text((theme.WIDTH - theme.MARGIN, 40), kind, 26, theme.MUTED, "r", Face.TEXT)
    for top, title, row in ((100, "His row", card.top), (284, "Your row", card.bottom)):
        canvas.text((theme.MARGIN, top - 4), title, 24, theme.MUTED, "l", Face.TEXT)
        _draw_orders(canvas, top + 18, row)
    if card.discard:
        canvas.text((theme.WIDTH // 2, 470), "You discard your hand", 30, theme.CORAL)
    return canvas.image


def _layout(texts: Sequence[str], room: Box, largest: int) -> tuple[int, list[int]]:
    """The largest type at which the abilities fit, and the height that each then needs."""
    for size in range(largest, 7, -1):
        lines = [len(lettering.wrapped(text, size, Face.TEXT, room.width)) for text in texts]
        heights = [_heading(size) + count * round(size * 1.15) for count in lines]
        if sum(heights) <= room.height:
            break
    return size, heights


def _heading(size: int) -> int:
    return max(_HEADING, size * 3 // 2 - 5)


def _draw_ability(canvas: Canvas, box: Box, ability: Ability, text: str, size: int) -> None:
    heading = _heading(size)
    y = box.y + heading // 2
    used = symbols.draw_cost(canvas, (box.x, y), ability.cost, heading - 4)
    left, ink = box.x + used + 8 * bool(used), theme.GOLD if ability.cost else theme.SKY
    left += canvas.text(
        (left, y), ability.name, heading - 6, ink, "l", within=box.right - left - 120
    )
    if not ability.cost:
        canvas.text((left + 12, y), "always", 20, theme.MUTED, "l", Face.TEXT)
    canvas.paragraph(
        Box(box.x, box.y + heading, box.width, box.height - heading), text, size, align="l"
    )


def _draw_orders(canvas: Canvas, top: int, orders: Sequence[Order | None]) -> None:
    for space, order in enumerate(orders):
        box = column(space, top, 138)
        canvas.box(box, theme.PANEL if order else theme.NIGHT, 16, theme.PANEL, 3)
        if order is None:
            canvas.text(box.centre, str(space + 1), 40, theme.RAISED)
            continue
        x = box.centre[0]
        parts.portrait(canvas, (x, top + 52), symbols.icon_art(order.icon), 80)
        label = f"{symbols.icon_word(order.icon)} {symbols.multiplier(order)}".strip()
        canvas.text((x, top + 114), label, 26, within=box.width - 8)
