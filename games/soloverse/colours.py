"""The colours, by the game's names and by the everyday ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Colour:
    name: str
    hue: str
    letter: str
    """Its shorthand, as in "r7"."""
    emoji: str


COLOURS = {
    colour.name: colour
    for colour in (
        Colour("Steel", "blue", "b", "🔵"),
        Colour("Stinger", "yellow", "y", "🟡"),
        Colour("Toxin", "green", "g", "🟢"),
        Colour("Poison", "purple", "p", "🟣"),
        Colour("Venom", "red", "r", "🔴"),
        Colour("Carbon", "orange", "o", "🟠"),
    )
}
