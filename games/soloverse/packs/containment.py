"""Containment: cards that shed cards, and the Cure for Contagion."""

from functools import partial

from games.engine import Choice, Dice, Picks, Question, Seat
from games.soloverse import counters, discarding, instincts, stacks
from games.soloverse.boxes import Box, Moment
from games.soloverse.cards import Card
from games.soloverse.packs import contagion
from games.soloverse.packs.surrender import add_returning_counter, give_back
from games.soloverse.script import PASS, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

CURE = "Cure"
ELIXIR_HAND = 3

CONTAINMENT = Box("containment", "Containment", "Antibodies that shed cards, Cures and Elixirs")


def _cure_if_it_hurts(view: View, question: Question, dice: Dice) -> Picks:
    harmless = question.about["by"] != view.seat and len(view.hand) > 3
    return (PASS,) if harmless else question.options[:1]


PROMPTS["cure"] = Prompt(
    "to cure or pass",
    "{by:who} has set off {card}. Only Cure can stop it.",
    _cure_if_it_hurts,
    {CURE: Choice(CURE, "Cancel the trap and remove it from the game.", "🩹")},
    from_hand=True,
)
PHRASES["cured"] = "{seat:who} plays {card}: {trap} is removed from the game."
PHRASES["negated"] = "{seat:who} plays {card}: the draw of {count} is cancelled."


async def _shed_and_lead(table: Table, user: Seat, count: int) -> bool:
    """Returns whether the user had anything to discard."""
    cards = await discarding.choose_discards(table, user, count)
    await discarding.lead(table, user, cards)
    return bool(cards)


async def _antibody(count: int, table: Table, user: Seat) -> None:
    if not await _shed_and_lead(table, user, count):
        # The card before stands, so it comes back to the top.
        discards = table.state.discards
        discards.append(discards.pop(table.played_at - 1))
        table.restore_top()


async def _antibiotic(count: int, table: Table, user: Seat) -> None:
    *others, _ = await counters.unshielded(table, user)
    await discarding.all_discard(table, dict.fromkeys(others, count))
    await _antibody(count, table, user)


def _antibiotic_worth(count: int, view: View) -> float:
    if instincts.fewest(view) <= count:
        return -25
    return 40 if instincts.left(view) <= count else 5


for _count in (1, 2, 3, 5):
    CONTAINMENT.add(
        Card(
            f"Antibody {_count}",
            f"Discard {_count} of your cards. Play goes on from the last.",
            art="🛡️",
            mark=f"−{_count}",
            effect=partial(_antibody, _count),
            plain=True,
            worth=20 + 3 * _count,
        )
    )
for _count in (1, 2, 3, 5):
    CONTAINMENT.add(
        Card(
            f"Antibiotic {_count}",
            f"Everyone discards {_count}, you last. Play goes on from your last.",
            "A counter shields its player.",
            "💊",
            f"−{_count}",
            effect=partial(_antibiotic, _count),
            plain=True,
            user_last=True,
            worth=partial(_antibiotic_worth, _count),
        )
    )

add_returning_counter(
    CONTAINMENT,
    CURE,
    "🩹",
    "Cancels a draw that you face, or any Contagion trap.",
    "A cured trap leaves the game. It can't cancel a stack that a counter has just reflected.",
)


@CONTAINMENT.power(
    "Cure the stack",
    CURE,
    "Nobody draws, and your turn ends.",
    offered=lambda table, seat: (
        counters.may_counter(table, seat) and not stacks.pending(table).countered
    ),
    moments=[Moment.STACK],
    from_hand=True,
    worth=3,
)
async def cure_a_stack(table: Table, seat: Seat) -> bool:
    table.log.announce("negated", seat=seat, card=CURE, count=stacks.pending(table).total)
    table.state.stack = None
    give_back(table, seat, CURE)
    return True


@CONTAINMENT.power(
    "Cure the draw",
    CURE,
    "You don't draw.",
    moments=[Moment.GROUP_DRAW],
    from_hand=True,
    worth=3,
)
async def cure_a_draw(table: Table, seat: Seat) -> bool:
    give_back(table, seat, CURE)
    return True


@CONTAINMENT.hooks.disarm
async def _cure_a_trap(table: Table, drawer: Seat, trap: Card) -> bool:
    state = table.state
    if trap.name not in contagion.TRAPS or contagion.CONTAGION.name not in state.packs:
        return False
    seats, about = counters.able(table, table.everyone(drawer)), {"card": trap.name, "by": drawer}
    async for answer in counters.Window(seats, "cure", counters.if_held(table, CURE), about):
        give_back(table, answer.seat, CURE)
        state.sprung.remove(trap.name)
        state.gone += (trap.name,)
        table.log.announce("cured", seat=answer.seat, card=CURE, trap=trap.name)
        return True
    return False


@CONTAINMENT.chaos(
    "Elixir",
    copies=2,
    art="⚗️",
    text=f"Everyone discards down to {ELIXIR_HAND} cards, or is dealt up to {ELIXIR_HAND}.",
    notes="Play goes on from your last discard.",
    trap=True,
)
async def elixir(table: Table, drawer: Seat) -> None:
    hands = table.state.hands
    await discarding.all_discard(
        table, {seat: len(hands[seat]) - ELIXIR_HAND for seat in table.others(drawer)}
    )
    await _shed_and_lead(table, drawer, len(hands[drawer]) - ELIXIR_HAND)
    for seat in table.everyone(drawer):
        if len(hands[seat]) < ELIXIR_HAND:
            table.deal(seat, ELIXIR_HAND - len(hands[seat]))
