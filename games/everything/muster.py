"""Placement and the energy deck: proposed to each player, who accepts or adjusts them in secret."""

from functools import partial
from itertools import permutations

from games.engine import Ask, Dice, Seat, Timing, first_answer
from games.everything.appraisal import punch, rating
from games.everything.energy import proposed_deck
from games.everything.state import BENCH, Phase, Side, State
from games.everything.table import Table, space_in, subject_of
from games.everything.vocabulary import SPACES, SUITS, Suit

MOST_PRESSES = 80
"""After this many the set-up stands as it is, so that nobody can hold up the game for ever."""


def propose(state: State, seat: Seat, dice: Dice) -> None:
    side, foes = state.sides[seat], state.field.rows[1 - seat]
    sub = min(side.team, key=lambda card: (not card.can_sub, rating(card) - card.hp))
    starters = sorted((card for card in side.team if card is not sub), key=punch, reverse=True)
    # Where the other row is known, the gap faces its hardest hitter and the meekest faces its gap.
    spaces = dice.shuffled(range(SPACES))
    spaces.remove(max(spaces, key=lambda space: punch(foe.card) if (foe := foes[space]) else -1))
    spaces.sort(key=lambda space: not foes[space])
    placed = dict(zip(spaces, starters, strict=True))
    side.lineup = [*(placed.get(space) for space in range(SPACES)), sub]
    side.holding = BENCH
    side.energy.deck = proposed_deck(starters)


async def muster(table: Table) -> None:
    state = table.state

    def ask(seat: Seat, kind: str) -> Ask:
        return Ask(seat, kind, partial(_options, state.sides[seat], kind), Timing.SETUP)

    asks = {seat: ask(seat, "muster") for seat in state.seats}
    presses = dict.fromkeys(asks, 0)
    while asks:
        answer = await first_answer(list(asks.values()))
        seat = answer.seat
        presses[seat] += 1
        if answer.pick == "ready" or presses[seat] == MOST_PRESSES:
            del asks[seat]
            table.log.announce("ready", seat=seat)
        else:
            asks[seat] = ask(seat, _adjust(state.sides[seat], answer.pick))
    for seat in state.seats:
        _take_the_field(state, seat)
    state.phase = Phase.BATTLE


def trade_in(option: str) -> tuple[Suit, Suit]:
    """The suit that an adjustment takes a card from, and the one that it adds."""
    less, more = subject_of(option).split()
    return Suit(less), Suit(more)


def place_in(option: str) -> int:
    return BENCH if option == "bench" else space_in(option)


def _options(side: Side, kind: str) -> list[str]:
    match kind:
        case "lineup":
            return ["ready", *(f"lift {card.short}" for card in side.lineup if card), "energy"]
        case "place":
            places = (place for place in range(BENCH + 1) if _can_swap(side, place))
            return [*("bench" if p == BENCH else f"space {p + 1}" for p in places), "back"]
        case "energy":
            trades = (pair for pair in permutations(SUITS, 2) if pair[1] in side.energy.deck)
            return ["ready", *(f"trade {less} {more}" for more, less in trades), "lineup"]
    return ["ready", "lineup", "energy"]


def _can_swap(side: Side, place: int) -> bool:
    if place == side.holding:
        return False
    if BENCH not in (place, side.holding):
        return True
    benched = side.lineup[min(place, side.holding)]
    return benched is not None and benched.can_sub


def _adjust(side: Side, option: str) -> str:
    """Make a change, and return the kind of ask that follows it."""
    lineup = side.lineup
    match option.split()[0]:
        case "lift":
            side.holding = [card and card.short for card in lineup].index(subject_of(option))
            return "place"
        case "space" | "bench":
            place = place_in(option)
            lineup[place], lineup[side.holding] = lineup[side.holding], lineup[place]
        case "trade":
            less, more = trade_in(option)
            side.energy.deck.remove(less)
            side.energy.deck = sorted([*side.energy.deck, more])
            return "energy"
        case "energy":
            return "energy"
    return "lineup"


def _take_the_field(state: State, seat: Seat) -> None:
    side = state.sides[seat]
    for place, card in enumerate(side.lineup):
        if card and place == BENCH:
            side.reserves.append(card)
        elif card:
            state.field.enter(card, seat, place)
    side.team, side.lineup, side.holding = [], [], 0
    side.energy.deck = state.dice.shuffled(side.energy.deck)
