"""The final score."""

from typing import NoReturn

from games.engine import GameOver, Result, Score, places_by
from games.everything.state import Phase
from games.everything.table import Table

ADVANCED_VICTORY = 20


def title_for(margin: int) -> str:
    """What a solitaire margin earns."""
    if margin >= ADVANCED_VICTORY:
        return "Advanced victory"
    return "Basic victory" if margin > 0 else "Defeat"


def end_if_wiped_out(table: Table) -> None:
    for side, row in zip(table.state.sides, table.field.rows, strict=True):
        if not side.reserves and not any(row):
            end_game(table)


def end_game(table: Table) -> NoReturn:
    state = table.state
    state.phase = Phase.OVER
    totals = (state.total(0), state.total(1))
    margin = totals[0] - totals[1]
    if not state.solo:
        table.log.announce("duel_over", first=totals[0], second=totals[1])
        raise GameOver(Result(places_by([-total for total in totals])))
    title = title_for(margin)
    table.log.announce("solo_over", title=title, first=totals[0], second=totals[1], margin=margin)
    score = Score(state.options.difficulty.capitalize(), margin, title) if state.scoring else None
    raise GameOver(Result((1 if margin > 0 else 2,), score))
