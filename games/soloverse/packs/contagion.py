"""Contagion: twelve traps that make players draw."""

from functools import partial
from typing import TYPE_CHECKING

from games.engine import Occasion, Seat
from games.soloverse import instincts
from games.soloverse.boxes import Box
from games.soloverse.cards import Card
from games.soloverse.script import PROMPTS, Prompt
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

POISON = "Poison"

CONTAGION = Box("contagion", "Contagion", "Twelve traps that make you, a rival or everyone draw")

PROMPTS["infect"] = Prompt("to pick a player", "{card}: who draws?", instincts.leader)


async def _yourself(count: int, table: Table, drawer: Seat) -> None:
    await table.draw_on(count)


async def _anyone(name: str, count: int, table: Table, drawer: Seat) -> None:
    target = await table.choose_player(drawer, name, kind="infect")
    await table.draw(target, await table.amount(drawer, (target,), count))


async def _everyone(own: int, count: int, table: Table, drawer: Seat) -> None:
    await table.draw_on(own)
    others = table.others(drawer)
    count = await table.amount(drawer, others, count)
    for seat in others:
        await table.draw(seat, count)


for _name, _art, _count in (
    ("Stinger", "🦂", 1),
    ("Venom", "🕷️", 2),
    (POISON, "☠️", 3),
    ("Toxin", "☣️", 5),
):
    if _name != POISON:
        _effect = partial(_yourself, _count)
        CONTAGION.add(Card(_name, f"Draw {_count} more.", art=_art, effect=_effect, trap=True))
    _aimed = f"{_name} Targeted"
    _text = f"A player of your choice draws {_count}."
    _effect = partial(_anyone, _aimed, _count)
    CONTAGION.add(Card(_aimed, _text, art=_art, effect=_effect, aimed=True, trap=True))

for _name, _art, _own, _count, _text in (
    ("Virus", "🦠", 1, 1, "Everyone draws 1."),
    ("Pathogen", "🤒", 2, 2, "Everyone draws 2."),
    ("Epidemic", "😷", 3, 3, "Everyone draws 3."),
    ("Contagion", "🤢", 5, 2, "Draw 5 more, and everyone else draws 2."),
):
    CONTAGION.add(Card(_name, _text, art=_art, effect=partial(_everyone, _own, _count), trap=True))

TRAPS = frozenset([POISON, *CONTAGION.names()])


@CONTAGION.hooks.gather
def _one_poison(names: list[str], options: "SoloverseOptions", occasion: Occasion) -> None:
    """This pack's one Poison takes the place of the Core Game's and the Booster's."""
    names[:] = [*(name for name in names if name != POISON), POISON]
