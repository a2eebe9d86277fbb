from tests.games.skirmish.stage import hero, stage


def raised(rival, *hand, **field):
    game = stage(hero("Necromancer", (-3, 0), "Raise Skeleton", *hand), rival, **field)
    game.press("Play Raise Skeleton")
    game.go(-2, 0)
    return game


def test_a_minion_walks_and_strikes_at_the_end_of_its_masters_turn_past_any_counter():
    game = raised(hero("Rogue", (1, 0), "Dodge"))
    game.press("End turn")
    assert (game.minions, game.lives, game.waiting) == (
        {"Skeleton A": (0, 0)},
        [20, 19],
        (1, "turn"),
    )


def test_a_minion_walks_round_an_obstacle():
    game = raised(hero("Rogue", (0, 0)), obstacles=[(-1, 0)])
    game.press("End turn")
    assert game.minions["Skeleton A"] in ((-1, 1), (0, -1))
    assert game.lives == [20, 19]


def test_a_minion_blocks_the_way_until_it_is_destroyed():
    game = raised(hero("Rogue", (1, 0)))
    game.press("End turn")
    assert (0, 0) not in game.reachable
    game.press("Punch → Skeleton A")
    assert game.minions == {}
    assert (0, 0) in game.reachable


def test_a_rally_makes_minions_act_twice():
    game = raised(hero("Rogue", (1, 0)), "Danse Macabre")
    game.press("Play Danse Macabre")
    assert game.lives == [20, 18]


def test_a_hero_has_three_minions_at_most():
    game = raised(hero("Rogue", (4, 0)), *["Raise Zombie"] * 3)
    game.press("Play Raise Zombie", "At 1", "End turn")
    game.press("Play Raise Zombie", "At 1", "Play Raise Zombie")
    assert list(game.minions) == ["Skeleton A", "Zombie B", "Zombie C"]
    assert "Ann has no room for another Zombie." in game.said()
