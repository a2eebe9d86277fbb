import pytest

from tests.games.everything.stage import act, card, do, duel, hit, pile, scene, solo, trait, when

KILLER = card("A", act(hit(12)))
GROW = do("boost", "self")


def test_being_damaged_sets_off_an_ability_once_an_action():
    game = duel([card("A", act(hit(1, hits=3)))], [card("X", when("hurt", GROW))])
    game.play("A", "A")
    assert game["X"].boosts == 2


def test_two_reactions_cannot_feed_each_other():
    thorns = when("hurt", hit(1, "attacker"))
    game = duel([card("A", act(hit(1)), thorns)], [card("X", thorns)])
    game.play("A")
    assert (game.hp(0), game.hp(1)) == ([11], [10])


@pytest.mark.parametrize("moment", ["hurt", "eliminated"])
def test_an_eliminated_characters_ability_works_one_last_time_without_its_tokens(moment):
    victim = card("X", when(moment, hit(3, "attacker")))
    game = duel([KILLER], [victim, "Y"], boosts={"X": 2}, piles={"X": [pile("web", 2)]})
    game.play("A")
    assert game.hp(0) == [9]


def test_the_active_sides_abilities_come_first_then_the_defenders_then_tokens():
    attacker = card("A", act(hit(3, "all foes")), when("kills", GROW, name="Gloat"))
    victim = card("X", when("eliminated", hit(1, "attacker"), name="Curse"), dice=(3,))
    game = duel([attacker], ["W", victim], piles={"W": [pile("counter strike", 1)]})
    game.play("A")
    assert game.said() == [
        "A uses Go: W −3, X −3, X is out.",
        "A uses Gloat: A gets 1 boost.",
        "X uses Curse: A −1.",
        "W's counter strike token: A −2.",
    ]


@pytest.mark.parametrize(("first", "left"), [("Y Always", 9), ("Z Always", 11)])
def test_each_side_orders_its_own_abilities(first, left):
    coach = card("Y", when("another falls", do("boost", "neighbours", 2)))
    avenger = card("Z", when("another falls", hit(1, "all foes")))
    game = duel([KILLER], ["X", coach, avenger])
    game.play("A")
    assert game.waiting == [(1, "order")]
    game.play(first)
    assert game.hp(0) == [left]


def test_nobody_is_asked_for_an_order_that_cannot_matter():
    game = duel([KILLER], ["X", *(card(name, when("another falls", GROW)) for name in "YZ")])
    game.play("A")
    assert (game.waiting, game["Y"].boosts, game["Z"].boosts) == ([(0, "turn")], 1, 1)


def test_a_roll_settles_whose_upkeep_abilities_go_first():
    firsts = set()
    for seed in range(8):
        game = duel(*([card(name, when("upkeep", hit(1)))] for name in "AX"), seed=seed)
        game.next_round()
        firsts.add(next(line for line in game.said() if "Always" in line)[0])
    assert firsts == {"A", "X"}


def test_healing_by_a_character_is_noticed_but_not_healing_by_the_director():
    envious = card("B", when("another heals", GROW))
    medic = card("A", act(do("heal", "self")), dice=(2,))
    game = solo([medic, envious], [card("X", dice=(2,))], scene(["heal"]), hand="S", heal="full")
    assert game["B"].boosts == 0
    game.play("A")
    assert game["B"].boosts == 1


def test_extra_energy_stacks():
    game = solo([card(name, trait("extra energy")) for name in "AB"], ["X"])
    assert game.hand() == "HHHHH"


def test_a_head_start_wins_the_roll():
    for seed in range(6):
        game = duel(["A"], [card("X", trait("goes first"))], seed=seed)
        game.next_round()
        assert game.waiting == [(1, "turn")]


def test_a_head_start_puts_the_player_before_the_director():
    game = solo([card("A", trait("goes first"))], ["X"], scene(["attack"]))
    assert (game.hp(0), game.hand()) == ([12], "HHH")
    game.play("end")
    assert game.hp(0) == [11]
