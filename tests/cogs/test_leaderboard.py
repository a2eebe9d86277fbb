import re

import pytest

from games.engine import Score
from storage.records import Person
from tests.cogs.records import SPARE, ann_beats_bob, finished
from tests.storage.ledger import person


def ranked(seen):
    return [(int(rank), name) for rank, name in re.findall(r"(\d+)\. (\w+):", seen.alt)]


async def test_the_first_winner_tops_it_and_is_provisional_until_their_fifth_game(server, staged):
    ann, bob = await ann_beats_bob(staged)
    board = await bob.slash("leaderboard")
    assert "1. Ann: rating 1138 (provisional), 1 win in 1 game, form W." in board.alt
    assert "Ann: rating 1138 (provisional), 1 win in 1 game, form W" in board.text
    for places in ((2, 1), (1, 1), (1, 2), (1, 2)):
        await finished(server, ann, bob, places=places)
    board = await bob.slash("leaderboard")
    assert "3 wins in 5 games, form W L D W W" in board.text
    assert "provisional" not in board.text


async def test_the_sixth_game_of_a_day_says_why_it_is_unrated(server, staged):
    for _ in range(5):
        await finished(server, *server.people[:2])
    await ann_beats_bob(staged)
    assert re.findall("Unrated.*", server.table.text) == [
        "Unrated: these players have had 5 rated games in 24 hours."
    ]


async def test_a_leaver_is_rated_as_last(server, staged):
    ann, bob, _ = await staged([["Nou"], ["Steel 3"], SPARE])
    await bob.slash("leave")
    await ann.move("nou")
    await server.wait(15)
    assert ranked(await ann.slash("leaderboard")) == [(1, "Ann"), (2, "Cyd"), (3, "Bob")]


async def test_wins_over_computers_are_counted_by_level_and_rank_below_any_rating(server):
    ann, bob, cyd = server.people[:3]
    for levels in (["easy"], ["easy", "hard"], ["easy"]):
        await finished(server, cyd, *levels)
    await finished(server, "normal", cyd)
    await finished(server, ann, bob)
    board = await ann.slash("leaderboard")
    assert "3. Cyd: 3 wins over computers (2 easy, 1 hard)." in board.alt


async def test_it_is_paged_and_always_shows_the_readers_own_row(server):
    ann, bob = server.people[:2]
    for number in range(24):
        await finished(server, person(number), ann)
    first = await ann.slash("leaderboard")
    assert [rank for rank, _ in ranked(first)] == [*range(1, 11), 25]
    second = await ann.press(first, "Next")
    assert second.private
    assert [rank for rank, _ in ranked(second)] == [*range(11, 21), 25]
    last = await ann.press(second, "Find me")
    assert (last.id, ranked(last)[-1], len(ranked(last))) == (second.id, (25, "Ann"), 5)
    assert "You aren't on this leaderboard" in (await bob.press(first, "Find me")).text


async def test_equals_share_a_rank_and_find_me_still_finds_the_right_page(server):
    for number in range(12):
        await finished(server, person(number), "easy")
    await finished(server, ann := server.people[0], "easy")
    page = await ann.press(await ann.slash("leaderboard"), "Find me")
    assert ranked(page) == [(1, "Name0010"), (1, "Name0011"), (1, "Ann")]


async def test_with_no_game_named_it_has_the_overall_ranks_and_each_games_leader(server):
    ann, bob, cyd = server.people[:3]
    await finished(server, ann, bob)
    await finished(server, cyd, ann, game="retired")
    await finished(server, bob, score=Score("Hard", 4, "Victory"))
    board = await bob.slash("leaderboard")
    assert ranked(board) == [(1, "Cyd"), (2, "Ann"), (3, "Bob")]
    for leader in ("Retired: Cyd", "Soloverse: Ann", "Soloverse solitaire, Hard: Bob, 4 points"):
        assert leader in board.text
    assert "Cyd" not in (await bob.choose(board, "Soloverse")).text


async def test_solitaire_keeps_each_players_best_at_each_difficulty(server):
    ann, bob = server.people[:2]
    for who, board, points in [
        (ann, "Hard", 9),
        (ann, "Hard", 4),
        (bob, "Hard", 12),
        (ann, "Easy", 1),
    ]:
        await finished(server, who, score=Score(board, points, "Victory"))
    assert (await ann.slash("leaderboard", game="soloverse")).alt == (
        "Season 1. Solitaire: Easy. 1. Ann: 1 point, victory."
        " Solitaire: Hard. 1. Bob: 12 points, victory. 2. Ann: 9 points, victory."
    )


@pytest.mark.parametrize("season", ["2", "0", "-7", "spring", "1; DROP TABLE results"])
async def test_a_season_that_never_was_is_refused(server, season):
    answer = await server.people[0].slash("leaderboard", season=season)
    assert answer.private
    assert "no such season. Try 1" in answer.text


@pytest.mark.parametrize("command", ["leaderboard", "profile", "history"])
async def test_names_stay_plain_text(server, command):
    ann = server.people[0]
    await finished(server, Person(ann.id, "**@everyone** 名", "ann"), server.people[1])
    text = (await ann.slash(command)).text
    assert "\\*\\*@\u200beveryone\\*\\* 名" in text
    assert "@everyone" not in text


class TestProfile:
    async def test_it_has_the_record_streaks_scores_and_head_to_head(self, server):
        ann, bob, cyd = server.people[:3]
        for places in ((1, 2), (1, 2), (1, 2), (1, 1)):
            await finished(server, ann, bob, places=places)
        await finished(server, cyd, bob, ann)
        await finished(server, ann, cyd, game="retired")
        await finished(server, ann, score=Score("Hard", 9, "Advanced victory"))
        profile = await bob.slash("profile", player=ann.actor)
        for fact in (
            "Won 4, drew 1, lost 1. Win streak 1, best 3.",
            "Over 6 games the rating has ranged from 1000",
            "3 wins in 5 games, form W W W D L",
            "Retired: rating 1138",
            "Soloverse, Hard: 9 points, advanced victory",
            "Ann finished ahead of Bob in 3 games, level in 1 and behind in 1",
        ):
            assert fact in profile.text
            assert fact in profile.alt
        assert "Head to head" not in (await ann.slash("profile")).text
        assert "Ann’s games" in (await bob.press(profile, "History")).text

    async def test_it_copes_with_someone_who_has_played_little_or_nothing(self, server):
        ann, bob = server.people[:2]
        assert "You haven't finished a game" in (await ann.slash("profile")).text
        assert "Bob hasn't finished" in (await ann.slash("profile", player=bob.actor)).text
        await finished(server, ann, bob, packs=("mine",))
        assert "No rated games yet" in (await ann.slash("profile")).text
