import pytest

from games.catalog import all_games


@pytest.fixture
def boss(server):
    return server.add_person("Boss", manage_guild=True)


async def limit(server, **limits):
    server.settings = server.settings.model_copy(update=limits)
    await server.restart()


async def test_settings_are_for_those_who_manage_the_server(server, boss):
    assert "settings" in boss.actor.available_commands(server.channel)
    assert "settings" not in server.people[0].actor.available_commands(server.channel)


async def test_a_manager_who_is_demoted_can_no_longer_use_the_menus(server, boss):
    shown = await boss.slash("settings")
    (role,) = (role for name, role in server.guild.roles.items() if name == "Boss")
    server.env.backend.remove_member_role(server.guild.id, boss.id, role.id)
    assert "Manage Server" in (await boss.choose(shown, "Slow")).text


async def test_games_can_be_kept_to_some_channels(server, boss):
    arcade = server.guild.create_text_channel("arcade")
    shown = await boss.slash("settings")
    await boss.select(shown, shown.menus[0], [arcade])
    assert "played in #arcade" in (await boss.slash("play", game="soloverse")).text
    await boss.slash("play", channel=arcade, game="soloverse")
    assert len(server.stored) == 1


async def test_a_game_can_be_switched_off(server, boss):
    shown = await boss.slash("settings")
    await boss.select(shown, shown.menus[1], [name for name in all_games() if name != "soloverse"])
    assert "switched off" in (await boss.slash("play", game="soloverse")).text


async def test_default_pace_and_threads_are_kept_across_a_restart(server, boss):
    await boss.choose(await boss.choose(await boss.slash("settings"), "Slow"), "Always")
    await server.restart()
    await boss.slash("play", game="soloverse")
    (server.channel,) = server.home.threads
    assert "Slow:" in server.table.text


async def test_with_threads_off_a_busy_channel_refuses_another_table(server, boss):
    await boss.choose(await boss.slash("settings"), "Never")
    await boss.slash("play", game="soloverse")
    assert "already a table here" in (await boss.slash("play", game="soloverse")).text


async def test_one_server_cannot_touch_anothers_tables_settings_or_records(server, boss, staged):
    ann, _ = await staged([["Nou"], ["Steel 1"]])
    await ann.move("nou")
    await ann.slash("play", game="soloverse")
    await boss.choose(await boss.slash("settings"), "Slow")
    join, before = server.table.buttons["Join"], server.stored

    abroad = server.env.create_guild("Abroad")
    server.channel = abroad.create_text_channel("games")
    stranger = server.add_person("Stranger", guild=abroad)
    assert "Ann" not in (await stranger.slash("leaderboard")).everything
    await stranger.slash("play", game="soloverse")
    assert "Live:" in server.table.text
    forged = server.env.backend.get_message(server.channel.id, server.table.id)
    forged.components[0]["components"][-1]["components"][0]["custom_id"] = join
    assert "has closed" in (await stranger.press(server.table, "Join")).text
    assert server.stored[:2] == before


async def test_tables_per_server_and_per_person_are_limited(server):
    await limit(server, tables_per_server=2, tables_per_person=1)
    ann, bob, cyd = server.people[:3]
    await ann.slash("play", game="soloverse")
    assert "more than 1 of" in (await ann.slash("play", game="soloverse")).text
    await bob.slash("play", game="soloverse")
    assert "more than 1 of" in (await bob.press(server.table, "Join")).text
    assert "2 tables open" in (await cyd.slash("play", game="soloverse")).text
    assert len(server.home.threads) == 1


async def test_a_flood_of_presses_is_refused_for_that_person_alone(server, monkeypatch):
    await limit(server, presses_per_second=1)
    ann, bob = server.people[:2]
    answers = [(await ann.slash("hand")).text for _ in range(40)]
    assert "no table here" in answers[0]
    assert any("Wait a moment" in answer for answer in answers)
    assert "no table here" in (await bob.slash("hand")).text
