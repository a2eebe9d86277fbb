"""Placing tokens, taking them off, and what they do as they go."""

from dataclasses import replace
from functools import partial

from games.everything.damage import wound
from games.everything.field import Fighter, Mine, Pile
from games.everything.healing import heal
from games.everything.table import Table
from games.everything.vocabulary import LASTING, TARGET_DAMAGE, Token, Trait

_AS_EACH_GOES = (Token.CHAIN, Token.BAT)
_AS_THE_LAST_GOES = (Token.TARGET, Token.RAGE, Token.MARKED, Token.WARP_CORE)


def place(table: Table, holder: Fighter, pile: Pile) -> None:
    """Timers stay in piles of their own. Lasting tokens of a kind add up."""
    if pile.token is Token.RESISTANCE and holder.has(Trait.RESISTANCE):
        return
    table.note("tokens", holder.name, pile.count, pile.token)
    if pile.token is Token.BOOST:
        holder.boosts += pile.count
    elif pile.token in LASTING:
        total = Pile(pile.token, pile.count + holder.count(pile.token))
        holder.piles = (*(old for old in holder.piles if old.token is not pile.token), total)
    else:
        holder.piles += (pile,)


def lay_mine(table: Table, mine: Mine) -> None:
    table.field.mines += (mine,)
    table.note("mine", amount=mine.space + 1)


def take(table: Table, holder: Fighter, count: int, *kinds: Token) -> list[Pile]:
    """Take up to `count` off each pile of these kinds, and queue what that sets off."""
    taken, kept = [], []
    if Token.BOOST in kinds and holder.boosts:
        taken.append(Pile(Token.BOOST, min(count, holder.boosts)))
        holder.boosts -= taken[0].count
    for pile in holder.piles:
        gone = min(count, pile.count) if pile.token in kinds else 0
        if gone:
            taken.append(replace(pile, count=gone))
        if gone < pile.count:
            kept.append(replace(pile, count=pile.count - gone) if gone else pile)
        ended = gone == pile.count and pile.token in _AS_THE_LAST_GOES
        for _ in range(gone if pile.token in _AS_EACH_GOES else int(ended)):
            table.token_effects.append(partial(_go_off, table, holder, pile))
    holder.piles = tuple(kept)
    return taken


def shorten_fuses(table: Table, count: int, under: Fighter | None = None) -> int:
    """Take up to `count` off every mine, or off those under one character. Returns how many."""
    kept, taken = [], 0
    for mine in table.field.mines:
        if under and (mine.side, mine.space) != (under.side, under.space):
            kept.append(mine)
            continue
        taken += min(count, mine.count)
        if mine.count > count:
            kept.append(replace(mine, count=mine.count - count))
        else:
            table.token_effects.append(partial(_explode, table, mine))
    table.field.mines = tuple(kept)
    return taken


def tick(table: Table, first: int) -> None:
    """Upkeep: acid burns, and every timer loses a token."""
    for holder in (*table.field.side(first), *table.field.side(1 - first)):
        if holder.piles:
            if acid := holder.count(Token.ACID):
                table.token_effects.append(
                    partial(_go_off, table, holder, Pile(Token.ACID, 1, acid))
                )
            take(table, holder, 1, *(p.token for p in holder.piles if p.token not in LASTING))
    shorten_fuses(table, 1)


async def _go_off(table: Table, holder: Fighter, pile: Pile) -> None:
    if not holder.dice:
        return
    field, damage = table.field, pile.power
    match pile.token:
        case Token.TARGET:
            victims, damage = field.side(pile.against), TARGET_DAMAGE
        case Token.RAGE | Token.BAT:
            victims = field.at(1 - holder.side, holder.space)
        case Token.WARP_CORE:
            victims = field.everyone()
        case _:
            victims = [holder]
    for victim in victims:
        await wound(table, victim, damage)
    if pile.token is Token.BAT and victims:
        heal(table, holder, damage)
    table.report("token", holder=holder.name, token=pile.token)


async def _explode(table: Table, mine: Mine) -> None:
    for victim in table.field.at(mine.side, mine.space):
        await wound(table, victim, mine.power)
    table.report("mine", always=True, space=mine.space + 1)
