"""A replay as one animated picture."""

from collections.abc import Callable, Sequence
from io import BytesIO

from PIL import Image

from rendering import parts, theme
from rendering.canvas import Box, Canvas

MOST_BYTES = 8 * 1024 * 1024
MOST_FRAMES = 150

_WIDTH = 600
_CAPTION = 112
_FRAME_MS = 1200
_LAST_FRAME_MS = 5000
_PALETTE_SAMPLES = 8

Still = tuple[Image.Image, str]
"""A board, and what had just happened."""


def draw_missing_board(title: str) -> Image.Image:
    canvas = Canvas.picture(220)
    parts.header(canvas, title, "Replay")
    panel = Box(theme.MARGIN, parts.HEADER, theme.WIDTH - 2 * theme.MARGIN, 120)
    canvas.box(panel, theme.PANEL)
    why = "The game has changed since this was played, so its moves are shown without the board."
    canvas.paragraph(panel.inset(16), why, 28, theme.MUTED)
    return canvas.image


def animate(steps: int, still: Callable[[int], Still]) -> tuple[bytes, int]:
    """A GIF under MOST_BYTES, and how many of the steps it shows. They are evenly spread."""
    shown = _spread(range(steps), MOST_FRAMES)
    frames = _on_one_palette([_frame(*still(step), (step + 1) / steps) for step in shown])
    while len(gif := _encode(frames)) >= MOST_BYTES:
        frames = [frames[index] for index in _spread(range(len(frames)), len(frames) * 2 // 3)]
    return gif, len(frames)


def _spread(steps: range, most: int) -> Sequence[int]:
    """At most `most` of them, always with the first and the last."""
    if len(steps) <= most:
        return steps
    return [steps[index * (len(steps) - 1) // (most - 1)] for index in range(most)]


def _frame(board: Image.Image, caption: str, progress: float) -> Image.Image:
    canvas = Canvas(Image.new("RGB", (board.width, board.height + _CAPTION), theme.NIGHT))
    canvas.image.paste(board)
    track = Box(theme.MARGIN, board.height, board.width - 2 * theme.MARGIN, 8)
    canvas.box(track, theme.RAISED, 4)
    canvas.box(track._replace(width=max(8, round(track.width * progress))), theme.GOLD, 4)
    canvas.paragraph(track._replace(y=track.bottom + 8, height=_CAPTION - 24), caption, 28)
    height = canvas.image.height * _WIDTH // board.width
    return canvas.image.resize((_WIDTH, height), Image.Resampling.HAMMING)


def _on_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """With one palette, what stands still stays the same, and so is stored only once."""
    height = max(frame.height for frame in frames)
    samples = _spread(range(len(frames)), _PALETTE_SAMPLES)
    strip = Image.new("RGB", (_WIDTH, height * len(samples)), theme.NIGHT)
    for row, index in enumerate(samples):
        strip.paste(frames[index], (0, row * height))
    # One colour is left free for the encoder to mean "unchanged".
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    for index, frame in enumerate(frames):
        padded = Image.new("RGB", (_WIDTH, height), theme.NIGHT)
        padded.paste(frame)
        frames[index] = padded.quantize(palette=palette, dither=Image.Dither.NONE)
    return frames


def _encode(frames: Sequence[Image.Image]) -> bytes:
    file, (first, *rest) = BytesIO(), frames
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()
