"""Who is ahead, treating the game as a race to land enough hits."""

from math import sqrt, tanh

from games.engine import Seat
from games.hotbox.odds import SUCCESS
from games.hotbox.state import LANES, Stage, State, Team

_HITS_TO_FALL = {score: 1 / (1 - chance) for score, chance in SUCCESS.items()}
_SPECIAL = 1.5
"""What a special is worth, in hits, whether it is in hand or in play."""
_STEEPNESS = 0.4


def chance_to_win(state: State, seat: Seat) -> float:
    if not all(state.teams):
        return float(bool(state.teams[seat]))
    other = 1 - seat
    lanes = min(len(LANES), *map(len, state.teams))
    aim = {each: _aim(state.teams[each]) for each in (seat, other)}
    # How many attack rolls each side can expect to outlast.
    lasts = {each: _stamina(state, each) / aim[1 - each] for each in (seat, other)}
    next_to_roll = state.current if state.stage is Stage.ATTACK else 1 - state.current
    lead = lasts[seat] - lasts[other] + (lanes if next_to_roll == seat else -lanes) / 2
    return (1 + tanh(_STEEPNESS * lead / sqrt(lasts[seat] + lasts[other]))) / 2


def _stamina(state: State, seat: Seat) -> float:
    pins = len(LANES) - state.rows[1 - seat].pins.count(None)
    specials = len(state.specials[seat]) + len(state.rows[seat].lasting) + pins
    return sum(_HITS_TO_FALL[card.defence] for card in state.teams[seat]) + _SPECIAL * specials


def _aim(team: Team) -> float:
    """How often the team's best attackers hit."""
    best = sorted(card.attack for card in team)[-len(LANES) :]
    return sum(SUCCESS[score] for score in best) / len(best)
