"""Hotbox in words: prompts, the state of the battlefield, and the cards."""

from collections.abc import Sequence
from textwrap import shorten

from games.engine import (
    CardEntry,
    Choice,
    Event,
    Pack,
    Question,
    Seat,
    Wording,
    counted,
    listed,
    who,
)
from games.engine.spelling import loosely, words
from games.hotbox import choices, manual, moves, odds, phrases
from games.hotbox.cards import Character, Special, Use, Verb
from games.hotbox.pack import hotbox_packs
from games.hotbox.state import LANES, Stage
from games.hotbox.view import View

_ACTIVITIES: dict[str, str] = {
    Stage.PLACE: "to place five cards",
    Stage.ATTACK: "to attack",
    Stage.REGROUP: "to line up their defence",
    moves.SNAKE_EYES: "to use or keep a special",
    moves.TARGET: "to aim a special",
}
_PROMPTS: dict[str, str] = {
    Stage.PLACE: "You defend first. Keep these five, or change a lane.",
    Stage.ATTACK: "Your attack. Change a lane, or roll.",
    Stage.REGROUP: "You defend next. Keep this line-up, or change a lane.",
}
_FEW_CHANGES = 5
_ALT_TEXT = 920
"""Leaves room for the players' names."""


class HotboxWording(Wording[View]):
    pages = manual.PAGES

    def event(self, event: Event) -> str:
        return phrases.phrase(event)

    def activity(self, kind: str) -> str:
        return _ACTIVITIES[kind]

    def prompt(self, view: View, question: Question) -> str:
        if question.kind == moves.TARGET:
            special: Special = question.about["with"]
            return f"{special.name}: {special.text} Which card?"
        if question.kind == moves.SNAKE_EYES:
            if len(question.options) == 1:
                return f"Snake eyes! {view.specials[-1].name} is no use just now, but it will keep."
            return "Snake eyes! Use a special now, or keep it for a later round."
        if not view.changes_left:
            return "That is as many changes as one line-up allows. Play on with it."
        few = view.changes_left <= _FEW_CHANGES
        return _PROMPTS[question.kind] + f" {counted(view.changes_left, 'change')} left." * few

    def choice(self, view: View, question: Question, option: str) -> Choice:
        return choices.choice_for(view, question, option)

    def facts(self, view: View) -> list[str]:
        row, foe = view.row, view.foe
        if not any(row.cards):
            return ["Your lanes are empty until your round."]
        if view.attacking:
            heading, chances = "Kill", [odds.kill_chance(lane, row, foe) for lane in LANES]
        else:
            heading, chances = "Block", [odds.block_chance(lane, row, foe) for lane in LANES]
        by_lane = ", ".join(choices.percent(chance) if chance else "–" for chance in chances)
        pins = zip(row.cards, row.pins, strict=True)
        return [
            f"{heading} chance: {by_lane}",
            *(f"{card.name} is pinned by {pin.name}." for card, pin in pins if card and pin),
        ]

    def describe(self, view: View) -> str:
        seats = (view.near, 1 - view.near)
        parts = [f"Round {view.round}." if view.round else "Placing the first cards."]
        parts += [_side(view, seat) for seat in seats]
        if view.seat is not None:
            if view.specials:
                parts.append(f"Your specials: {listed(s.name for s in view.specials)}.")
            hand = (f"{card.name} {card.attack}/{card.defence}" for card in view.hand)
            parts.append(f"In your hand: {listed(hand)}.")
        elif report := view.report:
            lanes = [f"{n + 1}: {phrases.dice_of(c)}" for n, c in enumerate(report.clashes) if c]
            parts.append(f"{who(report.seat)}'s dice by lane. {'; '.join(lanes) or 'None'}.")
        return shorten(" ".join(parts), _ALT_TEXT, placeholder="…")

    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        entries = []
        for pack in hotbox_packs(packs):
            for entry, card in zip(pack.characters, pack.character_cards(), strict=True):
                entries.append(_character_entry(card, entry.about))
            entries += map(_special_entry, dict.fromkeys(pack.special_cards()))
        return entries

    def cards_in_sight(self, view: View) -> Sequence[CardEntry]:
        in_play = [special for row in view.rows for special in row.pins + row.lasting if special]
        duos = [card for card in (*view.foe.cards, *view.row.cards) if card and card.partner]
        return [
            *map(_special_entry, dict.fromkeys([*view.specials, *in_play])),
            *map(_character_entry, dict.fromkeys([*duos, *(c for c in view.team if c.partner)])),
        ]

    def objection(self, view: View, question: Question, text: str) -> str | None:
        if question.kind not in _PROMPTS:
            return None
        typed = [word for word in words(text) if word not in ("use", "to", "lane")]
        lane = int(typed.pop()) - 1 if typed and typed[-1] in list("123456789") else None
        if not typed:
            return None
        name = " ".join(typed)
        specials = loosely(name, view.specials, lambda special: [special.name])
        cards = loosely(name, view.team, lambda card: [card.name])
        if specials and not cards:
            return _why_not_used(question, specials[0])
        if cards:
            sole = len(cards) == 1 and not specials
            return _why_not_placed(view, cards[0], lane) if sole else None
        others = [card for card in view.foe.cards + view.discards if card]
        for card in loosely(name, others, lambda card: [card.name]):
            return f"You don't have {card.name}."
        return None


def _why_not_used(question: Question, special: Special) -> str | None:
    if moves.use(special.name) in question.options:
        return None
    late = special.verb in (Verb.RALLY, Verb.REROLL)
    return f"{special.name} {'comes too late this round' if late else 'has no target'}."


def _why_not_placed(view: View, card: Character, lane: int | None) -> str | None:
    row = view.row
    if not view.changes_left:
        return "You have made as many changes as one line-up allows."
    if card in row.cards and (pin := row.pins[row.cards.index(card)]):
        return f"{card.name} is pinned to its lane by {pin.name}."
    if lane is None or lane not in LANES:
        return f"Give a lane from 1 to 5, as in: {card.name} 3."
    if row.cards[lane] == card:
        return f"{card.name} is in lane {lane + 1} already."
    pin = row.pins[lane]
    return f"The card in lane {lane + 1} is pinned there by {pin.name}." if pin else None


def _side(view: View, seat: Seat) -> str:
    row, foe = view.rows[seat], view.rows[1 - seat]
    lanes = []
    for lane, (card, pin) in enumerate(zip(row.cards, row.pins, strict=True)):
        if card:
            attack, defence = odds.scores(card, lane, row, foe)
            notes = " duo" * odds.in_duo(card, row) + (f" under {pin.name}" if pin else "")
            lanes.append(f"{lane + 1} {card.name} {attack}/{defence}{notes}")
    held = view.specials_held[seat]
    has = [counted(view.cards_left[seat], "card"), *[counted(held, "special")] * bool(held)]
    has += [f"{special.name} in play" for special in row.lasting]
    return f"{who(seat)} has {listed(has)}. Lanes: {', '.join(lanes) or 'empty'}."


def _character_entry(card: Character, about: str = "") -> CardEntry:
    hits, blocks = (choices.percent(odds.SUCCESS[score]) for score in (card.attack, card.defence))
    text = f"Attack {card.attack} hits {hits} of the time; defence {card.defence} blocks {blocks}."
    if card.partner:
        text += f" Dynamic Duo with {card.partner}."
    return CardEntry(card.name, "Character", f"{text} {about}".strip(), card)


def _special_entry(special: Special) -> CardEntry:
    kind = "Special, laid on an opposing card" if special.use is Use.PIN else "Special"
    return CardEntry(special.name, kind, special.text, special)
