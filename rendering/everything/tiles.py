"""A row of the field: characters, open spaces, and the marks of what has just happened."""

from collections.abc import Collection, Sequence

from PIL import Image

from games.everything.cards import Character
from games.everything.field import Field, Fighter
from games.everything.hitpoints import HpDice, in_order
from games.everything.vocabulary import SPACES, Token
from rendering import parts, sprites, theme
from rendering.canvas import Box, Canvas
from rendering.everything import symbols
from rendering.everything.symbols import COLUMN, column
from rendering.lettering import Face
from rendering.theme import Colour

HEIGHT = 218
_HEAD = 140
_TOKEN_SPOTS = ((17, 20), (17, 62), (57, 20), (57, 62), (97, 20))


def draw_row(canvas: Canvas, top: int, field: Field, side: int, lit: Collection[str] = ()) -> None:
    """`lit` names the characters that can be picked."""
    graves = {grave.space: grave.name for grave in field.graves if grave.side == side}
    for space, fighter in enumerate(field.rows[side]):
        box = column(space, top, HEIGHT)
        if fighter:
            ring = theme.MINT if fighter.name in lit else theme.GOLD if fighter.acted else None
            _draw_fighter(canvas, box, fighter, None if lit and ring is theme.GOLD else ring)
        else:
            _draw_open(canvas, box, graves.get(space))
        fuses = [mine.count for mine in field.mines if (mine.side, mine.space) == (side, space)]
        if fuses:
            symbols.draw_token(canvas, (box.right - 26, box.y + 62), Token.MINE, _piles(fuses))


def draw_cards(
    canvas: Canvas, top: int, cards: Sequence[Character | None], backs: int = 0, lit: int = -1
) -> None:
    """A row that isn't in play yet: some cards face up, then some face down."""
    for space in range(SPACES):
        box, card = column(space, top, HEIGHT), cards[space] if space < len(cards) else None
        if card:
            draw_card(canvas, box, card, space == lit)
        elif len(cards) <= space < len(cards) + backs:
            canvas.box(box, theme.DUSK, 16, theme.RAISED)
            canvas.text(box.centre, "?", 72, theme.MUTED)
        else:
            _draw_open(canvas, box, None)


def draw_card(canvas: Canvas, box: Box, card: Character, lit: bool) -> None:
    if lit:
        canvas.box(box.inset(-4), theme.MINT, 20)
    _draw_tile(canvas, box, card, in_order(card.dice), 0, False)


def _draw_open(canvas: Canvas, box: Box, fallen: str | None) -> None:
    canvas.box(box, theme.NIGHT, 16, theme.RED if fallen else theme.PANEL, 3)
    if fallen:
        x = box.centre[0]
        parts.portrait(canvas, (x, box.y + 70), "💀", 64)
        canvas.text((x, box.y + 130), fallen, 24, theme.CORAL, within=COLUMN - 12)
        canvas.text((x, box.y + 160), "is out", 22, theme.MUTED, face=Face.TEXT)


def _draw_fighter(canvas: Canvas, box: Box, fighter: Fighter, ring: Colour | None) -> None:
    if ring:
        canvas.box(box.inset(-4), ring, 20)
    webbed = fighter.count(Token.WEB) > 0
    _draw_tile(canvas, box, fighter.card, fighter.dice, fighter.boosts, webbed)
    piles: dict[Token, list[int]] = {}
    for pile in fighter.piles:
        piles.setdefault(pile.token, []).append(pile.count)
    for (token, counts), (x, y) in zip(piles.items(), _TOKEN_SPOTS, strict=False):
        symbols.draw_token(canvas, (box.x + x, box.y + y), token, _piles(counts))
    if change := fighter.change:
        text, fill = (f"+{change}", theme.GREEN) if change > 0 else (f"−{-change}", theme.RED)
        tag = parts.pill(canvas, (box.right + 1, box.y + 14), text, fill, 26, "r")
        canvas.box(tag.inset(-3), fill, tag.height, theme.PAPER, 3)
        canvas.text(tag.centre, text, 26)


def _piles(counts: Sequence[int]) -> str:
    """Two piles fit. Of more, the shortest and the longest matter."""
    return str(counts[0]) if len(counts) == 1 else f"{min(counts)}·{max(counts)}"


def _draw_tile(
    canvas: Canvas, box: Box, card: Character, dice: HpDice, boosts: int, webbed: bool
) -> None:
    canvas.paste(_tile(card, webbed), box[:2])
    symbols.draw_dice(canvas, Box(box.x + 5, box.y + _HEAD + 5, COLUMN - 10, 38), dice)
    y, hp = box.bottom - 19, f"{sum(dice)} HP"
    if boosts:
        used = canvas.text((box.right - 6, y), str(boosts), 26, theme.GOLD, "r")
        canvas.art((box.right - 19 - used, y), symbols.TOKENS[Token.BOOST], 26)
        canvas.text((box.x + 7, y), hp, 25, align="l", within=COLUMN - 40 - used)
    else:
        canvas.text((box.centre[0], y), hp, 26)


@sprites.kept
def _tile(card: Character, webbed: bool) -> Image.Image:
    """The part of a tile that a blow doesn't change."""
    head, middle, fill = Canvas.sprite(COLUMN, _HEAD), COLUMN // 2, symbols.paint(card)
    head.box(Box(0, 0, COLUMN, _HEAD + 20), fill, 16)
    parts.portrait(head, (middle, 49), symbols.art_of(card), 84)
    head.text((middle, 106), card.short, 25, within=COLUMN - 6)
    head.text((middle, 128), card.type, 18, theme.mix(fill, theme.PAPER, 0.75), face=Face.TEXT)
    canvas = Canvas.sprite(COLUMN, HEIGHT)
    canvas.box(Box(0, 0, COLUMN, HEIGHT), theme.PANEL, 16)
    canvas.paste(parts.dimmed(head.image) if webbed else head.image, (0, 0))
    return canvas.image
