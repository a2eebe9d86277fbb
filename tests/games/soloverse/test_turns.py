from collections import Counter

import pytest

from games.engine import IllegalAnswer, Timing
from games.soloverse import GAME
from games.soloverse.cards import CARDS
from tests.games.soloverse.stage import SPARE, deal, start

CORE_COLOURS = ["Steel", "Stinger", "Toxin", "Poison", "Venom", "Carbon"]


def test_the_core_game_is_six_colours_of_26_and_57_chaos_cards():
    pieces = GAME.rules.pieces(start(4).state)
    by_colour = Counter(CARDS[name].colour for name in pieces.elements())
    assert by_colour == {None: 57, **dict.fromkeys(CORE_COLOURS, 26)}
    assert pieces.total() == 213


@pytest.mark.parametrize("seats", [2, 10])
def test_everyone_starts_with_seven_cards_no_trap_and_a_coloured_card_up(seats):
    for seed in range(50):
        state = start(seats, seed).state
        assert [len(hand) for hand in state.hands] == [7] * seats
        assert not any(CARDS[name].trap for hand in state.hands for name in hand)
        assert not CARDS[state.deck[-1]].trap
        assert CARDS[state.discards[-1]].colour


@pytest.mark.parametrize(
    ("first", "waiting"),
    [
        ("Venom 3", (1, "turn")),
        ("Venom Skip", (2, "turn")),
        ("Venom Reverse", (3, "turn")),
        ("Venom Draw +2", (1, "stack")),
    ],
)
def test_the_card_turned_up_takes_effect_as_if_the_dealer_played_it(first, waiting):
    assert deal([SPARE] * 4, top=first, turn=0).waiting == [waiting]


@pytest.mark.parametrize("colour", CORE_COLOURS)
@pytest.mark.parametrize("symbol", [*"0123456789", "Draw +2", "Reverse", "Skip"])
def test_a_coloured_card_matches_by_colour_or_symbol_only(colour, symbol):
    card = f"{colour} {symbol}"
    other_colour = "Steel" if colour != "Steel" else "Venom"
    other_symbol = "1" if symbol != "1" else "2"
    for top, fits in [
        (f"{colour} {other_symbol}", True),
        (f"{other_colour} {symbol}", True),
        (f"{other_colour} {other_symbol}", False),
    ]:
        assert deal([[card], SPARE], top=top).options(0) == [card] * fits + ["draw"]


def test_a_card_that_does_not_fit_is_refused_and_nothing_changes():
    game = deal([SPARE, SPARE])
    before = game.state.copy()
    with pytest.raises(IllegalAnswer):
        game.play(0, "Steel 1")
    assert game.state == before


def test_a_drawn_card_that_fits_may_be_played_but_no_other():
    game = deal([["Venom 1", *SPARE], SPARE], deck=["Venom 8"])
    game.answer(0, "draw")
    assert game.options(0) == ["Venom 8", "keep"]
    game.play(0, "Venom 8")
    assert (game.state.discards[-1], game.waiting) == ("Venom 8", [(1, "turn")])


@pytest.mark.parametrize("drawn", ["Steel 8", "Pure Chaos"])
def test_the_pause_after_a_draw_is_the_same_when_the_card_cannot_be_played(drawn):
    game = deal([SPARE, SPARE], deck=[drawn])
    game.answer(0, "draw")
    assert (game.options(0), game.question(0).timing) == (["keep"], Timing.BRIEF)


def test_skip_passes_over_the_next_player():
    game = deal([["Venom Skip", *SPARE], SPARE, SPARE])
    game.play(0, "Venom Skip")
    assert game.waiting == [(2, "turn")]


def test_reverse_turns_play_around():
    game = deal([["Venom Reverse", *SPARE], SPARE, SPARE])
    game.play(0, "Venom Reverse")
    game.draw_and_keep(2)
    assert game.waiting == [(1, "turn")]


@pytest.mark.parametrize(("card", "up"), [("Venom Reverse", 1), ("Venom Skip", 0)])
def test_with_two_players_reverse_does_nothing_and_skip_gives_another_turn(card, up):
    game = deal([[card, *SPARE], SPARE])
    game.play(0, card)
    assert game.waiting == [(up, "turn")]


@pytest.mark.parametrize(("seats", "live", "slaps"), [(2, True, 0), (3, False, 0), (3, True, 3)])
def test_slap_needs_three_players_at_a_live_table(seats, live, slaps):
    state = start(seats, live=live).state
    assert sum(pile.count("Slap") for pile in (state.deck, *state.hands)) == slaps


class TestSolo:
    def down_to_one(self, option="Venom 1", live=True):
        game = deal([["Venom 1", "Steel 2"], SPARE, SPARE], live=live)
        game.play(0, option)
        return game

    def calls(self, game):
        return {q.seat: q.delay for q in game.match.questions if q.timing is Timing.CALL}

    def test_the_player_has_two_seconds_start(self):
        assert self.calls(self.down_to_one()) == {0: 0, 1: 2, 2: 2}

    def test_being_caught_costs_two_cards_and_the_next_turn_stays_open(self):
        game = self.down_to_one()
        turn = game.question(1).id
        game.call_solo(2)
        assert (game.counts, game.question(1).id, self.calls(game)) == ([3, 3, 3], turn, {})

    def test_calling_first_is_safe(self):
        game = self.down_to_one()
        game.call_solo(0)
        assert (game.counts[0], self.calls(game)) == (1, {})

    def test_it_can_be_called_with_the_move(self):
        game = self.down_to_one("Venom 1/solo")
        assert (game.match.view(None).solo, self.calls(game)) == ([True, False, False], {})

    def test_the_chance_passes_once_the_next_player_acts(self):
        game = self.down_to_one()
        game.draw_and_keep(1)
        assert self.calls(game) == {}

    def test_a_slow_table_calls_it_for_you(self):
        game = self.down_to_one(live=False)
        assert (game.match.view(None).solo[0], self.calls(game)) == (True, {})
