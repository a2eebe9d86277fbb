"""Where a game is heading, for a search that stops early."""

from games.everything.appraisal import rating
from games.everything.state import DIRECTOR, Phase, State
from games.everything.vocabulary import ROUNDS, Token
from games.everything.worth import CARD, Judge

_DIRECTORS_ROUND = 5.5
"""About how much he gains in a round."""


def expected_margin(state: State) -> float:
    """The first side's HP less the second's, at the end."""
    if state.phase is not Phase.BATTLE:
        gains = [sum(rating(card) - 13 for card in side.team) for side in state.sides]
        return gains[0] - gains[1]
    judge = Judge(state.field, ROUNDS - state.round)
    return _prospects(state, judge, 0) - _prospects(state, judge, 1)


def _prospects(state: State, judge: Judge, side: int) -> float:
    fighters, left = state.field.side(side), judge.left
    value = float(state.total(side))
    for fighter in fighters:
        value += 0.6 * fighter.boosts * judge.boost(fighter) * bool(left)
        value += (
            0.5 * judge.standing(fighter.card, side, fighter.space, fighter.boosts) * bool(left)
        )
        value += 0.06 * left * (rating(fighter.card) - fighter.card.hp + 3)
        value += sum(judge.pile(fighter, p) for p in fighter.piles if p.token is not Token.BOOST)
    to_play = side in state.to_play
    if state.is_director(side):
        cast = min(5, len(fighters) + len(state.sides[DIRECTOR].reserves))
        return value + _DIRECTORS_ROUND * (left + to_play) * (cast + 1) / 6
    cards = 3 * left + len(state.sides[side].energy.hand) * (0.8 if left or to_play else 0)
    return value + CARD * cards * min(1, (len(fighters) + 1) / 4)
