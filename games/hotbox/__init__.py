"""Hotbox: a dice duel over five lanes."""

from games.engine import Foresight, Game, Options, Preset
from games.hotbox import computer
from games.hotbox.pack import BUILT_IN
from games.hotbox.rules import HotboxRules
from games.hotbox.wording import HotboxWording

GAME = Game(
    name="hotbox",
    title="Hotbox",
    emoji="🎲",
    blurb=(
        "Line up five creatures, and roll low to knock out the ones opposite.\n"
        "Snake eyes wins a special; double six backfires. The last team standing wins."
    ),
    credit="Hotbox is another person's design; its rulebook gives no name. The scores are ours.",
    rules=HotboxRules(),
    wording=HotboxWording(),
    options=Options(),
    presets={"standard": Preset("Fifteen characters each, over five lanes", Options())},
    easy=computer.easy,
    normal=computer.normal,
    pack=BUILT_IN,
    foresight=Foresight(turns=2, playouts=200, proof=1.2, instinct=computer.careful),
)
