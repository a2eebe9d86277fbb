import pytest

from games.engine import who
from tests.games.soloverse.stage import SPARE, deal

FOUR = "Chaos Draw +4"


def test_draw_two_of_any_colour_stacks_and_whoever_draws_misses_their_turn():
    game = deal([["Venom Draw +2", *SPARE], ["Toxin Draw +2", *SPARE], SPARE])
    game.play(0, "Venom Draw +2")
    game.play(1, "Toxin Draw +2")
    game.accept(2)
    assert (game.counts, game.waiting) == ([3, 3, 7], [(0, "turn")])


def test_a_coloured_draw_two_is_not_answered_by_a_four_a_nou_or_a_challenge():
    game = deal([["Venom Draw +2", *SPARE], [FOUR, "Nou", *SPARE]])
    game.play(0, "Venom Draw +2")
    assert game.options(1) == ["accept"]


def test_a_two_does_not_stack_on_a_four():
    game = deal([[FOUR, *SPARE], ["Toxin Draw +2", *SPARE]])
    game.play(0, FOUR, colour="Toxin")
    assert game.options(1) == ["accept", "challenge"]


@pytest.mark.parametrize(
    ("card", "seats", "victim", "then"),
    [
        (FOUR, 4, 1, 2),
        (f"{FOUR} Reverse", 4, 3, 2),
        (f"{FOUR} Skip", 4, 2, 3),
        (f"{FOUR} Reverse", 2, 1, 0),
        (f"{FOUR} Skip", 2, 1, 0),
    ],
)
def test_each_chaos_draw_finds_its_victim(card, seats, victim, then):
    game = deal([[card, *SPARE]] + [SPARE] * (seats - 1))
    game.play(0, card, colour="Steel")
    game.accept(victim)
    assert (game.counts[victim], game.waiting) == (7, [(then, "turn")])


def test_a_long_stack_through_nou_reverse_clone_and_skip():
    game = deal([[FOUR, f"{FOUR} Reverse", *SPARE], ["Nou", "Clone", *SPARE], SPARE, SPARE])
    game.hand(0).append(f"{FOUR} Skip")
    game.play(0, FOUR, colour="Steel")
    game.play(1, "Nou", colour="Steel")
    game.play(0, f"{FOUR} Reverse", colour="Steel")
    game.play(1, "Clone", colour="Steel")
    game.play(0, f"{FOUR} Skip", colour="Steel")
    game.accept(2)
    assert game.counts == [3, 3, 3 + 16, 3]


def test_nou_sends_a_stack_back_and_reverses_play_from_its_user():
    game = deal([[FOUR, *SPARE], ["Nou", *SPARE], SPARE, SPARE])
    game.play(0, FOUR, colour="Steel")
    game.play(1, "Nou", colour="Toxin")
    assert game.options(0) == ["accept"]
    game.accept(0)
    assert (game.counts[0], game.waiting, game.state.top.colour) == (7, [(3, "turn")], "Toxin")


@pytest.mark.parametrize("answer", ["Nou", "Clone"])
def test_nou_is_answered_by_nou_or_a_clone_of_it(answer):
    game = deal([[FOUR, answer, *SPARE], ["Nou", *SPARE], SPARE])
    game.play(0, FOUR, colour="Steel")
    game.play(1, "Nou", colour="Steel")
    game.play(0, answer, colour="Steel")
    game.accept(1)
    assert (game.counts, game.waiting) == ([3, 7, 3], [(2, "turn")])


@pytest.mark.parametrize("fitting", ["Venom 9", "Toxin 3"])
def test_a_bluffer_who_is_challenged_draws_six_and_the_challenger_plays(fitting):
    game = deal([[FOUR, fitting, *SPARE], SPARE])
    game.play(0, FOUR, colour="Steel")
    game.answer(1, "challenge")
    assert (game.counts, game.waiting) == ([10, 3], [(1, "turn")])


def test_a_wrong_challenger_draws_six_and_misses_their_turn():
    game = deal([[FOUR, "Pure Chaos", *SPARE], SPARE])
    game.play(0, FOUR, colour="Steel")
    game.answer(1, "challenge")
    assert (game.counts, game.waiting) == ([4, 9], [(0, "turn")])


@pytest.mark.parametrize(("listener", "sees"), [(1, True), (2, False), (None, False)])
def test_only_the_challenger_sees_the_hand(listener, sees):
    game = deal([[FOUR, "Toxin 7", "Toxin 8"], SPARE, SPARE])
    game.play(0, FOUR, colour="Steel")
    game.answer(1, "challenge")
    assert (f"{who(0)} was holding Toxin 7 and Toxin 8." in game.said(listener)) == sees


def test_a_challenge_is_judged_on_the_hand_as_it_was():
    game = deal([[FOUR, "Steel 1"], SPARE], deck=["Venom 1", "Venom 2"])
    game.play(0, FOUR, colour="Steel")
    game.call_solo(1)
    game.answer(1, "challenge")
    assert game.counts == [3, 9]


def test_only_the_first_card_of_a_stack_can_be_challenged():
    game = deal([[FOUR, *SPARE], [FOUR, *SPARE], SPARE])
    game.play(0, FOUR, colour="Steel")
    game.play(1, FOUR, colour="Steel")
    assert game.options(2) == ["accept"]
