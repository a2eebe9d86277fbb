import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from standin.audit import query
from standin.server import PATIENCE


@contextmanager
def full_disk(bot):
    """The write-ahead log can't grow. A limit of 0 would stop pictures in memory too."""
    size = bot.database.with_name(f"{bot.database.name}-wal").stat().st_size
    allowed = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, allowed[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, allowed)


@contextmanager
def locked_database(bot):
    with closing(sqlite3.connect(bot.database, timeout=PATIENCE)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
async def test_a_move_that_cannot_be_saved_is_refused_and_play_goes_on(bot, audit, party, trouble):
    answer = None
    with trouble(bot):
        before = query(bot.database, "SELECT record, save FROM tables")
        for _ in range(20):
            if choice := await party.choose():
                answer = (await party.press(choice).outcome()).answer
            if answer and "database" in answer.text:
                break
        assert "nothing has changed" in answer.text
        assert query(bot.database, "SELECT record, save FROM tables") == before
    await party.play(3)
    assert await audit.faults(party) == []
    assert "table 1: the database refused" in bot.output
    assert bot.errors == []


async def test_one_unreadable_save_stops_no_other_table(bot, audit, party, new_party):
    other = new_party()
    await other.sit_down()
    await bot.kill()
    query(bot.database, "UPDATE tables SET save = x'01ff' WHERE channel = ?", party.channel)
    await bot.start()
    await other.play(3)
    assert await audit.faults(other) == []
    assert [error.partition(": ")[2] for error in bot.errors] == ["table 1 can't be read"]
    assert query(bot.database, "SELECT open, hex(save) FROM tables WHERE id = 1") == [(0, "01FF")]
