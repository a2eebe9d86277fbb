"""The steps that rules and cards are made of, each of which tells the table what it did."""

from dataclasses import dataclass

from games.engine import Ask, GameOver, Log, Result, Seat, choose, places_by
from games.skirmish import actions
from games.skirmish.board import Board, Figure
from games.skirmish.field import routes
from games.skirmish.hexes import Hex, distance
from games.skirmish.state import State
from games.skirmish.x_deck import CRITICAL, X_CARDS


@dataclass(slots=True)
class Fight:
    state: State
    log: Log

    @property
    def board(self) -> Board:
        return self.state.board

    def tell(self, kind: str, figure: Figure, /, **facts: object) -> None:
        """Announce something about a figure."""
        self.log.announce(kind, figure=self.mention(figure), **facts)

    def mention(self, figure: Figure) -> Seat | str:
        """How events refer to a figure: a hero by its seat, a minion by its name."""
        return self.board.name_of(figure) if figure.minion else figure.seat

    def draw(self, seat: Seat, count: int) -> int:
        """Draw as many of `count` as the deck has, and return how many that was."""
        cards = self.state.cards[seat]
        drawn = [cards.deck.pop() for _ in range(min(count, len(cards.deck)))]
        if drawn:
            cards.hand += drawn
            self.log.whisper(seat, "drew", cards=tuple(drawn))
        return len(drawn)

    def draw_x(self, count: int) -> tuple[int, ...]:
        """Draw until `count` numbers are out: each 1+X calls for another card."""
        state, drawn = self.state, []
        while count:
            if not state.x_deck:
                state.x_deck, state.x_drawn = state.dice.shuffled(X_CARDS), []
            card = state.x_deck.pop()
            state.x_drawn.append(card)
            drawn.append(card)
            count -= card != CRITICAL
        return tuple(drawn)

    def wound(self, figure: Figure, damage: int, kind: str, **facts: object) -> int:
        """Take life, announce it as `kind`, and return how much there was to take."""
        lost = min(damage, figure.life)
        figure.life -= lost
        figure.change -= lost
        self.tell(kind, figure, damage=damage, life=figure.life, **facts)
        return lost

    def heal(self, figure: Figure, amount: int) -> None:
        gained = min(amount, self.board.most_life(figure) - figure.life)
        if gained and figure.life:
            figure.life += gained
            figure.change += gained
            self.tell("healed", figure, amount=gained, life=figure.life)

    def approach(self, figure: Figure, goals: list[Figure], steps: int) -> bool:
        """Walk round whatever is in the way towards the nearest goal, and say if it moved."""
        for path in routes(figure.at, self.board.free()):
            if any(distance(path[-1], goal.at) == 1 for goal in goals):
                if walked := path[1 : steps + 1]:
                    figure.go(*walked)
                return bool(walked)
        return False

    async def pick_hex(self, seat: Seat, kind: str, spots: list[Hex]) -> Hex:
        """Have a seat pick one of `spots`. The first is the default."""
        if len(spots) == 1:
            return spots[0]
        options = [actions.go(spot) for spot in sorted(spots)]
        ask = Ask(seat, kind, options, default=actions.go(spots[0]))
        return actions.parse(await choose(ask)).spot

    def clear_marks(self) -> None:
        """Forget what the picture shows as having just happened."""
        self.board.shots = ()
        for figure in self.board.figures:
            figure.trail, figure.change = (), 0

    def bury(self) -> None:
        """Take the dead off the field, and end the game if one hero is left, or none."""
        board = self.board
        if all(figure.life for figure in board.figures):
            return
        fallen = tuple(f for f in board.figures if not f.life and f.minion is None)
        out = {hero.seat for hero in fallen}
        board.figures = [f for f in board.figures if f.life and f.seat not in out]
        if not fallen:
            return
        board.graves += (fallen,)
        for figure in board.figures:
            figure.effects = tuple(effect for effect in figure.effects if effect.by not in out)
        for hero in fallen:
            self.tell("fell", hero, hero=board.name_of(hero))
        if sum(figure.minion is None for figure in board.figures) <= 1:
            fell = {hero.seat: order for order, group in enumerate(board.graves) for hero in group}
            lasted = [fell.get(seat, len(board.graves)) for seat in range(board.field.seats)]
            raise GameOver(Result(places_by([-order for order in lasted])))
