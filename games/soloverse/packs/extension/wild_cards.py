"""The Core Extension's cards that change what other Chaos cards can do."""

from games.engine import Ask, Choice, Seat, choose, counted
from games.soloverse import instincts, plays, stacks
from games.soloverse.boxes import BOXES, Moment
from games.soloverse.cards import CARDS, Card, never
from games.soloverse.packs.extension.box import EXTENSION
from games.soloverse.script import PHRASES, PROMPTS, Prompt
from games.soloverse.state import Waiting
from games.soloverse.table import Table
from games.soloverse.view import View, acting

GENETIC = "Genetic Manipulation"

_PRICES = {"core": 1, "extension": 1, "apocalypse": 2, "warzone": 3, "devastation": 4,
           "catastrophe": 5}  # fmt: skip
"""How many cards it costs to become a card of each pack."""

chaos = EXTENSION.chaos


def _price(name: str) -> int:
    return next(price for pack, price in _PRICES.items() if CARDS[name] in BOXES[pack].cards)


def _label(view: View, name: str) -> Choice:
    cost = counted(_price(name), "card")
    return Choice(name, f"Take {cost}. {CARDS[name].text}"[:100], group=f"Take {cost}")


def _appeal(view: View, name: str) -> float:
    return instincts.weigh(CARDS[name].worth, view) - 5 * _price(name)


PROMPTS["become"] = Prompt(
    "to name a Chaos card", "Which card does it become?", instincts.best(_appeal), label=_label
)
PHRASES["became"] = "Genetic Manipulation becomes {card}."
PHRASES["vaccinated"] = "No Chaos card or trap works until {seat:who}'s next turn."
PHRASES["wore off"] = "{seat:who}'s Vaccine wears off."


def _forms(table: Table) -> list[Card]:
    state = table.state
    return [
        card
        for pack in state.packs
        if pack in _PRICES
        for card in BOXES[pack].cards
        if not (card.trap or card.useful is never or card.name == GENETIC)
        and (not card.race or (state.live and state.players > 2))
    ]


async def _mutate(table: Table, user: Seat, forms: list[Card]) -> Card:
    name = await choose(Ask(user, "become", [card.name for card in forms]))
    table.deal(user, _price(name))
    card = acting(table.before, name)
    table.regard_top(user, card)
    table.log.announce("became", card=card.name)
    return card


@chaos(
    GENETIC,
    copies=2,
    art="🧫",
    text="Take 1 to 5 cards, and it becomes any Core, Extension or Chaos Draw card in this game.",
    notes="A Core or Extension card costs 1; Apocalypse 2, Warzone 3, Devastation 4 and"
    " Catastrophe 5. It can answer a draw stack too.",
    plain=True,
    worth=lambda view: 25 if instincts.left(view) >= 5 else -5,
)
async def genetic_manipulation(table: Table, user: Seat) -> None:
    forms = [card for card in _forms(table) if plays.may_follow(table.state, card)]
    card = await _mutate(table, user, forms)
    if card.name != GENETIC:
        await plays.take_effect(table, user, card)


def _answering_forms(table: Table, seat: Seat) -> list[Card]:
    return [card for card in _forms(table) if stacks.answers(table, seat, card)]


@EXTENSION.power(
    "Answer with Genetic Manipulation",
    GENETIC,
    "Take 1 to 5 cards, and it becomes a card that stacks or reflects.",
    offered=lambda table, seat: bool(_answering_forms(table, seat)),
    moments=[Moment.STACK],
    from_hand=True,
    worth=lambda view: 1 if view.stack and view.stack.total > 2 else -30,
)
async def answer_a_stack(table: Table, seat: Seat) -> bool:
    forms, play = _answering_forms(table, seat), plays.parse(GENETIC)
    plays.lay_down(table, seat, play)
    table.log.announce("played", seat=seat, play=play, acts_as=GENETIC)
    card = await _mutate(table, seat, forms)
    if card.counter:
        await stacks.reflect(table, seat, card.name, card.counter)
    else:
        await table.resolve(card, seat)
    return True


@chaos(
    "Vaccine",
    copies=2,
    art="💉",
    text="No Chaos card or trap works until your next turn.",
    notes="It lies before you until then, holding back stuns and Anti-Fun too, and then you pick"
    " the colour. It can't be countered.",
    plain=True,
    worth=lambda view: 20 if instincts.left(view) <= 1 else 2,
)
async def vaccine(table: Table, user: Seat) -> None:
    table.state.vaccine = Waiting(table.take_back(), "Vaccine", user)
    table.log.announce("vaccinated", seat=user)


@EXTENSION.hooks.turn_begins
async def _vaccine_wears_off(table: Table, seat: Seat) -> None:
    if (lying := table.state.vaccine) and lying.by == seat:
        table.state.vaccine = None
        table.put_on_top(seat, lying.card, CARDS[lying.acts_as])
        table.log.announce("wore off", seat=seat)
        await table.name_colour()
