"""How each option is labelled, and the ways that it can be typed."""

from games.engine import Choice, Question, Tone, counted, who
from games.soloverse import plays, stacks
from games.soloverse.cards import CARDS, Card
from games.soloverse.colours import COLOURS
from games.soloverse.view import View

_SHORTHAND = {"Draw +2": ("+2", "d2", "d"), "Reverse": ("r", "rev"), "Skip": ("s",)}

_FIXED = {
    "draw": Choice("Draw a card", aliases=("draw", "d", "pick up")),
    "pass": Choice("Pass", aliases=("no",)),
    "solo": Choice("Solo!", tone=Tone.RISKY),
    "slap": Choice("Slap!", emoji="✋", tone=Tone.RISKY),
    "wait": Choice("Hold back", aliases=("wait", "pass")),
}


def spellings(card: Card) -> tuple[str, ...]:
    """What people call a card besides its name: "red 7", "r7", "+4"."""
    if card.colour and card.symbol:
        colour = COLOURS[card.colour]
        symbols = (card.symbol, *_SHORTHAND.get(card.symbol, ()))
        return tuple(f"{c} {s}" for c in (colour.name, colour.hue, colour.letter) for s in symbols)
    if card.draw:
        tail = card.name.removeprefix("Chaos Draw ")
        return (tail, f"draw {tail}", f"chaos {tail}", f"wild {tail}")
    return (card.name.replace("Colour", "Color"), card.name.replace("Pure Chaos", "Wild"))


def emoji(card: Card) -> str:
    if card.colour:
        return COLOURS[card.colour].emoji
    return card.art or "💥"


def choice_for(view: View, question: Question, option: str) -> Choice:
    if option in _FIXED:
        return _FIXED[option]
    match question.kind:
        case "colour" | "purge":
            return _colour(view, option)
        case "target":
            seat = int(option.split()[1])
            return Choice(
                f"{who(seat)} · {counted(view.counts[seat], 'card')}", aliases=(who(seat),)
            )
        case "drawn" if option == "keep":
            label = "Keep it" if len(question.options) > 1 else "End turn"
            return Choice(label, aliases=("keep", "pass", "done", "end turn"))
        case "stack" if option in (stacks.ACCEPT, stacks.CHALLENGE):
            return _stack_answer(view, option)
        case _:
            return _card(view, question, plays.parse(option))


def _colour(view: View, name: str) -> Choice:
    colour = COLOURS[name]
    held = sum(CARDS[card].colour == name for card in view.hand)
    label = f"{name} · {held} in hand" if held else name
    return Choice(label, emoji=colour.emoji, aliases=(name, colour.hue, colour.letter))


def _stack_answer(view: View, option: str) -> Choice:
    assert view.stack is not None
    total = view.stack.total
    if option == stacks.ACCEPT:
        return Choice(f"Draw {total}", aliases=("draw", "d", "take"))
    stake = total + stacks.CHALLENGE_PENALTY[CARDS[view.stack.card].draw]
    detail = f"If {who(view.stack.by)} held a card that fitted, they draw {stake}. If not, you do."
    return Choice("Challenge", detail, tone=Tone.RISKY)


def _card(view: View, question: Question, play: plays.Play) -> Choice:
    card = CARDS[play.card]
    suffix = (" as Pure Chaos" if play.plain else "") + (" + Solo!" if play.solo else "")
    typed = (" plain" if play.plain else "") + (" solo" if play.solo else "")
    return Choice(
        label=card.name + suffix,
        detail=_what_it_does(view, question, play),
        emoji=emoji(card),
        aliases=tuple(spelling + typed for spelling in spellings(card)),
        group=card.colour or "Chaos",
        tone=Tone.MAIN if play.solo else Tone.PLAIN,
    )


def _what_it_does(view: View, question: Question, play: plays.Play) -> str:
    card = CARDS[view.top.acts_as if play.card == plays.CLONE else play.card]
    match question.kind:
        case "discard":
            return ""
        case "salvage" | "spoil":
            return CARDS[play.card].text
        case "shield":
            return f"{question.about['card']} won't touch you."
        case "reflect":
            return f"Send it back at {who(question.about['by'])}."
        case "stack" if view.stack and card.counter:
            return f"Send all {view.stack.total} back at {who(view.stack.by)}."
        case "stack" if view.stack:
            return f"Pass it on as {view.stack.total + card.draw}."
    if play.card == plays.CLONE:
        return f"Copies {card.name}."
    if card.colour:
        return card.text if card.effect else ""
    if play.plain or card.effect is None:
        return "Just pick the colour."
    bluff = card.draw in stacks.CHALLENGE_PENALTY and any(
        view.top.fits(CARDS[name]) for name in view.hand
    )
    return f"A bluff! {card.text}" if bluff else card.text
