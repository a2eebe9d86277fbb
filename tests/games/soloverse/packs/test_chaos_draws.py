import pytest

from games.soloverse.cards import CARDS
from tests.games.soloverse.stage import SPARE, deal, holding


def draw(value, kind=""):
    return f"Chaos Draw +{value} {kind}".strip()


def aimed(value):
    return draw(value, "Specific Targeted")


@pytest.mark.parametrize("value", [2, 3, 4, 5, 10])
@pytest.mark.parametrize(
    ("kind", "victim", "then"), [("", 1, 2), ("Reverse", 3, 2), ("Skip", 2, 3)]
)
def test_each_chaos_draw_charges_its_value_to_its_victim(value, kind, victim, then):
    game = deal([holding(draw(value, kind)), SPARE, SPARE, SPARE])
    game.play(0, draw(value, kind), colour="Steel")
    game.accept(victim)
    assert (game.counts[victim], game.waiting) == (3 + value, [(then, "turn")])


@pytest.mark.parametrize("value", [2, 3, 4, 5, 10])
def test_an_aimed_draw_hits_anyone_and_play_goes_on_from_them(value):
    game = deal([holding(aimed(value)), SPARE, SPARE, SPARE])
    game.play(0, aimed(value), target=2, colour="Steel")
    game.accept(2)
    assert (game.counts, game.waiting) == ([3, 3, 3 + value, 3], [(3, "turn")])


@pytest.mark.parametrize(
    ("first", "stackable"),
    [(2, [2, 3]), (3, [2, 3, 4]), (4, [3, 4, 5]), (5, [4, 5]), (10, [10])],
)
def test_a_draw_stacks_with_its_own_value_and_its_neighbours(first, stackable):
    game = deal([holding(draw(first)), [draw(value) for value in (2, 3, 4, 5, 10)]])
    game.play(0, draw(first), colour="Steel")
    assert {o for o in game.options(1) if o in CARDS} == {draw(value) for value in stackable}


def test_aimed_draws_all_stack_with_each_other():
    game = deal([holding(aimed(2)), holding(aimed(10), draw(10))])
    game.play(0, aimed(2), colour="Steel")
    assert game.options(1) == [aimed(10), "accept", "challenge"]


@pytest.mark.parametrize(
    ("card", "stake"),
    [
        *zip(map(draw, (3, 4, 5, 10)), (4, 6, 8, 14), strict=True),
        *zip(map(aimed, (2, 3, 4, 5, 10)), (3, 5, 7, 9, 15), strict=True),
    ],
)
def test_what_a_wrong_challenge_costs(card, stake):
    game = deal([holding(card), SPARE])
    game.play(0, card, colour="Steel")
    game.answer(1, "challenge")
    assert game.counts == [3, 3 + stake]


def test_a_chaos_draw_two_can_be_reflected_but_not_challenged():
    game = deal([holding(draw(2), "Venom 1"), holding("Nou")])
    game.play(0, draw(2), colour="Steel")
    assert game.options(1) == ["Nou", "accept"]


def test_the_designers_stack_comes_to_24():
    cards = ["Venom Draw +2", draw(3), draw(4), "Nou", draw(3, "Reverse"), "Clone", draw(4)]
    cards += [draw(3, "Skip"), draw(2, "Reverse")]
    game = deal([holding(*cards) for _ in range(5)])
    for card in cards:
        game.play(game.state.current, card, colour=None if CARDS[card].colour else "Steel")
    victim = game.state.current
    held = game.counts[victim]
    game.accept(victim)
    assert game.counts[victim] == held + 24
