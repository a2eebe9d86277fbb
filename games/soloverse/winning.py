"""How a game ends, and Anti-Fun's last word."""

from functools import partial
from typing import NoReturn

from games.engine import Ask, GameOver, Result, Seat, first_answer, places_by
from games.soloverse import deck
from games.soloverse.cards import CARDS
from games.soloverse.counters import PASS, may_counter, timing_for
from games.soloverse.table import Table

ANTI_FUN = "Anti-Fun"
ANTI_FUN_DEAL = 5
TURN_LIMIT = 1000


async def settle(table: Table) -> None:
    """End the game if this turn has decided it."""
    state = table.state
    exhausted = deck.is_empty(state)
    # A win waits while a stack could still come round.
    while state.out and (not state.stack or exhausted):
        out = state.out[0]
        if exhausted or not out.stoppable or not await _spoilt(table, out.seat):
            table.log.announce("won", seat=out.seat)
            _finish(table, out.seat)
        exhausted = deck.is_empty(state)
    if exhausted or state.turn >= TURN_LIMIT:
        table.log.announce("deck out" if exhausted else "time up")
        _finish(table, None)


def _finish(table: Table, winner: Seat | None) -> NoReturn:
    standing = [(seat != winner, len(hand)) for seat, hand in enumerate(table.state.hands)]
    raise GameOver(Result(places_by(standing)))


async def _spoilt(table: Table, winner: Seat) -> bool:
    def options(seat: Seat) -> list[str]:
        return [ANTI_FUN, PASS] if ANTI_FUN in table.state.hands[seat] else [PASS]

    seats = [seat for seat in table.others(winner) if may_counter(table, seat)]
    timing, about = timing_for(seats), {"by": winner}
    asks = [Ask(seat, "spoil", partial(options, seat), timing, PASS, about=about) for seat in seats]
    while asks:
        answer = await first_answer(asks)
        if answer.pick == ANTI_FUN:
            table.lay(answer.seat, ANTI_FUN, CARDS[ANTI_FUN])
            table.secure_win(answer.seat)
            table.log.announce("spoilt", seat=answer.seat, target=winner)
            table.deal(winner, ANTI_FUN_DEAL)
            return True
        asks.remove(answer.ask)
    return False
