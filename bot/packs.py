"""The card packs that lobbies can choose from: the built-in ones, and the host's."""

import logging
from collections.abc import Sequence
from pathlib import Path

from games.catalog import all_games
from games.engine import AnyGame, Pack, PackError, Refused, load_pack

log = logging.getLogger(__name__)

MOST_PACKS = 25
"""For one game, the built-in one included: as many as a menu holds."""


class Shelf:
    def __init__(self, folder: Path | None) -> None:
        """Read every pack in `folder`. A faulty one is reported and left out."""
        built_in = {name: game.pack for name, game in all_games().items() if game.pack}
        self._packs = {name: {pack.name: pack} for name, pack in built_in.items()}
        models = {name: type(pack) for name, pack in built_in.items()}
        for file in sorted(folder.iterdir()) if folder else ():
            if file.suffix.lower() == ".toml":
                try:
                    self._add(file, load_pack(file, models))
                except PackError as error:
                    log.warning("Starting without a faulty pack:\n%s", error)

    def of(self, game: AnyGame) -> list[Pack]:
        """The game's packs, the built-in one first."""
        return list(self._packs.get(game.name, {}).values())

    def take(self, game: AnyGame, names: Sequence[str]) -> tuple[Pack, ...]:
        packs = self._packs.get(game.name, {})
        if missing := [name for name in names if name not in packs]:
            raise Refused(f"The pack {missing[0]} is no longer installed. Pick others in Options.")
        return tuple(pack for name, pack in packs.items() if name in names)

    def _add(self, file: Path, pack: Pack) -> None:
        packs = self._packs[pack.game]
        if pack.name in packs:
            raise PackError(f"{file.name}: name: another pack is already called {pack.name}")
        if len(packs) >= MOST_PACKS:
            raise PackError(f"{file.name}: a game can have {MOST_PACKS} packs at most")
        packs[pack.name] = pack
