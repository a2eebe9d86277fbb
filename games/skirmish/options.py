"""What the lobby can set."""

from typing import Annotated, Literal

from games.engine import Item, Menu, Options, Preset
from games.skirmish.field import obstacle_count

Density = Literal["none", "few", "standard", "many", "maze"]
ONE_HEX_IN: dict[Density, int] = {"none": 0, "few": 18, "standard": 11, "many": 7, "maze": 5}


def _counts(one_in: int) -> str:
    two, three, four = (obstacle_count(seats, one_in) for seats in (2, 3, 4))
    return f"{two} for two players, {three} for three, {four} for four" if one_in else "Open ground"


_OBSTACLES = Menu("Obstacles", [Item(k, k.capitalize(), _counts(n)) for k, n in ONE_HEX_IN.items()])
_HEROES = Menu(
    "Heroes",
    (
        Item("chosen", "Chosen", "Each player picks a hero and where it starts"),
        Item("dealt", "Dealt", "Random heroes, and straight into the fight"),
    ),
)


class SkirmishOptions(Options):
    obstacles: Annotated[Density, _OBSTACLES] = "standard"
    heroes: Annotated[Literal["chosen", "dealt"], _HEROES] = "chosen"


PRESETS = {
    "standard": Preset("Pick your heroes; one hex in eleven is an obstacle", SkirmishOptions()),
    "quick": Preset("Random heroes, straight into the fight", SkirmishOptions(heroes="dealt")),
    "maze": Preset("One hex in five is an obstacle", SkirmishOptions(obstacles="maze")),
}
