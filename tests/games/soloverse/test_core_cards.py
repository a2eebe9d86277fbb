import pytest

from games.engine import Timing
from tests.games.soloverse.stage import SPARE, deal, holding


@pytest.mark.parametrize("card", ["Pure Chaos", "Nou", "Anti-Fun"])
def test_pure_chaos_and_counters_on_your_own_turn_just_pick_the_colour(card):
    game = deal([holding(card), ["Toxin 8", "Venom 3", "Steel 3"]])
    game.play(0, card, colour="Toxin")
    assert game.options(1) == ["Toxin 8", "draw"]


def test_pure_chaos_reverse_reverses_and_can_be_matched_by_symbol():
    game = deal([holding("Pure Chaos Reverse"), SPARE, holding("Carbon Reverse")])
    game.play(0, "Pure Chaos Reverse", colour="Toxin")
    assert game.options(2) == ["Carbon Reverse", "draw"]


def test_pure_chaos_skip_always_asks_its_target_then_skips_them():
    game = deal([holding("Pure Chaos Skip"), SPARE, holding("Carbon Skip")])
    game.play(0, "Pure Chaos Skip")
    assert (game.options(1), game.question(1).timing) == (["pass"], Timing.REACTION)
    game.pass_(1)
    game.answer(0, "Toxin")
    assert game.options(2) == ["Carbon Skip", "draw"]


@pytest.mark.parametrize(("seats", "up"), [(2, 1), (4, 3)])
def test_a_reflected_skip_skips_its_user(seats, up):
    game = deal([holding("Pure Chaos Skip"), holding("Nou")] + [SPARE] * (seats - 2))
    game.play(0, "Pure Chaos Skip")
    game.play(1, "Nou", passing=[0], colour="Toxin")
    assert game.waiting == [(up, "turn")]


def test_shuffle_hands_deals_evenly_from_the_next_player():
    game = deal([["Pure Chaos Shuffle Hands"], ["Toxin 1"], SPARE * 2])
    game.play(0, "Pure Chaos Shuffle Hands", passing=[1, 2], colour="Steel")
    assert (game.counts, game.places) == ([2, 3, 2], None)


def test_nou_keeps_a_hand_out_of_the_shuffle():
    game = deal([holding("Pure Chaos Shuffle Hands"), ["Nou", "Toxin 1", "Toxin 2"], SPARE * 3])
    game.play(0, "Pure Chaos Shuffle Hands")
    game.play(1, "Nou", passing=[2])
    game.answer(0, "Steel")
    assert (game.hand(1), game.counts) == (["Toxin 1", "Toxin 2"], [6, 2, 6])
    assert game.state.discards[-2:] == ["Nou", "Pure Chaos Shuffle Hands"]


def test_clone_of_a_number_keeps_its_colour_and_symbol():
    game = deal([holding("Clone"), ["Steel 3", "Venom 8", "Toxin 1"]])
    game.play(0, "Clone")
    assert game.options(1) == ["Steel 3", "Venom 8", "draw"]


def test_clone_repeats_an_effect_and_so_does_a_clone_of_it():
    game = deal([holding("Clone"), SPARE, holding("Clone"), SPARE], top="Venom Skip")
    game.play(0, "Clone")
    game.play(2, "Clone")
    assert game.waiting == [(0, "turn")]


def test_clone_of_a_spent_stun_lies_before_its_target():
    game = deal([holding("Clone"), SPARE], top="Stun")
    game.play(0, "Clone", passing=[1])
    game.answer(1, "Toxin")
    assert (game.state.discards[-1], game.waiting) == ("Clone", [(0, "turn")])


def test_discard_colour_takes_that_colour_from_everyone_with_no_effect():
    game = deal(
        [holding("Discard Colour", "Toxin 1"), holding("Toxin Skip"), holding("Nou", "Toxin 5")]
    )
    game.play(0, "Discard Colour", colour="Toxin")
    game.play(2, "Nou", passing=[1])
    game.answer(0, "Carbon")
    assert (game.counts, game.waiting) == ([3, 3, 4], [(1, "turn")])
    assert (game.state.discards[-1], game.state.top.colour) == ("Discard Colour", "Carbon")


def test_discard_chaos_cards_takes_them_from_everyone():
    game = deal([holding("Discard Chaos Cards", "Clone"), holding("Nou", "Stun")])
    game.play(0, "Discard Chaos Cards", passing=[1], colour="Steel")
    assert game.state.hands == [SPARE, SPARE]


def test_whoever_a_discard_empties_goes_out_ahead_of_its_user():
    game = deal([["Discard Chaos Cards"], SPARE, ["Clone"]])
    game.play(0, "Discard Chaos Cards", passing=[1, 2, 1])
    assert game.places == (2, 3, 1)


@pytest.mark.parametrize(("others", "discarded"), [(1, 0), (4, 2), (5, 2)])
def test_elegant_generosity_keeps_the_larger_half(others, discarded):
    cards = [f"Toxin {digit}" for digit in range(others)]
    game = deal([["Elegant Generosity", *cards], SPARE])
    game.play(0, "Elegant Generosity")
    if discarded:
        game.answer(0, *cards[-discarded:])
    game.answer(0, "Steel")
    assert game.hand(0) == cards[: others - discarded]
    assert game.state.discards[-1] == "Elegant Generosity"


def test_scavenger_recovers_a_chosen_chaos_card_but_not_itself():
    game = deal([holding("Scavenger"), SPARE], discards=["Nou", "Toxin 1", "Stun"])
    game.play(0, "Scavenger")
    assert game.options(0) == ["Stun", "Nou"]
    game.play(0, "Nou", colour="Steel")
    assert game.hand(0) == [*SPARE, "Nou"]


def test_scavenger_with_nothing_to_recover_is_only_a_pure_chaos():
    assert deal([holding("Scavenger"), SPARE]).options(0) == ["Scavenger/plain", "draw"]


@pytest.mark.parametrize(
    "card", ["Discard Colour", "Discard Chaos Cards", "Elegant Generosity", "Scavenger"]
)
def test_these_may_be_played_as_pure_chaos(card):
    game = deal([holding(card), holding("Clone")], discards=["Nou"])
    game.play(0, f"{card}/plain", colour="Steel")
    assert (game.counts, game.waiting) == ([3, 4], [(1, "turn")])


@pytest.mark.parametrize(
    "card",
    [
        *(f"Chaos Draw +4{kind}" for kind in ("", " Reverse", " Skip")),
        *(f"Pure Chaos {kind}" for kind in ("Reverse", "Skip", "Shuffle Hands")),
        *("Clone", "Stun", "Reverse Stun", "Steal Turn", "Slap"),
    ],
)
def test_these_may_not(card):
    assert deal([holding(card), SPARE, SPARE]).options(0) == [card, "draw"]


def test_slap_goes_by_when_each_pressed_and_not_by_arrival():
    game = deal([holding("Slap"), SPARE, SPARE, SPARE])
    game.play(0, "Slap")
    for seat, at in [(2, 900), (1, 300), (3, 500)]:
        game.answer(seat, "slap", at=at)
    assert (game.counts, game.waiting) == ([3, 3, 5, 3], [(0, "colour")])


def test_all_who_never_slap_count_as_last():
    game = deal([holding("Slap"), SPARE, SPARE, SPARE])
    game.play(0, "Slap")
    for seat, press in [(1, "slap"), (2, "wait"), (3, "wait")]:
        game.answer(seat, press)
    assert game.counts == [3, 3, 5, 5]


class TestStuns:
    def test_a_stun_waits_off_the_pile_then_costs_a_turn_and_its_target_picks_the_colour(self):
        game = deal([holding("Stun"), holding("Venom 8"), SPARE])
        game.play(0, "Stun", target=2, passing=[2])
        assert game.state.discards == ["Venom 3"]
        game.play(1, "Venom 8")
        game.answer(2, "Toxin")
        assert (game.state.discards[-1], game.state.top.colour) == ("Stun", "Toxin")
        assert game.waiting == [(0, "turn")]

    def test_reverse_stun_turns_play_back_from_its_target(self):
        game = deal([holding("Reverse Stun"), SPARE, SPARE, SPARE])
        game.play(0, "Reverse Stun", target=2, passing=[2])
        game.draw_and_keep(1)
        game.answer(2, "Toxin")
        game.draw_and_keep(1)
        assert game.waiting == [(0, "turn")]

    def test_with_two_players_reverse_stun_is_a_stun(self):
        game = deal([holding("Reverse Stun"), SPARE])
        game.play(0, "Reverse Stun", passing=[1])
        game.answer(1, "Toxin")
        assert game.waiting == [(0, "turn")]

    def test_steal_turn_cannot_be_countered_and_play_goes_on_from_its_target(self):
        game = deal([holding("Steal Turn"), holding("Nou"), SPARE])
        game.play(0, "Steal Turn", target=1)
        game.answer(1, "Steel")
        game.play(0, "Steel 1")
        assert game.waiting == [(2, "turn")]

    def test_a_draw_played_on_a_stolen_turn_never_hits_the_thief(self):
        game = deal([holding("Steal Turn", "Steel Draw +2"), SPARE])
        game.play(0, "Steal Turn")
        game.answer(1, "Steel")
        game.play(0, "Steel Draw +2")
        assert game.waiting == [(1, "stack")]

    def test_nou_puts_a_stun_before_its_user(self):
        game = deal([holding("Stun"), holding("Nou"), SPARE])
        game.play(0, "Stun", target=1)
        game.play(1, "Nou", passing=[0], colour="Toxin")
        assert game.match.view(None).stuns == [("Stun",), (), ()]
        assert (game.state.discards, game.waiting) == (["Venom 3", "Nou"], [(2, "turn")])

    def test_stuns_pile_up_newest_first_and_a_stunned_player_cannot_counter(self):
        game = deal([holding("Stun"), holding("Reverse Stun"), holding("Nou")])
        game.play(0, "Stun", target=2, passing=[2])
        game.play(1, "Reverse Stun", target=2)
        game.answer(2, "Toxin")
        assert (game.state.discards[-1], game.match.view(None).stuns[2]) == (
            "Reverse Stun",
            ("Stun",),
        )

    def test_a_stunned_player_may_stack_and_the_stun_keeps_for_a_playable_turn(self):
        four = "Chaos Draw +4"
        game = deal([holding("Stun"), holding(four), holding("Nou", four)])
        game.play(0, "Stun", target=2, passing=[2])
        game.play(1, four, colour="Steel")
        assert game.options(2) == [four, "accept", "challenge"]
        game.accept(2)
        assert game.match.view(None).stuns[2] == ("Stun",)


def test_clone_of_a_card_played_as_pure_chaos_is_a_pure_chaos():
    game = deal([holding("Elegant Generosity"), holding("Clone")])
    game.play(0, "Elegant Generosity/plain", colour="Steel")
    game.play(1, "Clone", colour="Steel")
    assert game.counts == [3, 3]


def test_clone_answers_a_nou_that_reflected_a_skip():
    game = deal([holding("Pure Chaos Skip", "Clone"), holding("Nou"), SPARE])
    game.play(0, "Pure Chaos Skip")
    game.play(1, "Nou")
    game.play(0, "Clone", passing=[1], colour="Steel")
    assert game.waiting == [(2, "turn")]
