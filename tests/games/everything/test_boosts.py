from tests.games.everything.stage import act, card, duel, hit, put, scene, solo

SWEEP = card("A", act(hit(1, "all foes")))


def test_boosts_add_damage_every_time_and_stay():
    game = duel([card("A", act(hit(1)))], ["X"], boosts={"A": 2})
    game.play("A", "A")
    game.next_round()
    assert (game.hp(1), game["A"].boosts) == ([6], 2)


def test_boosts_add_to_the_total_of_several_hits_once():
    game = duel([card("A", act(hit(1, hits=3)))], ["X"], boosts={"A": 2})
    game.play("A")
    assert game.hp(1) == [7]


def test_boosts_count_only_when_an_attack_hits():
    results = set()
    for seed in range(12):
        game = duel([card("A", act(hit(3, needs=4)))], ["X"], boosts={"A": 2}, seed=seed)
        game.play("A")
        results.add(game["X"].hp)
    assert results == {7, 12}


def test_boosts_never_add_to_a_tokens_damage():
    game = duel([card("A", act(put("rage", 1, "self", power=6)))], ["X"], boosts={"A": 3})
    game.play("A")
    game.next_round()
    assert game.hp(1) == [6]


def test_each_boost_goes_on_one_of_several_targets():
    game = duel([SWEEP], ["X", "Y", "Z"], boosts={"A": 3})
    game.play("A", "One on X", "All on Z")
    assert game.hp(1) == [10, 11, 9]


def test_the_best_split_is_one_press():
    game = duel([SWEEP], [card("X", dice=(2,)), "Y", card("Z", dice=(3,))], boosts={"A": 3})
    game.play("A")
    assert game.labels()[0] == "Best split"
    assert game.detail("split") == "X is out, Y −1, Z is out"
    game.play("split")
    assert game.row(1) == "- Y - - - -"


def test_boosts_are_shared_across_an_abilitys_parts():
    game = duel([card("A", act(hit(4), hit(1, "diagonals")))], ["X", "Y"], boosts={"A": 1})
    game.play("A", "Y")
    assert game.hp(1) == [8, 10]


def test_the_director_spreads_boosts_to_remove_dice():
    mine = ["B", card("C", dice=(6, 3)), card("D", dice=(6, 2))]
    game = solo(mine, [SWEEP], scene(["attack"]), boosts={"A": 3})
    assert [game[name].dice for name in "BCD"] == [(6, 5), (6,), (6,)]


def test_the_director_never_boosts_damage_to_his_own_side():
    wild = card("X", act(hit(1, "everyone else")))
    game = solo(["A"], [wild, card("Y", dice=(6, 2))], scene(["attack"]), boosts={"X": 1})
    assert (game.hp(0), game.hp(1)) == ([10], [12, 7])
