"""The leaderboard: a picture, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.screens.layout import Picture, Screen, note
from cogs.screens.text import clipped, plain
from games.engine import AnyGame, counted, places_by
from rendering import theme
from rendering.leaderboard import Line, Section, draw_leaderboard
from rendering.scene import legible
from storage.records import Person
from storage.standings import BestScore, Standing


@dataclass(frozen=True, slots=True)
class Ranking:
    drawn: Section
    written: Sequence[str]


def ratings_section(game: AnyGame, players: Sequence[Standing]) -> Ranking:
    ranks = places_by([(-(p.rating or 0), p.rating is None, -p.computer_wins) for p in players])
    lines, written = [], []
    for rank, player in zip(ranks, players, strict=True):
        rating = "–" if player.rating is None else str(player.rating)
        cells = (rating, str(player.wins), str(player.games), str(player.computer_wins))
        lines.append(Line(rank, _drawn_name(player.person), cells))
        facts = [
            f"rating {rating}, {counted(player.wins, 'win')} in {counted(player.games, 'game')}"
        ]
        if player.computer_games:
            facts = [
                *facts[: player.games],
                f"{counted(player.computer_wins, 'win')} over computers",
            ]
        written.append(f"{rank}. {player.person.name}: {'; '.join(facts)}")
    columns = ("Rating", "Wins", "Games", "vs CPU")
    return Ranking(Section(game.title, game.emoji, columns, tuple(lines)), written)


def scores_section(game: AnyGame, board: str, scores: Sequence[BestScore]) -> Ranking:
    ranked = list(zip(places_by([-score.points for score in scores]), scores, strict=True))
    lines = tuple(Line(rank, _drawn_name(s.person), (str(s.points), s.title)) for rank, s in ranked)
    written = [
        f"{rank}. {score.person.name}: {counted(score.points, 'point')}, {score.title.lower()}"
        for rank, score in ranked
    ]
    return Ranking(Section(f"Solitaire: {board}", game.emoji, ("Score", "Result"), lines), written)


def leaderboard_screen(rankings: Sequence[Ranking]) -> Screen:
    if not rankings:
        return note("Nobody has finished a game here yet. `/play` starts one.")
    alt = " ".join(f"{each.drawn.title}. {'. '.join(each.written)}." for each in rankings)
    text = "\n".join(
        "\n".join([f"**{each.drawn.title}**", *(f"-# {plain(line)}" for line in each.written)])
        for each in rankings
    )
    picture = Picture(alt, draw_leaderboard, ("All time", [each.drawn for each in rankings]))
    return Screen([picture, clipped(text, 3900)], theme.GOLD)


def _drawn_name(person: Person) -> str:
    return legible(person.name, person.account)
