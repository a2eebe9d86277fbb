import pytest

from games.soloverse.state import Crisis
from tests.games.soloverse.stage import SPARE, deal, holding, start, uncover


def doom(trap, *hands, **more):
    return uncover(trap, hands, packs=["doomsday"], **more)


def assassinated(*hands, **more):
    game = doom("Assassin", *hands, **more)
    while game.waiting and game.waiting[0][1] in ("assassin", "rescue"):
        game.pass_(game.waiting[0][0])
    return game


def test_the_traps_are_spaced_through_the_deck_with_destruction_deepest():
    deck = start(4, packs=["doomsday"]).state.deck
    traps = ["Assassin", "Resurrection", "Soloversal Destruction"]
    places = [at for at, name in enumerate(deck) if name in traps]
    assert [deck[at] for at in reversed(places)] == traps[:2] * 3 + traps[2:]
    assert all(abs(at - len(deck) * pile / 8) < 2 for pile, at in enumerate(places, 1))


def test_an_assassin_removes_its_drawer_who_keeps_their_hand():
    game = assassinated(SPARE, SPARE, SPARE)
    game.draw_and_keep(1)
    game.draw_and_keep(2)
    assert (game.counts[0], game.waiting) == (4, [(1, "turn")])


def test_an_assassin_ends_the_draw():
    game = deal([holding("Chaos Draw +4"), SPARE, SPARE], deck=["Toxin 1", "Assassin"])
    game.play(0, "Chaos Draw +4", colour="Steel")
    game.accept(1)
    game.pass_(1, 2, 0)
    assert (game.counts, game.waiting) == ([3, 4, 3], [(2, "turn")])


def test_the_last_player_left_wins_and_the_last_removed_is_next():
    assert assassinated(SPARE, SPARE * 5, [], removed=(2,)).places == (2, 1, 3)


def test_a_removed_player_cannot_win_on_fewest_cards():
    game = assassinated([], SPARE, SPARE * 2, turn=1000)
    assert game.places == (3, 1, 2)


def test_two_left_play_by_the_two_player_rules_and_races_return_with_a_third():
    game = assassinated(SPARE, holding("Slap", "Venom Reverse"), SPARE, then=["Toxin 1", "Snap"])
    assert (game.state.aside, game.counts[1]) == (("Slap", "Snap"), 5)
    game.play(1, "Venom Reverse")
    assert game.state.direction == 1
    game.state.deck += ["Resurrection", "Toxin 2"]
    game.draw_and_keep(2)
    assert game.waiting == [(0, "turn")]
    assert {"Slap", "Snap"} < set(game.state.deck)


def test_a_removed_players_steal_turn_ends_and_stuns_on_them_are_discarded():
    game = deal([holding("Steal Turn"), holding("Stun"), holding("Venom Draw +2"), SPARE])
    game.play(0, "Steal Turn", target=3)
    game.play(1, "Stun", target=0, passing=[0])
    game.state.deck += ["Assassin", "Toxin 2"]
    game.state.order = (1, 2, 0, 3)
    game.play(2, "Venom Draw +2")
    game.accept(0)
    game.pass_(1, 2)
    assert (game.state.removed, game.state.stuns) == ((0,), [()] * 4)
    assert {"Steal Turn", "Stun"} < set(game.state.discards)


def test_resurrection_with_nobody_removed_does_nothing():
    assert doom("Resurrection", SPARE, SPARE).waiting == [(0, "drawn")]


class TestBodyguard:
    def test_one_drawn_in_the_same_draw_saves_you_and_goes_back_into_the_deck(self):
        game = deal([SPARE, SPARE], deck=["Bodyguard", "Assassin"], packs=["doomsday"])
        game.answer(0, "draw")
        game.answer(0, "Bodyguard")
        assert (game.state.removed, game.hand(0)) == ((), SPARE)
        assert "Bodyguard" in game.state.deck

    def rescue(self, how):
        game = doom("Assassin", SPARE, holding("Bodyguard"), SPARE)
        game.pass_(0)
        game.answer(1, how)
        return game

    def test_another_player_can_give_one(self):
        game = self.rescue("give")
        assert (game.state.removed, game.counts) == ((), [4, 3, 3])

    def test_or_trade_it_for_a_card_that_the_table_does_not_see(self):
        game = self.rescue("trade")
        game.answer(0, "Steel 4")
        game.answer(1, "agree")
        assert (game.state.removed, game.hand(1)) == ((), [*SPARE, "Steel 4"])
        assert not any("Steel 4" in line for line in game.said())

    def test_or_refuse_the_price(self):
        game = self.rescue("trade")
        game.answer(0, "Steel 4")
        game.pass_(1, 2)
        assert (game.state.removed, game.counts) == ((0,), [4, 4, 3])

    def test_it_can_be_given_up_as_a_move(self):
        game = deal([["Bodyguard"], SPARE], packs=["doomsday"])
        game.play(0, "Give up Bodyguard", passing=[1])
        assert game.places == (1, 2)


class TestSoloversalDestruction:
    def test_a_coloured_card_next_ends_the_game_on_fewest_cards(self):
        assert doom("Soloversal Destruction", SPARE, SPARE, [], removed=(2,)).places == (2, 1, 3)

    @pytest.mark.parametrize("saviour", ["Nou", "Mercy"])
    def test_a_chaos_card_or_trap_next_averts_it_and_leaves_the_game(self, saviour):
        game = doom("Soloversal Destruction", SPARE, SPARE, then=[saviour])
        assert (game.places, game.state.gone) == (None, (saviour,))
        assert "Soloversal Destruction" in game.state.deck


def test_destruction_does_not_take_a_trap_that_has_yet_to_go_off():
    traps = ["Stinger", "Carbon 7", "Soloversal Destruction", "Crisis", "Nou", "Toxin 1", "Crisis"]
    crisis = Crisis("Light", 3, (0, 0))
    game = uncover("Crisis", [SPARE] * 2, traps, packs=["crisis", "contagion"], crisis=crisis)
    assert (game.state.crisis.held, game.state.gone) == ((2, 0), ("Nou",))
