"""Re-dealing all that one seat can't know, for a search."""

from collections import Counter
from dataclasses import replace

from games.engine import Dice, Seat
from games.soloverse.cards import CARDS
from games.soloverse.state import State


def redeal(state: State, seat: Seat, dice: Dice) -> None:
    others = [o for o in range(len(state.hands)) if o != seat and state.peek != (seat, o)]
    buried = len(state.face_down) - (state.top.laid if state.top.by == seat else 0)

    unseen = state.deck + list(state.face_down[:buried])
    unseen += [parcel.card for parcel in state.parcels if seat not in parcel.seen_by]
    for other in others:
        hand, shown = state.hands[other], state.shown[other]
        unseen += (Counter(hand) - Counter(shown)).elements() if shown else hand
    unseen.sort()

    cards = dice.shuffled(name for name in unseen if not CARDS[name].trap)
    for other in others:
        hand, shown = state.hands[other], state.shown[other]
        hand[:] = [*shown, *(cards.pop() for _ in range(len(hand) - len(shown)))]
    state.face_down = (*(cards.pop() for _ in range(buried)), *state.face_down[buried:])
    state.parcels = tuple(
        parcel if seat in parcel.seen_by else replace(parcel, card=cards.pop())
        for parcel in state.parcels
    )
    for trap in (name for name in unseen if CARDS[name].trap):
        cards.insert(dice.below(len(cards)), trap)
    state.deck = cards

    stack = state.stack
    if stack and stack.claim and stack.by != seat:
        hand_then = tuple(state.hands[stack.by][: len(stack.claim.hand)])
        state.stack = replace(stack, claim=replace(stack.claim, hand=hand_then))
