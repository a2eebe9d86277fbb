"""The easy and normal computer players."""

from games.engine import Dice, Picks, Question
from games.skirmish import actions, reach
from games.skirmish.actions import Action, Do
from games.skirmish.appraisal import effects_worth
from games.skirmish.hexes import distance
from games.skirmish.pack import PUNCH
from games.skirmish.state import View
from games.skirmish.tactics import Tactics


def easy(view: View, question: Question, dice: Dice) -> Picks:
    """Any card that can be played; failing that a punch, or else any step towards an enemy."""
    if question.kind in ("hero", "place", "summon"):
        return (dice.pick(question.options),)
    if question.kind in ("stance", "face"):
        return question.default
    board, offered = view.board, {option: actions.parse(option) for option in question.options}
    useful = [option for option, action in offered.items() if action.card]
    useful = [option for option in useful if offered[option].card != PUNCH.name] or useful
    if not useful and question.kind != "counter":
        rivals = board.rivals(question.seat)

        def gap(spot: int) -> int:
            return min((distance(spot, rival.at) for rival in rivals), default=0)

        now = gap(board.hero(question.seat).at)
        useful = [
            o for o, action in offered.items() if action.do is Do.GO and gap(action.spot) < now
        ]
    return (dice.pick(useful),) if useful else question.default


def normal(view: View, question: Question, dice: Dice) -> Picks:
    """Weighs each option by what it gains now and by where it leaves the hero."""
    match question.kind:
        case "hero":
            return (dice.pick(question.options),)
        case "place" | "stance" | "face":
            return question.default
        case "counter":
            return (
                max(question.options, key=lambda o: _counter(view, question, actions.parse(o))),
            )
    tactics = Tactics(view, question.seat)
    if question.kind == "turn":
        return (tactics.best(question.options),)
    judge = tactics.landing if question.kind == "leap" else tactics.summoning
    return (max(question.options, key=lambda option: judge(actions.parse(option).spot)),)


def _counter(view: View, question: Question, action: Action) -> float:
    """A counter is kept for a blow that it can do most of its work against, or a last one."""
    if action.do is Do.PASS:
        return 0
    board, damage = view.board, question.about["damage"]
    hero, card = board.hero(question.seat), board.heroes[question.seat].card[action.card]
    left = reach.after_counter(card, damage)
    usual = 4 - reach.after_counter(card, 4)
    wasted = max(0, usual - (damage - left)) * min(1, hero.life / 8)
    saves_life = left < hero.life <= damage
    return float(damage - left + effects_worth(board, hero, card) - 3 * wasted + 20 * saves_life)
