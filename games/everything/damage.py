"""Dealing damage: boosts, reactions, HP dice and elimination."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from games.engine import Ask, Timing, choose
from games.everything import hitpoints
from games.everything.aiming import Use, in_reach
from games.everything.energy import affords
from games.everything.field import Field, Fighter, Grave
from games.everything.table import Table, subject_of
from games.everything.vocabulary import COUNTER_DAMAGE, Suit, Token, Trait, When


@dataclass(frozen=True, slots=True)
class Blow:
    """What one ability is about to do to one character."""

    target: Fighter
    hits: tuple[int, ...]
    magic: bool

    def boosted(self, by: int) -> "Blow":
        return Blow(self.target, (self.hits[0] + by, *self.hits[1:]), self.magic)

    def felt(self, field: Field) -> int:
        return sum([field.felt(self.target, hit, self.magic) for hit in self.hits])


async def strike(table: Table, use: Use, blows: Sequence[Blow]) -> None:
    """Share out the ability's boosts, then land its blows."""
    left = await _with_boosts(table, use, blows)
    while left:
        blow = await _next_blow(table, use, left)
        left.remove(blow)
        target = await _redirected(table, use, blow)
        for hit in blow.hits:
            await wound(table, target, hit, blow.magic, use)


async def wound(
    table: Table, target: Fighter, damage: int, magic: bool = False, use: Use | None = None
) -> None:
    """One hit, from an ability or, with no `use`, from a token."""
    if not target.dice:
        return
    damage = min(table.field.felt(target, damage, magic), target.hp)
    if not damage:
        table.note("unharmed", target.name)
        return
    target.dice = await _dice_left(table, target, damage)
    target.change -= damage
    table.note("hit", target.name, damage)
    attacker = use.actor if use and use.actor is not target else None
    if not target.dice:
        _eliminate(table, target, attacker)
    table.set_off(When.HURT, target, attacker)
    if use and attacker:
        use.resisted |= target.has(Trait.RESISTANCE) or target.count(Token.RESISTANCE) > 0
        if target.count(Token.COUNTER) and table.first_time(target, Token.COUNTER):
            table.token_effects.append(partial(_counter_strike, table, target, attacker))


def die_breaking_shares(field: Field, blows: Sequence[Blow], boosts: int) -> list[int]:
    """Boosts for each blow that knock off as many more dice as they can. Some may be left over."""
    # For each number of boosts spent: the most (dice, characters) removed, and the shares.
    best: dict[int, tuple[tuple[int, int], list[int]]] = {0: ((0, 0), [])}
    for blow in blows:
        steps: dict[int, int] = {}
        for share in range(boosts + 1):
            left = hitpoints.after_damage(blow.target.dice, blow.boosted(share).felt(field))[-1]
            steps.setdefault(len(left), share)
            if not left:
                break
        so_far, best = best, {}
        for spent, ((dice, kills), shares) in so_far.items():
            for dice_left, share in steps.items():
                gain = (dice + len(blow.target.dice) - dice_left, kills + (not dice_left))
                if spent + share <= boosts and gain > best.get(spent + share, ((-1, 0),))[0]:
                    best[spent + share] = (gain, [*shares, share])
    return best[max(sorted(best), key=lambda spent: best[spent][0])][1]


def suggested_shares(field: Field, blows: Sequence[Blow], boosts: int) -> list[int]:
    """Break dice, and put the rest where it isn't wasted, on the weakest first."""
    shares = die_breaking_shares(field, blows, boosts)

    def promise(index: int) -> tuple[bool, bool, int]:
        blow = blows[index].boosted(shares[index])
        left = blow.target.hp - blow.felt(field)
        return left > 0, blow.boosted(1).felt(field) > blow.felt(field), -left

    for _ in range(boosts - sum(shares)):
        shares[max(range(len(blows)), key=promise)] += 1
    return shares


async def _with_boosts(table: Table, use: Use, blows: Sequence[Blow]) -> list[Blow]:
    # Each foe's first blow carries its share.
    carriers: dict[str, Blow] = {}
    rest: list[Blow] = []
    for blow in blows:
        if blow.target.side != use.actor.side and blow.target.name not in carriers:
            carriers[blow.target.name] = blow
        else:
            rest.append(blow)
    foes = list(carriers.values())
    if use.boosts and len(foes) > 1 and table.state.is_director(use.actor.side):
        foes = _share(use, foes, die_breaking_shares(table.field, foes, use.boosts))
    while use.boosts and foes:
        foes = _share(use, foes, await _chosen_shares(table, use, foes))
    return foes + rest


def _share(use: Use, blows: Sequence[Blow], shares: Sequence[int]) -> list[Blow]:
    use.boosts -= sum(shares)
    return [blow.boosted(share) for blow, share in zip(blows, shares, strict=True)]


async def _chosen_shares(table: Table, use: Use, blows: Sequence[Blow]) -> list[int]:
    if len(blows) == 1:
        return [use.boosts]
    names = [blow.target.name for blow in blows]
    ways = {f"all {name}": [use.boosts * (name == each) for each in names] for name in names}
    if use.boosts > 1:
        if not table.state.is_director(use.actor.side):
            suggestion = suggested_shares(table.field, blows, use.boosts)
            ways = ways if suggestion in ways.values() else {"split": suggestion, **ways}
        ways |= {f"one {name}": [int(name == each) for each in names] for name in names}
    shown = tuple(replace(blow, target=blow.target.copy()) for blow in blows)
    about = {"blows": shown, "ways": ways, "boosts": use.boosts}
    return ways[await table.decide_for(use, "boosts", list(ways), **about)]


async def _next_blow(table: Table, use: Use, blows: Sequence[Blow]) -> Blow:
    """The order matters only if a shield may fall before those whom it covers are hit."""
    targets = list({blow.target.name: blow.target for blow in blows if blow.target.dice}.values())
    for blow in blows if len(targets) > 1 else ():
        shield = blow.target
        doomed = shield.has(Trait.SHIELD) and 0 < shield.hp <= blow.felt(table.field)
        if doomed and any(near in targets for near in table.field.neighbours(shield)):
            first = await table.pick_fighter(use, "first", targets)
            return next(blow for blow in blows if blow.target is first)
    return blows[0]


async def _redirected(table: Table, use: Use, blow: Blow) -> Fighter:
    """Who takes the blow, once its target has had the chance to pay and pass it on."""
    target, energy = blow.target, table.state.sides[blow.target.side].energy
    for ability in target.abilities if target.dice and target.side != use.actor.side else ():
        cost = target.cost(ability)
        # Whether to ask depends on the size of the hand, which is public, and not on its suits.
        if ability.when is not When.ATTACKED or len(energy.hand) < len(cost):
            continue
        effect = ability.effects[0]
        others = in_reach(table.field, Use(target, ability.name, 0, use.actor), effect)
        if not others:
            continue
        offers = [f"at {other.name}" for other in others]
        about = {
            "actor": use.actor.copy(), "ability": use.name, "reaction": ability.name,
            "blow": replace(blow, target=target.copy()), "cost": cost,
        }  # fmt: skip
        options = partial(_reactions, energy.hand, cost, offers)
        pick = await choose(
            Ask(target.side, "redirect", options, Timing.REACTION, "pass", about=about)
        )
        if pick != "pass":
            energy.pay(cost, energy.discards)
            if effect.needs > 1 and (roll := table.state.dice.roll()) < effect.needs:
                table.note("miss", target.name, roll)
                continue
            table.note("redirect", target.name, what=ability.name)
            return table.field.named(subject_of(pick))
    return target


def _reactions(hand: Sequence[Suit], cost: Sequence[Suit], offers: Sequence[str]) -> list[str]:
    return [*offers, "pass"] if affords(hand, cost) else ["pass"]


async def _dice_left(table: Table, target: Fighter, damage: int) -> hitpoints.HpDice:
    ways = hitpoints.after_damage(target.dice, damage)
    if table.state.is_director(target.side):
        ways = ways[::-1]
    if not table.state.options.choose_dice:
        return ways[0]
    # Tallies of each face keep an option short, however many dice there are.
    options = ["dice " + " ".join(str(way.count(face)) for face in hitpoints.FACES) for way in ways]
    about = {"target": target.name, "damage": damage, "ways": dict(zip(options, ways, strict=True))}
    return ways[options.index(await table.decide(target.side, "dice", options, **about))]


def _eliminate(table: Table, fallen: Fighter, attacker: Fighter | None) -> None:
    field, legacy = table.field, fallen.boosts
    # Its tokens stop at once, webs included, so its own abilities get their last say.
    fallen.boosts, fallen.piles = 0, ()
    field.rows[fallen.side][fallen.space] = None
    field.graves += (Grave(fallen.side, fallen.space, fallen.name),)
    table.state.out.append(fallen.name)
    table.note("fell", fallen.name)
    table.set_off(When.ELIMINATED, fallen, attacker)
    if attacker:
        table.set_off(When.KILLS, attacker, legacy=legacy)
    for witness in field.everyone():
        table.set_off(When.ANOTHER_FALLS, witness, legacy=legacy)


async def _counter_strike(table: Table, holder: Fighter, attacker: Fighter) -> None:
    if holder.dice:
        await wound(table, attacker, COUNTER_DAMAGE)
        table.report("token", holder=holder.name, token=Token.COUNTER)
