"""Each option in words. Nobody has to count hexes: a choice says whom it hits, and how hard."""

from games.engine import Choice, Question, Tone, clipped, listed
from games.skirmish import actions, card_text, reach
from games.skirmish.actions import Action, Do
from games.skirmish.board import Board, Figure
from games.skirmish.hexes import COMPASS, Hex, ahead, distance
from games.skirmish.pack import PUNCH, Area, Card
from games.skirmish.state import View
from games.skirmish.verbs import Kind, Verb
from games.skirmish.x_deck import Formula

_ARROWS = ("➡️", "↘️", "↙️", "⬅️", "↖️", "↗️")
_INITIALS = ("E", "SE", "SW", "W", "NW", "NE")
# For each ask that offers hexes: the word on a button, kept short so that many fit, and in full.
_GO = {
    "turn": ("Go", "Move to"),
    "leap": ("Leap", "Leap to"),
    "summon": ("At", "Summon at"),
    "place": ("Start at", "Start at"),
}
_DETAIL = 100
_MOST_CARD_BUTTONS = 8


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
    aliases = ("end", "end turn", "done", "pass", "wait", "keep")
    if question.kind == "turn":
        idle = not card_options(question) and not view.board.turn.can_move
        return Choice("End turn", "", "🏁", aliases, tone=Tone.MAIN if idle else Tone.PLAIN)
    facing = view.board.hero(question.seat).facing
    label, spellings = f"Keep facing {_INITIALS[facing]}", (*aliases, *_facing_aliases(facing))
    return Choice(label, "", _ARROWS[facing], spellings, tone=Tone.MAIN)


def card_options(question: Question) -> int:
    """How many of the options play a card or punch."""
    return sum(bool(actions.parse(option).card) for option in question.options)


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
        label = f"Go {actions.numbered(question)[action.spot]}, {label}"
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
    return Choice(
        label,
        _detail(", ".join([hits, *map(card_text.effect_gist, card.effects)])),
        "👊" if card.is_punch else "⚔️",
        aliases,
        group="Attack" if card_options(question) > _MOST_CARD_BUTTONS else "",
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
        detail = text if len(text) <= _DETAIL else _detail(", ".join(card_text.gist(card)))
        group = "Buff" if card_options(question) > _MOST_CARD_BUTTONS else ""
        return Choice(f"Play {card.name}", detail, "💚", (card.name,), group)
    damage = question.about["damage"]
    left = reach.after_counter(card, damage)
    taken = f"Take {left} instead of {damage}" if left < damage else f"Still take {damage}"
    others = (
        card_text.effect_gist(e) for e in card.effects if e.do not in (Verb.BLOCK, Verb.DODGE)
    )
    detail = _detail(", ".join([taken, *others]))
    return Choice(f"Play {card.name}", detail, "🛡️", (card.name,), tone=Tone.MAIN)


def _go(view: View, question: Question, spot: Hex) -> Choice:
    board, number = view.board, actions.numbered(question)[spot]
    brief, full = _GO[question.kind]
    label, aliases = f"{brief} {number}", (str(number), f"{full} {number}", f"move {number}")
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
        label = "Stay"
    return Choice(label, _detail("; ".join(notes)), aliases=aliases, group=f"{full} a hex")


def _whereabouts(board: Board, seat: int, spot: Hex) -> str:
    rival = min(board.rivals(seat), key=lambda rival: distance(spot, rival.at), default=None)
    if rival is None:
        return ""
    gap, name = distance(spot, rival.at), board.name_of(rival)
    if gap == 1:
        return f"{'Behind' if rival.has_back_to(spot) else 'Next to'} {name}"
    cover = "" if board.field.in_sight(spot, rival.at) else ", in cover"
    return f"{name} {gap} away{cover}"


def _face(board: Board, question: Question, facing: int) -> Choice:
    hero = board.hero(question.seat)
    behind = [r for r in board.rivals(hero.seat) if ahead(r.at - hero.at, facing) < 0]
    detail = f"Back to {listed(map(board.name_of, behind))}" if behind else ""
    group = "Face another way" if board.turn.may_turn else "Turn on the spot"
    label = f"Face {_INITIALS[facing]}"
    return Choice(label, _detail(detail), _ARROWS[facing], _facing_aliases(facing), group)


def _facing_aliases(facing: int) -> tuple[str, ...]:
    ways = (COMPASS[facing], _INITIALS[facing])
    return (*ways, *(f"face {way}" for way in ways))


def _detail(text: str) -> str:
    return clipped(text, _DETAIL)
