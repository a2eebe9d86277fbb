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
        Colour("Diamond", "light blue", "lb", "💎"),
        Colour("Emerald", "light green", "lg", "🍀"),
        Colour("Oak", "tan", "t", "🌰"),
        Colour("Redwood", "brown", "br", "🟤"),
        Colour("Rose", "pink", "pk", "🌸"),
        Colour("Amethyst", "lilac", "l", "🔮"),
        Colour("Stone", "grey", "gr", "⚪"),
    )
}

CORE_COLOURS = tuple(COLOURS)[:6]
EXTRA_COLOURS = tuple(COLOURS)[6:]
