"""Re-dealing what a seat can't know, for the search.

The state forgets cards that the game can't reach, so what it still holds would give the hidden ones
away. Guesses therefore come from the built-in pack, whichever packs are in play.
"""

from games.engine import Dice, Seat
from games.everything import director, draft, muster
from games.everything.cards import BUILT_IN, Character
from games.everything.state import DIRECTOR, Phase, State
from games.everything.view import view_of
from games.everything.vocabulary import SPACES, SUITS


def redeal(state: State, seat: Seat, dice: Dice) -> None:
    if state.phase is Phase.FAVOURITES:
        state.aside = dice.shuffled(sorted(state.aside, key=lambda card: card.short))
    else:
        _guess_characters(state, seat, dice)
    for side in state.sides:
        side.boost_spaces = [dice.below(SPACES) for _ in side.boost_spaces]
    if state.phase is Phase.BATTLE:
        state.sides[seat].energy.deck = dice.shuffled(sorted(state.sides[seat].energy.deck))
    if state.solo:
        cast = state.sides[DIRECTOR]
        cast.reserves = dice.shuffled(sorted(cast.reserves, key=lambda card: card.short))
        _guess_script(state, dice)
    elif state.phase is Phase.MUSTER:
        muster.propose(state, 1 - seat, dice)
    elif state.phase is Phase.BATTLE:
        _guess_energy(state, 1 - seat, dice)


def _guess_characters(state: State, seat: Seat, dice: Dice) -> None:
    view = view_of(state, seat)
    visible = [*view.pile, *(fighter.card for fighter in view.field.everyone())]
    visible += (card for side in view.sides for card in (*side.team, *side.reserves))
    seen = {card.short for card in visible} | set(state.out)
    unseen = dice.shuffled(card for card in BUILT_IN.characters if card.short not in seen)

    def guessed(cards: list[Character]) -> list[Character]:
        return [card if card.short in seen else unseen.pop() for card in cards]

    if state.phase is Phase.BATTLE:
        unseen.sort(key=lambda card: card.can_sub)
    for side in state.sides:
        side.team[:], side.reserves[:] = guessed(side.team), guessed(side.reserves)
    for pile in state.piles:
        pile[:] = sorted(guessed(pile), key=lambda card: card.short)
    total = len(state.aside) + state.boxed
    state.aside[:] = dice.shuffled(unseen)[:total]
    state.boxed = total - len(state.aside)
    if state.phase is not Phase.DRAFT:
        draft.box_the_rest(state)


def _guess_script(state: State, dice: Dice) -> None:
    cards = director.eligible(BUILT_IN.director, state.options)
    cards = [card for card in cards if not state.sets or card.set in state.sets]
    unseen = dice.shuffled(card for card in cards if card.name not in state.shown)
    state.script = unseen[: len(state.script)]


def _guess_energy(state: State, other: Seat, dice: Dice) -> None:
    """Nobody sees how a deck was built, but it is likely to suit the team."""
    abilities = (ability for f in state.field.side(other) for ability in f.card.abilities)
    likely = [suit for ability in abilities for suit in ability.cost] or SUITS
    energy = state.sides[other].energy
    for cards in (energy.hand, energy.deck):
        cards[:] = [dice.pick(likely) for _ in cards]
