"""The ways in which a table can be mistreated, tried on each game a few moves in."""

import discord
import pytest
from simcord.backend.models import Overwrite

from cogs.screens.table import status
from games.catalog import all_games
from tests.cogs.players import by_buttons, by_command, next_move, play_to_the_end

EDIT = ("PATCH", "/channels/*/messages/*")


@pytest.fixture(params=list(all_games()))
async def playing(server, request):
    await server.start(request.param, 2)
    for _ in range(5):
        await move(server)
    return server


async def move(server, way=by_command):
    return await way(server, *await next_move(server))


async def is_current(server):
    snapshot = await server.snapshot()
    board = snapshot.named(snapshot.game.wording.describe(snapshot.views[None]))
    tables = [seen for seen in server.public if "Rules" in seen.buttons]
    return [(seen.alt, seen.text.endswith(status(snapshot))) for seen in tables] == [(board, True)]


def save(server):
    return server.query("SELECT save FROM tables")


def results(server):
    return server.query("SELECT count(*) FROM results")[0][0]


def is_closed_unrated(server):
    return (server.query("SELECT open FROM tables"), results(server)) == ([(0,)], 0)


async def test_after_an_outage_the_same_question_is_open_with_its_time(playing):
    before, stored = await playing.snapshot(), save(playing)
    await playing.restart(down_for=3600)
    await playing.wait(4)
    after = await playing.snapshot()
    assert [(q.id, q.options) for q in after.questions] == [
        (q.id, q.options) for q in before.questions
    ]
    assert "⚠️" not in (await move(playing, by_buttons)).text
    assert save(playing) != stored
    assert await is_current(playing)


async def test_when_everyone_walks_away_the_channel_is_freed(playing):
    await playing.wait(3600)
    assert is_closed_unrated(playing)
    await playing.people[4].slash("play", game="soloverse")
    assert not playing.channel.threads


async def test_when_the_host_leaves_the_other_hosts_and_a_moderator_can_stop_it(playing):
    await playing.people[0].slash("leave")
    assert (await playing.snapshot()).record.host == playing.people[1].id
    await playing.add_person("Mod", manage_messages=True).slash("stop")
    assert is_closed_unrated(playing)


async def test_a_missed_decision_is_made_for_the_player(playing):
    _, offer = await next_move(playing)
    wait = (await playing.snapshot()).record.waits[offer.question.id]
    await playing.wait(wait.due - wait.opened + 1)
    assert offer.question.id not in [q.id for q in (await playing.snapshot()).questions]
    assert await is_current(playing)


async def test_leaving_and_joining_again_gives_the_same_seat_and_hand(playing):
    ann = playing.people[0]
    hand = (await ann.slash("hand")).alt
    await ann.slash("leave")
    assert (await ann.slash("join")).alt == hand


async def test_whoever_leaves_for_good_comes_last_in_one_result(playing):
    await playing.people[0].slash("leave")
    ended = await play_to_the_end(playing, by_command)
    await playing.restart()
    assert (tuple(ended.record.places), results(playing)) == ((2, 1), 1)


async def test_a_resignation_pressed_twice_is_one_result(playing):
    ann = playing.people[0]
    more = await ann.press(await ann.slash("hand"), "More")
    await ann.press(more, "Resign")
    await ann.slash("leave")
    await playing.restart()
    assert playing.query("SELECT place FROM placings ORDER BY seat") == [(2,), (1,)]


async def test_a_move_sent_twice_or_by_someone_else_is_made_once(playing):
    person, offer = await next_move(playing)
    await by_command(playing, person, offer)
    stored = save(playing)
    for sender in playing.people[:3]:
        answer = await sender.move(str(offer.key))
        assert answer.private
        assert "has passed" in answer.text or "aren't playing" in answer.text
    assert save(playing) == stored


async def test_a_bystander_sees_only_the_public_board(playing):
    outsider = playing.people[5]
    assert "aren't playing" in (await outsider.press(playing.table, "Hand")).text
    assert (await outsider.slash("board")).alt == playing.table.alt
    assert await outsider.suggestions() == {}


@pytest.mark.parametrize("game", all_games())
async def test_a_panel_works_after_an_hour(server, game):
    await server.start(game, 2, pace="slow")
    await server.wait(3600)
    stored = save(server)
    await move(server, by_buttons)
    assert save(server) != stored
    assert await is_current(server)


async def test_a_deleted_table_is_posted_again_and_a_deleted_channel_closes_it(playing):
    await playing.add_person("Mod", manage_messages=True).actor.delete(playing.table.message)
    assert await is_current(playing)
    playing.env.backend.delete_channel(playing.channel.id)
    await playing.env.settle()
    assert is_closed_unrated(playing)


async def test_a_removed_permission_pauses_the_table_until_it_is_back(playing):
    backend, bot = playing.env.backend, playing.bot.user.id
    denied = discord.Permissions(attach_files=True).value
    (person, offer), stored = await next_move(playing), save(playing)
    backend.set_overwrite(playing.channel.id, Overwrite(bot, type=1, allow=0, deny=denied))
    assert "Attach Files" in (await person.move(str(offer.key))).text
    await playing.wait(600)
    assert save(playing) == stored
    backend.delete_overwrite(playing.channel.id, bot)
    await person.move(str(offer.key))
    assert save(playing) != stored
    assert await is_current(playing)


async def test_the_table_ends_up_current_after_each_of_discords_errors(playing):
    for status_code, code in [(404, 10008), (429, 30046), (400, 50083), (503, 0), (403, 50013)]:
        await playing.restart()
        playing.env.inject_error(*EDIT, status=status_code, code=code)
        for _ in range(2):  # The first may be a private step, which leaves the table as it is.
            await move(playing)
        await playing.people[0].slash("hand")
        await playing.wait(2)
        assert await is_current(playing), code
    for status_code, code in [(401, 50027), (404, 10015)]:
        await playing.people[0].press(playing.table, "Hand")
        playing.env.inject_error("PATCH", "/webhooks/*", status=status_code, code=code, times=3)
        await move(playing)
        assert await is_current(playing), code


@pytest.mark.parametrize("game", all_games())
async def test_a_name_stays_text_and_pings_nobody(server, game):
    server.people[0] = server.add_person("ann", nick="@everyone **侍** <@1>")
    await server.start(game, 2)
    for _ in range(6):
        await move(server)
        for seen in (server.table, server.people[1].panel):
            assert not any(raw in seen.text for raw in ("@everyone", "**侍**", "<@1>"))
    assert (await server.snapshot()).scene.players[0].name == "ann"
