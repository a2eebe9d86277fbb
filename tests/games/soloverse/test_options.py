import pytest

from games.engine import Refused
from games.soloverse import GAME
from games.soloverse.colours import COLOURS
from games.soloverse.packs import PACKS
from tests.games.soloverse.stage import start


@pytest.mark.parametrize(
    ("packs", "cards"),
    [
        (["extension"], 37),
        (["booster"], 20),
        (["extension", "booster"], 37 + 20 + 17),
        (["apocalypse"], 18),
        (["warzone"], 18 + 9),
        (["devastation"], 18),
        (["catastrophe"], 18 + 6),
        (["oblivion"], 5),
        (["singularity"], 4),
        (["contagion"], 12 - 2),
        (["containment"], 13),
        (["contingency1"], 6),
        (["contingency2"], 7 * 26 + 7),
        (["doomsday"], 10),
        (["cataclysm"], 6 + 4),
        (["fields"], 3),
    ],
)
def test_how_many_cards_a_pack_adds_with_those_that_it_needs(packs, cards):
    assert start(4, packs=packs).pieces.total() == 213 + cards


def test_mayhem_is_six_colours_and_everything_thirteen():
    mayhem, everything = GAME.preset("mayhem"), GAME.preset("everything")
    assert (len(mayhem.colours), set(PACKS) - set(mayhem.packs)) == (6, {"contingency2"})
    assert (everything.colours, everything.packs) == (tuple(COLOURS), tuple(PACKS))


def test_either_call_trap_can_be_left_out():
    pieces = start(3, packs=["oblivion", "singularity"], call_traps=["Call to Arms"]).pieces
    assert (pieces["Call to Arms"], pieces["Call of the Soloverse"]) == (1, 0)


def test_a_deck_too_small_for_its_players_is_refused():
    with pytest.raises(Refused, match="too small for 10 players"):
        start(10, colours=["Rose"])


def test_a_game_needs_a_colour():
    with pytest.raises(Refused, match="at least one colour"):
        GAME.options.choosing("colours", [])


def test_slow_tables_leave_out_slap_and_snap():
    assert set(start(4, live=False, packs=["extension"]).state.aside) == {"Slap", "Snap"}
