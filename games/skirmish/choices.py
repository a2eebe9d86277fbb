"""Each option in words. Nobody has to count hexes: a choice says whom it hits, and how hard."""

from games.engine import Choice, Question, Tone, counted, listed
from games.skirmish import actions, card_text, reach
from games.skirmish.actions import Action, Do
from games.skirmish.board import Board, Figure
from games.skirmish.hexes import COMPASS, Hex, ahead, bearing, distance
from games.skirmish.pack import PUNCH, Area, Card
from games.skirmish.state import View
from games.skirmish.verbs import Kind, Verb
from games.skirmish.x_deck import Formula

_ARROWS = ("➡️", "↘️", "↙️", "⬅️", "↖️", "↗️")
_INITIALS = ("e", "se", "sw", "w", "nw", "ne")
_GO = {"turn": "Move to", "leap": "Leap to", "summon": "Summon at", "place": "Start at"}
_DETAIL = 100
_ROOM_FOR_BUTTONS = 12
"""Past this many attacks, they go into a menu too."""


def choice_for(view: View, question: Question, option: str) -> Choice:
    if question.kind == "hero":
        return Choice(option, next(hero.style for hero in view.roster if hero.name == option))
    action = actions.parse(option)
    match action.do:
        case Do.ATTACK:
            return _attack(view.board, question, action)
        case Do.PLAY:
            return _play(view, question, view.board.heroes[question.seat].card[action.card])
        case Do.GO:
            return _go(view, question, action.spot)
        case Do.FACE:
            return _face(view.board, question, action.spot)
        case Do.PASS:
            return Choice("Take the hit", aliases=("pass", "take", "no"))
    facing = view.board.hero(question.seat).facing
    aliases: tuple[str, ...] = ("end", "end turn", "done", "pass", "wait", "keep")
    if question.kind == "turn":
        return Choice("End turn", emoji="🏁", aliases=aliases)
    aliases += (f"face {COMPASS[facing]}", COMPASS[facing], _INITIALS[facing])
    return Choice(f"Keep facing {COMPASS[facing]}", "", _ARROWS[facing], aliases, tone=Tone.MAIN)


def strikes_from(view: View, seat: int, spot: Hex) -> list[tuple[Figure, Card]]:
    """Each enemy that the seat could attack from a hex, with its hardest card for the job."""
    board, hero = view.board, view.board.hero(seat)
    cards = [*actions.held(board, seat, view.hand, Kind.ATTACK), PUNCH]
    found = []
    for enemy in sorted(board.enemies(seat), key=lambda figure: figure.letter):
        if usable := [card for card in cards if reach.can_aim(board, card, spot, enemy)]:
            damages = [reach.expected_damage(hero, card, spot, enemy) for card in usable]
            found.append((enemy, usable[damages.index(max(damages))]))
    return found


def attack_follows(board: Board, question: Question) -> bool:
    """Whether the hero could still attack after going to a hex that this question offers."""
    if question.kind == "leap":
        return question.seat == board.current and board.turn.can_attack
    return question.kind == "turn" and board.turn.actions > 1


def _attack(board: Board, question: Question, action: Action) -> Choice:
    hero, target = board.hero(question.seat), board.figure_at(action.target)
    card = board.heroes[hero.seat].card[action.card]
    victims = reach.victims(board, card, action.spot, target)
    label = f"{card.name} → {board.name_of(target)}"
    aliases = (card.name, label) if action.spot != hero.at else (card.name,)
    if action.spot != hero.at:
        label = f"Move {actions.numbered(question)[action.spot]}, {label}"
    if card.area is Area.ONE:
        hits = f"{_damage(hero, card, action.spot, target)} damage"
        if card.formula.draws:
            hits += (
                f" (about {max(1, round(reach.expected_damage(hero, card, action.spot, target)))})"
            )
    else:
        hits = listed(
            f"{_damage(hero, card, action.spot, v)} to {board.name_of(v)}" for v in victims
        )
    crowded = sum(option.startswith(Do.ATTACK) for option in question.options) > _ROOM_FOR_BUTTONS
    return Choice(
        label,
        _clipped(", ".join([hits, *map(card_text.effect_gist, card.effects)])),
        "👊" if card.is_punch else "⚔️",
        aliases,
        group="Attack" if crowded else "",
        tone=Tone.PLAIN if card.is_punch else Tone.MAIN,
    )


def _damage(hero: Figure, card: Card, origin: Hex, target: Figure) -> str:
    """The card's formula with every bonus and penalty counted in."""
    draws, plus = card.formula
    plus += reach.modifier(hero, card, origin, target)
    if draws:
        return str(Formula(draws, plus - target.level(Verb.ARMOUR)))
    return str(reach.damage_to(target, plus))


def _play(view: View, question: Question, card: Card) -> Choice:
    if card.kind is Kind.BUFF:
        text = card_text.full_text(card)
        detail = text if len(text) <= _DETAIL else _clipped(", ".join(card_text.gist(card)))
        crowded = len(set(view.hand)) > _ROOM_FOR_BUTTONS // 2 + 2
        return Choice(f"Play {card.name}", detail, "💚", (card.name,), "Buff" if crowded else "")
    damage = question.about["damage"]
    left = reach.after_counter(card, damage)
    taken = f"Take {left} instead of {damage}" if left < damage else f"Still take {damage}"
    others = (
        card_text.effect_gist(e) for e in card.effects if e.do not in (Verb.BLOCK, Verb.DODGE)
    )
    detail = _clipped(", ".join([taken, *others]))
    return Choice(f"Play {card.name}", detail, "🛡️", (card.name,), tone=Tone.MAIN)


def _go(view: View, question: Question, spot: Hex) -> Choice:
    board, verb, number = view.board, _GO[question.kind], actions.numbered(question)[spot]
    label, aliases = f"{verb} {number}", (str(number), f"{verb.split()[0]} {number}")
    if question.kind == "place":
        return Choice(label, aliases=aliases)
    hero = board.hero(question.seat)
    strikes = strikes_from(view, hero.seat, spot) if attack_follows(board, question) else []
    notes = [
        f"{card.name} on {board.name_of(enemy)} for {_damage(hero, card, spot, enemy)}"
        for enemy, card in strikes
    ]
    if len("; ".join(notes)) > _DETAIL - 15:
        notes = ["In range: " + listed(board.name_of(enemy) for enemy, _ in strikes)]
    notes = notes or [_whereabouts(board, hero.seat, spot)]
    if question.kind == "turn" and reach.is_dash(hero, spot):
        notes.append("no turning")
    if spot == hero.at:
        return Choice(f"Stay at {number}", _clipped("; ".join(notes)), "", (str(number), "stay"))
    return Choice(
        label, _clipped("; ".join(notes)), _ARROWS[bearing(spot - hero.at)], aliases, verb
    )


def _whereabouts(board: Board, seat: int, spot: Hex) -> str:
    rival = min(board.rivals(seat), key=lambda rival: distance(spot, rival.at), default=None)
    if rival is None:
        return ""
    gap, name = distance(spot, rival.at), board.name_of(rival)
    if gap == 1:
        return f"{'Behind' if rival.has_back_to(spot) else 'Next to'} {name}"
    cover = "" if board.field.in_sight(spot, rival.at) else ", out of sight"
    return f"{counted(gap, 'hex', 'hexes')} from {name}{cover}"


def _face(board: Board, question: Question, facing: int) -> Choice:
    hero, way = board.hero(question.seat), COMPASS[facing]
    behind = [r for r in board.rivals(hero.seat) if ahead(r.at - hero.at, facing) < 0]
    detail = f"Your back is to {listed(map(board.name_of, behind))}" if behind else ""
    group = "Face another way" if board.turn.may_turn else "Turn on the spot"
    aliases = (way, _INITIALS[facing], f"face {_INITIALS[facing]}")
    return Choice(f"Face {way}", _clipped(detail), _ARROWS[facing], aliases, group)


def _clipped(text: str) -> str:
    return text if len(text) <= _DETAIL else text[: _DETAIL - 1] + "…"
