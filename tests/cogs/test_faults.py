"""Discord's errors, lost messages and permissions, and faults of our own."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from games.soloverse import plays
from games.soloverse.table import Table

SPARE = ["Steel 1", "Steel 2", "Steel 4"]
HANDS = [["Venom 1", "Venom 2", "Stun", *SPARE], ["Venom 5", *SPARE]]
EDIT = ("PATCH", "/channels/*/messages/*")


@pytest.fixture
async def ann(staged):
    return (await staged(HANDS))[0]


@pytest.fixture
async def tokenless(server, ann):
    """After a restart the table can be reached only through its channel."""
    await server.restart()
    return ann


def shows_the_move(server):
    return ["Ann plays Venom 1." in seen.text for seen in server.public] == [True]


async def test_a_reply_that_is_too_late_leaves_the_move_standing(server, ann):
    server.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=None)
    await ann.actor.click(ann.panel.message, label="Venom 1")
    assert shows_the_move(server)
    assert "Venom 1" not in ann.panel.buttons


async def test_a_reply_that_was_already_acknowledged_is_followed_up(server, ann, monkeypatch):
    send = discord.InteractionResponse.send_message

    async def acknowledged_behind_our_back(response, **options):
        await response.defer(ephemeral=True)
        response._response_type = None
        return await send(response, **options)

    monkeypatch.setattr(discord.InteractionResponse, "send_message", acknowledged_behind_our_back)
    assert "Your 5 cards" in (await ann.move("r1")).alt


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_dead_token_is_forgotten_and_the_channel_used(server, ann, status, code):
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await ann.move("r1")
    assert shows_the_move(server)
    tried = len(server.env.http_requests)
    await server.people[1].move("r5")
    edits = [r.path for r in server.env.http_requests[tried:] if r.method == "PATCH"]
    assert sum(path.startswith("/channels") for path in edits) == 1
    assert sum(path.startswith("/webhooks") for path in edits) == 1  # Ann's new panel


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_table_that_cannot_be_edited_is_posted_again(server, tokenless, status, code):
    old = server.table.id
    server.env.inject_error(*EDIT, status=status, code=code)
    await tokenless.move("r1")
    assert shows_the_move(server)
    assert server.table.id != old


async def test_a_failing_discord_is_retried_until_the_table_is_current(server, tokenless):
    server.env.inject_error(*EDIT, status=503, times=3)
    await tokenless.move("r1")
    assert not shows_the_move(server)
    await server.wait(5)
    assert shows_the_move(server)


async def test_a_channel_found_to_be_gone_closes_its_table_unrated(server, tokenless):
    server.env.inject_error(*EDIT, status=404, code=10003)
    await tokenless.move("r1")
    assert server.query("SELECT open FROM tables") == [(0,)]
    assert server.query("SELECT * FROM results") == []


@pytest.mark.parametrize(
    ("code", "named"), [(50001, "View Channel"), (50013, "Attach Files"), (160005, "locked")]
)
async def test_losing_access_pauses_the_table_and_its_clock(server, tokenless, code, named):
    server.env.inject_error(*EDIT, status=403, code=code)
    await tokenless.move("r1")
    assert "Paused" in tokenless.panel.text
    assert named in tokenless.panel.text
    tried = len(server.env.http_requests)
    await server.wait(1800)
    assert len(server.env.http_requests) == tried
    await server.people[1].move("r5")
    assert "Bob plays Venom 5." in server.table.text
    assert "ran out of time" not in server.table.text


async def test_a_removed_permission_is_named_and_play_resumes_once_it_is_back(server, ann):
    backend, denied = server.env.backend, discord.Permissions(attach_files=True).value
    bot = server.bot.user.id
    backend.set_overwrite(server.channel.id, Overwrite(target_id=bot, type=1, allow=0, deny=denied))
    assert "Attach Files" in (await ann.move("r1")).text
    assert "Attach Files" in (await ann.slash("play", game="soloverse")).text
    await server.wait(600)
    backend.delete_overwrite(server.channel.id, bot)
    await ann.move("r1")
    assert "Ann plays Venom 1." in server.table.text
    assert "ran out of time" not in server.table.text


async def test_a_deleted_table_message_is_posted_again(server, ann):
    await server.add_person("Mod", manage_messages=True).actor.delete(server.table.message)
    assert "**Ann** to play" in server.table.text


@pytest.mark.parametrize("lost", ["channel", "thread", "server"])
async def test_a_table_whose_place_is_gone_closes_unrated(server, staged, lost):
    await staged(HANDS, pace="slow" if lost == "thread" else "live")
    if lost == "server":
        server.env.backend.remove_guild(server.guild.id)
    else:
        server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert server.query("SELECT open FROM tables") == [(0,)]
    assert server.query("SELECT * FROM results") == []


async def test_a_restart_in_the_middle_of_a_card_leaves_the_same_buttons_working(server, staged):
    ann, bob, _ = await staged([HANDS[0], ["Nou", *SPARE], SPARE])
    await ann.move("stun")
    await server.restart()
    await ann.press(ann.panel, "Bob · 4 cards")
    await server.restart()
    await bob.press(await bob.press(server.table, "Hand"), "Nou")
    assert "Bob plays Nou: back at Ann!" in server.table.text


async def test_a_locked_database_refuses_the_move_and_play_goes_on_once_it_clears(server, ann):
    with closing(sqlite3.connect(server.settings.database)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await ann.move("r1")).text
        assert not shows_the_move(server)
    await ann.move("r1")
    assert shows_the_move(server)


async def test_a_rule_that_raises_is_logged_and_undone(server, ann, monkeypatch, errors_logged):
    async def broken(table, user):
        raise ZeroDivisionError

    before = server.stored
    monkeypatch.setattr(Table, "choose_player", broken)
    assert "fault in the game" in (await ann.move("stun")).text
    assert server.stored == before
    assert "Your 6 cards" in ann.panel.alt
    assert "from the save" in errors_logged.pop().getMessage()
    await ann.move("r1")
    assert shows_the_move(server)


async def test_if_the_default_raises_too_the_table_closes(server, ann, monkeypatch, errors_logged):
    async def broken(*arguments):
        raise ZeroDivisionError

    monkeypatch.setattr(Table, "draw", broken)
    await server.wait(61)
    assert "A fault in the game's rules" in server.table.text
    assert server.query("SELECT * FROM results") == []
    errors_logged.clear()


async def test_a_save_that_no_longer_fits_the_rules_resumes_earlier(server, staged, monkeypatch):
    ann, *_ = await staged([HANDS[0], SPARE, SPARE])
    await ann.move("stun")
    with_solo = plays.with_solo
    monkeypatch.setattr(plays, "with_solo", lambda *given: with_solo(*given)[1:])
    await server.restart()
    assert "The rules were updated" in server.table.text
    assert "Stun" in (await ann.slash("hand")).buttons


async def test_one_unreadable_save_stops_no_other_table(server, ann, errors_logged):
    await server.people[3].slash("play", game="soloverse", computers=1)
    server.query("UPDATE tables SET save = x'01ff' WHERE id = 2")
    await server.restart()
    assert "table 2 can't be read" in errors_logged.pop().getMessage()
    await ann.move("r1")
    assert "Ann plays Venom 1." in server.table.text
    assert server.query("SELECT open, hex(save) FROM tables WHERE id = 2") == [(0, "01FF")]


async def test_commands_are_sent_to_discord_only_when_they_change(server):
    await server.restart()
    assert [r.method for r in server.env.http_requests].count("PUT") == 1


async def test_the_bot_asks_for_no_privileged_intent(server):
    assert not {name for name, on in server.bot.intents if on} & {
        "members",
        "presences",
        "message_content",
    }
