from itertools import product

import pytest

from games.engine import Dice, Match, Occasion
from games.hotbox import GAME, odds
from tests.games.hotbox.stage import (
    BLOCK,
    HIGH,
    HOTBOX,
    KILL,
    LOW,
    MISS,
    SNAKE_EYES,
    LoadedDice,
    Stage,
    field,
)  # fmt: skip

THROWS = list(product(range(1, 7), repeat=2))
WAYS = dict(zip(range(2, 13), (5, 7, 9, 13, 17, 23, 27, 31, 33, 35, 35), strict=True))


def outcome(mine, theirs, dice):
    game = field([mine], [theirs], dice)
    game.roll()
    return game.outcomes[0]


def opening(dice):
    state = GAME.rules.set_up(GAME.options, Occasion(2, (GAME.pack,)), Dice(1))
    state.dice = LoadedDice(dice)
    return Stage(Match(GAME.rules, state))


@pytest.mark.parametrize(("score", "ways"), WAYS.items())
def test_each_score_succeeds_on_its_share_of_the_36_rolls(score, ways):
    attacks = [outcome(f"Ox {score}/7", "Elk", [throw, LOW]) for throw in THROWS]
    defences = [outcome("Ox", f"Elk 7/{score}", [LOW, throw]) for throw in THROWS]
    assert attacks.count("blocked") == defences.count("blocked") == ways
    assert odds.SUCCESS[score] == ways / 36


def test_each_player_is_dealt_fifteen_of_the_thirty():
    first, second = opening([HIGH, LOW]).state.teams
    assert (len(first), len(second), len({*first, *second})) == (15, 15, 30)


def test_the_loser_of_the_initiative_places_first_and_the_winner_attacks():
    game = opening([LOW, HIGH])
    assert game.waiting == (0, "place")
    game.press("done")
    assert game.waiting == (1, "attack")
    assert (len(game.lanes(0)), len(game.lanes(1)), len(game.lanes(1, seen_by=1))) == (5, 0, 5)


def test_tied_initiative_is_rolled_again_and_special_rolls_count_for_nothing():
    game = opening([(3, 4), (2, 5), HOTBOX, SNAKE_EYES])
    assert game.said() == ["Ann wins the initiative, 12 to 2, and will attack first."]
    assert game.state.specials == [(), ()]


def test_one_press_rolls_every_lane_from_the_left_and_ends_the_round():
    game = field(["A", "B", "C"], ["X", "Y", "Z"], MISS + KILL + BLOCK)
    game.roll()
    assert game.outcomes == ["missed", "defeated", "blocked"]
    assert (game.lanes(1), game.discards) == (["X", None, "Z"], ["Y"])
    assert game.said() == ["Ann attacks: B defeats Y; 1 block and 1 miss."]
    assert game.waiting == (1, "attack")


def test_an_empty_lane_is_no_attack():
    game = field(["A", "B"], [None, "Y"], BLOCK)
    game.roll()
    assert [bool(clash) for clash in game.state.report.clashes[:2]] == [False, True]


def test_an_attacker_that_rolls_a_hotbox_must_defend_against_itself():
    game = field(["A 12/4", "B 12/4"], ["X", "Y"], [HOTBOX, (1, 3), HOTBOX, (1, 4)])
    game.roll()
    assert game.outcomes == ["survived", "backfired"]
    assert (game.discards, game.lanes(1)) == (["B"], ["X", "Y"])


def test_a_hotbox_in_defence_just_fails():
    assert outcome("Ox", "Elk 7/12", [LOW, HOTBOX]) == "defeated"


def test_snake_eyes_in_attack_pauses_before_the_defence_roll():
    game = field(["A"], ["X 7/9"], [SNAKE_EYES, (4, 5)], pile=["weaken 1", "stun"])
    game.roll()
    assert game.question.options == ("keep", "use::weaken")
    game.use("weaken")
    assert game.outcomes == ["defeated"]


def test_a_special_can_be_kept_and_only_its_owner_learns_which_it_is():
    game = field(["A"], ["X"], [SNAKE_EYES, LOW], pile=["stun"])
    game.roll()
    assert game.said() == ["Snake eyes! Ann takes a special."]
    game.press("keep")
    assert "stun" not in repr(game.match.view(1)) + repr(game.match.view(None))
    game.roll()
    assert "use::stun" in game.question.options


def test_snake_eyes_in_defence_wins_a_special_for_the_defenders_own_round():
    game = field(["A"], ["X"], [LOW, SNAKE_EYES], pile=["stun"])
    game.roll()
    assert game.waiting == (1, "attack")
    assert "use::stun" in game.question.options


def test_snake_eyes_against_ones_own_hotbox_offers_a_special():
    game = field(["A"], ["X"], [HOTBOX, SNAKE_EYES], pile=["stun"])
    game.roll()
    assert game.waiting == (0, "snake eyes")


def test_with_no_specials_left_snake_eyes_is_a_plain_double():
    game = field(["A 2/2"], ["X"], [SNAKE_EYES, LOW])
    game.roll()
    assert (game.outcomes, game.waiting) == (["blocked"], (1, "attack"))


def test_a_duo_has_one_more_attack_and_defence():
    game = field(["Cat", "Fish"], ["X", "Y"], [(3, 5), LOW, *MISS, LOW, (3, 5)])
    game.roll()
    assert game.outcomes[0] == "blocked"
    game.roll()
    assert game.outcomes[0] == "blocked"


def test_a_partner_in_hand_or_opposite_gives_no_bonus():
    assert outcome("Cat", "Fish", [(3, 5)]) == "missed"
    game = field(["Cat", "B", "C", "D", "E"], ["X"], [(3, 5)], hand=["Fish"])
    game.roll()
    assert game.outcomes == ["missed"]


def test_a_duos_bonus_goes_as_soon_as_one_of_them_falls():
    game = field(["A", "B"], ["Cat", "Fish"], [*KILL, LOW, (3, 5)])
    game.roll()
    assert game.discards == ["Cat", "Fish"]


def test_a_card_that_defeats_its_partner_captures_it():
    game = field(["Cat", "B", "C", "D", "E"], ["Fish", "Y"], KILL)
    game.roll()
    assert (game.hand(0), game.discards, game.waiting) == (["Fish"], [], (1, "attack"))


def test_a_partner_in_another_lane_captures_nothing():
    game = field(["A", "Cat"], ["Fish", "Y"], KILL)
    game.roll()
    assert game.discards == ["Fish"]


def test_a_player_with_no_cards_left_is_defeated():
    game = field(["A"], ["X"], KILL)
    game.roll()
    assert game.places == (1, 2)


def test_an_empty_row_is_no_defeat_while_there_are_cards_in_hand():
    game = field(["A"], ["X"], KILL, their_hand=["Y"])
    game.roll()
    assert game.lanes(1, seen_by=1) == ["Y"]


def test_losing_ones_last_card_to_a_hotbox_loses_the_game():
    game = field(["A"], ["X"], [HOTBOX, HIGH])
    game.roll()
    assert game.places == (2, 1)


@pytest.mark.parametrize(("theirs", "places"), [(["X"], (1, 1)), (["X", "Y"], (2, 1))])
def test_after_100_rounds_more_cards_win_and_equals_draw(theirs, places):
    game = field(["A"], theirs, at=99)
    game.roll()
    assert game.places is None
    game.roll()
    assert game.places == places
