"""Soloverse in words, as the bot asks for them."""

from collections.abc import Sequence
from itertools import chain
from typing import Final

from games.engine import CardEntry, Choice, Event, Pack, Question, Wording
from games.engine.spelling import exactly
from games.soloverse import choices, manual, phrases, prompts, summary
from games.soloverse.cards import CARDS, Card
from games.soloverse.colours import COLOURS
from games.soloverse.packs import COLOURED, CORE, PACKS
from games.soloverse.script import PROMPTS
from games.soloverse.view import View

_CALLS: Final = {"solo": "Solo!"}
_ORDERS: Final = {
    "Anti-Fun": "Use Anti-Fun when I can",
    "Nou": "Shield with Nou when I can",
    "Not Me": "Shield with Not Me when I can",
    "King's Knight: immunity": "Shield with King's Knight when I can",
    "Cure the draw": "Use Cure when everyone must draw",
    "Cure": "Use Cure on any Contagion trap",
    "give": "Give my Bodyguard to anyone who needs it",
    "deception": "Call Deception! on a winning play",
    "repeat": "Use Repetition on the next player I can",
}

_BOX_OF = {card.name: box for box in (CORE, *PACKS.values()) for card in box.cards}


class SoloverseWording(Wording[View]):
    pages = manual.PAGES
    calls = _CALLS
    orders = _ORDERS

    def event(self, event: Event) -> str:
        return phrases.phrase(event)

    def activity(self, kind: str) -> str:
        return PROMPTS[kind].activity

    def prompt(self, view: View, question: Question) -> str:
        return prompts.prompt_for(view, question)

    def choice(self, view: View, question: Question, option: str) -> Choice:
        return choices.choice_for(view, question, option)

    def facts(self, view: View) -> list[str]:
        return summary.facts(view)

    def describe(self, view: View) -> str:
        return summary.describe(view)

    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        boxes = (CORE, *PACKS.values(), *COLOURED.values())
        return [_entry(card) for box in boxes for card in box.cards]

    def cards_in_sight(self, view: View) -> Sequence[CardEntry]:
        stones = view.stones or ()
        own = stones[view.seat] if stones and view.seat is not None else ()
        lying = [view.in_field, *chain(*view.stuns), "Vaccine" * (view.vaccine is not None)]
        names = chain([view.top.acts_as], filter(None, lying), own, view.hand, *stones)
        cards = (CARDS[name] for name in dict.fromkeys(names))
        return [_entry(card) for card in cards if card.effect or card.art]

    def objection(self, view: View, question: Question, text: str) -> str | None:
        holdable = (card for card in CARDS.values() if card.copies and not card.trap)
        meant = exactly(text, holdable, lambda card: (card.name, *choices.spellings(card)))
        if not meant or question.kind not in ("turn", "drawn", "stack", "discard"):
            return None
        card = next((card for card in meant if card.name in view.hand), meant[0])
        if card.name not in view.hand:
            return f"You don't hold {card.name}."
        if question.kind == "drawn":
            return "After drawing you can play only the card you drew, if it is a colour that fits."
        if question.kind == "stack" and view.stack:
            return f"{card.name} can't answer {view.stack.card} here."
        return _why_not(view, card)


def _why_not(view: View, card: Card) -> str | None:
    if card.bound:
        return f"{card.name} can't be played or discarded, only swapped."
    if card.number is not None and view.in_field:
        return f"Not on {view.top.acts_as}. {view.in_field}: {CARDS[view.in_field].text}"
    if card.colour:
        return f"{card.name} doesn't match {prompts.matching(view)}."
    if view.vaccine is not None:
        return "No Chaos card can be played while Vaccine is in force."
    if card.not_last and len(view.hand) == 1:
        return f"{card.name} can't be your last card."
    return None


def _entry(card: Card) -> CardEntry:
    if card.colour:
        kind = [f"{COLOURS[card.colour].hue.capitalize()} card"]
    else:
        kind = ["Trap" if card.trap else card.family, _BOX_OF[card.name].title]
    small_print = [
        card.notes,
        "It can be played as a Pure Chaos instead." * card.plain,
        "It can't be your last card." * card.not_last,
    ]
    return CardEntry(
        name=card.name,
        kind=" · ".join(kind + [f"{card.copies} in the deck"] * bool(card.copies)),
        text=" ".join(filter(None, (card.text, *small_print))),
        face=card.name,
        aliases=choices.spellings(card),
    )
