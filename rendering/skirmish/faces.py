"""Cards and heroes: whole faces for `/card`, and tiles for a hand."""

from PIL import Image

from games.skirmish import card_text
from games.skirmish.pack import Card, Hero, Minion
from games.skirmish.verbs import Kind
from rendering import lettering, parts, sprites, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face

_SMALLEST_GIST = 18
"""A line that won't fit at this size runs on from the one before it instead."""
SEAT_COLOURS = (theme.BLUE, theme.ORANGE, theme.PURPLE, (226, 72, 150))
KIND_COLOURS = {Kind.ATTACK: theme.RED, Kind.BUFF: theme.GREEN, Kind.COUNTER: theme.BLUE}

_STAND_INS = {Kind.ATTACK: "⚔️", Kind.BUFF: "💚", Kind.COUNTER: "🛡️"}
_FACE = Box(0, 0, 280, 392)


def art_of(thing: Card | Hero | Minion) -> str:
    if isinstance(thing, Card):
        return lettering.drawable(thing.art, _STAND_INS[thing.kind])
    return lettering.drawable(thing.art, "👤" if isinstance(thing, Hero) else "👾")


def card_face(card: Card) -> Image.Image:
    numbers = [card.damage or "", "melee" if card.reach == 1 else f"range {card.reach}"]
    footing = "  ".join(numbers) if card.kind is Kind.ATTACK else ""
    return _face(art_of(card), card.kind, footing, KIND_COLOURS[card.kind])


def hero_face(hero: Hero) -> Image.Image:
    return _face(art_of(hero), "hero", f"{hero.life} life", theme.PURPLE)


def _face(art: str, kind: str, footing: str, colour: theme.Colour) -> Image.Image:
    canvas, middle = Canvas.sprite(_FACE.width, _FACE.height), _FACE.centre[0]
    canvas.box(_FACE, colour, 32, theme.PAPER, 8)
    parts.portrait(canvas, (middle, 140), art, 204)
    canvas.text((middle, 290 if footing else 312), kind.upper(), 44)
    if footing:
        canvas.text((middle, 340), footing, 32, within=_FACE.width - 40)
    return canvas.image


@sprites.kept
def card_tile(card: Card, width: int, height: int, dim: bool) -> Image.Image:
    """A card in a hand. A low tile has room for only its name."""
    if dim:
        return parts.dimmed(card_tile(card, width, height, False))
    canvas, colour = Canvas.sprite(width, height), KIND_COLOURS[card.kind]
    canvas.box(Box(0, 0, width, height), theme.mix(colour, theme.NIGHT, 0.62), 16)
    if height < 80:
        parts.portrait(canvas, (height // 2, height // 2), art_of(card), height - 10)
        canvas.text((height + 2, height // 2), card.name, 24, align="l", within=width - height - 10)
        return canvas.image
    canvas.box(Box(0, 0, 86, height), colour, 16)
    parts.portrait(canvas, (43, 37), art_of(card), 60)
    canvas.text((43, height - 17), card.kind.upper(), 18, within=78)
    canvas.text((98, 23), card.name, 28, align="l", within=width - 108)
    lines, room = card_text.gist(card), width - 106
    if lettering.width_of(lines[-1], _SMALLEST_GIST, Face.TEXT) > room:
        lines = [". ".join(lines)]
    step = (height - 46) // len(lines)
    for index, line in enumerate(lines):
        canvas.paragraph(Box(98, 42 + index * step, room, step), line, 22, align="l")
    return canvas.image
