import pytest

from games.engine import Timing
from tests.games.soloverse.stage import SPARE, deal


def test_everyone_is_asked_before_a_win_and_places_go_by_fewest_cards():
    game = deal([["Venom 1"], SPARE, SPARE[:2], SPARE])
    game.play(0, "Venom 1")
    assert [(q.seat, q.timing) for q in game.match.questions] == [
        (seat, Timing.WINDOW) for seat in (1, 2, 3)
    ]
    game.pass_(3, 1, 2)
    assert game.places == (1, 3, 2, 3)


def test_anti_fun_deals_the_winner_five_and_its_player_picks_the_colour():
    game = deal([["Venom 1"], SPARE, ["Anti-Fun", *SPARE]])
    game.play(0, "Venom 1")
    game.play(2, "Anti-Fun", colour="Toxin")
    assert (game.counts, game.waiting) == ([5, 3, 3], [(1, "turn")])
    assert game.state.top.colour == "Toxin"


def test_anti_fun_as_a_last_card_wins_and_nothing_answers_it():
    game = deal([["Venom 1"], ["Anti-Fun"], ["Anti-Fun", "Nou"]])
    game.play(0, "Venom 1")
    game.play(1, "Anti-Fun")
    assert game.places == (3, 1, 2)


def test_anti_fun_cannot_stop_a_win_on_nou():
    game = deal([["Nou"], ["Anti-Fun", *SPARE]])
    game.play(0, "Nou")
    assert game.places == (1, 2)


def test_a_win_on_a_draw_card_waits_for_the_draw():
    game = deal([["Venom Draw +2"], SPARE])
    game.play(0, "Venom Draw +2")
    assert game.places is None
    game.accept(1)
    game.pass_(1)
    assert (game.places, game.counts) == ((1, 2), [0, 5])


def test_the_stack_can_come_back_round_to_a_player_who_was_out():
    game = deal([["Venom Draw +2"], ["Toxin Draw +2", *SPARE]])
    game.play(0, "Venom Draw +2")
    game.play(1, "Toxin Draw +2")
    assert (game.places, game.counts, game.waiting) == (None, [4, 3], [(1, "turn")])


def test_an_anti_fun_drawn_from_the_final_stack_can_be_used_at_once():
    game = deal([["Venom Draw +2"], SPARE], deck=["Anti-Fun"])
    game.play(0, "Venom Draw +2")
    game.accept(1)
    game.play(1, "Anti-Fun", colour="Steel")
    assert game.counts == [5, 4]


@pytest.mark.parametrize("left", [[], ["Mercy", "Poison"]])
def test_when_the_deck_runs_out_the_fewest_cards_win_and_equals_draw(left):
    game = deal([SPARE[:2], SPARE, [*SPARE, "Toxin 1"]], deck=["Toxin 8"], filler=left)
    game.draw_and_keep(0)
    assert game.places == (1, 1, 3)


def test_a_stack_bigger_than_the_deck_takes_what_there_is():
    game = deal([["Chaos Draw +4", *SPARE], ["Toxin 1"]], deck=["Toxin 8"], filler=[])
    game.play(0, "Chaos Draw +4", colour="Steel")
    game.accept(1)
    assert (game.counts, game.places) == ([3, 2], (2, 1))


def test_the_deck_can_run_out_during_anti_funs_deal():
    game = deal([["Venom 1"], ["Anti-Fun", *SPARE]], deck=["Toxin 8"], filler=[])
    game.play(0, "Venom 1")
    game.play(1, "Anti-Fun")
    assert (game.counts, game.places) == ([1, 3], (1, 2))


def test_the_thousandth_turn_is_the_last():
    game = deal([["Venom 1", *SPARE], SPARE[:2]], turn=1000)
    game.play(0, "Venom 1")
    assert game.places == (2, 1)
