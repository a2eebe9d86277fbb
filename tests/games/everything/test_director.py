import pytest

from tests.games.everything.stage import act, card, do, hit, pile, scene, solo, trait, when

BRUTE = card("X", act(hit(3), cost="DDDD"), act(hit(9), name="Never"))
HUNT = "move boost attack"


def test_attack_uses_the_first_ability_for_free_with_its_multiplier_as_passing_boosts():
    game = solo(["A"], [BRUTE], scene(["attack 2"]), boosts={"X": 1})
    assert (game.hp(0), game["X"].boosts) == ([6], 1)


def test_boosts_go_on_both_rows_and_empty_spaces_are_skipped():
    game = solo(["A"], [None, "X"], scene(["boost", "boost 3"], ["boost", "boost"]))
    assert (game["A"].boosts, game["X"].boosts) == (1, 3)


def test_the_top_row_comes_before_the_bottom():
    game = solo([card("A", trait("armour"))], [BRUTE], scene(["attack"], ["web 2"]))
    assert (game.hp(0), game.tokens("A")) == ([10], [("web", 2)])


@pytest.mark.parametrize(("rule", "dice"), [("die", (6, 3, 2)), ("full", (6, 6))])
def test_heal_follows_the_chosen_rule(rule, dice):
    assert solo(["A"], [card("X", dice=(3, 2))], scene(["heal"]), heal=rule)["X"].dice == dice


@pytest.mark.parametrize("icon", ["counter strike", "resistance", "target"])
def test_token_icons_place_separate_piles(icon):
    game = solo(["A"], ["X"], scene([f"{icon} 3"]), scene([f"{icon} 3"]))
    game.next_round()
    assert game.tokens("X") == [(icon, 2), (icon, 3)]


def test_resistance_does_nothing_for_a_character_who_has_it_built_in():
    assert solo(["A"], [card("X", trait("resistance"))], scene(["resistance 2"])).tokens("X") == []


def test_the_last_target_token_does_3_to_all_the_players_characters():
    game = solo(["A", "B"], ["X"], scene(["target 1"]))
    game.next_round()
    assert (game.hp(0), game.hp(1)) == ([9, 9], [12])


def test_a_card_can_make_the_player_discard_their_hand():
    assert solo(["A"], ["X"], scene(discard=True), hand="SSC").hand() == "HHH"


def test_a_webbed_character_does_not_attack():
    assert solo(["A"], [BRUTE], scene(["attack"]), piles={"X": [pile("web", 2)]}).hp(0) == [12]


def test_a_character_that_moves_under_a_later_icon_acts_twice():
    runner = card("X", act(hit(2), do("move", "self")))
    game = solo(
        ["A", None, "B"], [runner, "W", None, "Y", "Z", "V"], scene(["attack", "-", "attack"])
    )
    assert game.hp(0) == [10, 10]


def test_hunting_boosts_moves_to_the_weakest_and_attacks():
    game = solo(
        [None, "A", card("B", dice=(6, 5)), card("C", dice=(1,))],
        [BRUTE, None, None, "Y"],
        scene([HUNT]),
    )
    assert (game.row(1), game["X"].boosts, game.hp(0)) == ("- - X Y - -", 1, [12, 7, 1])


def test_the_player_breaks_a_hunters_tie():
    game = solo([None, "A", "B"], [BRUTE], scene([HUNT]))
    assert game.waiting == [(0, "prey")]
    game.play("B")
    assert game.hp(0) == [12, 8]


def test_a_hunter_with_nowhere_to_go_attacks_ahead():
    assert solo(["A"], [BRUTE], scene([HUNT])).hp(0) == [8]


def test_a_hunter_facing_nobody_hits_the_nearest_and_then_the_weakest():
    mine = ["A", None, card("B", dice=(6, 5)), card("C", dice=(1,))]
    game = solo(mine, ["W", BRUTE, "Y", "Z"], scene(["-", HUNT]))
    assert (game.row(1), game.hp(0)) == ("W X Y Z - -", [12, 7, 1])


def test_an_attack_on_an_empty_space_brings_in_one_reserve_who_does_not_attack():
    game = solo(["A", "B"], [None, None, "W"], scene(["attack"] * 2), reserves=[BRUTE, card("Y")])
    assert (game.row(1), game.hp(0)) == ("X - W - - -", [12, 12])


def test_no_reserve_joins_five_characters():
    game = solo(["A"], [None, *"VWXYZ"], scene(["attack"]), reserves=[card("R")])
    assert game.row(1) == "- V W X Y Z"


def test_the_player_makes_his_choices():
    game = solo(["A", "B"], [card("X", act(hit(2, "any foe")))], scene(["attack"]))
    assert game.prompt.startswith("You choose for the Director.")
    game.play("B")
    assert game.hp(0) == [12, 10]


def test_his_characters_move_only_on_his_own_side():
    game = solo(["A"], [card("X", act(do("move", "self")))], scene(["attack"]))
    game.play("4")
    assert (game.row(0), game.row(1)) == ("A - - - - -", "- - - X - -")


@pytest.mark.parametrize(
    ("ability", "left"),
    [
        (act(hit(1), do("draw")), 11),
        (act(hit(1), director=[hit(5)]), 7),
        (act(do("draw")), 6),
        (act(do("summon")), 6),
        (when("eliminated", hit(1)), 12),
    ],
    ids=["the rest of it", "his own text", "3 magic", "nobody to summon", "always active"],
)
def test_what_he_does_with_an_ability_that_he_cannot_follow(ability, left):
    game = solo([card("A", trait("magic weakness"))], [card("X", ability)], scene(["attack"]))
    assert game.hp(0) == [left]


def test_his_always_active_abilities_work_unless_they_need_energy():
    thorny = card("X", act(hit(1)), when("hurt", hit(2, "attacker"), do("draw")))
    mirror = card("Y", act(hit(1)), act(do("redirect", "attacker"), name="No", when="attacked"))
    game = solo([card("A", act(hit(1, "all foes")))], [thorny, mirror], hand="S")
    game.play("A")
    assert (game.hp(0), game.hp(1), game.hand(1)) == ([10], [11, 11], "")
