"""How each answer is shown and typed."""

from dataclasses import replace

from games.engine import Choice, Question, Tone
from games.hotbox import lineups, moves, odds
from games.hotbox.cards import Character, Special, Use, Verb
from games.hotbox.state import LANES, MOST_CHANGES, Row, Stage
from games.hotbox.view import View

_MOST_SPECIAL_BUTTONS = 4
_WORTHWHILE = 0.1
"""How many more kills, on average, make Best attackers the button to press."""

_FIXED = {
    moves.ROLL: Choice("Roll", emoji="🎲"),
    moves.ROLL_AND_DEFEND: Choice(
        "Roll, then defend", "swaps in your best defenders after.", "🛡️", ("defend",)
    ),
    moves.ROLL_AND_REGROUP: Choice("Roll, then edit", "pauses for changes after.", "🔀", ("edit",)),
    moves.DONE: Choice("Done", "", "✅", ("ready", "end")),
    moves.KEEP: Choice("Keep for later", "", "⭐", ("keep", "save")),
}


def choice_for(view: View, question: Question, option: str) -> Choice:
    if question.kind == moves.TARGET:
        return _target(view, question.about["with"], option)
    action, lane, name = moves.parse(option)
    match action:
        case moves.USE:
            special = next(special for special in view.specials if special.name == name)
            group = "Specials" if len(set(view.specials)) > _MOST_SPECIAL_BUTTONS else ""
            return Choice(f"Use {name}", special.text, "⭐", (name,), group)
        case moves.PUT:
            return _placement(view, next(card for card in view.team if card.name == name), lane)
    choice = _suggestion(view) if action == moves.SUGGEST else _FIXED[action]
    return replace(choice, tone=Tone.MAIN) if option == _advice(view, question) else choice


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def _prospect(view: View, row: Row, lane: int) -> str:
    """What the seat's card in a lane of `row` can hope for next."""
    foe = view.foe
    if not view.attacking:
        return f"blocks {percent(odds.block_chance(lane, row, foe))}"
    if not foe.cards[lane]:
        return "no attack"
    prize = "capture" if odds.would_capture(lane, row, foe) else "kill"
    return f"{percent(odds.kill_chance(lane, row, foe))} {prize}"


def _advice(view: View, question: Question) -> str:
    """The button to mark, so that a newcomer who follows the marks plays a sound game."""
    worth_suggesting = view.changes_left == MOST_CHANGES and moves.SUGGEST in question.options
    if question.kind != Stage.ATTACK:
        return moves.SUGGEST if worth_suggesting else question.options[0]
    gain = odds.expected_kills(_best(view), view.foe) - odds.expected_kills(view.row, view.foe)
    if worth_suggesting and gain > _WORTHWHILE:
        return moves.SUGGEST
    wall = lineups.suggested(view.team, view.row, view.foe, Stage.REGROUP)
    return moves.ROLL if wall == view.row.cards else moves.ROLL_AND_DEFEND


def _best(view: View) -> Row:
    return view.row.lined_up(lineups.suggested(view.team, view.row, view.foe, view.stage))


def _suggestion(view: View) -> Choice:
    if view.stage is not Stage.ATTACK:
        return Choice("Best defenders", "", "🛡️", ("best", "defenders"))
    best, foe = _best(view), view.foe
    now, then = odds.expected_kills(view.row, foe), odds.expected_kills(best, foe)
    hunting = any(odds.would_capture(lane, best, foe) for lane in LANES)
    detail = f"average kills {now:.1f} → {then:.1f}{', and may capture' * hunting}."
    return Choice("Best attackers", detail, "⚔️", ("best", "attackers"))


def _placement(view: View, card: Character, lane: int) -> Choice:
    row, foe = view.row, view.foe
    after = row.lined_up(lineups.placed(row.cards, card, lane))
    attack, defence = odds.scores(card, lane, after, foe)
    notes = [_prospect(view, after, lane), f"attack {attack}, defence {defence}"]
    if odds.in_duo(card, after):
        notes.append("duo")
    if card in row.cards:
        notes.append(f"from lane {row.cards.index(card) + 1}")
    there = row.cards[lane]
    # A pack's art goes in the label, because Discord refuses an `emoji` that it doesn't know.
    return Choice(
        f"{card.art} {card.name} to lane {lane + 1}",
        " · ".join(notes),
        aliases=(f"{card.name} {lane + 1}",),
        group=f"Lane {lane + 1}: {there.name if there else 'empty'}",
    )


def _target(view: View, special: Special, name: str) -> Choice:
    if special.verb is Verb.REVIVE:
        card = next(card for card in view.discards if card.name == name)
        paired = any(mate.name == card.partner for mate in view.team)
        detail = f"attack {card.attack}, defence {card.defence}" + " · duo" * paired
        return Choice(f"{card.art} {name}", detail, group="Discard pile")
    foe = view.foe
    lane, card = next((n, card) for n, card in enumerate(foe.cards) if card and card.name == name)
    if special.use is Use.AT_ONCE:
        detail = f"falls {percent(odds.fall_chance(lane, foe, view.row, special.amount))}"
    else:
        detail = "attack {}, defence {}".format(*odds.scores(card, lane, foe, view.row))
    place = f"lane {lane + 1}"
    return Choice(f"{card.art} {name}", f"{place} · {detail}", aliases=(place, str(lane + 1)))
