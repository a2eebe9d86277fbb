import pytest

from tests.games.everything.stage import act, card, do, duel, hit, pile, put, trait, when

STRIKER = card("A", act(hit(2), cost="SC"))


def test_groups_stay_apart_and_each_loses_one_token_at_upkeep():
    game = duel([card("A", act(put("web", 2, "opposite")))], ["X"], piles={"X": [pile("web", 3)]})
    game.play("A")
    assert game.tokens("X") == [("web", 3), ("web", 2)]
    game.next_round()
    assert game.tokens("X") == [("web", 2), ("web", 1)]


@pytest.mark.parametrize("token", ["acid", "speed", "blob"])
def test_lasting_tokens_add_up_and_stay(token):
    game = duel([card("A", act(put(token, 1, "opposite")))], ["X"])
    game.play("A", "A")
    game.next_round(2)
    assert game.tokens("X") == [(token, 2)]


@pytest.mark.parametrize(
    ("token", "after_one", "after_two"),
    [
        (pile("acid", 2), [6, 12, 12, 12], [4, 12, 12, 12]),
        (pile("chain", 2, 1), [7, 12, 12, 12], [6, 12, 12, 12]),
        (pile("bat", 2, 1), [9, 12, 11, 12], [10, 12, 10, 12]),
        (pile("rage", 2, 6), [8, 12, 12, 12], [8, 12, 6, 12]),
        (pile("marked", 2, 5), [8, 12, 12, 12], [3, 12, 12, 12]),
        (pile("warp core", 2, 4), [8, 12, 12, 12], [4, 8, 8, 8]),
        (pile("target", 2, against=1), [8, 12, 12, 12], [8, 12, 9, 9]),
    ],
    ids=lambda value: getattr(value, "token", ""),
)
def test_what_tokens_do_at_upkeep(token, after_one, after_two):
    game = duel([card("A", dice=(4, 4)), "B"], ["X", "Y"], piles={"A": [token]})
    for expected in (after_one, after_two):
        game.next_round()
        assert game.hp(0) + game.hp(1) == expected


def test_a_web_stops_every_ability_but_not_other_tokens_or_characters():
    spider = card("A", act(hit(1)), trait("armour"))
    game = duel(
        [spider, card("B", act(hit(3, "neighbours"), do("move", "neighbours")))],
        ["X"],
        piles={"A": [pile("web", 3), pile("rage", 1, 6)]},
    )
    assert game.labels()[:2] == ["B: Go ♤", "End turn"]
    game.play("B", "3")
    assert (game["A"].hp, game.row(0)) == (9, "- B A - - -")
    game.next_round()
    assert game.tokens("A") == [("web", 2)]


def test_speed_drops_the_last_suits_of_a_cost_but_never_all():
    for speed in (1, 5):
        game = duel([STRIKER], ["X"], hand="S", piles={"A": [pile("speed", speed)]})
        game.play("A")
        assert (game.hp(1), game.hand()) == ([10], "")


def test_a_blob_weakens_hits():
    game = duel([STRIKER], ["X"], hand="SC", piles={"A": [pile("blob", 1)]})
    game.play("A")
    assert game.hp(1) == [11]


def test_a_chained_character_can_neither_move_nor_be_moved():
    game = duel([card("A", act(do("move", "self")))], ["X"], piles={"A": [pile("chain", 2, 1)]})
    assert "Move squad" not in game.labels()
    game.play("A")
    assert game.row(0) == "A - - - - -"


def test_a_mine_stays_on_its_space_and_hits_whoever_is_there():
    game = duel([card("A", act(put("mine", 1, "opposite", power=5)))], [None, "X"], their_hand="H")
    game.play("A", "end", "squad", "X left")
    game.next_round()
    assert (game.hp(1), game.field.mines) == ([7], ())


def test_a_mine_is_left_behind_by_a_character_who_changes_sides():
    layer = card("A", act(put("mine", 1, "opposite", power=5), do("change sides", "opposite")))
    game = duel([layer], ["X", "Y"])
    game.play("A", "2")
    game.next_round()
    assert (game.hp(0), game.hp(1)) == ([12, 12], [12])


def test_counter_strike_does_2_to_the_source_once_however_many_piles_or_hits():
    counters = [pile("counter strike", 2)] * 2
    game = duel([card("A", act(hit(1, hits=3)))], ["X"], piles={"X": counters, "A": counters})
    game.play("A")
    assert (game.hp(0), game.hp(1)) == ([10], [9])


def test_a_tokens_damage_is_not_countered():
    game = duel(["A"], ["X"], piles={"A": [pile("rage", 1, 6)], "X": [pile("counter strike", 3)]})
    game.next_round()
    assert (game.hp(0), game.hp(1)) == ([12], [6])


@pytest.mark.parametrize(
    ("foe", "piles"), [("X", {"X": [pile("resistance", 1)]}), (card("X", trait("resistance")), {})]
)
def test_resistance_removes_the_first_suit_of_the_cost_from_the_game(foe, piles):
    game = duel([STRIKER], [foe], hand="CS", piles=piles)
    game.play("A")
    energy = game.state.sides[0].energy
    assert (energy.discards, energy.lost, game.hp(1)) == (["clubs"], 1, [10])


def test_tokens_stop_the_moment_that_their_holder_is_eliminated():
    doomed = [
        pile(token, 1, 4) for token in ("counter strike", "resistance", "target", "warp core")
    ]
    game = duel([STRIKER], [card("X", dice=(2,)), "Y"], hand="SC", piles={"X": doomed})
    game.play("A")
    game.next_round()
    assert (game.hp(0), game.hp(1), game.state.sides[0].energy.lost) == ([12], [12], 0)


@pytest.mark.parametrize("verb", ["remove", "steal"])
def test_taking_the_last_token_early_sets_it_off(verb):
    thief = card("A", act(do(verb, "opposite", 3, token="target")))
    game = duel([thief, "B"], ["X"], piles={"X": [pile("target", 3)]})
    game.play("A")
    assert game.hp(0) == [9, 9]


def test_a_mine_can_be_set_off_early():
    game = duel(
        [card("A", act(put("mine", 3, "opposite", power=5), do("remove", "same", 3)))], ["X"]
    )
    game.play("A")
    assert game.hp(1) == [7]


def test_target_tokens_still_hit_the_same_player_after_their_holder_changes_sides():
    piper = card("A", act(do("change sides", "opposite")))
    game = duel([piper], ["X", "Y"], piles={"X": [pile("target", 1)]})
    game.play("A", "2")
    game.next_round()
    assert (game.hp(0), game.hp(1)) == ([9, 9], [12])


def test_abilities_come_before_tokens_at_upkeep():
    sniper = card("A", when("upkeep", hit(2)))
    game = duel([sniper], [card("X", dice=(2,)), "Y"], piles={"X": [pile("warp core", 1, 4)]})
    game.next_round()
    assert (game.hp(0), game.hp(1)) == ([12], [12])
