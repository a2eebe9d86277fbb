import pytest

from tests.games.soloverse.stage import SPARE, deal, holding, uncover

BLACK, JACK, QUEEN, KING = "Black Knight", "Jack's Knight", "Queen's Knight", "King's Knight"
USURP, CREDIT = "Black Knight: swap hands", "Jack's Knight: play up to 3"
DEATH, TAXES = "Queen's Knight: Death", "Queen's Knight: Taxes"
REFLECT, IMMUNITY = "King's Knight: reflect", "King's Knight: immunity"
FOUR = "Chaos Draw +4"
TOXINS = ["Toxin 1", "Toxin 2"]


def table(*hands, **more):
    return deal(hands, packs=["oblivion"], **more)


@pytest.mark.parametrize("knight", [BLACK, JACK, QUEEN, KING])
def test_a_knight_is_a_pure_chaos_but_never_as_a_last_card(knight):
    assert f"{knight}/plain" in table(holding(knight), SPARE).options(0)
    assert f"{knight}/plain" not in table([knight], SPARE).options(0)


class TestBlackKnight:
    def test_it_swaps_two_hands_stays_with_its_user_and_is_the_turns_chaos_card(self):
        game = table(holding(BLACK), ["Nou", "Venom 1"], TOXINS)
        game.play(0, USURP)
        game.answer(0, "hands 0 1")
        assert game.state.hands == [[BLACK, "Nou", "Venom 1"], SPARE, TOXINS]
        assert (game.options(0), game.match.view(None).shown[0]) == (["Venom 1", "draw"], (BLACK,))

    def test_it_cannot_affect_the_same_players_twice_running(self):
        game = table(holding(BLACK), SPARE, TOXINS)
        game.play(0, USURP)
        game.answer(0, "hands 1 2")
        for seat in range(3):
            game.draw_and_keep(seat)
        game.play(0, USURP)
        assert game.options(0) == ["hands 0 1", "hands 0 2"]

    def test_with_two_players_it_works_every_second_turn(self):
        game, offered = table(holding(BLACK), SPARE), []
        game.play(0, USURP)
        for _ in range(2):
            game.draw_and_keep(0)
            game.draw_and_keep(1)
            offered.append(USURP in game.options(0))
        assert offered == [False, True]


class TestJacksKnight:
    def test_it_plays_three_at_most(self):
        game = table(holding(JACK, "Steel 3"), SPARE)
        for option in (CREDIT, "Steel 3", "Steel 1", "Steel 2"):
            game.answer(0, option)
        assert (game.hand(0), game.waiting) == ([JACK, "Steel 4"], [(1, "turn")])

    def test_reverse_cannot_come_first_and_an_action_comes_last(self):
        game = table([JACK, "Venom Reverse", "Venom 1", "Venom 2", "Toxin Reverse"], SPARE, SPARE)
        game.play(0, CREDIT)
        assert game.options(0) == ["Venom 1", "Venom 2"]
        game.answer(0, "Venom 1")
        game.answer(0, "Venom Reverse")
        assert game.options(0) == ["done"]

    def test_three_skips_skip_three_players(self):
        skips = ["Venom Skip", "Toxin Skip", "Steel Skip"]
        game = table(holding(JACK, *skips), *[SPARE] * 4)
        for option in (CREDIT, *skips):
            game.answer(0, option)
        assert game.waiting == [(4, "turn")]

    def test_it_stacks_several_draw_twos(self):
        twos = ["Toxin Draw +2", "Steel Draw +2"]
        game = table(holding("Venom Draw +2"), holding(JACK, *twos), SPARE)
        game.play(0, "Venom Draw +2")
        for option in (CREDIT, *twos, "done"):
            game.answer(1, option)
        game.accept(2)
        assert game.counts == [3, 4, 9]


class TestQueensKnight:
    def facing_four(self, *others):
        game = table(holding(FOUR, FOUR, FOUR), holding(QUEEN, "Stun", FOUR), *others)
        game.play(0, FOUR, colour="Steel")
        return game

    def test_it_is_used_only_facing_a_draw(self):
        assert table(holding(QUEEN, "Stun"), SPARE).options(0) == ["Stun", f"{QUEEN}/plain", "draw"]

    def test_death_stacks_a_chaos_card_as_an_aimed_ten(self):
        game = self.facing_four(SPARE)
        game.play(1, DEATH)
        game.play(1, "Stun", target=0, colour="Steel")
        game.accept(0)
        assert (game.counts[0], QUEEN in game.hand(1)) == (5 + 14, True)

    def test_taxes_repeats_the_last_draw_and_is_a_last_resort(self):
        game = self.facing_four()
        game.play(1, TAXES)
        game.play(1, "Steel 1", colour="Steel")
        game.play(0, FOUR, colour="Steel")
        assert (game.counts[1], game.waiting) == (5 + 12, [(0, "turn")])

    def test_with_two_players_it_rests_for_a_turn(self):
        game = self.facing_four()
        game.play(1, TAXES)
        game.play(1, "Steel 1", colour="Steel")
        game.accept(0)
        game.draw_and_keep(1)
        game.play(0, FOUR, colour="Steel")
        assert not {DEATH, TAXES} & set(game.options(1))


class TestKingsKnight:
    def test_it_reflects_even_a_coloured_draw_two(self):
        game = table(holding("Venom Draw +2"), holding(KING), SPARE)
        game.play(0, "Venom Draw +2")
        game.play(1, REFLECT)
        game.accept(0)
        assert (game.counts, game.waiting) == ([5, 4, 3], [(2, "turn")])

    def test_no_counter_answers_it_but_a_draw_does_and_then_it_is_spent(self):
        game = table(holding(FOUR, FOUR, "Not Me"), holding(KING, FOUR))
        game.play(0, FOUR, colour="Steel")
        game.play(1, REFLECT)
        assert game.options(0) == [FOUR, "accept"]
        game.play(0, FOUR, colour="Steel")
        assert game.counts[1] == 5 + 8

    def test_it_answers_a_counter_but_not_a_stun(self):
        game = table(holding("Stun", KING), holding("Not Me", "Not Me"))
        game.play(0, "Stun")
        game.play(1, "Not Me")
        game.play(0, IMMUNITY)
        assert game.match.view(None).stuns == [(), ("Stun",)]
        game = table(holding("Stun"), holding(KING))
        game.play(0, "Stun")
        assert game.options(1) == ["pass"]

    def test_it_shields_from_slap(self):
        game = table(holding("Slap"), SPARE, holding(KING))
        game.play(0, "Slap")
        game.answer(1, "slap")
        game.answer(2, "wait")
        game.play(2, IMMUNITY)
        assert game.counts == [3, 3, 4]

    def test_it_shields_from_united_we_fall(self):
        game = table(holding("United We Fall"), holding(KING))
        game.play(0, "United We Fall")
        game.play(1, IMMUNITY)
        assert game.counts == [5, 4]

    def test_it_does_nothing_against_a_trap(self):
        game = uncover("Virus", [SPARE, holding(KING)], packs=["oblivion"])
        assert game.counts == [5, 5]


class TestCallToArms:
    def called(self, **more):
        return uncover("Call to Arms", [SPARE, holding(KING), SPARE], packs=["oblivion"], **more)

    def test_it_shows_the_knights_and_fetches_one_for_a_player_with_fewest(self):
        game = self.called(then=["Toxin 1", JACK, QUEEN])
        game.answer(0, "deck")
        game.answer(0, QUEEN)
        assert game.options(0) == ["seat 2", "seat 0"]
        game.answer(0, "seat 2")
        assert game.match.view(None).shown == [(), (KING,), (QUEEN,)]
        assert JACK in game.state.deck

    def test_it_can_search_the_discards(self):
        game = self.called(discards=[BLACK])
        game.play(0, "discards", target=0)
        assert BLACK in game.hand(0)

    def test_a_fruitless_search_cannot_be_tried_elsewhere(self):
        game = self.called(discards=[BLACK])
        game.answer(0, "deck")
        assert (game.waiting, game.counts) == ([(0, "drawn")], [4, 4, 3])
