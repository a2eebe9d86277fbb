import pytest

from games.soloverse.cards import CARDS

SPARE = ["Steel 1", "Steel 2", "Steel 4"]
HAND = ["Venom 7", "Venom 8", "Venom Skip", "Chaos Draw +4 Skip", "Toxin 9"]


@pytest.mark.parametrize(
    "typed",
    ["Venom 7", "red 7", "r7", "  VENOM   7\r\n", "7 red", "R 7", "ven 7", "7", "\uff52\uff17"],
)
async def test_a_move_is_read_as_people_type_it(server, staged, typed):
    ann, _ = await staged([HAND, SPARE])
    await ann.move(typed)
    assert "Ann plays Venom 7." in server.table.text


async def test_an_autocomplete_entry_works_by_its_value_or_its_text(server, staged):
    ann, _ = await staged([HAND, SPARE])
    (entry,) = await ann.suggestions("red s")
    assert entry.startswith("Venom Skip — ")
    await ann.move(entry)
    await ann.move((await ann.suggestions("8"))["Venom 8"])
    assert "Ann plays Venom 8." in server.table.text


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("green 9", "Toxin 9 doesn't match Venom (red) or 3"),
        ("red 1", "You don't hold Venom 1"),
        ("chaos draw +4", "You don't hold Chaos Draw +4."),
        ("red", "could be Venom 7, Venom 8 or Venom Skip"),
        ("banana", "isn't one of your choices"),
        ("???", "isn't one of your choices"),
        ("1:0:Toxin 9", "isn't one of your choices"),
        ("1:0:!done", "Pick 1 here, not 0"),
        ("99:0:Venom 7", "has passed"),
        ("'; DROP TABLE tables; --", "isn't one of your choices"),
    ],
)
async def test_a_bad_move_is_explained_in_private_and_changes_nothing(server, staged, typed, why):
    ann, _ = await staged([HAND, SPARE])
    before, table = server.stored, server.table.everything
    answer = await ann.move(typed)
    assert answer.private
    assert why in answer.text
    assert "Venom 7" in answer.buttons
    assert (server.stored, server.table.everything) == (before, table)


async def test_a_move_out_of_turn_says_whose_turn_it_is(server, staged):
    _, bob = await staged([HAND, ["Venom 1", *SPARE]])
    before = server.stored
    assert "waiting for Ann" in (await bob.move("Venom 1")).text
    assert "has passed" in (await bob.move("1:0:Venom 7")).text
    assert await bob.suggestions() == {}
    assert server.stored == before


async def test_a_repeated_move_is_made_once_even_when_it_would_be_legal_again(server, staged):
    ann, _ = await staged([["Venom Skip", "Venom Skip", *SPARE], SPARE])
    (value,) = (await ann.suggestions("skip")).values()
    await ann.move(value)
    before = server.stored
    answer = await ann.move(value)
    assert "has passed" in answer.text
    assert "Venom Skip" in answer.buttons
    assert server.stored == before


async def test_a_button_from_an_earlier_turn_brings_a_current_panel(server, staged):
    ann, _ = await staged([HAND, SPARE])
    old = ann.panel
    await server.restart()
    await ann.move("red skip")
    before = server.stored
    answer = await ann.press(old, "Venom 7")
    assert "has passed" in answer.text
    assert "Venom Skip" not in answer.buttons
    assert server.stored == before


async def test_a_bystander_is_refused_and_shown_nothing_hidden(server, staged):
    await staged([HAND, SPARE])
    outsider, before = server.people[5], server.stored
    for answer in (
        await outsider.press(server.table, "Hand"),
        await outsider.press(server.table, "Solo!"),
        await outsider.slash("hand"),
        await outsider.slash("leave"),
        await outsider.slash("stop"),
        await outsider.move("1:0:Venom 7"),
    ):
        assert answer.private
        assert "aren't playing" in answer.text
    assert "already started" in (await outsider.slash("join")).text
    assert "Venom 7" not in (await outsider.slash("board")).everything
    assert await outsider.suggestions() == {}
    assert server.stored == before


async def test_an_ordinary_turn_is_one_press_and_the_next_panel_is_ready(server, staged):
    ann, bob = await staged([HAND, ["Venom 1", *SPARE]])
    assert "Venom 1" not in bob.panel.buttons
    await ann.press(ann.panel, "Venom 7")
    assert "Venom 1" in bob.panel.buttons
    assert "**Bob** to play" in server.table.text


async def test_each_player_has_one_panel(server, staged):
    ann, _ = await staged([HAND, SPARE])
    await ann.slash("hand")
    await ann.press(server.table, "Hand")
    await ann.move("r7")
    history = server.channel.history(viewer=ann.actor)
    assert [message.id for message in history if message.flags.ephemeral] == [ann.panel.id]


async def test_a_panel_pressed_after_an_hour_works(server, staged):
    ann, _ = await staged([HAND, SPARE], pace="slow")
    await server.wait(3600)
    await ann.press(ann.panel, "Venom 7")
    assert "Ann plays Venom 7." in server.table.text


async def test_every_card_of_a_hand_of_sixty_can_be_reached(server, staged):
    hand = [name for name, card in CARDS.items() if card.colour][:60]
    ann, _ = await staged([["Elegant Generosity", *hand], SPARE])
    panel = await ann.move("elegant generosity")
    offered = {option.label for menu in panel.menus for option in menu.options}
    while more := [label for label in panel.buttons if label.startswith("More choices")]:
        panel = await ann.press(panel, more[0])
        offered |= {option.label for menu in panel.menus for option in menu.options}
        if "(1 of" in "".join(panel.buttons):
            break
    assert offered == set(hand)
    assert hand[-1] in await ann.suggestions(hand[-1])


class TestSeveralOfMany:
    @pytest.fixture
    async def ann(self, staged):
        ann, _ = await staged([["Elegant Generosity", "Steel 1", *SPARE], SPARE])
        await ann.move("elegant generosity")
        return ann

    async def test_picks_add_up_across_a_restart(self, server, ann):
        assert "Picked 1 of 2: Steel 1." in (await ann.press(ann.panel, "Steel 1 ×2")).text
        await server.restart()
        await ann.move("b1")
        assert "Ann discards Steel 1 and Steel 1." in server.table.text

    async def test_they_can_be_typed_as_a_list(self, server, ann):
        await ann.move("blue 4, b2")
        assert "Ann discards Steel 2 and Steel 4." in server.table.text

    async def test_a_repeated_pick_counts_once_and_starting_over_clears_them(self, ann):
        value = (await ann.suggestions())["Steel 1"]
        await ann.move(value)
        assert "already done that" in (await ann.move(value)).text
        assert "Picked 0 of 2" in (await ann.move("start over")).text

    async def test_too_many_are_refused(self, ann):
        assert "Pick 2 here, not 3" in (await ann.move("b1, b2, b4")).text

    async def test_a_time_out_keeps_what_was_picked(self, server, ann):
        await ann.move("b4")
        await server.wait(61)
        assert "Ann discards Steel 1 and Steel 4." in server.table.text


async def test_the_cards_side_of_the_panel_explains_them_until_it_is_your_turn(server, staged):
    ann, bob = await staged([HAND, ["Nou", *SPARE]])
    assert "Reflects a Chaos card" in (await bob.press(bob.panel, "Cards")).text
    await ann.move("r7")
    assert "Draw a card" in bob.panel.buttons
