import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.everything.hitpoints import after_damage, after_healing, in_order
from tests.games.everything.stage import act, card, duel, hit, scene, solo


@pytest.mark.parametrize(
    ("dice", "damage", "outcomes"),
    [
        ((6, 3), 5, {(4,)}),
        ((4, 2, 1), 3, {(4,)}),
        ((3, 2, 1), 3, {(3,), (2, 1)}),
        ((6, 5, 4), 3, {(6, 5, 1), (6, 4, 2), (5, 4, 3)}),
        ((6, 3), 9, {()}),
    ],
)
def test_the_rulebooks_examples_of_damage(dice, damage, outcomes):
    assert set(after_damage(dice, damage)) == outcomes


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=6).map(in_order), st.integers(1, 40))
def test_every_outcome_loses_exactly_the_damage_and_a_die_if_it_can(dice, damage):
    for left in after_damage(dice, damage):
        assert sum(left) == max(0, sum(dice) - damage)
        assert (len(left) < len(dice)) == (min(dice) <= damage)


def test_a_character_on_3_and_6_heals_to_12_at_most():
    assert after_healing((6, 3), 20) == (6, 6)


def test_healing_never_brings_back_a_die():
    assert after_healing(after_damage((6, 3), 5)[0], 20) == (6,)


def test_a_duels_defender_keeps_the_best_dice():
    game = duel([card("A", act(hit(3)))], [card("X", dice=(3, 2, 1))])
    game.play("A")
    assert game["X"].dice == (2, 1)


def test_in_solitaire_both_rows_take_damage_as_suits_the_player():
    mine, his = (card(name, act(hit(3)), dice=(3, 2, 1)) for name in "AX")
    game = solo([mine], [his], scene(["attack"]), hand="S")
    game.play("A")
    assert (game["A"].dice, game["X"].dice) == ((2, 1), (3,))


def test_by_option_the_defender_chooses_where_outcomes_differ():
    foes = [card("X", dice=(3, 2, 1)), card("Y", dice=(4, 2, 1))]
    game = duel([card(name, act(hit(3))) for name in "AB"], foes, choose_dice=True)
    game.play("B", "A")
    assert game.waiting == [(1, "dice")]
    assert game.labels() == ["Leave 2 and 1", "Leave 3"]
    game.play("Leave 3")
    assert (game["X"].dice, game["Y"].dice) == ((3,), (4,))


def test_by_option_a_solitaire_player_chooses_the_directors_dice():
    game = solo([card("A", act(hit(3)))], [card("X", dice=(6, 5, 4))], hand="S", choose_dice=True)
    game.play("A", "Leave 6, 4 and 2")
    assert game["X"].dice == (6, 4, 2)
