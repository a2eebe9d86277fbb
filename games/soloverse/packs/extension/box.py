"""The Core Extension's box, with its counter, its traps and Recycle."""

from typing import TYPE_CHECKING

from games.engine import (
    Answer,
    Ask,
    Choice,
    Dice,
    Occasion,
    Picks,
    Question,
    Seat,
    choose,
    each_answer,
)
from games.soloverse import deck, discarding, instincts
from games.soloverse.boxes import Box
from games.soloverse.cards import CARDS, Card, in_order, never
from games.soloverse.packs.core import RECYCLE
from games.soloverse.script import NOTHING, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

CHAOS = "Chaos"

EXTENSION = Box(
    "extension", "Core Extension", "37 more Chaos cards that swap and steal, and Recycle"
)


def _likeliest(view: View, question: Question, dice: Dice) -> Picks:
    # Even the Core Game has twice as many Chaos cards as it has of any colour.
    return (CHAOS,)


PROMPTS["guess"] = Prompt(
    "to guess the next card",
    "Foresight: guess the deck's next card. Right, you may discard one; wrong, you draw one.",
    _likeliest,
    {CHAOS: Choice("Chaos", emoji="🌀", aliases=("wild",))},
)
PROMPTS["reward"] = Prompt(
    "to discard or not", "You may discard a card.", instincts.least_useful, from_hand=True
)
PROMPTS["number"] = Prompt(
    "to name a number",
    "Eliminator: name the number that everyone discards.",
    instincts.first,
    label=lambda view, digit: Choice(
        digit, f"You hold {instincts.holding(view, lambda card: card.symbol == digit)}."
    ),
)
PHRASES["foreseen"] = "The next card was {card}. Guessed right: {seats:who}."
PHRASES["unforeseen"] = "The next card was {card}, and nobody guessed it."
PHRASES["eliminating"] = "{seat:who} names {number} to be discarded."
PHRASES["recycled"] = "{seat:who} uses {card}: {count:discard} go back into the deck."

EXTENSION.add(
    Card(
        "Not Me",
        "Reflects a Chaos card aimed at you, or shields you from one aimed at everyone.",
        "It outranks Nou, but Anti-Fun can stop a win on it. On your own turn it is a Pure Chaos.",
        art="🙅",
        copies=3,
        family="Counter",
        counter=3,
        worth=-8,
    )
)


def reward_ask(table: Table, seat: Seat) -> Ask:
    """A chance to discard one card."""
    return Ask(seat, "reward", lambda: [*in_order(set(table.loose(seat))), NOTHING])


@EXTENSION.chaos(
    "Foresight",
    copies=2,
    art="🔮",
    text="Everyone guesses the next card's colour. Right may discard 1; wrong draws 1.",
    notes="Chaos counts as a colour. The card goes back into the deck.",
    trap=True,
)
async def foresight(table: Table, drawer: Seat) -> None:
    state, seats, guesses = table.state, table.everyone(drawer), dict[Seat, str]()
    if deck.is_empty(state):
        return

    def note(answer: Answer) -> None:
        guesses[answer.seat] = answer.pick

    await each_answer((Ask(seat, "guess", (CHAOS, *state.colours)) for seat in seats), note)
    card = CARDS[deck.take(state) or ""]
    deck.put_back(state, [card.name])
    deck.bury_traps(state)
    right = tuple(seat for seat in seats if guesses[seat] == (card.colour or CHAOS))
    table.log.announce("foreseen" if right else "unforeseen", card=card.name, seats=right)
    await discarding.all_answer(table, [reward_ask(table, s) for s in right if state.hands[s]])
    for seat in seats:
        if seat not in right:
            await table.draw(seat, 1)


@EXTENSION.chaos(
    "Eliminator",
    copies=2,
    art="🔢",
    text="Name a number: everyone discards all of it, you last.",
    notes="Play goes on from your last discard.",
    trap=True,
)
async def eliminator(table: Table, drawer: Seat) -> None:
    def most_held_first() -> list[str]:
        held = [CARDS[name].symbol for name in table.state.hands[drawer]]
        return sorted("0123456789", key=held.count, reverse=True)

    digit = await choose(Ask(drawer, "number", most_held_first))
    table.log.announce("eliminating", seat=drawer, number=digit)
    await discarding.everyone_sheds(table, drawer, lambda card: card.symbol == digit)


EXTENSION.add(
    Card(
        RECYCLE,
        "Before your move, shuffle the newer half of the discards back into the deck.",
        "It lies beside the deck, and works once unless Scavenger makes it ready again.",
        art="♻️",
        copies=0,
        useful=never,
    )
)


@EXTENSION.hooks.lay_out
def _lay_out_recycle(table: Table, options: "SoloverseOptions", occasion: Occasion) -> None:
    table.state.recycle = True


def _may_recycle(table: Table, seat: Seat) -> bool:
    state = table.state
    pile = len(state.discards) + len(state.face_down)
    return bool(state.recycle) and not state.vaccine and pile > 1


@EXTENSION.power(
    "Use Recycle",
    RECYCLE,
    "Shuffle half of the discards into the deck, then move as usual.",
    offered=_may_recycle,
    worth=lambda view: 50 if view.deck < 15 and len(view.hand) > instincts.fewest(view) else -30,
)
async def recycle(table: Table, user: Seat) -> bool:
    state = table.state
    kept, kept_down = (len(state.discards) + 1) // 2, len(state.face_down) // 2
    cards = [*state.discards[kept:], *state.face_down[kept_down:]]
    del state.discards[kept:]
    state.face_down, state.recycle = state.face_down[:kept_down], False
    deck.shuffle_in(state, cards)
    table.regard_top(user, CARDS[state.discards[-1]])
    table.log.announce("recycled", seat=user, card=RECYCLE, count=len(cards))
    table.log.announce("led", card=state.discards[-1])
    return False
