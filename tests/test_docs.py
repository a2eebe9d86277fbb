import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings import PREFIX, Settings
from docs.list_cards import page_of, with_cards
from games.catalog import all_games

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_game_that_the_guide_builds_passes_the_conformance_suite_and_the_cogs(tmp_path):
    for folder in ("bot", "cogs", "games", "rendering", "storage", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    guide = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", guide, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    suites = ["tests/games/test_conformance.py", "tests/cogs/test_whole_games.py"]
    command = [sys.executable, "-m", "pytest", "-q", "-k", "pig", *suites]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) >= 20


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_each_games_page_lists_its_cards_as_they_are(game):
    page = page_of(game).read_text(encoding="utf-8")
    assert page.count("\n|") > 40
    assert page == with_cards(page, game), "run python -m docs.list_cards"


def test_the_example_settings_name_every_setting_with_its_default():
    example = ROOT / ".env.example"
    named = set(re.findall(r"^(\w+)=", example.read_text(encoding="utf-8"), re.MULTILINE))
    fields = set(Settings.model_fields) - {"token"}
    assert named == {"DISCORD_TOKEN", *(f"{PREFIX}{name}".upper() for name in fields)}
    assert Settings(_env_file=example) == Settings()
