"""Waiting for a player's move while others may call out."""

from games.engine import Ask, choose, first_answer
from games.soloverse import solo, winning
from games.soloverse.state import Solo
from games.soloverse.table import Table, TurnOver


async def decide(table: Table, ask: Ask) -> str:
    """Take calls until the move comes, and return it."""
    state = table.state
    while Solo.EXPOSED in state.solo or table.hooks.calls:
        calls = dict(solo.calls(state))
        for hook in table.hooks.calls:
            calls.update(hook(table))
        answer = await first_answer([ask, *calls])
        if answer.ask is ask:
            solo.let_pass(state)
            return answer.pick
        await calls[answer.ask](table, answer.seat)
        await winning.settle_and_name_colour(table)
        if ask.seat in state.removed:
            raise TurnOver
    return await choose(ask)
