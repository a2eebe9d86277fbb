"""Gaining HP."""

from games.everything import hitpoints
from games.everything.field import Fighter
from games.everything.table import Table


def heal(table: Table, fighter: Fighter, amount: int) -> bool:
    """Returns whether there was anything to heal."""
    amount = min(amount, hitpoints.missing(fighter.dice))
    if amount:
        fighter.dice = hitpoints.after_healing(fighter.dice, amount)
        fighter.change += amount
        table.note("healed", fighter.name, amount)
    return amount > 0


def add_die(table: Table, fighter: Fighter, pips: int) -> None:
    fighter.dice = hitpoints.in_order((*fighter.dice, pips))
    fighter.change += pips
    table.note("die", fighter.name, pips)
