"""Soloverse, as the engine sees it."""

from collections import Counter
from collections.abc import Coroutine
from itertools import chain
from typing import Any

from games.engine import Dice, Log, Occasion, Refused, Rules, Seat, counted
from games.soloverse import deck, guessing, outlook, turn
from games.soloverse.boxes import BOXES, hooks_of
from games.soloverse.cards import CARDS
from games.soloverse.options import SoloverseOptions
from games.soloverse.state import Solo, State, Top
from games.soloverse.table import Table
from games.soloverse.view import View, view_of

HAND_SIZE = 7
LEAST_TO_DRAW = 3
"""For each player, after the deal."""


class SoloverseRules(Rules[State, View, SoloverseOptions]):
    state_type = State
    view_type = View

    def seats(self, options: SoloverseOptions) -> range:
        return range(2, 11)

    def set_up(self, options: SoloverseOptions, occasion: Occasion, dice: Dice) -> State:
        seats, packs = occasion.seats, options.boxes()
        names = [name for box in (*options.colours, *packs) for name in BOXES[box].names()]
        for gather in hooks_of(packs).gather:
            gather(names, options, occasion)
        races = occasion.live and seats > 2
        state = State(
            dice=dice,
            colours=options.colours,
            live=occasion.live,
            hands=[[] for _ in range(seats)],
            deck=dice.shuffled(name for name in names if races or not CARDS[name].race),
            aside=() if races else tuple(name for name in names if CARDS[name].race),
            discards=[],
            top=Top("", None, None, None),
            current=dice.below(seats),
            stuns=[()] * seats,
            solo=[Solo.NOT_DUE] * seats,
            shown=[()] * seats,
            order=tuple(range(seats)),
            packs=packs,
        )
        _deal(state)
        table = Table(state, Log())
        for lay_out in table.hooks.lay_out:
            lay_out(table, options, occasion)
        return state

    def play_turn(self, state: State, log: Log) -> Coroutine[Any, Any, None]:
        return turn.play_turn(Table(state, log))

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat)

    def redeal(self, state: State, seat: Seat, dice: Dice) -> None:
        guessing.redeal(state, seat, dice)

    def pieces(self, state: State) -> Counter[str]:
        lying = [each.card for each in chain(*state.stuns, filter(None, [state.vaccine]))]
        lying += [parcel.card for parcel in state.parcels]
        pieces = Counter(chain(
            lying, state.deck, state.discards, state.aside, state.sprung,
            state.gone, state.face_down, *state.hands,
        ))  # fmt: skip
        if state.stones:
            pieces.update(chain(state.stones.spare, *state.stones.held))
        if state.crisis:
            pieces["Crisis"] += sum(state.crisis.held)
        return pieces

    def outlook(self, state: State, seat: Seat) -> float:
        return outlook.chance_to_win(state, seat)


def _deal(state: State) -> None:
    """Turn up the first card and deal the hands, or raise Refused."""
    seats, cards = len(state.hands), sum(not CARDS[name].trap for name in state.deck)
    if cards <= seats * (HAND_SIZE + LEAST_TO_DRAW):
        raise Refused(
            f"A deck of {cards} cards is too small for {counted(seats, 'player')}."
            " Add a colour or a pack in Options."
        )
    card = CARDS[deck.turn_up(state) or ""]
    state.discards.append(card.name)
    state.top = Top(card.name, card.colour, card.symbol, None)
    for hand in state.hands:
        hand += [name for _ in range(HAND_SIZE) if (name := deck.take(state))]
    deck.bury_traps(state)
