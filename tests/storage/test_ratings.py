import random
import sqlite3
from datetime import datetime

import pytest

from bot.sessions.pace import DAY, HOUR
from games.engine import Result, Score
from storage import ladders, privacy, ratings, seasons
from storage.players import ERASED
from storage.ratings import Placing, Standing
from storage.results import last_winner, record_result
from storage.seasons import Turnover
from tests.storage.ledger import person, record

ANN, BOB, CYD = map(person, range(3))


def after(places, before=()):
    placings = [Placing(seat, None, place) for seat, place in enumerate(places)]
    return list(ratings.after(dict(enumerate(before)), placings).values())


async def standings(database):
    return [tuple(row) for row in await database.read("SELECT * FROM standings")]


def test_ten_players_are_rated_in_the_order_that_they_finished():
    places = [4, 9, 1, 10, 2, 7, 3, 8, 6, 5]
    rated = [each.rating for each in after(places)]
    assert [sorted(rated, reverse=True).index(rating) + 1 for rating in rated] == places


def test_equals_who_tie_stay_equal_and_between_their_neighbours():
    first, tied, also_tied, last = after([1, 2, 2, 4])
    assert first.rating > tied.rating == also_tied.rating > last.rating


def test_a_draw_is_no_win_and_draws_the_skills_together():
    strong, weak = after([1, 1], [Standing(mu=35, sigma=3, streak=4), Standing(mu=20, sigma=3)])
    assert 20 < weak.mu < strong.mu < 35
    assert (strong.wins, strong.draws, strong.form, strong.streak) == (0, 1, "D", 0)


def test_an_upset_moves_ratings_further_than_an_expected_win():
    pair = [Standing(mu=35, sigma=3), Standing(mu=20, sigma=3)]
    assert after([2, 1], pair)[1].mu - 20 > after([1, 2], pair)[0].mu - 35 > 0


async def test_computers_at_the_table_make_no_difference_to_peoples_ratings(database):
    alone = await record(database, [ANN, BOB], guild=1)
    mixed = await record(database, ["hard", ANN, "easy", BOB], guild=2)
    assert mixed.changes == alone.changes != ()


async def test_only_five_games_in_any_24_hours_are_rated_between_the_same_people(database):
    for hour in range(5):
        assert (await record(database, [ANN, BOB], at=hour * HOUR, game=f"game{hour}")).changes
    before = await standings(database)
    sixth = await record(database, [BOB, "easy", ANN], at=DAY - 1)
    assert (sixth.changes, await standings(database)) == ((), before)
    assert "5 rated games in 24 hours" in sixth.notice
    assert (await record(database, [ANN, BOB, CYD], at=DAY - 1)).changes
    assert (await record(database, [ANN, BOB], at=DAY)).changes
    assert not (await record(database, [ANN, BOB], at=DAY + 1)).changes


async def test_a_hosts_cards_earn_neither_ratings_nor_scores(database):
    await record(database, [ANN, BOB], packs=("mine",))
    await record(database, [ANN], score=Score("Hard", 9, "Victory"), packs=("mine",))
    assert await standings(database) == await database.read("SELECT * FROM best_scores") == []


async def test_a_table_has_one_result_and_a_second_changes_nothing(database):
    table = await record(database, [ANN, BOB])
    before = await standings(database)
    with pytest.raises(sqlite3.IntegrityError):
        async with database.transaction() as transaction:
            await record_result(transaction, table, Result((1, 2)), 0)
    assert await standings(database) == before


@pytest.mark.parametrize(
    ("seats", "places", "winner"),
    [([ANN, BOB], (2, 1), BOB.id), ([ANN, BOB], (1, 1), None), ([ANN, "easy"], (1, 1), None)],
)
async def test_the_last_winner_is_whoever_alone_came_first(database, seats, places, winner):
    await record(database, [CYD, ANN])
    await record(database, seats, places)
    assert await last_winner(database, 7, "soloverse") == winner


async def test_ratings_rebuilt_from_the_results_equal_the_live_ones(database):
    chance, people, season = random.Random(5), [*map(person, range(5))], 1
    for number in range(1, 241):
        seats = chance.sample(people, chance.choice([1, 2, 2, 2, 4]))
        seats += chance.choice([[], [], [], ["easy"], ["hard", "normal"], [ERASED]])
        places = [chance.randint(1, 3) for _ in seats]
        game, packs = chance.choice("ab"), ("mine",) * (number % 17 == 0)
        await record(database, seats, places, game=game, at=number * 600, packs=packs)
        if number % 100 == 0:
            await seasons.end(database, 1, season, number * 600)
            season += 1
        if number % 70 == 0:
            await privacy.erase(database, chance.choice(people).id)
    live = await standings(database)
    assert len(live) > 40
    assert await database.read("SELECT 1 FROM results WHERE notice LIKE '%24 hours%'")
    async with database.transaction() as transaction:
        await transaction.execute("UPDATE standings SET mu = 0, wins = 0")
    await ladders.rebuild(database, 1)
    assert await standings(database) == live


@pytest.mark.parametrize(
    ("turnover", "now", "due"),
    [
        (Turnover.MONTHLY, "2027-01-31T23:59", "2027-02-01"),
        (Turnover.MONTHLY, "2027-12-01T00:00", "2028-01-01"),
        (Turnover.QUARTERLY, "2027-03-31T12:00", "2027-04-01"),
        (Turnover.QUARTERLY, "2027-10-01T00:00", "2028-01-01"),
    ],
)
def test_seasons_follow_the_calendar(turnover, now, due):
    moment = turnover.next_after(datetime.fromisoformat(f"{now}Z").timestamp())
    assert moment == datetime.fromisoformat(f"{due}T00:00Z").timestamp()
