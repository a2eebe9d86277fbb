"""Smooth shapes and text, pasted from cached stamps: Pillow draws them slowly, with hard edges."""

import os
import sys
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import BinaryIO, Literal, NamedTuple, Self

from PIL import Image, ImageDraw

from rendering import lettering, sprites, theme
from rendering.lettering import Face
from rendering.theme import Colour

Point = tuple[int, int]
Align = Literal["l", "m", "r"]

SUFFIX = "jpg"
_OVERSAMPLE = 4
_SMALL = 12_000
"""Up to this area, one paste is quicker than a box in pieces."""
_BANDS = 12
_SKY = [theme.mix(theme.DUSK, theme.NIGHT, band / _BANDS) for band in range(_BANDS)]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> Self:
        return cls(centre[0] - width // 2, centre[1] - height // 2, width, height)


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def picture(cls, height: int, width: int = theme.WIDTH) -> Self:
        """A whole picture, on the night-sky backdrop."""
        image = Image.new("RGB", (width, height))
        for band, colour in enumerate(_SKY):
            top, bottom = height * band // _BANDS, height * (band + 1) // _BANDS
            image.paste(colour, (0, top, width, bottom))
        return cls(image)

    @classmethod
    def sprite(cls, width: int, height: int) -> Self:
        """A transparent part, to be cached and pasted."""
        return cls(Image.new(sprites.MODE, (width, height)))

    def box(
        self, box: Box, fill: Colour, radius: int = 16, edge: Colour | None = None, line: int = 4
    ) -> None:
        left, top, width, height = box
        radius = min(radius, width // 2, height // 2)
        if width * height <= _SMALL:
            self.paste(_rounded(width, height, fill, radius, edge, line), (left, top))
            return
        # Only its two ends need blending. What lies between is a plain fill.
        end, inset = max(radius, line, 1), line if edge else 0
        start, finish = left + end, left + width - end
        if start < finish:
            if edge:
                self.image.paste(edge, (start, top, finish, top + height))
            self.image.paste(fill, (start, top + inset, finish, top + height - inset))
        self.paste(_end(end, height, fill, radius, edge, line, 0), (left, top))
        self.paste(_end(end, height, fill, radius, edge, line, end), (finish, top))

    def disc(
        self, centre: Point, size: int, fill: Colour, edge: Colour | None = None, line: int = 4
    ) -> None:
        self.box(Box.around(centre, size, size), fill, size // 2, edge, line)

    def polygon(self, points: Sequence[tuple[float, float]], fill: Colour) -> None:
        left, top = floor(min(x for x, _ in points)), floor(min(y for _, y in points))
        outline = tuple((round(x - left, 1), round(y - top, 1)) for x, y in points)
        self.paste(_polygon(outline, fill), (left, top))

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour = theme.PAPER,
        align: Align = "m",
        face: Face = Face.DISPLAY,
        within: int | None = None,
    ) -> int:
        """Write a line level with `at`, fitted `within` a width. Returns its width."""
        if within is not None:
            text, size = lettering.fitted(text, size, face, within)
        mask, right, down = lettering.stamp(text, size, face, align)
        # Pillow fills through a mask wrongly on a sprite, and slowly on anything.
        ink = Image.new(self.image.mode, mask.size, colour)
        self.image.paste(ink, (at[0] + right, at[1] + down), mask)
        return mask.width

    def paragraph(
        self,
        box: Box,
        text: str,
        size: int,
        colour: Colour = theme.PAPER,
        align: Align = "m",
        face: Face = Face.TEXT,
    ) -> None:
        """Wrap text in the middle of `box`, at `size` or the largest below it that fits."""
        while True:
            lines, step = lettering.wrapped(text, size, face, box.width), round(size * 1.15)
            widest = max((lettering.width_of(line, size, face) for line in lines), default=0)
            if size <= 5 or (len(lines) * step <= box.height and widest <= box.width):
                break
            size -= 1
        x = {"l": box.x, "m": box.centre[0], "r": box.right}[align]
        first = box.centre[1] - step * (len(lines) - 1) // 2
        for index, line in enumerate(lines):
            self.text((x, first + index * step), line, size, colour, align, face)

    def art(self, centre: Point, emoji: str, size: int) -> None:
        self.paste(lettering.art(emoji, size), Box.around(centre, size, size)[:2])

    def paste(self, sprite: Image.Image, corner: Point) -> None:
        self.image.paste(sprite, corner, sprite)


def encode(image: Image.Image) -> bytes:
    """JPEG is many times quicker than PNG, and type this large and bold stays sharp in it."""
    with _file_in_memory() as file:
        image.save(file, "JPEG", quality=75)
        file.seek(0)
        return file.read()


def _file_in_memory() -> BinaryIO:
    """Pillow lets the event loop run during an encoding only if it writes to a descriptor."""
    if sys.platform == "linux":
        return os.fdopen(os.memfd_create("picture"), "w+b")
    return BytesIO()


@lru_cache(maxsize=128)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    side = 2 * radius * _OVERSAMPLE
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), fill=255)
    circle = large.reduce(_OVERSAMPLE)
    return tuple(
        circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@sprites.kept
def _rounded(
    width: int, height: int, fill: Colour, radius: int, edge: Colour | None, line: int
) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    for index, corner in enumerate(_corners(radius) if radius else ()):
        mask.paste(corner, (index % 2 * (width - radius), index // 2 * (height - radius)))
    sprite = sprites.tinted(mask, edge or fill)
    if edge:
        inner = _rounded(width - 2 * line, height - 2 * line, fill, max(0, radius - line), None, 0)
        sprite.paste(inner, (line, line), inner)
    return sprite


@sprites.kept
def _end(
    width: int, height: int, fill: Colour, radius: int, edge: Colour | None, line: int, left: int
) -> Image.Image:
    """One end of a large box: the left if `left` is 0, and the right if it is `width`."""
    both = _rounded(2 * width, height, fill, radius, edge, line)
    return both.crop((left, 0, left + width, height))


@sprites.kept
def _polygon(points: tuple[tuple[float, float], ...], fill: Colour) -> Image.Image:
    width, height = (ceil(max(axis)) + 1 for axis in zip(*points, strict=True))
    large = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    ImageDraw.Draw(large).polygon([(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points], fill=255)
    return sprites.tinted(large.reduce(_OVERSAMPLE), fill)
