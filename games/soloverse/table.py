"""The verbs that cards are written in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from games.engine import Ask, Log, Seat, choose
from games.soloverse import deck
from games.soloverse.boxes import hooks_of
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.state import Out, Solo, Stack, State, Top, ring

CHAOS = "Chaos"


class TurnOver(Exception):
    """Something out of turn has ended the turn before its player moved."""


@dataclass(slots=True)
class Drawing:
    """One player's draw, while it is under way."""

    seat: Seat
    cards: list[str] = field(default_factory=list)
    stopped: bool = False
    beneath: str | None = None
    """The trap that lay right under the one that is going off."""


class Table:
    """The state, and what is true only for the length of one turn."""

    following: Seat | None = None
    """Who is next, where a card has decided it."""
    namer: Seat | None = None
    """Who owes the table a colour."""
    played_at = 0
    """Where this turn's card lies among the discards."""
    player: Seat | None = None
    """Whose playable turn this is."""
    faced: Stack | None = None
    """The stack that was drawn in place of a playable turn."""
    spent: tuple[tuple[Seat, str], ...] = ()
    """What each seat has done that it may do only once in a turn."""
    unrestricted: Seat | None = None
    """Whose Chaos cards are free of their limits."""
    drawings: tuple[Drawing, ...] = ()

    def __init__(self, state: State, log: Log) -> None:
        self.state = state
        self.log = log
        self.hooks = hooks_of(state.packs)
        self.pivot = state.current
        """The seat that play moves on from."""
        self.before = state.top
        """What this turn's card was played on."""

    # Seats

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """Everyone else who is in play, in play order."""
        state = self.state
        return ring(state.order, state.removed, state.direction)[seat]

    def everyone(self, user: Seat) -> tuple[Seat, ...]:
        """All who are in play, in play order and with `user` last."""
        return self.others(user) + (() if user in self.state.removed else (user,))

    def after(self, seat: Seat) -> Seat:
        return self.others(seat)[0]

    def victim(self, user: Seat, *, after: Seat | None = None) -> Seat:
        """The next player, for a draw or a skip. It never lands on its own user."""
        seat = self.after(self.pivot if after is None else after)
        return self.after(seat) if seat == user else seat

    def reverse(self) -> None:
        if self.state.players > 2:
            self.state.direction *= -1
            self.log.announce("reversed")

    def skip(self, seat: Seat) -> None:
        self.pivot = seat
        self.log.announce("skipped", seat=seat)

    # Limits

    def spend(self, seat: Seat, allowance: str) -> None:
        self.spent += ((seat, allowance),)

    def may(self, seat: Seat, allowance: str) -> bool:
        """Whether the seat can still use a Chaos card of a sort that is allowed once in a turn."""
        if self.state.vaccine:
            return False
        return (seat, allowance) not in self.spent or seat == self.unrestricted

    # Cards leaving a hand

    def lay(self, seat: Seat, name: str, acts_as: Card) -> None:
        """Move a card from a hand to the top of the discards."""
        self.take(seat, name)
        self.put_on_top(seat, name, acts_as)

    def put_on_top(self, seat: Seat, name: str, acts_as: Card) -> None:
        self.state.discards.append(name)
        self.regard_top(seat, acts_as)

    def regard_top(self, seat: Seat, acts_as: Card) -> None:
        """Have play go on from the top discard as if it were this card."""
        self.state.top = Top(acts_as.name, acts_as.colour, acts_as.symbol, seat)
        self.namer = None if acts_as.colour else seat

    def take_back(self) -> str:
        """Lift this turn's card off the discards, to lie somewhere else."""
        discards = self.state.discards
        if self.played_at == len(discards) - 1:
            self.restore_top()
        return discards.pop(self.played_at)

    def restore_top(self) -> None:
        """Have play go on from what this turn's card was played on."""
        self.state.top = self.before._replace(laid=0)
        self.namer = None if self.before.colour else self.before.by

    def discard(self, seat: Seat, names: Iterable[str]) -> tuple[str, ...]:
        """Slide cards from a hand under the top discard. They have no effect."""
        cards = tuple(in_order(names))
        for name in cards:
            self.slide_under(seat, name)
        if cards:
            self.log.announce("discarded", seat=seat, cards=cards)
        return cards

    def discard_all(self, seat: Seat, wanted: Callable[[Card], bool]) -> None:
        self.discard(seat, [name for name in self.loose(seat) if wanted(CARDS[name])])

    def loose(self, seat: Seat) -> list[str]:
        """The seat's cards that can be discarded."""
        return [name for name in self.state.hands[seat] if not CARDS[name].bound]

    def slide_under(self, seat: Seat, name: str) -> None:
        self.take(seat, name)
        self.state.discards.insert(-1, name)

    def take(self, seat: Seat, name: str, *, unseen: bool = False) -> None:
        """Take a card out of a hand. `unseen` is for when the table can't tell which it was."""
        state = self.state
        hand = state.hands[seat]
        hand.remove(name)
        if shown := state.shown[seat]:
            if unseen and state.lit_by is None:
                state.shown[seat] = ()
            elif name in shown:
                at = shown.index(name)
                state.shown[seat] = shown[:at] + shown[at + 1 :]
        if not hand:
            state.out += (Out(seat, stoppable=True),)

    def secure_win(self, seat: Seat) -> None:
        """If the seat has just gone out, Anti-Fun can't stop it."""
        self.state.out = tuple(
            Out(seat, stoppable=False) if out.seat == seat else out for out in self.state.out
        )

    def show(self, seat: Seat, name: str) -> None:
        """Let everyone know that the seat holds this card."""
        state = self.state
        if name in state.hands[seat] and name not in state.shown[seat]:
            state.shown[seat] += (name,)

    # Cards entering a hand

    def give(self, seat: Seat, *names: str) -> None:
        self.add_to_hand(seat, names)
        self.look_for_win()

    def add_to_hand(self, seat: Seat, names: Sequence[str]) -> None:
        """Like `give`, for when other cards are still on their way and nobody may win yet."""
        if not names:
            return
        state = self.state
        state.hands[seat] += names
        state.solo[seat] = Solo.NOT_DUE
        if state.lit_by is not None:
            state.shown[seat] += tuple(names)
        if state.out:
            state.out = tuple(out for out in state.out if out.seat != seat)

    def look_for_win(self) -> None:
        for hook in self.hooks.sudden_win:
            hook(self)

    def deal(self, seat: Seat, count: int, *, quietly: bool = False) -> None:
        """Give cards from the deck without setting off traps."""
        cards = [name for _ in range(count) if (name := deck.take(self.state))]
        deck.bury_traps(self.state)
        if not quietly:
            self.log.announce("dealt", seat=seat, count=len(cards))
        self._tell(seat, cards)
        self.give(seat, *cards)

    async def draw(self, seat: Seat, count: int) -> list[str]:
        """Draw, setting off each trap that this uncovers. Returns the cards."""
        if seat in self.state.removed:
            return []
        drawing = Drawing(seat)
        self.drawings += (drawing,)
        await self.draw_on(count)
        self.drawings = self.drawings[:-1]
        if not self.drawings and self.state.sprung:
            deck.put_back(self.state, self.state.sprung)
            self.state.sprung = []
        self.log.announce("drew", seat=seat, count=len(drawing.cards))
        self._tell(seat, drawing.cards)
        return drawing.cards

    async def draw_on(self, count: int) -> None:
        """Add to the draw under way."""
        drawing = self.drawings[-1]
        for _ in range(count):
            if drawing.stopped or not (name := deck.take(self.state)):
                return
            drawing.cards.append(name)
            self.give(drawing.seat, name)
            if traps := deck.lift_traps(self.state):
                self.state.sprung += traps
                drawing.beneath = None
                for trap in reversed(traps):
                    copies = self.state.sprung.count(trap)
                    await self._spring(drawing.seat, CARDS[trap])
                    # It may have left for good, while another copy still waits to go off.
                    drawing.beneath = trap if self.state.sprung.count(trap) >= copies else None

    async def _spring(self, seat: Seat, trap: Card) -> None:
        if seat in self.state.removed:
            return
        if self.state.vaccine:
            self.log.announce("immune", seat=seat, card=trap.name)
            return
        self.log.announce("trap", seat=seat, card=trap.name)
        for hook in self.hooks.disarm:
            if await hook(self, seat, trap):
                return
        await self.resolve(trap, seat)

    def _tell(self, seat: Seat, cards: list[str]) -> None:
        if cards:
            self.log.whisper(seat, "got", cards=tuple(cards))

    async def amount(self, user: Seat, victims: Sequence[Seat], count: int) -> int:
        """How many cards `user` makes each victim take, where the card says `count`."""
        for hook in self.hooks.amount:
            count = await hook(self, user, victims, count)
        return count

    async def resolve(self, card: Card, user: Seat) -> None:
        if card.effect:
            await card.effect(self, user)

    # Choices

    def most_held_first(self, seat: Seat) -> list[str]:
        held = [CARDS[name].colour for name in self.state.hands[seat]]
        return sorted(self.state.colours, key=held.count, reverse=True)

    async def choose_colour(self, seat: Seat, kind: str) -> str:
        if len(self.state.colours) == 1:
            return self.state.colours[0]
        return await choose(Ask(seat, kind, lambda: self.most_held_first(seat)))

    async def name_colour(self) -> None:
        """If a Chaos card is on top, have whoever put it there say how play goes on."""
        if (seat := self.namer) is not None:
            if seat in self.state.removed:
                seat = self.after(seat)
            colour = await self.choose_colour(seat, "colour")
            top = self.state.top
            self.state.top, self.namer = Top(top.acts_as, colour, top.symbol, top.by), None
            self.log.announce("called", seat=seat, colour=colour)

    async def choose_player(
        self, user: Seat, card: str, among: Sequence[Seat] | None = None, kind: str = "target"
    ) -> Seat:
        """Have `user` aim `card` at one of the others, or at one of `among`."""
        seats = self.others(user) if among is None else among
        if len(seats) == 1:
            return seats[0]
        options = [f"seat {seat}" for seat in seats]
        return seats[options.index(await choose(Ask(user, kind, options, about={"card": card})))]
