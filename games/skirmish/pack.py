"""Heroes and their cards, as a pack file gives them. `docs/skirmish-packs.md` is the guide."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from games.engine import Keyword, NamedModel, Pack, PackModel, load_pack
from games.engine.packs import one_line, repeated, typeable
from games.skirmish.verbs import USAGE, Kind, Verb
from games.skirmish.x_deck import Formula

MOST_HEROES = 24
_DECK_SIZES = range(5, 41)


Name = Annotated[str, Field(max_length=20), AfterValidator(typeable)]
Art = Annotated[str, Field(max_length=16)]
Damage = Annotated[str, BeforeValidator(lambda value: str(Formula.parse(str(value))))]


class Area(Keyword):
    ONE = "one"
    SPLASH = "splash"
    SWEEP = "sweep"


class Minion(PackModel):
    name: Name
    art: Art = ""
    life: int = Field(ge=1, le=9)
    damage: int = Field(ge=0, le=5)
    speed: int = Field(ge=0, le=4)


class Effect(PackModel):
    do: Verb
    amount: int = Field(default=0, ge=0)
    rounds: int = Field(default=0, ge=0, le=5)
    minion: Minion | None = None

    @model_validator(mode="after")
    def _has_what_its_verb_needs(self) -> Self:
        usage = USAGE[self.do]
        needs = {
            "amount": (usage.most, f"from 1 to {usage.most}"),
            "rounds": (usage.lasts_as, "from 1 to 5"),
            "minion": (self.do is Verb.SUMMON, "with a name, life, damage and speed"),
        }
        for field, (needed, wanted) in needs.items():
            if getattr(self, field) and not needed:
                raise ValueError(f"{field}: {self.do} takes none")
            if needed and not getattr(self, field):
                raise ValueError(f"{field}: {self.do} needs this, {wanted}")
        if self.amount > usage.most:
            raise ValueError(f"amount: {self.do} can be {usage.most} at most")
        return self


class Card(NamedModel):
    name: Name
    kind: Kind
    art: Art = ""
    copies: int = Field(default=1, ge=1, le=10)
    damage: Damage | None = None
    range: int | None = Field(default=None, ge=1, le=8)
    area: Area = Area.ONE
    behind_bonus: int = Field(default=0, ge=0, le=9)
    behind_only: bool = False
    effects: tuple[Effect, ...] = Field(default=(), max_length=3)

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind is Kind.ATTACK:
            if self.damage is None:
                raise ValueError("damage: an attack needs this")
        elif not self.effects:
            raise ValueError(f"effects: a {self.kind} needs at least one")
        else:
            for field in ("damage", "area", "behind_bonus", "behind_only"):
                if getattr(self, field) != Card.model_fields[field].default:
                    raise ValueError(f"{field}: only an attack has this")
        if self.kind is Kind.BUFF and self.range:
            raise ValueError("range: a buff has none")
        for effect in self.effects:
            if self.kind not in USAGE[effect.do].kinds:
                raise ValueError(f"effects: {effect.do} can't be used on {self.kind} cards")
        return self

    @property
    def is_punch(self) -> bool:
        """Whether this is the attack that needs no card."""
        return self.name == PUNCH.name

    @cached_property
    def formula(self) -> Formula:
        return Formula.parse(self.damage or "0")

    @cached_property
    def reach(self) -> int:
        """Unless it has a range, an attack is melee and a counter answers from any distance."""
        return self.range or (1 if self.kind is Kind.ATTACK else 99)


PUNCH = Card(name="Punch", kind=Kind.ATTACK, art="👊", damage="1")


class Hero(NamedModel):
    name: Name
    art: Art = ""
    style: Annotated[str, Field(min_length=1, max_length=60), AfterValidator(one_line)]
    story: Annotated[str, Field(max_length=300), AfterValidator(one_line)] = ""
    life: int = Field(default=20, ge=1, le=40)
    cards: tuple[Card, ...] = Field(max_length=20)

    @model_validator(mode="after")
    def _has_a_deck(self) -> Self:
        if len(self.deck) not in _DECK_SIZES:
            sizes = f"{_DECK_SIZES[0]} to {_DECK_SIZES[-1]}"
            raise ValueError(f"cards: a deck has {sizes}, counting copies, not {len(self.deck)}")
        return self

    @property
    def deck(self) -> list[str]:
        return [card.name for card in self.cards for _ in range(card.copies)]

    @cached_property
    def attacks(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.kind is Kind.ATTACK)

    @cached_property
    def card(self) -> Mapping[str, Card]:
        """What this hero can play, by name."""
        return {card.name: card for card in (*self.cards, PUNCH)}


class SkirmishPack(Pack):
    heroes: tuple[Hero, ...] = Field(min_length=1, max_length=MOST_HEROES)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [hero.name for hero in self.heroes]
        names += [card.name for hero in self.heroes for card in hero.cards]
        if twice := repeated([PUNCH.name, *names]):
            raise ValueError(f'heroes: name: "{twice[0]}" is used twice')
        return self


def heroes_in(packs: Iterable[Pack]) -> list[Hero]:
    return [hero for pack in packs if isinstance(pack, SkirmishPack) for hero in pack.heroes]


BUILT_IN = load_pack(files(__package__) / "cards.toml", {"skirmish": SkirmishPack})
