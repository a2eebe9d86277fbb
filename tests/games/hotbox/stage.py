"""Sets up a position with loaded dice, and plays it in the players' words."""

from games.engine import Dice, Match, named
from games.hotbox import GAME, moves
from games.hotbox.cards import Character, Colour, Special, Verb
from games.hotbox.state import EMPTY, Row, State
from games.hotbox.state import Stage as RoundStage

LOW, HIGH, SNAKE_EYES, HOTBOX = (1, 2), (5, 6), (1, 1), (6, 6)
KILL, BLOCK, MISS = [LOW, HIGH], [LOW, LOW], [HIGH]
PARTNERS = {"Cat": "Fish", "Fish": "Cat"}


class LoadedDice(Dice):
    """Throws what it is given, and then 11s, which miss."""

    def __init__(self, throws):
        super().__init__(1)
        self.pips = [pips for throw in throws for pips in throw]

    def roll(self, sides=6):
        self.pips = self.pips or list(HIGH)
        return self.pips.pop(0)


def card(text):
    """ "Ox" has scores of 7, and "Ox 9/4" has those."""
    name, _, scores = text.partition(" ")
    attack, defence = map(int, (scores or "7/7").split("/"))
    return Character(name, "🐂", Colour.RED, attack, defence, PARTNERS.get(name, ""), "🐟")


def special(text):
    """Named for its verb: "stun", "bomb 3"."""
    verb, _, amount = text.partition(" ")
    return Special(verb, "⭐", Verb(verb), int(amount or 0))


def field(mine, theirs, dice=(), hand=(), their_hand=(), specials=(), pile=(), discards=(), at=2):
    """Seat 0 is to attack. Rows are listed from lane 1, and `pile` from the top."""
    rows = [
        (*(text and card(text) for text in row), *EMPTY)[: len(EMPTY)] for row in (mine, theirs)
    ]
    teams = [
        tuple(sorted([*filter(None, row), *map(card, held)]))
        for row, held in zip(rows, (hand, their_hand), strict=True)
    ]
    state = State(
        dice=LoadedDice(dice),
        teams=teams,
        rows=[Row(row) for row in rows],
        specials=[tuple(map(special, specials)), ()],
        pile=tuple(map(special, reversed(pile))),
        discards=tuple(map(card, discards)),
        initiative=(HIGH, LOW),
        round=at,
        stage=RoundStage.ATTACK,
    )
    return Stage(Match(GAME.rules, state))


class Stage:
    def __init__(self, match):
        self.match, self.state = match, match.state

    @property
    def question(self):
        (question,) = self.match.questions
        return question

    @property
    def view(self):
        return self.match.view(self.question.seat)

    @property
    def waiting(self):
        return self.question.seat, self.question.kind

    @property
    def places(self):
        return self.match.result and self.match.result.places

    @property
    def outcomes(self):
        return [clash.outcome for clash in self.state.report.clashes if clash]

    @property
    def discards(self):
        return [card.name for card in self.state.discards]

    def press(self, *answers):
        for answer in answers:
            self.match.answer(self.question, (answer,))

    def roll(self, rounds=1):
        self.press(*[moves.ROLL] * rounds)

    def put(self, name, lane):
        self.press(moves.put(name, lane - 1))

    def use(self, name, *target):
        self.press(moves.use(name), *target)

    def lanes(self, seat, seen_by=None):
        """The names in a row, as far as its last card."""
        names = [card and card.name for card in self.match.view(seen_by).rows[seat].cards]
        while names and names[-1] is None:
            names.pop()
        return names

    def hand(self, seat):
        return [card.name for card in self.state.hand(seat)]

    def choice(self, option):
        return GAME.wording.choice(self.view, self.question, option)

    def said(self, seat=None):
        events = [event for event in self.match.take_events() if event.only_for == seat]
        return [named(GAME.wording.event(event), ["Ann", "Bob"]) for event in events]
