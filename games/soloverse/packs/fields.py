"""The Field Deck: one Field is always in force, and changes how Number cards are played."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from games.engine import Occasion, Seat
from games.soloverse import plays
from games.soloverse.boxes import Box
from games.soloverse.cards import CARDS, Card, never
from games.soloverse.packs import deception
from games.soloverse.script import PHRASES
from games.soloverse.state import State, Top
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

REPLICATION = "Field of Replication"

FIELD_DECK = Box("fields", "Field Deck", "Eight Fields that change how numbers are played")

PHRASES["field"] = "{card}: {text}"


def _in_sequence(steps: range, keeps_matching: bool, top: Top, card: Card) -> bool:
    """Whether `card` may follow, where a number must differ from the last by one of `steps`."""
    last = CARDS[top.acts_as].number
    if last is None or card.number is None:
        return top.matches(card)
    if not any(step and 0 <= last + step <= 9 for step in steps):
        return top.matches(card)
    return card.number - last in steps and (top.matches(card) or not keeps_matching)


def _sequence(steps: range, *, keeps_matching: bool = False) -> Callable[[Top, Card], bool]:
    return partial(_in_sequence, steps, keeps_matching)


_AFRESH = "An action or Chaos card starts the run afresh"
_FIELDS: dict[str, tuple[str, str, str, Callable[[Top, Card], bool] | None]] = {
    "Field of Addition": (
        "➕",  # noqa: RUF001
        "A number must match as usual, and be no lower than the last.",
        f"{_AFRESH}, and so does a 9.",
        _sequence(range(10), keeps_matching=True),
    ),
    "Field of Subtraction": (
        "➖",  # noqa: RUF001
        "A number must match as usual, and be no higher than the last.",
        f"{_AFRESH}, and so does a 0.",
        _sequence(range(-9, 1), keeps_matching=True),
    ),
    "Field of Escalation": (
        "📈",
        "A number must be one higher than the last, in any colour.",
        f"{_AFRESH}, and so does a 9.",
        _sequence(range(1, 2)),
    ),
    "Field of Reduction": (
        "📉",
        "A number must be one lower than the last, in any colour.",
        f"{_AFRESH}, and so does a 0.",
        _sequence(range(-1, 0)),
    ),
    "Field of Succession": (
        "🪜",
        "A number must be one higher or lower than the last, in any colour.",
        f"{_AFRESH}.",
        _sequence(range(-1, 2, 2)),
    ),
    REPLICATION: ("🖨️", "You may play several cards of the same number at once.", "", None),
    deception.DECEPTION: (
        "🎭",
        "Numbers go face down, and you may lie about them.",
        "Anyone may call Deception! until the next play. Whoever is wrong takes all the discards.",
        None,
    ),
    "Field of Normalisation": ("🌾", "The usual rules apply.", "", None),
}
for _name, (_art, _text, _notes, _follows) in _FIELDS.items():
    FIELD_DECK.add(
        Card(_name, _text, _notes, _art, copies=0, family="Field", useful=never, follows=_follows)
    )


def _turn_field(state: State) -> str:
    waiting = state.field_deck or tuple(_FIELDS)
    state.in_field = name = state.dice.pick(waiting)
    state.field_deck = tuple(other for other in waiting if other != name)
    return name


@FIELD_DECK.hooks.lay_out
def _first_field(table: Table, options: "SoloverseOptions", occasion: Occasion) -> None:
    _turn_field(table.state)


@FIELD_DECK.chaos(
    "Field Transformation", copies=3, art="🌍", text="The next Field takes over.", trap=True
)
async def field_transformation(table: Table, drawer: Seat) -> None:
    name = _turn_field(table.state)
    table.log.announce("field", card=name, text=CARDS[name].text)


def _opens_a_set(hand: list[str], card: Card, fits: bool) -> bool:
    same = sum(CARDS[name].number == card.number for name in hand)
    return fits and card.number is not None and same > 1


def _has_a_set(table: Table, seat: Seat) -> bool:
    state, hand = table.state, table.state.hands[seat]
    return state.in_field == REPLICATION and any(
        _opens_a_set(hand, CARDS[name], state.top.matches(CARDS[name])) for name in hand
    )


@FIELD_DECK.power(
    "Play a set",
    REPLICATION,
    "Play a number that fits, then any more of the same number.",
    offered=_has_a_set,
    worth=32,
)
async def replicate(table: Table, user: Seat) -> bool:
    state, hand = table.state, table.state.hands[user]

    def follows(card: Card, last: Card | None) -> bool:
        if last:
            return card.number == last.number
        return _opens_a_set(hand, card, state.top.matches(card))

    await plays.play_run(table, user, REPLICATION, len(hand), follows)
    return True


deception.add_to(FIELD_DECK)
