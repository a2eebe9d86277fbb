"""The Core Booster: one more of each Core Game and Core Extension Chaos card in use."""

from typing import TYPE_CHECKING

from games.engine import Occasion
from games.soloverse.boxes import Box
from games.soloverse.packs.core import CORE
from games.soloverse.packs.extension import EXTENSION

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

BOOSTER = Box("booster", "Core Booster", "One more of each Core and Extension Chaos card")


@BOOSTER.hooks.gather
def _one_more_of_each(names: list[str], options: "SoloverseOptions", occasion: Occasion) -> None:
    names += [card.name for card in (*CORE.cards, *EXTENSION.cards) if card.name in names]
