"""Databases that releases have written. Add one when the format changes, and never edit one.

Each holds a finished game of every kind, and five tables in the middle of a turn.
"""

import shutil
from pathlib import Path

import pytest

from games.catalog import all_games
from games.engine import Dice, Match
from games.engine.levels import agent_for
from games.engine.playout import play_out
from rendering.catalog import renderer_for
from rendering.scene import Player, Scene
from storage import replays, saves, standings, tables
from storage.database import Database

SAVED = sorted((Path(__file__).parent / "saved").glob("*.sqlite"))


@pytest.fixture(params=SAVED, ids=lambda path: path.stem)
async def saved(request, tmp_path):
    async with Database.open(Path(shutil.copy(request.param, tmp_path))) as database:
        yield database


async def test_every_game_goes_on_from_the_middle_of_its_turn(saved):
    listings, _ = await tables.resume(saved, "true", now=2e9)
    resumed = []
    for listing in (listing for listing in listings if listing.open):
        record, stored = await tables.read(saved, listing.id)
        game = all_games()[record.game]
        save = saves.decode(game, stored)
        match = Match.resume(game.rules, save)
        assert save.moves
        assert not match.lost_moves
        assert {question.id for question in match.questions} == set(record.waits)
        play_out(match, [agent_for(game, "normal")] * len(record.seats), Dice(1))
        assert match.result
        resumed.append(game.name)
    assert sorted(resumed) == ["everything", "everything", "hotbox", "skirmish", "soloverse"]


async def test_every_replay_is_drawn_to_its_end(saved):
    results = await saved.read("SELECT id, game FROM results")
    assert len(results) == 4
    for result, name in results:
        game = all_games()[name]
        replay = await replays.read(saved, game, result)
        scene, last = Scene((Player("Ann", "🦊"), Player("Bob", "🐙"))), len(replay.frames) - 1
        assert replay.lines(last)
        assert renderer_for(game).board(replay.view(last), scene).width == 800


async def test_the_standings_are_whole(saved):
    ((guild,),) = await saved.read("SELECT DISTINCT guild FROM results")
    overall, *others = await standings.boards_of(saved, guild, season=1)
    entries = await standings.entries(saved, overall, 0, 10)
    assert len(others) == 4
    assert {entry.person.name: entry.record.games for entry in entries} == {"Ann": 4, "Bob": 4}
