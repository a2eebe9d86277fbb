"""A player's profile: a picture, and the same in words."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from cogs.screens import leaderboard
from cogs.screens.layout import Button, Picture, Screen, control
from cogs.screens.leaderboard import EVERY_GAME, Ranking, in_words, title_and_emoji
from cogs.screens.text import plain
from games.engine import counted
from rendering import theme
from rendering.leaderboard import Column, Line, Section
from rendering.profile import Chart, draw_profile
from rendering.scene import legible
from storage.ladders import OVERALL
from storage.profiles import HeadToHead, Profile
from storage.ratings import Standing
from storage.records import Person


def profile_screen(
    person: Person, profile: Profile, rank: int | None, rivalry: tuple[Person, HeadToHead] | None
) -> Screen:
    overall = profile.standings.get(OVERALL, Standing())
    rankings = [*_games(profile), *_scores(profile), *_rivalry(person, rivalry)]
    figures, chart, summary = [], None, "No rated games yet."
    if overall.games:
        chart = _chart(profile.ratings, overall.games)
        figures = [
            ("Overall rating", leaderboard.rating_of(overall)),
            ("Rank", f"#{rank}"),
            ("Win streak", str(overall.streak)),
            ("Best streak", str(overall.best_streak)),
        ]
        summary = (
            f"Rank {rank} overall, rating {overall.rating}{' (provisional)' * overall.provisional}."
            f" Won {overall.wins}, drew {overall.draws}, lost {overall.losses}."
            f" Win streak {overall.streak}, best {overall.best_streak}."
            f" Over {counted(len(chart.ratings) - 1, 'game')} the rating has ranged"
            f" from {min(chart.ratings)} to {max(chart.ratings)}."
        )
    name, sections = legible(person.name, person.account), [each.drawn for each in rankings]
    picture = Picture(
        f"{person.name}. {summary} {leaderboard.as_alt(rankings)}",
        draw_profile,
        (name, figures, chart, sections, leaderboard.footnote(rankings)),
    )
    history = Button("History", control("history", "", EVERY_GAME, person.id, 0))
    heading = f"### {plain(person.name)}\n-# {summary}"
    return Screen([picture, heading, leaderboard.as_text(rankings), (history,)], theme.GOLD)


def _chart(ratings: Sequence[tuple[float, int]], games: int) -> Chart:
    whole = len(ratings) == games
    line = [Standing().rating] * whole + [rating for _, rating in ratings]
    caption = counted(games, "rated game") if whole else f"Last {len(ratings)} rated games"
    return Chart(line, _day(ratings[0][0]), caption, _day(ratings[-1][0]))


def _day(moment: float) -> str:
    day = datetime.fromtimestamp(moment, UTC)
    return f"{day.day} {day:%b %Y}"


def _games(profile: Profile) -> Iterator[Ranking]:
    played = {game: each for game, each in profile.standings.items() if game != OVERALL}
    columns = leaderboard.standing_columns(list(played.values()))
    lines, written = [], []
    for game, standing in played.items():
        title, emoji = title_and_emoji(game)
        lines.append(Line(emoji, title, leaderboard.standing_cells(standing, columns)))
        written.append(f"{title}: {in_words(standing)}")
    if lines:
        yield Ranking(Section("Games", "🎲", columns, lines), written)


def _scores(profile: Profile) -> Iterator[Ranking]:
    lines, written = [], []
    for game, score in profile.scores:
        title, emoji = title_and_emoji(game)
        lines.append(Line(emoji, score.board, (str(score.points), score.title)))
        written.append(f"{title}, {score.board}: {in_words(score)}")
    if lines:
        yield Ranking(Section("Best solitaire", "⭐", leaderboard.SCORE_COLUMNS, lines), written)


def _rivalry(person: Person, rivalry: tuple[Person, HeadToHead] | None) -> Iterator[Ranking]:
    if rivalry is None:
        return
    asker, tally = rivalry
    if any(counts := (tally.ahead, tally.level, tally.behind)):
        columns = [Column(heading, 110) for heading in ("Ahead", "Level", "Behind")]
        line = Line("🆚", f"Against {legible(asker.name, asker.account)}", tuple(map(str, counts)))
        written = (
            f"{person.name} finished ahead of {asker.name} in {counted(tally.ahead, 'game')},"
            f" level in {tally.level} and behind in {tally.behind}"
        )
        yield Ranking(Section("Head to head", "🥊", columns, [line]), [written])
