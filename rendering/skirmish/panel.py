"""A player's private picture: the field with the hexes in reach numbered, and then the hand."""

from collections import Counter
from math import ceil

from PIL import Image

from games.engine import Question
from games.skirmish import actions, choices
from games.skirmish.pack import Card, Hero
from games.skirmish.state import View
from games.skirmish.verbs import Kind
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.skirmish import blow, faces, figures, ground

_TOP = 16
_GAP = 10
_INNER = theme.WIDTH - 2 * theme.MARGIN
_MOST_FULL_TILES = 8
_IN_REACH = (214, 232, 206)


def draw_panel(view: View, question: Question | None) -> Image.Image:
    board = view.board
    if view.seat not in board.heroes and view.roster:
        return _draw_roster(view.roster)
    cards = board.heroes[view.seat].card if view.seat in board.heroes else {}
    kinds = list(Kind)
    held = Counter(sorted(view.hand, key=lambda name: (kinds.index(cards[name].kind), name)))
    grid = ground.Grid(_TOP)
    top = grid.box.bottom + _GAP
    boxes = _tiles(top + (blow.HEIGHT + _GAP) * bool(board.blow), len(held))
    canvas = Canvas.picture(boxes[-1].bottom + 18)

    ground.draw_ground(canvas, grid, board.field)
    figures.draw_traces(canvas, grid, board)
    if question:
        _number_hexes(canvas, grid, view, question)
    figures.draw_figures(canvas, grid, board)
    _draw_corners(canvas, grid.box.inset(18), view)
    if board.blow:
        blow.draw_blow(canvas, top, board)
    for box, (name, copies) in zip(boxes, held.items(), strict=False):
        _draw_card(canvas, box, cards[name], copies, question)
    if not held:
        middle = (theme.WIDTH // 2, boxes[0].centre[1])
        canvas.text(middle, "No cards in hand", 30, theme.MUTED, face=Face.TEXT)
    return canvas.image


def _tiles(top: int, count: int) -> list[Box]:
    """Where each of `count` cards goes, or one would."""
    across, height = (2, 100) if count <= _MOST_FULL_TILES else (3, 56)
    width = (_INNER - (across - 1) * _GAP) // across
    cells = (divmod(index, across) for index in range(max(1, count)))
    return [
        Box(theme.MARGIN + column * (width + _GAP), top + row * (height + _GAP), width, height)
        for row, column in cells
    ]


def _number_hexes(canvas: Canvas, grid: ground.Grid, view: View, question: Question) -> None:
    armed, any_gold = choices.attack_follows(view.board, question), False
    for spot, number in actions.numbered(question).items():
        gold = armed and bool(choices.strikes_from(view, question.seat, spot))
        any_gold |= gold
        ground.lay_tile(canvas, grid, spot, theme.GOLD if gold else _IN_REACH)
        canvas.text(grid.centre(spot), str(number), 38, theme.INK)
    if any_gold:
        x, y = grid.box.x + 18, grid.box.bottom - 62
        canvas.text((x, y), "Gold hex:", 24, theme.GOLD, "l")
        canvas.text((x, y + 30), "can attack", 22, theme.MUTED, "l", Face.TEXT)


def _draw_corners(canvas: Canvas, box: Box, view: View) -> None:
    """Which figure is the player's own, and how long their deck will last."""
    if view.seat not in view.board.heroes:
        return
    hero, deck = view.board.heroes[view.seat], view.decks[view.seat]
    canvas.disc((box.x + 28, box.y + 28), 56, faces.SEAT_COLOURS[view.seat])
    parts.portrait(canvas, (box.x + 28, box.y + 28), faces.art_of(hero), 46)
    canvas.text((box.x + 64, box.y + 28), "You", 28, align="l")
    ink = theme.MUTED if deck else theme.CORAL
    canvas.text((box.right, box.y + 28), f"Deck {deck}", 28, ink, "r")


def _draw_card(
    canvas: Canvas, box: Box, card: Card, copies: int, question: Question | None
) -> None:
    asked = question is not None and question.kind in ("turn", "counter")
    options = question.options if question and asked else ()
    lit = any(actions.parse(option).card == card.name for option in options)
    if lit:
        canvas.box(box.inset(-3), theme.GOLD, 19)
    canvas.paste(faces.card_tile(card, box.width, box.height, asked and not lit), box[:2])
    if copies > 1:
        parts.pill(canvas, (box.right - 20, box.y + 14), f"×{copies}", theme.PAPER, 22)


def _draw_roster(roster: tuple[Hero, ...]) -> Image.Image:
    """A row with a story for each of a few heroes, or a tile for each of many."""
    across, height = (1, 170) if len(roster) <= 5 else (2, 84)
    width = (_INNER - (across - 1) * _GAP) // across
    canvas = Canvas.picture(parts.HEADER + ceil(len(roster) / across) * (height + _GAP) + 14)
    parts.header(canvas, "Heroes", "Each has a deck of their own")
    for index, hero in enumerate(roster):
        row, column = divmod(index, across)
        left, top = theme.MARGIN + column * (width + _GAP), parts.HEADER + row * (height + _GAP)
        canvas.box(Box(left, top, width, height), theme.PANEL, 18)
        middle = (left + height // 2, top + height // 2)
        parts.portrait(canvas, middle, faces.art_of(hero), height * 4 // 5)
        name, style, story = hero.name, hero.style, hero.story
        left, room = left + height, width - height - 14
        if across == 1:
            canvas.text((left, top + 32), name, 38, theme.GOLD, "l", within=room)
            canvas.text((left, top + 72), style, 27, align="l", face=Face.TEXT, within=room)
            canvas.paragraph(Box(left, top + 94, room, 66), story, 22, theme.MUTED, "l")
        else:
            canvas.text((left, top + 20), name, 26, theme.GOLD, "l", within=room)
            canvas.paragraph(Box(left, top + 36, room, 44), style, 20, align="l")
    return canvas.image
