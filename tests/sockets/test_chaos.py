"""Small runs of benchmarks/chaos.py, and the lost responses that it hits only by luck."""

from standin import trials
from standin.server import until


async def test_kills_lose_no_move_and_repeat_none():
    trial = await trials.kills(count=3, tables=4)
    assert trial.faults == []
    assert trial.figures["moves answered"] >= 12


async def test_play_goes_on_while_requests_fail_and_the_gateway_drops():
    trial = await trials.bad_network(tables=4, moves=6, drop_every=1)
    assert trial.faults == []
    assert trial.figures["failed requests"] > 0


async def test_overlapping_presses_apply_once_and_leave_the_newest_board():
    trial = await trials.overlapping_presses(tables=4, bursts=5)
    assert trial.faults == []
    assert trial.figures["moves answered"] > 0


async def test_a_post_whose_response_is_lost_leaves_one_table(bot, audit, party):
    api, host = bot.discord.api, party.people[0]
    await audit.is_current(party)
    for lost, buried in [("POST /interactions/*", False), ("POST /webhooks/*", True)]:
        (old,) = party.tables
        api.planned = [(lost, "response lost"), ("DELETE *", "request lost")]
        if buried:
            for _ in range(6):
                bot.discord.say(host, party.channel, "chat")
            await party.play(2)
        else:
            await party.command(host, "board")
        assert await until(lambda old=old: [t.id > old.id for t in party.tables] == [True])
        assert not api.planned
    assert await audit.faults(party) == []


async def test_a_press_made_while_the_gateway_is_down_is_applied_once_it_resumes(bot, audit, party):
    while not (choice := await party.choose()):
        pass
    assert await audit.is_current(party)
    before = len(audit.commits(party))
    bot.discord.gateway.drop()
    party.press(choice)
    assert await until(lambda: len(audit.commits(party)) > before)
    assert (bot.discord.gateway.sign_ins, bot.discord.gateway.resumes) == (1, 1)
    assert await audit.faults(party) == []
