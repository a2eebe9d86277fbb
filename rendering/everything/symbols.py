"""The small things that every picture uses: columns, types, suits, dice, tokens and icons."""

from collections.abc import Sequence

from PIL import Image

from games.everything.cards import Character, Order
from games.everything.vocabulary import Icon, Suit, Token, Type
from rendering import lettering, parts, sprites, theme
from rendering.canvas import Box, Canvas, Point
from rendering.theme import Colour

EDGE = 14
"""Six columns need a narrower margin than the theme's."""
COLUMN = 122
INSIDE = theme.WIDTH - 2 * EDGE
_STEP = 130

# Each type's colour, and the art for a pack's character whose own can't be drawn.
_TYPES = {
    Type.HUMAN: ((186, 100, 36), "🧑"),
    Type.CARTOON: ((208, 62, 140), "🎈"),
    Type.MACHINE: ((52, 120, 178), "⚙"),
    Type.OTHER: ((108, 78, 198), "🔮"),
}
TOKENS = {
    Token.BOOST: "⚡", Token.ACID: "🧪", Token.SPEED: "💨", Token.BLOB: "🦠", Token.WEB: "🕸",
    Token.COUNTER: "🥊", Token.RESISTANCE: "🛡", Token.TARGET: "🎯", Token.RAGE: "💢",
    Token.CHAIN: "⛓", Token.BAT: "🦇", Token.MARKED: "🔖", Token.WARP_CORE: "☢", Token.MINE: "💣",
}  # fmt: skip
_ICONS = {Icon.ATTACK: "⚔", Icon.HEAL: "❤", Icon.HUNT: "🐾"}
_ICON_WORDS = {Icon.COUNTER: "Counter", Icon.RESISTANCE: "Resist", Icon.HUNT: "Hunt"}
_SUIT_INKS = {
    Suit.HEARTS: theme.RED,
    Suit.DIAMONDS: theme.BLUE,
    Suit.SPADES: theme.INK,
    Suit.CLUBS: theme.GREEN,
}


def column(space: int, top: int, height: int) -> Box:
    return Box(EDGE + space * _STEP, top, COLUMN, height)


def paint(card: Character) -> Colour:
    return _TYPES[card.type][0]


def art_of(card: Character) -> str:
    return lettering.drawable(card.art, _TYPES[card.type][1])


@sprites.kept
def suit_mark(suit: Suit, size: int) -> Image.Image:
    """In the four colours of a poker deck, so that suits differ at a glance."""
    return sprites.tinted(lettering.art(suit.emoji, size).getchannel("a"), _SUIT_INKS[suit])


@sprites.kept
def _pip(suit: Suit, size: int) -> Image.Image:
    sprite, inner = Canvas.sprite(size, size), round(size * 0.36) * 2
    sprite.box(Box(0, 0, size, size), theme.PAPER, size // 4)
    sprite.paste(suit_mark(suit, inner), ((size - inner) // 2,) * 2)
    return sprite.image


def draw_cost(canvas: Canvas, left: Point, cost: Sequence[Suit], size: int) -> int:
    """Returns the width used."""
    for index, suit in enumerate(cost):
        canvas.paste(_pip(suit, size), (left[0] + index * (size + 2), left[1] - size // 2))
    return len(cost) * (size + 2)


def draw_dice(canvas: Canvas, box: Box, dice: Sequence[int]) -> None:
    """In one line while they stay large enough, then in two, then as a number."""
    if len(dice) > 12:
        canvas.text(box.centre, f"{len(dice)} dice", 24, within=box.width)
        return
    half = (len(dice) + 1) // 2
    lines = [dice] if len(dice) <= 5 else [dice[:half], dice[half:]]
    step = min(box.height // len(lines), box.width // len(lines[0]))
    x, y = box.centre
    for row, line in enumerate(lines):
        for index, pips in enumerate(line):
            across, down = 2 * index + 1 - len(line), 2 * row + 1 - len(lines)
            parts.die(canvas, (x + across * step // 2, y + down * step // 2), pips, step - 2)


def draw_token(canvas: Canvas, centre: Point, token: Token, count: str) -> None:
    canvas.disc(centre, 42, theme.INK)
    parts.portrait(canvas, centre, TOKENS[token], 38)
    parts.pill(canvas, (centre[0] + 15, centre[1] + 13), count, theme.INK, 19)


def icon_art(icon: Icon) -> str:
    return _ICONS.get(icon) or TOKENS[Token(icon.value)]


def icon_word(icon: Icon) -> str:
    return _ICON_WORDS.get(icon, icon.capitalize())


def multiplier(order: Order) -> str:
    if order.icon is Icon.ATTACK:
        return f"+{order.times}" if order.times else ""
    return f"×{order.times}" if order.times > 1 else ""
