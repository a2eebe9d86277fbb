"""The verbs that cards are written in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from games.engine import Ask, Log, Seat, choose, choose_many
from games.soloverse import deck
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.state import Out, Solo, State, Top


@dataclass(slots=True)
class Drawing:
    """One player's draw, while it is under way."""

    seat: Seat
    cards: list[str] = field(default_factory=list)
    stopped: bool = False


class Table:
    """The state, and what is true only for the length of one turn."""

    __slots__ = ("before", "drawings", "following", "log", "namer", "pivot", "played_at", "state")

    def __init__(self, state: State, log: Log) -> None:
        self.state = state
        self.log = log
        self.pivot = state.current
        """The seat that play moves on from."""
        self.following: Seat | None = None
        """Who is next, where a card has decided it."""
        self.namer: Seat | None = None
        """Who owes the table a colour."""
        self.before = state.top
        """What this turn's card was played on."""
        self.played_at = 0
        """Where this turn's card lies among the discards."""
        self.drawings: list[Drawing] = []

    # Seats

    def after(self, seat: Seat) -> Seat:
        return (seat + self.state.direction) % len(self.state.hands)

    def others(self, seat: Seat) -> list[Seat]:
        """Everyone else, in play order."""
        count, direction = len(self.state.hands), self.state.direction
        return [(seat + step * direction) % count for step in range(1, count)]

    def victim(self, user: Seat, *, after: Seat | None = None) -> Seat:
        """The next player, for a draw or a skip. It never lands on its own user."""
        seat = self.after(self.pivot if after is None else after)
        return self.after(seat) if seat == user else seat

    def reverse(self) -> None:
        if len(self.state.hands) > 2:
            self.state.direction *= -1
            self.log.announce("reversed")

    def skip(self, seat: Seat) -> None:
        self.pivot = seat
        self.log.announce("skipped", seat=seat)

    # Cards leaving a hand

    def lay(self, seat: Seat, name: str, acts_as: Card) -> None:
        """Move a card from a hand to the top of the discards."""
        self._remove(seat, name)
        self.put_on_top(seat, name, acts_as)

    def put_on_top(self, seat: Seat, name: str, acts_as: Card) -> None:
        self.state.discards.append(name)
        self.state.top = Top(acts_as.name, acts_as.colour, acts_as.symbol, seat)
        self.namer = None if acts_as.colour else seat

    def take_back(self) -> str:
        """Lift this turn's card off the discards, to lie somewhere else."""
        discards = self.state.discards
        if self.played_at == len(discards) - 1:
            self.state.top, self.namer = self.before, None
        return discards.pop(self.played_at)

    def discard(self, seat: Seat, names: Iterable[str]) -> None:
        """Slide cards from a hand under the top discard. They have no effect."""
        cards = tuple(in_order(names))
        for name in cards:
            self.slide_under(seat, name)
        if cards:
            self.log.announce("discarded", seat=seat, cards=cards)

    def discard_all(self, seat: Seat, wanted: Callable[[Card], bool]) -> None:
        self.discard(seat, [name for name in self.state.hands[seat] if wanted(CARDS[name])])

    def slide_under(self, seat: Seat, name: str) -> None:
        self._remove(seat, name)
        self.state.discards.insert(-1, name)

    def _remove(self, seat: Seat, name: str) -> None:
        hand = self.state.hands[seat]
        hand.remove(name)
        if not hand:
            self.state.out += (Out(seat, stoppable=True),)

    def secure_win(self, seat: Seat) -> None:
        """If the seat has just gone out, Anti-Fun can't stop it."""
        self.state.out = tuple(
            Out(seat, stoppable=False) if out.seat == seat else out for out in self.state.out
        )

    # Cards entering a hand

    def give(self, seat: Seat, name: str) -> None:
        state = self.state
        state.hands[seat].append(name)
        state.solo[seat] = Solo.NOT_DUE
        if state.out:
            state.out = tuple(out for out in state.out if out.seat != seat)

    def deal(self, seat: Seat, count: int) -> None:
        """Give cards from the deck without setting off traps."""
        cards = [name for _ in range(count) if (name := deck.take(self.state))]
        deck.bury_traps(self.state)
        for name in cards:
            self.give(seat, name)
        self._report("dealt", seat, cards)

    async def draw(self, seat: Seat, count: int) -> list[str]:
        """Draw, setting off each trap that this uncovers. Returns the cards."""
        drawing = Drawing(seat)
        self.drawings.append(drawing)
        await self.draw_on(count)
        self.drawings.pop()
        if not self.drawings and self.state.sprung:
            deck.put_back(self.state, self.state.sprung)
            self.state.sprung = []
        self._report("drew", seat, drawing.cards)
        return drawing.cards

    async def draw_on(self, count: int) -> None:
        """Add to the draw under way."""
        drawing = self.drawings[-1]
        for _ in range(count):
            if drawing.stopped or not (name := deck.take(self.state)):
                return
            self.give(drawing.seat, name)
            drawing.cards.append(name)
            traps = deck.lift_traps(self.state)
            self.state.sprung += traps
            for trap in reversed(traps):
                self.log.announce("trap", seat=drawing.seat, card=trap)
                await self.resolve(CARDS[trap], drawing.seat)

    def _report(self, kind: str, seat: Seat, cards: list[str]) -> None:
        self.log.announce(kind, seat=seat, count=len(cards))
        if cards:
            self.log.whisper(seat, "got", cards=tuple(cards))

    async def resolve(self, card: Card, user: Seat) -> None:
        if card.effect:
            await card.effect(self, user)

    # Choices

    async def choose_colour(self, seat: Seat, kind: str) -> str:
        def most_held_first() -> list[str]:
            held = [CARDS[name].colour for name in self.state.hands[seat]]
            return sorted(self.state.colours, key=held.count, reverse=True)

        return await choose(Ask(seat, kind, most_held_first))

    async def name_colour(self) -> None:
        """If a Chaos card is on top, have whoever put it there say how play goes on."""
        if (seat := self.namer) is not None:
            colour = await self.choose_colour(seat, "colour")
            self.state.top, self.namer = replace(self.state.top, colour=colour), None
            self.log.announce("called", seat=seat, colour=colour)

    async def choose_player(self, user: Seat) -> Seat:
        seats = self.others(user)
        if len(seats) == 1:
            return seats[0]
        options = [f"seat {seat}" for seat in seats]
        about = {"card": self.state.top.acts_as}
        return seats[options.index(await choose(Ask(user, "target", options, about=about)))]

    async def choose_discards(self, seat: Seat, count: int) -> None:
        if count:
            hands = self.state.hands
            ask = Ask(seat, "discard", lambda: in_order(hands[seat]), least=count, most=count)
            self.discard(seat, await choose_many(ask))
