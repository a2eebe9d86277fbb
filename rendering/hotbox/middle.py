"""The strip between the two rows: the latest dice, or the chances of the next."""

from games.hotbox import odds
from games.hotbox.choices import percent
from games.hotbox.state import LANES, Clash, Outcome, Roll
from games.hotbox.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas, Point
from rendering.hotbox import faces
from rendering.hotbox.rows import lane_box
from rendering.lettering import Face
from rendering.scene import Scene

DICE = 204
CHANCES = 92

_VERDICTS = {
    Outcome.STUNNED: ("Sits out", theme.RAISED),
    Outcome.MISSED: ("Miss", theme.RAISED),
    Outcome.HIT: ("Hit", theme.GREEN),
    Outcome.BLOCKED: ("Blocked", theme.BLUE),
    Outcome.DEFEATED: ("Defeated!", theme.RED),
    Outcome.CAPTURED: ("Captured!", theme.GOLD),
    Outcome.SURVIVED: ("Survived", theme.RAISED),
    Outcome.BACKFIRED: ("Backfired!", theme.ORANGE),
}


def draw_dice(canvas: Canvas, top: int, view: View, scene: Scene) -> None:
    if view.report is None:
        _draw_initiative(canvas, top, view, scene)
        return
    upwards = view.report.seat == view.near
    for lane, clash in enumerate(view.report.clashes):
        box = lane_box(lane, top, DICE)
        if clash is None:
            canvas.text(box.centre, str(lane + 1), 44, theme.RAISED)
            continue
        canvas.box(box, theme.PANEL)
        _draw_clash(canvas, box, clash, upwards)


def draw_chances(canvas: Canvas, top: int, view: View) -> None:
    """Under each lane's number, its chance of a kill or, once the dice are done, of a block."""
    row, foe = view.row, view.foe
    for lane in LANES:
        box = lane_box(lane, top, CHANCES)
        x, chance, word = box.centre[0], None, ""
        if row.cards[lane] and not view.attacking:
            chance, word = odds.block_chance(lane, row, foe), "block"
        elif row.cards[lane] and foe.cards[lane]:
            chance = odds.kill_chance(lane, row, foe)
            word = "capture" if odds.would_capture(lane, row, foe) else "kill"
        if chance is None:
            canvas.text(box.centre, str(lane + 1), 44, theme.RAISED)
            continue
        canvas.box(box, theme.PANEL, 16, theme.GOLD if word == "capture" else None, 3)
        good, poor = (0.25, 0.15) if view.attacking else (0.6, 0.4)
        ink = theme.MINT if chance >= good else theme.CORAL if chance < poor else theme.PAPER
        canvas.text((x, top + 30), percent(chance), 44, ink)
        canvas.disc((box.x + 24, top + 69), 32, theme.RAISED)
        canvas.text((box.x + 24, top + 69), str(lane + 1), 24)
        canvas.text((x + 17, top + 69), word, 23, theme.MUTED, face=Face.TEXT)


def _draw_clash(canvas: Canvas, box: Box, clash: Clash, upwards: bool) -> None:
    """The attack, the defence and what came of them, reading towards the card that was at risk."""
    upwards ^= clash.defending == clash.attacker
    attack, defence, verdict = (126, 48, 24) if upwards else (0, 78, 180)
    if clash.attack:
        _draw_roll(canvas, (box.x, box.y + attack), clash.attacker.art, clash.attack)
    else:
        x, y = box.centre[0], box.y + attack
        parts.portrait(canvas, (x, y + 27), faces.art_of(clash.attacker.art), 42)
        note = "stunned" if clash.outcome is Outcome.STUNNED else "hotbox"
        canvas.text((x, y + 63), note, 24, theme.CORAL, face=Face.TEXT)
    if clash.defence:
        _draw_roll(canvas, (box.x, box.y + defence), clash.defending.art, clash.defence)
    text, fill = _VERDICTS[clash.outcome]
    label = Box.around((box.centre[0], box.y + verdict), box.width - 10, 38)
    canvas.box(label, fill, 12)
    canvas.text(label.centre, text, 27, theme.ink_on(fill))


def _draw_roll(canvas: Canvas, corner: Point, art: str, roll: Roll) -> None:
    """Who rolled, the dice, and why they did or didn't succeed."""
    left, top = corner
    parts.portrait(canvas, (left + 26, top + 27), faces.art_of(art), 42)
    fill = theme.GOLD if roll.snake_eyes else theme.RED if roll.hotbox else theme.PAPER
    for x, pips in ((72, roll.first), (117, roll.second)):
        parts.die(canvas, (left + x, top + 27), pips, 42, fill)
    ink = theme.MINT if roll.succeeds else theme.CORAL
    below = (left + faces.WIDTH // 2, top + 63)
    canvas.text(below, _why(roll), 24, ink, face=Face.TEXT, within=136)


def _why(roll: Roll) -> str:
    if roll.snake_eyes or roll.hotbox:
        return "snake eyes" if roll.snake_eyes else "hotbox"
    if roll.total <= roll.score:
        return f"{roll.total} ≤ {roll.score}"
    return "double" if roll.double else f"{roll.total} > {roll.score}"


def _draw_initiative(canvas: Canvas, top: int, view: View, scene: Scene) -> None:
    box = Box(theme.MARGIN, top, theme.WIDTH - 2 * theme.MARGIN, DICE)
    canvas.box(box, theme.PANEL)
    best = max(map(sum, view.initiative))
    for seat, y in ((1 - view.near, top + 56), (view.near, top + 148)):
        dice = view.initiative[seat]
        won = sum(dice) == best
        parts.portrait(canvas, (box.x + 56, y), scene.players[seat].avatar, 68)
        for x, pips in zip((box.x + 144, box.x + 220), dice, strict=True):
            parts.die(canvas, (x, y), pips, 68, theme.GOLD if won else theme.PAPER)
        text = "wins the initiative" if won else "places first"
        canvas.text((box.x + 284, y), text, 44, theme.GOLD if won else theme.MUTED, "l")
