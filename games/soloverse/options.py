"""What the lobby can set."""

from typing import Annotated, Literal

from pydantic import ValidationInfo, field_validator

from games.engine import Item, Menu, Options, Preset, switch
from games.soloverse.colours import COLOURS, CORE_COLOURS, EXTRA_COLOURS
from games.soloverse.packs import CORE, PACKS, crisis, oblivion, singularity
from games.soloverse.packs.contingency import CONTINGENCY_II

_PACKS = Menu("Packs", [Item(box.name, box.title, box.adds) for box in PACKS.values()], many=True)
_COLOURS = Menu(
    "Colours",
    [Item(c.name, c.name, f"26 {c.hue} cards") for c in COLOURS.values()],
    many=True,
)
_CALLS = Menu(
    "Call traps",
    [
        Item(oblivion.CALL, oblivion.CALL, "With Oblivion: shows the Knights and fetches one"),
        Item(singularity.CALL, singularity.CALL, "With Singularity: the same for SOL, OVE and RSE"),
    ],
    many=True,
)
_CRISIS = Menu("Crisis rule", [Item(name, name, text) for name, text in crisis.CHOICES.items()])
_UNIQUE = switch(
    "Unique effects",
    on="With Singularity: SOL, OVE and RSE each do something on changing hands",
    off="They only swap cards, and win together",
)


class SoloverseOptions(Options):
    packs: Annotated[tuple[str, ...], _PACKS] = ()
    colours: Annotated[tuple[str, ...], _COLOURS] = CORE_COLOURS
    crisis_rule: Annotated[Literal["Light", "Harmony", "Dark", "Chaos"], _CRISIS] = "Light"
    call_traps: Annotated[tuple[str, ...], _CALLS] = (oblivion.CALL, singularity.CALL)
    unique_effects: Annotated[bool, _UNIQUE] = False

    model_config = Options.model_config | {"validate_default": True}

    @field_validator("packs")
    @classmethod
    def _with_what_they_need(cls, packs: tuple[str, ...]) -> tuple[str, ...]:
        wanted = set(_in_menu_order(_PACKS, packs))
        wanted.update(need for name in packs for need in PACKS[name].needs)
        return _in_menu_order(_PACKS, tuple(wanted))

    @field_validator("colours")
    @classmethod
    def _enough_colours(cls, colours: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if not colours:
            raise ValueError("Pick at least one colour.")
        if CONTINGENCY_II.name in info.data.get("packs", ()) and set(colours) <= set(CORE_COLOURS):
            colours += EXTRA_COLOURS
        return _in_menu_order(_COLOURS, colours)

    @field_validator("call_traps")
    @classmethod
    def _known_traps(cls, traps: tuple[str, ...]) -> tuple[str, ...]:
        return _in_menu_order(_CALLS, traps)

    def boxes(self) -> tuple[str, ...]:
        """The names of the boxes in play, colours aside."""
        unique = self.unique_effects and singularity.SINGULARITY.name in self.packs
        return (CORE.name, *self.packs, *[singularity.UNIQUE_EFFECTS.name] * unique)


def _in_menu_order(menu: Menu, values: tuple[str, ...]) -> tuple[str, ...]:
    known = [item.value for item in menu.items]
    if unknown := set(values) - set(known):
        raise ValueError(f"{menu.title} has no {min(unknown)}.")
    return tuple(value for value in known if value in values)


PRESETS = {
    "core": Preset("The Core Game: six colours and 57 Chaos cards", SoloverseOptions()),
    "extended": Preset(
        "Adds the Core Extension, and Chaos Draws of +2 and +3",
        SoloverseOptions(packs=("extension", "apocalypse")),
    ),
    "mayhem": Preset(
        "Six colours and every pack that fits them",
        SoloverseOptions(packs=tuple(name for name in PACKS if name != CONTINGENCY_II.name)),
    ),
    "everything": Preset(
        "Every pack and all thirteen colours",
        SoloverseOptions(packs=tuple(PACKS), colours=tuple(COLOURS), unique_effects=True),
    ),
}
