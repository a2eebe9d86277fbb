"""How a game ends, and Anti-Fun's last word."""

from collections.abc import Collection
from typing import NoReturn

from games.engine import GameOver, Result, Seat, places_by
from games.soloverse import deck
from games.soloverse.cards import CARDS
from games.soloverse.counters import Window, able, if_held
from games.soloverse.state import State
from games.soloverse.table import Table

ANTI_FUN = "Anti-Fun"
ANTI_FUN_DEAL = 5
TURN_LIMIT = 1000


async def settle(table: Table) -> None:
    """End the game if this turn has decided it."""
    state = table.state
    # A win waits while a stack could still come round.
    while state.out and (not state.stack or deck.is_empty(state)):
        out = state.out[0]
        for hook in table.hooks.before_win:
            await hook(table, out.seat)
        if out not in state.out:
            continue
        if deck.is_empty(state) or not out.stoppable or not await _spoilt(table, out.seat):
            table.log.announce("won", seat=out.seat)
            finish(state, (out.seat,))
    if (exhausted := deck.is_empty(state)) or state.turn >= TURN_LIMIT:
        table.log.announce("deck out" if exhausted else "time up")
        finish(state)


async def settle_and_name_colour(table: Table) -> None:
    """Make the table fit to play on in mid-turn, after a penalty whose traps may do anything."""
    await settle(table)
    await table.name_colour()


def finish(state: State, winners: Collection[Seat] = ()) -> NoReturn:
    """End the game. Below any winners, places go by fewest cards, then by who was removed last."""

    def standing(seat: Seat) -> tuple[int, int]:
        if seat in state.removed:
            return 2, -state.removed.index(seat)
        return (0, 0) if seat in winners else (1, len(state.hands[seat]))

    raise GameOver(Result(places_by([standing(seat) for seat in range(len(state.hands))])))


async def _spoilt(table: Table, winner: Seat) -> bool:
    seats = able(table, table.others(winner))
    async for answer in Window(seats, "spoil", if_held(table, ANTI_FUN), {"by": winner}):
        table.lay(answer.seat, ANTI_FUN, CARDS[ANTI_FUN])
        table.secure_win(answer.seat)
        table.log.announce("spoilt", seat=answer.seat, target=winner, card=ANTI_FUN)
        table.deal(winner, await table.amount(answer.seat, (winner,), ANTI_FUN_DEAL))
        if winner == table.player:
            table.player = None
        return True
    return False
