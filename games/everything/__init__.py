"""Everything vs. Everything: two rows of characters, alone against the Director or in a duel."""

from games.engine import Foresight, Game
from games.everything import computer
from games.everything.cards import BUILT_IN
from games.everything.options import PRESETS, EverythingOptions
from games.everything.rules import EverythingRules
from games.everything.wording import EverythingWording

GAME = Game(
    name="everything",
    title="Everything vs. Everything",
    emoji="🎬",
    blurb=(
        "Draft six legends, from Holmes to Baba Yaga, and have the most HP after ten rounds.\n"
        "Play alone against the Director, or duel a friend."
    ),
    credit="Everything vs. Everything is by Chad Mestdagh. These cards are Game Night's own.",
    rules=EverythingRules(),
    wording=EverythingWording(),
    options=EverythingOptions(),
    presets=PRESETS,
    easy=computer.easy,
    normal=computer.normal,
    pack=BUILT_IN,
    foresight=Foresight(turns=2, playouts=150),
)
