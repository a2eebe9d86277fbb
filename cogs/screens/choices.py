"""Lays a player's choices out as buttons or, when there are many, as menus."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from bot.sessions.offers import Offer
from cogs.screens.layout import MOST_OPTIONS, Block, Button, Option, Select, control, rows
from cogs.screens.text import plain
from games.engine import Tone

_BUTTONS_BESIDE_MENUS = 9
_LEGEND_ROOM = 1100
_MENUS_PER_PAGE = 5

_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.MAIN: ButtonStyle.success,
    Tone.RISKY: ButtonStyle.danger,
}


def choice_blocks(table: int, offers: Sequence[Offer], page: int, most_buttons: int) -> list[Block]:
    if len(offers) <= most_buttons and len(_legend(offers)) <= _LEGEND_ROOM:
        return [_legend(offers), *rows(_button(table, offer) for offer in offers)]

    first = offers[0].question
    buttons = [offer for offer in offers if not offer.choice.group]
    if len(buttons) > _BUTTONS_BESIDE_MENUS or len(_legend(buttons)) > _LEGEND_ROOM:
        buttons = [offer for offer in buttons if offer.is_control]
    menus = _menus([offer for offer in offers if offer not in buttons])
    pages = max(1, -(-len(menus) // _MENUS_PER_PAGE))
    start = page % pages * _MENUS_PER_PAGE
    selects = [
        Select(
            _placeholder(menu),
            control("picks", table, index),
            [Option(_label(o), str(o.key), o.choice.detail, o.choice.emoji) for o in menu],
            most=first.most - menu[0].held if menu[0].question is first else 1,
        )
        for index, menu in enumerate(menus[start : start + _MENUS_PER_PAGE])
    ]
    pressable = [_button(table, offer) for offer in buttons]
    if pages > 1:
        label = f"More choices ({page % pages + 1} of {pages})"
        pressable.append(
            Button(label, control("sheet", table, "hand", page + 1), ButtonStyle.primary)
        )
    return [_legend(buttons), *selects, *rows(pressable)]


def _button(table: int, offer: Offer) -> Button:
    choice = offer.choice
    return Button(
        _label(offer), control("pick", table, offer.key), _STYLES[choice.tone], choice.emoji
    )


def _label(offer: Offer) -> str:
    return offer.choice.label + (f" ×{offer.copies}" if offer.copies > 1 else "")


def _legend(offers: Sequence[Offer]) -> str:
    """A button has no room to say what it does, so that is said above, once for those alike."""
    labels: dict[str, list[str]] = {}
    for offer in offers:
        if offer.choice.detail:
            labels.setdefault(offer.choice.detail, []).append(f"**{plain(offer.choice.label)}**")
    return "\n".join(f"-# {', '.join(names)}: {plain(detail)}" for detail, names in labels.items())


def _menus(offers: Sequence[Offer]) -> list[list[Offer]]:
    """A menu for each group, sharing where there are too many groups for one page."""
    order = list(dict.fromkeys(map(_group, offers)))
    ordered = sorted(offers, key=lambda offer: order.index(_group(offer)))
    menus: list[list[Offer]] = []
    for _, members in groupby(ordered, _group):
        group = list(members)
        sharing = (
            len(order) > _MENUS_PER_PAGE and menus and menus[-1][0].question is group[0].question
        )
        if sharing and len(menus[-1]) + len(group) <= MOST_OPTIONS:
            menus[-1] += group
        else:
            menus += [group[i : i + MOST_OPTIONS] for i in range(0, len(group), MOST_OPTIONS)]
    return menus


def _group(offer: Offer) -> tuple[int, str]:
    return offer.question.id, offer.choice.group


def _placeholder(menu: Sequence[Offer]) -> str:
    groups = ", ".join(dict.fromkeys(offer.choice.group for offer in menu if offer.choice.group))
    return f"{groups or 'Choose'} ({len(menu)})"
