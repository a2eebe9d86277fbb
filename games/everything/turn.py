"""A player's turn: abilities, the sub and squad movement, in any order."""

from games.engine import Ask, Seat, choose
from games.everything.actions import activate
from games.everything.aiming import Use
from games.everything.cards import Ability
from games.everything.energy import affords
from games.everything.field import Field, Fighter
from games.everything.state import State
from games.everything.table import Table, space_in, subject_of
from games.everything.vocabulary import ROUNDS

MOST_ACTIONS = 40
"""Far more than a full hand can pay for. It stops a pack's card that pays for itself."""


def use_option(fighter: Fighter, ability: Ability) -> str:
    return f"use {fighter.name} {1 if ability is fighter.card.abilities[0] else 2}"


def use_in(field: Field, option: str) -> tuple[Fighter, Ability]:
    name, _, number = subject_of(option).rpartition(" ")
    fighter = field.named(name)
    return fighter, fighter.card.abilities[int(number) - 1]


def step_in(field: Field, option: str) -> tuple[Fighter, int]:
    """Who a step of squad movement moves, and to which space."""
    fighter = field.named(subject_of(option))
    return fighter, fighter.space + (-1 if option.startswith("left") else 1)


async def take_turn(table: Table, seat: Seat) -> None:
    for action in range(MOST_ACTIONS):
        pick = await choose(Ask(seat, "turn", lambda: _options(table.state, seat), default="end"))
        # The picture marks what the other side did until this one answers it.
        if not action or (pick == "end" and table.state.solo):
            table.field.clear_marks()
        if pick == "end":
            if not action:
                table.log.announce("passed", seat=seat)
            return
        if pick == "sub":
            await _sub(table, seat)
        elif pick == "squad":
            await _move_squad(table, seat)
        else:
            fighter, ability = use_in(table.field, pick)
            energy = table.state.sides[seat].energy
            energy.pay(fighter.cost(ability), energy.paying)
            use = Use(fighter, ability.name, fighter.boosts)
            await activate(table, use, ability, ability.effects)


def _options(state: State, seat: Seat) -> list[str]:
    side, fighters = state.sides[seat], state.field.side(seat)
    options = [
        use_option(fighter, ability)
        for fighter in fighters
        for ability in fighter.ready()
        if affords(side.energy.hand, fighter.cost(ability))
    ]
    options.append("end")
    if side.energy.hand and any(state.field.steps(fighter) for fighter in fighters):
        options.append("squad")
    if side.reserves and side.reserves[0].can_sub and state.round < ROUNDS:
        options.append("sub")
    return options


async def _sub(table: Table, seat: Seat) -> None:
    field = table.field
    spaces = [fighter.space for fighter in field.side(seat)] or field.open_spaces(seat)
    options = [*(f"space {space + 1}" for space in spaces), "back"]
    pick = await choose(Ask(seat, "sub", options, default="back"))
    if pick == "back":
        return
    space = space_in(pick)
    if leaving := field.rows[seat][space]:
        table.state.out.append(leaving.name)
    sub = field.enter(table.state.sides[seat].reserves.pop(), seat, space)
    sub.acted = True
    if leaving:
        table.log.announce("subbed", seat=seat, sub=sub.name, leaving=leaving.name)
    else:
        table.log.announce("sub_entered", seat=seat, sub=sub.name, space=space + 1)


async def _move_squad(table: Table, seat: Seat) -> None:
    """The hand is discarded with the first step, so until then the player can go back."""
    field, moved = table.field, list[str]()
    while steps := [
        f"{'left' if space < fighter.space else 'right'} {fighter.name}"
        for fighter in field.side(seat)
        if fighter.name not in moved
        for space in field.steps(fighter)
    ]:
        stop = "done" if moved else "back"
        pick = await choose(Ask(seat, "squad", [*steps, stop], default=stop))
        if pick == stop:
            break
        fighter, space = step_in(field, pick)
        table.state.sides[seat].energy.discard_hand()
        field.move(fighter, seat, space)
        fighter.acted = True
        moved.append(fighter.name)
        table.note("moved", fighter.name, space + 1)
    table.report("squad", seat=seat)
