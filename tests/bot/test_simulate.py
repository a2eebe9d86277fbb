import json

import pytest
from PIL import Image

from bot.cli import main


def simulate(capsys, *arguments):
    main(["simulate", *arguments, "--json"])
    return json.loads(capsys.readouterr().out)


def test_totals_follow_the_order_of_the_agents_whatever_their_seats(capsys):
    totals = simulate(capsys, "soloverse", "--agents", "random, Normal,random", "--games", "30")
    assert list(totals) == ["games", "decisions", "cpu_seconds", "draws", "wins"]
    assert sum(totals["wins"]) + totals["draws"] == totals["games"] == 30
    assert totals["wins"][1] > 20


def test_a_seed_repeats_its_games(capsys):
    runs = [simulate(capsys, "soloverse", "--games", "4", "--seed", seed) for seed in "112"]
    assert runs[0]["decisions"] == runs[1]["decisions"] != runs[2]["decisions"]


def test_pictures_are_saved_turn_by_turn_without_changing_the_game(capsys, tmp_path):
    plain = simulate(capsys, "soloverse", "--games", "1")
    pictured = simulate(capsys, "soloverse", "--games", "1", "--pictures", str(tmp_path / "out"))
    files = sorted((tmp_path / "out").iterdir())
    assert pictured["decisions"] == plain["decisions"] >= len(files) - 1 > 5
    assert Image.open(files[-1]).width == 800


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--agents", "easy"], "is for 2 to 10 players, not 1"),
        (["--agents", "easy,clever"], "“clever” isn't one of random, easy, normal or hard"),
        (["--preset", "nope"], "no such preset"),
    ],
)
def test_a_bad_request_gets_one_line(arguments, why):
    with pytest.raises(SystemExit, match=why):
        main(["simulate", "soloverse", *arguments])
