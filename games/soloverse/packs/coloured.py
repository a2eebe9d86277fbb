"""The 26 cards that each colour has."""

from games.engine import Seat
from games.soloverse import stacks
from games.soloverse.boxes import Box
from games.soloverse.cards import Card, Effect
from games.soloverse.colours import COLOURS
from games.soloverse.table import Table


async def draw_two(table: Table, user: Seat) -> None:
    await stacks.charge(table, user, table.victim(user))


async def reverse(table: Table, user: Seat) -> None:
    table.reverse()


async def skip(table: Table, user: Seat) -> None:
    table.skip(table.victim(user))


_ACTIONS: dict[str, tuple[Effect, int, str]] = {
    "Draw +2": (draw_two, 2, "The next player draws 2 and misses a turn, or stacks another +2."),
    "Reverse": (reverse, 0, "Play changes direction. With two players it does nothing."),
    "Skip": (skip, 0, "The next player misses a turn."),
}


def _coloured_set(colour: str) -> Box:
    cards = Box(colour, colour)
    for digit in "0123456789":
        text = f"Play it on {colour} or on any {digit}."
        name = f"{colour} {digit}"
        cards.add(Card(name, text, copies=2, colour=colour, symbol=digit, number=int(digit)))
    for symbol, (effect, draw, text) in _ACTIONS.items():
        name = f"{colour} {symbol}"
        cards.add(
            Card(name, text, copies=2, colour=colour, symbol=symbol, effect=effect, draw=draw)
        )
    return cards


COLOURED = {colour: _coloured_set(colour) for colour in COLOURS}
