"""Drawing and encoding every game's pictures, against only saving them as default PNGs."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from statistics import fmean, median
from time import process_time

from PIL.Image import Image

from games.catalog import all_games
from games.engine import AnyGame, Dice, Occasion, Options
from games.engine.levels import agent_for
from games.engine.playout import play_out
from games.soloverse import GAME as SOLOVERSE
from games.soloverse.cards import CARDS, in_order
from rendering.canvas import encode
from rendering.catalog import renderer_for
from rendering.scene import AVATARS, Player, Scene

_WARM_UP_GAMES = 10
_DECISIONS_APART = 3
_MOST_POSITIONS = 40


@dataclass(frozen=True)
class Timing:
    ours: float
    encoding: float
    baseline: float
    size: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="timed, after 10 that fill the caches")
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()

    timings: defaultdict[str, list[Timing]] = defaultdict(list)
    for game in all_games().values():
        presets = list(game.presets)
        for preset, end in dict.fromkeys([(presets[0], 0), (presets[-1], -1)]):
            options = game.preset(preset)
            seats = game.rules.seats(options)[end]
            for number in range(_WARM_UP_GAMES + given.games):
                for kind, draw in _pictures(game, options, seats, given.seed + number):
                    if number < _WARM_UP_GAMES:
                        draw()
                    else:
                        timings[f"{game.name} {preset}, {seats}p, {kind}"].append(_time(draw))

    for cards in (1, 60):
        hands = [_time(_hand(cards, given.seed + n)) for n in range(2 * _MOST_POSITIONS)]
        timings[f"soloverse, a hand of {cards}"] = hands[_MOST_POSITIONS:]

    def speed_up(name: str) -> float:
        return sum(t.baseline for t in timings[name]) / sum(t.ours for t in timings[name])

    print(f"{'Worst first':<44} mean ms  worst  encoding  PNG ms  faster    KB")
    for name in sorted(timings, key=speed_up):
        ours = [t.ours * 1000 for t in timings[name]]
        encoding = fmean(t.encoding * 1000 for t in timings[name])
        baseline = fmean(t.baseline * 1000 for t in timings[name])
        size = median(t.size for t in timings[name]) / 1000
        print(
            f"{name:<44}{fmean(ours):8.1f}{max(ours):7.1f}{encoding:10.1f}"
            f"{baseline:8.1f}{speed_up(name):7.1f}×{size:6.0f}"
        )


def _pictures(
    game: AnyGame, options: Options, seats: int, seed: int
) -> Iterator[tuple[str, Callable[[], Image]]]:
    """A board and a panel at each of a new game's positions, with names that are new too."""
    renderer, dice = renderer_for(game), Dice(seed)
    match, agents = (
        game.start(options, Occasion(seats), dice.split()),
        [agent_for(game, "easy")] * seats,
    )
    scene = Scene(tuple(Player(f"Player {seed}{seat}", AVATARS[seat]) for seat in range(seats)))
    for _ in range(_MOST_POSITIONS):
        if match.result:
            return
        question = match.questions[0]
        yield "board", partial(renderer.board, match.view(None), scene)
        yield "panel", partial(renderer.panel, match.view(question.seat), scene, question)
        play_out(match, agents, dice, _DECISIONS_APART)


def _hand(size: int, seed: int) -> Callable[[], Image]:
    """Play seldom comes to the smallest and largest hands, so they are dealt."""
    match = SOLOVERSE.start(SOLOVERSE.options, Occasion(2), Dice(seed))
    cards = [name for name in match.state.deck if not CARDS[name].trap][:size]
    view = replace(match.view(0), hand=in_order(cards))
    scene = Scene((Player("Ann", AVATARS[0]), Player("Bob", AVATARS[1])))
    return partial(renderer_for(SOLOVERSE).panel, view, scene, None)


def _time(draw: Callable[[], Image]) -> Timing:
    started = process_time()
    picture = draw()
    drawn = process_time()
    size = len(encode(picture))
    encoded = process_time()
    picture.save(BytesIO(), "PNG")
    return Timing(encoded - started, encoded - drawn, process_time() - encoded, size)


if __name__ == "__main__":
    main()
