"""The two rows and who stands where. Everything here is public."""

from dataclasses import dataclass

from games.everything import hitpoints
from games.everything.cards import Ability, Character
from games.everything.hitpoints import HpDice
from games.everything.vocabulary import MOST_IN_PLAY, SPACES, Suit, Token, Trait


@dataclass(frozen=True, slots=True)
class Pile:
    """Tokens that were placed together."""

    token: Token
    count: int
    power: int = 0
    against: int = 0
    """The side that target tokens will hit, wherever their holder goes."""


@dataclass(frozen=True, slots=True)
class Mine:
    side: int
    space: int
    count: int
    power: int


@dataclass(frozen=True, slots=True)
class Grave:
    side: int
    space: int
    name: str


@dataclass(slots=True)
class Fighter:
    """A character in play. Once eliminated it has no dice, but remembers where it stood."""

    side: int
    space: int
    card: Character
    dice: HpDice
    boosts: int = 0
    piles: tuple[Pile, ...] = ()
    spent: tuple[str, ...] = ()
    """Its once-a-turn and once-a-game abilities that have been used."""
    change: int = 0
    """The HP that it has just gained or lost."""
    acted: bool = False
    """Whether it has just done something."""

    @property
    def name(self) -> str:
        return self.card.short

    @property
    def hp(self) -> int:
        return sum(self.dice)

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """Those that work at the moment."""
        return () if self.piles and self.count(Token.WEB) else self.card.abilities

    @property
    def mobile(self) -> bool:
        return bool(self.dice) and not self.count(Token.CHAIN)

    def count(self, token: Token) -> int:
        if token is Token.BOOST:
            return self.boosts
        return sum([pile.count for pile in self.piles if pile.token is token]) if self.piles else 0

    def has(self, trait: Trait) -> bool:
        return trait in [ability.trait for ability in self.abilities]

    def cost(self, ability: Ability) -> tuple[Suit, ...]:
        speed = self.count(Token.SPEED)
        return ability.cost[: max(1, len(ability.cost) - speed)] if speed else ability.cost

    def ready(self) -> list[Ability]:
        """The abilities that energy could activate now."""
        return [a for a in self.abilities if a.activated and a.name not in self.spent]

    def copy(self) -> "Fighter":
        return Fighter(
            self.side, self.space, self.card, self.dice, self.boosts,
            self.piles, self.spent, self.change, self.acted,
        )  # fmt: skip


@dataclass(slots=True)
class Field:
    """Row 0 is the first seat's. Row 1 is the second seat's, or the Director's."""

    rows: list[list[Fighter | None]]
    mines: tuple[Mine, ...] = ()
    graves: tuple[Grave, ...] = ()
    """Where characters have just been eliminated."""

    @classmethod
    def empty(cls) -> "Field":
        return cls([[None] * SPACES, [None] * SPACES])

    def copy(self) -> "Field":
        rows = [[fighter and fighter.copy() for fighter in row] for row in self.rows]
        return Field(rows, self.mines, self.graves)

    def side(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.rows[side] if fighter]

    def everyone(self) -> list[Fighter]:
        return [fighter for row in self.rows for fighter in row if fighter]

    def named(self, name: str) -> Fighter:
        return next(fighter for fighter in self.everyone() if fighter.name == name)

    def at(self, side: int, *spaces: int) -> list[Fighter]:
        row = self.rows[side]
        return [fighter for space in spaces if 0 <= space < SPACES and (fighter := row[space])]

    def opposite(self, fighter: Fighter) -> Fighter | None:
        return self.rows[1 - fighter.side][fighter.space]

    def neighbours(self, fighter: Fighter) -> list[Fighter]:
        return self.at(fighter.side, fighter.space - 1, fighter.space + 1)

    def open_spaces(self, side: int) -> list[int]:
        return [space for space, fighter in enumerate(self.rows[side]) if not fighter]

    def has_room(self, side: int) -> bool:
        return len(self.side(side)) < MOST_IN_PLAY

    def steps(self, fighter: Fighter) -> list[int]:
        """The spaces that squad movement could take it to."""
        near = [s for s in self.open_spaces(fighter.side) if abs(s - fighter.space) == 1]
        return near if near and fighter.mobile else []

    def charge_ends(self, fighter: Fighter) -> list[int]:
        """The farthest open space on each hand, or its own if it can't move."""
        spaces = self.open_spaces(fighter.side) if fighter.mobile else []
        left = [space for space in spaces[:1] if space < fighter.space]
        right = [space for space in spaces[-1:] if space > fighter.space]
        return left + right or [fighter.space]

    def passed(self, fighter: Fighter, end: int) -> list[Fighter]:
        """The foes that it would face on the way to `end`, both ends included."""
        low, high = sorted((fighter.space, end))
        return self.at(1 - fighter.side, *range(low, high + 1))

    def felt(self, target: Fighter, damage: int, magic: bool = False) -> int:
        """How much of one hit gets through."""
        traits = [ability.trait for ability in target.abilities]
        if magic and Trait.MAGIC_IMMUNITY in traits:
            return 0
        if magic and Trait.MAGIC_WEAKNESS in traits:
            damage *= 2
        shields = sum([neighbour.has(Trait.SHIELD) for neighbour in self.neighbours(target)])
        return max(0, damage - shields - traits.count(Trait.ARMOUR))

    def enter(self, card: Character, side: int, space: int) -> Fighter:
        fighter = self.rows[side][space] = Fighter(side, space, card, hitpoints.in_order(card.dice))
        return fighter

    def move(self, fighter: Fighter, side: int, space: int) -> None:
        """Put it on a space. Whoever is there takes its old one."""
        other = self.rows[fighter.side][fighter.space] = self.rows[side][space]
        if other:
            other.side, other.space = fighter.side, fighter.space
        self.rows[side][space] = fighter
        fighter.side, fighter.space = side, space

    def clear_marks(self) -> None:
        self.graves = ()
        for fighter in self.everyone():
            fighter.change, fighter.acted = 0, False
