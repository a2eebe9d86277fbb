"""Each option of each ask, as a button and as something to type."""

from collections.abc import Callable
from dataclasses import replace

from games.engine import Choice, Question, Tone, clipped, counted, listed
from games.everything import cardtext, preview
from games.everything.aiming import Use
from games.everything.cards import Character
from games.everything.cardtext import dice_text, signs
from games.everything.field import Fighter
from games.everything.muster import place_in, trade_in
from games.everything.state import BENCH
from games.everything.table import space_in, subject_of
from games.everything.turn import step_in, use_in
from games.everything.view import View
from games.everything.vocabulary import Verb

_PLAIN = {
    "ready": Choice("Ready", "Play with this line-up and deck", "✅", ("ok",), tone=Tone.MAIN),
    "lineup": Choice("Change line-up", "Move characters, or pick another sub", "🔀", ("lineup",)),
    "energy": Choice("Change energy", "Adjust the deck by suit", "🔋", ("energy",)),
    "back": Choice("Back", aliases=("cancel",)),
    "done": Choice("Done", tone=Tone.MAIN),
    "pass": Choice("Take the hit", aliases=("pass",)),
}


def choice_for(view: View, question: Question, option: str) -> Choice:
    choice = _PLAIN.get(option) or _KINDS[question.kind](view, question, option)
    return replace(choice, detail=clipped(choice.detail, 100))


def status(fighter: Fighter) -> str:
    """Its HP and tokens: "7 HP, 2 boosts, web 2+1"."""
    counts: dict[str, list[int]] = {}
    for pile in fighter.piles:
        counts.setdefault(pile.token, []).append(pile.count)
    boosts = [counted(fighter.boosts, "boost")] if fighter.boosts else []
    tokens = (f"{token} {dice_text(piles)}" for token, piles in counts.items())
    return ", ".join([f"{fighter.hp} HP", *boosts, *tokens])


def _summary(card: Character) -> str:
    abilities = (f"{ability.name} {signs(ability.cost)}".strip() for ability in card.abilities)
    return f"{card.type}, {card.hp} HP: {', '.join(abilities)}"


def _facing(view: View, side: int, space: int) -> str:
    foe = view.field.rows[1 - side][space]
    mined = any((mine.side, mine.space) == (side, space) for mine in view.field.mines)
    return (
        f"Facing {foe.name} ({status(foe)})" if foe else "Facing nobody"
    ) + ", on a mine" * mined


def _space_choice(space: int, detail: str) -> Choice:
    return Choice(f"Space {space + 1}", detail, aliases=(str(space + 1),))


def _draft(view: View, question: Question, option: str) -> Choice:
    card = next(card for card in view.pile if card.short == subject_of(option))
    return Choice(card.name, _summary(card), aliases=(card.short,), group=card.type)


def _lineup(view: View, question: Question, option: str) -> Choice:
    place = [card and card.short for card in view.lineup].index(subject_of(option))
    where = "The sub" if place == BENCH else f"On space {place + 1}"
    return Choice(subject_of(option), where)


def _place(view: View, question: Question, option: str) -> Choice:
    place = place_in(option)
    there = view.lineup[place]
    detail = f"Swap with {there.short}" if there else "Open"
    if place == BENCH:
        return Choice("Make it the sub", detail, aliases=("sub",))
    return _space_choice(place, detail)


def _energy(view: View, question: Question, option: str) -> Choice:
    less, more = trade_in(option)
    return Choice(f"{less.sign} {less.capitalize()} to {more.sign} {more}")


def _turn(view: View, question: Question, option: str) -> Choice:
    if option == "end":
        keep = f"Keep {signs(view.hand)}" if view.hand and view.rounds_left else ""
        spent = not question.options[0].startswith("use ")
        tone = Tone.MAIN if spent else Tone.PLAIN
        return Choice("End turn", keep, "⏭️", ("end", "pass", "done"), tone=tone)
    if option == "squad":
        detail = "Discard your hand; each character may step one space"
        return Choice("Move squad", detail, "👣", ("squad", "move"))
    if option == "sub":
        sub = view.sides[question.seat].reserves[0]
        return Choice(f"Sub in {sub.short}", _summary(sub), "🔄", ("sub",))
    fighter, ability = use_in(view.field, option)
    detail = preview.preview(
        view.field, Use(fighter, ability.name, fighter.boosts), ability.effects
    )
    alone = sum(other.startswith(f"use {fighter.name} ") for other in question.options) == 1
    return Choice(
        f"{fighter.name}: {ability.name} {signs(fighter.cost(ability))}",
        detail,
        aliases=(ability.name, *([fighter.name, fighter.card.name] if alone else [])),
        tone=Tone.PLAIN if detail == preview.NOTHING else Tone.MAIN,
    )


def _sub(view: View, question: Question, option: str) -> Choice:
    space = space_in(option)
    if leaving := view.field.rows[question.seat][space]:
        detail = f"You lose its {status(leaving)}. {_facing(view, question.seat, space)}"
        return Choice(f"Replace {leaving.name}", detail, aliases=(leaving.name,), tone=Tone.RISKY)
    return _space_choice(space, _facing(view, question.seat, space))


def _squad(view: View, question: Question, option: str) -> Choice:
    fighter, space = step_in(view.field, option)
    way, arrow = ("left", "⬅️") if space < fighter.space else ("right", "➡️")
    return Choice(f"{fighter.name} {way}", _facing(view, fighter.side, space), arrow)


def _fighter(view: View, question: Question, option: str) -> Choice:
    fighter, about = view.field.named(subject_of(option)), question.about
    detail = f"Space {fighter.space + 1}: {status(fighter)}"
    if question.kind == "redirect":
        damage = replace(about["blow"], target=fighter).felt(view.field)
        detail = f"Pay {signs(about['cost'])}: {preview.loss(fighter, damage)}"
    elif question.kind == "target" and about["effect"].verb is Verb.COPY:
        use = Use(about["actor"], "", about["boosts"])
        detail = preview.preview(view.field, use, fighter.card.abilities[0].effects)
    elif question.kind == "target" and about["effect"].verb in (Verb.DAMAGE, Verb.HEAL):
        result = preview.on_target(
            view.field, about["actor"], about["effect"], fighter, about["boosts"]
        )
        detail = f"{result} (has {status(fighter)})"
    return Choice(fighter.name, detail, aliases=(fighter.card.name,))


def _space(view: View, question: Question, option: str) -> Choice:
    return _space_choice(space_in(option), _facing(view, question.about["row"], space_in(option)))


def _charge(view: View, question: Question, option: str) -> Choice:
    actor, effect, end = question.about["actor"], question.about["effect"], space_in(option)
    return _space_choice(end, preview.charge(view.field, actor, effect, end))


def _boosts(view: View, question: Question, option: str) -> Choice:
    pairs = list(zip(question.about["blows"], question.about["ways"][option], strict=True))
    result = ", ".join(preview.loss(b.target, b.boosted(n).felt(view.field)) for b, n in pairs)
    name = subject_of(option)
    if option == "split":
        return Choice("Best split", result, aliases=("split",), tone=Tone.MAIN)
    if option.startswith("one "):
        return Choice(f"One on {name}")
    many = question.about["boosts"] > 1
    return Choice(f"All on {name}" if many else f"On {name}", result, aliases=(name,))


def _dice(view: View, question: Question, option: str) -> Choice:
    dice = question.about["ways"][option]
    faces = [str(die) for die in dice]
    if len(dice) > 8:
        faces = [f"{dice.count(face)}×{face}" for face in dict.fromkeys(dice)]
    return Choice(f"Leave {listed(faces)}", aliases=(" ".join(faces),), group="Dice")


def _order(view: View, question: Question, option: str) -> Choice:
    return Choice(subject_of(option), cardtext.ability_text(question.about["abilities"][option]))


_KINDS: dict[str, Callable[[View, Question, str], Choice]] = {
    "favourite": _draft,
    "draft": _draft,
    "lineup": _lineup,
    "place": _place,
    "energy": _energy,
    "turn": _turn,
    "sub": _sub,
    "squad": _squad,
    "target": _fighter,
    "prey": _fighter,
    "first": _fighter,
    "redirect": _fighter,
    "space": _space,
    "charge": _charge,
    "boosts": _boosts,
    "dice": _dice,
    "order": _order,
}
