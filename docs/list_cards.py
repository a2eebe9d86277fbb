"""Rewrites the list of cards on each game's page: `python -m docs.list_cards`."""

import re
from pathlib import Path

from games.catalog import all_games
from games.engine import AnyGame
from games.soloverse.cards import CARDS

_LIST = re.compile(r"(?<=<!-- cards -->\n).*?(?=<!-- /cards -->)", re.DOTALL)
_TOO_PLAIN = {name for name, card in CARDS.items() if card.colour}


def page_of(game: AnyGame) -> Path:
    return Path(__file__).with_name(f"{game.name}.md")


def with_cards(page: str, game: AnyGame) -> str:
    """The page, listing the cards as `/card` explains them."""
    rows = ["| Card | Kind | Text |", "|---|---|---|"] + [
        f"| {card.name} | {card.kind} | {card.text} |".replace("\n", "<br>")
        for card in game.wording.cards([game.pack] if game.pack else [])
        if card.name not in _TOO_PLAIN
    ]
    return _LIST.sub(lambda _: "\n".join(rows) + "\n", page)


def main() -> None:
    for game in all_games().values():
        page = page_of(game)
        page.write_text(with_cards(page.read_text(encoding="utf-8"), game), encoding="utf-8")


if __name__ == "__main__":
    main()
