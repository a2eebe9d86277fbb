"""The easy and normal computer players."""

from collections.abc import Callable

from games.engine import Dice, Picks, Question
from games.everything.aiming import Use
from games.everything.appraisal import best_pick
from games.everything.field import Fighter
from games.everything.planning import Planner
from games.everything.table import space_in, subject_of
from games.everything.turn import step_in, use_in
from games.everything.view import View
from games.everything.worth import CARD, Judge

_Scorer = Callable[[View, Judge, Question, str], float]

_WEAK = 4
"""The most HP that a character has when it is worth thinking of the sub."""


def easy(view: View, question: Question, dice: Dice) -> Picks:
    """Accepts the proposed set-up, then uses any ability that does some good."""
    options = question.options
    if "ready" in options:
        return ("ready",)
    if question.kind == "turn":
        judge = _judge(view)
        useful = [o for o in options if o.startswith("use ") and _gain(judge, o) > 0]
        if "sub" in options and not view.field.side(question.seat):
            return ("sub",)
        return (dice.pick(useful) if useful else "end",)
    if question.kind == "target":
        judge = _judge(view)
        options = tuple(o for o in options if _target(view, judge, question, o) > 0) or options
    return (dice.pick([option for option in options if option != "back"] or options),)


def normal(view: View, question: Question, dice: Dice) -> Picks:
    """Spends energy where it buys the most, and saves it when nothing is worth the price."""
    kind, options = question.kind, question.options
    if len(options) == 1:
        return options
    if kind == "turn":
        return (_turn(view, question),)
    if kind in ("draft", "favourite"):
        return (f"take {best_pick(view.pile, view.sides[question.seat].team).short}",)
    if kind not in _SCORERS:
        return question.default
    judge, score = _judge(view), _SCORERS[kind]
    return (max(options, key=lambda option: score(view, judge, question, option)),)


def _judge(view: View) -> Judge:
    return Judge(view.field, view.rounds_left)


def _gain(judge: Judge, option: str) -> float:
    fighter, ability = use_in(judge.field, option)
    return judge.ability(Use(fighter, ability.name, fighter.boosts), ability.effects)


def _turn(view: View, question: Question) -> str:
    options, field = question.options, view.field
    planner, fighters = Planner(view, question.seat), field.side(question.seat)
    if options[0].startswith("use "):
        for option, _ in planner.purchases(field):
            if option in options:
                return option
    if "sub" in options:
        weak = (fighter for fighter in fighters if fighter.hp <= _WEAK)
        if not fighters or any(planner.gain_from_sub(fighter) > 0 for fighter in weak):
            return "sub"
    if "squad" in options and view.rounds_left:
        steps = ((fighter, space) for fighter in fighters for space in field.steps(fighter))
        if any(_step_gain(view, fighter, space) > 0 for fighter, space in steps):
            return "squad"
    return "end"


def _step_gain(view: View, fighter: Fighter, space: int) -> float:
    """Planning is slow, so it is kept for steps that look promising."""
    hunch = _judge(view).relocation(fighter, space)
    if hunch <= 0:
        return hunch
    return Planner(view, fighter.side).gain_from_step(fighter, space) - CARD


def _for_me(question: Question, side: int, value: float) -> float:
    """The player makes the Director's choices too, and makes them badly for him."""
    return value if side == question.seat else -value


def _target(view: View, judge: Judge, question: Question, option: str) -> float:
    actor, effect, boosts = (question.about[key] for key in ("actor", "effect", "boosts"))
    target = view.field.named(subject_of(option))
    return _for_me(question, actor.side, judge.on(actor, effect, target, boosts))


def _space(view: View, judge: Judge, question: Question, option: str) -> float:
    row = question.about["row"]
    return _for_me(question, row, judge.standing(question.about["mover"], row, space_in(option)))


def _charge(view: View, judge: Judge, question: Question, option: str) -> float:
    actor, effect = question.about["actor"], question.about["effect"]
    return _for_me(question, actor.side, judge.charge(actor, effect, space_in(option), 0))


def _boosts(view: View, judge: Judge, question: Question, option: str) -> float:
    if option.startswith("one "):
        return -1000
    pairs = zip(question.about["blows"], question.about["ways"][option], strict=True)
    harm = sum(judge.harm(blow.target, blow.boosted(n).felt(view.field)) for blow, n in pairs)
    return _for_me(question, question.about["side"], harm)


def _prey(view: View, judge: Judge, question: Question, option: str) -> float:
    return -view.field.named(subject_of(option)).boosts


def _redirect(view: View, judge: Judge, question: Question, option: str) -> float:
    blow = question.about["blow"]
    if option == "pass":
        return -judge.harm(blow.target, blow.felt(view.field))
    other = view.field.named(subject_of(option))
    harm = judge.harm(other, sum(view.field.felt(other, hit, blow.magic) for hit in blow.hits))
    return _for_me(question, other.side, -harm) - CARD * len(question.about["cost"])


def _sub(view: View, judge: Judge, question: Question, option: str) -> float:
    if option == "back":
        return -1000
    seat, space = question.seat, space_in(option)
    if leaving := view.field.rows[seat][space]:
        return Planner(view, seat).gain_from_sub(leaving)
    return judge.standing(view.sides[seat].reserves[0], seat, space)


def _squad(view: View, judge: Judge, question: Question, option: str) -> float:
    return 0 if option in ("done", "back") else _step_gain(view, *step_in(view.field, option))


_SCORERS: dict[str, _Scorer] = {
    "target": _target,
    "space": _space,
    "charge": _charge,
    "boosts": _boosts,
    "prey": _prey,
    "redirect": _redirect,
    "sub": _sub,
    "squad": _squad,
}
