"""The lobby's public message, and the host's options."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.sessions.snapshot import Snapshot
from bot.sessions.table import options_of
from cogs.screens.layout import Block, Button, Option, Screen, Select, control
from cogs.screens.text import plain
from games.engine import Options, Pack, listed
from storage.records import Pace

PACES = {
    Pace.LIVE: "A minute for each decision",
    Pace.SLOW: "A day for each decision, with no races",
}
LEVELS = {"easy": "A beginner", "normal": "Plays sensibly", "hard": "Thinks ahead, and never peeks"}


def lobby_screen(snapshot: Snapshot) -> Screen:
    game, record = snapshot.game, snapshot.record
    options = options_of(game, record)
    allowed = game.rules.seats(options)
    seats = [
        f"{player.avatar} {plain(name)}"
        + (f" ({seat.level})" if seat.person is None else "")
        + (" · host" if seat.person and seat.person.id == record.host else "")
        for seat, name, player in zip(
            record.seats, snapshot.names, snapshot.scene.players, strict=True
        )
    ]
    missing = allowed[0] - len(seats)
    state = f"needs {missing} more" if missing > 0 else "ready to start"
    return Screen(
        [
            f"## {game.emoji} {game.title}\n{game.blurb}\n-# {plain(_summary(snapshot, options))}",
            "\n".join([f"### {len(seats)} of {allowed[-1]} seats · {state}", *seats]),
            f"⏸️ {record.notice}" if record.notice else "",
            (
                Button("Join", control("join", record.id), ButtonStyle.success),
                Button("Leave", control("leave", record.id)),
                Button("Add computer", control("computer", record.id)),
                Button("Options", control("options", record.id)),
                Button("Start", control("start", record.id), ButtonStyle.primary),
            ),
        ]
    )


def options_screen(snapshot: Snapshot, packs: Sequence[Pack], notice: str) -> Screen:
    game, record = snapshot.game, snapshot.record
    options, table = options_of(game, record), record.id
    presets = [
        Option(f"Preset: {name}", name, preset.about, chosen=name == _preset(snapshot, options))
        for name, preset in game.presets.items()
    ]
    paces = [
        Option(f"Pace: {pace}", pace, about, chosen=pace is record.pace)
        for pace, about in PACES.items()
    ]
    blocks: list[Block] = [
        f"### Options for {game.title}",
        notice,
        Select("Preset: your own mix", control("preset", table), presets),
        Select("Pace", control("pace", table), paces),
        *_game_menus(table, options),
    ]
    if len(packs) > 1 or record.packs:
        chosen = record.packs or (packs[0].name,)
        shelf = [Option(p.name, p.name, p.about, chosen=p.name in chosen) for p in packs]
        blocks.append(Select("Cards", control("packs", table), shelf, most=len(shelf)))
    start = Button("Start", control("start", table), ButtonStyle.primary)
    return Screen([*blocks, *_seat_menus(snapshot), (start,)])


def _game_menus(table: int, options: Options) -> Iterator[Select]:
    for name, menu in options.menus().items():
        chosen, prefix = options.chosen(name), "" if menu.many else f"{menu.title}: "
        items = [
            Option(prefix + item.label, item.value, item.detail, chosen=item in chosen)
            for item in menu.items
        ]
        least, most = (0, len(items)) if menu.many else (1, 1)
        yield Select(menu.title, control("option", table, name), items, least, most)


def _seat_menus(snapshot: Snapshot) -> Iterator[Select]:
    record = snapshot.record
    seats = list(enumerate(zip(record.seats, snapshot.names, strict=True)))
    levels = [
        Option(f"{name}: {level}", f"{index}:{level}", about)
        for index, (seat, name) in seats
        for level, about in LEVELS.items()
        if seat.person is None and level != seat.level
    ]
    if levels:
        yield Select("Change a computer's level", control("level", record.id), levels)
    others = [
        Option(f"Remove {name}", f"{index}:{seat.person.id if seat.person else ''}")
        for index, (seat, name) in seats
        if not seat.person or seat.person.id != record.host
    ]
    if others:
        yield Select("Remove a player", control("remove", record.id), others)


def _preset(snapshot: Snapshot, options: Options) -> str | None:
    return next((name for name, p in snapshot.game.presets.items() if p.options == options), None)


def _summary(snapshot: Snapshot, options: Options) -> str:
    game, record = snapshot.game, snapshot.record
    preset = _preset(snapshot, options)
    parts = [game.presets[preset].about] if preset else []
    for name, menu in () if preset else options.menus().items():
        if options.chosen(name) != game.options.chosen(name):
            parts.append(f"{menu.title}: {listed(item.label for item in options.chosen(name))}")
    if record.packs:
        parts.append(f"Unrated, with the cards of {listed(record.packs)}")
    return " · ".join([*parts, f"{record.pace.capitalize()}: {PACES[record.pace].lower()}"])
