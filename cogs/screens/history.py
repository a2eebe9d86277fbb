"""The list of a server's finished games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cogs.screens.layout import Block, Button, Option, Screen, Select, control
from cogs.screens.leaderboard import game_options, title_and_emoji
from cogs.screens.text import plain
from games.engine import counted, listed
from rendering import theme
from storage.history import PastGame
from storage.records import SeatRecord

GAMES_PER_PAGE = 8


@dataclass(frozen=True, slots=True)
class Selection:
    """Which games are listed."""

    game: str
    user: int
    """0 for everyone's."""
    page: int = 0

    def button(self, label: str, enabled: bool = True) -> Button:
        # The label keeps apart two buttons that lead to the same page.
        press = control("history", label, self.game, self.user, self.page)
        return Button(label, press, enabled=enabled)


def headline(past: PastGame) -> str:
    return f"{past.id} · {title_and_emoji(past.record.game)[0]}"


def who_played(past: PastGame) -> str:
    """Who won and who didn't, in a few words."""
    record = past.record
    if len(record.seats) == 1:
        name, score = record.people[0].name, past.score
        how = "won alone" if record.places == (1,) else "lost alone"
        return f"{name} scored {counted(score.points, 'point')}" if score else f"{name} {how}"
    ranked = sorted(zip(record.places, record.seats, strict=True), key=lambda each: each[0])
    first = [seat for place, seat in ranked if place == 1]
    rest = [seat for place, seat in ranked if place != 1]
    if len(first) == 1:
        return f"{_names(first)} beat {_names(rest)}"
    return f"A draw between {_names(first)}" if first else f"A defeat for {_names(rest)}"


def history_screen(
    selection: Selection, whose: str, games: Sequence[PastGame], reader: int
) -> Screen:
    """`games` has one more than a page if there are older ones."""
    shown = games[:GAMES_PER_PAGE]
    heading = f"## {plain(whose)}’s games" if whose else "## Finished games"
    lines = [
        f"{title_and_emoji(past.record.game)[1]} **{plain(who_played(past))}**\n"
        f"-# Game {headline(past)} · <t:{round(past.ended_at)}:f>"
        for past in shown
    ]
    blocks: list[Block] = [heading, "\n".join(lines) or "None yet. `/play` starts one."]
    if shown:
        options = [Option(f"Game {headline(p)}", str(p.id), who_played(p)) for p in shown]
        opens = control("past", selection.game, selection.user, selection.page)
        blocks.append(Select("Open a game", opens, options))
    others = Selection(selection.game, 0 if selection.user else reader)
    buttons = (
        replace(selection, page=selection.page - 1).button("Newer", selection.page > 0),
        replace(selection, page=selection.page + 1).button("Older", len(games) > len(shown)),
        others.button("Everyone's" if selection.user else "Only mine"),
    )
    kinds = Select("Game", control("history-game", selection.user), game_options(selection.game))
    return Screen([*blocks, kinds, buttons], theme.GOLD)


def _names(seats: Sequence[SeatRecord]) -> str:
    names = [seat.person.name for seat in seats if seat.person]
    computers = len(seats) - len(names)
    if len(names) > 3:
        return listed([*names[:2], counted(len(seats) - 2, "other")])
    return listed(names + [counted(computers, "computer")] * bool(computers))
