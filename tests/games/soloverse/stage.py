"""Sets up a position, and plays it in the players' words."""

from games.engine import Dice, Match, Timing
from games.soloverse import GAME
from games.soloverse.cards import CARDS
from games.soloverse.colours import COLOURS
from games.soloverse.state import Solo, State, Top

FILLER = ["Carbon 9"] * 40


def deal(hands, deck=(), top="Venom 3", discards=(), filler=FILLER, live=True, turn=1):
    """Seat 0 is to play. `deck` is listed from the top, and has `filler` under it."""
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
        turn=turn,
    )
    return Stage(Match(GAME.rules, state))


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
        self.match.answer(self.question(seat, call=True), ("solo",))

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
    def counts(self):
        return [len(hand) for hand in self.state.hands]

    @property
    def places(self):
        return self.match.result and self.match.result.places
