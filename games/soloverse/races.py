"""Races to press a button."""

from collections.abc import Iterable, Sequence

from games.engine import Answer, Ask, Choice, Dice, Picks, Question, Seat, Timing, Tone, each_answer
from games.soloverse import counters
from games.soloverse.script import PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

WAIT = "wait"
SLAP = "slap"
FOOLED = 25
"""How often in a hundred the computer slaps when it shouldn't."""


async def run(asks: Iterable[Ask]) -> list[Answer]:
    """The presses, earliest first. Each ask's first option is to hold back."""
    answers: list[Answer] = []
    await each_answer(asks, answers.append)
    return sorted((a for a in answers if a.pick != WAIT), key=lambda answer: answer.at)


async def slap_the_table(table: Table, user: Seat) -> list[Seat]:
    """Who slaps along with the user, earliest first."""
    about = {"card": table.state.top.acts_as, "by": user}
    asks = (Ask(s, SLAP, (WAIT, SLAP), Timing.RACE, about=about) for s in table.others(user))
    return [answer.seat for answer in await run(asks)]


async def punish(table: Table, user: Seat, losers: Sequence[Seat], count: int) -> None:
    if losers := await counters.unspared(table, user, losers):
        count = await table.amount(user, losers, count)
    for seat in losers:
        await table.draw(seat, count)


def _reflex(view: View, question: Question, dice: Dice) -> Picks:
    return (SLAP if question.about["card"] == "Slap" or dice.chance(FOOLED) else WAIT,)


PROMPTS[SLAP] = Prompt(
    "to slap!",
    "{by:who} plays {card} and slaps the table!",
    _reflex,
    {SLAP: Choice("Slap!", emoji="✋", tone=Tone.RISKY)},
)
