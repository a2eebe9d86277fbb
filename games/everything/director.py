"""The Director's deck and his turn."""

from collections.abc import Sequence

from games.engine import Dice, Refused
from games.everything import healing, hitpoints, tokens
from games.everything.actions import activate
from games.everything.aiming import Use, in_reach
from games.everything.cards import FALLBACK, Ability, DirectorCard, Effect, Order
from games.everything.field import Fighter, Pile
from games.everything.options import EverythingOptions
from games.everything.state import DIRECTOR
from games.everything.table import Table
from games.everything.vocabulary import ROUNDS, Aim, Icon, Token, Verb

PER_SET = ROUNDS // 2
_HUNT = "Move, boost, attack"


def eligible(cards: Sequence[DirectorCard], options: EverythingOptions) -> list[DirectorCard]:
    return [card for card in cards if not card.uber or (options.ubers and options.mode == "solo")]


def build_script(
    cards: Sequence[DirectorCard], options: EverythingOptions, dice: Dice
) -> tuple[tuple[Icon, ...], list[DirectorCard]]:
    """The sets that his deck is made from, if it is, and the shuffled deck."""
    cards = dice.shuffled(eligible(cards, options))
    if options.script == "random":
        if len(cards) < ROUNDS:
            raise Refused(f"The Director needs {ROUNDS} cards, and these packs have {len(cards)}.")
        return (), cards[:ROUNDS]
    by_set = {icon: [card for card in cards if card.set is icon][:PER_SET] for icon in Icon}
    whole = [icon for icon in dice.shuffled(Icon) if len(by_set[icon]) == PER_SET]
    sets = tuple(dict.fromkeys([*options.sets, *whole]))[:2]
    if len(sets) < 2 or any(icon not in whole for icon in sets):
        raise Refused(
            f"The Director needs {PER_SET} cards from each of two sets."
            " Pick other sets or packs, or give him ten cards at random."
        )
    return sets, dice.shuffled(card for icon in sets for card in by_set[icon])


async def play_card(table: Table) -> None:
    state = table.state
    card = state.card = state.script.pop()
    state.shown.append(card.name)
    table.log.announce("director", round=state.round, card=card.name)
    reinforced = False
    for side, row in ((DIRECTOR, card.top), (0, card.bottom)):
        for space, order in enumerate(row):
            if order and (fighter := table.field.rows[side][space]):
                await _obey(table, fighter, order)
            elif order and order.icon is Icon.ATTACK and not reinforced:
                reinforced = _reinforce(table, space)
    if card.discard and state.sides[0].energy.hand:
        table.note("discarded", amount=len(state.sides[0].energy.hand))
        state.sides[0].energy.discard_hand()
    table.report("icons")


def _reinforce(table: Table, space: int) -> bool:
    reserves = table.state.sides[DIRECTOR].reserves
    if not reserves or not table.field.has_room(DIRECTOR):
        return False
    arrival = table.field.enter(reserves.pop(), DIRECTOR, space)
    arrival.acted = True
    table.note("joined", arrival.name, space + 1)
    return True


async def _obey(table: Table, fighter: Fighter, order: Order) -> None:
    match order.icon:
        case Icon.ATTACK:
            await _attack(table, fighter, order.times)
        case Icon.HUNT:
            await _hunt(table, fighter, order.tokens)
        case Icon.HEAL if table.state.options.heal == "die":
            healing.add_die(table, fighter, hitpoints.FULL)
        case Icon.HEAL:
            healing.heal(table, fighter, hitpoints.missing(fighter.dice))
        case icon:
            tokens.place(table, fighter, Pile(Token(icon.value), order.tokens))


async def _attack(
    table: Table, fighter: Fighter, extra: int, facing: Fighter | None = None
) -> None:
    ability = fighter.card.abilities[0]
    if not fighter.abilities:
        table.note("webbed", fighter.name)
    elif ability.activated:
        table.report("icons")
        use = Use(fighter, ability.name, fighter.boosts + extra, facing=facing)
        await activate(table, use, ability, _effects_for(table, fighter, ability))


def _effects_for(table: Table, fighter: Fighter, ability: Ability) -> Sequence[Effect]:
    """His own version of the ability, less what he can't do, or else 3 magic damage."""

    def possible(effect: Effect) -> bool:
        match effect.verb:
            case Verb.SUMMON:
                return bool(table.state.aside) and table.field.has_room(DIRECTOR)
            case Verb.COPY:
                return bool(in_reach(table.field, Use(fighter, ability.name, 0), effect))
        return effect.verb is not Verb.DRAW

    if ability.name in fighter.spent:
        return FALLBACK
    return [
        effect for effect in ability.director or ability.effects if possible(effect)
    ] or FALLBACK


async def _hunt(table: Table, hunter: Fighter, boosts: int) -> None:
    field = table.field
    tokens.place(table, hunter, Pile(Token.BOOST, boosts))
    prey = field.at(0, *field.open_spaces(DIRECTOR)) if hunter.mobile else []
    facing = None
    if prey:
        field.move(hunter, DIRECTOR, (await _weakest(table, hunter, prey)).space)
        table.note("moved", hunter.name, hunter.space + 1)
    elif not field.opposite(hunter) and field.side(0) and _needs_an_opponent(table, hunter):
        nearest = min(abs(foe.space - hunter.space) for foe in field.side(0))
        prey = field.at(0, hunter.space - nearest, hunter.space + nearest)
        facing = await _weakest(table, hunter, prey)
    await _attack(table, hunter, 0, facing)


def _needs_an_opponent(table: Table, hunter: Fighter) -> bool:
    if not hunter.abilities or not hunter.abilities[0].activated:
        return False
    effects = _effects_for(table, hunter, hunter.abilities[0])
    return any(effect.to is Aim.OPPOSITE for effect in effects)


async def _weakest(table: Table, hunter: Fighter, prey: Sequence[Fighter]) -> Fighter:
    least = min(foe.hp for foe in prey)
    tied = [foe for foe in prey if foe.hp == least]
    return await table.pick_fighter(Use(hunter, _HUNT, 0), "prey", tied)
