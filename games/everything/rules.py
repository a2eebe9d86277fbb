"""Everything vs. Everything, as the engine sees it."""

from collections import Counter

from games.engine import Dice, Log, Occasion, Refused, Rules, Seat, listed
from games.everything import director, draft, guessing, muster, rounds
from games.everything.cards import BUILT_IN, Character, DirectorCard, EverythingPack, clashes
from games.everything.energy import Energy, proposed_deck
from games.everything.field import Field
from games.everything.options import DIFFICULTIES, SCORING, EverythingOptions
from games.everything.outlook import chance_to_win
from games.everything.state import Phase, Side, State
from games.everything.table import Table
from games.everything.view import View, view_of
from games.everything.vocabulary import ROUNDS, TEAM_SIZE

_SEATS = {"either": range(1, 3), "solo": range(1, 2), "duel": range(2, 3)}
_STEPS = {
    Phase.FAVOURITES: draft.name_favourites,
    Phase.DRAFT: draft.draft_pile,
    Phase.MUSTER: muster.muster,
    Phase.BATTLE: rounds.play_on,
}
_EVEN_DECK = proposed_deck(())


class EverythingRules(Rules[State, View, EverythingOptions]):
    state_type = State
    view_type = View

    def seats(self, options: EverythingOptions) -> range:
        return _SEATS[options.mode]

    def set_up(self, options: EverythingOptions, occasion: Occasion, dice: Dice) -> State:
        solo = occasion.seats == 1
        options = options.model_copy(update={"mode": "solo" if solo else "duel"})
        packs = [pack for pack in occasion.packs if isinstance(pack, EverythingPack)]
        characters, cards = _cards_of(packs, options)
        decks = (_EVEN_DECK, [] if solo else _EVEN_DECK)
        state = State(
            dice=dice,
            options=options,
            scoring=options in SCORING and packs == [BUILT_IN],
            phase=Phase.FAVOURITES,
            sides=[Side(Energy(deck[:], [], [], [])) for deck in decks],
            field=Field.empty(),
            aside=dice.shuffled(characters),
            piles=[],
            script=[],
            shown=[],
            out=[],
            to_play=[],
        )
        if solo:
            state.sets, state.script = director.build_script(cards, options, dice)
        else:
            _deal_boosts(state, director.eligible(cards, options))
        if options.draft != "favourite":
            draft.deal_piles(state)
        return state

    async def play_turn(self, state: State, log: Log) -> None:
        await _STEPS[state.phase](Table(state, log))

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(state, seat)

    def redeal(self, state: State, seat: Seat, dice: Dice) -> None:
        guessing.redeal(state, seat, dice)

    def pieces(self, state: State) -> Counter[str]:
        """By kind: players build their own decks, and a search guesses at names."""
        characters = len(state.field.everyone()) + len(state.out) + len(state.aside) + state.boxed
        characters += sum(len(pile) for pile in state.piles)
        pieces = Counter({"Director card": len(state.script) + len(state.shown)})
        for index, side in enumerate(state.sides):
            characters += len(side.team) + len(side.reserves)
            energy = side.energy
            held = (energy.deck, energy.hand, energy.paying, energy.discards)
            pieces[f"energy {index}"] = energy.lost + sum(len(cards) for cards in held)
        return pieces + Counter(character=characters)

    def outlook(self, state: State, seat: Seat) -> float:
        return chance_to_win(state, seat)


def _cards_of(
    packs: list[EverythingPack], options: EverythingOptions
) -> tuple[list[Character], list[DirectorCard]]:
    if len(packs) > 1 and (twice := clashes(packs)):
        raise Refused(f"These packs can't be mixed: more than one has {listed(twice[:5])}.")
    characters = [card for pack in packs for card in pack.characters]
    needed = TEAM_SIZE * DIFFICULTIES[options.difficulty].pile
    if len(characters) < needed:
        raise Refused(
            f"A draft on {options.difficulty} needs {needed} characters, and these packs have"
            f" {len(characters)}. Add another pack."
        )
    # A pack of characters alone is played against the usual Director.
    return characters, [card for pack in packs for card in pack.director] or list(BUILT_IN.director)


def _deal_boosts(state: State, cards: list[DirectorCard]) -> None:
    if len(cards) < 2 * ROUNDS:
        raise Refused(
            f"A duel needs {2 * ROUNDS} Director cards besides ubers, and these packs have"
            f" {len(cards)}. Add another pack."
        )
    deck = state.dice.shuffled(cards)
    for side in state.sides:
        side.boost_spaces = [deck.pop().boost_space for _ in range(ROUNDS)]
