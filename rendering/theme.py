"""The one look that every picture shares."""

Colour = tuple[int, int, int]

WIDTH = 800
"""Of a usual picture. A phone shows it at 360, so text that matters is 22 high or more."""
MARGIN = 24

NIGHT = (24, 29, 45)
DUSK = (38, 34, 68)
PANEL = (45, 52, 76)
RAISED = (62, 71, 102)
INK = (19, 21, 30)
PAPER = (252, 248, 238)
MUTED = (164, 174, 204)

GOLD = (255, 205, 70)
RED = (219, 54, 62)
CORAL = (255, 128, 128)
ORANGE = (243, 132, 38)
YELLOW = (243, 198, 48)
GREEN = (30, 146, 80)
MINT = (110, 226, 160)
BLUE = (46, 94, 214)
SKY = (120, 190, 255)
PURPLE = (130, 62, 200)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ink_on(colour: Colour) -> Colour:
    """Whichever of light and dark text reads better on `colour`."""
    red, green, blue = colour
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else PAPER
