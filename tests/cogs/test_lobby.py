import pytest


async def test_play_seats_its_caller_and_friends_join_by_button_or_command(server):
    ann, bob, cyd = server.people[:3]
    await ann.slash("play", game="soloverse")
    assert list(server.table.buttons) == ["Join", "Leave", "Add computer", "Options", "Start"]
    assert (await bob.press(server.table, "Join")).private
    await cyd.slash("join")
    await cyd.slash("join")
    assert "3 of 10 seats" in server.table.text


async def test_starting_turns_the_lobby_into_the_table_and_fills_everyones_panel(server):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse")
    await bob.press(server.table, "Join")
    lobby = server.table
    await ann.press(lobby, "Start")
    assert (server.table.id, len(server.public)) == (lobby.id, 1)
    assert "Deck:" in server.table.alt
    assert "Your 7 cards" in ann.panel.alt
    assert "Your 7 cards" in bob.panel.alt


@pytest.mark.parametrize("button", ["Start", "Options"])
async def test_starting_and_options_are_the_hosts(server, button):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse")
    await bob.slash("join")
    before = server.stored
    answer = await bob.press(server.table, button)
    assert answer.private
    assert "Only the host" in answer.text
    assert server.stored == before


async def test_too_few_players_are_told_how_to_get_more(server):
    ann = server.people[0]
    await ann.slash("play", game="soloverse")
    assert "needs 1 more player" in (await ann.slash("start")).text
    await ann.press(server.table, "Add computer")
    await ann.slash("start")
    assert "Computer" in server.table.alt


async def test_an_eleventh_player_is_refused(server):
    await server.people[0].slash("play", game="soloverse")
    answers = [await person.slash("join") for person in server.people[1:]]
    assert "full: it seats 10" in answers[-1].text


async def test_the_host_sets_pace_and_levels_and_removes_players(server):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse")
    await bob.slash("join")
    await ann.press(server.table, "Add computer")
    options = await ann.press(server.table, "Options")
    for entry in ("Pace: slow", "Computer: hard", "Remove Bob"):
        options = await ann.choose(options, entry)
    assert "Slow:" in server.table.text
    assert "Computer (hard)" in server.table.text
    assert "Bob" not in server.table.text
    assert "no longer at this table" in bob.last_private.text


async def test_when_the_host_leaves_another_player_hosts_and_the_last_to_leave_closes_it(server):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse")
    await bob.slash("join")
    await ann.press(server.table, "Leave")
    assert "Bob · host" in server.table.text
    await bob.slash("leave")
    assert "has closed" in server.public[-1].text
    assert "no table here" in (await bob.slash("join")).text


async def test_an_idle_lobby_closes_and_frees_the_channel(server):
    ann = server.people[0]
    await ann.slash("play", game="soloverse")
    await server.wait(30 * 60 + 1)
    assert "has closed" in server.public[-1].text
    await ann.slash("play", game="soloverse")
    assert not server.channel.threads


async def test_presets_are_suggested_and_read_as_people_type_them(server):
    ann = server.people[0]
    assert "core" in (await ann.suggestions("co", "play", "preset", game="soloverse")).values()
    assert "no such preset" in (await ann.slash("play", game="soloverse", preset="nope")).text
    assert not server.stored
    await ann.slash("play", game="soloverse", preset=" CORE ")
    assert "Core Game" in server.table.text


async def test_play_in_a_busy_channel_opens_a_thread(server):
    ann, bob, cyd = server.people[:3]
    await ann.slash("play", game="soloverse")
    pointer = await bob.slash("play", game="soloverse")
    (server.channel,) = server.home.threads
    assert f"<#{server.channel.id}>" in pointer.text
    await cyd.slash("join")
    await bob.slash("start")
    assert "Cyd" in server.table.alt
    assert "already a table here" in (await ann.slash("play", game="soloverse")).text


async def test_a_lobby_outlasts_a_restart(server):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse")
    await server.restart()
    await bob.press(server.table, "Join")
    await ann.press(server.table, "Start")
    assert "Bob" in server.table.alt
