"""Draw stacks: charging one, passing it on, reflecting it and challenging it."""

from dataclasses import replace

from games.engine import Ask, Seat
from games.soloverse import calls, counters, plays, powers, winning
from games.soloverse.boxes import POWERS, Moment
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.state import Claim, Stack
from games.soloverse.table import CHAOS, Table
from games.soloverse.view import acting

ACCEPT = "accept"
CHALLENGE = "challenge"


async def charge(table: Table, user: Seat, victim: Seat) -> None:
    """Make `victim` face the draw card on top, along with any stack that it was played on."""
    state = table.state
    card = CARDS[state.top.acts_as]
    count = await table.amount(user, (victim,), card.draw)
    if stack := state.stack:
        state.stack = Stack(stack.total + count, card.name, user, cornered=stack.cornered)
    elif card.penalty and user != table.unrestricted:
        claim = Claim(tuple(state.hands[user]), table.before, state.in_field)
        state.stack = Stack(count, card.name, user, claim=claim)
    else:
        state.stack = Stack(count, card.name, user)
    table.following = victim


def pending(table: Table) -> Stack:
    """The stack, for rules that run only while there is one."""
    assert table.state.stack is not None
    return table.state.stack


async def reflect(table: Table, seat: Seat, counter: str, level: int) -> None:
    """Send the stack back to whoever passed it on."""
    stack = pending(table)
    counters.bounce(table, seat, counter, stack.by)
    value = CARDS[stack.card].draw
    extra = await table.amount(seat, (stack.by,), value) - value
    table.state.stack = replace(
        pending(table), total=stack.total + extra, by=seat, countered=level, claim=None
    )
    table.following = stack.by


def may_reflect(table: Table, seat: Seat) -> bool:
    return counters.may_counter(table, seat) and pending(table).by not in table.state.removed


def answers(table: Table, seat: Seat, card: Card) -> bool:
    """Whether the seat could meet the stack with this card."""
    stack = pending(table)
    last = CARDS[stack.card]
    if card.counter:
        return not last.colour and card.counter >= stack.countered and may_reflect(table, seat)
    return plays.stacks_on(card, last)


async def face(table: Table, seat: Seat) -> bool:
    """Have `seat` answer the stack. Returns whether they still have their turn."""
    state, option = table.state, ACCEPT
    while state.hands[seat] and seat not in pending(table).cornered:
        ask = Ask(seat, "stack", lambda: _options(table, seat), default=ACCEPT)
        option = await calls.decide(table, ask)
        if option not in POWERS:
            break
        if await powers.use(table, seat, option):
            return False
        option = ACCEPT

    if option == CHALLENGE:
        return await _challenge(table, seat)
    if option == ACCEPT:
        stack = pending(table)
        table.faced, state.stack = replace(stack, claim=None) if stack.claim else stack, None
        await table.draw(seat, stack.total)
    elif acting(state.top, plays.parse(option).card).counter:
        card = plays.lay_down(table, seat, plays.parse(option))
        await reflect(table, seat, card.name, card.counter)
    else:
        await plays.play_card(table, seat, option)
    return False


def _options(table: Table, seat: Seat) -> list[str]:
    state, stack, chaos = table.state, pending(table), table.may(seat, CHAOS)
    cards = [
        name
        for name in set(state.hands[seat])
        if ((card := acting(state.top, name)).draw or card.counter)
        and (chaos or CARDS[name].colour)
        and answers(table, seat, card)
    ]
    options = plays.with_solo(state, seat, in_order(cards))
    options += [*powers.offered(table, seat, Moment.STACK), ACCEPT]
    return [*options, CHALLENGE] if stack.claim and stack.by not in state.removed else options


async def _challenge(table: Table, seat: Seat) -> bool:
    stack, table.state.stack = pending(table), None
    claim = stack.claim
    assert claim is not None
    bluffed = not claim.against.fitting(claim.in_field).isdisjoint(claim.hand)
    table.log.announce("bluffed" if bluffed else "honest", seat=seat, target=stack.by)
    table.log.whisper(seat, "saw", target=stack.by, hand=tuple(in_order(claim.hand)))
    right, wrong = (seat, stack.by) if bluffed else (stack.by, seat)
    stake = stack.total + CARDS[stack.card].penalty
    await table.draw(wrong, await table.amount(right, (wrong,), stake))
    await winning.settle_and_name_colour(table)
    return bluffed and seat not in table.state.removed
