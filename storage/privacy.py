"""Exporting and erasing all that is stored about one person, on every server."""

from storage.database import Database

_OWN_ROWS = "SELECT id FROM players WHERE user = :user"
# A closed lobby still names its last host. The text is searched since it may not be valid JSON.
_NAMING = """(
    :user IN (SELECT value FROM json_each(people))
    OR instr(CAST(record AS TEXT), '"host":' || :user || ',')
)"""
# Discord's ids are written as text, which is how its own API gives them.
_EXPORT = f"""
    SELECT json_object(
        'user', CAST(:user AS TEXT),
        'servers', (
            SELECT json_group_array(json_object(
                'server', CAST(guild AS TEXT), 'name', name, 'account', account,
                'standings', (
                    SELECT json_group_array(json_object(
                        'season', iif(season, season, 'all time'),
                        'game', iif(game = '', 'overall', game),
                        'rating', rating, 'mu', mu, 'sigma', sigma, 'games', games, 'wins', wins,
                        'draws', draws, 'form', form, 'streak', streak, 'best_streak', best_streak,
                        'computer_games', computer_games, 'computer_wins', json(beaten)
                    )) FROM standings WHERE player = players.id
                ),
                'best_scores', (
                    SELECT json_group_array(json_object(
                        'season', iif(season, season, 'all time'), 'game', game, 'board', board,
                        'points', merit, 'title', title
                    )) FROM best_scores WHERE player = players.id
                ),
                'games', (
                    SELECT json_group_array(json_object(
                        'number', result, 'game', game, 'season', season,
                        'ended', strftime('%Y-%m-%dT%H:%M:%SZ', ended_at, 'unixepoch'),
                        'channel', CAST(channel AS TEXT), 'seat', seat, 'place', place,
                        'rating_before', was, 'rating_after', became, 'overall_rating', overall,
                        'points', points
                    )) FROM placings JOIN results ON results.id = result WHERE player = players.id
                )
            )) FROM players WHERE user = :user
        ),
        'tables', (
            SELECT json_group_array(json_object(
                'server', CAST(guild AS TEXT), 'channel', CAST(channel AS TEXT),
                'seat', (
                    SELECT json_set(value, '$.person.id', CAST(:user AS TEXT))
                    FROM json_each(CAST(record AS TEXT), '$.seats')
                    WHERE json_extract(value, '$.person.id') = :user
                )
            )) FROM tables WHERE {_NAMING} AND json_valid(CAST(record AS TEXT))
        )
    )
"""


async def export(database: Database, user: int) -> bytes:
    """A JSON document. It says nothing of other players."""
    ((document,),) = await database.read(_EXPORT, {"user": user})
    return str(document).encode()


async def tables_naming(database: Database, user: int, where: str = "true") -> list[int]:
    rows = await database.read(f"SELECT id FROM tables WHERE {where} AND {_NAMING}", {"user": user})
    return [table_id for (table_id,) in rows]


async def erase(database: Database, user: int) -> None:
    """Erase someone who is no longer named at any table.

    Their seats in other people's games stay, with no name, as those people's ratings rest on them.
    """
    async with database.transaction() as transaction:
        for statement in (
            f"""
            DELETE FROM results WHERE id IN (
                SELECT result FROM placings AS own WHERE player IN ({_OWN_ROWS}) AND NOT EXISTS (
                    SELECT 1 FROM placings WHERE result = own.result AND player != own.player
                )
            )
            """,
            f"DELETE FROM standings WHERE player IN ({_OWN_ROWS})",
            f"DELETE FROM best_scores WHERE player IN ({_OWN_ROWS})",
            "UPDATE players SET user = NULL, name = NULL, account = NULL WHERE user = :user",
        ):
            await transaction.execute(statement, {"user": user})
        # Moving a row between pages can leave a copy behind, which secure_delete doesn't find.
        # It does blank whole pages, so the two tables that name people are written afresh.
        for table in ("players", "tables"):
            await transaction.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            await transaction.execute(f"DELETE FROM {table}")
            await transaction.execute(f"INSERT INTO {table} SELECT * FROM kept")
            await transaction.execute("DROP TABLE kept")
