import pytest

from games.soloverse.state import Crisis
from tests.games.soloverse.stage import SPARE, start, uncover


def crisis(rule, held, left=0, hands=None, **more):
    """Seat 0 uncovers a Crisis, with `left` more still in the deck."""
    count = Crisis(rule, sum(held) + 1 + left, held)
    then = ["Toxin 1", *["Crisis"] * left]
    hands = hands or [SPARE] * len(held)
    return uncover("Crisis", hands, then, packs=["crisis"], crisis=count, **more)


@pytest.mark.parametrize(
    ("rule", "seats", "cards"),
    [("Light", 2, 3), ("Dark", 5, 6), ("Harmony", 2, 1), ("Harmony", 3, 4)],
)
def test_there_is_one_for_each_player_and_one_more(rule, seats, cards):
    assert start(seats, packs=["crisis"], crisis_rule=rule).pieces["Crisis"] == cards


def test_a_crisis_stays_before_its_drawer_and_is_not_a_card_in_hand():
    game = crisis("Light", (0, 0), left=2)
    assert (game.state.crisis.held, game.counts) == ((1, 0), [4, 3])
    assert game.state.deck.count("Crisis") == 2


def test_under_light_those_with_fewest_win_when_all_are_out():
    assert crisis("Light", (1, 0, 3, 0)).places == (4, 1, 3, 1)


def test_a_removed_players_crisis_cards_count_but_they_cannot_win():
    assert crisis("Light", (1, 1, 1), removed=(2,)).places == (2, 1, 3)


def test_harmony_alternates_with_each_rematch():
    games = [start(3, rematches=n, packs=["crisis"], crisis_rule="Harmony") for n in range(3)]
    assert [game.state.crisis.rule for game in games] == ["Speed", "Survival", "Speed"]


def test_under_speed_the_first_to_uncover_one_wins():
    assert crisis("Speed", (0, 0, 0), left=3).places == (1, 2, 2)


def test_under_survival_its_drawer_is_out_for_good():
    game = crisis("Survival", (0, 0, 0), left=3)
    game.state.deck += ["Resurrection", "Toxin 2"]
    game.answer(1, "draw")
    assert (game.state.removed, game.places) == ((0,), None)


def test_under_survival_the_last_without_one_wins():
    assert crisis("Survival", (0, 0)).places == (2, 1)


def test_under_dark_a_second_crisis_wins():
    assert crisis("Dark", (0, 1), left=1).places is None
    assert crisis("Dark", (1, 0), left=1).places == (1, 2)


def test_under_chaos_the_last_one_ends_the_game_on_fewest_cards():
    assert crisis("Chaos", (0, 3, 0), hands=[SPARE, ["Toxin 1"], SPARE]).places == (3, 1, 2)
