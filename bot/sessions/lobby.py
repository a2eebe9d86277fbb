"""Before the game: taking seats, setting options and starting."""

from collections.abc import Sequence

from bot.packs import Shelf
from bot.sessions.table import Action, Table, require, require_seat
from games.engine import Dice, Occasion, Options, Refused, counted
from games.engine.levels import Level
from storage.records import Pace, Person, Phase, SeatRecord, TableRecord


def join(table: Table, person: Person) -> None:
    require(table.record, Phase.LOBBY)
    if (seat := table.record.seat_of(person.id)) is None:
        _add_seat(table, SeatRecord(person))
    else:
        table.record.seats[seat].invited = False


def rematch_of(ended: TableRecord, host: Person, now: float) -> TableRecord:
    """A new lobby with the same options, and everyone who stayed to the end."""
    if ended.open or ended.seat_of(host.id) is None:
        raise Refused("Only those who played can call a rematch. /play opens your own table.")
    seats = [
        SeatRecord(seat.person, seat.level, invited=seat.person is not None)
        for seat in ended.seats
        if not seat.away
    ]
    return TableRecord(
        ended.guild, ended.channel, ended.parent, ended.game, ended.options, ended.pace,
        host.id, seats, now, packs=ended.packs, rematches=ended.rematches + 1,
    )  # fmt: skip


def leave(table: Table, user: int) -> None:
    record = table.record
    del record.seats[require_seat(table.record, user)]
    if not record.people:
        table.close("Everyone left.")
    elif user == record.host:
        record.host = record.people[0].id


def add_computer(table: Table, user: int, level: Level = "normal") -> None:
    require(table.record, Phase.LOBBY)
    require_seat(table.record, user)
    _add_seat(table, SeatRecord(None, level))


def remove(table: Table, seat: int, occupant: int | None) -> None:
    """Empty a seat, if `occupant` (None for a computer) is still who sits there."""
    _seat_held_by(table, seat, occupant)
    del table.record.seats[seat]


def set_level(table: Table, seat: int, level: Level) -> None:
    _seat_held_by(table, seat, None).level = level


def set_pace(table: Table, pace: Pace) -> None:
    table.record.pace = pace


def set_preset(table: Table, preset: str) -> None:
    _set_options(table, table.game.preset(preset))


def set_option(table: Table, name: str, values: Sequence[str]) -> None:
    _set_options(table, table.options.choosing(name, values))


def set_packs(table: Table, shelf: Shelf, names: Sequence[str]) -> None:
    built_in = shelf.take(table.game, names) == (table.game.pack,)
    table.record.packs = () if built_in else tuple(names)


def start(table: Table, user: int, shelf: Shelf, last_winner: int | None) -> None:
    require_host(table.record, user)
    record, options = table.record, table.options
    if (missing := table.game.rules.seats(options)[0] - len(record.seats)) > 0:
        raise Refused(
            f"{table.game.title} needs {counted(missing, 'more player')}."
            " Wait for someone to join, or press Add computer."
        )
    occasion = Occasion(
        seats=len(record.seats),
        packs=shelf.take(table.game, record.packs),
        live=record.pace is Pace.LIVE,
        last_winner=None if last_winner is None else record.seat_of(last_winner),
        rematches=record.rematches,
    )
    table.begin(table.game.start(options, occasion, Dice.fresh()))


def as_host(user: int, action: Action) -> Action:
    """`action`, for the host alone and only in the lobby."""

    def guarded(table: Table) -> None:
        require_host(table.record, user)
        action(table)

    return guarded


def require_host(record: TableRecord, user: int) -> None:
    require(record, Phase.LOBBY)
    if user != record.host:
        raise Refused("Only the host can do that.")


def _add_seat(table: Table, seat: SeatRecord) -> None:
    most = table.game.rules.seats(table.options)[-1]
    if len(table.record.seats) >= most:
        raise Refused(f"This table is full: it seats {most}.")
    table.record.seats.append(seat)


def _seat_held_by(table: Table, seat: int, occupant: int | None) -> SeatRecord:
    for held in table.record.seats[seat : seat + 1]:
        if (held.person.id if held.person else None) == occupant:
            return held
    raise Refused("The seats have changed since that list was made. Pick again.")


def _set_options(table: Table, options: Options) -> None:
    seated = len(table.record.seats)
    if seated > table.game.rules.seats(options)[-1]:
        table.game.check_seats(options, seated)
    table.record.options = options.model_dump(mode="json")
