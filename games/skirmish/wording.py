"""Skirmish in words: prompts, the state of the fight, and the cards."""

from collections import Counter
from collections.abc import Sequence

from games.engine import CardEntry, Choice, Event, Pack, Question, Wording, counted, fill, who
from games.engine.spelling import exactly
from games.skirmish import card_text, choices, manual, phrases
from games.skirmish.board import Board, Figure
from games.skirmish.hexes import COMPASS, bearing, distance
from games.skirmish.pack import PUNCH, Card, Hero, heroes_in
from games.skirmish.state import View
from games.skirmish.verbs import Kind
from games.skirmish.x_deck import x_name

# For each kind of ask: what the table is told, and what the seat is asked.
_ASKS = {
    "hero": ("to choose a hero", "Choose your hero."),
    "place": ("to take the field", "Pick where on your edge you start."),
    "stance": ("to pick a facing", "Which way do you face? You move furthest straight ahead."),
    "turn": ("to play", ""),
    "face": ("to pick a facing", "Which way do you face? Mind your back."),
    "leap": ("to leap", "Pick a numbered hex. You land facing the nearest enemy hero."),
    "summon": ("to place a minion", "Pick a numbered hex for your minion."),
    "counter": (
        "to counter or take the hit",
        "{by:who}'s {card} is about to deal {damage} damage.",
    ),
}
_MOST_FACTS = 780
_MOST_ALT_TEXT = 900


class SkirmishWording(Wording[View]):
    pages = manual.PAGES

    def event(self, event: Event) -> str:
        return phrases.phrase(event)

    def activity(self, kind: str) -> str:
        return _ASKS[kind][0]

    def prompt(self, view: View, question: Question) -> str:
        turn = view.board.turn
        if question.kind != "turn":
            return fill(_ASKS[question.kind][1], question.about)
        cards = choices.card_options(question)
        if turn.actions > 1:
            return "Move and attack, in either order." if cards else "Move to a numbered hex."
        if turn.can_move:
            return "Move, or play a card." if cards else "Move, or end your turn."
        return "Attack, or play a buff." if cards else "You have nothing to play from here."

    def choice(self, view: View, question: Question, option: str) -> Choice:
        return choices.choice_for(view, question, option)

    def facts(self, view: View) -> list[str]:
        return _hero_lines(view, _MOST_FACTS) or ["Nobody has taken the field yet."]

    def describe(self, view: View) -> str:
        board = view.board
        stage = f"Round {board.round}" if board.round else "Setting up"
        text = f"{stage}, {who(board.current)}'s turn."
        if view.seat is not None:
            hand = ", ".join(name + f" ×{n}" * (n > 1) for name, n in Counter(view.hand).items())
            text += f" Your hand: {hand or 'empty'}."
        elif blow := board.blow:
            drawn = f", drawing {', '.join(map(x_name, blow.drawn))}" if blow.drawn else ""
            dealt = "" if blow.dealt is None else f", for {blow.dealt}"
            text += f" Last attack: {who(blow.by)}'s {blow.card}{drawn}{dealt}."
        return " ".join([text, *_hero_lines(view, _MOST_ALT_TEXT - len(text))])

    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        entries = {PUNCH.name: _card_entry(PUNCH, None)}
        for hero in heroes_in(packs):
            for entry in (_hero_entry(hero), *(_card_entry(card, hero) for card in hero.cards)):
                entries.setdefault(entry.name, entry)
        return [*list(entries.values())[1:], entries[PUNCH.name]]

    def cards_in_sight(self, view: View) -> Sequence[CardEntry]:
        board = view.board
        if view.seat not in board.heroes:
            return [_hero_entry(hero) for hero in view.roster or board.heroes.values()]
        mine = board.heroes[view.seat]
        seen = [(mine, name) for name in view.hand]
        if blow := board.blow:
            seen.append((board.heroes[blow.by], blow.card))
            seen += [(h, n) for h in board.heroes.values() for n in blow.counters if n in h.card]
        entries = {name: _card_entry(hero.card[name], hero) for hero, name in seen}
        rivals = (hero for hero in board.heroes.values() if hero is not mine)
        return [*entries.values(), *map(_hero_entry, rivals)]

    def objection(self, view: View, question: Question, text: str) -> str | None:
        hero = view.board.heroes.get(question.seat)
        if hero is None or question.kind not in ("turn", "counter"):
            return None
        for card in exactly(text, hero.card.values(), lambda c: (c.name, f"play {c.name}")):
            return _why_not(view, question, card)
        return None


def _why_not(view: View, question: Question, card: Card) -> str:
    if not card.is_punch and card.name not in view.hand:
        return f"You don't hold {card.name}."
    if question.kind == "counter":
        if card.kind is Kind.COUNTER:
            return f"The attacker is too far away for {card.name}."
        return "Only a counter can be played out of turn."
    if card.kind is Kind.COUNTER:
        return f"{card.name} is a counter: it is played when you are attacked."
    if view.board.turn.attacked:
        return "You have already attacked this turn."
    behind = ", with their back to you" if card.behind_only else ""
    where = "next to you" if card.reach == 1 else f"in sight within {card.reach} hexes"
    return f"{card.name} needs an enemy {where}{behind}."


def _hero_lines(view: View, room: int) -> list[str]:
    """A line for each hero, the viewer's first, each cut to its share of `room` characters."""
    seats = sorted(view.board.heroes, key=lambda seat: (seat != view.seat, seat))
    share = room // max(1, len(seats))
    lines = (_hero_line(view, seat) for seat in seats)
    return [line if len(line) <= share else line[: share - 1] + "…" for line in lines]


def _hero_line(view: View, seat: int) -> str:
    board, figure = view.board, view.board.standing(seat)
    title = f"{'You' if seat == view.seat else who(seat)} ({board.heroes[seat].name})"
    if figure is None:
        return f"{title}: {'fallen' if board.round else 'taking the field'}."
    viewer = board.standing(board.current if view.seat is None else view.seat)
    notes = [f"{figure.life} life"]
    if viewer and viewer is not figure:
        notes.append(_seen_from(board, viewer, figure))
    notes.append(f"facing {COMPASS[figure.facing]}")
    if seat != view.seat:
        notes.append(counted(view.hands[seat], "card"))
    if not view.decks[seat]:
        notes.append(f"no deck ({view.dry_turns[seat] + 1} damage next turn)")
    for timed in figure.effects:
        rounds = counted(timed.rounds, "round")
        notes.append(f"{card_text.condition(timed.verb, timed.amount)} for {rounds}")
    notes += [f"{board.name_of(minion)} ({minion.life} life)" for minion in board.minions(seat)]
    return f"{title}: {', '.join(notes)}."


def _seen_from(board: Board, viewer: Figure, figure: Figure) -> str:
    gap = counted(distance(viewer.at, figure.at), "hex", "hexes")
    cover = "" if board.field.in_sight(viewer.at, figure.at) else " behind cover"
    return f"{gap} {COMPASS[bearing(figure.at - viewer.at)]}{cover}"


def _hero_entry(hero: Hero) -> CardEntry:
    kind = f"Hero · {hero.life} life · {len(hero.deck)} cards"
    return CardEntry(hero.name, kind, card_text.hero_text(hero), hero)


def _card_entry(card: Card, hero: Hero | None) -> CardEntry:
    if hero is None or card.is_punch:
        kind = "An attack that needs no card"
    else:
        kind = f"{hero.name}'s {card.kind} · {card.copies} in the deck"
    return CardEntry(card.name, kind, card_text.full_text(card), card)
