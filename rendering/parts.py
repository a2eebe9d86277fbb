"""Pieces that the games' pictures have in common."""

from PIL import Image

from rendering import lettering, sprites, theme
from rendering.canvas import Align, Box, Canvas, Point
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.theme import Colour

HEADER = 76
"""The height that `header` takes."""
DIMMING = 0.45

_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def header(canvas: Canvas, title: str, note: str, note_colour: Colour = theme.MUTED) -> None:
    width = canvas.image.width
    used = canvas.text((theme.MARGIN, 40), title.upper(), 34, align="l", within=width * 2 // 3)
    room = width - 3 * theme.MARGIN - used
    canvas.text((width - theme.MARGIN, 40), note, 26, note_colour, "r", Face.TEXT, room)


def verdict(scene: Scene) -> str:
    """How a finished game came out, in a few words."""
    leaders = scene.result.leaders if scene.result else ()
    if len(leaders) == 1:
        return f"{scene.players[leaders[0]].name} wins!"
    return "A draw" if leaders else "Defeat"


def portrait(canvas: Canvas, centre: Point, emoji: str, size: int) -> None:
    """Art on a pale disc, where its black outlines show."""
    canvas.paste(_portrait(emoji, size), Box.around(centre, size, size)[:2])


@sprites.kept
def _portrait(emoji: str, size: int) -> Image.Image:
    sprite, middle = Canvas.sprite(size, size), (size // 2, size // 2)
    sprite.disc(middle, size, theme.PAPER)
    sprite.art(middle, emoji, round(size * 0.7))
    return sprite.image


def pill(
    canvas: Canvas, at: Point, text: str, fill: Colour, size: int = 22, align: Align = "m"
) -> Box:
    """A word or number on a rounded tag."""
    height = round(size * 1.45)
    width = max(height, lettering.width_of(text, size) + size * 3 // 4)
    shift = {"l": width // 2, "m": 0, "r": -width // 2}[align]
    box = Box.around((at[0] + shift, at[1]), width, height)
    canvas.box(box, fill, height // 2)
    canvas.text(box.centre, text, size, theme.ink_on(fill))
    return box


def die(canvas: Canvas, centre: Point, pips: int, size: int, fill: Colour = theme.PAPER) -> None:
    canvas.paste(_die(pips, size, fill), Box.around(centre, size, size)[:2])


@sprites.kept
def _die(pips: int, size: int, fill: Colour) -> Image.Image:
    large = Canvas.sprite(120, 120)
    large.box(Box(0, 0, 120, 120), fill, 24)
    for spot in _PIPS[pips]:
        large.disc((29 + 31 * (spot % 3), 29 + 31 * (spot // 3)), 24, theme.ink_on(fill))
    return sprites.shrunk(large.image, size, size)


def dimmed(sprite: Image.Image) -> Image.Image:
    """A sprite that can't be used now, but can still be read."""
    return Image.blend(sprite, sprites.tinted(sprite.getchannel("a"), theme.NIGHT), DIMMING)


def card_sheet(face: Image.Image, name: str, text: str) -> Image.Image:
    """The picture for `/card`: a face, with its name and what it does beside it."""
    canvas = Canvas.picture(face.height + 2 * theme.MARGIN)
    canvas.paste(face, (theme.MARGIN, theme.MARGIN))
    left = face.width + 2 * theme.MARGIN + 12
    width = theme.WIDTH - left - theme.MARGIN
    canvas.paragraph(Box(left, theme.MARGIN, width, 120), name, 52, theme.GOLD, "l", Face.DISPLAY)
    canvas.box(Box(left, theme.MARGIN + 126, width, 4), theme.RAISED, 2)
    canvas.paragraph(Box(left, theme.MARGIN + 140, width, face.height - 150), text, 32, align="l")
    return canvas.image
