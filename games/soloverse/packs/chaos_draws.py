"""The family of Chaos Draws, and the four packs that are made of nothing else."""

from games.engine import Seat
from games.soloverse import stacks
from games.soloverse.boxes import Box
from games.soloverse.cards import Card, Effect
from games.soloverse.table import Table
from games.soloverse.view import View

_PENALTIES = {2: 0, 3: 1, 4: 2, 5: 3, 10: 4}
"""For being wrong in a challenge. It is one more for a Specific Targeted card."""


async def _next(table: Table, user: Seat) -> None:
    await stacks.charge(table, user, table.victim(user))


async def _previous(table: Table, user: Seat) -> None:
    table.reverse()
    await stacks.charge(table, user, table.victim(user))


async def _next_but_one(table: Table, user: Seat) -> None:
    skipped = table.victim(user)
    victim = table.victim(user, after=skipped)
    if victim != skipped:
        table.skip(skipped)
    await stacks.charge(table, user, victim)


async def _anyone(table: Table, user: Seat) -> None:
    card = table.state.top.acts_as
    victim = await table.choose_player(user, card)
    table.log.announce("aimed", seat=user, target=victim)
    await stacks.charge(table, user, victim)


_KINDS: dict[str | None, tuple[Effect, str]] = {
    None: (_next, "The next player"),
    "Reverse": (_previous, "Play reverses, and the previous player"),
    "Skip": (_next_but_one, "The next player is skipped, and the one after"),
}


def _worth(view: View) -> float:
    return 1 if any(map(view.fits, view.hand)) else 6


def _notes(value: int, penalty: int) -> str:
    notes = "It can be stacked or reflected."
    if penalty:
        notes += (
            " Starting a stack with it while you hold a coloured card that fits is a bluff:"
            f" if challenged, whoever is wrong draws {value + penalty}."
        )
    return notes


def add_chaos_draws(box: Box, *values: int) -> None:
    for value in values:
        for symbol, (effect, victim) in _KINDS.items():
            box.add(
                Card(
                    f"Chaos Draw +{value} {symbol or ''}".strip(),
                    f"{victim} draws {value} and misses a turn.",
                    _notes(value, _PENALTIES[value]),
                    copies=3,
                    symbol=symbol,
                    effect=effect,
                    draw=value,
                    penalty=_PENALTIES[value],
                    worth=_worth,
                )
            )


def _add_aimed_draws(box: Box, *values: int) -> None:
    for value in values:
        box.add(
            Card(
                f"Chaos Draw +{value} Specific Targeted",
                f"A player of your choice draws {value}, and play goes on from them.",
                _notes(value, _PENALTIES[value] + 1),
                art="🎯",
                copies=3,
                effect=_anyone,
                draw=value,
                aimed=True,
                penalty=_PENALTIES[value] + 1,
                worth=_worth,
            )
        )


APOCALYPSE = Box("apocalypse", "Apocalypse", "Chaos Draws of +2 and +3, which link stacks together")
WARZONE = Box("warzone", "Warzone", "Draws of +2, +3 and +4 that you aim at anyone", ["apocalypse"])
DEVASTATION = Box("devastation", "Devastation", "Chaos Draws of +5 and +10")
CATASTROPHE = Box(
    "catastrophe", "Catastrophe", "Draws of +5 and +10 that you aim at anyone", ["devastation"]
)

add_chaos_draws(APOCALYPSE, 2, 3)
_add_aimed_draws(WARZONE, 2, 3, 4)
add_chaos_draws(DEVASTATION, 5, 10)
_add_aimed_draws(CATASTROPHE, 5, 10)
