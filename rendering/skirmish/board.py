"""The public picture: the players' sheets, the field, and the latest attack."""

from PIL import Image

from games.skirmish.state import View
from rendering import parts, theme
from rendering.canvas import Canvas
from rendering.scene import Scene
from rendering.skirmish import blow, figures, ground, seats
from rendering.skirmish.faces import SEAT_COLOURS

_GAP = 10


def draw_board(view: View, scene: Scene) -> Image.Image:
    board = view.board
    grid = ground.Grid(parts.HEADER + seats.height_for(board.field.seats))
    canvas = Canvas.picture(grid.box.bottom + _GAP + blow.HEIGHT + theme.MARGIN)
    if scene.result:
        parts.header(canvas, "Skirmish", parts.verdict(scene), theme.GOLD)
    else:
        parts.header(canvas, "Skirmish", f"Round {board.round}" if board.round else "Setting up")
    seats.draw_seats(canvas, parts.HEADER, view, scene)
    ground.draw_ground(canvas, grid, board.field)
    if not board.round:
        for seat in range(board.field.seats):
            for spot in board.field.home(seat):
                ground.lay_tile(canvas, grid, spot, theme.mix(SEAT_COLOURS[seat], theme.PAPER, 0.4))
    figures.draw_traces(canvas, grid, board)
    figures.draw_figures(canvas, grid, board)
    blow.draw_blow(canvas, grid.box.bottom + _GAP, board)
    return canvas.image
