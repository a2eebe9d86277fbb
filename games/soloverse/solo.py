"""Solo!: announcing your last card before someone else does."""

from games.engine import Ask, Seat, Timing, choose, first_answer
from games.soloverse.state import Solo
from games.soloverse.table import Table

CALL = "solo"
HEAD_START = 2
PENALTY = 2


def take_stock(table: Table) -> None:
    """At the end of a turn, see who has come down to one card."""
    state = table.state
    for seat, hand in enumerate(state.hands):
        if len(hand) != 1:
            state.solo[seat] = Solo.NOT_DUE
        elif state.solo[seat] is Solo.NOT_DUE:
            state.solo[seat] = Solo.EXPOSED if state.live else Solo.CALLED


async def decide(table: Table, ask: Ask) -> str:
    """Wait for a player's move, taking calls of Solo! until it comes."""
    state = table.state
    while Solo.EXPOSED in state.solo:
        exposed = [seat for seat, solo in enumerate(state.solo) if solo is Solo.EXPOSED]
        calls = [
            Ask(seat, CALL, (CALL,), Timing.CALL, delay=0 if seat in exposed else HEAD_START)
            for seat in range(len(state.hands))
        ]
        answer = await first_answer([ask, *calls])
        if answer.ask is ask:
            for seat in exposed:
                state.solo[seat] = Solo.UNNOTICED
            return answer.pick
        await _hear_call(table, answer.seat, exposed)
    return await choose(ask)


async def _hear_call(table: Table, caller: Seat, exposed: list[Seat]) -> None:
    if caller in exposed:
        table.state.solo[caller] = Solo.CALLED
        table.log.announce("solo", seat=caller)
        return
    for seat in exposed:
        table.state.solo[seat] = Solo.UNNOTICED
        table.log.announce("caught", seat=caller, target=seat)
        await table.draw(seat, PENALTY)
