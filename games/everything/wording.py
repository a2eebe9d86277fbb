"""Everything vs. Everything in words: prompts, the state of the field, and the cards."""

from collections.abc import Sequence

from games.engine import (
    CardEntry,
    Choice,
    Event,
    Pack,
    Question,
    Wording,
    clipped,
    counted,
    listed,
    who,
)
from games.engine.spelling import exactly
from games.everything import cardtext, choices, manual, phrases
from games.everything.cards import Ability, EverythingPack
from games.everything.cardtext import character_entry, director_entry, signs
from games.everything.field import Fighter
from games.everything.state import BENCH, Phase
from games.everything.view import View
from games.everything.vocabulary import ROUNDS, SUITS, TEAM_SIZE, Token

# For each kind of ask: what the table is told, and what the seat is asked.
_ASKS = {
    "favourite": ("to name a favourite", "Name any character for your team. Everyone is told."),
    "draft": ("to draft", "Pick {pick} of {team}: take one of these."),
    "muster": ("to set up", "Here is a line-up, and an energy deck to suit it."),
    "lineup": ("to set up", "Pick a character to move."),
    "place": ("to set up", "Where does {holding} go?"),
    "energy": ("to set up", "Each press turns one card of your deck into another suit."),
    "turn": ("to play", "Your turn. {hand}"),
    "sub": ("to bring in their sub", "Where does your sub go? Whoever it replaces is gone."),
    "squad": ("to move their squad", "Each character may step once. It costs your whole hand."),
    "target": ("to pick a target", "{using}: {effect}. Who?"),
    "prey": ("to break a tie", "{actor} hunts the weakest, and these are tied. Who is it?"),
    "first": ("to pick who is hit first", "{using}. Who is hit first?"),
    "space": ("to pick a space", "{using}. Where does {mover} go?"),
    "charge": ("to pick a direction", "{using}. Which way?"),
    "boosts": ("to share out boosts", "{using}. Who takes the extra {boosts} damage?"),
    "dice": ("to pick HP dice", "{target} takes {damage}. Which dice are left?"),
    "order": ("to order their abilities", "Several abilities go off at once. Which is next?"),
    "redirect": ("to redirect or pass", "{using} on {victim}, for {harm}. Use {reaction}?"),
}


class EverythingWording(Wording[View]):
    pages = manual.PAGES

    def event(self, event: Event) -> str:
        return phrases.phrase(event)

    def activity(self, kind: str) -> str:
        return _ASKS[kind][0]

    def prompt(self, view: View, question: Question) -> str:
        facts = dict(question.about)
        if actor := facts.get("actor"):
            facts |= {"actor": actor.name, "using": f"{actor.name} uses {facts['ability']}"}
        if effect := facts.get("effect"):
            facts["effect"] = cardtext.effect_text(effect)
        if mover := facts.get("mover"):
            facts["mover"] = mover.short
        if blow := facts.get("blow"):
            facts |= {"victim": blow.target.name, "harm": blow.felt(view.field)}
        held = view.lineup[view.holding] if view.lineup else None
        text = _ASKS[question.kind][1].format(
            pick=view.sides[question.seat].drafted + 1,
            team=TEAM_SIZE,
            holding=held and held.short,
            hand=_turn_note(view, question),
            **facts,
        )
        proxy = view.is_director(facts.get("side", 0))
        return clipped("You choose for the Director. " * proxy + text.strip(), 400)

    def choice(self, view: View, question: Question, option: str) -> Choice:
        return choices.choice_for(view, question, option)

    def facts(self, view: View) -> list[str]:
        if view.phase in (Phase.FAVOURITES, Phase.DRAFT):
            return [_team(view, view.seat)] if view.seat is not None else []
        if view.phase is Phase.MUSTER:
            return [_lineup(view), f"Energy deck: {_deck(view)}."] if view.lineup else []
        lines = [f"Round {view.round} of {ROUNDS}. {_score(view)}"]
        if view.seat is not None:
            lines.append(f"Energy: {signs(view.hand) or 'none'}. Still to draw: {_deck(view)}.")
        return lines

    def describe(self, view: View) -> str:
        if view.phase in (Phase.FAVOURITES, Phase.DRAFT):
            lines = [_team(view, seat) for seat in range(1 if view.solo else 2)]
            if view.pile and view.phase is Phase.DRAFT:
                lines.append(f"On offer: {listed(card.name for card in view.pile)}.")
        elif view.phase is Phase.MUSTER:
            lines = ["Setting up.", *self.facts(view), *([_row(view, 1)] if view.solo else [])]
        else:
            lines = [*self.facts(view), _row(view, 1), _row(view, 0)]
            if view.card:
                lines.append(f"Director's card: {view.card.name}.")
        return clipped(" ".join(lines), 940)

    def cards(self, packs: Sequence[Pack]) -> Sequence[CardEntry]:
        ours = [pack for pack in packs if isinstance(pack, EverythingPack)]
        characters = [character_entry(card) for pack in ours for card in pack.characters]
        return characters + [director_entry(card) for pack in ours for card in pack.director]

    def cards_in_sight(self, view: View) -> Sequence[CardEntry]:
        """The other side's come first: the panel already explains the seat's own."""
        cards = list(view.pile) if view.phase is Phase.DRAFT else []
        for side in (1 - (view.seat or 0), view.seat or 0):
            cards += (fighter.card for fighter in view.field.side(side))
            cards += (*view.sides[side].team, *view.sides[side].reserves)
        entries = [character_entry(card) for card in cards]
        return entries + ([director_entry(view.card)] if view.card else [])

    def objection(self, view: View, question: Question, text: str) -> str | None:
        if question.kind != "turn":
            return None
        if exactly(text, ["sub"], lambda word: (word,)):
            waiting = view.sides[question.seat].waiting
            return "Your sub can't come in now." if waiting else "You have used your sub."
        pairs = [
            (f, ability) for f in view.field.side(question.seat) for ability in f.card.abilities
        ]
        for fighter, ability in exactly(text, pairs, _spellings):
            return _why_not(view, fighter, ability)
        return None


def _spellings(pair: tuple[Fighter, Ability]) -> tuple[str, ...]:
    fighter, ability = pair
    return ability.name, f"{fighter.name} {ability.name}"


def _why_not(view: View, fighter: Fighter, ability: Ability) -> str:
    if not ability.activated:
        return f"{ability.name} isn't activated: {cardtext.ability_text(ability)}"
    if fighter.count(Token.WEB):
        return f"{fighter.name} is webbed."
    if ability.name in fighter.spent:
        return f"{ability.name} can be used once a {ability.once}."
    cost, held = signs(fighter.cost(ability)), signs(view.hand) or "nothing"
    return f"{ability.name} costs {cost}, and you hold {held}."


def _turn_note(view: View, question: Question) -> str:
    if not question.options[0].startswith("use "):
        return "Your energy can't pay for an ability."
    return (
        "Use what you like; energy keeps." if view.rounds_left else "It's the last: spend it all."
    )


def _name(view: View, side: int) -> str:
    return "Director" if view.is_director(side) else who(side)


def _deck(view: View) -> str:
    held = [f"{n}{suit.sign}" for suit, n in zip(SUITS, view.deck, strict=True) if n]
    return " ".join(held) or "the discards"


def _score(view: View) -> str:
    totals = (
        f"{_name(view, side)} {view.total(side)}" + " and a secret sub" * view.hidden(side)
        for side in (0, 1)
    )
    return f"HP: {', '.join(totals)}."


def _team(view: View, seat: int) -> str:
    side = view.sides[seat]
    picks = [f"{card.short} {signs(card.abilities[0].cost)}".strip() for card in side.team]
    unseen = side.drafted - len(picks)
    picks += [counted(unseen, "secret pick")] if unseen else []
    return f"{who(seat)}'s team: {', '.join(picks) or 'nobody yet'}."


def _lineup(view: View) -> str:
    names = [card.short if card else "open" for card in view.lineup]
    spaces = ", ".join(f"{space} {name}" for space, name in enumerate(names[:BENCH], 1))
    return f"Line-up: {spaces}. Sub: {names[BENCH]}."


def _row(view: View, side: int) -> str:
    parts = [f"{f.space + 1} {f.name} ({choices.status(f)})" for f in view.field.side(side)]
    parts += (f"mine {m.count} on {m.space + 1}" for m in view.field.mines if m.side == side)
    reserves = [card.short for card in view.sides[side].reserves]
    parts += [f"in reserve {listed(reserves)}"] if reserves else []
    return f"{_name(view, side)}: {'; '.join(parts) or 'nobody'}."
