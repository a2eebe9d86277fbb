"""Who holds the Ancient Stones, which any card that swaps can move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from games.engine import Seat
from games.soloverse.state import State, Stones
from games.soloverse.table import Table


def of(state: State) -> Stones:
    """The Stones, for rules that run only in a game that has them."""
    assert state.stones is not None
    return state.stones


def held(state: State, seat: Seat) -> tuple[str, ...]:
    return state.stones.held[seat] if state.stones else ()


def holder(state: State, stone: str) -> Seat | None:
    return next((seat for seat, stones in enumerate(of(state).held) if stone in stones), None)


def may_hold(state: State, seat: Seat) -> bool:
    return state.stones is not None and seat not in state.stones.barred


def may_swap(state: State, one: Seat, other: Seat) -> bool:
    allowed = may_hold(state, one) and may_hold(state, other)
    return allowed and bool(held(state, one) or held(state, other))


def place(table: Table, changes: Mapping[Seat, Sequence[str]]) -> None:
    """Give these seats just these Stones. Any that nobody is left holding are spare."""
    before = of(table.state)
    now = tuple(tuple(sorted(changes.get(seat, had))) for seat, had in enumerate(before.held))
    spare = set(chain(before.spare, *before.held)).difference(*now)
    table.state.stones = replace(before, held=now, spare=tuple(sorted(spare)), grab_owed=False)
    table.look_for_win()


def swap(table: Table, one: Seat, other: Seat) -> None:
    place(table, {one: held(table.state, other), other: held(table.state, one)})
