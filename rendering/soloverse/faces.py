"""The cards' faces, at any size."""

from collections.abc import Callable
from math import cos, radians, sin

from PIL import Image, ImageDraw

from games.soloverse.cards import CARDS, Card
from rendering import parts, sprites, theme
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
    "Diamond": ((132, 212, 255), "💎"),
    "Emerald": ((140, 232, 136), "🍀"),
    "Oak": ((206, 164, 108), "🌰"),
    "Redwood": ((112, 64, 38), "🌲"),
    "Rose": ((255, 156, 198), "🌹"),
    "Amethyst": ((196, 164, 255), "🔮"),
    "Stone": ((192, 196, 204), "🗿"),
}
_RAINBOW = (theme.RED, theme.ORANGE, theme.YELLOW, theme.GREEN, theme.BLUE, theme.PURPLE)

_FAMILIES = {
    "Royal Knight": (theme.GOLD, "KNIGHT"),
    "Unification card": ((226, 120, 255), "UNIFY"),
    "Ancient Stone": (theme.SKY, "STONE"),
    "Field": (theme.MINT, "FIELD"),
}
_TRAP = (theme.CORAL, "TRAP")

_FULL = Box(0, 0, 300, 420)
"""The size that a face's measurements are given for."""
_MEDALLION = 480


def _scale(size: int, full: int) -> Callable[[int], int]:
    """Drawing at the wanted size is many times quicker than shrinking a large picture."""
    return lambda length: max(1, round(length * size / full))


def paint(colour: str) -> Colour:
    return _LOOKS[colour][0]


def emblem(colour: str) -> str:
    return _LOOKS[colour][1]


def height_for(width: int) -> int:
    return width * _FULL.height // _FULL.width


@sprites.kept
def card_face(name: str, width: int) -> Image.Image:
    card, canvas = CARDS[name], Canvas.sprite(width, height_for(width))
    if card.colour:
        _coloured(canvas, card.colour, card.symbol or "")
    else:
        _chaos(canvas, card)
    return canvas.image


@sprites.kept
def shade(width: int) -> Image.Image:
    """Dims any face that it is pasted over, so that none need be kept twice."""
    any_card = next(iter(CARDS))
    outline = card_face(any_card, width).getchannel("a")
    return sprites.tinted(outline.point(lambda opacity: opacity * parts.DIMMING), theme.NIGHT)


@sprites.kept
def card_back(width: int) -> Image.Image:
    canvas, (x, y) = Canvas.sprite(_FULL.width, _FULL.height), _FULL.centre
    canvas.box(_FULL, theme.DUSK, 44, theme.PAPER, max(14, 600 // width))
    star = [(0, -110), (22, -22), (86, 0), (22, 22), (0, 110), (-22, 22), (-86, 0), (-22, -22)]
    canvas.polygon([(x + across, y + down) for across, down in star], theme.MUTED)
    return sprites.shrunk(canvas.image, width, height_for(width))


@sprites.kept
def fan(width: int, count: int, spread: int) -> Image.Image:
    """Overlapping backs, the last of them `spread` to the right of the first."""
    canvas = Canvas.sprite(width + spread, height_for(width))
    for index in range(count):
        canvas.paste(card_back(width), (index * spread // max(1, count - 1), 0))
    return canvas.image


def _coloured(canvas: Canvas, colour: str, symbol: str) -> None:
    px, fill = _scale(canvas.image.width, _FULL.width), paint(colour)
    ink, middle = theme.ink_on(fill), (px(150), px(192))
    canvas.box(Box(0, 0, *canvas.image.size), fill, px(34), theme.PAPER, px(10))
    halo = theme.mix(fill, theme.PAPER if ink == theme.INK else theme.INK, 0.2)
    canvas.disc(middle, px(236), halo)
    draw_symbol(canvas, middle, symbol, px(200), ink)
    parts.portrait(canvas, (px(60), px(60)), emblem(colour), px(76))
    canvas.text((px(150), px(358)), colour, px(60), ink, within=px(256))


def _chaos(canvas: Canvas, card: Card) -> None:
    px = _scale(canvas.image.width, _FULL.width)
    frame, tag = _TRAP if card.trap else _FAMILIES.get(card.family, (theme.PAPER, ""))
    canvas.box(Box(0, 0, *canvas.image.size), theme.INK, px(34), frame, px(10))
    canvas.paste(medallion(card.name, px(232)), (px(34), px(34)))
    if tag:
        parts.pill(canvas, (px(150), px(256)), tag, theme.RED if card.trap else frame, px(34))
    room = Box(px(22), px(278), px(256), px(122))
    canvas.paragraph(room, short_name(card), px(52), face=Face.DISPLAY)


def short_name(card: Card) -> str:
    """The name as a face gives it, leaving out what the medallion says."""
    name = card.name.replace(f" +{card.draw}", "").replace("Draw Specific ", "Draw ")
    return "Shuffle Hands" if name == "Pure Chaos Shuffle Hands" else name


@sprites.kept
def medallion(name: str, size: int) -> Image.Image:
    """A Chaos card's picture in its ring of colours."""
    card, px = CARDS[name], _scale(size, _MEDALLION)
    canvas, middle = Canvas(_wheel(_ring(card), size).copy()), (size // 2, size // 2)
    if card.mark in _LOOKS:
        canvas.disc(middle, px(400), paint(card.mark))
        parts.portrait(canvas, middle, emblem(card.mark), px(270))
    elif card.mark:
        canvas.art((px(240), px(150)), card.art, px(170))
        canvas.text((px(236), px(325)), card.mark, px(190), theme.INK)
    elif not card.draw:
        canvas.art(middle, card.art, px(280))
        if card.aimed:
            parts.portrait(canvas, (px(370), px(110)), "🎯", px(190))
    elif card.aimed or card.symbol:
        canvas.text((px(232), px(175)), f"+{card.draw}", px(200), theme.INK, within=px(290))
        if card.aimed:
            canvas.art((px(240), px(345)), card.art, px(160))
        else:
            draw_symbol(canvas, (px(240), px(340)), card.symbol or "", px(170), theme.RED)
    else:
        canvas.text((px(232), px(240)), f"+{card.draw}", px(250), theme.INK, within=px(340))
    return canvas.image


@sprites.kept
def _wheel(colours: tuple[Colour, ...], size: int) -> Image.Image:
    side = 3 * size
    large = Canvas.sprite(side, side)
    pen = ImageDraw.Draw(large.image)
    for index, colour in enumerate(colours):
        pen.pieslice((0, 0, side - 1, side - 1), index * 60 - 120, index * 60 - 60, fill=colour)
    large.disc((side // 2, side // 2), side * 5 // 6, theme.PAPER)
    return large.image.reduce(3)


def _ring(card: Card) -> tuple[Colour, ...]:
    if card.trap:
        return (theme.RED, theme.GOLD) * 3
    return (_FAMILIES[card.family][0],) * 6 if card.family in _FAMILIES else _RAINBOW


@sprites.kept
def token(name: str, size: int) -> Image.Image:
    """A card as a small square: its symbol and emblem, or a Chaos card's picture."""
    card = CARDS[name]
    if not card.colour:
        return medallion(name, size)
    canvas, fill = Canvas.sprite(168, 168), paint(card.colour)
    canvas.box(Box(0, 0, 168, 168), fill, 34)
    draw_symbol(canvas, (96, 100), card.symbol or "", 128, theme.ink_on(fill))
    parts.portrait(canvas, (33, 33), emblem(card.colour), 62)
    return sprites.shrunk(canvas.image, size, size)


@sprites.kept
def chip(name: str, width: int, height: int, copies: int = 1, dim: bool = False) -> Image.Image:
    """A card as a small tile: a coloured one's symbol, or a Chaos card's picture and name."""
    if dim:
        return parts.dimmed(chip(name, width, height, copies))
    card, canvas, box = CARDS[name], Canvas.sprite(width, height), Box(0, 0, width, height)
    if card.colour:
        fill = paint(card.colour)
        # A second copy peeps out from behind the first.
        if copies > 1:
            canvas.box(box, theme.PAPER, 12)
            box = Box(0, 0, width - 6, height - 6)
        canvas.box(box, fill, 12)
        size = min(44, box.width, box.height)
        draw_symbol(canvas, box.centre, card.symbol or "", size, theme.ink_on(fill))
    else:
        canvas.box(box, theme.INK, 12, theme.PAPER, 2)
        canvas.paste(medallion(name, height - 10), (6, 5))
        label = _briefest(card) + f" ×{copies}" * (copies > 1)
        room = Box(height + 2, 2, width - height - 10, height - 4)
        canvas.paragraph(room, label, 24, align="l", face=Face.DISPLAY)
    return canvas.image


def _briefest(card: Card) -> str:
    if card.draw:
        return card.name.replace("Chaos Draw", "Draw").replace("Specific ", "")
    return short_name(card).removesuffix(" Stone")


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
