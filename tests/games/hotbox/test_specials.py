import pytest

from games.hotbox import GAME, odds
from tests.games.hotbox.stage import BLOCK, HIGH, HOTBOX, KILL, LOW, MISS, SNAKE_EYES, field

NINE = (4, 5)


def using(special, dice=(), target=(), **position):
    game = field(["A", "B"], ["X", "Y"], dice, specials=[special], **position)
    game.use(special.split()[0], *target)
    return game


def pins(game):
    return [pin.name for row in game.state.rows for pin in row.pins if pin]


def test_rally_raises_attack_for_one_round_and_is_then_discarded():
    game = using("rally 2", [NINE, LOW, *MISS * 3, NINE])
    game.roll()
    assert game.outcomes[0] == "blocked"
    assert [special.name for special in game.state.spent] == ["rally"]
    game.roll(2)
    assert game.outcomes[0] == "missed"
    assert "use::rally" not in game.question.options


def test_reroll_gives_each_miss_one_more_try():
    game = using("reroll", MISS + KILL + MISS + MISS + KILL)
    assert odds.hit_chance(0, game.view.row) == pytest.approx(23 / 36 + 12 / 36 * 23 / 36)
    game.roll()
    assert game.outcomes == ["defeated", "missed"]


def test_reroll_does_not_undo_a_hotbox():
    game = using("reroll", [HOTBOX, LOW])
    game.roll()
    assert game.outcomes[0] == "survived"


def test_weaken_lowers_every_opposing_defence():
    game = using("weaken 2", [LOW, (2, 4), LOW, (2, 3)])
    game.roll()
    assert game.outcomes == ["defeated", "blocked"]


def test_guard_lasts_through_the_opponents_round_and_no_longer():
    game = using("guard 2", [*MISS * 2, LOW, NINE, *MISS * 3, LOW, NINE])
    game.roll(2)
    assert game.outcomes[0] == "blocked"
    game.roll(2)
    assert game.outcomes[0] == "defeated"


@pytest.mark.parametrize(("throw", "discards"), [((1, 3), []), ((1, 4), ["Y"])])
def test_strike_forces_a_defence_roll_at_a_penalty(throw, discards):
    assert using("strike 3", [throw], ["Y"]).discards == discards


def test_a_strike_can_end_the_game_and_a_lone_target_is_not_asked_for():
    game = field(["A"], ["X"], [HIGH], specials=["strike 3"])
    game.use("strike")
    assert game.places == (1, 2)


def test_a_strike_after_snake_eyes_can_take_the_target_before_it_defends():
    game = field(["A", "B"], ["X", "Y"], [SNAKE_EYES, HIGH, *BLOCK], pile=["strike 3"])
    game.roll()
    game.use("strike", "X")
    assert (game.outcomes, game.discards) == (["hit", "blocked"], ["X"])


def test_charm_captures_a_card_that_fails_and_it_can_attack_at_once():
    game = using("charm 2", [HIGH], ["Y"])
    assert "Y" in game.lanes(0, seen_by=0)
    assert (game.lanes(1), game.discards) == (["X"], [])


def test_raid_discards_from_the_opponents_hand():
    game = using("raid", their_hand=["Z"])
    assert (game.hand(1), game.discards, game.lanes(1)) == ([], ["Z"], ["X", "Y"])


def test_revive_takes_a_chosen_discard():
    game = using("revive", target=["Q"], discards=["P", "Q"])
    assert (game.hand(0), game.discards) == (["Q"], ["P"])


def test_stun_costs_a_card_its_next_attack_and_then_lets_it_go():
    game = using("stun", MISS * 2 + KILL, ["X"])
    game.roll()
    assert pins(game) == ["stun"]
    game.roll()
    assert (game.outcomes, pins(game)) == (["stunned", "defeated"], [])


def test_a_pin_waits_while_its_card_has_nobody_to_attack():
    game = field(["A"], ["X", "Y"], specials=["stun"])
    game.use("stun", "Y")
    game.roll(2)
    assert pins(game) == ["stun"]


def test_hamper_lowers_the_next_attack():
    game = using("hamper 4", [*MISS * 2, (1, 3), (1, 3), LOW], ["X"])
    game.roll(2)
    assert (game.outcomes, pins(game)) == (["missed", "blocked"], [])


def test_trip_makes_the_next_attack_a_hotbox():
    game = using("trip", target=["X"])
    game.roll(2)
    assert (game.outcomes[0], game.discards) == ("backfired", ["X"])


def test_mark_stays_until_the_card_next_rolls_in_defence():
    game = using("mark 4", [*MISS * 4, LOW, LOW], ["X"])
    game.roll(2)
    assert pins(game) == ["mark"]
    game.roll()
    assert (game.state.report.clashes[0].defence.score, pins(game)) == (3, [])


@pytest.mark.parametrize(("throw", "discards"), [((1, 3), []), ((1, 4), ["X"])])
def test_a_bomb_goes_off_after_its_victims_side_has_attacked(throw, discards):
    game = using("bomb 3", [*MISS * 4, throw], ["X"])
    game.roll()
    assert pins(game) == ["bomb"]
    game.roll()
    assert (game.discards, pins(game)) == (discards, [])


def test_a_pin_is_discarded_with_its_card():
    game = using("bomb 3", KILL, ["X"])
    game.roll()
    assert (pins(game), [special.name for special in game.state.spent]) == ([], ["bomb"])


def test_a_card_takes_one_pin_at_a_time():
    game = field(["A"], ["X"], specials=["stun", "trip"])
    game.use("stun")
    assert "use::trip" not in game.question.options


def test_after_the_dice_only_specials_that_can_still_act_are_offered():
    game = field(["A"], ["X"], specials=["rally 2", "reroll", "raid", "revive", "guard 2", "stun"])
    game.press("roll and regroup")
    assert [move for move in game.question.options if "use" in move] == ["use::guard", "use::stun"]


def test_changes_to_the_line_up_outlast_the_use_of_a_special():
    game = field(["A", "B"], ["X", "Y"], specials=["guard 2"])
    game.put("A", 2)
    game.use("guard")
    game.roll()
    assert game.lanes(0) == ["B", "A"]


def test_a_typed_special_is_objected_to_only_if_it_cannot_be_used():
    game = field(["A"], ["X"], specials=["rally 2", "raid", "guard 2"])
    game.press("roll and regroup")
    typed = ("use ral", "raid", "use gua")
    assert [GAME.wording.objection(game.view, game.question, text) for text in typed] == [
        "rally comes too late this round.",
        "raid has no target.",
        None,
    ]
