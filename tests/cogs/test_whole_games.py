import pytest

from games.catalog import all_games
from tests.cogs.players import by_buttons, by_command, play_to_the_end

each_way = pytest.mark.parametrize("move", [by_command, by_buttons])


async def check_the_leaderboard(server, ended):
    record, names = ended.record, ended.names
    assert server.query("SELECT place FROM placings ORDER BY seat") == [(p,) for p in record.places]
    board = await server.people[-1].slash("leaderboard", game=record.game)
    assert not board.private
    if len(names) == 1:
        assert ended.score is None or f"1. Ann: {ended.score.points} point" in board.alt
    elif record.places.count(1) == 1:
        winner = names[record.places.index(1)]
        assert f"🏆 {winner} wins!" in server.table.text
        assert f"1. {winner}: rating" in board.alt
        assert board.alt.count("1 win in 1 game") == 1
        assert board.alt.count("0 wins in 1 game") == len(names) - 1
    else:
        assert "A draw between" in server.table.text
        assert board.alt.count("0 wins in 1 game") == len(names)


@each_way
@pytest.mark.parametrize("players", [2, 4, 10])
@pytest.mark.parametrize("restarts", [0, 100], ids=["unbroken", "restarted-after-every-move"])
async def test_soloverse_is_played_through_to_the_leaderboard(server, move, players, restarts):
    await server.start("soloverse", players)
    await check_the_leaderboard(server, await play_to_the_end(server, move, restarts))


def tables_to_try():
    """Each game's first and last preset, which are its plainest and its most unusual."""
    for game in all_games().values():
        first, *_, last = [*game.presets] * 2
        for name in dict.fromkeys([first, last]):
            allowed = game.rules.seats(game.presets[name].options)
            yield pytest.param(game.name, name, min(3, allowed[-1]), id=f"{game.name}-{name}")


@each_way
@pytest.mark.parametrize(("game", "preset", "players"), list(tables_to_try()))
async def test_every_game_is_played_to_its_end_through_restarts(
    server, move, game, preset, players
):
    await server.start(game, players, preset=preset)
    await check_the_leaderboard(server, await play_to_the_end(server, move, restarts=15))


async def test_one_person_plays_computers_and_appears_without_a_rating(server):
    ann = server.people[0]
    await ann.slash("play", game="soloverse", computers=2, level="easy")
    ended = await play_to_the_end(server, by_buttons)
    wins = "1 win" if ended.record.places[0] == 1 else "0 wins"
    assert f"1. Ann: {wins} over computers" in (await ann.slash("leaderboard")).alt
    standings = server.query("SELECT DISTINCT rating, games, computer_games FROM standings")
    assert standings == [(None, 0, 1)]
