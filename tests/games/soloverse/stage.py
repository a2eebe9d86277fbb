"""Sets up a position, and plays it in the players' words."""

from games.engine import Dice, Match, Occasion, Timing
from games.soloverse import GAME
from games.soloverse.cards import CARDS
from games.soloverse.colours import COLOURS
from games.soloverse.options import SoloverseOptions
from games.soloverse.state import Solo, State, Top

FILLER = ["Carbon 9"] * 40
SPARE = ["Steel 1", "Steel 2", "Steel 4"]


def holding(*cards):
    return [*cards, *SPARE]


def deal(
    hands, deck=(), top="Venom 3", discards=(), filler=FILLER, live=True, turn=1, packs=(), **more
):
    """Seat 0 is to play. `deck` is listed from the top, and has `filler` under it.

    `packs` are those whose rules are in force, and `more` sets any other field of the state.
    """
    card = CARDS[top]
    state = State(
        dice=Dice(1),
        colours=tuple(COLOURS)[:6],
        live=live,
        hands=[list(hand) for hand in hands],
        deck=[*filler, *reversed(deck)],
        discards=[*discards, top],
        top=Top(top, card.colour or "Venom", card.symbol, None),
        current=0,
        stuns=[()] * len(hands),
        solo=[Solo.UNNOTICED if len(hand) == 1 else Solo.NOT_DUE for hand in hands],
        shown=[()] * len(hands),
        order=tuple(range(len(hands))),
        packs=("core", *packs),
        turn=turn,
        **more,
    )
    return Stage(Match(GAME.rules, state))


def start(seats, seed=1, live=True, rematches=0, **options):
    """A game from its real set-up."""
    occasion = Occasion(seats, live=live, rematches=rematches)
    return Stage(GAME.start(SoloverseOptions(**options), occasion, Dice(seed)))


def uncover(trap, hands, then=(), **more):
    """Seat 0 has just drawn a Carbon 8, which lay on `trap`."""
    game = deal(hands, deck=["Carbon 8", trap, *then], **more)
    game.answer(0, "draw")
    return game


class Stage:
    def __init__(self, match):
        self.match, self.state = match, match.state

    def question(self, seat, call=False):
        (found,) = (
            q for q in self.match.questions if q.seat == seat and (q.timing is Timing.CALL) == call
        )
        return found

    def options(self, seat):
        return list(self.question(seat).options)

    def answer(self, seat, *picks, at=0):
        self.match.answer(self.question(seat), picks, at)

    def play(self, seat, card, *, target=None, passing=(), colour=None):
        self.answer(seat, card)
        if target is not None:
            self.answer(seat, f"seat {target}")
        self.pass_(*passing)
        if colour:
            self.answer(seat, colour)

    def pass_(self, *seats):
        for seat in seats:
            self.answer(seat, "pass")

    def accept(self, seat):
        self.answer(seat, "accept")

    def draw_and_keep(self, seat):
        self.answer(seat, "draw")
        self.answer(seat, "keep")

    def call_solo(self, seat):
        self.call(seat, "solo")

    def call(self, seat, option):
        (found,) = (q for q in self.match.questions if (q.seat, q.options) == (seat, (option,)))
        self.match.answer(found, (option,))

    def hand(self, seat):
        return self.state.hands[seat]

    def said(self, seat=None):
        """What has been announced since this was last called, or else whispered to `seat`."""
        events = self.match.take_events()
        return [GAME.wording.event(event) for event in events if event.only_for == seat]

    @property
    def waiting(self):
        return [(q.seat, q.kind) for q in self.match.questions if q.timing is not Timing.CALL]

    @property
    def pieces(self):
        return GAME.rules.pieces(self.state)

    @property
    def counts(self):
        return [len(hand) for hand in self.state.hands]

    @property
    def places(self):
        return self.match.result and self.match.result.places
