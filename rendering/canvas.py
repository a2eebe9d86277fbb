"""Smooth shapes and text, pasted from cached stamps: Pillow draws them slowly, with hard edges."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import Literal, NamedTuple, Self

from PIL import Image, ImageDraw

from rendering import lettering, theme
from rendering.lettering import Face
from rendering.theme import Colour

Point = tuple[int, int]
Align = Literal["l", "m", "r"]

SUFFIX = "jpg"
_OVERSAMPLE = 4
_SMALL = 5000
"""Up to this area, one masked paste is quicker than a box in seven pieces."""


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
        return cls(_backdrop(width, height).copy())

    @classmethod
    def sprite(cls, width: int, height: int) -> Self:
        """A transparent part, to be cached and pasted."""
        return cls(Image.new("RGBA", (width, height)))

    def box(
        self, box: Box, fill: Colour, radius: int = 16, edge: Colour | None = None, line: int = 4
    ) -> None:
        if edge:
            self.box(box, edge, radius)
            box, radius = box.inset(line), max(0, radius - line)
        radius = min(radius, box.width // 2, box.height // 2)
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        paste = self.image.paste
        if box.width * box.height <= _SMALL:
            paste(fill, (left, top), _rounded(box.width, box.height, radius))
            return
        paste(fill, (left + radius, top, right - radius, bottom))
        if radius:
            paste(fill, (left, top + radius, left + radius, bottom - radius))
            paste(fill, (right - radius, top + radius, right, bottom - radius))
            xs, ys = (left, right - radius), (top, bottom - radius)
            for index, corner in enumerate(_corners(radius)):
                paste(fill, (xs[index % 2], ys[index // 2]), corner)

    def disc(
        self, centre: Point, size: int, fill: Colour, edge: Colour | None = None, line: int = 4
    ) -> None:
        self.box(Box.around(centre, size, size), fill, size // 2, edge, line)

    def polygon(self, points: Sequence[tuple[float, float]], fill: Colour) -> None:
        left, top = floor(min(x for x, _ in points)), floor(min(y for _, y in points))
        outline = tuple((round(x - left, 1), round(y - top, 1)) for x, y in points)
        self.image.paste(fill, (left, top), _polygon(outline))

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
        self.image.paste(colour, (at[0] + right, at[1] + down), mask)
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
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite, corner)
        else:
            self.image.paste(sprite, corner, sprite)


def encode(image: Image.Image) -> bytes:
    """JPEG is many times quicker than PNG, and type this large and bold stays sharp in it."""
    file = BytesIO()
    image.save(file, "JPEG", quality=78)
    return file.getvalue()


@lru_cache(maxsize=16)
def _backdrop(width: int, height: int) -> Image.Image:
    column = Image.new("RGB", (1, height))
    column.putdata([theme.mix(theme.DUSK, theme.NIGHT, y / height) for y in range(height)])
    return column.resize((width, height), Image.Resampling.NEAREST)


@lru_cache(maxsize=256)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    side = 2 * radius * _OVERSAMPLE
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), fill=255)
    circle = large.reduce(_OVERSAMPLE)
    return tuple(
        circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@lru_cache(maxsize=512)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    for index, corner in enumerate(_corners(radius) if radius else ()):
        mask.paste(corner, (index % 2 * (width - radius), index // 2 * (height - radius)))
    return mask


@lru_cache(maxsize=512)
def _polygon(points: tuple[tuple[float, float], ...]) -> Image.Image:
    width, height = (ceil(max(axis)) + 1 for axis in zip(*points, strict=True))
    large = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    ImageDraw.Draw(large).polygon([(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points], fill=255)
    return large.reduce(_OVERSAMPLE)
