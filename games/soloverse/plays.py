"""Playing a card from the hand, and the names of the ways to do it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from games.engine import Seat
from games.soloverse.cards import CARDS, Card
from games.soloverse.state import Solo, State
from games.soloverse.table import Table

CLONE = "Clone"
PLAIN = "/plain"
SOLO = "/solo"


@dataclass(frozen=True, slots=True)
class Play:
    """An option such as "Venom 7", "Scavenger/plain" or "Venom 7/solo", taken apart."""

    card: str
    plain: bool
    solo: bool


@lru_cache(maxsize=4096)
def parse(option: str) -> Play:
    return Play(option.partition("/")[0], PLAIN in option, option.endswith(SOLO))


def acting(state: State, name: str) -> Card:
    """What a card would be if it were played now."""
    return CARDS[state.top.acts_as if name == CLONE else name]


def with_solo(state: State, seat: Seat, options: Iterable[str]) -> list[str]:
    """The options, each also with a call of Solo! if it would leave one card."""
    if state.live and len(state.hands[seat]) == 2:
        return [way for option in options for way in (option + SOLO, option)]
    return list(options)


def lay_down(table: Table, seat: Seat, play: Play) -> Card:
    """Put the card down, and return what it acts as."""
    state = table.state
    card = acting(state, play.card)
    table.before, table.played_at = state.top, len(state.discards)
    table.lay(seat, play.card, card)
    if card.counter:
        table.secure_win(seat)
    if play.solo:
        state.solo[seat] = Solo.CALLED
    return card


async def play_card(table: Table, seat: Seat, option: str) -> None:
    state, play = table.state, parse(option)
    card = lay_down(table, seat, play)
    table.log.announce("played", seat=seat, play=play, acts_as=card.name)
    if not play.plain:
        await table.resolve(card, seat)
        if card.user_last:
            state.out = tuple(sorted(state.out, key=lambda out: out.seat == seat))
