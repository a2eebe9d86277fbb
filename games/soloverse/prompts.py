"""How the asks of an ordinary turn are put."""

from games.engine import Choice, Question, Tone, fill, listed, who
from games.soloverse import instincts, solo, tactics
from games.soloverse.cards import CARDS
from games.soloverse.colours import COLOURS
from games.soloverse.script import PROMPTS, Prompt
from games.soloverse.view import View

PROMPTS.update(
    {
        "turn": Prompt("to play", "Your turn.", tactics.move, from_hand=True),
        "drawn": Prompt(
            "to finish their turn",
            "The card that you drew fits. Play it?",
            tactics.move,
            from_hand=True,
        ),
        "stack": Prompt("to answer the draw", "", tactics.answer_stack, from_hand=True),
        "colour": Prompt(
            "to pick a colour",
            "Pick the colour that play goes on with.",
            instincts.first,
            obvious=True,
        ),
        "target": Prompt("to pick a player", "Who gets your {card}?", instincts.leader),
        "reflect": Prompt(
            "to counter or pass",
            "{by:who} aims {card} at you.",
            instincts.first,
            card_detail="Send it back at {by:who}.",
            from_hand=True,
        ),
        "shield": Prompt(
            "to shield or pass",
            "{by:who}'s {card} is about to reach you.",
            tactics.shield,
            card_detail="{card} won't touch you.",
            from_hand=True,
        ),
        "spoil": Prompt(
            "to stop the win or pass",
            "{by:who} is about to win. Only Anti-Fun can stop it.",
            instincts.first,
            card_detail="{text}",
            from_hand=True,
        ),
        solo.CALL: Prompt(
            "to call Solo!",
            "Someone is down to one card.",
            tactics.call_solo,
            {solo.CALL: Choice("Solo!", tone=Tone.RISKY)},
        ),
    }
)


def prompt_for(view: View, question: Question) -> str:
    match question.kind:
        case "turn" if view.in_field and _field_matters(view.in_field, view):
            return f"Your turn, on {matching(view)}. {CARDS[view.in_field].text}"
        case "turn" if len(question.options) == 1:
            return f"Your turn. You have nothing that matches {matching(view)}."
        case "turn":
            return f"Your turn. Match {matching(view)}."
        case "drawn" if len(question.options) == 1:
            return "You can't play the card that you drew."
        case "stack" if view.stack:
            return f"{who(view.stack.by)} wants you to draw {view.stack.total}."
    return fill(PROMPTS[question.kind].text, question.about)


def _field_matters(name: str, view: View) -> bool:
    """A Field that orders the numbers has nothing to say after any other card."""
    return not CARDS[name].follows or CARDS[view.top.acts_as].number is not None


def matching(view: View) -> str:
    """What can be matched: "Venom (red) or 7"."""
    colour = view.top.colour and f"{view.top.colour} ({COLOURS[view.top.colour].hue})"
    return listed(filter(None, (colour, view.top.symbol)), "or")
