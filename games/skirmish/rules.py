"""Skirmish, as the engine sees it."""

from collections import Counter
from itertools import chain

from games.engine import Dice, Log, Occasion, Refused, Rules, Seat, counted
from games.engine.packs import repeated
from games.skirmish import appraisal, muster, turn
from games.skirmish.board import Board
from games.skirmish.field import lay_out
from games.skirmish.fight import Fight
from games.skirmish.options import SkirmishOptions
from games.skirmish.pack import MOST_HEROES, Hero, heroes_in
from games.skirmish.state import Cards, State, View, view_of
from games.skirmish.x_deck import X_CARDS, x_name


class SkirmishRules(Rules[State, View, SkirmishOptions]):
    state_type = State
    view_type = View

    def seats(self, options: SkirmishOptions) -> range:
        return range(2, 5)

    def set_up(self, options: SkirmishOptions, occasion: Occasion, dice: Dice) -> State:
        seats, roster = occasion.seats, _roster(occasion)
        field = lay_out(seats, options.obstacles, dice)
        first = dice.below(seats) if occasion.last_winner is None else occasion.last_winner
        state = State(
            dice=dice,
            board=Board(field, first, current=(first - 1) % seats, heroes={}, figures=[]),
            roster=roster,
            cards=[Cards([], [], []) for _ in range(seats)],
            x_deck=dice.shuffled(X_CARDS),
            x_drawn=[],
        )
        if options.heroes == "dealt":
            muster.deal_heroes(Fight(state, Log()))
        return state

    async def play_turn(self, state: State, log: Log) -> None:
        step = turn.play_turn if state.board.round else muster.muster
        await step(Fight(state, log))

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat)

    def redeal(self, state: State, seat: Seat, dice: Dice) -> None:
        for owner, cards in enumerate(state.cards):
            hidden = [] if owner == seat else cards.hand
            cards.deck = dice.shuffled(sorted(cards.deck + hidden))
            hidden[:] = [cards.deck.pop() for _ in hidden]
        state.x_deck = dice.shuffled(sorted(state.x_deck))

    def pieces(self, state: State) -> Counter[str]:
        dealt = (cards.deck + cards.hand + cards.discards for cards in state.cards)
        boxed = (hero.deck for hero in state.roster)
        return Counter(chain(*dealt, *boxed, map(x_name, state.x_deck + state.x_drawn)))

    def outlook(self, state: State, seat: Seat) -> float:
        return appraisal.outlook(state, seat)


def _roster(occasion: Occasion) -> tuple[Hero, ...]:
    heroes = heroes_in(occasion.packs)
    count = counted(len(heroes), "hero", "heroes")
    if twice := repeated(hero.name for hero in heroes):
        raise Refused(f"Two of these packs have a hero called {twice[0]}. Leave one out.")
    if len(heroes) < occasion.seats:
        raise Refused(f"These packs have {count} for {occasion.seats} players. Add another pack.")
    if len(heroes) > MOST_HEROES:
        raise Refused(f"These packs have {count}; a game can offer {MOST_HEROES}. Leave one out.")
    return tuple(heroes)
