import pytest

from tests.games.soloverse.stage import SPARE, deal, holding, uncover

PARTS = ["SOL", "OVE", "RSE"]


def table(*hands, unique=False, **more):
    return deal(hands, packs=["singularity", *["unique effects"] * unique], **more)


def swap(game, part, given, target=None):
    game.play(0, f"{part}: swap a card", target=target)
    game.answer(0, given)


@pytest.mark.parametrize("part", PARTS)
def test_a_part_swaps_any_card_for_a_random_one_and_is_the_turns_chaos_card(part):
    game = table(holding(part, "Nou"), ["Venom 1"] * 3)
    swap(game, part, "Steel 1")
    assert (game.hand(1)[-1], game.options(0)) == ("Steel 1", ["Venom 1", "draw"])


def test_a_part_can_swap_itself_away_and_cannot_be_countered():
    game = table(holding("SOL"), ["Nou"] * 3)
    swap(game, "SOL", "SOL")
    assert (game.hand(0), game.match.view(None).shown) == ([*SPARE, "Nou"], [(), ("SOL",)])


def test_a_part_cannot_be_played_or_discarded():
    game = table(["SOL", "Discard Chaos Cards", "Nou"], ["OVE", "Stun"])
    assert not {"SOL", "SOL/plain"} & set(game.options(0))
    game.play(0, "Discard Chaos Cards", passing=[1])
    assert game.state.hands == [["SOL"], ["OVE"]]


def test_a_discard_of_your_choice_leaves_the_parts_out():
    game = table(["Antibody 2", "SOL", "Steel 1"], SPARE)
    game.play(0, "Antibody 2")
    assert game.options(0) == ["Steel 1", "nothing"]


def test_drawing_the_third_part_wins_at_once_on_anyones_turn():
    game = table(holding("United We Fall"), holding("SOL", "OVE"), deck=["RSE"])
    game.play(0, "United We Fall", passing=[1])
    assert game.places == (2, 1)


def test_the_same_two_players_cannot_swap_twice_running_whoever_starts_it():
    game = table(holding("SOL"), ["OVE"], SPARE, SPARE)
    game.hand(1).extend(["Venom 1"] * 50)
    swap(game, "SOL", "Steel 1", target=1)
    game.draw_and_keep(0)
    game.play(1, "OVE: swap a card")
    assert game.options(1) == ["seat 2", "seat 3"]


def test_with_two_players_a_part_rests_for_a_turn():
    game = table(holding("SOL"), SPARE)
    swap(game, "SOL", "Steel 1")
    game.draw_and_keep(0)
    game.draw_and_keep(1)
    assert "SOL: swap a card" not in game.options(0)


def test_unique_effects_are_off_unless_chosen():
    game = table(holding("OVE"), SPARE)
    swap(game, "OVE", "OVE")
    assert game.counts == [4, 3]


def test_reparation_costs_the_loser_a_card_and_lets_the_gainer_discard():
    game = table(holding("SOL"), ["Toxin 1"] * 3, unique=True)
    swap(game, "SOL", "SOL")
    game.answer(1, "Toxin 1")
    assert game.counts == [5, 2]


def test_retribution_costs_the_gainer_three():
    game = table(holding("OVE"), SPARE, unique=True)
    swap(game, "OVE", "OVE")
    assert game.counts == [4, 6]


def test_reclamation_trades_everyones_chaos_card_for_a_dealt_one():
    game = table(holding("RSE", "Nou"), SPARE, unique=True)
    swap(game, "RSE", "RSE")
    game.answer(0, "Nou")
    game.answer(1, "nothing")
    assert (game.counts, game.state.discards) == ([5, 4], ["Nou", "Venom 3"])


def test_a_part_drawn_from_the_deck_has_no_unique_effect():
    game = table(SPARE, SPARE, unique=True, deck=["OVE"])
    game.answer(0, "draw")
    assert game.counts == [4, 3]


def test_the_call_shows_the_parts_and_fetches_one_for_a_player_with_fewest():
    hands = [SPARE, holding("SOL")]
    game = uncover("Call of the Soloverse", hands, ["Toxin 1", "OVE"], packs=["singularity"])
    assert game.options(0) == ["deck", "pass"]
    game.answer(0, "deck")
    game.answer(0, "OVE")
    assert game.match.view(None).shown == [("OVE",), ("SOL",)]
