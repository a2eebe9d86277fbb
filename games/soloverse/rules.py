"""Soloverse, as the engine sees it."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from games.engine import Dice, Log, Occasion, Rules, Seat
from games.soloverse import deck, turn
from games.soloverse.cards import CARDS
from games.soloverse.options import SoloverseOptions
from games.soloverse.packs.coloured import COLOURED
from games.soloverse.packs.core import CORE
from games.soloverse.state import Solo, State, Top
from games.soloverse.table import Table
from games.soloverse.view import View, view_of

HAND_SIZE = 7


class SoloverseRules(Rules[State, View, SoloverseOptions]):
    state_type = State
    view_type = View

    def seats(self, options: SoloverseOptions) -> range:
        return range(2, 11)

    def set_up(self, options: SoloverseOptions, occasion: Occasion, dice: Dice) -> State:
        seats = occasion.seats
        names = [name for cards in (*COLOURED.values(), CORE) for name in cards.names()]
        races = occasion.live and seats > 2
        state = State(
            dice=dice,
            colours=tuple(COLOURED),
            live=occasion.live,
            hands=[[] for _ in range(seats)],
            deck=dice.shuffled(name for name in names if races or not CARDS[name].race),
            aside=() if races else tuple(name for name in names if CARDS[name].race),
            discards=[],
            top=Top("", None, None, None),
            current=dice.below(seats),
            stuns=[()] * seats,
            solo=[Solo.NOT_DUE] * seats,
        )
        table = Table(state, Log())
        for seat in range(seats):
            table.deal(seat, HAND_SIZE)
        while not (card := CARDS[state.deck.pop()]).colour:
            deck.put_back(state, [card.name])
        deck.bury_traps(state)
        state.discards.append(card.name)
        state.top = Top(card.name, card.colour, card.symbol, None)
        return state

    async def play_turn(self, state: State, log: Log) -> None:
        await turn.play_turn(Table(state, log))

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat)

    def redeal(self, state: State, seat: Seat, dice: Dice) -> None:
        others = [hand for other, hand in enumerate(state.hands) if other != seat]
        unseen = sorted(chain(state.deck, *others))
        state.deck = dice.shuffled(name for name in unseen if not CARDS[name].trap)
        for hand in others:
            hand[:] = [state.deck.pop() for _ in hand]
        for trap in (name for name in unseen if CARDS[name].trap):
            state.deck.insert(dice.below(len(state.deck)), trap)
        stack = state.stack
        if stack and stack.claim and stack.by != seat:
            hand_then = tuple(state.hands[stack.by][: len(stack.claim.hand)])
            state.stack = replace(stack, claim=replace(stack.claim, hand=hand_then))

    def pieces(self, state: State) -> Counter[str]:
        stuns = (stun.card for stuns in state.stuns for stun in stuns)
        piles = (state.deck, state.discards, state.aside, state.sprung, *state.hands)
        return Counter(chain(stuns, *piles))

    def outlook(self, state: State, seat: Seat) -> float:
        owed = state.stack.total if state.stack else 0
        burdens = [
            len(hand) + len(state.stuns[other]) + (owed if other == state.current else 0)
            for other, hand in enumerate(state.hands)
        ]
        strengths = [1 / (burden + 2) ** 1.5 for burden in burdens]
        return float(strengths[seat] / sum(strengths))
