"""Hotbox, as the engine sees it."""

from collections import Counter
from itertools import chain

from games.engine import Dice, Log, Occasion, Options, Refused, Rules, Seat
from games.engine.packs import repeated
from games.hotbox import outlook, rounds
from games.hotbox.pack import hotbox_packs
from games.hotbox.state import HAND_SIZE, Row, State
from games.hotbox.view import View, view_of


class HotboxRules(Rules[State, View, Options]):
    state_type = State
    view_type = View

    def seats(self, options: Options) -> range:
        return range(2, 3)

    def set_up(self, options: Options, occasion: Occasion, dice: Dice) -> State:
        packs = hotbox_packs(occasion.packs)
        if len(packs) > 1 and (twice := repeated(n for pack in packs for n in pack.names())):
            raise Refused(f"Two of these packs have a card called {twice[0]}. Leave one out.")
        deck = dice.shuffled(card for pack in packs for card in pack.character_cards())
        if len(deck) < 2 * HAND_SIZE:
            raise Refused(
                f"Hotbox needs {2 * HAND_SIZE} characters, and these packs have {len(deck)}."
                " Add another pack."
            )
        hands = deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE]
        return State(
            dice=dice,
            teams=[tuple(sorted(hand)) for hand in hands],
            rows=[Row(), Row()],
            specials=[(), ()],
            pile=tuple(dice.shuffled(card for pack in packs for card in pack.special_cards())),
            undealt=tuple(deck[2 * HAND_SIZE :]),
        )

    async def play_turn(self, state: State, log: Log) -> None:
        await (rounds.play_round if state.round else rounds.open_game)(state, log)

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat)

    def redeal(self, state: State, seat: Seat, dice: Dice) -> None:
        other = 1 - seat
        held = len(state.specials[other])
        unseen = tuple(dice.shuffled(sorted(state.pile + state.specials[other])))
        state.specials[other], state.pile = unseen[:held], unseen[held:]
        # With every character dealt, what one player doesn't hold the other must.
        if state.undealt:
            known = [card for card in state.teams[other] if card.name in state.shown]
            pool = [card for card in state.teams[other] if card not in known]
            cards = dice.shuffled(sorted([*pool, *state.undealt]))
            state.teams[other] = tuple(sorted(known + cards[: len(pool)]))
            state.undealt = tuple(cards[len(pool) :])
        if state.draft and state.current == other:
            state.draft = rounds.proposal(state)

    def pieces(self, state: State) -> Counter[str]:
        characters = chain(*state.teams, state.undealt, state.discards)
        in_play = (special for row in state.rows for special in row.pins + row.lasting if special)
        specials = chain(*state.specials, state.pile, state.spent, in_play)
        return Counter([card.name for card in characters] + [card.name for card in specials])

    def outlook(self, state: State, seat: Seat) -> float:
        return outlook.chance_to_win(state, seat)
