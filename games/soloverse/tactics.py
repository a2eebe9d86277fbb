"""How the computer weighs the moves of an ordinary turn."""

from games.engine import Dice, Picks, Question
from games.soloverse import plays
from games.soloverse.boxes import POWERS
from games.soloverse.cards import CARDS
from games.soloverse.instincts import weigh
from games.soloverse.script import DONE, NOTHING, PASS
from games.soloverse.stacks import ACCEPT, CHALLENGE
from games.soloverse.turn import DRAW, KEEP
from games.soloverse.view import View, acting

GIVING_UP = {ACCEPT, CHALLENGE, DRAW, KEEP, PASS, DONE, NOTHING}

_DRAWING = -20


def move(view: View, question: Question, dice: Dice) -> Picks:
    options = question.options
    return options if len(options) == 1 else (max(options, key=lambda way: _worth(view, way)),)


def _worth(view: View, option: str) -> float:
    if option in GIVING_UP:
        return _DRAWING
    if option in POWERS:
        return weigh(POWERS[option].worth, view)
    play = plays.parse(option)
    card = acting(view.top, play.card)
    bonus = 0.1 if play.solo else 0
    if CARDS[play.card].colour:
        same_colour = [CARDS[name].colour for name in view.hand].count(card.colour)
        return bonus + 10 + same_colour + (3 if card.effect else 0)
    if play.plain:
        # A card that can't be the last has to go some time, and is best gone near the end.
        return bonus + (0 if not card.not_last else 25 if len(view.hand) <= 3 else -15)
    if card.not_last and len(view.hand) <= 3:
        return bonus + max(15, weigh(card.worth, view))
    return bonus + (4 if card.colour and card.effect else weigh(card.worth, view))


def answer_stack(view: View, question: Question, dice: Dice) -> Picks:
    def keenness(option: str) -> float:
        if option in POWERS:
            return weigh(POWERS[option].worth, view)
        return 10 - CARDS[plays.parse(option).card].counter

    answers = [o for o in question.options if o not in GIVING_UP and keenness(o) > _DRAWING]
    if answers:
        return (max(answers, key=keenness),)
    assert view.stack is not None
    # The more cards they hold, the likelier that one of them fitted.
    suspicious = dice.chance(min(60, 12 * view.counts[view.stack.by]))
    return (CHALLENGE if CHALLENGE in question.options and suspicious else ACCEPT,)


def shield(view: View, question: Question, dice: Dice) -> Picks:
    powers = [option for option in question.options if option in POWERS]
    if powers:
        return (powers[0],)
    dread = CARDS[question.about["card"]].dread
    return question.options[:1] if len(view.hand) == 1 or (dread and dread(view)) else (PASS,)


def call_solo(view: View, question: Question, dice: Dice) -> Picks:
    return question.options if not question.delay or dice.chance(70) else ()
