"""What the lobby can set."""

from typing import Annotated, Literal

from pydantic import Field

from games.engine import Item, Menu, Options, Preset

_DENSITIES = {0: "Open ground", 6: "The rulebook's density", 15: "A maze"}
_OBSTACLES = Menu(
    "Obstacles", [Item(str(n), str(n), _DENSITIES.get(n, "")) for n in range(0, 19, 3)]
)
_HEROES = Menu(
    "Heroes",
    (
        Item("chosen", "Chosen", "Each player picks a hero and where it starts"),
        Item("dealt", "Dealt", "Random heroes, and straight into the fight"),
    ),
)


class SkirmishOptions(Options):
    obstacles: Annotated[int, Field(ge=0, le=18, multiple_of=3), _OBSTACLES] = 6
    heroes: Annotated[Literal["chosen", "dealt"], _HEROES] = "chosen"


PRESETS = {
    "standard": Preset("Pick your heroes, and fight among six obstacles", SkirmishOptions()),
    "quick": Preset("Random heroes, straight into the fight", SkirmishOptions(heroes="dealt")),
    "maze": Preset("Fifteen obstacles to hide behind", SkirmishOptions(obstacles=15)),
}
