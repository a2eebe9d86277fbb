"""Draw stacks: charging one, passing it on, reflecting it and challenging it."""

from dataclasses import replace

from games.engine import Ask, Seat
from games.soloverse import counters, plays, solo
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.state import Claim, Stack, State
from games.soloverse.table import Table

ACCEPT = "accept"
CHALLENGE = "challenge"

CHALLENGE_PENALTY = {4: 2}
"""The extra cards for being wrong, by the value of a Chaos Draw that can be challenged."""


def stacks_on(card: Card, last: Card) -> bool:
    return card.draw == last.draw


def charge(table: Table, user: Seat, victim: Seat) -> None:
    """Make `victim` face the draw card on top, along with any stack that it was played on."""
    state = table.state
    card = CARDS[state.top.acts_as]
    if state.stack:
        state.stack = Stack(state.stack.total + card.draw, card.name, user)
    else:
        open_to_challenge = card.draw in CHALLENGE_PENALTY
        claim = Claim(tuple(state.hands[user]), table.before) if open_to_challenge else None
        state.stack = Stack(card.draw, card.name, user, claim=claim)
    table.following = victim


async def face(table: Table, seat: Seat, stack: Stack) -> bool:
    """Have `seat` answer the stack. Returns whether they still have their turn."""
    state = table.state
    option = ACCEPT
    if state.hands[seat]:
        ask = Ask(seat, "stack", lambda: _options(state, seat, stack), default=ACCEPT)
        option = await solo.decide(table, ask)

    if option == CHALLENGE:
        return await _challenge(table, seat)
    if option == ACCEPT:
        state.stack = None
        await table.draw(seat, stack.total)
    elif plays.acting(state, plays.parse(option).card).counter:
        card = plays.lay_down(table, seat, plays.parse(option))
        counters.bounce(table, seat, stack.by)
        state.stack = replace(stack, by=seat, countered=card.counter, claim=None)
        table.following = stack.by
    else:
        await plays.play_card(table, seat, option)
    return False


def _options(state: State, seat: Seat, stack: Stack) -> list[str]:
    last = CARDS[stack.card]
    may_reflect = last.colour is None and not state.stuns[seat]

    def answers(name: str) -> bool:
        card = plays.acting(state, name)
        if card.counter:
            return may_reflect and card.counter >= stack.countered
        return stacks_on(card, last)

    options = plays.with_solo(state, seat, in_order(filter(answers, set(state.hands[seat]))))
    return [*options, ACCEPT, CHALLENGE] if stack.claim else [*options, ACCEPT]


async def _challenge(table: Table, seat: Seat) -> bool:
    stack, table.state.stack = table.state.stack, None
    assert stack is not None
    assert stack.claim is not None
    bluffed = any(stack.claim.against.fits(CARDS[name]) for name in stack.claim.hand)
    table.log.announce("bluffed" if bluffed else "honest", seat=seat, target=stack.by)
    table.log.whisper(seat, "saw", target=stack.by, cards=tuple(in_order(stack.claim.hand)))
    penalty = CHALLENGE_PENALTY[CARDS[stack.card].draw]
    await table.draw(stack.by if bluffed else seat, stack.total + penalty)
    return bluffed
