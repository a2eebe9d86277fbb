from games.soloverse.cards import CARDS
from tests.games.soloverse.stage import deal

SPARE = ["Steel 1", "Steel 2"]


def facing_four(deck):
    game = deal([["Chaos Draw +4", *SPARE], ["Toxin 2"]], deck=deck)
    game.play(0, "Chaos Draw +4", colour="Steel")
    game.accept(1)
    return game


def test_mercy_ends_a_draw_early():
    assert facing_four(["Venom 5", "Mercy"]).hand(1) == ["Toxin 2", "Venom 5"]


def test_poison_adds_three_and_is_not_one_of_the_cards_owed():
    assert facing_four(["Venom 5", "Poison"]).counts[1] == 1 + 4 + 3


def test_the_last_card_owed_can_uncover_a_trap():
    assert facing_four(["Venom 5"] * 4 + ["Poison"]).counts[1] == 1 + 4 + 3


def test_mercy_uncovered_by_poisons_cards_ends_the_whole_draw():
    assert facing_four(["Venom 5", "Poison", "Venom 6", "Mercy"]).counts[1] == 1 + 2


def test_of_two_traps_together_the_newer_resolves_first():
    assert facing_four(["Venom 5", "Mercy", "Poison"]).counts[1] == 1 + 1 + 3
    assert facing_four(["Venom 5", "Poison", "Mercy"]).counts[1] == 1 + 1


def test_traps_go_back_under_the_top_and_the_rest_keeps_its_order():
    rest = [f"Stinger {digit}" for digit in range(10)]
    deck = facing_four(["Venom 5", "Mercy", *rest]).state.deck
    assert deck.count("Mercy") == 1
    assert [name for name in reversed(deck) if name != "Mercy"][:10] == rest
    assert deck[-1] == "Stinger 0"


def test_a_deal_puts_traps_back_without_setting_them_off():
    game = deal([["Venom 1"], ["Anti-Fun", *SPARE]], deck=["Toxin 1", "Mercy", "Poison"])
    game.play(0, "Venom 1")
    game.play(1, "Anti-Fun", colour="Steel")
    assert game.counts[0] == 5
    assert sum(CARDS[name].trap for name in game.state.deck) == 2


def test_only_the_first_card_of_a_poisoned_draw_may_be_played():
    game = deal([SPARE, SPARE], deck=["Venom 5", "Poison", "Venom 6"])
    game.answer(0, "draw")
    assert (game.counts[0], game.options(0)) == (6, ["Venom 5", "keep"])
