import random
import re
from collections import Counter

from bot.sessions.pace import DAY
from storage import players, privacy, retention, seasons
from storage.seasons import Turnover
from storage.servers import on_shards
from tests.storage.ledger import file_bytes, person, record

ON_SHARD_0, ON_SHARD_1 = 2 << 22, 3 << 22
OURS = on_shards(2, [0])


async def test_an_erasure_leaves_no_stray_copy_of_a_row_that_moved_between_pages(
    database, tmp_path
):
    people = random.Random(1).sample([*map(person, range(4000))], 4000)
    async with database.transaction() as transaction:
        for each in people:
            await players.enrol(transaction, 1, each)

    async def copies_of_ids():
        assert await database.empty_log()
        prefix = re.escape(person(0).id.to_bytes(8)[:6])
        found = re.findall(prefix + b"..", file_bytes(tmp_path / "test.db"), re.DOTALL)
        return Counter(map(int.from_bytes, found))

    copies = await copies_of_ids()
    victim = max(people, key=lambda each: copies[each.id])
    assert copies[victim.id] > 2, "one in its row, one in the index, and a stray"
    await privacy.erase(database, victim.id)
    assert victim.id not in await copies_of_ids()


async def test_a_process_times_only_the_servers_on_its_own_shards(database):
    for guild in (ON_SHARD_0, ON_SHARD_1):
        await record(database, [person(1), person(2)], guild=guild)
        await seasons.set_turnover(database, guild, Turnover.MONTHLY, 7, now=0)
    await retention.take_roll(database, OURS, present=[], now=0)
    assert await retention.overdue(database, on_shards(2, [0, 1]), 40 * DAY) == [ON_SHARD_0]
    assert await retention.next_deletion(database, on_shards(2, [1])) is None
    assert [each.guild for each in await seasons.turn_over(database, OURS, 40 * DAY)] == [
        ON_SHARD_0
    ]
    assert (await seasons.season_of(database, ON_SHARD_1)).number == 1


async def test_a_server_that_takes_the_bot_back_keeps_its_data(database):
    await record(database, [person(1), person(2)], guild=ON_SHARD_0)
    await retention.take_roll(database, OURS, present=[], now=0)
    await retention.take_roll(database, OURS, present=[], now=20 * DAY)
    assert await retention.next_deletion(database, OURS) == 30 * DAY
    await retention.take_roll(database, OURS, present=[ON_SHARD_0], now=29 * DAY)
    assert await retention.next_deletion(database, OURS) is None
