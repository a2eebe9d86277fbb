"""Sets up a position, and plays it by the labels on the buttons."""

from games.engine import Dice, Match, named
from games.skirmish import GAME, actions
from games.skirmish.board import Board, Figure
from games.skirmish.field import Field
from games.skirmish.hexes import COMPASS, axial, hex_at
from games.skirmish.pack import BUILT_IN
from games.skirmish.state import Cards, State

HEROES = {hero.name: hero for hero in BUILT_IN.heroes}
NAMES = ["Ann", "Bob", "Cy", "Di"]


def hero(name, at, *hand, facing="east", life=20, deck=15):
    """`at` is (column, row). Each card of the deck is one that is in nobody's way: a counter."""
    sheet = HEROES[name] if isinstance(name, str) else name
    filler = next(card.name for card in reversed(sheet.cards) if card.kind == "counter")
    figure = Figure(0, hex_at(*at), life, COMPASS.index(facing))
    return sheet, figure, Cards([filler] * deck, list(hand), [])


def stage(*heroes, x=(), obstacles=()):
    """Seat 0 is to play. `x` is the X deck from the top, and has 2s under it."""
    sheets, figures, cards = zip(*heroes, strict=True)
    for seat, figure in enumerate(figures):
        figure.seat = seat
    field = Field(len(heroes), tuple(hex_at(*spot) for spot in obstacles))
    board = Board(field, 0, 0, dict(enumerate(sheets)), list(figures), round=1)
    state = State(Dice(1), board, (), list(cards), [*[2] * 10, *reversed(x)], [])
    return Stage(Match(GAME.rules, state))


class Stage:
    def __init__(self, match):
        self.match, self.state, self.board = match, match.state, match.state.board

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
    def choices(self):
        view, question = self.view, self.question
        return {option: GAME.wording.choice(view, question, option) for option in question.options}

    @property
    def details(self):
        return {choice.label: choice.detail for choice in self.choices.values()}

    def press(self, *labels):
        for label in labels:
            options = {choice.label: option for option, choice in self.choices.items()}
            self.match.answer(self.question, (options[label],))

    def go(self, column, row):
        self.match.answer(self.question, (actions.go(hex_at(column, row)),))

    def wait(self, turns=1):
        """Let time run out until that many turns have ended."""
        last = self.match.turns + turns
        while self.match.result is None and self.match.turns < last:
            self.match.answer(self.question, self.question.default)

    @property
    def reachable(self):
        return {axial(spot) for spot in actions.numbered(self.question)}

    def at(self, seat):
        return axial(self.board.hero(seat).at)

    def facing(self, seat):
        return COMPASS[self.board.hero(seat).facing]

    def effects(self, seat):
        return [tuple(timed[:3]) for timed in self.board.hero(seat).effects]

    def hand(self, seat):
        return self.state.cards[seat].hand

    @property
    def lives(self):
        standing = map(self.board.standing, range(self.board.field.seats))
        return [figure.life if figure else 0 for figure in standing]

    @property
    def minions(self):
        figures = (figure for figure in self.board.figures if figure.minion)
        return {self.board.name_of(figure): axial(figure.at) for figure in figures}

    def said(self):
        """What has been announced since this was last called."""
        events = (event for event in self.match.take_events() if event.only_for is None)
        return [named(GAME.wording.event(event), NAMES) for event in events]

    @property
    def places(self):
        return self.match.result and self.match.result.places
