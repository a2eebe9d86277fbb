"""The cards' faces, at any size."""

from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from games.soloverse.cards import CARDS, Card
from rendering import parts, theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face
from rendering.theme import Colour

# Each colour also has an emblem, for players who can't tell the hues apart.
_LOOKS = {
    "Steel": (theme.BLUE, "⚙"),
    "Stinger": (theme.YELLOW, "🐝"),
    "Toxin": (theme.GREEN, "🧪"),
    "Poison": (theme.PURPLE, "🍄"),
    "Venom": (theme.RED, "🐍"),
    "Carbon": (theme.ORANGE, "🔥"),
}
_RAINBOW = (theme.RED, theme.ORANGE, theme.YELLOW, theme.GREEN, theme.BLUE, theme.PURPLE)

# Faces are drawn once at this size, and scaled down.
_FULL = Box(0, 0, 300, 420)


def paint(colour: str) -> Colour:
    return _LOOKS[colour][0]


def emblem(colour: str) -> str:
    return _LOOKS[colour][1]


def height_for(width: int) -> int:
    return width * _FULL.height // _FULL.width


@lru_cache(maxsize=512)
def card_face(name: str, width: int, dim: bool = False) -> Image.Image:
    if dim:
        return parts.dimmed(card_face(name, width))
    card, canvas = CARDS[name], Canvas.sprite(_FULL.width, _FULL.height)
    if card.colour:
        _coloured(canvas, card.colour, card.symbol or "")
    else:
        _chaos(canvas, card)
    return canvas.image.resize((width, height_for(width)), Image.Resampling.LANCZOS)


@lru_cache(maxsize=16)
def card_back(width: int) -> Image.Image:
    canvas, (x, y) = Canvas.sprite(_FULL.width, _FULL.height), _FULL.centre
    canvas.box(_FULL, theme.DUSK, 44, theme.PAPER, max(14, 600 // width))
    star = [(0, -110), (22, -22), (86, 0), (22, 22), (0, 110), (-22, 22), (-86, 0), (-22, -22)]
    canvas.polygon([(x + across, y + down) for across, down in star], theme.MUTED)
    return canvas.image.resize((width, height_for(width)), Image.Resampling.LANCZOS)


def _coloured(canvas: Canvas, colour: str, symbol: str) -> None:
    fill = paint(colour)
    ink = theme.ink_on(fill)
    canvas.box(_FULL, fill, 34, theme.PAPER, 10)
    canvas.disc(
        (150, 192), 236, theme.mix(fill, theme.PAPER if ink == theme.INK else theme.INK, 0.2)
    )
    draw_symbol(canvas, (150, 192), symbol, 200, ink)
    parts.portrait(canvas, (60, 60), emblem(colour), 76)
    canvas.text((150, 358), colour, 60, ink, within=256)


def _chaos(canvas: Canvas, card: Card) -> None:
    canvas.box(_FULL, theme.INK, 34, theme.CORAL if card.trap else theme.PAPER, 10)
    canvas.paste(medallion(card.name, 232), (34, 34))
    if card.trap:
        parts.pill(canvas, (150, 256), "TRAP", theme.RED, 34)
    canvas.paragraph(Box(22, 278, 256, 122), short_name(card), 52, face=Face.DISPLAY)


def short_name(card: Card) -> str:
    """The name as a face gives it, leaving out what the medallion says."""
    name = card.name.replace(f" +{card.draw}", "")
    return "Shuffle Hands" if name == "Pure Chaos Shuffle Hands" else name


@lru_cache(maxsize=256)
def medallion(name: str, size: int) -> Image.Image:
    """A Chaos card's picture in its ring of colours."""
    card, canvas, middle = CARDS[name], Canvas.sprite(480, 480), (240, 240)
    pen = ImageDraw.Draw(canvas.image)
    for index, colour in enumerate((theme.RED, theme.GOLD) * 3 if card.trap else _RAINBOW):
        pen.pieslice((0, 0, 479, 479), index * 60 - 120, index * 60 - 60, fill=colour)
    canvas.disc(middle, 400, theme.PAPER)
    if not card.draw:
        canvas.art(middle, card.art, 280)
    elif card.symbol:
        canvas.text((232, 175), f"+{card.draw}", 200, theme.INK, within=290)
        draw_symbol(canvas, (240, 340), card.symbol, 170, theme.RED)
    else:
        canvas.text((232, 240), f"+{card.draw}", 250, theme.INK, within=340)
    return canvas.image.resize((size, size), Image.Resampling.LANCZOS)


def draw_symbol(canvas: Canvas, centre: Point, symbol: str, size: int, ink: Colour) -> None:
    x, y = centre
    if symbol == "Reverse":
        arrow = [(-40, -27), (8, -27), (8, -42), (42, -19), (8, 4), (8, -11), (-40, -11)]
        for way in (size / 100, -size / 100):
            canvas.polygon([(x + across * way, y + down * way) for across, down in arrow], ink)
    elif symbol == "Skip":
        _no_entry(canvas, centre, size * 0.42, ink)
    elif symbol.isdigit():
        canvas.text(centre, symbol, size, ink)
    else:
        canvas.text((x - size // 40, y), symbol.removeprefix("Draw "), size * 4 // 5, ink)


def _no_entry(canvas: Canvas, centre: Point, radius: float, ink: Colour) -> None:
    def at(angle: int, reach: float) -> tuple[float, float]:
        return centre[0] + reach * cos(radians(angle)), centre[1] + reach * sin(radians(angle))

    turn = range(0, 361, 6)
    ring = [at(a, radius) for a in turn] + [at(a, radius * 0.72) for a in reversed(turn)]
    canvas.polygon(ring, ink)
    canvas.polygon([at(angle, radius * 0.9) for angle in (126, 144, 306, 324)], ink)
