"""Where a game is heading, for a search that stops early.

The weights are a least-squares fit to the final margins of duels between `normal` players.
"""

from collections.abc import Sequence
from math import exp, sqrt

from games.engine import Seat
from games.everything.cards import Character
from games.everything.planning import Planner
from games.everything.state import Phase, State
from games.everything.view import view_of
from games.everything.vocabulary import MOST_IN_PLAY, ROUNDS, TEAM_SIZE, Trait
from games.everything.worth import Judge

_DIRECTORS_ROUND = 3
"""About how much more he gains in a round than his characters' presence accounts for."""


def chance_to_win(state: State, seat: Seat) -> float:
    margin = _prospects(state, seat) - _prospects(state, 1 - seat)
    doubt = 3 * sqrt(ROUNDS + 0.5 - state.round)
    return 1 / (1 + exp(max(-30, min(30, -margin / doubt))))


def _prospects(state: State, side: int) -> float:
    """The HP that a side should end with, give or take what both sides can expect alike."""
    if state.phase is not Phase.BATTLE:
        team = state.sides[side].team
        return 25 * _harmony(team) * len(team) / TEAM_SIZE
    fighters, left = state.field.side(side), ROUNDS - state.round
    judge, turns = Judge(state.field, left), left + (side in state.to_play)
    value = float(state.total(side))
    for fighter in fighters:
        # Early on it matters more that a character is there than how much HP it has.
        value += left * (0.5 - 0.06 * fighter.hp + 0.07 * fighter.boosts)
        value += 0.9 * left * fighter.has(Trait.EXTRA_ENERGY)
        value += 0.8 * sum(judge.pile(fighter, pile) for pile in fighter.piles)
    value -= 0.4 * sum(m.power for m in state.field.mines if m.side == side and m.count <= left)
    if state.is_director(side):
        cast = min(MOST_IN_PLAY, len(fighters) + len(state.sides[side].reserves))
        boosts = sum(fighter.boosts * judge.boost(fighter) for fighter in fighters)
        return value + _DIRECTORS_ROUND * turns * cast / MOST_IN_PLAY + 0.6 * boosts * bool(turns)
    if turns:
        value += 0.5 * Planner(view_of(state, side), side).value(state.field)
        value += 0.2 * len(state.sides[side].energy.hand) + 0.6 * (side in state.to_play)
    return value + 2 * left * _harmony([fighter.card for fighter in fighters]) * len(fighters) / 5


def _harmony(team: Sequence[Character]) -> float:
    """The chance that two cards of the team's main costs are of one suit."""
    suits = [suit for card in team for suit in card.abilities[0].cost]
    return sum(map(suits.count, suits)) / (len(suits) ** 2 or 1)
