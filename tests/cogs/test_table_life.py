import pytest

from tests.cogs.players import by_buttons, play_to_the_end

SPARE = ["Steel 1", "Steel 2", "Steel 4"]
DAY = 24 * 3600


def mentions(server):
    return [seen for seen in server.public if "it's your move" in seen.text]


def places(server):
    return [place for (place,) in server.query("SELECT place FROM placings ORDER BY seat")]


class TestClocks:
    async def test_a_live_player_is_mentioned_after_twenty_seconds_until_they_move(
        self, server, staged
    ):
        ann, _ = await staged([["Venom 1", *SPARE], SPARE])
        await server.wait(19)
        assert not mentions(server)
        await server.wait(2)
        (mention,) = mentions(server)
        assert [user.id for user in mention.message.mentions] == [ann.id]
        await ann.press(await ann.press(mention, "Hand"), "Venom 1")
        assert not mentions(server)

    async def test_a_slow_game_moves_to_a_thread_and_mentions_the_next_player_at_once(
        self, server, staged
    ):
        ann, bob = await staged([["Venom 1", *SPARE], SPARE], pace="slow")
        assert server.channel.is_thread
        await ann.slash("move", channel=server.home, choice="r1")
        assert [f"<@{bob.id}>" in seen.text for seen in mentions(server)] == [True]
        await server.wait(DAY - 5)
        assert "ran out of time" not in server.table.text
        await server.wait(10)
        assert "Bob ran out of time." in server.table.text

    async def test_when_time_runs_out_the_default_move_is_made(self, server, staged):
        await staged([SPARE, SPARE])
        await server.wait(61)
        assert "Ann ran out of time.\n-# Ann draws 1 card." in server.table.text

    @pytest.mark.parametrize(
        ("moves", "then"),
        [
            (["pure chaos"], "Ann calls Steel."),
            (["stun"], "**Bob** to counter or pass"),
            (["stun", "cyd"], "Stun now lies before Cyd."),
        ],
    )
    async def test_a_choice_in_the_middle_of_a_card_is_made_for_you(
        self, server, staged, moves, then
    ):
        ann, *_ = await staged([["Pure Chaos", "Stun", *SPARE], SPARE, SPARE])
        for move in moves:
            await ann.move(move)
        await server.wait(61)
        assert then in server.table.text

    async def test_nobody_loses_clock_time_to_an_outage(self, server, staged):
        ann, _ = await staged([["Stun", *SPARE], SPARE])
        panel = ann.panel
        await server.restart(down_for=3600)
        await server.wait(55)
        assert "ran out of time" not in server.table.text
        await ann.press(panel, "Stun")
        assert "Ann plays Stun." in server.table.text

    async def test_the_clock_runs_on_after_a_restart(self, server, staged):
        await staged([SPARE, SPARE])
        await server.restart()
        await server.wait(61)
        assert "Ann ran out of time." in server.table.text

    async def test_one_person_has_no_clock_only_an_idle_close(self, server):
        await server.people[0].slash("play", game="soloverse", computers=1)
        await server.wait(3600)
        assert "**Ann** to" in server.table.text
        assert "due" not in server.table.text
        await server.wait(3700)
        assert "closed unrated" in server.table.text


class TestAbsence:
    async def test_after_two_time_outs_a_computer_holds_the_seat_until_they_join(
        self, server, staged
    ):
        ann, bob = await staged([SPARE, SPARE])
        await server.wait(60 + 12 + 1)
        await bob.move("draw")
        await bob.move("keep")
        assert "computer plays" not in server.table.text
        await server.wait(60.1)
        assert "The computer plays for Ann" in server.table.text
        assert "/join takes it back" in (await ann.move("draw")).text
        assert "Your 5 cards" in (await ann.slash("join")).alt
        assert "Ann is back." in server.table.text

    async def test_leaving_a_bad_hand_and_joining_again_gives_the_same_hand(self, staged):
        ann, _ = await staged([SPARE, SPARE])
        hand = ann.panel.alt
        left = await ann.slash("leave")
        assert (await ann.press(left, "Take my seat back")).alt == hand

    async def test_leaving_in_the_middle_of_a_card_lets_the_computer_finish_it(
        self, server, staged
    ):
        ann, _ = await staged([["Pure Chaos", *SPARE], SPARE])
        await ann.move("pure chaos")
        await ann.slash("leave")
        await server.wait(2)
        assert "Ann calls Steel." in server.table.text
        assert "**Bob** to play" in server.table.text

    async def test_whoever_is_away_at_the_end_ranks_last_even_if_their_seat_wins(
        self, server, staged
    ):
        ann, *_ = await staged([["Nou"], SPARE, SPARE[:2]])
        await ann.slash("leave")
        await server.wait(2)
        assert places(server) == [3, 2, 1]
        assert "Cyd wins!" in server.table.text

    async def test_so_does_whoever_was_away_for_over_a_third_of_their_turns(self, server, staged):
        ann, bob = await staged([["Venom Skip", "Nou"], SPARE])
        await ann.slash("leave")
        await server.wait(1.7)
        await ann.slash("join")
        await ann.move("nou")
        assert places(server) == [2, 1]
        assert "away rank last" in bob.last_private.text

    async def test_the_last_person_present_may_claim_the_win(self, server, staged):
        ann, bob, cyd = await staged([SPARE] * 3)
        await ann.slash("leave")
        assert "Claim the win" not in cyd.panel.buttons
        await bob.slash("leave")
        await cyd.press(cyd.panel, "Claim the win")
        assert places(server) == [2, 2, 1]

    async def test_a_duel_can_be_resigned(self, server, staged):
        ann, _ = await staged([SPARE, SPARE])
        await ann.press(await ann.press(ann.panel, "More"), "Resign")
        assert places(server) == [2, 1]
        assert "Ann resigned." in server.table.text

    async def test_when_everyone_walks_away_the_table_closes_unrated(self, server, staged):
        await staged([SPARE] * 3)
        await server.wait(10 * 60)
        assert "Everyone has gone" in server.table.text
        assert places(server) == []
        await server.people[4].slash("play", game="soloverse")
        assert not server.channel.threads


class TestStopping:
    async def test_a_losing_host_cannot_erase_the_game_but_the_players_can_agree(
        self, server, staged
    ):
        ann, bob = await staged([SPARE, ["Steel 1"]])
        for _ in range(2):
            await ann.slash("stop")
        assert server.table.text.count("Ann wants to stop") == 1
        assert "Hand" in server.table.buttons
        await bob.slash("stop")
        assert "The game has closed" in server.table.text
        assert places(server) == []

    async def test_a_moderator_stops_any_table(self, server, staged):
        await staged([SPARE, SPARE])
        await server.add_person("Mod", manage_messages=True).slash("stop")
        assert "A moderator stopped it." in server.table.text


class TestRematch:
    async def test_it_keeps_seats_and_options_and_the_result_is_recorded_once(self, server, staged):
        ann, bob = await staged([["Nou"], SPARE], pace="slow")
        await ann.move("nou")
        await server.restart()
        ended = server.table
        assert "Only those who played" in (await server.people[5].press(ended, "Rematch")).text
        await bob.press(ended, "Rematch")
        assert "already a new table" in (await ann.press(ended, "Rematch")).text
        assert all(words in server.table.text for words in ("Ann", "Bob · host", "Slow:"))
        assert places(server) == [1, 2]

    async def test_someone_who_never_comes_back_for_it_loses_no_rating(self, server, staged):
        ann, _ = await staged([["Nou"], SPARE])
        await ann.move("nou")
        ratings = server.query("SELECT rating, games FROM standings")
        await ann.press(server.table, "Rematch")
        await ann.slash("start")

        async def bob_never_moves(server, person, offer):
            return await (by_buttons(server, person, offer) if person is ann else server.wait(61))

        await play_to_the_end(server, bob_never_moves)
        assert server.query("SELECT rating, games FROM standings") == ratings

    async def test_an_ended_table_is_forgotten_after_a_day(self, server, staged):
        ann, _ = await staged([["Nou"], SPARE])
        await ann.move("nou")
        await server.wait(DAY + 1)
        assert server.stored == []
        assert "/play opens another" in (await ann.press(server.table, "Rematch")).text
        assert places(server) == [1, 2]


class TestBuried:
    async def test_a_buried_table_moves_to_the_bottom_at_the_next_move(self, server, staged):
        ann, bob = await staged([["Venom 1", *SPARE], SPARE])
        old = server.table
        for _ in range(6):
            await bob.say("chatter")
        await ann.press(ann.panel, "Venom 1")
        assert [seen.id for seen in server.public] == [server.channel.history()[-1].id] != [old.id]
        await bob.move("b1")
        assert len(server.public) == 1

    async def test_board_brings_it_down_at_once(self, server, staged):
        ann, _ = await staged([["Venom 1", *SPARE], SPARE])
        moved = await ann.slash("board")
        await server.restart()
        await ann.move("r1")
        assert [seen.id for seen in server.public] == [moved.id]
        assert "Ann plays Venom 1." in server.table.text
