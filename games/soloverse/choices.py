"""How each option is labelled, and the ways that it can be typed."""

from games.engine import Choice, Question, Tone, counted, fill, who
from games.soloverse import instincts, plays, races, stacks, turn
from games.soloverse.boxes import POWERS
from games.soloverse.cards import CARDS, CLONE, Card
from games.soloverse.colours import COLOURS
from games.soloverse.script import DONE, NOTHING, PASS, PROMPTS
from games.soloverse.view import View, acting

_SHORTHAND = {"Draw +2": ("+2", "d2", "d"), "Reverse": ("r", "rev"), "Skip": ("s",)}
_PLAYED = ("turn", "drawn", "run", "spree")

_FIXED = {
    turn.DRAW: Choice("Draw a card", aliases=("draw", "d", "pick up")),
    PASS: Choice("Pass", aliases=("no",)),
    races.WAIT: Choice("Hold back", aliases=("wait", "pass")),
    DONE: Choice("That's all", aliases=("done", "pass", "stop")),
    NOTHING: Choice("Nothing", aliases=("none", "pass")),
}


def spellings(card: Card) -> tuple[str, ...]:
    """What people call a card besides its name: "red 7", "r7", "+4"."""
    if card.colour and card.symbol:
        colour = COLOURS[card.colour]
        symbols = (card.symbol, *_SHORTHAND.get(card.symbol, ()))
        return tuple(f"{c} {s}" for c in (colour.name, colour.hue, colour.letter) for s in symbols)
    if card.draw:
        tail = card.name.removeprefix("Chaos Draw ").replace("Specific ", "")
        return (tail, f"draw {tail}", f"chaos {tail}", f"wild {tail}")
    return (card.name.replace("Colour", "Color"), card.name.replace("Pure Chaos", "Wild"))


def emoji(card: Card) -> str:
    if card.colour:
        return COLOURS[card.colour].emoji
    return card.art or "💥"


def choice_for(view: View, question: Question, option: str) -> Choice:
    prompt = PROMPTS[question.kind]
    if fixed := prompt.words.get(option) or _FIXED.get(option):
        return fixed
    if prompt.label:
        return prompt.label(view, option)
    if power := POWERS.get(option):
        return Choice(power.name, power.detail, CARDS[power.card].art, (power.card,))
    if option in COLOURS:
        return _colour(view, option)
    if option.startswith("seat "):
        seat = instincts.seat_of(option)
        return Choice(f"{who(seat)} · {counted(view.counts[seat], 'card')}", aliases=(who(seat),))
    if option == turn.KEEP:
        label = "Keep it" if len(question.options) > 1 else "End turn"
        return Choice(label, aliases=("keep", "pass", "done", "end turn"))
    if option in (stacks.ACCEPT, stacks.CHALLENGE):
        return _stack_answer(view, option)
    return _card(view, question, plays.parse(option))


def _colour(view: View, name: str) -> Choice:
    colour = COLOURS[name]
    held = instincts.colours_held(view)[name]
    label = f"{name} ({held})" if held else name
    return Choice(label, emoji=colour.emoji, aliases=(name, colour.hue, colour.letter))


def _stack_answer(view: View, option: str) -> Choice:
    assert view.stack is not None
    total = view.stack.total
    if option == stacks.ACCEPT:
        return Choice(f"Draw {total}", aliases=("draw", "d", "take"))
    stake = total + CARDS[view.stack.card].penalty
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
    card = acting(view.top, play.card)
    if question.kind == "stack" and view.stack:
        if card.counter:
            return f"Send all {view.stack.total} back at {who(view.stack.by)}."
        return f"Pass it on as {view.stack.total + card.draw}."
    if question.kind not in _PLAYED:
        text = "" if CARDS[play.card].colour else CARDS[play.card].text
        return fill(PROMPTS[question.kind].card_detail, {**question.about, "text": text})
    if play.plain or not (card.effect or card.colour):
        return "Just pick the colour."
    if play.card == CLONE:
        return f"Copies {card.name}."
    if card.penalty and not view.stack and any(map(view.fits, view.hand)):
        return f"A bluff! {card.text}"
    return card.text if card.effect else ""
