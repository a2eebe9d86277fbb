import json

import discord
import pytest

from bot.sessions.pace import DAY
from games.engine import Score
from storage import ladders
from tests.cogs.players import by_buttons, play_to_the_end
from tests.cogs.records import SPARE, ann_beats_bob, attached, finished
from tests.storage.ledger import file_bytes


async def erase(who):
    warning = await who.press(await who.slash("privacy"), "Erase my data")
    return await who.press(warning, "Erase everything")


def traces(server, who):
    """Whatever of their name, account name and id is in the database's files."""
    stored = file_bytes(server.settings.database)
    name = f'"{who.name}"'.encode(), f"{who.name}{who.name}".encode()
    forms = (*name, f"{who.name}{who.name.lower()}".encode(), b"%d" % who.id, who.id.to_bytes(8))
    return [form for form in forms if form in stored]


async def test_the_export_has_all_of_ones_own_data_and_nobody_elses(server, staged):
    ann, bob = await ann_beats_bob(staged)
    await finished(server, ann, guild=5, score=Score("Hard", 9, "Victory"))
    answer = await ann.press(await ann.slash("privacy"), "Export my data")
    assert answer.private
    text = (await attached(answer)).decode()
    data = json.loads(text)
    elsewhere, here = data["servers"]
    assert (data["user"], here["name"]) == (str(ann.id), "Ann")
    assert [(game["place"], game["rating_after"]) for game in here["games"]] == [(1, 1138)]
    assert {standing["rating"] for standing in here["standings"]} == {1138}
    assert {score["points"] for score in elsewhere["best_scores"]} == {9}
    assert [table["seat"]["person"]["id"] for table in data["tables"]] == [str(ann.id)]
    assert "Bob" not in text
    assert str(bob.id) not in text


async def test_nothing_is_erased_without_a_confirmation(server, staged):
    ann, _ = await ann_beats_bob(staged)
    await ann.press(await ann.press(await ann.slash("privacy"), "Erase my data"), "Cancel")
    assert "1. Ann" in (await ann.slash("leaderboard")).alt


async def test_erasure_leaves_no_trace_and_other_players_records_whole(server, staged):
    ann, bob = await ann_beats_bob(staged)
    await finished(server, bob, ann, guild=5)
    await finished(server, ann, score=Score("Hard", 9, "Victory"))
    await finished(server, ann, "easy")
    bobs = f"SELECT standings.* FROM standings JOIN players ON id = player WHERE user = {bob.id}"
    before = sorted(server.query(bobs))
    assert len(traces(server, ann)) >= 4

    assert "Your data is erased. If" in (await erase(ann)).text
    assert traces(server, ann) == []
    assert server.query("SELECT * FROM standings") == before
    await ladders.rebuild(server.bot.database, server.guild.id)
    assert server.query("SELECT * FROM standings") == before
    assert server.query("SELECT id FROM results ORDER BY id") == [(1,), (2,)]
    assert "Former player wins!" in server.table.text
    assert "Former player beat Bob" in (await bob.slash("history")).text
    assert "Former player wins!" in (await bob.press(await bob.slash("replay"), "Last")).text

    await bob.press(server.table, "Rematch")
    assert "Former player" not in server.table.text
    assert traces(server, ann) == []
    assert (await finished(server, ann, bob)).changes[0].before == 1000


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_game_goes_on_without_someone_erased_and_counts_for_the_rest(server, restarted):
    ann, bob = await server.start("soloverse", 2)
    frames = server.query("SELECT * FROM frames")
    if restarted:
        await server.restart()
    await erase(ann)
    assert traces(server, ann) == []
    assert server.query("SELECT * FROM frames")[: len(frames)] == frames != []
    assert "already started" in (await ann.slash("join")).text
    ended = await play_to_the_end(server, by_buttons)
    assert (ended.record.host, ended.record.places) == (bob.id, (2, 1))
    assert "1. Bob: rating 1138" in (await bob.slash("leaderboard")).alt
    assert traces(server, ann) == []


@pytest.mark.parametrize("table", ["lobby", "shared lobby", "left lobby", "alone", "unreadable"])
async def test_erasure_reaches_every_kind_of_table(server, table, errors_logged):
    ann, bob = server.people[:2]
    await ann.slash("play", game="soloverse", computers=int(table in ("alone", "unreadable")))
    if table == "shared lobby":
        await bob.slash("join")
    elif table == "left lobby":
        await ann.slash("leave")
    elif table == "unreadable":
        server.query("UPDATE tables SET save = x'00', unshown = false")
        await server.restart()
    await erase(ann)
    assert traces(server, ann) == []
    assert server.bot.hall.is_busy(server.guild.id, server.home.id) == (table == "shared lobby")
    assert len(errors_logged) == (table == "unreadable")
    errors_logged.clear()


async def test_a_table_that_another_process_serves_is_owned_up_to(server, staged):
    ann, _ = await staged([SPARE, SPARE])
    server.bot.hall.ours = "false"
    assert "except at 1 recent table" in (await erase(ann)).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(server, staged, while_down):
    ann, _ = await ann_beats_bob(staged)
    await staged([SPARE, SPARE])
    other = server.env.create_guild("Other")
    await finished(server, *server.people[2:4], guild=other.id)
    if while_down:
        await server.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    server.env.backend.remove_guild(server.guild.id)
    await (server.restart() if while_down else server.env.settle())
    await server.wait(20 * DAY)
    await server.restart()
    await server.wait(10 * DAY - 60)
    assert traces(server, ann)
    await server.wait(61)
    assert traces(server, ann) == []
    for table in ("servers", "players", "results", "standings"):
        assert server.query(f"SELECT DISTINCT guild FROM {table}") == [(other.id,)]
    assert server.query(
        "SELECT DISTINCT result FROM placings UNION SELECT result FROM replays"
    ) == [(2,)]
    assert server.query("SELECT 1 FROM tables UNION SELECT 1 FROM frames") == []
