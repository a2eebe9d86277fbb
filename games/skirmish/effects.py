"""What each verb on a card does."""

from collections.abc import Sequence

from games.skirmish import minions
from games.skirmish.board import Figure, Timed
from games.skirmish.fight import Fight
from games.skirmish.hexes import STEPS, bearing, distance
from games.skirmish.pack import Card, Effect
from games.skirmish.verbs import USAGE, Verb


async def resolve(
    fight: Fight, card: Card, user: Figure, foes: Sequence[Figure] = (), taken: int = 0
) -> None:
    """Carry out a card's effects in order. None touches a figure that has no life left.

    `taken` is the life that the card's attack has just taken.
    """
    for effect in card.effects:
        usage = USAGE[effect.do]
        for figure in foes if usage.hostile else (user,):
            if not figure.life:
                continue
            if usage.lasts_as:
                timed = Timed(effect.do, effect.amount or 1, effect.rounds, user.seat)
                figure.effects += (timed,)
                fight.tell("timed", figure, verb=effect.do, n=effect.amount, rounds=effect.rounds)
            elif usage.hostile:
                _inflict(fight, effect, user, figure)
            else:
                await _enjoy(fight, effect, user, foes, taken)


async def _enjoy(
    fight: Fight, effect: Effect, user: Figure, foes: Sequence[Figure], taken: int
) -> None:
    """Blocks and dodges have no part here: they change the damage of the attack."""
    match effect.do:
        case Verb.HEAL | Verb.DRAIN:
            fight.heal(user, effect.amount or taken)
        case Verb.DRAW:
            fight.tell("drew extra", user, n=fight.draw(user.seat, effect.amount))
        case Verb.SACRIFICE:
            fight.wound(user, effect.amount, "sacrificed")
        case Verb.CLEANSE if any(timed.by != user.seat for timed in user.effects):
            user.effects = tuple(timed for timed in user.effects if timed.by == user.seat)
            fight.tell("cleansed", user)
        case Verb.LEAP:
            await _leap(fight, user, effect.amount)
        case Verb.SUMMON if effect.minion:
            await minions.summon(fight, user, effect.minion)
        case Verb.RALLY:
            minions.act(fight, user.seat)
        case Verb.RUSH if fight.approach(user, [foes[0]], effect.amount):
            user.facing = bearing(foes[0].at - user.at)
            fight.tell("rushed", user)


def _inflict(fight: Fight, effect: Effect, user: Figure, foe: Figure) -> None:
    match effect.do:
        case Verb.HURT:
            fight.wound(foe, effect.amount, "hit")
        case Verb.PUSH | Verb.PULL:
            _shove(fight, effect, user, foe)
        case Verb.SPIN if foe.minion is None:
            foe.facing = bearing(foe.at - user.at)
            fight.tell("spun", foe)
        case Verb.DISCARD if foe.minion is None:
            cards = fight.state.cards[foe.seat]
            if lost := fight.state.dice.shuffled(sorted(cards.hand))[: effect.amount]:
                for name in lost:
                    cards.discard(name)
                fight.tell("discarded", foe, cards=tuple(lost))


async def _leap(fight: Fight, hero: Figure, limit: int) -> None:
    """Over anything, to land facing the nearest enemy hero. Staying put is allowed."""
    board = fight.board
    spots = sorted(spot for spot in board.free() if distance(hero.at, spot) <= limit)
    spot = await fight.pick_hex(hero.seat, "leap", [hero.at, *spots])
    if spot != hero.at:
        fight.tell("leapt", hero, n=distance(hero.at, spot))
        hero.go(spot)
    hero.facing = board.wary_facing(hero.seat, spot)


def _shove(fight: Fight, effect: Effect, user: Figure, foe: Figure) -> None:
    """A hex at a time, as directly as the grid allows, until something is in the way."""
    free, moved = fight.board.free(), 0
    away = 1 if effect.do is Verb.PUSH else -1
    while moved < effect.amount:
        spot = foe.at + STEPS[bearing(away * (foe.at - user.at))]
        if spot not in free:
            break
        foe.go(spot)
        moved += 1
    if moved:
        fight.tell("pushed" if away > 0 else "pulled", foe, n=moved)
