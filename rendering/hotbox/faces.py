"""The cards' faces: whole for a lane, and short for a hand."""

from math import cos, pi, sin

from PIL import Image

from games.hotbox.cards import Character, Colour, Special
from rendering import lettering, parts, sprites, theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face

WIDTH, HEIGHT, SHORT = 144, 200, 112
ATTACK, DEFENCE = theme.RED, theme.BLUE

_PAINTS = {
    Colour.RED: (196, 62, 74),
    Colour.ORANGE: (205, 112, 40),
    Colour.YELLOW: (176, 136, 22),
    Colour.GREEN: theme.GREEN,
    Colour.TEAL: (22, 142, 150),
    Colour.BLUE: (56, 118, 200),
    Colour.PURPLE: theme.PURPLE,
    Colour.PINK: (206, 72, 150),
    Colour.BROWN: (142, 98, 68),
    Colour.GREY: (104, 114, 140),
}
_STAND_IN = "🎭"
# Faces are laid out for a lane, drawn at twice that size, and scaled down unless `/card` wants one.
_SCALE = 2


def art_of(emoji: str) -> str:
    return lettering.drawable(emoji, _STAND_IN)


def tag(special: Special) -> str:
    """The display font has no minus sign."""
    return special.tag.replace("−", "-")


@sprites.kept
def character(
    card: Character, attack: int, defence: int, duo: bool = False, pin: Special | None = None
) -> Image.Image:
    """With its scores as they now stand."""
    return large_character(card, attack, defence, duo, pin).reduce(_SCALE)


def large_character(
    card: Character, attack: int, defence: int, duo: bool = False, pin: Special | None = None
) -> Image.Image:
    canvas = _blank(card, HEIGHT, duo)
    canvas.box(Box(8, 284, 272, 108), theme.mix(_PAINTS[card.colour], theme.INK, 0.55), 24)
    parts.portrait(canvas, (144, 184), art_of(card.art), 184)
    canvas.paragraph(Box(16, 284, 256, 108), card.name, 48, face=Face.DISPLAY)
    _draw_scores(canvas, card, attack, defence)
    if pin:
        canvas.disc((144, 56), 92, theme.CORAL)
        parts.portrait(canvas, (144, 56), art_of(pin.art), 78)
        parts.pill(canvas, (144, 254), tag(pin), theme.CORAL, 44)
    elif card.partner:
        canvas.disc((238, 246), 84, theme.GOLD if duo else theme.INK)
        parts.portrait(canvas, (238, 246), art_of(card.partner_art), 72)
        if duo:
            parts.pill(canvas, (14, 254), "DUO", theme.GOLD, 40, "l")
    return canvas.image


@sprites.kept
def fallen(card: Character) -> Image.Image:
    """What is left in a lane until its owner fills it."""
    _, green, _, opacity = character(card, card.attack, card.defence).split()
    grey = Image.merge(sprites.MODE, (green, green, green, opacity))
    canvas = Canvas(parts.dimmed(grey))
    for lean in (1, -1):
        bar = [(-44, -32), (-32, -44), (44, 32), (32, 44)]
        canvas.polygon([(72 + x * lean, 92 + y) for x, y in bar], theme.RED)
    return canvas.image


@sprites.kept
def short_character(card: Character, paired: bool) -> Image.Image:
    """For a hand. It has a gold edge if its partner is in the same team."""
    canvas = _blank(card, SHORT, paired)
    canvas.box(Box(8, 124, 272, 92), theme.mix(_PAINTS[card.colour], theme.INK, 0.55), 24)
    parts.portrait(canvas, (145, 66), art_of(card.art), 94)
    canvas.paragraph(Box(16, 122, 256, 96), card.name, 44, face=Face.DISPLAY)
    _draw_scores(canvas, card, card.attack, card.defence, 0.86)
    return canvas.image.reduce(_SCALE)


@sprites.kept
def short_special(special: Special) -> Image.Image:
    canvas = _starred(SHORT)
    parts.portrait(canvas, (144, 66), art_of(special.art), 104)
    canvas.paragraph(Box(16, 122, 256, 96), special.name, 44, face=Face.DISPLAY)
    return canvas.image.reduce(_SCALE)


def large_special(special: Special) -> Image.Image:
    canvas = _starred(HEIGHT)
    parts.portrait(canvas, (144, 184), art_of(special.art), 184)
    canvas.paragraph(Box(16, 284, 256, 104), special.name, 48, face=Face.DISPLAY)
    return canvas.image


def star(canvas: Canvas, centre: Point, size: int) -> None:
    reaches = [size / 2 if point % 2 == 0 else size / 4.4 for point in range(10)]
    outline = [(r * sin(n * pi / 5), -r * cos(n * pi / 5)) for n, r in enumerate(reaches)]
    canvas.polygon([(centre[0] + x, centre[1] + y) for x, y in outline], theme.GOLD)


def _blank(card: Character, height: int, gilt: bool) -> Canvas:
    canvas, paint = Canvas.sprite(WIDTH * _SCALE, height * _SCALE), _PAINTS[card.colour]
    canvas.box(Box(0, 0, *canvas.image.size), paint, 32, theme.GOLD if gilt else None, 8)
    return canvas


def _starred(height: int) -> Canvas:
    canvas = Canvas.sprite(WIDTH * _SCALE, height * _SCALE)
    canvas.box(Box(0, 0, *canvas.image.size), theme.INK, 32, theme.PAPER, 6)
    for x in (48, 240):
        star(canvas, (x, 52), 66)
    return canvas


def _draw_scores(
    canvas: Canvas, card: Character, attack: int, defence: int, size: float = 0.94
) -> None:
    """Attack in a burst on the left and defence on a shield on the right, as a card prints them."""
    burst = [(n * pi / 10, 40 if n % 2 else 50) for n in range(20)]
    shield = [(-40, -38), (0, -46), (40, -38), (40, 8), (27, 32), (0, 48), (-27, 32), (-40, 8)]
    badges = (
        (54, [(r * sin(angle), r * cos(angle)) for angle, r in burst], ATTACK, attack, card.attack),
        (236, shield, DEFENCE, defence, card.defence),
    )
    for x, outline, fill, score, printed in badges:
        # A raised score stands out in gold, and a lowered one goes dark.
        fill = theme.GOLD if score > printed else theme.INK if score < printed else fill
        for scale, colour in ((1.04 * size, theme.PAPER), (0.92 * size, fill)):
            canvas.polygon([(x + a * scale, 56 + b * scale) for a, b in outline], colour)
        canvas.text(
            (x, 55), str(score), round(size * (70 if score < 10 else 58)), theme.ink_on(fill)
        )
