import multiprocessing

import pytest

from bot.sessions.thinking import Thinkers
from games.soloverse import GAME
from storage import saves
from tests.games.soloverse.stage import deal

SPARE = ["Steel 1", "Steel 2", "Steel 4"]


@pytest.fixture
def against_computer(server, monkeypatch):
    async def start(hands, level="normal"):
        state = deal(hands).match.save().state
        monkeypatch.setattr(GAME.rules, "set_up", lambda *_: state.copy())
        await server.people[0].slash(
            "play", game="soloverse", computers=len(hands) - 1, level=level
        )
        return server.people[0]

    return start


async def test_a_computer_moves_at_a_pace_that_people_can_follow(server, against_computer):
    ann = await against_computer([["Venom 1", *SPARE], ["Venom 2", *SPARE]])
    await ann.move("r1")
    await server.wait(1)
    assert "Computer plays" not in server.table.text
    await server.wait(1)
    assert "Computer plays" in server.table.text


async def test_a_lone_person_is_not_asked_when_they_have_no_choice(server, against_computer):
    ann = await against_computer([SPARE, SPARE])
    await ann.move("draw")
    assert "**Computer** to play" in server.table.text


async def test_a_computer_leaves_time_to_call_solo_and_catches_those_who_do_not(
    server, against_computer
):
    ann = await against_computer([["Venom 1", "Steel 1"], SPARE, SPARE, SPARE, SPARE])
    await ann.move("r1")
    await server.wait(3)
    assert "Computer A** to play" in server.table.text
    await server.wait(2)
    assert "calls Solo! before Ann does" in server.table.text


async def test_a_hard_computer_plays_as_normal_when_there_is_no_worker(server, against_computer):
    ann = await against_computer([["Venom 1", *SPARE], ["Venom 2", *SPARE]], level="hard")
    await ann.move("r1")
    await server.wait(2)
    assert "Computer plays" in server.table.text


async def test_a_hard_computer_searches_in_a_worker_process(server, against_computer):
    server.settings = server.settings.model_copy(update={"search_workers": 1})
    await server.restart()
    ann = await against_computer([["Venom 1", *SPARE], ["Venom 2", *SPARE]], level="hard")
    await ann.move("r1")
    await server.wait(2)
    assert "Computer plays" in server.table.text
    assert multiprocessing.active_children()


async def test_a_dead_worker_costs_one_search_and_is_replaced():
    match, thinkers = deal([["Venom 1", *SPARE], SPARE]).match, Thinkers(1)
    request = (GAME, saves.encode(GAME, match.save()), match.questions[0].id)
    try:
        assert await thinkers.search(*request)
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
        assert await thinkers.search(*request) is None
        assert await thinkers.search(*request)
    finally:
        thinkers.close()
