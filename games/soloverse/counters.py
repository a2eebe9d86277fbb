"""Reflecting a card, or shielding against it.

Who is asked depends only on who could be holding a counter, never on who is.
"""

from games.engine import Answer, Ask, Seat, Timing, choose, each_answer
from games.soloverse.cards import CARDS, in_order
from games.soloverse.table import Table

PASS = "pass"


def may_counter(table: Table, seat: Seat) -> bool:
    return bool(table.state.hands[seat]) and not table.state.stuns[seat]


def timing_for(seats: list[Seat]) -> Timing:
    return Timing.REACTION if len(seats) == 1 else Timing.WINDOW


def bounce(table: Table, seat: Seat, back_to: Seat) -> None:
    """What follows from a counter that `seat` has just played to reflect something."""
    table.secure_win(seat)
    table.log.announce("reflected", seat=seat, card=table.state.top.acts_as, target=back_to)
    table.reverse()


async def final_target(table: Table, user: Seat, target: Seat) -> Seat:
    """Let the card on top be reflected to and fro, and return whom it lands on."""
    card, level = table.state.top.acts_as, 1
    while may_counter(table, target):
        name = await choose(_ask(table, target, "reflect", Timing.REACTION, card, user, level))
        if name == PASS:
            break
        table.lay(target, name, CARDS[name])
        bounce(table, target, user)
        user, target, level = target, user, CARDS[name].counter
    return target


async def unshielded(table: Table, user: Seat) -> list[Seat]:
    """Offer shields against the card on top. Returns the rest in play order, the user last."""
    seats = table.others(user)
    asked = [seat for seat in seats if may_counter(table, seat)]
    card, timing = table.state.top.acts_as, timing_for(asked)

    def shield(answer: Answer) -> None:
        if answer.pick != PASS:
            table.slide_under(answer.seat, answer.pick)
            table.secure_win(answer.seat)
            table.log.announce("shielded", seat=answer.seat, card=answer.pick)
            seats.remove(answer.seat)

    await each_answer((_ask(table, s, "shield", timing, card, user, 1) for s in asked), shield)
    return [*seats, user]


def _ask(
    table: Table, seat: Seat, kind: str, timing: Timing, card: str, by: Seat, level: int
) -> Ask:
    def options() -> list[str]:
        held = {name for name in table.state.hands[seat] if CARDS[name].counter >= level}
        return [*in_order(held), PASS]

    return Ask(seat, kind, options, timing, PASS, about={"card": card, "by": by})
