"""A host's card packs, from the folder to the result, with each guide's own example."""

import re
import tomllib
from pathlib import Path

import pytest

from games.catalog import all_games
from tests.cogs.players import by_command, play_to_the_end

DOCS = Path(__file__).parents[2] / "docs"
each_game = pytest.mark.parametrize(
    "game", [game for game in all_games().values() if game.pack], ids=lambda game: game.name
)


async def install(server, game, folder):
    guide = (DOCS / f"{game.name}-packs.md").read_text(encoding="utf-8")
    text = re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1]
    (folder / "extra.toml").write_text(text, encoding="utf-8")
    server.settings = server.settings.model_copy(update={"packs": folder})
    await server.restart()
    return tomllib.loads(text)["name"]


async def lobby_with(server, game, pack):
    ann, bob = server.people[:2]
    await ann.slash("play", game=game.name)
    await bob.slash("join")
    await ann.choose(await ann.press(server.table, "Options"), game.pack.name, pack)
    return ann


@each_game
async def test_a_game_outlives_its_pack_and_is_unrated(server, game, tmp_path):
    pack = await install(server, game, tmp_path)
    ann = await lobby_with(server, game, pack)
    assert f"Unrated, with the cards of {game.pack.name} and {pack}" in server.table.text
    await ann.slash("start")
    (tmp_path / "extra.toml").unlink()
    await server.restart()
    await play_to_the_end(server, by_command)
    assert "these aren't the built-in cards" in server.table.text
    assert server.query("SELECT * FROM standings WHERE rating IS NOT NULL") == []


@each_game
async def test_a_lobby_whose_pack_has_gone_says_so(server, game, tmp_path):
    pack = await install(server, game, tmp_path)
    ann = await lobby_with(server, game, pack)
    (tmp_path / "extra.toml").unlink()
    await server.restart()
    assert f"The pack {pack} is no longer installed" in (await ann.slash("start")).text
    await ann.choose(await ann.press(server.table, "Options"), game.pack.name)
    assert "Hand" not in server.table.buttons
    await ann.slash("start")
    assert "Hand" in server.table.buttons


@each_game
async def test_the_bot_starts_without_a_faulty_pack(server, game, tmp_path, caplog):
    (tmp_path / "broken.TOML").write_text(f'game = "{game.name}"\nname = ""\n', encoding="utf-8")
    pack = await install(server, game, tmp_path)
    assert "broken.TOML: name:" in caplog.text
    assert [found.name for found in server.bot.shelf.of(game)] == [game.pack.name, pack]
