"""The format of a Hotbox card pack, and the built-in one."""

from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from games.engine import Pack, PackModel, load_pack
from games.engine.packs import repeated, typeable
from games.engine.spelling import squash
from games.hotbox.cards import MEANINGS, Character, Colour, Special, Verb


def _one_emoji(art: str) -> str:
    art = art.removesuffix("\ufe0f")
    if len(art) != 1 or art.isascii() or art.isalpha() or "\ufdd0" <= art <= "\ufdef":
        raise ValueError("should be one emoji, with no skin tone and not joined from several")
    return art


Name = Annotated[str, Field(max_length=20), AfterValidator(typeable)]
Art = Annotated[str, AfterValidator(_one_emoji)]
Score = Annotated[int, Field(ge=2, le=12)]


class CharacterEntry(PackModel):
    name: Name
    art: Art
    attack: Score
    defence: Score
    colour: Colour = Colour.GREY
    partner: str = ""
    about: str = Field(default="", max_length=100)


class SpecialEntry(PackModel):
    name: Name
    art: Art
    verb: Verb
    amount: int | None = Field(default=None, ge=1, le=6)
    copies: int = Field(default=1, ge=1, le=4)

    @model_validator(mode="after")
    def _amount_suits_verb(self) -> Self:
        needed = MEANINGS[self.verb].takes_amount
        if needed != (self.amount is not None):
            raise ValueError(f"amount: {self.verb} {'needs one' if needed else 'takes none'}")
        return self


class HotboxPack(Pack):
    characters: tuple[CharacterEntry, ...] = Field(default=(), max_length=200)
    specials: tuple[SpecialEntry, ...] = Field(default=(), max_length=50)

    @model_validator(mode="after")
    def _cards_fit_together(self) -> Self:
        if not self.names():
            raise ValueError("a pack needs some characters or specials")
        if twice := repeated(self.names()):
            raise ValueError(f'"{twice[0]}": name: two cards have this name')
        for entry in self.characters:
            partner = self._character(entry.partner)
            where = f'characters "{entry.name}": partner'
            if entry.partner and partner in (None, entry):
                raise ValueError(f"{where}: no other character here is called {entry.partner}")
            if partner and self._character(partner.partner) is not entry:
                raise ValueError(f"{where}: {partner.name} should name {entry.name} in return")
        return self

    def names(self) -> list[str]:
        return [entry.name for entry in self.characters] + [entry.name for entry in self.specials]

    def character_cards(self) -> list[Character]:
        return [self._card(entry) for entry in self.characters]

    def special_cards(self) -> list[Special]:
        return [
            Special(entry.name, entry.art, entry.verb, entry.amount or 0)
            for entry in self.specials
            for _ in range(entry.copies)
        ]

    def _card(self, entry: CharacterEntry) -> Character:
        card = Character(entry.name, entry.art, entry.colour, entry.attack, entry.defence)
        partner = self._character(entry.partner)
        return card._replace(partner=partner.name, partner_art=partner.art) if partner else card

    def _character(self, name: str) -> CharacterEntry | None:
        return self._by_name.get(squash(name))

    @cached_property
    def _by_name(self) -> dict[str, CharacterEntry]:
        return {squash(entry.name): entry for entry in self.characters}


def hotbox_packs(packs: Sequence[Pack]) -> list[HotboxPack]:
    return [pack for pack in packs if isinstance(pack, HotboxPack)]


BUILT_IN = load_pack(files(__package__) / "cards.toml", {"hotbox": HotboxPack})
