"""The easy and normal computer players."""

from collections.abc import Callable, Sequence

from games.engine import Dice, Picks, Question
from games.everything.aiming import Use
from games.everything.appraisal import best_pick
from games.everything.field import Fighter
from games.everything.table import space_in, subject_of
from games.everything.turn import step_in, use_in, use_option
from games.everything.view import View
from games.everything.vocabulary import SUITS, Suit
from games.everything.worth import CARD, Judge

_Scorer = Callable[[View, Judge, Question, str], float]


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
    return Judge(view.field, view.rounds_left, view.solo)


def _gain(judge: Judge, option: str) -> float:
    fighter, ability = use_in(judge.field, option)
    return judge.ability(Use(fighter, ability.name, fighter.boosts), ability.effects)


def _turn(view: View, question: Question) -> str:
    judge, options, fighters = _judge(view), question.options, view.field.side(question.seat)
    if option := _best_buy(view, judge, fighters, options):
        return option
    if "sub" in options and (not fighters or any(_sub_gain(judge, f) > 0 for f in fighters)):
        return "sub"
    if "squad" in options and view.rounds_left:
        gains = [judge.relocation(f, space) for f in fighters for space in view.field.steps(f)]
        if max(gains) > CARD * 0.6 * len(view.hand):
            return "squad"
    return "end"


def _best_buy(
    view: View, judge: Judge, fighters: Sequence[Fighter], options: Sequence[str]
) -> str | None:
    """The best ability on offer, unless its cards would buy much more next round."""
    if not options[0].startswith("use "):
        return None
    offers: list[tuple[float, str, tuple[Suit, ...]]] = []
    prices = dict.fromkeys(SUITS, 0.0)
    for fighter in fighters:
        for ability in fighter.ready():
            cost = fighter.cost(ability)
            use = Use(fighter, ability.name, fighter.boosts)
            rate = judge.ability(use, ability.effects) / len(cost)
            if (option := use_option(fighter, ability)) in options:
                offers.append((rate, option, cost))
            for suit in cost:
                prices[suit] = max(prices[suit], rate)
    patience = min(1, view.rounds_left / 2)
    for rate, option, cost in sorted(offers, reverse=True):
        price = sum(prices[suit] * _scarcity(view.hand.count(suit)) for suit in cost) / len(cost)
        if rate > max(0, patience * price):
            return option
    return None


def _scarcity(held: int) -> float:
    return 0.85 if held <= 2 else 0.65 if held <= 4 else 0.3


def _sub_gain(judge: Judge, fighter: Fighter) -> float:
    """A fresh character is worth having, but the one it replaces takes its HP and boosts away."""
    short_handed = max(0, 4 - len(judge.field.side(fighter.side)))
    return judge.left * (0.3 + 0.4 * short_handed) - fighter.hp - fighter.boosts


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
        return _sub_gain(judge, leaving)
    return judge.standing(view.sides[seat].reserves[0], seat, space)


def _squad(view: View, judge: Judge, question: Question, option: str) -> float:
    return 0.01 if option in ("done", "back") else judge.relocation(*step_in(view.field, option))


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
