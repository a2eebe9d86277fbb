import pytest

from games.engine import Dice, IllegalAnswer, Tone
from games.hotbox import GAME
from games.hotbox.state import MOST_CHANGES
from tests.games.hotbox.stage import HIGH, HOTBOX, KILL, field

FIVE, FOES = list("ABCDE"), list("VWXYZ")


def test_a_card_from_hand_replaces_one_in_a_lane():
    game = field(FIVE, FOES, hand=["F"])
    game.put("F", 2)
    game.roll()
    assert (game.lanes(0), game.hand(0)) == (list("AFCDE"), ["B"])


def test_cards_in_two_lanes_change_places():
    game = field(FIVE, FOES)
    game.put("A", 5)
    assert game.lanes(0, seen_by=0) == list("EBCDA")


def test_any_line_up_is_at_most_five_changes_away():
    dice = Dice(1)
    for _ in range(50):
        game, wanted = field(FIVE, FOES, hand="FGH"), dice.shuffled("ABCDEFGH")[:5]
        for lane, name in enumerate(wanted):
            if game.lanes(0, seen_by=0)[lane] != name:
                game.put(name, lane + 1)
        game.roll()
        assert game.lanes(0) == wanted


def test_nobody_else_sees_a_line_up_until_it_is_finished():
    game = field(FIVE, FOES, hand=["F"])
    before = game.match.view(1), game.match.view(None)
    game.put("F", 1)
    assert (game.match.view(1), game.match.view(None)) == before


def test_gaps_are_filled_with_the_best_attackers_and_nobody_else_moves():
    game = field(["A", None, "C", "D", "E"], FOES, hand=["F 5/8", "G 9/5"])
    game.roll()
    assert game.lanes(0) == list("AGCDE")


def test_with_fewer_than_five_cards_all_are_fielded_in_lanes_of_choice():
    game = field(["A"], FOES, hand=["B"])
    game.put("A", 5)
    game.put("B", 3)
    game.roll()
    assert game.lanes(0) == [None, None, "B", None, "A"]


def test_the_proposal_moves_a_card_that_faces_nobody_across_to_a_foe():
    assert field(["A"], [None, None, "X"]).lanes(0, seen_by=0) == [None, None, "A"]


def test_a_player_can_line_up_again_after_attacking():
    game = field(FIVE, FOES, hand=["F"])
    game.press("roll and regroup")
    assert game.waiting == (0, "regroup")
    game.put("F", 3)
    game.press("done")
    assert (game.lanes(0), game.waiting) == (list("ABFDE"), (1, "attack"))
    assert game.said()[-1] == "Ann swaps in 1 card."


def test_a_gap_left_by_a_hotbox_must_be_filled_before_the_round_ends():
    game = field(FIVE, FOES, [HOTBOX, HIGH], hand=["F 9/5", "G 5/8"])
    game.roll()
    assert game.waiting == (0, "regroup")
    game.press("done")
    assert game.lanes(0) == list("GBCDE")


def test_a_capture_must_be_fielded_if_there_is_room():
    game = field(["Cat"], ["Fish", "Y"], KILL)
    game.roll()
    game.press("done")
    assert game.lanes(0) == ["Cat", "Fish"]


def test_roll_then_defend_swaps_in_the_toughest_without_another_press():
    game = field(["A", "B 9/5", "C", "D", "E"], FOES, hand=["F 5/8", "G 8/6"])
    game.press("roll and defend")
    assert (game.lanes(0), game.waiting) == (list("AFCDE"), (1, "attack"))


def test_best_defenders_counts_a_duos_bonus():
    game = field(FIVE, FOES, hand=["Cat 9/7", "Fish 9/7"])
    game.press("roll and defend")
    assert {"Cat", "Fish"} < set(game.lanes(0))


def test_best_attackers_sends_the_surest_hitter_at_the_softest_target():
    game = field(FIVE, ["V", "W", "X 7/3", "Y", "Z"], hand=["F 10/4"])
    game.press("suggest")
    assert game.lanes(0, seen_by=0)[2] == "F"
    assert "suggest" not in game.question.options


def test_best_attackers_goes_for_a_capture():
    game = field(FIVE, ["V", "W", "X", "Fish", "Z"], hand=["Cat 6/7"])
    assert game.choice("suggest").detail == "average kills 1.2 → 1.1, and may capture."
    game.press("suggest")
    assert game.lanes(0, seen_by=0)[3] == "Cat"


def test_changes_run_out_so_that_nobody_can_stall():
    game = field(["A", "B"], FOES)
    for change in range(MOST_CHANGES):
        game.put("A", 2 - change % 2)
    assert game.question.options == ("roll", "roll and defend", "roll and regroup")


def test_the_panel_gives_each_lanes_chance_and_what_each_change_would_make_it():
    game = field(["A 8/5", "Cat"], ["X 7/6", "Fish", "Z 7/4"])
    assert GAME.wording.facts(game.view) == ["Kill chance: 40%, 23%, –, –, –"]
    assert game.choice("put:0:Cat").detail.startswith("34% kill")
    assert game.choice("put:2:A").detail == "56% kill · attack 8, defence 5 · from lane 1"


def test_the_marked_button_leads_a_newcomer_through_a_sound_round():
    game, pressed = field(FIVE, FOES, hand=["F 11/3"]), []
    while game.waiting == (0, "attack"):
        (marked,) = (o for o in game.question.options if game.choice(o).tone is Tone.MAIN)
        pressed.append(marked)
        game.press(marked)
    assert pressed == ["suggest", "roll and defend"]


def test_a_pinned_card_can_be_neither_moved_nor_replaced():
    game = field(["Ox"], ["Elk", "Yak"], specials=["stun"])
    game.use("stun", "Elk")
    game.roll()
    for name, lane in (("Elk", 3), ("Yak", 1)):
        with pytest.raises(IllegalAnswer):
            game.put(name, lane)
    objections = [
        GAME.wording.objection(game.view, game.question, text)
        for text in ("elk to lane 3", "yak 1", "yak 2", "yak 6", "ox 1", "nonsense", "3")
    ]
    assert objections == [
        "Elk is pinned to its lane by stun.",
        "The card in lane 1 is pinned there by stun.",
        "Yak is in lane 2 already.",
        "Give a lane from 1 to 5, as in: Yak 3.",
        "You don't have Ox.",
        None,
        None,
    ]


def test_suggestions_leave_a_pinned_card_where_it_is():
    game = field(FIVE, ["V 2/2", *"WXYZ"], their_hand=["F 9/9"], specials=["mark 1"])
    game.press("roll and regroup")
    game.use("mark", "V")
    game.press("done", "suggest", "roll and defend")
    assert game.lanes(1)[0] == "V"
