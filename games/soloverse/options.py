"""What the lobby can set."""

from games.engine import Options, Preset


class SoloverseOptions(Options):
    pass


PRESETS = {"core": Preset("The Core Game: six colours and 57 Chaos cards", SoloverseOptions())}
