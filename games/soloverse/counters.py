"""Reflecting a card, or shielding against it.

Who is asked depends only on who could be holding a counter, never on who is.
"""

from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

from games.engine import Answer, Ask, Facts, Seat, Timing, choose, first_answer
from games.soloverse import powers
from games.soloverse.boxes import POWERS, Moment
from games.soloverse.cards import CARDS, in_order
from games.soloverse.script import PASS
from games.soloverse.table import Table
from games.soloverse.view import acting

HIGHEST = 4


def may_counter(table: Table, seat: Seat) -> bool:
    state = table.state
    return bool(state.hands[seat]) and not state.stuns[seat] and not state.vaccine


class Window:
    """A chance to answer for all of some seats who might. Iterate for answers other than Pass."""

    def __init__(
        self,
        seats: Sequence[Seat],
        kind: str,
        options: Callable[[Seat], list[str]],
        about: Facts,
    ) -> None:
        def or_pass(seat: Seat) -> list[str]:
            return [*options(seat), PASS]

        timing = Timing.REACTION if len(seats) == 1 else Timing.WINDOW
        self._asks = [Ask(s, kind, partial(or_pass, s), timing, PASS, about=about) for s in seats]

    def __aiter__(self) -> AsyncIterator[Answer]:
        return self

    async def __anext__(self) -> Answer:
        while self._asks:
            answer = await first_answer(self._asks)
            self._asks.remove(answer.ask)
            if answer.pick != PASS:
                return answer
        raise StopAsyncIteration


def able(table: Table, seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if may_counter(table, seat)]


def if_held(table: Table, name: str, *options: str) -> Callable[[Seat], list[str]]:
    """A window's options for whoever holds the card: the card itself, unless others are given."""
    return lambda seat: list(options or (name,)) if name in table.state.hands[seat] else []


def bounce(table: Table, seat: Seat, card: str, back_to: Seat) -> None:
    """What follows from a counter that `seat` has just used to reflect something."""
    table.log.announce("reflected", seat=seat, card=card, target=back_to)
    table.reverse()


async def final_target(table: Table, user: Seat, target: Seat) -> Seat:
    """Let the card on top be reflected to and fro, and return whom it lands on."""
    state = table.state
    card, level = state.top.acts_as, 1

    def options() -> list[str]:
        held = {name for name in state.hands[target] if acting(state.top, name).counter >= level}
        extra = powers.offered(table, target, Moment.COUNTERED) if level > 1 else []
        return [*in_order(held), *extra, PASS]

    while level < HIGHEST and may_counter(table, target):
        about = {"card": card, "by": user}
        name = await choose(Ask(target, "reflect", options, Timing.REACTION, PASS, about=about))
        if name == PASS:
            break
        if name in POWERS:
            await powers.use(table, target, name)
            name, level = POWERS[name].card, HIGHEST
        else:
            counter = acting(state.top, name)
            table.lay(target, name, counter)
            if counter.sure:
                table.secure_win(target)
            level = counter.counter
        bounce(table, target, name, user)
        user, target = target, user
    return target


async def unshielded(table: Table, user: Seat, moment: Moment | None = None) -> list[Seat]:
    """Offer shields against the card on top. Returns the rest in play order, the user last."""

    def options(seat: Seat) -> list[str]:
        held = in_order({name for name in table.state.hands[seat] if CARDS[name].counter})
        return held + (powers.offered(table, seat, moment) if moment else [])

    return [*await _shields(table, user, table.others(user), options), user]


async def unspared(table: Table, user: Seat, losers: Sequence[Seat]) -> list[Seat]:
    """Those of a race's losers who must draw. Only a power can spare them."""
    if not any(Moment.LOST_RACE in power.moments for power in table.hooks.powers):
        return list(losers)
    return await _shields(table, user, losers, lambda s: powers.offered(table, s, Moment.LOST_RACE))


async def _shields(
    table: Table, user: Seat, targets: Sequence[Seat], options: Callable[[Seat], list[str]]
) -> list[Seat]:
    seats, about = list(targets), {"card": table.state.top.acts_as, "by": user}
    async for answer in Window(able(table, seats), "shield", options, about):
        seat, name = answer.seat, answer.pick
        if name in POWERS:
            await powers.use(table, seat, name)
            name = POWERS[name].card
        else:
            table.slide_under(seat, name)
            if CARDS[name].sure:
                table.secure_win(seat)
        table.log.announce("shielded", seat=seat, card=name)
        seats.remove(seat)
    return seats
