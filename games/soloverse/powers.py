"""Offering and using powers, and the limit on aiming one the same way twice."""

from collections.abc import Iterable
from dataclasses import replace

from games.engine import Seat
from games.soloverse.boxes import POWERS, Moment
from games.soloverse.state import Use
from games.soloverse.table import CHAOS, Table

_REST = 2


def offered(table: Table, seat: Seat, moment: Moment) -> list[str]:
    # A counter answers another player's card, so the seat's own card doesn't use it up.
    may_show = moment not in (Moment.TURN, Moment.STACK) or table.may(seat, CHAOS)
    hand = table.state.hands[seat]
    return [
        power.name
        for power in table.hooks.powers
        if moment in power.moments
        and (not power.from_hand or (may_show and power.card in hand))
        and (seat, power.name) not in table.spent
        and (power.offered is None or power.offered(table, seat))
    ]


async def use(table: Table, seat: Seat, name: str) -> bool:
    """Returns whether that was the seat's whole move."""
    power = POWERS[name]
    table.spend(seat, name)
    if power.from_hand:
        table.spend(seat, CHAOS)
        table.show(seat, power.card)
    return await power.act(table, seat)


def rested(table: Table, user: Seat, sort: str) -> bool:
    """With two players, a power of this sort reaches the other only every second turn."""
    state = table.state
    if state.players > 2 or user == table.unrestricted:
        return True
    return not any(u.sort == sort and u.by == user and u.age < _REST for u in state.uses)


def may_affect(table: Table, user: Seat, sort: str, seats: Iterable[Seat]) -> bool:
    """Whether a power of this sort may touch just these players now."""
    affected = tuple(sorted(set(seats)))
    if user == table.unrestricted or (table.state.players == 2 and affected != (user,)):
        return rested(table, user, sort)
    latest = next((u for u in reversed(table.state.uses) if u.sort == sort), None)
    return latest is None or latest.seats != affected


def note_use(table: Table, user: Seat, sort: str, seats: Iterable[Seat]) -> None:
    others = (u for u in table.state.uses if (u.sort, u.by) != (sort, user))
    table.state.uses = (*others, Use(sort, user, tuple(sorted(set(seats)))))


async def age_uses(table: Table, seat: Seat) -> None:
    """For `turn_begins`, in each pack that notes uses."""
    table.state.uses = tuple(
        replace(u, age=u.age + 1) if u.by == seat and u.age < _REST else u for u in table.state.uses
    )
