"""The family of Chaos Draws: each value comes plain, with a Reverse and with a Skip."""

from games.engine import Seat
from games.soloverse import stacks
from games.soloverse.cards import Card, CardSet, Effect
from games.soloverse.table import Table


async def _next(table: Table, user: Seat) -> None:
    stacks.charge(table, user, table.victim(user))


async def _previous(table: Table, user: Seat) -> None:
    table.reverse()
    stacks.charge(table, user, table.victim(user))


async def _next_but_one(table: Table, user: Seat) -> None:
    skipped = table.victim(user)
    victim = table.victim(user, after=skipped)
    if victim != skipped:
        table.skip(skipped)
    stacks.charge(table, user, victim)


_KINDS: dict[str | None, tuple[Effect, str]] = {
    None: (_next, "The next player"),
    "Reverse": (_previous, "Play reverses, and the previous player"),
    "Skip": (_next_but_one, "The next player is skipped, and the one after"),
}


def add_chaos_draws(cards: CardSet, value: int) -> None:
    notes = "It can be stacked or reflected."
    if penalty := stacks.CHALLENGE_PENALTY.get(value):
        notes += (
            " Starting a stack with it while you hold a coloured card that fits is a bluff:"
            f" if challenged, whoever is wrong draws {value + penalty}."
        )
    for symbol, (effect, victim) in _KINDS.items():
        name = f"Chaos Draw +{value} {symbol or ''}".strip()
        text = f"{victim} draws {value} and misses a turn."
        cards.add(Card(name, text, notes, copies=3, symbol=symbol, effect=effect, draw=value))
