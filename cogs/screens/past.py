"""Finished games: their list, one's result, its move log and its replay."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from discord import ButtonStyle
from PIL.Image import Image

from bot.sessions.snapshot import Snapshot
from cogs.screens.layout import Button, Picture, Screen, control
from cogs.screens.table import outcome, place_lines
from cogs.screens.text import latest, plain
from games.engine import clipped, named
from rendering import parts, theme
from rendering.catalog import renderer_for
from rendering.replay import Still, draw_missing_board
from storage.history import PastGame
from storage.replays import Replay

log = logging.getLogger(__name__)

_LEAP = 10


@dataclass(frozen=True)
class Recording:
    """A finished game with its replay. Nothing here runs the rules, which may have changed."""

    past: PastGame
    replay: Replay

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.replay.game, self.past.record, {}, (), self.past.score)

    @property
    def steps(self) -> int:
        return len(self.replay.frames)

    @property
    def title(self) -> str:
        return f"{self.replay.game.title}, game {self.past.id}"

    def lines(self, step: int) -> list[str]:
        return [self.snapshot.named(line) for line in self.replay.lines(step)]

    def picture(self, step: int) -> Picture:
        try:
            alt = self.snapshot.named(self.replay.game.wording.describe(self.replay.view(step)))
        except Exception:
            alt = "The board can't be shown, because the game has changed since."
        return Picture(alt, self.board, (step,))

    def board(self, step: int) -> Image:
        game, scene = self.replay.game, self.snapshot.scene
        try:
            scene = scene if step == self.steps - 1 else replace(scene, result=None)
            return renderer_for(game).board(self.replay.view(step), scene)
        except Exception as error:
            # A changed game can fail on an old view in any way: a field or a card may have gone.
            log.debug("game %d can't be drawn at step %d: %r", self.past.id, step, error)
            return draw_missing_board(game.title)

    def still(self, step: int) -> Still:
        names = [player.name for player in self.snapshot.scene.players]
        lines = [named(line, names) for line in self.replay.lines(step)]
        return self.board(step), " ".join(latest(lines, 3, room=150))

    def move_log(self) -> bytes:
        snapshot, ended = self.snapshot, datetime.fromtimestamp(self.past.ended_at, UTC)
        places = sorted(zip(snapshot.record.places, snapshot.names, strict=True))
        lines = [
            self.title,
            f"Ended {ended:%Y-%m-%d %H:%M} UTC. {verdict(snapshot)}",
            *(f"Place {place}: {name}" for place, name in places if len(places) > 1),
            snapshot.named(snapshot.record.notice),
            *(f"{n + 1:>4}  {line}" for n in range(self.steps) for line in self.lines(n)),
        ]
        # The mark tells a phone's viewer that this is UTF-8.
        return "".join(f"{line}\n" for line in lines).encode("utf-8-sig")


def verdict(snapshot: Snapshot) -> str:
    """How it came out, with names as they are typed rather than as they can be drawn."""
    scene = snapshot.scene
    players = (replace(p, name=n) for p, n in zip(scene.players, snapshot.names, strict=True))
    return parts.verdict(replace(scene, players=tuple(players)))


def result_screen(recording: Recording, back: Button) -> Screen:
    past, snapshot, steps = recording.past, recording.snapshot, recording.steps
    about = f"-# {recording.title} · season {past.season} · <t:{round(past.ended_at)}:f>"
    text = "\n".join([about, outcome(snapshot), *place_lines(snapshot)])
    replay = control("replay", "", past.id, 0)
    buttons = (Button("Replay", replay, ButtonStyle.primary), *_downloads(recording), back)
    board: Sequence[Picture] = [recording.picture(steps - 1)] if steps else []
    return Screen([*board, text, buttons], theme.GOLD)


def step_screen(recording: Recording, step: int) -> Screen:
    last = recording.steps - 1
    step = max(0, min(step, last))

    def go(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        # The label keeps apart two buttons that lead to the same step.
        press = control("replay", label, recording.past.id, to)
        return Button(label, press, style, enabled=max(0, min(to, last)) != step)

    lines = [f"-# {recording.title} · step {step + 1} of {last + 1}"]
    lines.append(clipped("\n".join(map(plain, recording.lines(step))), 3000))
    if step == last:
        lines.append(outcome(recording.snapshot))
    near = (
        go(f"−{_LEAP}", step - _LEAP),
        go("Back", step - 1),
        go("Next", step + 1, ButtonStyle.primary),
        go(f"+{_LEAP}", step + _LEAP),
    )
    far = (go("First", 0), go("Last", last), *_downloads(recording))
    # The buttons come before the words, whose length varies, so that Next stays under the thumb.
    return Screen([recording.picture(step), near, far, "\n".join(lines)])


def _downloads(recording: Recording) -> tuple[Button, Button]:
    number = recording.past.id
    return Button("Animate", control("animate", number)), Button("Move log", control("log", number))
