from PIL import ImageChops

from games.engine import Dice, Occasion
from games.skirmish import GAME
from games.skirmish.board import Timed
from games.skirmish.hexes import COMPASS, hex_at
from games.skirmish.pack import Card, Hero, SkirmishPack
from games.skirmish.verbs import USAGE
from games.skirmish.x_deck import CRITICAL
from rendering import lettering, theme
from rendering.canvas import Box
from rendering.scene import Player, Scene
from rendering.skirmish import RENDERER, faces
from rendering.skirmish.ground import Grid
from tests.games.skirmish.stage import hero, stage

SCENE = Scene((Player("Ann", "🦊"), Player("Bob", "🐙")))


def board(game):
    return RENDERER.board(game.match.view(None), SCENE)


def panel(game):
    return RENDERER.panel(game.view, SCENE, game.question)


def foreign_hero(name, cards=5):
    deck = [
        Card(name=f"剣 {name} {n}", kind="attack", art="no art", damage=1) for n in range(cards)
    ]
    counter = Card(name=f"盾 {name}", kind="counter", effects=[{"do": "dodge"}])
    return Hero(name=name, art="🧙‍♀️", style="Šťastný 侍", cards=[*deck, counter])


def test_every_facing_looks_different():
    games = (stage(hero("Knight", (0, 0), facing=way), hero("Mage", (1, 0))) for way in COMPASS)
    assert len({board(game).tobytes() for game in games}) == 6


def test_hexes_in_reach_are_lit_and_those_to_attack_from_are_gold():
    picture = panel(stage(hero("Knight", (0, 0)), hero("Mage", (3, 0))))

    def colour(column, row):
        x, y = Grid(16).centre(hex_at(column, row))
        return picture.getpixel((x - 28, y))

    assert colour(2, 0) == theme.GOLD
    assert colour(1, 0) == colour(-2, 0) != theme.GOLD
    assert sum(colour(-3, 0)) < sum(colour(-2, 0))


def test_the_board_shows_which_x_cards_were_drawn():
    pictures = []
    for drawn in ([3], [CRITICAL, 2]):
        game = stage(hero("Mage", (0, 0), "Arcane Dart"), hero("Rogue", (3, 0)), x=drawn)
        game.press("Arcane Dart → Rogue")
        pictures.append(board(game))
    _, top, _, _ = ImageChops.difference(*pictures).getbbox()
    assert top > pictures[0].height - 120


def test_a_turns_marks_stay_until_the_next_player_acts():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (3, 0)))
    game.go(2, 0)
    game.press("Punch → Mage")
    assert (game.board.hero(0).trail, game.board.hero(1).change) == ((0, 2), -1)
    game.press("Face W")
    assert (game.board.hero(0).trail, game.board.hero(1).change) == ((), 0)


def test_every_effect_at_once_stays_on_its_own_sheet():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (3, 0)))
    before = board(game)
    game.board.hero(0).effects = tuple(Timed(v, 2, 2, 0) for v in USAGE if USAGE[v].lasts_as)
    _, _, right, _ = ImageChops.difference(before, board(game)).getbbox()
    assert right < theme.WIDTH // 2


def test_art_that_the_font_lacks_has_a_stand_in():
    stranger = foreign_hero("Žofie")
    assert all(lettering.can_draw(faces.art_of(thing)) for thing in (stranger, *stranger.cards))


def test_the_largest_hand_and_roster_keep_a_phones_shape():
    hoarder = foreign_hero("Hoarder", cards=19)
    game = stage(hero(hoarder, (0, 0), *hoarder.deck), hero("Mage", (1, 0)))
    game.press("Punch → Mage")
    pack = SkirmishPack(
        game="skirmish", name="Many", heroes=[*map(foreign_hero, map(str, range(24)))]
    )
    match = GAME.start(GAME.options, Occasion(2, (pack,)), Dice(1))
    for picture in (panel(game), RENDERER.panel(match.view(0), SCENE, None)):
        assert picture.height <= 1.6 * picture.width


def test_the_streak_of_a_shot_hides_no_number():
    game = stage(hero("Mage", (0, 0), "Ice Lance"), hero("Knight", (4, 0), facing="west"))
    game.press("Ice Lance → Knight", "End turn")
    between = Box.around(Grid(16).centre(hex_at(2, 0)), 40, 40)
    marked = panel(game)
    game.board.shots = ()
    difference = ImageChops.difference(marked, panel(game))
    assert difference.getbbox()
    assert not difference.crop((*between[:2], between.right, between.bottom)).getbbox()
