"""Cards in words, made from the data that the rules play, so that the two can't disagree."""

from collections.abc import Iterable, Sequence

from games.engine import CardEntry, clipped, counted, listed
from games.everything.cards import Ability, Character, DirectorCard, Effect, Order
from games.everything.vocabulary import (
    COUNTER_DAMAGE,
    TARGET_DAMAGE,
    Aim,
    Icon,
    Limit,
    Plus,
    Suit,
    Token,
    Trait,
    Verb,
    When,
)

# For one target and, where it can be counted, for several. {kind} is "" or "Human ".
_AIMS = {
    Aim.SELF: "itself",
    Aim.OPPOSITE: "the {kind}foe opposite",
    Aim.DIAGONALS: "the {kind}foes diagonally opposite",
    Aim.FRONT_THREE: "the {kind}foes in the three spaces ahead",
    Aim.ANY_FOE: "any {kind}foe|any {count} {kind}foes",
    Aim.RANDOM_FOE: "a random {kind}foe|{count} random {kind}foes",
    Aim.WEAKEST_FOE: "the weakest {kind}foe",
    Aim.STRONGEST_FOE: "the strongest {kind}foe",
    Aim.ALL_FOES: "every {kind}foe",
    Aim.NEIGHBOURS: "its {kind}neighbours",
    Aim.ANY_ALLY: "any {kind}ally|any {count} {kind}allies",
    Aim.ALL_ALLIES: "every {kind}ally",
    Aim.ANYONE: "any {kind}character|any {count} {kind}characters",
    Aim.EVERYONE_ELSE: "every other {kind}character",
    Aim.ATTACKER: "the {kind}attacker",
    Aim.SAME: "the same {kind}target",
}
_VERBS = {
    Verb.DAMAGE: "{damage} to {whom}{hits}{plus}",
    Verb.CHARGE: "charge to the farthest open space, left or right: {damage} to each foe passed",
    Verb.HEAL: "heal {whom} by {amount}",
    Verb.ADD_DIE: "give {whom} an HP die showing {amount}",
    Verb.BOOST: "give {whom} {boosts}",
    Verb.INHERIT: "gain its boosts",
    Verb.PLACE: "put {tokens} on {whom}{meaning}",
    Verb.STEAL: "steal {tokens} from {whom}",
    Verb.REMOVE: "take {tokens} off {whom}",
    Verb.MOVE: "move {whom} to an open space",
    Verb.SWAP: "swap places with {whom}",
    Verb.CHANGE_SIDES: "move {whom} to the other side, if it has room",
    Verb.DRAW: "draw {amount} energy",
    Verb.COPY: "use the first ability of {whom}",
    Verb.BORROW: "use the first ability of a random set-aside character",
    Verb.SUMMON: "bring in a random set-aside character, if there is room",
    Verb.REDIRECT: "send the damage to {whom} instead",
}
_PLUSES = {
    Plus.OWN_BOOSTS: "; boosts count twice",
    Plus.THEIR_BOOSTS: ", +1 for each boost it has",
    Plus.THEIR_DICE: ", +1 for each HP die it has",
    Plus.OPEN_SPACES: ", +1 for each open space on this side",
}
_WHENS = {
    When.UPKEEP: "At upkeep",
    When.ATTACKED: "When attacked, you may pay",
    When.HURT: "When damaged",
    When.ELIMINATED: "When eliminated",
    When.KILLS: "When it eliminates someone",
    When.ANOTHER_FALLS: "When another is eliminated",
    When.ANOTHER_HEALS: "When another character heals someone",
}
_TRAITS = {
    Trait.MAGIC_WEAKNESS: "Takes double damage from magic.",
    Trait.MAGIC_IMMUNITY: "Takes no damage from magic.",
    Trait.RESISTANCE: "Damaging it costs a player the first energy card paid, for good.",
    Trait.ARMOUR: "Takes 1 less from every hit.",
    Trait.SHIELD: "Its neighbours take 1 less from every hit.",
    Trait.EXTRA_ENERGY: "Draw 1 more energy each round.",
    Trait.GOES_FIRST: "You go first each round.",
}
_LIMITS = {Limit.TURN: "Once a turn.", Limit.GAME: "Once a game."}
_TOKENS = {
    Token.BOOST: "each adds 1 damage",
    Token.ACID: "1 damage every upkeep",
    Token.SPEED: "abilities cost 1 less, but never nothing",
    Token.BLOB: "its hits do 1 less",
    Token.WEB: "no abilities",
    Token.COUNTER: f"attackers take {COUNTER_DAMAGE}",
    Token.RESISTANCE: "attackers lose an energy card",
    Token.TARGET: f"the last does {TARGET_DAMAGE} to every foe",
    Token.RAGE: "the last does {power} to the foe opposite",
    Token.CHAIN: "it can't move, and each does {power} to it",
    Token.BAT: "each drains {power} from the foe opposite",
    Token.MARKED: "the last does {power} to it",
    Token.WARP_CORE: "the last does {power} to everyone",
    Token.MINE: "the last does {power} to whoever is on that space",
}


def signs(suits: Iterable[Suit]) -> str:
    return "".join(suit.sign for suit in suits)


def tokens_text(count: int, token: str) -> str:
    return counted(count, "boost" if token == Token.BOOST else f"{token} token")


def meaning(token: Token, power: int) -> str:
    return _TOKENS[token].format(power=power)


def whom(effect: Effect) -> str:
    if effect.to is None:
        return ""
    form = _AIMS[effect.to].split("|")[effect.count > 1]
    kind = f"{listed(effect.only, 'or')} " if effect.only else ""
    text = form.format(kind=kind, count=effect.count)
    low = effect.at_most and effect.to is not Aim.SELF
    return f"{text} with {effect.at_most} HP or less" if low else text


def _conditions(effect: Effect) -> str:
    text = ""
    if effect.to is Aim.SELF:
        text += f", if it is {listed(effect.only, 'or')}" * bool(effect.only)
        text += f", if it has {effect.at_most} HP or less" * bool(effect.at_most)
    each = " each" * (effect.hits > 1)
    return text + (f",{each} on a roll of {effect.needs}+" if effect.needs > 1 else "")


def effect_text(effect: Effect) -> str:
    token = effect.token
    text = _VERBS[effect.verb].format(
        whom=whom(effect),
        amount=effect.amount,
        damage=f"{effect.amount} {'magic ' * effect.magic}damage",
        hits=f", {effect.hits} times" * (effect.hits > 1),
        plus=_PLUSES[effect.plus] if effect.plus else "",
        boosts=counted(effect.amount, "boost"),
        tokens=tokens_text(effect.amount, token) if token else f"{effect.amount} of each token",
        meaning=f" ({meaning(token, effect.power)})" if token else "",
    )
    if effect.verb is Verb.REMOVE and not token:
        text += ", boosts aside"
    return text + _conditions(effect)


def sentences(effects: Sequence[Effect]) -> str:
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in map(effect_text, effects))


def ability_text(ability: Ability, for_director: bool = True) -> str:
    """What it does, without its name or cost."""
    if ability.trait:
        return _TRAITS[ability.trait]
    text = sentences(ability.effects)
    if ability.when:
        text = f"{_WHENS[ability.when]}: {text[0].lower()}{text[1:]}"
    if ability.once:
        text += f" {_LIMITS[ability.once]}"
    if ability.director and for_director:
        text += f" Director: {sentences(ability.director)}"
    return text


def ability_line(ability: Ability) -> str:
    return f"{ability.name} ({signs(ability.cost) or 'always active'}): {ability_text(ability)}"


def dice_text(dice: Iterable[int]) -> str:
    return "+".join(map(str, dice))


def character_entry(card: Character) -> CardEntry:
    lines = [ability_line(ability) for ability in card.abilities]
    return CardEntry(
        name=card.name,
        kind=f"{card.type} · {card.hp} HP ({dice_text(card.dice)})",
        text=clipped("\n".join(lines + ["Can't be the sub."] * (not card.can_sub)), 1000),
        face=card,
        aliases=(card.short,) if card.short != card.name else (),
    )


def order_text(order: Order) -> str:
    if order.icon is Icon.ATTACK:
        return f"attack +{order.times}" if order.times else "attack"
    return f"{order.icon} ×{order.times}" if order.times > 1 else str(order.icon)


def director_text(card: DirectorCard) -> str:
    def row(orders: Sequence[Order | None]) -> str:
        texts = []
        for order in dict.fromkeys(filter(None, orders)):
            spaces = [str(space) for space, each in enumerate(orders, 1) if each == order]
            where = f"space{'s' * (len(spaces) > 1)} {listed(spaces)}"
            texts.append(f"{order_text(order)} on {where if len(spaces) < 6 else 'every space'}")
        return ", ".join(texts) or "nothing"

    discard = " You discard your hand." * card.discard
    return f"His row: {row(card.top)}. Your row: {row(card.bottom)}.{discard}"


def director_entry(card: DirectorCard) -> CardEntry:
    kind = f"Director card · {card.set} set" + " · uber" * card.uber
    return CardEntry(card.name, kind, director_text(card), card)
