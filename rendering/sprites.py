"""Parts of pictures that are drawn once and pasted many times.

Their colours are premultiplied by their opacity, which Pillow blends several times faster.
"""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image

from rendering.theme import Colour

P = ParamSpec("P")

MODE = "RGBa"

_MOST_BYTES = 64_000_000
_OVERHEAD = 1000
_store: LRUCache[object, Image.Image] = LRUCache(
    _MOST_BYTES, lambda sprite: 4 * sprite.width * sprite.height + _OVERHEAD
)
_lock = Lock()


def kept(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Cache what `draw` returns. All sprites share one store, so their memory has one bound."""
    keeping: Callable[P, Image.Image] = cached(_store, partial(hashkey, draw), _lock)(draw)
    return keeping


def tinted(mask: Image.Image, colour: Colour) -> Image.Image:
    """A sprite of one colour, as opaque as `mask` is light."""
    sprite = Image.new(MODE, mask.size)
    sprite.paste(Image.new(MODE, mask.size, colour), mask=mask)
    return sprite


def shrunk(sprite: Image.Image, width: int, height: int) -> Image.Image:
    # A sharper filter would leave edges with more colour than opacity, which paste as specks.
    return sprite.resize((width, height), Image.Resampling.HAMMING)
