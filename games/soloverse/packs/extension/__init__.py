"""The Core Extension's 37 Chaos cards, and Recycle."""

from games.soloverse.packs.extension import exchanges, upheavals, wild_cards
from games.soloverse.packs.extension.box import EXTENSION

__all__ = ["EXTENSION", "exchanges", "upheavals", "wild_cards"]
