"""One turn, in its four phases."""

from games.engine import Ask, Seat, choose
from games.skirmish import actions, attacks, effects, minions, reach
from games.skirmish.actions import Action, Do
from games.skirmish.board import Board, Figure, Turn
from games.skirmish.fight import Fight
from games.skirmish.hexes import Hex, bearing, distance
from games.skirmish.verbs import Verb


async def play_turn(fight: Fight) -> None:
    board = fight.board
    hero = board.hero(board.current)
    board.turn = Turn()
    _count_down(board, hero.seat)
    _draw(fight, hero)
    await _act(fight, hero)
    if hero.life:
        _end(fight, hero)
    _pass_on(board)


def _count_down(board: Board, seat: Seat) -> None:
    for figure in board.figures:
        figure.effects = tuple(
            timed._replace(rounds=timed.rounds - 1) if timed.by == seat else timed
            for timed in figure.effects
            if timed.by != seat or timed.rounds > 1
        )


def _draw(fight: Fight, hero: Figure) -> None:
    if not fight.draw(hero.seat, 1):
        cards = fight.state.cards[hero.seat]
        cards.dry_turns += 1
        fight.wound(hero, cards.dry_turns, "exhausted")
        fight.bury()


async def _act(fight: Fight, hero: Figure) -> None:
    board, cards = fight.board, fight.state.cards[hero.seat]

    def options() -> list[str]:
        return actions.turn_options(board, cards.hand)

    while hero.life and (board.turn.actions or board.turn.may_turn):
        # With cards in hand, not asking would tell the table that none of them can be played.
        if not cards.hand and options() == [actions.END]:
            return
        kind = "turn" if board.turn.actions else "face"
        action = actions.parse(await choose(Ask(hero.seat, kind, options, default=actions.END)))
        if board.turn.actions == Turn().actions:
            fight.clear_marks()
            if action.do is Do.END:
                fight.tell("waited", hero)
        if action.do is Do.END:
            return
        await _carry_out(fight, hero, action)
        fight.bury()


async def _carry_out(fight: Fight, hero: Figure, action: Action) -> None:
    board = fight.board
    if action.do is Do.FACE:
        if not board.turn.may_turn:
            board.turn = board.turn._replace(actions=board.turn.actions - 1, moved=True)
        board.turn = board.turn._replace(may_turn=False)
        hero.facing = action.spot
        fight.tell("turned", hero, facing=hero.facing)
    elif action.do is Do.GO:
        _move(fight, hero, action.spot)
    elif action.do is Do.PLAY:
        board.turn = board.turn._replace(actions=board.turn.actions - 1, may_turn=False)
        fight.state.cards[hero.seat].discard(action.card)
        fight.tell("buffed", hero, card=action.card)
        await effects.resolve(fight, board.heroes[hero.seat].card[action.card], hero)
    else:
        if action.spot != hero.at:
            _move(fight, hero, action.spot)
        board.turn = Turn(board.turn.actions - 1, board.turn.moved, attacked=True)
        card = board.heroes[hero.seat].card[action.card]
        await attacks.attack(fight, hero, card, board.figure_at(action.target))


def _move(fight: Fight, hero: Figure, spot: Hex) -> None:
    """A hero who may turn does so towards the nearest enemy, which saves most players a press."""
    board, may_turn = fight.board, not reach.is_dash(hero, spot)
    fight.tell("moved", hero, n=distance(hero.at, spot), facing=bearing(spot - hero.at))
    hero.go(spot)
    if may_turn:
        hero.facing = board.wary_facing(hero.seat, spot)
    board.turn = Turn(board.turn.actions - 1, True, board.turn.attacked, may_turn)


def _end(fight: Fight, hero: Figure) -> None:
    minions.act(fight, hero.seat)
    fight.bury()
    fight.heal(hero, hero.level(Verb.REGENERATE))
    for figure in fight.board.figures:
        if figure.seat == hero.seat and (poison := figure.level(Verb.POISON)):
            fight.wound(figure, poison, "poisoned")
    fight.bury()


def _pass_on(board: Board) -> None:
    while True:
        board.current = (board.current + 1) % board.field.seats
        board.round += board.current == board.first
        if board.standing(board.current):
            return
