"""What the two Call traps share: showing a family of cards, and fetching one that is missing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from games.engine import Ask, Choice, Seat, choose
from games.soloverse import deck, instincts, swaps
from games.soloverse.boxes import Box
from games.soloverse.cards import Card, in_order
from games.soloverse.script import PASS, PHRASES, PROMPTS, Prompt
from games.soloverse.state import Parcel
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.engine import Occasion
    from games.soloverse.options import SoloverseOptions

DECK = "deck"
DISCARDS = "discards"

PROMPTS["search"] = Prompt(
    "to search or pass",
    "{card}: search for one that is missing? It goes to a player who holds fewest of them.",
    instincts.first,
    {
        DECK: Choice("Search the deck", aliases=(DECK,)),
        DISCARDS: Choice("Search the discards", aliases=(DISCARDS,)),
    },
)
PROMPTS["found"] = Prompt(
    "to pick a card", "Pick the one to hand out.", instincts.first, card_detail="{text}"
)
PROMPTS["bestow"] = Prompt("to pick a player", "Who gets {card}?", instincts.leader)
PHRASES["revealed"] = "{seat:who} shows {cards}."
PHRASES["searched"] = "{seat:who} searches the {place}, and finds none."
PHRASES["bestowed"] = "{seat:who} fetches {card} for {target:who}."


def add_call(box: Box, call: Card, family: Sequence[str], places: Sequence[str]) -> None:
    """Add a trap that calls for `family`, unless the options leave it out."""

    async def effect(table: Table, user: Seat) -> None:
        await _summon(table, user, call.name, family, places)

    box.add(replace(call, effect=effect, trap=True))

    @box.hooks.gather
    def leave_out(names: list[str], options: "SoloverseOptions", occasion: "Occasion") -> None:
        if call.name not in options.call_traps:
            names.remove(call.name)


async def _summon(
    table: Table, user: Seat, call: str, family: Sequence[str], places: Sequence[str]
) -> None:
    counts = {}
    for seat in table.everyone(user):
        cards = tuple(name for name in family if name in table.state.hands[seat])
        counts[seat] = len(cards)
        for card in cards:
            table.show(seat, card)
        if cards:
            table.log.announce("revealed", seat=seat, cards=cards)
    if sum(counts.values()) == len(family):
        return
    place = await choose(Ask(user, "search", (*places, PASS), default=PASS, about={"card": call}))
    if place == PASS:
        return
    if not (name := await _fetch(table, user, family, place)):
        table.log.announce("searched", seat=user, place=place)
        return
    table.state.parcels += (Parcel(name, user, table.state.order),)
    fewest = [seat for seat, count in counts.items() if count == min(counts.values())]
    target = await table.choose_player(user, name, fewest, "bestow")
    swaps.collect(table)
    table.log.announce("bestowed", seat=user, card=name, target=target)
    table.give(target, name)
    table.show(target, name)


async def _fetch(table: Table, user: Seat, family: Sequence[str], place: str) -> str | None:
    state = table.state
    if place == DISCARDS:
        if not (found := [name for name in family if name in state.discards[:-1]]):
            return None
        name = found[0] if len(found) == 1 else await choose(Ask(user, "found", found))
        state.discards.remove(name)
        return name
    if not (found := [name for name in family if name in state.deck]):
        return None
    # Held aside while the user picks: what they have seen must survive a search's re-deal.
    state.deck = [name for name in state.deck if name not in found]
    deck.bury_traps(state)
    state.parcels += tuple(Parcel(name, user, (user,)) for name in found)
    name = await choose(Ask(user, "found", lambda: in_order(p.card for p in state.parcels)))
    rest = [parcel.card for parcel in swaps.collect(table)]
    rest.remove(name)
    deck.put_back(state, rest)
    return name
