import asyncio
import logging
import os
import re
import sqlite3
import sys

import pytest

from bot.logs import TokenHider
from standin.api import TOKEN
from standin.audit import query
from standin.process import BotProcess
from standin.server import until
from storage.claims import claim_shards
from storage.database import Database, StorageError


async def refusal(bot):
    """The one line with which the bot declines to start."""
    await bot.launch()
    assert await bot.exit_code() == 1
    (line,) = (line for line in bot.output.splitlines() if " DEBUG " not in line)
    return line


async def test_a_run_prints_the_invite_link_and_sigterm_lets_it_finish_a_move(bot, audit, party):
    application = bot.discord.backend.application_id
    assert f"\nhttps://discord.com/oauth2/authorize?client_id={application}&" in bot.output
    while not (choice := await party.choose()):
        pass
    before = len(audit.commits(party))
    bot.discord.api.planned = [("PATCH *", "429")] * 4
    party.press(choice)
    await until(lambda: len(audit.commits(party)) > before)
    assert await bot.terminate() == 0
    assert await audit.is_current(party, seconds=0)
    assert bot.output.endswith("Stopped\n")
    assert bot.errors == []
    assert not list(bot.folder.glob("*-wal"))

    assert "table 1 opened" in bot.output
    assert not [token for token in (TOKEN, *bot.discord.presses) if token in bot.output]


def test_a_logged_error_gives_away_no_token():
    try:
        raise OSError(
            f"Can not write body for http://x/api/webhooks/12/aW50-_.x/messages/3 {TOKEN}"
        )
    except OSError:
        record = logging.makeLogRecord({"msg": "table 4", "exc_info": sys.exc_info()})
    assert TokenHider(TOKEN).format(record).endswith("/webhooks/12/[token]/messages/3 [token]")


async def test_a_backup_made_during_play_restores_the_game(bot, audit, party):
    copy = bot.folder / "copy.db"
    backing_up = asyncio.create_task(bot.back_up(copy))
    await party.play(3)
    assert (await backing_up)[0] == 0
    assert query(copy, "PRAGMA integrity_check") == [("ok",)]
    await party.play(3)
    await bot.kill()

    for file in bot.folder.glob("gamenight.db*"):
        file.unlink()
    copy.rename(bot.database)
    await bot.start()
    assert await audit.is_current(party)
    if not party.finished:
        # This is also the proof that the audit notices moves that were shown and then lost.
        assert [fault for fault in await audit.faults(party) if "lost" in fault]
    await party.play(3)
    assert await audit.is_current(party)
    assert bot.errors == []


async def test_two_processes_share_a_database_but_never_a_shard(bot, new_party):
    discord = bot.discord
    parties = [new_party(discord.add_server(shard, 2)) for shard in (0, 1)]
    bot.settings |= {"shard_count": 2, "shard_ids": 0}
    async with (
        BotProcess(discord, bot.folder, **{**bot.settings, "shard_ids": 1}) as second,
        BotProcess(discord, bot.folder, **bot.settings) as rival,
    ):
        await asyncio.gather(bot.start(), second.start())
        await asyncio.gather(*(party.sit_down() for party in parties))
        await asyncio.gather(*(party.play(2) for party in parties))
        assert "already serving shard 0" in await refusal(rival)

        await asyncio.gather(bot.kill(), second.kill())
        first_table = f"SELECT * FROM tables WHERE channel = {parties[0].channel}"
        before, paths = query(bot.database, first_table), []
        discord.api.watchers.append(lambda exchange: paths.append(exchange.path))
        await second.start()
        await parties[1].play(2)
        assert query(bot.database, first_table) == before
        assert not [path for path in paths if str(parties[0].channel) in path]
        assert bot.errors == second.errors == []


def test_processes_cannot_disagree_on_the_shard_count(tmp_path):
    database = tmp_path / "test.db"
    with (
        claim_shards(database, 2, [1]),
        pytest.raises(StorageError, match="different shard count"),
        claim_shards(database, 3, [0]),
    ):
        pass


async def test_a_new_database_opened_by_many_at_once_is_set_up_once(tmp_path):
    async def open_it():
        async with Database.open(tmp_path / "test.db") as database:
            return len(await database.read("SELECT * FROM tables"))

    assert await asyncio.gather(*(open_it() for _ in range(4))) == [0] * 4


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("PRAGMA user_version = 999", "written by a newer Game Night"),
        ("PRAGMA user_version = 0", "another program's database"),
    ],
)
async def test_a_database_that_is_not_this_releases_is_refused_untouched(bot, audit, change, said):
    query(bot.database, change)
    before = bot.database.read_bytes()
    assert said in await refusal(bot)
    assert bot.database.read_bytes() == before


@pytest.mark.parametrize(
    ("token", "settings", "said"),
    [
        ("", {}, "DISCORD_TOKEN isn't set"),
        ("another.made-up.token", {}, "Discord rejected DISCORD_TOKEN"),
        ("two\nlines", {}, "DISCORD_TOKEN has a character"),
        (TOKEN, {"shard_count": "many"}, "GAMENIGHT_SHARD_COUNT=many: "),
        (TOKEN, {"database": "nowhere/x.db"}, "can't write to the database's folder, .*nowhere"),
    ],
)
async def test_a_bad_setting_gets_one_clear_line(bot, token, settings, said):
    bot.token, bot.settings = token, settings
    assert re.match(f"gamenight: {said}", await refusal(bot))


async def test_a_read_only_database_is_refused_by_name(bot, audit):
    # File permissions don't stop root, but SQLite heeds this byte of the header for anyone.
    with bot.database.open("r+b") as file:
        file.seek(18, os.SEEK_SET)
        file.write(b"\x03")
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        query(bot.database, "CREATE TABLE probe (x)")
    assert re.search("can't use the database gamenight.db: .*readonly", await refusal(bot))


async def test_a_token_that_is_reset_while_the_bot_runs_gets_one_clear_line(bot):
    await bot.start()
    await bot.discord.gateway.revoke_token()
    assert await bot.exit_code() == 1
    assert bot.output.splitlines()[-1].startswith("gamenight: Discord rejected DISCORD_TOKEN")
    assert bot.errors == []
