import pytest

from bot.sessions.pace import DAY
from tests.cogs.records import finished


@pytest.fixture
def manager(server):
    return server.add_person("Mo", manage_guild=True)


def announcements(server):
    return [seen for seen in server.public if "Final standings" in seen.buttons]


async def confirmation(manager):
    return await manager.press(await manager.slash("season"), "Start a new season")


async def test_a_new_season_starts_level_and_the_old_one_is_kept(server, manager):
    ann, bob = server.people[:2]
    await finished(server, ann, bob)
    champions = await manager.press(await confirmation(manager), "End season 1")
    assert not champions.private
    assert "Soloverse: Ann, rating 1138" in champions.text
    assert "Nobody is on the leaderboard this season" in (await ann.slash("leaderboard")).text

    changes = (await finished(server, bob, ann)).changes
    assert [change.before for change in changes] == [1000, 1000]
    assert "Season 2. Soloverse. 1. Bob: rating 1138" in (await ann.slash("leaderboard")).alt
    for typed in ("1", " season 1", "Last Season"):
        assert "1. Ann: rating 1138" in (await ann.slash("leaderboard", season=typed)).alt
    assert "1. Ann: rating 1138" in (await ann.press(champions, "Final standings")).alt
    all_time = await ann.choose(await ann.slash("leaderboard"), "All time")
    assert all_time.alt.count("1 win in 2 games") == 2
    offered = await ann.suggestions("", "leaderboard", "season")
    assert list(offered) == ["Season 2", "All time", "Season 1"]


async def test_a_second_confirmation_doesnt_end_the_next_season_too(server, manager):
    first, second = await confirmation(manager), await confirmation(manager)
    assert "Nobody is on season 1" in (await manager.press(first, "End season 1")).text
    await finished(server, *server.people[:2])
    await manager.press(first, "End season 1")
    await finished(server, *server.people[:2])
    assert "Season 1 has already ended" in (await manager.press(second, "End season 1")).text


async def test_only_a_manager_can_change_seasons(server, manager):
    await finished(server, *server.people[:2])
    overview, confirm = await manager.slash("season"), await confirmation(manager)
    server.env.backend.get_member(server.guild.id, manager.id).role_ids.clear()
    assert "Manage Server" in (await manager.choose(overview, "Monthly")).text
    assert "Manage Server" in (await manager.press(confirm, "End season 1")).text
    assert server.query("SELECT * FROM seasons") == []


@pytest.mark.parametrize(("turnover", "days"), [("Monthly", 31), ("Quarterly", 90)])
async def test_seasons_turn_over_by_themselves_across_a_restart(server, manager, turnover, days):
    await manager.choose(await manager.slash("season"), turnover)
    await finished(server, *server.people[:2])
    await server.restart()
    await server.wait((days - 1) * DAY)
    assert announcements(server) == []
    await server.wait(DAY + 1)
    (champions,) = announcements(server)
    assert "Season 1 is over" in champions.text

    await server.wait(100 * DAY)
    assert len(announcements(server)) == 1, "a season that nobody played in runs on"
    await finished(server, *server.people[:2])
    await server.wait(93 * DAY)
    assert "Season 2 is over" in announcements(server)[-1].text


async def test_a_turnover_missed_while_the_bot_was_down_happens_once(server, manager):
    await manager.choose(await manager.slash("season"), "Monthly")
    await finished(server, *server.people[:2])
    await server.restart(down_for=100 * DAY)
    await server.restart()
    assert len(announcements(server)) == 1
    assert "Season 2" in (await manager.slash("season")).text


async def test_an_announcement_is_tried_again_after_an_outage(server, manager):
    await manager.choose(await manager.slash("season"), "Monthly")
    await finished(server, *server.people[:2])
    await server.wait(31 * DAY - 30)
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await server.wait(31)
    assert announcements(server) == []
    await server.wait(61)
    assert len(announcements(server)) == 1


async def test_turnover_can_be_switched_off(server, manager):
    await manager.choose(await manager.choose(await manager.slash("season"), "Monthly"), "By hand")
    await finished(server, *server.people[:2])
    await server.wait(40 * DAY)
    assert server.query("SELECT * FROM seasons") == []
