"""Contingency I and II: a trap for each colour in use."""

from functools import partial
from typing import TYPE_CHECKING

from games.engine import Occasion, Seat
from games.soloverse import discarding
from games.soloverse.boxes import Box
from games.soloverse.cards import Card
from games.soloverse.colours import COLOURS, CORE_COLOURS
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

CONTINGENCY_I = Box(
    "contingency1", "Contingency I", "For each core colour, a trap that makes everyone discard it"
)
CONTINGENCY_II = Box(
    "contingency2", "Contingency II", "The same traps for the seven extra colours, which it needs"
)

TRAPS = {f"Discard {colour}": colour for colour in COLOURS}


async def _discard_colour(colour: str, table: Table, drawer: Seat) -> None:
    await discarding.everyone_sheds(table, drawer, lambda card: card.colour == colour)


for _name, _colour in TRAPS.items():
    (CONTINGENCY_I if _colour in CORE_COLOURS else CONTINGENCY_II).add(
        Card(
            _name,
            f"Everyone discards all their {_colour} cards, you last.",
            "Play goes on from your last discard.",
            "🗑️",
            mark=_colour,
            effect=partial(_discard_colour, _colour),
            trap=True,
        )
    )


@CONTINGENCY_I.hooks.gather
@CONTINGENCY_II.hooks.gather
def _colours_in_use(names: list[str], options: "SoloverseOptions", occasion: Occasion) -> None:
    names[:] = [name for name in names if name not in TRAPS or TRAPS[name] in options.colours]
