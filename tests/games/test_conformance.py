"""What every game must do, checked on every preset at its smallest and largest table."""

from collections import Counter
from dataclasses import replace

import pytest
import regex
from pydantic import TypeAdapter

from games.catalog import all_games
from games.engine import Dice, Foresight, Match, Occasion, Timing, named
from games.engine.levels import agent_for
from games.engine.playout import next_move, play_out, random_agent
from games.engine.spelling import exactly
from rendering import canvas, lettering
from rendering.catalog import renderer_for
from rendering.scene import AVATARS, Player, Scene
from storage import saves

MOST_DECISIONS = 20_000
NAMES = [f"Longest allowed na {letter}" for letter in "ABCDEFGHIJ"]
DISCORD_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f")

every_game = pytest.mark.parametrize("game", all_games().values(), ids=all_games())
every_table = pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        pytest.param(game, preset.options, seats, id=f"{game.name}-{name}-{seats}")
        for game in all_games().values()
        for name, preset in game.presets.items()
        for allowed in [game.rules.seats(preset.options)]
        for seats in sorted({allowed[0], allowed[-1]})
    ],
)


def pauses(game, options, seats, seed, every=1, live=True):
    """Play a game between random and easy players, yielding it at its pauses and at its end."""
    match, dice = game.start(options, Occasion(seats, live=live), Dice(seed)), Dice(-seed)
    agents = [agent_for(game, ("easy", "random")[(seat + seed) % 2]) for seat in range(seats)]
    for step in range(MOST_DECISIONS):
        if match.result or step % every == 0:
            yield match
        if match.result:
            return
        match.answer(*next_move(match, agents, dice), at=step)
    pytest.fail("the game doesn't end")


def scene_of(match, seats):
    return Scene(tuple(Player(NAMES[s], AVATARS[s]) for s in range(seats)), match.result)


def own(match, seat):
    return [question for question in match.questions if question.seat == seat]


def public_shape(match):
    return [(q.id, q.seat, q.kind, q.timing) for q in match.questions]


@pytest.fixture
def every_glyph_exists(monkeypatch):
    stamp, art = lettering.stamp, lettering.art

    def checked_stamp(text, size, face, align):
        assert lettering.can_write(text, face), f"{face.name} has no glyph for some of {text!r}"
        return stamp(text, size, face, align)

    def checked_art(emoji, size):
        assert lettering.can_draw(emoji), f"no art for {emoji!r}"
        return art(emoji, size)

    monkeypatch.setattr(lettering, "stamp", checked_stamp)
    monkeypatch.setattr(lettering, "art", checked_art)


@every_table
def test_play_ends_with_every_ask_answerable_and_no_card_lost(game, options, seats):
    for seed in range(4):
        pieces, live = None, seed > 0
        for match in pauses(game, options, seats, seed, live=live):
            pieces = pieces or game.rules.pieces(match.state)
            assert game.rules.pieces(match.state) == pieces
            assert match.result or any(q.timing is not Timing.CALL for q in match.questions)
            for question in match.questions:
                assert question.options
                assert 0 <= question.least <= question.most <= len(question.options)
                assert live or question.timing is not Timing.RACE
                question.check(question.default)
        assert len(match.result.places) == seats
        assert seats == 1 or 1 in match.result.places


@every_table
def test_saving_and_loading_at_any_pause_changes_nothing(game, options, seats):
    for match in pauses(game, options, seats, seed=5):
        loaded = Match.resume(game.rules, saves.decode(game, saves.encode(game, match.save())))
        assert loaded.lost_moves == 0
        assert loaded.state == match.state
        assert loaded.questions == match.questions
        assert loaded.result == match.result


@every_table
def test_redealing_what_a_seat_cannot_see_changes_nothing_that_it_can(game, options, seats):
    renderer = renderer_for(game)
    for step, match in enumerate(pauses(game, options, seats, seed=6, every=3)):
        if match.result:
            break
        seat = match.questions[0].seat if step % 2 else step // 2 % seats
        twin = match.sample(seat, Dice(step))
        assert twin.view(seat) == match.view(seat)
        assert twin.view(None) == match.view(None)
        assert own(twin, seat) == own(match, seat)
        assert public_shape(twin) == public_shape(match)
        assert game.rules.pieces(twin.state) == game.rules.pieces(match.state)
        if step % 20 == 1:
            scene, question = scene_of(match, seats), own(match, seat)[0]
            pictures = [renderer.panel(each.view(seat), scene, question) for each in (match, twin)]
            assert pictures[0] == pictures[1]


@every_table
def test_a_sample_keeps_no_trace_of_the_truth_and_can_be_played_on(game, options, seats):
    for step, match in enumerate(pauses(game, options, seats, seed=7, every=5)):
        if match.result:
            break
        seat = match.questions[0].seat
        twin = match.sample(seat, Dice(step))
        from_truth, from_guess = match.state.copy(), twin.state.copy()
        for state in (from_truth, from_guess):
            game.rules.redeal(state, seat, Dice(99))
            state.dice = Dice(0)
        assert from_truth == from_guess
        play_out(twin, [random_agent] * seats, Dice(step), limit=12)
        assert game.rules.pieces(twin.state) == game.rules.pieces(match.state)
        assert 0 <= game.rules.outlook(twin.state, seat) <= 1


@every_table
def test_any_seat_can_walk_away_at_any_pause(game, options, seats):
    def time_runs_out(match, question, dice):
        return () if question.timing is Timing.CALL else question.default

    for step, match in enumerate(pauses(game, options, seats, seed=8, every=40)):
        rest = Match.resume(game.rules, match.save())
        agents = [agent_for(game, "normal")] * seats
        agents[step % seats] = time_runs_out
        play_out(rest, agents, Dice(step), MOST_DECISIONS)
        assert rest.result


@every_table
def test_everything_is_worded_within_discords_limits(game, options, seats):
    wording, views = game.wording, TypeAdapter(game.rules.view_type)
    for seed in (9, 10):
        for step, match in enumerate(pauses(game, options, seats, seed)):
            for event in match.take_events():
                assert 0 < len(named(wording.event(event), NAMES)) <= 900
            for seat in (None, step % seats):
                view = match.view(seat)
                assert 0 < len(named(wording.describe(view), NAMES)) <= 1024
                assert views.validate_json(views.dump_json(view)) == view
            assert len(named("\n".join(wording.facts(view)), NAMES)) <= 900
            assert all(entry.text for entry in wording.cards_in_sight(view))
            for question in match.questions[:2]:
                check_question(wording, match.view(question.seat), question, spelling=step % 4 == 0)


def check_question(wording, view, question, spelling):
    assert wording.activity(question.kind)
    assert 0 < len(named(wording.prompt(view, question), NAMES)) <= 400
    choices = {option: wording.choice(view, question, option) for option in question.options}
    labels = {option: named(choice.label, NAMES) for option, choice in choices.items()}
    for option, choice in choices.items():
        assert 0 < len(option) <= 60
        assert not option.startswith("!"), "the table keeps these names for its own controls"
        assert 0 < len(labels[option]) <= 80
        assert len(named(choice.detail, NAMES)) <= 100
        assert not choice.emoji or DISCORD_EMOJI.fullmatch(choice.emoji)
    assert len(set(labels.values())) == len(labels)
    for option in list(labels)[:6] if spelling else ():
        assert exactly(labels[option].upper(), labels, lambda o: [labels[o]]) == [option]


@every_table
@pytest.mark.usefixtures("every_glyph_exists")
def test_every_view_is_drawn(game, options, seats):
    renderer = renderer_for(game)
    for match in pauses(game, options, seats, seed=11, every=9):
        question, scene = next(iter(match.questions), None), scene_of(match, seats)
        seat = question.seat if question else 0
        for picture in (
            renderer.board(match.view(None), scene),
            renderer.panel(match.view(seat), scene, question),
            renderer.panel(match.view(seat), scene, None),
        ):
            assert picture.width <= 1000
            assert picture.height <= 1.6 * picture.width
            assert len(canvas.encode(picture)) < 400_000


@every_table
def test_the_search_gives_legal_answers(game, options, seats):
    quick = agent_for(replace(game, foresight=Foresight(turns=1, playouts=12)), "hard")
    for match in pauses(game, options, seats, seed=12, every=60):
        for question in match.questions[:1]:
            question.check(quick(match, question, Dice(1)))


def lookalike(game, match, seat):
    """A real match with other hidden cards and dice, which has come to look the same to `seat`."""
    save = match.save()
    for seed in range(0 if save.moves else 40):
        state = save.state.copy()
        game.rules.redeal(state, seat, Dice(seed))
        state.dice = Dice(seed)
        other = Match(game.rules, state, save.asked)
        if (other.view(seat), other.questions[:1]) == (match.view(seat), match.questions[:1]):
            return other
    return None


@every_game
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_level_chooses_differently_when_only_hidden_things_change(game, level):
    agent = agent_for(replace(game, foresight=replace(game.foresight, playouts=30)), level)
    compared = 0
    for match in pauses(game, game.options, 2, seed=13):
        question = next(iter(match.questions), None)
        if question and compared < 12 and (other := lookalike(game, match, question.seat)):
            assert other.state != match.state
            assert agent(other, question, Dice(1)) == agent(match, question, Dice(1))
            compared += 1
    assert compared >= 3


@every_game
@pytest.mark.usefixtures("every_glyph_exists")
def test_every_card_has_an_entry_and_a_picture_of_its_own(game):
    entries, renderer = game.wording.cards([game.pack] if game.pack else []), renderer_for(game)
    assert max(Counter(entry.name for entry in entries).values()) == 1
    assert all(0 < len(entry.name) <= 60 and 0 < len(entry.text) <= 1000 for entry in entries)
    assert len({hash(renderer.card(entry.face).tobytes()) for entry in entries}) == len(entries)


@every_game
def test_the_rules_and_options_fit_their_messages(game):
    assert DISCORD_EMOJI.fullmatch(game.emoji)
    assert 1 <= len(game.wording.pages) <= 10
    for page in game.wording.pages:
        assert sum(len(heading + text) for heading, text in page.sections.items()) <= 2000
    assert all(len(preset.about) <= 80 for preset in game.presets.values())
    menus = game.options.menus()
    assert set(menus) == set(type(game.options).model_fields)
    assert len(menus) <= 9
    for name, menu in menus.items():
        assert 1 <= len(menu.items) <= 25
        assert all(len(item.label) <= 100 and len(item.detail) <= 100 for item in menu.items)
        for preset in game.presets.values():
            chosen = [item.value for item in preset.options.chosen(name)]
            assert menu.many or len(chosen) == 1
            assert preset.options.choosing(name, chosen) == preset.options
