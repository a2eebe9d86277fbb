"""What one seat, or an onlooker, can see."""

from dataclasses import dataclass

from games.engine import Seat
from games.hotbox.cards import Character, Special
from games.hotbox.lineups import ranked
from games.hotbox.state import MOST_CHANGES, Report, Row, Stage, State, Team


@dataclass(slots=True)
class View:
    round: int
    """0 until the first five cards are placed."""
    current: Seat
    stage: Stage
    initiative: tuple[tuple[int, int], ...]
    rows: tuple[Row, ...]
    """The seat's own is as they are arranging it."""
    cards_left: tuple[int, ...]
    specials_held: tuple[int, ...]
    pile: int
    discards: Team
    report: Report | None
    seat: Seat | None
    team: Team
    specials: tuple[Special, ...]
    changes_left: int

    @property
    def near(self) -> Seat:
        """The seat at the bottom of the picture."""
        return self.seat or 0

    @property
    def row(self) -> Row:
        return self.rows[self.near]

    @property
    def foe(self) -> Row:
        return self.rows[1 - self.near]

    @property
    def attacking(self) -> bool:
        """Whether it is the seat's round, with lanes still to roll."""
        return self.seat == self.current and self.stage is Stage.ATTACK

    @property
    def hand(self) -> list[Character]:
        cards = [card for card in self.team if card not in self.row.cards]
        return ranked(cards, self.stage if self.seat == self.current else Stage.ATTACK)


def view_of(state: State, seat: Seat | None) -> View:
    rows, changes = state.rows.copy(), 0
    if state.draft and seat == state.current:
        rows[state.current], changes = rows[state.current].lined_up(state.draft), state.changes
    return View(
        round=state.round,
        current=state.current,
        stage=state.stage,
        initiative=state.initiative,
        rows=tuple(rows),
        cards_left=tuple(map(len, state.teams)),
        specials_held=tuple(map(len, state.specials)),
        pile=len(state.pile),
        discards=state.discards,
        report=state.report,
        seat=seat,
        team=() if seat is None else state.teams[seat],
        specials=() if seat is None else state.specials[seat],
        changes_left=MOST_CHANGES - changes,
    )
