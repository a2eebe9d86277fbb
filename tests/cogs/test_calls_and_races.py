from functools import partial

import pytest

SPARE = ["Steel 1", "Steel 2", "Steel 4"]


@pytest.fixture
async def down_to_one(staged):
    people = await staged([["Venom 1", "Steel 2"], SPARE, SPARE])
    await people[0].move("red 1")
    return people


async def test_solo_is_called_with_the_move_in_one_press(server, staged):
    ann, _ = await staged([["Venom 1", "Steel 2"], SPARE])
    await ann.press(ann.panel, "Venom 1 + Solo!")
    assert "Ann plays Venom 1 and calls Solo!" in server.table.text


async def test_an_early_call_waits_out_the_head_start(server, down_to_one):
    await down_to_one[2].press(server.table, "Solo!")
    assert "Solo! before" not in server.table.text
    await server.wait(2.1)
    assert "Cyd calls Solo! before Ann does." in server.table.text


async def test_the_player_is_safe_within_the_head_start(server, down_to_one):
    ann, _, cyd = down_to_one
    await cyd.press(server.table, "Solo!")
    await server.wait(1)
    await ann.move("solo")
    await server.wait(5)
    assert "Ann calls Solo!" in server.table.text
    assert "draws" not in server.table.text


async def test_hammering_a_false_call_gains_nothing(server, staged):
    ann, _, cyd = await staged([["Venom 1", "Steel 2"], SPARE, SPARE])
    before = server.stored
    assert "no “Solo!” to call" in (await cyd.press(server.table, "Solo!")).text
    assert server.stored == before
    await ann.move("red 1")
    for _ in range(5):
        await server.wait(1)
        assert "false call" in (await cyd.press(server.table, "Solo!")).text
    await server.wait(3.1)
    await cyd.press(server.table, "Solo!")
    assert "Cyd calls Solo! before Ann does." in server.table.text


async def test_slap_is_a_button_on_the_table_and_the_last_to_press_draws(server, staged):
    ann, bob, cyd = await staged([["Slap", *SPARE], SPARE, SPARE])
    await ann.move("slap")
    await cyd.press(server.table, "Slap!")
    assert "already pressed" in (await cyd.press(server.table, "Slap!")).text
    await server.wait(1)
    await bob.press(server.table, "Slap!")
    assert "Last to slap: Bob." in server.table.text
    assert "Slap!" not in server.table.buttons


async def test_the_race_ends_after_five_seconds_and_is_no_time_out(server, staged):
    ann, *_ = await staged([["Slap", *SPARE], SPARE, SPARE])
    await ann.move("slap")
    await server.wait(5.1)
    assert "Last to slap: Bob and Cyd." in server.table.text
    assert "ran out of time" not in server.table.text


class TestWindows:
    @pytest.fixture
    def about_to_win(self, staged):
        return partial(staged, [["Venom 1"], SPARE, ["Anti-Fun", *SPARE]])

    async def test_one_closes_by_itself_in_ten_seconds(self, server, about_to_win):
        ann, *_ = await about_to_win()
        await ann.move("r1")
        await server.wait(9)
        assert "wins!" not in server.table.text
        await server.wait(1.1)
        assert "Ann wins!" in server.table.text

    async def test_react_holds_it_open(self, server, about_to_win):
        ann, _, cyd = await about_to_win()
        await ann.move("r1")
        panel = await cyd.press(server.table, "React")
        await server.wait(45)
        await cyd.press(panel, "Anti-Fun")
        assert "no win for Ann" in server.table.text

    async def test_a_slow_table_follows_standing_orders_without_waiting(self, server, about_to_win):
        ann, _, cyd = await about_to_win(pace="slow")
        await cyd.choose(await cyd.press(cyd.panel, "More"), "Use Anti-Fun when I can")
        await ann.move("r1")
        assert "no win for Ann" in server.table.text

    async def test_without_orders_a_slow_table_passes(self, server, about_to_win):
        ann, *_ = await about_to_win(pace="slow")
        await ann.move("r1")
        assert "Ann wins!" in server.table.text
