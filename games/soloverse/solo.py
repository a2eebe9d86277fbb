"""Solo!: announcing your last card before someone else does."""

from games.engine import Ask, Seat, Timing
from games.soloverse.boxes import Call
from games.soloverse.state import Solo, State
from games.soloverse.table import Table

CALL = "solo"
HEAD_START = 2
PENALTY = 2


def take_stock(state: State) -> None:
    """At the end of a turn, see who has come down to one card."""
    solo, not_due = state.solo, Solo.NOT_DUE
    for seat, hand in enumerate(state.hands):
        if len(hand) != 1 or seat in state.removed:
            solo[seat] = not_due
        elif solo[seat] is not_due:
            solo[seat] = Solo.EXPOSED if state.live else Solo.CALLED


def calls(state: State) -> list[Call]:
    exposed = _exposed(state)
    return [
        (Ask(seat, CALL, (CALL,), Timing.CALL, delay=0 if seat in exposed else HEAD_START), _hear)
        for seat in range(len(state.hands))
        if exposed and seat not in state.removed
    ]


def let_pass(state: State) -> list[Seat]:
    """End the chance to call, and return who was open to it."""
    exposed = _exposed(state)
    for seat in exposed:
        state.solo[seat] = Solo.UNNOTICED
    return exposed


def _exposed(state: State) -> list[Seat]:
    return [seat for seat, solo in enumerate(state.solo) if solo is Solo.EXPOSED]


async def _hear(table: Table, caller: Seat) -> None:
    if table.state.solo[caller] is Solo.EXPOSED:
        table.state.solo[caller] = Solo.CALLED
        table.log.announce("solo", seat=caller)
        return
    for seat in let_pass(table.state):
        table.log.announce("caught", seat=caller, target=seat)
        await table.draw(seat, await table.amount(caller, (seat,), PENALTY))
