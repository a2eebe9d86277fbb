"""Plays Soloverse with random mixes of packs, and checks that nothing breaks and all is used.

python -m benchmarks.soak_soloverse [--games 20000] [--seed 0]
"""

import argparse
import sys
import time
from collections import Counter
from dataclasses import dataclass, field

from games.engine import Dice, Event, Occasion, Refused, Timing
from games.engine.levels import agent_for
from games.engine.playout import Agent, next_move
from games.soloverse import GAME
from games.soloverse.boxes import POWERS
from games.soloverse.cards import CARDS
from games.soloverse.colours import COLOURS
from games.soloverse.options import SoloverseOptions
from games.soloverse.packs import PACKS, crisis
from games.soloverse.script import PHRASES, PROMPTS

MOST_DECISIONS = 50_000
COUNT_EVERY = 50
AGENTS: tuple[Agent, ...] = (
    agent_for(GAME, "random"),
    agent_for(GAME, "easy"),
    agent_for(GAME, "normal"),
    lambda match, question, dice: question.options[: question.least],
)

# Events that mean that the card which they name has done its job.
_FIRINGS = {
    "trap", "reflected", "shielded", "spoilt", "field", "recycled", "swapped hands", "credit",
    "swapped stones", "stacked as", "unified", "cured", "negated", "guarded", "teleported",
    "duplicated", "illuminated", "unrestricted", "repeated",
}  # fmt: skip


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    cards: Counter[str] = field(default_factory=Counter)
    """How often each card took effect."""
    others: Counter[str] = field(default_factory=Counter)
    """The same for each power, kind of ask and kind of event."""

    def note(self, event: Event) -> None:
        self.others[f"event {event.kind}"] += 1
        if event.kind in _FIRINGS:
            self.cards[event.facts["card"]] += 1
        elif event.kind == "played":
            play = event.facts["play"]
            # A counter played on its holder's own turn has only picked the colour.
            self.cards[play.card] += not play.plain and CARDS[play.card].family != "Counter"

    def idle_cards(self) -> list[str]:
        return [name for name in CARDS if not self.cards[name]]

    def idle_others(self) -> list[str]:
        kinds = {"power": list(POWERS), "ask": list(PROMPTS), "event": list(PHRASES)}
        wanted = (f"{kind} {name}" for kind, names in kinds.items() for name in names)
        return [name for name in wanted if not self.others[name]]


def random_options(dice: Dice) -> SoloverseOptions:
    if dice.chance(15):
        return GAME.preset("everything")
    share = dice.pick((20, 50, 80))
    return SoloverseOptions.model_validate(
        {
            "packs": [name for name in PACKS if dice.chance(share)],
            "colours": dice.shuffled(COLOURS)[: dice.roll(len(COLOURS))],
            "crisis_rule": dice.pick(list(crisis.CHOICES)),
            "call_traps": [name for name in GAME.options.call_traps if dice.chance(80)],
            "unique_effects": dice.chance(50),
        }
    )


def play(seed: int, tally: Tally) -> None:
    """Play one game, raising if it jams or loses a card."""
    dice = Dice(seed)
    while True:
        occasion = Occasion(1 + dice.roll(9), live=dice.chance(75), rematches=dice.below(2))
        try:
            match = GAME.start(random_options(dice), occasion, dice.split())
            break
        except Refused:
            continue
    agents = [dice.pick(AGENTS) for _ in range(occasion.seats)]
    pieces = GAME.rules.pieces(match.state)
    for step in range(MOST_DECISIONS):
        if (match.result or step % COUNT_EVERY == 0) and GAME.rules.pieces(match.state) != pieces:
            raise RuntimeError("a card was lost or made")
        for event in match.take_events():
            tally.note(event)
        if match.result:
            tally.games += 1
            tally.decisions += step
            return
        if not occasion.live and any(
            q.timing in (Timing.RACE, Timing.CALL) for q in match.questions
        ):
            raise RuntimeError("a slow table was asked to be quick")
        question, picks = next_move(match, agents, dice)
        tally.others[f"ask {question.kind}"] += 1
        if picks[0] in POWERS:
            tally.others[f"power {picks[0]}"] += 1
        match.answer(question, picks, at=step)
    raise RuntimeError("the game doesn't end")


def soak(games: int, seed: int) -> Tally:
    tally = Tally()
    for number in range(seed, seed + games):
        try:
            play(number, tally)
        except Exception as error:
            error.add_note(f"Reproduce it with --games 1 --seed {number}")
            raise
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    tally = soak(arguments.games, arguments.seed)
    print(
        f"{tally.games:,} games, {tally.decisions:,} decisions, {time.process_time():.0f} s of CPU"
    )
    rarest = min(CARDS, key=tally.cards.__getitem__)
    print(f"{len(CARDS)} cards; the rarest, {rarest}, took effect {tally.cards[rarest]:,} times")
    print(f"Cards that never took effect: {tally.idle_cards() or 'none'}")
    print(f"Powers, asks and events that never came up: {tally.idle_others() or 'none'}")
    sys.exit(bool(tally.idle_cards()))


if __name__ == "__main__":
    main()
