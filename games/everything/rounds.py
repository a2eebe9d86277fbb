"""The ten rounds: upkeep, who plays first, and energy."""

from games.engine import Seat
from games.everything import director, draft, energy, tokens
from games.everything.actions import settle
from games.everything.ending import end_game
from games.everything.field import Pile
from games.everything.state import DIRECTOR
from games.everything.table import Table
from games.everything.turn import take_turn
from games.everything.vocabulary import ROUNDS, Limit, Token, Trait, When


async def play_on(table: Table) -> None:
    """Play the next side's turn, beginning a round first if one is due."""
    state = table.state
    if not state.to_play:
        await _begin_round(table)
    side = state.to_play[0]
    for fighter in table.field.everyone():
        if fighter.spent:
            for_good = [a.name for a in fighter.card.abilities if a.once is Limit.GAME]
            fighter.spent = tuple(name for name in fighter.spent if name in for_good)
    if state.is_director(side):
        await director.play_card(table)
    else:
        if state.solo:
            _draw_energy(table, side)
        await take_turn(table, side)
    if state.round == ROUNDS and len(state.to_play) == 1:
        end_game(table)
    state.to_play.pop(0)


async def _begin_round(table: Table) -> None:
    state = table.state
    state.round += 1
    if state.aside:
        draft.box_the_rest(state)
    await _upkeep(table)
    if state.solo:
        first = 0 if _quickest(table) == [0] else DIRECTOR
        if first == 0:
            table.log.announce("head_start", round=state.round, seat=first)
    else:
        for seat in state.seats:
            for fighter in table.field.at(seat, state.sides[seat].boost_spaces.pop()):
                tokens.place(table, fighter, Pile(Token.BOOST, 1))
            _draw_energy(table, seat)
        first = _first_in_duel(table)
    state.to_play = [first, 1 - first]


async def _upkeep(table: Table) -> None:
    for fighter in table.field.everyone():
        table.set_off(When.UPKEEP, fighter)
    contested = len({trigger.owner.side for trigger in table.triggers}) > 1
    timers = {fighter.side for fighter in table.field.everyone() if fighter.piles}
    first = _roll_off(table)[0] if contested or len(timers) > 1 else 0
    await settle(table, first)
    tokens.tick(table, first)
    await settle(table, first)


def _draw_energy(table: Table, seat: Seat) -> None:
    extra = sum(fighter.has(Trait.EXTRA_ENERGY) for fighter in table.field.side(seat))
    table.state.sides[seat].energy.draw(energy.DRAW + extra, table.state.dice)


def _quickest(table: Table) -> list[int]:
    """The sides with a character who wins the roll to go first."""
    return [s for s in (0, 1) if any(f.has(Trait.GOES_FIRST) for f in table.field.side(s))]


def _first_in_duel(table: Table) -> Seat:
    quickest = _quickest(table)
    if len(quickest) == 1:
        table.report("head_start", always=True, round=table.state.round, seat=quickest[0])
        return quickest[0]
    first, rolls = _roll_off(table)
    high, low = max(rolls), min(rolls)
    table.report("rolled", always=True, round=table.state.round, seat=first, high=high, low=low)
    return first


def _roll_off(table: Table) -> tuple[int, tuple[int, int]]:
    """The winning side and both rolls. Ties are rolled again."""
    while True:
        rolls = (table.state.dice.roll(), table.state.dice.roll())
        if rolls[0] != rolls[1]:
            return rolls.index(max(rolls)), rolls
