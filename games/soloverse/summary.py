"""The state of the table in words: all that the pictures show."""

from collections import Counter
from collections.abc import Iterable

from games.engine import Seat, counted, named, who
from games.soloverse.cards import CARDS, in_order
from games.soloverse.packs import crisis, deception
from games.soloverse.view import View

_FACTS_ROOM = 880
_ALT_ROOM = 1024
_LONG_NAMES = ["x" * 20] * 10


def facts(view: View) -> list[str]:
    rivals = ", ".join(_holding(view, seat) for seat in (*view.rivals, *_others_removed(view)))
    lines = [_top(view), f"After you: {rivals}.", *_own_notes(view)]
    lines += filter(None, [" ".join(_in_force(view, briefly=True))])
    return shortened("\n".join([*lines, *_open_hands(view)]), _FACTS_ROOM).split("\n")


def describe(view: View) -> str:
    if view.seat is not None:
        text = f"{_top(view)} Your {counted(len(view.hand), 'card')}: {by_colour(view.hand)}."
    else:
        seats = ", ".join(_holding(view, seat) for seat in view.order[:: view.direction])
        text = (
            f"Turn {view.turn}, {who(view.current)}'s. {_top(view)} Deck: {view.deck}."
            f" Cards in hand, in play order: {seats}."
        )
        text = " ".join([text, *_in_force(view, briefly=False), *_open_hands(view)])
    return shortened(text, _ALT_ROOM)


def shortened(text: str, room: int) -> str:
    """Cut to fit once the longest names are put in."""
    while (excess := len(named(text, _LONG_NAMES)) - room) > 0:
        text = text[: -max(2, excess // 4)] + "…"
    return text


def by_colour(hand: Iterable[str]) -> str:
    """Cards in few words: "Steel 1, 4 ×2; Venom Skip; Nou"."""
    groups: dict[str, list[str]] = {}
    for name, copies in Counter(in_order(hand)).items():
        card = CARDS[name]
        short = name.removeprefix(f"{card.colour} ")
        groups.setdefault(card.colour or "", []).append(short + (f" ×{copies}" * (copies > 1)))
    return "; ".join(f"{c} {', '.join(names)}".strip() for c, names in groups.items()) or "none"


def _top(view: View) -> str:
    top = view.top
    name = view.top_card if view.top_card == top.acts_as else f"{view.top_card} as {top.acts_as}"
    if top.claimed:
        name = f"face down, claimed as {deception.claim_in_words(top)}"
    called = f", calling {top.colour}" if top.colour and not CARDS[top.acts_as].colour else ""
    stack = f" The stack is {view.stack.total}." if view.stack else ""
    return f"Top card: {name}{called}.{stack}"


def _others_removed(view: View) -> list[Seat]:
    return [seat for seat in view.removed if seat != view.seat]


def _notes(view: View, seat: Seat) -> list[str]:
    notes = ["removed"] * (seat in view.removed) + ["Solo!"] * view.solo[seat]
    notes += [name if n == 1 else f"{name} ×{n}" for name, n in Counter(view.stuns[seat]).items()]
    if view.stones:
        notes += [stone.removesuffix(" Stone") for stone in view.stones[seat]]
    if view.crisis and view.crisis.held[seat]:
        notes.append(f"{view.crisis.held[seat]} Crisis")
    return notes


def _holding(view: View, seat: Seat) -> str:
    notes = ", ".join(_notes(view, seat))
    return f"{who(seat)} {view.counts[seat]}" + (f" ({notes})" if notes else "")


def _own_notes(view: View) -> list[str]:
    notes = [] if view.seat is None else _notes(view, view.seat)
    return [f"You: {', '.join(notes)}."] if notes else []


def _in_force(view: View, *, briefly: bool) -> list[str]:
    lines = []
    if view.vaccine is not None:
        lines.append(f"Vaccine: no Chaos cards until {who(view.vaccine)}'s turn.")
    if view.in_field:
        lines.append(f"{view.in_field}.")
    if count := view.crisis:
        meaning = "" if briefly else f": {crisis.MEANINGS[count.rule].lower()}"
        lines.append(f"{count.rule}, {sum(count.held)} of {count.total} Crisis{meaning}.")
    if view.recycle is not None:
        lines.append(f"Recycle is {'ready' if view.recycle else 'spent'}.")
    return lines


def _open_hands(view: View) -> list[str]:
    return [
        f"{who(seat)} shows {by_colour(view.shown[seat])}."
        for seat in view.order
        if view.shown[seat] and seat != view.seat
    ]
