import pytest

from tests.games.soloverse.stage import SPARE, deal, holding, uncover

TOXINS = [f"Toxin {digit}" for digit in range(7)]
PACKS = ["contagion", "containment"]
FOUR = "Chaos Draw +4"


def shed(game, count):
    game.answer(0, *TOXINS[:count])
    if count > 1:
        game.answer(0, TOXINS[0])


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_antibody_sheds_and_play_goes_on_from_the_card_chosen(count):
    game = deal([[f"Antibody {count}", *TOXINS], SPARE])
    game.play(0, f"Antibody {count}")
    shed(game, count)
    assert (game.hand(0), game.state.discards[-1]) == (TOXINS[count:], "Toxin 0")
    assert game.waiting == [(1, "turn")]


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_antibiotic_sheds_for_all_but_the_shielded(count):
    game = deal([[f"Antibiotic {count}", *TOXINS], TOXINS, holding("Nou")])
    game.play(0, f"Antibiotic {count}")
    game.play(2, "Nou", passing=[1])
    game.answer(1, *TOXINS[-count:])
    shed(game, count)
    assert (game.counts, game.state.top.acts_as) == ([7 - count, 7 - count, 3], "Toxin 0")


def test_a_discard_on_top_has_no_effect_but_a_chaos_one_needs_a_colour():
    game = deal([holding("Antibody 1", FOUR), SPARE])
    game.play(0, "Antibody 1")
    game.play(0, FOUR, colour="Steel")
    assert game.waiting == [(1, "turn")]


def test_if_the_user_discards_nothing_the_card_before_stands():
    game = deal([["Antibody 1", "SOL"], SPARE])
    game.play(0, "Antibody 1")
    game.answer(0, "nothing")
    assert (game.state.discards, game.state.top.colour) == (["Antibody 1", "Venom 3"], "Venom")


def test_those_whom_antibiotic_empties_go_out_in_play_order_ahead_of_its_user():
    game = deal([["Antibiotic 1"], ["Toxin 1"], ["Toxin 2"]])
    game.play(0, "Antibiotic 1", passing=[1, 2])
    game.answer(2, "Toxin 2")
    game.answer(1, "Toxin 1")
    assert game.places == (2, 1, 2)


def test_elixir_brings_every_hand_to_three():
    game = uncover("Elixir", [SPARE, TOXINS, ["Toxin 1"]])
    game.answer(1, *TOXINS[:4])
    game.answer(0, "Steel 1")
    assert (game.counts, game.state.top.acts_as) == ([3, 3, 3], "Steel 1")


@pytest.mark.parametrize(
    ("also", "left"), [([], TOXINS[:3]), (["SOL"], [*TOXINS[:2], "SOL"])], ids=["plain", "bound"]
)
def test_a_large_hand_is_asked_what_elixir_should_leave(also, left):
    game = uncover("Elixir", [SPARE, TOXINS + TOXINS + also], packs=["singularity"])
    assert (game.question(1).kind, game.question(1).most) == ("spare", 3)
    game.answer(1, *TOXINS[:3])
    assert sorted(game.hand(1)) == sorted(left)


class TestCure:
    def test_anyone_can_cancel_a_contagion_trap_which_leaves_the_game(self):
        game = uncover("Toxin", [SPARE, holding("Cure")], packs=PACKS)
        assert game.waiting == [(1, "cure"), (0, "cure")]
        game.answer(1, "Cure")
        assert (game.counts, game.state.gone) == ([4, 3], ("Toxin",))
        assert "Cure" in game.state.deck

    def test_it_does_nothing_to_other_traps(self):
        assert uncover("Mercy", [holding("Cure"), SPARE], packs=PACKS).waiting == [(0, "drawn")]

    def test_it_cancels_a_stack(self):
        game = deal([holding("Venom Draw +2"), holding("Cure"), SPARE], packs=PACKS)
        game.play(0, "Venom Draw +2")
        game.play(1, "Cure the stack")
        assert (game.counts, game.waiting) == ([3, 3, 3], [(2, "turn")])

    def test_it_is_outranked_by_nou(self):
        game = deal([holding(FOUR, "Cure"), holding("Nou")], packs=PACKS)
        game.play(0, FOUR, colour="Steel")
        game.play(1, "Nou", colour="Steel")
        assert game.options(0) == ["accept"]

    def test_it_shields_from_united_we_fall(self):
        game = deal([holding("United We Fall"), holding("Cure")], packs=PACKS)
        game.play(0, "United We Fall")
        game.play(1, "Cure the draw")
        assert game.counts == [5, 3]

    def test_it_can_be_given_up_as_a_move(self):
        game = deal([holding("Cure"), SPARE], packs=PACKS)
        assert game.options(0) == ["Give up Cure", "draw"]
        game.play(0, "Give up Cure")
        assert (game.counts, game.waiting) == ([3, 3], [(1, "turn")])


def test_a_colour_is_named_before_a_challenger_plays_on_a_chaos_card_that_a_trap_left():
    game = deal(
        [["Chaos Draw +4", "Venom 1", "Stun", "Steel 1"], SPARE], deck=["Carbon 8", "Elixir"]
    )
    game.play(0, "Chaos Draw +4", colour="Steel")
    game.answer(1, "challenge")
    game.answer(0, "Stun")
    assert game.waiting == [(0, "colour")]
    game.answer(0, "Toxin")
    assert game.waiting == [(1, "turn")]
