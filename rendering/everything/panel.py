"""A seat's private picture: the draft pile, the proposed set-up, or the field and the hand."""

from collections.abc import Sequence

from PIL import Image

from games.engine import Question
from games.everything.cards import Ability
from games.everything.energy import affords
from games.everything.state import BENCH, Phase
from games.everything.table import subject_of
from games.everything.view import View
from games.everything.vocabulary import SUITS, Suit
from rendering import parts, sprites, theme
from rendering.canvas import Box, Canvas
from rendering.everything import board, faces, symbols, tiles
from rendering.everything.symbols import COLUMN, EDGE, INSIDE, column
from rendering.lettering import Face
from rendering.scene import Scene

_CHIP = 60
_CHIPS = 2 * (_CHIP + 6) + 4
_HAND = 92
_GALLERY = (8, 8)


def draw_panel(view: View, scene: Scene, question: Question | None) -> Image.Image:
    if view.phase is Phase.FAVOURITES:
        return _gallery(view)
    if view.pile:
        return _pile(view)
    if view.phase is Phase.DRAFT:
        return board.draw_board(view, scene)
    if view.phase is Phase.MUSTER:
        return _set_up(view, scene, question)
    return _battle(view, scene, question)


def _gallery(view: View) -> Image.Image:
    across, most = _GALLERY[0], _GALLERY[0] * _GALLERY[1]
    shown, step = view.pile[:most], INSIDE // across
    canvas = Canvas.picture(parts.HEADER + -(-len(shown) // across) * 104 + EDGE)
    more = len(view.pile) - len(shown)
    parts.header(canvas, "Name a favourite", f"{more} more in the menus" if more else "")
    for index, card in enumerate(shown):
        x, y = EDGE + index % across * step + step // 2, parts.HEADER + index // across * 104
        canvas.disc((x, y + 36), 72, symbols.paint(card))
        parts.portrait(canvas, (x, y + 36), symbols.art_of(card), 64)
        canvas.text((x, y + 86), card.short, 22, within=step - 2)
    return canvas.image


def _pile(view: View) -> Image.Image:
    height = 200 if len(view.pile) < 6 else 184
    canvas = Canvas.picture(parts.HEADER + len(view.pile) * (height + 8) + 6)
    team = view.sides[view.seat or 0].team
    parts.header(canvas, f"Pick {len(team) + 1} of 6", "")
    for index, card in enumerate(reversed(team)):
        centre = (theme.WIDTH - EDGE - 28 - 60 * index, 38)
        canvas.disc(centre, 56, symbols.paint(card))
        parts.portrait(canvas, centre, symbols.art_of(card), 48)
    for index, card in enumerate(view.pile):
        top = parts.HEADER + index * (height + 8)
        canvas.paste(faces.full_card(card, height, False), (EDGE, top))
    return canvas.image


def _set_up(view: View, scene: Scene, question: Question | None) -> Image.Image:
    top = EDGE + (board.STRIP + tiles.HEIGHT) * view.solo + board.NUMBERS
    foot = top + tiles.HEIGHT + _CHIPS + 12
    canvas = Canvas.picture(foot + tiles.HEIGHT + EDGE)
    if view.solo:
        board.draw_strip(canvas, EDGE, view, scene, 1)
        board.draw_team(canvas, EDGE + board.STRIP, view, 1)
    board.draw_numbers(canvas, top - board.NUMBERS // 2)
    held = view.holding if question and question.kind == "place" else -1
    tiles.draw_cards(canvas, top, view.lineup[:BENCH], lit=held)
    for space, card in enumerate(view.lineup[:BENCH]):
        for index, ability in enumerate(card.abilities if card else ()):
            _draw_chip(canvas, space, top + tiles.HEIGHT, index, _chip(ability, ability.cost, None))

    if sub := view.lineup[BENCH]:
        tiles.draw_card(canvas, column(0, foot, tiles.HEIGHT), sub, held == BENCH)
        canvas.text((column(1, 0, 0).x + 2, foot + 40), "Your sub", 28, theme.GOLD, "l")
        for index, ability in enumerate(sub.abilities):
            _draw_chip(canvas, 1, foot + 70, index, _chip(ability, ability.cost, None))
    left = column(2, 0, 0).x + 12
    deck = Box(left, foot, theme.WIDTH - EDGE - left, tiles.HEIGHT)
    canvas.box(deck, theme.PANEL, 18)
    canvas.text((deck.centre[0], foot + 30), "Energy deck", 28, theme.GOLD)
    for index, (suit, count) in enumerate(zip(SUITS, view.deck, strict=True)):
        x = deck.x + (2 * index + 1) * deck.width // 8
        sprite = _energy_card(suit)
        canvas.paste(sprite if count else parts.dimmed(sprite), (x - sprite.width // 2, foot + 60))
        canvas.text((x, foot + 180), str(count), 44, theme.PAPER if count else theme.MUTED)
    return canvas.image


def _battle(view: View, scene: Scene, question: Question | None) -> Image.Image:
    seat, top = view.seat or 0, EDGE + board.STRIP
    rows_end = top + board.field_height(view)
    canvas = Canvas.picture(rows_end + _CHIPS + 6 + board.STRIP + _HAND + EDGE)
    options = question.options if question else ()
    lit = [subject_of(option) for option in options if option.startswith(("at ", "all "))]
    board.draw_strip(canvas, EDGE, view, scene, 1 - seat)
    board.draw_field(canvas, top, view, seat, lit)
    for fighter in view.field.side(seat):
        ready = fighter.ready()
        for index, ability in enumerate(fighter.card.abilities):
            cost = fighter.cost(ability)
            usable = ability in ready and affords(view.hand, cost)
            state = usable if ability.activated or not fighter.abilities else None
            _draw_chip(canvas, fighter.space, rows_end, index, _chip(ability, cost, state))
    board.draw_strip(canvas, rows_end + _CHIPS + 6, view, scene, seat)
    _draw_hand(canvas, rows_end + _CHIPS + 6 + board.STRIP, view)
    return canvas.image


def _draw_hand(canvas: Canvas, top: int, view: View) -> None:
    middle = top + _HAND // 2
    note = board.round_note(view)
    room = (
        INSIDE
        - 84
        - canvas.text((theme.WIDTH - theme.MARGIN, middle), note, 26, theme.MUTED, "r", Face.TEXT)
    )
    if not view.hand:
        canvas.text((theme.MARGIN, middle), "No energy", 30, theme.MUTED, "l")
    if len(view.hand) * 76 <= room + 60:
        for index, suit in enumerate(view.hand):
            canvas.paste(_energy_card(suit), (EDGE + 76 * index, top))
        return
    for index, suit in enumerate(dict.fromkeys(view.hand)):
        canvas.paste(_energy_card(suit), (EDGE + 146 * index, top))
        canvas.text((EDGE + 146 * index + 76, middle), f"×{view.hand.count(suit)}", 34, align="l")


def _draw_chip(canvas: Canvas, space: int, top: int, index: int, chip: Image.Image) -> None:
    canvas.paste(chip, (column(space, 0, 0).x, top + 8 + index * (_CHIP + 6)))


@sprites.kept
def _chip(ability: Ability, cost: Sequence[Suit], usable: bool | None) -> Image.Image:
    """An ability's name and cost: lit if it can be used now, and dim if it can't."""
    canvas, middle = Canvas.sprite(COLUMN, _CHIP), COLUMN // 2
    canvas.box(Box(0, 0, COLUMN, _CHIP), theme.PANEL, 12, theme.MINT if usable else None, 3)
    canvas.text((middle, 16), ability.name, 20, within=COLUMN - 10)
    if cost:
        size = min(26, (COLUMN - 8) // len(cost) - 2)
        symbols.draw_cost(canvas, (middle + 1 - len(cost) * (size + 2) // 2, 42), cost, size)
    else:
        canvas.text((middle, 42), "always", 20, theme.SKY, face=Face.TEXT)
    return parts.dimmed(canvas.image) if usable is False else canvas.image


@sprites.kept
def _energy_card(suit: Suit) -> Image.Image:
    canvas = Canvas.sprite(70, _HAND)
    canvas.box(Box(0, 0, 70, _HAND), theme.PAPER, 12)
    canvas.paste(symbols.suit_mark(suit, 50), (10, (_HAND - 50) // 2))
    return canvas.image
