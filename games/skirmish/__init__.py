"""Skirmish: 2 to 4 heroes, each with a deck, fight on a field of hexes."""

from games.engine import Foresight, Game
from games.skirmish import computer
from games.skirmish.options import PRESETS
from games.skirmish.pack import BUILT_IN
from games.skirmish.rules import SkirmishRules
from games.skirmish.wording import SkirmishWording

GAME = Game(
    name="skirmish",
    title="Skirmish",
    emoji="⚔️",
    blurb=(
        "Knight, Mage, Rogue or Necromancer: move, attack, and be the last one standing.\n"
        "Take cover, keep a counter in hand, and mind your back."
    ),
    credit=(
        "The rules are another person's design; their rulebook gives no name or title."
        " The hex field and the cards are Game Night's."
    ),
    rules=SkirmishRules(),
    wording=SkirmishWording(),
    options=PRESETS["standard"].options,
    presets=PRESETS,
    easy=computer.easy,
    normal=computer.normal,
    pack=BUILT_IN,
    foresight=Foresight(turns=2, playouts=450),
)
