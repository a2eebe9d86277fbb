"""The opening, and a round: line up, attack, line up again."""

from games.engine import Ask, Log, Timing, choose
from games.hotbox import combat, lineups, moves, specials
from games.hotbox.state import LANES, LAST_ROUND, MOST_CHANGES, Lineup, Row, Stage, State, Team
from games.hotbox.table import Table

_ENDINGS = {
    Stage.PLACE: (moves.DONE,),
    Stage.ATTACK: (moves.ROLL, moves.ROLL_AND_DEFEND, moves.ROLL_AND_REGROUP),
    Stage.REGROUP: (moves.DONE,),
}


async def open_game(state: State, log: Log) -> None:
    """Roll initiative, and have its loser place. The winner places as their first round begins."""
    totals = [0, 0]
    while totals[0] == totals[1]:
        state.initiative = tuple((state.dice.roll(), state.dice.roll()) for _ in totals)
        totals = [sum(dice) for dice in state.initiative]
    winner = totals.index(max(totals))
    log.announce("initiative", seat=winner, high=max(totals), low=min(totals))
    state.current = 1 - winner
    await _arrange(Table(state, log))
    log.announce("placed", seat=state.current)
    _begin_round(state)


async def play_round(state: State, log: Log) -> None:
    table, seat = Table(state, log), state.current
    plan = await _arrange(table)
    await combat.attack(table)
    state.stage = Stage.REGROUP
    specials.set_off_bombs(table)
    await specials.offer(table)
    table.end_if_beaten()

    before = state.rows[seat].cards
    if plan == moves.ROLL_AND_DEFEND:
        table.line_up(lineups.suggested(*_position(state), state.stage))
    elif plan == moves.ROLL_AND_REGROUP or (None in before and state.hand(seat)):
        await _arrange(table)
    if fresh := sum(card not in before for card in state.rows[seat].cards if card):
        log.announce("regrouped", seat=seat, cards=fresh)
    specials.expire(table)
    if state.round == LAST_ROUND:
        log.announce("time", rounds=LAST_ROUND)
        raise table.ending()
    _begin_round(state)


def proposal(state: State) -> Lineup:
    """The line-up that the current player starts from."""
    seat = state.current
    return lineups.proposed(state.teams[seat], state.rows[seat], state.rows[1 - seat], state.stage)


def _begin_round(state: State) -> None:
    state.round, state.current, state.stage = state.round + 1, 1 - state.current, Stage.ATTACK


async def _arrange(table: Table) -> str:
    """Let the player change their line-up and use specials. Returns the move that ends it."""
    state, stage = table.state, table.state.stage
    timing = Timing.SETUP if state.round <= 1 and stage is not Stage.REGROUP else Timing.TURN
    state.draft, state.changes = proposal(state), 0
    while True:
        move = await choose(Ask(table.attacker, stage.value, lambda: _options(state), timing))
        if move in _ENDINGS[stage]:
            table.line_up(state.draft)
            state.draft = None
            return move
        action, lane, name = moves.parse(move)
        if action == moves.USE:
            await specials.play(table, name)
            table.end_if_beaten()
            state.draft = lineups.reinforced(*_position(state), stage)
            continue
        state.changes += 1
        if action == moves.SUGGEST:
            state.draft = lineups.suggested(*_position(state), stage)
        else:
            card = next(card for card in state.teams[table.attacker] if card.name == name)
            state.draft = lineups.placed(state.draft, card, lane)


def _options(state: State) -> list[str]:
    options = list(_ENDINGS[state.stage])
    if state.changes == MOST_CHANGES:
        return options + specials.playable(state)
    team, row, foe = _position(state)
    if lineups.suggested(team, row, foe, state.stage) != row.cards:
        options.append(moves.SUGGEST)
    options += specials.playable(state)
    free = lineups.ranked(lineups.movable(team, row), state.stage)
    for lane in LANES:
        if not row.pins[lane]:
            there = row.cards[lane]
            options += [moves.put(card.name, lane) for card in free if card != there]
    return options


def _position(state: State) -> tuple[Team, Row, Row]:
    """The current player's team, their row as they are arranging it, and the row opposite."""
    row, foe = state.rows[state.current], state.rows[1 - state.current]
    return state.teams[state.current], row.lined_up(state.draft or row.cards), foe
