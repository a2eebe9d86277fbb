import itertools
import logging
import os
import socket

import pytest

from games.engine import Dice


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No real Discord, no host's settings, and the same dice on every run."""
    look_up = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        assert host in ("127.0.0.1", "localhost", None), f"a test tried to reach {host}"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    for name in [name for name in os.environ if name.startswith(("GAMENIGHT_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    seeds = itertools.count(1)
    monkeypatch.setattr(Dice, "fresh", classmethod(lambda cls: cls(next(seeds))))


@pytest.fixture(autouse=True)
def errors_logged():
    """Fails the test on any ERROR log. A test that expects one checks this list and clears it."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(map(logging.Formatter().format, records))
