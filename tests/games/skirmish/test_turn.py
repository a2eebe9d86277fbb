from tests.games.skirmish.stage import hero, stage

FAR = (-4, 4)


def test_a_move_is_three_ahead_or_two_in_any_line():
    game = stage(hero("Knight", (0, 0)), hero("Mage", FAR))
    lines = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
    assert game.reachable == {(3, 0), *((c * n, r * n) for c, r in lines for n in (1, 2))}


def test_obstacles_figures_and_the_edge_block_a_move():
    game = stage(hero("Knight", (-4, 0)), hero("Mage", (-4, 1)), obstacles=[(-2, 0)])
    assert game.reachable == {(-3, 0), (-3, -1), (-2, -2)}


def test_going_three_ahead_leaves_no_turning():
    game = stage(hero("Knight", (0, 0)), hero("Mage", FAR))
    game.go(3, 0)
    assert game.facing(0) == "east"
    assert list(game.details) == ["End turn"]


def test_a_shorter_move_ends_facing_the_enemy_or_any_way_the_player_likes():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (-4, 0)))
    game.go(2, 0)
    assert game.facing(0) == "west"
    assert sum(label.startswith("Face") for label in game.details) == 5
    game.press("Face NE")
    assert game.facing(0) == "north-east"
    assert list(game.details) == ["End turn"]


def test_turning_on_the_spot_is_the_move():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (1, 0)))
    game.press("Face W")
    assert list(game.details) == ["Punch → Mage", "End turn"]


def test_a_hero_may_attack_and_then_move():
    game = stage(hero("Knight", (0, 0), "Sword Slash"), hero("Mage", (1, 0)))
    game.press("Punch → Mage")
    assert not any("→" in label for label in game.details)
    game.go(-2, 0)
    assert game.waiting == (0, "face")
    game.press("Keep facing E")
    assert game.waiting == (1, "turn")


def test_a_hero_may_move_and_then_attack():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (3, 0)))
    game.go(2, 0)
    game.press("Punch → Mage")
    assert (game.lives, game.waiting) == ([20, 19], (1, "turn"))


def test_a_buff_replaces_either_action_or_both():
    for second in ("Punch → Mage", "Go 1", "Play Plate Armour"):
        game = stage(hero("Knight", (0, 0), "Plate Armour", "Plate Armour"), hero("Mage", (1, 0)))
        game.press("Play Plate Armour", second)
        assert game.waiting in ((1, "turn"), (0, "face"))


def test_the_third_turn_running_with_an_empty_deck_deals_3():
    game = stage(hero("Knight", (0, 0), deck=0), hero("Mage", FAR))
    assert game.lives == [19, 20]
    game.wait(2)
    assert game.lives == [17, 20]
    game.wait(2)
    assert game.lives == [14, 20]


def test_drawing_the_last_card_does_no_harm():
    assert stage(hero("Knight", (0, 0), deck=1), hero("Mage", FAR)).lives == [20, 20]


def test_an_empty_deck_can_end_the_game():
    assert stage(hero("Knight", (0, 0), deck=0, life=1), hero("Mage", FAR)).places == (2, 1)


def test_a_timed_effect_counts_down_on_the_turns_of_whoever_played_it():
    game = stage(hero("Necromancer", (0, 0), "Curse"), hero("Mage", (1, 0)))
    game.press("Curse → Mage", "End turn")
    assert game.effects(1) == [("weaken", 1, 2)]
    game.wait()
    assert game.effects(1) == [("weaken", 1, 1)]
    game.wait(2)
    assert game.effects(1) == []


def test_poison_bites_at_the_end_of_each_of_its_victims_turns():
    game = stage(hero("Rogue", (0, 0), "Venom Blade"), hero("Mage", (1, 0)))
    game.press("Venom Blade → Mage", "End turn")
    assert game.lives == [20, 19]
    game.wait()
    assert game.lives == [20, 18]
    game.wait(8)
    assert game.lives == [20, 16]


def test_haste_and_slow_change_both_kinds_of_move():
    game = stage(hero("Knight", (0, 0), "Battle Cry"), hero("Mage", FAR))
    game.press("Play Battle Cry")
    assert {(4, 0), (-3, 0)} <= game.reachable
    game = stage(hero("Mage", (-1, 0), "Frost Nova"), hero("Knight", (0, 0)))
    game.press("Frost Nova → Knight", "End turn")
    assert game.reachable == {(1, 0)}


def test_a_fallen_hero_takes_their_effects_and_minions_and_the_rest_fight_on():
    game = stage(
        hero("Necromancer", (0, 0), "Curse", "Raise Zombie", life=1),
        hero("Knight", (1, 0)),
        hero("Mage", (4, 0), life=1),
    )
    game.press("Curse → Knight", "Play Raise Zombie")
    game.go(-1, 0)
    game.press("Punch → Necromancer", "Take the hit")
    assert (game.effects(1), game.minions, game.places) == ([], {}, None)
    game.wait(2)
    assert game.waiting == (1, "turn")
    game.go(3, 0)
    game.press("Punch → Mage", "Take the hit")
    assert game.places == (3, 1, 2)
