"""Plays many games of each mode, and checks that they end and that every ability has fired.

python -m benchmarks.soak_everything [--games N] [--seed S]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from games.engine import AnyMatch, Dice, Occasion
from games.engine.levels import Level, agent_for
from games.engine.playout import next_move
from games.everything import GAME
from games.everything.cards import BUILT_IN
from games.everything.field import Field, Fighter
from games.everything.options import DIFFICULTIES, EverythingOptions
from games.everything.vocabulary import Trait

Fired = Counter[tuple[str, str]]
_LEVELS: tuple[Level, ...] = ("random", "easy", "normal")
_DEFENCES = (Trait.MAGIC_WEAKNESS, Trait.MAGIC_IMMUNITY, Trait.ARMOUR, Trait.SHIELD)


def soak(mode: str, games: int, seed: int) -> Fired:
    """Play with every level and a mix of options, and count each character's abilities."""
    fired, dice = Fired(), Dice(seed)
    for _ in range(games):
        seats = 1 if mode == "solo" else 2
        match = GAME.start(_any_options(dice), Occasion(seats), dice.split())
        agents = [agent_for(GAME, dice.pick(_LEVELS)) for _ in range(seats)]
        pieces = GAME.rules.pieces(match.state)
        while match.result is None:
            question, picks = next_move(match, agents, dice)
            with _watching_traits(fired):
                match.answer(question, picks)
            _count_events(match, fired)
            names = [fighter.name for fighter in match.state.field.everyone()] + match.state.out
            assert len(names) == len(set(names)), "a character is in two places"
            assert all(None in row for row in match.state.field.rows), "a row is full"
        assert GAME.rules.pieces(match.state) == pieces, "a card was lost"
    return fired


def never_fired(fired: Fired) -> list[tuple[str, str]]:
    every = ((card.short, a.name) for card in BUILT_IN.characters for a in card.abilities)
    return [ability for ability in every if not fired[ability]]


def _any_options(dice: Dice) -> EverythingOptions:
    return EverythingOptions.model_validate(
        {
            "difficulty": dice.pick(list(DIFFICULTIES)),
            "draft": dice.pick(("piles", "favourite", "quick")),
            "script": dice.pick(("sets", "random")),
            "heal": dice.pick(("die", "full")),
            "ubers": dice.chance(75),
            "choose_dice": dice.chance(25),
        }
    )


def _count_events(match: AnyMatch, fired: Fired) -> None:
    for event in match.take_events():
        assert GAME.wording.event(event)
        results = event.facts.get("results", ())
        if event.kind == "ability" and results:
            fired[event.facts["by"], event.facts["ability"]] += 1
        fired.update((name, what) for kind, name, _, what in results if kind == "redirect")


@contextmanager
def _watching_traits(fired: Fired) -> Iterator[None]:
    """Traits make no events, so count the times that the rules find one and act on it."""
    has, felt = Fighter.has, Field.felt

    def count(fighter: Fighter, *traits: Trait) -> None:
        fired.update((fighter.name, a.name) for a in fighter.abilities if a.trait in traits)

    def counting_has(fighter: Fighter, trait: Trait) -> bool:
        if trait not in _DEFENCES:
            count(fighter, trait)
        return has(fighter, trait)

    def counting_felt(field: Field, target: Fighter, damage: int, magic: bool = False) -> int:
        count(target, *(_DEFENCES[:3] if magic else [Trait.ARMOUR]))
        for neighbour in field.neighbours(target):
            count(neighbour, Trait.SHIELD)
        return felt(field, target, damage, magic)

    with patch.object(Fighter, "has", counting_has), patch.object(Field, "felt", counting_felt):
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks many games of each mode for faults.")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    for mode in ("solo", "duel"):
        fired = soak(mode, arguments.games, arguments.seed)
        if unused := never_fired(fired):
            sys.exit(f"{mode}: these abilities never fired: {unused}")
        (name, ability), times = fired.most_common()[-1]
        print(
            f"{mode}: {arguments.games:,} games ended, and all {len(fired)} abilities fired."
            f" The rarest was {name}'s {ability}, {times} times."
        )


if __name__ == "__main__":
    main()
