"""Nothing public gives away a hidden card."""

import pytest

from games.soloverse.cards import CARDS
from tests.cogs.players import by_buttons, play_to_the_end

SPARE = ["Steel 1", "Steel 2", "Steel 4"]


async def public_record(server, staged, hands, deck, moves):
    """All that an onlooker sees after each move, with the pictures' bytes."""
    people, seen = await staged(hands, deck=deck), []
    for seat, move in moves:
        await people[seat].move(move)
        table = server.table
        with server.env.time_context():
            picture = await table.message.attachments[0].read()
        seen.append((table.text, table.alt, list(table.buttons), picture))
    await server.add_person(f"Mod{len(server.stored)}", manage_guild=True).slash("stop")
    return seen


@pytest.mark.parametrize(
    ("first", "second", "moves"),
    [
        pytest.param(
            ([SPARE, SPARE, SPARE], ["Venom 8"]),
            ([SPARE, SPARE, SPARE], ["Toxin 8"]),
            [(0, "draw"), (0, "keep")],
            id="whether a drawn card fits",
        ),
        pytest.param(
            ([["Stun", *SPARE], ["Nou", *SPARE], SPARE], []),
            ([["Stun", *SPARE], ["Toxin 1", *SPARE], SPARE], []),
            [(0, "stun"), (0, "bob"), (1, "pass")],
            id="whether a target holds a counter",
        ),
        pytest.param(
            ([["Venom 1"], ["Anti-Fun"], SPARE], []),
            ([["Venom 1"], ["Toxin 1"], SPARE], []),
            [(0, "r1"), (2, "pass")],
            id="who could stop a win",
        ),
        pytest.param(
            ([["Chaos Draw +4", "Venom 1", *SPARE], SPARE], []),
            ([["Chaos Draw +4", "Toxin 1", *SPARE], SPARE], []),
            [(0, "+4"), (0, "green"), (1, "draw")],
            id="whether a +4 is a bluff",
        ),
    ],
)
async def test_the_table_looks_the_same_either_way(server, staged, first, second, moves):
    one = await public_record(server, staged, *first, moves)
    assert one == await public_record(server, staged, *second, moves)


async def test_a_window_does_not_show_who_has_passed(server, staged):
    ann, bob, *_ = await staged([["Venom 1"], SPARE, SPARE, SPARE])
    await ann.move("r1")
    before = server.table.text
    await bob.press(server.table, "Pass")
    assert server.table.text == before
    assert "**Everyone** to stop the win or pass" in before


async def test_only_the_challenger_is_shown_the_hand(server, staged):
    ann, bob, cyd = await staged([["Chaos Draw +4", "Toxin 7", "Toxin 8"], SPARE, SPARE])
    for person, move in [(ann, "+4"), (ann, "steel"), (bob, "challenge")]:
        await person.move(move)
    assert "Ann was holding Toxin 7 and Toxin 8." in bob.panel.text
    assert "Toxin 7" not in cyd.panel.everything + server.table.everything


async def test_a_rematch_called_from_a_panel_puts_the_new_hand_in_private(server):
    ann = server.people[0]
    await ann.slash("play", game="soloverse", computers=1)
    ended = await ann.press(await ann.press(ann.panel, "More"), "Resign")
    assert "Your 7 cards" in (await ann.press(ended, "Rematch")).alt
    assert ann.panel.private
    assert [seen.alt for seen in server.public if "Your" in seen.alt] == []
    assert "Hand" in server.table.buttons


async def test_through_a_whole_game_no_card_is_named_to_anyone_who_has_not_seen_it(server):
    people = await server.start("soloverse", 3)
    numbers = [name for name, card in CARDS.items() if card.colour and card.symbol.isdigit()]
    checked = 0

    async def watch(snapshot):
        nonlocal checked
        public = " ".join(snapshot.record.recent) + snapshot.views[None].top.acts_as
        hidden = [name for name in numbers if name not in public]
        assert not [name for name in hidden if name in server.table.everything]
        for seat, person in enumerate(people):
            own = " ".join([*snapshot.views[seat].hand, *snapshot.record.seats[seat].whispers])
            shown = " ".join(await person.suggestions()) + (person.panel or server.table).everything
            # The hand's alt text runs colours and digits together in ways that name other cards.
            shown = shown.replace((person.panel or server.table).alt, "")
            assert not [name for name in hidden if name in shown and name not in own]
        checked += 1

    await play_to_the_end(server, by_buttons, watch=watch)
    assert checked > 20
