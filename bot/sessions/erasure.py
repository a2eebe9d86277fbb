"""Taking someone's id and name out of a table."""

from bot.sessions import lobby
from bot.sessions.table import Table
from games.engine import Seat
from storage.players import ERASED
from storage.records import Phase, SeatRecord


def erase(table: Table, user: int) -> None:
    """They leave for good. A game goes on without them, and still counts for the others."""
    record = table.record
    seat = record.seat_of(user)
    if seat is not None and record.phase is Phase.LOBBY:
        lobby.leave(table, user)
    elif seat is not None:
        record.seats[seat] = SeatRecord(ERASED, away=True)
        if record.open:
            _play_on_without(table, seat)
    if record.host == user:
        present = (held.person for held in record.seats if held.person and held.present)
        record.host = next(present, ERASED).id
    record.changes = tuple(change for change in record.changes if change.user != user)


def _play_on_without(table: Table, seat: Seat) -> None:
    record = table.record
    if any(held.present for held in record.seats):
        others = {question.id for question in table.questions if question.seat != seat}
        record.waits = {asked: wait for asked, wait in record.waits.items() if asked in others}
        table.say("A player has left for good, so the computer plays their seat.")
    else:
        table.close("Everyone has gone, so the game is unrated.")
