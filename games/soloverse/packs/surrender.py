"""What Cure and Bodyguard share: they go back into the deck, and never onto the discards."""

from games.engine import Seat
from games.soloverse import deck
from games.soloverse.boxes import Box
from games.soloverse.cards import Card, never
from games.soloverse.script import PHRASES
from games.soloverse.table import Table

PHRASES["surrendered"] = "{seat:who} puts {card} back into the deck."


def give_back(table: Table, seat: Seat, name: str) -> None:
    table.take(seat, name)
    deck.put_back(table.state, [name])


def add_returning_counter(box: Box, name: str, art: str, text: str, notes: str) -> None:
    notes += " Once used it goes back into the deck. You can also put it back as your move."
    box.add(Card(name, text, notes, art, copies=3, family="Counter", useful=never))

    @box.power(
        f"Give up {name}", name, "Put it back into the deck as your move.", from_hand=True, worth=-9
    )
    async def surrender(table: Table, seat: Seat) -> bool:
        give_back(table, seat, name)
        table.log.announce("surrendered", seat=seat, card=name)
        return True
