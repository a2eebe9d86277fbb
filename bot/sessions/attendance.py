"""Leaving a game and coming back, giving up, stopping, and pausing."""

from bot.sessions import lobby
from bot.sessions.pace import ALLOWANCES
from bot.sessions.table import Table, require_playing
from games.engine import Refused, Result, Seat, Timing, who
from storage.records import Person, Phase, SeatRecord, TableRecord


def join(table: Table, person: Person) -> None:
    """Take a seat in the lobby, or take yours back from the computer."""
    record = table.record
    if record.phase is not Phase.PLAYING:
        lobby.join(table, person)
    elif (seat := record.seat_of(person.id)) is None:
        raise Refused("That game has already started. /play opens a table of your own.")
    elif record.seats[seat].away:
        record.seats[seat].away, record.seats[seat].time_outs = False, 0
        _restart_clocks(table, seat)
        table.say(f"{who(seat)} is back.")


def leave(table: Table, user: int) -> None:
    if table.record.phase is Phase.LOBBY:
        lobby.leave(table, user)
        return
    seat = require_playing(table.record, user)
    if table.record.seats[seat].away:
        raise Refused("You have already left. /join takes your seat back.")
    step_away(table, seat)


def step_away(table: Table, seat: Seat) -> None:
    record = table.record
    record.seats[seat].away = True
    present = [held.person.id for held in record.seats if held.person and held.present]
    if not present:
        table.close("Everyone has gone, so the game is unrated.")
        return
    if record.host not in present:
        record.host = present[0]
    _restart_clocks(table, seat)
    if record.seats[seat].invited:
        # They never agreed to this game, so it mustn't cost them any rating.
        record.seats[seat] = SeatRecord(None)
        table.say(f"A player didn't come back for the rematch, so {who(seat)} has their seat.")
    else:
        table.say(f"The computer plays for {who(seat)}, who can /join again.")


def may_resign(record: TableRecord) -> bool:
    return record.phase is Phase.PLAYING and len(record.seats) == 2


def resign(table: Table, user: int) -> None:
    seat = require_playing(table.record, user)
    if not may_resign(table.record):
        raise Refused("Only a game for two can be resigned. /leave hands your seat to a computer.")
    table.finish(Result((2, 1) if seat == 0 else (1, 2)), f"{who(seat)} resigned.")


def may_claim(record: TableRecord, seat: Seat) -> bool:
    present = [index for index, held in enumerate(record.seats) if held.present]
    return record.phase is Phase.PLAYING and present == [seat] and len(record.people) > 1


def claim_win(table: Table, user: int) -> None:
    seat, seats = require_playing(table.record, user), table.record.seats
    if not may_claim(table.record, seat):
        raise Refused("You can claim the win only when every other person has gone.")
    # Staying to the end makes up for any earlier absence.
    seats[seat].turns_away = 0
    places = tuple(1 if index == seat else 2 for index in range(len(seats)))
    table.finish(Result(places), f"{who(seat)} was the last one here, and claimed the win.")


def stop(table: Table, user: int, moderator: bool) -> None:
    """Close the table, or add the user's vote to. Nobody can erase a game by themselves."""
    record = table.record
    if moderator and record.open:
        table.close("A moderator stopped it.")
    elif record.phase is Phase.LOBBY:
        lobby.require_host(record, user)
        table.close("The host closed the lobby.")
    else:
        seat = require_playing(table.record, user)
        if not record.seats[seat].present:
            raise Refused("You have left this game. /join takes your seat back.")
        lasts = 2 * ALLOWANCES[record.pace].decide[Timing.TURN]
        repeated = record.seats[seat].wants_to_stop_until > table.now
        record.seats[seat].wants_to_stop_until = table.now + lasts
        if all(held.wants_to_stop_until > table.now for held in record.seats if held.present):
            table.close("The players stopped it, so it is unrated.")
        elif not repeated:
            table.say(f"{who(seat)} wants to stop, unrated. Use /stop to agree.")


def pause(table: Table, why: str) -> None:
    if table.record.open:
        table.record.paused_at = table.record.paused_at or table.now
        table.record.notice = why


def unpause(table: Table) -> None:
    record = table.record
    if record.paused_at is not None:
        record.delay_clocks(table.now - record.paused_at)
        record.paused_at, record.notice = None, ""


def _restart_clocks(table: Table, seat: Seat) -> None:
    for question in table.questions:
        if question.seat == seat:
            table.record.waits.pop(question.id, None)
