"""Removing players from the game, and restoring them."""

from collections.abc import Sequence

from games.engine import Seat
from games.soloverse import deck, winning
from games.soloverse.cards import CARDS
from games.soloverse.script import PHRASES
from games.soloverse.state import Out, Solo, State, Waiting
from games.soloverse.table import Table

PHRASES.update(
    {
        "removed": "{seat:who} is removed from the game.",
        "restored": "Back in the game: {seats:who}.",
        "survived": "{seat:who} is the last one left.",
        "no races": "With two players left, {seat:who} gives up {cards} for new cards.",
    }
)


def restorable(state: State) -> list[Seat]:
    return [seat for seat in state.removed if seat not in state.lost]


def reseat(
    table: Table, cause: Seat, *, remove: Seat | None = None, restore: Sequence[Seat] = ()
) -> None:
    """Remove a player, restore others, or do both at once."""
    state = table.state
    if remove is not None:
        _remove(table, remove)
    if restore:
        state.removed = tuple(seat for seat in state.removed if seat not in restore)
        state.out += tuple(Out(seat, True) for seat in restore if not state.hands[seat])
        table.log.announce("restored", seats=tuple(restore))
    if state.players == 1:
        (survivor,) = table.everyone(cause)
        table.log.announce("survived", seat=survivor)
        winning.finish(state, (survivor,))
    if state.players == 2:
        _withdraw_races(table, cause)
    elif state.live:
        deck.put_back(state, state.aside)
        state.aside = ()
    for hook in table.hooks.seats_changed:
        hook(table, cause)
    table.look_for_win()


def end_illumination(state: State) -> None:
    state.lit_by, state.shown = None, [()] * len(state.hands)


def _remove(table: Table, seat: Seat) -> None:
    state = table.state
    state.removed += (seat,)
    state.out = tuple(out for out in state.out if out.seat != seat)
    state.solo[seat] = Solo.NOT_DUE
    table.log.announce("removed", seat=seat)
    for drawing in table.drawings:
        drawing.stopped |= drawing.seat == seat

    ended: list[Waiting] = []
    for target, stuns in enumerate(state.stuns):
        over = [s for s in stuns if target == seat or (s.by, s.acts_as) == (seat, "Steal Turn")]
        state.stuns[target] = tuple(stun for stun in stuns if stun not in over)
        ended += over
    if state.vaccine and state.vaccine.by == seat:
        ended.append(state.vaccine)
        state.vaccine = None
    state.discards[-1:-1] = [waiting.card for waiting in ended]
    if state.lit_by == seat:
        end_illumination(state)


def _withdraw_races(table: Table, cause: Seat) -> None:
    state = table.state
    state.aside += tuple(name for name in state.deck if CARDS[name].race)
    state.deck = [name for name in state.deck if not CARDS[name].race]
    deck.bury_traps(state)
    for seat in table.everyone(cause):
        if held := tuple(name for name in state.hands[seat] if CARDS[name].race):
            for name in held:
                table.take(seat, name)
            state.aside += held
            table.log.announce("no races", seat=seat, cards=held)
            table.deal(seat, len(held), quietly=True)
    state.aside = tuple(sorted(state.aside))
