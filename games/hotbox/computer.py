"""The computer players."""

from itertools import product

from games.engine import Dice, Picks, Question
from games.hotbox import lineups, moves, odds
from games.hotbox.cards import Character, Special, Verb
from games.hotbox.state import LANES, MOST_CHANGES, Lineup, Stage
from games.hotbox.view import View

_WHOLE_ROUND = (Verb.RALLY, Verb.REROLL, Verb.WEAKEN)


def easy(view: View, question: Question, dice: Dice) -> Picks:
    """Presses any of the main buttons. It may take a suggestion, but doesn't plan lane by lane."""
    if question.kind == moves.TARGET:
        return (dice.pick(question.options),)
    return (dice.pick([move for move in question.options if moves.parse(move)[0] != moves.PUT]),)


def normal(view: View, question: Question, dice: Dice) -> Picks:
    """Attacks with its best hitters, hides them behind its best defenders, and times specials."""
    options = question.options
    if question.kind == moves.TARGET:
        return (_target(view, question.about["with"], options),)
    # Changes that are already made, by a search or by the player whose seat this is, stand.
    if view.changes_left == MOST_CHANGES and moves.SUGGEST in options:
        return (moves.SUGGEST,)
    for special in view.specials:
        if moves.use(special.name) in options and _is_timely(question, special):
            return (moves.use(special.name),)
    return (moves.ROLL_AND_DEFEND if question.kind == Stage.ATTACK else options[0],)


def careful(view: View, question: Question, dice: Dice) -> Picks:
    """Like `normal`, but keeps out of harm's way the cards that would cost most to lose."""
    picks = normal(view, question, dice)
    if picks == (moves.ROLL_AND_DEFEND,):
        return (moves.ROLL_AND_REGROUP,)
    if picks != (moves.DONE,):
        return picks
    accounted_for = {card.name for card in (*view.team, *view.discards)}
    # A capture costs double: one card fewer here, and one more there.
    costs = {
        card: _worth(view, card) * (2 if card.partner and card.partner not in accounted_for else 1)
        for card in view.team
    }

    def risk(cards: Lineup) -> float:
        wall = view.row.lined_up(cards)
        exposed = [(lane, card) for lane, card in enumerate(cards) if card]
        return sum(odds.fall_chance(lane, wall, view.foe) * costs[card] for lane, card in exposed)

    walls = {moves.DONE: view.row.cards}
    for card, lane in product(view.hand, LANES):
        if (move := moves.put(card.name, lane)) in question.options:
            walls[move] = lineups.placed(view.row.cards, card, lane)
    return (min(walls, key=lambda move: round(risk(walls[move]), 6)),)


def _is_timely(question: Question, special: Special) -> bool:
    """Those that help every lane wait for a whole round. The rest gain nothing by waiting."""
    return question.kind == Stage.ATTACK or special.verb not in _WHOLE_ROUND


def _target(view: View, special: Special, names: tuple[str, ...]) -> str:
    if special.verb is Verb.REVIVE:
        return max(view.discards, key=lambda card: _worth(view, card)).name
    gains = {
        card.name: _gain(view, special, card, lane)
        for lane in LANES
        if (card := view.foe.cards[lane])
    }
    return max(names, key=gains.__getitem__)


def _gain(view: View, special: Special, card: Character, lane: int) -> float:
    if special.verb in (Verb.STUN, Verb.HAMPER):
        return odds.hit_chance(lane, view.foe)
    return odds.fall_chance(lane, view.foe, view.row, special.amount) * _worth(view, card)


def _worth(view: View, card: Character) -> float:
    """In hits: those that it can expect to take, and those that it adds to an attack."""
    paired = any(mate.name == card.partner for mate in view.team)
    return 1 / (1 - odds.SUCCESS[card.defence]) + 2 * odds.SUCCESS[card.attack] + paired
