"""The Stones themselves: dealing them, winning with them, and the limits on using one."""

from collections.abc import Iterable
from itertools import cycle
from typing import TYPE_CHECKING

from games.engine import Occasion, Seat
from games.soloverse import powers, stones, winning
from games.soloverse.boxes import Box
from games.soloverse.cards import Card, never
from games.soloverse.script import PHRASES
from games.soloverse.state import Stones
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

STONE = "Ancient Stone"
TELEPORTATION = "Teleportation Stone"
SUBSTITUTION = "Substitution Stone"
DUPLICATION = "Duplication Stone"
REPETITION = "Repetition Stone"
ILLUMINATION = "Illumination Stone"
UNRESTRICTION = "Unrestriction Stone"
EACH_OF_TWO = 2
"""How many Stones each player is dealt when there are two."""

CATACLYSM = Box("cataclysm", "Cataclysm", "Six Ancient Stones with powers; hold them all to win")
CATACLYSM.hooks.turn_begins(powers.age_uses)

_STONES = {
    TELEPORTATION: ("🚪", "Before your move, swap places with a player. Stones stay behind.", ""),
    SUBSTITUTION: ("🔀", "Before your move, make any two players swap hands or Stones.", ""),
    DUPLICATION: (
        "👯",
        "Double a draw or deal that you charge someone.",
        "In a stack it doubles only your own card, or the one that you counter.",
    ),
    REPETITION: (
        "🔁",
        "Take your turn again, or make a player take theirs again.",
        "A player who has just drawn a stack faces its last card again.",
    ),
    ILLUMINATION: (
        "💡",
        "Before your move, take a card: all hands are face up until your next turn.",
        "Everyone keeps one card secret.",
    ),
    UNRESTRICTION: (
        "🔓",
        "For this turn your Chaos cards have no limits. Then you remove a player.",
        "Anyone removed earlier gives you one to restore, the Stones are dealt again, and you"
        " never hold one after. It is out with two players.",
    ),
}
for _name, (_art, _text, _notes) in _STONES.items():
    _small_print = f"{_notes} One Stone a turn, and never on the same players twice running."
    CATACLYSM.add(
        Card(_name, _text, _small_print.strip(), _art, copies=0, family=STONE, useful=never)
    )

PHRASES["stones dealt"] = "The Stones are dealt again."
PHRASES["all stones"] = "{seat:who} holds every Stone!"


def may_use(table: Table, seat: Seat, stone: str) -> bool:
    once = (seat, stone) not in table.spent
    return stone in stones.held(table.state, seat) and once and table.may(seat, STONE)


def may_use_on(table: Table, seat: Seat, stone: str, seats: Iterable[Seat]) -> bool:
    return may_use(table, seat, stone) and powers.may_affect(table, seat, STONE, seats)


def turn_sideways(table: Table, seat: Seat, stone: str, seats: Iterable[Seat]) -> None:
    """Use a Stone on these players."""
    table.spend(seat, STONE)
    table.spend(seat, stone)
    powers.note_use(table, seat, STONE, seats)


def deal_stones(table: Table, dealer: Seat, pile: Iterable[str]) -> dict[Seat, list[str]]:
    """Who would get which of these Stones, dealt one at a time from the dealer's left."""
    state = table.state
    takers = [seat for seat in table.everyone(dealer) if stones.may_hold(state, seat)]
    names = state.dice.shuffled(pile)
    if state.players == 2:
        names = [name for name in names if name != UNRESTRICTION][: EACH_OF_TWO * len(takers)]
    dealt: dict[Seat, list[str]] = {seat: [] for seat in state.order}
    for name, seat in zip(names, cycle(takers)):
        dealt[seat].append(name)
    return dealt


@CATACLYSM.hooks.hands_wiped
@CATACLYSM.hooks.seats_changed
def redeal(table: Table, dealer: Seat) -> None:
    table.log.announce("stones dealt")
    stones.place(table, deal_stones(table, dealer, _STONES))


@CATACLYSM.hooks.lay_out
def _first_deal(table: Table, options: "SoloverseOptions", occasion: Occasion) -> None:
    state = table.state
    state.stones = Stones(((),) * occasion.seats)
    dealt = deal_stones(table, state.current, _STONES)
    held = tuple(tuple(sorted(dealt[seat])) for seat in state.order)
    state.stones = Stones(held, tuple(sorted(set(_STONES).difference(*held))))


@CATACLYSM.hooks.sudden_win
def _every_stone(table: Table) -> None:
    state = table.state
    needed = 2 * EACH_OF_TWO if state.players == 2 else len(_STONES)
    for seat, held in enumerate(stones.of(state).held):
        if len(held) >= needed:
            table.log.announce("all stones", seat=seat)
            winning.finish(state, (seat,))


@CATACLYSM.chaos(
    "Ancient Inversion", copies=2, art="🙃", text="The Stones are dealt again.", trap=True
)
async def ancient_inversion(table: Table, drawer: Seat) -> None:
    stones.place(table, deal_stones(table, drawer, _STONES))
