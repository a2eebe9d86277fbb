"""Cataclysm: six Ancient Stones that lie face up before the players."""

from games.soloverse.packs.cataclysm import contests, extra_turns, stone_powers
from games.soloverse.packs.cataclysm.box import CATACLYSM

__all__ = ["CATACLYSM", "contests", "extra_turns", "stone_powers"]
