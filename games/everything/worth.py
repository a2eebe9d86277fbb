"""Roughly what an ability would gain just now, in HP of final margin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.everything import hitpoints
from games.everything.aiming import Use, in_reach, strength
from games.everything.cards import Character, Effect
from games.everything.field import Field, Fighter, Pile
from games.everything.vocabulary import (
    LASTING,
    NARROWED,
    TARGET_DAMAGE,
    Aim,
    Token,
    Trait,
    Verb,
    When,
)

CARD = 1.8
"""What one energy card usually buys."""
_NEWCOMER = 10
_MENACE = 0.3
"""What a character adds to its side each round, just by being there."""
_STRIKES = (Verb.DAMAGE, Verb.CHARGE, Verb.COPY, Verb.BORROW)
_HELPFUL = (Token.BOOST, Token.SPEED, Token.COUNTER, Token.RESISTANCE)


def needs_opponent(card: Character) -> bool:
    """Whether its first ability is wasted on an empty space."""
    return any(e.to is Aim.OPPOSITE or e.token is Token.RAGE for e in card.abilities[0].effects)


def odds(effect: Effect) -> float:
    return (7 - effect.needs) / 6


@dataclass(slots=True)
class Judge:
    """Values are for the side of whoever acts."""

    field: Field
    left: int
    """Rounds to come after this one."""

    def ability(self, use: Use, effects: Sequence[Effect]) -> float:
        total = 0.0
        for effect in effects:
            if effect.to is None:
                total += odds(effect) * self._unaimed(use, effect)
                continue
            targets = in_reach(self.field, use, effect)
            values = [self.on(use.actor, effect, target) for target in targets]
            if len(targets) > effect.count and effect.to is Aim.RANDOM_FOE:
                values = [sum(values) / len(values)] * effect.count
            elif len(targets) > effect.count and effect.to in NARROWED:
                best = sorted(range(len(targets)), key=values.__getitem__)[-effect.count :]
                targets, values = [targets[i] for i in best], [values[i] for i in best]
            total += sum(values)
            if use.boosts and effect.verb in (Verb.DAMAGE, Verb.COPY):
                total += self._from_boosts(use, effect, targets)
            use.last = tuple(targets)
        return total

    def on(self, actor: Fighter, effect: Effect, target: Fighter, boosts: int = 0) -> float:
        """What one effect is worth on one target."""
        if effect.verb is Verb.COPY:
            return self.ability(Use(actor, "", boosts), target.card.abilities[0].effects)
        sign = 1 if target.side == actor.side else -1
        if effect.verb is not Verb.DAMAGE:
            return odds(effect) * sign * _BENEFITS[effect.verb](self, actor, effect, target)
        hit = strength(self.field, actor, effect, target)
        damage = self.field.felt(target, hit + boosts * (sign < 0), effect.magic)
        if effect.hits > 1:
            damage += (effect.hits - 1) * self.field.felt(target, hit, effect.magic)
        return -sign * odds(effect) * self.harm(target, damage)

    def harm(self, target: Fighter, damage: int) -> float:
        """What its own side loses."""
        if not damage:
            return 0
        menace = self.left * (_MENACE + 0.3 * target.boosts)
        menace += self.left * target.has(Trait.EXTRA_ENERGY) * CARD
        comeback = 0.0
        for pile in target.piles:
            if pile.token is Token.TARGET and pile.count <= self.left:
                menace += 2 * TARGET_DAMAGE * len(self.field.side(pile.against))
            elif pile.token is Token.COUNTER:
                comeback = 2
        if damage >= target.hp:
            parting = any(ability.when is When.ELIMINATED for ability in target.abilities)
            return target.hp + menace * 0.7 - 3 * parting
        comeback += any(ability.when is When.HURT for ability in target.abilities)
        return damage + menace * 0.5 * damage / target.hp - comeback

    def boost(self, holder: Fighter) -> float:
        """One more boost, by how often the holder is likely to strike."""
        first = holder.card.abilities[0]
        if not first.activated or not any(effect.verb in _STRIKES for effect in first.effects):
            return 0
        # Energy goes to whoever hits hardest, so boosts are worth more together.
        pace = (0.4 if first.once else 0.8 / len(first.cost)) * (1 + 0.2 * min(holder.boosts, 4))
        idle = needs_opponent(holder.card) and not self.field.opposite(holder)
        return pace * (0.5 if idle else 1) * min(self.left + 0.5, holder.hp * 0.6, 5)

    def pile(self, holder: Fighter, pile: Pile) -> float:
        """What tokens are worth to the side of the character that holds them."""
        count, left = pile.count, self.left
        ticks, ends = min(count, left), count <= left
        match pile.token:
            case Token.BOOST | Token.SPEED:
                return count * self.boost(holder) * (1.5 if pile.token is Token.SPEED else 1)
            case Token.BLOB:
                return -0.4 * count * self.boost(holder)
            case Token.ACID:
                return -0.8 * min(count * left, holder.hp)
            case Token.WEB:
                return -min(count - 0.8, left) * (0.8 + 0.4 * holder.boosts)
            case Token.COUNTER | Token.RESISTANCE:
                return 0 if holder.count(pile.token) else 0.5 * min(count - 0.5, left)
            case Token.CHAIN:
                return -0.9 * min(ticks * pile.power, holder.hp)
            case Token.MARKED | Token.MINE:
                return -0.85 * ends * min(pile.power, holder.hp)
            case Token.TARGET:
                victims = len(self.field.side(pile.against))
                sign = -1 if pile.against == holder.side else 1
                return sign * ends * min(0.7, holder.hp / 14) * TARGET_DAMAGE * victims
            case Token.WARP_CORE:
                mine, theirs = (self.field.side(s) for s in (holder.side, 1 - holder.side))
                lost = [sum(min(pile.power, f.hp) for f in row) for row in (mine, theirs)]
                return 0.8 * ends * (lost[1] - lost[0])
        foe = self.field.opposite(holder)
        damage = pile.power * (ticks if pile.token is Token.BAT else ends)
        return (1.3 if pile.token is Token.BAT else 0.8) * min(damage, foe.hp) if foe else 0

    def standing(self, card: Character, side: int, space: int, boosts: int = 0) -> float:
        """What being on a space is worth to a character's side."""
        foe, rounds = self.field.rows[1 - side][space], min(self.left + 0.5, 3)
        value = -sum(
            mine.power
            for mine in self.field.mines
            if (mine.side, mine.space) == (side, space) and mine.count <= self.left
        ) * 1.0  # fmt: skip
        if foe and needs_opponent(card):
            value += rounds * (0.7 + 0.6 * boosts)
        if foe and needs_opponent(foe.card):
            value -= min(self.left, 3) * (0.5 + 0.4 * foe.boosts)
        return value

    def relocation(self, fighter: Fighter, space: int) -> float:
        card, side, boosts = fighter.card, fighter.side, fighter.boosts
        return self.standing(card, side, space, boosts) - self.standing(
            card, side, fighter.space, boosts
        )

    def charge(self, actor: Fighter, effect: Effect, end: int, boosts: int) -> float:
        foes = self.field.passed(actor, end)
        hits = (
            self.field.felt(f, strength(self.field, actor, effect, f), effect.magic) for f in foes
        )
        harm = sum(self.harm(foe, hit) for foe, hit in zip(foes, hits, strict=True))
        return harm + boosts * bool(foes)

    def _from_boosts(self, use: Use, effect: Effect, targets: Sequence[Fighter]) -> float:
        actor = use.actor
        gains = [
            self.on(actor, effect, target, use.boosts) - self.on(actor, effect, target)
            for target in targets
        ]
        if any(gains):
            use.boosts = 0
        return max(gains, default=0)

    def _unaimed(self, use: Use, effect: Effect) -> float:
        actor = use.actor
        match effect.verb:
            case Verb.CHARGE:
                ends = self.field.charge_ends(actor)
                return max(self.charge(actor, effect, end, use.boosts) for end in ends)
            case Verb.DRAW:
                return CARD * effect.amount * (1.3 if self.left else 0.7)
            case Verb.BORROW:
                return (4 if self.field.opposite(actor) else 2) + 0.7 * use.boosts
            case Verb.SUMMON:
                return _NEWCOMER * self.field.has_room(actor.side)
        return use.legacy * self.boost(actor)


def _placing(judge: Judge, actor: Fighter, effect: Effect, target: Fighter) -> float:
    assert effect.token
    return judge.pile(target, Pile(effect.token, effect.amount, effect.power, 1 - actor.side))


def _removing(judge: Judge, actor: Fighter, effect: Effect, target: Fighter) -> float:
    piles = [*target.piles, Pile(Token.BOOST, target.boosts)] if effect.token else target.piles
    value = 0.0
    for pile in piles:
        if effect.token in (None, pile.token):
            taken = Pile(pile.token, min(pile.count, effect.amount), pile.power, pile.against)
            # Other timers only go off sooner.
            if pile.token in (*LASTING, *_HELPFUL, Token.WEB):
                value -= judge.pile(target, taken)
            if effect.verb is Verb.STEAL:
                value += judge.pile(actor, taken) * (1 if target.side == actor.side else -1)
    return value


def _moving(judge: Judge, actor: Fighter, effect: Effect, target: Fighter) -> float:
    gains = [judge.relocation(target, space) for space in judge.field.open_spaces(target.side)]
    return 0.4 * (max(gains) if target.side == actor.side else min(gains))


def _swapping(judge: Judge, actor: Fighter, effect: Effect, target: Fighter) -> float:
    if target.side != actor.side:
        return 2 * (actor.hp - target.hp)
    return judge.relocation(actor, target.space) + judge.relocation(target, actor.space)


# What an effect is worth to its target's side.
_BENEFITS: dict[Verb, Callable[[Judge, Fighter, Effect, Fighter], float]] = {
    Verb.HEAL: lambda judge, me, effect, it: min(effect.amount, hitpoints.missing(it.dice)),
    Verb.ADD_DIE: lambda judge, me, effect, it: effect.amount + 0.1 * it.boosts,
    Verb.BOOST: lambda judge, me, effect, it: effect.amount * judge.boost(it),
    Verb.PLACE: _placing,
    Verb.STEAL: _removing,
    Verb.REMOVE: _removing,
    Verb.MOVE: _moving,
    Verb.SWAP: _swapping,
    Verb.CHANGE_SIDES: lambda judge, me, effect, it: -2 * it.hp - 0.3 * judge.left,
    Verb.REDIRECT: lambda judge, me, effect, it: 0,
}
