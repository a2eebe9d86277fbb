"""A turn in progress: the state, what is waiting to happen, and how to ask and tell."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from games.engine import Ask, Log, choose
from games.everything.aiming import Use
from games.everything.cards import Ability
from games.everything.field import Fighter
from games.everything.state import State
from games.everything.vocabulary import When

Note = tuple[str, str, int, str]
"""One result of an action: what sort, to whom, how much, and of what."""


@dataclass(slots=True)
class Trigger:
    """An always-active ability that has been set off."""

    owner: Fighter
    ability: Ability
    attacker: Fighter | None
    legacy: int


class Table:
    def __init__(self, state: State, log: Log) -> None:
        self.state, self.field, self.log = state, state.field, log
        self.triggers: list[Trigger] = []
        self.token_effects: list[Callable[[], Awaitable[None]]] = []
        self.answered: set[tuple[str, str]] = set()
        """Who has reacted to the current action, and with what."""
        self._notes: list[Note] = []

    def note(self, kind: str, name: str = "", amount: int = 0, what: str = "") -> None:
        """Keep a result for the next report. Several hits on one character read as one."""
        if kind == "hit" and self._notes and self._notes[-1][:2] == (kind, name):
            amount += self._notes.pop()[2]
        self._notes.append((kind, name, amount, what))

    def report(self, kind: str, /, *, always: bool = False, **facts: object) -> None:
        """Tell the table of an action and all its results at once, if it had any."""
        if self._notes or always:
            self.log.announce(kind, results=tuple(self._notes), **facts)
            self._notes.clear()

    def first_time(self, fighter: Fighter, reaction: str) -> bool:
        """A reaction answers each action once, so that two of them can't feed each other."""
        fresh = (fighter.name, reaction) not in self.answered
        self.answered.add((fighter.name, reaction))
        return fresh

    def set_off(
        self, when: When, owner: Fighter, attacker: Fighter | None = None, legacy: int = 0
    ) -> None:
        for ability in owner.abilities:
            if ability.when is when and (
                when not in (When.HURT, When.ANOTHER_HEALS) or self.first_time(owner, ability.name)
            ):
                self.triggers.append(Trigger(owner, ability, attacker, legacy))

    async def decide(self, side: int, kind: str, options: Sequence[str], **about: object) -> str:
        """Ask whoever chooses for a side, unless there is nothing to choose. Options are public."""
        if len(options) == 1:
            return options[0]
        about = {"side": side, **about}
        return await choose(Ask(self.state.seat_for(side), kind, options, about=about))

    async def decide_for(self, use: Use, kind: str, options: Sequence[str], **about: object) -> str:
        actor = use.actor.copy()
        return await self.decide(actor.side, kind, options, actor=actor, ability=use.name, **about)

    async def pick_fighter(
        self, use: Use, kind: str, fighters: Sequence[Fighter], **about: object
    ) -> Fighter:
        if len(fighters) == 1:
            return fighters[0]
        names = [f"at {fighter.name}" for fighter in fighters]
        return fighters[names.index(await self.decide_for(use, kind, names, **about))]

    async def pick_space(self, use: Use, kind: str, spaces: Sequence[int], **about: object) -> int:
        options = [f"space {space + 1}" for space in spaces]
        return space_in(await self.decide_for(use, kind, options, **about))


def subject_of(option: str) -> str:
    """An option is a word and then, often, what it applies to: "at Holmes", "space 3"."""
    return option.partition(" ")[2]


def space_in(option: str) -> int:
    return int(subject_of(option)) - 1
