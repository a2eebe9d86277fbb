"""Stuns lie before a player, and each takes one of their playable turns."""

from games.engine import Seat
from games.soloverse.cards import CARDS
from games.soloverse.state import Waiting
from games.soloverse.table import Table


def place(table: Table, user: Seat, target: Seat, acts_as: str) -> None:
    """Move this turn's card from the discards to lie before `target`."""
    table.state.stuns[target] += (Waiting(table.take_back(), acts_as, user),)
    table.log.announce("stunned", seat=target, card=acts_as)


async def wake(table: Table, seat: Seat) -> Seat | None:
    """Spend the seat's newest stun, and return who takes the turn, if anyone."""
    *older, stun = table.state.stuns[seat]
    table.state.stuns[seat] = tuple(older)
    card = CARDS[stun.acts_as]
    assert card.on_wake is not None
    table.put_on_top(seat, stun.card, card)
    table.log.announce("woke", seat=seat, card=card.name)
    player = card.on_wake(table, seat, stun.by)
    await table.name_colour()
    return player
