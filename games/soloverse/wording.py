"""Soloverse in words: prompts, the state of the table, and the cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from games.engine import (
    CardEntry,
    Choice,
    Event,
    Pack,
    Question,
    Wording,
    counted,
    fill,
    listed,
    who,
)
from games.engine.spelling import exactly
from games.soloverse import choices, manual, phrases
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.colours import COLOURS
from games.soloverse.view import View

# For each kind of ask: what the table is told, and what the seat is asked.
_ASKS = {
    "turn": ("to play", ""),
    "drawn": ("to finish their turn", ""),
    "stack": ("to answer the draw", ""),
    "colour": ("to pick a colour", "Pick the colour that play goes on with."),
    "purge": ("to name a colour", "Name the colour that everyone discards."),
    "target": ("to pick a player", "Who gets your {card}?"),
    "discard": ("to discard", "Pick the cards to discard."),
    "salvage": ("to search the discards", "Take a Chaos card from the discards."),
    "reflect": ("to counter or pass", "{by:who} aims {card} at you."),
    "shield": ("to shield or pass", "{by:who} plays {card} on everyone."),
    "spoil": ("to stop the win or pass", "{by:who} is about to win. Only Anti-Fun can stop it."),
    "slap": ("to slap!", "Slap! Don't be last."),
    "solo": ("to call Solo!", "Someone is down to one card."),
}

_CALLS: Final = {"solo": "Solo!"}
_ORDERS: Final = {
    "Anti-Fun": "Use Anti-Fun when I can",
    "Nou": "Shield with Nou when I can",
}


class SoloverseWording(Wording[View]):
    pages = manual.PAGES
    calls = _CALLS
    orders = _ORDERS

    def event(self, event: Event) -> str:
        return phrases.phrase(event)

    def activity(self, kind: str) -> str:
        return _ASKS[kind][0]

    def prompt(self, view: View, question: Question) -> str:
        match question.kind:
            case "turn" if len(question.options) == 1:
                return f"Your turn. You have nothing that matches {matching(view)}."
            case "turn":
                return f"Your turn. Match {matching(view)}."
            case "drawn" if len(question.options) == 1:
                return "You can't play the card that you drew."
            case "drawn":
                return "The card that you drew fits. Play it?"
            case "stack" if view.stack:
                return f"{who(view.stack.by)} wants you to draw {view.stack.total}."
        return fill(_ASKS[question.kind][1], question.about)

    def choice(self, view: View, question: Question, option: str) -> Choice:
        return choices.choice_for(view, question, option)

    def facts(self, view: View) -> list[str]:
        seats = range(len(view.counts))
        order = [((view.seat or 0) + step * view.direction) % len(seats) for step in seats][1:]
        return [_top(view), "After you: " + ", ".join(_holding(view, seat) for seat in order) + "."]

    def describe(self, view: View) -> str:
        if view.seat is not None:
            return f"{_top(view)} Your {counted(len(view.hand), 'card')}: {_hand(view.hand)}."
        seats = list(range(len(view.counts)))[:: view.direction]
        return (
            f"Turn {view.turn}, {who(view.current)}'s. {_top(view)} Deck: {view.deck}."
            f" Cards in hand, in play order: {', '.join(_holding(view, seat) for seat in seats)}."
        )

    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        return [_entry(CARDS[name]) for name in sorted(CARDS, key=lambda n: bool(CARDS[n].colour))]

    def cards_in_sight(self, view: View) -> Sequence[CardEntry]:
        stuns = [name for names in view.stuns for name in names]
        names = dict.fromkeys([view.top.acts_as, *stuns, *view.hand])
        return [_entry(CARDS[name]) for name in names if CARDS[name].effect or CARDS[name].art]

    def objection(self, view: View, question: Question, text: str) -> str | None:
        holdable = (card for card in CARDS.values() if not card.trap)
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
        return f"{card.name} doesn't match {matching(view)}." if card.colour else None


def matching(view: View) -> str:
    """What can be matched: "Venom (red) or 7"."""
    colour = view.top.colour and f"{view.top.colour} ({COLOURS[view.top.colour].hue})"
    return listed(filter(None, (colour, view.top.symbol)), "or")


def _top(view: View) -> str:
    top = view.top
    name = view.top_card if view.top_card == top.acts_as else f"{view.top_card} as {top.acts_as}"
    called = f", calling {top.colour}" if top.colour and not CARDS[top.acts_as].colour else ""
    stack = f" The stack is {view.stack.total}." if view.stack else ""
    return f"Top card: {name}{called}.{stack}"


def _holding(view: View, seat: int) -> str:
    stuns = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(view.stuns[seat]).items()]
    notes = ", ".join([*(["Solo!"] if view.solo[seat] else []), *stuns])
    return f"{who(seat)} {view.counts[seat]}" + (f" ({notes})" if notes else "")


def _hand(hand: list[str]) -> str:
    groups: dict[str, list[str]] = {}
    for name, copies in Counter(in_order(hand)).items():
        card = CARDS[name]
        short = name.removeprefix(f"{card.colour} ")
        groups.setdefault(card.colour or "", []).append(short + (f" ×{copies}" * (copies > 1)))
    return "; ".join(f"{c} {', '.join(names)}".strip() for c, names in groups.items()) or "none"


def _entry(card: Card) -> CardEntry:
    if card.colour:
        kind = f"{COLOURS[card.colour].hue.capitalize()} card"
    else:
        kind = "Trap" if card.trap else "Chaos card"
    plain = "It can be played as a Pure Chaos instead." if card.plain else ""
    return CardEntry(
        name=card.name,
        kind=f"{kind} · {card.copies} in the deck",
        text=" ".join(filter(None, (card.text, card.notes, plain))),
        face=card.name,
        aliases=choices.spellings(card),
    )
