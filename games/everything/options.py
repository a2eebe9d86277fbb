"""What the lobby can set."""

from typing import Annotated, Literal, NamedTuple

from pydantic import field_validator

from games.engine import Item, Menu, Options, Preset, switch
from games.everything.vocabulary import Icon


class Difficulty(NamedTuple):
    pile: int
    """How many characters each draft pile holds."""
    cast: int
    """How many the Director has."""


DIFFICULTIES = {"easy": Difficulty(6, 6), "medium": Difficulty(5, 7), "hard": Difficulty(4, 8)}
RATINGS = {
    Icon.RESISTANCE: 3, Icon.COUNTER: 4, Icon.HUNT: 4, Icon.BOOST: 6,
    Icon.ATTACK: 7, Icon.WEB: 7, Icon.HEAL: 9, Icon.TARGET: 9,
}  # fmt: skip

_MODE = Menu(
    "Mode",
    (
        Item("either", "By the seats", "Solitaire for one player, a duel for two"),
        Item("solo", "Solitaire", "One player against the Director"),
        Item("duel", "Duel", "Two players"),
    ),
)
_DIFFICULTY = Menu(
    "Difficulty",
    [
        Item(name, name.capitalize(), f"Draft from piles of {pile}; the Director has {cast}")
        for name, (pile, cast) in DIFFICULTIES.items()
    ],
)
_DRAFT = Menu(
    "Draft",
    (
        Item("piles", "Six piles", "Take one character from each"),
        Item("favourite", "Pick a favourite", "Name any character, then draft from five piles"),
        Item("quick", "Drafted for you", "Start with a team"),
    ),
)
_SCRIPT = Menu(
    "Director's deck",
    (
        Item("sets", "Two sets", "Five cards from each: a Director with a style"),
        Item("random", "Ten at random", "From all the sets"),
    ),
)
_SETS = Menu(
    "Director's sets",
    [
        Item(icon, icon.capitalize(), f"Difficulty {rating}. Pick up to two; chance picks the rest")
        for icon, rating in RATINGS.items()
    ],
    many=True,
)
_UBERS = switch("Uber cards", "Each set's strongest card may turn up", "An easier Director")
_HEAL = Menu(
    "Heal icon",
    (
        Item("die", "Add a die", "The character gains a die showing 6"),
        Item("full", "Full heal", "All the character's dice turn to 6"),
    ),
)
_CHOOSE_DICE = switch(
    "Choose dice", "You say which dice take damage, where it matters", "The best is picked for you"
)


class EverythingOptions(Options):
    mode: Annotated[Literal["either", "solo", "duel"], _MODE] = "either"
    difficulty: Annotated[Literal["easy", "medium", "hard"], _DIFFICULTY] = "medium"
    draft: Annotated[Literal["piles", "favourite", "quick"], _DRAFT] = "piles"
    script: Annotated[Literal["sets", "random"], _SCRIPT] = "sets"
    sets: Annotated[tuple[Icon, ...], _SETS] = ()
    ubers: Annotated[bool, _UBERS] = True
    heal: Annotated[Literal["die", "full"], _HEAL] = "die"
    choose_dice: Annotated[bool, _CHOOSE_DICE] = False

    @field_validator("sets")
    @classmethod
    def _two_at_most(cls, sets: tuple[Icon, ...]) -> tuple[Icon, ...]:
        if len(set(sets)) > 2:
            raise ValueError("The Director's deck is made from two sets. Pick two at most.")
        return tuple(icon for icon in RATINGS if icon in sets)


PRESETS = {
    "solo": Preset("Solitaire against the Director", EverythingOptions(mode="solo")),
    "solo-easy": Preset(
        "Solitaire, with bigger piles and a smaller enemy",
        EverythingOptions(mode="solo", difficulty="easy"),
    ),
    "solo-hard": Preset(
        "Solitaire, with smaller piles and a bigger enemy",
        EverythingOptions(mode="solo", difficulty="hard"),
    ),
    "duel": Preset("Two players draft and fight", EverythingOptions(mode="duel")),
    "quick": Preset(
        "A duel with teams drafted for you", EverythingOptions(mode="duel", draft="quick")
    ),
}
SCORING = [preset.options for preset in PRESETS.values() if preset.options.mode == "solo"]
