import pytest

from tests.games.soloverse.stage import SPARE, deal, holding, start, uncover


@pytest.mark.parametrize(
    ("trap", "own", "others"),
    [
        ("Stinger", 1, 0),
        ("Venom", 2, 0),
        ("Poison", 3, 0),
        ("Toxin", 5, 0),
        ("Virus", 1, 1),
        ("Pathogen", 2, 2),
        ("Epidemic", 3, 3),
        ("Contagion", 5, 2),
    ],
)
def test_who_draws_what(trap, own, others):
    game = uncover(trap, [SPARE] * 3, packs=["contagion"])
    assert game.counts == [4 + own, 3 + others, 3 + others]


@pytest.mark.parametrize(
    ("name", "count"), [("Stinger", 1), ("Venom", 2), ("Poison", 3), ("Toxin", 5)]
)
def test_a_targeted_trap_hits_whom_its_drawer_picks_and_no_nou_answers(name, count):
    game = uncover(f"{name} Targeted", [SPARE, SPARE, holding("Nou")], packs=["contagion"])
    game.answer(0, "seat 2")
    assert game.counts == [4, 3, 4 + count]


def test_the_draw_that_uncovered_a_trap_goes_on():
    game = deal([holding("Venom Draw +2"), SPARE], deck=["Toxin 1", "Virus"])
    game.play(0, "Venom Draw +2")
    game.accept(1)
    assert game.counts == [4, 6]


def test_its_one_poison_replaces_the_core_games_and_the_boosters():
    assert start(3, packs=["booster", "contagion"]).pieces["Poison"] == 1
