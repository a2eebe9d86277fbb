"""Who is ahead, for a search that stops early.

The weights are a logistic fit to the results of games between `normal` players.
"""

from math import exp, sqrt

from games.engine import Seat
from games.hotbox.odds import SUCCESS
from games.hotbox.state import LANES, State

_HITS_TO_FALL = {score: 1 / (1 - chance) for score, chance in SUCCESS.items()}


def chance_to_win(state: State, seat: Seat) -> float:
    if not all(state.teams):
        return float(bool(state.teams[seat]))
    lead = _strength(state, seat) - _strength(state, 1 - seat)
    return 1 / (1 + exp(-lead / sqrt(sum(map(len, state.teams)))))


def _strength(state: State, seat: Seat) -> float:
    team, row = state.teams[seat], state.rows[seat]
    own, theirs = ({card.name for card in each} for each in (team, state.teams[1 - seat]))
    aims = sorted(SUCCESS[card.attack] for card in team)
    strength = 1.8 * sum(aims) + 0.9 * sum(aims[-len(LANES) :]) - len(team)
    for card in team:
        # A card that can be captured is worth less the longer it stands in harm's way.
        strength += _HITS_TO_FALL[card.defence] * (0.35 if card.partner in theirs else 0.7)
        strength += 0.25 * (card.partner in own)
    pins = len(LANES) - row.pins.count(None)
    return strength + 1.2 * len(state.specials[seat]) + 0.6 * len(row.lasting) - 0.75 * pins
