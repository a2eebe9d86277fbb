"""What each verb of an ability does."""

from collections.abc import Awaitable, Callable, Sequence

from games.everything import healing, tokens
from games.everything.aiming import Use, can_be_copied, in_reach, strength
from games.everything.cards import FALLBACK, Character, Effect
from games.everything.damage import Blow, strike
from games.everything.field import Fighter, Mine, Pile
from games.everything.table import Table
from games.everything.vocabulary import NARROWED, Aim, Token, Verb, When

_Action = Callable[[Table, Use, Effect], Awaitable[None]]
_ACTIONS: dict[Verb, _Action] = {}
_ALL_BUT_BOOSTS = [token for token in Token if token is not Token.BOOST]


async def perform(table: Table, use: Use, effects: Sequence[Effect]) -> None:
    """Carry out effects in order. Damage in a row lands together, so boosts can go on any of it."""
    blows: list[Blow] = []
    for effect in effects:
        if effect.verb is Verb.DAMAGE:
            blows += await _aim_blows(table, use, effect)
            continue
        await strike(table, use, blows)
        blows = []
        if _lands(table, use, effect):
            await _ACTIONS[effect.verb](table, use, effect)
        else:
            use.last = ()
    await strike(table, use, blows)


async def targets_of(table: Table, use: Use, effect: Effect) -> list[Fighter]:
    found = in_reach(table.field, use, effect)
    if effect.to is Aim.RANDOM_FOE:
        found = table.state.dice.shuffled(found)[: effect.count]
    elif effect.to in NARROWED and len(found) > effect.count:
        choices, found = found, []
        for _ in range(effect.count):
            about = {"effect": effect, "boosts": use.boosts if effect.count == 1 else 0}
            found.append(await table.pick_fighter(use, "target", choices, **about))
            choices.remove(found[-1])
    use.last = tuple(found)
    return found


def _lands(table: Table, use: Use, effect: Effect) -> bool:
    if effect.needs == 1 or (roll := table.state.dice.roll()) >= effect.needs:
        return True
    table.note("miss", use.actor.name, roll)
    return False


async def _aim_blows(table: Table, use: Use, effect: Effect) -> list[Blow]:
    blows = []
    for target in await targets_of(table, use, effect):
        hit = strength(table.field, use.actor, effect, target)
        if hits := tuple(hit for _ in range(effect.hits) if _lands(table, use, effect)):
            blows.append(Blow(target, hits, effect.magic))
    use.last = tuple(blow.target for blow in blows)
    return blows


def _verb(verb: Verb) -> Callable[[_Action], _Action]:
    return lambda action: _ACTIONS.setdefault(verb, action)


@_verb(Verb.CHARGE)
async def _charge(table: Table, use: Use, effect: Effect) -> None:
    field, actor = table.field, use.actor
    end = await table.pick_space(use, "charge", field.charge_ends(actor), effect=effect)
    use.last = tuple(field.passed(actor, end))
    if end != actor.space:
        field.move(actor, actor.side, end)
        table.note("moved", actor.name, end + 1)
    hits = [(foe, strength(field, actor, effect, foe)) for foe in use.last]
    await strike(table, use, [Blow(foe, (hit,), effect.magic) for foe, hit in hits])


@_verb(Verb.HEAL)
async def _heal(table: Table, use: Use, effect: Effect) -> None:
    patients = await targets_of(table, use, effect)
    if sum(healing.heal(table, patient, effect.amount) for patient in patients):
        for witness in table.field.everyone():
            if witness is not use.actor:
                table.set_off(When.ANOTHER_HEALS, witness)


@_verb(Verb.ADD_DIE)
async def _add_die(table: Table, use: Use, effect: Effect) -> None:
    for target in await targets_of(table, use, effect):
        healing.add_die(table, target, effect.amount)


@_verb(Verb.BOOST)
async def _boost(table: Table, use: Use, effect: Effect) -> None:
    for target in await targets_of(table, use, effect):
        tokens.place(table, target, Pile(Token.BOOST, effect.amount))


@_verb(Verb.INHERIT)
async def _inherit(table: Table, use: Use, effect: Effect) -> None:
    if use.legacy and use.actor.dice:
        tokens.place(table, use.actor, Pile(Token.BOOST, use.legacy))


@_verb(Verb.PLACE)
async def _place(table: Table, use: Use, effect: Effect) -> None:
    assert effect.token
    foes, targets = 1 - use.actor.side, await targets_of(table, use, effect)
    if effect.token is not Token.MINE:
        for target in targets:
            tokens.place(table, target, Pile(effect.token, effect.amount, effect.power, foes))
        return
    spaces = [(target.side, target.space) for target in targets]
    if effect.to is Aim.OPPOSITE and not table.field.opposite(use.actor):
        spaces = spaces or [(foes, use.actor.space)]
    for side, space in spaces:
        tokens.lay_mine(table, Mine(side, space, effect.amount, effect.power))


@_verb(Verb.STEAL)
async def _steal(table: Table, use: Use, effect: Effect) -> None:
    assert effect.token
    for target in await targets_of(table, use, effect):
        for pile in tokens.take(table, target, effect.amount, effect.token):
            table.note("lost", target.name, pile.count, pile.token)
            if use.actor.dice:
                tokens.place(table, use.actor, pile)


@_verb(Verb.REMOVE)
async def _remove(table: Table, use: Use, effect: Effect) -> None:
    kinds = [effect.token] if effect.token else _ALL_BUT_BOOSTS
    for target in await targets_of(table, use, effect):
        for pile in tokens.take(table, target, effect.amount, *kinds):
            table.note("lost", target.name, pile.count, pile.token)
        if Token.MINE in kinds and (taken := tokens.shorten_fuses(table, effect.amount, target)):
            table.note("lost", target.name, taken, Token.MINE)


@_verb(Verb.MOVE)
async def _move(table: Table, use: Use, effect: Effect) -> None:
    for target in await targets_of(table, use, effect):
        space = await _pick_open_space(table, use, target.card, target.side)
        table.field.move(target, target.side, space)
        table.note("moved", target.name, space + 1)


@_verb(Verb.SWAP)
async def _swap(table: Table, use: Use, effect: Effect) -> None:
    if other := await _one_target(table, use, effect):
        table.field.move(use.actor, other.side, other.space)
        table.note("swapped", use.actor.name, what=other.name)


@_verb(Verb.CHANGE_SIDES)
async def _change_sides(table: Table, use: Use, effect: Effect) -> None:
    for target in await targets_of(table, use, effect):
        side = 1 - target.side
        if table.field.has_room(side):
            table.field.move(target, side, await _pick_open_space(table, use, target.card, side))
            table.note("turned", target.name)


@_verb(Verb.DRAW)
async def _draw(table: Table, use: Use, effect: Effect) -> None:
    if drawn := table.state.sides[use.actor.side].energy.draw(effect.amount, table.state.dice):
        table.note("drew", amount=drawn)


@_verb(Verb.COPY)
async def _copy(table: Table, use: Use, effect: Effect) -> None:
    if model := await _one_target(table, use, effect):
        await _imitate(table, use, model.card)


@_verb(Verb.BORROW)
async def _borrow(table: Table, use: Use, effect: Effect) -> None:
    aside = table.state.aside
    if aside:
        aside.insert(0, aside.pop())
    if aside and can_be_copied(aside[0]):
        await _imitate(table, use, aside[0])
    else:
        await perform(table, use, FALLBACK)


@_verb(Verb.SUMMON)
async def _summon(table: Table, use: Use, effect: Effect) -> None:
    state, side = table.state, use.actor.side
    if state.aside and table.field.has_room(side):
        # It stays in sight while a space is chosen, so that a search can't deal it again.
        newcomer = table.field.enter(state.aside.pop(), side, table.field.open_spaces(side)[0])
        spaces = [newcomer.space, *table.field.open_spaces(side)]
        space = await table.pick_space(use, "space", spaces, mover=newcomer.card, row=side)
        table.field.move(newcomer, side, space)
        table.note("joined", newcomer.name, space + 1)


async def _one_target(table: Table, use: Use, effect: Effect) -> Fighter | None:
    found = await targets_of(table, use, effect)
    if not found:
        return None
    return await table.pick_fighter(use, "target", found, effect=effect, boosts=use.boosts)


async def _pick_open_space(table: Table, use: Use, mover: Character, side: int) -> int:
    return await table.pick_space(
        use, "space", table.field.open_spaces(side), mover=mover, row=side
    )


async def _imitate(table: Table, use: Use, model: Character) -> None:
    ability = model.abilities[0]
    table.note("copied", model.short, what=ability.name)
    await perform(table, use, ability.effects)
