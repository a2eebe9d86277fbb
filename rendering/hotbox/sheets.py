"""The pictures for `/card`."""

from PIL import Image

from games.hotbox.cards import Character, Special
from games.hotbox.choices import percent
from games.hotbox.odds import SUCCESS
from rendering import parts
from rendering.hotbox import faces


def character_sheet(card: Character) -> Image.Image:
    hits, blocks = percent(SUCCESS[card.attack]), percent(SUCCESS[card.defence])
    text = f"Hits {hits} of the time, and blocks {blocks} of hits."
    if card.partner:
        text += f" Dynamic Duo with {card.partner}: +1 to both scores."
    face = faces.large_character(card, card.attack, card.defence)
    return parts.card_sheet(face, card.name, text)


def special_sheet(special: Special) -> Image.Image:
    face = faces.large_special(special)
    return parts.card_sheet(face, special.name, special.text)
