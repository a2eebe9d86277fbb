"""The table's public message. It is made from the public view and public events alone."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.sessions.offers import choice_of
from bot.sessions.pace import ALLOWANCES
from bot.sessions.snapshot import Snapshot
from cogs.screens.layout import Button, Picture, Screen, control, note, rows
from cogs.screens.lobby import lobby_screen
from cogs.screens.text import latest, moment, plain
from games.engine import Question, Seat, Timing, counted, listed
from rendering import theme
from rendering.catalog import renderer_for
from storage.records import Pace, Phase

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SHARED = (Timing.WINDOW, Timing.RACE)


def table_screen(snapshot: Snapshot) -> Screen:
    record = snapshot.record
    if record.phase is Phase.LOBBY:
        return lobby_screen(snapshot)
    if not snapshot.views:
        return note(f"-# This {snapshot.game.title} lobby has closed. {record.notice}")
    view = snapshot.views[None]
    board = Picture(
        snapshot.named(snapshot.game.wording.describe(view)),
        renderer_for(snapshot.game).board,
        (view, snapshot.scene),
    )
    if record.open:
        text = "\n".join([*recent_lines(snapshot, 6), status(snapshot)])
        return Screen([board, text, *rows(_buttons(snapshot))])
    after = (
        Button("Rematch", control("rematch", record.id), ButtonStyle.success),
        Button("Leaderboard", control("leaderboard", record.game)),
        *([Button("Replay", control("replay-table", record.id))] if record.places else []),
    )
    text = "\n".join([*recent_lines(snapshot, 3), outcome(snapshot), *place_lines(snapshot)])
    return Screen([board, text, after], theme.GOLD if record.places else theme.RAISED)


def reminder_screen(snapshot: Snapshot, seats: Sequence[Seat]) -> Screen:
    record = snapshot.record
    users = [person.id for seat in seats if (person := record.seats[seat].person)]
    text = f"{listed(f'<@{user}>' for user in users)}, it's your move in {snapshot.game.title}."
    hand = Button("Hand", control("hand", record.id), ButtonStyle.primary)
    return Screen([text, (hand,)], accent=None, mentions=users)


def recent_lines(snapshot: Snapshot, count: int) -> list[str]:
    lines = [plain(snapshot.named(line)) for line in snapshot.record.recent]
    return [f"-# {line}" for line in latest(lines, count, room=1000)]


def status(snapshot: Snapshot) -> str:
    """Who is up, to do what, and until when."""
    if snapshot.record.paused_at is not None:
        return f"⏸️ **Paused.** {snapshot.record.notice}"
    groups: dict[str, list[Question]] = {}
    for question in snapshot.questions:
        if question.timing is not Timing.CALL:
            groups.setdefault(snapshot.game.wording.activity(question.kind), []).append(question)
    return "\n".join(
        f"▶️ **{_who(snapshot, questions)}** {plain(activity)}{deadline(snapshot, questions)}"
        for activity, questions in groups.items()
    )


def deadline(snapshot: Snapshot, questions: Sequence[Question]) -> str:
    record, first = snapshot.record, questions[0]
    if first.timing in _SHARED:
        # The same for everyone, whoever has passed or is holding it open.
        timed = first.timing is Timing.RACE or len(record.people) > 1
        allowed = ALLOWANCES[record.pace].decide[first.timing]
        dues = [record.waits[first.id].opened + allowed] if timed and allowed else []
    else:
        own = [record.waits[q.id].due for q in questions if record.seats[q.seat].present]
        dues = [due for due in own if due is not None]
    return f" · due {moment(min(dues))}" if dues else ""


def outcome(snapshot: Snapshot) -> str:
    record, result = snapshot.record, snapshot.scene.result
    notice = plain(snapshot.named(record.notice))
    if result is None:
        return f"**The game has closed.** {notice}"
    leaders = listed(plain(snapshot.names[seat]) for seat in result.leaders)
    if score := result.score:
        headline = "🏆 " * bool(result.leaders) + f"{score.title}: {counted(score.points, 'point')}"
    elif len(result.leaders) == 1:
        headline = f"🏆 {leaders} wins!"
    else:
        headline = f"🤝 A draw between {leaders}" if result.leaders else "Defeat"
    return f"### {headline}\n{notice}".rstrip()


def _who(snapshot: Snapshot, questions: Sequence[Question]) -> str:
    # Naming those who have yet to pass would show who has something to think about.
    if questions[0].timing in _SHARED:
        return "Everyone"
    return listed(plain(snapshot.names[seat]) for seat in dict.fromkeys(q.seat for q in questions))


def _buttons(snapshot: Snapshot) -> Iterator[Button]:
    record = snapshot.record
    calls = {
        option: Button(label, control("call", record.id, option))
        for option, label in snapshot.game.wording.calls.items()
        if record.pace is Pace.LIVE
    }
    for question in snapshot.questions:
        if question.timing in (Timing.RACE, Timing.CALL):
            unpressed = question.default if question.timing is Timing.RACE else ()
            for option in question.options:
                if option not in calls and option not in unpressed:
                    choice = choice_of(snapshot, question, option, None)
                    press = control("call", record.id, option)
                    calls[option] = Button(choice.label, press, ButtonStyle.danger, choice.emoji)
    yield Button("Hand", control("hand", record.id), ButtonStyle.primary)
    if any(question.timing is Timing.WINDOW for question in snapshot.questions):
        yield Button("React", control("react", record.id), ButtonStyle.success)
        yield Button("Pass", control("pass", record.id))
    yield from list(calls.values())[:20]
    yield Button("Rules", control("rules", record.game, 0))


def place_lines(snapshot: Snapshot) -> Iterator[str]:
    record = snapshot.record
    if len(record.places) < 2:
        return
    changes = {change.user: change for change in record.changes}
    for place, seat in sorted((place, seat) for seat, place in enumerate(record.places)):
        person = record.seats[seat].person
        line = f"{_MEDALS.get(place, f'`{place}`')} {plain(snapshot.names[seat])}"
        if person and (change := changes.get(person.id)):
            line += f" · **{change.after}** ({change.after - change.before:+})"
        yield line
    if record.packs or len(record.people) < 2:
        why = "these aren't the built-in cards" if record.packs else "only people move ratings"
        yield f"-# Unrated: {why}."
