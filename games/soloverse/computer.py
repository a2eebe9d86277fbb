"""The computer's `easy` and `normal` play. Each pack supplies the judgement for its own cards."""

from games.engine import Dice, Picks, Question, Timing
from games.soloverse import solo
from games.soloverse.script import PROMPTS
from games.soloverse.stacks import CHALLENGE
from games.soloverse.tactics import GIVING_UP
from games.soloverse.view import View


def easy(view: View, question: Question, dice: Dice) -> Picks:
    """A beginner: plays any card that it can, and sometimes forgets to call."""
    if question.kind == solo.CALL:
        return question.options if dice.chance(40) else ()
    if question.timing in (Timing.CALL, Timing.RACE) or PROMPTS[question.kind].obvious:
        return normal(view, question, dice)
    if question.most > 1:
        return tuple(dice.shuffled(question.options)[: question.least])
    useful = [option for option in question.options if option not in GIVING_UP]
    if not useful and CHALLENGE in question.options and dice.chance(25):
        return (CHALLENGE,)
    return (dice.pick(useful),) if useful else question.default


def normal(view: View, question: Question, dice: Dice) -> Picks:
    """Sheds as many cards as it can, and keeps counters and wild cards for the finish."""
    return PROMPTS[question.kind].instinct(view, question, dice)
