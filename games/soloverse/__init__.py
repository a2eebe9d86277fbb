"""Soloverse: Crazy 8's, a shedding game for 2 to 10."""

from games.engine import Foresight, Game
from games.soloverse import computer
from games.soloverse.options import PRESETS
from games.soloverse.rules import SoloverseRules
from games.soloverse.wording import SoloverseWording

GAME = Game(
    name="soloverse",
    title="Soloverse",
    emoji="🌌",
    blurb=(
        "Match the top card by colour or symbol, and be first to empty your hand.\n"
        "Chaos cards stack draws, stun, steal turns and bounce back."
    ),
    credit="Soloverse: Crazy 8's is another person's design; its rulebook doesn't give their name.",
    rules=SoloverseRules(),
    wording=SoloverseWording(),
    options=PRESETS["core"].options,
    presets=PRESETS,
    easy=computer.easy,
    normal=computer.normal,
    foresight=Foresight(turns=4, playouts=800),
)
