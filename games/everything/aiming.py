"""One use of an ability, and whom its effects can reach. Rules and forecasts share this."""

from collections.abc import Callable
from dataclasses import dataclass

from games.everything.cards import Character, Effect
from games.everything.field import Field, Fighter
from games.everything.vocabulary import Aim, Plus, Token, Verb


@dataclass(slots=True)
class Use:
    actor: Fighter
    name: str
    boosts: int
    """The extra damage that it has yet to hand out."""
    attacker: Fighter | None = None
    """Whose damage set it off."""
    legacy: int = 0
    """The boosts of the character whose fall set it off."""
    facing: Fighter | None = None
    """Who counts as opposite, when the Director hunts across an empty space."""
    last: tuple[Fighter, ...] = ()
    """Who the previous effect was aimed at."""
    resisted: bool = False


_Reach = Callable[[Field, Use, Fighter], list[Fighter]]


def _foes(field: Field, use: Use, actor: Fighter) -> list[Fighter]:
    return field.side(1 - actor.side)


def _allies(field: Field, use: Use, actor: Fighter) -> list[Fighter]:
    return field.side(actor.side)


def _across(*offsets: int) -> _Reach:
    return lambda field, _, me: field.at(1 - me.side, *[me.space + step for step in offsets])


_REACH: dict[Aim | None, _Reach] = {
    None: lambda field, use, me: [],
    Aim.SELF: lambda field, use, me: [me],
    Aim.OPPOSITE: lambda field, use, me: [foe] if (foe := use.facing or field.opposite(me)) else [],
    Aim.DIAGONALS: _across(-1, 1),
    Aim.FRONT_THREE: _across(-1, 0, 1),
    Aim.ANY_FOE: _foes,
    Aim.RANDOM_FOE: _foes,
    Aim.WEAKEST_FOE: _foes,
    Aim.STRONGEST_FOE: _foes,
    Aim.ALL_FOES: _foes,
    Aim.NEIGHBOURS: lambda field, use, me: field.neighbours(me),
    Aim.ANY_ALLY: _allies,
    Aim.ALL_ALLIES: _allies,
    Aim.ANYONE: lambda field, use, me: field.everyone(),
    Aim.EVERYONE_ELSE: lambda field, use, me: [f for f in field.everyone() if f is not me],
    Aim.ATTACKER: lambda field, use, me: [use.attacker] if use.attacker else [],
    Aim.SAME: lambda field, use, me: list(use.last),
}

# What else a verb asks of its target: (field, actor, effect, target).
_NEEDS: dict[Verb, Callable[[Field, Fighter, Effect, Fighter], bool]] = {
    Verb.MOVE: lambda field, me, effect, it: it.mobile,
    Verb.SWAP: lambda field, me, effect, it: it is not me and it.mobile and me.mobile,
    Verb.CHANGE_SIDES: lambda field, me, effect, it: it.mobile and field.has_room(1 - it.side),
    Verb.STEAL: lambda field, me, effect, it: it is not me and _holds(field, it, effect.token),
    Verb.REMOVE: lambda field, me, effect, it: _holds(field, it, effect.token),
    Verb.COPY: lambda field, me, effect, it: can_be_copied(it.card),
    Verb.REDIRECT: lambda field, me, effect, it: it is not me,
}


def in_reach(field: Field, use: Use, effect: Effect) -> list[Fighter]:
    """Everyone the effect could affect. A narrowed aim then takes only some of them."""
    aim, needs = effect.to, _NEEDS.get(effect.verb)
    found = [fighter for fighter in _REACH[aim](field, use, use.actor) if fighter.dice]
    if effect.only:
        found = [fighter for fighter in found if fighter.card.type in effect.only]
    if effect.at_most:
        found = [fighter for fighter in found if fighter.hp <= effect.at_most]
    if needs:
        found = [fighter for fighter in found if needs(field, use.actor, effect, fighter)]
    if found and aim in (Aim.WEAKEST_FOE, Aim.STRONGEST_FOE):
        hp = (min if aim is Aim.WEAKEST_FOE else max)(fighter.hp for fighter in found)
        found = [fighter for fighter in found if fighter.hp == hp]
    return found


def strength(field: Field, actor: Fighter, effect: Effect, target: Fighter) -> int:
    """The damage of one hit, before boosts and before the target's defences."""
    match effect.plus:
        case None:
            extra = 0
        case Plus.OWN_BOOSTS:
            extra = actor.boosts
        case Plus.THEIR_BOOSTS:
            extra = target.boosts
        case Plus.THEIR_DICE:
            extra = len(target.dice)
        case Plus.OPEN_SPACES:
            extra = len(field.open_spaces(actor.side))
    return max(0, effect.amount + extra - actor.count(Token.BLOB))


def can_be_copied(card: Character) -> bool:
    """Whether another character can use its first ability. Copies of copies would never end."""
    first = card.abilities[0]
    verbs = [effect.verb for effect in first.effects]
    return first.activated and Verb.COPY not in verbs and Verb.BORROW not in verbs


def _holds(field: Field, fighter: Fighter, token: Token | None) -> bool:
    mined = any((mine.side, mine.space) == (fighter.side, fighter.space) for mine in field.mines)
    if token is None:
        return mined or bool(fighter.piles)
    return mined if token is Token.MINE else fighter.count(token) > 0
