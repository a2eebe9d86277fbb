import pytest

from storage.database import Database


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "test.db") as opened:
        yield opened
