"""The leaderboard: a picture, and the same in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from cogs.screens.layout import MOST_OPTIONS, Block, Button, Option, Picture, Select, control
from cogs.screens.text import plain
from games.catalog import all_games
from games.engine import Score, clipped, counted
from games.engine.levels import LEVELS
from rendering.leaderboard import FORM, Column, Line, Section, draw_leaderboard
from rendering.scene import legible
from storage.ladders import ALL_TIME, OVERALL
from storage.ratings import PROVISIONAL_GAMES, Standing
from storage.standings import Board, Entry

EVERY_GAME = "all"
"""Stands for OVERALL in a menu, where a value can't be empty."""
SCORE_COLUMNS = (Column("Score", 110), Column("Result", 270))

_PROVISIONAL = f"? is provisional: under {PROVISIONAL_GAMES} rated games"


@dataclass(frozen=True, slots=True)
class Ranking:
    """One table of a picture, with a sentence for each of its lines."""

    drawn: Section
    written: Sequence[str]


@dataclass(frozen=True, slots=True)
class Page:
    """Which part of which leaderboard."""

    game: str
    season: int
    number: int = 0

    def button(self, label: str, number: int | str, enabled: bool) -> Button:
        # The label keeps apart two buttons that lead to the same page.
        press = control("ranks", label, self.game, self.season, number)
        return Button(label, press, enabled=enabled)

    def within(self, pages: int) -> Self:
        return replace(self, number=max(0, min(self.number, pages - 1)))


def season_name(season: int) -> str:
    return "All time" if season == ALL_TIME else f"Season {season}"


def title_and_emoji(name: str) -> tuple[str, str]:
    """Results outlive the removal of their game."""
    if game := all_games().get(name):
        return game.title, game.emoji
    return ("Overall", "🏆") if name == OVERALL else (name.capitalize(), "🎲")


def rating_of(standing: Standing) -> str:
    return f"{standing.rating}{'?' * standing.provisional}" if standing.games else "–"


def standing_columns(standings: Sequence[Standing]) -> list[Column]:
    computers = [Column("vs CPU", 84)] * any(each.computer_games for each in standings)
    return [Column("Rating", 104), Column("Wins", 70), Column("Games", 82), FORM, *computers]


def standing_cells(standing: Standing, columns: Sequence[Column]) -> tuple[str, ...]:
    cells = (rating_of(standing), standing.wins, standing.games, standing.form)
    return tuple(map(str, (*cells, standing.computer_wins)))[: len(columns)]


def in_words(record: Standing | Score) -> str:
    if isinstance(record, Score):
        return f"{counted(record.points, 'point')}, {record.title.lower()}"
    facts = []
    if record.games:
        facts.append(
            f"rating {record.rating}{' (provisional)' * record.provisional},"
            f" {counted(record.wins, 'win')} in {counted(record.games, 'game')},"
            f" form {' '.join(record.form)}"
        )
    if record.computer_games:
        levels = ", ".join(
            f"{record.beaten[each]} {each}" for each in LEVELS if each in record.beaten
        )
        by_level = f" ({levels})" if levels else ""
        facts.append(f"{counted(record.computer_wins, 'win')} over computers{by_level}")
    return "; ".join(facts)


def board_ranking(board: Board, entries: Sequence[Entry], own: Entry | None) -> Ranking:
    """A page of a board, and the reader's own entry if that is on another."""
    shown = [*entries, own] if own and own not in entries else entries
    title, emoji = title_and_emoji(board.ladder.game)
    standings = [entry.record for entry in shown if isinstance(entry.record, Standing)]
    columns = standing_columns(standings) if standings else SCORE_COLUMNS
    lines = [
        Line(entry.rank, _name(entry), _cells(entry, columns), entry == own, entry not in entries)
        for entry in shown
    ]
    written = [f"{e.rank}. {e.person.name}: {in_words(e.record)}" for e in shown]
    heading = f"Solitaire: {board.solitaire}" if board.solitaire else title
    return Ranking(Section(heading, emoji, columns, lines), written)


def leaders_ranking(heading: str, leaders: Sequence[tuple[Board, Entry]]) -> Ranking:
    """Who is top of each board."""
    lines, written = [], []
    for board, entry in leaders:
        (title, emoji), record = title_and_emoji(board.ladder.game), entry.record
        if isinstance(record, Score):
            best, what = str(record.points), f"Solitaire: {record.board}"
            title = f"{title} solitaire, {record.board}"
        else:
            best, what = rating_of(record), title
        lines.append(Line(emoji, _name(entry), (best, what)))
        written.append(f"{title}: {entry.person.name}, {in_words(record)}")
    columns = (Column("Best", 110), Column("Game", 310))
    return Ranking(Section(heading, "👑", columns, lines), written)


def footnote(rankings: Sequence[Ranking]) -> str:
    lines = (line for ranking in rankings for line in ranking.drawn.lines)
    return _PROVISIONAL * any(line.cells[0].endswith("?") for line in lines)


def as_alt(rankings: Sequence[Ranking]) -> str:
    return " ".join(f"{each.drawn.title}. {'. '.join(each.written)}." for each in rankings)


def as_text(rankings: Sequence[Ranking]) -> str:
    text = "\n".join(
        "\n".join([f"**{plain(r.drawn.title)}**", *(f"-# {plain(line)}" for line in r.written)])
        for r in rankings
    )
    return clipped(text, 3600)


def ranking_blocks(title: str, season: int, rankings: Sequence[Ranking]) -> list[Block]:
    note, sections = season_name(season), [ranking.drawn for ranking in rankings]
    drawing = (title, note, sections, footnote(rankings))
    return [Picture(f"{note}. {as_alt(rankings)}", draw_leaderboard, drawing), as_text(rankings)]


def controls(page: Page, pages: int, current_season: int) -> Iterator[Block]:
    if pages > 1:
        yield f"-# Page {page.number + 1} of {pages}"
        yield (
            page.button("Top", 0, page.number > 0),
            page.button("Previous", page.number - 1, page.number > 0),
            page.button("Next", page.number + 1, page.number + 1 < pages),
            page.button("Find me", "me", True),
        )
    games = game_options(page.game)
    yield Select("Game", control("ranks-game", page.season), games)
    if current_season > 1:
        seasons = [
            Option(season_name(season), str(season), chosen=season == page.season)
            for season in seasons_to_offer(current_season)[:MOST_OPTIONS]
        ]
        yield Select("Season", control("ranks-season", page.game), seasons)


def game_options(chosen: str) -> list[Option]:
    return [
        Option("All games", EVERY_GAME, chosen=chosen == EVERY_GAME),
        *(Option(g.title, n, emoji=g.emoji, chosen=n == chosen) for n, g in all_games().items()),
    ]


def seasons_to_offer(current: int) -> list[int]:
    return [current, ALL_TIME, *range(current - 1, 0, -1)]


def _name(entry: Entry) -> str:
    return legible(entry.person.name, entry.person.account)


def _cells(entry: Entry, columns: Sequence[Column]) -> tuple[str, ...]:
    if isinstance(entry.record, Score):
        return str(entry.record.points), entry.record.title
    return standing_cells(entry.record, columns)
