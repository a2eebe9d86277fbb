"""An action from start to finish: the ability, then all that it sets off, in the FAQ's order."""

from collections.abc import Sequence

from games.everything.aiming import Use
from games.everything.cards import Ability, Effect
from games.everything.effects import perform
from games.everything.ending import end_if_wiped_out
from games.everything.table import Table, Trigger
from games.everything.vocabulary import Verb

_IN_ANY_ORDER = (Verb.BOOST, Verb.INHERIT, Verb.HEAL, Verb.DRAW)


async def activate(table: Table, use: Use, ability: Ability, effects: Sequence[Effect]) -> None:
    """Use an ability whose cost, if its side has energy, is waiting in `paying`."""
    actor, side = use.actor, use.actor.side
    energy = table.state.sides[side].energy
    actor.acted = True
    if ability.once and ability.name not in actor.spent:
        actor.spent += (ability.name,)
    await perform(table, use, effects)
    if use.resisted and energy.paying:
        table.note("resisted", what=energy.paying.pop(0))
        energy.lost += 1
    energy.discards += energy.paying
    energy.paying.clear()
    table.report("ability", always=True, by=actor.name, ability=use.name)
    await settle(table, side)


async def settle(table: Table, active: int) -> None:
    """The active side's abilities, then the other side's, then tokens, until nothing is waiting."""
    while table.triggers or table.token_effects:
        if not table.triggers:
            await table.token_effects.pop(0)()
            continue
        waiting = [each for each in table.triggers if each.owner.side == active] or table.triggers
        trigger = await _next_trigger(table, waiting)
        table.triggers.remove(trigger)
        owner, ability = trigger.owner, trigger.ability
        use = Use(owner, ability.name, owner.boosts, trigger.attacker, trigger.legacy)
        special = ability.director if table.state.is_director(owner.side) else ()
        await perform(table, use, special or ability.effects)
        table.report("ability", by=owner.name, ability=ability.name)
    table.answered.clear()
    end_if_wiped_out(table)


async def _next_trigger(table: Table, waiting: Sequence[Trigger]) -> Trigger:
    if all(effect.verb in _IN_ANY_ORDER for each in waiting for effect in each.ability.effects):
        return waiting[0]
    options: dict[str, Trigger] = {}
    for each in waiting:
        options.setdefault(f"next {each.owner.name}: {each.ability.name}", each)
    abilities = {option: each.ability for option, each in options.items()}
    side = waiting[0].owner.side
    return options[await table.decide(side, "order", list(options), abilities=abilities)]
