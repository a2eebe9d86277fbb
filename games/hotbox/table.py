"""The things that rules do to the cards and dice."""

from games.engine import GameOver, Log, Result, Seat, places_by
from games.hotbox import odds
from games.hotbox.cards import Character, Verb
from games.hotbox.state import Lineup, Roll, State, with_lane


class Table:
    """One round's hold on the state. The attacker is whoever's round it is."""

    def __init__(self, state: State, log: Log) -> None:
        self.state = state
        self.log = log
        self.attacker = state.current
        self.defender = 1 - state.current
        self.fresh_special = False
        """Whether the attacker has taken a special and not yet had the chance to use it."""

    def roll(self, seat: Seat, score: int) -> Roll:
        """An attack or defence roll, with its reward for snake eyes."""
        state = self.state
        roll = Roll(state.dice.roll(), state.dice.roll(), score)
        if roll.snake_eyes and state.pile:
            special, state.pile = state.pile[-1], state.pile[:-1]
            state.specials[seat] += (special,)
            self.fresh_special |= seat == self.attacker
            self.log.announce("snake eyes", seat=seat)
            self.log.whisper(seat, "took", special=special.name, text=special.text)
        return roll

    def defend(self, seat: Seat, card: Character, penalty: int = 0) -> Roll:
        """The card's defence roll. What becomes of it is the caller's business."""
        row, foe = self.state.rows[seat], self.state.rows[1 - seat]
        lane = row.cards.index(card)
        score = odds.defence_score(card, lane, row, foe, penalty)
        if row.pinned_by(lane, Verb.MARK):
            self.unpin(seat, lane)
        return self.roll(seat, score)

    def line_up(self, cards: Lineup) -> None:
        state = self.state
        state.rows[self.attacker] = state.rows[self.attacker].lined_up(cards)
        state.shown = state.shown.union([card.name for card in cards if card])

    def unpin(self, seat: Seat, lane: int) -> None:
        row = self.state.rows[seat]
        if pin := row.pins[lane]:
            self.state.rows[seat] = row._replace(pins=with_lane(row.pins, lane, None))
            self.state.spent += (pin,)

    def defeat(self, seat: Seat, card: Character, captured: bool = False) -> None:
        """Take a card from its lane or hand, to the discard pile or the other player's hand."""
        state = self.state
        if card in state.rows[seat].cards:
            lane = state.rows[seat].cards.index(card)
            self.unpin(seat, lane)
            row = state.rows[seat]
            state.rows[seat] = row._replace(
                cards=with_lane(row.cards, lane, None), fallen=with_lane(row.fallen, lane, card)
            )
        state.teams[seat] = tuple([other for other in state.teams[seat] if other != card])
        state.shown |= {card.name}
        if captured:
            self.recruit(1 - seat, card)
        else:
            state.discards += (card,)

    def recruit(self, seat: Seat, card: Character) -> None:
        self.state.teams[seat] = tuple(sorted([*self.state.teams[seat], card]))

    def end_if_beaten(self) -> None:
        for seat, team in enumerate(self.state.teams):
            if not team:
                self.log.announce("beaten", seat=seat)
                raise self.ending()

    def ending(self) -> GameOver:
        self.state.draft = None
        return GameOver(Result(places_by([-len(team) for team in self.state.teams])))
