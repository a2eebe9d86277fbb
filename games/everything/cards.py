"""Characters and Director cards, as a pack file gives them."""

import re
from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from games.engine import NamedModel, Pack, PackModel, listed, load_pack
from games.engine.packs import repeated, typeable
from games.engine.spelling import squash
from games.everything.vocabulary import (
    COUNTED,
    POWERED,
    SPACES,
    Aim,
    Icon,
    Limit,
    Plus,
    Suit,
    Token,
    Trait,
    Type,
    Verb,
    When,
)

_AIMED = ("to", "count", "only", "at_most")
# The fields that each verb reads, besides `needs`.
_FIELDS = {
    Verb.DAMAGE: (*_AIMED, "amount", "hits", "magic", "plus"),
    Verb.CHARGE: ("amount", "magic"),
    Verb.HEAL: (*_AIMED, "amount"),
    Verb.ADD_DIE: (*_AIMED, "amount"),
    Verb.BOOST: (*_AIMED, "amount"),
    Verb.INHERIT: (),
    Verb.PLACE: (*_AIMED, "amount", "token", "power"),
    Verb.STEAL: (*_AIMED, "amount", "token"),
    Verb.REMOVE: (*_AIMED, "amount", "token"),
    Verb.MOVE: _AIMED,
    Verb.SWAP: ("to", "only", "at_most"),
    Verb.CHANGE_SIDES: _AIMED,
    Verb.DRAW: ("amount",),
    Verb.COPY: ("to", "only", "at_most"),
    Verb.BORROW: (),
    Verb.SUMMON: (),
    Verb.REDIRECT: ("to", "only", "at_most"),
}
_ORDER = re.compile(r"(?P<icon>.*?)\s*(?:[x×]?\s*(?P<times>\d+))?", re.IGNORECASE | re.DOTALL)


def _as_list(value: object) -> object:
    """Lets "spades, clubs" and "♠♣" stand for a list."""
    return re.findall(r"\w+|[^\w\s,+\ufe0f]", value) if isinstance(value, str) else value


Name = Annotated[str, Field(min_length=1, max_length=24), AfterValidator(typeable)]


class Effect(PackModel):
    verb: Verb
    to: Aim | None = None
    amount: int = Field(default=1, ge=1, le=20)
    count: int = Field(default=1, ge=1, le=5)
    only: Annotated[tuple[Type, ...], BeforeValidator(_as_list), Field(max_length=3)] = ()
    at_most: int | None = Field(default=None, ge=1, le=36)
    needs: int = Field(default=1, ge=1, le=6)
    hits: int = Field(default=1, ge=1, le=6)
    magic: bool = False
    plus: Plus | None = None
    token: Token | None = None
    power: int = Field(default=0, ge=0, le=20)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        fields = _FIELDS[self.verb]
        for name, field in Effect.model_fields.items():
            if name not in ("verb", "needs", *fields) and getattr(self, name) != field.default:
                raise ValueError(f"{name}: {self.verb} doesn't take it")
        powered = self.verb is Verb.PLACE and self.token in POWERED
        _require(
            (self.to is not None or "to" not in fields, f"to: {self.verb} needs a target"),
            (self.count == 1 or self.to in COUNTED, f"count: only for {listed(COUNTED)}"),
            (bool(self.token) or self.verb not in (Verb.PLACE, Verb.STEAL), "token: say which"),
            (bool(self.power) == powered, f"power: give it just when placing {listed(POWERED)}"),
            (self.verb is not Verb.ADD_DIE or self.amount <= 6, "amount: a die shows 6 at most"),
            (self.verb is not Verb.STEAL or self.token is not Token.MINE, "token: mines stay put"),
        )
        return self


Effects = Annotated[tuple[Effect, ...], Field(max_length=4)]


class Ability(NamedModel):
    """It is activated (`cost`), set off (`when`), a paid reaction (both), or a `trait`."""

    name: Name
    cost: Annotated[tuple[Suit, ...], BeforeValidator(_as_list), Field(max_length=6)] = ()
    once: Limit | None = None
    when: When | None = None
    trait: Trait | None = None
    effects: Effects = ()
    director: Effects = ()
    """What the Director does with it instead."""

    @property
    def activated(self) -> bool:
        return self.when is None and self.trait is None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.trait:
            bare = not (self.cost or self.once or self.when or self.effects or self.director)
            _require((bare, "trait: it takes no cost, once, when, effects or director"))
            return self
        every = (*self.effects, *self.director)
        verbs, reaction = [effect.verb for effect in every], self.when is When.ATTACKED
        fallen = self.when in (When.KILLS, When.ANOTHER_FALLS)
        provoked = self.when in (When.ATTACKED, When.HURT, When.ELIMINATED)
        openers = [effects[0].to for effects in (self.effects, self.director) if effects]
        _require(
            (bool(self.effects), "effects: give at least one, or a trait"),
            (bool(self.cost) or not (self.activated or reaction), "cost: give at least one suit"),
            (not self.cost or self.activated or reaction, "cost: always-active abilities are free"),
            (not self.once or self.activated, "once: only for activated abilities"),
            (
                verbs == [Verb.REDIRECT] if reaction else Verb.REDIRECT not in verbs,
                'effects: redirect stands alone, and goes with when = "attacked"',
            ),
            (fallen or Verb.INHERIT not in verbs, 'when: inherit needs "kills" or "another falls"'),
            (
                provoked or all(effect.to is not Aim.ATTACKER for effect in every),
                'when: only "attacked", "hurt" and "eliminated" have an attacker',
            ),
            (Aim.SAME not in openers, 'effects: "same" needs an effect before it'),
        )
        return self


class Character(NamedModel):
    name: Name
    short: Annotated[str, Field(min_length=1, max_length=12), AfterValidator(typeable)]
    """What the board calls it. It is `name` unless the pack gives one."""
    art: str = Field(min_length=1, max_length=16)
    type: Type
    dice: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field(min_length=1, max_length=6)
    can_sub: bool = True
    abilities: tuple[Ability, ...] = Field(min_length=1, max_length=2)

    @property
    def hp(self) -> int:
        return sum(self.dice)

    def uses(self, *verbs: Verb) -> bool:
        return any(e.verb in verbs for a in self.abilities for e in (*a.effects, *a.director))

    @model_validator(mode="before")
    @classmethod
    def _short_by_default(cls, data: Any) -> Any:
        return {"short": data.get("name"), **data} if isinstance(data, dict) else data

    @model_validator(mode="after")
    def _abilities_differ(self) -> Self:
        names = (ability.name for ability in self.abilities)
        _require((not repeated(names), "abilities: give them different names"))
        return self


class Order(PackModel):
    """One icon of a Director card."""

    icon: Icon
    times: int = Field(default=0, ge=0, le=9)
    """The multiplier under it, if it has one."""

    @property
    def tokens(self) -> int:
        return self.times or 1

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        _require((self.icon is not Icon.HEAL or not self.times, "heal takes no number"))
        return self


def _as_order(value: object) -> object:
    """Reads "web 3" and "attack"; "" and "-" leave the space blank."""
    if not isinstance(value, str) or not (parts := _ORDER.fullmatch(value.strip())):
        return value
    blank = value.strip() in ("", "-")
    return None if blank else {"icon": parts["icon"], "times": parts["times"] or 0}


Row = Annotated[
    tuple[Annotated[Order | None, BeforeValidator(_as_order)], ...],
    Field(min_length=SPACES, max_length=SPACES),
]


class DirectorCard(PackModel):
    name: Name
    set: Icon
    uber: bool = False
    discard: bool = False
    """Whether the player discards their hand."""
    top: Row
    bottom: Row

    @property
    def boost_space(self) -> int:
        """Where the player's boost goes. Only an uber card can be without one."""
        return [order and order.icon for order in self.bottom].index(Icon.BOOST)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        top, bottom = ([order.icon for order in row if order] for row in (self.top, self.bottom))
        boosts = [order.tokens for order in self.bottom if order and order.icon is Icon.BOOST]
        _require(
            (Icon.WEB not in top, "top: webs go in the bottom row"),
            (set(bottom) <= {Icon.WEB, Icon.BOOST}, "bottom: it takes only web and boost"),
            (self.uber or boosts == [1], "bottom: give the player exactly one boost"),
        )
        return self


class EverythingPack(Pack):
    characters: tuple[Character, ...] = Field(default=(), max_length=200)
    director: tuple[DirectorCard, ...] = Field(default=(), max_length=200)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        twice = clashes([self])
        _require(
            (bool(self.characters or self.director), "add some characters or director cards"),
            (not twice, f"more than one card is called {listed(twice)}"),
        )
        return self


def clashes(packs: Iterable[EverythingPack]) -> list[str]:
    """The names, full or short, that several cards would answer to."""
    names: list[str] = []
    for pack in packs:
        names += (card.name for card in pack.director)
        for card in pack.characters:
            names += {squash(name): name for name in (card.short, card.name)}.values()
    return repeated(names)


def _require(*checks: tuple[bool, str]) -> None:
    for holds, fault in checks:
        if not holds:
            raise ValueError(fault)


FALLBACK = (Effect(verb=Verb.DAMAGE, to=Aim.OPPOSITE, amount=3, magic=True),)
"""What stands in for an ability that can't be performed."""

BUILT_IN = load_pack(files(__package__) / "cards.toml", {"everything": EverythingPack})
