import lzma
import random
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.sessions.pace import DAY
from games.catalog import all_games
from games.soloverse import GAME as SOLOVERSE
from rendering import replay
from tests.cogs.players import by_command, play_to_the_end
from tests.cogs.records import SPARE, ann_beats_bob, attached, finished


def stored_frames(server):
    return lzma.decompress(server.query("SELECT frames FROM replays")[0][0])


async def test_history_opens_a_result_with_its_move_log_and_replay(server, staged):
    await ann_beats_bob(staged)
    await server.restart(down_for=2 * DAY)
    cyd = server.people[2]
    games = await cyd.slash("history")
    assert "Ann beat Bob" in games.text
    result = await cyd.choose(games, "Game 1 · Soloverse")
    assert "🥇 Ann · **1138** (+138)" in result.text
    log = (await attached(await cyd.press(result, "Move log"))).decode("utf-8-sig")
    assert re.findall(r"(\w+) play\w+ (Venom \d)", log) == [
        ("Ann", "Venom 2"), ("Bob", "Venom 5"), ("Ann", "Venom 4"),
    ]  # fmt: skip
    assert "step 1 of" in (await cyd.press(result, "Replay")).text


async def test_history_is_paged_and_filtered(server):
    ann, bob, cyd = server.people[:3]
    for number in range(10):
        await finished(server, ann, cyd if number < 2 else bob)
    await finished(server, "easy", cyd, "hard", game="retired")

    def numbers(seen):
        return [int(number) for number in re.findall(r"Game (\d+)", seen.text)]

    newest = await cyd.slash("history")
    assert numbers(newest) == [*range(11, 3, -1)]
    older = await cyd.press(newest, "Older")
    own = await cyd.press(older, "Only mine")
    one_game = await cyd.choose(own, "Soloverse")
    assert [*map(numbers, (older, own, one_game))] == [[3, 2, 1], [11, 2, 1], [2, 1]]
    result = await cyd.choose(one_game, "Game 2 · Soloverse")
    assert "no replay" in (await cyd.press(result, "Replay")).text
    assert numbers(await cyd.press(result, "History")) == [2, 1]


async def test_a_replay_steps_through_what_the_table_saw_and_nothing_else(server, staged):
    _, bob = await ann_beats_bob(staged)
    step = await bob.press(server.table, "Replay")
    await server.restart()
    seen = [step]
    while "wins!" not in step.text:
        seen.append(step := await bob.press(step, "Next"))
    assert {each.id for each in seen} == {step.id}
    tops = [re.search(r"Venom \d", each.alt)[0] for each in seen]
    assert list(dict.fromkeys(tops))[-3:] == ["Venom 2", "Venom 5", "Venom 4"]
    assert (await bob.press(step, "−10")).text == seen[0].text
    stored = stored_frames(server).decode()
    assert [secret for secret in [*SPARE, "Ann", "Bob"] if secret in stored] == []


async def test_one_server_cant_open_anothers_games(server, staged):
    ann, _ = await ann_beats_bob(staged)
    assert await ann.suggestions("", "replay", "number") == {"1 · Soloverse · Ann beat Bob": 1}
    guild = server.env.create_guild("Other")
    server.channel = guild.create_text_channel("games")
    stranger = server.add_person("Stranger", guild)
    assert "no such game" in (await stranger.slash("replay", number=1)).text
    assert "Nobody has finished" in (await stranger.slash("replay")).text
    assert "None yet" in (await stranger.slash("history")).text


async def test_a_replay_doesnt_need_the_rules(server, staged, monkeypatch):
    ann, _ = await ann_beats_bob(staged)
    before = await attached(await ann.slash("replay"))
    for method in ("set_up", "play_turn", "view"):
        monkeypatch.setattr(SOLOVERSE.rules, method, None)
    assert await attached(await ann.slash("replay")) == before


@pytest.mark.parametrize(
    ("now", "then"), [(b'"counts"', b'"hand_sizes"'), (b'card":"Venom 4', b'card":"Retired 4')]
)
async def test_a_replay_whose_views_no_longer_fit_still_tells_its_moves(server, staged, now, then):
    ann, _ = await ann_beats_bob(staged)
    assert now in stored_frames(server)
    old = lzma.compress(stored_frames(server).replace(now, then))
    server.query(f"UPDATE replays SET frames = x'{old.hex()}'")
    last = await ann.press(await ann.slash("replay"), "Last")
    assert "Ann wins!" in last.text
    assert b"Venom 5" in await attached(await ann.press(last, "Move log"))
    assert (await attached(await ann.press(last, "Animate"))).startswith(b"GIF")


@pytest.mark.parametrize("game", all_games())
async def test_every_game_replays_to_the_board_that_it_ended_on(server, game, monkeypatch):
    monkeypatch.setattr(replay, "MOST_FRAMES", 6)
    rules = all_games()[game].rules
    ann, *_ = await server.start(game, rules.seats(all_games()[game].options)[0])
    await play_to_the_end(server, by_command)
    last = await ann.press(await ann.slash("replay"), "Last")
    assert (last.alt, await attached(last)) == (server.table.alt, await attached(server.table))
    animation = await ann.press(last, "Animate")
    assert Image.open(BytesIO(await attached(animation))).n_frames == 6
    assert "6 of its" in animation.text


def test_an_animation_that_would_be_too_large_drops_frames(monkeypatch):
    monkeypatch.setattr(replay, "MOST_BYTES", 400_000)

    def noise(step):
        return Image.frombytes("RGB", (800, 200), random.Random(step).randbytes(480_000)), "Noise"

    gif, shown = replay.animate(9, noise)
    assert len(gif) < 400_000
    assert 2 <= Image.open(BytesIO(gif)).n_frames == shown < 9
