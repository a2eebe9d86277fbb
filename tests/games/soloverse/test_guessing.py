from games.engine import Dice
from tests.games.soloverse.stage import SPARE, deal, holding

TOXINS = ["Toxin 1", "Toxin 2", "Toxin 4"]


def guesses(game, seat):
    return [game.match.sample(seat, Dice(seed)).state for seed in range(10)]


def test_a_guess_keeps_shown_cards_where_they_are_and_moves_the_rest():
    game = deal([holding("Black Knight"), TOXINS, SPARE], packs=["oblivion"])
    game.play(0, "Black Knight: swap hands")
    hands = [state.hands[0] for state in guesses(game, 1)]
    assert all("Black Knight" in hand for hand in hands)
    assert any("Steel 1" not in hand for hand in hands)


def test_only_the_thief_knows_the_hand_that_they_are_looking_at():
    game = deal([holding("Double Edged"), TOXINS, SPARE])
    game.play(0, "Double Edged", target=1, passing=[1])
    assert all(state.hands[1] == TOXINS for state in guesses(game, 0))
    assert all(state.hands[1] != TOXINS for state in guesses(game, 2))


def test_only_its_player_knows_a_face_down_card():
    game = deal([holding("Nou"), TOXINS], packs=["fields"], in_field="Field of Deception")
    for option in ("Play face down", "Nou", "1 × Venom 1"):
        game.answer(0, option)
    assert {state.face_down for state in guesses(game, 0)} == {("Nou",)}
    assert {state.face_down for state in guesses(game, 1)} != {("Nou",)}
