"""The computer's `easy` and `normal` play."""

from collections import Counter

from games.engine import Dice, Picks, Question, Timing
from games.soloverse import plays
from games.soloverse.cards import CARDS, Card
from games.soloverse.counters import PASS
from games.soloverse.stacks import ACCEPT, CHALLENGE
from games.soloverse.turn import DRAW, KEEP
from games.soloverse.view import View

_GIVING_UP = {ACCEPT, CHALLENGE, DRAW, KEEP, PASS}

_WORTH_SALVAGING = ("Elegant Generosity", "Nou", "Steal Turn", "Anti-Fun", "Chaos Draw +4")


def easy(view: View, question: Question, dice: Dice) -> Picks:
    """A beginner: plays any card that it can, and sometimes forgets to call."""
    if question.timing is Timing.CALL:
        return question.options if dice.chance(40) else ()
    if question.timing is Timing.RACE:
        return ("slap",)
    if question.kind in ("colour", "purge"):
        return question.default
    if question.most > 1:
        return tuple(dice.shuffled(question.options)[: question.least])
    useful = [option for option in question.options if option not in _GIVING_UP]
    if not useful and CHALLENGE in question.options and dice.chance(25):
        return (CHALLENGE,)
    return (dice.pick(useful),) if useful else question.default


def normal(view: View, question: Question, dice: Dice) -> Picks:
    """Sheds as many cards as it can, and keeps counters and wild cards for the finish."""
    options = question.options
    match question.kind:
        case "solo":
            return options if not question.delay or dice.chance(70) else ()
        case "slap":
            return ("slap",)
        case "turn" | "drawn":
            return (max(options, key=lambda option: _worth(view, option)),)
        case "stack":
            return (_answer_stack(view, options, dice),)
        case "target":
            return (min(options, key=lambda option: view.counts[int(option.split()[1])]),)
        case "discard":
            return _least_useful(view, question)
        case "salvage":
            return (next((name for name in _WORTH_SALVAGING if name in options), options[0]),)
        case "shield":
            return options[:1] if _worth_shielding(view, question) else (PASS,)
        case _:
            return options[:1]


def _worth(view: View, option: str) -> float:
    if option in _GIVING_UP:
        return -20
    play = plays.parse(option)
    card = CARDS[view.top.acts_as if play.card == plays.CLONE else play.card]
    bonus = 0.1 if play.solo else 0
    if CARDS[play.card].colour:
        same_colour = sum(CARDS[name].colour == card.colour for name in view.hand)
        return bonus + 10 + same_colour + (3 if card.effect else 0)
    if play.plain or card.effect is None:
        return bonus + (-8 if card.counter or card.name == "Anti-Fun" else 0)
    return bonus + _effect_worth(view, card)


def _effect_worth(view: View, card: Card) -> float:
    """On the scale of `_worth`, where a coloured card that fits is 11 or more."""
    held = len(view.hand) - 1
    rivals = [count for seat, count in enumerate(view.counts) if seat != view.seat]
    typical = sum(rivals) / len(rivals)
    colours = Counter(CARDS[name].colour for name in view.hand)
    wild = colours.pop(None, 0) - 1
    if card.draw:
        bluffing = card.colour is None and any(view.top.fits(CARDS[name]) for name in view.hand)
        return 1 if bluffing else 6
    match card.name:
        case "Elegant Generosity":
            return 30 if held >= 4 else 5 + held
        case "Discard Colour":
            shed = max(colours.values(), default=0)
            return 40 if shed == held else 8 * (shed - typical / len(view.colours))
        case "Discard Chaos Cards":
            return 40 if wild == held else 4 * (typical / 4 - wild) - 1
        case "Pure Chaos Shuffle Hands":
            return 5 * (held - typical) - 1
        case "Scavenger":
            return 9 if held > 1 else -9
        case _:
            return 18 if min(rivals) <= 2 else 4


def _answer_stack(view: View, options: tuple[str, ...], dice: Dice) -> str:
    cards = [option for option in options if option not in _GIVING_UP]
    if cards:
        return min(cards, key=lambda option: CARDS[plays.parse(option).card].counter)
    assert view.stack is not None
    # The more cards they hold, the likelier that one of them fitted.
    suspicious = dice.chance(min(60, 12 * view.counts[view.stack.by]))
    return CHALLENGE if CHALLENGE in options and suspicious else ACCEPT


def _least_useful(view: View, question: Question) -> Picks:
    colours = Counter(CARDS[name].colour for name in view.hand)

    def usefulness(name: str) -> tuple[bool, bool, int]:
        card = CARDS[name]
        return card.colour is None, card.effect is not None, colours[card.colour]

    return tuple(sorted(question.options, key=usefulness)[: question.least])


def _worth_shielding(view: View, question: Question) -> bool:
    held = len(view.hand)
    if question.about["card"] == "Pure Chaos Shuffle Hands":
        return held <= sum(view.counts) / len(view.counts)
    return held == 1
