"""A player's private message: everything that they need in order to move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from discord import ButtonStyle

from bot.sessions import attendance
from bot.sessions.offers import choice_of, offers_for
from bot.sessions.snapshot import Snapshot
from cogs.screens.choices import choice_blocks
from cogs.screens.layout import Block, Button, Option, Picture, Screen, Select, control, note
from cogs.screens.lobby import options_screen
from cogs.screens.table import deadline, outcome, recent_lines, status
from cogs.screens.text import TEXT_ROOM, latest, plain
from games.engine import Pack, Question, Seat, Timing, clipped, listed
from rendering import theme
from rendering.catalog import renderer_for
from storage.records import Pace, Phase

_CARD_TEXT_ROOM = 3000


class Sheet(StrEnum):
    HAND = "hand"
    CARDS = "cards"
    MORE = "more"
    OPTIONS = "options"


@dataclass(frozen=True, slots=True)
class Showing:
    """Which side of the panel is up."""

    sheet: Sheet = Sheet.HAND
    page: int = 0
    notice: str = ""
    """Why the player's last move was refused."""


def panel_screen(snapshot: Snapshot, user: int, showing: Showing, packs: Sequence[Pack]) -> Screen:
    record = snapshot.record
    seat = record.seat_of(user)
    notice = f"⚠️ {plain(clipped(showing.notice, 400))}" if showing.notice else ""
    if seat is None:
        return note(notice or "You are no longer at this table.")
    if record.phase is Phase.LOBBY:
        if showing.sheet is Sheet.OPTIONS and user == record.host:
            return options_screen(snapshot, packs, notice)
        rules = Button("Rules", control("rules", record.game, 0))
        return note(notice or "You're in. Your hand will appear here once it starts.", (rules,))
    if not record.open:
        rematch = Button("Rematch", control("rematch", record.id), ButtonStyle.success)
        text = "\n".join([*recent_lines(snapshot, 3), outcome(snapshot)])
        return Screen([text, notice, (rematch,) if snapshot.views else ()], theme.RAISED)
    if showing.sheet is Sheet.CARDS:
        return _cards(snapshot, seat, showing.page)
    if showing.sheet is Sheet.MORE:
        return _more(snapshot, seat, notice)
    return _hand(snapshot, seat, showing.page, notice)


def awaited(snapshot: Snapshot, seat: Seat) -> Question | None:
    """The question that the table is waiting for this seat to answer."""
    return next((q for q in snapshot.questions_for(seat) if q.timing is not Timing.CALL), None)


def _hand(snapshot: Snapshot, seat: Seat, page: int, notice: str) -> Screen:
    record, wording, view = snapshot.record, snapshot.game.wording, snapshot.views[seat]
    question = awaited(snapshot, seat)
    picture = Picture(
        snapshot.named(wording.describe(view)),
        renderer_for(snapshot.game).panel,
        (view, snapshot.scene, question),
    )
    offers = offers_for(snapshot, seat) if record.paused_at is None else []
    choices = choice_blocks(record.id, offers, page, wording.most_buttons)
    prompt = _prompt(snapshot, question) if question and offers else status(snapshot)
    asked = "\n".join(filter(None, (clipped(notice, 500), clipped(prompt, 1000))))
    facts = clipped(plain(snapshot.named("\n".join(wording.facts(view)))), 1000)

    # What has just happened gets whatever room is left, a secret before the rest.
    room = TEXT_ROOM - len(asked + facts) - sum(len(b) for b in choices if isinstance(b, str))
    secrets = [f"🔒 {plain(snapshot.named(line))}" for line in record.seats[seat].whispers]
    secrets = latest(secrets, 3, room * 3 // 4)
    news = latest(recent_lines(snapshot, 5), 5, room - len("".join(secrets)))
    footer = tuple(_footer(snapshot, seat, question))
    blocks = ["\n".join([*news, *secrets, facts]), picture, asked, *choices, footer]
    return Screen(blocks, theme.GOLD if question else theme.RAISED)


def _prompt(snapshot: Snapshot, question: Question) -> str:
    prompt = snapshot.named(snapshot.game.wording.prompt(snapshot.views[question.seat], question))
    first, *rest = plain(prompt).splitlines()
    lines = [f"**{first.strip()}**{deadline(snapshot, [question])}", *rest]
    if question.most > 1:
        picked = snapshot.record.waits[question.id].picked
        labels = [
            plain(choice_of(snapshot, question, pick, question.seat).label) for pick in picked
        ]
        wanted = question.most if question.least == question.most else f"up to {question.most}"
        lines.append(
            f"Picked {len(picked)} of {wanted}" + (f": {listed(labels)}." if picked else ".")
        )
    return "\n".join(lines)


def _footer(snapshot: Snapshot, seat: Seat, question: Question | None) -> Iterator[Button]:
    record = snapshot.record
    if record.seats[seat].away:
        yield Button("Take my seat back", control("join", record.id), ButtonStyle.success)
    if attendance.may_claim(record, seat):
        yield Button("Claim the win", control("claim", record.id), ButtonStyle.success)
    if question and question.timing is Timing.WINDOW and len(question.options) > 1:
        yield Button("More time", control("react", record.id))
    yield Button("Cards", control("sheet", record.id, Sheet.CARDS, 0), emoji="📖")
    yield Button("More", control("sheet", record.id, Sheet.MORE, 0), emoji="⚙️")


def _back(snapshot: Snapshot) -> Button:
    return Button("Back", control("sheet", snapshot.record.id, Sheet.HAND, 0), ButtonStyle.primary)


def _cards(snapshot: Snapshot, seat: Seat, page: int) -> Screen:
    pages = [""]
    for entry in snapshot.game.wording.cards_in_sight(snapshot.views[seat]):
        text = clipped(f"**{plain(entry.name)}** · {plain(entry.text)}", _CARD_TEXT_ROOM)
        if len(pages[-1]) + len(text) > _CARD_TEXT_ROOM:
            pages.append("")
        pages[-1] += text + "\n"
    page %= len(pages)
    buttons = [_back(snapshot), Button("Rules", control("rules", snapshot.record.game, 0))]
    if len(pages) > 1:
        following = control("sheet", snapshot.record.id, Sheet.CARDS, page + 1)
        buttons.append(Button(f"More cards ({page + 1} of {len(pages)})", following))
    text = pages[page] or "No card in sight needs explaining. `/card` looks up any other."
    return Screen([f"### Cards in sight\n{text}", tuple(buttons)])


def _more(snapshot: Snapshot, seat: Seat, notice: str) -> Screen:
    record, table = snapshot.record, snapshot.record.id
    lines = [
        "**Leave**: a computer plays your seat until you `/join` again.",
        "**Stop**: close the game unrated, if the others agree.",
    ]
    buttons = [Button("Leave", control("leave", table)), Button("Stop", control("stop", table))]
    if attendance.may_resign(record):
        lines.append("**Resign**: your opponent wins now.")
        buttons.append(Button("Resign", control("resign", table), ButtonStyle.danger))
    blocks: list[Block] = ["\n".join(lines), notice]
    if record.pace is Pace.SLOW and (orders := snapshot.game.wording.orders):
        given = record.seats[seat].orders
        options = [Option(text, order, chosen=order in given) for order, text in orders.items()]
        blocks += [
            "**Standing orders**: a slow table doesn't wait when several people could react.",
            Select("No standing orders", control("orders", table), options, 0, len(options)),
        ]
    return Screen([*blocks, (_back(snapshot), *buttons)])
