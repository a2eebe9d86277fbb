"""Sets up a position from made-up cards, and plays it in the players' words."""

from games.engine import Dice, Match, named
from games.engine.spelling import exactly
from games.everything import GAME
from games.everything.cards import Character, DirectorCard
from games.everything.energy import Energy
from games.everything.field import Field, Pile
from games.everything.options import EverythingOptions
from games.everything.state import Phase, Side, State
from games.everything.vocabulary import SUITS, Token

_SUITS = dict(zip("HDSC", SUITS, strict=True))
NAMES = ["North", "South"]


def suits(letters):
    return [_SUITS[letter] for letter in letters]


def do(verb, to=None, amount=1, **more):
    return {"verb": verb, "to": to, "amount": amount, **more}


def hit(amount, to="opposite", **more):
    return do("damage", to, amount, **more)


def put(token, amount, to, **more):
    return do("place", to, amount, token=token, **more)


def act(*effects, cost="S", name="Go", **more):
    return {"name": name, "cost": suits(cost), "effects": effects, **more}


def when(moment, *effects, name="Always"):
    return {"name": name, "when": moment, "effects": effects}


def trait(name):
    return {"name": "Nature", "trait": name}


def card(name, *abilities, dice=(6, 6), kind="Human", **more):
    """With no abilities given, it hits the foe opposite for 1, at a price that nobody pays."""
    abilities = abilities or [act(hit(1), cost="DDDDDD")]
    fields = {"name": name, "art": "🎭", "type": kind, "dice": dice, "abilities": abilities}
    return Character.model_validate(fields | more)


def scene(top=(), bottom=(), **more):
    """A Director card, from the first few icons of each row. An uber needn't give a boost."""
    rows = {"top": [*top, *"------"][:6], "bottom": [*bottom, *"------"][:6]}
    return DirectorCard.model_validate(
        {"name": "Scene", "set": "attack", "uber": True} | rows | more
    )


def pile(token, count, power=0, against=0):
    return Pile(Token(token), count, power, against)


def position(mine, theirs, mode, hand, boosts, piles, subs, aside, round_, seed, options):
    field = Field.empty()
    for side, row in enumerate((mine, theirs)):
        for space, each in enumerate(row):
            if each:
                fighter = field.enter(card(each) if isinstance(each, str) else each, side, space)
                fighter.boosts = (boosts or {}).get(fighter.name, 0)
                fighter.piles = tuple((piles or {}).get(fighter.name, ()))
    sides = [
        Side(Energy(suits("H" * 12), suits(held), [], []), reserves=list(waiting))
        for held, waiting in zip(hand, subs, strict=True)
    ]
    return State(
        Dice(seed), EverythingOptions(mode=mode, **options), False, Phase.BATTLE, sides, field,
        aside=list(aside), piles=[], script=[], shown=[], out=[], to_play=[], round=round_,
    )  # fmt: skip


def duel(
    mine, theirs, hand="SSSSSS", their_hand="", boosts=None, piles=None, sub=None, their_sub=None,
    aside=(), round_=1, seed=1, **options,
):  # fmt: skip
    """Seat 0 is to play, then seat 1. Later rounds put their boosts on space 6."""
    subs = [[each] if each else [] for each in (sub, their_sub)]
    hands = (hand, their_hand)
    state = position(mine, theirs, "duel", hands, boosts, piles, subs, aside, round_, seed, options)
    state.to_play = [0, 1]
    for side in state.sides:
        side.boost_spaces = [5] * 10
    return Stage(Match(GAME.rules, state))


def solo(
    mine, theirs, *script, hand="", deck="", boosts=None, piles=None, sub=None, reserves=(),
    aside=(), round_=1, seed=1, **options,
):  # fmt: skip
    """A round begins. Blank Director cards follow `script`, and hearts follow `deck`."""
    subs, hands = [[sub] if sub else [], reserves[::-1]], (hand, "")
    before = round_ - 1
    state = position(mine, theirs, "solo", hands, boosts, piles, subs, aside, before, seed, options)
    state.script = [*[scene()] * 10, *reversed(script)]
    state.sides[0].energy.deck += suits(deck[::-1])
    state.sides[1].energy.deck = []
    return Stage(Match(GAME.rules, state))


class Stage:
    def __init__(self, match):
        self.match, self.state, self.field = match, match.state, match.state.field

    def question(self, seat=None):
        return next(q for q in self.match.questions if seat in (None, q.seat))

    def choices(self, seat=None):
        question = self.question(seat)
        view = self.match.view(question.seat)
        return {option: GAME.wording.choice(view, question, option) for option in question.options}

    def labels(self, seat=None):
        return [choice.label for choice in self.choices(seat).values()]

    def _option(self, text, seat=None):
        choices = self.choices(seat)
        (option,) = exactly(text, choices, lambda o: (choices[o].label, *choices[o].aliases))
        return option

    def detail(self, text):
        return self.choices()[self._option(text)].detail

    def play(self, *typed, seat=None):
        for text in typed:
            self.match.answer(self.question(seat), (self._option(text, seat),))

    def next_round(self, rounds=1):
        due = self.state.round + rounds
        while self.state.round < due and not self.match.result:
            self.play("end")

    def __getitem__(self, name):
        return self.field.named(name)

    def hp(self, side):
        return [fighter.hp for fighter in self.field.side(side)]

    def row(self, side):
        return " ".join(fighter.name if fighter else "-" for fighter in self.field.rows[side])

    def tokens(self, name):
        return [(str(each.token), each.count) for each in self[name].piles]

    def hand(self, seat=0):
        return "".join(sorted(suit[0].upper() for suit in self.state.sides[seat].energy.hand))

    def said(self, seat=None):
        """What has been announced since this was last called, or else whispered to `seat`."""
        events = [event for event in self.match.take_events() if event.only_for == seat]
        return [named(GAME.wording.event(event), NAMES) for event in events]

    @property
    def waiting(self):
        return [(question.seat, question.kind) for question in self.match.questions]

    @property
    def prompt(self):
        question = self.question()
        return GAME.wording.prompt(self.match.view(question.seat), question)
